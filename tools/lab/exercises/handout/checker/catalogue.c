#include "catalogue.h"

#include <string.h>
#include <strings.h>

extern const Exercise exercise_point, exercise_corners, exercise_edges, exercise_overlap,
    exercise_contains, exercise_centres, exercise_margins, exercise_mistakes, exercise_masks,
    exercise_lanes, exercise_circle, exercise_tiles, exercise_overflow, exercise_shared,
    exercise_gap, exercise_push, exercise_hurt, exercise_many, exercise_sweep;

const Exercise *const exercises[EXERCISE_COUNT] = {
    &exercise_point,   &exercise_corners, &exercise_edges,    &exercise_overlap, &exercise_contains,
    &exercise_centres, &exercise_margins, &exercise_mistakes, &exercise_masks,   &exercise_lanes,
    &exercise_circle,  &exercise_tiles,   &exercise_overflow, &exercise_shared,  &exercise_gap,
    &exercise_push,    &exercise_hurt,    &exercise_many,     &exercise_sweep,
};

int exercise_named(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    for (int index = 0; index < EXERCISE_COUNT; index++) {
        size_t length = strlen(exercises[index]->file);
        if (strncasecmp(name, exercises[index]->file, length) == 0 &&
            (!name[length] || strcasecmp(name + length, ".txt") == 0))
            return index;
    }
    return NO_EXERCISE;
}

Answer ask_about_boxes(Function function, const Case *it)
{
    return (Answer){.yes = ((bool (*)(Box, Box))function)(it->a, it->b)};
}

Answer truth_share_a_pixel(const Case *it)
{
    return (Answer){.yes = share_a_pixel(it->a, it->b)};
}
