/* A run without a window: where it stops, how it exits, and the files that it leaves. */
#include "host/midlets.h"

#include <png.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static const struct {
    Behaviour behaviour;
    int status;
    const char *arguments, *output, *summary, *report;
} runs[] = {
    {ANIMATED, 0, "--headless --time 1000", "0 start, destroy", "20 frames, 1000 ms", NULL},
    {ANIMATED, 0, "--headless --frames 7", "0 start, destroy", "7 frames, 300 ms", NULL},
    {ANIMATED, 0, "--headless --frames 7 --time 120", "0 start, destroy", "3 frames, 120 ms", NULL},
    {ANIMATED, 0, "--headless --frames 2 --time 120", "0 start, destroy", "2 frames, 50 ms", NULL},
    {STILL, 0, "--headless", "0 start, destroy", "1 frames, 0 ms", NULL},
    {STILL, 0, "--headless --frames 9", "0 start, destroy", "1 frames, 0 ms", NULL},
    {STILL, 0, "--headless --time 9000", "0 start, destroy", "1 frames, 0 ms", NULL},
    {CLINGING, 1, "--headless", "0 start, destroy", "1 frames, 0 ms", "destroyApp"},
    {QUITTING, 0, "--headless --time 1000", "0 start, ", "1 frames, 120 ms", NULL},
    {THROWING, 1, "--headless --time 1000", "0 start, destroy", "20 frames, 1000 ms",
     "java.io.IOException in thread 2: no level"},
    {UNSTARTABLE, 1, "--headless", "destroy", "0 frames, 0 ms", "java.lang.NullPointerException"},
    {HOGGING, 0, "--headless", "0 start, destroy", "1 frames, 120 ms", "midp_thread_spin"},
    {DEADLOCKING, 1, "--headless", "0 start, destroy", "1 frames, 120 ms", "eadlock"},
};

TEST_EACH(a_run_ends_with_its_status_and_a_line_of_frames_time_and_hash, runs)
{
    Outcome outcome = run_midlet(runs[_i].behaviour, runs[_i].arguments);
    ck_assert_int_eq(outcome.status, runs[_i].status);
    ck_assert_str_eq(outcome.output, runs[_i].output);
    if (runs[_i].report)
        ASSERT_HAS(outcome.errors, runs[_i].report);
    else
        ck_assert_int_eq(count_occurrences(outcome.errors, "\n"), 1);
    ASSERT_LACKS(outcome.errors, "\x1B");

    const char *line = last_line(&outcome);
    size_t length = strlen(runs[_i].summary);
    ck_assert_msg(strncmp(line, runs[_i].summary, length) == 0, "the last line is: %s", line);
    ck_assert_int_eq(strncmp(line + length, ", hash ", 7), 0);
    ck_assert_uint_eq(strspn(line + length + 7, "0123456789abcdef"), 16);
    ck_assert_uint_eq(strlen(line), length + 7 + 16);
}

TEST(an_interrupted_run_still_closes_its_files)
{
    enter_scratch_folder();
    Outcome outcome = run_midlet(INTERRUPTED, "--headless --record r.keys");
    ck_assert_str_eq(outcome.output, "0 start, destroy");
    Outcome replay = run_midlet(ANIMATED, "--headless --keys r.keys");
    ASSERT_HAS(last_line(&outcome), " frames, ");
    ck_assert_str_eq(last_line(&replay), last_line(&outcome));
}

static const struct {
    Behaviour behaviour;
    const char *arguments;
    uint32_t width, height, canvas_top, background;
} screenshots[] = {
    {STILL, "--headless --screenshot s.png --scale 4", 176, 224, 0, 0x123456},
    {STILL, "--headless --screenshot s.png --screen 31x17", 31, 33, 0, 0x123456},
    {STILL, "--headless --screenshot s.png --device nokia-7210", 128, 128, 16, 0x113355},
    {CLINGING, "--headless --screenshot s.png", 176, 224, 0, 0x123456},
    {DEADLOCKING, "--headless --screenshot s.png", 176, 224, 0, 0x123456},
};

TEST_EACH(a_screenshot_is_the_last_screen_at_one_to_one, screenshots)
{
    enter_scratch_folder();
    run_midlet(screenshots[_i].behaviour, screenshots[_i].arguments);
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, "s.png"));
    ck_assert(image.width == screenshots[_i].width && image.height == screenshots[_i].height);
    image.format = PNG_FORMAT_ARGB;
    uint8_t pixels[176 * 224][4];
    ck_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    size_t dot = (screenshots[_i].canvas_top + 2) * image.width + 3;
    ck_assert_uint_eq(png_get_uint_32(pixels[dot]), 0xFFFF0000);
    ck_assert_uint_eq(png_get_uint_32(pixels[dot + 1]), 0xFF000000 | screenshots[_i].background);
}

TEST(the_trace_begins_with_its_format_and_is_the_same_each_time)
{
    enter_scratch_folder();
    write_text("one.trace", "midp-trace 1\n0 what was here before is replaced");
    run_midlet(ANIMATED, "--headless --time 120 --brief-trace one.trace");
    run_midlet(ANIMATED, "--headless --time 120 --brief-trace two.trace");
    char *one = read_file("one.trace", NULL), *two = read_file("two.trace", NULL);
    ck_assert_int_eq(strncmp(one, "midp-trace 1\n", 13), 0);
    ASSERT_HAS(one, "\n100 frame 3 ");
    ck_assert(strcmp(one, two) == 0);
    free(one);
    free(two);
}

TEST(a_trace_that_cannot_be_written_in_full_fails_the_run)
{
    enter_scratch_folder();
    signal(SIGXFSZ, SIG_IGN);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20000, 20000}), 0);
    Outcome outcome = run_midlet(ANIMATED, "--headless --time 20000 --trace t.trace");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, "t.trace");
    ASSERT_HAS(last_line(&outcome), " frames, ");
}
