/* A sticky error: the first exception of a stream or a Vector, which the object keeps until the
 * game asks for it. The exception is traced only if a JAR's would be, and at the call that
 * failed. */
#ifndef MIDP_CLDC_STICKY_H
#define MIDP_CLDC_STICKY_H

#include <midp/status.h>

typedef struct {
    MidpStatus status;
    char message[96];
} MidpSticky;

/* Does nothing if `sticky` already holds an exception. */
void midp_sticky_fail(MidpSticky *sticky, MidpStatus status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Keeps what a call has just thrown, if anything. Returns whether all is still well. */
bool midp_sticky_keep(MidpSticky *sticky, const MidpPhone *phone, MidpStatus status);

/* Fails unless the range lies in the array, which may be NULL only if both are empty. Returns
 * whether all is still well. */
bool midp_sticky_check_range(MidpSticky *sticky, MidpPhone *phone, const void *data,
                             int32_t data_length, int32_t offset, int32_t length);

/* Both throw the exception, with its message. The second forgets it too. */
MidpStatus midp_sticky_check(const MidpSticky *sticky, MidpPhone *phone);
MidpStatus midp_sticky_catch(MidpSticky *sticky, MidpPhone *phone);

#endif
