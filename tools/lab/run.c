#include "run.h"

/* What the Arguments point to. Only the parts that a scene has are filled in. */
typedef struct {
    Box boxes[CROWD], *crowd_boxes[CROWD];
    Margins margins[2];
    Box parts[2][FIGURE_BOXES], *part_lists[2][FIGURE_BOXES];
    uint64_t masks[2][FIGURE_MAX_ROWS];
    Level level;
    const uint8_t *rows[MAX_TILES_ACROSS];
    int solid[MAX_TILES_ACROSS * MAX_TILES_ACROSS];
    Box tile;
    Crowd crowd;
    int first[GRID_LISTS], next[CROWD];
    Monster foe;
} Objects;

static Box box_of(ActorBox box)
{
    return (Box){.x = box.x, .y = box.y, .w = box.w, .h = box.h};
}

static Margins margins_of(ActorMargins margins)
{
    return (Margins){margins.left, margins.top, margins.right, margins.bottom};
}

static void set_figure(Objects *objects, int shape, Shape figure)
{
    for (int32_t index = 0; index < FIGURE_BOXES; index++) {
        ActorBox part = figure_part(figure, index);
        part.x = narrowed((int64_t)figure.box.x + part.x);
        part.y = narrowed((int64_t)figure.box.y + part.y);
        objects->parts[shape][index] = box_of(part);
        objects->part_lists[shape][index] = &objects->parts[shape][index];
    }
    figure_mask(figure, objects->masks[shape]);
    objects->boxes[shape].parts = objects->part_lists[shape];
    objects->boxes[shape].mask = objects->masks[shape];
    objects->margins[shape] = margins_of(figure_margins(figure));
}

static void set_shape(Objects *objects, const Test *test, const Scene *scene, int index)
{
    Shape shape = scene->shapes[index];
    if (test->outline == OUTLINE_MISTAKEN) {
        Area area = shape_area(shape);
        shape.box = (ActorBox){narrowed(area.left), narrowed(area.top), shape.box.w, shape.box.h};
    }
    objects->boxes[index] = box_of(shape.box);
    objects->margins[index] = margins_of(scene->margins);
    if (shape_is_figure(shape))
        set_figure(objects, index, shape);
}

static void set_level(Objects *objects, const Scene *scene)
{
    Level *level = &objects->level;
    *level = (Level){.tile_size = scene->tile_size,
                     .columns = scene->columns,
                     .rows = scene->rows,
                     .tiles = objects->rows,
                     .solid = objects->solid,
                     .tile = &objects->tile};
    for (int32_t row = 0; row < scene->rows; row++)
        objects->rows[row] = &scene->tiles[row * scene->columns];
    for (int32_t at = 0; at < scene->rows * scene->columns; at++)
        if (scene->tiles[at])
            objects->solid[level->solid_count++] = at;
}

/* The first `count` boxes of the scene's crowd. */
static void set_crowd(Objects *objects, const Scene *scene, int32_t count)
{
    ActorBox boxes[CROWD];
    scene_crowd(scene, boxes);
    for (int32_t index = 0; index < count; index++) {
        objects->boxes[index] = box_of(boxes[index]);
        objects->crowd_boxes[index] = &objects->boxes[index];
    }
    objects->crowd = (Crowd){.count = count,
                             .boxes = objects->crowd_boxes,
                             .cell_size = scene_cell_size(scene),
                             .first = objects->first,
                             .next = objects->next};
}

static Arguments arguments_of(Objects *objects, const Test *test, const Scene *scene)
{
    set_shape(objects, test, scene, 0);
    set_shape(objects, test, scene, 1);
    set_level(objects, scene);
    objects->crowd = (Crowd){.count = 0};
    objects->foe = (Monster){.health = FULL_HEALTH};
    Box *a = &objects->boxes[0], *b = &objects->boxes[1];
    return (Arguments){.a = a,
                       .b = b,
                       .m = &objects->margins[0],
                       .n = &objects->margins[1],
                       .px = b->x,
                       .py = b->y,
                       .ax = a->x,
                       .ay = a->y,
                       .ar = a->w,
                       .bx = b->x,
                       .by = b->y,
                       .br = b->w,
                       .dx = scene->dx,
                       .dy = scene->dy,
                       .depth = scene->lane_depth,
                       .level = &objects->level,
                       .crowd = &objects->crowd,
                       .foe = &objects->foe};
}

/* The verdict is about a and b, so the recording leaves out the bystanders. */
static Answer run_crowd(const Listing *listing, const Scene *scene, Objects *objects,
                        const Arguments *arguments, Recording *recording)
{
    if (recording) {
        set_crowd(objects, scene, 2);
        listing->run(arguments, recording);
    }
    set_crowd(objects, scene, CROWD);
    listing->run(arguments, NULL);
    const Crowd *crowd = arguments->crowd;
    return (Answer){.hit = crowd->has_first_two, .pairs = crowd->pairs, .tests = crowd->tests};
}

static Phase phase_of(const Monster *foe)
{
    if (foe->health > 0)
        return foe->hurt_left > 0 ? PHASE_HURT : PHASE_WELL;
    if (foe->removed)
        return PHASE_REMOVED;
    if (foe->hidden)
        return PHASE_HIDDEN;
    return foe->dead_for < DYING_MS ? PHASE_DYING : PHASE_SHOWN;
}

static Answer run_ticks(const Listing *listing, const Scene *scene, const Arguments *arguments,
                        Recording *recording)
{
    bool hit = false;
    for (int32_t tick = 0; tick <= scene->tick; tick++) {
        *arguments->a = box_of(scene->history[tick][0]);
        *arguments->b = box_of(scene->history[tick][1]);
        hit = listing->run(arguments, tick == scene->tick ? recording : NULL);
    }
    return (Answer){
        .hit = hit, .health = arguments->foe->health, .phase = phase_of(arguments->foe)};
}

Answer run_test(const Lesson *lesson, const Test *test, const Scene *scene, Recording *recording)
{
    const Listing *listing = test->listings[0];
    Objects objects;
    Arguments arguments = arguments_of(&objects, test, scene);
    if (recording)
        recording_start(recording, test->listings);
    if (scene->has_crowd)
        return run_crowd(listing, scene, &objects, &arguments, recording);
    if (scene->has_time)
        return run_ticks(listing, scene, &arguments, recording);
    bool hit = listing->run(&arguments, recording);
    return (Answer){
        .hit = hit, .has_end = lesson->moves_a, .x = arguments.a->x, .y = arguments.a->y};
}

Outcome run_outcome(const Lesson *lesson, const Test *test, const Scene *scene)
{
    return outcome_of(run_test(lesson, test, scene, NULL), lesson->truth(scene));
}
