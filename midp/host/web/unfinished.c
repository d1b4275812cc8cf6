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
    return midp_session_has_had_input(session) ? midp_history_pack(&session->history, time, size)
                                               : NULL;
}

void midp_unfinished_write(MidpSession *session)
{
    const char *path = path_of(session);
    size_t size;
    char *bytes = path ? pack(session, &size) : NULL;
    if (bytes)
        midp_whole_file_write(session->options.program, path, bytes, size);
    else if (path && !midp_session_has_had_input(session))
        unlink(path);
    free(bytes);
}

/* Frees the bytes. True if they are safe, or if there are none. */
static bool back_up(MidpSession *session, char *bytes, size_t size)
{
    MidpBackup backup;
    int error =
        bytes ? midp_saves_back_up_run(session->stores.saves, bytes, size, NULL, &backup) : 0;
    free(bytes);
    return error == 0;
}

bool midp_unfinished_back_up(MidpSession *session)
{
    size_t size = 0;
    char *bytes = path_of(session) ? pack(session, &size) : NULL;
    return back_up(session, bytes, size);
}

void midp_unfinished_set_aside(MidpSession *session)
{
    const char *path = path_of(session), *resumed = session->options.resume;
    if (!path || access(path, F_OK) != 0 || (resumed && strcmp(resumed, path) == 0))
        return;
    size_t size;
    char *bytes = midp_file_read(session->options.program, path, MIDP_SCRIPT_MAX_BYTES, &size);
    if (bytes && back_up(session, bytes, size))
        unlink(path);
}

/* A run in which the game has quit cannot be resumed. */
void midp_unfinished_finish(MidpSession *session)
{
    if (path_of(session) &&
        (session->last_result == MIDP_RUN_MIDLET_ENDED || midp_unfinished_back_up(session)))
        unlink(path_of(session));
}

bool midp_unfinished_has_kept_run(const MidpSession *session)
{
    return path_of(session) && midp_saves_find_run(session->stores.saves, INT32_MAX).number != 0;
}
