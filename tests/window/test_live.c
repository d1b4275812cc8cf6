/* A real window, driven by real key presses and clicks. */
#include "host/window/scene.h"
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { WHITE = 0xFFFFFF, BLACK = 0 };

/* The point of the window at the top left of a pixel of the phone's screen. */
static SDL_Point on_screen(const MidpLayout *layout, int x, int y)
{
    return (SDL_Point){layout->screen.x + x * layout->zoom, layout->screen.y + y * layout->zoom};
}

/* The probe's lone pixel is a sharp square, in the right place. */
static bool screen_is_drawn(const MidpLayout *layout, int32_t ink, int32_t paper)
{
    SDL_Point dot = on_screen(layout, 3, 2);
    int zoom = layout->zoom;
    SDL_Rect corner = {layout->screen.x, layout->screen.y, 8 * zoom, 8 * zoom};
    return count_color((SDL_Rect){dot.x, dot.y, zoom, zoom}, ink) == zoom * zoom &&
           count_color(corner, paper) == 63 * zoom * zoom;
}

/* A key is silver or blue, and amber while it is lit. */
static bool is_lit(const MidpLayout *layout, MidpKey key)
{
    SDL_Rect area = layout->keys[key];
    int32_t color = color_at((SDL_Point){area.x + area.w / 2, area.y + area.h / 5});
    return (color >> 16) > (color & 0xFF) + 64;
}

TEST(the_keyboard_reaches_the_game)
{
    static const struct {
        const char *host_key;
        int code;
    } keys[] = {{"Up", -1},        {"Down", -2},        {"Left", -3},         {"Right", -4},
                {"Return", -5},    {"space", -5},       {"0", '0'},           {"KP_7", '7'},
                {"asterisk", '*'}, {"numbersign", '#'}, {"KP_Multiply", '*'}, {"F1", -6}};
    open_probe("generic", "");
    for (int index = 0; index < COUNT(keys); index++) {
        char events[64];
        snprintf(events, sizeof events, "press %d; release %d", keys[index].code, keys[index].code);
        xdotool("key %s", keys[index].host_key);
        expect_events(events);
    }
    xdotool("key Escape x alt+F1 F2");
    expect_events("command 2");
    ck_assert_int_eq(close_probe(), 0);
    expect_events("destroy");
}

TEST(a_key_is_down_from_its_first_holder_to_its_last)
{
    MidpLayout layout = open_probe("generic", "");
    move_mouse_to(middle_of(layout.keys[MIDP_KEY_FIRE]));
    xdotool("keydown Return keydown space mousedown 1 keyup Return keyup space key 1");
    expect_events("press -5; press 49; release 49");
    ck_assert(is_lit(&layout, MIDP_KEY_FIRE));
    xdotool("mouseup 1");
    expect_events("release -5");
    WAIT_UNTIL(!is_lit(&layout, MIDP_KEY_FIRE));
    ck_assert_int_eq(close_probe(), 0);
}

TEST(the_keyboards_own_repeats_are_ignored)
{
    enum { FRAMES_UNTIL_X_REPEATS = 25 };
    open_probe("generic", "");
    xdotool("keydown 5");
    int frames = frames_painted();
    WAIT_UNTIL(frames_painted() > frames + FRAMES_UNTIL_X_REPEATS);
    xdotool("keyup 5 key 1");
    expect_events("press 53; release 53; press 49; release 49");
    ck_assert_int_eq(close_probe(), 0);
}

TEST(keys_can_be_clicked_and_light_up)
{
    static const MidpKey keys[] = {MIDP_KEY_5, MIDP_KEY_POUND, MIDP_KEY_UP, MIDP_KEY_SOFT1};
    MidpLayout layout = open_probe("nokia-7210", "");
    for (int index = 0; index < COUNT(keys); index++) {
        ck_assert(!is_lit(&layout, keys[index]));
        move_mouse_to(middle_of(layout.keys[keys[index]]));
        xdotool("mousedown 1");
        WAIT_UNTIL(is_lit(&layout, keys[index]));
        xdotool("mouseup 1");
        WAIT_UNTIL(!is_lit(&layout, keys[index]));
    }
    expect_events("press 53; release 53; press 35; release 35; press -1; release -1");
    expect_events("press -6; release -6");
    ck_assert_int_eq(close_probe(), 0);
}

