/* Nokia's and Siemens' drawing calls. Any of them may fail, so most results are not looked at. */
#include "fuzz/host/drawing_input.h"

#include <midp/nokia_ui.h>
#include <midp/siemens.h>
#include <stdlib.h>

static const int32_t formats[] = {1, -1, 2, 4, 8, 332, 4444, 444, 555, 1555, 565, 888, 8888};

/* ---- Nokia ---- */

static int32_t take_manipulation(DrawingInput *input)
{
    static const int32_t turns[] = {0, 90, 180, 270}, flips[] = {0, 0x2000, 0x4000, 0x6000};
    int32_t turn = TAKE_CHOICE(input, turns);
    return turn | TAKE_CHOICE(input, flips);
}

static MidpStatus draw_polygon(DrawingInput *input, bool is_filled)
{
    int32_t x_count, y_count, *xs = take_array(input, sizeof *xs, false, &x_count);
    int32_t *ys = take_array(input, sizeof *ys, false, &y_count);
    Numbers n = take_numbers(input, 4);
    MidpStatus status =
        (is_filled ? midp_direct_graphics_fill_polygon : midp_direct_graphics_draw_polygon)(
            input->g, xs, x_count, n.at[0], ys, y_count, n.at[1], n.at[2], n.at[3]);
    free(xs);
    free(ys);
    return status;
}

static MidpStatus draw_pixels(DrawingInput *input, size_t size)
{
    int32_t format = TAKE_CHOICE(input, formats), turn = take_manipulation(input);
    Numbers numbers = take_numbers(input, 7);
    int32_t *n = numbers.at, count, mask_count;
    void *pixels = take_array(input, size, false, &count);
    int8_t *mask = take_array(input, 1, false, &mask_count);
    MidpStatus status;
    if (size == 1)
        status = midp_direct_graphics_draw_pixels_bytes(input->g, pixels, count, n[6] ? mask : NULL,
                                                        mask_count, n[0], n[1], n[2], n[3], n[4],
                                                        n[5], turn, format);
    else if (size == 2)
        status = midp_direct_graphics_draw_pixels(input->g, pixels, count, n[6], n[0], n[1], n[2],
                                                  n[3], n[4], n[5], turn, format);
    else
        status = midp_direct_graphics_draw_pixels_ints(input->g, pixels, count, n[6], n[0], n[1],
                                                       n[2], n[3], n[4], n[5], turn, format);
    free(pixels);
    free(mask);
    return status;
}

static MidpStatus get_pixels(DrawingInput *input, size_t size)
{
    int32_t format = TAKE_CHOICE(input, formats);
    Numbers numbers = take_numbers(input, 6);
    int32_t *n = numbers.at, count = 1 + take_byte(input), mask_count = take_byte(input);
    void *pixels = calloc((size_t)count, size);
    int8_t *mask = mask_count ? calloc((size_t)mask_count, 1) : NULL;
    MidpStatus status;
    if (size == 1)
        status = midp_direct_graphics_get_pixels_bytes(input->g, pixels, count, mask, mask_count,
                                                       n[0], n[1], n[2], n[3], n[4], n[5], format);
    else if (size == 2)
        status = midp_direct_graphics_get_pixels(input->g, pixels, count, n[0], n[1], n[2], n[3],
                                                 n[4], n[5], format);
    else
        status = midp_direct_graphics_get_pixels_ints(input->g, pixels, count, n[0], n[1], n[2],
                                                      n[3], n[4], n[5], format);
    free(pixels);
    free(mask);
    return status;
}

static MidpStatus draw_turned_image(DrawingInput *input)
{
    Numbers n = take_numbers(input, 2);
    MidpImage *image = take_image(input);
    int32_t anchor = take_anchor(input);
    return midp_direct_graphics_draw_image(input->g, image, n.at[0], n.at[1], anchor,
                                           take_manipulation(input));
}

static MidpStatus draw_triangle(DrawingInput *input, bool is_filled)
{
    Numbers numbers = take_numbers(input, 7);
    int32_t *n = numbers.at;
    if (is_filled)
        return midp_direct_graphics_fill_triangle(input->g, n[0], n[1], n[2], n[3], n[4], n[5],
                                                  n[6]);
    midp_direct_graphics_draw_triangle(input->g, n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
    return MIDP_OK;
}

void call_nokia(DrawingInput *input)
{
    uint8_t call = take_byte(input) % 6, variant = take_byte(input);
    if (call == 0)
        draw_polygon(input, variant % 2);
    else if (call == 1)
        draw_triangle(input, variant % 2);
    else if (call == 2)
        draw_pixels(input, 1U << variant % 3);
    else if (call == 3)
        get_pixels(input, 1U << variant % 3);
    else if (call == 4)
        draw_turned_image(input);
    else
        midp_direct_graphics_set_argb_color(input->g, take_numbers(input, 1).at[0]);
}

/* ---- Siemens ---- */

static void make_bitmap(DrawingInput *input, bool is_transparent)
{
    Numbers n = take_numbers(input, 2);
    int32_t count;
    int8_t *bits = take_array(input, 1, false, &count);
    MidpImage *image;
    MidpStatus status = (is_transparent ? midp_siemens_image_create_transparent_image_from_bitmap
                                        : midp_siemens_image_create_image_from_bitmap)(
        input->phone, bits, count, n.at[0], n.at[1], &image);
    keep_image(input, status, &image);
    free(bits);
}

static MidpStatus paint_tiles(DrawingInput *input)
{
    MidpImage *tiles = take_image(input), *mask = take_image(input), *target = take_image(input);
    Numbers n = take_numbers(input, 6);
    int32_t count;
    int8_t *map = take_array(input, 1, false, &count);
    MidpTiledBackground *background;
    MidpGraphicObjectManager *manager;
    MidpStatus status = midp_tiled_background_new(input->phone, tiles, mask, map, count, n.at[0],
                                                  n.at[1], &background);
    free(map);
    MIDP_TRY(status);
    midp_tiled_background_set_position_in_map(background, n.at[2], n.at[3]);
    MIDP_TRY(midp_graphic_object_manager_new(input->phone, &manager));
    MIDP_TRY(midp_graphic_object_manager_add_object(manager, background));
    midp_release(background);
    return midp_graphic_object_manager_paint(manager, target, n.at[4], n.at[5]);
}

static MidpStatus blit(DrawingInput *input)
{
    Numbers n = take_numbers(input, 2);
    MidpExtendedImage *extended;
    MIDP_TRY(midp_extended_image_new(input->phone, take_image(input), &extended));
    midp_extended_image_blit_to_screen(extended, n.at[0], n.at[1]);
    midp_release(extended);
    return MIDP_OK;
}

static MidpStatus mirror(DrawingInput *input, bool is_vertical)
{
    return (is_vertical
                ? midp_siemens_image_mirror_image_vertically
                : midp_siemens_image_mirror_image_horizontally)(input->phone, take_image(input));
}

void call_siemens(DrawingInput *input)
{
    uint8_t call = take_byte(input) % 6;
    if (call < 2)
        make_bitmap(input, call == 1);
    else if (call < 4)
        mirror(input, call == 3);
    else if (call == 4)
        paint_tiles(input);
    else
        blit(input);
}
