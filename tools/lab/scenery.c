/* What lies behind the two shapes. */
#include "stage.h"

enum { COLOR_TRAIL = 0xDCEBFF, COLOR_LANE = 0xD5F2D5, COLOR_TILE = 0xC9C2B4 };

static void paint_grid(Pen pen, View view)
{
    for (int32_t at = 0; view.stride == 1 && view.cell > 3 && at < STAGE_WIDTH; at += view.cell) {
        pen_fill(pen, COLOR_FAINT, (ActorBox){at, 0, 1, STAGE_HEIGHT});
        pen_fill(pen, COLOR_FAINT, (ActorBox){0, at, STAGE_WIDTH, 1});
    }
}

static void paint_solid(Pen pen, const Lab *lab, int32_t color, Area area)
{
    if (!lab->shows_map)
        pen_fill(pen, color, view_box(lab->view, area));
    pen_outline(pen, COLOR_GRAY, view_box(lab->view, area));
}

static void paint_tiles(Pen pen, const Lab *lab)
{
    const Scene *scene = &lab->scene;
    for (int32_t row = 0; row < scene->rows; row++)
        for (int32_t column = 0; column < scene->columns; column++)
            if (scene->tiles[row * scene->columns + column])
                paint_solid(pen, lab, COLOR_TILE, scene_tile_area(scene, column, row));
}

static void paint_crowd(Pen pen, const Lab *lab)
{
    ActorBox boxes[CROWD];
    scene_crowd(&lab->scene, boxes);
    for (int32_t index = 2; index < CROWD; index++)
        paint_solid(pen, lab, COLOR_TILE, area_of(boxes[index]));
    int64_t size = lab->answer.cell_size;
    for (int64_t y = 0; size > 0 && y < CROWD_HEIGHT; y += size)
        for (int64_t x = 0; x < CROWD_WIDTH; x += size)
            pen_outline(pen, COLOR_RIGHT, view_box(lab->view, (Area){x, y, x + size, y + size}));
}

static void paint_lane(Pen pen, const Lab *lab)
{
    Area seen = view_area(lab->view);
    seen.right += lab->view.stride; /* the last column may be a part of one */
    pen_fill(pen, COLOR_LANE, view_box(lab->view, scene_lane(&lab->scene, seen)));
}

static void paint_trail(Pen pen, const Lab *lab)
{
    Walk walk = {
        .start = shape_area(lab->scene.shapes[0]), .dx = lab->scene.dx, .dy = lab->scene.dy};
    while (walk_on(&walk))
        pen_fill(pen, COLOR_TRAIL, view_box(lab->view, walk_area(walk)));
}

void scenery_paint(Pen pen, const Lab *lab)
{
    if (lab->scene.has_lanes && !lab->shows_map)
        paint_lane(pen, lab);
    if (lab->scene.has_move && !lab->shows_map)
        paint_trail(pen, lab);
    if (!lab->shows_map)
        paint_grid(pen, lab->view);
    paint_tiles(pen, lab);
    if (lab->scene.has_crowd)
        paint_crowd(pen, lab);
    ActorBox integers = view_box(
        lab->view, (Area){INT32_MIN, INT32_MIN, INT32_MAX + INT64_C(1), INT32_MAX + INT64_C(1)});
    pen_outline(pen, COLOR_WRONG, grown(integers, 1));
    pen_outline(pen, COLOR_WRONG, integers);
}
