/* Runs the Java programs of programs.h in the interpreter. */
#include "java/programs.h"
#include "platform/sanitizer.h"
#include "support/process.h"
#include "support/suite.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <midp/main.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define BUILT BUILD_FOLDER "/tests/java/"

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

static const Way same_ways[] = {
    {"with jsr and ret", BUILT "same.jar", false},
    {"collecting at every allocation", BUILT "same.jar", true},
    {"preverified", BUILT "same-cldc.jar", false},
};

TEST_TIMES(a_program_prints_the_same_as_on_the_hosts_java, count_programs("same"))
{
    TestProgram program = same_program(_i);
    for (const Way *way = same_ways; way < same_ways + COUNT(same_ways); way++) {
        enter_scratch_folder();
        assert_printed(&program, way->title, run_class(way, "ProgramMidlet", program.name, NULL));
    }
    free(program.expected);
}

static const Way phone_ways[] = {
    {"run normally", BUILT "phone.jar", false},
    {"collecting at every allocation", BUILT "phone.jar", true},
};

TEST_TIMES(a_midlet_prints_what_is_expected, count_programs("phone"))
{
    TestProgram program = phone_program(_i);
    const char *keys = program.keys[0] ? program.keys : NULL;
    for (const Way *way = phone_ways; way < phone_ways + COUNT(phone_ways); way++) {
        enter_scratch_folder();
        assert_printed(&program, way->title, run_class(way, program.name, program.name, keys));
    }
    free(program.expected);
}
