/* Screen, the base of List, Form, Alert and TextBox: its items and its Ticker, how they are laid
 * out and drawn, and what the keys, the pointer and time do to them. */
#include "screens/screens.h"

#include "phone/phone.h"

#include <stdlib.h>
#include <string.h>

enum { SCROLL_BAR_WIDTH = 3, MIN_THUMB_LENGTH = 4 };

enum {
    MULTI_TAP_MILLISECONDS = 800, /* after which the same key begins a new letter */
    TICKER_STEP_MILLISECONDS = 100,
    TICKER_IDLE_MILLISECONDS = 60000,
    DRAG_DISTANCE = 4, /* a pointer that moves less than this still clicks */
};

/* ---- The class ---- */

void *midp_screen_new(MidpPhone *phone, const MidpClass *type,
                      const MidpDisplayableMethods *methods, const char *title)
{
    MidpScreen *screen = midp_object_new(phone, type);
    if (!screen) {
        midp_fail_memory(phone);
        return NULL;
    }
    screen->displayable.methods = methods;
    screen->displayable.area = midp_theme_screen_area(phone);
    screen->displayable.takes_repeats = true;
    screen->edit_due = MIDP_NEVER;
    return midp_object_check(screen, midp_screen_set_title(screen, title)) == MIDP_OK ? screen
                                                                                      : NULL;
}

void midp_screen_visit(const void *object, const MidpVisitor *visitor)
{
    const MidpScreen *screen = object;
    midp_displayable_visit(object, visitor);
    midp_visit_object(visitor, screen->ticker);
    for (size_t index = 0; index < screen->item_count; index++)
        midp_visit_object(visitor, screen->items[index]);
}

void midp_screen_let_go(void *object)
{
    MidpScreen *screen = object;
    for (size_t index = 0; index < screen->item_count; index++)
        screen->items[index]->owner = NULL;
}

void midp_screen_free(void *object)
{
    MidpScreen *screen = object;
    midp_displayable_free(object);
    free(screen->title);
    free(screen->items);
    free(screen->stops);
}

void *midp_screen_cast(MidpDisplayable *displayable, MidpDisplayableKind kind)
{
    return displayable && displayable->methods->kind == kind ? displayable : NULL;
}

MidpDisplayable *midp_screen_as_displayable(MidpScreen *screen)
{
    return (MidpDisplayable *)screen;
}

MidpScreen *midp_displayable_as_screen(MidpDisplayable *displayable)
{
    bool is_screen = displayable && displayable->methods->paint == midp_screen_paint;
    return is_screen ? (MidpScreen *)displayable : NULL;
}

void midp_screen_changed(MidpScreen *screen)
{
    midp_display_repaint(&screen->displayable, screen->displayable.area);
}

MidpStatus midp_screen_set_title(MidpScreen *screen, const char *title)
{
    MIDP_TRY(midp_text_replace(screen, &screen->title, title));
    midp_screen_changed(screen);
    return MIDP_OK;
}

const char *midp_screen_get_title(const MidpScreen *screen)
{
    return screen->title;
}

void midp_screen_set_ticker(MidpScreen *screen, MidpTicker *ticker)
{
    midp_retain(ticker);
    midp_release(screen->ticker);
    screen->ticker = ticker;
    midp_screen_changed(screen);
}

MidpTicker *midp_screen_get_ticker(const MidpScreen *screen)
{
    return screen->ticker;
}

/* ---- The items ---- */

MidpStatus midp_screen_insert(MidpScreen *screen, size_t index, MidpItem *item)
{
    MidpItem **items = midp_array_make_room(screen->items, screen->item_count,
                                            &screen->item_capacity, sizeof(MidpItem *));
    if (!items)
        return midp_fail_memory(screen->displayable.object.phone);
    screen->items = items;
    memmove(items + index + 1, items + index, (screen->item_count++ - index) * sizeof(MidpItem *));
    items[index] = midp_retain(item);
    item->owner = screen;
    midp_screen_changed(screen);
    return MIDP_OK;
}

MidpStatus midp_screen_adopt(MidpScreen *screen, MidpItem *item)
{
    MidpStatus status = midp_screen_insert(screen, screen->item_count, item);
    midp_release(item);
    return status;
}

