/* javax.microedition.midlet.MIDlet: a program for the phone, and its life cycle.
 *
 *                 create          start_app
 *             ------------> Paused ---------> Active
 *                             |    <---------   |
 *                             |     pause_app   |
 *                             +-> Destroyed <---+  destroy_app
 *
 * A C MIDlet is a descriptor. Keep all of its state, Java's statics included, in the context:
 * then two phones can run it at once, and a run can be played again from the start.
 *
 *     static const MidpMidletDescriptor hello = {
 *         .name = "Hello", .context_size = sizeof(Hello), .create = create, .start_app = start};
 *
 *     int main(int argc, char **argv) { return midp_main(argc, argv, &hello); }
 *
 * These callbacks do not run on the event thread, so they may sleep, wait for a screen to appear,
 * or even hold the game's loop. */
#ifndef MIDP_MIDLET_H
#define MIDP_MIDLET_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* A file that a JAR would carry. */
typedef struct {
    const char *name; /* such as "/art/hero.png" */
    const uint8_t *bytes;
    size_t size;
} MidpResource;

/* A line of the manifest or the JAD. */
typedef struct {
    const char *name, *value;
} MidpProperty;

/* Whatever is left out does nothing. The descriptor and what it points to outlive the phone. */
typedef struct {
    /* The properties MIDlet-Name and MIDlet-Vendor, or without them this name, decide where the
     * saves are. So changing them leaves the players' saves behind. */
    const char *name;
    const MidpResource *resources;  /* ends with a NULL name */
    const MidpProperty *properties; /* ends with a NULL name */
    void *data;                     /* for the program's own use */

    /* The phone allocates this many bytes, all zero like Java's fields, as the context. */
    size_t context_size;
    /* The constructor. If it fails, the MIDlet is destroyed. */
    MidpStatus (*create)(void *context, MidpPhone *phone, MidpMidlet *midlet);
    /* Runs again after every pause. MIDP_MIDLET_STATE_CHANGE_EXCEPTION leaves the MIDlet paused;
     * any other failure, here or in pause_app, destroys it. */
    MidpStatus (*start_app)(void *context);
    MidpStatus (*pause_app)(void *context);
    /* MIDP_MIDLET_STATE_CHANGE_EXCEPTION refuses, unless `unconditional` is set. When the phone
     * calls this, what it saves reaches the disk as it returns, all or nothing. */
    MidpStatus (*destroy_app)(void *context, bool unconditional);
    /* Frees what the context got from malloc. It runs when the phone closes, however far the
     * MIDlet came. Threads are not unwound, so their stacks must own no such memory. */
    void (*free)(void *context);
} MidpMidletDescriptor;

/* Ends the MIDlet, without calling destroy_app. The caller goes on until it next blocks. */
void midp_midlet_notify_destroyed(MidpMidlet *midlet);

/* Makes an active MIDlet paused, without calling pause_app. */
void midp_midlet_notify_paused(MidpMidlet *midlet);

/* Asks for a later start_app. It waits for the end of an incoming call. */
void midp_midlet_resume_request(MidpMidlet *midlet);

/* The value of a property, or NULL if there is none. NullPointerException for a NULL key. */
MidpStatus midp_midlet_get_app_property(MidpMidlet *midlet, const char *key, const char **value);

const MidpMidletDescriptor *midp_midlet_get_descriptor(const MidpMidlet *midlet);

MIDP_END_DECLARATIONS

#endif
