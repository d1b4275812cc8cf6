/* The window's loop: run the phone up to the present, take input, show the result, and sleep. */
#include "host/window/window.h"

#include "host/play/play.h"
#include "host/session/watchdog.h"
#include "host/util/files.h"
#include "host/window/audio.h"
#include "host/window/controls.h"
#include "host/window/video.h"
#include "host/window/view.h"

#include <SDL.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *program;
    const MidpConfig *config;
    MidpSession *session;
    MidpPlay play;
    MidpVisibleText title;
    MidpDevice device; /* a copy, since rewinding and loading replace the phone */
    MidpView *view;
    MidpControls controls;
    MidpAudio audio;
    bool has_crashed;
    int32_t help_page; /* 0 while the help is closed */
    int64_t alerts_seen;
} Window;

static MidpPhone *phone_of(const Window *window)
{
    return midp_session_phone(window->session);
}

/* ---- What MidpPlay needs from the window ---- */

static MidpHostKeyName name_key(void *context, MidpTarget target)
{
    const Window *window = context;
    return midp_bindings_target_hint(&window->config->bindings, target);
}

static void resend_input(void *context)
{
    Window *window = context;
    midp_controls_resend(&window->controls);
}

static void play_sound(void *context, int64_t start)
{
    Window *window = context;
    midp_audio_play(&window->audio, window->program, phone_of(window), start);
}

/* ---- The window's own actions ---- */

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
    char message[MIDP_PLAY_MESSAGE_SIZE];
    size_t capacity = sizeof message;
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
    midp_play_show(&window->play, message);
}

/* With the overlay it is as large as in the window, so that the lines stay thin. */
static void save_screenshot(Window *window)
{
    MidpRewindView view = midp_rewind_view(window->play.rewinder);
    int32_t zoom = midp_view_layout(window->view)->zoom;
    MidpSurface marked = view.overlay
                             ? midp_overlay_picture(view.screen, &view.overlay->marks, zoom)
                             : (MidpSurface){0};
    write_screenshot(window, marked.pixels ? (MidpPixels){marked.pixels, marked.width,
                                                          marked.height, marked.width}
                                           : view.screen);
    free(marked.pixels);
}

static void act(Window *window, MidpAction action)
{
    MidpPlay *play = &window->play;
    if (action == MIDP_ACTION_FULL_SCREEN) {
        midp_view_toggle_full_screen(window->view);
    } else if (action == MIDP_ACTION_SCREENSHOT) {
        save_screenshot(window);
    } else if (action == MIDP_ACTION_HELP) {
        window->help_page = midp_view_next_help_page(window->view, window->help_page);
        play->is_covered = window->help_page > 0;
    }
    midp_play_act(play, action);
    if (!play->is_covered)
        window->help_page = 0;
    midp_audio_set_muted(&window->audio, play->is_muted);
}

/* ---- Showing the state ---- */

/* Returns false if the window fails. */
static bool show(const Window *window)
{
    MidpRewindView view = midp_rewind_view(window->play.rewinder);
    MidpScene scene = {.device = &window->device,
                       .bindings = &window->config->bindings,
                       .text = midp_play_text(&window->play, view),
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

    char title[MIDP_PLAY_MESSAGE_SIZE];
    snprintf(title, sizeof title, "%.900s%s", window->title.text,
             window->play.is_paused ? " (paused)" : "");
    midp_view_set_title(window->view, title);
    return midp_view_show(window->view, &scene, view.screen);
}

/* ---- The loop ---- */

static void show_refusal(void *play, const char *message)
{
    midp_play_show(play, message);
}

static void take_drop(Window *window, const SDL_DropEvent *drop)
{
    const MidpOptions *options = midp_session_options(window->session);
    MidpMessenger messenger = {window->program, show_refusal, &window->play};
    if (drop->type == SDL_DROPFILE && options->take_drop &&
        options->take_drop(options->drop_context, drop->file, messenger))
        window->play.is_over = true;
    SDL_free(drop->file);
}

static void handle_event(Window *window, const SDL_Event *event)
{
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (event->type == SDL_QUIT)
        window->play.is_over = true;
    else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        take_drop(window, &event->drop);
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
    midp_controls_rumble(&window->controls, !midp_play_is_stopped(&window->play) &&
                                                midp_inspect_is_vibrating(phone_of(window)));
    midp_controls_wait(&window->controls, midp_play_plan_sleep(&window->play));
}

static bool closes_window(const SDL_Event *event)
{
    return event->type == SDL_QUIT ||
           (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE);
}

/* Shows how the run ended. A crash stays until the user closes the window, since a user who started
 * the game from a desktop has no terminal to read the cause in. A message about saves goes after a
 * few seconds, since the next start repeats it. */
static bool show_end(void *context)
{
    Window *window = context;
    uint32_t start = SDL_GetTicks();
    window->play.is_showing_end = true;
    window->help_page = 0;
    window->play.notice[0] = '\0';
    while (!midp_video_failure() && show(window)) {
        SDL_Event event = {0};
        SDL_WaitEventTimeout(&event, MIDP_PACE_LONGEST_SLEEP);
        if (closes_window(&event) || midp_session_was_signalled(window->session) ||
            (!window->has_crashed && SDL_GetTicks() - start > MIDP_NOTICE_TIME))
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
static bool loop(void *context)
{
    Window *window = context;
    if (!open_view(window))
        return false;
    midp_play_begin(&window->play);
    while (!midp_video_failure() && follow_device(window) && show(window)) {
        if (window->play.is_over) {
            midp_controls_rumble(&window->controls, false);
            return true;
        }
        window->alerts_seen = midp_session_alert_count(window->session);
        sleep_until_needed(window);
        midp_play_catch_up(&window->play);
        SDL_Event event;
        while (!window->play.is_over && SDL_PollEvent(&event))
            handle_event(window, &event);
        midp_play_update_overlay(&window->play);
    }
    return false;
}

static const char *cause_of_failure(const Window *window)
{
    if (midp_video_failure())
        return midp_video_failure();
    return window->play.rewinder ? SDL_GetError() : "out of memory";
}

/* The window stays while destroyApp runs, to show what becomes of the saves. */
static void end_run(Window *window, bool is_visible)
{
    const char *failure = is_visible ? NULL : cause_of_failure(window);
    if (failure)
        midp_complain(window->program, "cannot show the window: %s", failure);
    midp_audio_close(&window->audio);
    window->has_crashed = midp_play_has_crashed(&window->play);
    midp_session_end(window->session, failure);
    bool has_news = midp_session_alert_count(window->session) > window->alerts_seen;
    if (is_visible && midp_play_is_attended(&window->play) && (window->has_crashed || has_news))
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
                     .title = midp_make_visible(midp_session_title(session)),
                     .device = *midp_phone_device(midp_session_phone(session)),
                     .controls = {.session = session, .config = &config}};
    MidpFrontEnd front_end = {&window, SDL_GetTicks, name_key, resend_input, play_sound};
    bool played =
        midp_play_open(&window.play, session, front_end) && midp_video_guard(loop, &window);
    end_run(&window, played);
    midp_view_close(window.view);
    midp_play_close(&window.play);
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
