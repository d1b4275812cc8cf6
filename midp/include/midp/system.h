/* java.lang.System: the clock, the phone's properties and copying arrays. */
#ifndef MIDP_SYSTEM_H
#define MIDP_SYSTEM_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* Virtual milliseconds since 1970. Every 100th read at one instant costs 1 ms, so that a loop
 * that waits by watching the clock comes to an end. */
int64_t midp_system_current_time_millis(MidpPhone *phone);

/* Collects nothing, but takes the time of a yield: some games use it as their delay. */
void midp_system_gc(MidpPhone *phone);

/* microedition.configuration, .profiles, .platform, .encoding and .locale. A device with the media
 * API also has microedition.media.version, and "false" for supports.mixing, .audio.capture,
 * .video.capture and .recording. Other keys give NULL.
 * NullPointerException for a NULL key, IllegalArgumentException for an empty one. */
MidpStatus midp_system_get_property(MidpPhone *phone, const char *key, const char **value);

/* Offsets and lengths count elements, and the two ranges may overlap. NullPointerException, and
 * ArrayIndexOutOfBoundsException if a range lies outside its array. Where neither can happen,
 * memmove does the same. */
MidpStatus midp_system_arraycopy(MidpPhone *phone, const void *source, int32_t source_length,
                                 int32_t source_offset, void *target, int32_t target_length,
                                 int32_t target_offset, int32_t length, size_t element_size);

/* What Runtime.totalMemory and freeMemory always give. The true figures would depend on when the
 * collector runs, and a run must not. */
enum { MIDP_RUNTIME_TOTAL_MEMORY = 8 << 20, MIDP_RUNTIME_FREE_MEMORY = 6 << 20 };

MIDP_END_DECLARATIONS

#endif
