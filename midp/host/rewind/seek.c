#include "host/rewind/seek.h"

#include "host/rewind/replay.h"
#include "host/rewind/slot_picture.h"
#include "host/session/state.h"
#include "phone/phone.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* ---- Replaying the live run ---- */

static MidpReplay replay_of(MidpSession *session, MidpCheck frame)
{
    return (MidpReplay){.options = &session->options,
                        .midlet = session->midlet,
                        .watchdog = session->watchdog,
                        .script = &session->history.script,
                        .until = frame.time + 1,
                        .last_frame = frame};
}

static bool refuse(MidpSession *session, const MidpReplay *replay, const char *problem)
{
    if (replay->path)
        midp_session_tell(session, "%s: cannot be resumed, and is left as it is: %s", replay->path,
                          problem);
    else
        midp_session_tell(session, "cannot go back, so the game stays where it is: %s", problem);
    return false;
}

static bool can_replay(MidpSession *session, const MidpReplay *replay)
{
    return session->history.is_in_memory ||
           refuse(session, replay, "there was no memory to keep the run");
}

/* A trial (midp_replay_trial) protects the live run from a game's global variables. It also
 * protects the trace, which the real replay overwrites, from a replay that fails. */
static bool needs_trial(const MidpSession *session)
{
    bool has_run = midp_phone_time(session->phone) > 0;
    return session->outputs.trace || (has_run && !session->options.own->has_no_globals);
}

static bool writes_to_a_pipe(const MidpSession *session)
{
    FILE *record = session->outputs.record, *trace = session->outputs.trace;
    return (record && !midp_outputs_is_plain(record)) || (trace && !midp_outputs_is_plain(trace));
}

static bool replay_with_trace(MidpSession *session, MidpReplay *replay, MidpReplayed *replayed)
{
    if (needs_trial(session) && !midp_replay_trial(replay, replayed))
        return false;
    midp_session_begin_trace(session);
    replay->tracer = session->outputs.trace ? &session->tracer : NULL;
    return midp_replay(replay, replayed);
}

/* ---- Replacing the live run ---- */

/* The live run as a saved state, and its backup. */
typedef struct {
    bool is_wanted;
    char *bytes;
    size_t size;
    MidpBackup backup;
} LiveRun;

static LiveRun pack_live_run(MidpSeeker *seeker)
{
    MidpSession *session = seeker->session;
    int64_t now = midp_phone_time(session->phone);
    LiveRun run = {.is_wanted = session->stores.saves && now > 0 && now != seeker->loaded_at};
    if (run.is_wanted)
        run.bytes = midp_session_pack_state(session, &run.size);
    return run;
}

/* A load is refused if the live run cannot be backed up. Going back goes ahead all the same, so
 * that it works on a full disk. */
static bool back_up_live_run(MidpSeeker *seeker, LiveRun *run, bool is_load)
{
    MidpSession *session = seeker->session;
    if (!run->is_wanted)
        return true;
    int error = run->bytes
                    ? midp_saves_back_up_run(session->stores.saves, run->bytes, run->size,
                                             is_load ? "before-load.state" : NULL, &run->backup)
                    : ENOMEM;
    if (error)
        midp_tell(&session->messenger, "the run that you leave cannot be kept: %s",
                  strerror(error));
    seeker->undo_limit = 0;
    return !error || !is_load;
}

/* Going back is frequent, so it gets one short line unless the saves change. */
static void announce(MidpSession *session, const char *done, const MidpBackup *run,
                     const MidpBackup *stores)
{
    char undo[500] = "", restore[500] = "";
    bool names_run = run->number && done;
    if (names_run)
        snprintf(undo, sizeof undo, " The run that you left is kept, for --resume %.390s too.",
                 run->path.text);
    else if (run->number)
        snprintf(undo, sizeof undo, " %s undoes that.", session->undo_key);
    if (stores->number)
        snprintf(restore, sizeof restore,
                 " The saves went with the run; --restore-saves %.400s brings back the others.",
                 stores->path.text);
    if (stores->number) {
        midp_session_tell(session, "%s%s%s", done ? done : "Went back.", undo, restore);
    } else if (done || run->number) {
        if (names_run) /* the path is for the terminal; a player has the key */
            midp_complain(session->options.program, "%s%s", done, undo);
        midp_session_show(session, "%s%s", done ? done : "Went back.", done ? "" : undo);
    }
}

