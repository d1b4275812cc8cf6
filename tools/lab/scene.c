#include "scene.h"

/* ---- Rectangles ---- */

Area area_of(ActorBox box)
{
    return (Area){box.x, box.y, (int64_t)box.x + box.w, (int64_t)box.y + box.h};
}

Area area_doubled(Area area)
{
    return (Area){2 * area.left, 2 * area.top, 2 * area.right, 2 * area.bottom};
}

Area area_moved(Area area, int64_t dx, int64_t dy)
{
    return (Area){area.left + dx, area.top + dy, area.right + dx, area.bottom + dy};
}

Area area_intersection(Area a, Area b)
{
    return (Area){max64(a.left, b.left), max64(a.top, b.top), min64(a.right, b.right),
                  min64(a.bottom, b.bottom)};
}

Area area_union(Area a, Area b)
{
    return (Area){min64(a.left, b.left), min64(a.top, b.top), max64(a.right, b.right),
                  max64(a.bottom, b.bottom)};
}

bool area_is_empty(Area area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

bool share_a_pixel(Area a, Area b)
{
    return !area_is_empty(area_intersection(a, b));
}

/* ---- Shapes ---- */

bool shape_is_figure(Shape shape)
{
    return shape.kind == SHAPE_KNIGHT || shape.kind == SHAPE_BAT;
}

Area shape_doubled_area(Shape shape)
{
    int64_t x = 2 * (int64_t)shape.box.x, y = 2 * (int64_t)shape.box.y;
    int64_t w = shape.box.w, h = shape.box.h;
    if (shape.kind == SHAPE_CENTRED)
        return (Area){x - w, y - h, x + w, y + h};
    if (shape.kind == SHAPE_CIRCLE)
        return (Area){x - 2 * w, y - 2 * w, x + 2 * w, y + 2 * w};
    if (shape.kind == SHAPE_POINT)
        return (Area){x, y, x + 2, y + 2};
    return (Area){x, y, x + 2 * w, y + 2 * h};
}

static int64_t half_rounded_down(int64_t value)
{
    return (value - (value < 0)) / 2;
}

Area shape_area(Shape shape)
{
    Area doubled = shape_doubled_area(shape);
    return (Area){half_rounded_down(doubled.left), half_rounded_down(doubled.top),
                  half_rounded_down(doubled.right + 1), half_rounded_down(doubled.bottom + 1)};
}

void shape_place(Shape *shape, int64_t x, int64_t y)
{
    shape->box.x = narrowed(x);
    shape->box.y = narrowed(y);
}

void shape_grow(Shape *shape, int64_t wider, int64_t taller)
{
    ActorBox *box = &shape->box;
    if (shape_is_figure(*shape)) {
        int64_t scale = clamp64(box->w / FIGURE_SIZE + wider + taller, 1, FIGURE_MAX_SCALE);
        box->w = box->h = (int32_t)scale * FIGURE_SIZE;
    } else if (shape->kind == SHAPE_CIRCLE) {
        box->w = (int32_t)clamp64(box->w + wider + taller, 0, INT32_MAX);
    } else if (shape->kind != SHAPE_POINT) {
        box->w = (int32_t)clamp64(box->w + wider, 0, INT32_MAX);
        box->h = (int32_t)clamp64(box->h + taller, 0, INT32_MAX);
    }
}

void shape_stretch_to(Shape *shape, int64_t x, int64_t y)
{
    ActorBox box = shape->box;
    int64_t across = max64(x - box.x, 1), down = max64(y - box.y, 1);
    if (shape_is_figure(*shape))
        shape_grow(shape,
                   (max64(across, down) + FIGURE_SIZE / 2) / FIGURE_SIZE - box.w / FIGURE_SIZE, 0);
    else if (shape->kind == SHAPE_CIRCLE)
        shape_grow(shape, across - box.w, 0);
    else if (shape->kind == SHAPE_CENTRED)
        shape_grow(shape, 2 * across - box.w, 2 * down - box.h);
    else
        shape_grow(shape, across - box.w, down - box.h);
}

void shape_convert(Shape *shape, ShapeKind kind)
{
    ActorBox box = shape->box;
    int64_t w = box.w;
    if (kind == SHAPE_CIRCLE && shape->kind == SHAPE_BOX)
        *shape = (Shape){kind, {narrowed(box.x + w / 2), narrowed(box.y + w / 2), box.w / 2, 0}};
    else if (kind == SHAPE_BOX && shape->kind == SHAPE_CIRCLE)
        *shape = (Shape){
            kind, {narrowed(box.x - w), narrowed(box.y - w), narrowed(2 * w), narrowed(2 * w)}};
}

/* ---- Figures ---- */

typedef struct {
    const char *rows[FIGURE_SIZE];
    ActorMargins margins;
    ActorBox boxes[FIGURE_BOXES];
} Picture;

/* clang-format off */
static const Picture knight = {
    {"............",
     "...##.......",
     "..####......",
     "..####......",
     "...##...#...",
     ".###########",
     ".#####..#...",
     "..####......",
     "..####......",
     "..#..#......",
     "..#..#......",
     ".##..##....."},
    {1, 1, 5, 0},
    {{2, 1, 4, 4}, {1, 5, 11, 1}, {1, 6, 5, 6}}};

static const Picture bat = {
    {"............",
     "............",
     "#..........#",
     "##..#..#..##",
     "###.####.###",
     "############",
     ".##########.",
     ".#..####..#.",
     ".....##.....",
     "............",
     "............",
     "............"},
    {1, 3, 1, 4},
    {{0, 2, 2, 4}, {1, 4, 10, 4}, {10, 2, 2, 4}}};
/* clang-format on */

static const Picture *picture_of(Shape figure)
{
    return figure.kind == SHAPE_KNIGHT ? &knight : &bat;
}

static int32_t scale_of(Shape figure)
{
    return figure.box.w / FIGURE_SIZE;
}

bool figure_has_pixel(Shape figure, int64_t x, int64_t y)
{
    return picture_of(figure)->rows[y / scale_of(figure)][x / scale_of(figure)] == '#';
}

ActorMargins figure_margins(Shape figure)
{
    ActorMargins margins = picture_of(figure)->margins;
    int32_t scale = scale_of(figure);
    return (ActorMargins){margins.left * scale, margins.top * scale, margins.right * scale,
                          margins.bottom * scale};
}

ActorBox figure_part(Shape figure, int32_t index)
{
    ActorBox box = picture_of(figure)->boxes[index];
    int32_t scale = scale_of(figure);
    return (ActorBox){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

void figure_mask(Shape figure, uint64_t rows[FIGURE_MAX_ROWS])
{
    for (int32_t y = 0; y < figure.box.h; y++) {
        rows[y] = 0;
        for (int32_t x = 0; x < figure.box.w; x++)
            rows[y] |= (uint64_t)figure_has_pixel(figure, x, y) << (63 - x);
    }
}

/* ---- The scene ---- */

int32_t scene_longest_move(const Scene *scene)
{
    return scene->tile_size > 0 ? MAX_SLIDE : MAX_SWEEP;
}

void scene_set_move(Scene *scene, int64_t dx, int64_t dy)
{
    int32_t longest = scene_longest_move(scene);
    scene->dx = (int32_t)clamp64(dx, -longest, longest);
    scene->dy = (int32_t)clamp64(dy, -longest, longest);
}

Area scene_lane(const Scene *scene, Area across)
{
    int64_t feet = shape_area(scene->shapes[0]).bottom, depth = max64(scene->lane_depth, 0);
    return (Area){across.left, feet - depth, across.right, feet + depth};
}

Area scene_hit_box(const Scene *scene)
{
    Area a = shape_area(scene->shapes[0]);
    ActorMargins margins = scene->margins;
    return (Area){a.left + margins.left, a.top + margins.top, a.right - margins.right,
                  a.bottom - margins.bottom};
}

Area scene_tile_area(const Scene *scene, int32_t column, int32_t row)
{
    int32_t size = scene->tile_size;
    return area_of((ActorBox){column * size, row * size, size, size});
}

void scene_crowd(const Scene *scene, ActorBox boxes[CROWD])
{
    /* Multiples of numbers that share no factor with the area's size scatter the boxes. */
    for (int32_t index = 0; index < CROWD; index++)
        boxes[index] = index < 2 ? scene->shapes[index].box
                                 : (ActorBox){index * index * 7 % (CROWD_WIDTH - 5),
                                              index * 19 % (CROWD_HEIGHT - 5), 3 + index % 3,
                                              3 + index / 2 % 3};
}

int32_t scene_cell_size(const Scene *scene)
{
    ActorBox a = scene->shapes[0].box, b = scene->shapes[1].box;
    return (int32_t)max64(CROWD_CELL, max64(max64(a.w, a.h), max64(b.w, b.h)));
}

void scene_hold_shapes(Scene *scene)
{
    for (int32_t tick = scene->tick; tick <= LAST_TICK; tick++)
        for (int shape = 0; shape < 2; shape++)
            scene->history[tick][shape] = scene->shapes[shape].box;
}

void scene_seek(Scene *scene, int64_t tick)
{
    scene->tick = (int32_t)clamp64(tick, 0, LAST_TICK);
    for (int shape = 0; shape < 2; shape++)
        scene->shapes[shape].box = scene->history[scene->tick][shape];
}

Area health_bar_over(ActorBox monster)
{
    Area area = area_of(monster);
    return (Area){area.left, area.top - 2, area.right, area.top - 1};
}