void midp_screen_remove(MidpScreen *screen, size_t index)
{
    MidpItem *item = screen->items[index];
    memmove(screen->items + index, screen->items + index + 1,
            (--screen->item_count - index) * sizeof(MidpItem *));
    if (screen->focus == item && item->methods->end_edit)
        item->methods->end_edit(item, true);
    if (screen->focus == item)
        screen->focus = NULL;
    if (screen->item_count == 0)
        screen->scroll = 0; /* a Form that is filled again is shown from its top */
    item->owner = NULL;
    midp_release(item);
    midp_screen_changed(screen);
}

/* ---- The font and the bars ---- */

static bool is_small_screen(const MidpPhone *phone)
{
    return phone->device.screen_height < 8 * midp_font_get_default_font(phone)->height;
}

const MidpFont *midp_screen_font(const MidpPhone *phone)
{
    return midp_font_system(phone, MIDP_FONT_STYLE_PLAIN,
                            is_small_screen(phone) ? MIDP_FONT_SIZE_SMALL : MIDP_FONT_SIZE_MEDIUM);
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
    MidpArea area = screen->displayable.area;
    return (MidpArea){area.left, midp_clamp(top, area.top, area.bottom), area.right,
                      midp_clamp(top + (is_wanted ? height : 0), area.top, area.bottom)};
}

static MidpArea title_area(const MidpScreen *screen)
{
    return bar_at(screen, 0, has_title_bar(screen));
}

static MidpArea ticker_area(const MidpScreen *screen)
{
    return bar_at(screen, title_area(screen).bottom, screen->ticker != NULL);
}

/* ---- The Ticker ---- */

enum { TICKER_MARGIN = 2, MAX_TICKER_PERIOD = 1 << 24 };

struct MidpTicker {
    MidpObject object;
    char *string;
    int32_t offset; /* how far the text has moved to the left */
    int32_t period; /* the offset at which it is back at the start */
};

static void free_ticker(void *object)
{
    MidpTicker *ticker = object;
    free(ticker->string);
}

static const MidpClass ticker_class = {.size = sizeof(MidpTicker), .free = free_ticker};

MidpStatus midp_ticker_new(MidpPhone *phone, const char *string, MidpTicker **ticker)
{
    MidpTicker *made = midp_object_new(phone, &ticker_class);
    if (!made)
        return midp_fail_memory(phone);
    MIDP_TRY(midp_object_check(made, midp_ticker_set_string(made, string)));
    *ticker = made;
    return MIDP_OK;
}

MidpStatus midp_ticker_set_string(MidpTicker *ticker, const char *string)
{
    MidpPhone *phone = ticker->object.phone;
    if (!string)
        return midp_fail_null(phone, "the string");
    MIDP_TRY(midp_text_replace(ticker, &ticker->string, string));
    int32_t screen_width = phone->device.screen_width;
    int64_t width =
        midp_font_text_width(midp_screen_font(phone), midp_text_from_string(ticker->string));
    ticker->period = midp_clamp(width + screen_width / 3, screen_width, MAX_TICKER_PERIOD);
    ticker->offset = 0;

    MidpScreen *shown = midp_displayable_as_screen(phone->display->shown);
    if (shown && shown->ticker == ticker)
        midp_screen_changed(shown);
    return MIDP_OK;
}

const char *midp_ticker_get_string(const MidpTicker *ticker)
{
    return ticker->string;
}

static void advance_ticker(MidpTicker *ticker)
{
    ticker->offset += (midp_screen_font(ticker->object.phone)->height + 1) / 4;
    if (ticker->offset >= ticker->period)
        ticker->offset = 0;
}

