/* Prints the API version of the libfabric that it is linked with, for an installation that has no headers. */
#include <stdint.h>
#include <stdio.h>

uint32_t fi_version(void);

int main(void)
{
    uint32_t version = fi_version();
    printf("version %u.%u\n", (unsigned) (version >> 16), (unsigned) (version & 0xFFFF));
    return 0;
}
