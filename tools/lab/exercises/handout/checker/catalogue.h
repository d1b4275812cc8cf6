/* The exercises, in the order to take them. */
#ifndef CHECKER_CATALOGUE_H
#define CHECKER_CATALOGUE_H

#include "hints.h"

enum { EXERCISE_COUNT = 10, MAX_ROUNDS = 7 };

typedef struct {
    const char *file, *function;
    const char *lesson; /* of the lab, that can show its cases */
    Form form;
    Answer (*truth)(Case it, Form form);
    const Hint *hints;               /* for a round that has no hint of its own */
    const Round *rounds[MAX_ROUNDS]; /* easiest first, up to a NULL */
} Exercise;

extern const Exercise exercises[EXERCISE_COUNT];

#endif
