/* The high-level screens: List, Form, Alert and TextBox, and the Items in them.
 *
 * Every Screen is a title, a ticker and a column of items that scrolls. A List is one ChoiceGroup,
 * a TextBox one TextField, and an Alert an image and a string. Other layers use the word wrapper
 * and the elements of a Choice. The rest is shared by the files of this folder. */
#ifndef MIDP_SCREENS_SCREENS_H
#define MIDP_SCREENS_SCREENS_H

#include "phone/phone.h"

#include <midp/choice.h>
#include <midp/item.h>
#include <midp/screen.h>

/* ---- Word wrapping (flow.c) ---- */

/* Takes from the text as many words as fit in `room`, with the spaces or line break that end them.
 * If the first word does not fit, takes a part of it if `must_take`, and otherwise nothing. In
 * Chinese and Japanese, a word is a character with the punctuation around it. */
MidpText midp_wrap_line(const MidpFont *font, MidpText *text, int32_t room, bool must_take);

/* Like Font.charWidth and Graphics.drawString, but a tab is a space and a line break has no width.
 * Drawing returns the x at which the line ends. */
int32_t midp_line_unit_width(const MidpFont *font, uint16_t unit);
int32_t midp_line_draw(MidpGraphics *g, MidpText line, int32_t x, int32_t y);

/* ---- Flow layout (flow.c) ---- */

/* Places a screen's items like words on a page, and draws them as it goes. Measuring is drawing
 * with an empty clip, so the two cannot disagree. */
typedef struct {
    MidpGraphics g;
    const MidpTheme *theme;
    MidpScreen *screen;
    int32_t padding;     /* the unit of spacing, which is less on a small screen */
    int32_t left, right; /* the margins */
    int32_t x, y;        /* where the next thing goes */
    int32_t line_height; /* of the tallest thing on this line so far */
} MidpFlow;

/* A copy of the flow that draws nothing, for measuring. */
MidpFlow midp_flow_measuring(const MidpFlow *flow);

/* Both end the line, unless it is empty. The second then leaves a gap. */
void midp_flow_end_line(MidpFlow *flow);
void midp_flow_skip(MidpFlow *flow, int32_t height);

/* These continue the line, and wrap. NULL adds nothing. */
void midp_flow_text(MidpFlow *flow, const char *string);
void midp_flow_label(MidpFlow *flow, const char *label);
void midp_flow_image(MidpFlow *flow, const MidpImage *image);

/* Draws a field's frame from the present line down, and returns the area inside its padding. */
MidpArea midp_flow_frame(MidpFlow *flow, int32_t inner_height, bool has_focus);
/* The width of that area. */
int32_t midp_flow_frame_room(const MidpFlow *flow);

/* ---- Items (item.c) ---- */

/* How an item answered a key, a click or a typed character. */
typedef enum {
    MIDP_ITEM_IGNORED, /* so the screen may have a use for it */
    MIDP_ITEM_MOVED,   /* it looks different, but the game need not know */
    MIDP_ITEM_CHANGED,
} MidpReaction;

/* Only `flow` is required. The others are called while the item has the focus. */
typedef struct {
    MidpItemKind kind;
    /* Lays it out, and calls midp_screen_add_stop for each row that can take the focus. */
    void (*flow)(MidpItem *item, MidpFlow *flow);
    MidpReaction (*key)(MidpItem *item, MidpKey key, bool is_repeat);
    /* In the flow's coordinates. */
    MidpReaction (*click)(MidpItem *item, int32_t x, int32_t y);
    MidpReaction (*type)(MidpItem *item, uint16_t character);
    /* Ends an edit that is under way, because the user has paused or is leaving the item. */
    void (*end_edit)(MidpItem *item, bool is_leaving);
    /* What FIRE would do, for a soft key that is free; and the keypad's mode, for the title. */
    const char *(*fire_label)(const MidpItem *item);
    const char *(*mode_label)(const MidpItem *item);
} MidpItemMethods;

/* The part that every kind of Item begins with. */
struct MidpItem {
    MidpObject object;
    const MidpItemMethods *methods;
    char *label;
    MidpScreen *owner; /* not retained: the screen clears it when it drops the item */
    int32_t row;       /* the row that has the focus, or last had it */
    int32_t top;       /* as of the last layout */
};

/* A zeroed item, or NULL after throwing OutOfMemoryError. */
void *midp_item_new(MidpPhone *phone, const MidpClass *type, const MidpItemMethods *methods,
                    const char *label);
/* For each kind's MidpClass. */
void midp_item_free(void *object);

/* The item itself if it is of that kind, and otherwise NULL. */
void *midp_item_cast(MidpItem *item, MidpItemKind kind);

/* Repaints the item's screen. Whatever changes an item's look calls this. */
void midp_item_changed(MidpItem *item);
/* Replaces one of the item's strings with a copy of `text`, which may be NULL. */
MidpStatus midp_item_set_text(MidpItem *item, char **place, const char *text);

bool midp_item_has_focus(const MidpItem *item);

/* Begins an item that has lines of its own: a gap, and then the label if it has one. */
void midp_item_flow_heading(MidpItem *item, MidpFlow *flow);

/* Screens show immutable images only. NULL passes. */
MidpStatus midp_item_check_image(MidpPhone *phone, const MidpImage *image);

/* On a screen, 2, 4, 6, 8 and 5 are the arrows and FIRE, wherever they do not type. */
MidpKey midp_key_as_arrow(MidpKey key);

/* ---- Screens (screen.c) ---- */

/* A focus stop: a row of an item that can take the focus. */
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
    int64_t edit_due, ticker_due;
    int32_t press_y, press_scroll;
    bool is_dragged, is_on_scroll_bar;
};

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

/* Asks for the whole screen to be repainted. */
void midp_screen_changed(MidpScreen *screen);

/* Measures the items, and brings the focus and the scrolling into range. */
void midp_screen_lay_out(MidpScreen *screen);
/* Records that the item's row, from `top` down to the flow's position, can take the focus. */
void midp_screen_add_stop(MidpFlow *flow, MidpItem *item, int32_t row, int32_t top);
/* NULL if nothing has the focus. */
const MidpStop *midp_screen_focused_stop(const MidpScreen *screen);
int32_t midp_screen_body_height(const MidpScreen *screen);
int32_t midp_screen_scroll_limit(const MidpScreen *screen);

const MidpFont *midp_screen_font(const MidpPhone *phone);

/* Screen's MidpDisplayableMethods. */
MidpStatus midp_screen_paint(MidpDisplayable *displayable, MidpArea dirty);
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

/* ---- Choices (choice.c) ---- */

typedef struct {
    char *string;
    MidpImage *image;
    bool is_checked; /* in a MULTIPLE choice */
    void *context;   /* for the Java machine: the String that `string` is a copy of */
} MidpElement;

/* A Choice is an Item: a ChoiceGroup is nothing more, and a List holds one. The item's `row` is the
 * element with the focus, which in an IMPLICIT choice is the selected one. */
struct MidpChoice {
    MidpItem item;
    int32_t type;
    MidpElement *elements;
    int32_t count;
    size_t capacity;
    int32_t selected; /* in an EXCLUSIVE choice */
};

/* The elements that a constructor is given. */
typedef struct {
    const char *const *strings;
    int32_t strings_length;
    MidpImage *const *images;
    int32_t images_length;
} MidpElements;

/* For ChoiceGroup and List. `elements` may be NULL. */
MidpStatus midp_choice_new(MidpPhone *phone, const char *label, int32_t type,
                           const MidpElements *elements, MidpChoice **choice);

#endif
