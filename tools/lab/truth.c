#include "truth.h"

#include "figure.h"

Outcome outcome_of(Answer test, Answer truth)
{
    if (test.hit != truth.hit)
        return test.hit ? OUTCOME_FALSE_HIT : OUTCOME_MISSED_HIT;
    if (test.has_end && truth.has_end && (test.x != truth.x || test.y != truth.y))
        return OUTCOME_WRONG_PLACE;
    return test.hit ? OUTCOME_HIT : OUTCOME_MISS;
}

bool outcome_is_wrong(Outcome outcome)
{
    return outcome != OUTCOME_HIT && outcome != OUTCOME_MISS;
}

bool shape_has_pixel(Shape shape, int64_t x, int64_t y)
{
    if (!share_a_pixel(shape_area(shape), (Area){x, y, x + 1, y + 1}))
        return false;
    return !shape_is_figure(shape) || figure_has_pixel(shape, x - shape.box.x, y - shape.box.y);
}

Answer truth_shared_pixel(const Scene *scene)
{
    Shape a = scene->shapes[0], b = scene->shapes[1];
    Area both = area_shared(shape_area(a), shape_area(b));
    for (int64_t y = both.top; y < both.bottom && both.left < both.right; y++)
        for (int64_t x = both.left; x < both.right; x++)
            if (shape_has_pixel(a, x, y) && shape_has_pixel(b, x, y))
                return (Answer){.hit = true};
    return (Answer){.hit = false};
}

Answer truth_centres(const Scene *scene)
{
    Area both =
        area_shared(shape_doubled_area(scene->shapes[0]), shape_doubled_area(scene->shapes[1]));
    return (Answer){.hit = both.left <= both.right && both.top <= both.bottom};
}

/* Each figure stands on a strip of street as deep as a lane. */
static Area ground_under(const Scene *scene, int shape)
{
    int64_t feet = shape_area(scene->shapes[shape]).bottom;
    return (Area){0, feet, 1, feet + scene->lane_depth};
}

Answer truth_lanes(const Scene *scene)
{
    return (Answer){.hit = truth_shared_pixel(scene).hit &&
                           share_a_pixel(ground_under(scene, 0), ground_under(scene, 1))};
}

static uint64_t squared(int64_t value)
{
    return (uint64_t)magnitude(value) * (uint64_t)magnitude(value);
}

Answer truth_circles(const Scene *scene)
{
    ActorBox a = scene->shapes[0].box;
    Shape b = scene->shapes[1];
    if (a.w <= 0 || area_is_empty(shape_area(b)))
        return (Answer){.hit = false};
    bool is_round = b.kind == SHAPE_CIRCLE;
    Area core = is_round ? area_of((ActorBox){b.box.x, b.box.y, 0, 0}) : area_of(b.box);
    uint64_t across = squared(limited(a.x, core.left, core.right) - a.x);
    uint64_t down = squared(limited(a.y, core.top, core.bottom) - a.y);
    uint64_t reach = squared((int64_t)a.w + (is_round ? b.box.w : 0));
    return (Answer){.hit = across < reach && down < reach - across};
}

Answer truth_crowd(const Scene *scene)
{
    ActorBox boxes[CROWD];
    scene_crowd(scene, boxes);
    Answer answer = truth_shared_pixel(scene);
    for (int32_t first = 0; first < CROWD; first++)
        for (int32_t second = first + 1; second < CROWD; second++)
            answer.pairs += share_a_pixel(area_of(boxes[first]), area_of(boxes[second]));
    return answer;
}
