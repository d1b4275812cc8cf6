#include "host/rewind/replay.h"

#include "host/overlay/overlay.h"
#include "phone/phone.h"
#include "platform/pages.h"
#include "platform/process.h"
#include "platform/signals.h"

#include <errno.h>
#include <string.h>

/* Between slices, a signal or a failed check is noticed. */
enum { SLICE_MILLISECONDS = 200, SECONDS_FOR_A_SLICE = 10 };

typedef struct {
    const MidpReplay *replay;
    MidpReplayed *result;
    MidpChecker checker, last_checker;
    bool is_in_child;
} Replayer;

/* ---- The phone's callbacks ---- */

static void on_trace(void *context, const char *line)
{
    const Replayer *replayer = context;
    const MidpReplay *replay = replayer->replay;
    if (!replay->tracer)
        return;
    midp_watchdog_lock(replay->watchdog); /* a rescue closes the trace */
    midp_tracer_write(replay->tracer, replayer->result->phone, line);
    midp_watchdog_unlock(replay->watchdog);
}

static MidpStatus on_store_changed(void *context, const MidpStoreChange *change)
{
    (void)change;
    const Replayer *replayer = context;
    return midp_recorded_outcome(&replayer->replay->script->saves,
                                 ++replayer->result->store_changes);
}

static void on_frame(void *context, const MidpPhone *phone)
{
    Replayer *replayer = context;
    const MidpObserver *observer = &replayer->replay->observer;
    replayer->result->latest_frame = midp_check_of(phone);
    midp_checker_see_frame(&replayer->checker, replayer->result->latest_frame);
    midp_checker_see_frame(&replayer->last_checker, replayer->result->latest_frame);
    if (observer->frame_painted)
        observer->frame_painted(observer->context, phone);
}

static void on_drawing(void *context, const MidpGraphics *g, const char *call)
{
    const MidpObserver *observer = &((const Replayer *)context)->replay->observer;
    if (observer->drawing)
        observer->drawing(observer->context, g, call);
}

static void on_image_placed(void *context, const MidpImage *image, int64_t left, int64_t top)
{
    const MidpObserver *observer = &((const Replayer *)context)->replay->observer;
    if (observer->image_placed)
        observer->image_placed(observer->context, image, left, top);
}

/* ---- Playing ---- */

static bool fail(MidpReplayed *result, const char *what, const char *detail)
{
    snprintf(result->problem, sizeof result->problem, "the replay %s%s", what, detail);
    return false;
}

static bool open_phone(Replayer *replayer)
{
    const MidpReplay *replay = replayer->replay;
    const MidpScript *script = replay->script;
    MidpDevice device = midp_script_device(script);
    MidpPhoneSettings settings = {
        .midlet = replay->midlet,
        .device = &device,
        .locale = script->locale,
        .start_date = script->start_date,
        .watch = replay->options->watch,
        .host = {.context = replayer,
                 .trace = replay->tracer || replay->observer.drawing ? on_trace : NULL,
                 .store_changed = on_store_changed},
    };
    MidpStatus status = midp_phone_open(&settings, &replayer->result->phone);
    MidpPhone *phone = replayer->result->phone;
    if (status == MIDP_OK)
        status = midp_script_send(script, phone, 0, replay->until);
    if (status != MIDP_OK)
        return fail(replayer->result, "cannot open a phone: ", midp_status_name(status));
    phone->observer =
        (MidpObserver){replayer, on_frame, on_drawing, on_image_placed, replay->observer.overlay};
    MidpMessenger terminal = {.program = replay->options->program};
    return midp_recorded_restore(&script->saves, phone, &terminal, replay->path) ||
           fail(replayer->result, "has record stores that a phone cannot hold", "");
}

static const char *likely_cause(const MidpReplay *replay)
{
    if (replay->options->own->has_no_globals)
        return "another version of the game, or of midp";
    return replay->path ? "another version of the game, or state outside its context, such as a "
                          "global variable"
                        : "state outside the game's context, such as a global variable or rand";
}

static bool passes_checks(Replayer *replayer, int64_t time)
{
    midp_checker_see_time(&replayer->checker, time);
    midp_checker_see_time(&replayer->last_checker, time);
    replayer->last_checker.last_good_frame = replayer->checker.last_good_frame;
    const MidpChecker *checker =
        replayer->checker.has_failed ? &replayer->checker : &replayer->last_checker;
    return !checker->has_failed ||
           fail(replayer->result,
                midp_checker_explain(checker, likely_cause(replayer->replay)).text, "");
}

