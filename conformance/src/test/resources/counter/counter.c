/* A provider whose answer to a negative amount is chosen when it is compiled, with ON_NEGATIVE. */
#include "counter.h"

#include <stdlib.h>
#include <unistd.h>

#define OBEY return CTR_ERANGE
#define ACCEPT return CTR_OK
#define CRASH *(volatile int *)(intptr_t)amount = 0
#define ABORT abort()
#define EXIT exit(0)
#define OVERFLOW ((volatile char *)malloc(8))[8 - amount] = 0
#define HANG for (;;) pause()

#ifdef ON_LOAD
__attribute__((constructor)) static void load(void)
{
    ON_LOAD;
}
#endif

int ctr_open(const struct ctr_attr *attr, ctr_t *counter)
{
    *counter = 7;
    return attr->limit == 9 ? CTR_OK : CTR_EINVAL;
}

int ctr_add(ctr_t counter, int amount, uint32_t flags)
{
    if (amount < 0) {
        ON_NEGATIVE;
    }
    return counter != 7 || ((flags & CTR_EVEN) && amount % 2) ? CTR_EINVAL : CTR_OK;
}

int ctr_destroy(ctr_t counter)
{
    return counter == 7 ? CTR_OK : CTR_EINVAL;
}
