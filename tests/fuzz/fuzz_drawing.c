/* An input is a sequence of drawing calls on any device, or else a PNG to draw. No call of a
 * Graphics may change a pixel outside its clip. */
#include "fuzz/host/easel.h"
#include "graphics/graphics.h"

#include <midp/nokia_ui.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { WIDTH = 40, HEIGHT = 24, MOST_CALLS = 64, END_OF_PAINT = 255, PNG_SIZE_AT = 16 };

/* ---- Calls. Any of them may fail, so their results are not looked at. ---- */

static void draw_shape(Easel *easel)
{
    static void (*const plain[])(MidpGraphics *, int32_t, int32_t, int32_t, int32_t) = {
        midp_graphics_draw_line, midp_graphics_draw_rect, midp_graphics_fill_rect};
    static void (*const curved[])(MidpGraphics *, int32_t, int32_t, int32_t, int32_t, int32_t,
                                  int32_t) = {midp_graphics_draw_arc, midp_graphics_fill_arc,
                                              midp_graphics_draw_round_rect,
                                              midp_graphics_fill_round_rect};
    int shape = take_byte(easel) % 7;
    Numbers numbers = take_numbers(easel, shape < 3 ? 4 : 6);
    int32_t *n = numbers.at;
    if (shape < 3)
        plain[shape](easel->g, n[0], n[1], n[2], n[3]);
    else
        curved[shape - 3](easel->g, n[0], n[1], n[2], n[3], n[4], n[5]);
}

static MidpStatus draw_text_of(Easel *easel, int kind, const void *text, int32_t length)
{
    const MidpFont *font = midp_graphics_get_font(easel->g);
    Numbers numbers = take_numbers(easel, 4);
    int32_t *n = numbers.at, anchor = take_anchor(easel), width;
    if (kind == 0)
        return midp_graphics_draw_char(easel->g, (uint16_t)n[2], n[0], n[1], anchor);
    if (kind == 1)
        return midp_graphics_draw_string(easel->g, text, n[0], n[1], anchor);
    MIDP_TRY(
        kind == 2
            ? midp_graphics_draw_substring(easel->g, text, n[2], n[3], n[0], n[1], anchor)
            : midp_graphics_draw_chars(easel->g, text, length, n[2], n[3], n[0], n[1], anchor));
    return kind == 2 ? midp_font_substring_width(font, text, n[2], n[3], &width)
                     : midp_font_chars_width(font, text, length, n[2], n[3], &width);
}

static void draw_text(Easel *easel)
{
    int32_t kind = take_byte(easel) % 4, length;
    void *text = take_array(easel, kind == 3 ? 2 : 1, kind != 3, &length);
    draw_text_of(easel, kind, text, length);
    free(text);
}

static MidpStatus draw_image(Easel *easel)
{
    Numbers n = take_numbers(easel, 2);
    MidpImage *image = take_image(easel);
    return midp_graphics_draw_image(easel->g, image, n.at[0], n.at[1], take_anchor(easel));
}

static MidpStatus set_pen(Easel *easel)
{
    Numbers n = take_numbers(easel, 3);
    const MidpFont *font;
    midp_graphics_set_color(easel->g, n.at[0]);
    MIDP_TRY(midp_graphics_set_stroke_style(easel->g, n.at[1] & 1));
    MIDP_TRY(midp_font_get_font(easel->phone, n.at[2] & 96, n.at[2] & 7, n.at[2] & 24, &font));
    midp_graphics_set_font(easel->g, font);
    return MIDP_OK;
}

static void set_clip(Easel *easel)
{
    MidpGraphics *g = easel->g;
    int call = take_byte(easel) % 3;
    Numbers n = take_numbers(easel, call == 0 ? 2 : 4);
    if (call == 0)
        midp_graphics_translate(g, n.at[0], n.at[1]);
    else
        (call == 1 ? midp_graphics_set_clip : midp_graphics_clip_rect)(g, n.at[0], n.at[1], n.at[2],
                                                                       n.at[3]);
    midp_graphics_clip_rect(g, midp_graphics_get_clip_x(g), midp_graphics_get_clip_y(g),
                            midp_graphics_get_clip_width(g), midp_graphics_get_clip_height(g));
    FUZZ_REQUIRE(midp_graphics_get_clip_width(g) <= g->target.width &&
                 midp_graphics_get_clip_height(g) <= g->target.height);
}

static void make_image(Easel *easel)
{
    int call = take_byte(easel) % 3;
    Numbers n = take_numbers(easel, 3);
    MidpImage *image;
    if (!is_quick_size(n.at[0], n.at[1]))
        return;
    MidpStatus status =
        call == 0 ? midp_image_create_image_with_size(easel->phone, n.at[0], n.at[1], &image)
        : call == 1
            ? midp_image_create_image_from_image(easel->phone, take_image(easel), &image)
            : midp_direct_utils_create_image(easel->phone, n.at[0], n.at[1], n.at[2], &image);
    keep_image(easel, status, &image);
}

