/* pixman, through its general compositor and through its bare fill and copy. */
#include "dev/bench/drawing/painter.h"

#include <pixman.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Picture *pictures;
    uint32_t *pixels;
    pixman_image_t *screen, *images[PICTURE_COUNT];
} State;

static pixman_image_t *wrap(uint32_t *pixels, int width, int height)
{
    return pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels, width * 4);
}

static void close_images(void *data)
{
    State *state = data;
    for (int i = 0; i < PICTURE_COUNT; i++)
        if (state->images[i])
            pixman_image_unref(state->images[i]);
    if (state->screen)
        pixman_image_unref(state->screen);
    free(state->pixels);
    free(state);
}

static void *open_images(const Picture pictures[PICTURE_COUNT])
{
    State *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    size_t size = sizeof(uint32_t) * SCREEN_WIDTH * SCREEN_HEIGHT;
    state->pictures = pictures;
    state->pixels = aligned_alloc(64, size);
    if (state->pixels)
        state->screen = wrap(memset(state->pixels, 0xFF, size), SCREEN_WIDTH, SCREEN_HEIGHT);
    bool is_open = state->screen;
    for (int i = 0; is_open && i < PICTURE_COUNT; i++) {
        state->images[i] = wrap(pictures[i].pixels, pictures[i].width, pictures[i].height);
        is_open = state->images[i];
    }
    if (is_open)
        return state;
    close_images(state);
    return NULL;
}

/* pixman_fill and pixman_blt do not clip. */
static Stroke clipped(Stroke stroke)
{
    int left = stroke.x < 0 ? -stroke.x : 0, top = stroke.y < 0 ? -stroke.y : 0;
    int width = stroke.x + stroke.width > SCREEN_WIDTH ? SCREEN_WIDTH - stroke.x : stroke.width;
    int height =
        stroke.y + stroke.height > SCREEN_HEIGHT ? SCREEN_HEIGHT - stroke.y : stroke.height;
    return (Stroke){stroke.source, stroke.x + left,        stroke.y + top,        width - left,
                    height - top,  stroke.source_x + left, stroke.source_y + top, stroke.color};
}

static void fill(State *state, Stroke stroke)
{
    pixman_fill(state->pixels, SCREEN_WIDTH, 32, stroke.x, stroke.y, stroke.width, stroke.height,
                stroke.color);
}

/* False on processors for which pixman has no such routine. */
static bool copy(State *state, Stroke stroke)
{
    const Picture *picture = &state->pictures[stroke.source];
    return pixman_blt(picture->pixels, state->pixels, picture->width, SCREEN_WIDTH, 32, 32,
                      stroke.source_x, stroke.source_y, stroke.x, stroke.y, stroke.width,
                      stroke.height);
}

static void paint(State *state, const Stroke *strokes, int count, bool is_direct)
{
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        if (stroke->source == FILL) {
            fill(state, clipped(*stroke));
            continue;
        }
        bool is_opaque = state->pictures[stroke->source].is_opaque;
        if (is_direct && is_opaque && copy(state, clipped(*stroke)))
            continue;
        pixman_image_composite32(is_opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER,
                                 state->images[stroke->source], NULL, state->screen,
                                 stroke->source_x, stroke->source_y, 0, 0, stroke->x, stroke->y,
                                 stroke->width, stroke->height);
    }
}

static void paint_composite(void *state, const Stroke *strokes, int count)
{
    paint(state, strokes, count, false);
}

static void paint_direct(void *state, const Stroke *strokes, int count)
{
    paint(state, strokes, count, true);
}

static MidpPixels screen(void *state)
{
    return (MidpPixels){((State *)state)->pixels, SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_WIDTH};
}

const Painter painter_pixman_composite = {"pixman, composite", open_images, paint_composite, screen,
                                          close_images};
const Painter painter_pixman_direct = {"pixman, blt", open_images, paint_direct, screen,
                                       close_images};
