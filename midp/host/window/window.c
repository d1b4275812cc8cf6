/* The window's loop: run the phone up to the present, take input, show the result, and sleep. */
#include "host/window/window.h"

#include "host/play/play.h"
#include "host/session/watchdog.h"
#include "host/window/audio.h"
#include "host/window/menu.h"
#include "host/window/video.h"
#include "host/window/view.h"

#include <SDL.h>
#include <string.h>

typedef struct {
    const char *program;
    MidpSettings settings;
    MidpNotice news; /* about the settings, until the menu or the next run shows them */
    MidpView *view;
    MidpControls controls;
    MidpAudio audio;
    MidpDevice device; /* a copy, since rewinding and loading replace the phone */
    bool has_restarted;

    /* Of one run. */
    MidpSession *session;
    MidpPlay play;
    MidpGameMenu menu;
    MidpGifRecorder recorder;
    MidpVisibleText title;
    bool end_stays;    /* until the user closes the window */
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
    return midp_bindings_target_hint(&window->settings.config.bindings, target);
}

static void resend_input(void *context)
{
    Window *window = context;
    midp_controls_resend(&window->controls);
}

static void play_sound(void *context, int64_t start)
{
    Window *window = context;
    midp_audio_play(&window->audio, window->program, phone_of(window), start,
                    window->settings.own.speed);
}

/* ---- The window's own actions ---- */

static void open_menu(Window *window)
{
    midp_controls_release_all(&window->controls);
    window->help_page = 0;
    midp_game_menu_open(&window->menu);
}

