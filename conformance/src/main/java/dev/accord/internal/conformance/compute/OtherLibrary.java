package dev.accord.internal.conformance.compute;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.natives.NativeLibrary;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** Reads an array as a library would that has only its native pointer and a stream's. */
@SuppressWarnings("restricted")
record OtherLibrary(String backend, long stream) {
    int[] read(long pointer, int count) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment host = arena.allocate(JAVA_INT, count);
            switch (backend) {
                case "jvm" -> host.copyFrom(MemorySegment.ofAddress(pointer).reinterpret(host.byteSize()));
                case "opencl" ->
                    call(
                            "libOpenCL.so.1",
                            "clEnqueueReadBuffer",
                            stream,
                            pointer,
                            1,
                            0L,
                            host.byteSize(),
                            host,
                            0,
                            0L,
                            0L);
                case "cuda" -> readFromCuda(pointer, host, arena.allocate(JAVA_LONG));
                default -> throw Ending.unsupported("the suite has no library for the back end " + backend);
            }
            return host.toArray(JAVA_INT);
        }
    }

    private void readFromCuda(long pointer, MemorySegment host, MemorySegment context) {
        call("libcuda.so.1", "cuStreamGetCtx", stream, context);
        call("libcuda.so.1", "cuCtxSetCurrent", context.get(JAVA_LONG, 0));
        call("libcuda.so.1", "cuMemcpyDtoHAsync_v2", host, pointer, host.byteSize(), stream);
        call("libcuda.so.1", "cuStreamSynchronize", stream);
    }

    private static void call(String library, String function, Object... arguments) {
        MemoryLayout[] layouts = Arrays.stream(arguments)
                .map(it -> it instanceof Integer ? JAVA_INT : it instanceof Long ? JAVA_LONG : ADDRESS)
                .toArray(MemoryLayout[]::new);
        NativeFunction target = new NativeFunction(
                NativeLibrary.load(library).findOrThrow(function), FunctionDescriptor.of(JAVA_INT, layouts));
        Expect.same(function, 0, target.callInt(arguments));
    }
}
