/* The window's loop: run the phone up to the present, take input, show the result, and sleep. */
#include "host/window/window.h"

#include "host/rewind/rewind.h"
#include "host/session/watchdog.h"
#include "host/util/files.h"
#include "host/window/audio.h"
#include "host/window/controls.h"
#include "host/window/pace.h"
#include "host/window/video.h"
#include "host/window/view.h"

#include <SDL.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum {
    NOTICE_TIME = 4000,  /* real milliseconds for which a notice stays */
    READING_TIME = 50,   /* real milliseconds for each byte of a notice, if that is longer */
    EFFECT_STEP = 10,    /* virtual milliseconds between updates of a sound or a vibration */
    CRASH_TIME = 2000,   /* virtual milliseconds in which an end after a failure is a crash */
    LONGEST_STEP = 1000, /* virtual milliseconds that a step waits for its frame */
};

typedef struct {
    const char *program;
    const MidpConfig *config;
    MidpSession *session;
    const MidpReports *reports;
    MidpVisibleText title;
    MidpDevice device; /* a copy, since rewinding and loading replace the phone */
    MidpRewinder *rewinder;
    MidpView *view;
    MidpControls controls;
    MidpPace pace;
    MidpAudio audio;
    /* Set by a step and kept until the clock runs again, so that a recording that ends here says
     * at which frame. The time alone would stop its replay just before that frame. */
    int64_t frame_limit;
    bool is_over, has_crashed, is_showing_end, is_paused, is_in_call;
    bool waits_for_key; /* paused by rewinding or loading, so any key of the phone resumes */
    int32_t help_page;  /* 0 while the help is closed */
    bool has_overlay;
    MidpVerdict stops_at;    /* the overlay pauses at the next such answer, unless it is a miss */
    int64_t explained_frame; /* the latest whose wrong answer was printed */
    char notice[MIDP_SCENE_MESSAGE_SIZE];
    uint32_t notice_start;
    int64_t reports_dismissed, alerts_seen;
} Window;

static MidpPhone *phone_of(const Window *window)
{
    return midp_session_phone(window->session);
}

static bool is_stopped(const Window *window)
{
    return window->is_paused || window->help_page > 0;
}

static bool midlet_is_paused(const Window *window)
{
    return window->is_in_call || midp_inspect_midlet_state(phone_of(window)) == MIDP_MIDLET_PAUSED;
}

static void fetch_notice(Window *window)
{
    const char *notice = midp_session_take_notice(window->session);
    if (notice) {
        SDL_utf8strlcpy(window->notice, notice, sizeof window->notice);
        window->notice_start = SDL_GetTicks();
    }
}

/* Runs frame by frame, and pauses at the answer that the user is waiting for. Returns false once
 * the run is over. */
static bool run_to_answer(Window *window, int64_t until)
{
    for (;;) {
        int64_t next = midp_inspect_frame_count(phone_of(window)) + 1;
        if (!midp_session_advance(window->session, until, next))
            return false;
        if (midp_inspect_frame_count(phone_of(window)) < next)
            return true;
        if (midp_rewind_has_new(window->rewinder, window->stops_at)) {
            window->stops_at = MIDP_MARK_MISS;
            window->is_paused = true;
            window->frame_limit = next;
            window->notice[0] = '\0';
            return true;
        }
    }
}

/* Runs the phone for so many virtual milliseconds. */
static void advance(Window *window, int64_t duration)
{
    int64_t start = midp_phone_time(phone_of(window)), until = start + duration;
    int64_t earlier_reports = window->reports->count;
    bool is_waiting = window->stops_at != MIDP_MARK_MISS && window->frame_limit == MIDP_NEVER;
    if (is_waiting ? !run_to_answer(window, until)
                   : !midp_session_advance(window->session, until, window->frame_limit))
        window->is_over = true;
    if (window->pace.speed == MIDP_SPEED_NORMAL)
        midp_audio_play(&window->audio, window->program, phone_of(window), start);
    fetch_notice(window);
    if (window->reports->count > earlier_reports && window->reports->repeats <= 1)
        window->notice[0] = '\0'; /* it would hide the new failure */
}

