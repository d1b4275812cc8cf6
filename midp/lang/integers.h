/* Small helpers for integers. */
#ifndef MIDP_LANG_INTEGERS_H
#define MIDP_LANG_INTEGERS_H

#include <stdint.h>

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

/* Java's int addition. Signed overflow is undefined in C, but unsigned wraps. */
static inline int32_t midp_wrapping_add(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t midp_wrapping_subtract(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

#endif
