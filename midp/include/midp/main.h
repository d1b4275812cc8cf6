/* A MIDlet as a desktop program. */
#ifndef MIDP_MAIN_H
#define MIDP_MAIN_H

#include <midp/midlet.h>

MIDP_BEGIN_DECLARATIONS

/* Reads the common options (see --help), runs the MIDlet in a window or headless, and returns
 * the exit status: 0 when the run stops or the MIDlet quits, 1 when the MIDlet failed, 2 for a
 * bad option or an unusable file. */
int midp_main(int argc, char **argv, const MidpMidletDescriptor *midlet);

MIDP_END_DECLARATIONS

#endif
