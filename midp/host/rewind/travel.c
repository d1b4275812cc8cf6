#include "host/rewind/travel.h"

#include "base/integers.h"
#include "host/rewind/replay.h"
#include "host/session_state.h"
#include "phone/state.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    return replay->path || session->history.is_in_memory ||
           refuse(session, replay, "there was no memory to keep the run");
}

/* A trace cannot be taken back once it is begun again, so it too waits for a trial. */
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

static bool replay_for_good(MidpSession *session, MidpReplay *replay, MidpReplayed *replayed)
{
    if (needs_trial(session) && !midp_replay_apart(replay, replayed))
        return false;
    midp_session_begin_trace(session);
    replay->tracer = session->outputs.trace ? &session->tracer : NULL;
    return midp_replay(replay, replayed);
}

static void change_phone(MidpSession *session, MidpPhone *phone)
{
    session->phone->host = (MidpHost){0}; /* its MIDlet may still make calls while it is freed */
    midp_phone_close(session->phone);
    if (midp_session_connect(session, phone) != MIDP_OK)
        midp_session_tell(session, "there is no memory for the rest of the key script");
    session->last_result = MIDP_RUN_TIME_REACHED;
    session->last_sent = 0;
    memset(session->pressed_at, 0, sizeof session->pressed_at);
    session->reports.latest[0] = session->reports.first[0] = '\0';
    session->reports.blank_since = MIDP_NEVER;
}

/* The live run as a saved state, and where it is kept. */
typedef struct {
    bool is_wanted;
    char *bytes;
    size_t size;
    MidpKept kept;
} LeftRun;

static LeftRun pack_live_run(MidpSession *session)
{
    int64_t now = midp_phone_time(session->phone);
    LeftRun run = {.is_wanted = session->saves.saves && now > 0 && now != session->loaded_at};
    if (run.is_wanted)
        run.bytes = midp_travel_state(session, &run.size);
    return run;
}

/* A load is refused if the live run cannot be kept. Going back goes ahead all the same, so that it
 * works on a full disk. */
static bool keep_live_run(MidpSession *session, LeftRun *run, bool is_load)
{
    if (!run->is_wanted)
        return true;
    int error = run->bytes ? midp_saves_keep_run(session->saves.saves, run->bytes, run->size,
                                                 is_load ? "before-load.state" : NULL, &run->kept)
                           : ENOMEM;
    if (error)
        midp_tell(&session->messenger, "the run that you leave cannot be kept: %s",
                  strerror(error));
    session->undo_limit = 0;
    return !error || !is_load;
}

/* Going back is frequent, so it gets one short line unless the saves change. */
static void announce(MidpSession *session, const char *done, const MidpKept *run,
                     const MidpKept *stores)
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
    if (names_run || stores->number)
        midp_session_tell(session, "%s%s%s", done ? done : "Went back.", undo, restore);
    else if (done || run->number)
        midp_session_show(session, "%s%s", done ? done : "Went back.", undo);
}

/* Makes the replayed phone the live one, or closes it. */
static bool take_over(MidpSession *session, const MidpReplay *replay, const MidpReplayed *replayed,
                      LeftRun *run, const char *done)
{
    MidpKept stores;
    bool is_kept = keep_live_run(session, run, replay->path != NULL);
    if (is_kept &&
        midp_source_move(&session->saves, replayed->phone, replayed->store_changes, &stores)) {
        announce(session, done, &run->kept, &stores);
        change_phone(session, replayed->phone);
        return true;
    }
    midp_phone_close(replayed->phone);
    if (session->outputs.trace)
        midp_tell(&session->messenger,
                  "%s: has a gap, since it was written again for a rewind that failed",
                  session->options.trace);
    return refuse(session, replay,
                  is_kept ? "the record stores cannot be written"
                          : "this run would be lost; quit, and start it with --resume");
}

static bool arrive(MidpSession *session, MidpReplay *replay, MidpScript *state, const char *done)
{
    MidpReplayed replayed;
    MidpHistory *history = &session->history;
    if (midp_phone_time(session->phone) > 0 && writes_to_a_pipe(session))
        return refuse(session, replay,
                      "what --record or --trace wrote to a pipe cannot be taken back");
    LeftRun run = pack_live_run(session);
    bool has_arrived = replay_for_good(session, replay, &replayed)
                           ? take_over(session, replay, &replayed, &run, done)
                           : refuse(session, replay, replayed.problem);
    free(run.bytes);
    if (!has_arrived)
        return false;
    if (state)
        midp_history_adopt(history, state);
    session->loaded_at = done ? midp_phone_time(session->phone) : -1;
    midp_history_cut(history, replay->until, replayed.store_changes, replayed.latest_frame);
    /* Input that came while the game was busy is still queued, and is recorded when it is taken. */
    history->script.count -= replayed.inputs_waiting;
    midp_session_begin_recording(session);
    return true;
}

