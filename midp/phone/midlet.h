/* The MIDlet's life cycle, as the rest of the core sees it. */
#ifndef MIDP_PHONE_MIDLET_H
#define MIDP_PHONE_MIDLET_H

#include "base/name_index.h"
#include "base/object.h"

struct MidpMidlet {
    MidpObject object;
    const MidpMidletDescriptor *descriptor;
    MidpNameIndex properties, resources; /* of the descriptor */
    void *context;
    MidpMidletState state;
    bool has_begun, is_created;

    MidpThread *thread;
    bool thread_is_idle;
    bool in_call;                  /* an incoming call has the screen */
    bool wants_pause, wants_start; /* what the thread has yet to do */
    bool is_being_destroyed;
    bool is_doomed;        /* the destruction cannot be refused, and there is no more input */
    MidpThread *destroyer; /* on which the phone's call of destroy_app has yet to return */
    bool destroy_has_failed;
};

MidpStatus midp_midlet_set_up(MidpPhone *phone, const MidpMidletDescriptor *descriptor);
void midp_midlet_free(MidpMidlet *midlet);

/* Whether destroyApp is running, be it the phone's call or a JAR's own. */
bool midp_midlet_is_in_destroy_app(const MidpMidlet *midlet);

/* Ends the input for good, as an unconditional midp_phone_request_destroy does. */
void midp_midlet_doom(MidpMidlet *midlet);

/* As midp_phone_run, for a MIDlet that has ended in the middle of a save. */
void midp_midlet_run_past_end(MidpMidlet *midlet, int64_t time);

void midp_midlet_begin_call(MidpMidlet *midlet);
void midp_midlet_end_call(MidpMidlet *midlet);

/* The leading slash is optional. NULL if there is no such resource. */
const MidpResource *midp_midlet_find_resource(const MidpMidlet *midlet, const char *name);

#endif
