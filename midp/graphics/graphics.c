/* Graphics: its clip, origin and colour, and the drawing of images and text. Lines, rectangles and
 * arcs are in shapes.c. */
#include "graphics/graphics.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { GRAY_NOT_SET = -1 };

MidpGraphics midp_graphics_on(MidpPhone *phone, MidpSurface target)
{
    MidpGraphics g = {.object.phone = phone, .target = target};
    midp_graphics_reset(&g, midp_surface_area(&target));
    return g;
}

void midp_graphics_reset(MidpGraphics *g, MidpArea clip)
{
    g->clip = clip;
    g->origin_x = g->origin_y = 0;
    g->is_dotted = false;
    midp_graphics_set_color(g, 0);
    midp_graphics_set_font(g, NULL);
}

/* ---- The origin and the clip ---- */

void midp_graphics_translate(MidpGraphics *g, int32_t x, int32_t y)
{
    g->origin_x = midp_int_add(g->origin_x, x);
    g->origin_y = midp_int_add(g->origin_y, y);
}

int32_t midp_graphics_get_translate_x(const MidpGraphics *g)
{
    return g->origin_x;
}

int32_t midp_graphics_get_translate_y(const MidpGraphics *g)
{
    return g->origin_y;
}

void midp_graphics_set_clip(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    g->clip = midp_surface_area(&g->target);
    g->clip = midp_graphics_visible(g, x, y, width, height);
}

void midp_graphics_clip_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    g->clip = midp_graphics_visible(g, x, y, width, height);
}

int32_t midp_graphics_get_clip_x(const MidpGraphics *g)
{
    return midp_int_subtract(g->clip.left, g->origin_x);
}

int32_t midp_graphics_get_clip_y(const MidpGraphics *g)
{
    return midp_int_subtract(g->clip.top, g->origin_y);
}

int32_t midp_graphics_get_clip_width(const MidpGraphics *g)
{
    return g->clip.right - g->clip.left;
}

int32_t midp_graphics_get_clip_height(const MidpGraphics *g)
{
    return g->clip.bottom - g->clip.top;
}

/* ---- Colour, stroke and font ---- */

void midp_graphics_set_color(MidpGraphics *g, int32_t color)
{
    g->color = color & 0xFFFFFF;
    g->gray = GRAY_NOT_SET;
    g->alpha = 255;
    g->pixel = midp_color_reduce(midp_phone_colors(g->object.phone), (uint32_t)g->color);
}

MidpStatus midp_graphics_set_color_rgb(MidpGraphics *g, int32_t red, int32_t green, int32_t blue)
{
    if ((red | green | blue) & ~0xFF)
        return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the colour %d, %d, %d has a part outside 0 to 255", red, green, blue);
    midp_graphics_set_color(g, red << 16 | green << 8 | blue);
    return MIDP_OK;
}

MidpStatus midp_graphics_set_gray_scale(MidpGraphics *g, int32_t value)
{
    MIDP_TRY(midp_graphics_set_color_rgb(g, value, value, value));
    g->gray = value;
    return MIDP_OK;
}

int32_t midp_graphics_get_color(const MidpGraphics *g)
{
    return g->color;
}

int32_t midp_graphics_get_red_component(const MidpGraphics *g)
{
    return g->color >> 16;
}

int32_t midp_graphics_get_green_component(const MidpGraphics *g)
{
    return g->color >> 8 & 0xFF;
}

int32_t midp_graphics_get_blue_component(const MidpGraphics *g)
{
    return g->color & 0xFF;
}

int32_t midp_graphics_get_gray_scale(const MidpGraphics *g)
{
    if (g->gray != GRAY_NOT_SET)
        return g->gray;
    /* These are Sun's weights. They add up to 255, so white gives 254, as it does in Sun's code. */
    return (76 * midp_graphics_get_red_component(g) + 150 * midp_graphics_get_green_component(g) +
            29 * midp_graphics_get_blue_component(g)) >>
           8;
}

MidpStatus midp_graphics_set_stroke_style(MidpGraphics *g, int32_t style)
{
    if (style != MIDP_GRAPHICS_SOLID && style != MIDP_GRAPHICS_DOTTED)
        return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "stroke style %d is neither SOLID nor DOTTED", style);
    g->is_dotted = style == MIDP_GRAPHICS_DOTTED;
    return MIDP_OK;
}

