package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.fabric.control.Tamper.bits;
import static dev.accord.internal.conformance.fabric.control.Tamper.number;
import static dev.accord.internal.conformance.fabric.control.Tamper.on;
import static dev.accord.internal.conformance.fabric.control.Tamper.to;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Faults of memory regions. */
final class RegionFaults {
    private RegionFaults() {}

    static @Nullable Invoker of(String rule, Tamper it) {
        return switch (rule) {
            case Rules.MR_REG_KEY_IN_USE -> it.answers("mr_reg", Errno.ENOKEY, Errno.EINVAL);
            case Rules.MR_REG_KEY_FREED, Rules.CLOSE_REGION -> it.ignores("close");
            case Rules.MR_REG_ADDRESSING -> it.argument("write", "addr", bits(address -> address - 8));
            case Rules.MR_REG_OVERLAPPING ->
                it.argument("mr_reg", "access", bits(access -> access | OpFlags.REMOTE_WRITE.value()));
            case Rules.MR_REG_UNBACKED -> it.refuses("mr_reg", Errno.EFAULT);
            case Rules.MR_REG_SINGLE_USE -> it.argument("mr_reg", "flags", to(0));
            case Rules.MR_REGV_JOINED -> it.argument("mr_regv", "count", to(1));
            case Rules.MR_REGATTR_OWN_ACCESS -> it.argument("mr_regattr", "attr.mr_iov", RegionFaults::twiceAsLong);
            case Rules.CLOSE_REGION_ENDPOINT -> deafAfterARefusal(it);
            case Rules.MR_KEY_REQUESTED -> it.result("mr_key", bits(key -> key & 0xFFFFFFFFL));
            case Rules.MR_KEY_DISTINCT, Rules.MR_KEY_RAW -> it.result("mr_key", to(1));
            case Rules.MR_DESC_USABLE ->
                it.result(
                        "mr_desc",
                        desc -> new Value.Memory(
                                MemorySegment.ofAddress(desc.asMemory().address() + 1000)));
            case Rules.MR_RAW_ATTR_KEY -> it.refuses("mr_raw_attr", Errno.ENOSYS);
            case Rules.MR_RAW_ATTR_SHORT -> it.forgetsTheSize("mr_raw_attr", "key_size");
            case Rules.MR_MAP_RAW_USABLE -> it.output("mr_raw_attr", "base_addr", bits(base -> base + 8));
            case Rules.MR_BIND_COUNTS ->
                it.also("mr_bind", (arguments, _) -> it.sound().invoke("mr_bind", arguments));
            case Rules.MR_ENABLE_USABLE -> it.ignores("mr_enable");
            case Rules.MR_REFRESH_SUPPORTED -> it.refuses("mr_refresh", Errno.ENOSYS);
            default -> null;
        };
    }

    private static Value twiceAsLong(Value vector) {
        Value.Struct buffer = vector.asItems().getFirst().asStruct();
        long length = 2 * buffer.field("iov_len").asLong();
        return new Value.Items(List.of(buffer.with("iov_len", number(length))
                .with(
                        "iov_base",
                        new Value.Memory(buffer.field("iov_base").asMemory().reinterpret(length)))));
    }

    /** Once a region has been closed, a write puts its endpoint out of use. */
    private static Invoker deafAfterARefusal(Tamper it) {
        AtomicBoolean closed = new AtomicBoolean();
        return on(it.also("close", (_, _) -> closed.set(true)))
                .instead(
                        "recv",
                        arguments -> closed.get()
                                ? Reply.failure(Errno.EOPBADSTATE.value())
                                : it.sound().invoke("recv", arguments));
    }
}
