/* The JAR that a command line names, and the options --midlet and --heap. */
#ifndef TOOLS_MIDP_COMMON_GAME_FILE_H
#define TOOLS_MIDP_COMMON_GAME_FILE_H

#include "vm/jar/jar.h"

/* Prints a JAR's errors, and if asked its warnings, as messages of that program. */
VmJarMessages jar_messages(const char *program, bool has_warnings);

/* Returns the number that `text` gives, counting from 1. `text` may be NULL if the JAR has only one
 * MIDlet. On failure it prints the cause and the JAR's MIDlets, and returns 0. */
int32_t midlet_choose(const char *program, const VmJar *jar, const char *text);

/* Reads the value of --heap, or prints what is wrong with it. NULL leaves `size` as it is. */
bool heap_size_read(const char *program, const char *text, size_t *size);

#endif
