#include "marks.h"

#include "stage.h"

#include <inttypes.h>
#include <stdio.h>

enum { BAR = 3, RING = 11, DASH = 4 };

/* Every mark has a black rim, so that it shows on any colour. */
static void paint_bar(Pen pen, int32_t color, ActorBox bar)
{
    pen_fill(pen, COLOR_INK, grown(bar, 1));
    pen_fill(pen, color, bar);
}

/* A row is a column with x and y swapped. */
static ActorBox turned(ActorBox box, bool is_row)
{
    return is_row ? (ActorBox){box.y, box.x, box.h, box.w} : box;
}

/* The edge goes on across the stage in dots, to be compared with the other. One that is off the
 * stage stays at the border. */
static void paint_edge(Pen pen, int32_t color, ActorBox edge, bool is_row, int32_t aside)
{
    ActorBox stage = turned((ActorBox){0, 0, STAGE_WIDTH, STAGE_HEIGHT}, is_row);
    edge = turned(edge, is_row);
    for (int32_t y = 0; y < stage.h; y += DASH)
        pen_fill(pen, COLOR_GRAY, turned((ActorBox){edge.x, y, 1, DASH / 2}, is_row));
    int32_t x = edge.x < 0 ? 2 * BAR : edge.x > stage.w ? stage.w - 2 * BAR : edge.x;
    paint_bar(
        pen, color,
        turned((ActorBox){x - BAR / 2 + aside, edge.y, BAR, (int32_t)max64(edge.h, 1)}, is_row));
}

/* The names of the shapes are painted later, and would cover the tag. */
static ActorBox beside_names(const Lab *lab, ActorBox tag)
{
    for (Part part = PART_A; part <= PART_B; part++) {
        ActorBox name = stage_label(lab, part);
        bool has_room = name.x + name.w + tag.w + INSET < STAGE_WIDTH;
        int32_t x = has_room ? name.x + name.w + 1 : name.x - tag.w - 1;
        if (actor_box_overlaps(name, tag) && x >= 0)
            tag.x = x;
    }
    return tag;
}

/* Where an edge is, at one end of its dots for the left operand and at the other for the right. */
static void label_edge(Pen pen, const Lab *lab, Mark mark, ActorBox edge, int operand)
{
    bool is_row = mark.kind == MARK_ROW;
    int64_t doubled = is_row ? mark.doubled.top : mark.doubled.left;
    bool is_far = is_row ? edge.y < 0 || edge.y > STAGE_HEIGHT : edge.x < 0 || edge.x > STAGE_WIDTH;
    char text[48];
    snprintf(text, sizeof text, "%c=%s%" PRId64 "%s%s", is_row ? 'y' : 'x', doubled < 0 ? "-" : "",
             abs64(doubled) / 2, doubled % 2 ? ".5" : "", is_far ? ", far off" : "");
    int32_t x = is_row ? operand * STAGE_WIDTH : edge.x - text_width(text) / 2;
    int32_t y = is_row ? edge.y - SMALL_HEIGHT - BAR : operand * STAGE_HEIGHT;
    ActorBox tag = {(int32_t)clamp64(x, INSET, STAGE_WIDTH - INSET - text_width(text)),
                    (int32_t)clamp64(y, INSET, STAGE_HEIGHT - INSET - SMALL_HEIGHT),
                    text_width(text), SMALL_HEIGHT};
    tag = beside_names(lab, tag);
    pen_fill(pen, COLOR_PAPER, tag);
    pen_style(pen, pen.fonts->small, COLOR_INK);
    pen_print(pen, tag.x, tag.y, "%s", text);
}

static void paint_disc(Pen pen, int32_t color, int32_t x, int32_t y, int32_t size)
{
    midp_graphics_set_color(pen.g, color);
    midp_graphics_fill_arc(pen.g, x - size / 2, y - size / 2, size, size, 0, 360);
}

