/* Plays a script on a phone of its own, at full speed and in silence. Going back in time is nothing
 * more than this, because a run is a pure function of its input. */
#ifndef MIDP_HOST_REWIND_REPLAY_H
#define MIDP_HOST_REWIND_REPLAY_H

#include "host/script/script.h"
#include "host/session/options.h"
#include "host/session/outputs.h"
#include "host/session/watchdog.h"
#include "phone/phone.h"

typedef struct {
    const MidpOptions *options;
    const MidpMidletDescriptor *midlet;
    MidpWatchdog *watchdog;
    const MidpScript *script; /* with a whole header */
    const char *path;         /* that the script came from; NULL for the live run's */
    int64_t until;            /* it stops just before this time */
    MidpCheck last_frame;     /* checked as well as the script's checks, unless all zero */
    MidpObserver observer;
    MidpTracer *tracer; /* or NULL */
    /* Or NULL. A child process first quits this phone's MIDlet, and closes the phone. */
    MidpPhone *earlier_phone;
} MidpReplay;

typedef struct {
    MidpPhone *phone; /* for the caller to close; NULL after a failure */
    int64_t store_changes;
    size_t inputs_waiting; /* sent to the phone, but not yet taken by it */
    MidpCheck latest_frame;
    char problem[640];
} MidpReplayed;

bool midp_replay(const MidpReplay *replay, MidpReplayed *result);

/* The same, but the phone is thrown away. A JAR, or another program that promises `has_no_globals`,
 * is replayed in this process. Any other is replayed in a child process, so that its global
 * variables or a crash do the live run no harm. So an observer has to write to memory from
 * midp_pages_share. */
bool midp_replay_trial(const MidpReplay *replay, MidpReplayed *result);

#endif
