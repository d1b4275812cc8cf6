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

/* Java's division, by anything but 0. The least number divided by -1 would trap in C. */
static inline int32_t midp_wrapping_divide(int32_t a, int32_t b)
{
    return b == -1 ? midp_wrapping_subtract(0, a) : a / b;
}

static inline int32_t midp_wrapping_remainder(int32_t a, int32_t b)
{
    return b == -1 ? 0 : a % b;
}

static inline int64_t midp_wrapping_divide_long(int64_t a, int64_t b)
{
    return b == -1 ? (int64_t)(0 - (uint64_t)a) : a / b;
}

static inline int64_t midp_wrapping_remainder_long(int64_t a, int64_t b)
{
    return b == -1 ? 0 : a % b;
}

#endif