/* The point of lesson 1 is a whole pixel, and the others are where lines of the grid cross. */
static void paint_point(Pen pen, const Lab *lab, int32_t color, ActorBox at)
{
    int32_t half = lab->scene.shapes[1].kind == SHAPE_POINT ? lab->view.cell / 2 : 0;
    paint_disc(pen, COLOR_INK, at.x + half, at.y + half, RING);
    paint_disc(pen, color, at.x + half, at.y + half, RING - 2);
}

static void paint_thick_line(Pen pen, int32_t color, ActorBox line, int32_t half)
{
    midp_graphics_set_color(pen.g, color);
    for (int32_t y = line.y - half; y <= line.y + half; y++)
        for (int32_t x = line.x - half; x <= line.x + half; x++)
            midp_graphics_draw_line(pen.g, x, y, x + line.w, y + line.h);
}

/* Two pixels of colour between two of black, of which the inner is on the shape's outline. */
static void paint_frame(Pen pen, int32_t color, ActorBox box, bool is_round)
{
    for (int32_t by = 0; by < 4; by++) {
        ActorBox ring = grown(box, by);
        int32_t shade = by == 0 || by == 3 ? COLOR_INK : color;
        midp_graphics_set_color(pen.g, shade);
        if (is_round)
            midp_graphics_draw_arc(pen.g, ring.x, ring.y, ring.w, ring.h, 0, 360);
        else
            pen_outline(pen, shade, ring);
    }
}

static void paint_mark(Pen pen, const Lab *lab, const Step *step, int operand)
{
    Mark mark = step->marks[operand];
    int32_t color = operand == 0 ? COLOR_LEFT : COLOR_RIGHT;
    ActorBox box = view_doubled_box(lab->view, mark.doubled);
    ActorBox other = view_doubled_box(lab->view, step->marks[!operand].doubled);
    bool is_row = mark.kind == MARK_ROW;
    bool is_level =
        step->marks[!operand].kind == mark.kind && (is_row ? box.y == other.y : box.x == other.x);
    if (mark.kind == MARK_COLUMN || is_row) {
        /* Two edges that lie on one line stand side by side. */
        paint_edge(pen, color, box, is_row, is_level ? (2 * operand - 1) * (BAR + 1) / 2 : 0);
        label_edge(pen, lab, mark, box, operand);
    } else if (mark.kind == MARK_POINT) {
        paint_point(pen, lab, color, box);
    } else if (mark.kind == MARK_LINE) {
        paint_thick_line(pen, COLOR_INK, box, 2);
        paint_thick_line(pen, color, box, 1);
    } else if (mark.kind != MARK_NONE) {
        bool is_same = step->marks[0].kind == mark.kind && operand == 1 && box.x == other.x &&
                       box.y == other.y;
        paint_frame(pen, color, grown(box, is_same ? 3 : 0), mark.kind == MARK_CIRCLE);
    }
}

/* Inside a call, a dotted outline recalls the box that it was asked about. */
static void paint_caller(Pen pen, const Lab *lab, const Step *caller)
{
    if (caller->marks[1].kind != MARK_BOX)
        return;
    (void)midp_graphics_set_stroke_style(pen.g, MIDP_GRAPHICS_DOTTED);
    pen_outline(pen, COLOR_INK, view_doubled_box(lab->view, caller->marks[1].doubled));
    (void)midp_graphics_set_stroke_style(pen.g, MIDP_GRAPHICS_SOLID);
}

void marks_paint(Pen pen, const Lab *lab)
{
    const Step *step = lab_marked_step(lab);
    if (!step || lab->is_playing)
        return;
    if (step->caller != NO_STEP)
        paint_caller(pen, lab, &lab->recording.steps[step->caller]);
    /* A point or a line goes on top, or the other mark could hide it. */
    int on_top = step->marks[1].kind == MARK_POINT || step->marks[1].kind == MARK_LINE;
    paint_mark(pen, lab, step, !on_top);
    paint_mark(pen, lab, step, on_top);
}
