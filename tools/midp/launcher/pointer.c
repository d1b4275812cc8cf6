/* The launcher's mouse: clicks, the wheel, and dragging the rows or the scroll bar. */
#include "launcher.h"
#include "layout.h"

#include <stdlib.h>

/* How far the pointer may move during a click, and how far one notch of the wheel scrolls. */
enum { CLICK_SLOP = 6, NOTCH_PIXELS = 90, NOTCH_LINES = 3 };

static MidpUiAction action_at(Buttons buttons, SDL_Point point)
{
    for (int32_t index = 0; index < buttons.count; index++)
        if (area_has(buttons.buttons[index].area, point))
            return buttons.buttons[index].action;
    return MIDP_UI_NOTHING;
}

/* The first click selects a row and the second opens it, so a double click does both. */
static void click_row(Launcher *launcher, int32_t row)
{
    launcher->pointer.has_selected = row != launcher->rows.selected;
    if (launcher->pointer.has_selected)
        launcher_select(launcher, row);
    else
        launcher_act(launcher, MIDP_UI_CHOOSE);
}

static void click(Launcher *launcher, SDL_Point point)
{
    if (launcher->dialog.is_open) {
        DialogLayout dialog = layout_dialog(launcher);
        launcher_act(launcher, area_has(dialog.area, point) ? action_at(dialog.buttons, point)
                                                            : MIDP_UI_BACK);
        return;
    }
    for (int32_t section = 0; section < layout_section_count(launcher); section++) {
        if (area_has(layout_section_area(launcher, section), point)) {
            launcher_show_section(launcher, section);
            return;
        }
    }
    Button advised = layout_advice(launcher).button;
    if (layout_row_at(launcher, point) >= 0)
        click_row(launcher, layout_row_at(launcher, point));
    else if (launcher->rows.count == 0 && area_has(advised.area, point))
        launcher_act(launcher, advised.action);
    else
        launcher_act(launcher, action_at(layout_footer_buttons(launcher), point));
}

static void drag(Launcher *launcher)
{
    Pointer *pointer = &launcher->pointer;
    int64_t moved = (int64_t)pointer->point.y - pointer->pressed_at.y;
    if (pointer->gesture == GESTURE_CLICK && llabs(moved) > CLICK_SLOP)
        pointer->gesture =
            !launcher->dialog.is_open && area_has(layout_list(launcher), pointer->pressed_at)
                ? GESTURE_ROWS
                : GESTURE_CLICK;
    int32_t travel = layout_scroll_bar(launcher).h - layout_thumb(launcher).h;
    if (pointer->gesture == GESTURE_ROWS)
        launcher_scroll_to(launcher, pointer->scroll_at_press - moved);
    else if (pointer->gesture == GESTURE_SCROLL_BAR && travel > 0)
        launcher_scroll_to(launcher, pointer->scroll_at_press +
                                         moved * layout_furthest_scroll(launcher) / travel);
    else
        return;
    launcher->rows.scroll = launcher->rows.target;
}

/* A press beside the thumb counts as taking it by its middle, and dragging it there. */
static void press(Launcher *launcher)
{
    Pointer *pointer = &launcher->pointer;
    SDL_Rect thumb = layout_thumb(launcher);
    bool is_on_bar =
        !launcher->dialog.is_open && area_has(layout_scroll_bar(launcher), pointer->point);
    pointer->gesture = is_on_bar ? GESTURE_SCROLL_BAR : GESTURE_CLICK;
    pointer->pressed_at = pointer->point;
    pointer->scroll_at_press = launcher->rows.scroll;
    if (is_on_bar && !area_has(thumb, pointer->point))
        pointer->pressed_at.y = thumb.y + thumb.h / 2;
}

static void turn_wheel(Launcher *launcher, int32_t notches)
{
    if (launcher->dialog.is_open)
        launcher->dialog.first_line =
            midp_clamp(launcher->dialog.first_line + notches * NOTCH_LINES, 0,
                       layout_dialog(launcher).hidden_lines);
    else
        launcher_scroll_to(launcher, launcher->rows.target + (int64_t)notches * NOTCH_PIXELS);
}

void launcher_point(Launcher *launcher, const MidpUiEvent *event)
{
    Pointer *pointer = &launcher->pointer;
    if (event->action == MIDP_UI_WHEEL) {
        turn_wheel(launcher, event->notches);
        return;
    }
    pointer->point = event->point;
    if (event->action == MIDP_UI_POINTER_PRESS)
        press(launcher);
    drag(launcher);
    if (event->action != MIDP_UI_POINTER_RELEASE)
        return;
    /* After a click that opened something, the rest of a double click would land on that. */
    bool counts = pointer->gesture == GESTURE_CLICK && (!event->is_repeat || pointer->has_selected);
    pointer->has_selected = false;
    if (counts)
        click(launcher, pointer->pressed_at);
    pointer->gesture = GESTURE_NONE;
}
