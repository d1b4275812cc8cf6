/* Keys and the pointer. */
#include "stage.h"

static void set_move(Scene *scene, int64_t dx, int64_t dy)
{
    scene->dx = (int32_t)limited(dx, -MAX_MOVE, MAX_MOVE);
    scene->dy = (int32_t)limited(dy, -MAX_MOVE, MAX_MOVE);
}

static void place(Shape *shape, int64_t x, int64_t y)
{
    shape->box.x = narrowed(x);
    shape->box.y = narrowed(y);
}

static void nudge(Lab *lab, int64_t dx, int64_t dy, bool resizes)
{
    Scene *scene = &lab->scene;
    Shape *shape = &scene->shapes[lab->selected == PART_B];
    if (lab->selected == PART_MOVE)
        set_move(scene, scene->dx + dx, scene->dy + dy);
    else if (lab->selected == PART_LANE)
        scene->lane_depth = narrowed(greater(scene->lane_depth + dx - dy, 0));
    else if (resizes)
        shape_grow(shape, dx, dy);
    else
        place(shape, shape->box.x + dx, shape->box.y + dy);
    lab_scene_changed(lab);
    lab_keep_in_view(lab);
}

/* The arrows move. 2, 4, 6 and 8 have the same game actions, and resize. */
static void steer(Lab *lab, int32_t key_code)
{
    int32_t action = 0;
    if (midp_canvas_get_game_action(lab->canvas, key_code, &action) != MIDP_OK)
        return;
    int32_t dx = (action == MIDP_CANVAS_RIGHT) - (action == MIDP_CANVAS_LEFT);
    int32_t dy = (action == MIDP_CANVAS_DOWN) - (action == MIDP_CANVAS_UP);
    if (action == MIDP_CANVAS_FIRE)
        lab_select_next(lab);
    else if (dx != 0 || dy != 0)
        nudge(lab, dx, dy, key_code >= MIDP_CANVAS_KEY_NUM0);
}

MidpStatus lab_key_pressed(void *context, int32_t key_code)
{
    Lab *lab = context;
    if (key_code == MIDP_CANVAS_KEY_NUM0)
        lab_toggle_map(lab);
    else if (key_code == MIDP_CANVAS_KEY_NUM1)
        lab_next_method(lab);
    else if (key_code == MIDP_CANVAS_KEY_NUM3)
        lab_next_trap(lab);
    else if (key_code == MIDP_CANVAS_KEY_NUM7 || key_code == MIDP_CANVAS_KEY_NUM9)
        lab_step(lab, key_code == MIDP_CANVAS_KEY_NUM9 ? 1 : -1);
    else if (key_code == MIDP_CANVAS_KEY_POUND)
        lab->pages_turned++;
    else if (key_code == MIDP_CANVAS_KEY_STAR)
        lab_reset(lab);
    else
        steer(lab, key_code);
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}

/* ---- The pointer ---- */

static bool is_on(ActorBox box, int32_t x, int32_t y)
{
    enum { SLACK = 2 };
    return actor_box_has_point(grown(box, SLACK), x, y);
}

static void take(Lab *lab, Part part, Grip grip)
{
    lab->selected = part;
    lab->grip = grip;
}

/* The smaller shape comes first, or it could never be taken out of the larger. On the map the
 * shapes are only outlines, and a click goes through them. */
static void take_what_is_at(Lab *lab, int32_t x, int32_t y)
{
    int64_t smallest = INT64_MAX;
    for (Part part = PART_A; part <= PART_B && !lab->shows_map; part++) {
        ActorBox box = stage_shape_box(lab, part);
        if (lab->scene.shapes[part].kind != SHAPE_NONE && is_on(box, x, y) &&
            box.w * box.h <= smallest) {
            smallest = box.w * box.h;
            take(lab, part, GRIP_BODY);
        }
    }
    for (Part part = PART_A; part <= PART_MOVE; part++)
        if (stage_has_handle(lab, part) && is_on(stage_handle(lab, part), x, y))
            take(lab, part, GRIP_HANDLE);
}

MidpStatus lab_pointer_pressed(void *context, int32_t x, int32_t y)
{
    Lab *lab = context;
    lab->grip = GRIP_NONE;
    if (!actor_box_overlaps(STAGE_PANEL, (ActorBox){x, y, 1, 1}))
        return MIDP_OK;
    int32_t stage_x = x - STAGE_PANEL.x, stage_y = y - STAGE_PANEL.y;
    take_what_is_at(lab, stage_x, stage_y);
    ActorBox box = lab->scene.shapes[lab->selected == PART_B].box;
    bool is_move = lab->selected == PART_MOVE;
    lab->grip_x = view_x(lab->view, stage_x) - (is_move ? lab->scene.dx : box.x);
    lab->grip_y = view_y(lab->view, stage_y) - (is_move ? lab->scene.dy : box.y);
    if (lab->grip == GRIP_NONE && lab->shows_map) {
        /* A click on the map tries that position. */
        take(lab, lab->lesson->maps_a ? PART_A : PART_B, GRIP_BODY);
        lab->grip_x = lab->grip_y = 0;
        return lab_pointer_dragged(lab, x, y);
    }
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}

MidpStatus lab_pointer_dragged(void *context, int32_t x, int32_t y)
{
    Lab *lab = context;
    if (lab->grip == GRIP_NONE)
        return MIDP_OK;
    /* A shape's handle goes to the nearest line between pixels. */
    int32_t rounding =
        lab->grip == GRIP_HANDLE && lab->selected != PART_MOVE ? lab->view.cell / 2 : 0;
    int64_t world_x =
        view_x(lab->view, (int32_t)limited(x - STAGE_PANEL.x, 0, STAGE_WIDTH - 1) + rounding);
    int64_t world_y =
        view_y(lab->view, (int32_t)limited(y - STAGE_PANEL.y, 0, STAGE_HEIGHT - 1) + rounding);
    Shape *shape = &lab->scene.shapes[lab->selected == PART_B];
    if (lab->selected == PART_MOVE)
        set_move(&lab->scene, world_x - lab->grip_x, world_y - lab->grip_y);
    else if (lab->grip == GRIP_HANDLE)
        shape_stretch_to(shape, world_x, world_y);
    else
        place(shape, world_x - lab->grip_x, world_y - lab->grip_y);
    lab_scene_changed(lab);
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}

MidpStatus lab_pointer_released(void *context, int32_t x, int32_t y)
{
    (void)x;
    (void)y;
    Lab *lab = context;
    lab->grip = GRIP_NONE;
    lab_keep_in_view(lab);
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}
