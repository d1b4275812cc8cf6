/* The inside of a session, which the session*.c files share with timeline/. */
#ifndef MIDP_HOST_SESSION_STATE_H
#define MIDP_HOST_SESSION_STATE_H

#include "host/outputs.h"
#include "host/saves/source.h"
#include "host/session.h"
#include "host/timeline/history.h"
#include "host/tracer.h"
#include "host/watchdog.h"
#include "phone/observer.h"

/* The phone runs in slices, between which a signal is noticed. */
enum { MIDP_SLICE_MILLISECONDS = 20 };

struct MidpSession {
    MidpOptions options;
    const MidpMidletDescriptor *midlet;
    MidpPhone *phone;
    MidpOutputs outputs;
    MidpTracer tracer;
    MidpSaveSource saves;
    MidpWatchdog *watchdog;
    MidpRunLimits limits;
    MidpRunResult last_result;

    MidpHistory history;
    MidpChecker checker;   /* of the key script */
    MidpObserver observer; /* only its frame_painted is called */

    int64_t last_sent, pressed_at[MIDP_KEY_COUNT + 1]; /* the last is for any key code */
    MidpReports reports;
    char notice[1024];
    bool notice_is_new;

    MidpCheck end; /* of the run */
    bool is_destroying, has_lost_output;
};

/* Makes the phone the session's own, and sends it what is left of the key script. */
MidpStatus midp_session_connect(MidpSession *session, MidpPhone *phone);

/* Each writes its file afresh, if there is one: the trace's header, and the whole history. */
void midp_session_begin_trace(MidpSession *session);
void midp_session_begin_recording(MidpSession *session);

/* Runs the phone under the watchdog's eye. */
MidpRunResult midp_session_run(MidpSession *session, MidpRunLimits limits);

/* For the watchdog: finishes the files of a MIDlet that never gives the phone back. */
int midp_session_rescue(void *context);

/* Also for a session that is only half open. */
void midp_session_free(MidpSession *session);

#endif