/* ---- Actions on time ---- */

/* Rewinding or loading has given the session a new phone, whose keys are down as they were at that
 * time. This makes them match what the user is holding now. */
static void adopt_new_phone(Window *window)
{
    midp_session_release_input(window->session);
    midp_controls_resend(&window->controls);
    window->is_in_call = midp_session_is_in_call(window->session);
    window->frame_limit = MIDP_NEVER;
    midp_pace_take(&window->pace, SDL_GetTicks()); /* drops the real time that the replay took */
}

/* If an earlier frame is on show, takes the game back to it. Returns false if that fails. */
static bool go_to_shown_frame(Window *window)
{
    bool is_past = midp_rewind_view(window->rewinder).is_past;
    if (!midp_rewind_apply(window->rewinder))
        return !is_past;
    adopt_new_phone(window);
    return true;
}

static void set_paused(Window *window, bool is_paused)
{
    window->is_paused = is_paused;
    window->waits_for_key = false;
    if (is_paused)
        window->help_page = 0;
    else
        go_to_shown_frame(window);
}

static void step(Window *window)
{
    set_paused(window, true);
    if (midp_rewind_step_forward(window->rewinder))
        return;
    window->frame_limit = midp_inspect_frame_count(phone_of(window)) + 1;
    advance(window, LONGEST_STEP);
}

static void pause_until_key(Window *window)
{
    bool was_playing = !window->is_paused || window->waits_for_key;
    set_paused(window, true);
    window->waits_for_key = was_playing;
}

static void load(Window *window, bool (*load_from)(MidpRewinder *rewinder))
{
    if (!load_from(window->rewinder))
        return;
    adopt_new_phone(window);
    pause_until_key(window);
}

static void toggle_speed(Window *window, MidpSpeed speed)
{
    window->pace.speed = window->pace.speed == speed ? MIDP_SPEED_NORMAL : speed;
}

static void act_on_time(Window *window, MidpAction action)
{
    switch (action) {
    case MIDP_ACTION_PAUSE:
        set_paused(window, !window->is_paused);
        break;
    case MIDP_ACTION_STEP:
        step(window);
        break;
    case MIDP_ACTION_STEP_BACK:
        pause_until_key(window);
        midp_rewind_step_back(window->rewinder);
        break;
    case MIDP_ACTION_REWIND:
        pause_until_key(window);
        midp_rewind_jump_back(window->rewinder);
        break;
    case MIDP_ACTION_FAST:
        toggle_speed(window, MIDP_SPEED_FAST);
        break;
    case MIDP_ACTION_SLOW:
        toggle_speed(window, MIDP_SPEED_SLOW);
        break;
    case MIDP_ACTION_STUDY:
        set_paused(window, true);
        window->notice[0] = '\0'; /* it would hide the drawing call */
        midp_rewind_toggle_study(window->rewinder);
        break;
    case MIDP_ACTION_SAVE:
        if (go_to_shown_frame(window))
            midp_rewind_save(window->rewinder);
        break;
    case MIDP_ACTION_LOAD:
        load(window, midp_rewind_load);
        break;
    case MIDP_ACTION_UNDO:
        load(window, midp_rewind_undo);
        break;
    case MIDP_ACTION_SLOT:
        midp_rewind_next_slot(window->rewinder);
        break;
    default:
        break;
    }
}

/* ---- The collision overlay ---- */

static MidpHostKeyName key_for(const Window *window, MidpAction action)
{
    return midp_bindings_hint(&window->config->bindings, action);
}

