package dev.accord.runtime;

import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import java.util.Optional;

/** An implementation of one API in Java. {@code --provider java:JAR} finds it with {@link java.util.ServiceLoader}. */
public interface Provider {
    /** The API's name in its spec. */
    String api();

    /** The implementation's own version, for reports. */
    String version();

    /** Gives the host functions, for use with kernels on a device. */
    Invoker open(Device device);

    /** Gives the device functions, if there are any. */
    default Optional<DeviceLibrary> deviceLibrary() {
        return Optional.empty();
    }
}
