#include "host/play/play.h"

#include <string.h>

enum {
    READING_TIME = 50,   /* real milliseconds for each byte of a notice, if that is longer */
    EFFECT_STEP = 10,    /* virtual milliseconds between updates of a sound or a vibration */
    CRASH_TIME = 2000,   /* virtual milliseconds in which an end after a failure is a crash */
    LONGEST_STEP = 1000, /* virtual milliseconds that a step waits for its frame */
};

/* ---- Asking ---- */

static uint32_t now_of(const MidpPlay *play)
{
    return play->front_end.now();
}

MidpPhone *midp_play_phone(const MidpPlay *play)
{
    return midp_session_phone(play->session);
}

bool midp_play_is_stopped(const MidpPlay *play)
{
    return play->is_paused || play->is_covered;
}

bool midp_play_midlet_is_paused(const MidpPlay *play)
{
    return play->is_in_call ||
           midp_inspect_midlet_state(midp_play_phone(play)) == MIDP_MIDLET_PAUSED;
}

bool midp_play_is_attended(const MidpPlay *play)
{
    const MidpOptions *options = midp_session_options(play->session);
    return !options->keys && options->time == MIDP_NEVER && options->frames == MIDP_NEVER;
}

bool midp_play_has_crashed(const MidpPlay *play)
{
    const MidpPhone *phone = midp_play_phone(play);
    return midp_inspect_midlet_state(phone) == MIDP_MIDLET_DESTROYED && play->reports->latest[0] &&
           play->reports->count > play->reports_dismissed &&
           midp_phone_time(phone) - play->reports->latest_time <= CRASH_TIME;
}

/* ---- Running ---- */

static void fetch_notice(MidpPlay *play)
{
    const char *notice = midp_session_take_notice(play->session);
    if (notice)
        midp_play_show(play, notice);
}

/* Returns false once the run is over. */
static bool run_until(MidpPlay *play, int64_t time, int64_t frames)
{
    int64_t start = midp_phone_time(midp_play_phone(play));
    int64_t painted = midp_inspect_frame_count(midp_play_phone(play));
    bool goes_on = midp_session_advance(play->session, time, frames);
    play->time_played += midp_phone_time(midp_play_phone(play)) - start;
    if (play->watch_frame && midp_inspect_frame_count(midp_play_phone(play)) > painted)
        play->watch_frame(play->watcher, play);
    return goes_on;
}

/* The same, but it pauses at the answer that the user is waiting for, if any. */
static bool run_frame_by_frame(MidpPlay *play, int64_t until)
{
    for (;;) {
        int64_t next = midp_inspect_frame_count(midp_play_phone(play)) + 1;
        if (!run_until(play, until, next))
            return false;
        if (midp_inspect_frame_count(midp_play_phone(play)) < next)
            return true;
        if (play->stops_at != MIDP_MARK_MISS &&
            midp_rewind_has_new(play->rewinder, play->stops_at)) {
            play->stops_at = MIDP_MARK_MISS;
            play->is_paused = true;
            play->frame_limit = next;
            play->notice[0] = '\0';
            return true;
        }
    }
}

/* Runs the phone for so many virtual milliseconds. */
static void advance(MidpPlay *play, int64_t duration)
{
    int64_t start = midp_phone_time(midp_play_phone(play)), until = start + duration;
    int64_t earlier_reports = play->reports->count;
    bool needs_each_frame =
        (play->stops_at != MIDP_MARK_MISS || play->watch_frame) && play->frame_limit == MIDP_NEVER;
    if (needs_each_frame ? !run_frame_by_frame(play, until)
                         : !run_until(play, until, play->frame_limit))
        play->is_over = true;
    if (play->pace.speed == MIDP_SPEED_NORMAL && !play->is_muted)
        play->front_end.play_sound(play->front_end.context, start);
    fetch_notice(play);
    if (play->reports->count > earlier_reports && play->reports->repeats <= 1)
        play->notice[0] = '\0'; /* it would hide the new failure */
}

/* ---- Actions on time ---- */

/* Rewinding or loading has given the session a new phone, whose keys are down as they were at that
 * time. This makes them match what the user is holding now. */
static void adopt_new_phone(MidpPlay *play)
{
    midp_session_release_input(play->session);
    play->front_end.resend_input(play->front_end.context);
    play->is_in_call = midp_session_is_in_call(play->session);
    play->frame_limit = MIDP_NEVER;
    midp_pace_take(&play->pace, now_of(play)); /* drops the real time that the replay took */
}

