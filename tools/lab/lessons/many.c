/* The lesson on many actors. */
#include "../lesson.h"
#include "../traced.h"

/* The verdict is about a and b, so a recording leaves out the bystanders. */
static int32_t gather(const Scene *scene, const Recording *recording, ActorBox boxes[CROWD])
{
    scene_crowd(scene, boxes);
    return recording ? 2 : CROWD;
}

static Answer answer_of(Pairs found, int64_t cell_size)
{
    return (Answer){.hit = found.has_first_two,
                    .pairs = found.pairs,
                    .tests = found.tests,
                    .cell_size = cell_size};
}

static void note_pair(void *found, int32_t first, int32_t second)
{
    pairs_note(found, first, second);
}

static Answer run_grid(const Scene *scene, Recording *recording)
{
    ActorBox boxes[CROWD];
    int32_t count = gather(scene, recording, boxes), memory[ACTOR_GRID_WORDS(CROWD)];
    Pairs found = {0};
    ActorGridResult result = CALL(actor_grid_pairs, recording, boxes, count, memory,
                                  ACTOR_GRID_WORDS(CROWD), note_pair, &found);
    found.tests = (int32_t)result.tests;
    return answer_of(found, result.cell_size);
}

static Answer run_every_pair(const Scene *scene, Recording *recording)
{
    ActorBox boxes[CROWD];
    int32_t count = gather(scene, recording, boxes);
    return answer_of(CALL(every_pair, recording, boxes, count), 0);
}

static Answer run_one_cell_each(const Scene *scene, Recording *recording)
{
    ActorBox boxes[CROWD];
    int32_t count = gather(scene, recording, boxes);
    return answer_of(CALL(naive_one_cell_each, recording, boxes, count, CROWD_CELL), CROWD_CELL);
}

const Lesson lesson_many = {
    .name = "many",
    .title = "Many actors",
    .explanation =
        "Every pair of these 24 actors is 276 tests. So file each in a grid of actor-sized cells, "
        "by its top left corner: it can hit only those of its own cell and the cells next to it. "
        "The verdict and the code are for a, b. Here b.right is the last pixel, x + w - 1, so "
        "<= does what < does in lesson 4.",
    .task = "Try: press 1 and compare the counts of tests. Then lay a and b across a green line, "
            "for the naive grid.",
    .form = FORM_CROWD,
    .numbers = "17,17,8,7,21,21,8,7",
    .truth = truth_crowd,
    .methods = {{"grid",
                 "The grid",
                 run_grid,
                 {&listing_overlap, &listing_test_small_boxes},
                 .rule = DECIDED_BY_FIRST_FALSE},
                {"every-pair",
                 "Every pair",
                 run_every_pair,
                 {&listing_every_pair, &listing_actor_box_overlaps},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .decider = 1},
                {"own-cell",
                 "Naive: its own cell only",
                 run_one_cell_each,
                 {&listing_in_one_cell, &listing_naive_one_cell_each},
                 .rule = DECIDED_BY_FIRST_FALSE}},
    .traps = {{2, "19,17,8,7,25,21,8,7",
               "Box a reaches into the cell of b. But their corners lie in different cells, so "
               "they are never tested."}},
};
