#include "base/integers.h"
#include "host/util/files.h"
#include "host/script/script.h"
#include "host/rewind/travel.h"
#include "host/session_state.h"
#include "host/setup.h"
#include "phone/state.h"

#include <stdlib.h>
#include <string.h>

/* ---- Opening ---- */

void midp_session_begin_trace(MidpSession *session)
{
    FILE *file = session->outputs.trace;
    midp_outputs_start_again(file);
    if (file)
        midp_tracer_begin(&session->tracer, file, !session->options.trace_is_brief);
}

void midp_session_begin_recording(MidpSession *session)
{
    FILE *file = session->outputs.record;
    if (!file)
        return;
    midp_outputs_start_again(file);
    midp_script_write(file, &session->history.script);
    fflush(file);
}

static bool begin_outputs(MidpSession *session)
{
    if (!midp_outputs_open(&session->options, &session->outputs))
        return false;
    session->history.recording = session->outputs.record;
    if (!session->options.state) {
        midp_session_begin_trace(session);
        midp_session_begin_recording(session);
    }
    return true;
}

static bool open_saves(MidpSession *session, const MidpBuild *build, MidpScript *script)
{
    MidpSavesSettings settings = {.messenger = session->messenger,
                                  .root = session->options.saves,
                                  .midlet = session->midlet,
                                  .build = build};
    return midp_source_open(&session->saves, &session->options, &settings, &script->saves,
                            session->phone);
}

static bool begin_history(MidpSession *session, const MidpBuild *build)
{
    const MidpOptions *options = &session->options;
    session->history.is_in_memory = !options->headless || options->save_state;
    MidpFileName suite =
        midp_name_of_build(midp_name_of_suite(session->midlet, options->program), build->jar);
    if (midp_history_begin(&session->history, session->phone, suite, options->own->recorded_options))
        return true;
    midp_complain(options->program, "out of memory");
    return false;
}

static bool open_phone(MidpSession *session, MidpScript *script)
{
    const MidpOptions *options = &session->options;
    const char *locale = script->locale[0] ? script->locale : options->locale;
    const MidpDevice *row =
        midp_model_device(midp_model(options->timing_model), options->device->name);
    MidpDevice device = midp_device_resized(row, options->canvas_width, options->canvas_height);
    MidpPhoneSettings settings = {
        .midlet = session->midlet,
        .device = &device,
        .locale = locale ? locale : "en-US",
        .start_date = midp_setup_start_date(options, script),
        .watch = options->watch,
    };
    MidpPhone *phone;
    MidpStatus status = midp_phone_open(&settings, &phone);
    if (status == MIDP_OK)
        status = midp_session_connect(session, phone);
    if (status != MIDP_OK)
        midp_complain(options->program, "cannot open the phone: %s", midp_status_name(status));
    MidpBuild build = midp_source_build(options, session->midlet);
    /* The outputs come last, since opening them throws their old contents away. */
    return status == MIDP_OK && open_saves(session, &build, script) &&
           begin_history(session, &build) && begin_outputs(session);
}

/* A state's header counts as a key script's does, and comes first. */
static bool take_state_header(MidpOptions *options)
{
    const char *keys = options->keys;
    options->keys = options->resume;
    bool good = !options->state || midp_setup_take_header(options, options->state);
    options->keys = keys;
    return good;
}

MidpSession *midp_session_open(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpSession *session = calloc(1, sizeof *session);
    if (!session) {
        midp_complain(options->program, "out of memory");
        return NULL;
    }
    session->options = *options;
    session->midlet = midlet;
    session->reports.program = options->program;
    session->loaded_at = -1;
    midp_session_set_undo_key(session, "Undo");
    midp_session_begin_alerts(session);
    MidpScript none = midp_script_empty();
    MidpScript *script = options->script ? options->script : &none;
    session->limits = midp_setup_limits(options, script);
    if (midp_outputs_check(options) && take_state_header(&session->options) &&
        midp_setup_take_header(&session->options, script) && open_phone(session, script)) {
        session->watchdog = midp_watchdog_start(options->program);
        if (!options->state || midp_travel_resume(session, options->state, options->resume, NULL)) {
            /* No sooner, or a state that hangs while it is resumed would be saved over. */
            midp_watchdog_set_rescue(session->watchdog, midp_session_rescue, session);
            midp_session_read_last_words(session);
            session->sound_track.start = midp_phone_time(session->phone);
            return session;
        }
    }
    midp_session_free(session);
    return NULL;
}

/* ---- Running ---- */

