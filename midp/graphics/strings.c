/* Drawing text. */
#include "base/trace.h"
#include "graphics/graphics.h"

static void draw_glyph(const MidpGraphics *g, const MidpGlyph *glyph, int64_t left, int64_t top)
{
    MidpArea area = midp_area_within(g->clip, left, top, glyph->width, glyph->height);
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

/* All four calls are traced as drawString, so a port may use whichever suits it. */
MidpStatus midp_graphics_draw_text(MidpGraphics *g, MidpText text, int32_t x, int32_t y,
                                   int32_t anchor)
{
    MIDP_TRY(midp_graphics_check_anchor(g, anchor, MIDP_GRAPHICS_BASELINE));
    MIDP_TRACE_DRAWING(g, MIDP_USES_FONT, "drawString %s %d %d %d", midp_trace_quote(text).literal,
                       x, y, anchor);

    const MidpFont *font = g->font;
    bool needs_width = anchor & (MIDP_GRAPHICS_HCENTER | MIDP_GRAPHICS_RIGHT);
    int64_t left =
        midp_anchored_left(anchor, x, needs_width ? midp_font_text_width(font, text) : 0) +
        g->origin_x;
    int64_t top = midp_anchored_top(anchor, y, font->height, font->glyphs->ascent) + g->origin_y;
    /* A combining mark reaches back over the letter before it. */
    while (text.length > 0 && left < g->clip.right + MIDP_GLYPH_MAX_HEIGHT) {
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
