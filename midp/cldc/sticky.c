#include "cldc/sticky.h"

#include "base/base.h"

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

bool midp_sticky_keep(MidpSticky *sticky, const MidpPhone *phone, MidpStatus status)
{
    if (status != MIDP_OK)
        midp_sticky_fail(sticky, status, "%s", midp_status_message(phone));
    return sticky->status == MIDP_OK;
}

bool midp_sticky_check_range(MidpSticky *sticky, MidpPhone *phone, const void *data,
                             int32_t data_length, int32_t offset, int32_t length)
{
    if (sticky->status != MIDP_OK)
        return false; /* Java would have thrown before this call, so it is not traced */
    if (!data && (data_length != 0 || offset != 0 || length != 0))
        return midp_sticky_keep(sticky, phone, midp_throw_null(phone));
    return midp_sticky_keep(
        sticky, phone,
        midp_check_range(phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, data_length, offset, length));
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
