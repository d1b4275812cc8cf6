/* The search: picks a record, plays its run again up to that moment, lets the player go on from
 * there, and sees whether the new run sets a record. It repeats that until the budget is spent.
 *
 * A phone cannot be copied, so each run starts from the beginning. */
#include "../common/random_keys.h"
#include "explore.h"
#include "records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

/* In the units of playback_work. No one run may cost more than this either. */
#define WORK_PER_EFFORT INT64_C(500000000)

enum { PLANNING_WORK_PER_COUNTER = 25 };

enum {
    NEW_RUN_PERCENT = 5,
    SECOND_START_PERCENT = 5,
    STEP_BACK_PERCENT = 40,
    OTHER_KEY_PERCENT = 50
};

/* The player goes on for between this and 32 times as long. Starting a game and replaying cost so
 * much that shorter runs find less. */
enum { SHORTEST_PLAY = 10000 };

typedef struct {
    Game *game;
    const ScriptList *given;
    Run **given_runs;
    MidpScript start; /* the header of a new run */

    Goals goals;
    Records records;
    Workers workers;
    uint64_t random;
    int64_t budget, spent;
    bool has_painted;
    int64_t percent_shown;
} Search;

/* ---- Planning a run ---- */

static bool with_chance(Search *search, int64_t percent)
{
    return random_below(&search->random, 100) < percent;
}

/* Games seed their random numbers from the clock, so each new run has a date of its own. */
static MidpScript new_run(Search *search)
{
    MidpScript script = search->start;
    script.start_date =
        MIDP_DEFAULT_START_DATE + random_below(&search->random, INT64_C(366) * 24 * 60 * 60 * 1000);
    return script;
}

static int64_t time_of_last_press(const MidpScript *script)
{
    size_t count = script->count;
    while (count > 0 && script->inputs[count - 1].kind != MIDP_INPUT_PRESS)
        count--;
    return count > 0 ? script->inputs[count - 1].time : 0;
}

/* The record's very moment may be too late. The key that set it may have been the wrong one, or the
 * hero may be falling already. */
static MidpScript run_up_to(Search *search, const Record *record)
{
    MidpScript script = record->run->script;
    midp_script_cut(&script, midp_max(midp_min(record->time + 1, script.stop_time - 1), 0));
    int64_t time = script.stop_time;
    if (with_chance(search, STEP_BACK_PERCENT))
        time -= random_of_any_scale(&search->random, 100, 7);
    else if (with_chance(search, OTHER_KEY_PERCENT))
        time = time_of_last_press(&script);
    midp_script_cut(&script, midp_max(time, 0));
    return script;
}

static MidpScript choose_beginning(Search *search)
{
    const Record *record = with_chance(search, NEW_RUN_PERCENT)
                               ? NULL
                               : records_choose(&search->records, &search->random);
    if (!record)
        return new_run(search);
    bool starts_again = record->run->restart.device && with_chance(search, SECOND_START_PERCENT);
    return starts_again ? record->run->restart : run_up_to(search, record);
}

static void plan_a_run(Search *search)
{
    MidpScript script = choose_beginning(search);
    int64_t length = random_of_any_scale(&search->random, SHORTEST_PLAY, 5);
    PlayerPlan plan = {.seed = (uint64_t)random_below(&search->random, INT64_MAX),
                       .end_time = script.stop_time + length,
                       .most_work = WORK_PER_EFFORT};
    workers_give(&search->workers, &script, plan);
}

/* ---- Searching ---- */

/* A terminal has one line that changes, and a log gets a few. */
static void show_progress(Search *search)
{
    bool is_terminal = isatty(STDERR_FILENO);
    int64_t step = is_terminal ? 1 : 20;
    int64_t percent = midp_min(search->spent * 100 / search->budget, 100) / step * step;
    if (percent == search->percent_shown || !search->has_painted)
        return;
    search->percent_shown = percent;
    size_t reached = 0;
    for (size_t goal = 0; goal < search->goals.count; goal++)
        reached += search->goals.kinds[goal] == GOAL_OUTCOME && search->records.hits[goal] > 0;
    fprintf(stderr, "%sExploring: %3" PRId64 "%%, %" PRId64 " runs, %zu of %zu branch outcomes%s",
            is_terminal ? "\r" : "", percent, search->records.runs_seen, reached,
            search->goals.outcome_count, is_terminal && percent < 100 ? "" : "\n");
}

/* `kept` is as for records_see. */
static const Job *take_a_run(Search *search, Run **kept)
{
    const Job *job = workers_take(&search->workers);
    if (!job || (!records_see(&search->records, job, kept) && !game_fail_for_memory(search->game)))
        return NULL;
    search->has_painted |= job->has_painted;
    return job;
}

static bool play_given(Search *search)
{
    const ScriptList *given = search->given;
    for (size_t next = 0, index = 0; index < given->count; index++) {
        for (; next < given->count && next < index + JOBS_AT_ONCE; next++)
            workers_give(&search->workers, &given->at[next].script,
                         (PlayerPlan){0, given->at[next].script.stop_time, INT64_MAX});
        if (!take_a_run(search, &search->given_runs[index]))
            return false;
    }
    return true;
}

static bool spend_budget(Search *search)
{
    while (search->spent < search->budget) {
        while (search->workers.given - search->workers.taken < JOBS_AT_ONCE)
            plan_a_run(search);
        const Job *job = take_a_run(search, NULL);
        if (!job)
            return false;
        search->spent +=
            job->work + PLANNING_WORK_PER_COUNTER * (int64_t)search->goals.counter_count;
        bool has_tried_enough =
            search->spent >= WORK_PER_EFFORT || search->records.runs_seen >= JOBS_AT_ONCE * 4;
        if (!search->has_painted && has_tried_enough)
            return playback_paints(search->game, &job->script, true) == PAINTS;
        show_progress(search);
    }
    return true;
}

