/* One run of a MIDlet, with its files and limits: what the window and the headless run share. */
#ifndef MIDP_HOST_SESSION_H
#define MIDP_HOST_SESSION_H

#include "host/options.h"
#include "host/reports.h"

typedef struct MidpSession MidpSession;

/* Creates the output files, opens the phone, resumes any state and sends the key script. Prints the
 * cause and returns NULL if any of them is unusable. */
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

/* Sends live input. It keeps its order, and a key that is let go at once stays down for as long as
 * a tap, so that a game that polls sees it. */
void midp_session_send(MidpSession *session, MidpInput input);

/* News for the window to show for a while. `tell` prints it too. */
void midp_session_show(MidpSession *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void midp_session_tell(MidpSession *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* That news, or the program's own, once. NULL if there is none. */
const char *midp_session_take_notice(MidpSession *session);

/* The messages about saves that the player has not dismissed, a line each, the oldest first. */
const char *midp_session_alerts(const MidpSession *session);
/* How many there have been in all. */
int64_t midp_session_alert_count(const MidpSession *session);
/* Forgets those, and the first failure. */
void midp_session_dismiss(MidpSession *session);

/* For messages: the key that brings back a kept run. */
void midp_session_set_undo_key(MidpSession *session, const char *name);

/* It is another one after each journey in time (rewind/travel.h). */
MidpPhone *midp_session_phone(const MidpSession *session);
const MidpOptions *midp_session_options(const MidpSession *session);
const char *midp_session_title(const MidpSession *session);
const MidpReports *midp_session_reports(const MidpSession *session);
bool midp_session_was_signalled(const MidpSession *session);

#endif
