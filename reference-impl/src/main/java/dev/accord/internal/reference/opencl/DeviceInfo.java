package dev.accord.internal.reference.opencl;

import dev.accord.internal.reference.device.Limits;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What an OpenCL device says of itself. */
record DeviceInfo(OpenCl cl, MemorySegment id) {
    String name() {
        return text(OpenCl.DEVICE_NAME);
    }

    /** Such as {@code OpenCL 3.0 PoCL}. */
    String version() {
        return text(OpenCl.DEVICE_VERSION);
    }

    String driver() {
        return text(OpenCl.DRIVER_VERSION);
    }

    long platformId() {
        return number(OpenCl.DEVICE_PLATFORM);
    }

    String platform() {
        MemorySegment platform = MemorySegment.ofAddress(platformId());
        return OpenCl.text((size, value, sizeOut) ->
                cl.getPlatformInfo.callInt(platform, OpenCl.PLATFORM_NAME, size, value, sizeOut));
    }

    boolean isCpu() {
        // Oclgrind claims to be of every type, and what it is there to check is the code for GPUs.
        return (number(OpenCl.DEVICE_TYPE) & ~1) == OpenCl.DEVICE_TYPE_CPU;
    }

    int computeUnits() {
        return (int) number(OpenCl.DEVICE_MAX_COMPUTE_UNITS);
    }

    long memoryBytes() {
        return number(OpenCl.DEVICE_GLOBAL_MEM_SIZE);
    }

    /** Whether a running kernel and the host can use the same memory at once. */
    boolean sharesMemory() {
        long needed = OpenCl.DEVICE_SVM_FINE_GRAIN_BUFFER | OpenCl.DEVICE_SVM_ATOMICS;
        return (number(OpenCl.DEVICE_SVM_CAPABILITIES) & needed) == needed;
    }

    /** Whether a kernel can follow any pointer of the host's. With no shared memory at all, it cannot be given one. */
    boolean reachesAllMemory() {
        long shared = number(OpenCl.DEVICE_SVM_CAPABILITIES);
        return (isCpu() && shared != 0) || (shared & OpenCl.DEVICE_SVM_FINE_GRAIN_SYSTEM) != 0;
    }

    /** By the macros that {@code opencl.h} tests, each of which is also the name of an extension. */
    boolean hasSubgroups() {
        return has("cl_khr_subgroups") || has("cl_intel_subgroups");
    }

    /** The newest language that it has, and Java's division where it has that. */
    String buildOptions() {
        String version = version();
        String language =
                version.startsWith("OpenCL 1.") ? "CL1.2" : version.startsWith("OpenCL 2.") ? "CL2.0" : "CL3.0";
        return "-w -cl-std=" + language
                + ((number(OpenCl.DEVICE_SINGLE_FP_CONFIG) & OpenCl.FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0
                        ? " -cl-fp32-correctly-rounded-divide-sqrt"
                        : "");
    }

    Limits limits() {
        return new Limits(
                has("cl_khr_fp64"),
                threads(number(OpenCl.DEVICE_MAX_WORK_GROUP_SIZE)),
                Arrays.stream(numbers(OpenCl.DEVICE_MAX_WORK_ITEM_SIZES), 0, 3)
                        .mapToObj(DeviceInfo::threads)
                        .toList(),
                Collections.nCopies(3, (long) Integer.MAX_VALUE),
                number(OpenCl.DEVICE_LOCAL_MEM_SIZE),
                number(OpenCl.DEVICE_MAX_MEM_ALLOC_SIZE));
    }

    /** A {@code size_t} of threads, of which Accord uses no more than an {@code int} holds. */
    static int threads(long size) {
        return size < 0 || size > Integer.MAX_VALUE ? Integer.MAX_VALUE : (int) size;
    }

    private boolean has(String extension) {
        return List.of(text(OpenCl.DEVICE_EXTENSIONS).split(" +")).contains(extension);
    }

    private String text(int property) {
        return OpenCl.text((size, value, sizeOut) -> cl.getDeviceInfo.callInt(id, property, size, value, sizeOut));
    }

    private long number(int property) {
        return numbers(property)[0];
    }

    private long[] numbers(int property) {
        return OpenCl.numbers((size, value, sizeOut) -> cl.getDeviceInfo.callInt(id, property, size, value, sizeOut));
    }
}
