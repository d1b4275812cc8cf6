#include "host/timeline/travel.h"

#include "host/recording.h"
#include "host/session_state.h"
#include "host/timeline/replay.h"
#include "lang/integers.h"
#include "phone/state.h"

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
    return replay->path || session->history.is_kept ||
           refuse(session, replay, "there was no memory to keep the run");
}

/* A trace cannot be taken back once it is begun again, so it too waits for a trial. */
static bool needs_trial(const MidpSession *session)
{
    bool has_run = midp_phone_time(session->phone) > 0;
    return session->outputs.trace || (has_run && !session->options.own->has_no_globals);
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
    session->reports.latest[0] = '\0';
    session->reports.blank_since = MIDP_NEVER;
}

static bool arrive(MidpSession *session, MidpReplay *replay, MidpScript *state)
{
    MidpReplayed replayed;
    MidpKeptSaves kept;
    MidpHistory *history = &session->history;
    if (!replay_for_good(session, replay, &replayed))
        return refuse(session, replay, replayed.problem);
    if (!midp_source_move(&session->saves, replayed.phone, replayed.store_changes, &kept)) {
        midp_phone_close(replayed.phone);
        return refuse(session, replay, "the record stores cannot be written");
    }
    if (kept.path[0])
        midp_session_tell(session,
                          "the saves have gone back too; --restore-saves %s brings back "
                          "the newer ones",
                          kept.path);
    change_phone(session, replayed.phone);
    if (state) {
        midp_script_free(&history->script);
        history->script = *state;
        history->is_kept = true;
        *state = (MidpScript){0};
    }
    midp_history_cut(history, replay->until, replayed.store_changes, replayed.latest_frame);
    midp_session_begin_recording(session);
    return true;
}

bool midp_travel_back(MidpSession *session, MidpCheck frame)
{
    MidpReplay replay = replay_of(session, frame);
    return can_replay(session, &replay) && arrive(session, &replay, NULL);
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

/* A script that was typed by hand may say nothing of these. */
static void complete_header(MidpScript *state, const MidpScript *live)
{
    state->device = state->device ? state->device : live->device;
    if (!state->canvas_width) {
        state->canvas_width = live->canvas_width;
        state->canvas_height = live->canvas_height;
    }
    if (!state->locale[0])
        memcpy(state->locale, live->locale, sizeof state->locale);
    if (!state->start_date)
        state->start_date = MIDP_DEFAULT_START_DATE;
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

bool midp_travel_resume(MidpSession *session, MidpScript *state, const char *path)
{
    const MidpScript *live = &session->history.script;
    complete_header(state, live);
    MidpReplay replay = replay_of(session, (MidpCheck){0});
    replay.script = state;
    replay.path = path;
    replay.until = end_of(state);
    if (state->device != live->device || state->canvas_width != live->canvas_width ||
        state->canvas_height != live->canvas_height ||
        !has_same_options(state, session->history.options))
        return refuse(session, &replay,
                      "it was saved with another device or other options; start the game with "
                      "--resume and this file, and without those");
    return arrive(session, &replay, state);
}

/* A frame step stops in the middle of an instant, which a state cannot. */
char *midp_travel_state(MidpSession *session, size_t *size)
{
    MidpPhone *phone = session->phone;
    if (phone->scheduler.instant_has_begun)
        midp_phone_run(phone, (MidpRunLimits){midp_phone_time(phone) + 1, MIDP_NEVER, false});
    return midp_history_pack(&session->history, midp_phone_time(phone), size);
}

/* ---- Arriving ---- */

static void let_go_of_pointer(MidpSession *session)
{
    const MidpScript *past = &session->history.script;
    size_t count = past->count;
    while (count > 0 && !midp_input_has_point(past->inputs[count - 1].kind))
        count--;
    if (count == 0 || past->inputs[count - 1].kind == MIDP_INPUT_POINTER_RELEASE)
        return;
    MidpInput release = past->inputs[count - 1];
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
