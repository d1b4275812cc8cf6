/* The command that opens a wrong answer in the collision lab. */
#include "host/overlay/overlay.h"

#include <stdio.h>

static const char *const options[] = {
    [MIDP_LAB_POINT] = "point",
    [MIDP_LAB_CORNERS] = "corners",
    [MIDP_LAB_CORNERS_BOTH_WAYS] = "corners --test both-ways",
    [MIDP_LAB_EDGES] = "edges",
    [MIDP_LAB_HALVED_CENTRES] = "centres --test halved",
    [MIDP_LAB_MARGINS] = "mistakes --test margins",
    [MIDP_LAB_ENDS] = "mistakes --test ends",
    [MIDP_LAB_CENTRES] = "centres",
    [MIDP_LAB_OVERLAPS] = "touching",
};

/* Only the distance between the boxes matters, so the case starts at 0, 0. */
static int32_t list_numbers(const MidpCollision *answer, int64_t numbers[12])
{
    const MidpBox *boxes = answer->boxes;
    int64_t left = midp_min(boxes[0].x, boxes[1].x), top = midp_min(boxes[0].y, boxes[1].y);
    bool has_centres =
        answer->lab_test == MIDP_LAB_HALVED_CENTRES || answer->lab_test == MIDP_LAB_CENTRES;
    int32_t count = 0;
    for (const MidpBox *box = boxes; box < boxes + 2; box++) {
        numbers[count++] = box->x - left + (has_centres ? ((int64_t)box->w + 1) / 2 : 0);
        numbers[count++] = box->y - top + (has_centres ? ((int64_t)box->h + 1) / 2 : 0);
        numbers[count++] = box->w;
        numbers[count++] = box->h;
    }
    for (int32_t side = 0; answer->lab_test == MIDP_LAB_MARGINS && side < 4; side++)
        numbers[count++] = answer->margins[side];
    return answer->lab_test == MIDP_LAB_POINT ? count - 2 : count;
}

MidpLabCommand midp_lab_command(const MidpCollision *wrong_answer)
{
    MidpLabCommand command = {.shows_right_answer = wrong_answer->lab_test >= MIDP_LAB_CENTRES};
    int64_t numbers[12];
    int32_t count = list_numbers(wrong_answer, numbers);
    int length = snprintf(command.text, sizeof command.text, "lab --lesson %s --case",
                          options[wrong_answer->lab_test]);
    for (int32_t index = 0; index < count; index++)
        length +=
            snprintf(command.text + length, sizeof command.text - (size_t)length, "%c%d",
                     index == 0 ? ' ' : ',', midp_clamp(numbers[index], INT32_MIN, INT32_MAX));
    return command;
}
