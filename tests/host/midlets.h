/* Small MIDlets, and a way to run one through midp_main as a program of its own. */
#ifndef TESTS_HOST_MIDLETS_H
#define TESTS_HOST_MIDLETS_H

#include "support/process.h"
#include "support/rig.h"

/* Each prints its life cycle and its input on standard output, as "TIME what, ". */
typedef enum {
    STILL,       /* paints once, and again for each key */
    ANIMATED,    /* paints every 50 ms, in a colour that depends on the date and the input */
    DESCRIBING,  /* prints its Canvas's size, its platform and its locale */
    QUITTING,    /* calls notifyDestroyed at 120 ms */
    THROWING,    /* animated, with a thread that fails at 120 ms */
    UNSTARTABLE, /* fails in startApp */
    DEADLOCKING,
    HOGGING,     /* keeps the phone, at 120 ms, until something appears on standard error */
    CLINGING,    /* never returns from destroyApp */
    INTERRUPTED, /* animated, and its own process gets SIGINT at 120 ms */
} Behaviour;

/* The program is called "demo". `arguments` are separated by spaces. */
Outcome run_midlet(Behaviour behaviour, const char *arguments);

/* The last line of standard error, without its line ending. */
const char *last_line(Outcome *outcome);

/* Status 2, one line on standard error that holds `cause`, and a MIDlet that never ran. */
void assert_refused(const Outcome *outcome, const char *cause);

#endif
