#include "records.h"
#include "../common/random_keys.h"
#include "packing.h"

#include <stdlib.h>

enum { NEAREST, WIDEST, MOST, RECORDS_PER_COUNTER };

/* More than these is no better, or runs would set records merely by lasting. */
enum { WIDEST_GAP = 100000, MOST_HITS = 256 };

/* ---- Runs ---- */

static Run *run_new(const Records *records, const Job *job)
{
    size_t script = script_packed_size(&job->script), restart = script_packed_size(&job->restart);
    Run *run = calloc(1, sizeof *run + script + restart + records->goals->count * sizeof(uint16_t));
    if (!run)
        return NULL;
    char *room = (char *)(run + 1);
    *run = (Run){.number = records->runs_seen,
                 .holders = 1,
                 .script = script_pack(&job->script, room),
                 .restart = script_pack(&job->restart, room + script),
                 .hits = (void *)(room + script + restart)};
    goals_count(records->goals, job->counters, run->hits);
    return run;
}

void run_release(Run *run)
{
    if (run && --run->holders == 0)
        free(run);
}

/* ---- Setting records ---- */

/* A job whose counters are being looked at. Its run is made when it sets its first record. */
typedef struct {
    Records *records;
    const Job *job;
    Run *run;
    bool lacks_memory;
} Challenger;

/* Of two runs with one score, the sooner is cheaper to play on from, and has lost fewer lives. */
static bool is_clearly_sooner(int64_t time, int64_t than)
{
    return time + 1000 <= than - than / 8;
}

static void challenge(Challenger *challenger, Record *record, int64_t score, int64_t time)
{
    bool is_better = !record->run || score > record->score;
    record->equalled += score == record->score;
    if (!is_better && (score < record->score || !is_clearly_sooner(time, record->time)))
        return;
    if (!challenger->run)
        challenger->run = run_new(challenger->records, challenger->job);
    challenger->lacks_memory |= !challenger->run;
    if (!challenger->run)
        return;
    challenger->run->holders++;
    run_release(record->run);
    *record = (Record){challenger->run, score, time, is_better ? 1 : record->equalled,
                       is_better ? 0 : record->tried};
}

/* A logarithm with four steps to each doubling, so that a record has to be beaten by a margin. */
static int64_t coarse(uint64_t value, uint64_t limit)
{
    value = value < limit ? value : limit;
    int64_t shift = midp_max(63 - __builtin_clzll(value) - 2, 0);
    return 4 * shift + (int64_t)(value >> shift);
}

/* For a comparison's two outer ranges, the step to the range beside it; for other counters 0. */
static ptrdiff_t way_inwards(const VmBranch *branch, size_t counter)
{
    if (!branch || branch->kind == VM_BRANCH_SWITCH)
        return 0;
    int32_t range = (int32_t)counter - branch->first_counter;
    return (range == VM_BELOW) - (range == VM_ABOVE);
}

static void see_counter(Challenger *challenger, size_t index)
{
    const VmCounter *counter = &challenger->job->counters[index];
    Record *records = &challenger->records->at[index * RECORDS_PER_COUNTER];
    ptrdiff_t inner = way_inwards(challenger->records->branches[index], index);
    bool has_slope = inner && !records[inner * RECORDS_PER_COUNTER].run;
    /* Once the operands have been one apart, all runs that hit the outer range are level. */
    if (!has_slope && records[NEAREST].score < 0)
        records[NEAREST].score = 0;
    challenge(challenger, &records[NEAREST], has_slope ? -(int64_t)counter->least_gap : 0,
              counter->least_gap_time);
    if (inner)
        challenge(challenger, &records[WIDEST], coarse(counter->widest_gap, WIDEST_GAP),
                  counter->widest_gap_time);
    if (counter->hits > 1)
        challenge(challenger, &records[MOST], coarse(counter->hits, MOST_HITS), counter->last_time);
}

bool records_see(Records *records, const Job *job, Run **kept)
{
    Challenger challenger = {records, job, kept ? run_new(records, job) : NULL, false};
    challenger.lacks_memory = kept && !challenger.run;
    for (size_t index = 0; index < records->goals->counter_count; index++)
        if (job->counters[index].hits > 0)
            see_counter(&challenger, index);
    goals_count(records->goals, job->counters, records->hits);
    records->runs_seen++;
    if (kept)
        *kept = challenger.run;
    else
        run_release(challenger.run);
    return !challenger.lacks_memory;
}

/* ---- Choosing one ---- */

static bool has_outcome_left(const Records *records, const VmBranch *branch)
{
    int32_t first = records->goals->by_counter[branch->first_counter].outcome - branch->outcomes[0];
    for (int32_t outcome = 0; outcome < branch->outcome_count; outcome++)
        if (records->hits[first + outcome] == 0)
            return true;
    return false;
}

/* What each kind of record counts for. Most goes to a branch that was reached, but has yet to go
 * some way. */
static int64_t share_of(const Records *records, size_t index)
{
    const VmBranch *branch = records->branches[index / RECORDS_PER_COUNTER];
    if (index % RECORDS_PER_COUNTER != NEAREST)
        return 1;
    return branch && has_outcome_left(records, branch) ? 160 : 10;
}

/* A late record costs more to play on from. At this time, its weight is halved. */
enum { LATE = 120000 };

static int64_t weight_of(const Records *records, size_t index)
{
    const Record *record = &records->at[index];
    if (!record->run)
        return 0;
    int64_t familiarity = 4 * (1 + record->tried) + record->equalled;
    return (share_of(records, index) << 28) / familiarity * LATE / (LATE + record->time);
}

const Record *records_choose(Records *records, uint64_t *random)
{
    int64_t total = 0;
    for (size_t index = 0; index < records->count; index++)
        records->weights[index] = total += weight_of(records, index);
    if (total == 0)
        return NULL;
    size_t index = 0;
    for (int64_t chosen = random_below(random, total); records->weights[index] <= chosen;)
        index++;
    records->at[index].tried++;
    return &records->at[index];
}

/* ---- Opening and freeing ---- */

static void note_branches(Records *records, const VmCoveredMethod *method)
{
    for (int32_t number = 0; number < method->branch_count; number++) {
        const VmBranch *branch = &method->branches[number];
        for (int32_t index = 0; index < branch->counter_count; index++)
            records->branches[branch->first_counter + index] = branch;
    }
}

bool records_open(Records *records, const VmCoverage *coverage, const Goals *goals)
{
    size_t count = coverage->counter_count * RECORDS_PER_COUNTER;
    *records = (Records){
        .goals = goals,
        .at = calloc(count + 1, sizeof(Record)),
        .weights = calloc(count + 1, sizeof(int64_t)),
        .branches = (const VmBranch **)calloc(coverage->counter_count + 1, sizeof(VmBranch *)),
        .hits = calloc(goals->count + 1, sizeof(uint16_t))};
    if (!records->at || !records->weights || !records->branches || !records->hits)
        return false;
    records->count = count;
    for (size_t index = 0; index < coverage->method_count; index++)
        note_branches(records, &coverage->methods[index]);
    return true;
}

void records_free(Records *records)
{
    for (size_t index = 0; index < records->count; index++)
        run_release(records->at[index].run);
    free(records->at);
    free(records->weights);
    free((void *)records->branches);
    free(records->hits);
}
