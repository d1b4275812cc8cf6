/* A web page has no modes, owners, links, pipes or signals. Each call here fails as POSIX allows,
 * and its callers already cope with that. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter) */
#pragma clang diagnostic ignored "-Wunused-parameter"

static int unsupported(void)
{
    errno = ENOSYS;
    return -1;
}

/* With no links, and the root as the working directory, a path needs only its first slash. */
char *realpath(const char *path, char *resolved)
{
    if (resolved)
        errno = ENOSYS;
    char *whole = !resolved && access(path, F_OK) == 0 ? malloc(strlen(path) + 2) : NULL;
    if (whole)
        stpcpy(stpcpy(whole, path[0] == '/' ? "" : "/"), path);
    return whole;
}

int chmod(const char *path, unsigned mode)
{
    return unsupported();
}

int fchmod(int file, unsigned mode)
{
    return unsupported();
}

int fchown(int file, unsigned owner, unsigned group)
{
    return unsupported();
}

unsigned umask(unsigned mask)
{
    return 0;
}

int dup(int file)
{
    return unsupported();
}

int pipe(int ends[2])
{
    return unsupported();
}

int pause(void)
{
    return unsupported();
}

/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter) */
