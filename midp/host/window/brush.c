#include "host/window/brush.h"

#include <midp/font.h>
#include <midp/image.h>

MidpStatus midp_brush_open(MidpBrush *brush)
{
    static const MidpMidletDescriptor never_run = {.name = "Window"};
    static const struct {
        int32_t style, size;
    } types[MIDP_TYPE_COUNT] = {
        [MIDP_TYPE_SMALL] = {MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_SMALL},
        [MIDP_TYPE_PLAIN] = {MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_MEDIUM},
        [MIDP_TYPE_BOLD] = {MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_MEDIUM},
        [MIDP_TYPE_LARGE] = {MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_LARGE},
    };
    const MidpDevice device = {.name = "window",
                               .screen_width = 1,
                               .screen_height = 1,
                               .canvas = {0, 0, 1, 1},
                               .colors = MIDP_COLORS_24_BIT,
                               .font_heights = {10, 14, 19}};
    *brush = (MidpBrush){0};
    MIDP_TRY(midp_phone_open(&(MidpPhoneSettings){.midlet = &never_run, .device = &device},
                             &brush->phone));
    for (MidpType type = 0; type < MIDP_TYPE_COUNT; type++)
        MIDP_TRY(midp_font_get_font(brush->phone, MIDP_FONT_FACE_PROPORTIONAL, types[type].style,
                                    types[type].size, &brush->fonts[type]));
    MIDP_TRY(midp_image_create_image_with_size(brush->phone, MIDP_TILE_WIDTH, MIDP_TILE_HEIGHT,
                                               &brush->image));
    return midp_image_get_graphics(brush->image, &brush->g);
}

void midp_brush_close(MidpBrush *brush)
{
    midp_phone_close(brush->phone);
}

static void clip_to(const MidpBrush *brush, SDL_Rect area)
{
    midp_graphics_set_clip(brush->g, area.x, area.y, area.w, area.h);
}

void midp_brush_move(MidpBrush *brush, SDL_Rect tile)
{
    midp_graphics_translate(brush->g, brush->tile.x - tile.x, brush->tile.y - tile.y);
    brush->tile = tile;
    clip_to(brush, tile);
}

SDL_Rect midp_inset(SDL_Rect area, int32_t distance)
{
    return (SDL_Rect){area.x + distance, area.y + distance, area.w - 2 * distance,
                      area.h - 2 * distance};
}

int32_t midp_mix(int32_t from, int32_t to, int32_t part, int32_t whole)
{
    int32_t color = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        int32_t start = from >> shift & 0xFF, end = to >> shift & 0xFF;
        color |= (start + (end - start) * part / whole) << shift;
    }
    return color;
}

void midp_brush_fill(const MidpBrush *brush, SDL_Rect area, int32_t corner, int32_t color)
{
    midp_graphics_set_color(brush->g, color);
    if (corner > 0)
        midp_graphics_fill_round_rect(brush->g, area.x, area.y, area.w, area.h, corner, corner);
    else
        midp_graphics_fill_rect(brush->g, area.x, area.y, area.w, area.h);
}

static void fill_within(const MidpBrush *brush, SDL_Rect clip, SDL_Rect area, int32_t corner,
                        int32_t color)
{
    SDL_Rect visible;
    if (!SDL_IntersectRect(&clip, &brush->tile, &visible))
        return;
    clip_to(brush, visible);
    midp_brush_fill(brush, area, corner, color);
}

/* MIDP has no gradients, so the shape is filled once for each row, through a clip. */
void midp_brush_shade(const MidpBrush *brush, SDL_Rect area, int32_t corner, int32_t top_color,
                      int32_t bottom_color)
{
    SDL_Rect visible;
    if (!SDL_IntersectRect(&area, &brush->tile, &visible))
        return;
    for (int32_t y = visible.y; y < visible.y + visible.h; y++)
        fill_within(brush, (SDL_Rect){area.x, y, area.w, 1}, area, corner,
                    midp_mix(top_color, bottom_color, y - area.y, area.h));
    clip_to(brush, brush->tile);
}

int32_t midp_brush_text_width(const MidpBrush *brush, MidpType type, const char *text)
{
    int32_t width = 0;
    midp_font_string_width(brush->fonts[type], text, &width);
    return width;
}

void midp_brush_text(const MidpBrush *brush, SDL_Rect area, MidpTextStyle style, const char *text)
{
    SDL_Rect visible;
    if (!SDL_IntersectRect(&area, &brush->tile, &visible))
        return;
    const MidpFont *font = brush->fonts[style.type];
    int32_t spare = area.w - midp_brush_text_width(brush, style.type, text), x = area.x;
    if (spare > 0 && style.alignment != MIDP_GRAPHICS_LEFT)
        x += style.alignment == MIDP_GRAPHICS_RIGHT ? spare : spare / 2;
    clip_to(brush, visible);
    midp_graphics_set_font(brush->g, font);
    midp_graphics_set_color(brush->g, style.color);
    midp_graphics_draw_string(brush->g, text, x,
                              area.y + (area.h - midp_font_get_height(font) + 1) / 2, 0);
    clip_to(brush, brush->tile);
}
