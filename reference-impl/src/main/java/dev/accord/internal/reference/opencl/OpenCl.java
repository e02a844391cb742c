package dev.accord.internal.reference.opencl;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.natives.NativeLibrary;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** The functions and constants of {@code CL/cl.h} that Accord uses. A constant has its name there, less {@code CL_}. */
final class OpenCl {
    static final int SUCCESS = 0;
    static final int DEVICE_NOT_FOUND = -1;
    static final int MEM_OBJECT_ALLOCATION_FAILURE = -4;
    static final int OUT_OF_RESOURCES = -5;
    static final int OUT_OF_HOST_MEMORY = -6;
    static final int INVALID_VALUE = -30;
    static final int INVALID_WORK_GROUP_SIZE = -54;
    static final int INVALID_WORK_ITEM_SIZE = -55;
    static final int INVALID_BUFFER_SIZE = -61;
    static final int INVALID_GLOBAL_WORK_SIZE = -63;
    static final int PLATFORM_NOT_FOUND_KHR = -1001;
    static final long DEVICE_TYPE_ALL = 0xFFFFFFFFL;
    static final long DEVICE_TYPE_CPU = 1 << 1;
    static final int PLATFORM_NAME = 0x0902;
    static final int DEVICE_TYPE = 0x1000;
    static final int DEVICE_MAX_COMPUTE_UNITS = 0x1002;
    static final int DEVICE_MAX_WORK_GROUP_SIZE = 0x1004;
    static final int DEVICE_MAX_WORK_ITEM_SIZES = 0x1005;
    static final int DEVICE_MAX_MEM_ALLOC_SIZE = 0x1010;
    static final int DEVICE_SINGLE_FP_CONFIG = 0x101B;
    static final int DEVICE_GLOBAL_MEM_SIZE = 0x101F;
    static final int DEVICE_LOCAL_MEM_SIZE = 0x1023;
    static final int DEVICE_NAME = 0x102B;
    static final int DRIVER_VERSION = 0x102D;
    static final int DEVICE_EXTENSIONS = 0x1030;
    static final int DEVICE_PLATFORM = 0x1031;
    static final long FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 7;
    static final int DEVICE_VERSION = 0x102F;
    static final int DEVICE_SVM_CAPABILITIES = 0x1053;
    static final long DEVICE_SVM_FINE_GRAIN_BUFFER = 1 << 1;
    static final long DEVICE_SVM_FINE_GRAIN_SYSTEM = 1 << 2;
    static final long DEVICE_SVM_ATOMICS = 1 << 3;
    static final long MEM_READ_WRITE = 1;
    static final long MEM_SVM_FINE_GRAIN_BUFFER = 1 << 10;
    static final long MEM_SVM_ATOMICS = 1 << 11;
    static final long MEM_COPY_HOST_PTR = 1 << 5;
    static final long CONTEXT_PLATFORM = 0x1084;
    static final int PROGRAM_BINARY_SIZES = 0x1165;
    static final int PROGRAM_BINARIES = 0x1166;
    static final int KERNEL_WORK_GROUP_SIZE = 0x11B0;
    static final int PROGRAM_BUILD_LOG = 0x1183;
    static final int KERNEL_EXEC_INFO_SVM_PTRS = 0x11B6;

    private static final String LIBRARY = "libOpenCL.so.1";

    private final SymbolLookup library = load();

    /** The signatures of the functions below, which a test compares with the header. */
    final Map<String, FunctionDescriptor> signatures = new LinkedHashMap<>();

