/* The game's menu: slots, the game's settings, starting again and quitting. It stops the clock.
 *
 *     menu.c        its pages, and what their rows do
 *     menu_input.c  the keys, buttons and mouse that move through them
 *     menu_page.c   how a page looks */
#ifndef MIDP_HOST_WINDOW_MENU_H
#define MIDP_HOST_WINDOW_MENU_H

#include "host/play/play.h"
#include "host/window/captures.h"
#include "host/window/controls.h"
#include "host/window/menu_page.h"
#include "host/window/settings.h"

typedef enum {
    MIDP_MENU_CLOSED,
    MIDP_MENU_MAIN,
    MIDP_MENU_SAVE,
    MIDP_MENU_LOAD,
    MIDP_MENU_HANDSET,
    MIDP_MENU_SIZE,
    MIDP_MENU_OTHER_SIZE,
    MIDP_MENU_LOCALE,
    MIDP_MENU_SPEED,
    MIDP_MENU_KEYS,
    MIDP_MENU_NEW_KEY, /* which waits for a key */
    MIDP_MENU_RESTART, /* which asks first */
    MIDP_MENU_PAGE_COUNT
} MidpMenuPlace;

/* What the window is to do about the run. */
typedef enum { MIDP_WISH_TO_PLAY, MIDP_WISH_TO_QUIT, MIDP_WISH_TO_RESTART } MidpMenuWish;

typedef struct {
    bool is_filled, is_sought; /* whether its picture has been sought */
    int64_t saved_at;
    MidpPng picture; /* with no pixels if there is none */
} MidpMenuSlot;

/* Starts as all zero but for the first group. */
typedef struct {
    MidpPlay *play;
    MidpSettings *settings;
    const MidpControls *controls;
    const MidpGifRecorder *recorder;
    MidpNotice *news; /* where the settings' messenger puts its messages; the menu takes them */

    MidpMenuWish wish;
    MidpMenuPlace place;
    MidpMenuPage page;
    MidpMenuPlace came_from[MIDP_MENU_PAGE_COUNT];
    int32_t selected[MIDP_MENU_PAGE_COUNT]; /* when each page was left */
    MidpMenuSlot slots[MIDP_REWIND_SLOTS];

    /* Chosen, but not yet confirmed. */
    MidpDeviceChoice device;
    MidpLocale locale;
    MidpSize size;
    bool is_typing_size;
} MidpGameMenu;

/* ---- For the window ---- */

void midp_game_menu_open(MidpGameMenu *menu);
/* Does nothing to a menu that is closed. */
void midp_game_menu_close(MidpGameMenu *menu);

/* menu_input.c. Each returns the action that the window is to carry out. */
MidpAction midp_game_menu_press(MidpGameMenu *menu, const MidpMenuLayout *layout, MidpPress press);
MidpAction midp_game_menu_point(MidpGameMenu *menu, const MidpMenuLayout *layout,
                                const SDL_Event *event);
/* Scrolls so that the selected row is in view. */
void midp_game_menu_scroll(MidpGameMenu *menu, const MidpMenuLayout *layout);

/* Makes one missing picture of a slot that is on show. That takes a replay, so the page is shown
 * in between. False if there was none to make. */
bool midp_game_menu_make_a_picture(MidpGameMenu *menu);

/* ---- For menu_input.c ---- */

void midp_game_menu_select(MidpGameMenu *menu, int32_t index);
MidpAction midp_game_menu_choose(MidpGameMenu *menu);
void midp_game_menu_go_back(MidpGameMenu *menu);

/* For a selected MIDP_ROW_NUMBER. */
void midp_game_menu_step_number(MidpGameMenu *menu, int32_t step);
void midp_game_menu_type_digit(MidpGameMenu *menu, int32_t digit);

/* For MIDP_MENU_NEW_KEY. */
void midp_game_menu_take_new_key(MidpGameMenu *menu, MidpPress press);

#endif
