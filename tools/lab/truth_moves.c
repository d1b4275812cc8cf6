/* The right answers for a box that moves, found by walking it a pixel at a time. */
#include "truth.h"

static int64_t sign_of(int64_t value)
{
    return (value > 0) - (value < 0);
}

bool walk_on(Walk *walk)
{
    int64_t across = magnitude(walk->dx), down = magnitude(walk->dy);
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
    return area_around(area_moved(walk.start, x * column, y * row),
                       area_moved(walk.start, x * to_column, y * to_row));
}

Area walk_area(Walk walk)
{
    return between(walk, greater(walk.columns - 1, 0), greater(walk.rows - 1, 0), walk.columns,
                   walk.rows);
}

/* No piece of the walk leaves this area. The map asks about thousands of walks that are far off. */
static Area whole_walk(Walk walk)
{
    return area_around(walk.start, area_moved(walk.start, walk.dx, walk.dy));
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

/* A tile that the box starts in does not count, so that it can walk out. */
static bool meets_tile(const Scene *scene, Area area)
{
    Area start = shape_area(scene->shapes[0]);
    int64_t size = scene->tile_size;
    for (int64_t row = greater(area.top / size, 0); row < scene->rows && row * size < area.bottom;
         row++)
        for (int64_t column = greater(area.left / size, 0);
             column < scene->columns && column * size < area.right; column++) {
            Area tile = scene_tile_area(scene, (int32_t)column, (int32_t)row);
            if (scene->tiles[row * scene->columns + column] && share_a_pixel(tile, area) &&
                !share_a_pixel(tile, start))
                return !area_is_empty(start);
        }
    return false;
}

/* Walks until a tile is in the way, and then makes `walk` the rest of the move, along that tile. */
static bool walk_to_tile(const Scene *scene, Walk *walk)
{
    for (Walk was = *walk, now = was; walk_on(&now); was = now) {
        if (!meets_tile(scene, walk_area(now)))
            continue;
        int64_t column = greater(now.columns - 1, 0), row = greater(now.rows - 1, 0);
        bool enters_row = now.rows > was.rows, enters_column = now.columns > was.columns;
        bool is_floor =
            enters_row &&
            (!enters_column || meets_tile(scene, between(now, column, row, column, row + 1)) ||
             !meets_tile(scene, between(now, column, row, column + 1, row)));
        *walk = (Walk){.start = between(now, column, row, column, row),
                       .dx = is_floor ? now.dx - sign_of(now.dx) * column : 0,
                       .dy = is_floor ? 0 : now.dy - sign_of(now.dy) * row};
        return true;
    }
    return false;
}

Answer truth_slide(const Scene *scene)
{
    Area start = shape_area(scene->shapes[0]);
    Walk walk = {.start = start,
                 .dx = narrowed(start.left + scene->dx) - start.left,
                 .dy = narrowed(start.top + scene->dy) - start.top};
    bool hit = false;
    while (meets_tile(scene, whole_walk(walk)) && walk_to_tile(scene, &walk))
        hit = true;
    return (Answer){
        .hit = hit, .has_end = true, .x = walk.start.left + walk.dx, .y = walk.start.top + walk.dy};
}

/* The fewest steps of dx, dy that part them. Once parted they stay so, which allows halving. */
static int64_t steps_to_part(Area a, Area b, int64_t dx, int64_t dy)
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
        int64_t steps = steps_to_part(a, b, ways[way][0], ways[way][1]);
        if (steps < fewest) {
            fewest = steps;
            answer.x = a.left + steps * ways[way][0];
            answer.y = a.top + steps * ways[way][1];
        }
    }
    return answer;
}