static void draw_ticker(const MidpTicker *ticker, MidpGraphics *g, MidpArea area)
{
    MidpPhone *phone = ticker->object.phone;
    const MidpTheme *theme = midp_theme(phone);
    midp_graphics_reset(g, area);
    midp_theme_fill(g, area, theme->paper);
    midp_theme_fill(g, (MidpArea){area.left, area.bottom - 1, area.right, area.bottom},
                    theme->faint);
    midp_graphics_set_color(g, theme->accent);
    g->font = midp_screen_font(phone);
    MidpText text = midp_text_from_string(ticker->string);
    midp_line_draw(g, text, TICKER_MARGIN - ticker->offset, area.top + 1);
    midp_line_draw(g, text, TICKER_MARGIN - ticker->offset + ticker->period, area.top + 1);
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
    MidpFlow flow = {.g = midp_graphics_on(phone, phone->display->screen),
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

/* A stop's top, with the item's label if it is the first row. */
static int32_t stop_top(const MidpStop *stop)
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
    return (int32_t)midp_max(0, screen->content_height - midp_screen_body_height(screen));
}

/* Scrolls as little as will bring a span into view. One that is too tall shows its top. */
static void reveal(MidpScreen *screen, int32_t top, int32_t bottom)
{
    screen->scroll =
        (int32_t)midp_min(top, midp_max(screen->scroll, bottom - midp_screen_body_height(screen)));
}

static void reveal_focus(MidpScreen *screen, const MidpStop *stop)
{
    bool has_caret = screen->caret_bottom > screen->caret_top;
    if (!has_caret || stop->bottom - stop_top(stop) <= midp_screen_body_height(screen))
        reveal(screen, stop_top(stop), stop->bottom);
    if (has_caret)
        reveal(screen, screen->caret_top, screen->caret_bottom);
    else
        reveal(screen, stop->top, stop->bottom);
}

/* Gives the focus to the first stop that is not scrolled away, or else to the last. */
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
    screen->body.top = ticker_area(screen).bottom;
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
    int64_t length = midp_max(MIN_THUMB_LENGTH, height * height / screen->content_height);
    int32_t top = body.top + (int32_t)((height - length) * screen->scroll / limit);
    midp_graphics_reset(g, body);
    midp_theme_fill(g, (MidpArea){body.right - 2, body.top, body.right - 1, body.bottom},
                    theme->faint);
    midp_theme_fill(
        g, (MidpArea){body.right - SCROLL_BAR_WIDTH, top, body.right, top + (int32_t)length},
        theme->accent);
}

/* All but the ticker. The screen has been laid out. */
static void draw_page(MidpGraphics *g, MidpScreen *screen)
{
    midp_theme_fill(g, screen->body, midp_theme(g->object.phone)->paper);
    flow_items(screen, screen->body);
    draw_scroll_bar(g, screen);
    draw_title(g, screen);
}

MidpStatus midp_screen_paint(MidpDisplayable *displayable, MidpArea dirty)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    MidpPhone *phone = displayable->object.phone;
    MidpGraphics g = midp_graphics_on(phone, phone->display->screen);
    MidpArea ticker = ticker_area(screen);
    bool is_ticker_step =
        memcmp(&dirty, &ticker, sizeof dirty) == 0 && ticker.bottom < displayable->area.bottom;
    if (!is_ticker_step) {
        midp_screen_lay_out(screen);
        if (!phone->skips_pixels)
            draw_page(&g, screen);
        phone->display->bars_are_stale = true; /* a soft key's label may follow the focus */
    }
    if (screen->ticker)
        draw_ticker(screen->ticker, &g, ticker);
    return MIDP_OK;
}

/* ---- Moving the focus ---- */

static int64_t now_of(const MidpScreen *screen)
{
    return screen->displayable.object.phone->now;
}

static void end_edit(MidpScreen *screen, bool is_leaving)
{
    screen->edit_due = MIDP_NEVER;
    if (screen->focus && screen->focus->methods->end_edit)
        screen->focus->methods->end_edit(screen->focus, is_leaving);
}

static void move_focus(MidpScreen *screen, const MidpStop *stop)
{
    if (screen->focus != stop->item)
        end_edit(screen, true);
    screen->focus = stop->item;
    stop->item->row = stop->row;
}

/* How far the screen has to scroll, up (-1) or down (1), until that end of the stop shows. */
static int32_t distance_to(const MidpScreen *screen, const MidpStop *stop, int32_t direction)
{
    if (direction < 0)
        return screen->scroll - stop_top(stop);
    return stop->bottom - screen->scroll - midp_screen_body_height(screen);
}

