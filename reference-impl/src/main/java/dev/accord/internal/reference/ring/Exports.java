package dev.accord.internal.reference.ring;

import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.DeviceEndpoint;
import dev.accord.kernel.Pointer;
import java.lang.foreign.ValueLayout;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Fills in device handles ({@code struct fid_xpu}), and finds their objects again for kernels on the JVM. */
public final class Exports {
    private static final int CLASS_EP = 3;
    private static final int CLASS_CNTR = 15;

    /** Far from the ids that libfabric assigns, which count from 1. */
    private static final int PROVIDER_ID = 0xACC0;

    private static final long CONTEXT = 8;
    private static final Map<Long, Object> BY_ADDRESS = new ConcurrentHashMap<>();

    private Exports() {}

    public static void export(Ring ring, DeviceEndpoint handle) {
        fill(handle.pointer(), CLASS_EP, ring.address(), ring);
    }

    public static void export(Tally tally, DeviceCounter handle) {
        fill(handle.pointer(), CLASS_CNTR, tally.address(), tally);
    }

    /** Empty once the object is closed. */
    static <T> Optional<T> find(Pointer handle, Class<T> kind) {
        return Optional.ofNullable(BY_ADDRESS.get(handle.memory().get(ValueLayout.JAVA_LONG_UNALIGNED, CONTEXT)))
                .map(kind::cast);
    }

    static void forget(long address) {
        BY_ADDRESS.remove(address);
    }

    private static void fill(Pointer handle, int fclass, long address, Object object) {
        handle.memory().set(ValueLayout.JAVA_INT_UNALIGNED, 0, fclass);
        handle.memory().set(ValueLayout.JAVA_INT_UNALIGNED, Integer.BYTES, PROVIDER_ID);
        handle.memory().set(ValueLayout.JAVA_LONG_UNALIGNED, CONTEXT, address);
        BY_ADDRESS.put(address, object);
    }
}
