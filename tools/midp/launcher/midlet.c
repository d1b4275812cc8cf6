#include "view.h"

#include "base/integers.h"

#include <midp/phone.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

/* How far the pointer may slip during a tap. */
enum { SLIP = 6 };

/* ---- Moving ---- */

static void select_game(ShelfView *view, int64_t index)
{
    ShelfPlace *place = &view->place;
    place->selected = midp_clamp(index, 0, view->shelf->count - 1);
    place->top = midp_clamp(place->top, place->selected - view->row_count + 1, place->selected);
    midp_canvas_repaint(view->canvas);
}

/* The selection stays in sight. */
static void scroll_to(ShelfView *view, int64_t top)
{
    ShelfPlace *place = &view->place;
    place->top = midp_clamp(top, 0, view->shelf->count - view->row_count);
    select_game(view, midp_clamp(place->selected, place->top, place->top + view->row_count - 1));
}

static void turn_page(ShelfView *view, int32_t direction)
{
    int32_t step = direction * view->row_count, selected = view->place.selected;
    scroll_to(view, view->place.top + step);
    select_game(view, selected + step);
}

/* A key that is held stops at the end, and a fresh press goes round. */
static void step(ShelfView *view, int32_t direction, bool goes_round)
{
    int32_t count = view->shelf->count, index = view->place.selected + direction;
    select_game(view, goes_round ? (index + count) % count : index);
}

static bool begins_a_letter(const Shelf *shelf, int32_t index)
{
    return index <= 0 || index >= shelf->count ||
           strncasecmp(shelf_file_name(shelf, index), shelf_file_name(shelf, index - 1), 1) != 0;
}

static void skip_to_letter(ShelfView *view, int32_t direction)
{
    int32_t index = view->place.selected + direction;
    while (!begins_a_letter(view->shelf, index))
        index += direction;
    scroll_to(view, index);
    select_game(view, index);
}

/* ---- Choosing ---- */

static MidpStatus show_details(ShelfView *view)
{
    const ShelfGame *game = shelf_game(view->shelf, view->place.selected, view->phone);
    if (!game)
        return MIDP_OUT_OF_MEMORY_ERROR;
    char text[sizeof game->details + 512];
    snprintf(text, sizeof text, "%.300s\n\n%s", shelf_file_name(view->shelf, view->place.selected),
             game->details);
    MidpAlert *alert;
    MIDP_TRY(midp_alert_new(view->phone, game->name, &alert));
    MIDP_TRY(midp_alert_set_string(alert, text));
    MIDP_TRY(midp_alert_set_timeout(alert, MIDP_ALERT_FOREVER));
    midp_display_set_current(midp_display_get_display(view->phone, view->midlet),
                             midp_alert_as_displayable(alert));
    midp_release(alert);
    return MIDP_OK;
}

/* A game that needs more than this phone has may still play well, so it can be chosen. */
static MidpStatus choose(ShelfView *view)
{
    Shelf *shelf = view->shelf;
    const ShelfGame *game = shelf_game(shelf, view->place.selected, view->phone);
    if (!game || game->verdict == SHELF_UNREADABLE)
        return show_details(view);
    shelf->place = view->place;
    shelf->has_choice = true;
    shelf->choice_time = midp_phone_time(view->phone);
    midp_midlet_notify_destroyed(view->midlet);
    return MIDP_OK;
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    ShelfView *view = context;
    (void)displayable;
    if (command != view->exit)
        return show_details(view);
    midp_midlet_notify_destroyed(view->midlet);
    return MIDP_OK;
}

/* ---- Keys ---- */

static MidpStatus take_key(ShelfView *view, int32_t key_code, bool is_fresh)
{
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(view->canvas, key_code, &action));
    if (action == MIDP_CANVAS_UP || action == MIDP_CANVAS_DOWN)
        step(view, action == MIDP_CANVAS_UP ? -1 : 1, is_fresh);
    else if (action == MIDP_CANVAS_LEFT || action == MIDP_CANVAS_RIGHT)
        turn_page(view, action == MIDP_CANVAS_LEFT ? -1 : 1);
    else if (action == MIDP_CANVAS_GAME_A || action == MIDP_CANVAS_GAME_B)
        skip_to_letter(view, action == MIDP_CANVAS_GAME_A ? -1 : 1);
    return action == MIDP_CANVAS_FIRE && is_fresh ? choose(view) : MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    return take_key(context, key_code, true);
}

