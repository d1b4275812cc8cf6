#include "view.h"

#include "base/integers.h"
#include "phone/theme.h"

#include <stdio.h>

enum { MARGIN = 3, NAME_HEIGHT = 16, SHORTEST_THUMB = 8, GREY = 0x555555, PALE = 0xE8E8E8 };

static const int32_t verdict_colors[] = {[SHELF_PLAIN] = 0x006622,
                                         [SHELF_ON_A_DEVICE] = 0x224488,
                                         [SHELF_LACKING] = 0xAA2200,
                                         [SHELF_UNREADABLE] = GREY};

static void set_pen(const ShelfView *view, MidpGraphics *g, int32_t size, int32_t color)
{
    const MidpFont *font = NULL;
    int32_t style = size == MIDP_FONT_SIZE_SMALL ? MIDP_FONT_STYLE_PLAIN : MIDP_FONT_STYLE_BOLD;
    if (midp_font_get_font(view->phone, MIDP_FONT_FACE_SYSTEM, style, size, &font) == MIDP_OK)
        midp_graphics_set_font(g, font);
    midp_graphics_set_color(g, color);
}

/* A game with no icon gets a little phone. */
static void paint_stand_in(MidpGraphics *g, int32_t left, int32_t top, int32_t color)
{
    midp_graphics_set_color(g, color);
    midp_graphics_draw_round_rect(g, left + 5, top + 1, 13, 21, 5, 5);
    midp_graphics_fill_rect(g, left + 8, top + 4, 8, 8);
    for (int32_t key = 0; key < 9; key++)
        midp_graphics_fill_rect(g, left + 8 + key % 3 * 3, top + 14 + key / 3 * 2, 2, 1);
}

/* MIDP 1.0 can neither scale a picture nor make a transparent one, hence pixel by pixel. */
static void paint_icon(MidpGraphics *g, const ShelfGame *game, int32_t left, int32_t top)
{
    for (int32_t y = 0; y < SHELF_ICON_SIZE; y++) {
        for (int32_t x = 0; x < SHELF_ICON_SIZE; x++) {
            if (!game->icon[y][x])
                continue;
            midp_graphics_set_color(g, (int32_t)(game->icon[y][x] & 0xFFFFFF));
            midp_graphics_fill_rect(g, left + x, top + y, 1, 1);
        }
    }
}

static MidpStatus paint_row(const ShelfView *view, MidpGraphics *g, int32_t index)
{
    const ShelfGame *game = shelf_game(view->shelf, index, view->phone);
    if (!game)
        return MIDP_OUT_OF_MEMORY_ERROR;
    const MidpTheme *theme = midp_theme(view->phone);
    int32_t top = TITLE_HEIGHT + (index - view->place.top) * ROW_HEIGHT;
    int32_t left = SHELF_ICON_SIZE + 2 * MARGIN + 1, right = view->width - SCROLL_BAR_WIDTH;
    if (index == view->place.selected)
        midp_theme_fill(g, (MidpArea){0, top, right, top + ROW_HEIGHT}, theme->focus);
    if (game->has_icon)
        paint_icon(g, game, MARGIN, top + MARGIN);
    else
        paint_stand_in(g, MARGIN, top + MARGIN, theme->faint);

    set_pen(view, g, MIDP_FONT_SIZE_MEDIUM, theme->ink);
    midp_theme_draw_label(g, game->name, (MidpArea){left, top + 1, right, top + NAME_HEIGHT},
                          MIDP_GRAPHICS_LEFT);
    set_pen(view, g, MIDP_FONT_SIZE_SMALL, verdict_colors[game->verdict]);
    midp_theme_draw_label(g, game->summary,
                          (MidpArea){left, top + NAME_HEIGHT, right, top + ROW_HEIGHT - 2},
                          MIDP_GRAPHICS_LEFT);
    return MIDP_OK;
}

static void paint_scroll_bar(const ShelfView *view, MidpGraphics *g)
{
    int64_t count = view->shelf->count, hidden = count - view->row_count;
    int32_t track = view->row_count * ROW_HEIGHT, left = view->width - SCROLL_BAR_WIDTH;
    if (hidden <= 0)
        return;
    int64_t thumb = midp_larger((int64_t)track * view->row_count / count, SHORTEST_THUMB);
    int32_t top = TITLE_HEIGHT + (int32_t)((track - thumb) * view->place.top / hidden);
    midp_theme_fill(g, (MidpArea){left, TITLE_HEIGHT, view->width, TITLE_HEIGHT + track}, PALE);
    midp_theme_fill(g, (MidpArea){left + 1, top, view->width - 1, top + (int32_t)thumb},
                    midp_theme(view->phone)->accent);
}

static void paint_title(const ShelfView *view, MidpGraphics *g)
{
    const MidpTheme *theme = midp_theme(view->phone);
    MidpArea text = {MARGIN, 0, view->width - MARGIN, TITLE_HEIGHT};
    char position[32];
    snprintf(position, sizeof position, "%d/%d", view->place.selected + 1, view->shelf->count);
    midp_theme_fill(g, (MidpArea){0, 0, view->width, TITLE_HEIGHT}, theme->bar);
    set_pen(view, g, MIDP_FONT_SIZE_MEDIUM, theme->bar_ink);
    midp_theme_draw_label(g, "Games", text, MIDP_GRAPHICS_LEFT);
    midp_theme_draw_label(g, position, text, MIDP_GRAPHICS_RIGHT);
}

/* The list is in the order of these names, and they tell one game's builds apart. */
static void paint_file_name(const ShelfView *view, MidpGraphics *g)
{
    int32_t top = view->height - FOOT_HEIGHT;
    midp_theme_fill(g, (MidpArea){0, top, view->width, view->height}, PALE);
    set_pen(view, g, MIDP_FONT_SIZE_SMALL, GREY);
    midp_theme_draw_label(g, shelf_file_name(view->shelf, view->place.selected),
                          (MidpArea){MARGIN, top, view->width - MARGIN, view->height},
                          MIDP_GRAPHICS_LEFT);
}

MidpStatus shelf_paint(void *context, MidpGraphics *g)
{
    const ShelfView *view = context;
    midp_theme_fill(g, (MidpArea){0, 0, view->width, view->height}, midp_theme(view->phone)->paper);
    paint_title(view, g);
    int64_t end = midp_smaller(view->place.top + view->row_count, view->shelf->count);
    for (int32_t index = view->place.top; index < end; index++)
        MIDP_TRY(paint_row(view, g, index));
    paint_scroll_bar(view, g);
    paint_file_name(view, g);
    return MIDP_OK;
}
