#include "base/failure.h"

#include "base/format.h"
#include "base/trace.h"
#include "phone/state.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *midp_status_message(const MidpPhone *phone)
{
    const MidpFailure *failure = &phone->failure;
    return failure->long_message ? failure->long_message : failure->short_message;
}

MidpStatus midp_latest_failure(const MidpPhone *phone)
{
    return phone->failure.status;
}

/* The message is formatted apart, because the previous one may be among the arguments. If there is
 * no memory for a long one, its beginning has to do. */
__attribute__((format(printf, 3, 0))) static void remember(MidpPhone *phone, MidpStatus status,
                                                           const char *format, va_list arguments)
{
    MidpFailure *failure = &phone->failure;
    char start[MIDP_MESSAGE_SIZE] = "";
    va_list again;
    va_copy(again, arguments);
    bool fits = vsnprintf(start, sizeof start, format, arguments) < (int)sizeof start;
    char *whole = fits ? NULL : midp_format_allocated(format, again);
    va_end(again);
    if (!fits)
        midp_mark_if_full(start, sizeof start);
    memcpy(failure->short_message, start, strlen(start) + 1);
    free(failure->long_message);
    failure->long_message = whole;
    failure->status = status;
    failure->is_of_relaxed_rule = false;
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

MidpStatus midp_note_if_relaxed(MidpPhone *phone, bool is_relaxed, MidpStatus status)
{
    phone->failure.is_of_relaxed_rule = is_relaxed;
    return status;
}

bool midp_failure_is_exception(const MidpPhone *phone, MidpStatus status)
{
    const MidpExplainer *explainer = &phone->failure.explainer;
    return midp_status_is(status, MIDP_EXCEPTION) &&
           !(explainer->is_error && explainer->is_error(explainer->context));
}

MidpStatus midp_fail_null(MidpPhone *phone, const char *what)
{
    return midp_fail(phone, MIDP_NULL_POINTER_EXCEPTION, "%s is null", what);
}

MidpStatus midp_fail_memory(MidpPhone *phone)
{
    return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR, "out of memory");
}

MidpStatus midp_throw_null(MidpPhone *phone)
{
    return midp_throw(phone, MIDP_NULL_POINTER_EXCEPTION, "an argument is null");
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
