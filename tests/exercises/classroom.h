/* A handout, fresh from the lab, in a scratch folder. */
#ifndef TESTS_EXERCISES_CLASSROOM_H
#define TESTS_EXERCISES_CLASSROOM_H

#include "support/process.h"

#define LAB BUILD_FOLDER "/bin/lab"
#define SOLUTIONS SOURCE_FOLDER "/tools/lab/exercises/solutions"

/* The body of a right box_has_point. */
#define RIGHT_POINT "return a.x <= px && px < a.x + a.w && a.y <= py && py < a.y + a.h;"

/* Makes the handout the working directory. */
void enter_handout(void);

/* Fills in the exercise's file as a learner would, and saves it as `path`. */
void write_answer(const char *path, const char *exercise, const char *body);

/* The same, with `helpers` at the top of the file. */
void write_answer_after(const char *helpers, const char *path, const char *exercise,
                        const char *body);

/* Fails the test unless the text has the words, wherever its lines are broken. */
void assert_says(const char *text, const char *words);

/* Fails the test unless the report has a lab command, and the lab opens its case. */
void assert_opens_in_lab(const char *report);

#endif
