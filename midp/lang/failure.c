#include "lang/failure.h"

#include "phone/state.h"
#include "phone/trace.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const names[] = {
    [MIDP_OK] = "no exception",
    [MIDP_EXCEPTION] = "java.lang.Exception",
    [MIDP_RUNTIME_EXCEPTION] = "java.lang.RuntimeException",
    [MIDP_ARITHMETIC_EXCEPTION] = "java.lang.ArithmeticException",
    [MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION] = "java.lang.ArrayIndexOutOfBoundsException",
    [MIDP_ILLEGAL_ARGUMENT_EXCEPTION] = "java.lang.IllegalArgumentException",
    [MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION] = "java.lang.IllegalMonitorStateException",
    [MIDP_ILLEGAL_STATE_EXCEPTION] = "java.lang.IllegalStateException",
    [MIDP_ILLEGAL_THREAD_STATE_EXCEPTION] = "java.lang.IllegalThreadStateException",
    [MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION] = "java.lang.IndexOutOfBoundsException",
    [MIDP_IO_EXCEPTION] = "java.io.IOException",
    [MIDP_MIDLET_STATE_CHANGE_EXCEPTION] = "javax.microedition.midlet.MIDletStateChangeException",
    [MIDP_NULL_POINTER_EXCEPTION] = "java.lang.NullPointerException",
    [MIDP_OUT_OF_MEMORY_ERROR] = "java.lang.OutOfMemoryError",
    [MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION] = "java.lang.StringIndexOutOfBoundsException",
    [MIDP_RECORD_STORE_EXCEPTION] = "javax.microedition.rms.RecordStoreException",
    [MIDP_INVALID_RECORD_ID_EXCEPTION] = "javax.microedition.rms.InvalidRecordIDException",
    [MIDP_RECORD_STORE_FULL_EXCEPTION] = "javax.microedition.rms.RecordStoreFullException",
    [MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION] = "javax.microedition.rms.RecordStoreNotFoundException",
    [MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION] = "javax.microedition.rms.RecordStoreNotOpenException",
    [MIDP_NUMBER_FORMAT_EXCEPTION] = "java.lang.NumberFormatException",
    [MIDP_SECURITY_EXCEPTION] = "java.lang.SecurityException",
    [MIDP_UNSUPPORTED_ENCODING_EXCEPTION] = "java.io.UnsupportedEncodingException",
    [MIDP_EOF_EXCEPTION] = "java.io.EOFException",
    [MIDP_UTF_DATA_FORMAT_EXCEPTION] = "java.io.UTFDataFormatException",
    [MIDP_NO_SUCH_ELEMENT_EXCEPTION] = "java.util.NoSuchElementException",
    [MIDP_EMPTY_STACK_EXCEPTION] = "java.util.EmptyStackException",
    [MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION] = "java.lang.NegativeArraySizeException",
};

enum { STATUS_COUNT = sizeof names / sizeof names[0] };

const char *midp_status_name(MidpStatus status)
{
    return (size_t)status < STATUS_COUNT ? names[status] : "java.lang.Throwable";
}

MidpStatus midp_status_named(const char *name)
{
    for (size_t status = 0; status < STATUS_COUNT; status++)
        if (strcmp(names[status], name) == 0)
            return (MidpStatus)status;
    return MIDP_OK;
}

/* MIDP_OK above the top. */
static MidpStatus superclass_of(MidpStatus status)
{
    switch (status) {
    case MIDP_OK:
    case MIDP_EXCEPTION:
    case MIDP_OUT_OF_MEMORY_ERROR:
        return MIDP_OK;
    case MIDP_RUNTIME_EXCEPTION:
    case MIDP_IO_EXCEPTION:
    case MIDP_MIDLET_STATE_CHANGE_EXCEPTION:
    case MIDP_RECORD_STORE_EXCEPTION:
        return MIDP_EXCEPTION;
    case MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION:
    case MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION:
        return MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION;
    case MIDP_ILLEGAL_THREAD_STATE_EXCEPTION:
    case MIDP_NUMBER_FORMAT_EXCEPTION:
        return MIDP_ILLEGAL_ARGUMENT_EXCEPTION;
    case MIDP_INVALID_RECORD_ID_EXCEPTION:
    case MIDP_RECORD_STORE_FULL_EXCEPTION:
    case MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION:
    case MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION:
        return MIDP_RECORD_STORE_EXCEPTION;
    case MIDP_UNSUPPORTED_ENCODING_EXCEPTION:
    case MIDP_EOF_EXCEPTION:
    case MIDP_UTF_DATA_FORMAT_EXCEPTION:
        return MIDP_IO_EXCEPTION;
    default:
        return MIDP_RUNTIME_EXCEPTION;
    }
}

bool midp_status_is(MidpStatus status, MidpStatus kind)
{
    while (status != kind && status != MIDP_OK)
        status = superclass_of(status);
    return status != MIDP_OK;
}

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

void midp_report(MidpPhone *phone, const char *message)
{
    phone->failure.reported = true;
    if (phone->host.report)
        phone->host.report(phone->host.context, message);
}

void midp_report_uncaught(MidpPhone *phone, MidpStatus status, const char *place)
{
    if (status == MIDP_OK)
        return;
    /* A status that was simply returned has no message, and must not borrow an older one. */
    const char *reason = phone->failure.status == status ? phone->failure.message : "";
    const MidpExplainer *explainer = &phone->failure.explainer;
    char message[MIDP_REPORT_SIZE] = "uncaught ", *rest = message + strlen(message);
    size_t room = sizeof message - strlen(message);
    if (!explainer->uncaught || !explainer->uncaught(explainer->context, place, rest, room))
        snprintf(rest, room, "%s in %s%s%s", midp_status_name(status), place, reason[0] ? ": " : "",
                 reason);
    phone->failure.status = MIDP_OK;
    MIDP_TRACE(phone, "uncaught %s", midp_status_name(status));
    midp_report(phone, message);
}

bool midp_inspect_is_blank(const MidpPhone *phone, char *clues, size_t size)
{
    const MidpExplainer *explainer = &phone->failure.explainer;
    clues[0] = '\0';
    bool is_blank = !phone->display.current && !phone->display.requested;
    if (is_blank && explainer->blank)
        explainer->blank(explainer->context, clues, size);
    return is_blank;
}

bool midp_inspect_java_place(const MidpPhone *phone, char *place, size_t size)
{
    const MidpExplainer *explainer = &phone->failure.explainer;
    place[0] = '\0';
    if (explainer->place)
        explainer->place(explainer->context, place, size);
    return explainer->place != NULL;
}
