/* javax.microedition.lcdui.ImageItem: an immutable image in a Form. One that is wider than the
 * screen is cut off, or replaced by its alternative text if it has one. */
#ifndef MIDP_IMAGE_ITEM_H
#define MIDP_IMAGE_ITEM_H

#include <midp/item.h>

MIDP_BEGIN_DECLARATIONS

/* One of the first four, with `|` for either or both of the last two. An image that is LEFT, RIGHT
 * or CENTER has a line to itself. */
enum {
    MIDP_IMAGE_ITEM_LAYOUT_DEFAULT = 0,
    MIDP_IMAGE_ITEM_LAYOUT_LEFT = 1,
    MIDP_IMAGE_ITEM_LAYOUT_RIGHT = 2,
    MIDP_IMAGE_ITEM_LAYOUT_CENTER = 3,
    MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_BEFORE = 256,
    MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_AFTER = 512,
};

/* The texts and the image may be NULL. IllegalArgumentException, here and in the setters, for a
 * mutable image or an unknown layout. */
MidpStatus midp_image_item_new(MidpPhone *phone, const char *label, MidpImage *image,
                               int32_t layout, const char *alt_text, MidpImageItem **item);

MidpItem *midp_image_item_as_item(MidpImageItem *item);
MidpImageItem *midp_item_as_image_item(MidpItem *item);

MidpStatus midp_image_item_set_image(MidpImageItem *item, MidpImage *image);
MidpImage *midp_image_item_get_image(const MidpImageItem *item);
MidpStatus midp_image_item_set_layout(MidpImageItem *item, int32_t layout);
int32_t midp_image_item_get_layout(const MidpImageItem *item);
MidpStatus midp_image_item_set_alt_text(MidpImageItem *item, const char *text);
const char *midp_image_item_get_alt_text(const MidpImageItem *item);

MIDP_END_DECLARATIONS

#endif
