/* The command behind `make mutants`. */
#include "mutants.h"

#include "host/util/arguments.h"

#include <string.h>

static bool try_games(Experiment *experiment, const FileList *jars)
{
    if (!folder_make(PROGRAM, experiment->output) ||
        !folder_make(PROGRAM, path_of_scripts(experiment->output, "").text) ||
        !table_open(experiment))
        return false;
    for (size_t index = 0; index < jars->count; index++)
        ++*(try_game(experiment, jars->names[index]) ? &experiment->games
                                                     : &experiment->games_left_out);
    return table_close(experiment) && experiment->games > 0;
}

static bool read_change(const char *text, Change *change)
{
    *change = text && strcmp(text, "boundary") == 0 ? MOVE_BOUNDARY : NEGATE;
    bool is_good = !text || *change == MOVE_BOUNDARY || strcmp(text, "negate") == 0;
    if (!is_good)
        midp_complain(PROGRAM, "--change: '%s' is neither negate nor boundary", text);
    return is_good;
}

int main(int argc, char **argv)
{
    enum { MIDP, JARS, OUTPUT, OPERAND_COUNT };
    const char *operands[OPERAND_COUNT], *count = NULL, *change = NULL, *seed = NULL,
                                         *effort = NULL;
    const MidpProgramOption options[] = {
        {"--count", "N", "the mutants of each JAR; 15 by default", &count},
        {"--change", "KIND", "negate (< to >=), the default, or boundary (< to <=)", &change},
        {"--seed", "N", "which comparisons are chosen; 1 by default", &seed},
        {"--effort", "PERCENT", "for midp explore, where a JAR has no scripts yet", &effort},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {.program = PROGRAM,
                         .usage = "MIDP JARS OUTPUT",
                         .about = "Counts the changed comparisons that midp verify catches.\n"
                                  "`make mutants JARS=folder` gives the arguments.",
                         .options = options,
                         .operand_count = OPERAND_COUNT};
    int status = midp_arguments_read(&syntax, argc, argv, operands);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (!operands[JARS][0]) {
        midp_complain(PROGRAM, "name a folder of JARs: make mutants JARS=folder");
        return MIDP_EXIT_UNUSABLE;
    }
    Experiment experiment = {.midp = operands[MIDP],
                             .jars = operands[JARS],
                             .output = operands[OUTPUT],
                             .effort = effort ? effort : "100",
                             .count = 15,
                             .seed = 1};
    FileList jars = {NULL, 0, 0};
    bool good = midp_arguments_number(PROGRAM, "--count", count, 1, INT32_MAX, &experiment.count) &&
                midp_arguments_number(PROGRAM, "--seed", seed, 0, INT32_MAX, &experiment.seed) &&
                read_change(change, &experiment.change) &&
                file_list_read_jars(PROGRAM, experiment.jars, &jars) &&
                try_games(&experiment, &jars);
    file_list_free(&jars);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
