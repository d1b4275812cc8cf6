/* Keys and the pointer. */
#include "visit.h"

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
    Visit *visit = visit_open("edges", "1,2,3,4,5,6,7,8");
    visit_tap(visit, MIDP_KEY_3);
    visit_tap(visit, MIDP_KEY_STAR);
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

TEST(a_click_on_the_map_tries_that_position_even_inside_a_shape)
{
    Visit *visit = visit_open("edges", "2,4,10,8,15,2,6,7");
    visit_tap(visit, MIDP_KEY_0);
    visit_drag(visit, view_box(visit->lab->view, (Area){5, 6, 6, 7}), 0, 0);
    ASSERT_HAS(visit->text, "a: x=2 y=4 w=10 h=8\nb: x=5 y=6 w=6 h=7\n");
    visit_close(visit);
}

static void act_at_random(Visit *visit, uint64_t *seed)
{
    if (random_below(seed, 3) > 0) {
        visit_tap(visit, (MidpKey)random_below(seed, MIDP_KEY_SOFT1));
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
        Outcome now =
            outcome_of(lab->method->run(&lab->scene, NULL), lab->lesson->truth(&lab->scene));
        ASSERT_HAS(visit->text, outcome_is_wrong(now) ? "WRONG" : "They agree");
    }
    visit_close(visit);
}
