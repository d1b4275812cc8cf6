/* Picks, from the runs that the search has kept, the few that `midp verify` will play.
 *
 * A goal is something that the scripts should do: call a method, enter a catch, take a branch
 * outcome, or bring the operands of a comparison of order to be equal or one apart. */
#ifndef TOOLS_MIDP_EXPLORE_SELECTION_H
#define TOOLS_MIDP_EXPLORE_SELECTION_H

#include "../common/game.h"

/* The numbers of the goals that a hit on one counter meets; -1 for none. */
typedef struct {
    int32_t outcome, boundary;
} CounterGoals;

typedef enum { GOAL_ENTRY, GOAL_OUTCOME, GOAL_BOUNDARY } GoalKind;

typedef struct {
    CounterGoals *by_counter;
    GoalKind *kinds;
    size_t counter_count, count, outcome_count;
} Goals;

/* Returns false if there is no memory. Free it either way. */
bool goals_list(Goals *goals, const VmCoverage *coverage);
void goals_free(Goals *goals);

/* Fills `hits`, which has a zero for each goal, with how often a run met it, up to UINT16_MAX. */
void goals_count(const Goals *goals, const VmCounter *counters, uint16_t *hits);

typedef struct {
    const uint16_t *hits;
    int64_t duration;
    bool is_chosen;
} Candidate;

/* Chooses more candidates, until the chosen ones meet every goal that any does. Returns false if
 * there is no memory. */
bool select_candidates(const Goals *goals, Candidate *candidates, size_t count);

#endif
