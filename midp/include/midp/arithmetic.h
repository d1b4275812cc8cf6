/* Java's operators on int and long.
 *
 * C's own operators give Java's results until something overflows, a shift count is out of range, a
 * negative number is shifted left, or a divisor is 0. C leaves those cases undefined, so use these
 * functions wherever one may happen:
 *
 *     seed = seed * 31 + key      seed = midp_int_add(midp_int_multiply(seed, 31), key)
 *     bits >>> 1                  midp_int_shift_right_unsigned(bits, 1)
 *     share = total / count       MIDP_TRY(midp_int_divide(phone, total, count, &share))
 *
 * In both languages a quotient is rounded towards 0, and a remainder has the dividend's sign. */
#ifndef MIDP_ARITHMETIC_H
#define MIDP_ARITHMETIC_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* ---- int ---- */

static inline int32_t midp_int_add(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t midp_int_subtract(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static inline int32_t midp_int_multiply(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a * (uint32_t)b);
}

static inline int32_t midp_int_negate(int32_t value)
{
    return midp_int_subtract(0, value);
}

/* <<, >> and >>>. The count is taken modulo 32. */
static inline int32_t midp_int_shift_left(int32_t value, int32_t count)
{
    return (int32_t)((uint32_t)value << (count & 31));
}

static inline int32_t midp_int_shift_right(int32_t value, int32_t count)
{
    return value >> (count & 31);
}

static inline int32_t midp_int_shift_right_unsigned(int32_t value, int32_t count)
{
    return (int32_t)((uint32_t)value >> (count & 31));
}

/* / and %, for a divisor that is known not to be 0. */
static inline int32_t midp_int_divide_unchecked(int32_t a, int32_t b)
{
    return b == -1 ? midp_int_negate(a) : a / b;
}

static inline int32_t midp_int_remainder_unchecked(int32_t a, int32_t b)
{
    return b == -1 ? 0 : a % b;
}

/* ArithmeticException if the divisor is 0. */
MidpStatus midp_int_divide(MidpPhone *phone, int32_t a, int32_t b, int32_t *quotient);
MidpStatus midp_int_remainder(MidpPhone *phone, int32_t a, int32_t b, int32_t *remainder);

/* ---- long ---- */

static inline int64_t midp_long_add(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

static inline int64_t midp_long_subtract(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a - (uint64_t)b);
}

static inline int64_t midp_long_multiply(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

static inline int64_t midp_long_negate(int64_t value)
{
    return midp_long_subtract(0, value);
}

/* <<, >> and >>>. The count is taken modulo 64. */
static inline int64_t midp_long_shift_left(int64_t value, int32_t count)
{
    return (int64_t)((uint64_t)value << (count & 63));
}

static inline int64_t midp_long_shift_right(int64_t value, int32_t count)
{
    return value >> (count & 63);
}

static inline int64_t midp_long_shift_right_unsigned(int64_t value, int32_t count)
{
    return (int64_t)((uint64_t)value >> (count & 63));
}

/* / and %, for a divisor that is known not to be 0. */
static inline int64_t midp_long_divide_unchecked(int64_t a, int64_t b)
{
    return b == -1 ? midp_long_negate(a) : a / b;
}

static inline int64_t midp_long_remainder_unchecked(int64_t a, int64_t b)
{
    return b == -1 ? 0 : a % b;
}

/* ArithmeticException if the divisor is 0. */
MidpStatus midp_long_divide(MidpPhone *phone, int64_t a, int64_t b, int64_t *quotient);
MidpStatus midp_long_remainder(MidpPhone *phone, int64_t a, int64_t b, int64_t *remainder);

/* ---- Java's casts, which keep the low bits. A byte has a sign, and a char has none. ---- */

static inline int8_t midp_to_byte(int64_t value)
{
    return (int8_t)value;
}

static inline int16_t midp_to_short(int64_t value)
{
    return (int16_t)value;
}

static inline uint16_t midp_to_char(int64_t value)
{
    return (uint16_t)value;
}

static inline int32_t midp_to_int(int64_t value)
{
    return (int32_t)value;
}

MIDP_END_DECLARATIONS

#endif
