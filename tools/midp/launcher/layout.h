/* Where the launcher's parts are, and what its buttons and notes say. The picture and the mouse
 * both go by this.
 *
 *     +---------+------------------------------+
 *     | header: the name, and the search field |
 *     +---------+----------------------------+-+
 *     | sidebar | list of rows, or advice    | | <- scroll bar
 *     +---------+----------------------------+-+
 *     | footer: a button for each action       |
 *     +----------------------------------------+
 */
#ifndef TOOLS_MIDP_LAUNCHER_LAYOUT_H
#define TOOLS_MIDP_LAUNCHER_LAYOUT_H

#include "launcher.h"

enum {
    MARGIN = 16,
    HEADER_HEIGHT = 60,
    FOOTER_HEIGHT = 48,
    GAME_ROW_HEIGHT = 60,
    SCROLL_BAR_WIDTH = 16,
    LINE_HEIGHT = 18,
    BUTTON_PADDING = 10,
    /* A key script turns pages of six games. */
    HEADLESS_WIDTH = 800,
    HEADLESS_HEIGHT = HEADER_HEIGHT + 6 * GAME_ROW_HEIGHT + FOOTER_HEIGHT,
};

bool area_has(SDL_Rect area, SDL_Point point);

/* ---- The list ---- */

SDL_Rect layout_list(const Launcher *launcher);
int32_t layout_row_height(const Launcher *launcher);
SDL_Rect layout_row(const Launcher *launcher, int32_t row);
int32_t layout_row_at(const Launcher *launcher, SDL_Point point); /* or -1 */
int32_t layout_furthest_scroll(const Launcher *launcher);
SDL_Rect layout_scroll_bar(const Launcher *launcher);
SDL_Rect layout_thumb(const Launcher *launcher);

/* ---- The sidebar: the sections, or the chooser's places ---- */

SDL_Rect layout_sidebar(const Launcher *launcher);
int32_t layout_section_count(const Launcher *launcher);
int32_t layout_section(const Launcher *launcher); /* the one that is shown */

/* It has no height if the section is scrolled out of sight. */
SDL_Rect layout_section_area(const Launcher *launcher, int32_t section);

/* ---- Buttons ---- */

typedef struct {
    MidpUiAction action;
    const char *label, *hint;
    bool is_main;
    SDL_Rect area;
} Button;

typedef struct {
    Button buttons[8];
    int32_t count;
} Buttons;

Buttons layout_footer_buttons(const Launcher *launcher);

/* What stands in the place of an empty list. The button's action is MIDP_UI_NOTHING if it has none.
 */
typedef struct {
    SDL_Rect area; /* of the words */
    const char *title, *lines[2];
    Button button;
} Advice;

Advice layout_advice(const Launcher *launcher);

/* ---- The dialog ---- */

typedef struct {
    SDL_Rect area, title, text;
    int32_t line_count, hidden_lines;
    Buttons buttons;
} DialogLayout;

DialogLayout layout_dialog(const Launcher *launcher);

/* Takes the next line of the dialog's text. */
MidpText layout_dialog_line(const Launcher *launcher, MidpText *rest);

#endif
