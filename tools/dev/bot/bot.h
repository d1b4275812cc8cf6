/* A player for the brawler. It looks into the game's context, but acts through the keys alone. */
#ifndef TOOLS_DEV_BOT_BOT_H
#define TOOLS_DEV_BOT_BOT_H

#include <midp/phone.h>

/* Plays a phone that has just been opened with brawler_midlet: from the title to the end of one
 * game, which it then leaves. It changes its keys once every `reaction_time` milliseconds.
 * Returns whether it won. */
bool bot_play(MidpPhone *phone, int32_t reaction_time);

#endif
