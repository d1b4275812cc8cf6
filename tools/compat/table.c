#include "compat.h"

#include "host/files.h"
#include "host/options.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

typedef struct {
    char text[400];
} Line;

/* What a run wrote on standard error. */
typedef struct {
    Line first_message, first_failure, last;
} Log;

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void take_line(Log *log, const char *line)
{
    static const char prefix[] = "midp run: ";
    snprintf(log->last.text, sizeof log->last.text, "%.*s", (int)strcspn(line, "\n"), line);
    if (!begins(line, prefix))
        return;
    Line message = {""};
    memcpy(message.text, log->last.text + strlen(prefix), sizeof message.text - strlen(prefix));
    if (!log->first_message.text[0])
        log->first_message = message;
    if (!log->first_failure.text[0] &&
        (begins(message.text, "uncaught ") || begins(message.text, "deadlock")))
        log->first_failure = message;
}

static Log read_log(const Survey *survey, const Game *game, int run)
{
    Log log = {{""}, {""}, {""}};
    FILE *file = fopen(path_of_run(survey, game, run, "log").text, "r");
    if (!file)
        return log;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, file) >= 0;)
        take_line(&log, line);
    free(line);
    fclose(file);
    return log;
}

/* The summary is "N frames, T ms, hash H". Returns T, or -1 if there is no summary. */
static int64_t read_summary(Game *game, const char *summary)
{
    const char *middle = strstr(summary, " frames, ");
    if (!middle)
        return -1;
    snprintf(game->frames, sizeof game->frames, "%.*s", (int)strspn(summary, "0123456789"),
             summary);
    return strtoll(middle + strlen(" frames, "), NULL, 10);
}

static const char *verdict_of(const Survey *survey, const Game *game, int64_t end_time)
{
    for (int run = 0; run < RUN_COUNT; run++)
        if (WIFSIGNALED(game->runs[run].status))
            return WTERMSIG(game->runs[run].status) == SIGALRM ? "timeout" : "crashed";
    int status = WEXITSTATUS(game->runs[WHOLE_RUN].status);
    if (status == MIDP_EXIT_UNUSABLE)
        return "refused";
    if (end_time < 0)
        return "crashed";
    if (status != MIDP_EXIT_OK)
        return "failed";
    if (strcmp(game->frames, "0") == 0)
        return "blank";
    /* A game that only waits for keys falls idle after the last of them. */
    return end_time < survey->time - 1000 ? "ended" : "ran";
}

static void judge(const Survey *survey, Game *game)
{
    if (!game->has_script) {
        game->verdict = "refused";
        snprintf(game->first_error, sizeof game->first_error, "its key script is unusable");
        return;
    }
    Log log = read_log(survey, game, WHOLE_RUN), again = read_log(survey, game, REPEATED_RUN);
    int64_t end_time = read_summary(game, log.last.text);
    game->verdict = verdict_of(survey, game, end_time);
    game->repeats = end_time >= 0 && strcmp(log.last.text, again.last.text) == 0;
    snprintf(game->first_error, sizeof game->first_error, "%s",
             log.first_failure.text[0] ? log.first_failure.text : log.first_message.text);
}

/* A cell holds no tab or line break, and nothing that a spreadsheet would take for a formula. */
static void write_cell(FILE *file, const char *text, char after)
{
    if (text[0] && strchr("=+-@\"", text[0]))
        fputc('\'', file);
    while (*text) {
        size_t length = strcspn(text, "\t\n");
        midp_file_write_harmless(file, text, length);
        text += length;
        if (*text)
            fprintf(file, "\\u%04x", (unsigned)*text++);
    }
    fputc(after, file);
}

static void print_totals(const Survey *survey)
{
    static const char *const verdicts[] = {"ran",     "ended",   "blank",  "failed",
                                           "refused", "timeout", "crashed"};
    printf("%zu JARs:", survey->count);
    for (size_t kind = 0; kind < sizeof verdicts / sizeof verdicts[0]; kind++) {
        size_t count = 0;
        for (size_t index = 0; index < survey->count; index++)
            count += strcmp(survey->games[index].verdict, verdicts[kind]) == 0;
        if (count > 0)
            printf(" %zu %s,", count, verdicts[kind]);
    }
    size_t repeated = 0;
    for (size_t index = 0; index < survey->count; index++)
        repeated += survey->games[index].repeats;
    printf(" %zu with the same hash twice\n", repeated);
}

bool table_write(Survey *survey)
{
    Path path = path_of("%s/table.tsv", survey->output);
    FILE *file = midp_file_create(PROGRAM, path.text);
    if (!file)
        return false;
    fputs("jar\tstatus\tframes\tsame hash twice\tfirst error\n", file);
    for (Game *game = survey->games; game < survey->games + survey->count; game++) {
        judge(survey, game);
        write_cell(file, game->name, '\t');
        fprintf(file, "%s\t%s\t%s\t", game->verdict, game->frames,
                !game->frames[0] ? ""
                : game->repeats  ? "yes"
                                 : "no");
        write_cell(file, game->first_error, '\n');
    }
    print_totals(survey);
    return midp_file_close(PROGRAM, path.text, file);
}
