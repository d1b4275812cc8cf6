/* How much of a game some runs have reached, for the verdicts of `midp explore` and `midp verify`.
 */
#ifndef TOOLS_MIDP_COMMON_OUTCOMES_H
#define TOOLS_MIDP_COMMON_OUTCOMES_H

#include "game.h"
#include "names.h"

/* Prints what the runs of playback_whole have reached: the share of branch outcomes, the methods
 * with most left, the comparisons whose boundary is untried, and the code that nothing can call.
 * Prints the cause and returns false if there is no memory. */
bool outcomes_print(const Game *game, const Names *names, bool lists_all);

#endif
