package dev.accord.internal.reference.cuda;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.natives.NativeLibrary;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The driver's library, started. A function that needs a current context is called through a {@link Context}. */
final class Driver implements Caller<DriverFunction> {
    static final String NO_GPU = "the NVIDIA driver finds no GPU; see what nvidia-smi and CUDA_VISIBLE_DEVICES say,"
            + " or use the device jvm or opencl";

    private static final String LIBRARY = "libcuda.so.1";
    private static final String ADVICE =
            "install NVIDIA's driver, 525 or later, on a machine with a GPU, or use the device jvm or opencl";

    private final Map<DriverFunction, NativeFunction> functions = new EnumMap<>(DriverFunction.class);

    /** @throws UnavailableException if the driver does not start */
    Driver(SymbolLookup library) {
        for (DriverFunction function : DriverFunction.values()) {
            functions.put(function, function.signature().bind(library, ADVICE));
        }
        int status = attempt(DriverFunction.INIT, 0);
        if (status == Constant.CUDA_ERROR_NO_DEVICE.value) {
            throw new UnavailableException(NO_GPU);
        }
        if (status == Constant.CUDA_ERROR_STUB_LIBRARY.value) {
            throw new UnavailableException(LIBRARY + " is the toolkit's stub, which is only for linking; " + ADVICE);
        }
        if (status != Constant.CUDA_SUCCESS.value) {
            throw new UnavailableException("the NVIDIA driver does not start: " + describe(status) + "; " + ADVICE);
        }
    }

    static Driver load() {
        SymbolLookup library;
        try {
            library = NativeLibrary.load(LIBRARY);
        } catch (IllegalArgumentException _) {
            throw new UnavailableException("there is no CUDA driver (" + LIBRARY + "); " + ADVICE);
        }
        return new Driver(library);
    }

    /** The newest CUDA that it runs. */
    Release release() {
        int version = (int) get("read the driver's version", DriverFunction.VERSION);
        return new Release(version / 1000, version % 1000 / 10);
    }

    int deviceCount() {
        return (int) get("count the GPUs", DriverFunction.DEVICE_COUNT);
    }

    @Override
    public int attempt(DriverFunction function, Object... arguments) {
        return requireNonNull(functions.get(function)).callInt(arguments);
    }

    @Override
    public DeviceException failure(String what, int status) {
        DeviceException.Reason reason = status == Constant.CUDA_ERROR_OUT_OF_MEMORY.value
                ? DeviceException.Reason.OUT_OF_MEMORY
                : status == Constant.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES.value
                        ? DeviceException.Reason.LAUNCH_TOO_BIG
                        : DeviceException.Reason.FAILURE;
        return new DeviceException(reason, "CUDA could not " + what + ": " + describe(status));
    }

    private String describe(int status) {
        return text(DriverFunction.ERROR_NAME, status).orElse("error " + status)
                + text(DriverFunction.ERROR_TEXT, status)
                        .map(it -> " (" + it + ")")
                        .orElse("");
    }

    private Optional<String> text(DriverFunction function, int status) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment out = arena.allocate(ADDRESS);
            return attempt(function, status, out) == Constant.CUDA_SUCCESS.value
                    ? Optional.of(
                            out.get(ADDRESS, 0).reinterpret(Long.MAX_VALUE).getString(0))
                    : Optional.empty();
        }
    }
}
