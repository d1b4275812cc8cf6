/* A phone that skips pixels draws nothing, and runs just as one that draws. */
#include "support/rig.h"

#include "phone/phone.h"

#include <midp/nokia_ui.h>
#include <midp/siemens.h>

#define BLACK ((int32_t)0xFF000000)

static MidpStatus draw_standard_things(MidpGraphics *g, const MidpImage *image)
{
    midp_graphics_draw_line(g, 1, 2, 3, 4);
    midp_graphics_draw_rect(g, 1, 2, 3, 4);
    midp_graphics_fill_rect(g, 1, 2, 3, 4);
    midp_graphics_draw_round_rect(g, 1, 2, 3, 4, 5, 6);
    midp_graphics_fill_round_rect(g, 1, 2, 3, 4, 5, 6);
    midp_graphics_draw_arc(g, 1, 2, 3, 4, 0, 360);
    midp_graphics_fill_arc(g, 1, 2, 3, 4, 0, 360);
    ASSERT_THROWS(midp_graphics_draw_image(g, image, 1, 2, 1), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_graphics_draw_string(g, "Score", 1, 2, 1), ILLEGAL_ARGUMENT);
    MIDP_TRY(midp_graphics_draw_image(g, image, 1, 2, 0));
    return midp_graphics_draw_string(g, "Score", 1, 2, 0);
}

static MidpStatus draw_nokias_things(MidpGraphics *g, const MidpImage *image)
{
    static const int32_t pixels[] = {BLACK};
    const int32_t format = MIDP_DIRECT_GRAPHICS_TYPE_INT_8888_ARGB;
    midp_direct_graphics_draw_triangle(g, 0, 0, 7, 0, 0, 7, BLACK);
    MIDP_TRY(midp_direct_graphics_fill_triangle(g, 0, 0, 7, 0, 0, 7, BLACK));
    ASSERT_THROWS(midp_direct_graphics_draw_image(g, image, 0, 0, 0, 45), ILLEGAL_ARGUMENT);
    MIDP_TRY(midp_direct_graphics_draw_image(g, image, 0, 0, 0, 90));
    return midp_direct_graphics_draw_pixels_ints(g, pixels, 1, false, 0, 1, 0, 0, 1, 1, 0, format);
}

static MidpStatus draw_siemens_things(MidpPhone *phone, MidpImage *buffer, MidpImage *image)
{
    static const int8_t black_tile[] = {2};
    MidpTiledBackground *background;
    MidpGraphicObjectManager *manager;
    MidpExtendedImage *extended;
    MIDP_TRY(midp_tiled_background_new(phone, image, NULL, black_tile, 1, 1, 1, &background));
    MIDP_TRY(midp_graphic_object_manager_new(phone, &manager));
    MIDP_TRY(midp_graphic_object_manager_add_object(manager, background));
    MIDP_TRY(midp_graphic_object_manager_paint(manager, buffer, 0, 0));
    MIDP_TRY(midp_extended_image_new(phone, image, &extended));
    midp_extended_image_blit_to_screen(extended, 0, 0);
    return MIDP_OK;
}

/* Draws on the Canvas, and on a buffer that it leaves in `kept`. */
static MidpStatus paint_everything(Rig *rig)
{
    MidpImage *black, *buffer;
    MidpGraphics *targets[2] = {rig->g};
    MIDP_TRY(midp_direct_utils_create_image(rig->phone, 8, 8, BLACK, &black));
    MIDP_TRY(midp_image_create_image_with_size(rig->phone, 16, 16, &buffer));
    MIDP_TRY(midp_image_get_graphics(buffer, &targets[1]));
    rig->kept = buffer;
    for (int index = 0; index < COUNT(targets); index++) {
        midp_graphics_set_color(targets[index], 0x123456);
        midp_graphics_clip_rect(targets[index], 0, 0, 12, 12);
        MIDP_TRY(draw_standard_things(targets[index], black));
        MIDP_TRY(draw_nokias_things(targets[index], black));
    }
    midp_canvas_repaint(rig->canvas);
    return draw_siemens_things(rig->phone, buffer, black);
}

