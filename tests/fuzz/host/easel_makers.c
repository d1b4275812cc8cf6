/* Nokia's and Siemens' drawing calls. Any of them may fail, so most results are not looked at. */
#include "fuzz/host/easel.h"

#include <midp/nokia_ui.h>
#include <midp/siemens.h>
#include <stdlib.h>

static const int32_t formats[] = {1, -1, 2, 4, 8, 332, 4444, 444, 555, 1555, 565, 888, 8888};

/* ---- Nokia ---- */

static int32_t take_manipulation(Easel *easel)
{
    static const int32_t turns[] = {0, 90, 180, 270}, flips[] = {0, 0x2000, 0x4000, 0x6000};
    int32_t turn = TAKE_CHOICE(easel, turns);
    return turn | TAKE_CHOICE(easel, flips);
}

static MidpStatus draw_polygon(Easel *easel, bool is_filled)
{
    int32_t x_count, y_count, *xs = take_array(easel, sizeof *xs, false, &x_count);
    int32_t *ys = take_array(easel, sizeof *ys, false, &y_count);
    Numbers n = take_numbers(easel, 4);
    MidpStatus status =
        (is_filled ? midp_direct_graphics_fill_polygon : midp_direct_graphics_draw_polygon)(
            easel->g, xs, x_count, n.at[0], ys, y_count, n.at[1], n.at[2], n.at[3]);
    free(xs);
    free(ys);
    return status;
}

static MidpStatus draw_pixels(Easel *easel, size_t size)
{
    int32_t format = TAKE_CHOICE(easel, formats), turn = take_manipulation(easel);
    Numbers numbers = take_numbers(easel, 7);
    int32_t *n = numbers.at, count, mask_count;
    void *pixels = take_array(easel, size, false, &count);
    int8_t *mask = take_array(easel, 1, false, &mask_count);
    MidpStatus status;
    if (size == 1)
        status = midp_direct_graphics_draw_pixels_bytes(easel->g, pixels, count, n[6] ? mask : NULL,
                                                        mask_count, n[0], n[1], n[2], n[3], n[4],
                                                        n[5], turn, format);
    else if (size == 2)
        status = midp_direct_graphics_draw_pixels(easel->g, pixels, count, n[6], n[0], n[1], n[2],
                                                  n[3], n[4], n[5], turn, format);
    else
        status = midp_direct_graphics_draw_pixels_ints(easel->g, pixels, count, n[6], n[0], n[1],
                                                       n[2], n[3], n[4], n[5], turn, format);
    free(pixels);
    free(mask);
    return status;
}

static MidpStatus get_pixels(Easel *easel, size_t size)
{
    int32_t format = TAKE_CHOICE(easel, formats);
    Numbers numbers = take_numbers(easel, 6);
    int32_t *n = numbers.at, count = 1 + take_byte(easel), mask_count = take_byte(easel);
    void *pixels = calloc((size_t)count, size);
    int8_t *mask = mask_count ? calloc((size_t)mask_count, 1) : NULL;
    MidpStatus status;
    if (size == 1)
        status = midp_direct_graphics_get_pixels_bytes(easel->g, pixels, count, mask, mask_count,
                                                       n[0], n[1], n[2], n[3], n[4], n[5], format);
    else if (size == 2)
        status = midp_direct_graphics_get_pixels(easel->g, pixels, count, n[0], n[1], n[2], n[3],
                                                 n[4], n[5], format);
    else
        status = midp_direct_graphics_get_pixels_ints(easel->g, pixels, count, n[0], n[1], n[2],
                                                      n[3], n[4], n[5], format);
    free(pixels);
    free(mask);
    return status;
}

static MidpStatus draw_turned_image(Easel *easel)
{
    Numbers n = take_numbers(easel, 2);
    MidpImage *image = take_image(easel);
    int32_t anchor = take_anchor(easel);
    return midp_direct_graphics_draw_image(easel->g, image, n.at[0], n.at[1], anchor,
                                           take_manipulation(easel));
}

static MidpStatus draw_triangle(Easel *easel, bool is_filled)
{
    Numbers numbers = take_numbers(easel, 7);
    int32_t *n = numbers.at;
    if (is_filled)
        return midp_direct_graphics_fill_triangle(easel->g, n[0], n[1], n[2], n[3], n[4], n[5],
                                                  n[6]);
    midp_direct_graphics_draw_triangle(easel->g, n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
    return MIDP_OK;
}

void call_nokia(Easel *easel)
{
    uint8_t call = take_byte(easel) % 6, variant = take_byte(easel);
    if (call == 0)
        draw_polygon(easel, variant % 2);
    else if (call == 1)
        draw_triangle(easel, variant % 2);
    else if (call == 2)
        draw_pixels(easel, 1U << variant % 3);
    else if (call == 3)
        get_pixels(easel, 1U << variant % 3);
    else if (call == 4)
        draw_turned_image(easel);
    else
        midp_direct_graphics_set_argb_color(easel->g, take_numbers(easel, 1).at[0]);
}

/* ---- Siemens ---- */

static void make_bitmap(Easel *easel, bool is_transparent)
{
    Numbers n = take_numbers(easel, 2);
    int32_t count;
    int8_t *bits = take_array(easel, 1, false, &count);
    MidpImage *image;
    MidpStatus status = (is_transparent ? midp_siemens_image_create_transparent_image_from_bitmap
                                        : midp_siemens_image_create_image_from_bitmap)(
        easel->phone, bits, count, n.at[0], n.at[1], &image);
    keep_image(easel, status, &image);
    free(bits);
}

static MidpStatus paint_tiles(Easel *easel)
{
    MidpImage *tiles = take_image(easel), *mask = take_image(easel), *target = take_image(easel);
    Numbers n = take_numbers(easel, 6);
    int32_t count;
    int8_t *map = take_array(easel, 1, false, &count);
    MidpTiledBackground *background;
    MidpGraphicObjectManager *manager;
    MidpStatus status = midp_tiled_background_new(easel->phone, tiles, mask, map, count, n.at[0],
                                                  n.at[1], &background);
    free(map);
    MIDP_TRY(status);
    midp_tiled_background_set_position_in_map(background, n.at[2], n.at[3]);
    MIDP_TRY(midp_graphic_object_manager_new(easel->phone, &manager));
    MIDP_TRY(midp_graphic_object_manager_add_object(manager, background));
    midp_release(background);
    return midp_graphic_object_manager_paint(manager, target, n.at[4], n.at[5]);
}

static MidpStatus blit(Easel *easel)
{
    Numbers n = take_numbers(easel, 2);
    MidpExtendedImage *extended;
    MIDP_TRY(midp_extended_image_new(easel->phone, take_image(easel), &extended));
    midp_extended_image_blit_to_screen(extended, n.at[0], n.at[1]);
    midp_release(extended);
    return MIDP_OK;
}

static MidpStatus mirror(Easel *easel, bool is_vertical)
{
    return (is_vertical
                ? midp_siemens_image_mirror_image_vertically
                : midp_siemens_image_mirror_image_horizontally)(easel->phone, take_image(easel));
}

void call_siemens(Easel *easel)
{
    uint8_t call = take_byte(easel) % 6;
    if (call < 2)
        make_bitmap(easel, call == 1);
    else if (call < 4)
        mirror(easel, call == 3);
    else if (call == 4)
        paint_tiles(easel);
    else
        blit(easel);
}