int32_t midp_graphics_get_stroke_style(const MidpGraphics *g)
{
    return g->is_dotted ? MIDP_GRAPHICS_DOTTED : MIDP_GRAPHICS_SOLID;
}

void midp_graphics_set_font(MidpGraphics *g, const MidpFont *font)
{
    g->font = font ? font : midp_font_get_default_font(g->object.phone);
}

const MidpFont *midp_graphics_get_font(const MidpGraphics *g)
{
    return g->font;
}

/* ---- Anchors ---- */

MidpStatus midp_graphics_fail_anchor(const MidpGraphics *g, int32_t anchor, int32_t middle)
{
    return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                     "anchor %d is not LEFT, HCENTER or RIGHT with TOP, %s or BOTTOM", anchor,
                     middle == MIDP_GRAPHICS_VCENTER ? "VCENTER" : "BASELINE");
}

/* ---- drawImage ---- */

/* As memmove, but it skips transparent pixels. Only the handset makers' classes can make an image
 * that needs this, by being both mutable and transparent. */
static void move_opaque(uint32_t *target, const uint32_t *source, int32_t count)
{
    for (int32_t step = 0; step < count; step++) {
        int32_t index = source < target ? count - 1 - step : step;
        if (source[index])
            target[index] = source[index];
    }
}

/* Games scroll a buffer by drawing it on itself. Rows go in the order that reads each one before
 * it is overwritten. Inlined, this would slow every other drawImage down. */
__attribute__((noinline)) static void scroll(const MidpImage *image, MidpArea area,
                                             int32_t source_x, int32_t source_y)
{
    const MidpSurface *surface = &image->surface;
    int32_t height = area.bottom - area.top;
    for (int32_t step = 0; step < height; step++) {
        int32_t row = source_y < area.top ? height - 1 - step : step;
        uint32_t *target = surface->pixels + (area.top + row) * surface->width + area.left;
        const uint32_t *source = surface->pixels + (source_y + row) * surface->width + source_x;
        if (image->has_transparency)
            move_opaque(target, source, area.right - area.left);
        else
            memmove(target, source, (size_t)(area.right - area.left) * sizeof *target);
    }
}

/* Clipping is one intersection of rectangles: only the part of the image that lies inside the clip
 * is copied. That is how a game draws one frame from a sheet: it sets the clip to the frame's size,
 * and draws the whole sheet so that the frame falls there. */
MidpStatus midp_graphics_draw_image(MidpGraphics *g, const MidpImage *image, int32_t x, int32_t y,
                                    int32_t anchor)
{
    if (!image)
        return midp_fail_null(g->object.phone, "the image");
    MIDP_TRY(midp_graphics_check_anchor(g, anchor, MIDP_GRAPHICS_VCENTER));
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_NO_COLOR, "drawImage %s %d %d %d", image->trace_name, x, y,
                            anchor))
        return MIDP_OK;

    const MidpSurface *source = &image->surface;
    int64_t left = midp_anchored_left(anchor, x, source->width) + g->origin_x;
    int64_t top = midp_anchored_top(anchor, y, source->height, source->height / 2) + g->origin_y;
    const MidpObserver *observer = &g->object.phone->observer;
    if (g->is_traced && observer->image_placed)
        observer->image_placed(observer->context, image, left, top);

    MidpArea area = midp_area_intersect(g->clip, left, top, source->width, source->height);
    if (midp_area_is_empty(area))
        return MIDP_OK;
    midp_graphics_note_figure(g, area, image, left, top);
    int32_t source_x = (int32_t)(area.left - left), source_y = (int32_t)(area.top - top);
    if (image == g->image)
        scroll(image, area, source_x, source_y);
    else
        midp_pixels_blit(&g->target, area, midp_surface_at(source, source_x, source_y),
                         source->width,
                         image->has_transparency ? MIDP_BLIT_OVERLAY : MIDP_BLIT_COPY);
    return MIDP_OK;
}

/* ---- drawString ---- */

enum { WIDEST_MARK = MIDP_GLYPH_MAX_HEIGHT }; /* no accent is wider than a glyph is tall */

