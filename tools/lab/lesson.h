/* A lesson: a scene, a few ways to test it, and the truth to hold them to. */
#ifndef LAB_LESSON_H
#define LAB_LESSON_H

#include "recording.h"
#include "truth.h"

enum { MAX_LISTINGS = 3, MAX_METHODS = 4, MAX_TRAPS = 4, LESSON_COUNT = 15 };

/* One way to test a scene. */
typedef struct {
    const char *name, *title; /* the name is for --test */
    /* With a NULL recording it runs the function itself, and otherwise the recording copy. */
    Answer (*run)(const Scene *scene, Recording *recording);
    const Listing *listings[MAX_LISTINGS];
    DecidedBy rule;
    int32_t decider;  /* the listing that the rule is about */
    ShapeKind b_kind; /* if it takes only one kind */
    /* For a figure: the boxes that stand in for it, counted from its frame's corner. */
    int32_t (*hit_boxes)(Shape figure, ActorBox boxes[FIGURE_BOXES]);
} Method;

/* A case in which a method is wrong. */
typedef struct {
    int32_t method;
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
    FORM_MARGINS
} Form;

typedef struct {
    const char *name, *title, *explanation, *task;
    Form form;
    const char *numbers; /* the case that it opens with */
    bool maps_a;         /* the map moves `a`, where usually it moves `b` */
    Answer (*truth)(const Scene *scene);
    Method methods[MAX_METHODS]; /* those left out have a NULL title */
    Trap traps[MAX_TRAPS];       /* those left out have NULL numbers */
} Lesson;

extern const Lesson lesson_point, lesson_corners, lesson_edges, lesson_touching, lesson_centres,
    lesson_margins, lesson_masks, lesson_lanes, lesson_circles, lesson_tiles, lesson_sweep,
    lesson_response, lesson_overflow, lesson_many, lesson_mistakes;

/* In the order of teaching, from 0. */
const Lesson *lesson_at(int32_t index);
/* -1 if there is none of that name. */
int32_t lesson_find(const char *name);

/* -1 if the lesson has no test of that name. */
int32_t lesson_find_method(const Lesson *lesson, const char *name);

int32_t lesson_method_count(const Lesson *lesson);
int32_t lesson_trap_count(const Lesson *lesson);

/* actor_box_overlaps on the two shapes' boxes, which several lessons use. */
Answer run_overlaps(const Scene *scene, Recording *recording);

#endif
