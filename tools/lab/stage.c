#include "stage.h"

#include "marks.h"
#include "monster.h"
#include "outlines.h"

#include <inttypes.h>

/* ---- The background: lane, trail, grid, tiles and crowd ---- */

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
    int64_t size = scene_cell_size(&lab->scene);
    Area seen = view_area(lab->view);
    if (size < lab->view.stride * 2) /* the lines would run together */
        return;
    for (int64_t y = max64(seen.top, 0) / size * size; y <= seen.bottom; y += size)
        pen_fill(pen, COLOR_TRUE,
                 (ActorBox){0, view_box(lab->view, (Area){0, y, 0, y}).y, STAGE_WIDTH, 1});
    for (int64_t x = max64(seen.left, 0) / size * size; x <= seen.right; x += size)
        pen_fill(pen, COLOR_TRUE,
                 (ActorBox){view_box(lab->view, (Area){x, 0, x, 0}).x, 0, 1, STAGE_HEIGHT});
}

static void paint_lane(Pen pen, const Lab *lab)
{
    Area seen = view_area(lab->view);
    seen.right += lab->view.stride; /* the last column may be a part of one */
    pen_fill(pen, COLOR_LANE, view_box(lab->view, scene_lane(&lab->scene, seen)));
}

/* Among tiles, a box goes across and then down. */
static void paint_trail_among_tiles(Pen pen, const Lab *lab)
{
    Area start = shape_area(lab->scene.shapes[0]);
    Area turn = area_moved(start, lab->truth.x - start.left, 0);
    Area end = area_moved(turn, 0, lab->truth.y - start.top);
    pen_fill(pen, COLOR_TRAIL, view_box(lab->view, area_union(start, turn)));
    pen_fill(pen, COLOR_TRAIL, view_box(lab->view, area_union(turn, end)));
}

static void paint_trail(Pen pen, const Lab *lab)
{
    Walk walk = {
        .start = shape_area(lab->scene.shapes[0]), .dx = lab->scene.dx, .dy = lab->scene.dy};
    while (walk_on(&walk))
        pen_fill(pen, COLOR_TRAIL, view_box(lab->view, walk_area(walk)));
}

