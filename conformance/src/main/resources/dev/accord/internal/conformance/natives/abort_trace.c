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

__attribute__((constructor)) static void install(void)
{
    struct sigaction action = {.sa_handler = trace, .sa_flags = SA_RESETHAND};
    void *frame;

    /* The first call loads the unwinder, which allocates; an abort from inside malloc could not. */
    backtrace(&frame, 1);
    sigaction(SIGABRT, &action, NULL);
}