bool midp_travel_back(MidpSession *session, MidpCheck frame)
{
    MidpReplay replay = replay_of(session, frame);
    return can_replay(session, &replay) && arrive(session, &replay, NULL, NULL);
}

bool midp_travel_review(MidpSession *session, MidpCheck frame, MidpObserver observer)
{
    MidpReplay replay = replay_of(session, frame);
    MidpReplayed replayed;
    replay.observer = observer;
    return can_replay(session, &replay) &&
           (midp_replay_apart(&replay, &replayed) || refuse(session, &replay, replayed.problem));
}

/* ---- Saved states ---- */

/* A recording that a crash cut short has no stop line. */
static int64_t end_of(const MidpScript *script)
{
    if (script->stop_time != MIDP_NEVER)
        return script->stop_time + (script->stop_frame != MIDP_NEVER);
    return 1 + midp_larger(script->count ? script->inputs[script->count - 1].time : 0,
                           script->check_count ? script->checks[script->check_count - 1].time : 0);
}

/* A JAR that has lost its JAD may have another name, but has the same checksum. */
static bool is_of_another_game(MidpFileName saved, MidpFileName own)
{
    uint64_t saved_jar = midp_name_split(&saved), own_jar = midp_name_split(&own);
    return saved.text[0] && strcmp(saved.text, own.text) != 0 && (!own_jar || saved_jar != own_jar);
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

bool midp_travel_resume(MidpSession *session, MidpScript *state, const char *path, const char *done)
{
    MidpReplay replay = replay_of(session, (MidpCheck){0});
    replay.script = state;
    replay.path = path;
    replay.until = end_of(state);
    char problem[512];
    /* A script that was typed by hand, or an empty file, would wipe the record stores. */
    if (!midp_script_is_recording(state))
        return refuse(session, &replay, "it is neither a saved state nor a recording");
    /* Otherwise the checks decide, and a port under another name can resume its original. */
    if (state->check_count == 0 && is_of_another_game(state->saves.suite, session->history.script.saves.suite)) {
        snprintf(problem, sizeof problem, "it is of %s, and this game is %s", state->saves.suite.text,
                 session->history.script.saves.suite.text);
        return refuse(session, &replay, problem);
    }
    if (!has_same_options(state, session->options.own->recorded_options))
        return refuse(session, &replay, "it was saved with other options; --resume plays it");
    return arrive(session, &replay, state, done);
}

void midp_travel_end_instant(MidpSession *session)
{
    MidpPhone *phone = session->phone;
    if (phone->scheduler.instant_has_begun)
        midp_session_run(session, (MidpRunLimits){midp_phone_time(phone) + 1, MIDP_NEVER, false});
}

char *midp_travel_state(MidpSession *session, size_t *size)
{
    midp_travel_end_instant(session);
    return midp_history_pack(&session->history, midp_phone_time(session->phone), size);
}

/* ---- Arriving ---- */

/* The last input of the run so far that is of one of these kinds, or NULL. */
static const MidpInput *last_input(const MidpSession *session, MidpInputKind first,
                                   MidpInputKind last)
{
    const MidpScript *past = &session->history.script;
    for (size_t index = past->count; index-- > 0;)
        if (first <= past->inputs[index].kind && past->inputs[index].kind <= last)
            return &past->inputs[index];
    return NULL;
}

bool midp_travel_is_in_call(const MidpSession *session)
{
    const MidpInput *input = last_input(session, MIDP_INPUT_PAUSE, MIDP_INPUT_RESUME);
    return input && input->kind == MIDP_INPUT_PAUSE;
}

static void let_go_of_pointer(MidpSession *session)
{
    const MidpInput *input =
        last_input(session, MIDP_INPUT_POINTER_PRESS, MIDP_INPUT_POINTER_RELEASE);
    if (!input || input->kind == MIDP_INPUT_POINTER_RELEASE)
        return;
    MidpInput release = *input;
    release.kind = MIDP_INPUT_POINTER_RELEASE;
    midp_session_send(session, release);
}

void midp_travel_let_go(MidpSession *session)
{
    const MidpScript *script = session->options.script;
    if (script && script->count > 0 &&
        script->inputs[script->count - 1].time >= midp_phone_time(session->phone))
        return;
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        if (midp_inspect_key_is_down(session->phone, key))
            midp_session_send(session, (MidpInput){.kind = MIDP_INPUT_RELEASE, .key = key});
    int32_t codes[MIDP_MAX_CODES_DOWN], count = midp_phone_codes_down(session->phone, codes);
    for (int32_t index = 0; index < count; index++)
        midp_session_send(session,
                          (MidpInput){.kind = MIDP_INPUT_CODE_RELEASE, .code = codes[index]});
    let_go_of_pointer(session);
}
