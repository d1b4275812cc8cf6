/* A library for LD_PRELOAD that spoils the program's syncs, as these variables say:
 *
 *     SYNC_MILLISECONDS  each takes so long
 *     KILL_AT_SYNC       the process is killed at that one, counting from 1
 *     SYNCS_FAIL_FROM    that one and all later ones fail with EIO
 *
 * None of them reaches the real disk, which a test that only kills a process does not need. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static long setting(const char *name)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : 0;
}

int fsync(int fd)
{
    static long count;
    (void)fd;
    long milliseconds = setting("SYNC_MILLISECONDS"), first_failure = setting("SYNCS_FAIL_FROM");
    struct timespec left = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    while (nanosleep(&left, &left) != 0)
        continue;
    if (++count == setting("KILL_AT_SYNC"))
        raise(SIGKILL);
    errno = EIO;
    return first_failure > 0 && count >= first_failure ? -1 : 0;
}
