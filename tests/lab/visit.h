/* The lab on a phone with no window, and a learner at it. Whatever a test does here, it fails if
 * the lab draws text that leaves its panel or runs into other text. */
#ifndef TESTS_LAB_VISIT_H
#define TESTS_LAB_VISIT_H

#include "lab/lab.h"
#include "random_case.h"
#include "support/rig.h"

enum { MAX_TEXTS = 256 };

typedef struct {
    MidpPhone *phone;
    Lab *lab;
    char text[16384]; /* of the latest frame, a line for each string */
    ActorBox places[MAX_TEXTS];
    size_t starts[MAX_TEXTS]; /* in `text`, of the string at each place */
    int32_t text_count;

    LabStart start;
    MidpMidletDescriptor midlet;
} Visit;

/* NULL numbers give the lesson's own case. */
Visit *visit_open(const char *lesson, const char *numbers);
Visit *visit_open_test(const char *lesson, const char *test, const char *numbers);
void visit_close(Visit *visit);

void visit_tap(Visit *visit, MidpKey key);
void visit_wait(Visit *visit, int64_t milliseconds);

/* Clicks the middle of this box of the screen. */
void visit_click(Visit *visit, ActorBox box);
/* Clicks the last place where the screen has exactly this text. */
void visit_click_text(Visit *visit, const char *text);

/* Whether the screen has this sentence, on one line or broken over several. */
bool visit_says(const Visit *visit, const char *sentence);

/* These count from the corner of the stage. */
void visit_point(Visit *visit, MidpInputKind kind, int32_t x, int32_t y);
/* From the middle of `from`, by so many of the stage's cells. */
void visit_drag(Visit *visit, ActorBox from, int32_t columns, int32_t rows);
uint32_t visit_color(const Visit *visit, int32_t x, int32_t y);

/* The box around all pixels of that colour in a panel, counted from its corner; 0 wide if none. */
ActorBox visit_find_color(const Visit *visit, ActorBox panel, uint32_t color);

#endif
