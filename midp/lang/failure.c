#include "lang/failure.h"

#include "phone/state.h"
#include "phone/trace.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *midp_status_message(const MidpPhone *phone)
{
    return phone->failure.message;
}

__attribute__((format(printf, 3, 0))) static void remember(MidpPhone *phone, MidpStatus status,
                                                           const char *format, va_list arguments)
{
    /* Formatted apart, because the previous message may be one of the arguments. */
    char message[MIDP_MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    memcpy(phone->failure.message, message, strlen(message) + 1);
    phone->failure.status = status;
}

MidpStatus midp_throw(MidpPhone *phone, MidpStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    remember(phone, status, format, arguments);
    va_end(arguments);
    return status;
}

MidpStatus midp_fail(MidpPhone *phone, MidpStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    remember(phone, status, format, arguments);
    va_end(arguments);
    MIDP_TRACE(phone, "throw %s", midp_status_name(status));
    return status;
}

MidpStatus midp_fail_null(MidpPhone *phone, const char *what)
{
    return midp_fail(phone, MIDP_NULL_POINTER_EXCEPTION, "%s is null", what);
}

MidpStatus midp_fail_memory(MidpPhone *phone)
{
    return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR, "out of memory");
}

MidpStatus midp_check_range(MidpPhone *phone, MidpStatus status, int64_t size, int32_t offset,
                            int32_t length)
{
    if (offset >= 0 && length >= 0 && (int64_t)offset + length <= size)
        return MIDP_OK;
    return midp_fail(phone, status, "offset %d and length %d do not fit in %" PRId64, offset,
                     length, size);
}

MidpStatus midp_check_array_index(MidpPhone *phone, int32_t index, int32_t length)
{
    if (0 <= index && index < length)
        return MIDP_OK;
    return midp_throw(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                      "Index %d out of bounds for length %d", index, length);
}

MidpStatus midp_check_index(MidpPhone *phone, int32_t index, int32_t count)
{
    if (0 <= index && index < count)
        return MIDP_OK;
    return midp_fail(phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, "index %d is not from 0 to %d",
                     index, count - 1);
}
