/* One page of the game's menu as it is shown: its words, where they lie, and their drawing.
 *
 *     .---------------------.    .---------------------.
 *     | Title        [Back] |    | Title        [Back] |
 *     | Label         value |    |  [ ]    [ ]    [ ]  |
 *     | Label       value > |    |  [ ]    [ ]    [ ]  |
 *     | ...                 |    |  [ ]    [ ]    [ ]  |
 *     | A note              |    | A note              |
 *     '---------------------'    '---------------------'
 */
#ifndef MIDP_HOST_WINDOW_MENU_PAGE_H
#define MIDP_HOST_WINDOW_MENU_PAGE_H

#include "graphics/png.h"
#include "host/window/layout.h"
#include "host/window/painter.h"

enum { MIDP_MENU_MOST_ROWS = 48, MIDP_MENU_COLUMNS = 3 };

typedef enum {
    MIDP_ROW_COMMAND,
    MIDP_ROW_LINK,   /* to another page */
    MIDP_ROW_OPTION, /* one of several, of which one is marked */
    MIDP_ROW_NUMBER, /* with a button to lower it and one to raise it */
} MidpRowKind;

typedef struct {
    MidpRowKind kind;
    char label[48], value[96];
    bool is_marked, is_disabled;
    const MidpPng *picture; /* in a grid; or NULL */
} MidpMenuRow;

typedef struct {
    char title[64], note[1024];
    const char *back_label;
    bool is_grid;      /* the rows are cells with pictures */
    bool is_question;  /* the note comes first */
    bool note_is_news; /* about what has just happened, and not about the selected row */
    MidpMenuRow rows[MIDP_MENU_MOST_ROWS];
    int32_t count, selected;
    int32_t top;      /* the first row in view */
    int64_t revision; /* changes with anything but `top` */
} MidpMenuPage;

/* In the menu's own pixels, each of which is `scale` pixels of the window wide and high. */
typedef struct {
    int32_t scale;
    SDL_Rect panel, title, back, rows, scroll_bar, note;
    int32_t rows_in_view;
} MidpMenuLayout;

MidpMenuLayout midp_menu_layout(const MidpPainter *painter, const MidpLayout *window,
                                const MidpMenuPage *page);

/* Empty for a row that is out of view. */
SDL_Rect midp_menu_row_area(const MidpMenuLayout *layout, const MidpMenuPage *page, int32_t index);

/* The button of a MIDP_ROW_NUMBER: -1 for the one that lowers it, and 1 for the other. */
SDL_Rect midp_menu_step_area(SDL_Rect row, int32_t direction);

/* In the window's pixels. */
SDL_Rect midp_menu_in_window(const MidpMenuLayout *layout, SDL_Rect area);

/* Paints all but the pictures, which are sharper in the window's own pixels. */
void midp_paint_menu(const MidpPainter *painter, const MidpMenuLayout *layout,
                     const MidpMenuPage *page);

/* Where that cell's picture goes, in the window's pixels. */
SDL_Rect midp_menu_picture_area(const MidpMenuLayout *layout, const MidpMenuPage *page,
                                int32_t index);

/* A pixel of the picture at another size: the mean of those that it covers. */
uint32_t midp_picture_sample(const MidpPng *picture, MidpSize size, SDL_Point point);

#endif
