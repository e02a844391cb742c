package dev.accord.internal.conformance.fabric.faults;

import dev.accord.fabric.CqFormat;
import dev.accord.fabric.CqTaggedEntry;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Progress;
import dev.accord.fabric.Rules;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Faults in completion queues, in cancelling, and in progress. */
final class QueueFaults {
    private QueueFaults() {}

    static Sabotage breaking(String rule, Sabotage it) {
        return switch (rule) {
            case Rules.CQ_OPEN_ANY_FORMAT ->
                it.skips(
                        "cq_open",
                        Errno.EINVAL,
                        call -> call.get("attr").asStruct().field("format").asLong() == 0);
            case Rules.CQ_OPEN_AFFINITY ->
                it.skips(
                        "cq_open",
                        Errno.EINVAL,
                        call -> call.get("attr").asStruct().field("flags").asLong() != 0);
            case Rules.CQ_OPEN_SIZE -> it.losesEntries(read -> read.result().asLong() > 40);
            case Rules.CQ_READ_NO_OVERRUN, Rules.CQ_READ_THREADS -> it.losesEntries(Sabotage.every(9));
            case Rules.CQ_READ_EMPTY ->
                it.instead(
                        "cq_read",
                        (name, call) -> it.call(name, call).code() == 0 ? Sabotage.read(1) : Sabotage.read(0));
            case Rules.CQ_READ_ONCE -> repeatsEntries(it);
            case Rules.CQ_READ_FORMAT ->
                it.before(
                        "cq_open",
                        call -> call.with(
                                "attr",
                                call.get("attr").asStruct().with("format", new Value.Int(CqFormat.CONTEXT.value()))));
            case Rules.CQ_READ_COUNT ->
                it.before(
                        "cq_read",
                        call -> call.number("count") == 0
                                ? call
                                : call.beyond("buf", CqTaggedEntry.BYTES).with("count", call.number("count") + 1));
            case Rules.CQ_READ_ZERO -> it.argument("cq_read", "count", count -> Math.max(1, count));
            case Rules.CQ_READ_FAILURE ->
                it.instead("cq_read", (name, call) -> {
                    Reply reply = it.call(name, call);
                    if (call.number("count") > 0) {
                        it.call("cq_readerr", call.only("cq"));
                    }
                    return reply;
                });
            case Rules.CQ_READ_AROUND_FAILURE ->
                it.instead("cq_readerr", (name, call) -> {
                    Reply reply = it.call(name, call);
                    it.call(
                            "cq_read",
                            call.with("buf", new Value.Memory(MemorySegment.ofArray(new long[8])))
                                    .with("count", 1));
                    return reply;
                });
            case Rules.CQ_READ_DIRECTION -> swapsBindings(it, "Cq", OpFlags.SEND, OpFlags.RECV);
            case Rules.CQ_READ_SHARED -> keepsToOneEndpoint(it);
            case Rules.CQ_READ_SELECTIVE, Rules.CQ_READ_SELECTIVE_DEFAULT ->
                it.ignores("ep_bind", OpFlags.SELECTIVE_COMPLETION);
            case Rules.CQ_READ_SELECTIVE_FAILURE -> it.drops("t?recvmsg", call -> !call.has(OpFlags.COMPLETION));
            case Rules.CQ_READ_PROGRESS -> it.skips("cq_read", Errno.EAGAIN, call -> call.number("count") == 0);
            case Rules.CQ_READ_AUTOMATIC ->
                it.before("domain", call -> {
                    Value.Struct info = call.get("info").asStruct();
                    return call.with(
                            "info",
                            info.with(
                                    "domain_attr",
                                    info.field("domain_attr")
                                            .asStruct()
                                            .with("data_progress", new Value.Int(Progress.MANUAL.value()))));
                });
            case Rules.CQ_READFROM_SOURCE, Rules.CQ_SREADFROM_SOURCE -> sources(it, FabricApi.ADDR_NOTAVAIL);
            case Rules.CQ_READFROM_UNKNOWN, Rules.CQ_READFROM_UNAVAILABLE -> sources(it, 0);
            case Rules.CQ_READFROM_SOURCE_ERROR -> it.failures("err_data", _ -> Value.NULL);
            case Rules.CQ_READERR_EMPTY -> it.answers("cq_readerr", Errno.EAGAIN, Errno.ENODATA);
            case Rules.CQ_READERR_POSITIVE -> it.failures("err", code -> new Value.Int(-code.asLong()));
            case Rules.CQ_READERR_CONTEXT -> it.failures("op_context", _ -> Value.NULL);
            case Rules.CQ_READERR_FLAGS -> it.failures("flags", _ -> Value.NULL);
            case Rules.CQ_READERR_OWN_BUFFER -> it.failures("err_data_size", _ -> new Value.Int(8));
            case Rules.CQ_READERR_ONCE -> it.result("cq_readerr", _ -> 0);
            case Rules.CQ_SREAD_WAKES, Rules.CQ_SREAD_TIMEOUT -> it.argument("cq_sread", "timeout", _ -> 0);
            case Rules.CQ_SREAD_FAILURE -> it.answers("cq_sread", Errno.EAVAIL, Errno.EAGAIN);
            case Rules.CQ_SIGNAL_WAKES -> it.drops("cq_signal", _ -> true);
            case Rules.CQ_STRERROR_TEXT ->
                it.before("cq_strerror", call -> call.beyond("buf", 8).with("len", call.number("len") + 8));
            case Rules.CANCEL_ENTRY -> it.hidesFailures();
            case Rules.CANCEL_WITHDRAWN -> keepsCancelledReceives(it);
            case Rules.CANCEL_ONE ->
                it.instead("cancel", (name, call) -> {
                    it.call(name, call);
                    return it.call(name, call);
                });
            case Rules.CANCEL_LATE ->
                it.instead("cancel", (name, call) -> {
                    it.call("recv", call.with("ep", call.get("object")).with("src_addr", FabricApi.ADDR_UNSPEC));
                    return it.call(name, call);
                });
            default -> it;
        };
    }

