/* midp run: plays a JAR. */
#include "commands.h"

#include "host/files.h"
#include "host/values.h"
#include "vm/jar/handset.h"
#include "vm/vm.h"

#include <midp/main.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char program[] = "midp run";

typedef struct {
    const char *path, *midlet_number, *heap, *collect_always, *watch;
    const char *inputs[3];
    VmJar *jar;
    VmSettings settings;
    MidpMidletDescriptor midlet;
    bool is_terminal[2]; /* standard output, standard error */
    char warning[1024];
    bool warning_is_new, is_replaying;
} Run;

static void print_error(void *context, const char *message)
{
    (void)context;
    midp_complain(program, "%s", message);
}

static void warn(void *context, const char *message)
{
    Run *run = context;
    if (run->is_replaying)
        return;
    midp_complain(program, "%s", message);
    snprintf(run->warning, sizeof run->warning, "%s", message);
    run->warning_is_new = true;
}

static const char *take_notice(void *context)
{
    Run *run = context;
    bool is_new = run->warning_is_new;
    run->warning_is_new = false;
    return is_new ? run->warning : NULL;
}

static void print(void *context, bool is_error, const char *bytes, size_t size)
{
    const Run *run = context;
    FILE *file = is_error ? stderr : stdout;
    if (run->is_replaying)
        return;
    if (run->is_terminal[is_error])
        midp_file_write_harmless(file, bytes, size);
    else
        fwrite(bytes, 1, size, file);
}

/* Bytes, or a number that ends in K or M. */
static bool read_heap_size(const char *text, size_t *size)
{
    char digits[16];
    size_t length = strspn(text, "0123456789");
    const char *unit = text + length;
    if (length >= sizeof digits || strlen(unit) > 1 || !strchr("kKmM", *unit))
        return false;
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    int shift = !*unit ? 0 : strchr("kK", *unit) ? 10 : 20;
    int64_t number;
    if (!midp_value_number(digits, 0, VM_LARGEST_HEAP >> shift, &number))
        return false;
    *size = (size_t)number << shift;
    return *size >= VM_SMALLEST_HEAP;
}

static bool choose_midlet(Run *run)
{
    const VmSuite *suite = run->settings.suite;
    int64_t number;
    if (midp_value_number(run->midlet_number, 1, suite->midlet_count, &number)) {
        run->settings.midlet = (int32_t)number;
        return true;
    }
    midp_complain(program, "--midlet: '%s' is not the number of a MIDlet in %s, which has:",
                  run->midlet_number, run->path);
    for (int32_t index = 0; index < suite->midlet_count; index++)
        midp_complain(program, "  %d  %s", index + 1, suite->midlets[index].name);
    return false;
}

static int prepare(void *context)
{
    Run *run = context;
    if (run->heap && !read_heap_size(run->heap, &run->settings.heap_limit)) {
        midp_complain(program, "--heap: '%s' is not a size from %dK to %dM", run->heap,
                      VM_SMALLEST_HEAP >> 10, VM_LARGEST_HEAP >> 20);
        return EXIT_UNUSABLE;
    }
    run->jar = vm_jar_open(run->path, &(VmJarMessages){run, print_error, warn});
    if (!run->jar)
        return EXIT_UNUSABLE;
    run->inputs[0] = vm_jar_path(run->jar);
    run->inputs[1] = vm_jar_jad_path(run->jar);
    run->settings.suite = vm_jar_suite(run->jar);
    run->settings.collects_always = run->collect_always != NULL;
    if (run->midlet_number && !choose_midlet(run))
        return EXIT_UNUSABLE;
    VmProblem problem;
    if (run->watch && !vm_can_watch(run->settings.suite, run->watch, &problem)) {
        midp_complain(program, "--watch: %s", problem.text);
        return EXIT_UNUSABLE;
    }
    run->midlet = vm_midlet(&run->settings);
    return MIDP_PROGRAM_RUN;
}

static const MidpDevice *choose_device(void *context)
{
    const Run *run = context;
    VmHandset handset = vm_jar_handset(run->jar);
    if (handset.reason[0])
        midp_complain(program, "playing on %s, since %s; --device chooses another",
                      handset.device->name, handset.reason);
    return handset.device;
}

int run_jar_command(int argc, char **argv)
{
    Run run = {.settings = {.context = &run, .print = print, .warn = warn},
               .is_terminal = {isatty(STDOUT_FILENO), isatty(STDERR_FILENO)}};
    const MidpProgramOption recorded[] = {
        {"--midlet", "N", "start this MIDlet of the suite, counting from 1", &run.midlet_number},
        {"--heap", "SIZE", "the Java heap, such as 512K; 32M by default", &run.heap},
        {"--collect-always", NULL, "collect garbage at every allocation, for tests",
         &run.collect_always},
        {NULL, NULL, NULL, NULL},
    };
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a log has the lines in order, and at once */
    int status = midp_main_program(argc, argv,
                                   &(MidpProgram){.midlet = &run.midlet,
                                                  .name = program,
                                                  .operand_name = "GAME.jar|GAME.jad",
                                                  .operand = &run.path,
                                                  .recorded_options = recorded,
                                                  .inputs = run.inputs,
                                                  .prepare = prepare,
                                                  .take_notice = take_notice,
                                                  .choose_device = choose_device,
                                                  .is_replaying = &run.is_replaying,
                                                  .has_no_globals = true,
                                                  .context = &run,
                                                  .watch = &run.watch});
    vm_jar_close(run.jar);
    return status;
}
