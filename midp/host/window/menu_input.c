/* The menu's own keys work whatever they are bound to, so that no setting can lock a player out. */
#include "host/window/menu.h"

#include <SDL.h>

typedef enum { NOTHING, UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN, CHOOSE, BACK, CLOSE } Command;

enum { ROWS_FOR_A_NOTCH = 3 };

#define STICK(axis, is_positive) MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_##axis, is_positive)

static const struct {
    MidpHostKey key;
    Command command;
} own_keys[] = {
    {{false, SDLK_UP}, UP},
    {{false, SDLK_DOWN}, DOWN},
    {{false, SDLK_LEFT}, LEFT},
    {{false, SDLK_RIGHT}, RIGHT},
    {{false, SDLK_PAGEUP}, PAGE_UP},
    {{false, SDLK_PAGEDOWN}, PAGE_DOWN},
    {{false, SDLK_RETURN}, CHOOSE},
    {{false, SDLK_KP_ENTER}, CHOOSE},
    {{false, SDLK_SPACE}, CHOOSE},
    {{false, SDLK_ESCAPE}, BACK},
    {{false, SDLK_BACKSPACE}, BACK},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_UP}, UP},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, DOWN},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, LEFT},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, RIGHT},
    {{true, STICK(LEFTY, 0)}, UP},
    {{true, STICK(LEFTY, 1)}, DOWN},
    {{true, STICK(LEFTX, 0)}, LEFT},
    {{true, STICK(LEFTX, 1)}, RIGHT},
    {{true, SDL_CONTROLLER_BUTTON_A}, CHOOSE},
    {{true, SDL_CONTROLLER_BUTTON_B}, BACK},
    {{true, SDL_CONTROLLER_BUTTON_START}, CLOSE},
};

/* Besides its own keys, the menu obeys those that the player steers the game with. */
static Command command_of(MidpPress press)
{
    static const Command by_phone_key[MIDP_KEY_COUNT] = {[MIDP_KEY_UP] = UP,
                                                         [MIDP_KEY_DOWN] = DOWN,
                                                         [MIDP_KEY_LEFT] = LEFT,
                                                         [MIDP_KEY_RIGHT] = RIGHT,
                                                         [MIDP_KEY_FIRE] = CHOOSE};
    for (size_t index = 0; index < SDL_arraysize(own_keys); index++)
        if (midp_host_keys_are_equal(own_keys[index].key, press.key))
            return own_keys[index].command;
    if (press.target.action == MIDP_ACTION_MENU)
        return CLOSE;
    return press.target.action == MIDP_ACTION_PHONE_KEY ? by_phone_key[press.target.key] : NOTHING;
}

/* ---- Moving ---- */

void midp_game_menu_scroll(MidpGameMenu *menu, const MidpMenuLayout *layout)
{
    MidpMenuPage *page = &menu->page;
    if (page->count == 0)
        return;
    page->top = midp_clamp(page->top, page->selected - layout->rows_in_view + 1, page->selected);
    page->top = midp_clamp(page->top, 0, page->count - layout->rows_in_view);
}

/* It wraps round, unless the key is held. */
static void move(MidpGameMenu *menu, int32_t distance, bool wraps)
{
    int32_t count = menu->page.count, index = menu->page.selected + distance;
    if (wraps || (index >= 0 && index < count))
        midp_game_menu_select(menu, (index + count) % count);
}

/* Takes the selection along only if it would leave the view. */
static void scroll_to(MidpGameMenu *menu, const MidpMenuLayout *layout, int32_t top)
{
    MidpMenuPage *page = &menu->page;
    page->top = midp_clamp(top, 0, page->count - layout->rows_in_view);
    midp_game_menu_select(
        menu, midp_clamp(page->selected, page->top, page->top + layout->rows_in_view - 1));
}

static void move_sideways(MidpGameMenu *menu, int32_t direction, bool is_repeat)
{
    const MidpMenuPage *page = &menu->page;
    if (page->is_grid)
        move(menu, direction, !is_repeat);
    else if (page->rows[page->selected].kind == MIDP_ROW_NUMBER)
        midp_game_menu_step_number(menu, direction);
    else if (!is_repeat && direction > 0 && page->rows[page->selected].kind == MIDP_ROW_LINK)
        midp_game_menu_choose(menu);
    else if (!is_repeat && direction < 0 && menu->place != MIDP_MENU_MAIN)
        midp_game_menu_go_back(menu);
}

/* ---- Keys and buttons ---- */

static void obey_move(MidpGameMenu *menu, const MidpMenuLayout *layout, Command command,
                      bool is_repeat)
{
    const MidpMenuPage *page = &menu->page;
    int32_t direction = command == UP || command == LEFT || command == PAGE_UP ? -1 : 1;
    if (command == UP || command == DOWN)
        move(menu, direction * (page->is_grid ? MIDP_MENU_COLUMNS : 1), !is_repeat);
    else if (command == LEFT || command == RIGHT)
        move_sideways(menu, direction, is_repeat);
    else
        midp_game_menu_select(menu, midp_clamp(page->selected + direction * layout->rows_in_view, 0,
                                               page->count - 1));
}

