package dev.accord.internal.conformance.world;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.record.Recorder;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Words;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Payload;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Term;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Pointer;
import dev.accord.runtime.ApiException;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Value;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One rank's view of a case: the provider, the other ranks, memory and time. All that it does is recorded. */
public final class World {
    /** How long a rank waits for something that must happen. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    /** How long {@link #settle} takes. */
    public static final Duration SETTLING = Duration.ofMillis(60);

    private final Seat seat;
    private final Recorder recorder;
    private final Invoker invoker;
    private final Accelerator accelerator;
    private final Arena arena;
    private final List<Runnable> progress = new ArrayList<>();

    /** Kept reachable, since the provider may use it until the tear-down, after the case has let go of it. */
    private final List<MemorySegment> deviceMemory = new ArrayList<>();

    /** The device, and the provider's functions for it if it has any. */
    public record Accelerator(Device device, Optional<DeviceLibrary> library) {}

    /**
     * Makes a world whose buffers last as long as the arena.
     *
     * @param invoker what the case calls; it leads to the recorder
     */
    public World(Seat seat, Recorder recorder, Invoker invoker, Accelerator accelerator, Arena arena) {
        this.seat = seat;
        this.recorder = recorder;
        this.invoker = invoker;
        this.accelerator = accelerator;
        this.arena = arena;
    }

    public int rank() {
        return seat.rank();
    }

    public Invoker invoker() {
        return invoker;
    }

    public Recorder recorder() {
        return recorder;
    }

    /** Runs steps that only lead up to the one under test, so that a failure in them is not that rule's. */
    public <T> T setUp(Supplier<T> steps) {
        try {
            return steps.get();
        } catch (ApiException _) {
            throw Ending.blocked("while setting up, " + refusal());
        } catch (AssertionError e) {
            throw Ending.blocked("while setting up, " + e.getMessage());
        }
    }

    /** Records that the last call should have succeeded, and says so. */
    public String refusal() {
        return recorder.code().is(Condition.Relation.EQUAL, 0).record();
    }

    /** Makes one call, and gives its code whether or not that is an error. */
    public Observed attempt(Runnable call) {
        try {
            call.run();
        } catch (ApiException _) {
            // The recorder has the code.
        }
        return recorder.code();
    }

    /** Data that is the same in every rank that asks by this name. */
    public Payload payload(String name, long length) {
        return new Payload(Integer.toUnsignedLong(Objects.hash(seat.seed(), name)), 0, length);
    }

    public Buffer allocate(String name, long size) {
        return named(name, arena.allocate(size, 64));
    }

    /** Memory that kernels can use too. */
    public Buffer allocateShared(String name, long size) {
        deviceMemory.add(accelerator.device().allocateShared(size));
        return named(name, deviceMemory.getLast());
    }

    /** Makes a call now, and again whenever this rank waits. */
    public void driveProgressWith(Runnable call) {
        call.run();
        recorder.wrapLastCall(Step.Progress::new);
        progress.add(call);
    }

    /** Repeats one call until what it gives meets a condition, and fails the case if that takes too long. */
    public void await(String what, Supplier<Observed.Comparison> call) {
        Observed.Comparison last = poll(what, PATIENCE, call);
        if (!last.held()) {
            throw new AssertionError("gave up waiting for " + what + "; " + last.record());
        }
    }

    /** As {@link #await}, for something that need not happen. Gives the last attempt. */
    public Observed.Comparison poll(String what, Duration limit, Supplier<Observed.Comparison> call) {
        long deadline = deadline(limit);
        while (true) {
            Observed.Comparison attempt = call.get();
            if (attempt.held()
                    || System.nanoTime() - deadline > 0
                    || seat.channel().isAborted()) {
                recorder.wrapLastCall(
                        made -> new Step.Await(what, made, attempt.condition(), limit.toMillis(), attempt.held()));
                checkNotAborted();
                return attempt;
            }
            recorder.repeatLastCall();
            drive();
        }
    }

    /** Drives progress for a moment, so that what must not happen has its chance. */
    public void settle() {
        recorder.add(new Step.Settle(SETTLING.toMillis()));
        driveUntil(SETTLING, () -> false);
    }

