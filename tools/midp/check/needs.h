/* What a game uses that a device lacks. The game's classes are read as the Java machine would read
 * them, but none is run. `midp check` prints the result, and the launcher sums it up. */
#ifndef TOOLS_MIDP_CHECK_NEEDS_H
#define TOOLS_MIDP_CHECK_NEEDS_H

#include "base/base.h"
#include "vm/classfile/classfile.h"
#include "vm/jar/jar.h"

#include <stdio.h>

/* A finding is listed under the name of the API that it belongs to, or under one of these. */
#define HEADING_REFUSED "Refused as malformed or unsafe"
#define HEADING_DAMAGED "Damaged in the JAR"

typedef struct Finding Finding;

/* Each missing class or member, listed once. All zero but the arena is an empty list. */
typedef struct {
    MidpArena *arena; /* is exhausted if a finding was lost */
    MidpTable by_title;
    Finding *latest, *sorted;
    size_t count;
} Findings;

/* It points into itself, so it must not be copied. */
typedef struct {
    VmLoader loader;
    Findings findings;
} Needs;

/* A NULL device has only MIDP 1.0 and CLDC 1.0. Returns NULL if memory runs out. The result must
 * not outlive the JAR. */
Needs *needs_find(const VmJar *jar, const MidpDevice *device);

/* Ignores NULL. */
void needs_free(Needs *needs);

bool needs_have(const Needs *needs, const char *heading);

/* Prints `needs`, which must come from needs_find with a NULL device. Then says, for each maker's
 * API and the media API, on which device midp has that API, and what is missing there. Returns
 * false if memory runs out. */
bool needs_print(FILE *file, const VmJar *jar, const Needs *needs);

/* Adds what one class of the JAR uses and cannot have, and whatever is wrong with it. A name that
 * is only in the constant pool, or in unreachable code, does not count as used. */
void survey_class(VmLoader *loader, const char *name, Findings *findings);

/* A JAR's names are untrusted, so all but plain ASCII is written with Java's escapes. */
void print_escaped_name(FILE *file, const char *name);

#endif
