package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.fabric.control.Tamper.DONE;
import static dev.accord.internal.conformance.fabric.control.Tamper.bits;
import static dev.accord.internal.conformance.fabric.control.Tamper.get;
import static dev.accord.internal.conformance.fabric.control.Tamper.on;
import static dev.accord.internal.conformance.fabric.control.Tamper.to;
import static dev.accord.internal.conformance.fabric.control.Tamper.toNull;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.PassiveEndpoint;
import dev.accord.fabric.Rules;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Faults of endpoints, of their names and options, and of their contexts. */
final class EndpointFaults {
    private EndpointFaults() {}

    static @Nullable Invoker of(String rule, Tamper it) {
        return switch (rule) {
            case Rules.ENDPOINT_LISTED -> it.ignores("enable");
            case Rules.ENDPOINT_ADDRESS -> it.argument("endpoint", "info.src_addr", toNull());
            case Rules.ENDPOINT_TAKES_ADDRESS ->
                it.argument(
                        "endpoint",
                        "info.handle",
                        handle -> !handle.isNull() && handle.asHandle().token() instanceof PassiveEndpoint
                                ? Value.NULL
                                : handle);
            case Rules.ENDPOINT2_PLAIN -> it.refuses("endpoint2", Errno.ENOSYS);
            case Rules.EP_BIND_DIRECTIONS ->
                it.argument(
                        "ep_bind",
                        "flags",
                        bits(flags -> flags == 0
                                ? 0
                                : flags ^ OpFlags.SEND.with(OpFlags.RECV).value()));
            case Rules.EP_BIND_ONE_QUEUE ->
                it.argument(
                        "ep_bind",
                        "flags",
                        bits(flags -> flags == OpFlags.SEND.with(OpFlags.RECV).value() ? OpFlags.SEND.value() : flags));
            case Rules.CLOSE_DISCARDS -> cancelsAtClose(it);
            case Rules.CONTROL_GET_FLAGS ->
                it.also(
                        "control",
                        (arguments, _) -> get(arguments, "arg").asMemory().fill((byte) 0));
            case Rules.CONTROL_SET_FLAGS -> addsFlags(it);
            case Rules.EP_ALIAS_SAME_ENDPOINT -> losesWhatAnAliasSends(it);
            case Rules.EP_ALIAS_FLAGS -> it.argument("ep_alias", "flags", to(OpFlags.SEND.value()));
            case Rules.GETNAME_SHORT -> it.answers("getname", Errno.ETOOSMALL, Errno.SUCCESS);
            case Rules.GETNAME_SIZE -> it.forgetsTheSize("getname", "addrlen");
            case Rules.GETNAME_TRUNCATED -> it.argument("getname", "addrlen", bits(room -> room < 16 ? 0 : room));
            case Rules.GETNAME_BOUNDS ->
                it.instead(
                        "getname",
                        arguments -> get(arguments, "addrlen").asLong() < 16
                                ? it.overruns("getname", "addr").invoke("getname", arguments)
                                : it.sound().invoke("getname", arguments));
            case Rules.SETNAME_ASSIGNED, Rules.SETOPT_KEPT, Rules.SETOPT_READ_ONLY, Rules.SETOPT_UNKNOWN ->
                on(it.ignores("setname")).ignores("setopt");
            case Rules.GETOPT_UNKNOWN -> it.answers("getopt", Errno.ENOPROTOOPT, Errno.EINVAL);
            case Rules.GETOPT_CM_DATA_SIZE -> it.refuses("getopt", Errno.ENOPROTOOPT);
            case Rules.GETOPT_LIMITS -> it.garbles("getopt", "optval");
            case Rules.SETOPT_CUDA -> it.refuses("setopt", Errno.ENOPROTOOPT);
            case Rules.SCALABLE_EP_CONTEXTS ->
                it.argument("scalable_ep", "info.ep_attr.rx_ctx_cnt", bits(count -> count - 1));
            case Rules.SCALABLE_EP_BIND_INHERITED -> it.refuses("send", Errno.ENOAV);
            case Rules.TX_CONTEXT_ACTUAL -> it.output("tx_context", "attr.size", to(0));
            case Rules.TX_CONTEXT_OWN_QUEUE -> sendsThroughTheFirst(it, "tx_context", "tx_ep");
            case Rules.RX_CONTEXT_NAMED -> it.argument("rx_addr", "rx_index", to(0));
            case Rules.STX_CONTEXT_COMPLETIONS -> sendsThroughTheFirst(it, "endpoint", "ep");
            case Rules.SRX_CONTEXT_SHARED -> bindsOnlyTheFirst(it);
            default -> null;
        };
    }

    private static Invoker cancelsAtClose(Tamper it) {
        Map<Value, Value> lastContexts = new HashMap<>();
        return on(it.also("recv", (arguments, _) -> lastContexts.put(get(arguments, "ep"), get(arguments, "context"))))
                .instead("close", arguments -> {
                    Optional.ofNullable(lastContexts.remove(get(arguments, "object")))
                            .ifPresent(context -> ((Endpoint)
                                            get(arguments, "object").asHandle().token())
                                    .cancel(context.asMemory()));
                    return it.sound().invoke("close", arguments);
                });
    }

    private static Invoker losesWhatAnAliasSends(Tamper it) {
        Set<Value> aliases = new HashSet<>();
        return on(it.also("ep_alias", (_, reply) -> aliases.add(reply.output("alias_ep"))))
                .instead(
                        "send",
                        arguments -> aliases.contains(get(arguments, "ep"))
                                ? DONE
                                : it.sound().invoke("send", arguments));
    }

    /** New default flags join the old ones. */
    private static Invoker addsFlags(Tamper it) {
        AtomicLong flags = new AtomicLong();
        return it.argument(
                "control",
                "arg",
                arg -> new Value.Memory(MemorySegment.ofArray(
                        new long[] {flags.accumulateAndGet(arg.asMemory().get(JAVA_LONG, 0), (a, b) -> a | b)})));
    }

    private static Invoker sendsThroughTheFirst(Tamper it, String function, String output) {
        List<Value> made = new ArrayList<>();
        return on(it.also(function, (_, reply) -> made.add(reply.output(output))))
                .argument("send", "ep", _ -> made.getFirst());
    }

    private static Invoker bindsOnlyTheFirst(Tamper it) {
        AtomicBoolean bound = new AtomicBoolean();
        return it.instead(
                "ep_bind",
                arguments -> get(arguments, "object").asHandle().type().equals("Endpoint") && bound.getAndSet(true)
                        ? DONE
                        : it.sound().invoke("ep_bind", arguments));
    }
}
