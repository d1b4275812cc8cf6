/* SDL2's blitter, with each of its three kinds of transparency. Opaque pictures are plain copies,
 * and every surface has the screen's layout, so nothing is converted while drawing. */
#include "dev/bench/drawing/painter.h"

#include <SDL.h>
#include <stdlib.h>

typedef enum { COLOR_KEY, RUN_LENGTH, BLEND } Transparency;

typedef struct {
    SDL_Surface *screen, *surfaces[PICTURE_COUNT];
} State;

static SDL_Surface *load(const Picture *picture, Transparency transparency)
{
    bool blends = !picture->is_opaque && transparency == BLEND;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels, picture->width, picture->height, 32, picture->width * 4,
        blends ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888);
    if (surface && !picture->is_opaque && !blends) {
        SDL_SetColorKey(surface, SDL_TRUE, 0);
        SDL_SetSurfaceRLE(surface, transparency == RUN_LENGTH);
    }
    return surface;
}

static void close_surfaces(void *data)
{
    State *state = data;
    for (int i = 0; i < PICTURE_COUNT; i++)
        SDL_FreeSurface(state->surfaces[i]);
    SDL_FreeSurface(state->screen);
    free(state);
}

static void *open_surfaces(const Picture pictures[PICTURE_COUNT], Transparency transparency)
{
    State *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    state->screen =
        SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    bool is_open = SDL_FillRect(state->screen, NULL, 0xFFFFFF) == 0;
    for (int i = 0; is_open && i < PICTURE_COUNT; i++) {
        state->surfaces[i] = load(&pictures[i], transparency);
        is_open = state->surfaces[i];
    }
    if (is_open)
        return state;
    close_surfaces(state);
    return NULL;
}

static void *open_key(const Picture pictures[PICTURE_COUNT])
{
    return open_surfaces(pictures, COLOR_KEY);
}

static void *open_run_length(const Picture pictures[PICTURE_COUNT])
{
    return open_surfaces(pictures, RUN_LENGTH);
}

static void *open_blend(const Picture pictures[PICTURE_COUNT])
{
    return open_surfaces(pictures, BLEND);
}

static void paint(void *data, const Stroke *strokes, int count)
{
    State *state = data;
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        SDL_Rect from = {stroke->source_x, stroke->source_y, stroke->width, stroke->height};
        SDL_Rect to = {stroke->x, stroke->y, stroke->width, stroke->height};
        if (stroke->source == FILL)
            SDL_FillRect(state->screen, &to, stroke->color);
        else
            SDL_BlitSurface(state->surfaces[stroke->source], &from, state->screen, &to);
    }
}

static MidpPixels screen(void *data)
{
    const SDL_Surface *surface = ((State *)data)->screen;
    return (MidpPixels){surface->pixels, surface->w, surface->h, surface->pitch / 4};
}

const Painter painter_sdl_key = {"SDL2, colour key", open_key, paint, screen, close_surfaces};
const Painter painter_sdl_run_length = {"SDL2, RLE", open_run_length, paint, screen,
                                        close_surfaces};
const Painter painter_sdl_blend = {"SDL2, blend", open_blend, paint, screen, close_surfaces};
