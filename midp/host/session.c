#include "host/session.h"

#include "host/files.h"
#include "host/outputs.h"
#include "host/saves/source.h"
#include "host/setup.h"
#include "host/tracer.h"
#include "host/watchdog.h"
#include "lang/integers.h"

#include <inttypes.h>
#include <stdlib.h>

/* The phone runs in slices, between which a signal is noticed. */
enum { SLICE_MILLISECONDS = 20, DESTROY_MILLISECONDS = 2000 };

struct MidpSession {
    MidpOptions options;
    const MidpMidletDescriptor *midlet;
    MidpPhone *phone;
    MidpOutputs outputs;
    MidpTracer tracer;
    MidpSaveSource saves;
    MidpWatchdog *watchdog;
    MidpRunLimits limits;
    MidpRunResult last_result;

    int64_t last_sent, pressed_at[MIDP_KEY_COUNT];
    MidpReports reports;
};

static void on_report(void *context, const char *message)
{
    MidpSession *session = context;
    midp_reports_add(&session->reports, session->phone, message);
}

static void on_notice(void *context, const char *message)
{
    const MidpSession *session = context;
    midp_complain(session->options.program, "%s", message);
}

static void on_trace(void *context, const char *line)
{
    MidpSession *session = context;
    midp_tracer_write(&session->tracer, session->phone, line);
}

static void on_input_taken(void *context, const MidpInput *input)
{
    MidpSession *session = context;
    if (!session->outputs.record)
        return;
    midp_script_write_input(session->outputs.record, input);
    fflush(session->outputs.record);
}

static MidpStatus on_store_changed(void *context, const MidpStoreChange *change)
{
    MidpSession *session = context;
    return midp_source_change(&session->saves, change, session->outputs.record);
}

static bool begin_outputs(MidpSession *session, const MidpPhoneSettings *settings)
{
    if (!midp_outputs_open(&session->options, &session->outputs))
        return false;
    if (session->outputs.trace)
        midp_tracer_begin(&session->tracer, session->outputs.trace,
                          !session->options.trace_is_brief);
    if (session->outputs.record) {
        midp_script_write_header(session->outputs.record, settings);
        midp_script_write_options(session->outputs.record, session->options.own->recorded_options);
        midp_recorded_write(session->outputs.record, session->phone);
        fflush(session->outputs.record);
    }
    return true;
}

static bool open_phone(MidpSession *session, MidpScript *script)
{
    const MidpOptions *options = &session->options;
    const char *locale = script->locale[0] ? script->locale : options->locale;
    MidpDevice device =
        midp_device_resized(options->device, options->canvas_width, options->canvas_height);
    MidpPhoneSettings settings = {
        .midlet = session->midlet,
        .device = &device,
        .locale = locale ? locale : "en-US",
        .start_date = midp_setup_start_date(options, script),
        .watch = options->watch,
        .host = {session, on_report, options->trace ? on_trace : NULL, on_input_taken,
                 on_store_changed, on_notice},
    };
    MidpStatus status = midp_phone_open(&settings, &session->phone);
    for (size_t index = 0; status == MIDP_OK && index < script->count; index++)
        status = midp_phone_send(session->phone, script->inputs[index]);
    if (status != MIDP_OK)
        midp_complain(options->program, "cannot open the phone: %s", midp_status_name(status));
    /* The outputs come last, since opening them throws their old contents away. */
    return status == MIDP_OK &&
           midp_source_open(&session->saves, options, session->midlet, &script->saves,
                            session->phone) &&
           begin_outputs(session, &settings);
}

static bool free_session(MidpSession *session)
{
    const MidpOptions *options = &session->options;
    midp_phone_close(session->phone);
    midp_watchdog_stop(session->watchdog);
    bool good = midp_file_close(options->program, options->record, session->outputs.record);
    good &= midp_file_close(options->program, options->trace, session->outputs.trace);
    good &= midp_file_close(options->program, options->screenshot, session->outputs.screenshot);
    midp_source_close(&session->saves);
    free(session);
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
    MidpScript none = {.stop_time = MIDP_NEVER, .stop_frame = MIDP_NEVER};
    MidpScript *script = options->script ? options->script : &none;
    bool good = midp_setup_take_header(&session->options, script) && open_phone(session, script);
    session->limits = midp_setup_limits(options, script);
    if (!good) {
        free_session(session);
        return NULL;
    }
    session->watchdog = midp_watchdog_start(options->program);
    return session;
}

