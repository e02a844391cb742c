package dev.accord.kernel;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;

/** Something that runs kernels. The reference makes these; do not implement it, since a release may add methods. */
public interface Device extends AutoCloseable {
    /** What it is, for reports. */
    String description();

    /** The kind of device: {@code jvm}, {@code opencl} or {@code cuda}. */
    String kind();

    /** Its number among the devices of its kind. */
    int number();

    /** Whether its work-items come in sub-groups that can act together. If not, each is a sub-group of its own. */
    boolean hasSubgroups();

    /**
     * Allocates zeroed memory that the host and a running kernel can use at once. It is aligned to 128 bytes, and is
     * freed when it is no longer reachable.
     */
    MemorySegment allocateShared(long size);

    /**
     * Allocates zeroed memory for kernels, which the host must reach through {@link #write} and {@link #read}. On
     * {@code cuda} it is the GPU's. It is freed when it is no longer reachable.
     */
    default MemorySegment allocateOwn(long size) {
        return allocateShared(size);
    }

    /** Copies all of some host memory to the start of memory that kernels can reach. */
    default void write(MemorySegment from, MemorySegment to) {
        to.copyFrom(from);
    }

    /** Fills some host memory from the start of memory that kernels can reach. */
    default void read(MemorySegment from, MemorySegment to) {
        to.copyFrom(from.asSlice(0, to.byteSize()));
    }

    /**
     * Lets kernels reach whole pages of the host's memory, whose arena must not be closed before the device. Gives them as kernels
     * know them.
     *
     * @throws dev.accord.runtime.UnavailableException if the device can reach only what it has allocated
     */
    MemorySegment map(MemorySegment pages);

    /** Starts a kernel. The future completes when all its work-items have returned, or with a {@link KernelException}. */
    CompletableFuture<?> launch(LaunchPlan plan, KernelCall call, DeviceLibrary library);

    /** The same, with the usual plan for a number of work-items. */
    default CompletableFuture<?> launch(int items, KernelCall call, DeviceLibrary library) {
        return launch(LaunchPlan.of(items), call, library);
    }

    /** Waits for the kernels that are running, and ends the device. */
    @Override
    void close();
}
