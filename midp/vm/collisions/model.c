/* The classic tests that a game's test is compared with, and the truth that it is judged by. */
#include "vm/collisions/internal.h"

#include <string.h>

VmBoxes vm_boxes_of(const VmLayout *layout, const int64_t values[VM_MOST_INPUTS])
{
    VmBoxes boxes;
    for (int32_t box = 0; box < 2; box++)
        for (int32_t axis = 0; axis < 2; axis++)
            for (int32_t edge = 0; edge < 2; edge++)
                boxes.edges[box][axis][edge] = midp_max(
                    INT64_MIN / 8,
                    midp_min(vm_sum_value(&layout->edges[box][axis][edge], values), INT64_MAX / 8));
    return boxes;
}

/* ---- The classic tests ---- */

/* Whether an edge comes before another, or with a reach of 1 meets it. */
static bool is_before(int64_t one, int64_t other, int32_t reach)
{
    return reach > 0 ? one <= other : one < other + reach * VM_WHOLE;
}

/* Whether one edge of the other box lies within this box. */
static bool has_edge(const VmModel *model, const VmBoxes *boxes, int32_t box, int32_t axis,
                     int32_t edge)
{
    const int64_t *range = boxes->edges[box][axis];
    int64_t place = boxes->edges[!box][axis][edge];
    return is_before(range[VM_NEAR], place, model->reach[1][axis]) &&
           is_before(place, range[VM_FAR], model->reach[0][axis]);
}

static bool has_an_end(const VmModel *model, const VmBoxes *boxes, int32_t box, int32_t axis)
{
    return has_edge(model, boxes, box, axis, VM_NEAR) || has_edge(model, boxes, box, axis, VM_FAR);
}

static bool has_a_corner(const VmModel *model, const VmBoxes *boxes, int32_t box)
{
    return has_an_end(model, boxes, box, VM_X) && has_an_end(model, boxes, box, VM_Y);
}

static bool meet_along(const VmModel *model, const VmBoxes *boxes, int32_t axis)
{
    const int64_t *a = boxes->edges[0][axis], *b = boxes->edges[1][axis];
    if (model->rule == VM_RULE_STARTS)
        return has_edge(model, boxes, 0, axis, VM_NEAR) || has_edge(model, boxes, 1, axis, VM_NEAR);
    if (model->rule == VM_RULE_ENDS)
        return has_an_end(model, boxes, 0, axis) || has_an_end(model, boxes, 1, axis);
    return is_before(b[VM_NEAR], a[VM_FAR], model->reach[0][axis]) &&
           is_before(a[VM_NEAR], b[VM_FAR], model->reach[1][axis]);
}

bool vm_model_hits(const VmModel *model, const VmBoxes *boxes)
{
    if (model->rule == VM_RULE_CORNERS)
        return has_a_corner(model, boxes, 0);
    if (model->rule == VM_RULE_CORNERS_BOTH_WAYS)
        return has_a_corner(model, boxes, 0) || has_a_corner(model, boxes, 1);
    return meet_along(model, boxes, VM_X) && meet_along(model, boxes, VM_Y);
}

static bool hits_as(VmRule rule, int32_t reach, const VmBoxes *boxes)
{
    return vm_model_hits(&(VmModel){rule, {{reach, reach}, {reach, reach}}}, boxes);
}

/* ---- The truth ---- */

/* The boxes share a pixel. But the centre test is meant to count touching, as its lesson says. */
static bool truly_hit(const VmCollisionTest *test, const VmBoxes *boxes)
{
    if (test->kind == VM_TEST_CENTRES && test->boxes.model.reach[0][VM_X] > 0)
        return hits_as(VM_RULE_EDGES, 1, boxes);
    for (int32_t box = 0; box < 2; box++)
        for (int32_t axis = 0; axis < 2; axis++)
            if (boxes->edges[box][axis][VM_FAR] <= boxes->edges[box][axis][VM_NEAR])
                return false;
    return hits_as(VM_RULE_EDGES, 0, boxes);
}

