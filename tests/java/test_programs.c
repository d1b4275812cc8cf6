/* Runs the Java programs in same/ and phone/. PROGRAM=Name, or a pattern, picks some of them.
 *
 * A Program in same/ must print what it prints on the host's Java. A MIDlet in phone/ must print
 * NAME.expected, and is given NAME.keys if there is one. */
#include "platform/sanitizer.h"
#include "support/process.h"
#include "support/suite.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <glob.h>
#include <midp/main.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SOURCES SOURCE_FOLDER "/tests/java/"
#define BUILT BUILD_FOLDER "/tests/java/"

typedef struct {
    char text[1024];
} Text;

/* Returns how many there are, and the name of the one at that index. */
static int find_program(const char *folder, int index, Text *name)
{
    const char *wanted = getenv("PROGRAM");
    glob_t found;
    snprintf(name->text, sizeof name->text, SOURCES "%s/%s.java", folder, wanted ? wanted : "*");
    int count = glob(name->text, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    if (index < count) {
        const char *file = strrchr(found.gl_pathv[index], '/') + 1;
        snprintf(name->text, sizeof name->text, "%.*s", (int)strcspn(file, "."), file);
    }
    globfree(&found);
    return count;
}

static int count_programs(const char *folder)
{
    return find_program(folder, 0, &(Text){""});
}

typedef struct {
    const char *title, *jar;
    bool collects_always;
} Way;

static void print(void *output, bool is_error, const char *bytes, size_t size)
{
    fwrite(bytes, 1, size, is_error ? stderr : output);
}

static void send_sanitizer_reports_to(intptr_t descriptor)
{
#ifdef MIDP_HAS_SANITIZER
    __sanitizer_set_report_fd((void *)descriptor);
#endif
    (void)descriptor;
}

/* Leaves what the MIDlet printed in output.txt, and all else that was said in errors.txt. */
static int run_midlet(const VmSuite *suite, const Way *way, const char *keys)
{
    FILE *output = fopen("output.txt", "w"), *errors = fopen("errors.txt", "w");
    ck_assert(output && errors);
    VmSettings settings = {
        .suite = suite, .collects_always = way->collects_always, .context = output, .print = print};
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    const char *arguments[] = {"test",    "--headless", "--time", "600000",
                               "--saves", "saves",      "--keys", keys};

    int terminal = dup(STDERR_FILENO);
    ck_assert_int_ge(terminal, 0);
    send_sanitizer_reports_to(terminal);
    dup2(fileno(errors), STDERR_FILENO);
    int status = midp_main(COUNT(arguments) - (keys ? 0 : 2), (char **)arguments, &midlet);
    dup2(terminal, STDERR_FILENO);
    send_sanitizer_reports_to(STDERR_FILENO);
    close(terminal);
    fclose(output);
    fclose(errors);
    return status;
}

/* The suite in the JAR is told which class to start, and which Program that is to run. */
static int run_class(const Way *way, const char *class_name, const char *program, const char *keys)
{
    enum { MAX_PROPERTIES = 32 };
    VmJar *jar = vm_jar_open(way->jar, &(VmJarMessages){0});
    ck_assert_msg(jar, "cannot open %s", way->jar);
    VmSuite suite = *vm_jar_suite(jar);
    MidpProperty properties[MAX_PROPERTIES + 2] = {{"Program", program}};
    for (int index = 0; index < MAX_PROPERTIES && suite.properties[index].name; index++)
        properties[index + 1] = suite.properties[index];
    suite.properties = properties;
    suite.midlets = &(VmMidletEntry){.name = program, .class_name = class_name};
    int status = run_midlet(&suite, way, keys);
    vm_jar_close(jar);
    return status;
}

static void assert_printed(const char *name, const Way *way, int status, const char *expected)
{
    size_t size, start = 0, index = 0, line = 1;
    char *output = read_file("output.txt", &size), *errors = read_file("errors.txt", NULL);
    for (; expected[index] && output[index] == expected[index]; index++)
        if (expected[index] == '\n')
            start = index + 1, line++;
    const char *got = output + start, *wanted = expected + start;
    ck_assert_msg(index == size && !expected[index],
                  "%s, %s, line %zu\n  printed:  %.*s\n  expected: %.*s\n%.900s", name, way->title,
                  line, (int)strcspn(got, "\n"), got, (int)strcspn(wanted, "\n"), wanted, errors);
    ck_assert_msg(status == 0, "%s, %s, failed:\n%.900s", name, way->title, errors);
    free(output);
    free(errors);
}

/* Cuts one program's part out of the host's output, with the two lines that bracket it. */
static const char *cut_part(char *all, const char *name)
{
    static const char last_line[] = "== end\n";
    char first_line[sizeof(Text) + 16];
    size_t length = (size_t)snprintf(first_line, sizeof first_line, "== begin %s\n", name);
    char *start = strstr(all, first_line);
    ck_assert_msg(start, "%s did not begin on the host's Java", name);
    char *end = strstr(start, last_line), *next = strstr(start + length, "== begin ");
    ck_assert_msg(end && (!next || end < next), "%s fails on the host's Java", name);
    ck_assert_msg(end > start + length, "%s prints nothing", name);
    end[strlen(last_line)] = '\0';
    return start;
}

static const Way same_ways[] = {
    {"with jsr and ret", BUILT "same.jar", false},
    {"collecting at every allocation", BUILT "same.jar", true},
    {"preverified", BUILT "same-cldc.jar", false},
};

TEST_TIMES(a_program_prints_the_same_as_on_the_hosts_java, count_programs("same"))
{
    Text name;
    size_t size;
    find_program("same", _i, &name);
    char *host = read_file(BUILT "same.txt", &size);
    ck_assert_msg(strlen(host) == size, "a program prints the character 0; print its number");
    const char *expected = cut_part(host, name.text);
    for (const Way *way = same_ways; way < same_ways + COUNT(same_ways); way++) {
        enter_scratch_folder();
        assert_printed(name.text, way, run_class(way, "ProgramMidlet", name.text, NULL), expected);
    }
    free(host);
}

static const Way phone_ways[] = {
    {"run normally", BUILT "phone.jar", false},
    {"collecting at every allocation", BUILT "phone.jar", true},
};

TEST_TIMES(a_midlet_prints_what_is_expected, count_programs("phone"))
{
    Text name, keys, answer;
    find_program("phone", _i, &name);
    snprintf(keys.text, sizeof keys.text, SOURCES "phone/%.100s.keys", name.text);
    snprintf(answer.text, sizeof answer.text, SOURCES "phone/%.100s.expected", name.text);
    char *expected = read_file(answer.text, NULL);
    ck_assert_msg(expected[0], "%s is empty", answer.text);
    for (const Way *way = phone_ways; way < phone_ways + COUNT(phone_ways); way++) {
        enter_scratch_folder();
        const char *script = access(keys.text, F_OK) == 0 ? keys.text : NULL;
        assert_printed(name.text, way, run_class(way, name.text, name.text, script), expected);
    }
    free(expected);
}
