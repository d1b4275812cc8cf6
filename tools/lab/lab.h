/* The collision lab: a MIDlet that shows a collision test at work, beside the truth.
 *
 *     lessons/     what is taught: texts, scenes, and the tests to run
 *     listings/    the tests, in Java; instrument/ turns them into C that records
 *     truth.c      the right answers, by pixels
 *     scene.c      shapes and scenes; case.c reads one from numbers
 *     run.c        runs a listing on a scene, and recording.c keeps what its comparisons saw
 *     lab.c        the state, and all that the learner can do to it
 *     midlet.c     keys, the pointer and the life cycle; buttons.c lays out what can be clicked
 *     screen.c     painting, with stage.c, source.c and verdict.c */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "lesson.h"
#include "panel.h"
#include "view.h"

/* What the arrows change. */
typedef enum { PART_A, PART_B, PART_MOVE, PART_LANE, PART_MARGINS, PART_TIME, PART_COUNT } Part;

typedef enum { DRAG_NONE, DRAG_BODY, DRAG_HANDLE } Drag;

/* The descriptor's `data`. */
typedef struct {
    int32_t lesson;
    const char *numbers; /* a valid case, or NULL for the lesson's own */
    const char *test; /* the name of one of the lesson's tests, or NULL for the first that fits */
} LabStart;

typedef struct {
    MidpPhone *phone;
    MidpDisplay *display;
    MidpCanvas *canvas;
    MidpCommand *previous, *next;
    MidpTimer *timer;
    MidpTimerTask *clock; /* while time plays, or else NULL */
    Fonts fonts;

    LabStart opened; /* what `*` goes back to */
    int32_t test_index, next_trap;
    const Lesson *lesson;
    const Test *test;
    const char *caption; /* of the wrong case on the stage, until the learner changes it */
    bool shows_own_case; /* the one from --case, until the learner takes a wrong case instead */
    Scene scene;
    View view;
    Language language;
    bool shows_map, is_playing, shows_index;
    int32_t index_row; /* the lesson that Enter would open from the index */

    Part selected;
    Drag drag;
    int64_t drag_x, drag_y; /* from the shape's x, y, or from the move, to the pointer */

    Answer answer, truth;
    Recording recording;
    int32_t deciding_step, marked_step;
} Lab;

/* All that a key or a button can do. */
typedef enum {
    ACTION_NONE,
    ACTION_LESSON, /* opens lesson x, going round at the ends */
    ACTION_INDEX,
    ACTION_TEST, /* chooses test x, going round */
    ACTION_LANGUAGE,
    ACTION_STEP, /* back (x is -1) or on (1) */
    ACTION_TRAP,
    ACTION_MAP, /* in a scene that has time, plays or stops */
    ACTION_RESET,
    ACTION_SELECT, /* part x, or the next that the scene has */
    ACTION_MOVE,   /* the selected part, by x and y */
    ACTION_RESIZE,
} ActionKind;

typedef struct {
    ActionKind kind;
    int32_t x, y;
} Action;

void lab_open(Lab *lab, LabStart start);
void lab_act(Lab *lab, Action action);

/* Call this after changing a shape or the move. */
void lab_scene_changed(Lab *lab);
/* In a scene that has time. Playing stops at its end. */
void lab_seek(Lab *lab, int64_t tick);

bool lab_has_part(const Lab *lab, Part part);
Outcome lab_outcome(const Lab *lab);
/* NULL if the test reached nothing that could be marked. */
const Step *lab_marked_step(const Lab *lab);

/* The descriptor keeps the pointer. */
MidpMidletDescriptor lab_midlet(LabStart *start);

/* The Canvas's paint callback, whose context is the Lab. */
MidpStatus lab_paint(void *context, MidpGraphics *g);

#endif