static void paint_background(Pen pen, const Lab *lab)
{
    if (lab->scene.has_lanes && !lab->shows_map)
        paint_lane(pen, lab);
    if (lab->scene.has_move && !lab->shows_map)
        (lab->scene.tile_size > 0 ? paint_trail_among_tiles : paint_trail)(pen, lab);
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

/* ---- The two shapes ---- */

enum { COLOR_SHARED = 0x7A2E9E, HANDLE = 5 };

static const struct {
    int32_t fill, line;
} colors[] = {[PART_A] = {0x8FBEFF, 0x0040C0}, [PART_B] = {0xFFC078, 0xB85400}};

ActorBox stage_shape_box(const Lab *lab, Part part)
{
    return view_doubled_box(lab->view, shape_doubled_area(lab->scene.shapes[part]));
}

/* The middle of `a`, after a move. */
static ActorBox middle_of_a(const Lab *lab, int32_t dx, int32_t dy)
{
    Area a = area_moved(shape_area(lab->scene.shapes[0]), dx, dy);
    int64_t x = a.left + a.right, y = a.top + a.bottom;
    return view_doubled_box(lab->view, (Area){x, y, x, y});
}

bool stage_has_handle(const Lab *lab, Part part)
{
    if (part == PART_MOVE)
        return lab->scene.has_move;
    return lab->scene.shapes[part].kind != SHAPE_NONE &&
           lab->scene.shapes[part].kind != SHAPE_POINT;
}

ActorBox stage_handle(const Lab *lab, Part part)
{
    ActorBox box = part == PART_MOVE ? middle_of_a(lab, lab->scene.dx, lab->scene.dy)
                                     : stage_shape_box(lab, part);
    if (part != PART_MOVE && lab->scene.shapes[part].kind == SHAPE_CIRCLE)
        box.h /= 2;
    return (ActorBox){box.x + box.w - HANDLE / 2, box.y + box.h - HANDLE / 2, HANDLE, HANDLE};
}

static void fill_pixels_of_both(Pen pen, const Lab *lab, int32_t color, Shape a, Shape b)
{
    Area both = area_intersection(shape_area(a), shape_area(b));
    for (int64_t y = both.top; y < both.bottom; y++)
        for (int64_t x = both.left; x < both.right; x++)
            if (shape_has_pixel(a, x, y) && shape_has_pixel(b, x, y))
                pen_fill(pen, color, view_box(lab->view, (Area){x, y, x + 1, y + 1}));
}

static void fill_shape(Pen pen, const Lab *lab, Part part)
{
    Shape shape = lab->scene.shapes[part];
    ActorBox box = stage_shape_box(lab, part);
    midp_graphics_set_color(pen.g, colors[part].fill);
    if (lab->scene.has_time && part == PART_B)
        monster_paint(pen, lab);
    else if (shape_is_figure(shape))
        fill_pixels_of_both(pen, lab, colors[part].fill, shape, shape);
    else if (shape.kind == SHAPE_CIRCLE)
        midp_graphics_fill_arc(pen.g, box.x, box.y, box.w, box.h, 0, 360);
    else
        pen_fill(pen, colors[part].fill, box);
}

static void fill_shared_pixels(Pen pen, const Lab *lab)
{
    Shape a = lab->scene.shapes[0], b = lab->scene.shapes[1];
    if (shape_is_figure(a))
        fill_pixels_of_both(pen, lab, COLOR_SHARED, a, b);
    else if (a.kind != SHAPE_CIRCLE && (!lab->scene.has_time || lab->answer.health > 0))
        pen_fill(pen, COLOR_SHARED,
                 view_doubled_box(lab->view,
                                  area_intersection(shape_doubled_area(a), shape_doubled_area(b))));
}

static void outline_hit_boxes(Pen pen, const Lab *lab, Part part)
{
    Area doubled[FIGURE_BOXES];
    int32_t count = outlines_of(lab->test, &lab->scene, part, doubled);
    for (int32_t index = 0; index < count; index++)
        pen_outline(pen, COLOR_INK, view_doubled_box(lab->view, doubled[index]));
}

static void outline_shape(Pen pen, const Lab *lab, Part part)
{
    Shape shape = lab->scene.shapes[part];
    ActorBox box = stage_shape_box(lab, part);
    midp_graphics_set_color(pen.g, colors[part].line);
    if (shape.kind == SHAPE_CIRCLE)
        midp_graphics_draw_arc(pen.g, box.x, box.y, box.w, box.h, 0, 360);
    else
        pen_outline(pen, colors[part].line, box);
    if (shape.kind == SHAPE_CIRCLE || shape.kind == SHAPE_CENTRED) {
        pen_fill(pen, COLOR_INK, (ActorBox){box.x + box.w / 2 - 3, box.y + box.h / 2, 7, 1});
        pen_fill(pen, COLOR_INK, (ActorBox){box.x + box.w / 2, box.y + box.h / 2 - 3, 1, 7});
    }
    outline_hit_boxes(pen, lab, part);
}

/* Above the left end of `a` and the right end of `b`, so that neither hides the other. */
ActorBox stage_label(const Lab *lab, Part part)
{
    enum { WIDTH = 10, HEIGHT = MEDIUM_HEIGHT, CLEAR_OF_MARKS = 3 };
    ActorBox box = stage_shape_box(lab, part);
    int32_t x = part == PART_A ? box.x : box.x + box.w - WIDTH;
    if (lab->scene.shapes[part].kind == SHAPE_CIRCLE)
        x = box.x + (box.w - WIDTH) / 2;
    if (lab->scene.has_time && part == PART_B) /* beside its health bar */
        x += WIDTH + CLEAR_OF_MARKS;
    return (ActorBox){(int32_t)clamp64(x, 0, STAGE_WIDTH - WIDTH),
                      (int32_t)clamp64(box.y - HEIGHT - CLEAR_OF_MARKS, 3, STAGE_HEIGHT - HEIGHT),
                      WIDTH, HEIGHT};
}

static void label_shape(Pen pen, const Lab *lab, Part part)
{
    ActorBox tag = stage_label(lab, part);
    bool is_selected = lab->selected == part;
    pen_fill(pen, is_selected ? colors[part].line : COLOR_PAPER, tag);
    pen_outline(pen, colors[part].line, tag);
    pen_style(pen, pen.fonts->medium, is_selected ? COLOR_PAPER : colors[part].line);
    pen_print(pen, tag.x + 2, tag.y, "%c", part == PART_A ? 'a' : 'b');
}

static void paint_arrow(Pen pen, const Lab *lab)
{
    ActorBox from = middle_of_a(lab, 0, 0), to = middle_of_a(lab, lab->scene.dx, lab->scene.dy);
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    int32_t length = (int32_t)max64(max64(abs64(dx), abs64(dy)), 1);
    int32_t back_x = dx * 8 / length, back_y = dy * 8 / length;
    midp_graphics_set_color(pen.g, colors[PART_A].line);
    midp_graphics_draw_line(pen.g, from.x, from.y, to.x, to.y);
    for (int32_t side = -1; side <= 1; side += 2)
        midp_graphics_draw_line(pen.g, to.x, to.y, to.x - back_x + side * back_y / 2,
                                to.y - back_y - side * back_x / 2);
    pen_fill(pen, colors[PART_A].line, stage_handle(lab, PART_MOVE));
}

static void paint_end(Pen pen, const Lab *lab, Answer answer, int32_t color)
{
    Area a = shape_area(lab->scene.shapes[0]);
    ActorBox box = view_box(lab->view, area_moved(a, answer.x - a.left, answer.y - a.top));
    pen_outline(pen, color, box);
    pen_outline(pen, color, grown(box, -1));
}

/* The cell of the map that is the scene as it stands. */
static void paint_map_cursor(Pen pen, const Lab *lab)
{
    ActorBox mover = lab->scene.shapes[!lab->lesson->maps_a].box;
    ActorBox cell = view_box(lab->view, area_of((ActorBox){mover.x, mover.y, 1, 1}));
    pen_outline(pen, COLOR_PAPER, grown(cell, 1));
    pen_outline(pen, COLOR_INK, grown(cell, 2));
}

static void paint_border(Pen pen, const Lab *lab)
{
    bool is_wrong = outcome_is_wrong(lab_outcome(lab));
    for (int32_t inset = 0; inset < (is_wrong ? 3 : 1); inset++)
        pen_outline(pen, is_wrong ? COLOR_WRONG : COLOR_GRAY,
                    grown((ActorBox){0, 0, STAGE_WIDTH, STAGE_HEIGHT}, -inset));
    if (lab->view.stride > 1 && !lab->scene.has_time) {
        pen_style(pen, pen.fonts->small, COLOR_GRAY);
        pen_print(pen, INSET, STAGE_HEIGHT - 14, "%" PRId64 " pixels across",
                  view_world_x(lab->view, STAGE_WIDTH) - lab->view.left);
    }
}

void stage_paint(Pen pen, const Lab *lab)
{
    Part last = lab->scene.shapes[1].kind == SHAPE_NONE ? PART_A : PART_B;
    paint_background(pen, lab);
    for (Part part = PART_A; part <= last && !lab->shows_map; part++)
        fill_shape(pen, lab, part);
    if (!lab->shows_map)
        fill_shared_pixels(pen, lab);
    for (Part part = PART_A; part <= last; part++)
        outline_shape(pen, lab, part);
    if (!lab->shows_map || lab->marked_step != lab->deciding_step)
        marks_paint(pen, lab);
    if (lab->truth.has_end && outcome_is_wrong(lab_outcome(lab)))
        paint_end(pen, lab, lab->truth, COLOR_TRUE);
    if (lab->answer.has_end && (lab->answer.hit || lab->scene.has_move))
        paint_end(pen, lab, lab->answer, COLOR_INK);
    for (Part part = PART_A; part <= last; part++) {
        label_shape(pen, lab, part);
        if (stage_has_handle(lab, part))
            pen_fill(pen, COLOR_INK, stage_handle(lab, part));
    }
    if (lab->scene.has_move)
        paint_arrow(pen, lab);
    if (lab->shows_map)
        paint_map_cursor(pen, lab);
    if (lab->scene.has_time)
        graphs_paint(pen, lab);
    paint_border(pen, lab);
}
