package dev.accord.internal.conformance.world;

import dev.accord.internal.conformance.record.Recorder;
import dev.accord.internal.kernel.BoundKernel;
import dev.accord.internal.kernel.Fault;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Term;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.KernelException;
import dev.accord.kernel.LaunchPlan;
import dev.accord.kernel.Pointer;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.Value;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Runs a rank's kernels, and gives it the device's memory. */
public final class Launcher {
    /** How long a runtime may take to compile a kernel, on a busy machine. */
    private static final Duration COMPILING = Duration.ofMinutes(2);

    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final World world;

    Launcher(World world) {
        this.world = world;
    }

    public Device device() {
        return world.member().device();
    }

    /** Launches a kernel with arguments that make it return at once, so that no case's time goes into compiling it. */
    public void prepare(LaunchPlan plan, KernelCall idle) {
        DeviceLibrary functions = library();
        CompletableFuture<?> running = CompletableFuture.completedFuture(idle)
                .thenComposeAsync(
                        it -> device().launch(plan, it, functions),
                        task -> Thread.ofPlatform().daemon().start(task));
        for (long beats = COMPILING.dividedBy(HEARTBEAT); beats > 0 && !running.isDone(); beats--) {
            world.recorder().reportLife();
            world.waiting.driveFor(HEARTBEAT, running::isDone);
        }
        if (!running.isDone() || running.isCompletedExceptionally()) {
            throw Ending.blocked("the kernel " + idle.name() + " could not be built: "
                    + (running.isDone()
                            ? running.exceptionNow().getMessage()
                            : "it took " + COMPILING.toSeconds() + " s"));
        }
    }

    /** Runs a kernel to its end. One that still waits when the case's patience is over fails it. */
    public void run(LaunchPlan plan, KernelCall call) {
        Recorder recorder = world.recorder();
        recorder.add(new Step.Launch(
                call.name(),
                plan.items(),
                BoundKernel.of(call).arguments().stream()
                        .map(it -> it instanceof Pointer pointer
                                ? recorder.symbols().term(Builtin.POINTER, new Value.Memory(pointer.memory()))
                                : new Term.Int(((Number) it).longValue()))
                        .toList()));
        recorder.flush();
        CompletableFuture<?> running = device().launch(plan.within(world.scaled(World.PATIENCE)), call, library());
        // Even if another rank has ended the case, since the kernel still uses this one's objects.
        world.waiting.driveFor(world.scaled(World.PATIENCE).plus(World.PATIENCE), running::isDone);
        if (!running.isDone()) {
            throw Ending.hung("the kernel " + call.name() + " is inside a device function, and cannot be ended");
        }
        if (running.isCompletedExceptionally()) {
            world.waiting.checkNotAborted();
            String cause = String.valueOf(running.exceptionNow().getMessage())
                    + (plan.seed().isPresent()
                            ? " (in the schedule " + plan.seed().getAsLong() + ")"
                            : "");
            if (running.exceptionNow() instanceof KernelException && cause.contains(Fault.TIMED_OUT)) {
                throw new AssertionError(cause);
            }
            if (running.exceptionNow().getCause() instanceof NotSupportedException lacking) {
                throw lacking;
            }
            throw Ending.crashed(cause);
        }
    }

    private DeviceLibrary library() {
        return world.member()
                .library()
                .orElseThrow(() ->
                        Ending.unsupported("the provider's device functions are not known; give --device-include"));
    }
}
