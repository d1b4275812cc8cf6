/* What the search remembers: for each counter of the game, the runs that have got furthest with it.
 *
 * A counter has three records:
 *
 *     nearest   the run that hit it soonest. But while a comparison's operands have never come one
 *               apart, the run that brought them nearest. This leads towards `enemies == 0`.
 *     widest    the run that took them furthest apart. This leads to high scores and late levels.
 *     most      the run that hit it most often.
 *
 * The search plays on from the moment at which a record was set. It prefers the records of a
 * branch that has an outcome left, those that few runs have equalled, and those seldom tried. */
#ifndef TOOLS_MIDP_EXPLORE_RECORDS_H
#define TOOLS_MIDP_EXPLORE_RECORDS_H

#include "selection.h"
#include "workers.h"

/* A run that is kept. What it points to lies in the same allocation. */
typedef struct {
    int64_t number; /* in the order of playing */
    int64_t holders;
    MidpScript script, restart; /* as in a Job */
    uint16_t *hits;             /* for each goal */
} Run;

typedef struct {
    Run *run; /* NULL until the counter is hit */
    int64_t score, time;
    int64_t equalled, tried; /* since the score last rose */
} Record;

typedef struct {
    const Goals *goals;
    Record *at;
    size_t count;
    int64_t *weights;
    const VmBranch **branches; /* for each counter; NULL for that of a method or a catch */
    uint16_t *hits;            /* for each goal, of all runs together */
    int64_t runs_seen;
} Records;

/* Returns false if there is no memory. Free it either way. */
bool records_open(Records *records, const VmCoverage *coverage, const Goals *goals);
void records_free(Records *records);

/* Keeps the job's run if it sets a record. If `kept` is not NULL, it keeps the run in any case, for
 * the caller to release. Returns false if there is no memory. */
bool records_see(Records *records, const Job *job, Run **kept);
void run_release(Run *run);

/* Picks a record to play on from, and counts that as a try. NULL if there is none. */
const Record *records_choose(Records *records, uint64_t *random);

#endif
