/* Runs `midp explore` and `midp run`, and reads what they print. */
#include "compat.h"
#include "midp/common/prefix.h"
#include "midp/explore/workers.h"

#include <errno.h>
#include <inttypes.h>
#include <midp/string.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Paths ---- */

Path path_of_own_script(const Survey *survey, const Row *row)
{
    int length = (int)(strlen(row->name) - strlen(".jar"));
    return path_in(survey->jars, path_of("%.*s.keys", length, row->name).text);
}

Path path_of_shown_script(const Survey *survey, const Row *row)
{
    return path_of("%s/runs/%s.keys", survey->output, row->name);
}

Path path_of_run(const Survey *survey, const Row *row, int run, const char *extension)
{
    return path_of("%s/runs/%s.%d.%s", survey->output, row->name, run + 1, extension);
}

Path path_of_exploration(const Survey *survey, const Row *row, const char *extension)
{
    return path_of("%s/runs/%s.explore.%s", survey->output, row->name, extension);
}

/* ---- What the commands print ---- */

static void read_lines(const char *path, void (*take)(void *context, const char *line),
                       void *context)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, file) >= 0;)
        take(context, line);
    free(line);
    fclose(file);
}

static void keep_first(Line *line, const char *text, const char *ends)
{
    if (!line->text[0])
        snprintf(line->text, sizeof line->text, "%.*s", (int)strcspn(text, ends), text);
}

static void take_error_line(void *context, const char *line)
{
    Log *log = context;
    log->last = (Line){""};
    keep_first(&log->last, line, "\n");
    const char *message = after(line, "midp run: ");
    if (!message && !(message = after(line, "midp explore: ")))
        return;
    const char *device = after(message, "playing on ");
    if (device)
        keep_first(&log->device, device, ",\n");
    else
        keep_first(&log->first_message, message, "\n");
    log->has_lost_a_worker |= after(message, "a process that played the game has ended") != NULL;
    if (after(message, "uncaught ") || after(message, "deadlock"))
        keep_first(&log->first_failure, message, "\n");
}

static void take_explorers_line(void *context, const char *line)
{
    Row *row = context;
    char *rest;
    const char *number = after(line, "The scripts reach ");
    if (!number)
        return;
    row->outcomes_reached = strtoll(number, &rest, 10);
    number = after(rest, " of the game's ");
    row->outcomes = number ? strtoll(number, NULL, 10) : 0;
}

/* ---- The commands ---- */

static Log run_command(const char *const *command, Path output, Path errors, int64_t seconds)
{
    Log log = {.end.status = MIDP_EXIT_UNUSABLE, .frames = -1, .end_time = -1};
    MidpProcess process;
    MidpProcessSetup setup = {.command = command,
                              .output = output.text,
                              .errors = errors.text,
                              .seconds = (unsigned)seconds};
    if (!midp_process_start(&process, &setup)) {
        snprintf(log.first_message.text, sizeof(Line), "cannot start a process: %s",
                 strerror(errno));
        return log;
    }
    log.end = midp_process_wait(&process);
    read_lines(errors.text, take_error_line, &log);
    const char *middle = strstr(log.last.text, " frames, ");
    if (middle) {
        log.frames = strtoll(log.last.text, NULL, 10);
        log.end_time = strtoll(middle + strlen(" frames, "), NULL, 10);
    }
    return log;
}

/* The explorer's limit is ten times what one core usually needs. */
enum { SPARE_SECONDS = 30, SECONDS_PER_PERCENT_OF_EFFORT = 6 };

typedef struct {
    const char *words[24];
    size_t count;
} Command;

static void add_option(Command *command, const char *name, const char *value)
{
    if (!value || !value[0])
        return;
    command->words[command->count++] = name;
    command->words[command->count++] = value;
}

static const char *option_of(const MidpScript *script, const char *name, const char *otherwise)
{
    const MidpScriptOption *option = midp_script_find_option(script, name);
    return option ? option->value : otherwise;
}

/* The header of the game's own script holds for all of its scripts. Of a suite with several
 * MIDlets, the first is explored unless that header names another. */
Log run_explorer(const Survey *survey, Row *row, const MidpScript *own)
{
    Path jar = path_in(survey->jars, row->name), keys = path_of_own_script(survey, row);
    Path scripts = path_of_scripts(survey->output, row->name);
    Path output = path_of_exploration(survey, row, "out");
    MidpFormatted seed = midp_format("%" PRId64, survey->seed);
    MidpFormatted effort = midp_format("%" PRId64, survey->effort);
    MidpFormatted jobs = midp_format("%" PRId64, midp_min(survey->jobs, MOST_WORKERS));
    MidpFormatted screen = midp_format("%dx%d", own->canvas_width, own->canvas_height);
    Command command = {{survey->midp, "explore", jar.text, scripts.text}, 4};
    add_option(&command, "--seed", seed.text);
    add_option(&command, "--effort", effort.text);
    add_option(&command, "--jobs", jobs.text);
    add_option(&command, "--keys", access(keys.text, F_OK) == 0 ? keys.text : NULL);
    add_option(&command, "--device", own->device ? own->device->name : NULL);
    add_option(&command, "--screen", own->canvas_width ? screen.text : NULL);
    add_option(&command, "--locale", own->locale);
    add_option(&command, "--midlet", option_of(own, "--midlet", "1"));
    add_option(&command, "--heap", option_of(own, "--heap", NULL));
    Log log = run_command(command.words, output, path_of_exploration(survey, row, "log"),
                          SPARE_SECONDS + SECONDS_PER_PERCENT_OF_EFFORT * survey->effort);
    if (log.end.status == MIDP_EXIT_OK)
        read_lines(output.text, take_explorers_line, row);
    return log;
}

/* The time limit ends a run that is slower than the phone would have been. */
Log run_game(const Survey *survey, const Row *row, int run, int64_t time)
{
    Path jar = path_in(survey->jars, row->name), script = path_of_shown_script(survey, row);
    Path shot = path_of_run(survey, row, run, "png");
    MidpFormatted limit = midp_format("%" PRId64, time);
    const char *command[] = {survey->midp,   "run",      jar.text, "--headless",
                             "--time",       limit.text, "--keys", script.text,
                             "--screenshot", shot.text,  NULL};
    return run_command(command, path_of_run(survey, row, run, "out"),
                       path_of_run(survey, row, run, "log"), time / 1000 + SPARE_SECONDS);
}
