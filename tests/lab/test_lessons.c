/* What the lessons show. */
#include "visit.h"

#include "lab/case.h"

TEST(the_soft_keys_lead_through_the_lessons_in_order)
{
    static const char *const names[] = {"point",   "corners",  "edges",    "touching", "centres",
                                        "margins", "masks",    "lanes",    "circles",  "tiles",
                                        "sweep",   "response", "overflow", "many",     "mistakes"};
    Visit *visit = visit_open("point", NULL);
    for (int index = 0; index < COUNT(names); index++) {
        ck_assert_str_eq(visit->lab->lesson->name, names[index]);
        ASSERT_HAS(visit->text, visit->lab->lesson->title);
        ASSERT_HAS(visit->text, "Try: ");
        ASSERT_HAS(visit->text, "They agree");
        visit_tap(visit, MIDP_KEY_SOFT2);
    }
    ASSERT_HAS(visit->text, "1/15  A point in a box");
    visit_tap(visit, MIDP_KEY_SOFT1);
    ASSERT_HAS(visit->text, "15/15  Mistakes");
    visit_close(visit);
}

static void assert_mark_is_shown(const Visit *visit)
{
    char numbers[80];
    ck_assert_int_ne(visit->lab->marked_step, NO_STEP);
    const Step *step = &visit->lab->recording.steps[visit->lab->marked_step];
    ck_assert(!step->site->is_loop);
    step_describe(step, numbers, sizeof numbers);
    ASSERT_HAS(visit->text, numbers);
}

TEST_TIMES(stepping_shows_each_comparison_and_comes_round, LESSON_COUNT)
{
    Visit *visit = visit_open(lesson_at(_i)->name, NULL);
    const Lab *lab = visit->lab;
    for (int32_t method = 0; method < lesson_method_count(lab->lesson); method++) {
        ASSERT_HAS(visit->text, lab->lesson->methods[method].title);
        int32_t count = recording_count_steps(&lab->recording, lab->recording.count);
        for (int32_t step = 0; step < count; step++) {
            assert_mark_is_shown(visit);
            visit_tap(visit, MIDP_KEY_9);
        }
        visit_tap(visit, MIDP_KEY_9);
        visit_tap(visit, MIDP_KEY_7);
        ck_assert_int_eq(lab->marked_step, lab->deciding_step);
        visit_tap(visit, MIDP_KEY_1);
    }
    visit_close(visit);
}

TEST_TIMES(key_3_reaches_cases_in_which_the_test_is_plainly_wrong, LESSON_COUNT)
{
    const Lesson *lesson = lesson_at(_i);
    Visit *visit = visit_open(lesson->name, NULL);
    ck_assert_int_gt(lesson_trap_count(lesson), 0);
    ck_assert_uint_ne(visit_color(visit, 1, 100), COLOR_WRONG);
    for (int32_t trap = 0; trap < lesson_trap_count(lesson); trap++) {
        Scene scene;
        CaseError error;
        ck_assert(case_read(lesson->form, lesson->traps[trap].numbers, &scene, &error));
        visit_tap(visit, MIDP_KEY_3);
        ck_assert_msg(outcome_is_wrong(visit_outcome(visit)), "%s", lesson->traps[trap].caption);
        ASSERT_HAS(visit->text, lesson->traps[trap].caption);
        ASSERT_HAS(visit->text, "WRONG");
        ck_assert_uint_eq(visit_color(visit, 1, 100), COLOR_WRONG);
    }
    visit_tap(visit, MIDP_KEY_0);
    ASSERT_HAS(visit->text, "Map: each square");
    visit_close(visit);
}

static const struct {
    const char *lesson, *numbers, *marked, *role;
} marks[] = {
    {"point", "2,2,8,6,11,4", "11 <= 10 no", "the deciding one"},
    {"point", "2,2,8,6,10,4", "10 <= 10 yes", "the closest call"},
    {"corners", "0,0,4,4,5,1,9,1", "5 <= 4 no", "the deciding one"},
    {"edges", "0,0,4,4,1,7,2,2", "7 > 4 yes", "the deciding one"},
    {"centres", "0,0,3,3,5,0,3,3", "7 > 3 yes", "the deciding one"},
    {"lanes", "0,9,4,4,0,7,4,4,2", "2 < 2 no", "the deciding one"},
    {"circles", "0,0,2,3,4,3", "9 < 9 no", "the deciding one"},
    {"masks", "0,0,1,9,1,1", "11100000000000000000000000000000 != 0 yes", "the deciding one"},
    {"masks", "0,0,1,7,5,1", "00000000000000000000000000000000 != 0 no", "the deciding one"},
    {"sweep", "0,0,2,2,7,0,2,2,5,0", "5 < 5 no", "the deciding one"},
};

