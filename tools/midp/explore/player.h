/* A made-up player, who presses keys in one style after another and looks at the phone between
 * presses. It sees only what kind of screen is shown, and never the pixels. */
#ifndef TOOLS_MIDP_EXPLORE_PLAYER_H
#define TOOLS_MIDP_EXPLORE_PLAYER_H

#include "../common/game.h"

typedef struct {
    uint64_t seed;
    int64_t end_time;
    int64_t most_work; /* the run stops early if it has cost this much */
} PlayerPlan;

/* Plays `script` up to its stop time, and then goes on until the plan's end, or until the game
 * quits. It adds its inputs to the script, as far as the script's capacity allows, and moves the
 * stop time. `playback` has just begun on that script. */
void player_play(Playback *playback, MidpScript *script, PlayerPlan plan);

#endif
