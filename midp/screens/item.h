/* The part that every Item begins with, and the methods that each kind supplies. */
#ifndef MIDP_SCREENS_ITEM_H
#define MIDP_SCREENS_ITEM_H

#include "screens/flow.h"

#include <midp/item.h>

/* What came of the user's action. */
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
    /* The user has paused, or is leaving the item. */
    void (*rest)(MidpItem *item, bool is_leaving);
    /* What FIRE would do, for a soft key that is free; and the keypad's mode, for the title. */
    const char *(*fire_label)(const MidpItem *item);
    const char *(*mode_label)(const MidpItem *item);
} MidpItemMethods;

struct MidpItem {
    MidpObject object;
    const MidpItemMethods *methods;
    char *label;
    MidpScreen *owner; /* not retained: the screen clears it when it lets go */
    int32_t row;       /* the one that has the focus, or would have */
    int32_t top;       /* as of the last layout */
};

/* A zeroed item, or NULL after throwing OutOfMemoryError. */
void *midp_item_new(MidpPhone *phone, const MidpClass *type, const MidpItemMethods *methods,
                    const char *label);
/* For each kind's MidpClass. */
void midp_item_free(void *object);

/* The item itself if it is of that kind, and otherwise NULL. */
void *midp_item_cast(MidpItem *item, MidpItemKind kind);

/* To be called by whatever changes how it looks. */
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

#endif
