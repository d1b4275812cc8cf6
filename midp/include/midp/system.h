/* java.lang.System: the clock and the phone's properties. */
#ifndef MIDP_SYSTEM_H
#define MIDP_SYSTEM_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* Virtual milliseconds since 1970. Every 100th read at one instant costs 1 ms, so that a loop
 * that waits by watching the clock comes to an end. */
int64_t midp_system_current_time_millis(MidpPhone *phone);

/* Collects nothing, but takes the time of a yield: some games use it as their delay. */
void midp_system_gc(MidpPhone *phone);

/* microedition.configuration, .profiles, .platform, .encoding and .locale; NULL for other keys.
 * NullPointerException for a NULL key, IllegalArgumentException for an empty one. */
MidpStatus midp_system_get_property(MidpPhone *phone, const char *key, const char **value);

MIDP_END_DECLARATIONS

#endif
