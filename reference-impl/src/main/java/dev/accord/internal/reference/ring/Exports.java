package dev.accord.internal.reference.ring;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.ObjectClass;
import dev.accord.internal.kernel.BoundKernel;
import dev.accord.kernel.Device;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Pointer;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Fills in device handles ({@code struct fid_xpu}), and finds their objects again. */
final class Exports {
    /** Far from the ids that libfabric assigns, which count from 1. */
    static final int PROVIDER_ID = 0xACC0;

    private static final long CONTEXT = 8;

    /** How far into each of a kernel's buffers handles are looked for. */
    private static final long SEARCHED = 4096;

    private static final Map<Long, Shared> BY_ADDRESS = new ConcurrentHashMap<>();

    /** What the handles of an API that is built on this one stand for. */
    private static final Map<Long, List<Shared>> BUNDLES = new ConcurrentHashMap<>();

    private Exports() {}

    static void bundle(long address, List<Shared> objects) {
        BUNDLES.put(address, objects);
    }

    static void export(Pointer handle, ObjectClass type, long address, Shared object) {
        if (handle.memory().byteSize() < DeviceEndpoint.STORAGE) {
            throw new FabricException(Errno.EINVAL, "a handle needs " + DeviceEndpoint.STORAGE + " bytes");
        }
        handle.memory().set(JAVA_INT_UNALIGNED, 0, (int) type.value());
        handle.memory().set(JAVA_INT_UNALIGNED, Integer.BYTES, PROVIDER_ID);
        handle.memory().set(JAVA_LONG_UNALIGNED, CONTEXT, address);
        BY_ADDRESS.put(address, object);
    }

    /** For a kernel on the JVM, where a stale handle can be an error and not a crash. */
    static <T extends Shared> T find(Pointer handle, Class<T> kind) {
        Shared object = at(handle.memory(), 0);
        if (!kind.isInstance(object)) {
            throw new IllegalStateException("the handle was not exported from an open object of its kind");
        }
        return kind.cast(object);
    }

    /** The objects whose handles lie near the start of a kernel's buffers. */
    static List<Shared> usedBy(KernelCall call, Device device) {
        Set<Shared> found = new LinkedHashSet<>();
        for (Object argument : BoundKernel.of(call).arguments()) {
            if (argument instanceof Pointer(MemorySegment memory) && memory.byteSize() >= DeviceEndpoint.STORAGE) {
                MemorySegment start = MemorySegment.ofArray(new byte[(int) Math.min(SEARCHED, memory.byteSize())]);
                device.read(memory, start);
                for (long at = 0; at + DeviceEndpoint.STORAGE <= start.byteSize(); at += Long.BYTES) {
                    Optional.ofNullable(at(start, at)).ifPresent(found::add);
                    if (isOurs(start, at)) {
                        found.addAll(BUNDLES.getOrDefault(start.get(JAVA_LONG_UNALIGNED, at + CONTEXT), List.of()));
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    static void forget(long address) {
        BY_ADDRESS.remove(address);
        BUNDLES.remove(address);
    }

    private static @Nullable Shared at(MemorySegment memory, long offset) {
        return isOurs(memory, offset) ? BY_ADDRESS.get(memory.get(JAVA_LONG_UNALIGNED, offset + CONTEXT)) : null;
    }

    private static boolean isOurs(MemorySegment memory, long offset) {
        return memory.get(JAVA_INT_UNALIGNED, offset + Integer.BYTES) == PROVIDER_ID;
    }
}
