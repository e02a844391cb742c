typedef long jlong;
typedef ulong julong;
#define ACCORD_GLOBAL __global
#define ACCORD_KERNEL __kernel
#define ACCORD_INLINE static inline
#define ACCORD_INDEX ((int)get_global_id(0))
