package dev.accord.internal.reference.opencl;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/**
 * A context's fine-grained shared memory. A kernel may reach a block through an address that Java no longer holds, so
 * an unreachable block is freed only while no kernel runs.
 */
final class SharedMemory {
    private static final long FLAGS = OpenCl.MEM_READ_WRITE | OpenCl.MEM_SVM_FINE_GRAIN_BUFFER | OpenCl.MEM_SVM_ATOMICS;

    private final OpenCl cl;
    private final MemorySegment context;

    private final Set<Long> blocks = new HashSet<>();
    private final Queue<Long> unreachable = new ArrayDeque<>();
    private int kernels;
    private boolean listed;
    private boolean closed;
    private boolean released;

    SharedMemory(OpenCl cl, MemorySegment context) {
        this.cl = cl;
        this.context = context;
    }

    synchronized MemorySegment allocate(long size) {
        if (size < 0 || closed) {
            throw new IllegalArgumentException(closed ? "the device is closed" : "cannot allocate " + size + " bytes");
        }
        sweep();
        MemorySegment block = cl.svmAlloc.callPointer(context, FLAGS, Math.max(1, size), 128);
        if (block.address() == 0) {
            throw new IllegalStateException("the OpenCL device has no room for " + size + " bytes");
        }
        blocks.add(block.address());
        return block.reinterpret(size, Arena.ofAuto(), gone -> release(gone.address()))
                .fill((byte) 0);
    }

    /** Keeps every block until {@link #kernelEnded}, and gives their addresses. */
    synchronized long[] kernelStarting() {
        kernels++;
        // A kernel object keeps its last list, which may name freed blocks, and OpenCL need not accept an empty one.
        if (listed && blocks.isEmpty()) {
            var _ = allocate(1);
        }
        listed |= !blocks.isEmpty();
        return blocks.stream().mapToLong(Long::longValue).toArray();
    }

    synchronized void kernelEnded() {
        kernels--;
        sweep();
    }

    /** Gives up the context, which lasts until the last block is gone: Java may still hold some. */
    synchronized void close() {
        closed = true;
        sweep();
    }

    private synchronized void release(long address) {
        unreachable.add(address);
        sweep();
    }

    private void sweep() {
        while (kernels == 0 && !unreachable.isEmpty()) {
            Long address = unreachable.remove();
            blocks.remove(address);
            cl.svmFree.run(context, MemorySegment.ofAddress(address));
        }
        if (closed && blocks.isEmpty() && !released) {
            released = true;
            cl.releaseContext.run(context);
        }
    }
}
