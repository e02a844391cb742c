package dev.accord.internal.reference.opencl;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.reference.device.Tile;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** A kernel object and its arguments. */
final class OpenClKernel implements AutoCloseable {
    private final OpenCl cl;
    private final MemorySegment kernel;
    private final String launching;
    private final int mostThreads;
    private final MemorySegment global = Arena.ofAuto().allocate(JAVA_LONG, 3);
    private final MemorySegment local = Arena.ofAuto().allocate(JAVA_LONG, 3);
    private MemorySegment scratch = Arena.ofAuto().allocate(JAVA_LONG, 32);

    OpenClKernel(DeviceInfo device, MemorySegment program, String name) {
        cl = device.cl();
        launching = "launch " + name;
        try (Arena arena = Arena.ofConfined()) {
            kernel = OpenCl.create("find " + name, cl.createKernel, program, arena.allocateFrom(name));
        }
        mostThreads = DeviceInfo.threads(
                OpenCl.numbers((size, value, sizeOut) -> cl.getWorkGroupInfo.callInt(
                        kernel, device.id(), OpenCl.KERNEL_WORK_GROUP_SIZE, size, value, sizeOut))[0]);
    }

    int mostThreads() {
        return mostThreads;
    }

    void setBuffer(int index, long buffer) {
        setWords(index, buffer);
    }

    void setLocal(int index, long bytes) {
        OpenCl.check(cl.setArg.callInt(kernel, index, bytes, NULL), launching);
    }

    void setShared(int index, MemorySegment memory) {
        OpenCl.check(cl.setSvmArg.callInt(kernel, index, memory), launching);
    }

    void declareShared(long[] addresses) {
        if (addresses.length > 0) {
            MemorySegment list = stage(addresses);
            OpenCl.check(
                    cl.setExecInfo.callInt(
                            kernel, OpenCl.KERNEL_EXEC_INFO_SVM_PTRS, (long) Long.BYTES * addresses.length, list),
                    launching);
        }
    }

    void enqueue(MemorySegment queue, long[] words, List<Tile.Side> sides) {
        setWords(0, words);
        for (int dimension = 0; dimension < sides.size(); dimension++) {
            global.setAtIndex(JAVA_LONG, dimension, sides.get(dimension).items());
            local.setAtIndex(JAVA_LONG, dimension, sides.get(dimension).threads());
        }
        OpenCl.check(
                cl.enqueueKernel.callInt(queue, kernel, sides.size(), NULL, global, local, 0, NULL, NULL), launching);
    }

    @Override
    public void close() {
        cl.releaseKernel.run(kernel);
    }

    private void setWords(int index, long... words) {
        OpenCl.check(cl.setArg.callInt(kernel, index, (long) Long.BYTES * words.length, stage(words)), launching);
    }

    private MemorySegment stage(long[] words) {
        if (scratch.byteSize() < (long) Long.BYTES * words.length) {
            scratch = Arena.ofAuto().allocate(JAVA_LONG, 2L * words.length);
        }
        MemorySegment.copy(words, 0, scratch, JAVA_LONG, 0, words.length);
        return scratch;
    }
}