TEST(a_script_lights_keys_too)
{
    MidpLayout layout = open_probe("generic", "--keys '" SOURCE_FOLDER "/tests/window/hold.keys'");
    expect_events("press 50");
    WAIT_UNTIL(is_lit(&layout, MIDP_KEY_2));
    ck_assert_int_eq(close_probe(), 0);
}

TEST(the_mouse_is_the_pointer_and_stays_on_the_screen)
{
    MidpLayout layout = open_probe("generic", "");
    move_mouse_to(on_screen(&layout, 10, 20));
    xdotool("click 3 mousedown 1");
    expect_events("touch 10,20");
    move_mouse_to(on_screen(&layout, 30, 40));
    expect_events("drag 30,40");
    move_mouse_to(on_screen(&layout, -9, 50));
    xdotool("mouseup 1");
    expect_events("drag 0,50; lift 0,50");
    ck_assert_int_eq(close_probe(), 0);
}

TEST(a_one_bit_phone_is_tinted_has_no_pointer_and_labels_its_body)
{
    MidpLayout layout = open_probe("minimum", "");
    WAIT_UNTIL(screen_is_drawn(&layout, MIDP_LCD_INK, MIDP_LCD_PAPER));
    WAIT_UNTIL(count_color(layout.soft_labels[1], MIDP_BEZEL_LETTERING) > 0);
    ck_assert_int_eq(count_color(layout.soft_labels[0], MIDP_BEZEL_LETTERING), 0);
    move_mouse_to(middle_of(layout.screen));
    xdotool("click 1");
    move_mouse_to(middle_of(layout.soft_labels[1]));
    xdotool("click 1");
    expect_events("command 2");
    ck_assert_int_eq(close_probe(), 0);
}

TEST(losing_the_focus_releases_keys_and_the_mouse)
{
    MidpLayout layout = open_probe("generic", "");
    move_mouse_to(middle_of(layout.keys[MIDP_KEY_5]));
    xdotool("keydown Left mousedown 1");
    expect_events("press -3; press 53");
    take_focus_away();
    WAIT_UNTIL(file_contains("output", "release -3") && file_contains("output", "release 53"));
    ck_assert_int_eq(close_probe(), 0);
}

/* A screenshot shows that the window has dealt with every key before it. */
static void take_screenshot(int number)
{
    char name[32];
    snprintf(name, sizeof name, "/screenshot-%03d.png", number);
    xdotool("key F12");
    WAIT_UNTIL(file_contains("errors", name));
}

TEST(a_pause_stops_the_game_and_a_step_paints_one_frame)
{
    open_probe("generic", "");
    xdotool("key F5");
    WAIT_UNTIL(title_is("Probe (paused)"));
    int frames = frames_painted();
    for (int steps = 1; steps <= 3; steps++) {
        xdotool("key F6");
        take_screenshot(steps);
        ck_assert_int_eq(frames_painted(), frames + steps);
    }
    xdotool("key p");
    WAIT_UNTIL(title_is("Probe") && frames_painted() > frames + 5);
    xdotool("key Pause");
    WAIT_UNTIL(title_is("Probe (paused)"));
    ck_assert_int_eq(signal_probe(SIGTERM), 0);
    expect_events("destroy");
}

TEST(a_screenshot_is_the_screen_and_overwrites_nothing)
{
    open_probe("generic", "--screenshot last.png");
    write_text("screenshot-001.png", "mine");
    xdotool("key F5");
    take_screenshot(2);
    ck_assert_int_eq(close_probe(), 0);
    ck_assert(file_contains("screenshot-001.png", "mine"));
    ck_assert_int_eq(run_command("cmp screenshot-002.png last.png").status, 0);
}

