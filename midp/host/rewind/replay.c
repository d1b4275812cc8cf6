#include "host/rewind/replay.h"

#include "base/integers.h"
#include "host/rewind/shared_memory.h"
#include "phone/state.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Between slices, a signal or a failed check is noticed. */
enum { SLICE_MILLISECONDS = 200, SECONDS_FOR_A_SLICE = 10 };

typedef struct {
    const MidpReplay *replay;
    MidpReplayed *result;
    MidpChecker checker, last_checker;
    bool is_apart;
} Player;

/* ---- What the phone says ---- */

static void on_trace(void *context, const char *line)
{
    const Player *player = context;
    if (player->replay->tracer)
        midp_tracer_write(player->replay->tracer, player->result->phone, line);
}

static MidpStatus on_store_changed(void *context, const MidpStoreChange *change)
{
    (void)change;
    const Player *player = context;
    return midp_recorded_outcome(&player->replay->script->saves, ++player->result->store_changes);
}

static void on_frame(void *context, const MidpPhone *phone)
{
    Player *player = context;
    const MidpObserver *observer = &player->replay->observer;
    player->result->latest_frame = midp_check_of(phone);
    midp_checker_see_frame(&player->checker, player->result->latest_frame);
    midp_checker_see_frame(&player->last_checker, player->result->latest_frame);
    if (observer->frame_painted)
        observer->frame_painted(observer->context, phone);
}

static void on_drawing(void *context, const MidpGraphics *g, const char *call)
{
    const MidpObserver *observer = &((const Player *)context)->replay->observer;
    if (observer->drawing)
        observer->drawing(observer->context, g, call);
}

static void on_image_placed(void *context, const MidpImage *image, int64_t left, int64_t top)
{
    const MidpObserver *observer = &((const Player *)context)->replay->observer;
    if (observer->image_placed)
        observer->image_placed(observer->context, image, left, top);
}

/* ---- Playing ---- */

static bool fail(MidpReplayed *result, const char *what, const char *detail)
{
    snprintf(result->problem, sizeof result->problem, "the replay %s%s", what, detail);
    return false;
}

static bool open_phone(Player *player)
{
    const MidpReplay *replay = player->replay;
    const MidpScript *script = replay->script;
    const MidpDevice *row =
        midp_model_device(midp_model(script->timing_model), script->device->name);
    MidpDevice device = midp_device_resized(row, script->canvas_width, script->canvas_height);
    MidpPhoneSettings settings = {
        .midlet = replay->midlet,
        .device = &device,
        .locale = script->locale,
        .start_date = script->start_date,
        .watch = replay->options->watch,
        .host = {.context = player,
                 .trace = replay->tracer || replay->observer.drawing ? on_trace : NULL,
                 .store_changed = on_store_changed},
    };
    MidpStatus status = midp_phone_open(&settings, &player->result->phone);
    MidpPhone *phone = player->result->phone;
    if (status == MIDP_OK)
        status = midp_script_send(script, phone, 0, replay->until);
    if (status != MIDP_OK)
        return fail(player->result, "cannot open a phone: ", midp_status_name(status));
    phone->observer = (MidpObserver){player, on_frame, on_drawing, on_image_placed};
    MidpMessenger terminal = {.program = replay->options->program};
    return midp_recorded_restore(&script->saves, phone, &terminal, replay->path) ||
           fail(player->result, "has record stores that a phone cannot hold", "");
}

static const char *likely_cause(const MidpReplay *replay)
{
    if (replay->options->own->has_no_globals)
        return "another version of the game, or of midp";
    return replay->path ? "another version of the game, or state outside its context, such as a "
                          "global variable"
                        : "state outside the game's context, such as a global variable or rand";
}

static bool is_on_course(Player *player, int64_t time)
{
    midp_checker_see_time(&player->checker, time);
    midp_checker_see_time(&player->last_checker, time);
    player->last_checker.last_good_frame = player->checker.last_good_frame;
    const MidpChecker *checker =
        player->checker.has_failed ? &player->checker : &player->last_checker;
    return !checker->has_failed ||
           fail(player->result, midp_checker_explain(checker, likely_cause(player->replay)).text,
                "");
}

static bool play(Player *player)
{
    const MidpReplay *replay = player->replay;
    MidpPhone *phone = player->result->phone;
    for (int64_t time = 0; time < replay->until;) {
        time = midp_smaller(midp_phone_next_activity(phone), replay->until) + SLICE_MILLISECONDS;
        time = midp_smaller(time, replay->until);
        if (player->is_apart)
            alarm(SECONDS_FOR_A_SLICE); /* the watchdog's thread has stayed with the parent */
        midp_watchdog_set_busy(replay->watchdog, true);
        MidpRunResult ran = midp_phone_run(phone, (MidpRunLimits){time, MIDP_NEVER, false});
        midp_watchdog_set_busy(replay->watchdog, false);
        if (!is_on_course(player, ran == MIDP_RUN_MIDLET_ENDED ? replay->until : time))
            return false;
        if (ran == MIDP_RUN_MIDLET_ENDED)
            return fail(player->result, "comes to where the game has quit", "");
        if (midp_watchdog_was_signalled(replay->watchdog))
            return fail(player->result, "was interrupted", "");
    }
    return true;
}

static bool replay_here(const MidpReplay *replay, MidpReplayed *result, bool is_apart)
{
    const MidpScript *script = replay->script;
    bool unused, *is_replaying = replay->options->own->is_replaying;
    Player player = {replay, result, midp_checker_begin(script->checks, script->check_count, 0),
                     midp_checker_begin(&replay->last_frame, replay->last_frame.frame > 0, 0),
                     is_apart};
    *result = (MidpReplayed){0};
    is_replaying = is_replaying ? is_replaying : &unused;
    *is_replaying = true;
    bool is_good = open_phone(&player) && play(&player);
    *is_replaying = false;
    if (result->phone) {
        result->inputs_waiting = result->phone->input.waiting.count;
        result->phone->host = (MidpHost){0};
        result->phone->observer = (MidpObserver){0};
    }
    if (!is_good && !is_apart)
        midp_phone_close(result->phone);
    if (!is_good || is_apart)
        result->phone = NULL;
    return is_good;
}

bool midp_replay(const MidpReplay *replay, MidpReplayed *result)
{
    return replay_here(replay, result, false);
}

/* ---- In a child process ---- */

static bool wait_for(pid_t child, const MidpReplay *replay, MidpReplayed *result)
{
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (child < 0)
        return fail(result, "cannot start: ", strerror(errno));
    if (status == 0 || result->problem[0])
        return !result->problem[0];
    bool hangs = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    snprintf(result->problem, sizeof result->problem,
             "the replay %s after frame %lld; the likely cause is %s", hangs ? "hangs" : "crashes",
             (long long)result->latest_frame.frame, likely_cause(replay));
    return false;
}

bool midp_replay_apart(const MidpReplay *replay, MidpReplayed *result)
{
    *result = (MidpReplayed){0};
    MidpReplayed *shared = midp_shared_new(sizeof *shared);
    if (!shared)
        return fail(result, "is out of memory", "");
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        signal(SIGALRM, SIG_DFL);
        _exit(!replay_here(replay, shared, true));
    }
    bool is_good = wait_for(child, replay, shared);
    *result = *shared;
    result->phone = NULL;
    midp_shared_free(shared, sizeof *shared);
    return is_good;
}