static void set_overlay(Window *window, bool is_on)
{
    const bool *lacks_tests = midp_session_options(window->session)->lacks_collision_tests;
    if (is_on && lacks_tests && *lacks_tests) {
        midp_session_show(window->session,
                          "No collision test of a known kind was found in this game.");
        return;
    }
    if (is_on && !window->has_overlay)
        midp_session_show(window->session,
                          "Blue boxes missed, yellow ones hit, and red is a wrong answer. %s stops "
                          "at the next hit, and %s at the next wrong answer.",
                          key_for(window, MIDP_ACTION_NEXT_HIT).text,
                          key_for(window, MIDP_ACTION_NEXT_WRONG).text);
    if (!is_on)
        window->notice[0] = '\0';
    midp_rewind_set_overlay(window->rewinder, is_on);
    window->has_overlay = is_on;
    window->stops_at = MIDP_MARK_MISS;
}

/* The same key again calls the wait off. */
static void play_to_answer(Window *window, MidpVerdict verdict)
{
    bool is_called_off = window->stops_at == verdict && !window->is_paused;
    set_overlay(window, true);
    if (window->has_overlay && !is_called_off) {
        window->stops_at = verdict;
        set_paused(window, false);
    }
}

typedef struct {
    char text[MIDP_SCENE_MESSAGE_SIZE / 2];
} Explanation;

/* Empty unless the game is paused at a wrong answer. */
static Explanation explain_wrong_answer(const Window *window, MidpRewindView view)
{
    Explanation explanation = {""};
    if (window->is_paused && view.overlay && view.overlay->wrong_answers > 0) {
        const MidpCollision *answer = &view.overlay->first_wrong;
        MidpLabCommand command = midp_lab_command(answer);
        snprintf(explanation.text, sizeof explanation.text, "%s in %.600s. To see %s, run: %s",
                 answer->is_hit ? "A false hit" : "A missed hit", answer->name,
                 command.shows_right_answer ? "the right answer" : "why", command.text);
    }
    return explanation;
}

/* The command is printed too, since it cannot be copied from the window. */
static void update_overlay(Window *window)
{
    if (!window->has_overlay || !window->is_paused)
        return;
    midp_rewind_fill_overlay(window->rewinder);
    fetch_notice(window);
    MidpRewindView view = midp_rewind_view(window->rewinder);
    Explanation explanation = explain_wrong_answer(window, view);
    if (explanation.text[0] && view.frame != window->explained_frame) {
        midp_complain(window->program, "%s", explanation.text);
        window->explained_frame = view.frame;
    }
}

/* ---- Other actions ---- */

/* Mode "x" fails if the name is taken, even by another program at the same moment. */
static FILE *create_numbered(char *name, size_t capacity)
{
    FILE *file;
    unsigned number = 1;
    do {
        snprintf(name, capacity, "screenshot-%03u.png", number++);
        file = fopen(name, "wbx");
    } while (!file && errno == EEXIST);
    return file;
}

/* Writes the first screenshot-NNN.png that does not exist in the working directory. */
static void write_screenshot(Window *window, MidpPixels screen)
{
    char *message = window->notice;
    size_t capacity = sizeof window->notice;
    char folder[PATH_MAX], name[32];
    const char *where = getcwd(folder, sizeof folder) ? folder : ".";
    FILE *file = create_numbered(name, sizeof name);
    if (!file) {
        SDL_snprintf(message, capacity, "cannot create %s/%s: %s", where, name, strerror(errno));
    } else if (midp_file_write_png(window->program, name, file, screen)) {
        SDL_snprintf(message, capacity, "saved %s/%s", where, name);
    } else {
        remove(name);
        SDL_snprintf(message, capacity, "could not save %s/%s", where, name);
    }
    midp_complain(window->program, "%s", message);
    window->notice_start = SDL_GetTicks();
}

/* With the overlay it is as large as in the window, so that the lines stay thin. */
static void save_screenshot(Window *window)
{
    MidpRewindView view = midp_rewind_view(window->rewinder);
    int32_t zoom = midp_view_layout(window->view)->zoom;
    MidpSurface marked = view.overlay
                             ? midp_overlay_picture(view.screen, &view.overlay->marks, zoom)
                             : (MidpSurface){0};
    write_screenshot(window, marked.pixels ? (MidpPixels){marked.pixels, marked.width,
                                                          marked.height, marked.width}
                                           : view.screen);
    free(marked.pixels);
}

