/* The inside of a session, which the session*.c files share with rewind/. */
#ifndef MIDP_HOST_SESSION_STATE_H
#define MIDP_HOST_SESSION_STATE_H

#include "host/outputs.h"
#include "host/script/script.h"
#include "host/saves/source.h"
#include "host/session.h"
#include "host/sound_track.h"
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
    MidpSoundTrack sound_track;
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
    MidpMessenger messenger; /* which adds to the alerts */
    char alerts[2048];
    char last_words[2048]; /* the alerts of the session's end, to be shown at the next start */
    int64_t alert_count;

    char undo_key[64];
    int64_t loaded_at;  /* the time at which the run is still just what a file holds, or -1 */
    int32_t undo_limit; /* the next undo takes a kept run with a lower number; 0 for the newest */
    bool undo_has_failed;

    MidpCheck end;   /* of the run */
    char *end_state; /* the same as a saved state, if that may be needed */
    size_t end_state_size;
    bool is_ending, is_destroying, has_failed, has_lost_output;
};

/* Makes the phone the session's own, and sends it what is left of the key script. */
MidpStatus midp_session_connect(MidpSession *session, MidpPhone *phone);

/* Each writes its file afresh, if there is one: the trace's header, and the whole history. */
void midp_session_begin_trace(MidpSession *session);
void midp_session_begin_recording(MidpSession *session);

/* Makes `messenger`. */
void midp_session_begin_alerts(MidpSession *session);
/* Shows what the end of the game's last run had to say, once. */
void midp_session_read_last_words(MidpSession *session);
/* Takes that off the screen again. */
void midp_session_forget_last_words(MidpSession *session);
void midp_session_leave_last_words(MidpSession *session);

/* Writes the changes to record stores that were deferred. Tells of a failure, and returns false. */
bool midp_session_commit(MidpSession *session);

/* Runs the phone under the watchdog's eye. */
MidpRunResult midp_session_run(MidpSession *session, MidpRunLimits limits);

/* For the watchdog: finishes the files of a MIDlet that never gives the phone back. */
int midp_session_rescue(void *context);

/* Also for a session that is only half open. */
void midp_session_free(MidpSession *session);

#endif
