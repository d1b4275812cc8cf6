/* Fixed point: CLDC 1.0 has no float, so games kept a fraction in the low `bits` bits of an int.
 *
 * With 8 bits, 1.5 is 384. Such numbers are added and compared as they are. These functions are the
 * usual Java expressions, so check that the game's are the same: one that multiplies without
 * widening to long overflows sooner. */
#ifndef MIDP_FIXED_H
#define MIDP_FIXED_H

#include <midp/arithmetic.h>

MIDP_BEGIN_DECLARATIONS

/* whole << bits */
static inline int32_t midp_fixed_from_int(int32_t whole, int32_t bits)
{
    return midp_int_shift_left(whole, bits);
}

/* fixed >> bits, which rounds down: -0.5 becomes -1. */
static inline int32_t midp_fixed_to_int(int32_t fixed, int32_t bits)
{
    return midp_int_shift_right(fixed, bits);
}

/* (int)((long)a * b >> bits) */
static inline int32_t midp_fixed_multiply(int32_t a, int32_t b, int32_t bits)
{
    return midp_to_int(midp_long_shift_right((int64_t)a * b, bits));
}

/* (int)(((long)a << bits) / b). ArithmeticException if b is 0. */
MidpStatus midp_fixed_divide(MidpPhone *phone, int32_t a, int32_t b, int32_t bits,
                             int32_t *quotient);

MIDP_END_DECLARATIONS

#endif
