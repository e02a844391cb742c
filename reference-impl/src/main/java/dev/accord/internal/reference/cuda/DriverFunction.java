package dev.accord.internal.reference.cuda;

import static dev.accord.internal.reference.cuda.Parameter.HANDLE;
import static dev.accord.internal.reference.cuda.Parameter.INT;
import static dev.accord.internal.reference.cuda.Parameter.INT_OUT;
import static dev.accord.internal.reference.cuda.Parameter.LONG;
import static dev.accord.internal.reference.cuda.Parameter.LONG_OUT;
import static dev.accord.internal.reference.cuda.Parameter.MEMORY;

import java.util.List;

/** The functions of {@code cuda.h} that Accord uses, by the symbols that its macros stand for. None takes a struct. */
enum DriverFunction implements Bound {
    INIT("cuInit", INT),
    VERSION("cuDriverGetVersion", INT_OUT),
    ERROR_NAME("cuGetErrorName", INT, LONG_OUT),
    ERROR_TEXT("cuGetErrorString", INT, LONG_OUT),
    DEVICE_COUNT("cuDeviceGetCount", INT_OUT),
    DEVICE("cuDeviceGet", INT_OUT, INT),
    DEVICE_NAME("cuDeviceGetName", MEMORY, INT, INT),
    DEVICE_ATTRIBUTE("cuDeviceGetAttribute", INT_OUT, INT, INT),
    DEVICE_MEMORY("cuDeviceTotalMem_v2", LONG_OUT, INT),
    RETAIN_CONTEXT("cuDevicePrimaryCtxRetain", LONG_OUT, INT),
    RELEASE_CONTEXT("cuDevicePrimaryCtxRelease_v2", INT),
    PUSH_CONTEXT("cuCtxPushCurrent_v2", HANDLE),
    POP_CONTEXT("cuCtxPopCurrent_v2", LONG_OUT),
    ALLOCATE("cuMemAlloc_v2", LONG_OUT, LONG),
    FREE("cuMemFree_v2", LONG),
    ALLOCATE_HOST("cuMemHostAlloc", LONG_OUT, LONG, INT),
    FREE_HOST("cuMemFreeHost", HANDLE),
    REGISTER_HOST("cuMemHostRegister_v2", MEMORY, LONG, INT),
    UNREGISTER_HOST("cuMemHostUnregister", HANDLE),
    MAPPED_ADDRESS("cuMemHostGetDevicePointer_v2", LONG_OUT, MEMORY, INT),
    UPLOAD("cuMemcpyHtoDAsync_v2", LONG, MEMORY, LONG, HANDLE),
    DOWNLOAD("cuMemcpyDtoHAsync_v2", MEMORY, LONG, LONG, HANDLE),
    COPY("cuMemcpyDtoDAsync_v2", LONG, LONG, LONG, HANDLE),
    FILL_INTS("cuMemsetD32Async", LONG, INT, LONG, HANDLE),
    CREATE_STREAM("cuStreamCreate", LONG_OUT, INT),
    SYNCHRONIZE("cuStreamSynchronize", HANDLE),
    DESTROY_STREAM("cuStreamDestroy_v2", HANDLE),
    LOAD_MODULE("cuModuleLoadData", LONG_OUT, MEMORY),
    UNLOAD_MODULE("cuModuleUnload", HANDLE),
    FIND_KERNEL("cuModuleGetFunction", LONG_OUT, HANDLE, MEMORY),
    KERNEL_ATTRIBUTE("cuFuncGetAttribute", INT_OUT, INT, HANDLE),
    SET_KERNEL_ATTRIBUTE("cuFuncSetAttribute", HANDLE, INT, INT),
    LAUNCH("cuLaunchKernel", HANDLE, INT, INT, INT, INT, INT, INT, INT, HANDLE, MEMORY, MEMORY);

    @SuppressWarnings("ImmutableEnumChecker") // Its list cannot be changed.
    private final Signature signature;

    DriverFunction(String symbol, Parameter... parameters) {
        signature = new Signature(symbol, List.of(parameters));
    }

    @Override
    public Signature signature() {
        return signature;
    }
}
