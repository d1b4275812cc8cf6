/* The search. */
#include "../common/random_keys.h"
#include "explore.h"
#include "selection.h"
#include "workers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORK_PER_EFFORT INT64_C(600000000)

enum { LONGEST_RUN = 15 * 60 * 1000 };

/* A run that the search has kept. Its scripts lie in the same allocation. */
typedef struct {
    int64_t number, holders;
    MidpScript script, restart;
    int64_t work;
    uint16_t *hits; /* for each goal */
} Run;

typedef struct {
    Run *run; /* NULL until the counter is hit */
    int64_t score, time;
    int64_t equalled, tried;
} Record;

enum { NEAREST, MOST, RECORDS_PER_COUNTER };

typedef struct {
    Game *game;
    Goals goals;
    Workers workers;
    MidpScript start;
    uint64_t random;
    int64_t budget, spent, runs;

    Record *records;
    size_t record_count;
    int32_t *inner; /* for each counter */
    int64_t *weights;
    Run **users;
    size_t user_count;
    bool *is_met;
    size_t outcomes_met;
    int64_t shown;
    int64_t kept, played;
} Search;

/* ---- Runs ---- */

static Run *run_new(const Search *search, const Job *job)
{
    size_t script = script_size(&job->script), restart = script_size(&job->restart);
    Run *run = calloc(1, sizeof *run + script + restart + search->goals.count * sizeof(uint16_t));
    if (!run)
        return NULL;
    char *room = (char *)(run + 1);
    *run = (Run){.number = search->runs,
                 .script = script_copy(&job->script, room, script),
                 .restart = script_copy(&job->restart, room + script, restart),
                 .work = job->work,
                 .hits = (void *)(room + script + restart)};
    goals_count(&search->goals, job->counters, run->hits);
    return run;
}

static void run_release(Run *run)
{
    if (run && --run->holders == 0)
        free(run);
}

/* ---- Records ---- */

static bool challenge(Search *search, Record *record, Record rival, const Job *job, Run **run)
{
    bool is_better = !record->run || rival.score > record->score;
    if (!is_better && rival.score < record->score)
        return true;
    record->equalled++;
    if (!is_better && rival.time + 1000 > record->time - record->time / 8)
        return true;
    if (!*run && !(search->kept++, *run = run_new(search, job)))
        return false;
    rival.run = *run;
    rival.run->holders++;
    rival.equalled = is_better ? 1 : record->equalled;
    rival.tried = is_better ? 0 : record->tried;
    run_release(record->run);
    *record = rival;
    return true;
}

static bool learn_from(Search *search, const Job *job, Run **run)
{
    for (size_t index = 0; index < search->goals.counter_count; index++) {
        const VmCounter *counter = &job->counters[index];
        if (!counter->hits)
            continue;
        Record *records = &search->records[index * RECORDS_PER_COUNTER];
        int32_t inner = search->inner[index];
        bool has_slope = inner && !records[inner * RECORDS_PER_COUNTER].run;
        Record nearest = {.score = has_slope ? -(int64_t)counter->gap : 0,
                          .time = counter->gap_time};
        if (inner && !has_slope && records[NEAREST].run)
            records[NEAREST].score = 0;
        Record most = {.score = midp_min(63 - __builtin_clzll(counter->hits), 10),
                       .time = counter->hits_time};
        if (!challenge(search, &records[NEAREST], nearest, job, run) ||
            !challenge(search, &records[MOST], most, job, run))
            return false;
        int32_t goal = search->goals.by_counter[index].outcome;
        search->outcomes_met += !search->is_met[goal] && search->goals.kinds[goal] == GOAL_OUTCOME;
        search->is_met[goal] = true;
    }
    return true;
}

/* ---- Planning ---- */

static int64_t below(Search *search, int64_t bound)
{
    return random_below(&search->random, bound);
}

static int64_t of_any_scale(Search *search, int64_t least, int64_t doublings)
{
    int64_t scale = least << below(search, doublings);
    return scale + below(search, scale);
}

