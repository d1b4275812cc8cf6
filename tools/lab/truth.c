#include "truth.h"

Outcome outcome_of(Answer test, Answer truth)
{
    if (test.health != truth.health || test.phase != truth.phase)
        return OUTCOME_WRONG_STATE;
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

/* ---- Shapes at rest ---- */

bool shape_has_pixel(Shape shape, int64_t x, int64_t y)
{
    if (!share_a_pixel(shape_area(shape), (Area){x, y, x + 1, y + 1}))
        return false;
    return !shape_is_figure(shape) || figure_has_pixel(shape, x - shape.box.x, y - shape.box.y);
}

Answer truth_shared_pixel(const Scene *scene)
{
    Shape a = scene->shapes[0], b = scene->shapes[1];
    Area both = area_intersection(shape_area(a), shape_area(b));
    for (int64_t y = both.top; y < both.bottom && both.left < both.right; y++)
        for (int64_t x = both.left; x < both.right; x++)
            if (shape_has_pixel(a, x, y) && shape_has_pixel(b, x, y))
                return (Answer){.hit = true};
    return (Answer){.hit = false};
}

Answer truth_centres(const Scene *scene)
{
    Area both = area_intersection(shape_doubled_area(scene->shapes[0]),
                                  shape_doubled_area(scene->shapes[1]));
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
    return (uint64_t)abs64(value) * (uint64_t)abs64(value);
}

Answer truth_circles(const Scene *scene)
{
    ActorBox a = scene->shapes[0].box;
    Shape b = scene->shapes[1];
    if (a.w <= 0 || area_is_empty(shape_area(b)))
        return (Answer){.hit = false};
    bool is_round = b.kind == SHAPE_CIRCLE;
    Area core = is_round ? area_of((ActorBox){b.box.x, b.box.y, 0, 0}) : area_of(b.box);
    uint64_t across = squared(clamp64(a.x, core.left, core.right) - a.x);
    uint64_t down = squared(clamp64(a.y, core.top, core.bottom) - a.y);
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

/* ---- A box that moves, walked a pixel at a time ---- */

static int64_t sign_of(int64_t value)
{
    return (value > 0) - (value < 0);
}

bool walk_on(Walk *walk)
{
    int64_t across = abs64(walk->dx), down = abs64(walk->dy);
    bool has_columns = walk->columns < across, has_rows = walk->rows < down;
    /* Column n begins at the time n / across. */
    int64_t column_time = walk->columns * down, row_time = walk->rows * across;
    walk->columns += has_columns && (!has_rows || column_time <= row_time);
    walk->rows += has_rows && (!has_columns || row_time <= column_time);
    return has_columns || has_rows;
}

/* The box between two offsets, which count along the move. */
static Area between(Walk walk, int64_t column, int64_t row, int64_t to_column, int64_t to_row)
{
    int64_t x = sign_of(walk.dx), y = sign_of(walk.dy);
    return area_union(area_moved(walk.start, x * column, y * row),
                      area_moved(walk.start, x * to_column, y * to_row));
}

Area walk_area(Walk walk)
{
    return between(walk, max64(walk.columns - 1, 0), max64(walk.rows - 1, 0), walk.columns,
                   walk.rows);
}

/* No piece of the walk leaves this area. The map asks about thousands of walks that are far off. */
static Area whole_walk(Walk walk)
{
    return area_union(walk.start, area_moved(walk.start, walk.dx, walk.dy));
}

Answer truth_sweep(const Scene *scene)
{
    Walk walk = {.start = shape_area(scene->shapes[0]), .dx = scene->dx, .dy = scene->dy};
    if (!share_a_pixel(whole_walk(walk), shape_area(scene->shapes[1])))
        return (Answer){.hit = false};
    do {
        if (share_a_pixel(walk_area(walk), shape_area(scene->shapes[1])))
            return (Answer){.hit = !area_is_empty(walk.start)};
    } while (walk_on(&walk));
    return (Answer){.hit = false};
}

static bool meets_tile(const Scene *scene, Area area)
{
    for (int32_t row = 0; row < scene->rows; row++)
        for (int32_t column = 0; column < scene->columns; column++)
            if (scene->tiles[row * scene->columns + column] &&
                share_a_pixel(scene_tile_area(scene, column, row), area))
                return true;
    return false;
}

/* Along one axis. The further the box goes the more it passes over, so this can be a binary search.
 */
static Area slid(const Scene *scene, Area box, int64_t dx, int64_t dy)
{
    int64_t x = sign_of(dx), y = sign_of(dy), steps = 0;
    for (int64_t stride = MAX_SLIDE; stride > 0; stride /= 2) {
        int64_t further = steps + stride;
        if (further <= abs64(dx + dy) &&
            (area_is_empty(box) ||
             !meets_tile(scene, area_union(box, area_moved(box, x * further, y * further)))))
            steps = further;
    }
    return area_moved(box, x * steps, y * steps);
}

Answer truth_slide(const Scene *scene)
{
    Area start = shape_area(scene->shapes[0]);
    Area end = slid(scene, slid(scene, start, scene->dx, 0), 0, scene->dy);
    bool is_cut_short = end.left != start.left + scene->dx || end.top != start.top + scene->dy;
    return (Answer){.hit = is_cut_short || meets_tile(scene, start),
                    .has_end = true,
                    .x = end.left,
                    .y = end.top};
}

/* The fewest steps of dx, dy that take `a` out of `b`. Once out it stays out, so this can be a
 * binary search. */
static int64_t steps_to_separate(Area a, Area b, int64_t dx, int64_t dy)
{
    int64_t still_inside = 0;
    for (int64_t stride = INT64_C(1) << 32; stride > 0; stride /= 2)
        if (share_a_pixel(area_moved(a, dx * (still_inside + stride), dy * (still_inside + stride)),
                          b))
            still_inside += stride;
    return still_inside + 1;
}

Answer truth_push_out(const Scene *scene)
{
    static const int64_t ways[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    Area a = shape_area(scene->shapes[0]), b = shape_area(scene->shapes[1]);
    Answer answer = {.hit = share_a_pixel(a, b), .has_end = true, .x = a.left, .y = a.top};
    int64_t fewest = INT64_MAX;
    for (int way = 0; answer.hit && way < 4; way++) {
        int64_t steps = steps_to_separate(a, b, ways[way][0], ways[way][1]);
        if (steps < fewest) {
            fewest = steps;
            answer.x = a.left + steps * ways[way][0];
            answer.y = a.top + steps * ways[way][1];
        }
    }
    return answer;
}

/* ---- What follows a hit ---- */

static Phase phase_of_the_dead(int32_t dead_for)
{
    if (dead_for < DYING_MS)
        return PHASE_DYING;
    int32_t half_blinks = (dead_for - DYING_MS) / (BLINK_MS / 2);
    if (half_blinks >= 2 * BLINKS)
        return PHASE_REMOVED;
    return half_blinks % 2 ? PHASE_SHOWN : PHASE_HIDDEN;
}

/* It keeps no timers, but jumps from each blow to the end of the hurt that follows. */
Answer truth_blows(const Scene *scene)
{
    int32_t health = FULL_HEALTH, tick = 0;
    while (health > 0 && tick <= scene->tick) {
        if (!share_a_pixel(area_of(scene->history[tick][0]), area_of(scene->history[tick][1]))) {
            tick++;
        } else if (scene->tick < tick + HURT_MS / TICK_MS) {
            return (Answer){.hit = tick == scene->tick, .health = health, .phase = PHASE_HURT};
        } else {
            tick += HURT_MS / TICK_MS;
            health -= DAMAGE;
        }
    }
    return (Answer){.health = health,
                    .phase = health > 0 ? PHASE_WELL
                                        : phase_of_the_dead((scene->tick - tick) * TICK_MS)};
}