/* Makes the replayed phone the live one, or closes it. */
static bool take_over(MidpSeeker *seeker, const MidpReplay *replay, const MidpReplayed *replayed,
                      LiveRun *run, const char *done)
{
    MidpSession *session = seeker->session;
    MidpBackup stores;
    bool is_backed_up = back_up_live_run(seeker, run, replay->path != NULL);
    if (is_backed_up && midp_stores_replace_phone(&session->stores, replayed->phone,
                                                  replayed->store_changes, &stores)) {
        announce(session, done, &run->backup, &stores);
        midp_session_replace_phone(session, replayed->phone);
        return true;
    }
    midp_phone_close(replayed->phone);
    if (session->outputs.trace)
        midp_tell(&session->messenger,
                  "%s: has a gap, since it was written again for a rewind that failed",
                  session->options.trace);
    return refuse(session, replay,
                  is_backed_up ? "the record stores cannot be written"
                               : "this run would be lost; quit, and start it with --resume");
}

static bool seek(MidpSeeker *seeker, MidpReplay *replay, MidpScript *state, const char *done)
{
    MidpSession *session = seeker->session;
    MidpReplayed replayed;
    MidpHistory *history = &session->history;
    if (midp_phone_time(session->phone) > 0 && writes_to_a_pipe(session))
        return refuse(session, replay,
                      "what --record or --trace wrote to a pipe cannot be taken back");
    LiveRun run = pack_live_run(seeker);
    bool is_done = replay_with_trace(session, replay, &replayed)
                       ? take_over(seeker, replay, &replayed, &run, done)
                       : refuse(session, replay, replayed.problem);
    free(run.bytes);
    if (!is_done)
        return false;
    if (state)
        midp_history_adopt(history, state);
    seeker->loaded_at = done ? midp_phone_time(session->phone) : -1;
    midp_history_cut(history, replay->until, replayed.store_changes, replayed.latest_frame);
    /* Input that came while the game was busy is still queued, and is recorded when it is taken. */
    history->script.count -= replayed.inputs_waiting;
    midp_session_begin_recording(session);
    return true;
}

bool midp_seek_frame(MidpSeeker *seeker, MidpCheck frame)
{
    MidpSession *session = seeker->session;
    MidpReplay replay = replay_of(session, frame);
    return can_replay(session, &replay) && seek(seeker, &replay, NULL, NULL);
}

bool midp_seek_preview(MidpSession *session, MidpCheck frame, MidpObserver observer)
{
    MidpReplay replay = replay_of(session, frame);
    MidpReplayed replayed;
    replay.observer = observer;
    return can_replay(session, &replay) &&
           (midp_replay_trial(&replay, &replayed) || refuse(session, &replay, replayed.problem));
}

/* ---- Starting again ---- */

/* A destroy_app that calls exit ends the child as if all were well, but with no frame painted. */
bool midp_seek_can_start_again(MidpSession *session)
{
    if (session->options.own->has_no_globals)
        return true;
    MidpCheck last = session->history.latest_frame;
    MidpReplay replay = replay_of(session, last);
    MidpReplayed replayed;
    replay.earlier_phone = session->phone;
    return session->history.is_in_memory && last.frame > 0 &&
           midp_replay_trial(&replay, &replayed) && replayed.latest_frame.frame >= last.frame;
}

bool midp_seek_keep_run(MidpSeeker *seeker)
{
    seeker->loaded_at = -1; /* even a run that was just loaded has to become the newest */
    LiveRun run = pack_live_run(seeker);
    bool is_kept = back_up_live_run(seeker, &run, true);
    free(run.bytes);
    return is_kept;
}

/* ---- Saved states ---- */

/* A recording that a crash cut short has no stop line. */
static int64_t end_of(const MidpScript *script)
{
    if (script->stop_time != MIDP_NEVER)
        return script->stop_time + (script->stop_frame != MIDP_NEVER);
    return 1 + midp_max(script->count ? script->inputs[script->count - 1].time : 0,
                        script->check_count ? script->checks[script->check_count - 1].time : 0);
}

static MidpReplay replay_of_state(MidpSession *session, const MidpScript *state, const char *path)
{
    MidpReplay replay = replay_of(session, (MidpCheck){0});
    replay.script = state;
    replay.path = path;
    replay.until = end_of(state);
    return replay;
}

