/* A page can be closed or reloaded with no time for destroyApp, and many games save only there. So
 * the page stores the run so far with each change to the saves, and resumes it at the next start.
 */
#include "host/web/web.h"

#include "host/session/state.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NULL for a program that has nothing to keep, such as the lab. */
static const char *path_of(const MidpSession *session)
{
    return session->stores.saves ? getenv("MIDP_UNFINISHED") : NULL;
}

/* NULL if nobody has played: such a run is no loss. */
static char *pack(const MidpSession *session, size_t *size)
{
    /* A state cannot stop within an instant, so it then includes the rest of that instant. */
    int64_t time = midp_phone_time(session->phone) + session->phone->scheduler->instant_has_begun;
    return session->history.script.count ? midp_history_pack(&session->history, time, size) : NULL;
}

void midp_unfinished_write(MidpSession *session)
{
    const char *path = path_of(session);
    size_t size;
    char *bytes = path ? pack(session, &size) : NULL;
    if (bytes)
        midp_whole_file_write(session->options.program, path, bytes, size);
    else if (path && session->history.script.count == 0)
        unlink(path);
    free(bytes);
}

/* Frees the bytes. The file goes only once they are safe. */
static void keep(MidpSession *session, char *bytes, size_t size)
{
    MidpBackup backup;
    if (!bytes || midp_saves_back_up_run(session->stores.saves, bytes, size, NULL, &backup) == 0)
        unlink(path_of(session));
    free(bytes);
}

void midp_unfinished_set_aside(MidpSession *session)
{
    const char *path = path_of(session), *resumed = session->options.resume;
    if (!path || access(path, F_OK) != 0 || (resumed && strcmp(resumed, path) == 0))
        return;
    size_t size;
    char *bytes = midp_file_read(session->options.program, path, MIDP_SCRIPT_MAX_BYTES, &size);
    if (bytes)
        keep(session, bytes, size);
}

/* A run in which the game has quit cannot be resumed. */
void midp_unfinished_finish(MidpSession *session)
{
    if (!path_of(session))
        return;
    size_t size = 0;
    char *bytes = session->last_result == MIDP_RUN_MIDLET_ENDED ? NULL : pack(session, &size);
    keep(session, bytes, size);
}
