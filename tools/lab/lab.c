/* The lab's state, and how keys, the pointer and the life cycle change it. */
#include "lab.h"

#include "case.h"
#include "stage.h"

/* ---- Choosing the part of the world that the stage shows ---- */

/* The shape's area, with its edges in order even if its size is negative. */
static Area extent_of(Shape shape)
{
    Area area = shape_area(shape);
    return area_union(area, (Area){area.right, area.bottom, area.left, area.top});
}

static Area path_of_a(const Scene *scene)
{
    Area a = extent_of(scene->shapes[0]);
    return area_union(a, area_moved(a, scene->dx, scene->dy));
}

/* Every x, y at which the shape that the map moves could meet the other. */
static Area map_extent(const Lab *lab)
{
    Shape mover = lab->scene.shapes[!lab->lesson->maps_a];
    Area other = lab->lesson->maps_a ? extent_of(lab->scene.shapes[1]) : path_of_a(&lab->scene);
    Area reach = area_moved(extent_of(mover), -(int64_t)mover.box.x, -(int64_t)mover.box.y);
    Area extent = {other.left - reach.right, other.top - reach.bottom, other.right - reach.left + 1,
                   other.bottom - reach.top + 1};
    if (mover.kind != SHAPE_CENTRED)
        return extent;
    /* A test that takes corners for centres finds its hits elsewhere. */
    ActorBox a = lab->scene.shapes[0].box;
    return area_union(extent,
                      area_moved(extent, mover.box.w / 2 - a.w / 2, mover.box.h / 2 - a.h / 2));
}

/* Extends the area to INT32_MAX, where sums overflow, if that is no further off than it is wide. */
static Area with_int32_limit(Area area)
{
    int64_t end = INT32_MAX + INT64_C(1);
    if (area.right < end && end - area.right <= min64(area.right - area.left, STAGE_WIDTH))
        area.right = end;
    return area;
}

static Area wanted_area(const Lab *lab)
{
    const Scene *scene = &lab->scene;
    Area area = path_of_a(scene);
    if (scene->tile_size > 0)
        return area_union(
            area, (Area){0, 0, scene->columns * scene->tile_size, scene->rows * scene->tile_size});
    area = area_union(area, extent_of(scene->shapes[1]));
    if (scene->has_crowd)
        return area_union(area, (Area){0, 0, CROWD_WIDTH, CROWD_HEIGHT});
    if (scene->has_lanes)
        area = area_union(area, scene_lane(scene, area));
    if (lab->answer.has_end) {
        Area end = extent_of(scene->shapes[0]);
        area = area_union(area, area_moved(end, lab->answer.x - end.left, lab->answer.y - end.top));
    }
    return with_int32_limit(lab->shows_map ? area_union(area, map_extent(lab)) : area);
}

/* Fits the scene to the stage. */
static void fit_view(Lab *lab)
{
    lab->view = view_framing(wanted_area(lab));
}

/* The same, but only if a part of it has left the stage. */
static void keep_in_view(Lab *lab)
{
    Area wanted = wanted_area(lab), seen = view_area(lab->view);
    if (wanted.left < seen.left || wanted.top < seen.top || wanted.right > seen.right ||
        wanted.bottom > seen.bottom)
        fit_view(lab);
}

/* ---- Lessons, tests and cases ---- */

/* Runs the test twice: the real function gives the verdict, and its recording copy gives the
 * numbers for the source panel. */
static void run_test(Lab *lab)
{
    const Method *method = lab->method;
    lab->answer = method->run(&lab->scene, NULL);
    lab->truth = lab->lesson->truth(&lab->scene);
    lab->recording.count = lab->recording.calls = 0;
    method->run(&lab->scene, &lab->recording);
    recording_keep_only(&lab->recording, method->listings, MAX_LISTINGS);
    lab->deciding_step =
        recording_deciding_step(&lab->recording, method->listings[method->decider], method->rule);
    lab->marked_step = lab->deciding_step;
    lab->pages_turned = 0;
}

static void choose_method(Lab *lab, int32_t index)
{
    lab->method_index = index;
    lab->method = &lab->lesson->methods[index];
    shape_convert(&lab->scene.shapes[1], lab->method->b_kind);
    run_test(lab);
}

static void load(Lab *lab, const char *numbers)
{
    CaseError error;
    case_read(lab->lesson->form, numbers, &lab->scene, &error);
    lab->drag = DRAG_NONE;
}