/* If an earlier frame is on show, takes the game back to it. Returns false if that fails. */
static bool go_to_shown_frame(MidpPlay *play)
{
    bool is_past = midp_rewind_view(play->rewinder).is_past;
    if (!midp_rewind_apply(play->rewinder))
        return !is_past;
    adopt_new_phone(play);
    return true;
}

static void set_paused(MidpPlay *play, bool is_paused)
{
    play->is_paused = is_paused;
    play->waits_for_key = false;
    if (is_paused)
        play->is_covered = false;
    else
        go_to_shown_frame(play);
}

static void step(MidpPlay *play)
{
    set_paused(play, true);
    if (midp_rewind_step_forward(play->rewinder))
        return;
    play->frame_limit = midp_inspect_frame_count(midp_play_phone(play)) + 1;
    advance(play, LONGEST_STEP);
}

static void pause_until_key(MidpPlay *play)
{
    bool was_playing = !play->is_paused || play->waits_for_key;
    set_paused(play, true);
    play->waits_for_key = was_playing;
}

static void load(MidpPlay *play, bool (*load_from)(MidpRewinder *rewinder))
{
    if (!load_from(play->rewinder))
        return;
    adopt_new_phone(play);
    pause_until_key(play);
}

static void toggle_speed(MidpPlay *play, MidpSpeed speed)
{
    play->pace.speed = play->pace.speed == speed ? MIDP_SPEED_NORMAL : speed;
}

static void act_on_time(MidpPlay *play, MidpAction action)
{
    switch (action) {
    case MIDP_ACTION_PAUSE:
        set_paused(play, !play->is_paused);
        break;
    case MIDP_ACTION_STEP:
        step(play);
        break;
    case MIDP_ACTION_STEP_BACK:
        pause_until_key(play);
        midp_rewind_step_back(play->rewinder);
        break;
    case MIDP_ACTION_REWIND:
        pause_until_key(play);
        midp_rewind_jump_back(play->rewinder);
        break;
    case MIDP_ACTION_FAST:
        toggle_speed(play, MIDP_SPEED_FAST);
        break;
    case MIDP_ACTION_SLOW:
        toggle_speed(play, MIDP_SPEED_SLOW);
        break;
    case MIDP_ACTION_STUDY:
        set_paused(play, true);
        play->notice[0] = '\0'; /* it would hide the drawing call */
        midp_rewind_toggle_study(play->rewinder);
        break;
    case MIDP_ACTION_SAVE:
        if (go_to_shown_frame(play))
            midp_rewind_save(play->rewinder);
        break;
    case MIDP_ACTION_LOAD:
        load(play, midp_rewind_load);
        break;
    case MIDP_ACTION_UNDO:
        load(play, midp_rewind_undo);
        break;
    case MIDP_ACTION_SLOT:
        midp_rewind_next_slot(play->rewinder);
        break;
    default:
        break;
    }
}

/* ---- The collision overlay ---- */

static void set_overlay(MidpPlay *play, bool is_on)
{
    const bool *lacks_tests = midp_session_options(play->session)->lacks_collision_tests;
    if (is_on && lacks_tests && *lacks_tests) {
        midp_session_show(play->session,
                          "No collision test of a known kind was found in this game.");
        return;
    }
    if (is_on && !play->has_overlay)
        midp_session_show(play->session,
                          "Blue boxes missed, yellow ones hit, and red is a wrong answer. %s stops "
                          "at the next hit, and %s at the next wrong answer.",
                          midp_play_key_for(play, MIDP_ACTION_NEXT_HIT).text,
                          midp_play_key_for(play, MIDP_ACTION_NEXT_WRONG).text);
    if (!is_on)
        play->notice[0] = '\0';
    midp_rewind_set_overlay(play->rewinder, is_on);
    play->has_overlay = is_on;
    play->stops_at = MIDP_MARK_MISS;
}

/* The same key again calls the wait off. */
static void play_to_answer(MidpPlay *play, MidpVerdict verdict)
{
    bool is_called_off = play->stops_at == verdict && !play->is_paused;
    set_overlay(play, true);
    if (play->has_overlay && !is_called_off) {
        play->stops_at = verdict;
        set_paused(play, false);
    }
}

/* The command is printed too, since it cannot be copied from the window. */
void midp_play_update_overlay(MidpPlay *play)
{
    if (!play->has_overlay || !play->is_paused)
        return;
    midp_rewind_fill_overlay(play->rewinder);
    fetch_notice(play);
    MidpRewindView view = midp_rewind_view(play->rewinder);
    MidpExplanation explanation = midp_play_explain(play, view);
    if (explanation.text[0] && view.frame != play->explained_frame) {
        midp_complain(midp_session_options(play->session)->program, "%s", explanation.text);
        play->explained_frame = view.frame;
    }
}

