/* Preloaded into workers. The JVM reports where a SIGSEGV came from; this does the same for a failed assertion. */
#include <execinfo.h>
#include <signal.h>
#include <unistd.h>

enum { DEPTH = 32 };

static void trace(int number)
{
    static const char heading[] = "accord: SIGABRT\n";
    void *frames[DEPTH];

    (void)!write(STDERR_FILENO, heading, sizeof heading - 1);
    backtrace_symbols_fd(frames, backtrace(frames, DEPTH), STDERR_FILENO);
    raise(number);
}

/* A provider's own handler, such as shm's, calls the one that it found, or else raises the signal anew, which hides where
 * it came from. After this one the instruction faults again, and the JVM reports it. */
static void fault_again(int number, siginfo_t *info, void *context)
{
    struct sigaction none = {.sa_handler = SIG_DFL};

    (void)context;
    sigaction(number, &none, NULL);
    if (info->si_code <= 0)
        raise(number);
}

__attribute__((constructor)) static void install(void)
{
    struct sigaction action = {.sa_handler = trace, .sa_flags = SA_RESETHAND};
    struct sigaction fault = {.sa_sigaction = fault_again, .sa_flags = SA_SIGINFO};
    void *frame;

    /* The first call loads the unwinder, which allocates; an abort from inside malloc could not. */
    backtrace(&frame, 1);
    sigaction(SIGABRT, &action, NULL);
    sigaction(SIGSEGV, &fault, NULL);
    sigaction(SIGBUS, &fault, NULL);
}