static void open_lesson(Lab *lab, int32_t lesson, const char *numbers)
{
    lab->lesson_index = lesson;
    lab->lesson = lesson_at(lesson);
    lab->next_trap = 0;
    lab->caption = NULL;
    lab->shows_map = false;
    lab->selected = lab->lesson->maps_a ? PART_A : PART_B;
    lab->first_case = numbers ? numbers : lab->lesson->numbers;
    load(lab, lab->first_case);

    const Method *method = lab->lesson->methods;
    while (method->b_kind != SHAPE_NONE && method->b_kind != lab->scene.shapes[1].kind)
        method++;
    choose_method(lab, (int32_t)(method - lab->lesson->methods));
    fit_view(lab);
}

static void next_method(Lab *lab)
{
    lab->caption = NULL;
    choose_method(lab, (lab->method_index + 1) % lesson_method_count(lab->lesson));
    keep_in_view(lab);
}

static void next_trap(Lab *lab)
{
    const Trap *trap = &lab->lesson->traps[lab->next_trap];
    lab->next_trap = (lab->next_trap + 1) % lesson_trap_count(lab->lesson);
    lab->caption = trap->caption;
    load(lab, trap->numbers);
    choose_method(lab, trap->method);
    fit_view(lab);
}

static void toggle_map(Lab *lab)
{
    lab->shows_map = !lab->shows_map;
    lab->caption = NULL; /* to make room for the line that explains the map */
    fit_view(lab);
}

static void select_next(Lab *lab)
{
    const Scene *scene = &lab->scene;
    const bool exists[PART_COUNT] = {true, scene->shapes[1].kind != SHAPE_NONE, scene->has_move,
                                     scene->has_lanes};
    lab->drag = DRAG_NONE;
    do
        lab->selected = (lab->selected + 1) % PART_COUNT;
    while (!exists[lab->selected]);
}

static void step_mark(Lab *lab, int32_t direction)
{
    lab->pages_turned = 0;
    if (lab->marked_step != NO_STEP)
        lab->marked_step = recording_next_step(&lab->recording, lab->marked_step, direction);
}

/* Back to the case that the lesson opened with. */
static void reset(Lab *lab)
{
    open_lesson(lab, lab->lesson_index, lab->first_case);
}

static void scene_changed(Lab *lab)
{
    lab->caption = NULL;
    run_test(lab);
}

/* ---- Keys ---- */

static void set_move(Scene *scene, int64_t dx, int64_t dy)
{
    scene->dx = (int32_t)clamp64(dx, -MAX_MOVE, MAX_MOVE);
    scene->dy = (int32_t)clamp64(dy, -MAX_MOVE, MAX_MOVE);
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
        scene->lane_depth = narrowed(max64(scene->lane_depth + dx - dy, 0));
    else if (resizes)
        shape_grow(shape, dx, dy);
    else
        place(shape, shape->box.x + dx, shape->box.y + dy);
    scene_changed(lab);
    keep_in_view(lab);
}

/* The arrows move. 2, 4, 6 and 8 have the same game actions, and resize. */
static void handle_game_key(Lab *lab, int32_t key_code)
{
    int32_t action = 0;
    if (midp_canvas_get_game_action(lab->canvas, key_code, &action) != MIDP_OK)
        return;
    int32_t dx = (action == MIDP_CANVAS_RIGHT) - (action == MIDP_CANVAS_LEFT);
    int32_t dy = (action == MIDP_CANVAS_DOWN) - (action == MIDP_CANVAS_UP);
    if (action == MIDP_CANVAS_FIRE)
        select_next(lab);
    else if (dx != 0 || dy != 0)
        nudge(lab, dx, dy, key_code >= MIDP_CANVAS_KEY_NUM0);
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    Lab *lab = context;
    if (key_code == MIDP_CANVAS_KEY_NUM0)
        toggle_map(lab);
    else if (key_code == MIDP_CANVAS_KEY_NUM1)
        next_method(lab);
    else if (key_code == MIDP_CANVAS_KEY_NUM3)
        next_trap(lab);
    else if (key_code == MIDP_CANVAS_KEY_NUM7 || key_code == MIDP_CANVAS_KEY_NUM9)
        step_mark(lab, key_code == MIDP_CANVAS_KEY_NUM9 ? 1 : -1);
    else if (key_code == MIDP_CANVAS_KEY_POUND)
        lab->pages_turned++;
    else if (key_code == MIDP_CANVAS_KEY_STAR)
        reset(lab);
    else
        handle_game_key(lab, key_code);
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}

/* ---- The pointer ---- */

static bool is_on(ActorBox box, int32_t x, int32_t y)
{
    enum { SLACK = 2 };
    return actor_box_has_point(grown(box, SLACK), x, y);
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
    for (Part part = PART_A; part <= PART_MOVE; part++)
        if (stage_has_handle(lab, part) && is_on(stage_handle(lab, part), x, y))
            start_drag(lab, part, DRAG_HANDLE);
}