    /** Binds an object for the one of two directions that was not asked for. */
    static Sabotage swapsBindings(Sabotage it, String type, OpFlags one, OpFlags other) {
        return it.before(
                "ep_bind",
                call -> call.get("object").asHandle().type().equals(type) && call.has(one) != call.has(other)
                        ? call.with(
                                "flags", call.number("flags") ^ one.with(other).value())
                        : call);
    }

    private static Sabotage sources(Sabotage it, long address) {
        return it.output(
                "cq_s?readfrom",
                "src_addr",
                all -> new Value.Items(Collections.nCopies(all.asItems().size(), new Value.Int(address))));
    }

    private static Sabotage repeatsEntries(Sabotage it) {
        Set<Value> read = ConcurrentHashMap.newKeySet();
        return it.instead("cq_read", (name, call) -> {
            Reply reply = it.call(name, call);
            if (reply.result().asLong() > 0) {
                read.add(call.get("cq"));
            }
            return call.number("count") > 0 && read.contains(call.get("cq")) ? Sabotage.read(1) : reply;
        });
    }

    /** A queue's second endpoint reports to another queue, which nobody reads. */
    private static Sabotage keepsToOneEndpoint(Sabotage it) {
        Map<Value, Arguments> opened = new ConcurrentHashMap<>();
        Set<Value> bound = ConcurrentHashMap.newKeySet();
        return it.instead("cq_open", (name, call) -> {
                    Reply reply = it.call(name, call);
                    opened.put(reply.output("cq"), call);
                    return reply;
                })
                .before("ep_bind", call -> {
                    Arguments open = opened.get(call.get("object"));
                    return open == null || bound.add(call.get("object"))
                            ? call
                            : call.with("object", it.call("cq_open", open).output("cq"));
                });
    }

    private static Sabotage keepsCancelledReceives(Sabotage it) {
        Map<Long, Arguments> posted = new ConcurrentHashMap<>();
        return it.before("recv", call -> {
                    posted.put(call.get("context").asMemory().address(), call);
                    return call;
                })
                .instead("cancel", (name, call) -> {
                    Reply reply = it.call(name, call);
                    Optional.ofNullable(
                                    posted.get(call.get("context").asMemory().address()))
                            .ifPresent(receive -> it.call("recv", receive));
                    return reply;
                });
    }
}
