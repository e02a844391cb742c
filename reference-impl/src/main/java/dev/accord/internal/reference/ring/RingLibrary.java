package dev.accord.internal.reference.ring;

import static java.util.stream.Collectors.joining;

import dev.accord.fabric.FabricDevice;
import dev.accord.internal.kernel.Translations;
import dev.accord.internal.reference.device.Escort;
import dev.accord.internal.runtime.Resources;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.KernelCall;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The reference's device functions, in Java, OpenCL C and CUDA. */
public record RingLibrary() implements DeviceLibrary, Escort.Source {
    private static final FabricDevice FUNCTIONS = new JvmFunctions();
    private static final Map<Dialect, String> SOURCES = new ConcurrentHashMap<>();

    @Override
    public <T> T functions(Class<T> api) {
        return api.cast(FUNCTIONS);
    }

    @Override
    public String source(Dialect dialect) {
        return SOURCES.computeIfAbsent(dialect, RingLibrary::read);
    }

    @Override
    public Escort escort(Device device, KernelCall call, boolean stepped) {
        return new RingEscort(device, call, stepped);
    }

    private static String read(Dialect dialect) {
        return Translations.read(dialect, RingLibrary.class, "platform")
                + Stream.of("object.h", "scope.h", "transfers.h", "completions.h")
                        .map(name -> Resources.text(RingLibrary.class, name))
                        .collect(joining());
    }
}
