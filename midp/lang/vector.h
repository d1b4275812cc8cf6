/* The inside of a Vector. */
#ifndef MIDP_LANG_VECTOR_H
#define MIDP_LANG_VECTOR_H

#include "lang/collections.h"
#include "lang/enumeration.h"
#include "lang/sticky.h"

#include <midp/vector.h>

struct MidpVector {
    MidpObject object;
    void **elements;
    int32_t size, capacity, increment;
    MidpEquals equals;
    MidpSticky error;
};

#endif
