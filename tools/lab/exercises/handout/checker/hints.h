/* Naming the kind of mistake, from the cases in which an answer is wrong. */
#ifndef CHECKER_HINTS_H
#define CHECKER_HINTS_H

#include "truth.h"

typedef struct {
    Case it;
    Form form;
    Answer given, truth;
} Failure;

typedef struct {
    bool (*explains)(const Failure *failure);
    const char *text;
} Hint;

/* Each list goes from the narrowest hint to the widest, and ends with one whose `explains` is
 * NULL, for when no other fits. */
extern const Hint point_hints[], overlap_hints[], contains_hints[], centres_hints[], circle_hints[],
    shared_hints[], gap_hints[], push_hints[], sweep_hints[];

/* One failure can have many causes, so this prefers a hint that explains them all. If there is
 * none, the answer has several mistakes, and the hint is about the first failure. */
const char *hint_for(const Hint *hints, const Failure *failures, int count);

#endif
