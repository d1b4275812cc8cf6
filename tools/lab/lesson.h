/* A lesson: a scene, a few ways to test it, and the truth to hold them to. */
#ifndef LAB_LESSON_H
#define LAB_LESSON_H

#include "recording.h"
#include "truth.h"

enum { MAX_TESTS = 6, MAX_TRAPS = 8, LESSON_COUNT = 16 };

/* The boxes that a test takes a shape to be, which the stage outlines. */
typedef enum {
    OUTLINE_NONE,
    OUTLINE_FRAME,
    OUTLINE_SHRUNK,
    OUTLINE_PARTS,
    OUTLINE_MARGINS, /* the scene's, which the learner can change */
    OUTLINE_MISTAKEN /* a centred box, whose top left corner the test is handed for its centre */
} Outline;

/* One way to test a scene. */
typedef struct {
    const char *name, *title; /* for --test, and for its tab */
    /* The first is the one that is run. */
    const Listing *listings[MAX_LISTINGS];
    const char *explanation; /* in place of the lesson's, if it has one of its own */
    /* Why its answer is wrong, when it is: in one sentence for each outcome, or for all. */
    const char *false_hit, *missed_hit, *fault;
    const char *(*find_fault)(const Scene *scene);
    DecidedBy rule;
    ShapeKind b_kind; /* if it takes only one kind */
    Outline outline;
} Test;

/* A case in which a test is wrong. */
typedef struct {
    int32_t test;
    const char *numbers, *caption;
} Trap;

/* What the numbers of a case mean. case.c spells them out. */
typedef enum {
    FORM_POINT,
    FORM_BOXES,
    FORM_CENTRES,
    FORM_FIGURES,
    FORM_LANES,
    FORM_CIRCLES,
    FORM_TILES,
    FORM_SWEEP,
    FORM_CROWD,
    FORM_MARGINS,
    FORM_TIME
} Form;

typedef struct {
    const char *name, *title, *summary, *exercise, *explanation, *task;
    Form form;
    const char *numbers; /* the case that it opens with */
    bool moves_a;        /* its tests say where `a` ends up */
    bool maps_a;         /* the map moves `a`, where usually it moves `b` */
    Answer (*truth)(const Scene *scene);
    /* What a true hit and a true miss are, unless a shared pixel decides it. */
    const char *if_hit, *if_miss;
    Test tests[MAX_TESTS]; /* those left out have a NULL title */
    Trap traps[MAX_TRAPS]; /* those left out have NULL numbers */
} Lesson;

extern const Lesson lesson_point, lesson_corners, lesson_edges, lesson_touching, lesson_centres,
    lesson_margins, lesson_masks, lesson_lanes, lesson_circles, lesson_tiles, lesson_sweep,
    lesson_response, lesson_overflow, lesson_many, lesson_hurt, lesson_mistakes;

/* In the order of teaching, from 0. */
const Lesson *lesson_at(int32_t index);

/* These give -1 if there is none of that name. */
int32_t lesson_find(const char *name);
int32_t lesson_find_test(const Lesson *lesson, const char *name);

int32_t lesson_test_count(const Lesson *lesson);
int32_t lesson_trap_count(const Lesson *lesson);

#endif
