/* What fi_xpu_device.h needs of CUDA. It includes nothing, since NVRTC has no standard headers. */
typedef unsigned int xpu_u32;
typedef unsigned long long xpu_u64;

#define XPU_GLOBAL
#define FI_XPU_FUNC [[maybe_unused]] static __device__ inline

FI_XPU_FUNC xpu_u64 xpu_acquire(xpu_u64 *word)
{
    xpu_u64 value = *(volatile xpu_u64 *)word;
    __threadfence_system();
    return value;
}

FI_XPU_FUNC void xpu_release(xpu_u64 *word, xpu_u64 value)
{
    __threadfence_system();
    *(volatile xpu_u64 *)word = value;
}

FI_XPU_FUNC void xpu_increment(xpu_u64 *word)
{
    __threadfence_system();
    atomicAdd_system(word, 1ULL);
}

FI_XPU_FUNC bool xpu_swap_if(xpu_u64 *word, xpu_u64 expected, xpu_u64 value)
{
    return atomicCAS_system(word, expected, value) == expected;
}

FI_XPU_FUNC void xpu_pause(void)
{
    __nanosleep(100);
}
