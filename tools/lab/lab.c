#include "lab.h"

#include "case.h"

/* The verdict is the function's own. The copy runs only to supply the numbers. */
static void judge(Lab *lab)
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

/* ---- Framing ---- */

/* Also for a shape whose size is negative. */
static Area extent_of(Shape shape)
{
    Area area = shape_area(shape);
    return area_around(area, (Area){area.right, area.bottom, area.left, area.top});
}

static Area path_of_a(const Scene *scene)
{
    Area a = extent_of(scene->shapes[0]);
    return area_around(a, area_moved(a, scene->dx, scene->dy));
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
    return area_around(extent,
                       area_moved(extent, mover.box.w / 2 - a.w / 2, mover.box.h / 2 - a.h / 2));
}

/* The end of the integers is worth seeing, if it is no further off than the area is wide. */
static Area with_end_of_integers(Area area)
{
    int64_t end = INT32_MAX + INT64_C(1);
    if (area.right < end && end - area.right <= lesser(area.right - area.left, STAGE_WIDTH))
        area.right = end;
    return area;
}

static Area wanted_area(const Lab *lab)
{
    const Scene *scene = &lab->scene;
    Area area = path_of_a(scene);
    if (scene->tile_size > 0)
        return area_around(
            area, (Area){0, 0, scene->columns * scene->tile_size, scene->rows * scene->tile_size});
    area = area_around(area, extent_of(scene->shapes[1]));
    if (scene->has_crowd)
        return area_around(area, (Area){0, 0, CROWD_WIDTH, CROWD_HEIGHT});
    if (scene->has_lanes)
        area = area_around(area, scene_lane(scene, area));
    if (lab->answer.has_end) {
        Area end = extent_of(scene->shapes[0]);
        area =
            area_around(area, area_moved(end, lab->answer.x - end.left, lab->answer.y - end.top));
    }
    return with_end_of_integers(lab->shows_map ? area_around(area, map_extent(lab)) : area);
}

static void frame(Lab *lab)
{
    lab->view = view_framing(wanted_area(lab));
}

void lab_keep_in_view(Lab *lab)
{
    Area wanted = wanted_area(lab), seen = view_area(lab->view);
    if (wanted.left < seen.left || wanted.top < seen.top || wanted.right > seen.right ||
        wanted.bottom > seen.bottom)
        frame(lab);
}

/* ---- What the learner can do ---- */

static void choose_method(Lab *lab, int32_t index)
{
    lab->method_index = index;
    lab->method = &lab->lesson->methods[index];
    shape_convert(&lab->scene.shapes[1], lab->method->b_kind);
    judge(lab);
}

static void load(Lab *lab, const char *numbers)
{
    CaseError error;
    case_read(lab->lesson->form, numbers, &lab->scene, &error);
    lab->grip = GRIP_NONE;
}

void lab_open(Lab *lab, int32_t lesson, const char *numbers)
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
    frame(lab);
}

void lab_next_method(Lab *lab)
{
    lab->caption = NULL;
    choose_method(lab, (lab->method_index + 1) % lesson_method_count(lab->lesson));
    lab_keep_in_view(lab);
}

void lab_next_trap(Lab *lab)
{
    const Trap *trap = &lab->lesson->traps[lab->next_trap];
    lab->next_trap = (lab->next_trap + 1) % lesson_trap_count(lab->lesson);
    lab->caption = trap->caption;
    load(lab, trap->numbers);
    choose_method(lab, trap->method);
    frame(lab);
}

void lab_toggle_map(Lab *lab)
{
    lab->shows_map = !lab->shows_map;
    lab->caption = NULL; /* to make room for the line that explains the map */
    frame(lab);
}

void lab_select_next(Lab *lab)
{
    const Scene *scene = &lab->scene;
    const bool exists[PART_COUNT] = {true, scene->shapes[1].kind != SHAPE_NONE, scene->has_move,
                                     scene->has_lanes};
    lab->grip = GRIP_NONE;
    do
        lab->selected = (lab->selected + 1) % PART_COUNT;
    while (!exists[lab->selected]);
}

void lab_step(Lab *lab, int32_t direction)
{
    lab->pages_turned = 0;
    if (lab->marked_step != NO_STEP)
        lab->marked_step = recording_next_step(&lab->recording, lab->marked_step, direction);
}

void lab_reset(Lab *lab)
{
    lab_open(lab, lab->lesson_index, lab->first_case);
}

void lab_scene_changed(Lab *lab)
{
    lab->caption = NULL;
    judge(lab);
}

/* ---- The MIDlet ---- */

static MidpStatus turn_page(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    Lab *lab = context;
    int32_t step = command == lab->next ? 1 : LESSON_COUNT - 1;
    lab_open(lab, (lab->lesson_index + step) % LESSON_COUNT, NULL);
    midp_canvas_repaint(midp_displayable_as_canvas(screen));
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = lab_paint,
                                                  .key_pressed = lab_key_pressed,
                                                  .key_repeated = lab_key_pressed,
                                                  .pointer_pressed = lab_pointer_pressed,
                                                  .pointer_dragged = lab_pointer_dragged,
                                                  .pointer_released = lab_pointer_released};
    Lab *lab = context;
    const LabStart *start = midp_midlet_get_descriptor(midlet)->data;
    lab_open(lab, start->lesson, start->numbers);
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
    return midp_displayable_set_command_listener(screen, turn_page, lab);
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