TEST(help_and_errors_are_shown_until_escape)
{
    MidpLayout layout = open_probe("generic", "");
    SDL_Point covered = on_screen(&layout, 88, 112);
    WAIT_UNTIL(color_at(covered) == WHITE);
    xdotool("key question");
    WAIT_UNTIL(color_at(covered) != WHITE);
    xdotool("key Escape");
    WAIT_UNTIL(color_at(covered) == WHITE);

    ck_assert(!shows_failure());
    xdotool("key 9");
    WAIT_UNTIL(shows_failure());
    xdotool("key Escape");
    WAIT_UNTIL(!shows_failure());
    ck_assert_int_eq(close_probe(), 1);
}

TEST(resizing_picks_the_zoom_anew)
{
    static const struct {
        MidpSize size;
        int zoom;
    } steps[] = {{{1300, 760}, 4}, {{330, 500}, 1}, {{330, 330}, 2}};
    MidpLayout layout = open_probe("sun", "");
    ck_assert_int_eq(window_size().width, layout.window.width);
    ck_assert_int_eq(window_size().height, layout.window.height);
    for (int index = 0; index < COUNT(steps); index++) {
        resize_window(steps[index].size);
        layout = midp_layout_for_window(midp_device_find("sun"), steps[index].size);
        ck_assert_int_eq(layout.zoom, steps[index].zoom);
        layout.screen.y += midp_device_find("sun")->canvas.y * layout.zoom;
        WAIT_UNTIL(screen_is_drawn(&layout, BLACK, WHITE));
    }
    ck_assert_int_eq(close_probe(), 0);
}

TEST(the_config_file_binds_keys_and_a_raw_code_is_recorded)
{
    setenv("MIDP_CONFIG", SOURCE_FOLDER "/tests/window/keys.config", 1);
    open_probe("generic", "--record live.keys --trace live.trace");
    xdotool("key w");
    expect_events("press -1; release -1");
    xdotool("key Up BackSpace");
    expect_events("press -8; release -8");
    xdotool("key KP_Multiply");
    expect_events("press 97; release 97");
    xdotool("key Alt_L");
    expect_events("press -5; release -5");
    xdotool("key Tab");
    WAIT_UNTIL(title_is("Probe (paused)"));
    ck_assert_int_eq(close_probe(), 0);
    ck_assert(file_contains("live.keys", " press code -8\n"));
    assert_replays();
}

TEST(holding_the_step_key_goes_on_stepping)
{
    open_probe("generic", "");
    xdotool("keydown F6");
    WAIT_UNTIL(title_is("Probe (paused)"));
    int frames = frames_painted();
    WAIT_UNTIL(frames_painted() > frames + 2);
    ck_assert_int_eq(close_probe(), 0);
}

TEST(the_help_key_turns_the_pages_and_closes_the_last)
{
    open_probe("minimum", "");
    resize_window((MidpSize){320, 320});
    MidpLayout layout = midp_layout_for_window(midp_device_find("minimum"), (MidpSize){320, 320});
    WAIT_UNTIL(screen_is_drawn(&layout, MIDP_LCD_INK, MIDP_LCD_PAPER));
    xdotool("key F10 F10");
    WAIT_UNTIL(count_color(layout.screen, MIDP_LCD_PAPER) < layout.screen.h * 8);
    xdotool("key F10");
    WAIT_UNTIL(screen_is_drawn(&layout, MIDP_LCD_INK, MIDP_LCD_PAPER));
    ck_assert_int_eq(close_probe(), 0);
}

