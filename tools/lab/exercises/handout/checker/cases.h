/* The cases that an answer is tried on. They come in rounds. A round is either every way to put two
 * small shapes near each other, or a sample of large shapes whose edges nearly meet. The samples
 * are the same on every run and on every machine. */
#ifndef CHECKER_CASES_H
#define CHECKER_CASES_H

#include "../exercise.h"

/* No number of a case is beyond this, unless the exercise states a range of its own. */
enum { USUAL_LIMIT = 100000 };

/* An exercise uses some of these, and the others stay zero. */
typedef struct {
    int64_t weight; /* how hard it is to picture; cases_of adds that of the fields it knows */
    Box a, b;
    Move move;
    Margins margins;
    int32_t numbers[4]; /* whatever else an exercise needs; its file names them */
} Case;

/* Supplies the numbers of a case. It either draws them by lot, or counts through every combination,
 * as the wheels of a mileage counter do. */
typedef struct {
    bool is_random;
    uint64_t position; /* the lot's state, or what the wheels that are still to be read show */
    int combinations;  /* of the wheels read so far */
} Chooser;

typedef struct Round Round;
struct Round {
    Case (*make)(Chooser *chooser, const Round *round);
    int samples; /* 0 for every combination */

    int32_t left, top;         /* the lesser x and the lesser y of two small shapes */
    int32_t apart;             /* the most that their x or their y differ */
    int32_t smallest, largest; /* sizes; for large shapes, `largest` bounds every number */
    int32_t scale;             /* if it is not 0, small shapes are this many times as large */
    int32_t variant;           /* for `make` to use as it likes */

    int cases_per_second; /* an answer that does fewer is too slow; 0 for the usual number */
    bool may_be_slow;     /* an answer that is too slow is judged on the cases that it finished */
    const char *hint;     /* for an answer that has passed the rounds before, and fails this one */
};

typedef struct {
    Case *at; /* smallest first; for the caller to free */
    int count;
} Cases;

Cases cases_of(const Round *round);

/* ---- For making cases ---- */

/* Call these one to a statement: C leaves the order of the calls within an expression open. */
int64_t choose(Chooser *chooser, int64_t low, int64_t high);
/* From 1 to `limit`. Every number of digits comes up, and so do powers of two and the limit. */
int32_t choose_size(Chooser *chooser, int32_t limit);
int32_t choose_signed(Chooser *chooser, int32_t limit);
Chooser chooser_from_seed(int32_t seed);

Case small_boxes(Chooser *chooser, const Round *round);
Case large_boxes(Chooser *chooser, const Round *round);
/* The same, but one or two of the four sizes are 0 or less. */
Case large_boxes_one_empty(Chooser *chooser, const Round *round);

/* The same case with x and y exchanged. */
Case case_transposed(Case it);

/* ---- The rounds that many exercises share ---- */

extern const Round round_near, round_empty, round_elsewhere, round_turned, round_scaled,
    round_large;
/* These take the place of the last two where a loop over the pixels is allowed. */
extern const Round round_outlying, round_thin, round_scaled_if_fast, round_large_if_fast;

extern const char hint_elsewhere[], hint_large[], hint_empty[];

#endif
