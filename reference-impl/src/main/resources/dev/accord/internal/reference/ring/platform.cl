/* What fi_xpu_device.h needs of OpenCL C. */
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

typedef uint xpu_u32;
typedef ulong xpu_u64;

#define XPU_GLOBAL __global
#define FI_XPU_FUNC static inline

/* PoCL 3.1 lacks the wider scope, but its device is the host's own processor. */
#ifdef __opencl_c_atomic_scope_all_devices
#define XPU_SCOPE memory_scope_all_svm_devices
#else
#define XPU_SCOPE memory_scope_device
#endif

#define XPU_ATOMIC(word) ((volatile __global atomic_ulong *)(word))

FI_XPU_FUNC xpu_u64 xpu_acquire(__global xpu_u64 *word)
{
    return atomic_load_explicit(XPU_ATOMIC(word), memory_order_acquire, XPU_SCOPE);
}

FI_XPU_FUNC void xpu_release(__global xpu_u64 *word, xpu_u64 value)
{
    atomic_store_explicit(XPU_ATOMIC(word), value, memory_order_release, XPU_SCOPE);
}

FI_XPU_FUNC void xpu_increment(__global xpu_u64 *word)
{
    atomic_fetch_add_explicit(XPU_ATOMIC(word), (xpu_u64)1, memory_order_acq_rel, XPU_SCOPE);
}

FI_XPU_FUNC bool xpu_swap_if(__global xpu_u64 *word, xpu_u64 expected, xpu_u64 value)
{
    return atomic_compare_exchange_strong_explicit(
        XPU_ATOMIC(word), &expected, value, memory_order_acq_rel, memory_order_acquire, XPU_SCOPE);
}

/* A kernel that spins on the host's own cores would keep the proxy off them for a whole time slice. */
FI_XPU_FUNC void xpu_pause(void)
{
#if defined(__x86_64__) && defined(__linux__)
    long call = 24; /* sched_yield */
    __asm__ volatile("syscall" : "+a"(call) : : "rcx", "r11", "memory");
#endif
}
