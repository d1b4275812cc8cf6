/* DirectGraphics' arrays of pixels, and its colours. */
#include "oem/drawing.h"

#include <midp/nokia_ui.h>
#include <string.h>

#define TYPE(name) MIDP_DIRECT_GRAPHICS_TYPE_##name

/* ---- Formats ---- */

typedef union {
    int8_t bytes[8];
    int16_t shorts[4];
    int32_t ints[2];
} Array;

/* Two pixels side by side. The array is written as one little-endian number. */
static const struct {
    int32_t format, element_size;
    uint64_t array;
    uint32_t left, right;
} formats[] = {
    {TYPE(BYTE_1_GRAY), 1, 0x80, 0xFF000000, 0xFFFFFFFF},
    {TYPE(BYTE_1_GRAY_VERTICAL), 1, 0x0100, 0xFFFFFFFF, 0xFF000000},
    {TYPE(BYTE_2_GRAY), 1, 0x60, 0xFFAAAAAA, 0xFF555555},
    {TYPE(BYTE_4_GRAY), 1, 0x1C, 0xFFEEEEEE, 0xFF333333},
    {TYPE(BYTE_8_GRAY), 1, 0xF012, 0xFFEDEDED, 0xFF0F0F0F},
    {TYPE(BYTE_332_RGB), 1, 0x1EE1, 0xFFFF0055, 0xFF00FFAA},
    {TYPE(USHORT_4444_ARGB), 2, 0x0000F123, 0xFF112233, 0},
    {TYPE(USHORT_444_RGB), 2, 0x00000ABC, 0xFFAABBCC, 0xFF000000},
    {TYPE(USHORT_555_RGB), 2, 0x03E17C00, 0xFFFF0000, 0xFF00FF08},
    {TYPE(USHORT_1555_ARGB), 2, 0x0000FC1F, 0xFFFF00FF, 0},
    {TYPE(USHORT_565_RGB), 2, 0x07E1F820, 0xFFFF0400, 0xFF00FF08},
    {TYPE(INT_888_RGB), 4, 0x00123456, 0xFF123456, 0xFF000000},
    {TYPE(INT_8888_ARGB), 4, 0xFF123456, 0xFF123456, 0},
};

static MidpStatus draw_two(MidpGraphics *g, const Array *array, int32_t element_size,
                           int32_t format)
{
    if (element_size == 1)
        return midp_direct_graphics_draw_pixels_bytes(g, array->bytes, 8, NULL, 0, 0, 2, 0, 0, 2, 1,
                                                      0, format);
    if (element_size == 2)
        return midp_direct_graphics_draw_pixels(g, array->shorts, 4, true, 0, 2, 0, 0, 2, 1, 0,
                                                format);
    return midp_direct_graphics_draw_pixels_ints(g, array->ints, 2, true, 0, 2, 0, 0, 2, 1, 0,
                                                 format);
}

static MidpStatus get_two(MidpGraphics *g, Array *array, int32_t element_size, int32_t format)
{
    if (element_size == 1)
        return midp_direct_graphics_get_pixels_bytes(g, array->bytes, 8, NULL, 0, 0, 2, 0, 0, 2, 1,
                                                     format);
    if (element_size == 2)
        return midp_direct_graphics_get_pixels(g, array->shorts, 4, 0, 2, 0, 0, 2, 1, format);
    return midp_direct_graphics_get_pixels_ints(g, array->ints, 2, 0, 2, 0, 0, 2, 1, format);
}

static Drawing open_transparent_pad(int32_t width, int32_t height)
{
    Drawing drawing = drawing_open(1, 1);
    ASSERT_OK(
        midp_direct_utils_create_image(drawing.phone, width, height, 0x00FF0000, &drawing.image));
    ASSERT_OK(midp_image_get_graphics(drawing.image, &drawing.g));
    return drawing;
}

