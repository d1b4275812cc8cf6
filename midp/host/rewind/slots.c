#include "host/rewind/slots.h"

#include "host/util/files.h"
#include "host/rewind/travel.h"
#include "host/session_state.h"
#include "host/setup.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    char file[32];
    MidpSavesPath path;
} Slot;

static bool has_folder(MidpSession *session)
{
    const MidpSaves *saves = session->saves.saves;
    if (saves && midp_saves_path_of(saves, "").text[0])
        return true;
    midp_session_tell(session, "this run has no saves folder, and so no slots; use --save-state");
    return false;
}

static bool find_slot(MidpSession *session, int32_t number, Slot *slot)
{
    if (!has_folder(session))
        return false;
    snprintf(slot->file, sizeof slot->file, "slot-%d.state", number);
    slot->path = midp_saves_path_of(session->saves.saves, slot->file);
    return true;
}

static bool is_filled(MidpSession *session, int32_t number, const Slot *slot, struct stat *status)
{
    if (stat(slot->path.text, status) == 0)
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

/* ---- Saving ---- */

/* Returns 0 or an errno. There is nothing to keep if the slot already holds those bytes. */
static int keep_previous(MidpSession *session, int32_t number, const Slot *slot, const char *bytes,
                         size_t size, MidpKept *kept)
{
    char alias[48];
    size_t old_size;
    if (access(slot->path.text, F_OK) != 0)
        return 0;
    snprintf(alias, sizeof alias, "slot-%d.previous.state", number);
    char *old = midp_file_read_telling(&session->messenger, slot->path.text, MIDP_SCRIPT_MAX_BYTES,
                                       &old_size);
    int error = old ? 0 : EIO;
    if (old && (old_size != size || memcmp(old, bytes, size) != 0))
        error = midp_saves_keep_run(session->saves.saves, old, old_size, alias, kept);
    free(old);
    return error;
}

bool midp_slot_save(MidpSession *session, int32_t number)
{
    Slot slot;
    MidpKept kept = {0};
    size_t size;
    if (!find_slot(session, number, &slot))
        return false;
    char *bytes = midp_travel_state(session, &size);
    int error = bytes ? keep_previous(session, number, &slot, bytes, size, &kept) : ENOMEM;
    if (!error)
        error = midp_saves_put(session->saves.saves, slot.file, bytes, size);
    free(bytes);
    session->undo_limit = 0;
    if (error)
        midp_tell(&session->messenger, "%s: cannot save: %s", slot.path.text, strerror(error));
    else if (kept.number)
        midp_session_show(session, "Saved to slot %d. %s loads what it held.", number,
                          session->undo_key);
    else
        midp_session_show(session, "Saved to slot %d.", number);
    return !error;
}

/* ---- Loading ---- */

static void show_notice(void *session, const char *message)
{
    midp_session_show(session, "%s", message);
}

static bool load(MidpSession *session, const char *path, const char *done)
{
    MidpScript state;
    MidpMessenger messenger = {session->options.program, show_notice, session};
    if (!midp_script_read_telling(&messenger, path, &state))
        return false;
    midp_setup_drop_jar_options(&session->options, &state);
    bool is_good = midp_travel_resume(session, &state, path, done);
    midp_script_free(&state);
    return is_good;
}

bool midp_slot_load(MidpSession *session, int32_t number)
{
    Slot slot;
    struct stat status;
    char done[160];
    if (!find_slot(session, number, &slot) || !is_filled(session, number, &slot, &status))
        return false;
    snprintf(done, sizeof done, "Loaded slot %d; %s undoes that.", number, session->undo_key);
    session->undo_limit = 0;
    return load(session, slot.path.text, done);
}

/* With no play in between, each undo goes to an older run, and after the oldest to the newest. */
bool midp_slot_undo(MidpSession *session)
{
    char done[160];
    if (!has_folder(session))
        return false;
    bool goes_on =
        midp_phone_time(session->phone) == session->loaded_at || session->undo_has_failed;
    MidpKept run = midp_saves_find_run(session->saves.saves, goes_on ? session->undo_limit : 0);
    if (!run.number)
        run = midp_saves_find_run(session->saves.saves, INT32_MAX);
    if (!run.number) {
        midp_session_show(session, "No run has been replaced, so there is nothing to undo.");
        return false;
    }
    snprintf(done, sizeof done, "Brought back run %d; %s again goes through the other kept runs.",
             run.number, session->undo_key);
    session->undo_has_failed = !load(session, run.path.text, done);
    session->undo_limit = run.number;
    if (!session->undo_has_failed)
        midp_session_forget_last_words(session);
    return !session->undo_has_failed;
}
