/* The window's loop: run the phone up to the present, take input, show the result, and sleep. */
#include "host/window/window.h"

#include "host/files.h"
#include "host/rewind/travel.h"
#include "host/watchdog.h"
#include "host/window/player.h"
#include "host/window/video.h"

#include <SDL.h>

enum {
    NOTICE_TIME = 4000, /* real milliseconds for which a notice stays */
    READING_TIME = 50,  /* or for each of its bytes, if that comes to more */
    EFFECT_STEP = 10,   /* virtual milliseconds between looks at a sound that is playing */
    DYING_TIME = 2000,  /* virtual milliseconds in which a report explains the MIDlet's end */
};

static void handle_event(MidpPlayer *player, const SDL_Event *event)
{
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (event->type == SDL_QUIT)
        player->is_over = true;
    else if (is_click && player->help_page > 0)
        midp_player_act(player, MIDP_ACTION_HELP);
    else
        midp_player_act(
            player, midp_controls_handle(&player->controls, midp_view_layout(player->view), event));

    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
        midp_view_invalidate(player->view);
}

static void sleep_until_needed(MidpPlayer *player)
{
    int64_t next =
        midp_player_is_stopped(player) ? MIDP_NEVER : midp_phone_next_activity(phone_of(player));
    /* A run covers what happens before its limit, hence the extra millisecond. */
    int64_t wanted =
        next == MIDP_NEVER ? next : SDL_max(next - midp_phone_time(phone_of(player)), 0) + 1;
    if (!midp_player_is_stopped(player) && midp_inspect_has_effect(phone_of(player)))
        wanted = SDL_min(wanted, EFFECT_STEP);
    midp_controls_rumble(&player->controls, !midp_player_is_stopped(player) &&
                                                midp_inspect_is_vibrating(phone_of(player)));
    midp_controls_wait(&player->controls,
                       midp_pace_plan_sleep(&player->pace, SDL_GetTicks(), wanted));
}

static void catch_up(MidpPlayer *player)
{
    uint32_t now = SDL_GetTicks();
    int32_t passed = midp_pace_take(&player->pace, now);
    if (!midp_player_is_stopped(player))
        player->frame_limit = MIDP_NEVER;
    /* Even a stopped clock asks the session, which is how a signal is noticed. */
    midp_player_advance(player, midp_player_is_stopped(player) ? 0 : passed);
    if (now - player->notice_start > SDL_max(NOTICE_TIME, READING_TIME * strlen(player->notice)))
        player->notice[0] = '\0';
}

/* With a limit or a script there may be nobody to press a key. */
static bool is_attended(const MidpPlayer *player)
{
    const MidpOptions *options = midp_session_options(player->session);
    return !options->keys && options->time == MIDP_NEVER && options->frames == MIDP_NEVER;
}

/* Someone who started the game from a desktop has no terminal to read the cause in. */
static bool has_died(const MidpPlayer *player)
{
    return midp_inspect_midlet_state(phone_of(player)) == MIDP_MIDLET_DESTROYED &&
           player->reports->latest[0] && player->reports->count > player->reports_dismissed &&
           midp_phone_time(phone_of(player)) - player->reports->latest_time <= DYING_TIME;
}

static bool closes_window(const SDL_Event *event)
{
    return event->type == SDL_QUIT ||
           (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE);
}

/* A failure waits for the player. A message about saves does not, since it comes again at the next
 * start. */
static bool show_end(void *context)
{
    MidpPlayer *player = context;
    uint32_t start = SDL_GetTicks();
    player->is_showing_end = true;
    player->help_page = 0;
    player->notice[0] = '\0';
    while (midp_player_show(player)) {
        SDL_Event event = {0};
        SDL_WaitEventTimeout(&event, MIDP_PACE_LONGEST_SLEEP);
        if (closes_window(&event) || midp_session_was_signalled(player->session) ||
            (!player->has_died && SDL_GetTicks() - start > NOTICE_TIME))
            return true;
        if (event.type == SDL_WINDOWEVENT)
            handle_event(player, &event);
    }
    return false;
}

static bool open_view(MidpPlayer *player)
{
    player->view = midp_view_open(&player->device, player->title.text,
                                  midp_session_options(player->session)->scale);
    if (player->view && player->config->full_screen)
        midp_view_toggle_full_screen(player->view);
    return player->view != NULL;
}

/* A slot plays on the device that it was saved on. */
static bool follow_device(MidpPlayer *player)
{
    MidpDevice before = player->device;
    player->device = *midp_phone_device(phone_of(player));
    return (strcmp(before.name, player->device.name) == 0 &&
            before.screen_width == player->device.screen_width &&
            before.screen_height == player->device.screen_height) ||
           midp_view_change_device(player->view, &player->device,
                                   midp_session_options(player->session)->scale);
}

/* Returns false if the window fails. */
static bool play(void *context)
{
    MidpPlayer *player = context;
    if (!open_view(player))
        return false;
    if (midp_session_options(player->session)->resume) {
        midp_travel_let_go(player->session);
        player->is_in_call = midp_travel_is_in_call(player->session);
        player->is_paused = player->waits_for_key = is_attended(player);
    }
    midp_player_advance(player, 1);
    player->pace = (MidpPace){.counted_until = SDL_GetTicks()};
    while (follow_device(player) && midp_player_show(player)) {
        if (player->is_over) {
            midp_controls_rumble(&player->controls, false);
            return true;
        }
        player->alerts_seen = midp_session_alert_count(player->session);
        sleep_until_needed(player);
        catch_up(player);
        SDL_Event event;
        while (!player->is_over && SDL_PollEvent(&event))
            handle_event(player, &event);
    }
    return false;
}

static const char *cause_of_failure(const MidpPlayer *player)
{
    if (midp_video_failure())
        return midp_video_failure();
    return player->deck ? SDL_GetError() : "out of memory";
}

/* The window stays while destroyApp runs, to show what becomes of the saves. */
static void end_run(MidpPlayer *player, bool has_window)
{
    const char *accident = has_window ? NULL : cause_of_failure(player);
    if (accident)
        midp_complain(player->program, "cannot show the window: %s", accident);
    midp_audio_close(&player->audio);
    player->has_died = has_died(player);
    midp_session_end(player->session, accident);
    bool has_news = midp_session_alert_count(player->session) > player->alerts_seen;
    if (has_window && is_attended(player) && (player->has_died || has_news))
        midp_video_guard(show_end, player);
    if (midp_video_failure())
        midp_watchdog_hang_up(); /* or a folder's list would come next */
}

static int run_session(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpConfig config;
    if (!midp_config_load(options->program, &config))
        return MIDP_EXIT_UNUSABLE;
    MidpSession *session = midp_session_open(options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    MidpPlayer player = {.program = options->program,
                         .config = &config,
                         .session = session,
                         .reports = midp_session_reports(session),
                         .title = midp_make_visible(midp_session_title(session)),
                         .device = *midp_phone_device(midp_session_phone(session)),
                         .deck = midp_deck_open(session),
                         .controls = {.session = session, .config = &config},
                         .frame_limit = MIDP_NEVER};
    midp_session_set_undo_key(session, midp_bindings_hint(&config.bindings, MIDP_ACTION_UNDO).text);
    bool played = player.deck && midp_video_guard(play, &player);
    end_run(&player, played);
    midp_view_close(player.view);
    midp_deck_close(player.deck);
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
