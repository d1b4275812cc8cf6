#include "random_case.h"

#include "lab/case.h"
#include "support/suite.h"

#include <stdio.h>

int32_t random_below(uint64_t *seed, int32_t count)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int32_t)((*seed >> 33) % (uint64_t)count);
}

/* A letter for each number: a place, a size, a move, a margin, a figure's scale, a place in the
 * room of tiles, or a time. */
static const char *const kinds[] = {
    [FORM_POINT] = "ppsspp",         [FORM_BOXES] = "ppssppss",   [FORM_CENTRES] = "ppssppss",
    [FORM_FIGURES] = "ppfppf",       [FORM_LANES] = "ppssppsss",  [FORM_CIRCLES] = "ppspps",
    [FORM_TILES] = "rrssdd",         [FORM_SWEEP] = "ppssppssdd", [FORM_CROWD] = "ppssppss",
    [FORM_MARGINS] = "ppssppssmmmm", [FORM_TIME] = "ppssppsst"};

static int32_t random_number(uint64_t *seed, char kind, Spread spread)
{
    static const int32_t extremes[] = {INT32_MIN, INT32_MIN + 1, -1,       0, 1,
                                       3,         INT32_MAX - 1, INT32_MAX};
    if (kind == 'f')
        return 1 + random_below(seed, FIGURE_MAX_SCALE);
    if (kind == 't')
        return random_below(seed, LAST_TICK * TICK_MS + 1);
    if (kind == 'd')
        return random_below(seed, 4) ? random_below(seed, 41) - 20 : 0;
    if (spread == SPREAD_EXTREME)
        return extremes[random_below(seed, COUNT(extremes))];
    if (kind == 's')
        return random_below(seed, 12) + (spread == SPREAD_SMALL ? 1 : -1);
    if (kind == 'm')
        return random_below(seed, 7) - 3;
    return kind == 'r' ? random_below(seed, 90) - 16 : random_below(seed, 18) - 8;
}

static void let_a_come_and_go(uint64_t *seed, Scene *scene)
{
    for (int32_t tick = 0; tick < scene->tick; tick++)
        if (random_below(seed, 3) == 0)
            scene->history[tick][0].w = 0;
}

Numbers random_case(const Lesson *lesson, const Test *test, uint64_t *seed, Spread spread,
                    Scene *scene)
{
    Numbers numbers;
    CaseError error;
    int length = 0;
    for (const char *kind = kinds[lesson->form]; *kind; kind++)
        length += snprintf(numbers.text + length, sizeof numbers.text - (size_t)length, "%d%s",
                           random_number(seed, *kind, spread), kind[1] ? "," : "");
    if (!case_read(lesson->form, numbers.text, scene, &error))
        ck_abort_msg("%s: %s", numbers.text, error.text);
    shape_convert(&scene->shapes[1], test->b_kind);
    let_a_come_and_go(seed, scene);
    return numbers;
}
