/* A kernel that calls the device function of everything.accord. */
#include <kit_opencl.h>

__kernel void post(__global struct kit_device_queue *queue, __global const char *data, __global int *status)
{
    *status = kit_device_push(queue, data, KIT_ID_SIZE, 1.0f, KIT_SCOPE_ITEM);
}
