#include "stage.h"

#include <stdio.h>
#include <string.h>

/* ---- The map ---- */

static const struct {
    const char *name;
    int32_t color;
} outcomes[OUTCOME_COUNT] = {
    [OUTCOME_HIT] = {"hit", 0xA6DDB0},
    [OUTCOME_MISS] = {"miss", COLOR_PAPER},
    [OUTCOME_FALSE_HIT] = {"false hit", 0xFF5A4D},
    [OUTCOME_MISSED_HIT] = {"missed hit", 0xA585F0},
    [OUTCOME_WRONG_PLACE] = {"wrong place", 0xFFC800},
};

/* Each fault has a pattern as well as a colour. */
static void paint_cell(Pen pen, Outcome outcome, ActorBox cell)
{
    pen_fill(pen, outcomes[outcome].color, cell);
    int32_t dot = cell.w / 3, inset = (cell.w - dot) / 2;
    midp_graphics_set_color(pen.g, COLOR_INK);
    if (outcome == OUTCOME_FALSE_HIT)
        midp_graphics_draw_line(pen.g, cell.x, cell.y + cell.h - 1, cell.x + cell.w - 1, cell.y);
    else if (outcome == OUTCOME_MISSED_HIT)
        pen_fill(pen, COLOR_PAPER, (ActorBox){cell.x + inset, cell.y + inset, dot, dot});
    else if (outcome == OUTCOME_WRONG_PLACE)
        pen_fill(pen, COLOR_INK, (ActorBox){cell.x + inset, cell.y + inset, dot, dot});
}

MapCounts map_paint(Pen pen, const Lab *lab)
{
    MapCounts counts = {.is_complete = lab->view.stride == 1};
    Scene scene = lab->scene;
    ActorBox *mover = &scene.shapes[!lab->lesson->maps_a].box;
    int32_t cell = lab->view.cell;
    for (int32_t y = 0; y < STAGE_HEIGHT; y += cell) {
        for (int32_t x = 0; x < STAGE_WIDTH; x += cell) {
            int64_t world_x = view_x(lab->view, x), world_y = view_y(lab->view, y);
            mover->x = narrowed(world_x);
            mover->y = narrowed(world_y);
            if (mover->x != world_x || mover->y != world_y)
                continue;
            Outcome outcome =
                outcome_of(lab->method->run(&scene, NULL), lab->lesson->truth(&scene));
            counts.of[outcome]++;
            if (outcome != OUTCOME_MISS)
                paint_cell(pen, outcome, (ActorBox){x, y, cell, cell});
        }
    }
    return counts;
}

void map_paint_legend(Pen pen, MapCounts counts, bool has_places)
{
    enum { SWATCH = 9 };
    int32_t x = INSET;
    for (Outcome outcome = 0; outcome < (has_places ? OUTCOME_COUNT : OUTCOME_WRONG_PLACE);
         outcome++) {
        char text[32];
        /* The misses go on for ever, and a map that skips positions has counted only some. */
        if (outcome == OUTCOME_MISS || !counts.is_complete)
            snprintf(text, sizeof text, "%s", outcomes[outcome].name);
        else
            snprintf(text, sizeof text, "%s %d", outcomes[outcome].name, counts.of[outcome]);
        paint_cell(pen, outcome, (ActorBox){x, 1, SWATCH, SWATCH});
        pen_outline(pen, COLOR_INK, (ActorBox){x, 1, SWATCH, SWATCH});
        pen_style(pen, pen.fonts->small, COLOR_INK);
        pen_print(pen, x + SWATCH + 2, 1, "%s", text);
        x += SWATCH + 2 + (int32_t)strlen(text) * LETTER_WIDTH + (has_places ? 5 : 14);
    }
}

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

static void paint_background(Pen pen, const Lab *lab)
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
    if (shape_is_figure(shape))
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
    else if (a.kind != SHAPE_CIRCLE)
        pen_fill(pen, COLOR_SHARED,
                 view_doubled_box(lab->view,
                                  area_intersection(shape_doubled_area(a), shape_doubled_area(b))));
}

static void outline_hit_boxes(Pen pen, const Lab *lab, Shape figure)
{
    ActorBox boxes[FIGURE_BOXES];
    int32_t count = lab->method->hit_boxes ? lab->method->hit_boxes(figure, boxes) : 0;
    for (int32_t index = 0; index < count; index++)
        pen_outline(
            pen, COLOR_INK,
            view_box(lab->view, area_moved(area_of(boxes[index]), figure.box.x, figure.box.y)));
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
    outline_hit_boxes(pen, lab, shape);
    if (stage_has_handle(lab, part))
        pen_fill(pen, COLOR_INK, stage_handle(lab, part));
}

/* Above the left end of `a` and the right end of `b`, so that neither hides the other. */
static void label_shape(Pen pen, const Lab *lab, Part part)
{
    enum { WIDTH = 10, HEIGHT = MEDIUM_HEIGHT };
    ActorBox box = stage_shape_box(lab, part);
    int32_t x = part == PART_A ? box.x : box.x + box.w - WIDTH;
    if (lab->scene.shapes[part].kind == SHAPE_CIRCLE)
        x = box.x + (box.w - WIDTH) / 2;
    ActorBox tag = {(int32_t)clamp64(x, 0, STAGE_WIDTH - WIDTH),
                    (int32_t)clamp64(box.y - HEIGHT, 3, STAGE_HEIGHT - HEIGHT), WIDTH, HEIGHT};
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

void stage_paint(Pen pen, const Lab *lab)
{
    Part last = lab->scene.shapes[1].kind == SHAPE_NONE ? PART_A : PART_B;
    paint_background(pen, lab);
    for (Part part = PART_A; part <= last && !lab->shows_map; part++)
        fill_shape(pen, lab, part);
    if (!lab->shows_map)
        fill_shared_pixels(pen, lab);
    if (lab->truth.has_end && outcome_is_wrong(outcome_of(lab->answer, lab->truth)))
        paint_end(pen, lab, lab->truth, COLOR_RIGHT);
    if (lab->answer.has_end && (lab->answer.hit || lab->scene.has_move))
        paint_end(pen, lab, lab->answer, COLOR_INK);
    for (Part part = PART_A; part <= last; part++)
        outline_shape(pen, lab, part);
    for (Part part = PART_A; part <= last; part++)
        label_shape(pen, lab, part);
    if (lab->scene.has_move)
        paint_arrow(pen, lab);
    if (lab->shows_map)
        paint_map_cursor(pen, lab);
}
