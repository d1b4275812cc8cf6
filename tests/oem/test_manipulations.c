/* DirectGraphics' turns and flips. */
#include "oem/drawing.h"

#include <midp/nokia_ui.h>

enum { ACROSS = MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL, DOWN = MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL };
enum { RGB = MIDP_DIRECT_GRAPHICS_TYPE_INT_888_RGB };

#define SHAPE "rgb cmy"
static const int32_t shape[] = {0xFF0000, 0x00FF00, 0x0000FF, 0x00FFFF, 0xFF00FF, 0xFFFF00};

static const struct {
    int32_t manipulation;
    const char *picture;
} turns[] = {
    {0, "rgb cmy ..."},
    {90, "by. gm. rc."},
    {180, "ymc bgr ..."},
    {270, "cr. mg. yb."},
    {ACROSS, "bgr ymc ..."},
    {ACROSS | 90, "yb. mg. cr."},
    {ACROSS | 180, "cmy rgb ..."},
    {ACROSS | 270, "rc. gm. by."},
    {DOWN, "cmy rgb ..."},
    {DOWN | 90, "rc. gm. by."},
    {DOWN | 180, "bgr ymc ..."},
    {DOWN | 270, "yb. mg. cr."},
    {ACROSS | DOWN, "ymc bgr ..."},
    {ACROSS | DOWN | 90, "cr. mg. yb."},
    {ACROSS | DOWN | 180, "rgb cmy ..."},
    {ACROSS | DOWN | 270, "by. gm. rc."},
};

TEST_EACH(a_picture_is_turned_counter_clockwise_and_then_flipped, turns)
{
    Drawing drawing = drawing_open(3, 3), other = drawing_open(3, 3);
    int32_t manipulation = turns[_i].manipulation;
    ASSERT_OK(midp_direct_graphics_draw_image(drawing.g, image_of(drawing.phone, SHAPE), 0, 0, 0,
                                              manipulation));
    ASSERT_PICTURE(drawing.image, turns[_i].picture);
    ASSERT_OK(midp_direct_graphics_draw_pixels_ints(other.g, shape, 6, true, 0, 3, 0, 0, 3, 2,
                                                    manipulation, RGB));
    ASSERT_PICTURE(other.image, turns[_i].picture);
}

static const struct {
    int32_t anchor;
    const char *picture;
} anchors[] = {
    {MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT, ".... .... .... ..by ..gm"},
    {MIDP_GRAPHICS_BOTTOM | MIDP_GRAPHICS_RIGHT, "by.. gm.. rc.. .... ...."},
    {MIDP_GRAPHICS_VCENTER | MIDP_GRAPHICS_HCENTER, ".... .... .by. .gm. .rc."},
};

TEST_EACH(the_anchor_applies_to_the_turned_picture, anchors)
{
    Drawing drawing = drawing_open(4, 5);
    ASSERT_OK(midp_direct_graphics_draw_image(drawing.g, image_of(drawing.phone, SHAPE), 2, 3,
                                              anchors[_i].anchor, 90));
    ASSERT_PICTURE(drawing.image, anchors[_i].picture);
}

TEST(translation_clip_and_transparency_apply)
{
    Drawing drawing = drawing_open(4, 3);
    MidpImage *image = image_of(drawing.phone, "rg_ cmy");
    midp_graphics_translate(drawing.g, 1, 1);
    midp_graphics_set_clip(drawing.g, 0, 0, 2, 9);
    ASSERT_OK(midp_direct_graphics_draw_image(drawing.g, image, 0, 0, 0, ACROSS));
    ASSERT_OK(midp_direct_graphics_draw_image(drawing.g, image, INT32_MAX, INT32_MIN, 0, 90));
    ASSERT_PICTURE(drawing.image, ".... ..g. .ym.");
}

TEST(an_image_may_be_flipped_onto_itself)
{
    Drawing drawing = drawing_open(3, 2);
    ASSERT_OK(midp_graphics_draw_image(drawing.g, image_of(drawing.phone, SHAPE), 0, 0, 0));
    ASSERT_OK(midp_direct_graphics_draw_image(drawing.g, drawing.image, 0, 0, 0, ACROSS));
    ASSERT_PICTURE(drawing.image, "bgr ymc");
}

static const struct {
    int32_t shift;
    const char *picture;
} shifts[] = {{1, "rrggb"}, {-1, "rggbb"}};

TEST_EACH(a_transparent_image_that_is_drawn_on_itself_erases_nothing, shifts)
{
    MidpPhone *phone = drawing_open(1, 1).phone;
    MidpImage *image;
    MidpGraphics *g;
    ASSERT_OK(midp_direct_utils_create_image(phone, 5, 1, 0, &image));
    ASSERT_OK(midp_image_get_graphics(image, &g));
    ASSERT_OK(midp_graphics_draw_image(g, image_of(phone, "r_g_b"), 0, 0, 0));
    ASSERT_OK(midp_graphics_draw_image(g, image, shifts[_i].shift, 0, 0));
    ASSERT_PICTURE(image, shifts[_i].picture);
}

TEST(a_bad_image_anchor_or_manipulation_draws_nothing)
{
    Drawing drawing = drawing_open(2, 1);
    MidpImage *image = image_of(drawing.phone, SHAPE);
    ASSERT_THROWS(midp_direct_graphics_draw_image(drawing.g, NULL, 0, 0, 0, 90), NULL_POINTER);
    ASSERT_THROWS(midp_direct_graphics_draw_image(drawing.g, image, 0, 0, 0, 45), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_direct_graphics_draw_image(drawing.g, image, 0, 0,
                                                  MIDP_GRAPHICS_BASELINE | MIDP_GRAPHICS_LEFT, 90),
                  ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_direct_graphics_draw_pixels_ints(drawing.g, shape, 6, true, 0, 3, 0, 0, 3, 2,
                                                        -90, RGB),
                  ILLEGAL_ARGUMENT);
    ASSERT_PICTURE(drawing.image, "..");
}
