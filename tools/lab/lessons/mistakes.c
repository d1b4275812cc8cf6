/* The lesson on mistakes from real games. */
#include "../lesson.h"
#include "../traced.h"

static Answer run_margins(const Scene *scene, Recording *recording)
{
    ActorBox a = scene->shapes[0].box, b = scene->shapes[1].box;
    return (Answer){.hit = CALL(naive_margins, recording, a, scene->margins, b)};
}

static Answer run_ends(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(naive_ends, recording, scene->shapes[0].box, scene->shapes[1].box)};
}

const Lesson lesson_mistakes = {
    .name = "mistakes",
    .title = "Mistakes from real games",
    .explanation = "Each of these tests was in a game that was sold. A margin is meant to shrink a "
                   "box, so that a near miss is forgiven.",
    .task = "Try: lead b round a until the test is wrong. Key 3 shows each mistake.",
    .form = FORM_MARGINS,
    .numbers = "4,4,10,10,18,6,6,6,-2,-2,-2,-2",
    .truth = truth_shared_pixel,
    .methods = {{"margins",
                 "Margins",
                 run_margins,
                 {&listing_naive_margins},
                 .rule = DECIDED_BY_FIRST_FALSE},
                {"ends",
                 "A start within the other's range",
                 run_ends,
                 {&listing_naive_ends},
                 .rule = DECIDED_BY_LAST}},
    .traps = {{0, "4,4,10,10,15,6,6,6,-2,-2,-2,-2", "The margins have the wrong sign, so a grows."},
              {1, "4,4,10,10,4,8,6,10",
               "Both boxes start at x = 4, so neither start is within the other's range."}},
};
