/* The command behind `make compat`: finds the JARs, and checks that its outputs destroy nothing. */
#include "compat.h"
#include "midp/common/prefix.h"
#include "midp/explore/explore.h"

#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Checking what the survey would replace or remove, before it writes anything ---- */

static bool is_table(const MidpFileStart *start)
{
    return after(start->bytes, TABLE_START) != NULL;
}

/* A game may print anything, so only an archive is plainly something else. */
static bool is_log(const MidpFileStart *start)
{
    return memcmp(start->bytes, "PK\3\4", 4) != 0;
}

static const MidpFileKind table_kind = {"a survey's table", is_table};
static const MidpFileKind log_kind = {"a run's output", is_log};

/* `row` may be NULL. */
static bool may_write(const Survey *survey, const Row *row, Path path, const MidpFileKind *kind)
{
    Path jar = row ? path_in(survey->jars, row->name) : (Path){""};
    Path script = row ? path_of_own_script(survey, row) : (Path){""};
    const MidpFileUse files[] = {{"the game", jar.text, NULL},
                                 {"the game's key script", script.text, NULL},
                                 {"midp", survey->midp, NULL},
                                 {"the survey", path.text, kind}};
    return midp_overwrite_check(PROGRAM, files, sizeof files / sizeof files[0]);
}

/* The scripts of an earlier survey are removed. */
static bool may_write_scripts(const Survey *survey, const Row *row)
{
    Path folder = path_of_scripts(survey->output, row->name);
    FileList scripts;
    bool good = file_list_read(PROGRAM, folder.text, ".keys", &scripts);
    for (size_t index = 0; good && index < scripts.count; index++)
        good = may_write(survey, row, path_in(folder.text, scripts.names[index]),
                         &midp_key_script_kind);
    file_list_free(&scripts);
    return good && may_write(survey, row, path_of_shown_script(survey, row), &midp_key_script_kind);
}

static bool may_write_runs(const Survey *survey, const Row *row)
{
    bool good = may_write(survey, row, path_of_exploration(survey, row, "out"), &log_kind) &&
                may_write(survey, row, path_of_exploration(survey, row, "log"), &log_kind);
    for (int run = 0; good && run < RUN_COUNT; run++)
        good = may_write(survey, row, path_of_run(survey, row, run, "png"), &midp_png_kind) &&
               may_write(survey, row, path_of_run(survey, row, run, "out"), &log_kind) &&
               may_write(survey, row, path_of_run(survey, row, run, "log"), &log_kind);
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
        good = may_write_scripts(survey, &survey->rows[index]) &&
               may_write_runs(survey, &survey->rows[index]);
    return good;
}

/* ---- The command ---- */

enum { LONGEST_TIME = 24 * 60 * 60 * 1000, MOST_JOBS = 1024 };

static bool list_games(Survey *survey, FileList *jars)
{
    if (!file_list_read_jars(PROGRAM, survey->jars, jars))
        return false;
    survey->rows = calloc(jars->count, sizeof(Row));
    if (!survey->rows)
        midp_complain(PROGRAM, "out of memory");
    for (; survey->rows && survey->count < jars->count; survey->count++)
        survey->rows[survey->count] = (Row){.name = jars->names[survey->count], .frames = -1};
    return survey->rows != NULL;
}

static bool run_survey(Survey *survey)
{
    if (!folder_make(PROGRAM, survey->output) ||
        !folder_make(PROGRAM, path_in(survey->output, "runs").text) || !outputs_check(survey) ||
        !folder_make(PROGRAM, path_of_scripts(survey->output, "").text))
        return false;
    for (size_t index = 0; index < survey->count; index++) {
        if (!survey_game(survey, &survey->rows[index]))
            return false;
        report_game(&survey->rows[index]);
    }
    if (!report_write(survey))
        return false;
    printf("See table.tsv and sheet-*.png in %s\n", survey->output);
    return true;
}

int main(int argc, char **argv)
{
    enum { MIDP, JARS, OUTPUT, TIME, SEED, JOBS, EFFORT, OPERAND_COUNT };
    const char *operands[OPERAND_COUNT];
    MidpSyntax syntax = {
        .program = PROGRAM,
        .usage = "MIDP JARS OUTPUT PLAY_TIME SEED JOBS EFFORT",
        .about = "Explores each JAR in a folder. `make compat JARS=folder` gives the arguments.",
        .operand_count = OPERAND_COUNT};
    int status = midp_arguments_read(&syntax, argc, argv, operands);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (!operands[JARS][0]) {
        midp_complain(PROGRAM, "name a folder of JARs: make compat JARS=folder");
        return MIDP_EXIT_UNUSABLE;
    }
    Survey survey = {.midp = operands[MIDP], .jars = operands[JARS], .output = operands[OUTPUT]};
    FileList jars = {NULL, 0, 0};
    bool good =
        midp_arguments_number(PROGRAM, "PLAY_TIME", operands[TIME], 1, LONGEST_TIME,
                              &survey.time) &&
        midp_arguments_number(PROGRAM, "SEED", operands[SEED], 1, INT32_MAX, &survey.seed) &&
        midp_arguments_number(PROGRAM, "JOBS", operands[JOBS], 1, MOST_JOBS, &survey.jobs) &&
        midp_arguments_number(PROGRAM, "EFFORT", operands[EFFORT], 1, MOST_EFFORT,
                              &survey.effort) &&
        list_games(&survey, &jars) && run_survey(&survey);
    free(survey.rows);
    file_list_free(&jars);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
