/* The inside of a session, for this folder and for the layers that extend a session. Front ends
 * need only session.h.
 *
 * The rescue. When a MIDlet hangs, the watchdog's thread finishes the session's files, and the
 * MIDlet may start running again meanwhile. Three rules make that safe:
 *
 *   1. A rescue begins only while the phone is running, and holds the watchdog's lock until the
 *      process ends.
 *   2. While the phone is running, its thread holds that lock whenever it touches a field of the
 *      group "under the lock" below. It also needs the lock before it goes on from
 *      midp_phone_run. So a MIDlet that revives blocks at its next frame, input, trace line or
 *      save, or at the end of its slice. If it calls exit, the exit handler blocks.
 *   3. The rescue never reads the phone, which the MIDlet changes without the lock. It reads
 *      `published`, and the copy of the stores that midp_saves_defer makes. */
#ifndef MIDP_HOST_SESSION_STATE_H
#define MIDP_HOST_SESSION_STATE_H

#include "host/session/outputs.h"
#include "host/session/session.h"
#include "host/session/stores.h"
#include "host/session/watchdog.h"
#include "phone/phone.h"

/* What the phone's thread has copied out of the phone for a rescue. */
typedef struct {
    MidpCheck progress; /* as at the latest callback or slice, so the time may lag by a slice */
    bool has_failed;
    MidpSurface screen; /* the latest whole frame; it has no pixels without --screenshot */
} MidpPublished;

struct MidpSession {
    /* Constant while the phone is running. */
    MidpOptions options;
    const MidpMidletDescriptor *midlet;
    MidpWatchdog *watchdog;
    MidpRunLimits limits;
    MidpMessenger messenger; /* which adds to the alerts */
    char undo_key[64];

    /* Only for the phone's thread. */
    MidpPhone *phone;
    MidpRunResult last_result;
    MidpChecker checker;                               /* of the key script */
    MidpObserver observer;                             /* only its frame_painted is called */
    int64_t last_sent, pressed_at[MIDP_KEY_COUNT + 1]; /* the last is for any key code */
    MidpReports reports;
    char notice[1024];
    bool notice_is_new;

    /* Under the lock. */
    MidpPublished published;
    MidpOutputs outputs;
    MidpTracer tracer;
    MidpSoundTrack sound_track;
    MidpStores stores;
    MidpHistory history;
    char alerts[2048];
    char final_alerts[2048]; /* those of the session's end, to be shown at the next start */
    int64_t alert_count;
    MidpCheck end;   /* of the run */
    char *end_state; /* the run's end as a saved state, or NULL if not needed */
    size_t end_state_size;
    bool is_ending, is_destroying, has_failed, has_lost_output;
};

/* ---- session.c ---- */

/* The last step of midp_session_open. With --resume, that call skips this step and writes nothing
 * to the outputs. Its caller then replaces the phone with one at the saved state, and calls this.
 */
void midp_session_start(MidpSession *session);
/* Writes nothing more. Also for a session that is only half open. */
void midp_session_free(MidpSession *session);

/* Closes the session's phone, and goes on with this one and what is left of the key script. */
void midp_session_replace_phone(MidpSession *session, MidpPhone *phone);

/* Each writes its file afresh, if there is one: the trace's header, and the whole history. */
void midp_session_begin_trace(MidpSession *session);
void midp_session_begin_recording(MidpSession *session);

/* The run so far as the bytes of a saved state, for the caller to free. NULL if there is no memory.
 * The phone first finishes its instant: all that is due at the current virtual millisecond. */
char *midp_session_pack_state(MidpSession *session, size_t *size);

/* ---- messages.c ---- */

void midp_session_begin_messages(MidpSession *session);

/* A player whose window has closed cannot read the final alerts, so they are written to a file in
 * the saves folder, and shown at the next start. The third function takes them off the screen
 * again. */
void midp_session_write_final_alerts(MidpSession *session);
void midp_session_show_old_alerts(MidpSession *session);
void midp_session_dismiss_old_alerts(MidpSession *session);

/* Prints an uncaught exception or a deadlock. */
void midp_reports_add(MidpReports *reports, const MidpPhone *phone, const char *message);

/* To be called between runs of the phone. Reports, once, a MIDlet that is long without a screen. */
void midp_reports_watch_screen(MidpReports *reports, const MidpPhone *phone);

/* To be called when the run is over. Reports a MIDlet that never had a screen. */
void midp_reports_finish(MidpReports *reports, const MidpPhone *phone);

#endif