/* The same key wakes a MIDlet that has paused itself. */
static void toggle_call(Window *window)
{
    go_to_shown_frame(window);
    window->is_in_call = !midlet_is_paused(window);
    midp_session_send(window->session, (MidpInput){.time = midp_phone_time(phone_of(window)),
                                                   .kind = window->is_in_call ? MIDP_INPUT_PAUSE
                                                                              : MIDP_INPUT_RESUME});
}

static void dismiss_failures(Window *window)
{
    window->reports_dismissed = window->reports->count;
    midp_session_dismiss(window->session);
}

static void dismiss(Window *window)
{
    if (window->help_page > 0)
        window->help_page = 0;
    else if (window->notice[0])
        window->notice[0] = '\0';
    else if (midp_rewind_view(window->rewinder).call)
        midp_rewind_toggle_study(window->rewinder);
    else
        dismiss_failures(window);
}

static void act(Window *window, MidpAction action)
{
    switch (action) {
    case MIDP_ACTION_PHONE_KEY:
        window->help_page = 0;
        if (window->waits_for_key)
            set_paused(window, false);
        break;
    case MIDP_ACTION_CALL:
        toggle_call(window);
        break;
    case MIDP_ACTION_OVERLAY:
        set_overlay(window, !window->has_overlay);
        break;
    case MIDP_ACTION_NEXT_HIT:
    case MIDP_ACTION_NEXT_WRONG:
        play_to_answer(window, action == MIDP_ACTION_NEXT_HIT ? MIDP_MARK_HIT : MIDP_MARK_WRONG);
        break;
    case MIDP_ACTION_MUTE:
        midp_audio_set_muted(&window->audio, !window->audio.is_muted);
        break;
    case MIDP_ACTION_FULL_SCREEN:
        midp_view_toggle_full_screen(window->view);
        break;
    case MIDP_ACTION_SCREENSHOT:
        save_screenshot(window);
        break;
    case MIDP_ACTION_HELP:
        window->help_page = midp_view_next_help_page(window->view, window->help_page);
        break;
    case MIDP_ACTION_DISMISS:
        dismiss(window);
        break;
    default:
        act_on_time(window, action);
    }
    fetch_notice(window);
}

/* ---- Showing the state ---- */

static void write_pause_status(const Window *window, MidpRewindView view, char *status, size_t size)
{
    MidpHostKeyName go = key_for(window, MIDP_ACTION_PAUSE), on = key_for(window, MIDP_ACTION_STEP);
    if (view.call)
        snprintf(status, size, "Call %d of %d.  %s, %s step", view.call_number, view.call_count,
                 key_for(window, MIDP_ACTION_STEP_BACK).text, on.text);
    else if (view.is_past)
        snprintf(status, size, "%" PRId64 ".%02" PRId64 " s back.  %s plays on", view.age / 1000,
                 view.age % 1000 / 10, go.text);
    else if (view.overlay)
        snprintf(status, size, "Hits: %d of %d, wrong: %d.  %s goes on, %s back",
                 view.overlay->hits, view.overlay->tests, view.overlay->wrong_answers, go.text,
                 key_for(window, MIDP_ACTION_STEP_BACK).text);
    else
        snprintf(status, size, "Frame %" PRId64 ".  %s goes on, %s steps", view.frame, go.text,
                 on.text);
}

static void write_overlay_status(const Window *window, const MidpOverlayView *overlay, char *status,
                                 size_t size)
{
    if (window->stops_at != MIDP_MARK_MISS)
        snprintf(status, size, "Stops at the next %s",
                 window->stops_at == MIDP_MARK_HIT ? "hit" : "wrong answer");
    else if (overlay->tests > 0 && !overlay->is_lined_up)
        snprintf(status, size, "Tests: %d, on no figure", overlay->tests);
    else
        snprintf(status, size, "Hits: %d of %d, wrong: %d", overlay->hits, overlay->tests,
                 overlay->wrong_answers);
}