static MidpStatus pointer_dragged(void *context, int32_t x, int32_t y)
{
    Lab *lab = context;
    if (lab->drag == DRAG_NONE)
        return MIDP_OK;
    /* A shape's handle goes to the nearest line between pixels. */
    int32_t rounding =
        lab->drag == DRAG_HANDLE && lab->selected != PART_MOVE ? lab->view.cell / 2 : 0;
    int64_t world_x =
        view_x(lab->view, (int32_t)clamp64(x - STAGE_PANEL.x, 0, STAGE_WIDTH - 1) + rounding);
    int64_t world_y =
        view_y(lab->view, (int32_t)clamp64(y - STAGE_PANEL.y, 0, STAGE_HEIGHT - 1) + rounding);
    Shape *shape = &lab->scene.shapes[lab->selected == PART_B];
    if (lab->selected == PART_MOVE)
        set_move(&lab->scene, world_x - lab->drag_x, world_y - lab->drag_y);
    else if (lab->drag == DRAG_HANDLE)
        shape_stretch_to(shape, world_x, world_y);
    else
        place(shape, world_x - lab->drag_x, world_y - lab->drag_y);
    scene_changed(lab);
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}

static MidpStatus pointer_pressed(void *context, int32_t x, int32_t y)
{
    Lab *lab = context;
    lab->drag = DRAG_NONE;
    if (!actor_box_overlaps(STAGE_PANEL, (ActorBox){x, y, 1, 1}))
        return MIDP_OK;
    int32_t stage_x = x - STAGE_PANEL.x, stage_y = y - STAGE_PANEL.y;
    start_drag_at(lab, stage_x, stage_y);
    ActorBox box = lab->scene.shapes[lab->selected == PART_B].box;
    bool is_move = lab->selected == PART_MOVE;
    lab->drag_x = view_x(lab->view, stage_x) - (is_move ? lab->scene.dx : box.x);
    lab->drag_y = view_y(lab->view, stage_y) - (is_move ? lab->scene.dy : box.y);
    if (lab->drag == DRAG_NONE && lab->shows_map) {
        /* A click on the map tries that position. */
        start_drag(lab, lab->lesson->maps_a ? PART_A : PART_B, DRAG_BODY);
        lab->drag_x = lab->drag_y = 0;
        return pointer_dragged(lab, x, y);
    }
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}

static MidpStatus pointer_released(void *context, int32_t x, int32_t y)
{
    (void)x;
    (void)y;
    Lab *lab = context;
    lab->drag = DRAG_NONE;
    keep_in_view(lab);
    midp_canvas_repaint(lab->canvas);
    return MIDP_OK;
}

/* ---- The MIDlet ---- */

static MidpStatus change_lesson(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    Lab *lab = context;
    int32_t step = command == lab->next ? 1 : LESSON_COUNT - 1;
    open_lesson(lab, (lab->lesson_index + step) % LESSON_COUNT, NULL);
    midp_canvas_repaint(midp_displayable_as_canvas(screen));
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = lab_paint,
                                                  .key_pressed = key_pressed,
                                                  .key_repeated = key_pressed,
                                                  .pointer_pressed = pointer_pressed,
                                                  .pointer_dragged = pointer_dragged,
                                                  .pointer_released = pointer_released};
    Lab *lab = context;
    const LabStart *start = midp_midlet_get_descriptor(midlet)->data;
    open_lesson(lab, start->lesson, start->numbers);
    if (start->test)
        choose_method(lab, lesson_find_method(lab->lesson, start->test));
    lab->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(fonts_load(phone, &lab->fonts));
    MIDP_TRY(midp_canvas_new(phone, &callbacks, lab, &lab->canvas));

    /* The type decides only the place: BACK takes the right soft key. */
    MidpDisplayable *screen = midp_canvas_as_displayable(lab->canvas);
    MIDP_TRY(
        midp_command_new(phone, "F1: previous lesson", MIDP_COMMAND_SCREEN, 1, &lab->previous));
    MIDP_TRY(midp_command_new(phone, "F2: next lesson", MIDP_COMMAND_BACK, 1, &lab->next));
    MIDP_TRY(midp_displayable_add_command(screen, lab->previous));
    MIDP_TRY(midp_displayable_add_command(screen, lab->next));
    return midp_displayable_set_command_listener(screen, change_lesson, lab);
}

static MidpStatus start_app(void *context)
{
    Lab *lab = context;
    midp_display_set_current(lab->display, midp_canvas_as_displayable(lab->canvas));
    return MIDP_OK;
}

MidpMidletDescriptor lab_midlet(LabStart *start)
{
    return (MidpMidletDescriptor){.name = "Collision lab",
                                  .data = start,
                                  .context_size = sizeof(Lab),
                                  .create = create,
                                  .start_app = start_app};
}
