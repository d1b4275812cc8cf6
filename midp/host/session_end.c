/* The end of a session: its files are finished first, since destroyApp may never return. */
#include "base/integers.h"
#include "host/util/files.h"
#include "host/script/script.h"
#include "host/rewind/travel.h"
#include "host/session_state.h"
#include "phone/state.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Virtual time, which costs next to nothing. The watchdog limits the real time. */
enum { REWRITE_MILLISECONDS = 60000, DESTROY_MILLISECONDS = 600000 };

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
    const char *program = session->options.program, *path = session->options.screenshot;
    session->has_lost_output |=
        path && !midp_whole_file_write_png(program, path, midp_inspect_screen(session->phone));
}

static void save_sound_track(MidpSession *session)
{
    const char *program = session->options.program, *path = session->options.audio;
    session->has_lost_output |=
        path && !midp_sound_track_write(&session->sound_track, program, path);
}

static bool can_keep_run(const MidpSession *session)
{
    return !session->options.headless && session->saves.saves;
}

/* As it is when that time begins. */
static void save_state(MidpSession *session, int64_t time)
{
    const char *program = session->options.program, *path = session->options.save_state;
    if (path || can_keep_run(session))
        session->end_state = midp_history_pack(&session->history, time, &session->end_state_size);
    if (!path)
        return;
    if (!session->end_state)
        midp_complain(program, "%s: out of memory", path);
    session->has_lost_output |=
        !session->end_state ||
        !midp_whole_file_write(program, path, session->end_state, session->end_state_size);
}

static void close_outputs(MidpSession *session)
{
    close_output(session, session->options.record, &session->outputs.record);
    close_output(session, session->options.trace, &session->outputs.trace);
}

void midp_session_free(MidpSession *session)
{
    midp_phone_close(session->phone);
    midp_watchdog_stop(session->watchdog);
    close_outputs(session);
    midp_source_close(&session->saves);
    midp_script_free(&session->history.script);
    midp_sound_track_free(&session->sound_track);
    free(session->end_state);
    free(session);
}

static int sum_up(MidpSession *session)
{
    close_outputs(session);
    fflush(stdout);
    fprintf(stderr, "%" PRId64 " frames, %" PRId64 " ms, hash %016" PRIx64 "\n", session->end.frame,
            session->end.time, session->end.hash);
    if (session->has_lost_output)
        return MIDP_EXIT_UNUSABLE;
    return session->has_failed ? MIDP_EXIT_FAILED : MIDP_EXIT_OK;
}

/* ---- The saves ---- */

static bool has_changes_waiting(const MidpSession *session)
{
    return session->saves.saves && midp_saves_are_behind(session->saves.saves);
}

/* A commit that failed earlier gets one more try. */
static void commit_saves(MidpSession *session)
{
    session->saves.has_deferred = has_changes_waiting(session);
    session->has_failed |= !midp_session_commit(session);
}

/* They may be only half of a save, so they are kept apart. */
static void abandon_changes(MidpSession *session, const char *cause)
{
    MidpKept kept = {0};
    MidpSaves *saves = session->saves.saves;
    session->has_failed = true;
    midp_tell(&session->messenger, "%s; ending it%s", cause,
              saves ? ", with the saves as they were before" : "");
    if (has_changes_waiting(session) && midp_saves_keep_stores(saves, &kept) == 0 && kept.number)
        midp_tell(&session->messenger, "what it had written, which may not be whole, is in %s",
                  kept.path.text);
}

static void keep_run(MidpSession *session, const char *accident)
{
    MidpKept kept;
    if (!can_keep_run(session) || !session->end_state)
        return;
    int error = midp_saves_keep_run(session->saves.saves, session->end_state,
                                    session->end_state_size, NULL, &kept);
    if (accident)
        midp_tell(&session->messenger, "the run was stopped: %s", accident);
    if (error)
        midp_tell(&session->messenger, "the run cannot be kept: %s", strerror(error));
    else
        midp_tell(&session->messenger, "the run is kept. %s brings it back, as does --resume %s",
                  session->undo_key, kept.path.text);
}

