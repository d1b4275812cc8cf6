/* What phones did beyond the letter of MIDP, as a JAR sees it under each timing model. Every MIDlet
 * in java/ runs twice, the second time with a collection at each allocation. */
#include "base/base.h"
#include "support/rig.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 16384 };

typedef struct {
    char printed[TEXT_SIZE], reports[TEXT_SIZE], warnings[TEXT_SIZE];
} Output;

static void add(char *text, const char *bytes, size_t size, const char *end)
{
    size_t used = strlen(text);
    snprintf(text + used, TEXT_SIZE - used, "%.*s%s", (int)size, bytes, end);
}

static void print(void *output, bool is_error, const char *bytes, size_t size)
{
    (void)is_error;
    add(((Output *)output)->printed, bytes, size, "");
}

static void report(void *output, const char *message)
{
    add(((Output *)output)->reports, message, strlen(message), "\n");
}

static void warn(void *output, const char *message)
{
    add(((Output *)output)->warnings, message, strlen(message), "\n");
}

static void play_once(const char *class_name, const MidpDevice *device, bool collects_always,
                      Output *output)
{
    VmJar *jar = vm_jar_open(BUILD_FOLDER "/tests/quirks/midlets.jar", &(VmJarMessages){0});
    ck_assert_ptr_nonnull(jar);
    VmSuite suite = *vm_jar_suite(jar);
    suite.midlets = &(VmMidletEntry){.name = class_name, .class_name = class_name};
    VmSettings settings = {.suite = &suite,
                           .heap_limit = 4 << 20,
                           .collects_always = collects_always,
                           .context = output,
                           .print = print,
                           .warn = warn};
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    MidpPhone *phone;
    ASSERT_OK(midp_phone_open(&(MidpPhoneSettings){.midlet = &midlet,
                                                   .device = device,
                                                   .host = {.context = output, .report = report}},
                              &phone));
    midp_phone_run(phone, (MidpRunLimits){.time = 60000, .frames = MIDP_NEVER});
    ck_assert_int_eq(midp_phone_has_failed(phone), output->reports[0] != '\0');
    midp_phone_close(phone);
    vm_jar_close(jar);
}

/* The result lasts until the next call. */
static const Output *play(const char *class_name, int32_t model, const char *device_name)
{
    static Output outputs[2];
    memset(outputs, 0, sizeof outputs);
    const MidpDevice *device = midp_model_device(midp_model(model), device_name);
    ck_assert_ptr_nonnull(device);
    play_once(class_name, device, false, &outputs[0]);
    play_once(class_name, device, true, &outputs[1]);
    ck_assert_str_eq(outputs[0].printed, outputs[1].printed);
    ck_assert_str_eq(outputs[0].reports, outputs[1].reports);
    return outputs;
}

#define ALL_CAUGHT "caught first\ncaught second\ncaught third\nreturned\n"
#define NONE_CAUGHT "returned\nreturned\nreturned\nreturned\n"

