/* midp through its public API, as a game uses it: PNG images, and a clip to cut from a sheet. */
#include "dev/bench/drawing/painter.h"

#include <midp/midp.h>
#include <png.h>
#include <stdlib.h>

typedef struct {
    MidpPhone *phone;
    MidpImage *screen, *images[PICTURE_COUNT];
    MidpGraphics *g;
} State;

static bool load(MidpPhone *phone, const Picture *picture, MidpImage **image)
{
    bool is_little_endian = *(const uint8_t *)&(uint32_t){1};
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)picture->width,
                     .height = (png_uint_32)picture->height,
                     .format = is_little_endian ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB};
    int8_t bytes[65536];
    png_alloc_size_t size = sizeof bytes;
    return png_image_write_to_memory(&png, bytes, &size, 0, picture->pixels, 0, NULL) &&
           midp_image_create_image_from_bytes(phone, bytes, (int32_t)size, 0, (int32_t)size,
                                              image) == MIDP_OK;
}

static void close_phone(void *data)
{
    State *state = data;
    midp_phone_close(state->phone);
    free(state);
}

static void *open_phone(const Picture pictures[PICTURE_COUNT])
{
    static const MidpMidletDescriptor idle = {.name = "Bench"};
    State *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    bool is_open =
        midp_phone_open(&(MidpPhoneSettings){.midlet = &idle}, &state->phone) == MIDP_OK &&
        midp_image_create_image_with_size(state->phone, SCREEN_WIDTH, SCREEN_HEIGHT,
                                          &state->screen) == MIDP_OK &&
        midp_image_get_graphics(state->screen, &state->g) == MIDP_OK;
    for (int i = 0; is_open && i < PICTURE_COUNT; i++)
        is_open = load(state->phone, &pictures[i], &state->images[i]);
    if (is_open)
        return state;
    close_phone(state);
    return NULL;
}

static void paint(void *data, const Stroke *strokes, int count)
{
    State *state = data;
    MidpGraphics *g = state->g;
    midp_graphics_set_clip(g, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        if (stroke->source == FILL) {
            midp_graphics_set_color(g, (int32_t)(stroke->color & 0xFFFFFF));
            midp_graphics_fill_rect(g, stroke->x, stroke->y, stroke->width, stroke->height);
            continue;
        }
        if (is_from_sheet(stroke))
            midp_graphics_set_clip(g, stroke->x, stroke->y, stroke->width, stroke->height);
        midp_graphics_draw_image(g, state->images[stroke->source], stroke->x - stroke->source_x,
                                 stroke->y - stroke->source_y,
                                 MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT);
    }
}

static MidpPixels screen(void *data)
{
    return midp_inspect_image(((State *)data)->screen);
}

const Painter painter_midp = {"midp", open_phone, paint, screen, close_phone};
