/* Keys and the pointer. */
#include "visit.h"

#include "lab/buttons.h"
#include "lab/run.h"
#include "lab/stage.h"

TEST(keys_move_and_resize_the_selected_shape)
{
    Visit *visit = visit_open("edges", "2,4,10,8,15,2,6,7");
    const MidpKey keys[] = {MIDP_KEY_LEFT,  MIDP_KEY_DOWN, MIDP_KEY_6, MIDP_KEY_2, MIDP_KEY_FIRE,
                            MIDP_KEY_RIGHT, MIDP_KEY_UP,   MIDP_KEY_4, MIDP_KEY_8};
    for (int index = 0; index < COUNT(keys); index++)
        visit_tap(visit, keys[index]);
    ASSERT_HAS(visit->text, "a: x=3 y=3 w=9 h=9\nb: x=14 y=3 w=7 h=6\n");
    visit_close(visit);
}

TEST(keys_change_the_move_and_the_lane)
{
    Visit *sweep = visit_open("sweep", "0,8,3,3,14,2,2,14,24,4");
    visit_tap(sweep, MIDP_KEY_FIRE);
    visit_tap(sweep, MIDP_KEY_UP);
    ASSERT_HAS(sweep->text, "move 24,3");
    visit_close(sweep);

    Visit *lanes = visit_open("lanes", "4,6,8,14,10,8,8,14,4");
    visit_tap(lanes, MIDP_KEY_FIRE);
    visit_tap(lanes, MIDP_KEY_UP);
    ASSERT_HAS(lanes->text, "lane 5");
    visit_close(lanes);
}

TEST(reset_returns_to_the_case_that_was_asked_for)
{
    Visit *visit = visit_open_test("edges", "corners", "1,2,3,4,5,6,7,8");
    visit_tap(visit, MIDP_KEY_3);
    visit_tap(visit, MIDP_KEY_STAR);
    ASSERT_HAS(visit->text, "static boolean hitsCorners(");
    ASSERT_HAS(visit->text, "a: x=1 y=2 w=3 h=4\nb: x=5 y=6 w=7 h=8\n");
    visit_close(visit);
}

static const struct {
    const char *lesson, *numbers;
    Part part;
    Drag drag;
    const char *after;
} drags[] = {
    {"edges", "2,4,10,8,15,2,6,7", PART_A, DRAG_BODY, "a: x=0 y=5 w=10 h=8"},
    {"edges", "2,4,10,8,15,2,6,7", PART_B, DRAG_HANDLE, "b: x=15 y=2 w=4 h=8"},
    {"edges", "6,6,4,4,0,0,16,16", PART_A, DRAG_BODY, "a: x=4 y=7 w=4 h=4"},
    {"point", "2,2,8,6,5,4", PART_B, DRAG_BODY, "b: px=3 py=5"},
    {"centres", "5,6,8,6,14,7,5,4", PART_A, DRAG_HANDLE, "a: x=5 y=6 w=4 h=8"},
    {"circles", "7,8,6,15,12,4", PART_A, DRAG_HANDLE, "a: x=7 y=8 radius=4"},
    {"sweep", "0,8,3,3,14,2,2,14,24,4", PART_MOVE, DRAG_HANDLE, "move 22,5"},
    {"tiles", "26,22,6,6,-14,18", PART_MOVE, DRAG_HANDLE, "move -16,19"},
};

TEST_EACH(the_pointer_drags_shapes_and_handles, drags)
{
    Visit *visit = visit_open(drags[_i].lesson, drags[_i].numbers);
    ActorBox from = drags[_i].drag == DRAG_BODY ? stage_shape_box(visit->lab, drags[_i].part)
                                                : stage_handle(visit->lab, drags[_i].part);
    visit_drag(visit, from, -2, 1);
    ASSERT_HAS(visit->text, drags[_i].after);
    visit_close(visit);
}

TEST(a_shape_can_be_dragged_by_its_name)
{
    Visit *visit = visit_open("point", "2,2,8,6,5,4");
    visit_drag(visit, stage_label(visit->lab, PART_B), 2, 1);
    ASSERT_HAS(visit->text, "a: x=2 y=2 w=8 h=6\nb: px=7 py=5\n");
    visit_close(visit);
}

TEST(a_click_on_the_map_tries_that_position_even_inside_a_shape)
{
    Visit *visit = visit_open("edges", "2,4,10,8,15,2,6,7");
    visit_tap(visit, MIDP_KEY_0);
    visit_drag(visit, view_box(visit->lab->view, (Area){5, 6, 6, 7}), 0, 0);
    ASSERT_HAS(visit->text, "a: x=2 y=4 w=10 h=8\nb: x=5 y=6 w=6 h=7\n");
    visit_close(visit);
}

TEST(keys_change_the_margins)
{
    Visit *visit = visit_open("mistakes", "0,0,9,9,20,0,4,4");
    const MidpKey keys[] = {MIDP_KEY_FIRE, MIDP_KEY_RIGHT, MIDP_KEY_4, MIDP_KEY_4, MIDP_KEY_2};
    for (int index = 0; index < COUNT(keys); index++)
        visit_tap(visit, keys[index]);
    ASSERT_HAS(visit->text, "m: left=1 top=0 right=1 bottom=1\n");
    visit_tap(visit, MIDP_KEY_1);
    ASSERT_LACKS(visit->text, "m: left");
    ck_assert_int_eq(visit->lab->selected, PART_B);
    visit_close(visit);
}

