/* The collision lab: a MIDlet that shows a collision test at work, beside the truth.
 *
 *     lessons/     what is taught: texts, scenes, and the tests to run
 *     examples.c   the naive tests
 *     truth.c      the right answers, by pixels
 *     scene.c      shapes and scenes; case.c reads one from numbers
 *     recording.c  what each comparison of a test saw, through the copies that instrument/ writes
 *     lab.c        the state, the keys and the pointer
 *     screen.c     painting, with stage.c and source.c */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "lesson.h"
#include "panel.h"
#include "view.h"

/* What the arrows change. */
typedef enum { PART_A, PART_B, PART_MOVE, PART_LANE, PART_COUNT } Part;

typedef enum { DRAG_NONE, DRAG_BODY, DRAG_HANDLE } Drag;

/* The descriptor's `data`. */
typedef struct {
    int32_t lesson;
    const char *numbers; /* a valid case, or NULL for the lesson's own */
    const char *test;    /* the name of one of the lesson's tests, or NULL for the first */
} LabStart;

typedef struct {
    MidpDisplay *display;
    MidpCanvas *canvas;
    MidpCommand *previous, *next;
    Fonts fonts;

    int32_t lesson_index, method_index, next_trap;
    const Lesson *lesson;
    const Method *method;
    const char *first_case;
    const char *caption; /* of the wrong case on the stage, until the learner changes it */
    Scene scene;
    View view;
    bool shows_map;

    Part selected;
    Drag drag;
    int64_t drag_x, drag_y; /* from the shape's x, y, or from the move, to the pointer */

    Answer answer, truth;
    Recording recording;
    int32_t deciding_step, marked_step;
    int32_t pages_turned; /* of the source, since the mark last moved */
} Lab;

/* The descriptor keeps the pointer. */
MidpMidletDescriptor lab_midlet(LabStart *start);

/* The Canvas's paint callback, whose context is the Lab. */
MidpStatus lab_paint(void *context, MidpGraphics *g);

#endif