static MidpStatus key_repeated(void *context, int32_t key_code)
{
    return take_key(context, key_code, false);
}

/* ---- The pointer ---- */

static MidpStatus pointer_dragged(void *context, int32_t x, int32_t y)
{
    ShelfView *view = context;
    int64_t hidden = view->shelf->count - view->row_count, moved = (int64_t)y - view->grip_y;
    (void)x;
    if (view->grip == GRIP_TAP && llabs(moved) > SLIP)
        view->grip = GRIP_ROWS;
    if (view->grip == GRIP_ROWS)
        scroll_to(view, view->grip_top - moved / ROW_HEIGHT);
    else if (view->grip == GRIP_SCROLL_BAR && hidden > 0)
        scroll_to(view, hidden * ((int64_t)y - TITLE_HEIGHT) / (view->row_count * ROW_HEIGHT - 1));
    return MIDP_OK;
}

static MidpStatus pointer_pressed(void *context, int32_t x, int32_t y)
{
    ShelfView *view = context;
    if (y < TITLE_HEIGHT || y >= TITLE_HEIGHT + view->row_count * ROW_HEIGHT)
        view->grip = GRIP_NONE;
    else
        view->grip = x < view->width - SCROLL_BAR_WIDTH ? GRIP_TAP : GRIP_SCROLL_BAR;
    view->grip_y = y;
    view->grip_top = view->place.top;
    return pointer_dragged(view, x, y);
}

/* The first tap selects a game, and the second plays it. */
static MidpStatus pointer_released(void *context, int32_t x, int32_t y)
{
    ShelfView *view = context;
    MIDP_TRY(pointer_dragged(view, x, y));
    int32_t index = view->place.top + (view->grip_y - TITLE_HEIGHT) / ROW_HEIGHT;
    bool taps_a_game = view->grip == GRIP_TAP && index < view->shelf->count;
    view->grip = GRIP_NONE;
    if (taps_a_game && index == view->place.selected)
        return choose(view);
    if (taps_a_game)
        select_game(view, index);
    return MIDP_OK;
}

/* ---- The MIDlet ---- */

static MidpStatus add_commands(ShelfView *view, MidpDisplayable *list)
{
    MidpCommand *details;
    MIDP_TRY(midp_command_new(view->phone, "Details", MIDP_COMMAND_ITEM, 1, &details));
    MIDP_TRY(midp_command_new(view->phone, "Exit", MIDP_COMMAND_EXIT, 1, &view->exit));
    MIDP_TRY(midp_displayable_add_command(list, details));
    MIDP_TRY(midp_displayable_add_command(list, view->exit));
    return midp_displayable_set_command_listener(list, command_action, view);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = shelf_paint,
                                                  .key_pressed = key_pressed,
                                                  .key_repeated = key_repeated,
                                                  .pointer_pressed = pointer_pressed,
                                                  .pointer_dragged = pointer_dragged,
                                                  .pointer_released = pointer_released};
    ShelfView *view = context;
    Shelf *shelf = midp_midlet_get_descriptor(midlet)->data;
    *view = (ShelfView){.shelf = shelf, .phone = phone, .midlet = midlet, .place = shelf->place};
    MIDP_TRY(midp_canvas_new(phone, &callbacks, view, &view->canvas));
    view->width = midp_canvas_get_width(view->canvas);
    view->height = midp_canvas_get_height(view->canvas);
    view->row_count = (view->height - TITLE_HEIGHT - FOOT_HEIGHT) / ROW_HEIGHT;

    MidpDisplayable *list = midp_canvas_as_displayable(view->canvas);
    MIDP_TRY(add_commands(view, list));
    midp_display_set_current(midp_display_get_display(phone, midlet), list);
    return MIDP_OK;
}

MidpMidletDescriptor shelf_midlet(Shelf *shelf)
{
    return (MidpMidletDescriptor){
        .name = "Games", .data = shelf, .context_size = sizeof(ShelfView), .create = create};
}