TEST_EACH(the_mark_is_on_the_comparison_that_decided, marks)
{
    Visit *visit = visit_open(marks[_i].lesson, marks[_i].numbers);
    char numbers[80];
    step_describe(&visit->lab->recording.steps[visit->lab->marked_step], numbers, sizeof numbers);
    ck_assert_str_eq(numbers, marks[_i].marked);
    ASSERT_HAS(visit->text, marks[_i].role);
    visit_close(visit);
}

/* The boxes are apart in y alone, and only their y values are above 100. */
TEST(the_overlap_test_is_decided_by_the_axis_that_parts_the_boxes)
{
    Visit *visit = visit_open("touching", "0,101,8,8,0,120,8,8");
    const Step *step = &visit->lab->recording.steps[visit->lab->marked_step];
    ck_assert_int_gt(step->left, 100);
    ASSERT_HAS(visit->text, "the deciding one");
    visit_close(visit);
}

TEST(a_long_listing_can_be_read_page_by_page)
{
    Visit *visit = visit_open("tiles", NULL);
    visit_tap(visit, MIDP_KEY_3);
    ASSERT_LACKS(visit->text, "naive_tile_by_tile");
    ASSERT_HAS(visit->text, "game/actor/response.c");
    visit_tap(visit, MIDP_KEY_POUND);
    ASSERT_HAS(visit->text, "naive_tile_by_tile");
    ASSERT_HAS(visit->text, "tools/lab/examples.c");
    visit_tap(visit, MIDP_KEY_9);
    assert_mark_is_shown(visit);
    visit_close(visit);
}

/* The figures are those of docs/collision.md. */
TEST(the_map_counts_how_often_a_bullet_is_missed)
{
    Visit *visit = visit_open("corners", "6,6,4,4,0,0,16,16");
    visit_tap(visit, MIDP_KEY_0);
    ASSERT_HAS(visit->text, "\nhit 64\nmiss\nfalse hit 36\nmissed hit 297\n");
    visit_close(visit);
}

TEST(the_map_counts_the_hits_that_only_touch)
{
    Visit *visit = visit_open("touching", "0,0,16,16,16,4,16,16");
    visit_tap(visit, MIDP_KEY_0);
    ASSERT_HAS(visit->text, "\nhit 961\nmiss\nfalse hit 0\nmissed hit 0\n");
    visit_tap(visit, MIDP_KEY_1);
    ASSERT_HAS(visit->text, "\nhit 961\nmiss\nfalse hit 128\nmissed hit 0\n");
    visit_close(visit);
}

/* The test's 17 x 11 hits are the true ones, shifted by 6, 3. */
TEST(the_map_holds_all_the_hits_of_a_misused_centre_test)
{
    Visit *visit = visit_open("centres", "8,6,14,8,13,7,2,2");
    visit_tap(visit, MIDP_KEY_1);
    visit_tap(visit, MIDP_KEY_1);
    visit_tap(visit, MIDP_KEY_0);
    ASSERT_HAS(visit->text, "\nhit 88\nmiss\nfalse hit 99\nmissed hit 99\n");
    visit_close(visit);
}

TEST(a_map_that_skips_positions_gives_no_counts)
{
    Visit *visit = visit_open("touching", "0,0,1000,1000,5,5,1000,1000");
    visit_tap(visit, MIDP_KEY_0);
    ASSERT_HAS(visit->text, "\nhit\nmiss\nfalse hit\nmissed hit\n");
    visit_close(visit);
}

TEST(the_overflow_lesson_opens_with_the_end_of_the_integers_in_view)
{
    Visit *visit = visit_open("overflow", NULL);
    ck_assert_int_gt(view_area(visit->lab->view).right, INT32_MAX + INT64_C(1));
    visit_close(visit);
}
