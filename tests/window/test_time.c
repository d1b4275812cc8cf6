/* The keys that rewind, save and study, in a real window. */
#include "host/rewind/study.h"
#include "host/window/scene.h"
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <stdlib.h>
#include <string.h>

static bool has_recorded(const char *text)
{
    return file_contains("live.keys", text);
}

static void tap_and_wait(char digit)
{
    char line[16];
    snprintf(line, sizeof line, "release %c", digit);
    xdotool("key %c", digit);
    WAIT_UNTIL(has_recorded(line));
}

TEST(a_rewind_undoes_keys_and_a_phone_key_plays_on)
{
    open_probe("generic", "--record live.keys --trace live.trace");
    tap_and_wait('1');
    int frames = frames_painted();
    WAIT_UNTIL(frames_painted() > frames);
    xdotool("key F3 F3 F3 F3");
    WAIT_UNTIL(title_is("Probe (paused)"));
    ck_assert(has_recorded("press 1"));
    tap_and_wait('2');
    ck_assert(!has_recorded("press 1"));
    ck_assert_int_eq(close_probe(), 0);
    assert_replays();
}

TEST(a_slot_is_saved_and_loaded)
{
    open_probe("generic", "--record live.keys --trace live.trace");
    tap_and_wait('1');
    xdotool("key k s");
    tap_and_wait('2');
    ck_assert_int_eq(run_command("gzip -t <$(find . -name slot-2.state)").status, 0);
    xdotool("key l");
    tap_and_wait('4');
    ck_assert(has_recorded("press 1") && !has_recorded("press 2"));
    ck_assert_int_eq(close_probe(), 0);
    assert_replays();
}

TEST(a_slot_of_another_device_brings_its_screen_into_the_window)
{
    MidpLayout large = open_probe("generic", "--record live.keys");
    xdotool("key s");
    WAIT_UNTIL(run_command("find . -name slot-1.state | grep -q .").status == 0);
    expect_status(0, "'" PROBE "' --headless --device nokia-3410 --time 500 --save-state small && "
                     "cp small $(find . -name slot-1.state)");
    xdotool("key l");
    WAIT_UNTIL(has_recorded("device nokia-3410"));
    WAIT_UNTIL(window_size().height != large.window.height);
    WAIT_UNTIL(count_color((SDL_Rect){0, 0, 200, 200}, MIDP_LCD_INK) > 0);
    tap_and_wait('4');
    ck_assert_int_eq(close_probe(), 0);
}

TEST(a_study_shows_the_frame_call_by_call)
{
    MidpLayout layout = open_probe("nokia-3410", "");
    SDL_Point dot = {layout.screen.x + 3 * layout.zoom, layout.screen.y + 2 * layout.zoom};
    const int32_t ink = MIDP_LCD_INK;
    WAIT_UNTIL(color_at(dot) == ink);
    xdotool("key F7");
    WAIT_UNTIL(color_at(dot) != ink); /* the first call clears the Canvas */
    WAIT_UNTIL(count_color(layout.screen, MIDP_STUDY_CLIP_COLOR) > 0);
    xdotool("key F6");
    WAIT_UNTIL(color_at(dot) == ink);
    xdotool("key F4");
    WAIT_UNTIL(color_at(dot) != ink);
    xdotool("key Escape");
    WAIT_UNTIL(count_color(layout.screen, MIDP_STUDY_CLIP_COLOR) == 0);
    ck_assert_int_eq(close_probe(), 0);
}
