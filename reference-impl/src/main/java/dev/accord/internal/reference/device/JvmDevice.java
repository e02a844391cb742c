package dev.accord.internal.reference.device;

import dev.accord.internal.runtime.Lane;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.KernelCall;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Runs a kernel's own method, on a virtual thread for each work-item. */
public final class JvmDevice implements Device {
    private final ExecutorService lanes = Executors.newVirtualThreadPerTaskExecutor();

    @Override
    public String description() {
        return "JVM threads";
    }

    @Override
    public MemorySegment allocateShared(long size) {
        return Arena.ofAuto().allocate(size, 128);
    }

    @Override
    public CompletableFuture<?> launch(int items, KernelCall call, DeviceLibrary library) {
        if (items < 0) {
            throw new IllegalArgumentException("a launch cannot have " + items + " work-items");
        }
        return CompletableFuture.allOf(IntStream.range(0, items)
                .mapToObj(index ->
                        CompletableFuture.runAsync(() -> new Lane(index, items, library).run(call.body()), lanes))
                .toArray(CompletableFuture<?>[]::new));
    }

    @Override
    public void close() {
        lanes.close();
    }
}
