/* How a Screen looks. */
#include "base/array.h"
#include "phone/state.h"
#include "screens/screen.h"
#include "screens/ticker.h"

#include <string.h>

enum { SCROLL_BAR_WIDTH = 3, SHORTEST_THUMB = 4 };

static bool is_cramped(const MidpPhone *phone)
{
    return phone->device.screen_height < 8 * midp_font_get_default_font(phone)->height;
}

const MidpFont *midp_screen_font(const MidpPhone *phone)
{
    return midp_font_system(phone, MIDP_FONT_STYLE_PLAIN,
                            is_cramped(phone) ? MIDP_FONT_SIZE_SMALL : MIDP_FONT_SIZE_MEDIUM);
}

static int32_t padding_on(const MidpPhone *phone)
{
    return midp_screen_font(phone)->height >= 12 ? 2 : 1;
}

static const char *mode_label(const MidpScreen *screen)
{
    const MidpItem *focus = screen->focus;
    return focus && focus->methods->mode_label ? focus->methods->mode_label(focus) : NULL;
}

static bool has_title_bar(const MidpScreen *screen)
{
    bool has_one = screen->title && screen->title[0];
    for (size_t index = 0; index < screen->item_count; index++)
        has_one |= screen->items[index]->methods->mode_label != NULL;
    return has_one;
}

/* The bar of one line of text that begins at `top`; empty unless it is wanted. */
static MidpArea bar_at(const MidpScreen *screen, int32_t top, bool is_wanted)
{
    const MidpPhone *phone = screen->displayable.object.phone;
    int32_t height = midp_screen_font(phone)->height + padding_on(phone) + 1;
    return midp_area_within(screen->displayable.area, 0, top, INT32_MAX, is_wanted ? height : 0);
}

static MidpArea title_area(const MidpScreen *screen)
{
    return bar_at(screen, 0, has_title_bar(screen));
}

MidpArea midp_screen_ticker_area(const MidpScreen *screen)
{
    return bar_at(screen, title_area(screen).bottom, screen->ticker != NULL);
}

/* ---- Layout ---- */

void midp_screen_add_stop(MidpFlow *flow, MidpItem *item, int32_t row, int32_t top)
{
    MidpScreen *screen = flow->screen;
    MidpStop *stops = midp_array_make_room(screen->stops, screen->stop_count,
                                           &screen->stop_capacity, sizeof *stops);
    if (!stops)
        return;
    screen->stops = stops;
    stops[screen->stop_count++] = (MidpStop){item, row, top, flow->y};
}

static void flow_items(MidpScreen *screen, MidpArea clip)
{
    MidpPhone *phone = screen->displayable.object.phone;
    int32_t padding = padding_on(phone);
    MidpFlow flow = {.g = midp_graphics_on(phone, phone->display.screen),
                     .theme = midp_theme(phone),
                     .screen = screen,
                     .padding = padding,
                     .left = padding,
                     .right = screen->body.right - SCROLL_BAR_WIDTH - 1};
    flow.g.clip = clip;
    flow.g.font = midp_screen_font(phone);
    midp_graphics_translate(&flow.g, 0, screen->body.top - screen->scroll);
    screen->stop_count = 0;
    screen->caret_top = screen->caret_bottom = 0;

    midp_flow_skip(&flow, padding);
    for (size_t index = 0; index < screen->item_count; index++) {
        midp_graphics_set_color(&flow.g, flow.theme->ink);
        screen->items[index]->methods->flow(screen->items[index], &flow);
    }
    midp_flow_end_line(&flow);
    screen->content_height = flow.y;
}

const MidpStop *midp_screen_focused_stop(const MidpScreen *screen)
{
    for (size_t index = 0; index < screen->stop_count; index++) {
        const MidpStop *stop = &screen->stops[index];
        if (stop->item == screen->focus && stop->row == stop->item->row)
            return stop;
    }
    return NULL;
}

int32_t midp_stop_top(const MidpStop *stop)
{
    if (stop->row > 0)
        return stop->top;
    return stop->item == stop->item->owner->items[0] ? 0 : stop->item->top;
}

int32_t midp_screen_body_height(const MidpScreen *screen)
{
    return screen->body.bottom - screen->body.top;
}

int32_t midp_screen_scroll_limit(const MidpScreen *screen)
{
    return (int32_t)midp_larger(0, screen->content_height - midp_screen_body_height(screen));
}

