/* One frame's drawing calls, each with a picture of its target just after it. The picture shows the
 * call's clip rectangle, and for a drawImage, faintly, the part of the image that the clip cut off.
 */
#ifndef MIDP_HOST_REWIND_STUDY_H
#define MIDP_HOST_REWIND_STUDY_H

#include "host/rewind/rewind.h"
#include "phone/phone.h"

#include <midp/inspect.h>

typedef struct MidpStudy MidpStudy;

/* A study of all that is drawn between frame `frame` - 1 and `frame`, on a screen of this size.
 * NULL if there is no memory. */
MidpStudy *midp_study_new(int64_t frame, int32_t width, int32_t height);
/* Ignores NULL. */
void midp_study_free(MidpStudy *study);

/* The observer that fills the study during a replay, which may be in a child process. */
MidpObserver midp_study_observer(MidpStudy *study);

int32_t midp_study_count(const MidpStudy *study);
/* Whether the frame has more calls than there was room for. */
bool midp_study_is_cut_short(const MidpStudy *study);

/* The call as the trace has it, without the time. */
const char *midp_study_call(const MidpStudy *study, int32_t index);

/* Valid until the next picture is asked for. */
MidpPixels midp_study_picture(MidpStudy *study, int32_t index);

#endif
