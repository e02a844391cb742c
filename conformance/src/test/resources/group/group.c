#include "group.h"

#include <string.h>

enum { MOST = 256 };

#ifdef POINTER_HANDLES
struct grp_object grp_objects[MOST];
#endif

static struct {
    struct grp_config config;
    uint16_t keys[8];
    int active;
} comms[MOST];

uint32_t grp_calls;

#define STATE(comm) comms[(comm) - GRP_WORLD]

int grp_create(const struct grp_config *config, grp_comm *comm)
{
    if (config->size != sizeof *config || config->magic != 0xcafe || config->unlisted != 0 || config->count > 8 ||
        config->level > 5 || config->bias == -3 || config->id.rank < 0 || config->operand.whole == 7)
        return GRP_EINVAL;
    *comm = GRP_WORLD + ++grp_calls;
    STATE(*comm).config = *config;
    if (config->keys)
        STATE(*comm).config.keys = memcpy(STATE(*comm).keys, config->keys, config->count * sizeof *config->keys);
    return GRP_OK;
}

int grp_config(grp_comm comm, struct grp_config *config)
{
    *config = STATE(comm).config;
    return GRP_OK;
}

int grp_start(grp_comm comm)
{
    return STATE(comm).active++ ? GRP_ESTATE : GRP_OK;
}

size_t grp_same(const grp_comm *list, size_t count, grp_comm other)
{
    size_t same = 0;
    for (size_t i = 0; i < count; i++)
        same += list[i] == other;
    return same;
}

double grp_score(struct grp_id id, union grp_operand operand, float scale)
{
    return (id.rank + id.bytes_[3] + operand.real) * scale;
}

int grp_join(grp_comm comm, struct grp_id id, const int *ranks, size_t count)
{
    (void)comm;
    return id.rank >= 8 || ranks[count - 1] != 0 ? GRP_EINVAL : GRP_OK;
}

int grp_reduce(grp_comm comm, grp_combine combine, int value, int64_t *result)
{
    return STATE(comm).config.caps & GRP_REDUCE ? combine(comm, value, 0.5f, "abc", 4, result) : GRP_ENOCAP;
}

int grp_free(grp_comm comm)
{
    return comm == GRP_WORLD ? GRP_EINVAL : GRP_OK;
}