/* ---- The lab's test that makes the same mistake ---- */

static int32_t pixels(int64_t quarters)
{
    return midp_clamp(quarters >> 2, INT32_MIN, INT32_MAX);
}

/* Whether the centre test hits if each half of an odd size is rounded down. */
static bool hits_with_halves(VmBoxes boxes)
{
    for (int32_t box = 0; box < 2; box++) {
        for (int32_t axis = 0; axis < 2; axis++) {
            int64_t *edges = boxes.edges[box][axis];
            int64_t lost = (edges[VM_FAR] - edges[VM_NEAR]) / 2 % VM_WHOLE;
            edges[VM_NEAR] += lost;
            edges[VM_FAR] -= lost;
        }
    }
    return hits_as(VM_RULE_EDGES, 1, &boxes);
}

/* Margins can stand for any test that is out by so many pixels along an edge. */
static void explain_by_margins(const VmBoxTest *test, MidpCollision *collision)
{
    for (int32_t side = 0; side < 4; side++) {
        int32_t margin = test->margin_fault == VM_MARGINS_SOUND ? 0 : test->margins[side];
        collision->margins[side] = margin - vm_reach_at(&test->model, side);
    }
    static const int32_t touching[4] = {-1, -1, -1, -1}, far_only[4] = {0, 0, -1, -1};
    const MidpBox *b = &collision->boxes[1];
    if (memcmp(collision->margins, touching, sizeof touching) == 0)
        collision->lab_test = MIDP_LAB_EDGES;
    else if (memcmp(collision->margins, far_only, sizeof far_only) == 0 && b->w == 1 && b->h == 1)
        collision->lab_test = MIDP_LAB_POINT;
    else
        collision->lab_test = MIDP_LAB_MARGINS;
}

static void explain(const VmCollisionTest *test, const VmBoxes *boxes, MidpCollision *collision)
{
    VmRule rule = test->boxes.model.rule;
    bool is_hit = collision->is_hit;
    if (test->kind == VM_TEST_CORNERS && hits_as(rule, 1, boxes) == is_hit)
        collision->lab_test =
            rule == VM_RULE_CORNERS ? MIDP_LAB_CORNERS : MIDP_LAB_CORNERS_BOTH_WAYS;
    else if (rule != VM_RULE_EDGES && hits_as(VM_RULE_STARTS, 0, boxes) == is_hit)
        collision->lab_test = MIDP_LAB_ENDS;
    else if (test->kind == VM_TEST_CENTRES && test->boxes.rounds_halves && !is_hit &&
             !hits_with_halves(*boxes))
        collision->lab_test = MIDP_LAB_HALVED_CENTRES;
    else if (vm_model_hits(&test->boxes.model, boxes) != is_hit && test->boxes.rounds_halves)
        collision->lab_test = test->kind == VM_TEST_CENTRES ? MIDP_LAB_CENTRES : MIDP_LAB_OVERLAPS;
    else
        explain_by_margins(&test->boxes, collision);
}

MidpCollision vm_judge_answer(const VmCollisionTest *test, const int64_t values[VM_MOST_INPUTS],
                              bool is_hit)
{
    VmBoxes boxes = vm_boxes_of(&test->boxes.layout, values);
    MidpCollision collision = {.name = test->name,
                               .box_count = 2,
                               .is_hit = is_hit,
                               .is_wrong = is_hit != truly_hit(test, &boxes)};
    for (int32_t box = 0; box < 2; box++) {
        const int64_t *x = boxes.edges[box][VM_X], *y = boxes.edges[box][VM_Y];
        collision.boxes[box] =
            (MidpBox){pixels(x[VM_NEAR]), pixels(y[VM_NEAR]), pixels(x[VM_FAR] - x[VM_NEAR]),
                      pixels(y[VM_FAR] - y[VM_NEAR])};
    }
    if (collision.is_wrong)
        explain(test, &boxes, &collision);
    return collision;
}
