/* What the window's own keys do. */
#include "host/rewind/travel.h"
#include "host/window/player.h"
#include "host/window/screenshot.h"

#include <SDL.h>

/* Virtual milliseconds that a step waits for its frame. */
enum { LONGEST_STEP = 1000 };

static void take_notice(MidpPlayer *player)
{
    const char *notice = midp_session_take_notice(player->session);
    if (notice) {
        SDL_utf8strlcpy(player->notice, notice, sizeof player->notice);
        player->notice_start = SDL_GetTicks();
    }
}

void midp_player_advance(MidpPlayer *player, int64_t duration)
{
    int64_t start = midp_phone_time(phone_of(player)), until = start + duration;
    int64_t earlier_reports = player->reports->count;
    if (!midp_session_advance(player->session, until, player->frame_limit))
        player->is_over = true;
    if (player->pace.speed == MIDP_SPEED_NORMAL)
        midp_audio_play(&player->audio, player->program, phone_of(player), start);
    take_notice(player);
    if (player->reports->count > earlier_reports && player->reports->repeats <= 1)
        player->notice[0] = '\0'; /* it would hide the new failure */
}

/* ---- Time ---- */

/* The session has a new phone, whose keys are down as they were at that time. */
static void arrive(MidpPlayer *player)
{
    midp_travel_let_go(player->session);
    midp_controls_resend(&player->controls);
    player->is_in_call = midp_travel_is_in_call(player->session);
    player->frame_limit = MIDP_NEVER;
    midp_pace_take(&player->pace, SDL_GetTicks()); /* the replay is no time of play */
}

/* False if the game cannot go to the frame that is shown. */
static bool settle(MidpPlayer *player)
{
    bool is_past = midp_deck_view(player->deck).is_past;
    if (!midp_deck_settle(player->deck))
        return !is_past;
    arrive(player);
    return true;
}

static void set_paused(MidpPlayer *player, bool is_paused)
{
    player->is_paused = is_paused;
    player->waits_for_key = false;
    if (is_paused)
        player->help_page = 0;
    else
        settle(player);
}

static void step(MidpPlayer *player)
{
    set_paused(player, true);
    if (midp_deck_step_on(player->deck))
        return;
    player->frame_limit = midp_inspect_frame_count(phone_of(player)) + 1;
    midp_player_advance(player, LONGEST_STEP);
}

static void wait_for_key(MidpPlayer *player)
{
    bool was_playing = !player->is_paused || player->waits_for_key;
    set_paused(player, true);
    player->waits_for_key = was_playing;
}

static void load(MidpPlayer *player, bool (*load_from)(MidpDeck *deck))
{
    if (!load_from(player->deck))
        return;
    arrive(player);
    wait_for_key(player);
}

static void toggle_speed(MidpPlayer *player, MidpSpeed speed)
{
    player->pace.speed = player->pace.speed == speed ? MIDP_SPEED_NORMAL : speed;
}

static void act_on_time(MidpPlayer *player, MidpAction action)
{
    switch (action) {
    case MIDP_ACTION_PAUSE:
        set_paused(player, !player->is_paused);
        break;
    case MIDP_ACTION_STEP:
        step(player);
        break;
    case MIDP_ACTION_STEP_BACK:
        wait_for_key(player);
        midp_deck_step_back(player->deck);
        break;
    case MIDP_ACTION_REWIND:
        wait_for_key(player);
        midp_deck_rewind(player->deck);
        break;
    case MIDP_ACTION_FAST:
        toggle_speed(player, MIDP_SPEED_FAST);
        break;
    case MIDP_ACTION_SLOW:
        toggle_speed(player, MIDP_SPEED_SLOW);
        break;
    case MIDP_ACTION_STUDY:
        set_paused(player, true);
        player->notice[0] = '\0'; /* it would hide the call */
        midp_deck_toggle_study(player->deck);
        break;
    case MIDP_ACTION_SAVE:
        if (settle(player))
            midp_deck_save(player->deck);
        break;
    case MIDP_ACTION_LOAD:
        load(player, midp_deck_load);
        break;
    case MIDP_ACTION_UNDO:
        load(player, midp_deck_undo);
        break;
    case MIDP_ACTION_SLOT:
        midp_deck_next_slot(player->deck);
        break;
    default:
        break;
    }
}

/* ---- The rest ---- */

/* The same key wakes a MIDlet that has paused itself. */
static void toggle_call(MidpPlayer *player)
{
    settle(player);
    player->is_in_call = !midp_player_midlet_is_paused(player);
    midp_session_send(player->session, (MidpInput){.time = midp_phone_time(phone_of(player)),
                                                   .kind = player->is_in_call ? MIDP_INPUT_PAUSE
                                                                              : MIDP_INPUT_RESUME});
}

static void dismiss_failures(MidpPlayer *player)
{
    player->reports_dismissed = player->reports->count;
    midp_session_dismiss(player->session);
}

static void dismiss(MidpPlayer *player)
{
    if (player->help_page > 0)
        player->help_page = 0;
    else if (player->notice[0])
        player->notice[0] = '\0';
    else if (midp_deck_view(player->deck).call)
        midp_deck_toggle_study(player->deck);
    else
        dismiss_failures(player);
}

void midp_player_act(MidpPlayer *player, MidpAction action)
{
    switch (action) {
    case MIDP_ACTION_PHONE_KEY:
        player->help_page = 0;
        if (player->waits_for_key)
            set_paused(player, false);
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
        midp_screenshot_save(player->program, midp_deck_view(player->deck).screen, player->notice,
                             sizeof player->notice);
        player->notice_start = SDL_GetTicks();
        break;
    case MIDP_ACTION_HELP:
        player->help_page = midp_view_next_help_page(player->view, player->help_page);
        break;
    case MIDP_ACTION_DISMISS:
        dismiss(player);
        break;
    default:
        act_on_time(player, action);
    }
    take_notice(player);
}
