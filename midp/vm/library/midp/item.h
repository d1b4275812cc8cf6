/* Item, for Form and for the subclasses, each of which declares setLabel again. */
#ifndef MIDP_VM_LIBRARY_MIDP_ITEM_H
#define MIDP_VM_LIBRARY_MIDP_ITEM_H

#include "vm/library/midp/strings.h"

typedef struct {
    VmLabelled labelled;
    /* The latest Form that it was in. A Form lets go of its items when it is freed, and Java must
     * not be able to tell when that is. */
    VmReference form;
} VmItem;

MidpStatus vm_item_set_label(VmCall *call);

#define SET_LABEL_METHOD VM_METHOD("setLabel", "(" STRING ")V", vm_item_set_label)

#endif