static bool has_option(const MidpScript *state, const MidpProgramOption *option)
{
    for (size_t index = 0; index < state->option_count; index++) {
        const MidpScriptOption *recorded = &state->options[index];
        if (strcmp(recorded->name, option->name) == 0)
            return !recorded->value || strcmp(recorded->value, *option->value) == 0;
    }
    return false;
}

static bool has_same_options(const MidpScript *state, const MidpProgramOption *options)
{
    size_t given = 0;
    for (const MidpProgramOption *option = options; option && option->name; option++) {
        if (*option->value && !has_option(state, option))
            return false;
        given += *option->value != NULL;
    }
    return given == state->option_count;
}

/* Goes to the end of a saved state, or of any recording, and takes over what the script holds.
 * `done` begins the notice of a success, and is NULL at the start of a run. */
static bool resume(MidpSeeker *seeker, MidpScript *state, const char *path, const char *done)
{
    MidpSession *session = seeker->session;
    MidpReplay replay = replay_of_state(session, state, path);
    char problem[512];
    /* A script that was typed by hand, or an empty file, would wipe the record stores. */
    if (!midp_script_is_recording(state))
        return refuse(session, &replay, "it is neither a saved state nor a recording");
    /* The game's name is compared only if the state has no checks to replay, so that a port under
     * another name can resume its original's state. */
    if (state->check_count == 0 &&
        midp_name_is_of_another_game(state->saves.suite, session->history.script.saves.suite)) {
        snprintf(problem, sizeof problem, "it is of %s, and this game is %s",
                 state->saves.suite.text, session->history.script.saves.suite.text);
        return refuse(session, &replay, problem);
    }
    if (!has_same_options(state, session->options.own->recorded_options))
        return refuse(session, &replay, "it was saved with other options; --resume plays it");
    return seek(seeker, &replay, state, done);
}

MidpSession *midp_rewind_open_session(const MidpOptions *options,
                                      const MidpMidletDescriptor *midlet)
{
    MidpSeeker seeker = {.session = midp_session_open(options, midlet), .loaded_at = -1};
    if (!seeker.session || !options->state)
        return seeker.session;
    if (!resume(&seeker, options->state, options->resume, NULL)) {
        midp_session_free(seeker.session);
        return NULL;
    }
    midp_session_start(seeker.session);
    return seeker.session;
}

/* ---- Slots ---- */

typedef struct {
    char file[32];
    MidpSavesPath path;
} Slot;

static bool has_folder(MidpSession *session)
{
    const MidpSaves *saves = session->stores.saves;
    if (saves && midp_saves_path_of(saves, "").text[0])
        return true;
    midp_session_tell(session, "this run has no saves folder, and so no slots; use --save-state");
    return false;
}

/* Its path is empty if the run has no saves folder. */
static Slot slot_of(const MidpSession *session, int32_t number)
{
    Slot slot = {0};
    snprintf(slot.file, sizeof slot.file, "slot-%d.state", number);
    if (session->stores.saves)
        slot.path = midp_saves_path_of(session->stores.saves, slot.file);
    return slot;
}

