/* The window's loop: run the phone up to the present, take input, show the result, and sleep. */
#include "host/window/window.h"

#include "host/files.h"
#include "host/window/audio.h"
#include "host/window/controls.h"
#include "host/window/pace.h"
#include "host/window/screenshot.h"
#include "host/window/video.h"
#include "host/window/view.h"

#include <SDL.h>
#include <inttypes.h>

enum {
    LONGEST_STEP = 1000, /* virtual milliseconds that a step waits for its frame */
    NOTICE_TIME = 4000,  /* real milliseconds for which a notice stays */
    EFFECT_STEP = 10,    /* virtual milliseconds between looks at a sound that is playing */
    DYING_TIME = 2000,   /* virtual milliseconds in which a report explains the MIDlet's end */
};

typedef struct {
    const char *program;
    const MidpConfig *config;
    MidpSession *session;
    const MidpReports *reports;
    MidpPhone *phone;
    MidpView *view;
    MidpControls controls;
    MidpPace pace;
    MidpAudio audio;
    /* Set by a step and kept until the clock runs again, so that a recording that ends here says
     * at which frame. The time alone would stop its replay just before that frame. */
    int64_t frame_limit;
    bool is_over, is_showing_end, is_paused, is_in_call;
    int32_t help_page; /* 0 while the help is closed */
    char notice[MIDP_SCENE_MESSAGE_SIZE];
    uint32_t notice_start;
    int64_t reports_dismissed;
} Player;

static bool clock_is_stopped(const Player *player)
{
    return player->is_paused || player->help_page > 0;
}

static void take_notice(Player *player)
{
    const MidpProgram *own = midp_session_options(player->session)->own;
    const char *notice = own->take_notice ? own->take_notice(own->context) : NULL;
    if (notice) {
        SDL_utf8strlcpy(player->notice, notice, sizeof player->notice);
        player->notice_start = SDL_GetTicks();
    }
}

static void advance(Player *player, int64_t duration)
{
    int64_t start = midp_phone_time(player->phone), until = start + duration;
    int64_t earlier_reports = player->reports->count;
    if (!midp_session_advance(player->session, until, player->frame_limit))
        player->is_over = true;
    midp_audio_play(&player->audio, player->program, player->phone, start);
    take_notice(player);
    if (player->reports->count > earlier_reports && player->reports->repeats <= 1)
        player->notice[0] = '\0'; /* it would hide the new failure */
}

/* ---- Actions ---- */

static void step(Player *player)
{
    player->is_paused = true;
    player->help_page = 0;
    player->frame_limit = midp_inspect_frame_count(player->phone) + 1;
    advance(player, LONGEST_STEP);
}

static bool midlet_is_paused(const Player *player)
{
    return player->is_in_call || midp_inspect_midlet_state(player->phone) == MIDP_MIDLET_PAUSED;
}

/* The same key wakes a MIDlet that has paused itself. */
static void toggle_call(Player *player)
{
    player->is_in_call = !midlet_is_paused(player);
    midp_session_send(player->session, (MidpInput){.time = midp_phone_time(player->phone),
                                                   .kind = player->is_in_call ? MIDP_INPUT_PAUSE
                                                                              : MIDP_INPUT_RESUME});
}

static void dismiss(Player *player)
{
    if (player->help_page > 0)
        player->help_page = 0;
    else if (player->notice[0])
        player->notice[0] = '\0';
    else
        player->reports_dismissed = player->reports->count;
}

static void act(Player *player, MidpAction action)
{
    switch (action) {
    default:
        break;
    case MIDP_ACTION_PHONE_KEY:
        player->help_page = 0;
        break;
    case MIDP_ACTION_PAUSE:
        player->is_paused = !player->is_paused;
        break;
    case MIDP_ACTION_STEP:
        step(player);
        break;
    case MIDP_ACTION_CALL:
        toggle_call(player);
        break;
    case MIDP_ACTION_MUTE:
        midp_audio_set_muted(&player->audio, !player->audio.is_muted);
        break;
    case MIDP_ACTION_FULL_SCREEN:
        midp_view_toggle_full_screen(player->view);
        break;
    case MIDP_ACTION_SCREENSHOT:
        midp_screenshot_save(player->program, midp_inspect_screen(player->phone), player->notice,
                             sizeof player->notice);
        player->notice_start = SDL_GetTicks();
        break;
    case MIDP_ACTION_HELP:
        player->help_page = midp_view_next_help_page(player->view, player->help_page);
        break;
    case MIDP_ACTION_DISMISS:
        dismiss(player);
        break;
    }
}

