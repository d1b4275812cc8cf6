/* The exercises, in the order to take them. All that the checker knows of one exercise is in one
 * file of exercises/, which fills in an Exercise. */
#ifndef CHECKER_CATALOGUE_H
#define CHECKER_CATALOGUE_H

#include "pixels.h"
#include "show.h"
#include "system.h"

enum { EXERCISE_COUNT = 19, MAX_ROUNDS = 10, NO_EXERCISE = -1 };

/* The learner's function, which `ask` casts to its real type. */
typedef void (*Function)(void);

typedef struct {
    const char *file, *function;
    const char *lesson; /* of the lab, that can show its cases */

    Answer (*ask)(Function function, const Case *it);
    Answer (*truth)(const Case *it);
    const Round *rounds[MAX_ROUNDS]; /* easiest first, up to a NULL */
    const Hint *hints;               /* for a round that has no hint of its own */

    void (*show_case)(const Case *it);
    void (*show_answer)(const char *label, Answer answer);
    void (*show_in_lab)(const char *lesson, const Case *it);

    /* These may be left out. */
    bool (*is_as_good)(const Case *it, Answer given, Answer truth); /* if several are right */
    bool forbids_floating_point;
    const char *moral; /* for a learner who has just passed */
} Exercise;

extern const Exercise *const exercises[EXERCISE_COUNT];

/* The index of the exercise that the file is named after, or NO_EXERCISE. Capitals do not matter,
 * and nor does the .txt that an editor may add. */
int exercise_named(const char *path);

/* For the many exercises that ask for a yes or a no about two boxes. */
Answer ask_about_boxes(Function function, const Case *it);
Answer truth_share_a_pixel(const Case *it);

#endif
