package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.control.ControlFaults;
import dev.accord.internal.conformance.fabric.faults.DataFaults;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** For each provider rule, a way to make the reference break it. */
final class Faults {
    private final Invoker sound;

    /** The key of the region that was last opened to peers. */
    private final AtomicLong goodKey = new AtomicLong();

    private Faults(Invoker sound) {
        this.sound = (function, arguments) -> {
            if (function.equals("mr_reg")
                    && !new OpFlags(arguments.get("access").asLong())
                            .within(OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE))
                            .isEmpty()) {
                goodKey.set(arguments.getOrDefault("requested_key", Value.NULL).asLong());
            }
            return sound.invoke(function, arguments);
        };
    }

    static Opened breaking(String rule, Device device) {
        Faults faults = new Faults(Reference.fabricInvoker(device));
        return new Opened(
                "", faults.host(rule), UnaryOperator.identity(), Optional.of(new DeviceFaults(rule, faults.goodKey)));
    }

    private Invoker host(String rule) {
        return switch (rule) {
            case Rules.CLOSE_CQ_BUSY, Rules.CLOSE_COUNTER_BUSY -> answers("close", Errno.EBUSY, Errno.SUCCESS);
            case Rules.XPU_CTX_AVAILABLE -> answers("xpu_ctx", Errno.SUCCESS, Errno.ENOSYS);
            case Rules.XPU_CTX_QUERY_SIZES -> field("xpu_ctx_query", "attr", "mr_desc_size", size -> size + 1);
            case Rules.EP_EXPORT_XPU_ENABLED, Rules.EP_EXPORT_XPU_HOST_ENDPOINT ->
                answers("ep_export_xpu", Errno.EINVAL, Errno.SUCCESS);
            case Rules.CNTR_EXPORT_XPU_HOST_COUNTER -> answers("cntr_export_xpu", Errno.EINVAL, Errno.SUCCESS);
            case Rules.AV_LOOKUP2_SHORT -> forgetsTheSize("av_lookup2");
            case Rules.MR_GET_XPU_DESC_SHORT -> answers("mr_get_xpu_desc", Errno.ETOOSMALL, Errno.SUCCESS);
            default ->
                rule.endsWith(".works")
                        ? answers(rule.split("\\.", 3)[1], Errno.SUCCESS, Errno.ENOSYS)
                        : ControlFaults.breaking(rule, sound)
                                .or(() -> DataFaults.breaking(rule, sound))
                                .orElse(sound);
        };
    }

    private Invoker instead(String function, java.util.function.Function<Map<String, Value>, Reply> body) {
        return (name, arguments) -> name.equals(function) ? body.apply(arguments) : sound.invoke(name, arguments);
    }

    private Invoker reply(String function, UnaryOperator<Reply> change) {
        return instead(function, arguments -> change.apply(sound.invoke(function, arguments)));
    }

    private Invoker answers(String function, Errno right, Errno wrong) {
        return reply(
                function,
                reply -> reply.code() == right.value()
                        ? new Reply(wrong.value(), reply.result(), reply.outputs())
                        : reply);
    }

    /** Changes a field of an output that is a struct, or an array of them. */
    private Invoker field(String function, String output, String field, LongUnaryOperator change) {
        UnaryOperator<Value> one = struct -> struct.asStruct()
                .with(
                        field,
                        new Value.Int(change.applyAsLong(
                                struct.asStruct().field(field).asLong())));
        return reply(
                function,
                reply -> reply.code() != 0
                        ? reply
                        : new Reply(
                                0,
                                reply.result(),
                                with(
                                        reply.outputs(),
                                        output,
                                        value -> value instanceof Value.Items items
                                                ? new Value.Items(items.values().stream()
                                                        .map(one)
                                                        .toList())
                                                : one.apply(value))));
    }

    private Invoker forgetsTheSize(String function) {
        return instead(function, arguments -> {
            Reply reply = sound.invoke(function, arguments);
            return reply.code() == 0 ? reply : new Reply(reply.code(), Value.NULL, arguments);
        });
    }

    private static Map<String, Value> with(Map<String, Value> values, String name, UnaryOperator<Value> change) {
        Map<String, Value> changed = new HashMap<>(values);
        changed.put(name, change.apply(values.get(name)));
        return changed;
    }
}
