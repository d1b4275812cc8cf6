/* What the keys, the pointer and time do to a Screen. */
#include "phone/state.h"
#include "screens/screen.h"
#include "screens/ticker.h"

#include <stdlib.h>

enum {
    PAUSE_MILLISECONDS = 800, /* after which the same key begins a new letter */
    TICKER_STEP_MILLISECONDS = 100,
    TICKER_RESTS_AFTER = 60000,
    DRAG_DISTANCE = 4, /* a pointer that moves less than this still clicks */
};

static int64_t now_of(const MidpScreen *screen)
{
    return screen->displayable.object.phone->scheduler.now;
}

static void let_focus_rest(MidpScreen *screen, bool is_leaving)
{
    screen->rest_due = MIDP_NEVER;
    if (screen->focus && screen->focus->methods->rest)
        screen->focus->methods->rest(screen->focus, is_leaving);
}

MidpStatus midp_screen_set_shown(MidpDisplayable *displayable, bool shown)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    screen->last_input = now_of(screen);
    screen->ticker_due = now_of(screen) + TICKER_STEP_MILLISECONDS;
    if (!shown)
        let_focus_rest(screen, true);
    return MIDP_OK;
}

/* ---- Moving ---- */

static void move_focus(MidpScreen *screen, const MidpStop *stop)
{
    if (screen->focus != stop->item)
        let_focus_rest(screen, true);
    screen->focus = stop->item;
    stop->item->row = stop->row;
}

/* How far the screen has to scroll, up (-1) or down (1), until that end of the stop shows. */
static int32_t distance_to(const MidpScreen *screen, const MidpStop *stop, int32_t direction)
{
    if (direction < 0)
        return screen->scroll - midp_stop_top(stop);
    return stop->bottom - screen->scroll - midp_screen_body_height(screen);
}

/* In whole lines, about half of what shows. */
static int32_t scroll_step(const MidpScreen *screen)
{
    int32_t line = midp_screen_font(screen->displayable.object.phone)->height;
    return line * (int32_t)midp_larger(1, midp_screen_body_height(screen) / line / 2);
}

/* Whether the focus can go to a stop at that distance, and leave nothing on the way unseen. */
static bool is_within_reach(const MidpScreen *screen, const MidpStop *stop, int32_t distance)
{
    int32_t unseen = distance - (stop->bottom - midp_stop_top(stop));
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
static void travel(MidpScreen *screen, int32_t direction, bool may_wrap)
{
    const MidpStop *stop = midp_screen_focused_stop(screen);
    int32_t step = scroll_step(screen), limit = midp_screen_scroll_limit(screen);
    int32_t distance = direction < 0 ? screen->scroll : limit - screen->scroll;
    size_t last = direction < 0 ? 0 : screen->stop_count - 1;

    if (stop && distance_to(screen, stop, direction) > 0) {
        distance = distance_to(screen, stop, direction);
    } else if (stop && stop != &screen->stops[last]) {
        stop += direction;
        distance = (int32_t)midp_larger(0, distance_to(screen, stop, direction));
        if (is_within_reach(screen, stop, distance)) {
            move_focus(screen, stop);
            screen->must_reveal_focus = true;
            return;
        }
    } else if (distance == 0 && may_wrap && screen->stop_count > 1) {
        move_focus(screen, &screen->stops[screen->stop_count - 1 - last]);
        screen->scroll = direction < 0 ? limit : 0;
    }
    screen->scroll += direction * (int32_t)midp_smaller(distance, step);
}

/* ---- Input ---- */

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
    screen->rest_due = item->methods->rest ? now_of(screen) + PAUSE_MILLISECONDS : MIDP_NEVER;
    midp_screen_changed(screen);
    if (reaction == MIDP_ITEM_CHANGED && screen->edited) {
        midp_retain(item); /* the listener may delete it */
        screen->edited(screen, item);
        midp_release(item);
    }
}

/* Where FIRE means nothing else, it is the key that a user expects to say "OK" with. */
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
    /* A field that is out of sight must not pull a reader away from the text. */
    bool is_reading = (key == MIDP_KEY_UP || key == MIDP_KEY_DOWN) && !is_focus_in_view(screen);
    MidpItem *focus = is_reading ? NULL : screen->focus;
    MidpReaction reaction = focus ? focus->methods->key(focus, key, is_repeat) : MIDP_ITEM_IGNORED;
    MidpKey arrow = midp_key_as_arrow(key);

    if (reaction != MIDP_ITEM_IGNORED) {
        react(screen, reaction);
    } else if (arrow == MIDP_KEY_UP || arrow == MIDP_KEY_DOWN) {
        travel(screen, arrow == MIDP_KEY_UP ? -1 : 1, !is_repeat);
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
    const MidpScreen *screen = midp_displayable_as_screen(phone->display.shown);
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

static int64_t ticker_due(const MidpScreen *screen)
{
    bool is_neglected = screen->ticker_due - screen->last_input > TICKER_RESTS_AFTER;
    if (!screen->ticker || (is_neglected && midp_ticker_is_at_start(screen->ticker)))
        return MIDP_NEVER;
    return screen->ticker_due;
}

int64_t midp_screen_next_tick(const MidpDisplayable *displayable)
{
    const MidpScreen *screen = (const MidpScreen *)displayable;
    return midp_smaller(screen->rest_due, ticker_due(screen));
}

void midp_screen_tick(MidpDisplayable *displayable)
{
    MidpScreen *screen = (MidpScreen *)displayable;
    if (screen->rest_due <= now_of(screen))
        let_focus_rest(screen, false);
    if (ticker_due(screen) <= now_of(screen)) {
        screen->ticker_due = now_of(screen) + TICKER_STEP_MILLISECONDS;
        midp_ticker_advance(screen->ticker);
        midp_display_repaint(displayable, midp_screen_ticker_area(screen));
    }
}
