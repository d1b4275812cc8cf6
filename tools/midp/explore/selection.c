/* This is the greedy answer to set cover: take the run that adds most for its cost, again and
 * again.
 *
 * A mistake in a port often shows only on some of the times that its line runs. Whether `x < y`
 * should have been `x <= y` shows only if the other three edges overlap too. So more hits on a goal
 * are worth more, though less and less, and some runs are added for their hits alone. */
#include "selection.h"

#include <stdlib.h>

/* ---- Goals ---- */

static int32_t add_goals(Goals *goals, GoalKind kind, int32_t count)
{
    for (int32_t index = 0; index < count; index++)
        goals->kinds[goals->count++] = kind;
    goals->outcome_count += kind == GOAL_OUTCOME ? (size_t)count : 0;
    return (int32_t)goals->count - count;
}

static void list_branch(Goals *goals, const VmBranch *branch)
{
    int32_t first_outcome = add_goals(goals, GOAL_OUTCOME, branch->outcome_count);
    for (int32_t index = 0; index < branch->counter_count; index++) {
        bool is_boundary =
            branch->kind == VM_BRANCH_ORDER && index != VM_BELOW && index != VM_ABOVE;
        goals->by_counter[branch->first_counter + index] =
            (CounterGoals){first_outcome + branch->outcomes[index],
                           is_boundary ? add_goals(goals, GOAL_BOUNDARY, 1) : -1};
    }
    for (int32_t index = 0; branch->is_in_chain && index < VM_BOUNDARY_RANGES; index++)
        goals->by_counter[branch->first_decisive + index] =
            (CounterGoals){-1, add_goals(goals, GOAL_BOUNDARY, 1)};
}

/* No method or branch has more goals than counters. */
bool goals_list(Goals *goals, const VmCoverage *coverage)
{
    *goals = (Goals){.by_counter = calloc(coverage->counter_count + 1, sizeof(CounterGoals)),
                     .kinds = calloc(coverage->counter_count + 1, sizeof(GoalKind)),
                     .counter_count = coverage->counter_count};
    if (!goals->by_counter || !goals->kinds)
        return false;
    for (size_t number = 0; number < coverage->method_count; number++) {
        const VmCoveredMethod *method = &coverage->methods[number];
        for (int32_t index = 0; index <= method->member->code->catch_count; index++)
            goals->by_counter[method->first_counter + index] =
                (CounterGoals){add_goals(goals, GOAL_ENTRY, 1), -1};
        for (int32_t index = 0; index < method->branch_count; index++)
            list_branch(goals, &method->branches[index]);
    }
    return true;
}

void goals_free(Goals *goals)
{
    free(goals->by_counter);
    free(goals->kinds);
}

static void add_hits(uint16_t *hits, int32_t goal, uint64_t count)
{
    if (goal >= 0)
        hits[goal] = (uint16_t)midp_min(hits[goal] + (int64_t)count, UINT16_MAX);
}

void goals_count(const Goals *goals, const VmCounter *counters, uint16_t *hits)
{
    for (size_t index = 0; index < goals->counter_count; index++) {
        add_hits(hits, goals->by_counter[index].outcome, counters[index].hits);
        add_hits(hits, goals->by_counter[index].boundary, counters[index].hits);
    }
}

/* ---- Choosing ---- */

/* A script costs its duration, and this much more for being one more file and one more start. */
static int64_t cost_of(const Candidate *candidate)
{
    return candidate->duration + 60000;
}

/* Runs that add only hits are chosen while all the scripts together cost less than this. */
#define COST_TO_FILL INT64_C(3600000)

enum { WORTH_OF_FIRST_HIT = 16 };

/* Each doubling of the hits is worth 1, up to a thousand hits. */
static int64_t worth(uint32_t hits)
{
    return hits == 0 ? 0 : WORTH_OF_FIRST_HIT + midp_min(31 - __builtin_clz(hits), 10);
}

typedef struct {
    const Goals *goals;
    uint32_t *hits; /* of the chosen candidates together */
    int64_t cost;
} Selection;

/* 0 for a candidate that is of no use. */
static int64_t gain_of(const Selection *selection, const Candidate *candidate)
{
    int64_t gain = 0;
    bool meets_new_goal = false;
    for (size_t goal = 0; goal < selection->goals->count; goal++) {
        uint32_t before = selection->hits[goal];
        gain += worth(before + candidate->hits[goal]) - worth(before);
        meets_new_goal |= before == 0 && candidate->hits[goal] > 0;
    }
    return meets_new_goal || selection->cost + cost_of(candidate) <= COST_TO_FILL ? gain : 0;
}

static void choose(Selection *selection, Candidate *candidate)
{
    candidate->is_chosen = true;
    selection->cost += cost_of(candidate);
    for (size_t goal = 0; goal < selection->goals->count; goal++)
        selection->hits[goal] += candidate->hits[goal];
}

static Candidate *best_of(const Selection *selection, Candidate *candidates, size_t count)
{
    Candidate *best = NULL;
    int64_t best_gain = 0;
    for (Candidate *candidate = candidates; candidate < candidates + count; candidate++) {
        int64_t gain = candidate->is_chosen ? 0 : gain_of(selection, candidate);
        if (gain > 0 && (!best || gain * cost_of(best) > best_gain * cost_of(candidate))) {
            best = candidate;
            best_gain = gain;
        }
    }
    return best;
}

bool select_candidates(const Goals *goals, Candidate *candidates, size_t count)
{
    Selection selection = {goals, calloc(goals->count + 1, sizeof(uint32_t)), 0};
    if (!selection.hits)
        return false;
    for (Candidate *candidate = candidates; candidate < candidates + count; candidate++)
        if (candidate->is_chosen)
            choose(&selection, candidate);
    for (Candidate *best; (best = best_of(&selection, candidates, count));)
        choose(&selection, best);
    free(selection.hits);
    return true;
}