    final NativeFunction getPlatformIds = status("clGetPlatformIDs", JAVA_INT, ADDRESS, ADDRESS);
    final NativeFunction getDeviceIds = status("clGetDeviceIDs", ADDRESS, JAVA_LONG, JAVA_INT, ADDRESS, ADDRESS);
    final NativeFunction getDeviceInfo = status("clGetDeviceInfo", ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS, ADDRESS);
    final NativeFunction createContext =
            pointer("clCreateContext", ADDRESS, JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS);
    final NativeFunction getPlatformInfo = status("clGetPlatformInfo", ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS, ADDRESS);
    // Its successor is not in OpenCL 1.2.
    final NativeFunction createQueue = pointer("clCreateCommandQueue", ADDRESS, ADDRESS, JAVA_LONG, ADDRESS);
    final NativeFunction createBuffer = pointer("clCreateBuffer", ADDRESS, JAVA_LONG, JAVA_LONG, ADDRESS, ADDRESS);
    final NativeFunction readBuffer = status(
            "clEnqueueReadBuffer",
            ADDRESS,
            ADDRESS,
            JAVA_INT,
            JAVA_LONG,
            JAVA_LONG,
            ADDRESS,
            JAVA_INT,
            ADDRESS,
            ADDRESS);
    final NativeFunction writeBuffer = status(
            "clEnqueueWriteBuffer",
            ADDRESS,
            ADDRESS,
            JAVA_INT,
            JAVA_LONG,
            JAVA_LONG,
            ADDRESS,
            JAVA_INT,
            ADDRESS,
            ADDRESS);
    final NativeFunction copyBuffer = status(
            "clEnqueueCopyBuffer",
            ADDRESS,
            ADDRESS,
            ADDRESS,
            JAVA_LONG,
            JAVA_LONG,
            JAVA_LONG,
            JAVA_INT,
            ADDRESS,
            ADDRESS);
    final NativeFunction createProgramWithBinary =
            pointer("clCreateProgramWithBinary", ADDRESS, JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS);
    final NativeFunction getProgramInfo = status("clGetProgramInfo", ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS, ADDRESS);
    final NativeFunction getWorkGroupInfo =
            status("clGetKernelWorkGroupInfo", ADDRESS, ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS, ADDRESS);
    final NativeFunction flush = status("clFlush", ADDRESS);
    final NativeFunction releaseBuffer = status("clReleaseMemObject", ADDRESS);
    final NativeFunction createProgram =
            pointer("clCreateProgramWithSource", ADDRESS, JAVA_INT, ADDRESS, ADDRESS, ADDRESS);
    final NativeFunction buildProgram = status("clBuildProgram", ADDRESS, JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS);
    final NativeFunction getBuildInfo =
            status("clGetProgramBuildInfo", ADDRESS, ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS, ADDRESS);
    final NativeFunction createKernel = pointer("clCreateKernel", ADDRESS, ADDRESS, ADDRESS);
    final NativeFunction setArg = status("clSetKernelArg", ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS);
    final NativeFunction setSvmArg = status("clSetKernelArgSVMPointer", ADDRESS, JAVA_INT, ADDRESS);
    final NativeFunction setExecInfo = status("clSetKernelExecInfo", ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS);
    final NativeFunction enqueueKernel = status(
            "clEnqueueNDRangeKernel",
            ADDRESS,
            ADDRESS,
            JAVA_INT,
            ADDRESS,
            ADDRESS,
            ADDRESS,
            JAVA_INT,
            ADDRESS,
            ADDRESS);
    final NativeFunction finish = status("clFinish", ADDRESS);
    final NativeFunction svmAlloc = pointer("clSVMAlloc", ADDRESS, JAVA_LONG, JAVA_LONG, JAVA_INT);
    final NativeFunction svmFree = function("clSVMFree", FunctionDescriptor.ofVoid(ADDRESS, ADDRESS));
    final NativeFunction releaseKernel = status("clReleaseKernel", ADDRESS);
    final NativeFunction releaseQueue = status("clReleaseCommandQueue", ADDRESS);
    final NativeFunction releaseProgram = status("clReleaseProgram", ADDRESS);
    final NativeFunction releaseContext = status("clReleaseContext", ADDRESS);

    /** A query in OpenCL's two steps: first for the size, then for the value. */
    interface Query {
        int call(long size, MemorySegment value, MemorySegment sizeOut);
    }

    static void check(int status, String what) {
        if (status != SUCCESS) {
            DeviceException.Reason reason = switch (status) {
                case MEM_OBJECT_ALLOCATION_FAILURE, OUT_OF_HOST_MEMORY, INVALID_BUFFER_SIZE ->
                    DeviceException.Reason.OUT_OF_MEMORY;
                case OUT_OF_RESOURCES, INVALID_WORK_GROUP_SIZE, INVALID_WORK_ITEM_SIZE, INVALID_GLOBAL_WORK_SIZE ->
                    DeviceException.Reason.LAUNCH_TOO_BIG;
                default -> DeviceException.Reason.FAILURE;
            };
            throw new DeviceException(reason, "OpenCL could not " + what + ": error " + status);
        }
    }

    /** Calls a function that returns an object and reports through its last parameter. */
    static MemorySegment create(String what, NativeFunction function, Object... arguments) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment status = arena.allocate(JAVA_INT);
            Object[] all = Arrays.copyOf(arguments, arguments.length + 1);
            all[arguments.length] = status;
            MemorySegment object = function.callPointer(all);
            check(status.get(JAVA_INT, 0), what);
            return object;
        }
    }

    static String text(Query query) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment size = arena.allocate(JAVA_LONG);
            check(query.call(0, MemorySegment.NULL, size), "measure a string");
            MemorySegment value = arena.allocate(size.get(JAVA_LONG, 0) + 1);
            check(query.call(value.byteSize(), value, MemorySegment.NULL), "read a string");
            return value.getString(0);
        }
    }

    /** A value of 4 or 8 bytes, or an array of the latter. It is all zero if the runtime does not know the property. */
    static long[] numbers(Query query) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment value = arena.allocate(JAVA_LONG, 16);
            MemorySegment size = arena.allocate(JAVA_LONG);
            int status = query.call(value.byteSize(), value, size);
            if (status != INVALID_VALUE) {
                check(status, "read a number");
            }
            return size.get(JAVA_LONG, 0) == JAVA_INT.byteSize()
                    ? new long[] {Integer.toUnsignedLong(value.get(JAVA_INT, 0))}
                    : value.toArray(JAVA_LONG);
        }
    }

    private static SymbolLookup load() {
        try {
            return NativeLibrary.load(LIBRARY);
        } catch (IllegalArgumentException _) {
            throw new UnavailableException(
                    "there is no " + LIBRARY + "; install an OpenCL runtime, such as Debian's pocl-opencl-icd");
        }
    }

    private NativeFunction status(String name, MemoryLayout... parameters) {
        return function(name, FunctionDescriptor.of(JAVA_INT, parameters));
    }

    private NativeFunction pointer(String name, MemoryLayout... parameters) {
        return function(name, FunctionDescriptor.of(ADDRESS, parameters));
    }

    private NativeFunction function(String name, FunctionDescriptor descriptor) {
        signatures.put(name, descriptor);
        return new NativeFunction(
                library.find(name)
                        .orElseThrow(() -> new UnavailableException(
                                LIBRARY + " has no " + name + "; install a loader for OpenCL 2.0 or later")),
                descriptor);
    }
}
