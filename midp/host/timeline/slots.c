#include "host/timeline/slots.h"

#include "host/files.h"
#include "host/session_state.h"
#include "host/setup.h"
#include "host/timeline/travel.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST_SLOT = 64 << 20 };

typedef struct {
    char file[32], path[MIDP_SAVES_PATH_SIZE];
} Slot;

static bool find_slot(MidpSession *session, int32_t number, Slot *slot)
{
    const char *folder = session->saves.saves ? midp_saves_path(session->saves.saves) : NULL;
    snprintf(slot->file, sizeof slot->file, "slot-%d.state", number);
    if (folder)
        snprintf(slot->path, sizeof slot->path, "%s/%s", folder, slot->file);
    else
        midp_session_tell(session,
                          "this run has no saves folder, and so no slots; use --save-state");
    return folder != NULL;
}

static bool is_filled(MidpSession *session, int32_t number, const Slot *slot, struct stat *status)
{
    if (stat(slot->path, status) == 0)
        return true;
    midp_session_show(session, "Slot %d is empty.", number);
    return false;
}

void midp_slot_describe(MidpSession *session, int32_t number)
{
    Slot slot;
    struct stat status;
    struct tm fields;
    char date[32] = "";
    if (!find_slot(session, number, &slot) || !is_filled(session, number, &slot, &status))
        return;
    if (localtime_r(&status.st_mtime, &fields))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &fields);
    midp_session_show(session, "Slot %d was saved on %s.", number, date);
}

/* Each of these returns the cause of a failure, or NULL. */
static const char *put_live_run(MidpSession *session, const char *file)
{
    size_t size;
    char *bytes = midp_travel_state(session, &size);
    const char *fault =
        bytes ? midp_saves_put(session->saves.saves, file, bytes, size) : "out of memory";
    free(bytes);
    return fault;
}

static const char *keep_previous(MidpSession *session, int32_t number, const Slot *slot)
{
    char file[48];
    size_t size;
    if (access(slot->path, F_OK) != 0)
        return NULL;
    snprintf(file, sizeof file, "slot-%d.previous.state", number);
    char *bytes = midp_file_read(session->options.program, slot->path, LARGEST_SLOT, &size);
    const char *fault = bytes ? midp_saves_put(session->saves.saves, file, bytes, size)
                              : "what it holds cannot be kept";
    free(bytes);
    return fault;
}

bool midp_slot_save(MidpSession *session, int32_t number)
{
    Slot slot;
    if (!find_slot(session, number, &slot))
        return false;
    const char *fault = keep_previous(session, number, &slot);
    fault = fault ? fault : put_live_run(session, slot.file);
    if (fault)
        midp_session_tell(session, "%s: cannot save: %s", slot.path, fault);
    else
        midp_session_show(session, "Saved to slot %d.", number);
    return !fault;
}

bool midp_slot_load(MidpSession *session, int32_t number)
{
    Slot slot;
    struct stat status;
    MidpScript state;
    if (!find_slot(session, number, &slot) || !is_filled(session, number, &slot, &status))
        return false;
    if (!midp_script_read(session->options.program, slot.path, &state)) {
        midp_session_show(session, "Slot %d cannot be read; the terminal says why.", number);
        return false;
    }
    midp_setup_drop_jar_options(&session->options, &state);
    put_live_run(session, "before-load.state"); /* a folder that takes nothing can still be read */
    midp_session_show(session, "Loaded slot %d.", number); /* unless there is more to say */
    bool is_good = midp_travel_resume(session, &state, slot.path);
    midp_script_free(&state);
    return is_good;
}