static void change_target(Easel *easel)
{
    MidpImage *image = take_image(easel);
    MidpGraphics *g;
    if (!image || midp_image_get_graphics(image, &g) != MIDP_OK)
        return;
    midp_release(easel->g);
    easel->g = g;
}

/* ---- Sequences ---- */

static uint64_t hash_outside_clip(const MidpGraphics *g)
{
    uint64_t hash = 0;
    for (int64_t y = 0; y < g->target.height; y++) {
        const uint32_t *row = g->target.pixels + y * g->target.width;
        bool is_crossed = g->clip.top <= y && y < g->clip.bottom && g->clip.left < g->clip.right;
        size_t left = is_crossed ? (size_t)g->clip.left : 0;
        size_t right = is_crossed ? (size_t)g->clip.right : 0;
        hash = XXH3_64bits_withSeed(row, 4 * left, hash);
        hash = XXH3_64bits_withSeed(row + right, 4 * ((size_t)g->target.width - right), hash);
    }
    return hash;
}

static void draw(Easel *easel, int call)
{
    uint64_t before = hash_outside_clip(easel->g);
    if (call < 2)
        draw_shape(easel);
    else if (call == 2)
        draw_text(easel);
    else if (call == 3)
        draw_image(easel);
    else
        call_nokia(easel);
    FUZZ_REQUIRE(hash_outside_clip(easel->g) == before);
}

static void make_calls(Easel *easel)
{
    for (int count = 0; count < MOST_CALLS && easel->next < easel->end; count++) {
        int byte = take_byte(easel), call = byte % 11;
        if (byte == END_OF_PAINT)
            return;
        if (call < 6)
            draw(easel, call);
        else if (call == 6)
            set_pen(easel);
        else if (call == 7)
            set_clip(easel);
        else if (call == 8)
            make_image(easel);
        else if (call == 9)
            change_target(easel);
        else
            call_siemens(easel);
    }
}

/* ---- PNG files ---- */

static int64_t big_endian(const uint8_t *bytes)
{
    return (int32_t)((uint32_t)bytes[0] << 24 |
                     (uint32_t)(bytes[1] << 16 | bytes[2] << 8 | bytes[3]));
}

static MidpStatus draw_png(Easel *easel)
{
    const int8_t *bytes = (const int8_t *)easel->next;
    int32_t size = (int32_t)(easel->end - easel->next);
    MidpImage *image;
    if (size >= PNG_SIZE_AT + 8 && !is_quick_size(big_endian(easel->next + PNG_SIZE_AT),
                                                  big_endian(easel->next + PNG_SIZE_AT + 4)))
        return MIDP_OK;
    MidpStatus status =
        (size % 2 ? midp_image_create_image_from_bytes : midp_direct_utils_create_image_from_bytes)(
            easel->phone, bytes, size, 0, size, &image);
    return status == MIDP_OK ? midp_graphics_draw_image(easel->g, image, -1, -1, 0) : MIDP_OK;
}

/* ---- The MIDlet ---- */

/* Calls that the paint left over are made outside it, where a blit makes a frame of its own. */
static MidpStatus draw_off_screen(void *context)
{
    Easel *easel = context;
    MidpImage *image;
    MIDP_TRY(midp_image_create_image_with_size(easel->phone, WIDTH, HEIGHT, &image));
    MIDP_TRY(midp_image_get_graphics(image, &easel->g));
    keep_image(easel, MIDP_OK, &image);
    make_calls(easel);
    easel->next = easel->end;
    return MIDP_OK;
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Easel *easel = context;
    easel->g = midp_retain(g);
    if (easel->end - easel->next >= 4 && memcmp(easel->next, "\x89PNG", 4) == 0) {
        MIDP_TRY(draw_png(easel));
        easel->next = easel->end;
    }
    make_calls(easel);
    midp_release(easel->g);
    return easel->next == easel->end
               ? MIDP_OK
               : midp_display_call_serially(easel->display, draw_off_screen, easel);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)context;
    Easel *easel = midp_midlet_get_descriptor(midlet)->data;
    MidpCanvas *canvas;
    MIDP_TRY(midp_image_create_image_with_size(phone, 8, 16, &easel->images[1]));
    MIDP_TRY(midp_canvas_new(phone, &(MidpCanvasCallbacks){.paint = paint}, easel, &canvas));
    easel->display = midp_display_get_display(phone, midlet);
    midp_display_set_current(easel->display, midp_canvas_as_displayable(canvas));
    return MIDP_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t device_count = 1;
    while (midp_device_at(device_count))
        device_count++;
    MidpDevice device = midp_device_resized(
        midp_device_at(size ? data[size - 1] % device_count : 0), WIDTH, HEIGHT);
    Easel easel = {.next = data, .end = data + size};
    MidpMidletDescriptor midlet = {.data = &easel, .create = create};
    easel.phone = open_phone(&midlet, &device);
    run_phone(easel.phone, 1000 * MOST_CALLS); /* a blit takes the time of a frame */
    FUZZ_REQUIRE(easel.next == easel.end && !midp_phone_has_failed(easel.phone));
    midp_phone_close(easel.phone);
    return 0;
}