static bool find_slot(MidpSession *session, int32_t number, Slot *slot)
{
    *slot = slot_of(session, number);
    return has_folder(session);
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

/* ---- A slot's picture ---- */

/* Where the picture of the state that the slot holds belongs. Empty if the slot cannot be read. */
static MidpSavesPath picture_of(const MidpSession *session, int32_t number)
{
    MidpSavesPath picture = {""};
    size_t size;
    char *bytes = midp_file_read(session->options.program, slot_of(session, number).path.text,
                                 MIDP_SCRIPT_MAX_BYTES, &size);
    if (bytes)
        picture = midp_slot_picture_path(session->stores.saves, number, bytes, size);
    free(bytes);
    return picture;
}

MidpSlot midp_slot_look_up(const MidpSession *session, int32_t number)
{
    MidpSlot slot = {.state = slot_of(session, number).path};
    struct stat status;
    slot.is_filled = stat(slot.state.text, &status) == 0;
    if (!slot.is_filled)
        return slot;
    slot.saved_at = status.st_mtime;
    MidpSavesPath picture = picture_of(session, number);
    if (access(picture.text, R_OK) == 0)
        slot.picture = picture;
    return slot;
}

bool midp_slot_make_picture(MidpSession *session, int32_t number)
{
    MidpSavesPath path = slot_of(session, number).path, picture = picture_of(session, number);
    MidpScript state;
    if (!picture.text[0] || !midp_script_read(session->options.program, path.text, &state))
        return false;
    MidpReplay replay = replay_of_state(session, &state, path.text);
    bool is_made = midp_script_is_recording(&state) && midp_slot_picture_replay(&picture, replay);
    midp_script_free(&state);
    return is_made;
}

/* The slot is good without it, so a failure is only printed. */
static void save_picture(const MidpSession *session, int32_t number, const char *bytes, size_t size)
{
    MidpSavesPath picture = midp_slot_picture_path(session->stores.saves, number, bytes, size);
    midp_slot_picture_write(session->options.program, &picture,
                            midp_inspect_screen(session->phone));
}

/* ---- Saving to a slot ---- */

/* Returns 0 or an errno. There is nothing to back up if the slot already holds those bytes. */
static int back_up_slot(MidpSession *session, int32_t number, const Slot *slot, const char *bytes,
                        size_t size, MidpBackup *backup)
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
        error = midp_saves_back_up_run(session->stores.saves, old, old_size, alias, backup);
    free(old);
    return error;
}

bool midp_slot_save(MidpSeeker *seeker, int32_t number)
{
    MidpSession *session = seeker->session;
    Slot slot;
    MidpBackup backup = {0};
    size_t size;
    if (!find_slot(session, number, &slot))
        return false;
    char *bytes = midp_session_pack_state(session, &size);
    int error = bytes ? back_up_slot(session, number, &slot, bytes, size, &backup) : ENOMEM;
    if (!error)
        error = midp_saves_put(session->stores.saves, slot.file, bytes, size);
    if (!error)
        save_picture(session, number, bytes, size);
    free(bytes);
    seeker->undo_limit = 0;
    if (error)
        midp_tell(&session->messenger, "%s: cannot save: %s", slot.path.text, strerror(error));
    else if (backup.number)
        midp_session_show(session, "Saved to slot %d. %s loads what it held.", number,
                          session->undo_key);
    else
        midp_session_show(session, "Saved to slot %d.", number);
    return !error;
}

/* ---- Loading from a slot ---- */

static void show_notice(void *session, const char *message)
{
    midp_session_show(session, "%s", message);
}

static bool load(MidpSeeker *seeker, const char *path, const char *done)
{
    MidpSession *session = seeker->session;
    MidpScript state;
    MidpMessenger messenger = {session->options.program, show_notice, session};
    if (!midp_script_read_telling(&messenger, path, &state))
        return false;
    midp_setup_drop_jar_options(&session->options, &state);
    bool is_good = resume(seeker, &state, path, done);
    midp_script_free(&state);
    return is_good;
}

bool midp_slot_load(MidpSeeker *seeker, int32_t number)
{
    MidpSession *session = seeker->session;
    Slot slot;
    struct stat status;
    char done[160];
    if (!find_slot(session, number, &slot) || !is_filled(session, number, &slot, &status))
        return false;
    snprintf(done, sizeof done, "Loaded slot %d; %s undoes that.", number, session->undo_key);
    seeker->undo_limit = 0;
    return load(seeker, slot.path.text, done);
}

/* With no play in between, each undo goes to an older run, and after the oldest to the newest. */
bool midp_slot_undo(MidpSeeker *seeker)
{
    MidpSession *session = seeker->session;
    char done[160];
    if (!has_folder(session))
        return false;
    bool goes_on = midp_phone_time(session->phone) == seeker->loaded_at || seeker->undo_has_failed;
    MidpBackup run = midp_saves_find_run(session->stores.saves, goes_on ? seeker->undo_limit : 0);
    if (!run.number)
        run = midp_saves_find_run(session->stores.saves, INT32_MAX);
    if (!run.number) {
        midp_session_show(session, "No run has been replaced, so there is nothing to undo.");
        return false;
    }
    snprintf(done, sizeof done, "Brought back run %d; %s again goes through the other kept runs.",
             run.number, session->undo_key);
    seeker->undo_has_failed = !load(seeker, run.path.text, done);
    seeker->undo_limit = run.number;
    if (!seeker->undo_has_failed)
        midp_session_dismiss_old_alerts(session);
    return !seeker->undo_has_failed;
}
