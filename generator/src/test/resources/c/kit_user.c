/* A provider and a program in one, which prints what the inline functions of everything.accord's headers did. */
#include <stdio.h>

#include <kit/queue.h>

static struct kit_device the_device;
static struct kit_queue the_queue;
static int start_result;

static int closed(struct kit_object *object)
{
    puts(object == &the_queue.object ? "closed queue" : "closed device");
    return 0;
}

static int started(struct kit_queue *queue)
{
    return queue == &the_queue ? start_result : -KIT_EINVAL;
}

static int waited(struct kit_queue *queue, kit_ticket_t ticket, int timeout)
{
    return queue == &the_queue ? (int)ticket + timeout : -KIT_EINVAL;
}

static struct kit_object_ops object_ops = {sizeof(object_ops), closed};
static struct kit_queue_ops queue_ops = {sizeof(queue_ops), started, NULL, NULL, waited};

int kit_open(struct kit_config *config, struct kit_device **device)
{
    printf("version %u, %s size\n", config->version, config->size == sizeof(*config) ? "right" : "wrong");
    the_device.object.ops = &object_ops;
    *device = &the_device;
    return 0;
}

int kit_queue(struct kit_device *device, enum kit_kind kind, struct kit_queue **queue)
{
    the_queue.object.ops = &object_ops;
    the_queue.queue_ops = &queue_ops;
    *queue = &the_queue;
    return device == &the_device && kind == KIT_KIND_PLAIN ? 0 : -KIT_EINVAL;
}

int main(void)
{
    struct kit_config config = KIT_CONFIG_INITIALIZER;
    struct kit_device *device;
    struct kit_queue *queue;

    start_result = -KIT_EBUSY;
    printf("failing helper %d\n", kit_open_queue(&config, &device, &queue));
    start_result = 0;
    printf("helper %d\n", kit_open_queue(&config, &device, &queue));

    printf("whole table %d\n", kit_wait(queue, 40, 2));
    queue_ops.size = offsetof(struct kit_queue_ops, wait);
    printf("short table %d\n", kit_wait(queue, 40, 2));
    queue_ops.size = sizeof(queue_ops);
    queue_ops.wait = NULL;
    printf("empty slot %d\n", kit_wait(queue, 40, 2));
    return 0;
}
