#include "host/window/painter.h"

#include <midp/font.h>
#include <midp/image.h>

MidpStatus midp_painter_open(MidpPainter *painter)
{
    static const MidpMidletDescriptor never_run = {.name = "Window"};
    static const struct {
        int32_t style, size;
    } styles[MIDP_UI_FONT_COUNT] = {
        [MIDP_UI_FONT_SMALL] = {MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_SMALL},
        [MIDP_UI_FONT_PLAIN] = {MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_MEDIUM},
        [MIDP_UI_FONT_BOLD] = {MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_MEDIUM},
        [MIDP_UI_FONT_LARGE] = {MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_LARGE},
    };
    const MidpDevice device = {.name = "window",
                               .screen_width = 1,
                               .screen_height = 1,
                               .canvas = {0, 0, 1, 1},
                               .colors = MIDP_COLORS_24_BIT,
                               .font_heights = {10, 14, 19}};
    *painter = (MidpPainter){0};
    MIDP_TRY(midp_phone_open(&(MidpPhoneSettings){.midlet = &never_run, .device = &device},
                             &painter->phone));
    for (MidpUiFont font = 0; font < MIDP_UI_FONT_COUNT; font++)
        MIDP_TRY(midp_font_get_font(painter->phone, MIDP_FONT_FACE_PROPORTIONAL, styles[font].style,
                                    styles[font].size, &painter->fonts[font]));
    MIDP_TRY(midp_image_create_image_with_size(painter->phone, MIDP_TILE_WIDTH, MIDP_TILE_HEIGHT,
                                               &painter->image));
    return midp_image_get_graphics(painter->image, &painter->g);
}

void midp_painter_close(MidpPainter *painter)
{
    midp_phone_close(painter->phone);
}

static void clip_to(const MidpPainter *painter, SDL_Rect area)
{
    midp_graphics_set_clip(painter->g, area.x, area.y, area.w, area.h);
}

void midp_painter_set_tile(MidpPainter *painter, SDL_Rect tile)
{
    midp_graphics_translate(painter->g, painter->tile.x - tile.x, painter->tile.y - tile.y);
    painter->tile = tile;
    clip_to(painter, tile);
}

SDL_Rect midp_inset(SDL_Rect area, int32_t distance)
{
    return (SDL_Rect){area.x + distance, area.y + distance, area.w - 2 * distance,
                      area.h - 2 * distance};
}

int32_t midp_blend_colors(int32_t from, int32_t to, int32_t part, int32_t whole)
{
    int32_t color = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        int32_t start = from >> shift & 0xFF, end = to >> shift & 0xFF;
        color |= (start + (end - start) * part / whole) << shift;
    }
    return color;
}

void midp_painter_fill(const MidpPainter *painter, SDL_Rect area, int32_t corner, int32_t color)
{
    midp_graphics_set_color(painter->g, color);
    if (corner > 0)
        midp_graphics_fill_round_rect(painter->g, area.x, area.y, area.w, area.h, corner, corner);
    else
        midp_graphics_fill_rect(painter->g, area.x, area.y, area.w, area.h);
}

/* MIDP has no gradients, so the shape is filled once for each row, through a clip. */
void midp_painter_gradient(const MidpPainter *painter, SDL_Rect area, int32_t corner,
                           int32_t top_color, int32_t bottom_color)
{
    SDL_Rect visible;
    if (!SDL_IntersectRect(&area, &painter->tile, &visible))
        return;
    for (int32_t y = visible.y; y < visible.y + visible.h; y++) {
        clip_to(painter, (SDL_Rect){visible.x, y, visible.w, 1});
        midp_painter_fill(painter, area, corner,
                          midp_blend_colors(top_color, bottom_color, y - area.y, area.h));
    }
    clip_to(painter, painter->tile);
}

int32_t midp_painter_text_width(const MidpPainter *painter, MidpUiFont font, const char *text)
{
    int32_t width = 0;
    midp_font_string_width(painter->fonts[font], text, &width);
    return width;
}

void midp_painter_text(const MidpPainter *painter, SDL_Rect area, MidpTextStyle style,
                       const char *text)
{
    SDL_Rect visible;
    if (!SDL_IntersectRect(&area, &painter->tile, &visible))
        return;
    const MidpFont *font = painter->fonts[style.font];
    int32_t spare = area.w - midp_painter_text_width(painter, style.font, text), x = area.x;
    if (spare > 0 && style.alignment != MIDP_GRAPHICS_LEFT)
        x += style.alignment == MIDP_GRAPHICS_RIGHT ? spare : spare / 2;
    clip_to(painter, visible);
    midp_graphics_set_font(painter->g, font);
    midp_graphics_set_color(painter->g, style.color);
    midp_graphics_draw_string(painter->g, text, x,
                              area.y + (area.h - midp_font_get_height(font) + 1) / 2, 0);
    clip_to(painter, painter->tile);
}
