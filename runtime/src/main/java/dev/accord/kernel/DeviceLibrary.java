package dev.accord.kernel;

/** A provider's device functions, in each form that a device may need. */
public interface DeviceLibrary {
    /** For kernels that only compute. */
    DeviceLibrary NONE = new DeviceLibrary() {
        @Override
        public <T> T functions(Class<T> api) {
            throw new IllegalStateException(
                    "the kernel calls " + api.getSimpleName() + ", but was launched with no device library");
        }

        @Override
        public String source(Dialect dialect) {
            return "";
        }
    };

    /** The Java implementation of an API's generated device interface. */
    <T> T functions(Class<T> api);

    /** The text that is compiled ahead of a translated kernel. */
    String source(Dialect dialect);
}
