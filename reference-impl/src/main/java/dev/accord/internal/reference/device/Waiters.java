package dev.accord.internal.reference.device;

import dev.accord.internal.kernel.BoundKernel;
import dev.accord.internal.kernel.KernelCode;
import dev.accord.internal.runtime.Undo;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.KernelException;
import dev.accord.kernel.LaunchPlan;
import dev.accord.kernel.Operand;
import dev.accord.kernel.Range;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * {@link Device#launch} for any back end. Each launch has a queue of its own, and a thread that waits on it, since some
 * runtimes advance a queue only while one does.
 */
public final class Waiters implements AutoCloseable {
    private static final int MOST_SEEDED = 4096;

    private final ExecutorService threads = Executors.newThreadPerTaskExecutor(
            Thread.ofPlatform().daemon().name("accord-waiter").factory());

    public synchronized CompletableFuture<?> launch(
            Backend device, LaunchPlan plan, KernelCall given, DeviceLibrary library) {
        BoundKernel call = BoundKernel.of(given);
        check(device, plan, call);
        if (plan.items() == 0) {
            return CompletableFuture.completedFuture(true);
        }
        try (Undo undo = new Undo()) {
            Watch watch = call.code().has(KernelCode.Trait.WAITS) ? new Watch(device, plan, call, library) : null;
            if (watch != null) {
                undo.add(watch::close);
                threads.execute(watch::keep);
            }
            Queue queue = device.createQueue();
            undo.add(queue::close);
            queue.launch(new Launch(
                    call,
                    Range.of(plan.items()),
                    plan.groupSize().isEmpty()
                            ? List.of()
                            : List.of(plan.groupSize().getAsInt(), 1, 1),
                    call.code().usesSharedMemory() ? device.limits().usualSharedBytes() : 0,
                    false,
                    library,
                    watch));
            undo.cancel();
            return CompletableFuture.runAsync(() -> finish(call, queue, watch), threads);
        }
    }

    private void check(Backend device, LaunchPlan plan, BoundKernel call) {
        if (threads.isShutdown()) {
            throw new IllegalArgumentException("the device is closed");
        }
        if (call.code().rank() != 1 || call.arguments().stream().anyMatch(it -> it instanceof Operand<?>)) {
            throw new IllegalArgumentException(
                    call.name() + " has arrays or several indices; launch it with the compute API");
        }
        if (plan.groupSize().orElse(1) > device.limits().groupThreads()) {
            throw new IllegalArgumentException(
                    "a group can have at most " + device.limits().groupThreads() + " work-items");
        }
        if (plan.seed().isPresent() && (!device.kind().equals("jvm") || plan.items() > MOST_SEEDED)) {
            throw new IllegalArgumentException(
                    "a seed schedules at most " + MOST_SEEDED + " work-items, and only on the jvm device");
        }
    }

    private static void finish(KernelCall call, Queue queue, @Nullable Watch watch) {
        try (watch;
                queue) {
            Optional<KernelException> fault = queue.finish();
            (watch == null ? fault : watch.outcome(call.name(), fault)).ifPresent(it -> {
                throw it;
            });
        }
    }

    /** Waits for the kernels that are running. */
    @Override
    public synchronized void close() {
        threads.close();
    }
}