/* The run goes on all the same: the player may have changed the game on purpose. */
static void watch_course(MidpSession *session)
{
    bool has_ended =
        session->last_result == MIDP_RUN_MIDLET_ENDED || session->last_result == MIDP_RUN_IDLE;
    midp_checker_see_time(&session->checker,
                          has_ended ? MIDP_NEVER : midp_phone_time(session->phone));
    if (!session->checker.has_failed)
        return;
    const char *cause = "other keys, or another version of the game or of midp";
    midp_session_tell(session, "%s: the replay %s", session->options.keys,
                      midp_checker_explain(&session->checker, cause).text);
    session->checker = (MidpChecker){0};
}

MidpRunResult midp_session_run(MidpSession *session, MidpRunLimits limits)
{
    midp_watchdog_set_busy(session->watchdog, true);
    MidpRunResult result = midp_phone_run(session->phone, limits);
    midp_watchdog_set_busy(session->watchdog, false);
    return result;
}

bool midp_session_commit(MidpSession *session)
{
    int error = midp_source_commit(&session->saves);
    if (error)
        midp_tell(&session->messenger, "%s: cannot write the last save: %s",
                  midp_saves_path_of(session->saves.saves, "").text, strerror(error));
    return !error;
}

/* The speaker keeps only its latest state, so a sound track listens just before and just after each
 * instant in which the game could change it. */
static int64_t end_of_slice(const MidpSession *session, int64_t time)
{
    int64_t next = midp_phone_next_activity(session->phone), now = midp_phone_time(session->phone);
    if (session->options.audio)
        return midp_smaller(midp_larger(next, now + 1), time);
    return next < time - MIDP_SLICE_MILLISECONDS ? next + MIDP_SLICE_MILLISECONDS : time;
}

bool midp_session_advance(MidpSession *session, int64_t time, int64_t frames)
{
    MidpPhone *phone = session->phone;
    time = midp_smaller(time, session->limits.time);
    MidpRunLimits slice = {0, midp_smaller(frames, session->limits.frames),
                           session->limits.stop_when_idle || time == MIDP_NEVER};
    do {
        slice.time = end_of_slice(session, time);
        session->last_result = midp_session_run(session, slice);
        if (session->saves.has_deferred && session->last_result != MIDP_RUN_MIDLET_ENDED &&
            !midp_midlet_is_in_destroy_app(&phone->midlet))
            midp_session_commit(session);
        if (session->options.audio)
            midp_sound_track_listen(&session->sound_track, phone);
        midp_reports_watch_screen(&session->reports, phone);
        watch_course(session);
        if (midp_watchdog_was_signalled(session->watchdog))
            return false;
    } while (session->last_result == MIDP_RUN_TIME_REACHED && slice.time < time);

    if (session->last_result == MIDP_RUN_MIDLET_ENDED) {
        midp_reports_finish(&session->reports, phone);
        return false;
    }
    if (session->last_result == MIDP_RUN_IDLE && session->limits.stop_when_idle) {
        if (session->options.audio)
            midp_sound_track_hear_out(&session->sound_track, phone, session->limits.time);
        return false;
    }
    return midp_phone_time(phone) < session->limits.time &&
           midp_inspect_frame_count(phone) < session->limits.frames;
}

void midp_session_send(MidpSession *session, MidpInput input)
{
    input.time =
        midp_larger(midp_larger(input.time, session->last_sent), midp_phone_time(session->phone));
    int64_t *pressed_at =
        &session->pressed_at[midp_input_has_key(input.kind) ? input.key : MIDP_KEY_COUNT];
    if (input.kind == MIDP_INPUT_RELEASE || input.kind == MIDP_INPUT_CODE_RELEASE)
        input.time = midp_larger(input.time, *pressed_at + MIDP_TAP_MILLISECONDS);
    if (input.kind == MIDP_INPUT_PRESS || input.kind == MIDP_INPUT_CODE_PRESS)
        *pressed_at = input.time;
    session->checker = (MidpChecker){0}; /* the player has taken over */
    session->last_sent = input.time;
    midp_phone_send(session->phone, input);
}

/* ---- Asking ---- */

MidpPhone *midp_session_phone(const MidpSession *session)
{
    return session->phone;
}

const MidpOptions *midp_session_options(const MidpSession *session)
{
    return &session->options;
}

const char *midp_session_title(const MidpSession *session)
{
    return session->midlet->name ? session->midlet->name : session->options.program;
}

const MidpReports *midp_session_reports(const MidpSession *session)
{
    return &session->reports;
}

bool midp_session_was_signalled(const MidpSession *session)
{
    return midp_watchdog_was_signalled(session->watchdog);
}
