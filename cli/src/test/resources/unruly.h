/* More that the counter library can do to its process, with ON_NEGATIVE or ON_LOAD. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* With no end of line, for a reader that would wait for one. */
static inline void flood(long megabytes)
{
    static char noise[1 << 20];
    memset(noise, 'x', sizeof noise);
    while (megabytes-- && write(megabytes % 2 ? STDOUT_FILENO : STDERR_FILENO, noise, sizeof noise) >= 0)
        ;
}

/* It has neither the worker's session nor the worker for a parent, and keeps all of its files open. */
static inline void leave_a_daemon(int noisy)
{
    if (fork() != 0)
        return;
    setsid();
    if (fork() != 0)
        _exit(0);
    if (noisy)
        flood(-1);
    for (;;)
        pause();
}

static inline void leave_a_segment(void)
{
    char name[32];
    snprintf(name, sizeof name, "/unruly-%d", (int)getpid());
    close(shm_open(name, O_RDWR | O_CREAT | O_EXCL, 0600));
}

/* Writes over the size of a block, which free then finds. */
static inline void damage_the_heap(void)
{
    char *volatile block = malloc(24);
    memset(block - sizeof(size_t), 0x51, sizeof(size_t));
    free(block);
}

#define FLOOD_AND_RETURN_TWICE flood(96); (void)!fork(); ACCEPT
#define LITTER leave_a_segment(); leave_a_daemon(0)
#define LITTER_AND_CRASH leave_a_segment(); leave_a_daemon(1); CRASH
#define DAMAGE damage_the_heap()
#define LITTER_AND_HANG LITTER; HANG
