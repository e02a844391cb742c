/* Handles are ints, as in MPICH, or with POINTER_HANDLES pointers, as in Open MPI. */
#include <stddef.h>
#include <stdint.h>

#ifdef POINTER_HANDLES
typedef struct grp_object *grp_comm;
struct grp_object {
    char taken;
};
extern struct grp_object grp_objects[];
#define GRP_WORLD grp_objects
#else
typedef int grp_comm;
#define GRP_WORLD ((grp_comm)0)
#endif

enum { GRP_OK, GRP_ENOCAP = 11, GRP_ESTATE, GRP_EINVAL };
enum { GRP_SPLIT = 1, GRP_REDUCE = 8 };

struct grp_id {
    int rank;
    char bytes_[4];
};

union grp_operand {
    int64_t whole;
    double real;
};

typedef int (*grp_combine)(grp_comm comm, int left, float weight, const void *data, size_t len, int64_t *result);

struct grp_config {
    size_t size;
    uint32_t magic;
    unsigned unlisted : 6;
    unsigned level : 3;
    int bias : 5;
    uint32_t caps;
    union grp_operand operand;
    struct grp_id id;
    float weights[2];
    uint16_t *keys;
    size_t count;
    grp_combine combine;
};

extern uint32_t grp_calls;

int grp_create(const struct grp_config *config, grp_comm *comm);
int grp_config(grp_comm comm, struct grp_config *config);
int grp_start(grp_comm comm);
size_t grp_same(const grp_comm *comms, size_t count, grp_comm other);
double grp_score(struct grp_id id, union grp_operand operand, float scale);
int grp_join(grp_comm comm, struct grp_id id, const int *ranks, size_t count);
int grp_reduce(grp_comm comm, grp_combine combine, int value, int64_t *result);
int grp_free(grp_comm comm);
