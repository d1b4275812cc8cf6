/* The lab's state, and all that the learner can do to it. */
#include "lab.h"

#include "case.h"
#include "framing.h"
#include "run.h"

bool lab_has_part(const Lab *lab, Part part)
{
    const Scene *scene = &lab->scene;
    const bool exists[PART_COUNT] = {[PART_A] = true,
                                     [PART_B] = scene->shapes[1].kind != SHAPE_NONE,
                                     [PART_MOVE] = scene->has_move,
                                     [PART_LANE] = scene->has_lanes,
                                     [PART_MARGINS] = lab->test->outline == OUTLINE_MARGINS,
                                     [PART_TIME] = scene->has_time};
    return exists[part];
}

Outcome lab_outcome(const Lab *lab)
{
    return outcome_of(lab->answer, lab->truth);
}

const Step *lab_marked_step(const Lab *lab)
{
    return lab->marked_step == NO_STEP ? NULL : &lab->recording.steps[lab->marked_step];
}

/* ---- Lessons, tests and cases ---- */

static void run_again(Lab *lab)
{
    lab->caption = NULL;
    lab->answer = run_test(lab->lesson, lab->test, &lab->scene, &lab->recording);
    lab->truth = lab->lesson->truth(&lab->scene);
    lab->deciding_step = recording_deciding_step(&lab->recording, lab->test->rule, lab->answer.hit);
    lab->marked_step = lab->deciding_step;
}

static void choose_test(Lab *lab, int32_t index)
{
    lab->test_index = index % lesson_test_count(lab->lesson);
    lab->test = &lab->lesson->tests[lab->test_index];
    if (!lab_has_part(lab, lab->selected))
        lab->selected = PART_B;
    shape_convert(&lab->scene.shapes[1], lab->test->b_kind);
    run_again(lab);
}

static void load(Lab *lab, const char *numbers)
{
    CaseError error;
    case_read(lab->lesson->form, numbers, &lab->scene, &error);
    lab->drag = DRAG_NONE;
    lab->is_playing = false;
}

static int32_t first_test_for(const Lesson *lesson, ShapeKind b_kind)
{
    int32_t index = 0;
    while (lesson->tests[index].b_kind != SHAPE_NONE && lesson->tests[index].b_kind != b_kind)
        index++;
    return index;
}

void lab_open(Lab *lab, LabStart start)
{
    const Lesson *lesson = lab->lesson = lesson_at(start.lesson);
    lab->opened = start;
    lab->next_trap = 0;
    lab->shows_map = lab->shows_index = false;
    lab->shows_own_case = start.numbers != NULL;
    load(lab, start.numbers ? start.numbers : lesson->numbers);
    lab->selected = lab->scene.has_time ? PART_TIME : lesson->maps_a ? PART_A : PART_B;
    choose_test(lab, start.test ? lesson_find_test(lesson, start.test)
                                : first_test_for(lesson, lab->scene.shapes[1].kind));
    fit_view(lab);
}

static void next_trap(Lab *lab)
{
    const Trap *trap = &lab->lesson->traps[lab->next_trap];
    lab->next_trap = (lab->next_trap + 1) % lesson_trap_count(lab->lesson);
    load(lab, trap->numbers);
    choose_test(lab, trap->test);
    lab->caption = trap->caption;
    lab->shows_own_case = false;
    fit_view(lab);
}

/* ---- Changing the scene ---- */

void lab_scene_changed(Lab *lab)
{
    if (lab->scene.has_time)
        scene_hold_shapes(&lab->scene);
    run_again(lab);
}

void lab_seek(Lab *lab, int64_t tick)
{
    scene_seek(&lab->scene, tick);
    lab->is_playing &= lab->scene.tick < LAST_TICK;
    run_again(lab);
    if (lab->drag == DRAG_NONE)
        keep_in_view(lab);
}

/* As if the box that they leave were moved, or its far sides were. */
static void nudge_margins(ActorMargins *margins, int64_t dx, int64_t dy, bool resizes)
{
    margins->left = narrowed(margins->left + (resizes ? 0 : dx));
    margins->top = narrowed(margins->top + (resizes ? 0 : dy));
    margins->right = narrowed(margins->right - dx);
    margins->bottom = narrowed(margins->bottom - dy);
}

static void nudge(Lab *lab, int64_t dx, int64_t dy, bool resizes)
{
    Scene *scene = &lab->scene;
    Shape *shape = &scene->shapes[lab->selected == PART_B];
    if (lab->selected == PART_TIME) {
        lab->is_playing = false;
        lab_seek(lab, scene->tick + dx - dy);
        return;
    }
    if (lab->selected == PART_MOVE)
        scene_set_move(scene, scene->dx + dx, scene->dy + dy);
    else if (lab->selected == PART_LANE)
        scene->lane_depth = narrowed(max64(scene->lane_depth + dx - dy, 0));
    else if (lab->selected == PART_MARGINS)
        nudge_margins(&scene->margins, dx, dy, resizes);
    else if (resizes)
        shape_grow(shape, dx, dy);
    else
        shape_place(shape, shape->box.x + dx, shape->box.y + dy);
    lab_scene_changed(lab);
    keep_in_view(lab);
}

/* ---- What is shown ---- */

static void select_part(Lab *lab, int32_t part)
{
    while (!lab_has_part(lab, part % PART_COUNT))
        part++;
    lab->selected = part % PART_COUNT;
    lab->drag = DRAG_NONE;
}

static void step_mark(Lab *lab, int32_t direction)
{
    lab->is_playing = false;
    if (lab->marked_step != NO_STEP)
        lab->marked_step = recording_next_stop(&lab->recording, lab->marked_step, direction);
}

static void toggle_map(Lab *lab)
{
    lab->shows_map = !lab->shows_map;
    fit_view(lab);
}

static void toggle_playing(Lab *lab)
{
    if (lab->scene.tick == LAST_TICK)
        lab_seek(lab, 0);
    lab->is_playing = !lab->is_playing;
}

static void toggle_index(Lab *lab)
{
    lab->shows_index = !lab->shows_index;
    lab->index_row = lab->opened.lesson;
    lab->drag = DRAG_NONE;
    lab->is_playing = false;
}

void lab_act(Lab *lab, Action action)
{
    switch (action.kind) {
    case ACTION_NONE:
        break;
    case ACTION_LESSON:
        lab_open(lab, (LabStart){.lesson = (action.x + LESSON_COUNT) % LESSON_COUNT});
        break;
    case ACTION_INDEX:
        toggle_index(lab);
        break;
    case ACTION_TEST:
        choose_test(lab, action.x);
        keep_in_view(lab);
        break;
    case ACTION_LANGUAGE:
        lab->language = action.x % LANGUAGE_COUNT;
        break;
    case ACTION_STEP:
        step_mark(lab, action.x);
        break;
    case ACTION_TRAP:
        next_trap(lab);
        break;
    case ACTION_MAP:
        (lab->scene.has_time ? toggle_playing : toggle_map)(lab);
        break;
    case ACTION_RESET:
        lab_open(lab, lab->opened);
        break;
    case ACTION_SELECT:
        select_part(lab, action.x);
        break;
    case ACTION_MOVE:
    case ACTION_RESIZE:
        nudge(lab, action.x, action.y, action.kind == ACTION_RESIZE);
        break;
    }
}