/* Ctrl-C is how a player quits from the terminal. Any other signal was not the player's wish. */
static const char *accident_of_signal(void)
{
    int number = midp_watchdog_signal();
    return number && number != SIGINT ? strsignal(number) : NULL;
}

/* The run is kept whenever the saves may lack what was played in it. */
static void leave_saves(MidpSession *session, const char *accident)
{
    MidpSaves *saves = session->saves.saves;
    if (!saves)
        return;
    midp_saves_mention_copy(saves);
    accident = accident ? accident : accident_of_signal();
    if (accident || session->last_words[0])
        keep_run(session, accident);
    midp_session_leave_last_words(session);
}

/* ---- A MIDlet that keeps the phone ---- */

static const char overdue[] =
    "destroyApp has not returned in two seconds of work or ten minutes of rest";

/* If it hangs in play, the recording gets no stop line, so that a replay leads into the hang. */
int midp_session_rescue(void *context)
{
    MidpSession *session = context;
    if (!session->is_destroying) {
        session->end = midp_check_of(session->phone);
        save_screenshot(session);
        save_sound_track(session);
    }
    unsigned seconds_left = alarm(0); /* that limit is for pipes, and not for a slow disk */
    if (!session->is_destroying)
        save_state(session, midp_phone_time(session->phone));
    session->is_ending = true;
    session->has_failed |= midp_phone_has_failed(session->phone);
    if (session->is_destroying || session->saves.saves)
        abandon_changes(session, session->is_destroying ? overdue : "the MIDlet hangs");
    leave_saves(session, NULL);
    alarm(seconds_left);
    return sum_up(session);
}

/* A game in C may save in destroy_app and then call exit, whose handlers get no argument. */
static MidpSession *session_in_destroy_app;

static void commit_at_exit(void)
{
    if (session_in_destroy_app) {
        midp_watchdog_set_busy(session_in_destroy_app->watchdog, false);
        commit_saves(session_in_destroy_app);
    }
}

/* ---- destroyApp ---- */

static bool has_ended(const MidpSession *session)
{
    const MidpPhone *phone = session->phone;
    return phone->midlet.state == MIDP_MIDLET_DESTROYED && !phone->scheduler.interrupted;
}

static bool has_not_ended(const MidpSession *session)
{
    return !has_ended(session);
}

static bool is_in_destroy_app(const MidpSession *session)
{
    return midp_midlet_is_in_destroy_app(&session->phone->midlet);
}

/* A MIDlet that has ended runs on only to finish a save that began with its end. One in C may have
 * freed what its threads use, once destroy_app has returned. */
static bool is_saving(const MidpSession *session)
{
    bool is_rewriting = midp_rewrite_is_under_way(&session->saves.rewrite, session->phone);
    if (!has_ended(session))
        return session->saves.saves && (is_rewriting || is_in_destroy_app(session));
    bool is_jar = session->options.build != NULL;
    return is_rewriting && has_changes_waiting(session) && (is_jar || is_in_destroy_app(session));
}

/* Why the changes that wait seem to be half of a save; NULL if they seem whole. */
static const char *flaw_of_last_save(const MidpSession *session)
{
    const MidpRewrite *rewrite = &session->saves.rewrite;
    if (!has_ended(session))
        return overdue;
    if (!has_changes_waiting(session) || !midp_rewrite_has_gap(rewrite, session->phone))
        return NULL;
    if (session->phone->midlet.destroy_has_failed)
        return "destroyApp failed between deleting a save and writing it again";
    if (is_in_destroy_app(session) || midp_rewrite_is_under_way(rewrite, session->phone))
        return "the MIDlet ended between deleting a save and writing it again";
    return NULL;
}

