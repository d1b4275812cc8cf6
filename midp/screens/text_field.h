/* The inside of a TextField. text_field.c keeps the text, text_view.c shows it, and text_entry.c
 * takes the keys. */
#ifndef MIDP_SCREENS_TEXT_FIELD_H
#define MIDP_SCREENS_TEXT_FIELD_H

#include "screens/item.h"

#include <midp/text_field.h>

typedef enum {
    MIDP_TYPING_SENTENCES,
    MIDP_TYPING_LOWER_CASE,
    MIDP_TYPING_UPPER_CASE,
    MIDP_TYPING_DIGITS,
    MIDP_TYPING_MODES,
} MidpTypingMode;

struct MidpTextField {
    MidpItem item;
    int32_t max_size, constraints;
    int32_t length, caret;
    /* The text three ways, in one allocation that begins at `units`. */
    uint16_t *units;
    uint16_t *shown; /* with stars for a password */
    char *string;

    MidpTypingMode mode;
    /* While `taps` is positive, that key again replaces the character before the caret. */
    int32_t taps;
    MidpKey tapped_key;
    MidpArea page; /* where the text was, as of the last layout */
};

/* Replaces `length` units at `offset`, and puts the caret after the new ones. Returns the reason if
 * it changes nothing, and throws nothing. */
typedef enum { MIDP_SPLICED, MIDP_TOO_LONG, MIDP_NOT_ALLOWED, MIDP_NO_MEMORY } MidpSplice;
MidpSplice midp_text_field_splice(MidpTextField *field, int32_t offset, int32_t length,
                                  MidpText text);

/* Whether the position lies between the two units of one character, where no caret belongs. */
bool midp_text_field_splits_pair(const MidpTextField *field, int32_t position);

void midp_text_field_flow(MidpItem *item, MidpFlow *flow);
/* Moves the caret to a point of the page, or a line up (-1) or down (1) if there is one. */
MidpReaction midp_text_field_click(MidpItem *item, int32_t x, int32_t y);
bool midp_text_field_move_by_line(MidpTextField *field, int32_t direction);

extern const MidpItemMethods midp_text_field_methods;

#endif
