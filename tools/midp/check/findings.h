/* What a game uses that this phone lacks, each thing once, under the standard that it is from. */
#ifndef TOOLS_MIDP_CHECK_FINDINGS_H
#define TOOLS_MIDP_CHECK_FINDINGS_H

#include "base/table.h"

#include <stdio.h>

typedef struct Finding Finding;

/* All zero but the arena is an empty list. The arena is exhausted if a finding was lost. */
typedef struct {
    MidpArena *arena;
    MidpTable by_title;
    Finding *latest, *sorted;
    size_t count;
} Findings;

/* `heading` and `user` must last as long as the list. `user` names a class, or is NULL. One
 * class's uses are to be added before the next one's. */
void findings_add(Findings *findings, const char *heading, const char *title, const char *user);

/* Puts them in alphabetical order, which the functions below need. Returns false if the arena is
 * exhausted. */
bool findings_sort(Findings *findings);

/* The first heading after NULL, and NULL after the last. */
const char *findings_next_heading(const Findings *findings, const char *heading);
bool findings_have(const Findings *findings, const char *heading);

void findings_print(FILE *file, const Findings *findings);
void findings_print_under(FILE *file, const Findings *findings, const char *heading);

/* Names come from strangers, so all but plain ASCII is written with Java's escapes. */
void findings_print_name(FILE *file, const char *name);

#endif