static void run_slice(MidpSession *session, int64_t deadline)
{
    MidpPhone *phone = session->phone;
    int64_t start = has_ended(session) ? midp_phone_time(phone) : midp_phone_next_activity(phone);
    int64_t end = midp_smaller(start, deadline) + MIDP_SLICE_MILLISECONDS;
    /* While destroyApp rests, the real time goes to other threads. */
    if (!phone->midlet.destroyer || phone->midlet.destroyer->due >= end)
        midp_watchdog_extend_countdown(session->watchdog);
    midp_watchdog_set_busy(session->watchdog, true);
    if (has_ended(session))
        midp_midlet_run_past_end(&phone->midlet, end);
    else
        midp_phone_run(phone, (MidpRunLimits){end, MIDP_NEVER, false});
    midp_watchdog_set_busy(session->watchdog, false);
}

static void run_while(MidpSession *session, bool (*condition)(const MidpSession *),
                      int64_t duration)
{
    int64_t deadline = midp_phone_time(session->phone) + duration;
    midp_watchdog_begin_countdown(session->watchdog);
    while (condition(session) && midp_phone_time(session->phone) < deadline &&
           !midp_watchdog_is_overdue(session->watchdog))
        run_slice(session, deadline);
}

/* A save that is under way is finished first, with no more input. */
static void destroy_midlet(MidpSession *session)
{
    MidpMidlet *midlet = &session->phone->midlet;
    midp_midlet_doom(midlet);
    run_while(session, is_saving, REWRITE_MILLISECONDS);
    if (!has_ended(session) && !is_saving(session))
        midp_session_commit(session);

    midp_phone_request_destroy(session->phone, true);
    run_while(session, has_not_ended, DESTROY_MILLISECONDS);
    if (has_ended(session))
        run_while(session, is_saving, REWRITE_MILLISECONDS);
    const char *flaw = flaw_of_last_save(session);
    if (flaw)
        abandon_changes(session, flaw);
    else
        commit_saves(session);
}

/* It went on playing after it deleted, so it probably meant to. But a save that shows a progress
 * bar looks the same. */
static void mention_recent_deletion(MidpSession *session)
{
    const MidpRewrite *rewrite = &session->saves.rewrite;
    if (can_keep_run(session) && !session->last_words[0] &&
        midp_rewrite_has_gap(rewrite, session->phone) &&
        midp_rewrite_has_writer(rewrite, session->phone) && !rewrite->writer->is_own)
        midp_tell(&session->messenger, "the game had just deleted a save when it was stopped");
}

void midp_session_end(MidpSession *session, const char *accident)
{
    if (session->is_ending)
        return;
    /* The run is what happened before destroy_app. */
    session->end = midp_check_of(session->phone);
    /* A limit of 0 gives the MIDlet no chance. */
    if (session->limits.time > 0 && session->limits.frames > 0)
        midp_reports_finish(&session->reports, session->phone);
    finish_recording(session);
    save_screenshot(session);
    save_sound_track(session);
    if (session->options.save_state)
        midp_travel_end_instant(session);
    /* A frame step stops in the middle of an instant, which a state cannot. */
    bool is_midway = session->phone->scheduler.instant_has_begun && !has_ended(session);
    save_state(session, midp_phone_time(session->phone) + is_midway);

    session->is_ending = session->is_destroying = true;
    session_in_destroy_app = session;
    atexit(commit_at_exit);
    destroy_midlet(session);
    session_in_destroy_app = NULL;
    if (session->last_result != MIDP_RUN_MIDLET_ENDED)
        mention_recent_deletion(session);
    session->has_failed |= midp_phone_has_failed(session->phone);
    leave_saves(session, accident);
}

int midp_session_close(MidpSession *session)
{
    midp_session_end(session, NULL);
    midp_phone_close(session->phone); /* which may still trace */
    session->phone = NULL;
    int status = sum_up(session);
    midp_session_free(session);
    return status;
}
