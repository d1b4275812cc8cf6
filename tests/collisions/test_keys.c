/* The overlay's keys, in a real window. */
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#define RUN "'" BUILD_FOLDER "/bin/midp' run --saves . "
#define SCROLLER RUN "'" BUILD_FOLDER "/tests/collisions/scroller.jar'"

enum { BLUE = 0x30D0FF, YELLOW = 0xFFE030, RED = 0xFF2848, PANEL = 0x12151B };

/* The first frames have no hit. The jump back undoes any that went by before the key. */
static MidpLayout open_at_the_start(void)
{
    MidpLayout layout = open_program(SCROLLER, "generic");
    xdotool("key p r r r r r r");
    WAIT_UNTIL(title_is("Scroller (paused)"));
    return layout;
}

TEST(o_draws_the_boxes_of_a_paused_game_and_takes_them_away)
{
    MidpLayout layout = open_at_the_start();
    xdotool("key n n n");
    ck_assert_int_eq(count_color(layout.screen, BLUE), 0);
    xdotool("key o Escape");
    WAIT_UNTIL(count_color(layout.screen, BLUE) > 0);
    xdotool("key o");
    WAIT_UNTIL(count_color(layout.screen, BLUE) == 0);
    ck_assert_int_eq(close_probe(), 0);
}

TEST(g_stops_at_a_hit_and_x_at_a_wrong_answer_whose_lesson_is_printed)
{
    MidpLayout layout = open_at_the_start();
    xdotool("key f g");
    WAIT_UNTIL(count_color(layout.screen, YELLOW) > 0 && title_is("Scroller (paused)"));
    ck_assert(count_color(layout.screen, RED) == 0 && !file_contains("errors", "lab --lesson"));
    xdotool("key x");
    WAIT_UNTIL(count_color(layout.screen, RED) > 0 && title_is("Scroller (paused)"));
    WAIT_UNTIL(file_contains(
        "errors", "A false hit in Scroller$Thing.hits(LScroller$Thing;)Z. To see why, run: "
                  "lab --lesson edges --case 0,0,3072,3072,3072,1024,2048,2048\n"));
    ck_assert_int_eq(close_probe(), 0);
}

TEST(the_same_key_works_in_a_game_in_c)
{
    MidpLayout layout = open_program("'" BUILD_FOLDER "/bin/shooter' --saves .", "generic");
    xdotool("key Return f o");
    WAIT_UNTIL(count_color(layout.screen, BLUE) > 0);
    ck_assert_int_eq(close_probe(), 0);
}

TEST(a_jar_without_a_test_says_so)
{
    MidpLayout layout =
        open_program(RUN "'" BUILD_FOLDER "/tests/jar/suite.jar' --midlet 6", "generic");
    SDL_Rect top = {0, 0, layout.window.width, 8};
    ck_assert_int_eq(count_color(top, PANEL), 0);
    xdotool("key x");
    WAIT_UNTIL(count_color(top, PANEL) > 0);
    ck_assert_int_eq(close_probe(), 0);
}
