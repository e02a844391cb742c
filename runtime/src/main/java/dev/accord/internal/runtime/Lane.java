package dev.accord.internal.runtime;

import dev.accord.kernel.DeviceLibrary;

/** The work-item that the current thread is running on the JVM. */
public record Lane(int index, int count, DeviceLibrary library) {
    private static final ScopedValue<Lane> CURRENT = ScopedValue.newInstance();

    public static Lane current() {
        return CURRENT.orElseThrow(
                () -> new IllegalStateException("only a kernel that a device launched may call this"));
    }

    public void run(Runnable body) {
        ScopedValue.where(CURRENT, this).run(body);
    }
}