static void draw_glyph(const MidpGraphics *g, const MidpGlyph *glyph, int64_t left, int64_t top)
{
    MidpArea area = midp_area_intersect(g->clip, left, top, glyph->width, glyph->height);
    uint32_t pixel = g->pixel;
    if (midp_area_is_empty(area) || !pixel)
        return;
    uint32_t visible_columns = ((1U << (area.right - area.left)) - 1) << (area.left - left);
    int64_t stride = g->target.width, start = area.top * stride + left;
    for (int64_t row = area.top - top; row < area.bottom - top; row++, start += stride)
        /* Each step clears the lowest bit that is set. */
        for (uint32_t bits = glyph->rows[row] & visible_columns; bits; bits &= bits - 1)
            g->target.pixels[start + __builtin_ctz(bits)] = pixel;
}

/* drawString, drawSubstring, drawChar and drawChars are all traced as drawString, so a port may use
 * whichever suits it. */
MidpStatus midp_graphics_draw_text(MidpGraphics *g, MidpText text, int32_t x, int32_t y,
                                   int32_t anchor)
{
    MIDP_TRY(midp_graphics_check_anchor(g, anchor, MIDP_GRAPHICS_BASELINE));
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_FONT, "drawString %s %d %d %d",
                            midp_trace_quote(text).literal, x, y, anchor))
        return MIDP_OK;

    const MidpFont *font = g->font;
    bool needs_width = anchor & (MIDP_GRAPHICS_HCENTER | MIDP_GRAPHICS_RIGHT);
    int64_t left =
        midp_anchored_left(anchor, x, needs_width ? midp_font_text_width(font, text) : 0) +
        g->origin_x;
    int64_t top = midp_anchored_top(anchor, y, font->height, font->glyphs->ascent) + g->origin_y;
    /* The loop goes on past the clip's right edge, because a combining mark draws to its left. */
    while (text.length > 0 && left < g->clip.right + WIDEST_MARK) {
        MidpGlyph glyph;
        midp_font_take_glyph(font, &text, &glyph);
        draw_glyph(g, &glyph, left + glyph.left, top);
        left += glyph.advance;
    }
    return MIDP_OK;
}

MidpStatus midp_graphics_draw_string(MidpGraphics *g, const char *string, int32_t x, int32_t y,
                                     int32_t anchor)
{
    MidpText text;
    MIDP_TRY(midp_text_of_string(g->object.phone, string, &text));
    return midp_graphics_draw_text(g, text, x, y, anchor);
}

MidpStatus midp_graphics_draw_substring(MidpGraphics *g, const char *string, int32_t offset,
                                        int32_t length, int32_t x, int32_t y, int32_t anchor)
{
    MidpText text;
    MIDP_TRY(midp_text_of_substring(g->object.phone, string, offset, length, &text));
    return midp_graphics_draw_text(g, text, x, y, anchor);
}

MidpStatus midp_graphics_draw_char(MidpGraphics *g, uint16_t character, int32_t x, int32_t y,
                                   int32_t anchor)
{
    return midp_graphics_draw_text(g, midp_text_from_units(&character, 1), x, y, anchor);
}

MidpStatus midp_graphics_draw_chars(MidpGraphics *g, const uint16_t *data, int32_t data_length,
                                    int32_t offset, int32_t length, int32_t x, int32_t y,
                                    int32_t anchor)
{
    MidpText text;
    MIDP_TRY(midp_text_of_chars(g->object.phone, data, data_length, offset, length, &text));
    return midp_graphics_draw_text(g, text, x, y, anchor);
}

/* ---- The trace ---- */

void midp_graphics_trace(const MidpGraphics *g, MidpStateUsed used, const char *format, ...)
{
    MidpTraceLine line;
    va_list arguments;
    va_start(arguments, format);
    midp_trace_begin(g->object.phone, &line, format, arguments);
    va_end(arguments);

    midp_trace_add(&line, " on=%s clip=%d,%d,%d,%d origin=%d,%d",
                   g->image ? g->image->trace_name : "screen", g->clip.left, g->clip.top,
                   midp_graphics_get_clip_width(g), midp_graphics_get_clip_height(g), g->origin_x,
                   g->origin_y);
    if (used != MIDP_USES_NO_COLOR)
        midp_trace_add(&line, " color=%06x", (unsigned)g->color);
    if (used == MIDP_USES_STROKE && g->is_dotted)
        midp_trace_add(&line, " stroke=dotted");
    if (used == MIDP_USES_FONT)
        midp_trace_add(&line, " font=%d,%d,%d", g->font->face, g->font->style, g->font->size);
    midp_trace_end(g->object.phone, &line);
    const MidpObserver *observer = &g->object.phone->observer;
    if (observer->drawing)
        observer->drawing(observer->context, g, line.text);
}
