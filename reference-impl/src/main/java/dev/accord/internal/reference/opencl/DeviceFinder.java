package dev.accord.internal.reference.opencl;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.stream.Collectors.joining;

import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;

/** Finds an OpenCL device by its number among those of all platforms. */
record DeviceFinder(OpenCl cl) {
    static final String ADVICE = "; install an OpenCL runtime, such as Debian's pocl-opencl-icd";

    /** Lists ids, in OpenCL's two steps. */
    private interface Lister {
        int call(int capacity, MemorySegment ids, MemorySegment countOut);
    }

    List<DeviceInfo> all() {
        return list((capacity, ids, count) -> cl.getPlatformIds.callInt(capacity, ids, count)).stream()
                .flatMap(platform -> list((capacity, ids, count) ->
                                cl.getDeviceIds.callInt(platform, OpenCl.DEVICE_TYPE_ALL, capacity, ids, count))
                        .stream())
                .map(id -> new DeviceInfo(cl, id))
                .toList();
    }

    DeviceInfo find(int number) {
        List<DeviceInfo> devices = all();
        if (devices.isEmpty()) {
            throw new UnavailableException("there is no OpenCL device" + ADVICE
                    + ", which needs POCL_CACHE_DIR if your home cannot be written");
        }
        if (number >= devices.size()) {
            throw new UnavailableException("there is no OpenCL device " + number + "; this machine has "
                    + IntStream.range(0, devices.size())
                            .mapToObj(i -> "opencl:" + i + " (" + devices.get(i).name() + ")")
                            .collect(joining(", ")));
        }
        return devices.get(number);
    }

    private static List<MemorySegment> list(Lister lister) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment countOut = arena.allocate(JAVA_INT);
            int status = lister.call(0, MemorySegment.NULL, countOut);
            int count = countOut.get(JAVA_INT, 0);
            if (status == OpenCl.PLATFORM_NOT_FOUND_KHR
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
