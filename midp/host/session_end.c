/* The end of a session: its files are finished first, since destroyApp may never return. */
#include "host/files.h"
#include "host/recording.h"
#include "host/session_state.h"
#include "host/timeline/travel.h"

#include <inttypes.h>
#include <stdlib.h>

/* Virtual ones. The watchdog counts as many real ones. */
enum { DESTROY_MILLISECONDS = 2000 };

/* ---- The files ---- */

static void close_output(MidpSession *session, const char *path, FILE **file)
{
    session->has_lost_output |= !midp_file_close(session->options.program, path, *file);
    *file = NULL;
}

static void finish_recording(MidpSession *session)
{
    FILE *file = session->outputs.record;
    session->history.recording = NULL;
    bool at_frame = session->last_result == MIDP_RUN_FRAMES_REACHED;
    /* A MIDlet that quits or falls idle does so again by itself. */
    if (file && (at_frame || session->last_result == MIDP_RUN_TIME_REACHED))
        midp_script_write_stop(file, midp_phone_time(session->phone),
                               at_frame ? midp_inspect_frame_count(session->phone) : MIDP_NEVER);
    close_output(session, session->options.record, &session->outputs.record);
}

static void save_screenshot(MidpSession *session)
{
    FILE *file = session->outputs.screenshot;
    session->outputs.screenshot = NULL;
    session->has_lost_output |=
        file && !midp_file_write_png(session->options.program, session->options.screenshot, file,
                                     midp_inspect_screen(session->phone));
}

/* As it was when the present instant began. */
static void save_state(MidpSession *session)
{
    const char *program = session->options.program, *path = session->options.save_state;
    size_t size;
    if (!path)
        return;
    char *bytes = midp_history_pack(&session->history, midp_phone_time(session->phone), &size);
    if (!bytes)
        midp_complain(program, "%s: out of memory", path);
    session->has_lost_output |= !bytes || !midp_file_replace(program, path, bytes, size);
    free(bytes);
}

static void close_outputs(MidpSession *session)
{
    close_output(session, session->options.record, &session->outputs.record);
    close_output(session, session->options.trace, &session->outputs.trace);
    close_output(session, session->options.screenshot, &session->outputs.screenshot);
}

void midp_session_free(MidpSession *session)
{
    midp_phone_close(session->phone);
    midp_watchdog_stop(session->watchdog);
    close_outputs(session);
    midp_source_close(&session->saves);
    midp_script_free(&session->history.script);
    free(session);
}

/* ---- The last words ---- */

static void report_overdue(const MidpSession *session)
{
    midp_complain(session->options.program,
                  "destroyApp has not returned in two seconds; ending it");
}

static int sum_up(MidpSession *session, bool has_failed)
{
    close_outputs(session);
    fflush(stdout);
    fprintf(stderr, "%" PRId64 " frames, %" PRId64 " ms, hash %016" PRIx64 "\n", session->end.frame,
            session->end.time, session->end.hash);
    if (session->has_lost_output)
        return MIDP_EXIT_UNUSABLE;
    return has_failed ? MIDP_EXIT_FAILED : MIDP_EXIT_OK;
}

/* If it hangs in play, the recording gets no stop line, so that a replay leads into the hang. */
int midp_session_rescue(void *context)
{
    MidpSession *session = context;
    if (session->is_destroying) {
        report_overdue(session);
    } else {
        session->end = midp_check_of(session->phone);
        save_screenshot(session);
        save_state(session);
    }
    return sum_up(session, midp_phone_has_failed(session->phone));
}

/* ---- Closing ---- */

static void destroy_midlet(MidpSession *session)
{
    MidpRunLimits slice = {midp_phone_time(session->phone), MIDP_NEVER, false};
    int64_t deadline = slice.time + DESTROY_MILLISECONDS;
    session->is_destroying = true;
    midp_watchdog_begin_countdown(session->watchdog);
    midp_phone_request_destroy(session->phone, true);
    while (slice.time < deadline && !midp_watchdog_is_overdue(session->watchdog)) {
        slice.time += MIDP_SLICE_MILLISECONDS;
        if (midp_session_run(session, slice) == MIDP_RUN_MIDLET_ENDED)
            return;
    }
    report_overdue(session);
}

int midp_session_close(MidpSession *session)
{
    /* The run is what happened before destroy_app. */
    session->end = midp_check_of(session->phone);
    /* A limit of 0 gives the MIDlet no chance. */
    if (session->limits.time > 0 && session->limits.frames > 0)
        midp_reports_finish(&session->reports, session->phone);
    finish_recording(session);
    save_screenshot(session);
    if (session->options.save_state)
        midp_travel_end_instant(session);
    save_state(session);

    destroy_midlet(session);
    bool has_failed = midp_phone_has_failed(session->phone);
    midp_phone_close(session->phone); /* which may still trace */
    session->phone = NULL;
    int status = sum_up(session, has_failed);
    midp_session_free(session);
    return status;
}
