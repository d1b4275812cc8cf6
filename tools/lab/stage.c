#include "stage.h"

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
    Area both = area_shared(shape_area(a), shape_area(b));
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
        pen_fill(
            pen, COLOR_SHARED,
            view_doubled_box(lab->view, area_shared(shape_doubled_area(a), shape_doubled_area(b))));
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
    ActorBox tag = {(int32_t)limited(x, 0, STAGE_WIDTH - WIDTH),
                    (int32_t)limited(box.y - HEIGHT, 3, STAGE_HEIGHT - HEIGHT), WIDTH, HEIGHT};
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
    int32_t length = (int32_t)greater(greater(magnitude(dx), magnitude(dy)), 1);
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
    scenery_paint(pen, lab);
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