/* An arrow has no label, and is known by its action. */
static const struct {
    MidpKey key;
    Action action;
    const char *label;
} clicks[] = {
    {MIDP_KEY_SOFT1, .label = "< Prev"},
    {MIDP_KEY_SOFT2, .label = "Next >"},
    {MIDP_KEY_5, .label = "Lessons"},
    {MIDP_KEY_1, .label = "Next test"},
    {MIDP_KEY_1, .label = "The classic corner test"},
    {MIDP_KEY_3, .label = "Show a fault"},
    {MIDP_KEY_0, .label = "Map"},
    {MIDP_KEY_STAR, .label = "Reset"},
    {MIDP_KEY_7, .label = "Back"},
    {MIDP_KEY_9, .label = "Step"},
    {MIDP_KEY_POUND, .label = "C"},
    {MIDP_KEY_FIRE, .label = "Select"},
    {MIDP_KEY_FIRE, .label = "a: x=2 y=4 w=10 h=8"},
    {MIDP_KEY_LEFT, .action = {ACTION_MOVE, -1, 0}},
    {MIDP_KEY_RIGHT, .action = {ACTION_MOVE, 1, 0}},
    {MIDP_KEY_UP, .action = {ACTION_MOVE, 0, -1}},
    {MIDP_KEY_DOWN, .action = {ACTION_MOVE, 0, 1}},
    {MIDP_KEY_4, .label = "4"},
    {MIDP_KEY_6, .label = "6"},
    {MIDP_KEY_2, .label = "2"},
    {MIDP_KEY_8, .label = "8"},
};

static void click_arrow(Visit *visit, Action action)
{
    Buttons buttons;
    buttons_list(visit->lab, &buttons);
    for (const Button *button = buttons.at; button < buttons.at + buttons.count; button++)
        if (button->action.kind == action.kind && button->action.x == action.x &&
            button->action.y == action.y)
            visit_click(visit, button->box);
}

TEST_EACH(each_key_has_a_button_that_does_the_same, clicks)
{
    Visit *keyboard = visit_open("edges", NULL), *mouse = visit_open("edges", NULL);
    visit_tap(keyboard, MIDP_KEY_RIGHT);
    visit_tap(mouse, MIDP_KEY_RIGHT);
    visit_tap(keyboard, clicks[_i].key);
    ck_assert(strcmp(keyboard->text, mouse->text) != 0 ||
              keyboard->lab->selected != mouse->lab->selected);
    if (clicks[_i].label)
        visit_click_text(mouse, clicks[_i].label);
    else
        click_arrow(mouse, clicks[_i].action);
    ck_assert_str_eq(keyboard->text, mouse->text);
    ck_assert_int_eq(keyboard->lab->selected, mouse->lab->selected);
    visit_close(keyboard);
    visit_close(mouse);
}

TEST(the_index_opens_each_lesson_with_a_click)
{
    Visit *visit = visit_open("edges", NULL);
    for (int32_t index = 0; index < LESSON_COUNT; index++) {
        visit_click_text(visit, "Lessons");
        visit_click_text(visit, lesson_at(index)->title);
        ck_assert(visit_says(visit, lesson_at(index)->explanation));
    }
    visit_close(visit);
}

TEST(the_index_works_by_keys_and_leaves_the_lesson_alone)
{
    Visit *visit = visit_open("edges", "1,2,3,4,5,6,7,8");
    const MidpKey look[] = {MIDP_KEY_5, MIDP_KEY_DOWN, MIDP_KEY_3, MIDP_KEY_5};
    for (int index = 0; index < COUNT(look); index++)
        visit_tap(visit, look[index]);
    ASSERT_HAS(visit->text, "a: x=1 y=2 w=3 h=4\nb: x=5 y=6 w=7 h=8\n");
    const MidpKey choose[] = {MIDP_KEY_5, MIDP_KEY_UP, MIDP_KEY_UP, MIDP_KEY_UP, MIDP_KEY_FIRE};
    for (int index = 0; index < COUNT(choose); index++)
        visit_tap(visit, choose[index]);
    ASSERT_HAS(visit->text, "16/16  Mistakes");
    visit_close(visit);
}

static void act_at_random(Visit *visit, uint64_t *seed)
{
    if (random_below(seed, 3) > 0) {
        visit_tap(visit, (MidpKey)random_below(seed, MIDP_KEY_SOFT1));
        if (visit->lab->shows_index)
            visit_tap(visit, MIDP_KEY_5);
        return;
    }
    Part part = (Part)random_below(seed, PART_MOVE + 1);
    ActorBox from = part == PART_MOVE || random_below(seed, 2) ? stage_handle(visit->lab, part)
                                                               : stage_shape_box(visit->lab, part);
    int32_t columns = random_below(seed, 61) - 30;
    visit_drag(visit, from, columns, random_below(seed, 61) - 30);
}

TEST_TIMES(the_verdict_keeps_up_with_random_input, LESSON_COUNT)
{
    Visit *visit = visit_open(lesson_at(_i)->name, NULL);
    const Lab *lab = visit->lab;
    uint64_t seed = (uint64_t)_i;
    for (int action = 0; action < 30; action++) {
        act_at_random(visit, &seed);
        Outcome now = run_outcome(lab->lesson, lab->test, &lab->scene);
        ASSERT_HAS(visit->text, outcome_is_wrong(now) ? "WRONG" : "They agree");
    }
    visit_close(visit);
}
