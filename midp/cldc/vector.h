/* The inside of a Vector. */
#ifndef MIDP_CLDC_VECTOR_H
#define MIDP_CLDC_VECTOR_H

#include "cldc/collections.h"
#include "cldc/enumeration.h"
#include "cldc/sticky.h"

#include <midp/vector.h>

struct MidpVector {
    MidpObject object;
    void **elements;
    int32_t size, capacity, increment;
    MidpEquals equals;
    MidpSticky error;
};

#endif
