#include "lang/sticky.h"

#include <stdarg.h>
#include <stdio.h>

void midp_sticky_fail(MidpSticky *sticky, MidpStatus status, const char *format, ...)
{
    if (sticky->status != MIDP_OK)
        return;
    sticky->status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sticky->message, sizeof sticky->message, format, arguments);
    va_end(arguments);
}

bool midp_sticky_check_range(MidpSticky *sticky, const void *data, int32_t data_length,
                             int32_t offset, int32_t length)
{
    if (!data && data_length != 0)
        midp_sticky_fail(sticky, MIDP_NULL_POINTER_EXCEPTION, "the array is null");
    if (offset < 0 || length < 0 || (int64_t)offset + length > data_length)
        midp_sticky_fail(sticky, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                         "offset %d and length %d do not fit in %d", offset, length, data_length);
    return sticky->status == MIDP_OK;
}

MidpStatus midp_sticky_check(const MidpSticky *sticky, MidpPhone *phone)
{
    if (sticky->status == MIDP_OK)
        return MIDP_OK;
    return midp_throw(phone, sticky->status, "%s", sticky->message);
}

MidpStatus midp_sticky_catch(MidpSticky *sticky, MidpPhone *phone)
{
    MidpStatus status = midp_sticky_check(sticky, phone);
    sticky->status = MIDP_OK;
    return status;
}
