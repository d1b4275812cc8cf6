/* Small helpers for integers, beside Java's operators in <midp/arithmetic.h>. */
#ifndef MIDP_BASE_INTEGERS_H
#define MIDP_BASE_INTEGERS_H

#include <midp/arithmetic.h>

static inline int64_t midp_smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t midp_larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* The result fits because the bounds do. */
static inline int32_t midp_clamp(int64_t value, int32_t low, int32_t high)
{
    return (int32_t)midp_larger(low, midp_smaller(value, high));
}

#endif
