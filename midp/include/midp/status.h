/* Exceptions, as return values.
 *
 *     static MidpStatus load(Game *game)
 *     {
 *         MIDP_TRY(midp_image_create_image(game->phone, "/hero.png", &game->hero));
 *         MIDP_TRY(midp_image_create_image(game->phone, "/tiles.png", &game->tiles));
 *         return MIDP_OK;
 *     }
 *
 * To catch, look at the status. To throw, return one. A status that comes back from a thread or
 * an event is an uncaught exception: it is printed, it ends that thread or event alone, and the
 * program finally exits with 1. */
#ifndef MIDP_STATUS_H
#define MIDP_STATUS_H

#include <midp/types.h>

MIDP_BEGIN_DECLARATIONS

/* New statuses are added at the end, so the numbers stay as they are. */
typedef enum {
    MIDP_OK = 0,
    MIDP_EXCEPTION, /* for a game's own checked exceptions */
    MIDP_RUNTIME_EXCEPTION,
    MIDP_ARITHMETIC_EXCEPTION,
    MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
    MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
    MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION,
    MIDP_ILLEGAL_STATE_EXCEPTION,
    MIDP_ILLEGAL_THREAD_STATE_EXCEPTION,
    MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
    MIDP_IO_EXCEPTION,
    MIDP_MIDLET_STATE_CHANGE_EXCEPTION,
    MIDP_NULL_POINTER_EXCEPTION,
    MIDP_OUT_OF_MEMORY_ERROR,
    MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION,
    MIDP_RECORD_STORE_EXCEPTION, /* and the four below are kinds of it */
    MIDP_INVALID_RECORD_ID_EXCEPTION,
    MIDP_RECORD_STORE_FULL_EXCEPTION,
    MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION,
    MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION,
    MIDP_NUMBER_FORMAT_EXCEPTION, /* a kind of IllegalArgumentException */
    MIDP_SECURITY_EXCEPTION,
    MIDP_UNSUPPORTED_ENCODING_EXCEPTION, /* a kind of IOException */
    MIDP_EOF_EXCEPTION,                  /* a kind of IOException */
    MIDP_UTF_DATA_FORMAT_EXCEPTION,      /* a kind of IOException */
    MIDP_NO_SUCH_ELEMENT_EXCEPTION,
    MIDP_EMPTY_STACK_EXCEPTION,
    MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION,
} MidpStatus;

/* Passes a failure on to the caller, as Java does by itself. */
#define MIDP_TRY(call)                                                                             \
    do {                                                                                           \
        MidpStatus midp_tried = (call);                                                            \
        if (midp_tried != MIDP_OK)                                                                 \
            return midp_tried;                                                                     \
    } while (0)

/* The Java class, such as "java.io.IOException". */
const char *midp_status_name(MidpStatus status);

/* Whether `catch (Kind e)` would catch it: the status is `kind`, or one of its subclasses. */
bool midp_status_is(MidpStatus status, MidpStatus kind);

/* The check that Java makes at every `array[index]`: ArrayIndexOutOfBoundsException, with the
 * message that a JAR gets. */
MidpStatus midp_check_array_index(MidpPhone *phone, int32_t index, int32_t length);

/* Throwable.getMessage: why the latest failed call failed. Valid until the next failure. */
const char *midp_status_message(const MidpPhone *phone);

/* Throws with a message, formatted as by printf: `return midp_throw(phone, status, "...")`. */
MidpStatus midp_throw(MidpPhone *phone, MidpStatus status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

MIDP_END_DECLARATIONS

#endif
