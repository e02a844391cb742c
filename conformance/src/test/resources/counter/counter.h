#include <stdint.h>

enum { CTR_OK = 0, CTR_ERANGE = 34, CTR_EINVAL = 22 };
#define CTR_EVEN 0x40u

typedef int ctr_t;

struct ctr_attr {
    char unlisted[5];
    uint32_t flags;
    uint16_t limit;
};

int ctr_open(const struct ctr_attr *attr, ctr_t *counter);
int ctr_add(ctr_t counter, int amount, uint32_t flags);
int ctr_declared(uint32_t value);
int ctr_destroy(ctr_t counter);
