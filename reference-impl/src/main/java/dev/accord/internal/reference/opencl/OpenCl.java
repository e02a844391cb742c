package dev.accord.internal.reference.opencl;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.natives.NativeFunction;
import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.Arrays;

/** The functions and constants of {@code CL/cl.h} that Accord uses. Its handles are pointers. */
final class OpenCl {
    static final int SUCCESS = 0;
    static final int DEVICE_NOT_FOUND = -1;
    static final int PLATFORM_NOT_FOUND = -1001;
    static final long DEVICE_TYPE_ALL = 0xFFFFFFFFL;
    static final int DEVICE_NAME = 0x102B;
    static final int DEVICE_VERSION = 0x102F;
    static final int DEVICE_SVM_CAPABILITIES = 0x1053;
    static final long SVM_FINE_GRAIN_BUFFER = 1 << 1;
    static final long SVM_ATOMICS = 1 << 3;
    static final long MEM_READ_WRITE = 1;
    static final long MEM_SVM_FINE_GRAIN_BUFFER = 1 << 10;
    static final long MEM_SVM_ATOMICS = 1 << 11;
    static final int PROGRAM_BUILD_LOG = 0x1183;
    static final int KERNEL_EXEC_INFO_SVM_PTRS = 0x11B6;

    private static final String LIBRARY = "libOpenCL.so.1";

    private final SymbolLookup library = load();

    final NativeFunction getPlatformIds = status("clGetPlatformIDs", JAVA_INT, ADDRESS, ADDRESS);
    final NativeFunction getDeviceIds = status("clGetDeviceIDs", ADDRESS, JAVA_LONG, JAVA_INT, ADDRESS, ADDRESS);
    final NativeFunction getDeviceInfo = status("clGetDeviceInfo", ADDRESS, JAVA_INT, JAVA_LONG, ADDRESS, ADDRESS);
    final NativeFunction createContext =
            pointer("clCreateContext", ADDRESS, JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS);
    final NativeFunction createQueue =
            pointer("clCreateCommandQueueWithProperties", ADDRESS, ADDRESS, ADDRESS, ADDRESS);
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
            throw new IllegalStateException("OpenCL could not " + what + ": error " + status);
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

    private static SymbolLookup load() {
        try {
            return SymbolLookup.libraryLookup(LIBRARY, Arena.global());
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
        return new NativeFunction(
                library.find(name)
                        .orElseThrow(() -> new UnavailableException(
                                LIBRARY + " has no " + name + "; install a loader for OpenCL 2.0 or later")),
                descriptor);
    }
}