/* How far one key scrolls: about half of the body, in whole lines. */
static int32_t scroll_step(const MidpScreen *screen)
{
    int32_t line = midp_screen_font(screen->displayable.object.phone)->height;
    return line * (int32_t)midp_max(1, midp_screen_body_height(screen) / line / 2);
}

/* Whether the focus can go to a stop at that distance, and leave nothing on the way unseen. */
static bool is_within_reach(const MidpScreen *screen, const MidpStop *stop, int32_t distance)
{
    int32_t unseen = distance - (stop->bottom - stop_top(stop));
    return unseen <= 0 ||
           (unseen < scroll_step(screen) && distance <= midp_screen_body_height(screen) / 2);
}

static bool is_focus_in_view(const MidpScreen *screen)
{
    const MidpStop *stop = midp_screen_focused_stop(screen);
    return stop && stop->bottom > screen->scroll &&
           stop->top < screen->scroll + midp_screen_body_height(screen);
}

/* Moves the focus to the next stop, but first scrolls through any text on the way. */
static void step_focus(MidpScreen *screen, int32_t direction, bool may_wrap)
{
    const MidpStop *stop = midp_screen_focused_stop(screen);
    int32_t step = scroll_step(screen), limit = midp_screen_scroll_limit(screen);
    int32_t distance = direction < 0 ? screen->scroll : limit - screen->scroll;
    size_t last = direction < 0 ? 0 : screen->stop_count - 1;

    if (stop && distance_to(screen, stop, direction) > 0) {
        distance = distance_to(screen, stop, direction);
    } else if (stop && stop != &screen->stops[last]) {
        stop += direction;
        distance = (int32_t)midp_max(0, distance_to(screen, stop, direction));
        if (is_within_reach(screen, stop, distance)) {
            move_focus(screen, stop);
            screen->must_reveal_focus = true;
            return;
        }
    } else if (distance == 0 && may_wrap && screen->stop_count > 1) {
        move_focus(screen, &screen->stops[screen->stop_count - 1 - last]);
        screen->scroll = direction < 0 ? limit : 0;
    }
    screen->scroll += direction * (int32_t)midp_min(distance, step);
}

/* ---- Input ---- */

MidpStatus midp_screen_set_shown(MidpDisplayable *displayable, bool shown)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    screen->last_input = now_of(screen);
    screen->ticker_due = now_of(screen) + TICKER_STEP_MILLISECONDS;
    if (!shown)
        end_edit(screen, true);
    return MIDP_OK;
}

static void begin_input(MidpScreen *screen)
{
    screen->last_input = now_of(screen);
    midp_screen_lay_out(screen);
}

static void react(MidpScreen *screen, MidpReaction reaction)
{
    MidpItem *item = screen->focus;
    if (reaction == MIDP_ITEM_IGNORED)
        return;
    screen->must_reveal_focus = true;
    screen->edit_due =
        item->methods->end_edit ? now_of(screen) + MULTI_TAP_MILLISECONDS : MIDP_NEVER;
    midp_screen_changed(screen);
    if (reaction == MIDP_ITEM_CHANGED && screen->edited) {
        midp_retain(item); /* the listener may delete it */
        screen->edited(screen, item);
        midp_release(item);
    }
}

/* FIRE sends the first OK command, if the focused item has no use for the key. */
static void confirm(MidpDisplayable *displayable)
{
    for (size_t index = 0; index < displayable->command_count; index++) {
        if (midp_command_get_command_type(displayable->commands[index]) == MIDP_COMMAND_OK) {
            midp_displayable_command(displayable, displayable->commands[index]);
            return;
        }
    }
}