static bool play(Replayer *replayer)
{
    const MidpReplay *replay = replayer->replay;
    MidpPhone *phone = replayer->result->phone;
    for (int64_t time = 0; time < replay->until;) {
        time = midp_min(midp_phone_next_activity(phone), replay->until) + SLICE_MILLISECONDS;
        time = midp_min(time, replay->until);
        if (replayer->is_in_child) /* a forked child has no watchdog thread */
            midp_signal_set_time_limit(SECONDS_FOR_A_SLICE);
        midp_watchdog_set_busy(replay->watchdog, true);
        MidpRunResult ran = midp_overlay_run_phone(phone, (MidpRunLimits){time, MIDP_NEVER, false});
        midp_watchdog_set_busy(replay->watchdog, false);
        if (!passes_checks(replayer, ran == MIDP_RUN_MIDLET_ENDED ? replay->until : time))
            return false;
        if (ran == MIDP_RUN_MIDLET_ENDED)
            return fail(replayer->result, "comes to where the game has quit", "");
        if (midp_watchdog_was_signalled(replay->watchdog))
            return fail(replayer->result, "was interrupted", "");
    }
    return true;
}

static void set_replaying(const MidpReplay *replay, bool is_replaying)
{
    if (replay->options->own->is_replaying)
        *replay->options->own->is_replaying = is_replaying;
}

/* Closing calls the MIDlet's `free`, which has to know that this is not the live run's end. */
static void close_phone(const MidpReplay *replay, MidpReplayed *result)
{
    set_replaying(replay, true);
    midp_phone_close(result->phone);
    set_replaying(replay, false);
    result->phone = NULL;
}

static bool replay_here(const MidpReplay *replay, MidpReplayed *result, bool is_in_child)
{
    const MidpScript *script = replay->script;
    Replayer replayer = {replay, result, midp_checker_begin(script->checks, script->check_count, 0),
                         midp_checker_begin(&replay->last_frame, replay->last_frame.frame > 0, 0),
                         is_in_child};
    *result = (MidpReplayed){0};
    set_replaying(replay, true);
    bool is_good = open_phone(&replayer) && play(&replayer);
    set_replaying(replay, false);
    if (result->phone) {
        result->inputs_waiting = result->phone->input->waiting.count;
        result->phone->host = (MidpHost){0};
        result->phone->observer = (MidpObserver){0};
    }
    if (!is_good && !is_in_child)
        close_phone(replay, result);
    return is_good;
}

bool midp_replay(const MidpReplay *replay, MidpReplayed *result)
{
    return replay_here(replay, result, false);
}

/* ---- A trial ---- */

typedef struct {
    const MidpReplay *replay;
    MidpReplayed result;
} Trial;

/* With no host, what destroy_app saves reaches no file. */
static void quit_in_child(MidpPhone *phone)
{
    enum { LONGEST_WAIT_MILLISECONDS = 60000 };
    phone->host = (MidpHost){0};
    phone->observer = (MidpObserver){0};
    midp_signal_set_time_limit(SECONDS_FOR_A_SLICE);
    midp_phone_request_destroy(phone, true);
    midp_phone_run(phone, (MidpRunLimits){midp_phone_time(phone) + LONGEST_WAIT_MILLISECONDS,
                                          MIDP_NEVER, false});
    midp_phone_close(phone);
}

static int run_trial(void *argument)
{
    Trial *trial = argument;
    if (trial->replay->earlier_phone)
        quit_in_child(trial->replay->earlier_phone);
    return !replay_here(trial->replay, &trial->result, true);
}

static bool try_in_child(Trial *trial)
{
    MidpReplayed *result = &trial->result;
    MidpProcess child;
    MidpProcessSetup setup = {.function = run_trial,
                              .argument = trial,
                              .output = MIDP_NO_FILE,
                              .keeps_signal_handlers = true};
    if (!midp_process_start(&child, &setup))
        return fail(result, "cannot start: ", strerror(errno));
    MidpProcessEnd end = midp_process_wait(&child);
    /* A program that ignores SIGCHLD learns neither a status nor a signal. */
    if ((end.status <= 0 && !end.signal) || result->problem[0])
        return !result->problem[0];
    snprintf(result->problem, sizeof result->problem,
             "the replay %s after frame %lld; the likely cause is %s",
             end.signal == SIGALRM ? "hangs" : "crashes", (long long)result->latest_frame.frame,
             likely_cause(trial->replay));
    return false;
}

bool midp_replay_trial(const MidpReplay *replay, MidpReplayed *result)
{
    if (replay->options->own->has_no_globals) {
        bool is_good = midp_replay(replay, result);
        close_phone(replay, result);
        return is_good;
    }
    *result = (MidpReplayed){0};
    Trial *shared = midp_pages_share(sizeof *shared);
    if (!shared)
        return fail(result, "is out of memory", "");
    shared->replay = replay;
    bool is_good = try_in_child(shared);
    *result = shared->result;
    result->phone = NULL;
    midp_pages_free(shared, sizeof *shared);
    return is_good;
}
