/* What the collections share. */
#ifndef MIDP_CLDC_ENUMERATION_H
#define MIDP_CLDC_ENUMERATION_H

#include "base/object.h"

#include <midp/enumeration.h>

/* Each kind of enumeration begins with this. */
struct MidpEnumeration {
    MidpObject object;
    bool (*has_more)(MidpEnumeration *enumeration);
    void *(*next)(MidpEnumeration *enumeration); /* called only when there is more */
};

/* With NULL for `equals`, only the same pointer is equal. */
bool midp_elements_equal(MidpEquals equals, const void *first, const void *second);

/* IllegalArgumentException if it is negative. */
MidpStatus midp_check_capacity(MidpPhone *phone, int32_t capacity);

#endif
