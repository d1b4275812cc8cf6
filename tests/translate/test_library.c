/* A translated game's use of the phone: the direct calls of the C API, and the heap. */
#include "platform/process.h"
#include "support/process.h"
#include "support/rig.h"
#include "translate/ports.h"

#include <stdlib.h>

#define JAR "'" TRANSLATED "midlets.jar'"

static const struct {
    const char *port, *original;
} callers[] = {
    {PORT("nokia"), JAR " --midlet 1 --device nokia-7210"},
    {PORT("samsung"), JAR " --midlet 2 --device samsung-x100"},
};

TEST_EACH(the_direct_calls_do_what_the_interpreters_bindings_do, callers)
{
    const char *port = callers[_i].port, *original = callers[_i].original;
    enter_scratch_folder();
    Outcome expected = run_command(MIDP " run %s --headless --saves a --time 9000", original);
    Outcome actual = run_command("%s --headless --saves b --time 9000", port);
    ASSERT_HAS(expected.output, "the end\n");
    write_text("expected.txt", expected.output);
    write_text("actual.txt", actual.output);
    Outcome outcome = run_command("diff expected.txt actual.txt");
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, actual.errors);

    write_text("none.keys", "9000 stop\n");
    outcome = run_command(MIDP " verify %s %s --keys none.keys", original, port);
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, outcome.errors);
}

/* Otherwise the test above would only try the wrappers, which call those very bindings. */
TEST(they_are_direct_in_that_port)
{
    static const char *const calls[] = {"midp_graphics_draw_chars(",
                                        "midp_command_new(",
                                        "midp_list_append(",
                                        "midp_random_next_long(",
                                        "midp_record_store_add_record(",
                                        "midp_sound_play("};
    char *text = read_file(TRANSLATED "nokia/direct_calls.c", NULL);
    for (int index = 0; index < COUNT(calls); index++)
        ck_assert_msg(strstr(text, calls[index]), "no %s", calls[index]);
    free(text);
}

static int64_t peak_of_littering(const char *time, const char *last_words)
{
    const char *port = TRANSLATED "litter/game";
    const char *command[] = {port, "--headless", "--saves", "saves", "--time", time, NULL};
    MidpProcessSetup setup = {.command = command, .output = "output", .errors = "errors"};
    MidpProcess child;
    ck_assert(midp_process_start(&child, &setup));
    MidpProcessEnd end = midp_process_wait(&child);
    char *output = read_file("output", NULL), *errors = read_file("errors", NULL);
    ck_assert_msg(end.status == 0 && strstr(output, last_words), "%.500s%.900s", output, errors);
    free(output);
    free(errors);
    return end.peak_bytes;
}

TEST(memory_is_flat_over_an_hour_of_play)
{
    enter_scratch_folder();
    setenv("ASAN_OPTIONS", "quarantine_size_mb=1", 1); /* or freed memory is held back */
    int64_t early = peak_of_littering("610000", "10 minutes");
    int64_t late = peak_of_littering("3610000", "60 minutes");
    ck_assert_int_le(late, early + (1 << 20));
}
