/* Surveys one game: explores it, counts how its scripts end, and plays one of them for its status
 * and its screenshots. */
#include "compat.h"

#include "host/util/files.h"
#include "host/util/overwrite.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One of the explorer's scripts. */
typedef struct {
    const char *name;
    size_t reach; /* the counters of coverage that it hits */
} Script;

static bool fail_for_memory(void)
{
    midp_complain(PROGRAM, "out of memory");
    return false;
}

/* ---- The shown script ---- */

/* Writes the script with its stop at the survey's time. A game whose keys end sooner plays on by
 * itself, so the early screenshots are spread over the time that has keys. */
static bool show_script(const Survey *survey, Row *row, MidpScript script)
{
    static const int64_t percentages[WHOLE_RUN] = {15, 40, 80};
    for (int run = 0; run < WHOLE_RUN; run++)
        row->shot_times[run] = midp_min(script.stop_time, survey->time) * percentages[run] / 100;
    row->shot_times[WHOLE_RUN] = script.stop_time = survey->time;
    script.stop_frame = MIDP_NEVER;
    return midp_script_save(PROGRAM, path_of_shown_script(survey, row).text, &script);
}

static void name_device(Row *row, const MidpScript *script)
{
    if (script->device && script->canvas_width)
        snprintf(row->device.text, sizeof(Line), "%s at %dx%d", script->device->name,
                 script->canvas_width, script->canvas_height);
    else if (script->device)
        snprintf(row->device.text, sizeof(Line), "%s", script->device->name);
}

static bool show_explored_script(const Survey *survey, Row *row, const char *name)
{
    MidpScript script;
    Path path = path_in(path_of_scripts(survey->output, row->name).text, name);
    if (!midp_script_read(PROGRAM, path.text, &script))
        return false;
    name_device(row, &script);
    bool good = show_script(survey, row, script);
    midp_script_free(&script);
    return good;
}

static Status status_of_signal(int signal)
{
    return signal == SIGALRM ? TIMEOUT : CRASHED;
}

static Status status_of(const Survey *survey, const Log *log)
{
    if (log->end.signal)
        return status_of_signal(log->end.signal);
    if (log->end.status == MIDP_EXIT_UNUSABLE)
        return REFUSED;
    if (log->end_time < 0)
        return CRASHED;
    if (log->end.status != MIDP_EXIT_OK)
        return FAILED;
    if (log->frames == 0)
        return BLANK;
    return log->end_time < survey->time ? ENDED : RAN;
}

static int by_falling_reach(const void *first, const void *second)
{
    const Script *a = first, *b = second;
    return a->reach != b->reach ? (a->reach < b->reach ? 1 : -1) : strcmp(a->name, b->name);
}

/* The script that reaches the most is the likeliest to show play. The next is tried only while the
 * game quits or fails. If it always does, the first is shown after all. */
static bool choose_script(const Survey *survey, Row *row, Script *scripts, size_t count, Log *whole)
{
    qsort(scripts, count, sizeof *scripts, by_falling_reach);
    for (size_t tries = 0; tries <= count; tries++) {
        if (!show_explored_script(survey, row, scripts[tries % count].name))
            return false;
        *whole = run_game(survey, row, WHOLE_RUN, survey->time);
        Status status = status_of(survey, whole);
        if (status != ENDED && status != FAILED && status != BLANK)
            break;
    }
    return true;
}

/* Plays the other runs, and judges the game. A fault of midp's in any run outweighs the rest. */
static void judge(const Survey *survey, Row *row, const Log *whole)
{
    row->status = status_of(survey, whole);
    row->frames = whole->frames;
    if (!row->device.text[0])
        row->device = whole->device;
    if (!row->first_error.text[0])
        row->first_error =
            whole->first_failure.text[0] ? whole->first_failure : whole->first_message;
    for (int run = 0; run < RUN_COUNT && row->status < REFUSED; run++) {
        if (run == WHOLE_RUN)
            continue;
        Log log = run_game(survey, row, run, run < WHOLE_RUN ? row->shot_times[run] : survey->time);
        if (log.end.signal)
            row->status = status_of_signal(log.end.signal);
        if (run == REPEATED_RUN)
            row->repeats = strcmp(whole->last.text, log.last.text) == 0;
    }
}

/* ---- The explorer's scripts ---- */

