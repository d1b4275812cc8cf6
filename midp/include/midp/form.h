/* javax.microedition.lcdui.Form: a Screen of items, which scroll together.
 *
 * Strings and images without labels run on from one another, like words. Every other item has lines
 * of its own.
 *
 * An item is in one Form at most: adding it again is an IllegalStateException. A NULL item, string
 * or image is a NullPointerException, and an index that names no item an
 * IndexOutOfBoundsException. */
#ifndef MIDP_FORM_H
#define MIDP_FORM_H

#include <midp/item.h>
#include <midp/screen.h>

MIDP_BEGIN_DECLARATIONS

/* `items` may be NULL. */
MidpStatus midp_form_new(MidpPhone *phone, const char *title, MidpForm **form);
MidpStatus midp_form_new_with_items(MidpPhone *phone, const char *title, MidpItem *const *items,
                                    int32_t items_length, MidpForm **form);

MidpScreen *midp_form_as_screen(MidpForm *form);
MidpDisplayable *midp_form_as_displayable(MidpForm *form);
MidpForm *midp_displayable_as_form(MidpDisplayable *displayable);

/* `index` gets the new item's number, and may be NULL. The last two append a StringItem or an
 * ImageItem. */
MidpStatus midp_form_append(MidpForm *form, MidpItem *item, int32_t *index);
MidpStatus midp_form_append_string(MidpForm *form, const char *string, int32_t *index);
MidpStatus midp_form_append_image(MidpForm *form, MidpImage *image, int32_t *index);

/* Before the item at `index`, or at the end if `index` is the size. */
MidpStatus midp_form_insert(MidpForm *form, int32_t index, MidpItem *item);
MidpStatus midp_form_set(MidpForm *form, int32_t index, MidpItem *item);
MidpStatus midp_form_delete(MidpForm *form, int32_t index);
MidpStatus midp_form_get(const MidpForm *form, int32_t index, MidpItem **item);
int32_t midp_form_size(const MidpForm *form);

/* The listener hears of each change that the user makes, and of none that the game makes. NULL
 * removes it. */
void midp_form_set_item_state_listener(MidpForm *form, MidpItemStateListener listener,
                                       void *context);

MIDP_END_DECLARATIONS

#endif
