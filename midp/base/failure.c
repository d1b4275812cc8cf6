/* Exceptions as statuses: their names, throwing them, and reporting those that nobody catches. */
#include "base/base.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Names, and which exception is a kind of which ---- */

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

/* MIDP_OK if the superclass has no status. */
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

/* ---- Throwing ---- */

const char *midp_status_message(const MidpPhone *phone)
{
    const MidpFailure *failure = &phone->failure;
    return failure->long_message ? failure->long_message : failure->short_message;
}

MidpStatus midp_latest_failure(const MidpPhone *phone)
{
    return phone->failure.status;
}

/* The message is formatted in a separate buffer, because the previous message may be among the
 * arguments. If there is no memory for a long message, only its beginning is kept. */
__attribute__((format(printf, 3, 0))) static void
record_throw(MidpPhone *phone, MidpStatus status, const char *format, va_list arguments)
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
    failure->is_of_relaxed_rule = failure->is_traced = false;
}

MidpStatus midp_throw(MidpPhone *phone, MidpStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    record_throw(phone, status, format, arguments);
    va_end(arguments);
    return status;
}

MidpStatus midp_fail(MidpPhone *phone, MidpStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    record_throw(phone, status, format, arguments);
    va_end(arguments);
    phone->failure.is_traced = true;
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
    const MidpVmHooks *vm_hooks = &phone->failure.vm_hooks;
    return midp_status_is(status, MIDP_EXCEPTION) &&
           !(vm_hooks->is_error && vm_hooks->is_error(vm_hooks->context));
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

/* ---- Reports to the host ---- */

enum { MAX_REPORTS_OF_A_FAULT = 5, LINES_OF_A_FAULT = 2 };

bool midp_phone_has_failed(const MidpPhone *phone)
{
    return phone->failure.reported;
}

void midp_report(MidpPhone *phone, const char *message)
{
    phone->failure.reported = true;
    if (phone->host.report)
        phone->host.report(phone->host.context, message);
}

static int32_t hash_of(const char *text)
{
    return midp_text_hash(midp_text_from_string(text));
}

/* A fault is known by its status, its callback and the innermost lines of its stack trace. The
 * exception's message is left out, since it may hold an index that differs every time. */
static int32_t hash_of_fault(MidpStatus status, const char *place, const char *report)
{
    const char *trace = report + strcspn(report, "\n"), *end = trace;
    for (int32_t line = 0; line < LINES_OF_A_FAULT && *end; line++)
        end += 1 + strcspn(end + 1, "\n");
    char text[MIDP_MESSAGE_SIZE];
    snprintf(text, sizeof text, "%d %s%.*s", (int)status, place, (int)(end - trace), trace);
    return hash_of(text);
}

static MidpFault *find_fault(MidpFailure *failure, int32_t hash)
{
    for (size_t index = 0; index < MIDP_RECENT_FAULTS; index++)
        if (failure->faults[index].hash == hash)
            return &failure->faults[index];
    MidpFault *fault = &failure->faults[failure->fault_count++ % MIDP_RECENT_FAULTS];
    *fault = (MidpFault){.hash = hash};
    return fault;
}

/* A paint may fail in every frame. A host can see that a report repeats the one before, but not
 * that two different reports have one cause, so the number of different reports of a fault is
 * limited here. */
static void report_within_limit(MidpPhone *phone, int32_t fault_hash, const char *message)
{
    MidpFailure *failure = &phone->failure;
    MidpFault *fault = find_fault(failure, fault_hash);
    if (fault->reports == MAX_REPORTS_OF_A_FAULT)
        return;
    fault->reports += hash_of(message) != failure->latest_report_hash;
    failure->latest_report_hash = hash_of(message);

    char report[MIDP_REPORT_SIZE];
    int first_line = (int)strcspn(message, "\n");
    snprintf(report, sizeof report, "%.*s%s%s", first_line, message,
             fault->reports == MAX_REPORTS_OF_A_FAULT ? " (further ones like it are not shown)"
                                                      : "",
             message + first_line);
    midp_mark_if_full(report, sizeof report);
    midp_report(phone, report);
}

void midp_report_uncaught(MidpPhone *phone, MidpStatus status, const char *place)
{
    if (status == MIDP_OK)
        return;
    /* A status that was simply returned has no message, and must not borrow an older one. */
    bool was_thrown = phone->failure.status == status;
    const char *reason = was_thrown ? midp_status_message(phone) : "";
    const char *note =
        was_thrown && phone->failure.is_of_relaxed_rule ? MIDP_RELAXED_RULE_NOTE : "";
    const MidpVmHooks *vm_hooks = &phone->failure.vm_hooks;
    char message[MIDP_REPORT_SIZE] = "uncaught ", *rest = message + strlen(message);
    size_t room = sizeof message - strlen(message);
    if (!vm_hooks->uncaught || !vm_hooks->uncaught(vm_hooks->context, place, rest, room))
        snprintf(rest, room, "%s in %s%s%s%s", midp_status_name(status), place,
                 reason[0] ? ": " : "", reason, note);
    phone->failure.status = MIDP_OK;
    MIDP_TRACE(phone, "uncaught %s", midp_status_name(status));
    report_within_limit(phone, hash_of_fault(status, place, message), message);
}

bool midp_inspect_java_place(const MidpPhone *phone, char *place, size_t size)
{
    const MidpVmHooks *vm_hooks = &phone->failure.vm_hooks;
    place[0] = '\0';
    if (vm_hooks->place)
        vm_hooks->place(vm_hooks->context, place, size);
    return vm_hooks->place != NULL;
}
