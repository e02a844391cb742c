typedef long long jlong;
typedef unsigned long long julong;
#define ACCORD_GLOBAL
#define ACCORD_KERNEL extern "C" __global__
#define ACCORD_INLINE [[maybe_unused]] static __device__ inline
#define ACCORD_INDEX ((int)(blockIdx.x * blockDim.x + threadIdx.x))
