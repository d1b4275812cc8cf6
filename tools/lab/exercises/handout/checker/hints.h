/* Naming the kind of mistake, from the cases in which an answer is wrong. */
#ifndef CHECKER_HINTS_H
#define CHECKER_HINTS_H

#include "cases.h"

/* An exercise uses one of these, and the others stay zero. */
typedef struct {
    bool yes;
    int32_t number;
    Box box;
    Move move;
    Monster monster;
} Answer;

typedef struct {
    Case it;
    Answer given, truth;
} Failure;

/* A list of hints goes from the narrowest to the widest, and ends with one whose `explains` is
 * NULL, for when no other fits. */
typedef struct {
    bool (*explains)(const Failure *failure);
    const char *text;
} Hint;

/* One failure can have many causes, so this prefers a hint that explains them all. If there is
 * none, the answer has several mistakes, and the hint is about the first failure. */
const char *hint_for(const Hint *hints, const Failure *failures, int count);

/* ---- Mistakes that many exercises share: a yes or a no about boxes a and b ---- */

bool is_a_false_hit(const Failure *failure);
bool hits_when_touching(const Failure *failure);
bool hits_on_one_axis(const Failure *failure);
bool misses_at_the_rim(const Failure *failure);
bool is_not_square(const Failure *failure);

extern const char hint_touching[], hint_one_axis[], hint_rim[], hint_not_square[], hint_by_hand[];

/* For the question whether they share a pixel. */
extern const Hint overlap_hints[];

#endif
