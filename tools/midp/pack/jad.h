/* The JAD that a real phone wants beside a JAR. */
#ifndef TOOLS_MIDP_PACK_JAD_H
#define TOOLS_MIDP_PACK_JAD_H

#include <stdbool.h>

/* Writes the manifest's MIDlet- and MicroEdition- properties, and the JAR's name and size. The
 * manifest is read as `midp run` reads it. Prints the cause of a failure. */
bool jad_write(const char *program, const char *path, const char *manifest, const char *jar);

#endif
