#include "lesson.h"

#include <string.h>

const Lesson *lesson_at(int32_t index)
{
    static const Lesson *const lessons[LESSON_COUNT] = {
        &lesson_point,    &lesson_corners, &lesson_edges, &lesson_touching,
        &lesson_centres,  &lesson_margins, &lesson_masks, &lesson_lanes,
        &lesson_circles,  &lesson_tiles,   &lesson_sweep, &lesson_response,
        &lesson_overflow, &lesson_many,    &lesson_hurt,  &lesson_mistakes};
    return lessons[index];
}

int32_t lesson_find(const char *name)
{
    for (int32_t index = 0; index < LESSON_COUNT; index++)
        if (strcmp(lesson_at(index)->name, name) == 0)
            return index;
    return -1;
}

int32_t lesson_find_test(const Lesson *lesson, const char *name)
{
    for (int32_t index = 0; index < lesson_test_count(lesson); index++)
        if (strcmp(lesson->tests[index].name, name) == 0)
            return index;
    return -1;
}

int32_t lesson_test_count(const Lesson *lesson)
{
    int32_t count = 0;
    while (count < MAX_TESTS && lesson->tests[count].title)
        count++;
    return count;
}

int32_t lesson_trap_count(const Lesson *lesson)
{
    int32_t count = 0;
    while (count < MAX_TRAPS && lesson->traps[count].numbers)
        count++;
    return count;
}