static void count_ending(Row *row, const char *name, const Playback *playback)
{
    const char *failure = playback->first_failure;
    row->scripts++;
    row->scripts_that_quit += playback->has_quit && !failure[0];
    if (failure[0] && row->scripts_that_fail++ == 0)
        snprintf(row->first_error.text, sizeof(Line), "%.*s (%.60s)",
                 (int)midp_min((int64_t)strcspn(failure, "\n"), 300), failure, name);
}

/* Counts the counters that were hit, and clears them. */
static size_t take_reach(VmCoverage *coverage)
{
    size_t reach = 0;
    for (size_t index = 0; index < coverage->counter_count; index++) {
        reach += coverage->counters[index].hits > 0;
        coverage->counters[index] = (VmCounter){0};
    }
    return reach;
}

/* The explorer has survived these very runs, so they need no process of their own. */
static bool play_scripts(const Survey *survey, Row *row, const FileList *files, Script *scripts)
{
    Path folder = path_of_scripts(survey->output, row->name);
    Game game = {.program = PROGRAM};
    bool good = game_open(&game, path_in(survey->jars, row->name).text);
    for (size_t index = 0; good && index < files->count; index++) {
        Playback playback = {0};
        good = play_script(&game, path_in(folder.text, files->names[index]).text, &playback);
        count_ending(row, files->names[index], &playback);
        scripts[index] = (Script){files->names[index], take_reach(&game.coverage)};
    }
    game_close(&game);
    return good;
}

static bool survey_explored_game(const Survey *survey, Row *row, const FileList *files)
{
    Log whole;
    Script *scripts = calloc(files->count, sizeof *scripts);
    bool good = (scripts || fail_for_memory()) && play_scripts(survey, row, files, scripts) &&
                choose_script(survey, row, scripts, files->count, &whole);
    if (good)
        judge(survey, row, &whole);
    free(scripts);
    return good;
}

/* A run on the game's own script, or on no keys, tells why the explorer gave no scripts. If that
 * run goes well, the cause lies with the explorer. */
static bool survey_unexplored_game(const Survey *survey, Row *row, MidpScript *own,
                                   const Log *explorer)
{
    if (!midp_script_find_option(own, "--midlet") && !midp_script_add_option(own, "--midlet", "1"))
        return fail_for_memory();
    if (!show_script(survey, row, *own))
        return false;
    Log whole = run_game(survey, row, WHOLE_RUN, survey->time);
    judge(survey, row, &whole);
    if (explorer->end.signal)
        row->status = status_of_signal(explorer->end.signal);
    else if (explorer->has_lost_a_worker)
        row->status = CRASHED;
    else if (row->status == RAN)
        row->status = explorer->end.status == MIDP_EXIT_UNUSABLE ? REFUSED : CRASHED;
    if (!row->first_error.text[0])
        row->first_error = explorer->first_message;
    return true;
}

/* ---- The whole game ---- */

/* The explorer would go on from an earlier survey's scripts, and the figures would not repeat. */
static bool remove_earlier_results(const Survey *survey, const Row *row)
{
    Path folder = path_of_scripts(survey->output, row->name);
    FileList scripts;
    bool good = file_list_read(PROGRAM, folder.text, ".keys", &scripts);
    for (size_t index = 0; good && index < scripts.count; index++)
        unlink(path_in(folder.text, scripts.names[index]).text);
    file_list_free(&scripts);
    for (int run = 0; run < RUN_COUNT; run++)
        midp_remove_target(path_of_run(survey, row, run, "png").text);
    return good;
}

bool survey_game(const Survey *survey, Row *row)
{
    if (!remove_earlier_results(survey, row))
        return false;
    Path path = path_of_own_script(survey, row);
    MidpScript own = midp_script_empty();
    if (access(path.text, F_OK) == 0 && !midp_script_read(PROGRAM, path.text, &own)) {
        row->status = REFUSED;
        row->first_error = (Line){"its key script is unusable"};
        return true;
    }
    Log explorer = run_explorer(survey, row, &own);
    FileList scripts;
    bool good =
        file_list_read(PROGRAM, path_of_scripts(survey->output, row->name).text, ".keys", &scripts);
    if (good && explorer.end.status == MIDP_EXIT_OK && scripts.count > 0)
        good = survey_explored_game(survey, row, &scripts);
    else if (good)
        good = survey_unexplored_game(survey, row, &own, &explorer);
    file_list_free(&scripts);
    midp_script_free(&own);
    return good;
}
