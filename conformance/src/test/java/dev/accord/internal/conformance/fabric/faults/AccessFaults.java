package dev.accord.internal.conformance.fabric.faults;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.function.Predicate;

/** Faults in reads, writes and atomics. */
final class AccessFaults {
    private static final String WRITES = "write(v|msg|data)?";
    private static final String READS = "read(v|msg)?";
    private static final String ATOMICS = "(fetch_|compare_)?atomic";

    /** What the cases flip in a key to make it wrong. */
    private static final long KEY_BITS = 0xA5;

    private AccessFaults() {}

    static Sabotage breaking(String rule, Sabotage it) {
        return switch (rule) {
            case Rules.WRITE_DATA, Rules.READ_DATA -> it.argument("write|read", "addr", addr -> addr + 1);
            case Rules.WRITE_EMPTY, Rules.READ_EMPTY -> it.drops("write|read", call -> call.number("len") == 0);
            case Rules.WRITE_CONTEXT, Rules.READ_CONTEXT, Rules.ATOMIC_CONTEXT ->
                it.forgetsContext(String.join("|", WRITES, READS, ATOMICS));
            case Rules.WRITE_FLAGS, Rules.READ_FLAGS, Rules.ATOMIC_FLAGS ->
                it.entriesLose(OpFlags.READ.with(OpFlags.WRITE));
            case Rules.WRITE_FAMILY, Rules.READ_FAMILY -> it.entriesLose(OpFlags.RMA);
            case Rules.WRITEDATA_FLAGS -> it.entriesLose(OpFlags.REMOTE_WRITE);
            case Rules.WRITE_SILENT -> it.mistakes("write", "writedata");
            case Rules.WRITE_REUSABLE, Rules.WRITEMSG_DELIVERY -> it.completesEarly(WRITES);
            case Rules.WRITE_KEY, Rules.READ_KEY, Rules.ATOMIC_PROTECTED ->
                it.argument("write|read|" + ATOMICS, "key", key -> key ^ KEY_BITS);
            case Rules.WRITE_ACCESS, Rules.READ_ACCESS, Rules.FETCH_ATOMIC_ACCESS ->
                it.argument(
                        "mr_reg",
                        "access",
                        access -> access
                                | OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE).value());
            case Rules.WRITE_BOUNDS, Rules.READ_BOUNDS ->
                it.before("mr_reg", call -> call.beyond("buf", 32).with("len", call.number("len") + 32));
            case Rules.WRITE_REFUSED, Rules.READ_REFUSED -> it.hidesFailures();
            case Rules.WRITE_AFTER_WRITE,
                    Rules.WRITEMSG_FENCE,
                    Rules.WRITE_BEFORE_SEND,
                    Rules.READ_AFTER_WRITE,
                    Rules.READMSG_FENCE -> it.delays("write", call -> call.number("len") > 8);
            case Rules.WRITE_AFTER_READ -> it.delays("read");
            case Rules.WRITE_FULL -> it.disowns("write", 20);
            case Rules.WRITEV_GATHER, Rules.READV_SCATTER, Rules.ATOMIC_FORMS ->
                it.reverses("writev|readv|atomicv", "iov").reverses("atomicmsg", "rma_iov");
            case Rules.WRITEMSG_SCATTER, Rules.READMSG_GATHER -> it.reverses("writemsg|readmsg", "rma_iov");
            case Rules.WRITEMSG_INJECT, Rules.INJECT_WRITE_REUSABLE, Rules.ATOMICMSG_INJECT ->
                it.delays("writemsg|inject_write|atomicmsg");
            case Rules.INJECT_WRITE_SILENT, Rules.INJECT_ATOMIC_SILENT ->
                it.mistakes("inject_write", "write").mistakes("inject_atomic", "atomic");
            case Rules.WRITEDATA_ENTRY -> it.entries(entry -> entry.toBuilder().data(entry.data() & 0xFFFFFFFFL));
            case Rules.WRITEDATA_CONTEXT ->
                it.entries(entry -> entry.toBuilder().opContext(MemorySegment.ofAddress(8)));
            case Rules.WRITEDATA_LEN -> it.entries(entry -> entry.toBuilder().len(0));
            // Each signed integer is followed by the unsigned one of its width.
            case Rules.ATOMIC_RESULT, Rules.FETCH_ATOMIC_RESULT, Rules.COMPARE_ATOMIC_RESULT ->
                it.argument(ATOMICS, "datatype", type -> type <= Datatype.UINT64.value() ? type | 1 : type);
            case Rules.ATOMIC_INDIVISIBLE -> losesUpdates(it);
            case Rules.ATOMIC_VISIBLE -> it.completesEarly(ATOMICS);
            case Rules.ATOMIC_ORDER -> it.reorders(ATOMICS);
            case Rules.ATOMIC_UNSUPPORTED -> it.answers("atomic", Errno.EOPNOTSUPP, Errno.EINVAL);

            case Rules.FETCH_ATOMIC_NO_OPERAND ->
                it.skips("fetch_atomic", Errno.EINVAL, call -> call.get("buf").isNull());
            case Rules.ATOMICVALID_COUNT ->
                it.output(ATOMICS + "valid", "count", count -> new Value.Int(count.asLong() + 1));
            case Rules.ATOMICVALID_KIND -> it.answers(ATOMICS + "valid", Errno.EOPNOTSUPP, Errno.SUCCESS);
            case Rules.QUERY_ATOMIC_AGREES -> it.argument("query_atomic", "flags", _ -> 0);
            case Rules.QUERY_ATOMIC_SIZE ->
                it.output("query_atomic", "attr", attr -> attr.asStruct().with("size", new Value.Int(Long.BYTES)));
            default -> it;
        };
    }

    private static Sabotage losesUpdates(Sabotage it) {
        Predicate<Arguments> lost = Sabotage.every(50);
        return it.before(ATOMICS, call -> lost.test(call) ? call.with("op", AtomicOp.MAX.value()) : call);
    }
}