static void handle_event(Player *player, const SDL_Event *event)
{
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (event->type == SDL_QUIT)
        player->is_over = true;
    else if (is_click && player->help_page > 0)
        act(player, MIDP_ACTION_HELP);
    else
        act(player, midp_controls_handle(&player->controls, midp_view_layout(player->view), event));

    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
        midp_view_invalidate(player->view);
}

/* ---- What is shown ---- */

static MidpHostKeyName key_for(const Player *player, MidpAction action)
{
    return midp_bindings_hint(&player->config->bindings, action);
}

static void describe_status(const Player *player, MidpScene *scene)
{
    char *status = scene->status;
    size_t size = sizeof scene->status;
    if (player->is_showing_end)
        SDL_strlcpy(status, "MIDlet ended.  Esc closes", size);
    else if (player->is_paused)
        snprintf(status, size, "Frame %" PRId64 ".  %s goes on, %s steps",
                 midp_inspect_frame_count(player->phone), key_for(player, MIDP_ACTION_PAUSE).text,
                 key_for(player, MIDP_ACTION_STEP).text);
    else if (player->is_in_call)
        snprintf(status, size, "Incoming call.  %s ends it",
                 key_for(player, MIDP_ACTION_CALL).text);
    else if (midlet_is_paused(player))
        snprintf(status, size, "MIDlet paused.  %s wakes it",
                 key_for(player, MIDP_ACTION_CALL).text);
    else if (scene->message_is_failure)
        snprintf(status, size, "%s hides the error", key_for(player, MIDP_ACTION_DISMISS).text);
    else if (scene->typing)
        snprintf(status, size, "Typing.  %s, %s: soft keys",
                 midp_bindings_phone_hint(scene->bindings, MIDP_KEY_SOFT1).text,
                 midp_bindings_phone_hint(scene->bindings, MIDP_KEY_SOFT2).text);
    else if (player->audio.is_muted)
        snprintf(status, size, "Sound off.  %s turns it on",
                 key_for(player, MIDP_ACTION_MUTE).text);
}

static void describe_message(const Player *player, MidpScene *scene)
{
    const char *report = player->reports->latest;
    scene->message_is_failure =
        !player->notice[0] && report[0] && player->reports->count > player->reports_dismissed;
    SDL_utf8strlcpy(scene->message, scene->message_is_failure ? report : player->notice,
                    sizeof scene->message);
}

static bool show(const Player *player)
{
    MidpScene scene = {.device = midp_phone_device(player->phone),
                       .bindings = &player->config->bindings,
                       .help_page = player->help_page,
                       .has_controller = player->controls.pads.count > 0,
                       .typing = midp_inspect_takes_text(player->phone),
                       .is_backlit = midp_inspect_is_lit(player->phone),
                       .is_vibrating = midp_inspect_is_vibrating(player->phone)};
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        scene.lit[key] = midp_controls_holds(&player->controls, key) ||
                         midp_inspect_key_is_down(player->phone, key);
    for (int32_t side = 0; side < 2; side++) {
        const char *label = midp_inspect_soft_label(player->phone, MIDP_KEY_SOFT1 + side);
        SDL_utf8strlcpy(scene.soft_labels[side], label ? label : "", MIDP_SCENE_LINE_SIZE);
    }
    describe_message(player, &scene);
    describe_status(player, &scene);

    char title[MIDP_SCENE_MESSAGE_SIZE];
    snprintf(title, sizeof title, "%s%s", midp_session_title(player->session),
             player->is_paused ? " (paused)" : "");
    midp_view_set_title(player->view, title);
    return midp_view_show(player->view, &scene, midp_inspect_screen(player->phone));
}

