/* The trace: a line for all that decides the outcome, and none for the rest. */
#include "support/rig.h"

#include <ctype.h>

static const char *trace_of(Scenario scenario, int row)
{
    scenario.shown = true;
    Rig *rig = rig_open(scenario);
    rig->row = row;
    rig_tap(rig, 5, MIDP_KEY_5);
    rig_run(rig, 1000);
    return rig->trace.text;
}

static MidpStatus draw_everything(Rig *rig)
{
    MidpGraphics *g = rig->g;
    MidpImage *image;
    MIDP_TRY(midp_image_create_image_with_size(rig->phone, 2, 2, &image));
    midp_graphics_draw_line(g, 1, 2, 3, 4);
    midp_graphics_draw_rect(g, 1, 2, 3, 4);
    midp_graphics_fill_rect(g, 1, 2, 3, 4);
    midp_graphics_draw_round_rect(g, 1, 2, 3, 4, 5, 6);
    midp_graphics_fill_round_rect(g, 1, 2, 3, 4, 5, 6);
    midp_graphics_draw_arc(g, 1, 2, 3, 4, 5, 6);
    midp_graphics_fill_arc(g, 1, 2, 3, 4, 5, 6);
    MIDP_TRY(midp_graphics_draw_image(g, image, 1, 2, 0));
    return midp_graphics_draw_string(g, "Score", 1, 2, 0);
}

static MidpStatus pass_time(Rig *rig)
{
    MidpRandom *random;
    MIDP_TRY(midp_random_new_with_seed(rig->phone, 42, &random));
    midp_random_next_int(random);
    MIDP_TRY(midp_thread_sleep(rig->phone, 20));
    midp_thread_yield(rig->phone);
    midp_system_gc(rig->phone);
    midp_thread_spin(rig->phone);
    ASSERT_THROWS(midp_thread_sleep(rig->phone, -1), ILLEGAL_ARGUMENT);
    midp_monitor_enter(rig->lock);
    return midp_monitor_wait_millis(rig->lock, 5);
}

TEST(drawing_events_random_numbers_rests_failures_and_frames_have_a_line_each)
{
    static const char *const lines[] = {
        "0 createImage",   "0 drawLine",
        "0 drawRect",      "0 fillRect",
        "0 drawRoundRect", "0 fillRoundRect",
        "0 drawArc",       "0 fillArc",
        "0 drawImage",     "0 drawString",
        "Score",           "0 showNotify",
        "0 frame 1 ",      "0 nextInt",
        "-1170105035",     "0 sleep 20",
        "5 keyPressed 53", " keyReleased 53",
        "20 yield",        "21 gc",
        "22 spin",         "32 throw java.lang.IllegalArgumentException",
        "32 wait"};
    const char *trace = trace_of((Scenario){.paint = draw_everything, .threads = {pass_time}}, 0);
    for (int index = 0; index < COUNT(lines); index++)
        ck_assert_msg(count_occurrences(trace, lines[index]) == 1, "not once: %s", lines[index]);
    for (const char *line = trace; *line; line = strchr(line, '\n') + 1)
        ck_assert(isdigit((unsigned char)*line));
}

static MidpStatus draw_plainly_or_fussily(Rig *rig)
{
    MidpGraphics *g = rig->g;
    if (rig->row) {
        midp_monitor_enter(rig->lock);
        midp_graphics_set_color(g, midp_graphics_get_clip_width(g));
        midp_graphics_translate(g, 4, 4);
        midp_graphics_translate(g, -4, -4);
        midp_graphics_set_clip(g, 0, 0, 50, 9);
        midp_graphics_clip_rect(g, -5, -5, 14, 99);
        midp_graphics_set_font(g, NULL);
        midp_system_current_time_millis(rig->phone);
        MIDP_TRY(midp_monitor_exit(rig->lock));
        MIDP_TRY(midp_graphics_set_gray_scale(g, 0x33));
    } else {
        midp_graphics_set_clip(g, 0, 0, 9, 9);
        midp_graphics_set_color(g, 0x333333);
    }
    return draw_everything(rig);
}

TEST(getters_setters_and_locks_are_left_out)
{
    Scenario scenario = {.paint = draw_plainly_or_fussily};
    ck_assert(strcmp(trace_of(scenario, 0), trace_of(scenario, 1)) == 0);
}

/* Nothing here reaches the screen, so only the calls' own lines can differ. */
static MidpStatus draw_with_one_difference(Rig *rig)
{
    MidpGraphics *g = rig->g;
    const MidpFont *font;
    MIDP_TRY(midp_font_get_font(rig->phone, 0, rig->row == 1, 0, &font));
    midp_graphics_set_font(g, font);
    midp_graphics_set_clip(g, 0, 0, 9, 9 + (rig->row == 2));
    midp_graphics_translate(g, rig->row == 3, 0);
    midp_graphics_set_color(g, rig->row == 4);
    MIDP_TRY(midp_graphics_set_stroke_style(g, rig->row == 5));
    midp_graphics_draw_arc(g, 50, 50, 9, 9, 0, 90 + (rig->row == 6));
    return midp_graphics_draw_string(g, "a", 50, 50, rig->row == 7 ? 17 : 20);
}

