/* The exceptions' names, and which is a kind of which. */
#include "base/failure.h"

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
