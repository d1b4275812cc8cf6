/* An input is a sequence of drawing calls on any device, or else a PNG to draw. No call of a
 * Graphics may change a pixel outside its clip. */
#include "fuzz/host/drawing_input.h"
#include "graphics/graphics.h"

#include <midp/nokia_ui.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { WIDTH = 40, HEIGHT = 24, MOST_CALLS = 64, END_OF_PAINT = 255, PNG_SIZE_AT = 16 };

/* ---- Calls. Any of them may fail, so their results are not looked at. ---- */

static void draw_shape(DrawingInput *input)
{
    static void (*const plain[])(MidpGraphics *, int32_t, int32_t, int32_t, int32_t) = {
        midp_graphics_draw_line, midp_graphics_draw_rect, midp_graphics_fill_rect};
    static void (*const curved[])(MidpGraphics *, int32_t, int32_t, int32_t, int32_t, int32_t,
                                  int32_t) = {midp_graphics_draw_arc, midp_graphics_fill_arc,
                                              midp_graphics_draw_round_rect,
                                              midp_graphics_fill_round_rect};
    int shape = take_byte(input) % 7;
    Numbers numbers = take_numbers(input, shape < 3 ? 4 : 6);
    int32_t *n = numbers.at;
    if (shape < 3)
        plain[shape](input->g, n[0], n[1], n[2], n[3]);
    else
        curved[shape - 3](input->g, n[0], n[1], n[2], n[3], n[4], n[5]);
}

static MidpStatus draw_text_of(DrawingInput *input, int kind, const void *text, int32_t length)
{
    const MidpFont *font = midp_graphics_get_font(input->g);
    Numbers numbers = take_numbers(input, 4);
    int32_t *n = numbers.at, anchor = take_anchor(input), width;
    if (kind == 0)
        return midp_graphics_draw_char(input->g, (uint16_t)n[2], n[0], n[1], anchor);
    if (kind == 1)
        return midp_graphics_draw_string(input->g, text, n[0], n[1], anchor);
    MIDP_TRY(
        kind == 2
            ? midp_graphics_draw_substring(input->g, text, n[2], n[3], n[0], n[1], anchor)
            : midp_graphics_draw_chars(input->g, text, length, n[2], n[3], n[0], n[1], anchor));
    return kind == 2 ? midp_font_substring_width(font, text, n[2], n[3], &width)
                     : midp_font_chars_width(font, text, length, n[2], n[3], &width);
}

static void draw_text(DrawingInput *input)
{
    int32_t kind = take_byte(input) % 4, length;
    void *text = take_array(input, kind == 3 ? 2 : 1, kind != 3, &length);
    draw_text_of(input, kind, text, length);
    free(text);
}

static MidpStatus draw_image(DrawingInput *input)
{
    Numbers n = take_numbers(input, 2);
    MidpImage *image = take_image(input);
    return midp_graphics_draw_image(input->g, image, n.at[0], n.at[1], take_anchor(input));
}

static MidpStatus set_pen(DrawingInput *input)
{
    Numbers n = take_numbers(input, 3);
    const MidpFont *font;
    midp_graphics_set_color(input->g, n.at[0]);
    MIDP_TRY(midp_graphics_set_stroke_style(input->g, n.at[1] & 1));
    MIDP_TRY(midp_font_get_font(input->phone, n.at[2] & 96, n.at[2] & 7, n.at[2] & 24, &font));
    midp_graphics_set_font(input->g, font);
    return MIDP_OK;
}