static void write_status(const Window *window, MidpRewindView view, MidpScene *scene)
{
    char *status = scene->status;
    size_t size = sizeof scene->status;
    if (window->is_showing_end)
        SDL_strlcpy(status, "MIDlet ended.  Esc closes", size);
    else if (window->is_paused)
        write_pause_status(window, view, status, size);
    else if (window->is_in_call)
        snprintf(status, size, "Incoming call.  %s ends it",
                 key_for(window, MIDP_ACTION_CALL).text);
    else if (midlet_is_paused(window))
        snprintf(status, size, "MIDlet paused.  %s wakes it",
                 key_for(window, MIDP_ACTION_CALL).text);
    else if (scene->message_is_failure)
        snprintf(status, size, "%s hides the error", key_for(window, MIDP_ACTION_DISMISS).text);
    else if (midp_session_alerts(window->session)[0])
        snprintf(status, size, "%s hides the message", key_for(window, MIDP_ACTION_DISMISS).text);
    else if (scene->typing)
        snprintf(status, size, "Typing.  %s, %s: soft keys",
                 midp_bindings_phone_hint(scene->bindings, MIDP_KEY_SOFT1).text,
                 midp_bindings_phone_hint(scene->bindings, MIDP_KEY_SOFT2).text);
    else if (window->pace.speed == MIDP_SPEED_FAST)
        snprintf(status, size, "Fast.  %s ends it", key_for(window, MIDP_ACTION_FAST).text);
    else if (window->pace.speed == MIDP_SPEED_SLOW)
        snprintf(status, size, "Slow.  %s ends it", key_for(window, MIDP_ACTION_SLOW).text);
    else if (view.overlay)
        write_overlay_status(window, view.overlay, status, size);
    else if (window->audio.is_muted)
        snprintf(status, size, "Sound off.  %s turns it on",
                 key_for(window, MIDP_ACTION_MUTE).text);
}

static void add_lines(MidpScene *scene, const char *heading, const char *text, int most_lines)
{
    char lines[sizeof scene->message];
    size_t length = 0, used = strlen(scene->message);
    for (; text[length] && most_lines > 0; length++)
        most_lines -= text[length] == '\n';
    if (length == 0)
        return;
    snprintf(lines, sizeof lines, "%s%s%.*s", used ? "\n" : "", heading,
             (int)(length - (text[length - 1] == '\n')), text);
    SDL_utf8strlcpy(scene->message + used, lines, sizeof scene->message - used);
}

/* A failure to save can cause an exception, and that can cause more, so the first stays on top. */
static void write_message(const Window *window, MidpRewindView view, MidpScene *scene)
{
    enum { WHOLE = MIDP_SCENE_MESSAGE_SIZE, LINES_OF_FIRST_FAILURE = 3 };
    Explanation explanation = explain_wrong_answer(window, view);
    if ((view.call || explanation.text[0]) && !window->notice[0]) {
        SDL_utf8strlcpy(scene->message, view.call ? view.call : explanation.text,
                        sizeof scene->message);
        scene->message_is_low = true;
        return;
    }
    const MidpReports *reports = window->reports;
    add_lines(scene, "", midp_session_alerts(window->session), WHOLE);
    add_lines(scene, "", window->notice, WHOLE);
    scene->message_is_failure =
        !window->notice[0] && reports->latest[0] && reports->count > window->reports_dismissed;
    if (!scene->message_is_failure)
        return;
    bool has_earlier = reports->first[0] && strcmp(reports->first, reports->latest) != 0;
    if (has_earlier)
        add_lines(scene, "", reports->first, LINES_OF_FIRST_FAILURE);
    add_lines(scene, has_earlier ? "Later: " : "", reports->latest, WHOLE);
}

