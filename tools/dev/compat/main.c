/* The command behind `make compat`: finds the JARs, and checks that its outputs destroy nothing. */
#include "compat.h"

#include "base/base.h"
#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- Checking what the survey would replace or remove, before it writes anything ---- */

static bool is_table(const MidpFileStart *start)
{
    return strncmp(start->bytes, TABLE_HEADING, strlen(TABLE_HEADING)) == 0;
}

/* A short survey's script may have no keys. */
static bool is_script(const MidpFileStart *start)
{
    return midp_key_script_kind.matches(start) || strstr(start->bytes, RANDOM_KEYS_HEADING);
}

/* A game may print anything, so only an archive is plainly something else. */
static bool is_log(const MidpFileStart *start)
{
    return memcmp(start->bytes, "PK\3\4", 4) != 0;
}

static const MidpFileKind table_kind = {"a survey's table", is_table};
static const MidpFileKind script_kind = {"a key script", is_script};
static const MidpFileKind log_kind = {"a run's output", is_log};

/* `game` may be NULL. */
static bool may_write(const Survey *survey, const Game *game, Path path, const MidpFileKind *kind)
{
    Path jar = game ? path_of_jar(survey, game) : (Path){""};
    Path script = game ? path_of_own_script(survey, game) : (Path){""};
    const MidpFileUse files[] = {{"the game", jar.text, NULL},
                                 {"the game's key script", script.text, NULL},
                                 {"midp", survey->midp, NULL},
                                 {"the survey", path.text, kind}};
    return midp_overwrite_check(PROGRAM, files, sizeof files / sizeof files[0]);
}

static bool may_write_runs(const Survey *survey, const Game *game)
{
    bool good = may_write(survey, game, path_of_script(survey, game), &script_kind);
    for (int run = 0; good && run < RUN_COUNT; run++)
        good = may_write(survey, game, path_of_run(survey, game, run, "png"), &midp_png_kind) &&
               may_write(survey, game, path_of_run(survey, game, run, "out"), &log_kind) &&
               may_write(survey, game, path_of_run(survey, game, run, "log"), &log_kind);
    return good;
}

/* The sheets of an earlier, longer survey are removed, so they count too. */
static bool may_write_sheets(const Survey *survey)
{
    for (size_t number = 1;; number++) {
        Path path = path_of_sheet(survey, number);
        if ((number - 1) * GAMES_ON_A_SHEET >= survey->count && access(path.text, F_OK) != 0)
            return true;
        if (!may_write(survey, NULL, path, &midp_png_kind))
            return false;
    }
}

static bool outputs_check(const Survey *survey)
{
    bool good =
        may_write(survey, NULL, path_of_table(survey), &table_kind) && may_write_sheets(survey);
    for (size_t index = 0; good && index < survey->count; index++)
        good = may_write_runs(survey, &survey->games[index]);
    return good;
}

/* ---- The command ---- */

enum { LONGEST_TIME = 24 * 60 * 60 * 1000, MOST_JOBS = 1024 };

static bool fail_on(const char *path)
{
    midp_complain(PROGRAM, "%s: %s", path, strerror(errno));
    return false;
}

static bool add_game(Survey *survey, const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot || strcasecmp(dot, ".jar") != 0)
        return true;
    Game *games =
        midp_array_make_room(survey->games, survey->count, &survey->capacity, sizeof *games);
    if (!games)
        return fail_on(name);
    survey->games = games;
    Game *game = &games[survey->count++];
    *game = (Game){0};
    snprintf(game->name, sizeof game->name, "%.255s", name);
    return true;
}

static int by_name(const void *first, const void *second)
{
    return strcmp(((const Game *)first)->name, ((const Game *)second)->name);
}

static bool list_games(Survey *survey)
{
    DIR *folder = opendir(survey->jars);
    if (!folder)
        return fail_on(survey->jars);
    bool good = true;
    for (const struct dirent *entry; good && (entry = readdir(folder));)
        good = add_game(survey, entry->d_name);
    closedir(folder);
    if (!survey->games) {
        midp_complain(PROGRAM, "%s: has no .jar files", survey->jars);
        return false;
    }
    qsort(survey->games, survey->count, sizeof(Game), by_name);
    return good;
}

static bool make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST || fail_on(path);
}

static bool run_survey(Survey *survey)
{
    if (!list_games(survey) || !make_folder(survey->output) ||
        !make_folder(path_of("%s/runs", survey->output).text) || !outputs_check(survey))
        return false;
    if (!runs_play_all(survey) || !report_write(survey))
        return false;
    printf("See table.tsv and sheet-*.png in %s\n", survey->output);
    return true;
}

int main(int argc, char **argv)
{
    enum { MIDP, JARS, OUTPUT, TIME, SEED, JOBS, OPERAND_COUNT };
    const char *operands[OPERAND_COUNT];
    MidpSyntax syntax = {
        .program = PROGRAM,
        .usage = "MIDP JARS OUTPUT PLAY_TIME SEED JOBS",
        .about = "Plays each JAR in a folder. `make compat JARS=folder` gives the arguments.",
        .operand_count = OPERAND_COUNT};
    int status = midp_arguments_read(&syntax, argc, argv, operands);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (!operands[JARS][0]) {
        midp_complain(PROGRAM, "name a folder of JARs: make compat JARS=folder");
        return MIDP_EXIT_UNUSABLE;
    }
    Survey survey = {.midp = operands[MIDP], .jars = operands[JARS], .output = operands[OUTPUT]};
    bool good =
        midp_arguments_number(PROGRAM, "PLAY_TIME", operands[TIME], 1, LONGEST_TIME,
                              &survey.time) &&
        midp_arguments_number(PROGRAM, "SEED", operands[SEED], 1, INT32_MAX, &survey.seed) &&
        midp_arguments_number(PROGRAM, "JOBS", operands[JOBS], 1, MOST_JOBS, &survey.jobs) &&
        run_survey(&survey);
    free(survey.games);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
