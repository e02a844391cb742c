/* Preloaded into workers and MPI's launchers. It notes the files that would outlive a killed process, for Leftovers.java
 * to remove, and keeps a provider's forked children from the worker's own files. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

/* A worker has its line and its jars among these. */
enum { EARLY_FILES = 1024 };

/* The worker's folder and the run's above it, each with a slash at its end; empty outside a run. */
static char folder[PATH_MAX], run[PATH_MAX];

static int starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* A path's last entry counts. Its inode tells the file from a later one of that name. */
static const long long BEING_MADE = 0, NOT_MADE = -1;

static long long inode_of(int file)
{
    struct stat status;
    return file >= 0 && fstat(file, &status) == 0 ? (long long)status.st_ino : NOT_MADE;
}

static void note(const char *path, long long inode)
{
    char ledger[PATH_MAX + sizeof "ledger"], entry[PATH_MAX + 32];
    int before = errno;
    snprintf(entry, sizeof entry, "%lld %s", inode, path);
    snprintf(ledger, sizeof ledger, "%sledger", folder);
    int file = *folder ? open(ledger, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (file >= 0) {
        (void)!write(file, entry, strlen(entry) + 1);
        close(file);
    }
    errno = before;
}

/* A segment that is there already, or that others may make as well, is not the worker's to remove. */
int shm_open(const char *name, int flags, mode_t mode)
{
    int (*real)(const char *, int, mode_t) = dlsym(RTLD_NEXT, "shm_open");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/dev/shm/%s", name + strspn(name, "/"));
    if (!(flags & O_CREAT) || !(flags & O_EXCL) || access(path, F_OK) == 0)
        return real(name, flags, mode);
    note(path, BEING_MADE);
    int file = real(name, flags, mode);
    note(path, inode_of(file));
    return file;
}

/* MPICH makes its segments in this way, and its launcher a file that ignores TMPDIR. */
int mkstemp(char *path)
{
    int file = mkostemp(path, 0);
    if (file >= 0 && (starts_with(path, "/dev/shm/") || starts_with(path, "/tmp/hydra_")))
        note(path, inode_of(file));
    return file;
}

static int is_line(int file)
{
    struct sockaddr_un peer = {0};
    socklen_t size = sizeof peer - 1;
    return getpeername(file, (struct sockaddr *)&peer, &size) == 0 && peer.sun_family == AF_UNIX &&
           starts_with(peer.sun_path, run);
}

static int is_jar(int file)
{
    char link[32], path[PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    ssize_t length = readlink(link, path, sizeof path);
    return length > 4 && memcmp(path + length - 4, ".jar", 4) == 0;
}

/* A child that returns into the JVM would speak as a second worker, and move the place at which the worker reads its
 * classes. Any child that kept the line open would hide the worker's end. */
static void drop_the_workers_files(void)
{
    int before = errno;
    int nothing = open("/dev/null", O_RDWR);
    for (int file = STDERR_FILENO + 1; file < EARLY_FILES; file++)
        if (fcntl(file, F_GETFD) >= 0 && (is_line(file) || is_jar(file)))
            dup2(nothing, file);
    close(nothing);
    errno = before;
}

__attribute__((constructor)) static void install(void)
{
    const char *own = getenv("ACCORD_WORKER");
    if (own && strchr(own, '/')) {
        snprintf(folder, sizeof folder, "%s/", own);
        snprintf(run, sizeof run, "%.*s/", (int)(strrchr(own, '/') - own), own);
        pthread_atfork(NULL, NULL, drop_the_workers_files);
    }
}
