/* Prints what the initializer of corners.accord gives. */
#include <stdio.h>

#include <co/rest.h>

int main(void)
{
    co_outer_t outer = CO_OUTER_INIT;
    printf("%d %d %d %d\n", (int)outer.class_, (int)outer.mask, outer.inner.template_, outer.pairs[0].template_);
    return outer.size != sizeof(outer);
}
