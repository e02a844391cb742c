/* Succeeds if the skeleton of everything.accord refuses a plain call and a call through a table. */
#include <kit/queue.h>

extern const struct kit_queue_ops kit_provider_queue_ops;

int main(void)
{
    struct kit_config config = KIT_CONFIG_INITIALIZER;
    struct kit_device *device = KIT_DEFAULT_DEVICE;
    struct kit_queue queue = {{NULL}, &kit_provider_queue_ops};
    return kit_open(&config, &device) != -KIT_ENOSYS || kit_start(&queue) != -KIT_ENOSYS || kit_debug_level != 0;
}