    public void barrier() {
        recorder.add(new Step.Barrier());
        exchange("");
    }

    /** Gives every rank a copy of one rank's bytes. */
    public Buffer shareBytes(String name, int from, Supplier<Buffer> source) {
        Buffer own = rank() == from ? source.get() : null;
        String variable = recorder.variable(name);
        byte[] bytes = HexFormat.of()
                .parseHex(exchange(
                                own == null
                                        ? ""
                                        : HexFormat.of().formatHex(own.memory().toArray(JAVA_BYTE)))
                        .get(from));
        recorder.add(new Step.Share(variable, from, own == null ? null : own.start(), (long) bytes.length));
        return known(variable, arena.allocateFrom(JAVA_BYTE, bytes));
    }

    /**
     * Gives every rank one rank's integer.
     *
     * @param type the spec's type for it
     * @param reach how far past it a value may lie and still be recorded as an offset from it
     */
    public long shareInteger(String type, long reach, int from, Supplier<Observed> source) {
        Observed own = rank() == from ? source.get() : null;
        String variable = recorder.variable(Words.snake(type));
        long value = Long.parseLong(
                exchange(own == null ? "" : Long.toString(own.bits())).get(from));
        recorder.add(new Step.Share(variable, from, own == null ? null : own.term(), null));
        recorder.symbols().nameRange(recorder.api().type(type), value, reach, new Term.Variable(variable));
        return value;
    }

    /** Runs a kernel to its end. */
    public void launch(int items, KernelCall call) {
        DeviceLibrary library =
                accelerator.library().orElseThrow(() -> Ending.unsupported("the provider has no device functions"));
        recorder.add(new Step.Launch(
                call.name(),
                items,
                call.arguments().stream()
                        .map(it -> it instanceof Pointer pointer
                                ? recorder.symbols().term(Builtin.POINTER, new Value.Memory(pointer.memory()))
                                : new Term.Int(((Number) it).longValue()))
                        .toList()));
        recorder.flush();
        CompletableFuture<?> running = accelerator.device().launch(items, call, library);
        driveUntil(PATIENCE.multipliedBy(2), running::isDone);
        if (!running.isDone()) {
            throw new AssertionError("gave up waiting for the kernel " + call.name() + " to end");
        }
        if (running.isCompletedExceptionally()) {
            throw Ending.crashed("the kernel " + call.name() + " failed: " + running.exceptionNow());
        }
    }

    void driveUntil(Duration limit, BooleanSupplier done) {
        long deadline = deadline(limit);
        while (!done.getAsBoolean() && System.nanoTime() - deadline < 0) {
            checkNotAborted();
            drive();
        }
    }

    private List<String> exchange(String data) {
        recorder.flush();
        seat.channel().offer(data);
        Optional<List<String>> all = seat.channel().poll();
        while (all.isEmpty()) {
            checkNotAborted();
            drive();
            all = seat.channel().poll();
        }
        return all.get();
    }

    private void drive() {
        recorder.unrecorded(() -> progress.forEach(call -> {
            try {
                call.run();
            } catch (ApiException _) {
                // What the call answers is for the step that makes it on purpose.
            }
        }));
        // The ranks, a kernel and a provider's own threads may outnumber the cores.
        LockSupport.parkNanos(20_000);
    }

    private void checkNotAborted() {
        if (seat.channel().isAborted()) {
            throw Ending.aborted();
        }
    }

    private long deadline(Duration limit) {
        return System.nanoTime() + (long) (limit.toNanos() * seat.timeScale());
    }

    private Buffer named(String name, MemorySegment memory) {
        String variable = recorder.variable(name);
        recorder.add(new Step.Allocate(variable, memory.byteSize()));
        return known(variable, memory);
    }

    private Buffer known(String variable, MemorySegment memory) {
        Buffer buffer = new Buffer(this, new Term.Variable(variable), memory);
        recorder.symbols().nameRange(Builtin.POINTER, memory.address(), memory.byteSize(), buffer.start());

        return buffer;
    }
}
