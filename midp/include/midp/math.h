/* java.lang.Math. The least number has no opposite, so it is its own absolute value. */
#ifndef MIDP_MATH_H
#define MIDP_MATH_H

#include <midp/arithmetic.h>

MIDP_BEGIN_DECLARATIONS

static inline int32_t midp_math_abs(int32_t value)
{
    return value < 0 ? midp_int_negate(value) : value;
}

static inline int32_t midp_math_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t midp_math_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int64_t midp_math_abs_long(int64_t value)
{
    return value < 0 ? midp_long_negate(value) : value;
}

static inline int64_t midp_math_min_long(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t midp_math_max_long(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

MIDP_END_DECLARATIONS

#endif
