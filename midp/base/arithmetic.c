/* The divisions of <midp/arithmetic.h> and <midp/fixed.h> that throw for a divisor of 0. */
#include <midp/arithmetic.h>
#include <midp/fixed.h>

static MidpStatus divided_by_zero(MidpPhone *phone)
{
    return midp_throw(phone, MIDP_ARITHMETIC_EXCEPTION, "/ by zero");
}

MidpStatus midp_int_divide(MidpPhone *phone, int32_t a, int32_t b, int32_t *quotient)
{
    if (b == 0)
        return divided_by_zero(phone);
    *quotient = midp_int_divide_unchecked(a, b);
    return MIDP_OK;
}

MidpStatus midp_int_remainder(MidpPhone *phone, int32_t a, int32_t b, int32_t *remainder)
{
    if (b == 0)
        return divided_by_zero(phone);
    *remainder = midp_int_remainder_unchecked(a, b);
    return MIDP_OK;
}

MidpStatus midp_long_divide(MidpPhone *phone, int64_t a, int64_t b, int64_t *quotient)
{
    if (b == 0)
        return divided_by_zero(phone);
    *quotient = midp_long_divide_unchecked(a, b);
    return MIDP_OK;
}

MidpStatus midp_long_remainder(MidpPhone *phone, int64_t a, int64_t b, int64_t *remainder)
{
    if (b == 0)
        return divided_by_zero(phone);
    *remainder = midp_long_remainder_unchecked(a, b);
    return MIDP_OK;
}

MidpStatus midp_fixed_divide(MidpPhone *phone, int32_t a, int32_t b, int32_t bits,
                             int32_t *quotient)
{
    if (b == 0)
        return divided_by_zero(phone);
    *quotient = midp_to_int(midp_long_divide_unchecked(midp_long_shift_left(a, bits), b));
    return MIDP_OK;
}
