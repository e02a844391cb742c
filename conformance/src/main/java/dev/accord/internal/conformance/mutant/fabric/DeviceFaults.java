package dev.accord.internal.conformance.mutant.fabric;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.FabricDevice;
import dev.accord.fabric.Rules;
import dev.accord.fabric.Scope;
import dev.accord.fabric.XpuOp;
import dev.accord.internal.conformance.tamper.Tampering;
import dev.accord.internal.conformance.world.Member;
import dev.accord.internal.reference.device.Escort;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Pointer;
import dev.accord.kernel.WorkItem;
import java.lang.reflect.Proxy;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The reference's device functions for the JVM, made to break one rule. */
final class DeviceFaults implements DeviceLibrary, Escort.Source {
    /** What is done in place of a call. */
    private interface Fault {
        long answer(DeviceCall call);
    }

    private static final String TRANSFER = "T?[Ss]end|T?[Rr]ecv|Write|Read|.*Atomic";

    private final DeviceLibrary sound;
    private final FabricDevice functions;

    /** The same rank with such functions, or nothing if there is no fault for the rule. */
    static Optional<Member> breaking(String rule, Member sound) {
        Deque<Long> keys = new ConcurrentLinkedDeque<>();
        return Optional.ofNullable(faultOf(rule, keys::getLast))
                .map(fault -> sound.with(AccessFaults.notingKeys(new Tampering(sound.invoker()), keys))
                        .with(new DeviceFaults(sound.library().orElseThrow(), fault)));
    }

