/* The inside of a Choice. It is an Item: a ChoiceGroup is nothing more, and a List holds one. */
#ifndef MIDP_SCREENS_CHOICE_H
#define MIDP_SCREENS_CHOICE_H

#include "screens/item.h"

#include <midp/choice.h>

typedef struct {
    char *string;
    MidpImage *image;
    bool is_checked; /* in a MULTIPLE choice */
    void *context;   /* for the Java machine: the String that `string` is a copy of */
} MidpElement;

/* The item's `row` is the element with the focus, which in an IMPLICIT choice is the selected. */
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

/* `elements` may be NULL. */
MidpStatus midp_choice_new(MidpPhone *phone, const char *label, int32_t type,
                           const MidpElements *elements, MidpChoice **choice);

bool midp_choice_has_selected(const MidpChoice *choice, int32_t index);

/* How it looks, and what its keys do: choice_rows.c. */
extern const MidpItemMethods midp_choice_methods;

#endif
