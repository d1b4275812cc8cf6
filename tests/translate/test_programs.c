/* The Java programs of tests/java print the same translated as they must interpreted. */
#include "java/programs.h"
#include "support/process.h"
#include "support/suite.h"
#include "translate/ports.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *title, *port, *collects;
} Way;

static void run_port(const Way *way, const char *midlet, const TestProgram *program)
{
    enter_scratch_folder();
    Outcome outcome =
        run_command("('" TRANSLATED "%s/game' %s %s %s --headless --time 600000 "
                    "--saves saves %s%s%s >output.txt 2>errors.txt)",
                    way->port, midlet, program->name, way->collects,
                    program->keys[0] ? "--keys '" : "", program->keys, program->keys[0] ? "'" : "");
    assert_printed(program, way->title, outcome.status);
}

static const Way same_ways[] = {
    {"from jsr and ret, at -O2", "same", "sometimes"},
    {"from jsr and ret, at -O2, collecting at every allocation", "same", "always"},
    {"preverified, at -O0", "same-cldc", "sometimes"},
};

TEST_TIMES(a_translated_program_prints_the_same_as_on_the_hosts_java, count_programs("same"))
{
    TestProgram program = same_program(_i);
    for (const Way *way = same_ways; way < same_ways + COUNT(same_ways); way++)
        run_port(way, "ProgramMidlet", &program);
    free(program.expected);
}

static const char *const programs_alone[] = {"Accessors", "EvaluationOrder", "NeededChecks",
                                             "UnseenPaths"};

TEST_EACH(it_does_so_too_without_the_other_programs_in_its_jar, programs_alone)
{
    TestProgram program = same_program_named(programs_alone[_i]);
    run_port(&(Way){"translated alone", "alone", "sometimes"}, "ProgramMidlet", &program);
    free(program.expected);
}

static const Way phone_ways[] = {
    {"translated", "phone", "sometimes"},
    {"translated, collecting at every allocation", "phone", "always"},
};

static void assert_refused_for_abusing_a_vector(void)
{
    enter_scratch_folder();
    Outcome outcome = expect_status(2, "'" BUILD_FOLDER "/bin/midp' translate '" BUILD_FOLDER
                                       "/tests/java/phone.jar' port");
    ck_assert_msg(strstr(outcome.errors, "AbusedCollections") &&
                      strstr(outcome.errors, "a Vector's elementData"),
                  "%.500s", outcome.errors);
}

TEST_TIMES(a_translated_midlet_prints_what_is_expected, count_programs("phone"))
{
    TestProgram program = phone_program(_i);
    if (strcmp(program.name, "AbusedCollections") == 0)
        assert_refused_for_abusing_a_vector();
    else
        for (const Way *way = phone_ways; way < phone_ways + COUNT(phone_ways); way++)
            run_port(way, program.name, &program);
    free(program.expected);
}