TEST_TIMES(the_backlight_and_the_vibration_show_with_a_handset_or_without, 2)
{
    const MidpDevice *device = midp_device_find("nokia-7210");
    MidpLayout layout = open_probe(device->name, "");
    if (_i == 1) {
        layout = midp_layout_for_window(device, midp_layout_smallest_window(device));
        resize_window(layout.window);
    }
    SDL_Rect area = _i == 1 ? layout.status : layout.bezel;
    xdotool("keydown 8");
    WAIT_UNTIL(count_color(area, MIDP_GLOW) > 0 && count_color(area, MIDP_WAVES) > 0);
    xdotool("keyup 8");
    WAIT_UNTIL(count_color(area, MIDP_GLOW) == 0 && count_color(area, MIDP_WAVES) == 0);
    ck_assert_int_eq(close_probe(), 0);
}

TEST_TIMES(full_screen_is_the_screen_alone_at_a_whole_zoom, 3)
{
    if (_i == 0)
        setenv("MIDP_CONFIG", SOURCE_FOLDER "/tests/window/format-1.config", 1);
    MidpLayout windowed = open_probe("minimum", "");
    if (_i > 0)
        xdotool("key %s", _i == 1 ? "F11" : "alt+Return");
    xdotool("key 1");
    expect_events("press 49; release 49");
    MidpSize desktop = {DESKTOP_WIDTH, DESKTOP_HEIGHT};
    MidpLayout full = midp_layout_for_full_screen(midp_device_find("minimum"), desktop);
    ck_assert(full.zoom == 13 && full.screen.x == (DESKTOP_WIDTH - 13 * 96) / 2);
    grant_full_screen(true, desktop);
    WAIT_UNTIL(screen_is_drawn(&full, MIDP_LCD_INK, MIDP_LCD_PAPER));
    xdotool("key F11 1");
    expect_events("press 49; release 49");
    grant_full_screen(false, windowed.window);
    WAIT_UNTIL(screen_is_drawn(&windowed, MIDP_LCD_INK, MIDP_LCD_PAPER));
    ck_assert_int_eq(close_probe(), 0);
}

TEST(a_recording_of_live_play_replays_headless_to_the_same_hash)
{
    MidpLayout layout = open_probe("generic", "--record live.keys --trace live.trace");
    move_mouse_to(on_screen(&layout, 50, 60));
    xdotool("key Up");
    expect_events("press -1; release -1");
    xdotool("key F5 keydown 5 key F6 F6 F5 keyup 5");
    expect_events("press 53; release 53");
    xdotool("key F8");
    expect_events("pause");
    xdotool("key F8");
    expect_events("start");
    int frames = frames_painted();
    WAIT_UNTIL(frames_painted() > frames);
    xdotool("click 1");
    expect_events("touch 50,60; lift 50,60");
    frames = frames_painted();
    WAIT_UNTIL(frames_painted() > frames);
    ck_assert_int_eq(close_probe(), 0);
    assert_replays();
}

TEST(a_recording_that_ends_on_a_step_replays_that_frame_too)
{
    open_probe("generic", "--record live.keys --trace live.trace");
    xdotool("key F6");
    take_screenshot(1);
    ck_assert_int_eq(close_probe(), 0);
    assert_replays();
}

#ifndef __APPLE__ /* which always has a display */
TEST(with_no_display_one_line_points_to_headless)
{
    enter_scratch_folder();
    Outcome outcome = run_command("unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER; "
                                  "DBUS_SESSION_BUS_ADDRESS=disabled: "
                                  "'%s' --frames 1 --record unwanted.keys",
                                  PROBE);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_ptr_nonnull(strstr(outcome.errors, "--headless"));
    ck_assert_str_eq(strchr(outcome.errors, '\n'), "\n");
    ck_assert_str_eq(run_command("ls").output, "");
}
#endif

TEST(a_driver_that_is_asked_for_is_used)
{
    Outcome outcome = run_command("SDL_VIDEODRIVER=dummy '%s' --frames 2", PROBE);
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    ck_assert_ptr_nonnull(strstr(outcome.output, "frame 2"));
    outcome = run_command("SDL_VIDEODRIVER=nonesuch '%s' --frames 2", PROBE);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_ptr_nonnull(strstr(outcome.errors, "nonesuch"));
}
