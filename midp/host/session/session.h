/* One run of a MIDlet, with its files and limits: what every front end shares. */
#ifndef MIDP_HOST_SESSION_SESSION_H
#define MIDP_HOST_SESSION_SESSION_H

#include "base/base.h"
#include "host/session/options.h"

typedef struct MidpSession MidpSession;

/* ---- Opening, running and ending ---- */

/* Creates the output files, opens the phone and sends the key script. Prints the cause and returns
 * NULL if any of them is unusable. It does not carry out --resume; see state.h. */
MidpSession *midp_session_open(const MidpOptions *options, const MidpMidletDescriptor *midlet);

/* Finishes the output files, calls destroy_app, and writes what that saves. `accident` is what has
 * stopped the run against the player's will, or NULL. A second call does nothing. */
void midp_session_end(MidpSession *session, const char *accident);

/* Ends the session if need be, frees it, and returns the exit status. */
int midp_session_close(MidpSession *session);

/* Runs the phone up to `time`, or until `frames` have been painted in all; either may be
 * MIDP_NEVER. Returns false once the run is over: the MIDlet ended, a limit from the options was
 * reached, or the process was asked to stop by a signal. */
bool midp_session_advance(MidpSession *session, int64_t time, int64_t frames);

/* Sends live input. Inputs keep their order, and a key that is let go at once stays down for as
 * long as a tap, so that a game that polls sees it. */
void midp_session_send(MidpSession *session, MidpInput input);

/* Releases the keys and the pointer that the run so far has left down, unless a key script is
 * still playing. For after a rewind or a load, when the player is not holding them. */
void midp_session_release_input(MidpSession *session);

/* ---- Asking ---- */

/* Rewinding replaces the phone, so do not keep this pointer. */
MidpPhone *midp_session_phone(const MidpSession *session);

bool midp_session_has_had_input(const MidpSession *session);
const MidpOptions *midp_session_options(const MidpSession *session);
const char *midp_session_title(const MidpSession *session);
bool midp_session_was_signalled(const MidpSession *session);
/* Whether the run so far ends during an incoming call, which pauses the MIDlet. */
bool midp_session_is_in_call(const MidpSession *session);

/* ---- What a front end shows to the user (messages.c) ---- */

/* A notice is shown for a while. `tell` prints it too. */
void midp_session_show(MidpSession *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void midp_session_tell(MidpSession *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* The session's new notice, or else the program's. Each is returned once; NULL if there is none. */
const char *midp_session_take_notice(MidpSession *session);

/* An alert is a message about the saves, and stays until the player dismisses it. Returns the
 * alerts, one on each line, the oldest first. */
const char *midp_session_alerts(const MidpSession *session);
/* Counts dismissed alerts too. */
int64_t midp_session_alert_count(const MidpSession *session);

/* A report says that the MIDlet has failed, or that it shows nothing. */
typedef struct {
    const char *program;
    char latest[MIDP_REPORT_SIZE]; /* for the window; it may have several lines, or be empty */
    char first[MIDP_REPORT_SIZE];  /* the first failure since the last dismissal */
    int64_t count, latest_time, repeats;

    int64_t blank_since; /* MIDP_NEVER while there is a screen */
    bool has_told_of_blank, latest_is_of_blank;
} MidpReports;

const MidpReports *midp_session_reports(const MidpSession *session);

/* Forgets the alerts, and the first failure. */
void midp_session_dismiss(MidpSession *session);

/* Sets the name of the Undo key, for messages that say how to bring back a backed-up run. */
void midp_session_set_undo_key(MidpSession *session, const char *name);

#endif
