/* --midlet N, for the commands that take it. */
#ifndef TOOLS_MIDP_MIDLET_CHOICE_H
#define TOOLS_MIDP_MIDLET_CHOICE_H

#include "vm/jar/jar.h"

/* The number that `text` gives, counting from 1. NULL will do for a JAR with only one MIDlet.
 * Returns 0 after it has printed the cause, and the MIDlets that there are. */
int32_t midlet_choose(const char *program, const VmJar *jar, const char *text);

#endif