MidpStatus midp_screen_key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey key)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    bool is_repeat = event == MIDP_KEY_REPEATED;
    if (event == MIDP_KEY_RELEASED)
        return MIDP_OK;
    begin_input(screen);
    /* UP and DOWN scroll past a focused field that is out of sight, instead of jumping back to it.
     */
    bool is_scrolling = (key == MIDP_KEY_UP || key == MIDP_KEY_DOWN) && !is_focus_in_view(screen);
    MidpItem *focus = is_scrolling ? NULL : screen->focus;
    MidpReaction reaction = focus ? focus->methods->key(focus, key, is_repeat) : MIDP_ITEM_IGNORED;
    MidpKey arrow = midp_key_as_arrow(key);

    if (reaction != MIDP_ITEM_IGNORED) {
        react(screen, reaction);
    } else if (arrow == MIDP_KEY_UP || arrow == MIDP_KEY_DOWN) {
        step_focus(screen, arrow == MIDP_KEY_UP ? -1 : 1, !is_repeat);
        midp_screen_changed(screen);
    } else if (arrow == MIDP_KEY_FIRE && !is_repeat) {
        confirm(displayable);
    }
    return MIDP_OK;
}

void midp_screen_type(MidpDisplayable *displayable, uint16_t character)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    begin_input(screen);
    if (screen->focus && screen->focus->methods->type)
        react(screen, screen->focus->methods->type(screen->focus, character));
}

bool midp_inspect_takes_text(const MidpPhone *phone)
{
    const MidpScreen *screen = midp_displayable_as_screen(phone->display->shown);
    return screen && screen->focus && screen->focus->methods->type;
}

const char *midp_screen_fire_label(const MidpDisplayable *displayable)
{
    const MidpItem *focus = ((const MidpScreen *)displayable)->focus;
    return focus && focus->methods->fire_label ? focus->methods->fire_label(focus) : NULL;
}

static void click(MidpScreen *screen, int32_t x, int32_t y)
{
    if (y < screen->body.top)
        return;
    y += screen->scroll - screen->body.top;
    for (size_t index = 0; index < screen->stop_count; index++) {
        const MidpStop *stop = &screen->stops[index];
        if (stop->top <= y && y < stop->bottom) {
            move_focus(screen, stop);
            react(screen, stop->item->methods->click(stop->item, x, y));
            return;
        }
    }
}

MidpStatus midp_screen_pointer(MidpDisplayable *displayable, MidpInputKind event, int32_t x,
                               int32_t y)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    begin_input(screen);
    if (event == MIDP_INPUT_POINTER_PRESS) {
        screen->press_y = y;
        screen->press_scroll = screen->scroll;
        screen->is_dragged = false;
        screen->is_on_scroll_bar = x >= screen->body.right - 2 * DRAG_DISTANCE;
    }
    screen->is_dragged |= abs(y - screen->press_y) >= DRAG_DISTANCE;
    if (screen->is_dragged) {
        /* The page follows the pointer, and the scroll bar's thumb does too. */
        int64_t moved = screen->press_y - y, height = midp_screen_body_height(screen);
        if (screen->is_on_scroll_bar && height > 0)
            moved = -moved * screen->content_height / height;
        screen->scroll =
            midp_clamp(screen->press_scroll + moved, 0, midp_screen_scroll_limit(screen));
        midp_screen_changed(screen);
    } else if (event == MIDP_INPUT_POINTER_RELEASE) {
        click(screen, x, y);
    }
    return MIDP_OK;
}

/* ---- Time ---- */

/* After a minute without input the ticker stops at its start, so that an idle phone has no events.
 */
static int64_t ticker_due(const MidpScreen *screen)
{
    bool is_idle = screen->ticker_due - screen->last_input > TICKER_IDLE_MILLISECONDS;
    if (!screen->ticker || (is_idle && screen->ticker->offset == 0))
        return MIDP_NEVER;
    return screen->ticker_due;
}

int64_t midp_screen_next_tick(const MidpDisplayable *displayable)
{
    const MidpScreen *screen = (const MidpScreen *)displayable;
    return midp_min(screen->edit_due, ticker_due(screen));
}

void midp_screen_tick(MidpDisplayable *displayable)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    if (screen->edit_due <= now_of(screen))
        end_edit(screen, false);
    if (ticker_due(screen) <= now_of(screen)) {
        screen->ticker_due = now_of(screen) + TICKER_STEP_MILLISECONDS;
        advance_ticker(screen->ticker);
        midp_display_repaint(displayable, ticker_area(screen));
    }
}
