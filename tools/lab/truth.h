/* The right answers, found by looking at pixels. Nothing here calls a listing or the library. */
#ifndef LAB_TRUTH_H
#define LAB_TRUTH_H

#include "scene.h"

/* What a monster is doing. It blinks by turns between PHASE_HIDDEN and PHASE_SHOWN. */
typedef enum {
    PHASE_WELL,
    PHASE_HURT,
    PHASE_DYING,
    PHASE_HIDDEN,
    PHASE_SHOWN,
    PHASE_REMOVED,
    PHASE_COUNT
} Phase;

/* The brawler's rules, with times in milliseconds. */
enum { FULL_HEALTH = 100, DAMAGE = 10, HURT_MS = 400, DYING_MS = 400, BLINK_MS = 500, BLINKS = 6 };

typedef struct {
    bool hit;
    bool has_end; /* for a test that also says where `a` ends up */
    int64_t x, y;
    int32_t pairs, tests; /* in a crowd: how many were found, and with how many box tests */
    int32_t health;       /* of the monster, in a scene that has time */
    Phase phase;
} Answer;

typedef enum {
    OUTCOME_HIT,
    OUTCOME_MISS,
    OUTCOME_FALSE_HIT,
    OUTCOME_MISSED_HIT,
    OUTCOME_WRONG_PLACE,
    OUTCOME_WRONG_STATE, /* of the monster */
    OUTCOME_COUNT
} Outcome;

Outcome outcome_of(Answer test, Answer truth);
bool outcome_is_wrong(Outcome outcome);

/* Whether x, y is a pixel of a box, a point or a figure. */
bool shape_has_pixel(Shape shape, int64_t x, int64_t y);

Answer truth_shared_pixel(const Scene *scene);
/* In half pixels, and touching counts, as the centre test means it to. */
Answer truth_centres(const Scene *scene);
Answer truth_lanes(const Scene *scene);
/* A true circle's edge cuts through pixels, so this one is geometry. */
Answer truth_circles(const Scene *scene);
Answer truth_sweep(const Scene *scene);
/* Across as far as it can go, and then down. A box that starts in a wall stays there. */
Answer truth_slide(const Scene *scene);
Answer truth_push_out(const Scene *scene);
Answer truth_crowd(const Scene *scene);
/* Whether a blow lands in this tick, and how the monster is by then. */
Answer truth_blows(const Scene *scene);

/* A straight move, cut up wherever the box begins to enter a new column or row of pixels. */
typedef struct {
    Area start;
    int64_t dx, dy;
    int64_t columns, rows; /* begun so far */
} Walk;

/* Goes on to the next piece, if there is one. */
bool walk_on(Walk *walk);
/* The pixels that the box is on during this piece. */
Area walk_area(Walk walk);

#endif