TEST_TIMES(a_call_is_traced_with_all_the_state_that_it_depends_on, 7)
{
    Scenario scenario = {.paint = draw_with_one_difference};
    ck_assert(strcmp(trace_of(scenario, 0), trace_of(scenario, _i + 1)) != 0);
}

static MidpStatus add_a_menu(Rig *rig)
{
    for (int count = 0; count < 3; count++)
        rig_add_command(rig, "Go", MIDP_COMMAND_SCREEN, 1);
    rig_tap(rig, 100, MIDP_KEY_SOFT1);
    rig_tap(rig, 200, MIDP_KEY_FIRE);
    return MIDP_OK;
}

TEST(the_phones_own_drawing_is_left_out)
{
    const char *trace = trace_of((Scenario){.device = "sun", .start = add_a_menu}, 0);
    ASSERT_HAS(trace, "200 commandAction");
    ASSERT_LACKS(trace, " draw");
    ASSERT_LACKS(trace, " fill");
    ASSERT_LACKS(trace, " createImage");
}

static const char *const texts[] = {"a\n9 frame 9", "a\\n9 frame 9", "a\r\x1B[2J",    "a\" 1 \"",
                                    "a\xC0\x80z",   "a\xC0\x80y",    "a\xE2\x80\xA8", "a\xC2\x85"};

static MidpStatus use_the_text(Rig *rig)
{
    MidpImage *image;
    ASSERT_THROWS(midp_image_create_image(rig->phone, texts[rig->row], &image), IO);
    return midp_graphics_draw_string(rig->g, texts[rig->row], 999, 0, 0);
}

static MidpStatus choose_the_text(Rig *rig)
{
    rig_add_command(rig, texts[rig->row], MIDP_COMMAND_OK, 1);
    rig_tap(rig, 100, MIDP_KEY_SOFT1);
    return MIDP_OK;
}

TEST_EACH(a_string_cannot_break_its_line_or_pass_for_another, texts)
{
    const char *trace = trace_of((Scenario){.paint = use_the_text, .start = choose_the_text}, _i);
    static const char *const breaks[] = {"\n9 frame", "\x1B", "\xC0\x80", "\xE2\x80\xA8",
                                         "\xC2\x85"};
    for (int index = 0; index < COUNT(breaks); index++)
        ASSERT_LACKS(trace, breaks[index]);
    Scenario drawn = {.paint = use_the_text};
    ck_assert(strcmp(trace_of(drawn, _i), trace_of(drawn, (_i + 1) % COUNT(texts))) != 0);
}

static MidpStatus draw_a_long_text(Rig *rig)
{
    char text[5000] = "";
    memset(text, 'a', sizeof text - 2);
    text[sizeof text - 2] = (char)('a' + rig->row);
    return midp_graphics_draw_string(rig->g, text, 999, 0, 0);
}

TEST(long_strings_that_differ_only_at_the_end_differ_in_the_trace)
{
    Scenario scenario = {.paint = draw_a_long_text};
    ck_assert(strcmp(trace_of(scenario, 0), trace_of(scenario, 1)) != 0);
}

/* Makes two mutable images and a copy of each, and draws one. Rows 4 to 7 ink the second. */
static MidpStatus draw_one_image(Rig *rig)
{
    MidpImage *images[4];
    MidpGraphics *g;
    MIDP_TRY(midp_image_create_image_with_size(rig->phone, 2, 2, &images[0]));
    MIDP_TRY(midp_image_create_image_with_size(rig->phone, 2, 2, &images[1]));
    MIDP_TRY(midp_image_get_graphics(images[1], &g));
    midp_graphics_fill_rect(g, 0, 0, rig->row / 4, 1);
    MIDP_TRY(midp_image_create_image_from_image(rig->phone, images[0], &images[2]));
    MIDP_TRY(midp_image_create_image_from_image(rig->phone, images[1], &images[3]));
    return midp_graphics_draw_image(rig->g, images[rig->row % 4], 999, 0, 0);
}

static bool are_drawn_alike(int row, int other_row)
{
    Scenario scenario = {.paint = draw_one_image};
    return strcmp(strstr(trace_of(scenario, row), "drawImage"),
                  strstr(trace_of(scenario, other_row), "drawImage")) == 0;
}

TEST(mutable_images_are_known_by_order_and_immutable_ones_by_content)
{
    ck_assert(!are_drawn_alike(0, 1));
    ck_assert(are_drawn_alike(1, 5));
    ck_assert(are_drawn_alike(2, 3));
    ck_assert(!are_drawn_alike(3, 7));
}
