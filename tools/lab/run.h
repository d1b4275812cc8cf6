/* Running a test's listing on a scene. */
#ifndef LAB_RUN_H
#define LAB_RUN_H

#include "lesson.h"

/* The grid of the crowd has 8 x 8 lists. */
enum { GRID_LISTS = 64 };

/* `recording` may be NULL. In a scene that has time, the listing runs once for each tick so far,
 * and the last is recorded. */
Answer run_test(const Lesson *lesson, const Test *test, const Scene *scene, Recording *recording);

/* The test's answer beside the truth. */
Outcome run_outcome(const Lesson *lesson, const Test *test, const Scene *scene);

#endif