    private DeviceFaults(DeviceLibrary sound, Fault fault) {
        this.sound = sound;
        this.functions = (FabricDevice) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {FabricDevice.class}, (_, method, arguments) -> {
                    long result = fault.answer(new DeviceCall(sound.functions(FabricDevice.class), method, arguments));
                    return method.getReturnType() == int.class ? (Object) (int) result : (Object) result;
                });
    }

    @Override
    public <T> T functions(Class<T> api) {
        return api.cast(functions);
    }

    @Override
    public String source(Dialect dialect) {
        throw new UnsupportedOperationException("the faults are only in Java");
    }

    @Override
    public Escort escort(Device device, KernelCall call, boolean stepped) {
        return ((Escort.Source) sound).escort(device, call, stepped);
    }

    private static @Nullable Fault faultOf(String rule, LongSupplier goodKey) {
        return switch (rule) {
            case Rules.XPU_WRITE_COUNTED, Rules.XPU_WRITE_ONCE ->
                call -> {
                    if (call.is("Write") && WorkItem.localIndex(0) == 0) {
                        call.make();
                    }
                    return call.make();
                };
            case Rules.XPU_SEND_PUBLISHED ->
                call -> {
                    if (call.is("Tsend|Write")) {
                        spoil(call.pointer("buf"));
                    }
                    return call.make();
                };
            case Rules.XPU_CQ_READ_VISIBLE, Rules.XPU_CNTR_READ_VISIBLE -> announcingTooEarly();
            case Rules.XPU_CQ_READ_REUSABLE -> completingTooEarly();
            case Rules.XPU_CQ_READFROM_ENTRY -> call -> loseEntry(call, "CqReadfrom");
            case Rules.XPU_CQ_READERR_ENTRY -> call -> loseEntry(call, "CqReaderr");
            case Rules.XPU_CQ_SREAD_ENTRY -> call -> loseEntry(call, "CqSread");
            case Rules.XPU_CQ_SREADFROM_ENTRY -> call -> loseEntry(call, "CqSreadfrom");
            case Rules.XPU_CNTR_READ_KINDS -> call -> call.is("CntrRead") && call.make() == 0 ? 1 : call.make();
            case Rules.XPU_CNTR_READ_REMOTE -> call -> call.make() * (call.is("CntrRead") ? 2 : 1);
            case Rules.XPU_CNTR_READERR_FAILURES ->
                call -> (call.is("CntrRead") ? call.as("CntrReaderr") : call).make();
            case Rules.XPU_CQ_READ_EMPTY -> call -> Math.max(0, call.make());
            default -> {
                UnaryOperator<DeviceCall> change = changeOf(rule, goodKey);
                yield change == null ? null : call -> change.apply(call).make();
            }
        };
    }

    private static @Nullable UnaryOperator<DeviceCall> changeOf(String rule, LongSupplier goodKey) {
        return switch (rule) {
            case Rules.XPU_SEND_DATA -> call -> call.is("Send") && isLastOfItsGroup() ? call.plus("len", -1) : call;
            case Rules.XPU_WRITE_DATA -> call -> call.is("Write") && isLastOfItsGroup() ? call.plus("len", -1) : call;
            case Rules.XPU_READ_DATA -> call -> call.is("Read") && isLastOfItsGroup() ? call.plus("len", -1) : call;
            case Rules.XPU_POST_SAME -> call -> call.is("Post") ? call.plus("len", -1) : call;
            case Rules.XPU_SEND_CQ_DATA, Rules.XPU_WRITE_CQ_DATA ->
                call -> call.is("Send|Write") ? call.plus("data", 1) : call;
            // The case tells messages apart by their lengths.
            case Rules.XPU_SEND_ORDER -> call -> call.is("Send") ? call.with("len", 5 - call.number("len")) : call;
            case Rules.XPU_RECV_DATA ->
                call -> call.is("Recv") ? call.with("buf", call.pointer("buf").plus(1)) : call;
            case Rules.XPU_RECV_DIRECTED -> call -> call.is("Recv") ? call.with("srcAddr", Pointer.NULL) : call;
            case Rules.XPU_RECV_BOUNDS -> call -> call.is("Recv") ? call.plus("len", 1) : call;
            case Rules.XPU_TSEND_TAG -> call -> call.is("Tsend") ? call.with("tag", call.number("tag") ^ 1) : call;
            case Rules.XPU_TRECV_MATCH -> call -> call.is("Trecv") ? call.with("ignore", 0xFFL) : call;
            case Rules.XPU_WRITE_KEY -> call -> call.is("Write") ? call.with("key", goodKey.getAsLong()) : call;
            case Rules.XPU_ATOMIC_RESULT -> call -> call.is("Atomic") ? call.with("op", AtomicOp.ATOMIC_WRITE) : call;
            case Rules.XPU_FETCH_ATOMIC_BEFORE ->
                call -> call.is("FetchAtomic") ? call.with("op", AtomicOp.ATOMIC_READ) : call;
            case Rules.XPU_COMPARE_ATOMIC_WINNER ->
                call -> call.is("CompareAtomic") ? call.with("op", AtomicOp.CSWAP_LE) : call;
            case Rules.XPU_CNTR_WAIT_REACHED -> call -> call.is("CntrWait") ? call.plus("threshold", -1) : call;
            case Rules.XPU_CNTR_ADD_SUM ->
                call -> call.is("CntrAdd") && call.number("value") == 7 ? call.with("value", 0L) : call;
            case Rules.XPU_CNTR_ADDERR_SUM -> call -> call.is("CntrAdderr") ? call.as("CntrSeterr") : call;
            case Rules.XPU_CNTR_SET_VALUE -> call -> call.is("CntrSet") ? call.as("CntrAdd") : call;
            case Rules.XPU_CNTR_SETERR_VALUE -> call -> call.is("CntrSeterr") ? call.as("CntrAdderr") : call;
            case Rules.XPU_CQ_READ_ENTRY -> call -> call.is(TRANSFER) ? call.with("context", Pointer.NULL) : call;
            case Rules.XPU_CQ_READ_COUNT -> call -> call.is("CqRead") ? call.plus("count", 1) : call;
            case Rules.XPU_WRITE_ONE_OPERATION ->
                call -> call.is(TRANSFER) ? call.with("scope", Scope.WORK_ITEM) : call;
            case Rules.XPU_CNTR_ADD_ONCE -> call -> call.is("CntrAdd") ? call.with("scope", Scope.WORK_ITEM) : call;
            case Rules.XPU_CQ_READ_TOGETHER -> call -> call.is("Cq.*") ? call.with("scope", Scope.WORK_ITEM) : call;
            case Rules.XPU_CTX_QUERY_SCOPES -> call -> call.is("Write") ? call.with("scope", Scope.WORK_GROUP) : call;
            case Rules.XPU_POST_GROUP_EACH ->
                call -> !call.is("PostGroup")
                        ? call
                        : call.get("kind").equals(XpuOp.SEND)
                                ? call.with("index", call.number("groupSize") - 1 - call.number("index"))
                                : call.plus("groupSize", -1);
            default -> null;
        };
    }

    /** What has just been announced is not all there. */
    private static Fault announcingTooEarly() {
        AtomicReference<@Nullable DeviceCall> last = new AtomicReference<>();
        return call -> {
            long result = call.make();
            DeviceCall posted = last.get();
            if (call.is(TRANSFER)) {
                last.set(call);
            } else if (result > 0 && posted != null) {
                spoil(posted.pointer(posted.is("FetchAtomic") ? "result" : "buf"));
                last.set(null);
            }
            return result;
        };
    }

    /** A transfer has its entry at once, and is only posted with the next. */
    private static Fault completingTooEarly() {
        AtomicReference<@Nullable DeviceCall> last = new AtomicReference<>();
        return call -> {
            if (!call.is(TRANSFER)) {
                return 1;
            }
            DeviceCall earlier = last.getAndSet(call);
            return earlier == null ? 0 : earlier.make();
        };
    }

    private static long loseEntry(DeviceCall call, String function) {
        long result = call.make();
        if (call.is(function) && result > 0) {
            call.pointer("buf").setLong(0, 0);
        }
        return result;
    }

    private static void spoil(Pointer data) {
        data.setByte(0, (byte) ~data.getByte(0));
    }

    private static boolean isLastOfItsGroup() {
        return WorkItem.localIndex(0) == WorkItem.groupSize(0) - 1;
    }
}
