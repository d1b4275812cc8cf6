#include "drag.h"

#include "framing.h"
#include "monster.h"
#include "stage.h"

static bool is_on(ActorBox box, int32_t x, int32_t y)
{
    enum { SLACK = 3 };
    return is_in(grown(box, SLACK), x, y);
}

static void start_drag(Lab *lab, Part part, Drag drag)
{
    lab->selected = part;
    lab->drag = drag;
}

/* The smaller shape comes first, or it could never be dragged out of the larger. On the map the
 * shapes are only outlines, and a click goes through them. */
static void start_drag_at(Lab *lab, int32_t x, int32_t y)
{
    int64_t smallest = INT64_MAX;
    for (Part part = PART_A; part <= PART_B && !lab->shows_map; part++) {
        ActorBox box = stage_shape_box(lab, part);
        if (lab->scene.shapes[part].kind != SHAPE_NONE && is_on(box, x, y) &&
            box.w * box.h <= smallest) {
            smallest = box.w * box.h;
            start_drag(lab, part, DRAG_BODY);
        }
    }
    for (Part part = PART_A; part <= PART_B && !lab->shows_map; part++)
        if (lab_has_part(lab, part) && is_in(stage_label(lab, part), x, y))
            start_drag(lab, part, DRAG_BODY);
    for (Part part = PART_A; part <= PART_MOVE; part++)
        if (stage_has_handle(lab, part) && is_on(stage_handle(lab, part), x, y))
            start_drag(lab, part, DRAG_HANDLE);
}

void drag_to(Lab *lab, int32_t x, int32_t y)
{
    if (lab->selected == PART_TIME) {
        lab_seek(lab, graphs_tick_at(x));
        return;
    }
    /* A shape's handle goes to the nearest line between pixels. */
    int32_t rounding =
        lab->drag == DRAG_HANDLE && lab->selected != PART_MOVE ? lab->view.cell / 2 : 0;
    int64_t world_x = view_world_x(lab->view, (int32_t)clamp64(x, 0, STAGE_WIDTH - 1) + rounding);
    int64_t world_y = view_world_y(lab->view, (int32_t)clamp64(y, 0, STAGE_HEIGHT - 1) + rounding);
    Shape *shape = &lab->scene.shapes[lab->selected == PART_B];
    if (lab->selected == PART_MOVE)
        scene_set_move(&lab->scene, world_x - lab->drag_x, world_y - lab->drag_y);
    else if (lab->drag == DRAG_HANDLE)
        shape_stretch_to(shape, world_x, world_y);
    else
        shape_place(shape, world_x - lab->drag_x, world_y - lab->drag_y);
    lab_scene_changed(lab);
}

void drag_begin(Lab *lab, int32_t x, int32_t y)
{
    if (lab->scene.has_time && y >= GRAPHS_TOP) {
        lab->is_playing = false;
        start_drag(lab, PART_TIME, DRAG_BODY);
        drag_to(lab, x, y);
        return;
    }
    start_drag_at(lab, x, y);
    ActorBox box = lab->scene.shapes[lab->selected == PART_B].box;
    bool is_move = lab->selected == PART_MOVE;
    lab->drag_x = view_world_x(lab->view, x) - (is_move ? lab->scene.dx : box.x);
    lab->drag_y = view_world_y(lab->view, y) - (is_move ? lab->scene.dy : box.y);
    if (lab->drag == DRAG_NONE && lab->shows_map) {
        /* A click on the map tries that position. */
        start_drag(lab, lab->lesson->maps_a ? PART_A : PART_B, DRAG_BODY);
        lab->drag_x = lab->drag_y = 0;
        drag_to(lab, x, y);
    }
}

void drag_end(Lab *lab)
{
    lab->drag = DRAG_NONE;
    keep_in_view(lab);
}