/* ---- The loop ---- */

static void sleep_until_needed(Player *player)
{
    int64_t next = clock_is_stopped(player) ? MIDP_NEVER : midp_phone_next_activity(player->phone);
    /* A run covers what happens before its limit, hence the extra millisecond. */
    int64_t wanted =
        next == MIDP_NEVER ? next : SDL_max(next - midp_phone_time(player->phone), 0) + 1;
    if (!clock_is_stopped(player) && midp_inspect_has_effect(player->phone))
        wanted = SDL_min(wanted, EFFECT_STEP);
    midp_controls_rumble(&player->controls,
                         !clock_is_stopped(player) && midp_inspect_is_vibrating(player->phone));
    midp_controls_wait(&player->controls,
                       midp_pace_plan_sleep(&player->pace, SDL_GetTicks(), wanted));
}

static void catch_up(Player *player)
{
    uint32_t now = SDL_GetTicks();
    int32_t passed = midp_pace_take(&player->pace, now);
    if (!clock_is_stopped(player))
        player->frame_limit = MIDP_NEVER;
    /* Even a stopped clock asks the session, which is how a signal is noticed. */
    advance(player, clock_is_stopped(player) ? 0 : passed);
    if (now - player->notice_start > NOTICE_TIME)
        player->notice[0] = '\0';
}

/* Someone who started the game from a desktop has no terminal to read the cause in. With a limit or
 * a script there may be nobody to close the window. */
static bool should_show_end(const Player *player)
{
    const MidpOptions *options = midp_session_options(player->session);
    return midp_inspect_midlet_state(player->phone) == MIDP_MIDLET_DESTROYED &&
           player->reports->latest[0] && player->reports->count > player->reports_dismissed &&
           midp_phone_time(player->phone) - player->reports->latest_time <= DYING_TIME &&
           !options->keys && options->time == MIDP_NEVER && options->frames == MIDP_NEVER;
}

static bool closes_window(const SDL_Event *event)
{
    return event->type == SDL_QUIT ||
           (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE);
}

static bool show_end(Player *player)
{
    player->is_showing_end = true;
    midp_controls_rumble(&player->controls, false);
    player->help_page = 0;
    player->notice[0] = '\0';
    while (show(player)) {
        SDL_Event event = {0};
        SDL_WaitEventTimeout(&event, MIDP_PACE_LONGEST_SLEEP);
        if (closes_window(&event) || midp_session_was_signalled(player->session))
            return true;
        if (event.type == SDL_WINDOWEVENT)
            handle_event(player, &event);
    }
    return false;
}

/* Returns false if the window fails. */
static bool play(Player *player)
{
    advance(player, 1);
    player->pace = (MidpPace){.counted_until = SDL_GetTicks()};
    while (show(player)) {
        if (player->is_over)
            return !should_show_end(player) || show_end(player);
        sleep_until_needed(player);
        catch_up(player);
        SDL_Event event;
        while (!player->is_over && SDL_PollEvent(&event))
            handle_event(player, &event);
    }
    return false;
}

static int run_session(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpConfig config;
    if (!midp_config_load(options->program, &config))
        return MIDP_EXIT_UNUSABLE;
    MidpSession *session = midp_session_open(options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    Player player = {.program = options->program,
                     .config = &config,
                     .session = session,
                     .reports = midp_session_reports(session),
                     .phone = midp_session_phone(session),
                     .controls = {.session = session, .config = &config},
                     .frame_limit = MIDP_NEVER};
    player.view = midp_view_open(midp_phone_device(player.phone), midp_session_title(session),
                                 options->scale);
    if (player.view && config.full_screen)
        midp_view_toggle_full_screen(player.view);
    bool played = player.view && play(&player);
    if (!played)
        midp_complain(options->program, "cannot show the window: %s", SDL_GetError());
    midp_audio_close(&player.audio);
    midp_view_close(player.view);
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