static const struct {
    const char *class_name, *device;
    int32_t model, uncaught;
    const char *printed;
} runs[] = {
    {"FailingPaint", "generic", 2, 3, NONE_CAUGHT},
    {"FailingPaint", "samsung-x100", 2, 3, NONE_CAUGHT},
    {"FailingPaint", "nokia-7210", 2, 0, ALL_CAUGHT},
    {"FailingPaint", "siemens-s55", 2, 0, ALL_CAUGHT},
    {"FailingPaint", "generic", 1, 0, ALL_CAUGHT},
    {"FailingTasks", "generic", 2, 4, "1 true\n1 false\n1 false\n1 true\n"},
    {"FailingTasks", "generic", 1, 4, "1 false\n1 false\n1 false\n1 false\n"},
    {"Initialisers", "generic", 2, 0,
     "waited waited waited waited waited waited waited waited "
     "first: ExceptionInInitializerError\nsecond: NoClassDefFoundError\n"
     "second: NoClassDefFoundError\n"},
    {"Initialisers", "generic", 1, 0,
     "ahead ahead ahead ahead ahead ahead ahead ahead ahead "
     "first: ExceptionInInitializerError\nwaited "},
    {"FailedInitialiser", "generic", 2, 0,
     "read: ExceptionInInitializerError\nread: NoClassDefFoundError\n"},
    {"FailedInitialiser", "generic", 1, 0, "read: ExceptionInInitializerError\nread 0\n"},
    {"CrossedInitialisers", "generic", 1, 0, "done\n"},
    {"LibraryLocks", "generic", 2, 0, "from 0: waits\nfrom 79: goes ahead\n92 calls\n"},
    {"LibraryLocks", "generic", 1, 0, "from 0: goes ahead\n92 calls\n"},
    {"HeldLocks", "generic", 2, 0,
     "in equals: held\nafter a throw: free\nwaiting for the stream below: held\n"
     "after printing 2: free\n"},
    {"HeldLocks", "generic", 1, 0,
     "in equals: free\nafter a throw: free\nwaiting for the stream below: free\n"
     "after printing 2: free\n"},
    {"SameStrings", "generic", 2, 0, "one\nnull\nliteral false\nthree three\n54 same, 0 copies\n"},
    {"SameStrings", "generic", 1, 0, "one\nnull\nliteral false\nthree three\n0 same, 54 copies\n"},
    {"DirectCasts", "nokia-7210", 2, 0, "true true\nffff0000\ntrue true\nffff0000\n"},
    {"DirectCasts", "nokia-7210", 1, 0, "false false\nffff0000\nfalse false\nffff0000\n"},
};

TEST_EACH(a_midlet_sees_the_rules_of_its_model_and_device, runs)
{
    const Output *output = play(runs[_i].class_name, runs[_i].model, runs[_i].device);
    ck_assert_str_eq(output->printed, runs[_i].printed);
    ck_assert_int_eq(count_occurrences(output->reports, "uncaught "), runs[_i].uncaught);
    ASSERT_LACKS(output->reports, "deadlock");
}

TEST(a_report_from_service_repaints_has_the_games_own_exception)
{
    const Output *output = play("FailingPaint", 2, "generic");
    ASSERT_HAS(output->reports,
               "uncaught java.lang.Error in paint: second\n    at FailingPaint.probe");
    ASSERT_HAS(output->reports, "uncaught java.lang.SecurityException in paint: third\n");
}

TEST(a_paint_that_fails_in_every_frame_is_reported_a_few_times_and_hides_no_other_fault)
{
    const Output *output = play("FloodingPaint", 2, "generic");
    ck_assert_int_le(count_occurrences(output->reports, "out of bounds"), 10);
    ASSERT_HAS(output->reports, "(further ones like it are not shown)\n");
    ASSERT_HAS(output->reports, "another fault");
}

TEST(a_deadlock_of_initialisers_names_their_classes)
{
    const Output *output = play("CrossedInitialisers", 2, "generic");
    ck_assert_str_eq(output->printed, "");
    ASSERT_HAS(output->reports, "deadlock: ");
    ASSERT_HAS(output->reports, "(the initialisation of class CrossedInitialisers$Left)");
    ASSERT_HAS(output->reports, "(the initialisation of class CrossedInitialisers$Right)");
}

TEST_TIMES(the_user_is_told_of_a_rule_that_midp_2_relaxed_and_the_game_is_not, 2)
{
    const Output *output = play("RelaxedRule", _i + 1, "generic");
    ck_assert_str_eq(output->printed, "a screen takes only immutable images\n");
    ASSERT_HAS(output->reports, "a maximum of 0 is not positive\n");
    ASSERT_HAS(output->reports,
               "images (MIDP 2.0 allows this, so the game was written for MIDP 2.0)\n");
    ck_assert_int_eq(count_occurrences(output->warnings, "written for MIDP 2.0"), 1);
}
