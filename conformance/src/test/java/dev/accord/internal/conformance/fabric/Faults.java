package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.AvType;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Mode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** For each provider rule, a way to make the reference break it. */
final class Faults {
    private static final Value.Int ZERO = new Value.Int(0);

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
            case Rules.CLOSE_DOMAIN_BUSY, Rules.CLOSE_AV_BUSY, Rules.CLOSE_CQ_BUSY, Rules.CLOSE_COUNTER_BUSY ->
                answers("close", Errno.EBUSY, Errno.SUCCESS);
            case Rules.GETINFO_VERSION -> argument("getinfo", "version", _ -> new Value.Int(0x10011));
            case Rules.GETINFO_NO_MATCH ->
                argument("getinfo", "hints", hints -> hints.asStruct().with("tx_attr", Value.NULL));
            case Rules.GETINFO_GRANTED ->
                field(
                        "getinfo",
                        "info",
                        "caps",
                        caps -> caps & ~Caps.MSG.with(Caps.RMA).value());
            case Rules.GETINFO_PRIMARY -> field("getinfo", "info", "caps", caps -> caps | Caps.TAGGED.value());
            case Rules.GETINFO_MODES -> field("getinfo", "info", "mode", mode -> mode | Mode.MSG_PREFIX.value());
            case Rules.GETNAME_SHORT -> answers("getname", Errno.ETOOSMALL, Errno.SUCCESS);
            case Rules.GETNAME_SIZE -> forgetsTheSize("getname");
            case Rules.AV_INSERT_TABLE -> tableStartsAtOne();
            case Rules.MR_REG_KEY_IN_USE -> answers("mr_reg", Errno.ENOKEY, Errno.EINVAL);
            case Rules.MR_KEY_REQUESTED -> result("mr_key", key -> key + 1);
            case Rules.CQ_READ_EMPTY ->
                reply(
                        "cq_read",
                        reply -> reply.code() == 0
                                ? reply
                                : new Reply(0, ZERO, Map.of("buf", new Value.Items(List.of()))));
            case Rules.CQ_READ_ONCE -> repeatsCompletions();
            case Rules.CQ_READERR_EMPTY -> answers("cq_readerr", Errno.EAGAIN, Errno.ENODATA);
            case Rules.CQ_READERR_POSITIVE -> field("cq_readerr", "buf", "err", code -> -code);
            case Rules.CNTR_READ_COUNTS -> result("cntr_read", count -> 2 * count);
            case Rules.CNTR_READERR_SUCCESSES -> result("cntr_readerr", count -> count + 1);
            case Rules.CNTR_ADD_SUM -> argument("cntr_add", "value", plus(-1));
            case Rules.CNTR_WAIT_REACHED -> argument("cntr_wait", "threshold", plus(1));
            case Rules.CNTR_WAIT_TIMEOUT -> argument("cntr_wait", "threshold", plus(-1));
            case Rules.SEND_DATA -> argument("send", "len", plus(-1));
            case Rules.SEND_CONTEXT -> argument("send", "context", _ -> Value.NULL);
            case Rules.RECV_CONTEXT -> argument("recv", "context", _ -> Value.NULL);
            case Rules.WRITE_CONTEXT -> argument("write", "context", _ -> Value.NULL);
            case Rules.READ_CONTEXT -> argument("read", "context", _ -> Value.NULL);
            case Rules.SEND_FLAGS -> field("cq_read", "buf", "flags", flags -> flags & ~OpFlags.SEND.value());
            case Rules.RECV_FLAGS -> field("cq_read", "buf", "flags", flags -> flags & ~OpFlags.RECV.value());
            case Rules.WRITE_FLAGS -> field("cq_read", "buf", "flags", flags -> flags & ~OpFlags.WRITE.value());
            case Rules.READ_FLAGS -> field("cq_read", "buf", "flags", flags -> flags & ~OpFlags.READ.value());
            case Rules.SEND_ORDER -> swapsPairsOfSends();
            case Rules.SEND_EARLY -> losesEarlyMessages();
            case Rules.RECV_LEN -> field("cq_read", "buf", "len", _ -> 256);
            case Rules.RECV_OLEN -> field("cq_readerr", "buf", "olen", _ -> 0);
            case Rules.RECV_BOUNDS -> overreaches("recv");
            case Rules.WRITE_DATA -> argument("write", "addr", plus(1));
            case Rules.READ_DATA -> argument("read", "addr", plus(1));
            case Rules.WRITE_KEY -> argument("write", "key", _ -> new Value.Int(goodKey.get()));
            case Rules.READ_KEY -> argument("read", "key", _ -> new Value.Int(goodKey.get()));
            case Rules.WRITE_ACCESS ->
                argument("mr_reg", "access", access -> new Value.Int(access.asLong() | OpFlags.REMOTE_WRITE.value()));
            case Rules.WRITE_BOUNDS -> overreaches("mr_reg");
            case Rules.XPU_CTX_AVAILABLE -> answers("xpu_ctx", Errno.SUCCESS, Errno.ENOSYS);
            case Rules.XPU_CTX_QUERY_SIZES -> field("xpu_ctx_query", "attr", "mr_desc_size", size -> size + 1);
            case Rules.EP_EXPORT_XPU_ENABLED, Rules.EP_EXPORT_XPU_HOST_ENDPOINT ->
                answers("ep_export_xpu", Errno.EINVAL, Errno.SUCCESS);
            case Rules.CNTR_EXPORT_XPU_HOST_COUNTER -> answers("cntr_export_xpu", Errno.EINVAL, Errno.SUCCESS);
            case Rules.AV_LOOKUP2_SHORT -> forgetsTheSize("av_lookup2");
            case Rules.MR_GET_XPU_DESC_SHORT -> answers("mr_get_xpu_desc", Errno.ETOOSMALL, Errno.SUCCESS);
            default -> rule.endsWith(".works") ? answers(rule.split("\\.", 3)[1], Errno.SUCCESS, Errno.ENOSYS) : sound;
        };
    }

    private Invoker instead(String function, java.util.function.Function<Map<String, Value>, Reply> body) {
        return (name, arguments) -> name.equals(function) ? body.apply(arguments) : sound.invoke(name, arguments);
    }

    private Invoker argument(String function, String parameter, UnaryOperator<Value> change) {
        return instead(function, arguments -> sound.invoke(function, with(arguments, parameter, change)));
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

    private Invoker result(String function, LongUnaryOperator change) {
        return reply(
                function,
                reply -> new Reply(
                        0, new Value.Int(change.applyAsLong(reply.result().asLong())), Map.of()));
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

    private Invoker overreaches(String function) {
        return instead(
                function,
                arguments -> sound.invoke(
                        function,
                        with(
                                with(arguments, "len", plus(32)),
                                "buf",
                                buf -> new Value.Memory(buf.asMemory()
                                        .reinterpret(buf.asMemory().byteSize() + 32)))));
    }

    private Invoker tableStartsAtOne() {
        return instead("av_open", arguments -> {
            Reply reply = sound.invoke("av_open", arguments);
            if (arguments.get("attr").asStruct().field("type").asLong() == AvType.TABLE.value()) {
                sound.invoke(
                        "av_insert",
                        Map.of(
                                "av",
                                reply.output("av"),
                                "addr",
                                new Value.Memory(MemorySegment.ofArray(new long[2])),
                                "count",
                                new Value.Int(1)));
            }
            return reply;
        });
    }

    private Invoker repeatsCompletions() {
        Map<Value, Reply> last = new ConcurrentHashMap<>();
        return instead("cq_read", arguments -> {
            Reply reply = sound.invoke("cq_read", arguments);
            if (reply.result().asLong() > 0) {
                last.put(arguments.get("cq"), reply);
            }
            return arguments.get("count").asLong() > 0 ? last.getOrDefault(arguments.get("cq"), reply) : reply;
        });
    }

    private Invoker swapsPairsOfSends() {
        Queue<Map<String, Value>> held = new ArrayDeque<>();
        return instead("send", arguments -> {
            if (held.isEmpty()) {
                held.add(arguments);
                return Reply.failure(0);
            }
            sound.invoke("send", arguments);
            return sound.invoke("send", held.remove());
        });
    }

    /** The send still completes, and so does the receive, but with none of the data. */
    private Invoker losesEarlyMessages() {
        AtomicBoolean posted = new AtomicBoolean();
        return (function, arguments) -> {
            posted.compareAndSet(false, function.equals("recv"));
            return sound.invoke(
                    function, function.equals("send") && !posted.get() ? with(arguments, "len", _ -> ZERO) : arguments);
        };
    }

    private static UnaryOperator<Value> plus(long amount) {
        return value -> new Value.Int(value.asLong() + amount);
    }

    private static Map<String, Value> with(Map<String, Value> values, String name, UnaryOperator<Value> change) {
        Map<String, Value> changed = new HashMap<>(values);
        changed.put(name, change.apply(values.get(name)));
        return changed;
    }
}
