/* Every command answers --help and --version, and the man page has just the options of --help. */
#include "support/process.h"
#include "support/suite.h"

#include <string.h>

#define PAGE "'" SOURCE_FOLDER "/tools/dev/package/midp.1'"
#define BIN "'" BUILD_FOLDER "/bin/'"

static const struct {
    const char *name;
    const char *shared; /* the subsection of the page that has more of its options */
} commands[] = {
    {"midp run", "Every MIDlet"},
    {"midp check", ""},
    {"midp new", ""},
    {"midp translate", ""},
    {"midp explore", ""},
    {"midp verify", ""},
    {"midp diff", ""},
    {"midp stubs", ""},
    {"midp pack", ""},
    {"midp hitbox", ""},
    {"midp collisions", ""},
    {"brawler", "Every MIDlet"},
    {"lab", "Every MIDlet"},
};

static Outcome ask(const char *command, const char *question)
{
    Outcome outcome = run_command(BIN "%s %s", command, question);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.errors, "");
    return outcome;
}

static void expect_answers(const char *command)
{
    Outcome help = ask(command, "--help"), short_help = ask(command, "-h");
    ck_assert_ptr_eq(strstr(help.output, "usage: "), help.output);
    ck_assert_str_eq(short_help.output, help.output);
    Outcome version = ask(command, "--version");
    ck_assert_ptr_eq(strstr(version.output, command), version.output);
    ck_assert_ptr_nonnull(strstr(version.output, " " MIDP_VERSION "\n"));
}

TEST(every_command_answers_help_and_version)
{
    enter_scratch_folder();
    expect_answers("midp");
    for (int index = 0; index < COUNT(commands); index++)
        expect_answers(commands[index].name);
}

TEST(the_page_has_a_subsection_for_each_subcommand)
{
    enter_scratch_folder();
    Outcome help = run_command(BIN "midp --help | sed -n 's/^  \\([a-z]\\{1,\\}\\) .*/\\1/p'");
    Outcome page = run_command("sed -n 's/^.SS midp //p' " PAGE);
    ck_assert_str_eq(page.output, help.output);

    int subcommands = 0;
    for (const char *end = help.output; (end = strchr(end, '\n')); end++)
        subcommands++;
    ck_assert_msg(subcommands + 2 == COUNT(commands), "the table of this test lacks a command");
}

TEST_EACH(the_page_has_the_options_of_help, commands)
{
    enter_scratch_folder();
    Outcome help =
        run_command(BIN "%s --help | awk '/^  --/ { print $1 }' | sort", commands[_i].name);
    Outcome page = run_command("tr -d '\\\\' <" PAGE " | awk '/^.S[HS] / { part = substr($0, 5) } "
                               "/^.B[IR]? --/ && last == \".TP\" && "
                               "(part == \"%s\" || part == \"%s\" || part == \"Every command\") "
                               "{ print $2 } { last = $0 }' | sort",
                               commands[_i].name, commands[_i].shared);
    ck_assert_ptr_nonnull(strstr(help.output, "--version\n"));
    ck_assert_str_eq(page.output, help.output);
}
