package dev.accord.kernel;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;

/** Something that runs kernels. */
public interface Device extends AutoCloseable {
    /** What it is, for reports. */
    String description();

    /**
     * Allocates zeroed memory that the host and a running kernel can use at once. It is aligned to 128 bytes, and is
     * freed when it is no longer reachable.
     */
    MemorySegment allocateShared(long size);

    /** Starts a kernel on a number of work-items. The future completes when all have returned. */
    CompletableFuture<?> launch(int items, KernelCall call, DeviceLibrary library);

    /** Waits for the kernels that are running, and ends the device. */
    @Override
    void close();
}
