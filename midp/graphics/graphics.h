/* Graphics, Image and Font from the inside. <midp/graphics.h> is their manual.
 *
 *     graphics.c    the clip and the rest of a Graphics' state; drawImage and drawString
 *     shapes.c      the rasteriser: lines, rectangles, arcs and round rectangles
 *     pixels.h      rectangles and their intersection; blit.c fills and copies them
 *     image.c       making images; png.c decodes them, and image_cache.c saves a tool that work
 *     font.c        measuring text; glyphs.c and world_font.c have the letters
 *
 * Higher layers include only this header. */
#ifndef MIDP_GRAPHICS_GRAPHICS_H
#define MIDP_GRAPHICS_GRAPHICS_H

#include "graphics/glyphs.h"
#include "graphics/pixels.h"
#include "graphics/png.h"

#include <midp/font.h>
#include <midp/graphics.h>
#include <midp/image.h>

/* ---- Image ---- */

struct MidpImage {
    MidpObject object;
    MidpSurface surface;
    bool is_mutable, has_transparency;
    /* The image's name in the trace: its size, and a hash of its pixels or, if mutable, a
     * number. */
    char trace_name[48];
};

/* ---- Font ---- */

enum { MIDP_FONT_COUNT = 3 * 8 * 3 }; /* faces, styles, sizes */

struct MidpFont {
    MidpObject object;
    int32_t face, style, size;
    int32_t height;
    const MidpGlyphSet *glyphs;
    MidpGlyphStyle glyph_style;
    uint8_t ascii_widths['~' + 1];    /* each is 0 until its character has been measured */
    struct MidpWorldFont *world_font; /* NULL until it is needed; a phone's fonts share one */
};

/* Fills in the phone's array of fonts, for its device. */
void midp_fonts_set_up(MidpPhone *phone);

/* The system face, for arguments that are known to be legal. */
const MidpFont *midp_font_system(const MidpPhone *phone, int32_t style, int32_t size);

/* Takes a character from the text, and the combining marks that make one letter with it. The
 * advance is that of the first character alone, so that widths add up. */
void midp_font_take_glyph(const MidpFont *font, MidpText *text, MidpGlyph *glyph);

int32_t midp_font_text_width(const MidpFont *font, MidpText text);

/* ---- Graphics ---- */

struct MidpGraphics {
    MidpObject object;
    MidpSurface target;
    MidpImage *image; /* the owner of `target`; NULL when drawing on the screen */
    bool is_traced;   /* false for the core's own drawing, and while tracing is off */

    MidpArea clip; /* in the target's coordinates, and inside it */
    int32_t origin_x, origin_y;
    int32_t color, gray, alpha;
    uint32_t pixel; /* the colour as the device shows it; 0 draws nothing */
    bool is_dotted;
    const MidpFont *font;
};

/* A Graphics for the core's own drawing: it is neither counted nor traced. */
MidpGraphics midp_graphics_on(MidpPhone *phone, MidpSurface target);

/* Goes back to the state in which every paint begins. */
void midp_graphics_reset(MidpGraphics *g, MidpArea clip);

/* The visible part of a rectangle that is given in the caller's coordinates. */
static inline MidpArea midp_graphics_visible(const MidpGraphics *g, int64_t x, int64_t y,
                                             int64_t width, int64_t height)
{
    return midp_area_intersect(g->clip, x + g->origin_x, y + g->origin_y, width, height);
}

static inline void midp_graphics_plot(const MidpGraphics *g, int64_t x, int64_t y)
{
    if (g->pixel)
        g->target.pixels[y * g->target.width + x] = g->pixel;
}

/* Whether the pixel at that distance along an outline is drawn. DOTTED skips every third. */
static inline bool midp_graphics_pen_is_down(const MidpGraphics *g, int64_t distance)
{
    return !g->is_dotted || distance % 3 != 2;
}

MidpStatus midp_graphics_fail_anchor(const MidpGraphics *g, int32_t anchor, int32_t middle)
    __attribute__((cold));

/* `middle` is the vertical anchor besides TOP and BOTTOM that the call allows. */
static inline MidpStatus midp_graphics_check_anchor(const MidpGraphics *g, int32_t anchor,
                                                    int32_t middle)
{
    if (anchor == (MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT) || anchor == 0)
        return MIDP_OK; /* as nearly always */
    int32_t across = anchor & (MIDP_GRAPHICS_LEFT | MIDP_GRAPHICS_HCENTER | MIDP_GRAPHICS_RIGHT);
    int32_t down = anchor & ~across;
    bool one_across = across == MIDP_GRAPHICS_LEFT || across == MIDP_GRAPHICS_HCENTER ||
                      across == MIDP_GRAPHICS_RIGHT;
    bool one_down = down == MIDP_GRAPHICS_TOP || down == middle || down == MIDP_GRAPHICS_BOTTOM;
    return one_across && one_down ? MIDP_OK : midp_graphics_fail_anchor(g, anchor, middle);
}

/* Where the left or top edge is, if the anchor is at x or y. */
static inline int64_t midp_anchored_left(int32_t anchor, int64_t x, int64_t width)
{
    return x - (anchor & MIDP_GRAPHICS_RIGHT     ? width
                : anchor & MIDP_GRAPHICS_HCENTER ? width / 2
                                                 : 0);
}

static inline int64_t midp_anchored_top(int32_t anchor, int64_t y, int64_t height, int64_t middle)
{
    bool at_middle = anchor & (MIDP_GRAPHICS_VCENTER | MIDP_GRAPHICS_BASELINE);
    return y - (anchor & MIDP_GRAPHICS_BOTTOM ? height : at_middle ? middle : 0);
}

MidpStatus midp_graphics_draw_text(MidpGraphics *g, MidpText text, int32_t x, int32_t y,
                                   int32_t anchor);

/* Tells the collision overlay, if it is on, where a figure may have been drawn. */
static inline void midp_graphics_note_figure(const MidpGraphics *g, MidpArea area,
                                             const MidpImage *image, int64_t left, int64_t top)
{
    MidpOverlayListener *overlay = g->object.phone->observer.overlay;
    if (overlay && overlay->is_listening && !midp_area_is_empty(area))
        overlay->drawn(overlay, g, midp_box_of_area(area), image, left, top);
}

/* A line of the trace shows only the state that affects the call, so a port need not match any
 * other state. */
typedef enum {
    MIDP_USES_NO_COLOR,
    MIDP_USES_COLOR,
    MIDP_USES_STROKE,
    MIDP_USES_FONT
} MidpStateUsed;

/* Every drawing call begins with this, once it has checked its arguments. It writes the call's line
 * of the trace, and gives false if the phone skips pixels, so that nothing is left to do. */
#define MIDP_BEGIN_DRAWING(g, ...)                                                                 \
    ((g)->is_traced ? midp_graphics_trace(g, __VA_ARGS__) : (void)0,                               \
     !(g)->object.phone->skips_pixels)

void midp_graphics_trace(const MidpGraphics *g, MidpStateUsed used, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
