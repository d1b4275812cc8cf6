#include "compat.h"

#include "host/files.h"
#include "host/options.h"
#include "host/whole_file.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

const char *verdict_name(Verdict verdict)
{
    static const char *const names[VERDICT_COUNT] = {
        [RAN] = "ran",         [ENDED] = "ended",     [BLANK] = "blank",     [FAILED] = "failed",
        [REFUSED] = "refused", [TIMEOUT] = "timeout", [CRASHED] = "crashed",
    };
    return names[verdict];
}

static Verdict verdict_of(const Survey *survey, const Game *game, const Log *log)
{
    for (int run = 0; run < RUN_COUNT; run++)
        if (WIFSIGNALED(game->runs[run].status))
            return WTERMSIG(game->runs[run].status) == SIGALRM ? TIMEOUT : CRASHED;
    int status = WEXITSTATUS(game->runs[WHOLE_RUN].status);
    if (status == MIDP_EXIT_UNUSABLE)
        return REFUSED;
    if (log->end_time < 0)
        return CRASHED;
    if (status != MIDP_EXIT_OK)
        return FAILED;
    if (strcmp(game->frames, "0") == 0)
        return BLANK;
    return log_ends_early(survey, log) ? ENDED : RAN;
}

static void judge(const Survey *survey, Game *game)
{
    if (!game->has_script) {
        game->verdict = REFUSED;
        snprintf(game->first_error, sizeof game->first_error, "its key script is unusable");
        return;
    }
    Log log = log_read(survey, game, WHOLE_RUN), again = log_read(survey, game, REPEATED_RUN);
    if (log.end_time >= 0)
        snprintf(game->frames, sizeof game->frames, "%.*s",
                 (int)strspn(log.last.text, "0123456789"), log.last.text);
    snprintf(game->device, sizeof game->device, "%.47s", log.device.text);
    game->verdict = verdict_of(survey, game, &log);
    game->repeats = log.end_time >= 0 && strcmp(log.last.text, again.last.text) == 0;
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
    printf("%zu JARs:", survey->count);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        size_t count = 0;
        for (size_t index = 0; index < survey->count; index++)
            count += survey->games[index].verdict == verdict;
        if (count > 0)
            printf(" %zu %s,", count, verdict_name(verdict));
    }
    size_t repeated = 0;
    for (size_t index = 0; index < survey->count; index++)
        repeated += survey->games[index].repeats;
    printf(" %zu with the same hash twice\n", repeated);
}

static void print_table(FILE *file, void *context)
{
    Survey *survey = context;
    fputs(TABLE_HEADING, file);
    for (Game *game = survey->games; game < survey->games + survey->count; game++) {
        judge(survey, game);
        write_cell(file, game->name, '\t');
        fprintf(file, "%s\t%s\t%s\t%d\t", verdict_name(game->verdict), game->frames,
                !game->frames[0] ? ""
                : game->repeats  ? "yes"
                                 : "no",
                game->quit_count);
        write_cell(file, game->device, '\t');
        write_cell(file, game->first_error, '\n');
    }
    print_totals(survey);
}

bool table_write(Survey *survey)
{
    return midp_whole_file_print(PROGRAM, path_of_table(survey).text, print_table, survey);
}
