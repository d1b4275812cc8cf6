/* Takes a session to another point in time. The run up to there is played on a second phone, which
 * takes the live one's place only if it passes every check. After a failure the run is as it was.
 * After a success the run that was left is kept in the saves folder. The outcome is the session's
 * notice. */
#ifndef MIDP_HOST_REWIND_TRAVEL_H
#define MIDP_HOST_REWIND_TRAVEL_H

#include "host/script/script.h"
#include "host/session.h"
#include "phone/observer.h"

/* To the end of the instant in which that frame was painted. */
bool midp_travel_back(MidpSession *session, MidpCheck frame);

/* To the end of a saved state, or of any recording. It takes over what the script holds.
 * `done` begins the notice of a success. It is NULL at the start of a run. */
bool midp_travel_resume(MidpSession *session, MidpScript *state, const char *path,
                        const char *done);

/* Shows the observer the run up to that frame, in a child process, and goes nowhere. */
bool midp_travel_review(MidpSession *session, MidpCheck frame, MidpObserver observer);

/* The bytes of a saved state, for the caller to free. NULL if there is no memory. */
char *midp_travel_state(MidpSession *session, size_t *size);
/* Its first step: a frame step stops in the middle of an instant, which a state cannot. */
void midp_travel_end_instant(MidpSession *session);

bool midp_travel_is_in_call(const MidpSession *session);

/* Releases the keys and the pointer that were down at the point of arrival, unless a key script is
 * still playing. */
void midp_travel_let_go(MidpSession *session);

#endif
