/* How the core throws, and what becomes of an exception that nobody catches. */
#ifndef MIDP_BASE_FAILURE_H
#define MIDP_BASE_FAILURE_H

#include <midp/status.h>

enum { MIDP_MESSAGE_SIZE = 512, MIDP_REPORT_SIZE = 4096, MIDP_RECENT_FAULTS = 16 };

/* What a report adds to the message of an exception that only MIDP 1.0 throws. */
#define MIDP_RELAXED_RULE_NOTE " (MIDP 2.0 allows this, so the game was written for MIDP 2.0)"

/* How the core asks the Java machine about a failure, for a report. A hook that takes a `text` gets
 * it empty, and writes its answer there. */
typedef struct {
    void *context;
    /* Describes the exception that came out of the callback `where`. False if Java did not throw
     * it. */
    bool (*uncaught)(void *context, const char *where, char *text, size_t size);
    /* The stack trace of a thread that is part of a deadlock. */
    void (*deadlocked)(void *context, const MidpThread *thread, char *text, size_t size);
    /* What is known of why the MIDlet has shown no screen. */
    void (*blank)(void *context, char *text, size_t size);
    /* The method and line that the running thread has come to. */
    void (*place)(void *context, char *text, size_t size);
    /* The running thread's methods and their offsets. NULL unless the trace is to have them. */
    void (*stack)(void *context, char *text, size_t size);
    /* A game calls its own destroyApp as it would any method, so the core does not see that. */
    bool (*is_in_destroy_app)(const void *context);
    /* Whether the exception that just came out of a callback is an Error. The status cannot say,
     * because most Errors have no MidpStatus. */
    bool (*is_error)(void *context);
} MidpVmHooks;

/* One kind of uncaught exception from one place in the game, and how often it was reported. */
typedef struct {
    int32_t hash, reports;
} MidpFault;

typedef struct {
    MidpVmHooks vm_hooks; /* all zero for a MIDlet in C */
    MidpStatus status;    /* of the latest throw, which midp_status_message explains */
    char short_message[MIDP_MESSAGE_SIZE]; /* needs no memory, so it can say that there is none */
    char *long_message;                    /* from malloc, or NULL if the message is short */
    bool is_of_relaxed_rule;               /* MIDP 2.0 would not have thrown it */
    bool is_traced;                        /* the trace has a `throw` line for it */
    bool reported;

    MidpFault faults[MIDP_RECENT_FAULTS]; /* a ring: a new fault replaces the oldest */
    size_t fault_count;
    int32_t latest_report_hash;
} MidpFailure;

/* The reverse of midp_status_name; MIDP_OK if no status has that name. */
MidpStatus midp_status_named(const char *name);

/* midp_throw for the core's own calls, whose failures are traced. */
MidpStatus midp_fail(MidpPhone *phone, MidpStatus status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Takes the status of a throw, and returns it. If `is_relaxed`, MIDP 2.0 allows what was refused,
 * and a report says so. The message that the game can read stays as it is. */
MidpStatus midp_note_if_relaxed(MidpPhone *phone, bool is_relaxed, MidpStatus status);

/* The status of the latest throw. */
MidpStatus midp_latest_failure(const MidpPhone *phone);

/* `what` names the argument: "the image". */
MidpStatus midp_fail_null(MidpPhone *phone, const char *what);
MidpStatus midp_fail_memory(MidpPhone *phone);

/* The NullPointerException of java.lang, java.util and java.io, which is not traced. */
MidpStatus midp_throw_null(MidpPhone *phone);

/* Fails with `status` unless the range lies inside `size` elements. */
MidpStatus midp_check_range(MidpPhone *phone, MidpStatus status, int64_t size, int32_t offset,
                            int32_t length);

/* IndexOutOfBoundsException unless the index is from 0 to count - 1. */
MidpStatus midp_check_index(MidpPhone *phone, int32_t index, int32_t count);

/* Tells the host that the MIDlet has gone wrong. */
void midp_report(MidpPhone *phone, const char *message);

/* Reports the status that came back from `place`, unless it is MIDP_OK. */
void midp_report_uncaught(MidpPhone *phone, MidpStatus status, const char *place);

/* Whether `catch (Exception e)` would catch the status that has just come back from a callback. */
bool midp_failure_is_exception(const MidpPhone *phone, MidpStatus status);

#endif