/* ---- Other actions ---- */

/* The same key wakes a MIDlet that has paused itself. */
static void toggle_call(MidpPlay *play)
{
    go_to_shown_frame(play);
    play->is_in_call = !midp_play_midlet_is_paused(play);
    midp_session_send(play->session,
                      (MidpInput){.time = midp_phone_time(midp_play_phone(play)),
                                  .kind = play->is_in_call ? MIDP_INPUT_PAUSE : MIDP_INPUT_RESUME});
}

static void dismiss_failures(MidpPlay *play)
{
    play->reports_dismissed = play->reports->count;
    midp_session_dismiss(play->session);
}

static void dismiss(MidpPlay *play)
{
    if (play->is_covered)
        play->is_covered = false;
    else if (play->notice[0])
        play->notice[0] = '\0';
    else if (midp_rewind_view(play->rewinder).call)
        midp_rewind_toggle_study(play->rewinder);
    else
        dismiss_failures(play);
}

void midp_play_act(MidpPlay *play, MidpAction action)
{
    switch (action) {
    case MIDP_ACTION_PHONE_KEY:
        play->is_covered = false;
        if (play->waits_for_key)
            set_paused(play, false);
        break;
    case MIDP_ACTION_CALL:
        toggle_call(play);
        break;
    case MIDP_ACTION_OVERLAY:
        set_overlay(play, !play->has_overlay);
        break;
    case MIDP_ACTION_NEXT_HIT:
    case MIDP_ACTION_NEXT_WRONG:
        play_to_answer(play, action == MIDP_ACTION_NEXT_HIT ? MIDP_MARK_HIT : MIDP_MARK_WRONG);
        break;
    case MIDP_ACTION_MUTE:
        play->is_muted = !play->is_muted;
        break;
    case MIDP_ACTION_DISMISS:
        dismiss(play);
        break;
    default:
        act_on_time(play, action);
    }
    fetch_notice(play);
}

/* ---- The steps of a front end's loop ---- */

bool midp_play_open(MidpPlay *play, MidpSession *session, MidpFrontEnd front_end)
{
    *play = (MidpPlay){.front_end = front_end,
                       .session = session,
                       .reports = midp_session_reports(session),
                       .rewinder = midp_rewind_open(session),
                       .frame_limit = MIDP_NEVER};
    midp_session_set_undo_key(session, midp_play_key_for(play, MIDP_ACTION_UNDO).text);
    return play->rewinder != NULL;
}

void midp_play_begin(MidpPlay *play)
{
    const MidpOptions *options = midp_session_options(play->session);
    if (options->notice)
        midp_play_show(play, options->notice);
    if (options->resume) {
        midp_session_release_input(play->session);
        play->is_in_call = midp_session_is_in_call(play->session);
        play->is_paused = play->waits_for_key = midp_play_is_attended(play);
    }
    advance(play, 1);
    play->pace = (MidpPace){.counted_until = now_of(play), .percent = play->pace.percent};
}

int32_t midp_play_plan_sleep(MidpPlay *play)
{
    const MidpPhone *phone = midp_play_phone(play);
    bool is_stopped = midp_play_is_stopped(play);
    int64_t next = is_stopped ? MIDP_NEVER : midp_phone_next_activity(phone);
    /* Advancing to a time runs only what is due before it, hence the extra millisecond. */
    int64_t wanted = next == MIDP_NEVER ? next : midp_max(next - midp_phone_time(phone), 0) + 1;
    if (!is_stopped && midp_inspect_has_effect(phone))
        wanted = midp_min(wanted, EFFECT_STEP);
    return midp_pace_plan_sleep(&play->pace, now_of(play), wanted);
}

void midp_play_catch_up(MidpPlay *play)
{
    uint32_t now = now_of(play);
    int32_t passed = midp_pace_take(&play->pace, now);
    if (!midp_play_is_stopped(play))
        play->frame_limit = MIDP_NEVER;
    /* The session notices signals when it is advanced, so do that even with the clock stopped. */
    advance(play, midp_play_is_stopped(play) ? 0 : passed);
    int64_t time_to_read = midp_max(MIDP_NOTICE_TIME, READING_TIME * (int64_t)strlen(play->notice));
    if ((int32_t)(now - play->notice_start) > time_to_read)
        play->notice[0] = '\0';
}

void midp_play_close(MidpPlay *play)
{
    midp_rewind_close(play->rewinder);
}
