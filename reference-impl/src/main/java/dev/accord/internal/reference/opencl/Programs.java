package dev.accord.internal.reference.opencl;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.natives.SignalGuard;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.internal.reference.device.Launch;
import dev.accord.internal.reference.device.ProgramCache;
import dev.accord.kernel.Dialect;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A context's programs. Each is built once, and kept on disk unless the runtime does that itself. */
final class Programs implements AutoCloseable {
    /** It has a cache of its own, and asking it for a binary would compile every kernel. */
    private static final String POCL = "Portable Computing Language";

    private final OpenCl cl;
    private final DeviceInfo device;
    private final MemorySegment context;
    private final Map<Launch.Program, MemorySegment> built = new HashMap<>();

    Programs(DeviceInfo device, MemorySegment context) {
        this.cl = device.cl();
        this.device = device;
        this.context = context;
    }

    synchronized MemorySegment of(Launch launch) {
        return built.computeIfAbsent(
                launch.program(Dialect.OPENCL), _ -> SignalGuard.around(() -> obtain(launch.source(Dialect.OPENCL))));
    }

    @Override
    public synchronized void close() {
        built.values().forEach(cl.releaseProgram::run);
        built.clear();
    }

    private MemorySegment obtain(String source) {
        if (device.platform().equals(POCL)) {
            return compile(source);
        }
        ProgramCache cache = ProgramCache.ofUser();
        String key = String.join("\n", device.name(), device.version(), device.driver(), device.buildOptions(), source);
        return cache.read(key).flatMap(this::load).orElseGet(() -> {
            MemorySegment program = compile(source);
            binary(program).ifPresent(bytes -> cache.write(key, bytes));
            return program;
        });
    }

    private MemorySegment compile(String source) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment text = arena.allocateFrom(ADDRESS, arena.allocateFrom(source));
            return build(OpenCl.create("create a program", cl.createProgram, context, 1, text, NULL));
        }
    }

    /** Empty if the runtime refuses the binary. */
    private Optional<MemorySegment> load(byte[] binary) {
        try (Arena arena = Arena.ofConfined()) {
            return Optional.of(build(OpenCl.create(
                    "load a program",
                    cl.createProgramWithBinary,
                    context,
                    1,
                    arena.allocateFrom(ADDRESS, device.id()),
                    arena.allocateFrom(JAVA_LONG, (long) binary.length),
                    arena.allocateFrom(ADDRESS, arena.allocateFrom(JAVA_BYTE, binary)),
                    NULL)));
        } catch (DeviceException _) {
            return Optional.empty();
        }
    }

    private MemorySegment build(MemorySegment program) {
        try (Arena arena = Arena.ofConfined()) {
            int status =
                    cl.buildProgram.callInt(program, 0, NULL, arena.allocateFrom(device.buildOptions()), NULL, NULL);
            if (status != OpenCl.SUCCESS) {
                String log = OpenCl.text((size, value, sizeOut) ->
                        cl.getBuildInfo.callInt(program, device.id(), OpenCl.PROGRAM_BUILD_LOG, size, value, sizeOut));
                cl.releaseProgram.run(program);
                throw new DeviceException(
                        DeviceException.Reason.FAILURE,
                        "OpenCL could not build the kernels: error " + status + "\n" + log);
            }
            return program;
        }
    }

    private Optional<byte[]> binary(MemorySegment program) {
        long length = OpenCl.numbers((size, value, sizeOut) ->
                cl.getProgramInfo.callInt(program, OpenCl.PROGRAM_BINARY_SIZES, size, value, sizeOut))[0];
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment bytes = arena.allocate(length);
            int status = cl.getProgramInfo.callInt(
                    program, OpenCl.PROGRAM_BINARIES, ADDRESS.byteSize(), arena.allocateFrom(ADDRESS, bytes), NULL);
            return status == OpenCl.SUCCESS && length > 0 ? Optional.of(bytes.toArray(JAVA_BYTE)) : Optional.empty();
        }
    }
}
