/* The JAD that a real phone wants beside a JAR. */
#ifndef TOOLS_MIDP_PACK_JAD_H
#define TOOLS_MIDP_PACK_JAD_H

#include "host/file_kinds.h"

/* A JAD that begins as jad_make's do. A Makefile may have added lines at its end. */
extern const MidpFileKind jad_kind;

/* The manifest's MIDlet- and MicroEdition- properties, and the JAR's name and size, as a string for
 * the caller to free. The manifest is read as `midp run` reads it. Prints the cause of a failure,
 * and returns NULL. */
char *jad_make(const char *program, const char *manifest, const char *jar, size_t jar_size);

#endif
