/* A kernel that calls the device function of everything.accord, as CUDA or as HIP. */
#ifdef __HIP__
#include <kit_hip.h>
#else
#include <kit_cuda.h>
#endif

__attribute__((global)) void post(struct kit_device_queue *queue, const char *data, int *status)
{
    *status = kit_device_push(queue, data, KIT_ID_SIZE, 1.0f, KIT_SCOPE_ITEM);
}