/* A digit selects that slot, or is typed into a number. */
static void obey_digit(MidpGameMenu *menu, int32_t digit)
{
    const MidpMenuPage *page = &menu->page;
    if (page->is_grid && digit > 0)
        midp_game_menu_select(menu, digit - 1);
    else if (page->rows[page->selected].kind == MIDP_ROW_NUMBER)
        midp_game_menu_type_digit(menu, digit);
}

/* Of the window's own keys, only these two work in the menu. */
static MidpAction pass_on(MidpGameMenu *menu, MidpAction action)
{
    if (action == MIDP_ACTION_HELP && !menu->play->is_showing_end)
        midp_game_menu_close(menu);
    else if (action != MIDP_ACTION_FULL_SCREEN)
        return MIDP_ACTION_NONE;
    return action;
}

MidpAction midp_game_menu_press(MidpGameMenu *menu, const MidpMenuLayout *layout, MidpPress press)
{
    Command command = command_of(press);
    MidpTarget target = press.target;
    bool is_move = command >= UP && command <= PAGE_DOWN;
    if (press.is_repeat && (!is_move || menu->place == MIDP_MENU_NEW_KEY))
        return MIDP_ACTION_NONE;
    if (menu->place == MIDP_MENU_NEW_KEY)
        midp_game_menu_take_new_key(menu, press);
    else if (is_move)
        obey_move(menu, layout, command, press.is_repeat);
    else if (command == CHOOSE)
        return midp_game_menu_choose(menu);
    else if (command == BACK)
        midp_game_menu_go_back(menu);
    else if (command == CLOSE)
        midp_game_menu_close(menu);
    else if (target.action == MIDP_ACTION_PHONE_KEY && !target.code && target.key <= MIDP_KEY_9)
        obey_digit(menu, (int32_t)target.key - MIDP_KEY_0);
    else
        return pass_on(menu, target.action);
    return MIDP_ACTION_NONE;
}

/* ---- The mouse ---- */

static bool is_in(SDL_Point point, SDL_Rect area)
{
    return SDL_PointInRect(&point, &area);
}

/* Selects the row at that point, and returns its area. It is empty if there is no such row. */
static SDL_Rect select_at(MidpGameMenu *menu, const MidpMenuLayout *layout, SDL_Point point)
{
    for (int32_t index = 0; index < menu->page.count; index++) {
        SDL_Rect area = midp_menu_row_area(layout, &menu->page, index);
        if (is_in(point, area)) {
            midp_game_menu_select(menu, index);
            return area;
        }
    }
    return (SDL_Rect){0};
}

static bool drag_scroll_bar(MidpGameMenu *menu, const MidpMenuLayout *layout, SDL_Point point)
{
    SDL_Rect bar = layout->scroll_bar;
    if (!is_in(point, bar))
        return false;
    scroll_to(menu, layout,
              (point.y - bar.y) * menu->page.count / bar.h - layout->rows_in_view / 2);
    return true;
}

static MidpAction click(MidpGameMenu *menu, const MidpMenuLayout *layout, SDL_Point point)
{
    SDL_Rect row = select_at(menu, layout, point);
    if (row.w > 0 && menu->page.rows[menu->page.selected].kind == MIDP_ROW_NUMBER)
        midp_game_menu_step_number(menu, is_in(point, midp_menu_step_area(row, 1)) -
                                             is_in(point, midp_menu_step_area(row, -1)));
    else if (row.w > 0)
        return midp_game_menu_choose(menu);
    else if (is_in(point, layout->back))
        midp_game_menu_go_back(menu);
    else if (!is_in(point, layout->panel))
        midp_game_menu_close(menu);
    else
        drag_scroll_bar(menu, layout, point);
    return MIDP_ACTION_NONE;
}

MidpAction midp_game_menu_point(MidpGameMenu *menu, const MidpMenuLayout *layout,
                                const SDL_Event *event)
{
    int32_t scale = layout->scale;
    if (event->type == SDL_MOUSEMOTION) {
        SDL_Point point = {event->motion.x / scale, event->motion.y / scale};
        if (!(event->motion.state & SDL_BUTTON_LMASK) || !drag_scroll_bar(menu, layout, point))
            select_at(menu, layout, point);
    } else if (event->type == SDL_MOUSEWHEEL && layout->scroll_bar.w > 0) {
        scroll_to(menu, layout, menu->page.top - event->wheel.y * ROWS_FOR_A_NOTCH);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        return click(menu, layout, (SDL_Point){event->button.x / scale, event->button.y / scale});
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT) {
        midp_game_menu_go_back(menu);
    }
    return MIDP_ACTION_NONE;
}
