/* What a game uses that this phone lacks, each thing once, under the standard that it is from. */
#ifndef TOOLS_MIDP_CHECK_FINDINGS_H
#define TOOLS_MIDP_CHECK_FINDINGS_H

#include "vm/arena.h"

typedef struct Finding Finding;

/* All zero but the arena is an empty list. The arena is exhausted if a finding was lost. */
typedef struct {
    VmArena *arena;
    VmTable by_title;
    Finding *latest;
    size_t count;
} Findings;

/* `heading` and `user` must last as long as the list. `user` names a class, or is NULL. One
 * class's uses are to be added before the next one's. */
void findings_add(Findings *findings, const char *heading, const char *title, const char *user);

/* In alphabetical order. Returns false, and prints nothing, if the arena is exhausted. */
bool findings_print(const Findings *findings);

#endif
