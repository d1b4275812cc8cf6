/* The phone that runs a MIDlet: threads, events, the Display and the Canvas.
 *
 *     phone.c       opening and closing a phone, and its system properties
 *     midlet.c      the MIDlet's life cycle
 *     thread.h      the scheduler, monitors and pacing; timer.c is built on them
 *     events.h      the event thread, and input
 *     display.h     the Display, Canvas and Command
 *     effects.h     sound, light and vibration
 *     watch.h       the variables that the trace follows
 *
 * Higher layers include only this header. */
#ifndef MIDP_PHONE_PHONE_H
#define MIDP_PHONE_PHONE_H

#include "phone/display.h"
#include "phone/effects.h"
#include "phone/events.h"
#include "phone/thread.h"
#include "phone/watch.h"

struct MidpMidlet {
    MidpObject object;
    const MidpMidletDescriptor *descriptor;
    MidpTable properties; /* of the descriptor, by name */
    void *context;
    MidpMidletState state;
    bool has_begun, is_created;

    MidpThread *thread;
    bool thread_is_idle;
    bool in_call;                  /* an incoming call has the screen */
    bool wants_pause, wants_start; /* what the thread has yet to do */
    bool is_being_destroyed;
    bool must_end;         /* the destruction cannot be refused, and there is no more input */
    MidpThread *destroyer; /* the thread on which the phone is calling destroy_app, or NULL */
    bool destroy_has_failed;
};

MidpStatus midp_midlet_set_up(MidpPhone *phone, const MidpMidletDescriptor *descriptor);
void midp_midlet_free(MidpMidlet *midlet);

/* Whether destroyApp is running, be it the phone's call or a JAR's own. */
bool midp_midlet_is_in_destroy_app(const MidpMidlet *midlet);

/* Ends the input for good, as an unconditional midp_phone_request_destroy does. */
void midp_midlet_end_input(MidpMidlet *midlet);

/* Runs a destroyed MIDlet's threads until `time`, so that a save in progress can finish. */
void midp_midlet_run_past_end(MidpMidlet *midlet, int64_t time);

/* An incoming call, which pauses the MIDlet until it ends. */
void midp_midlet_begin_incoming_call(MidpMidlet *midlet);
void midp_midlet_end_incoming_call(MidpMidlet *midlet);

/* timer.c: lists the Timers that have tasks, for a garbage collector. */
void midp_timers_visit(const MidpPhone *phone, const MidpVisitor *visitor);

#endif
