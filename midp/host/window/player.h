/* The window's state, which its loop (window.c), its actions (actions.c) and its picture
 * (describe.c) share. */
#ifndef MIDP_HOST_WINDOW_PLAYER_H
#define MIDP_HOST_WINDOW_PLAYER_H

#include "host/files.h"
#include "host/rewind/deck.h"
#include "host/window/audio.h"
#include "host/window/controls.h"
#include "host/window/pace.h"
#include "host/window/view.h"

typedef struct {
    const char *program;
    const MidpConfig *config;
    MidpSession *session;
    const MidpReports *reports;
    MidpVisibleText title;
    MidpDevice device; /* a copy, which outlasts each of the session's phones */
    MidpDeck *deck;
    MidpView *view;
    MidpControls controls;
    MidpPace pace;
    MidpAudio audio;
    /* Set by a step and kept until the clock runs again, so that a recording that ends here says
     * at which frame. The time alone would stop its replay just before that frame. */
    int64_t frame_limit;
    bool is_over, has_died, is_showing_end, is_paused, is_in_call;
    bool waits_for_key; /* paused by going back, so a key of the phone plays on */
    int32_t help_page;  /* 0 while the help is closed */
    char notice[MIDP_SCENE_MESSAGE_SIZE];
    uint32_t notice_start;
    int64_t reports_dismissed, alerts_seen;
} MidpPlayer;

static inline MidpPhone *phone_of(const MidpPlayer *player)
{
    return midp_session_phone(player->session);
}

static inline bool midp_player_is_stopped(const MidpPlayer *player)
{
    return player->is_paused || player->help_page > 0;
}

static inline bool midp_player_midlet_is_paused(const MidpPlayer *player)
{
    return player->is_in_call || midp_inspect_midlet_state(phone_of(player)) == MIDP_MIDLET_PAUSED;
}

/* Runs the phone for so many virtual milliseconds. */
void midp_player_advance(MidpPlayer *player, int64_t duration);

void midp_player_act(MidpPlayer *player, MidpAction action);

/* Returns false if the window fails. */
bool midp_player_show(const MidpPlayer *player);

#endif
