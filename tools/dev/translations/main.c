/* The command behind `make translations`: finds the JARs, and prints a line for each and the
 * totals. */
#include "translations.h"

#include "midp/explore/explore.h"
#include "midp/explore/workers.h"

#include "host/util/arguments.h"
#include "host/util/messages.h"

#include <stdlib.h>
#include <string.h>

static const char *const result_names[RESULT_COUNT] = {"does not play", "not translated",
                                                       "not compiled", "not verified", "passed"};

typedef struct {
    int64_t games[RESULT_COUNT];
    int64_t methods, methods_leaving_loops, methods_with_gotos, direct_calls, wrapped_calls;
    int64_t longest_microseconds;
} Totals;

static void add_trial(Totals *totals, const Trial *trial)
{
    totals->games[trial->result]++;
    if (trial->result <= NOT_TRANSLATED)
        return;
    totals->methods += trial->figures.methods;
    totals->methods_leaving_loops += trial->figures.methods_leaving_loops;
    totals->methods_with_gotos += trial->figures.methods_with_gotos;
    totals->direct_calls += trial->figures.direct_calls;
    totals->wrapped_calls += trial->figures.wrapped_calls;
    totals->longest_microseconds =
        midp_max(totals->longest_microseconds, trial->translation_microseconds);
}

static void print_trial(const char *name, const Trial *trial)
{
    write_cell(stdout, name, '\t');
    printf("%s\t%d\t%d\t", result_names[trial->result], (int)trial->figures.methods,
           (int)trial->figures.methods_with_gotos);
    write_cell(stdout, trial->result == PASSED ? "" : trial->log.text, '\n');
    fflush(stdout);
}

static void print_share(const char *label, int64_t part, int64_t whole)
{
    printf("%-52s %7lld of %7lld %7.2f%%\n", label, (long long)part, (long long)whole,
           whole > 0 ? 100.0 * (double)part / (double)whole : 0.0);
}

static void print_totals(const Survey *survey, const Totals *totals, int64_t jars)
{
    int64_t playing = jars - totals->games[DOES_NOT_PLAY];
    int64_t translated = playing - totals->games[NOT_TRANSLATED];
    printf("\nWith %s, and %s -Werror:\n", survey->compilers, survey->flags);
    print_share("JARs that play", playing, jars);
    print_share("  and translate", translated, playing);
    print_share("  and compile without a warning", translated - totals->games[NOT_COMPILED],
                playing);
    print_share("  and verify", totals->games[PASSED], playing);
    print_share("Methods with a goto that leaves nested loops", totals->methods_leaving_loops,
                totals->methods);
    print_share("Methods with any other goto", totals->methods_with_gotos, totals->methods);
    print_share("Library calls that go straight to the C API", totals->direct_calls,
                totals->direct_calls + totals->wrapped_calls);
    printf("The slowest translation took %lld ms of processor time.\n",
           (long long)totals->longest_microseconds / 1000);
}

/* It makes the folders above it too. */
static bool make_folders(const char *path)
{
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));)
        if (!folder_make(PROGRAM, path_of("%.*s", (int)(slash - path), path).text))
            return false;
    return folder_make(PROGRAM, path);
}

static bool run_survey(const Survey *survey, const FileList *jars)
{
    Totals totals = {.methods = 0};
    if (!make_folders(survey->scripts) || !make_folders(path_in(survey->output, "logs").text) ||
        !make_folders(path_in(survey->output, "projects").text))
        return false;
    puts("jar\tresult\tmethods\twith gotos\tsee");
    for (size_t index = 0; index < jars->count; index++) {
        Trial trial = try_game(survey, jars->names[index]);
        print_trial(jars->names[index], &trial);
        add_trial(&totals, &trial);
    }
    print_totals(survey, &totals, (int64_t)jars->count);
    return true;
}

int main(int argc, char **argv)
{
    enum { MIDP, MAKE, JARS, OUTPUT, SCRIPTS, COMPILERS, FLAGS, JOBS, EFFORT, OPERAND_COUNT };
    const char *operands[OPERAND_COUNT];
    MidpSyntax syntax = {
        .program = PROGRAM,
        .usage = "MIDP MAKE JARS OUTPUT SCRIPT_FOLDER COMPILERS PORT_CFLAGS JOBS EFFORT",
        .about = "Translates, compiles and verifies each JAR in a folder.\n"
                 "`make translations JARS=folder` gives the arguments.",
        .operand_count = OPERAND_COUNT};
    int status = midp_arguments_read(&syntax, argc, argv, operands);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (!operands[JARS][0] || !operands[COMPILERS][strspn(operands[COMPILERS], " ")]) {
        midp_complain(
            PROGRAM,
            "name a folder of JARs and a compiler: make translations JARS=folder COMPILERS=cc");
        return MIDP_EXIT_UNUSABLE;
    }
    unsetenv("MAKEFLAGS"); /* this project's variables are not the ports' */
    Survey survey = {.midp = operands[MIDP],
                     .make = operands[MAKE],
                     .jars = operands[JARS],
                     .output = operands[OUTPUT],
                     .scripts = operands[SCRIPTS],
                     .compilers = operands[COMPILERS],
                     .flags = operands[FLAGS]};
    FileList jars = {NULL, 0, 0};
    bool good =
        midp_arguments_number(PROGRAM, "JOBS", operands[JOBS], 1, INT32_MAX, &survey.jobs) &&
        midp_arguments_number(PROGRAM, "EFFORT", operands[EFFORT], 1, MOST_EFFORT,
                              &survey.effort) &&
        file_list_read_jars(PROGRAM, survey.jars, &jars);
    survey.jobs = midp_min(survey.jobs, MOST_WORKERS);
    good = good && run_survey(&survey, &jars);
    file_list_free(&jars);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