/* ---- Choosing the scripts ---- */

static int by_number(const void *first, const void *second)
{
    int64_t a = (*(Run *const *)first)->number, b = (*(Run *const *)second)->number;
    return (a > b) - (a < b);
}

/* The shortest come first, so that `midp verify` finds a plain mistake at once. */
static int by_length(const void *first, const void *second)
{
    int64_t a = (*(Run *const *)first)->script.stop_time,
            b = (*(Run *const *)second)->script.stop_time;
    return a != b ? (a > b) - (a < b) : by_number(first, second);
}

/* Fills `runs` with each kept run once, the given ones first, and returns how many. */
static size_t list_runs(const Search *search, Run **runs)
{
    size_t count = 0, unique = 0;
    for (size_t index = 0; index < search->given->count; index++)
        runs[count++] = search->given_runs[index];
    for (size_t index = 0; index < search->records.count; index++)
        if (search->records.at[index].run)
            runs[count++] = search->records.at[index].run;
    qsort((void *)runs, count, sizeof(Run *), by_number);
    for (size_t index = 0; index < count; index++)
        if (unique == 0 || runs[index] != runs[unique - 1])
            runs[unique++] = runs[index];
    return unique;
}

static bool is_users(const Search *search, size_t index)
{
    return index < search->given->count && !search->given->at[index].is_explored;
}

static bool choose_among(const Search *search, Run **runs, Candidate *candidates, ScriptList *found)
{
    size_t count = list_runs(search, runs), chosen = 0;
    for (size_t index = 0; index < count; index++)
        candidates[index] =
            (Candidate){runs[index]->hits, runs[index]->script.stop_time, is_users(search, index)};
    if (!select_candidates(&search->goals, candidates, count))
        return game_fail_for_memory(search->game);
    for (size_t index = 0; index < count; index++)
        if (candidates[index].is_chosen && !is_users(search, index))
            runs[chosen++] = runs[index];
    qsort((void *)runs, chosen, sizeof(Run *), by_length);
    for (size_t index = 0; index < chosen; index++)
        if (!scripts_add(found, search->game, &runs[index]->script))
            return false;
    return true;
}

static bool choose_scripts(const Search *search, ScriptList *found)
{
    size_t most = search->records.count + search->given->count + 1;
    Run **runs = (Run **)calloc(most, sizeof(Run *));
    Candidate *candidates = calloc(most, sizeof *candidates);
    bool good = runs && candidates ? choose_among(search, runs, candidates, found)
                                   : game_fail_for_memory(search->game);
    free((void *)runs);
    free(candidates);
    return good;
}

/* ---- Opening and closing ---- */

/* New runs are on the phone of the last script given, if there is one, and start with no saves. */
static bool choose_header(Search *search)
{
    const ScriptList *given = search->given;
    MidpScript model = given->count > 0 ? given->at[given->count - 1].script : midp_script_empty();
    midp_script_cut(&model, 0);
    model.timing_model = 0;
    model.saves = (MidpRecordedSaves){0};
    return (midp_script_copy(&search->start, &model) || game_fail_for_memory(search->game)) &&
           game_complete_header(search->game, "", &search->start);
}

/* Each job and each kept run has memory for every one of these. */
enum { MOST_BRANCHES = 20000 };

static int64_t count_branches(const VmCoverage *coverage)
{
    int64_t count = 0;
    for (size_t number = 0; number < coverage->method_count; number++) {
        const VmCoveredMethod *method = &coverage->methods[number];
        count += 1 + method->member->code->catch_count;
        for (const VmBranch *branch = method->branches;
             branch < method->branches + method->branch_count; branch++)
            count += branch->kind == VM_BRANCH_SWITCH ? branch->counter_count : 1;
    }
    return count;
}

static bool search_open(Search *search)
{
    const VmCoverage *coverage = &search->game->coverage;
    if (count_branches(coverage) > MOST_BRANCHES) {
        midp_complain(
            search->game->program,
            "%s: has over %d branches, cases, catches and methods, which is too many to explore",
            vm_jar_path(search->game->jar), MOST_BRANCHES);
        return false;
    }
    search->given_runs = (Run **)calloc(search->given->count + 1, sizeof(Run *));
    if (search->given_runs && goals_list(&search->goals, coverage) &&
        records_open(&search->records, coverage, &search->goals))
        return choose_header(search);
    return game_fail_for_memory(search->game);
}

static void search_close(Search *search)
{
    for (size_t index = 0; search->given_runs && index < search->given->count; index++)
        run_release(search->given_runs[index]);
    free((void *)search->given_runs);
    records_free(&search->records);
    goals_free(&search->goals);
    midp_script_free(&search->start);
}

static bool search_with_workers(Search *search, int64_t jobs)
{
    int count = midp_clamp(jobs > 0 ? jobs : midp_process_count_cores(), 1, MOST_WORKERS);
    bool good = workers_start(&search->workers, search->game, count, search->given) &&
                play_given(search) && spend_budget(search);
    workers_stop(&search->workers);
    return good;
}

bool explore(Game *game, Budget budget, const ScriptList *given, ScriptList *found)
{
    Search search = {.game = game,
                     .given = given,
                     /* Going on with the same seed must not make the same choices. */
                     .random = (uint64_t)budget.seed + ((uint64_t)given->count << 50),
                     .budget = budget.effort * WORK_PER_EFFORT,
                     .percent_shown = -1};
    bool good = search_open(&search) && search_with_workers(&search, budget.jobs) &&
                choose_scripts(&search, found);
    search_close(&search);
    return good;
}
