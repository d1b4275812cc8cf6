/* How much of a game some runs have reached, for the verdicts of `midp explore` and `midp verify`.
 */
#ifndef TOOLS_MIDP_COMMON_OUTCOMES_H
#define TOOLS_MIDP_COMMON_OUTCOMES_H

#include "game.h"
#include "names.h"

/* Prints what the game's counters show: the share of branch outcomes that were reached, the methods
 * with most left, and apart from those the code that nothing can call. `midlet` is as for
 * reachable_find. Prints the cause and returns false if there is no memory. */
bool outcomes_print(const Game *game, int32_t midlet, const Names *names, bool lists_all);

#endif
