/* The state of a Graphics. The drawing is in lines.c, curves.c, strings.c and image.c. */
#include "graphics/graphics.h"

#include "base/trace.h"
#include "graphics/color.h"
#include "graphics/image.h"

#include <stdarg.h>
#include <stdio.h>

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
    midp_graphics_clip_rect(g, x, y, width, height);
}

void midp_graphics_clip_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    MidpArea clip = midp_graphics_visible(g, x, y, width, height);
    g->clip = midp_area_is_empty(clip) ? (MidpArea){0, 0, 0, 0} : clip;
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

void midp_graphics_set_color(MidpGraphics *g, int32_t color)
{
    g->color = color & 0xFFFFFF;
    g->gray = GRAY_NOT_SET;
    g->alpha = 255;
    g->pixel = midp_color_reduce(g->object.phone->device.colors, (uint32_t)g->color);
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
    /* Sun's weights, faithfully: they make white 254. */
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

MidpStatus midp_graphics_check_anchor(const MidpGraphics *g, int32_t anchor, int32_t middle)
{
    int32_t across = anchor & (MIDP_GRAPHICS_LEFT | MIDP_GRAPHICS_HCENTER | MIDP_GRAPHICS_RIGHT);
    int32_t down = anchor & ~across;
    bool one_across = across == MIDP_GRAPHICS_LEFT || across == MIDP_GRAPHICS_HCENTER ||
                      across == MIDP_GRAPHICS_RIGHT;
    bool one_down = down == MIDP_GRAPHICS_TOP || down == middle || down == MIDP_GRAPHICS_BOTTOM;
    if (anchor == 0 || (one_across && one_down))
        return MIDP_OK;
    return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                     "anchor %d is not LEFT, HCENTER or RIGHT with TOP, %s or BOTTOM", anchor,
                     middle == MIDP_GRAPHICS_VCENTER ? "VCENTER" : "BASELINE");
}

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