static int64_t weight_of(const Search *search, size_t index)
{
    const Record *record = &search->records[index];
    if (!record->run || (index % RECORDS_PER_COUNTER == MOST && record->score == 0))
        return 0;
    int64_t weight = (INT64_C(1) << 32) / ((record->tried * 4 + record->equalled * 1 + 4));
    if (index % RECORDS_PER_COUNTER == MOST)
        weight = weight * 25 / 100;
    else if (record->score < 0)
        weight = weight * 100 / 100;
    return weight * 120000 / (120000 + record->time);
}

static Record *choose_record(Search *search)
{
    int64_t total = 0;
    for (size_t index = 0; index < search->record_count; index++)
        search->weights[index] = total += weight_of(search, index);
    if (total == 0)
        return NULL;
    size_t index = 0;
    for (int64_t chosen = below(search, total); search->weights[index] <= chosen;)
        index++;
    return &search->records[index];
}

static MidpScript cut_at(MidpScript script, int64_t time)
{
    midp_script_cut(&script, midp_max(0, midp_min(time, script.stop_time)));
    return script;
}

static MidpScript choose_beginning(Search *search)
{
    Record *record = below(search, 100) < 5 ? NULL : choose_record(search);
    if (!record) {
        MidpScript script = search->start;
        script.start_date =
            MIDP_DEFAULT_START_DATE + below(search, INT64_C(366) * 24 * 60 * 60 * 1000);
        return script;
    }
    record->tried++;
    const Run *run = record->run;
    if (run->restart.device && below(search, 100) < 5)
        return run->restart;
    int64_t time = midp_min(record->time + 1, run->script.stop_time - 1);
    if (below(search, 100) < 50)
        time -= of_any_scale(search, 100, 7);
    return cut_at(run->script, time);
}

static void plan_a_run(Search *search)
{
    MidpScript script = choose_beginning(search);
    int64_t length = of_any_scale(search, 8000, 5);
    PlayerPlan plan = {.seed = (uint64_t)below(search, INT64_MAX),
                       .end_time = script.stop_time + length,
                       .most_work = WORK_PER_EFFORT};
    workers_give(&search->workers, &script, plan);
}

/* ---- The search ---- */

static void show_progress(Search *search)
{
    bool is_terminal = isatty(STDERR_FILENO);
    int64_t step = is_terminal ? 1 : 20;
    int64_t percent = midp_min(search->spent * 100 / search->budget, 100) / step * step;
    if (percent == search->shown)
        return;
    search->shown = percent;
    fprintf(stderr, "%sExploring: %3" PRId64 "%%, %" PRId64 " runs, %zu of %zu branch outcomes%s",
            is_terminal ? "\r" : "", percent, search->runs, search->outcomes_met,
            search->goals.outcome_count, is_terminal && percent < 100 ? "" : "\n");
}

static bool fail_for_memory(const Search *search)
{
    midp_complain(search->game->program, "out of memory");
    return false;
}

static bool take_given(Search *search, const ScriptList *given)
{
    Workers *workers = &search->workers;
    for (size_t next = 0, index = 0; index < given->count; index++) {
        for (; next < given->count && next < index + JOBS_AT_ONCE; next++)
            workers_give(workers, &given->at[next].script,
                         (PlayerPlan){0, given->at[next].script.stop_time, INT64_MAX});
        const Job *job = workers_take(workers);
        if (!job)
            return false;
        Run *run = run_new(search, job);
        if (!run)
            return fail_for_memory(search);
        run->holders++;
        search->users[search->user_count++] = run;
        if (!learn_from(search, job, &run))
            return fail_for_memory(search);
        search->runs++;
    }
    return true;
}

static bool spend_budget(Search *search)
{
    Workers *workers = &search->workers;
    while (search->spent < search->budget) {
        while (workers->given - workers->taken < JOBS_AT_ONCE)
            plan_a_run(search);
        const Job *job = workers_take(workers);
        Run *run = NULL;
        if (!job || (!learn_from(search, job, &run) && !fail_for_memory(search)))
            return false;
        search->runs++;
        search->spent += job->work;
        search->played += job->script.stop_time;
        show_progress(search);
    }
    return true;
}

static int by_number(const void *first, const void *second)
{
    int64_t a = (*(Run *const *)first)->number, b = (*(Run *const *)second)->number;
    return (a > b) - (a < b);
}