static void set_clip(DrawingInput *input)
{
    MidpGraphics *g = input->g;
    int call = take_byte(input) % 3;
    Numbers n = take_numbers(input, call == 0 ? 2 : 4);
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

static void make_image(DrawingInput *input)
{
    int call = take_byte(input) % 3;
    Numbers n = take_numbers(input, 3);
    MidpImage *image;
    if (!is_quick_size(n.at[0], n.at[1]))
        return;
    MidpStatus status =
        call == 0 ? midp_image_create_image_with_size(input->phone, n.at[0], n.at[1], &image)
        : call == 1
            ? midp_image_create_image_from_image(input->phone, take_image(input), &image)
            : midp_direct_utils_create_image(input->phone, n.at[0], n.at[1], n.at[2], &image);
    keep_image(input, status, &image);
}

static void change_target(DrawingInput *input)
{
    MidpImage *image = take_image(input);
    MidpGraphics *g;
    if (!image || midp_image_get_graphics(image, &g) != MIDP_OK)
        return;
    midp_release(input->g);
    input->g = g;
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

static void draw(DrawingInput *input, int call)
{
    uint64_t before = hash_outside_clip(input->g);
    if (call < 2)
        draw_shape(input);
    else if (call == 2)
        draw_text(input);
    else if (call == 3)
        draw_image(input);
    else
        call_nokia(input);
    FUZZ_REQUIRE(hash_outside_clip(input->g) == before);
}

static void make_calls(DrawingInput *input)
{
    for (int count = 0; count < MOST_CALLS && input->next < input->end; count++) {
        int byte = take_byte(input), call = byte % 11;
        if (byte == END_OF_PAINT)
            return;
        if (call < 6)
            draw(input, call);
        else if (call == 6)
            set_pen(input);
        else if (call == 7)
            set_clip(input);
        else if (call == 8)
            make_image(input);
        else if (call == 9)
            change_target(input);
        else
            call_siemens(input);
    }
}

/* ---- PNG files ---- */

static int64_t big_endian(const uint8_t *bytes)
{
    return (int32_t)((uint32_t)bytes[0] << 24 |
                     (uint32_t)(bytes[1] << 16 | bytes[2] << 8 | bytes[3]));
}

static MidpStatus draw_png(DrawingInput *input)
{
    const int8_t *bytes = (const int8_t *)input->next;
    int32_t size = (int32_t)(input->end - input->next);
    MidpImage *image;
    if (size >= PNG_SIZE_AT + 8 && !is_quick_size(big_endian(input->next + PNG_SIZE_AT),
                                                  big_endian(input->next + PNG_SIZE_AT + 4)))
        return MIDP_OK;
    MidpStatus status =
        (size % 2 ? midp_image_create_image_from_bytes : midp_direct_utils_create_image_from_bytes)(
            input->phone, bytes, size, 0, size, &image);
    return status == MIDP_OK ? midp_graphics_draw_image(input->g, image, -1, -1, 0) : MIDP_OK;
}

/* ---- The MIDlet ---- */

/* Calls that the paint left over are made outside it, where a blit makes a frame of its own. */
static MidpStatus draw_off_screen(void *context)
{
    DrawingInput *input = context;
    MidpImage *image;
    MIDP_TRY(midp_image_create_image_with_size(input->phone, WIDTH, HEIGHT, &image));
    MIDP_TRY(midp_image_get_graphics(image, &input->g));
    keep_image(input, MIDP_OK, &image);
    make_calls(input);
    input->next = input->end;
    return MIDP_OK;
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    DrawingInput *input = context;
    input->g = midp_retain(g);
    if (input->end - input->next >= 4 && memcmp(input->next, "\x89PNG", 4) == 0) {
        MIDP_TRY(draw_png(input));
        input->next = input->end;
    }
    make_calls(input);
    midp_release(input->g);
    return input->next == input->end
               ? MIDP_OK
               : midp_display_call_serially(input->display, draw_off_screen, input);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)context;
    DrawingInput *input = midp_midlet_get_descriptor(midlet)->data;
    MidpCanvas *canvas;
    MIDP_TRY(midp_image_create_image_with_size(phone, 8, 16, &input->images[1]));
    MIDP_TRY(midp_canvas_new(phone, &(MidpCanvasCallbacks){.paint = paint}, input, &canvas));
    input->display = midp_display_get_display(phone, midlet);
    midp_display_set_current(input->display, midp_canvas_as_displayable(canvas));
    return MIDP_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t device_count = 1;
    while (midp_device_at(device_count))
        device_count++;
    MidpDevice device = midp_device_resized(
        midp_device_at(size ? data[size - 1] % device_count : 0), WIDTH, HEIGHT);
    DrawingInput input = {.next = data, .end = data + size};
    MidpMidletDescriptor midlet = {.data = &input, .create = create};
    input.phone = open_phone(&midlet, &device);
    run_phone(input.phone, 1000 * MOST_CALLS); /* a blit takes the time of a frame */
    FUZZ_REQUIRE(input.next == input.end && !midp_phone_has_failed(input.phone));
    midp_phone_close(input.phone);
    return 0;
}
