/* Every Screen is a title, a ticker and a column of items that scrolls. A List is one ChoiceGroup,
 * a TextBox one TextField, and an Alert an image and a string.
 *
 * screen.c keeps the items, view.c lays them out and draws them, and controls.c works the focus. */
#ifndef MIDP_SCREENS_SCREEN_H
#define MIDP_SCREENS_SCREEN_H

#include "screens/item.h"

#include <midp/screen.h>

/* A row that the focus can stop at. */
typedef struct {
    MidpItem *item;
    int32_t row, top, bottom;
} MidpStop;

struct MidpScreen {
    MidpDisplayable displayable;
    char *title;
    MidpTicker *ticker;
    MidpItem **items;
    size_t item_count, item_capacity;
    /* Tells the game that the user has changed an item. May be NULL. */
    void (*edited)(MidpScreen *screen, MidpItem *item);

    MidpItem *focus;
    int32_t scroll;
    bool must_reveal_focus;

    /* As of the last layout, which is redone before each use. */
    MidpArea body; /* the part of the screen that scrolls */
    int32_t content_height;
    MidpStop *stops;
    size_t stop_count, stop_capacity;
    int32_t caret_top, caret_bottom; /* equal unless the focus has a caret */

    int64_t last_input;
    int64_t rest_due, ticker_due;
    int32_t press_y, press_scroll;
    bool is_dragged, is_on_scroll_bar;
};

/* ---- screen.c ---- */

/* A zeroed screen, or NULL after throwing OutOfMemoryError. */
void *midp_screen_new(MidpPhone *phone, const MidpClass *type,
                      const MidpDisplayableMethods *methods, const char *title);
/* For each kind's MidpClass. */
void midp_screen_visit(const void *object, const MidpVisitor *visitor);
void midp_screen_let_go(void *object);
void midp_screen_free(void *object);

/* The displayable itself if it is of that kind, and otherwise NULL. */
void *midp_screen_cast(MidpDisplayable *displayable, MidpDisplayableKind kind);

/* The item has no owner yet. `adopt` appends it and takes over the caller's reference, even if it
 * fails. */
MidpStatus midp_screen_insert(MidpScreen *screen, size_t index, MidpItem *item);
MidpStatus midp_screen_adopt(MidpScreen *screen, MidpItem *item);
void midp_screen_remove(MidpScreen *screen, size_t index);

void midp_screen_changed(MidpScreen *screen);

/* ---- view.c ---- */

/* Measures the items, and brings the focus and the scrolling into range. */
void midp_screen_lay_out(MidpScreen *screen);
void midp_screen_add_stop(MidpFlow *flow, MidpItem *item, int32_t row, int32_t top);
/* NULL if nothing has the focus. */
const MidpStop *midp_screen_focused_stop(const MidpScreen *screen);
/* A stop's top, with the item's label if it is the first row. */
int32_t midp_stop_top(const MidpStop *stop);
int32_t midp_screen_body_height(const MidpScreen *screen);
int32_t midp_screen_scroll_limit(const MidpScreen *screen);

const MidpFont *midp_screen_font(const MidpPhone *phone);
MidpArea midp_screen_ticker_area(const MidpScreen *screen);
MidpStatus midp_screen_paint(MidpDisplayable *displayable, MidpArea dirty);

/* ---- controls.c ---- */

MidpStatus midp_screen_set_shown(MidpDisplayable *displayable, bool shown);
MidpStatus midp_screen_key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey key);
MidpStatus midp_screen_pointer(MidpDisplayable *displayable, MidpInputKind event, int32_t x,
                               int32_t y);
void midp_screen_type(MidpDisplayable *displayable, uint16_t character);
const char *midp_screen_fire_label(const MidpDisplayable *displayable);
int64_t midp_screen_next_tick(const MidpDisplayable *displayable);
void midp_screen_tick(MidpDisplayable *displayable);

/* The methods of a screen that adds nothing to these. */
#define MIDP_SCREEN_METHODS(of_kind)                                                               \
    {                                                                                              \
        .kind = (of_kind), .paint = midp_screen_paint, .set_shown = midp_screen_set_shown,         \
        .key = midp_screen_key, .pointer = midp_screen_pointer, .type = midp_screen_type,          \
        .fire_label = midp_screen_fire_label, .next_tick = midp_screen_next_tick,                  \
        .tick = midp_screen_tick                                                                   \
    }

#endif