static bool choose_scripts(Search *search, const ScriptList *given, ScriptList *found)
{
    Run **runs = calloc(search->record_count + given->count + 1, sizeof(Run *));
    Candidate *candidates = calloc(search->record_count + given->count + 1, sizeof *candidates);
    size_t count = 0, unique = 0;
    for (size_t index = 0; runs && index < search->record_count; index++)
        if (search->records[index].run)
            runs[count++] = search->records[index].run;
    for (size_t index = 0; runs && index < given->count; index++)
        runs[count++] = search->users[index];
    bool good = runs && candidates;
    if (good)
        qsort(runs, count, sizeof(Run *), by_number);
    for (size_t index = 0; good && index < count; index++) {
        Run *run = runs[index];
        if (unique > 0 && run == runs[unique - 1])
            continue;
        bool is_users = (size_t)run->number < given->count && !given->at[run->number].is_explored;
        candidates[unique] = (Candidate){run->hits, run->script.stop_time + 60000, is_users};
        runs[unique++] = run;
    }
    good =
        (good && select_candidates(&search->goals, candidates, unique)) || fail_for_memory(search);
    for (size_t index = 0; good && index < unique; index++)
        if (candidates[index].is_chosen && (index >= given->count || given->at[index].is_explored))
            good = scripts_add(found, search->game, &runs[index]->script);
    free(runs);
    free(candidates);
    return good;
}

static bool search_open(Search *search, const ScriptList *given, int64_t jobs)
{
    const VmCoverage *coverage = &search->game->coverage;
    search->record_count = coverage->counter_count * RECORDS_PER_COUNTER;
    search->records = calloc(search->record_count + 1, sizeof(Record));
    search->weights = calloc(search->record_count + 1, sizeof(int64_t));
    search->inner = calloc(coverage->counter_count + 1, sizeof(int32_t));
    search->is_met = calloc(coverage->counter_count + 1, sizeof(bool));
    search->users = calloc(given->count + 1, sizeof(Run *));
    if (!goals_list(&search->goals, coverage) || !search->records || !search->weights ||
        !search->inner || !search->is_met || !search->users)
        return fail_for_memory(search);
    for (size_t m = 0; m < coverage->method_count; m++)
        for (int32_t b = 0; b < coverage->methods[m].branch_count; b++) {
            const VmBranch *branch = &coverage->methods[m].branches[b];
            if (branch->kind == VM_BRANCH_SWITCH)
                continue;
            search->inner[branch->first_counter + VM_BELOW] = 1;
            search->inner[branch->first_counter + VM_ABOVE] = -1;
        }
    size_t largest = 0;
    for (size_t index = 0; index < given->count; index++)
        largest =
            (size_t)midp_max((int64_t)largest, (int64_t)script_size(&given->at[index].script));
    return workers_start(&search->workers, search->game,
                         midp_clamp(jobs ? jobs : sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_WORKERS),
                         largest);
}

static void search_close(Search *search)
{
    for (size_t index = 0; search->records && index < search->record_count; index++)
        run_release(search->records[index].run);
    for (size_t index = 0; index < search->user_count; index++)
        run_release(search->users[index]);
    free(search->records);
    free(search->weights);
    free(search->inner);
    free(search->is_met);
    free(search->users);
    goals_free(&search->goals);
    midp_script_free(&search->start);
}

bool explore(Game *game, Budget budget, const ScriptList *given, ScriptList *found)
{
    Search search = {.game = game,
                     .start = midp_script_empty(),
                     .random = (uint64_t)budget.seed,
                     .budget = budget.effort * WORK_PER_EFFORT,
                     .shown = -1};
    search.start.stop_time = 60000;
    bool good = game_complete_header(game, "", &search.start) &&
                playback_paints(game, &search.start, true) == PAINTS;
    search.start.stop_time = 0;
    good = good && search_open(&search, given, budget.jobs) && take_given(&search, given) &&
           spend_budget(&search);
    if (search.workers.game)
        workers_stop(&search.workers);
    good = good && choose_scripts(&search, given, found);
    search_close(&search);
    return good;
}
