/* The collision lab: a MIDlet that shows a collision test at work, beside the truth.
 *
 *     lessons/    what is taught: texts, scenes, and the tests to run
 *     truth.c     the right answers, by pixels; for moves, truth_moves.c
 *     examples.c  the naive tests
 *     lab.c       the state, and what can be done to it
 *     framing.c   what the stage must have in view
 *     midlet.c    the life cycle
 *     input.c     keys and the pointer
 *     screen.c    painting, with stage.c, scenery.c, map.c and source.c */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "lesson.h"
#include "panel.h"
#include "view.h"

/* What the arrows change. */
typedef enum { PART_A, PART_B, PART_MOVE, PART_LANE, PART_COUNT } Part;

typedef enum { GRIP_NONE, GRIP_BODY, GRIP_HANDLE } Grip;

/* The descriptor's `data`. */
typedef struct {
    int32_t lesson;
    const char *numbers; /* a valid case, or NULL for the lesson's own */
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
    const char *caption; /* of the trap that is on the stage, until it is disturbed */
    Scene scene;
    View view;
    bool shows_map;

    Part selected;
    Grip grip;
    int64_t grip_x, grip_y; /* from the shape's x, y, or from the move, to the pointer */

    Answer answer, truth;
    Recording recording;
    int32_t deciding_step, marked_step;
    int32_t pages_turned; /* of the source, since the mark last moved */
} Lab;

/* The descriptor keeps the pointer. */
MidpMidletDescriptor lab_midlet(LabStart *start);

void lab_open(Lab *lab, int32_t lesson, const char *numbers);
void lab_next_method(Lab *lab);
void lab_next_trap(Lab *lab);
void lab_toggle_map(Lab *lab);
void lab_select_next(Lab *lab);
void lab_step(Lab *lab, int32_t direction);
/* Back to the case that the lesson opened with. */
void lab_reset(Lab *lab);
/* After the learner has changed the scene. */
void lab_scene_changed(Lab *lab);

/* Fits the scene to the stage. */
void lab_frame(Lab *lab);
/* The same, but only if a part of it has left the stage. */
void lab_keep_in_view(Lab *lab);

/* The Canvas's callbacks, whose context is the Lab. */
MidpStatus lab_paint(void *context, MidpGraphics *g);
MidpStatus lab_key_pressed(void *context, int32_t key_code);
MidpStatus lab_pointer_pressed(void *context, int32_t x, int32_t y);
MidpStatus lab_pointer_dragged(void *context, int32_t x, int32_t y);
MidpStatus lab_pointer_released(void *context, int32_t x, int32_t y);

#endif
