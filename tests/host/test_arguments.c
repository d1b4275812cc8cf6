/* The command-line parser, as a subcommand uses it. */
#include "host/util/arguments.h"
#include "support/process.h"
#include "support/rig.h"

#include <stdlib.h>

static const char *out, *quiet, *operands[2];

/* Returns the status. What it prints is in the file "printed". */
static int parse(const char *arguments)
{
    static const MidpProgramOption options[] = {{"--out", "DIR", "where", &out},
                                                {"--quiet", NULL, "say less", &quiet},
                                                {NULL, NULL, NULL, NULL}};
    static const MidpSyntax syntax = {.program = "demo",
                                      .usage = "A B",
                                      .about = "About.",
                                      .notes = "Notes.",
                                      .options = options,
                                      .operand_count = 2};
    static char words[256];
    char *argv[16] = {NULL};
    int argc = 0;
    snprintf(words, sizeof words, "demo %s", arguments);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    enter_scratch_folder();
    ck_assert(freopen("printed", "a", stdout) && freopen("printed", "a", stderr));
    int status = midp_arguments_read(&syntax, argc, argv, operands);
    fflush(NULL);
    return status;
}

static const char *const spellings[] = {"- --out=a=b --quiet -- -h", "--quiet --out a=b -- - -h"};

TEST_EACH(options_stand_anywhere_before_two_hyphens, spellings)
{
    ck_assert_int_eq(parse(spellings[_i]), MIDP_PROGRAM_RUN);
    ck_assert_str_eq(out, "a=b");
    ck_assert_str_eq(quiet, "--quiet");
    ck_assert_str_eq(operands[0], "-");
    ck_assert_str_eq(operands[1], "-h");
}

static const struct {
    const char *arguments;
    int status;
    const char *printed;
} answers[] = {
    {"-h --wrong", 0, "usage: demo A B [options]\n\nAbout.\n\n  --out DIR               where\n"},
    {"--help", 0, "show the version\n\nNotes.\n"},
    {"a --version", 0, "demo (midp) " MIDP_VERSION "\n"},
    {"a", 2, "demo: a name is missing; usage: demo A B [options]\n"},
    {"a b c", 2, "demo: too many names; usage: demo A B [options]\n"},
    {"a b --qui", 2, "demo: unknown option '--qui'; see --help\n"},
    {"a b --quiet=1", 2, "demo: --quiet takes no value\n"},
    {"a b --out --quiet", 2, "demo: --out needs a value: --out DIR\n"},
    {"a b --out x --out y", 2, "demo: --out is given twice\n"},
};

TEST_EACH(a_question_or_a_mistake_is_answered, answers)
{
    ck_assert_int_eq(parse(answers[_i].arguments), answers[_i].status);
    char *printed = read_file("printed", NULL);
    ASSERT_HAS(printed, answers[_i].printed);
    free(printed);
}