static void act(Window *window, MidpAction action)
{
    MidpPlay *play = &window->play;
    if (action == MIDP_ACTION_FULL_SCREEN) {
        midp_view_toggle_full_screen(window->view);
    } else if (action == MIDP_ACTION_SCREENSHOT) {
        midp_save_screenshot(play, midp_view_layout(window->view)->zoom);
    } else if (action == MIDP_ACTION_GIF) {
        (window->recorder.gif ? midp_gif_recorder_stop : midp_gif_recorder_start)(&window->recorder,
                                                                                  play);
    } else if (action == MIDP_ACTION_MENU) {
        open_menu(window);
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

static bool has_menu(const Window *window)
{
    return window->menu.place != MIDP_MENU_CLOSED;
}

static void add_menu(Window *window, MidpScene *scene)
{
    MidpMenuLayout layout = midp_view_menu_layout(window->view, &window->menu.page);
    midp_game_menu_scroll(&window->menu, &layout);
    scene->menu = &window->menu.page;
    scene->text = (MidpPlayText){0}; /* its hints name keys that do nothing in the menu */
}

/* Returns false if the window fails. */
static bool show(Window *window)
{
    MidpRewindView view = midp_rewind_view(window->play.rewinder);
    MidpScene scene = {.device = &window->device,
                       .bindings = &window->settings.config.bindings,
                       .text = midp_play_text(&window->play, view),
                       .help_page = window->help_page,
                       .is_recording = window->recorder.gif != NULL,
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
    if (scene.is_recording)
        scene.recorded_seconds =
            (int32_t)((window->play.time_played - window->recorder.start) / 1000);
    if (has_menu(window))
        add_menu(window, &scene);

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
        window->menu.wish = MIDP_WISH_TO_QUIT;
    SDL_free(drop->file);
    midp_game_menu_close(&window->menu); /* it would hide a refusal */
}

static MidpAction give_to_menu(Window *window, const SDL_Event *event)
{
    MidpMenuLayout layout = midp_view_menu_layout(window->view, &window->menu.page);
    MidpPress press = midp_controls_take_press(&window->controls, event);
    return press.is_there ? midp_game_menu_press(&window->menu, &layout, press)
                          : midp_game_menu_point(&window->menu, &layout, event);
}

/* Once the game has ended, all that is left is to close the window, or to open the menu and try
 * another handset. */
static MidpAction handle_after_end(Window *window, const SDL_Event *event)
{
    MidpPress press = midp_controls_take_press(&window->controls, event);
    SDL_Point point = {event->button.x, event->button.y};
    if (!press.is_repeat && midp_host_keys_are_equal(press.key, (MidpHostKey){false, SDLK_ESCAPE}))
        window->menu.wish = MIDP_WISH_TO_QUIT;
    bool is_wanted = event->type == SDL_MOUSEBUTTONDOWN
                         ? SDL_PointInRect(&point, &midp_view_layout(window->view)->menu_button)
                         : press.target.action == MIDP_ACTION_MENU && !press.is_repeat;
    window->end_stays |= is_wanted;
    return is_wanted ? MIDP_ACTION_MENU : MIDP_ACTION_NONE;
}

static void handle_event(Window *window, const SDL_Event *event)
{
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (event->type == SDL_QUIT)
        window->menu.wish = MIDP_WISH_TO_QUIT;
    else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        take_drop(window, &event->drop);
    else if (has_menu(window))
        act(window, give_to_menu(window, event));
    else if (window->play.is_showing_end)
        act(window, handle_after_end(window, event));
    else if (is_click && window->help_page > 0)
        act(window, MIDP_ACTION_HELP);
    else
        act(window, midp_controls_handle(&window->controls, midp_view_layout(window->view), event));
    window->play.is_over |= window->menu.wish != MIDP_WISH_TO_PLAY;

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

static void advise_another_handset(Window *window)
{
    char advice[MIDP_PLAY_MESSAGE_SIZE];
    snprintf(advice, sizeof advice,
             "The game has quit by itself. It may need another handset, screen size or locale; %s "
             "opens the menu.",
             midp_play_key_for(&window->play, MIDP_ACTION_MENU).text);
    midp_play_show(&window->play, advice);
}

/* Shows how the run ended. A crash stays until the user closes the window, since a user who started
 * the game from a desktop has no terminal to read the cause in. A message about saves goes after a
 * few seconds, since the next start repeats it. */
static bool show_end(void *context)
{
    Window *window = context;
    uint32_t start = SDL_GetTicks();
    midp_controls_release_all(&window->controls);
    window->play.is_showing_end = true;
    window->play.notice[0] = '\0'; /* it would hide the failure */
    if (window->end_stays && window->play.reports->count == 0)
        advise_another_handset(window);
    window->menu.wish = MIDP_WISH_TO_PLAY;
    window->help_page = 0;
    while (!midp_video_failure() && show(window)) {
        SDL_Event event;
        midp_controls_wait(&window->controls, MIDP_PACE_LONGEST_SLEEP);
        while (window->menu.wish == MIDP_WISH_TO_PLAY && SDL_PollEvent(&event))
            handle_event(window, &event);
        if (window->menu.wish != MIDP_WISH_TO_PLAY || midp_session_was_signalled(window->session) ||
            (!window->end_stays && SDL_GetTicks() - start > MIDP_NOTICE_TIME))
            return true;
    }
    return false;
}

static bool open_view(Window *window)
{
    window->device = *midp_phone_device(phone_of(window));
    window->view = midp_view_open(&window->device, window->title.text,
                                  midp_session_options(window->session)->scale);
    if (window->view && window->settings.config.full_screen)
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
    if (!window->view && !open_view(window))
        return false;
    midp_play_begin(&window->play);
    while (!midp_video_failure() && follow_device(window) && show(window)) {
        if (window->play.is_over) {
            midp_controls_rumble(&window->controls, false);
            return true;
        }
        window->alerts_seen = midp_session_alert_count(window->session);
        if (!midp_game_menu_make_a_picture(&window->menu))
            sleep_until_needed(window);
        midp_play_catch_up(&window->play);
        midp_gif_recorder_watch(&window->recorder, &window->play);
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

/* A game may quit by itself on a handset that it does not like. A player with no command line needs
 * the menu to choose another. */
static bool has_quit_unasked(const Window *window)
{
    return (window->has_restarted || midp_session_options(window->session)->holds_unasked_end) &&
           midp_inspect_midlet_state(phone_of(window)) == MIDP_MIDLET_DESTROYED &&
           !midp_session_has_had_input(window->session) && midp_video_is_visible();
}

/* The window stays while destroyApp runs, to show what becomes of the saves. */
static void end_run(Window *window, bool is_visible)
{
    const char *failure = is_visible ? NULL : cause_of_failure(window);
    if (failure)
        midp_complain(window->program, "cannot show the window: %s", failure);
    midp_audio_close(&window->audio);
    midp_game_menu_close(&window->menu);
    window->play.notice[0] = '\0';
    midp_gif_recorder_stop(&window->recorder, &window->play);
    window->end_stays = midp_play_has_crashed(&window->play) || has_quit_unasked(window);
    midp_session_end(window->session, failure);
    bool has_news = midp_session_alert_count(window->session) > window->alerts_seen;
    /* After a restart, it is the next run that shows the news. */
    if (is_visible && midp_play_is_attended(&window->play) &&
        window->menu.wish != MIDP_WISH_TO_RESTART && (window->end_stays || has_news))
        midp_video_guard(show_end, window);
    midp_game_menu_close(&window->menu);
    if (midp_video_failure())
        midp_watchdog_hang_up(); /* so that the launcher opens no other window */
}

/* ---- One run after another ---- */

static bool begin_run(Window *window, MidpSession *session)
{
    MidpFrontEnd front_end = {window, SDL_GetTicks, name_key, resend_input, play_sound};
    window->session = window->controls.session = session;
    window->title = midp_make_visible(midp_session_title(session));
    window->audio = (MidpAudio){.is_muted = window->audio.is_muted};
    bool is_open = midp_play_open(&window->play, session, front_end);
    window->play.pace.percent = window->settings.own.speed;
    window->play.is_muted = window->audio.is_muted;
    return is_open;
}

static int run_session(Window *window, const MidpOptions *given, const MidpMidletDescriptor *midlet)
{
    MidpNotice notice = window->news;
    MidpOptions options = midp_settings_apply(&window->settings, given);
    options.notice = notice.text[0] ? notice.text : NULL;
    window->news.text[0] = '\0';
    window->menu = (MidpGameMenu){.play = &window->play,
                                  .settings = &window->settings,
                                  .controls = &window->controls,
                                  .recorder = &window->recorder,
                                  .news = &window->news};
    MidpSession *session = midp_rewind_open_session(&options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    bool played = begin_run(window, session) && midp_video_guard(loop, window);
    end_run(window, played);
    midp_play_close(&window->play);
    int status = midp_session_close(session);
    return played ? status : MIDP_EXIT_UNUSABLE;
}

static void announce_restart(Window *window)
{
    char line[MIDP_SCENE_LINE_SIZE];
    window->has_restarted = true;
    if (window->play.notice[0]) /* where a GIF went */
        midp_notice_add(&window->news, window->play.notice);
    if (window->play.is_showing_end)
        return;
    snprintf(line, sizeof line, "Started again. %s brings back the run that you left.",
             midp_bindings_hint(&window->settings.config.bindings, MIDP_ACTION_UNDO).text);
    midp_notice_add(&window->news, line);
}

/* The exit status is the highest of the runs. */
static int run_sessions(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    Window window = {.program = options->program, .controls.config = &window.settings.config};
    MidpMessenger messenger = {options->program, midp_notice_add, &window.news};
    if (options->notice)
        midp_notice_add(&window.news, options->notice);
    if (!midp_settings_load(&window.settings, options, messenger))
        return MIDP_EXIT_UNUSABLE;
    int status = run_session(&window, options, midlet);
    while (window.menu.wish == MIDP_WISH_TO_RESTART && !midp_watchdog_saw_signal()) {
        announce_restart(&window);
        status = (int)midp_max(status, run_session(&window, options, midlet));
    }
    midp_view_close(window.view);
    return status;
}

int midp_window_run(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    int status = MIDP_EXIT_UNUSABLE;
    if (midp_video_start(options->program))
        status = run_sessions(options, midlet);
    midp_video_stop();
    return status;
}
