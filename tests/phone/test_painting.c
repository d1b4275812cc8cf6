/* repaint, serviceRepaints, and the Graphics that paint is given. */
#include "support/rig.h"

static MidpStatus note_clip(Rig *rig)
{
    return rig_note(rig, "%d,%d %dx%d", midp_graphics_get_clip_x(rig->g),
                    midp_graphics_get_clip_y(rig->g), midp_graphics_get_clip_width(rig->g),
                    midp_graphics_get_clip_height(rig->g));
}

static MidpStatus repaint_two_areas(Rig *rig)
{
    midp_canvas_repaint_area(rig->canvas, 10, 20, 5, 5);
    midp_canvas_repaint_area(rig->canvas, 170, 2, INT32_MAX, 3);
    midp_canvas_repaint_area(rig->canvas, 0, 100, 0, 50);
    return rig_note(rig, "asked");
}

TEST(requests_merge_into_one_later_paint_of_the_box_around_them)
{
    Rig *rig = rig_open((Scenario){.shown = true, .paint = note_clip, .press = repaint_two_areas});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 0,0 176x208, 5 asked, 5 10,2 166x23");
    ck_assert_int_eq(midp_inspect_frame_count(rig->phone), 2);
}

static const MidpRectangle nowhere[] = {
    {5, 5, 0, 5},
    {5, 5, 5, -1},
    {176, 0, 5, 5},
    {0, 208, 5, 5},
    {-5, 0, 5, 5},
    {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX},
    {INT32_MIN, 0, INT32_MAX, 5},
    {-9, -9, INT32_MIN, INT32_MIN},
};

static MidpStatus repaint_nowhere(Rig *rig)
{
    for (int row = 0; row < COUNT(nowhere); row++)
        midp_canvas_repaint_area(rig->canvas, nowhere[row].x, nowhere[row].y, nowhere[row].width,
                                 nowhere[row].height);
    MIDP_TRY(midp_canvas_service_repaints(rig->canvas));
    return rig_note(rig, "done");
}

TEST(an_empty_or_off_screen_request_is_ignored)
{
    Rig *rig =
        rig_open((Scenario){.shown = true, .notes = NOTE_PAINT, .threads = {repaint_nowhere}});
    ASSERT_LOG(rig, 1000, "0 paint, 0 done");
}

static MidpStatus paint_now(Rig *rig)
{
    rig->kept = midp_thread_current_thread(rig->phone);
    midp_canvas_repaint(rig->canvas);
    MidpStatus status = midp_canvas_service_repaints(rig->canvas);
    return rig_note(rig, status == MIDP_OK ? "serviced" : "caught");
}

TEST(a_hidden_canvas_is_not_painted)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_EVENTS, .threads = {paint_now}});
    ASSERT_LOG(rig, 1000, "0 serviced");
}

static MidpStatus note_the_painter(Rig *rig)
{
    return rig_note(rig, rig->kept == midp_thread_current_thread(rig->phone) ? "own" : "other");
}

TEST(service_repaints_paints_on_the_callers_thread)
{
    Rig *rig =
        rig_open((Scenario){.shown = true, .paint = note_the_painter, .threads = {paint_now}});
    ASSERT_LOG(rig, 1000, "0 other, 0 own, 0 serviced");
}

TEST(service_repaints_nests_inside_a_key_event)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_PAINT, .press = paint_now});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 paint, 5 paint, 5 serviced");
}

TEST(service_repaints_in_start_app_does_not_hang)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_PAINT, .start = paint_now});
    ASSERT_LOG(rig, 1000, "0 serviced, 0 paint");
}

static MidpStatus paint_now_once(Rig *rig)
{
    return rig->count++ ? MIDP_OK : paint_now(rig);
}

TEST(service_repaints_inside_paint_does_nothing_and_the_repaint_follows)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_PAINT, .paint = paint_now_once});
    ASSERT_LOG(rig, 1000, "0 paint, 0 serviced, 26 paint");
}

static MidpStatus fail_after_the_first(Rig *rig)
{
    return rig->count++ ? MIDP_IO_EXCEPTION : MIDP_OK;
}

TEST(what_paint_throws_passes_back_through_service_repaints_on_a_nokia)
{
    Rig *rig = rig_open((Scenario){.device = "nokia-7210",
                                   .shown = true,
                                   .paint = fail_after_the_first,
                                   .threads = {paint_now}});
    ASSERT_LOG(rig, 1000, "0 caught");
    ck_assert(!midp_phone_has_failed(rig->phone));
}

static MidpStatus slow_event(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 100));
    return rig_note(rig, "over");
}

static MidpStatus paint_at_20(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 20));
    return paint_now(rig);
}

TEST(service_repaints_waits_for_another_threads_event)
{
    Rig *rig = rig_open((Scenario){
        .shown = true, .notes = NOTE_PAINT, .press = slow_event, .threads = {paint_at_20}});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 paint, 105 over, 105 paint, 105 serviced");
}

