#include "java/programs.h"

#include "support/process.h"
#include "support/suite.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SOURCES SOURCE_FOLDER "/tests/java/"

/* Returns how many there are, and names the one at that index. */
static int find_program(const char *folder, int index, TestProgram *program)
{
    const char *wanted = getenv("PROGRAM");
    char pattern[1024];
    glob_t found;
    snprintf(pattern, sizeof pattern, SOURCES "%s/%s.java", folder, wanted ? wanted : "*");
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    if (index < count) {
        const char *file = strrchr(found.gl_pathv[index], '/') + 1;
        snprintf(program->name, sizeof program->name, "%.*s", (int)strcspn(file, "."), file);
    }
    globfree(&found);
    return count;
}

int count_programs(const char *folder)
{
    return find_program(folder, 0, &(TestProgram){.name = ""});
}

/* Cuts one program's part out of the host's output, with the two lines that bracket it. */
static const char *cut_part(char *all, const char *name)
{
    static const char last_line[] = "== end\n";
    char first_line[512];
    size_t length = (size_t)snprintf(first_line, sizeof first_line, "== begin %s\n", name);
    char *start = strstr(all, first_line);
    ck_assert_msg(start, "%s did not begin on the host's Java", name);
    char *end = strstr(start, last_line), *next = strstr(start + length, "== begin ");
    ck_assert_msg(end && (!next || end < next), "%s fails on the host's Java", name);
    ck_assert_msg(end > start + length, "%s prints nothing", name);
    end[strlen(last_line)] = '\0';
    return start;
}

TestProgram same_program_named(const char *name)
{
    TestProgram program = {.keys = ""};
    size_t size;
    snprintf(program.name, sizeof program.name, "%s", name);
    char *host = read_file(BUILD_FOLDER "/tests/java/same.txt", &size);
    ck_assert_msg(strlen(host) == size, "a program prints the character 0; print its number");
    program.expected = strdup(cut_part(host, program.name));
    ck_assert_ptr_nonnull(program.expected);
    free(host);
    return program;
}

TestProgram same_program(int index)
{
    TestProgram found = {.name = ""};
    find_program("same", index, &found);
    return same_program_named(found.name);
}

TestProgram phone_program(int index)
{
    TestProgram program = {.keys = ""};
    char answer[1024];
    find_program("phone", index, &program);
    snprintf(program.keys, sizeof program.keys, SOURCES "phone/%s.keys", program.name);
    if (access(program.keys, F_OK) != 0)
        program.keys[0] = '\0';
    snprintf(answer, sizeof answer, SOURCES "phone/%s.expected", program.name);
    program.expected = read_file(answer, NULL);
    ck_assert_msg(program.expected[0], "%s is empty", answer);
    return program;
}

void assert_printed(const TestProgram *program, const char *way, int status)
{
    const char *name = program->name, *expected = program->expected;
    size_t size, start = 0, index = 0, line = 1;
    char *output = read_file("output.txt", &size), *errors = read_file("errors.txt", NULL);
    for (; expected[index] && output[index] == expected[index]; index++)
        if (expected[index] == '\n')
            start = index + 1, line++;
    const char *got = output + start, *wanted = expected + start;
    ck_assert_msg(index == size && !expected[index],
                  "%s, %s, line %zu\n  printed:  %.*s\n  expected: %.*s\n%.900s", name, way, line,
                  (int)strcspn(got, "\n"), got, (int)strcspn(wanted, "\n"), wanted, errors);
    ck_assert_msg(status == 0, "%s, %s, failed:\n%.900s", name, way, errors);
    free(output);
    free(errors);
}
