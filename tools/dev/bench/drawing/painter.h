/* One way for one library to draw a list of strokes on a screen of its own. */
#ifndef TOOLS_DEV_BENCH_DRAWING_PAINTER_H
#define TOOLS_DEV_BENCH_DRAWING_PAINTER_H

#include <midp/inspect.h>

enum { SCREEN_WIDTH = 176, SCREEN_HEIGHT = 208, CELL = 16 };

typedef enum { TILE, TILE_SHEET, ACTOR, ACTOR_SHEET, PICTURE_COUNT, FILL } Source;

/* Pixels are 0xFFRRGGBB, or 0 where transparent. Rows have no padding. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    bool is_opaque;
} Picture;

typedef struct {
    Source source;
    int x, y, width, height; /* on the screen, which it may overhang */
    int source_x, source_y;
    uint32_t color;
} Stroke;

static inline bool is_from_sheet(const Stroke *stroke)
{
    return stroke->source == TILE_SHEET || stroke->source == ACTOR_SHEET;
}

typedef struct {
    const char *name;
    /* Makes a white screen and converts the pictures, which outlive it. NULL if that fails. */
    void *(*open)(const Picture pictures[PICTURE_COUNT]);
    void (*paint)(void *state, const Stroke *strokes, int count);
    MidpPixels (*screen)(void *state); /* the top byte of a pixel means nothing */
    void (*close)(void *state);
} Painter;

extern const Painter painter_midp;
extern const Painter painter_sdl_key, painter_sdl_run_length, painter_sdl_blend;
extern const Painter painter_pixman_composite, painter_pixman_direct;

#endif
