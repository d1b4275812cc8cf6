/* The game's menu in a real window, and the runs that follow from it. */
#include "host/window/scene.h"
#include "support/process.h"
#include "support/rig.h"
#include "window/animation.h"
#include "window/desktop.h"

#include <stdlib.h>
#include <unistd.h>

#define SUITE "'" BUILD_FOLDER "/bin/midp' run '" BUILD_FOLDER "/tests/jar/suite.jar' "
#define QUIT "key t Up Return"
/* From the first row of the menu, with `generic` in force. */
#define TO_HANDSET "Down Down Down Down "
#define CHOOSE_MINIMUM "Return Down Return Return"

static bool shows_menu(MidpLayout layout)
{
    return color_at((SDL_Point){layout.window.width / 2 - 20, layout.status.y / 2 + 3}) ==
               MIDP_PANEL &&
           count_color(layout.screen, MIDP_BORDER) > 0;
}

/* What a later run with no options would be played on. */
static Outcome header_of_next_run(const char *program)
{
    return run_command("SDL_VIDEODRIVER=dummy %s --time 1 --record next.keys; cat next.keys",
                       program);
}

TEST(a_click_opens_it_and_the_game_gets_none_of_its_keys)
{
    MidpLayout layout = open_probe("generic", "");
    xdotool("keydown 1");
    expect_events("press 49");
    move_mouse_to(middle_of(layout.menu_button));
    xdotool("click 1");
    WAIT_UNTIL(shows_menu(layout));
    xdotool("keyup 1 key 2 Down Up Return 4");
    expect_events("release 49; press 52; release 52");
    xdotool(QUIT);
    expect_events("destroy");
    ck_assert_int_eq(await_probe(), 0);
}

TEST(the_key_that_closes_it_types_nothing)
{
    MidpLayout layout = open_probe("generic", "");
    xdotool("key 3");
    expect_events("press 51");
    WAIT_UNTIL(count_color(layout.status, MIDP_ACCENT) > 0); /* it says that keys type */
    xdotool("key Menu x t a");
    expect_events("text [a]");
    ck_assert_int_eq(close_probe(), 0);
}

TEST(a_game_in_c_ends_in_order_starts_on_its_new_handset_and_can_be_brought_back)
{
    MidpLayout layout = open_probe("generic", "--save-state last");
    xdotool("key 1");
    expect_events("press 49; release 49");
    xdotool("key t " TO_HANDSET CHOOSE_MINIMUM);
    expect_events("destroy; start");
    WAIT_UNTIL(window_size().height != layout.window.height);
    WAIT_UNTIL(count_color((SDL_Rect){0, 0, 200, 200}, MIDP_LCD_INK) > 0);
    xdotool("key u");
    WAIT_UNTIL(title_is("Probe (paused)"));
    ck_assert_int_eq(close_probe(), 0);
    Outcome state = run_command("gzip -dc <last");
    ASSERT_HAS(state.output, "device generic\n");
    ASSERT_HAS(state.output, " press 1\n");
    ASSERT_HAS(header_of_next_run("'" PROBE "'").output, "device minimum\n");
    ASSERT_HAS(header_of_next_run("'" PROBE "' --headless").output, "device generic\n");
}

TEST(a_jar_that_has_failed_can_be_given_another_handset)
{
    MidpLayout layout = open_program(SUITE "--midlet 3", "generic");
    WAIT_UNTIL(shows_failure());
    xdotool("key t " CHOOSE_MINIMUM); /* the rows above the handset are disabled */
    WAIT_UNTIL(window_size().height != layout.window.height);
    WAIT_UNTIL(count_color((SDL_Rect){0, 0, 200, 200}, MIDP_LCD_PAPER) > 0);
    WAIT_UNTIL(shows_failure());
    xdotool("key t Up Up Up Up Up Return");
    ck_assert_int_eq(await_probe(), 1);
    ASSERT_HAS(header_of_next_run(SUITE).output, "device minimum\n");
}

TEST(a_gif_shows_that_it_records_and_is_finished_when_the_game_quits)
{
    setenv("HOME", ".", 1);
    setenv("XDG_CONFIG_HOME", "", 1);
    MidpLayout layout = open_probe("generic", "");
    ck_assert_int_eq(count_color(layout.status, MIDP_RECORDING), 0);
    xdotool("key v");
    WAIT_UNTIL(count_color(layout.status, MIDP_RECORDING) > 0);
    xdotool("key v");
    WAIT_UNTIL(count_color(layout.status, MIDP_RECORDING) == 0);
    xdotool("key v F6 F6 F6 t Up Return");
    ck_assert_int_eq(await_probe(), 0);
    free(read_gif("Pictures/midp/Probe-001.gif", 0).pixels);
    Animation animation = read_gif("Pictures/midp/Probe-002.gif", 0);
    ck_assert(animation.width == 176 && animation.height == 224 && animation.count >= 3);
    free(animation.pixels);
}