/* Returns false if the window fails. */
static bool show(const Window *window)
{
    MidpRewindView view = midp_rewind_view(window->rewinder);
    MidpScene scene = {.device = &window->device,
                       .bindings = &window->config->bindings,
                       .help_page = window->help_page,
                       .has_controller = window->controls.controller_count > 0,
                       .typing = midp_inspect_takes_text(phone_of(window)),
                       .is_backlit = midp_inspect_is_lit(phone_of(window)),
                       .is_vibrating = midp_inspect_is_vibrating(phone_of(window))};
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        scene.lit[key] = midp_controls_is_held(&window->controls, key) ||
                         midp_inspect_key_is_down(phone_of(window), key);
    for (int32_t side = 0; side < 2 && !view.is_past; side++) {
        const char *label = midp_inspect_soft_label(phone_of(window), MIDP_KEY_SOFT1 + side);
        SDL_utf8strlcpy(scene.soft_labels[side], label ? label : "", MIDP_SCENE_LINE_SIZE);
    }
    if (view.overlay)
        scene.marks = view.overlay->marks;
    write_message(window, view, &scene);
    write_status(window, view, &scene);

    char title[MIDP_SCENE_MESSAGE_SIZE];
    snprintf(title, sizeof title, "%.900s%s", window->title.text,
             window->is_paused ? " (paused)" : "");
    midp_view_set_title(window->view, title);
    return midp_view_show(window->view, &scene, view.screen);
}

/* ---- The loop ---- */

static void handle_event(Window *window, const SDL_Event *event)
{
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (event->type == SDL_QUIT)
        window->is_over = true;
    else if (is_click && window->help_page > 0)
        act(window, MIDP_ACTION_HELP);
    else
        act(window, midp_controls_handle(&window->controls, midp_view_layout(window->view), event));

    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
        midp_view_invalidate(window->view);
}

static void sleep_until_needed(Window *window)
{
    int64_t next = is_stopped(window) ? MIDP_NEVER : midp_phone_next_activity(phone_of(window));
    /* Advancing to a time runs only what is due before it, hence the extra millisecond. */
    int64_t wanted =
        next == MIDP_NEVER ? next : SDL_max(next - midp_phone_time(phone_of(window)), 0) + 1;
    if (!is_stopped(window) && midp_inspect_has_effect(phone_of(window)))
        wanted = SDL_min(wanted, EFFECT_STEP);
    midp_controls_rumble(&window->controls,
                         !is_stopped(window) && midp_inspect_is_vibrating(phone_of(window)));
    midp_controls_wait(&window->controls,
                       midp_pace_plan_sleep(&window->pace, SDL_GetTicks(), wanted));
}

static void catch_up(Window *window)
{
    uint32_t now = SDL_GetTicks();
    int32_t passed = midp_pace_take(&window->pace, now);
    if (!is_stopped(window))
        window->frame_limit = MIDP_NEVER;
    /* The session notices signals when it is advanced, so do that even with the clock stopped. */
    advance(window, is_stopped(window) ? 0 : passed);
    if (now - window->notice_start > SDL_max(NOTICE_TIME, READING_TIME * strlen(window->notice)))
        window->notice[0] = '\0';
}

/* With a limit or a script there may be nobody to press a key. */
static bool is_attended(const Window *window)
{
    const MidpOptions *options = midp_session_options(window->session);
    return !options->keys && options->time == MIDP_NEVER && options->frames == MIDP_NEVER;
}

/* The window stays open after a crash, since a user who started the game from a desktop has no
 * terminal to read the cause in. */
static bool has_crashed(const Window *window)
{
    return midp_inspect_midlet_state(phone_of(window)) == MIDP_MIDLET_DESTROYED &&
           window->reports->latest[0] && window->reports->count > window->reports_dismissed &&
           midp_phone_time(phone_of(window)) - window->reports->latest_time <= CRASH_TIME;
}

static bool closes_window(const SDL_Event *event)
{
    return event->type == SDL_QUIT ||
           (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE);
}

/* Shows how the run ended. A crash stays until the user closes the window. A message about saves
 * goes after a few seconds, since the next start repeats it. */
static bool show_end(void *context)
{
    Window *window = context;
    uint32_t start = SDL_GetTicks();
    window->is_showing_end = true;
    window->help_page = 0;
    window->notice[0] = '\0';
    while (!midp_video_failure() && show(window)) {
        SDL_Event event = {0};
        SDL_WaitEventTimeout(&event, MIDP_PACE_LONGEST_SLEEP);
        if (closes_window(&event) || midp_session_was_signalled(window->session) ||
            (!window->has_crashed && SDL_GetTicks() - start > NOTICE_TIME))
            return true;
        if (event.type == SDL_WINDOWEVENT)
            handle_event(window, &event);
    }
    return false;
}

