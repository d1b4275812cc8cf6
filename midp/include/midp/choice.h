/* javax.microedition.lcdui.Choice: what a List and a ChoiceGroup have in common, a row of elements
 * to select from. Each is a string and perhaps an image.
 *
 * IndexOutOfBoundsException for an index that names no element, NullPointerException for a NULL
 * string or array, and IllegalArgumentException for a mutable image. */
#ifndef MIDP_CHOICE_H
#define MIDP_CHOICE_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

enum {
    MIDP_CHOICE_EXCLUSIVE = 1, /* radio buttons: exactly one is selected, if there are any */
    MIDP_CHOICE_MULTIPLE = 2,  /* check boxes */
    MIDP_CHOICE_IMPLICIT = 3,  /* a menu: the one with the focus is selected. For a List only */
};

int32_t midp_choice_size(const MidpChoice *choice);

/* `index` gets the new element's number, and may be NULL. */
MidpStatus midp_choice_append(MidpChoice *choice, const char *string, MidpImage *image,
                              int32_t *index);
/* Before the element at `index`, or at the end if `index` is the size. */
MidpStatus midp_choice_insert(MidpChoice *choice, int32_t index, const char *string,
                              MidpImage *image);
/* Leaves the selection as it is. */
MidpStatus midp_choice_set(MidpChoice *choice, int32_t index, const char *string, MidpImage *image);
/* Deleting the one selected element selects the one that takes its place, or else the last. */
MidpStatus midp_choice_delete(MidpChoice *choice, int32_t index);

MidpStatus midp_choice_get_string(const MidpChoice *choice, int32_t index, const char **string);
MidpStatus midp_choice_get_image(const MidpChoice *choice, int32_t index, MidpImage **image);

/* -1 if it is empty or MULTIPLE. */
int32_t midp_choice_get_selected_index(const MidpChoice *choice);
MidpStatus midp_choice_is_selected(const MidpChoice *choice, int32_t index, bool *selected);
/* Unless it is MULTIPLE, `false` does nothing. */
MidpStatus midp_choice_set_selected_index(MidpChoice *choice, int32_t index, bool selected);

/* One flag for each element; IllegalArgumentException if there are fewer. Getting clears any spare
 * flags, and counts the selected. Where only one can be selected, setting selects the first that is
 * true, or else the first of all. */
MidpStatus midp_choice_get_selected_flags(const MidpChoice *choice, bool *flags,
                                          int32_t flags_length, int32_t *count);
MidpStatus midp_choice_set_selected_flags(MidpChoice *choice, const bool *flags,
                                          int32_t flags_length);

MIDP_END_DECLARATIONS

#endif
