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
    lab_frame(lab);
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
    lab_frame(lab);
}

void lab_toggle_map(Lab *lab)
{
    lab->shows_map = !lab->shows_map;
    lab->caption = NULL; /* to make room for the line that explains the map */
    lab_frame(lab);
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