static bool open_view(Window *window)
{
    window->view = midp_view_open(&window->device, window->title.text,
                                  midp_session_options(window->session)->scale);
    if (window->view && window->config->full_screen)
        midp_view_toggle_full_screen(window->view);
    return window->view != NULL;
}

/* A loaded slot plays on the device that it was saved on, so the window may need a new shape. */
static bool follow_device(Window *window)
{
    MidpDevice before = window->device;
    window->device = *midp_phone_device(phone_of(window));
    return (strcmp(before.name, window->device.name) == 0 &&
            before.screen_width == window->device.screen_width &&
            before.screen_height == window->device.screen_height) ||
           midp_view_change_device(window->view, &window->device,
                                   midp_session_options(window->session)->scale);
}

/* Returns false if the window fails. */
static bool play(void *context)
{
    Window *window = context;
    if (!open_view(window))
        return false;
    if (midp_session_options(window->session)->resume) {
        midp_session_release_input(window->session);
        window->is_in_call = midp_session_is_in_call(window->session);
        window->is_paused = window->waits_for_key = is_attended(window);
    }
    advance(window, 1);
    window->pace = (MidpPace){.counted_until = SDL_GetTicks()};
    while (!midp_video_failure() && follow_device(window) && show(window)) {
        if (window->is_over) {
            midp_controls_rumble(&window->controls, false);
            return true;
        }
        window->alerts_seen = midp_session_alert_count(window->session);
        sleep_until_needed(window);
        catch_up(window);
        SDL_Event event;
        while (!window->is_over && SDL_PollEvent(&event))
            handle_event(window, &event);
        update_overlay(window);
    }
    return false;
}

static const char *cause_of_failure(const Window *window)
{
    if (midp_video_failure())
        return midp_video_failure();
    return window->rewinder ? SDL_GetError() : "out of memory";
}

/* The window stays while destroyApp runs, to show what becomes of the saves. */
static void end_run(Window *window, bool is_visible)
{
    const char *failure = is_visible ? NULL : cause_of_failure(window);
    if (failure)
        midp_complain(window->program, "cannot show the window: %s", failure);
    midp_audio_close(&window->audio);
    window->has_crashed = has_crashed(window);
    midp_session_end(window->session, failure);
    bool has_news = midp_session_alert_count(window->session) > window->alerts_seen;
    if (is_visible && is_attended(window) && (window->has_crashed || has_news))
        midp_video_guard(show_end, window);
    if (midp_video_failure())
        midp_watchdog_hang_up(); /* so that the launcher opens no other window */
}

static int run_session(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpConfig config;
    if (!midp_config_load(options->program, &config))
        return MIDP_EXIT_UNUSABLE;
    MidpSession *session = midp_rewind_open_session(options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    Window window = {.program = options->program,
                     .config = &config,
                     .session = session,
                     .reports = midp_session_reports(session),
                     .title = midp_make_visible(midp_session_title(session)),
                     .device = *midp_phone_device(midp_session_phone(session)),
                     .rewinder = midp_rewind_open(session),
                     .controls = {.session = session, .config = &config},
                     .frame_limit = MIDP_NEVER};
    midp_session_set_undo_key(session, midp_bindings_hint(&config.bindings, MIDP_ACTION_UNDO).text);
    bool played = window.rewinder && midp_video_guard(play, &window);
    end_run(&window, played);
    midp_view_close(window.view);
    midp_rewind_close(window.rewinder);
    int status = midp_session_close(session);
    return played ? status : MIDP_EXIT_UNUSABLE;
}

int midp_window_run(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    int status = MIDP_EXIT_UNUSABLE;
    if (midp_video_start(options->program))
        status = run_session(options, midlet);
    midp_video_stop();
    return status;
}