/* Scrolls as little as will do. What is too tall shows its top. */
static void reveal(MidpScreen *screen, int32_t top, int32_t bottom)
{
    screen->scroll = (int32_t)midp_smaller(
        top, midp_larger(screen->scroll, bottom - midp_screen_body_height(screen)));
}

static void reveal_focus(MidpScreen *screen, const MidpStop *stop)
{
    bool has_caret = screen->caret_bottom > screen->caret_top;
    if (!has_caret || stop->bottom - midp_stop_top(stop) <= midp_screen_body_height(screen))
        reveal(screen, midp_stop_top(stop), stop->bottom);
    if (has_caret)
        reveal(screen, screen->caret_top, screen->caret_bottom);
    else
        reveal(screen, stop->top, stop->bottom);
}

/* The first that is not scrolled away, or else the last. */
static void choose_focus(MidpScreen *screen)
{
    screen->focus = NULL;
    for (size_t index = 0; index < screen->stop_count; index++) {
        screen->focus = screen->stops[index].item;
        if (screen->stops[index].top >= screen->scroll)
            break;
    }
}

void midp_screen_lay_out(MidpScreen *screen)
{
    screen->body = screen->displayable.area;
    screen->body.top = midp_screen_ticker_area(screen).bottom;
    flow_items(screen, (MidpArea){0, 0, 0, 0});
    screen->scroll = midp_clamp(screen->scroll, 0, midp_screen_scroll_limit(screen));

    if (!midp_screen_focused_stop(screen))
        choose_focus(screen);
    const MidpStop *stop = midp_screen_focused_stop(screen);
    if (stop && screen->must_reveal_focus)
        reveal_focus(screen, stop);
    screen->must_reveal_focus = false;
}

/* ---- Drawing ---- */

static void draw_title(MidpGraphics *g, const MidpScreen *screen)
{
    MidpPhone *phone = g->object.phone;
    const MidpFont *font = midp_screen_font(phone);
    const char *mode = mode_label(screen);
    MidpArea bar = title_area(screen), text = {2, bar.top, bar.right - 2, bar.bottom - 1};
    midp_theme_start_bar(g, bar, bar.bottom - 1);
    if (mode) {
        g->font = font;
        midp_theme_draw_label(g, mode, text, MIDP_GRAPHICS_RIGHT);
        text.right -= midp_font_text_width(font, midp_text_from_string(" ABC"));
    }
    g->font = midp_font_system(phone, MIDP_FONT_STYLE_BOLD, font->size);
    if (midp_font_text_width(g->font, midp_text_from_string(screen->title ? screen->title : "")) >
        text.right - text.left)
        g->font = midp_font_system(phone, MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_SMALL);
    midp_theme_draw_label(g, screen->title, text, MIDP_GRAPHICS_LEFT);
}

static void draw_scroll_bar(MidpGraphics *g, const MidpScreen *screen)
{
    int32_t limit = midp_screen_scroll_limit(screen);
    if (limit == 0)
        return;
    const MidpTheme *theme = midp_theme(g->object.phone);
    MidpArea body = screen->body;
    int64_t height = midp_screen_body_height(screen);
    int64_t length = midp_larger(SHORTEST_THUMB, height * height / screen->content_height);
    int32_t top = body.top + (int32_t)((height - length) * screen->scroll / limit);
    midp_graphics_reset(g, body);
    midp_theme_fill(g, (MidpArea){body.right - 2, body.top, body.right - 1, body.bottom},
                    theme->faint);
    midp_theme_fill(
        g, (MidpArea){body.right - SCROLL_BAR_WIDTH, top, body.right, top + (int32_t)length},
        theme->accent);
}

MidpStatus midp_screen_paint(MidpDisplayable *displayable, MidpArea dirty)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    MidpPhone *phone = displayable->object.phone;
    MidpGraphics g = midp_graphics_on(phone, phone->display.screen);
    MidpArea ticker = midp_screen_ticker_area(screen);
    bool is_ticker_step =
        memcmp(&dirty, &ticker, sizeof dirty) == 0 && ticker.bottom < displayable->area.bottom;
    if (!is_ticker_step) {
        midp_screen_lay_out(screen);
        midp_theme_fill(&g, screen->body, midp_theme(phone)->paper);
        flow_items(screen, screen->body);
        draw_scroll_bar(&g, screen);
        draw_title(&g, screen);
        phone->display.bars_are_stale = true; /* a soft key's label may follow the focus */
    }
    if (screen->ticker)
        midp_ticker_draw(screen->ticker, &g, ticker);
    return MIDP_OK;
}