TEST_EACH(every_format_is_drawn_and_read_back, formats)
{
    Drawing drawing = open_transparent_pad(2, 1);
    int32_t format = formats[_i].format, size = formats[_i].element_size;
    Array given, read = {{0}};
    memcpy(&given, &formats[_i].array, sizeof given);
    ASSERT_OK(draw_two(drawing.g, &given, size, format));
    ck_assert_uint_eq(midp_inspect_image(drawing.image).pixels[0], formats[_i].left);
    ck_assert_uint_eq(midp_inspect_image(drawing.image).pixels[1], formats[_i].right);
    ASSERT_OK(get_two(drawing.g, &read, size, format));
    ck_assert_mem_eq(read.bytes, given.bytes, sizeof read.bytes);

    int32_t wrong_size = size == 4 ? 1 : 2 * size;
    ASSERT_THROWS(draw_two(drawing.g, &given, wrong_size, format), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(get_two(drawing.g, &read, wrong_size, format), ILLEGAL_ARGUMENT);
}

TEST(any_alpha_but_0_is_opaque_and_so_is_0_without_transparency)
{
    Drawing drawing = drawing_open(2, 2);
    static const int16_t pixels[] = {0x1F00, 0x00F0};
    for (int32_t y = 0; y < 2; y++)
        ASSERT_OK(midp_direct_graphics_draw_pixels(drawing.g, pixels, 2, y == 0, 0, 2, 0, y, 2, 1,
                                                   0, TYPE(USHORT_4444_ARGB)));
    ASSERT_PICTURE(drawing.image, "r. rg");
}

TEST(a_mask_is_drawn_and_read_back)
{
    Drawing drawing = open_transparent_pad(4, 1);
    int8_t pixels = 0x50, mask = 0x60;
    ASSERT_OK(midp_direct_graphics_draw_pixels_bytes(drawing.g, &pixels, 1, &mask, 1, 0, 4, 0, 0, 4,
                                                     1, 0, TYPE(BYTE_1_GRAY)));
    ASSERT_PICTURE(drawing.image, "_#._");
    mask = (int8_t)0x9F;
    ASSERT_OK(midp_direct_graphics_get_pixels_bytes(drawing.g, &pixels, 1, &mask, 1, 0, 4, 0, 0, 4,
                                                    1, TYPE(BYTE_1_GRAY)));
    ck_assert_int_eq(mask, 0x6F);
    ASSERT_THROWS(midp_direct_graphics_draw_pixels_bytes(drawing.g, &pixels, 1, &mask, 0, 0, 4, 0,
                                                         0, 4, 1, 0, TYPE(BYTE_1_GRAY)),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
}

/* The second example of Nokia's documentation for the format. */
TEST(a_vertical_array_counts_its_offset_in_rows_and_columns)
{
    Drawing drawing = drawing_open(10, 13);
    midp_graphics_fill_rect(drawing.g, 4, 4, 5, 9);
    int8_t bytes[30] = {0}, expected[30] = {0};
    memset(expected + 1, 0xFE, 5);
    memset(expected + 16, 0x03, 5);
    ASSERT_OK(midp_direct_graphics_get_pixels_bytes(drawing.g, bytes, 30, NULL, 0, 16, 15, 4, 4, 5,
                                                    9, TYPE(BYTE_1_GRAY_VERTICAL)));
    ck_assert_mem_eq(bytes, expected, sizeof bytes);
}

TEST(the_rows_of_a_packed_array_need_not_begin_a_byte)
{
    Drawing drawing = drawing_open(3, 3);
    static const int8_t bits[] = {0x45, 0x40}; /* 0, 100, 010, 101 */
    ASSERT_OK(midp_direct_graphics_draw_pixels_bytes(drawing.g, bits, 2, NULL, 0, 1, 3, 0, 0, 3, 3,
                                                     0, TYPE(BYTE_1_GRAY)));
    ASSERT_PICTURE(drawing.image, "#.. .#. #.#");
}

/* ---- The shape of an array ---- */

static const int32_t shape[] = {0xFF0000, 0x00FF00, 0x0000FF, 0x00FFFF, 0xFF00FF, 0xFFFF00};

static const struct {
    int32_t offset, scanlength, width, height;
    const char *picture; /* NULL if it lies outside the array */
} regions[] = {
    {1, 3, 2, 2, "gb. my."},
    {3, -3, 3, 2, "cmy rgb"},
    {0, 0, 3, INT32_MAX, "rgb rgb"},
    {99, 3, 0, 2, "... ..."},
    {1, 3, 3, 2, NULL},
    {-1, 3, 1, 1, NULL},
    {2, -3, 1, 2, NULL},
    {INT32_MAX, 1, 2, 1, NULL},
    {0, 1 << 30, 1, 5, NULL}, /* the last row's index is 0 in 32 bits */
    {0, INT32_MIN, INT32_MAX, INT32_MAX, NULL},
};

TEST_EACH(every_pixel_must_lie_inside_the_array, regions)
{
    Drawing drawing = drawing_open(3, 2);
    int32_t offset = regions[_i].offset, scanlength = regions[_i].scanlength;
    int32_t width = regions[_i].width, height = regions[_i].height, read[6];
    MidpStatus expected = regions[_i].picture ? MIDP_OK : MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION;
    ck_assert_int_eq(midp_direct_graphics_draw_pixels_ints(drawing.g, shape, 6, true, offset,
                                                           scanlength, 0, 0, width, height, 0,
                                                           TYPE(INT_888_RGB)),
                     expected);
    ASSERT_PICTURE(drawing.image, regions[_i].picture ? regions[_i].picture : "... ...");
    memcpy(read, shape, sizeof read);
    ck_assert_int_eq(midp_direct_graphics_get_pixels_ints(drawing.g, read, 6, offset, scanlength, 0,
                                                          0, width, height, TYPE(INT_888_RGB)),
                     expected);
    ck_assert_mem_eq(read, shape, sizeof read);
}

TEST(null_negative_sizes_and_a_vertical_array_without_columns_are_refused)
{
    Drawing drawing = drawing_open(2, 2);
    int8_t bytes[4] = {0};
    enum { GRAY = TYPE(BYTE_8_GRAY) };
    ASSERT_THROWS(
        midp_direct_graphics_get_pixels_bytes(drawing.g, NULL, 0, NULL, 0, 0, 2, 0, 0, 1, 1, GRAY),
        NULL_POINTER);
    static const int32_t negatives[][4] = {
        {-1, 0, 1, 1}, {0, -1, 1, 1}, {0, 0, -1, 1}, {0, 0, 1, -1}};
    for (int row = 0; row < COUNT(negatives); row++) {
        const int32_t *area = negatives[row];
        ASSERT_THROWS(midp_direct_graphics_get_pixels_bytes(drawing.g, bytes, 4, NULL, 0, 0, 2,
                                                            area[0], area[1], area[2], area[3],
                                                            GRAY),
                      ILLEGAL_ARGUMENT);
    }
    ASSERT_THROWS(midp_direct_graphics_get_pixels_bytes(drawing.g, bytes, 4, NULL, 0, 0, 0, 0, 0, 1,
                                                        1, TYPE(BYTE_1_GRAY_VERTICAL)),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
}

TEST(get_pixels_is_translated_but_not_clipped_and_stops_at_the_edge)
{
    Drawing drawing = drawing_open(3, 2);
    ASSERT_OK(midp_graphics_draw_image(drawing.g, image_of(drawing.phone, "rgb cmy"), 0, 0, 0));
    midp_graphics_set_clip(drawing.g, 0, 0, 0, 0);
    midp_graphics_translate(drawing.g, 1, 1);
    int32_t read[] = {7, 7, 7};
    ASSERT_OK(midp_direct_graphics_get_pixels_ints(drawing.g, read, 3, 0, 3, 0, 0, 3, 1,
                                                   TYPE(INT_888_RGB)));
    ck_assert_int_eq(read[0], 0xFF00FF);
    ck_assert_int_eq(read[1], 0xFFFF00);
    ck_assert_int_eq(read[2], 7);
}

/* ---- Colours ---- */

TEST(a_transparent_colour_draws_nothing_until_the_colour_is_set_again)
{
    Drawing drawing = drawing_open(3, 1);
    midp_direct_graphics_set_argb_color(drawing.g, 0x00FF0000);
    ck_assert_int_eq(midp_direct_graphics_get_alpha_component(drawing.g), 0);
    ck_assert_int_eq(midp_graphics_get_color(drawing.g), 0xFF0000);
    midp_graphics_fill_rect(drawing.g, 0, 0, 3, 1);
    midp_graphics_fill_arc(drawing.g, -5, -5, 20, 20, 0, 360);
    midp_graphics_draw_line(drawing.g, 0, 0, 2, 0);
    ASSERT_OK(midp_graphics_draw_string(drawing.g, "MM", -1, -5, 0));
    midp_graphics_set_color(drawing.g, 0x0000FF);
    ck_assert_int_eq(midp_direct_graphics_get_alpha_component(drawing.g), 255);
    midp_graphics_fill_rect(drawing.g, 1, 0, 1, 1);
    midp_direct_graphics_set_argb_color(drawing.g, 0x0100FF00);
    midp_graphics_fill_rect(drawing.g, 2, 0, 1, 1);
    ASSERT_PICTURE(drawing.image, ".bg");
}

TEST(a_new_image_has_the_colour_given_and_may_be_transparent)
{
    Drawing drawing = drawing_open(3, 1);
    MidpImage *clear, *blue;
    MidpGraphics *g;
    ASSERT_OK(midp_direct_utils_create_image(drawing.phone, 3, 1, 0, &clear));
    ASSERT_OK(midp_direct_utils_create_image(drawing.phone, 1, 1, BLUE, &blue));
    ASSERT_OK(midp_image_get_graphics(clear, &g));
    ASSERT_OK(midp_graphics_draw_image(g, blue, 1, 0, 0));
    ASSERT_OK(midp_graphics_draw_image(drawing.g, clear, 0, 0, 0));
    ASSERT_PICTURE(drawing.image, ".b.");
    ASSERT_THROWS(midp_direct_utils_create_image(drawing.phone, 0, 1, 0, &clear), ILLEGAL_ARGUMENT);
}

static const struct {
    const char *device;
    int32_t format;
    uint32_t pixel;
} screens[] = {{"nokia-3410", TYPE(BYTE_1_GRAY_VERTICAL), 0xFF000000},
               {"nokia-7210", TYPE(USHORT_4444_ARGB), 0xFF112233}};

TEST_EACH(pixels_get_the_colours_of_the_screen, screens)
{
    Drawing drawing = {.phone = rig_open((Scenario){.device = screens[_i].device})->phone};
    ASSERT_OK(midp_image_create_image_with_size(drawing.phone, 2, 1, &drawing.image));
    ASSERT_OK(midp_image_get_graphics(drawing.image, &drawing.g));
    ck_assert_int_eq(midp_direct_graphics_get_native_pixel_format(drawing.g), screens[_i].format);
    ASSERT_OK(draw_two(drawing.g, &(Array){.ints = {0x122334}}, 4, TYPE(INT_888_RGB)));
    ck_assert_uint_eq(midp_inspect_image(drawing.image).pixels[0], screens[_i].pixel);
}
