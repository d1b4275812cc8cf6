/* javax.microedition.lcdui.StringItem: text in a Form, which the user can only read. */
#ifndef MIDP_STRING_ITEM_H
#define MIDP_STRING_ITEM_H

#include <midp/item.h>

MIDP_BEGIN_DECLARATIONS

/* The label and the text may be NULL. */
MidpStatus midp_string_item_new(MidpPhone *phone, const char *label, const char *text,
                                MidpStringItem **item);

MidpItem *midp_string_item_as_item(MidpStringItem *item);
MidpStringItem *midp_item_as_string_item(MidpItem *item);

MidpStatus midp_string_item_set_text(MidpStringItem *item, const char *text);
const char *midp_string_item_get_text(const MidpStringItem *item);

MIDP_END_DECLARATIONS

#endif