static MidpRunResult run(MidpSession *session, MidpRunLimits limits)
{
    midp_watchdog_set_busy(session->watchdog, true);
    MidpRunResult result = midp_phone_run(session->phone, limits);
    midp_watchdog_set_busy(session->watchdog, false);
    return result;
}

bool midp_session_advance(MidpSession *session, int64_t time, int64_t frames)
{
    MidpPhone *phone = session->phone;
    time = midp_smaller(time, session->limits.time);
    MidpRunLimits slice = {0, midp_smaller(frames, session->limits.frames),
                           session->limits.stop_when_idle || time == MIDP_NEVER};
    do {
        int64_t next = midp_phone_next_activity(phone);
        slice.time = next < time - SLICE_MILLISECONDS ? next + SLICE_MILLISECONDS : time;
        session->last_result = run(session, slice);
        midp_reports_watch_screen(&session->reports, phone);
        if (midp_watchdog_was_signalled(session->watchdog))
            return false;
    } while (session->last_result == MIDP_RUN_TIME_REACHED && slice.time < time);

    if (session->last_result == MIDP_RUN_MIDLET_ENDED) {
        midp_reports_finish(&session->reports, phone);
        return false;
    }
    if (session->last_result == MIDP_RUN_IDLE && session->limits.stop_when_idle)
        return false;
    return midp_phone_time(phone) < session->limits.time &&
           midp_inspect_frame_count(phone) < session->limits.frames;
}

void midp_session_send(MidpSession *session, MidpInput input)
{
    input.time =
        midp_larger(midp_larger(input.time, session->last_sent), midp_phone_time(session->phone));
    if (input.kind == MIDP_INPUT_RELEASE)
        input.time =
            midp_larger(input.time, session->pressed_at[input.key] + MIDP_TAP_MILLISECONDS);
    if (input.kind == MIDP_INPUT_PRESS)
        session->pressed_at[input.key] = input.time;
    session->last_sent = input.time;
    midp_phone_send(session->phone, input);
}

static bool finish_recording(MidpSession *session)
{
    FILE *file = session->outputs.record;
    session->outputs.record = NULL;
    bool at_frame = session->last_result == MIDP_RUN_FRAMES_REACHED;
    /* A MIDlet that quits or falls idle does so again by itself. */
    if (file && (at_frame || session->last_result == MIDP_RUN_TIME_REACHED))
        midp_script_write_stop(file, midp_phone_time(session->phone),
                               at_frame ? midp_inspect_frame_count(session->phone) : MIDP_NEVER);
    return midp_file_close(session->options.program, session->options.record, file);
}

static bool save_screenshot(MidpSession *session)
{
    FILE *file = session->outputs.screenshot;
    session->outputs.screenshot = NULL;
    return !file || midp_file_write_png(session->options.program, session->options.screenshot, file,
                                        midp_inspect_screen(session->phone));
}

static void destroy_midlet(MidpSession *session)
{
    midp_phone_request_destroy(session->phone, true);
    MidpRunLimits limits = {midp_phone_time(session->phone) + DESTROY_MILLISECONDS, MIDP_NEVER,
                            false};
    if (run(session, limits) != MIDP_RUN_MIDLET_ENDED)
        midp_complain(session->options.program,
                      "destroyApp has not returned in two seconds; ending it");
}

int midp_session_close(MidpSession *session)
{
    /* The run is what happened before destroy_app. */
    char summary[96];
    snprintf(summary, sizeof summary, "%" PRId64 " frames, %" PRId64 " ms, hash %016" PRIx64,
             midp_inspect_frame_count(session->phone), midp_phone_time(session->phone),
             midp_inspect_hash(session->phone));
    /* A limit of 0 gives the MIDlet no chance. */
    if (session->limits.time > 0 && session->limits.frames > 0)
        midp_reports_finish(&session->reports, session->phone);
    bool files_are_whole = finish_recording(session);
    files_are_whole &= save_screenshot(session);

    destroy_midlet(session);
    bool failed = midp_phone_has_failed(session->phone);
    files_are_whole &= free_session(session);
    fflush(stdout);
    fprintf(stderr, "%s\n", summary);
    return !files_are_whole ? MIDP_EXIT_UNUSABLE : failed ? MIDP_EXIT_FAILED : MIDP_EXIT_OK;
}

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
