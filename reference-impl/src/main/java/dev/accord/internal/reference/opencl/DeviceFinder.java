package dev.accord.internal.reference.opencl;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.stream.Collectors.joining;

import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;

/** Finds an OpenCL device by its number among those of all platforms. */
record DeviceFinder(OpenCl cl) {
    private static final String ADVICE = "; install an OpenCL runtime, such as Debian's pocl-opencl-icd";

    /** Lists ids, in OpenCL's two steps. */
    private interface Lister {
        int call(int capacity, MemorySegment ids, MemorySegment countOut);
    }

    MemorySegment find(int number) {
        List<MemorySegment> devices =
                list((capacity, ids, count) -> cl.getPlatformIds.callInt(capacity, ids, count)).stream()
                        .flatMap(platform -> list((capacity, ids, count) ->
                                        cl.getDeviceIds.callInt(platform, OpenCl.DEVICE_TYPE_ALL, capacity, ids, count))
                                .stream())
                        .toList();
        if (devices.isEmpty()) {
            throw new UnavailableException("there is no OpenCL device" + ADVICE);
        }
        if (number >= devices.size()) {
            throw new UnavailableException("there is no OpenCL device " + number + "; this machine has "
                    + IntStream.range(0, devices.size())
                            .mapToObj(i -> "opencl:" + i + " (" + text(devices.get(i), OpenCl.DEVICE_NAME) + ")")
                            .collect(joining(", ")));
        }
        MemorySegment device = devices.get(number);
        if (!sharesMemory(device)) {
            throw new UnavailableException(text(device, OpenCl.DEVICE_NAME)
                    + " has no fine-grained shared memory with atomics, which a running kernel needs to reach the host"
                    + ADVICE);
        }
        return device;
    }

    String text(MemorySegment device, int property) {
        return OpenCl.text((size, value, sizeOut) -> cl.getDeviceInfo.callInt(device, property, size, value, sizeOut));
    }

    private boolean sharesMemory(MemorySegment device) {
        long needed = OpenCl.SVM_FINE_GRAIN_BUFFER | OpenCl.SVM_ATOMICS;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment bits = arena.allocate(JAVA_LONG);
            return cl.getDeviceInfo.callInt(
                                    device, OpenCl.DEVICE_SVM_CAPABILITIES, bits.byteSize(), bits, MemorySegment.NULL)
                            == OpenCl.SUCCESS
                    && (bits.get(JAVA_LONG, 0) & needed) == needed;
        }
    }

    private static List<MemorySegment> list(Lister lister) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment countOut = arena.allocate(JAVA_INT);
            int status = lister.call(0, MemorySegment.NULL, countOut);
            int count = countOut.get(JAVA_INT, 0);
            if (status == OpenCl.PLATFORM_NOT_FOUND
                    || status == OpenCl.DEVICE_NOT_FOUND
                    || (status == OpenCl.SUCCESS && count == 0)) {
                return List.of();
            }
            OpenCl.check(status, "count platforms and devices");
            MemorySegment ids = arena.allocate(ADDRESS, count);
            OpenCl.check(lister.call(count, ids, MemorySegment.NULL), "list platforms and devices");
            return IntStream.range(0, count)
                    .mapToObj(i -> ids.getAtIndex(ADDRESS, i))
                    .toList();
        }
    }
}