static MidpStatus slow_after_the_first(Rig *rig)
{
    return rig->count++ ? slow_event(rig) : MIDP_OK;
}

TEST(keys_wait_for_a_paint_on_another_thread)
{
    Rig *rig = rig_open((Scenario){.shown = true,
                                   .notes = NOTE_INPUT,
                                   .paint = slow_after_the_first,
                                   .threads = {paint_at_20}});
    rig_tap(rig, 50, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "120 over, 120 serviced, 120 press 53, 120 release 53");
}

static MidpStatus leave_a_mess(Rig *rig)
{
    MidpGraphics *g = rig->g;
    ck_assert(!rig->kept || rig->kept == g);
    rig->kept = g;
    ck_assert_ptr_eq(midp_graphics_get_font(g), midp_font_get_default_font(rig->phone));
    ck_assert(!midp_graphics_get_translate_x(g) && !midp_graphics_get_translate_y(g));
    ck_assert(!midp_graphics_get_color(g) && !midp_graphics_get_gray_scale(g));
    ck_assert_int_eq(midp_graphics_get_stroke_style(g), MIDP_GRAPHICS_SOLID);
    note_clip(rig);
    const MidpFont *font;
    MIDP_TRY(midp_font_get_font(rig->phone, 0, MIDP_FONT_STYLE_BOLD, 0, &font));
    midp_graphics_set_font(g, font);
    midp_graphics_translate(g, 3, 4);
    midp_graphics_set_clip(g, 1, 1, 1, 1);
    MIDP_TRY(midp_graphics_set_gray_scale(g, 99));
    return midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_DOTTED);
}

static MidpStatus repaint(Rig *rig)
{
    midp_canvas_repaint(rig->canvas);
    return MIDP_OK;
}

TEST(every_paint_gets_the_same_graphics_afresh_wherever_the_canvas_lies)
{
    Rig *rig = rig_open(
        (Scenario){.device = "nokia-7650", .shown = true, .paint = leave_a_mess, .press = repaint});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 0,0 176x144, 5 0,0 176x144");
}

static MidpStatus add_a_dot(Rig *rig)
{
    midp_graphics_set_clip(rig->g, 0, 0, 9, 9);
    midp_graphics_set_color(rig->g, 0x123456);
    midp_graphics_fill_rect(rig->g, rig->count++, 0, 1, 1);
    return MIDP_OK;
}

TEST(the_screen_keeps_its_pixels_and_set_clip_may_pass_the_repaint_area)
{
    Rig *rig = rig_open((Scenario){.shown = true, .paint = add_a_dot, .press = repaint_two_areas});
    rig_tap(rig, 5, MIDP_KEY_5);
    rig_run(rig, 1000);
    ck_assert_uint_eq(rig_screen_color(rig, 0, 0), 0x123456);
    ck_assert_uint_eq(rig_screen_color(rig, 1, 0), 0x123456);
    ck_assert_uint_ne(rig_screen_color(rig, 2, 0), 0x123456);
}

static MidpStatus flood(Rig *rig)
{
    midp_graphics_set_clip(rig->g, -999, -999, 9999, 9999);
    midp_graphics_set_color(rig->g, 0xFF0000);
    midp_graphics_fill_rect(rig->g, -999, -999, 9999, 9999);
    return MIDP_OK;
}

TEST(a_game_cannot_draw_outside_its_canvas)
{
    Rig *rig = rig_open((Scenario){.device = "nokia-7210", .shown = true, .paint = flood});
    rig_run(rig, 1);
    for (int32_t y = 0; y < 128; y++)
        ck_assert_int_eq(rig_screen_color(rig, 127, y) == 0xFF0000, y >= 16 && y < 112);
}

static MidpStatus flood_slowly(Rig *rig)
{
    if (rig->count++ == 0)
        return MIDP_OK;
    flood(rig);
    return midp_thread_sleep(rig->phone, 100);
}

TEST(the_screen_shows_a_paint_only_once_it_is_complete)
{
    Rig *rig = rig_open((Scenario){.shown = true, .paint = flood_slowly, .press = repaint});
    rig_tap(rig, 5, MIDP_KEY_5);
    rig_run(rig, 50);
    ck_assert_int_eq(midp_inspect_frame_count(rig->phone), 1);
    ck_assert_uint_ne(rig_screen_color(rig, 0, 0), 0xFF0000);
    rig_run(rig, 200);
    ck_assert_uint_eq(rig_screen_color(rig, 0, 0), 0xFF0000);
}

TEST(drawing_with_a_kept_graphics_does_not_change_the_last_frame)
{
    Rig *rig = rig_open((Scenario){.shown = true, .press = flood});
    rig_tap(rig, 5, MIDP_KEY_5);
    rig_run(rig, 1000);
    ck_assert_int_eq(midp_inspect_frame_count(rig->phone), 1);
    ck_assert_uint_ne(rig_screen_color(rig, 0, 0), 0xFF0000);
}
