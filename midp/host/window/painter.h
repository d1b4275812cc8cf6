/* Shapes and text for the window's own drawing, made with the project's Graphics and Font.
 *
 * The painter has a phone of its own, so that the game's trace and hash know nothing of the window.
 * Its one image is a small tile that is moved over the window, so a large window costs no memory
 * here. All coordinates are the window's. */
#ifndef MIDP_HOST_WINDOW_PAINTER_H
#define MIDP_HOST_WINDOW_PAINTER_H

#include <SDL_rect.h>
#include <midp/graphics.h>
#include <midp/inspect.h>

enum { MIDP_TILE_WIDTH = 1024, MIDP_TILE_HEIGHT = 64 };

typedef enum {
    MIDP_UI_FONT_SMALL,
    MIDP_UI_FONT_PLAIN,
    MIDP_UI_FONT_BOLD,
    MIDP_UI_FONT_LARGE,
    MIDP_UI_FONT_COUNT
} MidpUiFont;

typedef struct {
    MidpUiFont font;
    int32_t color;
    int32_t alignment; /* MIDP_GRAPHICS_LEFT, _HCENTER or _RIGHT */
} MidpTextStyle;

typedef struct {
    MidpPhone *phone;
    MidpImage *image;
    MidpGraphics *g;
    const MidpFont *fonts[MIDP_UI_FONT_COUNT];
    SDL_Rect tile;
} MidpPainter;

/* Close it even if this fails. */
MidpStatus midp_painter_open(MidpPainter *painter);
void midp_painter_close(MidpPainter *painter);

/* Directs all drawing to a part of the window, of the tile's size at most. */
void midp_painter_set_tile(MidpPainter *painter, SDL_Rect tile);

/* A negative distance makes the area larger. */
SDL_Rect midp_inset(SDL_Rect area, int32_t distance);

/* The colour that is `part` of `whole` on the way from one to the other. */
int32_t midp_blend_colors(int32_t from, int32_t to, int32_t part, int32_t whole);

/* `corner` is the diameter of the corners. */
void midp_painter_fill(const MidpPainter *painter, SDL_Rect area, int32_t corner, int32_t color);
void midp_painter_gradient(const MidpPainter *painter, SDL_Rect area, int32_t corner,
                           int32_t top_color, int32_t bottom_color);

int32_t midp_painter_text_width(const MidpPainter *painter, MidpUiFont font, const char *text);

/* Draws one line, centred vertically in the area and clipped to it. */
void midp_painter_text(const MidpPainter *painter, SDL_Rect area, MidpTextStyle style,
                       const char *text);

#endif