static MidpStatus show_a_form_later(Rig *rig)
{
    MidpForm *form;
    MIDP_TRY(midp_thread_sleep(rig->phone, 300));
    MIDP_TRY(midp_form_new(rig->phone, "Scores", &form));
    midp_display_set_current(rig->display, midp_form_as_displayable(form));
    return MIDP_OK;
}

static const char *const devices[] = {"generic", "nokia-3410", "nokia-7210"};

static Rig *play(const char *device, bool skips_pixels)
{
    Rig *rig = rig_open((Scenario){.device = device,
                                   .shown = true,
                                   .paint = paint_everything,
                                   .threads = {show_a_form_later}});
    rig->phone->skips_pixels = skips_pixels;
    rig_tap(rig, 5, MIDP_KEY_5);
    rig_run(rig, 1000);
    ck_assert_str_eq(rig->reports.text, "");
    return rig;
}

static const char *without_frame_hashes(char *trace)
{
    for (char *frame = trace; (frame = strstr(frame + 1, " frame "));)
        memset(strchr(frame, '\n') - 16, '-', 16);
    return trace;
}

static bool is_white(const MidpSurface *surface)
{
    for (int32_t index = 0; index < surface->width * surface->height; index++)
        if (surface->pixels[index] != UINT32_MAX)
            return false;
    return true;
}

TEST(the_trace_differs_only_in_the_hashes_of_frames)
{
    for (int index = 0; index < COUNT(devices); index++) {
        Rig *drawn = play(devices[index], false), *skipped = play(devices[index], true);
        ck_assert_int_gt(midp_inspect_frame_count(skipped->phone), 2);
        ck_assert_str_eq(without_frame_hashes(skipped->trace.text),
                         without_frame_hashes(drawn->trace.text));
    }
}

TEST(no_surface_is_touched)
{
    for (int skips = 0; skips <= 1; skips++) {
        Rig *rig = play("nokia-7210", skips);
        const MidpImage *buffer = rig->kept;
        ck_assert(is_white(&buffer->surface) == skips);
        ck_assert(is_white(&rig->display->canvas_graphics.target) == skips);
        ck_assert(is_white(&rig->display->screen) == skips);
    }
}

static MidpStatus show_a_long_list(Rig *rig)
{
    MidpList *list;
    int32_t index;
    MIDP_TRY(midp_list_new(rig->phone, "Levels", MIDP_CHOICE_IMPLICIT, &list));
    for (int count = 0; count < 40; count++)
        MIDP_TRY(midp_list_append(list, "A name so long that it takes two lines", NULL, &index));
    midp_display_set_current(rig->display, midp_list_as_displayable(list));
    rig->kept = list;
    return MIDP_OK;
}

/* Which element is under the pointer depends on how the lines wrap, and on the scrolling. */
static int32_t element_chosen(bool skips_pixels)
{
    Rig *rig = rig_open((Scenario){.start = show_a_long_list});
    rig->phone->skips_pixels = skips_pixels;
    for (int tap = 1; tap <= 20; tap++)
        rig_tap(rig, 50 * tap, MIDP_KEY_DOWN);
    rig_point(rig, 1100, MIDP_INPUT_POINTER_PRESS, 30, 60);
    rig_point(rig, 1110, MIDP_INPUT_POINTER_RELEASE, 30, 60);
    rig_run(rig, 2000);
    return midp_list_get_selected_index(rig->kept);
}

TEST(a_standard_screen_is_still_laid_out)
{
    int32_t chosen = element_chosen(false);
    ck_assert(10 < chosen && chosen < 20);
    ck_assert_int_eq(element_chosen(true), chosen);
}
