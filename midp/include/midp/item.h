/* javax.microedition.lcdui.Item: a part of a Form.
 *
 * Each subclass converts both ways: midp_gauge_as_item, and midp_item_as_gauge, which gives NULL if
 * the item is something else. */
#ifndef MIDP_ITEM_H
#define MIDP_ITEM_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

typedef enum {
    MIDP_ITEM_KIND_STRING_ITEM = 1,
    MIDP_ITEM_KIND_IMAGE_ITEM,
    MIDP_ITEM_KIND_TEXT_FIELD,
    MIDP_ITEM_KIND_CHOICE_GROUP,
    MIDP_ITEM_KIND_GAUGE,
    MIDP_ITEM_KIND_DATE_FIELD,
} MidpItemKind;

/* ItemStateListener's one method, itemStateChanged. */
typedef MidpStatus (*MidpItemStateListener)(void *context, MidpItem *item);

/* In place of `instanceof`. */
MidpItemKind midp_item_get_kind(const MidpItem *item);

/* NULL is no label. */
MidpStatus midp_item_set_label(MidpItem *item, const char *label);
const char *midp_item_get_label(const MidpItem *item);

MIDP_END_DECLARATIONS

#endif
