/* What the lessons show. */
#include "visit.h"

#include "lab/case.h"

#include <stdio.h>

TEST(the_soft_keys_lead_through_the_lessons_in_order)
{
    static const char *const names[] = {
        "point",   "corners", "edges", "touching", "centres",  "margins", "masks", "lanes",
        "circles", "tiles",   "sweep", "response", "overflow", "many",    "hurt",  "mistakes"};
    Visit *visit = visit_open("point", NULL);
    for (int index = 0; index < COUNT(names); index++) {
        ck_assert_str_eq(visit->lab->lesson->name, names[index]);
        ASSERT_HAS(visit->text, visit->lab->lesson->title);
        ASSERT_HAS(visit->text, "Try: ");
        ASSERT_HAS(visit->text, visit->lab->lesson->exercise);
        ASSERT_HAS(visit->text, "They agree");
        visit_tap(visit, MIDP_KEY_SOFT2);
    }
    ASSERT_HAS(visit->text, "1/16  A point in a box");
    visit_tap(visit, MIDP_KEY_SOFT1);
    ASSERT_HAS(visit->text, "16/16  Mistakes");
    visit_close(visit);
}

static void assert_mark_is_shown(const Visit *visit)
{
    const Step *step = lab_marked_step(visit->lab);
    char left[VALUE_SIZE], right[VALUE_SIZE], text[3 * VALUE_SIZE];
    ck_assert(step && step->site->kind != SITE_QUIET);
    step_describe_value(step, 0, left);
    step_describe_value(step, 1, right);
    const char *result = step->result ? "? Yes." : "? No.";
    if (step->site->kind == SITE_COMPARISON)
        snprintf(text, sizeof text, "\n%s\n%s\n%s\n%s\n", left, step->site->sign, right, result);
    else if (step->site->kind == SITE_CALL)
        snprintf(text, sizeof text, ")\n%s\n", result);
    else
        snprintf(text, sizeof text, "\nis\n%s\n", left);
    ASSERT_HAS(visit->text, text);
}

TEST_TIMES(stepping_shows_each_comparison_and_comes_round, LESSON_COUNT)
{
    Visit *visit = visit_open(lesson_at(_i)->name, NULL);
    const Lab *lab = visit->lab;
    for (int32_t test = 0; test < lesson_test_count(lab->lesson); test++) {
        ASSERT_HAS(visit->text, lab->lesson->tests[test].title);
        int32_t count = recording_count_stops(&lab->recording, lab->recording.count);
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
        ck_assert_msg(outcome_is_wrong(lab_outcome(visit->lab)), "%s", lesson->traps[trap].caption);
        ck_assert(visit_says(visit, lesson->traps[trap].caption));
        ASSERT_HAS(visit->text, "WRONG");
        ck_assert_uint_eq(visit_color(visit, 1, 100), COLOR_WRONG);
    }
    visit_tap(visit, MIDP_KEY_0);
    ASSERT_HAS(visit->text, visit->lab->scene.has_time ? "\nStop\n" : "Map: each square");
    visit_close(visit);
}

static const struct {
    const char *lesson, *numbers, *marked, *role;
} marks[] = {
    {"point", "2,2,8,6,11,4", "11 <= 10 no", "That decided it."},
    {"point", "2,2,8,6,10,4", "10 <= 10 yes", "Closest to a miss."},
    {"corners", "0,0,4,4,5,1,9,1", "5 <= 4 no", "That decided it."},
    {"edges", "0,0,4,4,1,7,2,2", "7 > 4 yes", "That decided it."},
    {"centres", "0,0,3,3,5,0,3,3", "7 > 3 yes", "That decided it."},
    {"lanes", "0,9,4,4,0,7,4,4,2", "2 < 2 no", "That decided it."},
    {"circles", "0,0,2,3,4,3", "25 < 25 no", "That decided it."},
    {"masks", "0,0,1,9,1,1", "111000000000 != 0 yes", "That decided it."},
    {"masks", "0,0,1,7,5,1", "000000000000 != 0 no", "That decided it."},
    {"sweep", "0,0,2,2,7,0,2,2,5,0", "5 < 5 no", "That decided it."},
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
    ck_assert_int_gt(step->values[0], 100);
    ASSERT_HAS(visit->text, "That decided it.");
    visit_close(visit);
}

/* Where each operand of the marked comparison is drawn, in half pixels of the world. A point and an
 * edge have no width. */
static const struct {
    const char *lesson, *test, *numbers;
    int steps; /* on from the deciding one */
    Area left, right;
} pictures[] = {
    {"edges", NULL, "2,4,10,8,15,2,6,7", 0, {30, 4, 30, 18}, {24, 8, 24, 24}},
    {"edges", NULL, "2,4,10,8,15,2,6,7", 1, {30, 18, 42, 18}, {4, 8, 24, 8}},
    {"corners", NULL, "0,0,9,9,-6,-7,4,5", 0, {0, 0, 0, 18}, {-4, -14, -4, -14}},
    {"corners", "both-ways", "4,4,2,2,0,0,12,12", 0, {0, 0, 0, 24}, {8, 8, 8, 8}},
    {"centres", "doubled", "5,6,7,6,14,7,5,4", 0, {23, 10, 23, 18}, {17, 6, 17, 18}},
    {"centres", "halved", "5,6,7,6,14,7,5,4", 0, {24, 10, 24, 18}, {16, 6, 16, 18}},
    {"mistakes", "margins", "4,4,9,9,18,5,8,8,-2,-2,-2,-2", 0, {36, 10, 36, 26}, {30, 8, 30, 26}},
    {"sweep", NULL, "0,8,3,3,14,2,2,14,24,0", 0, {22, 16, 28, 22}, {32, 16, 38, 22}},
};

static void assert_drawn_at(const Visit *visit, uint32_t color, Area doubled)
{
    enum { THICKNESS = 5 };
    ActorBox wanted = view_doubled_box(visit->lab->view, doubled);
    ActorBox drawn = visit_find_color(visit, STAGE_PANEL, color);
    ck_assert_int_le(abs64(drawn.x - wanted.x), THICKNESS);
    ck_assert_int_le(abs64(drawn.y - wanted.y), THICKNESS);
    ck_assert_int_le(abs64(drawn.x + drawn.w - wanted.x - wanted.w), THICKNESS);
    ck_assert_int_le(abs64(drawn.y + drawn.h - wanted.y - wanted.h), THICKNESS);
}

TEST_EACH(the_picture_marks_what_is_compared, pictures)
{
    Visit *visit = visit_open_test(pictures[_i].lesson, pictures[_i].test, pictures[_i].numbers);
    for (int step = 0; step < pictures[_i].steps; step++)
        visit_tap(visit, MIDP_KEY_9);
    assert_drawn_at(visit, COLOR_LEFT, pictures[_i].left);
    assert_drawn_at(visit, COLOR_RIGHT, pictures[_i].right);
    visit_close(visit);
}

static void assert_colored(const Visit *visit, uint32_t color, const char *line,
                           const char *operand)
{
    ASSERT_HAS(visit->text, line);
    ActorBox drawn = visit_find_color(visit, SOURCE_PANEL, color);
    ck_assert_int_eq(drawn.x + 1, INSET + (strstr(line, operand) - line) * LETTER_WIDTH);
    ck_assert_int_eq(drawn.w - 1, text_width(operand));
}

TEST(the_operands_have_those_colours_in_both_languages)
{
    Visit *visit = visit_open("edges", "2,4,10,8,15,2,6,7");
    ASSERT_HAS(visit->text, "\nx=12\nx=15\n");
    assert_colored(visit, COLOR_LEFT, "    if (b.x > a.x + a.w)", "b.x");
    assert_colored(visit, COLOR_RIGHT, "    if (b.x > a.x + a.w)", "a.x + a.w");
    visit_tap(visit, MIDP_KEY_POUND);
    assert_colored(visit, COLOR_LEFT, "    if (b->x > a->x + a->w)", "b->x");
    assert_colored(visit, COLOR_RIGHT, "    if (b->x > a->x + a->w)", "a->x + a->w");
    visit_close(visit);
}

static const struct {
    const char *lesson, *test, *numbers, *reason;
} own_cases[] = {
    {"edges", "classic", "0,0,1,1,1,0,1,1",
     "The boxes touch, but share no pixel. x + w and y + h are the first"},
    {"touching", NULL, "0,0,1,1,1,0,1,1", "but \"The classic edge test\" is wrong here."},
    {"touching", "edges", "0,0,4,4,1,1,0,1", "takes for granted that every size is above 0"},
    {"touching", "overlaps", "2147483646,0,4,4,2147483646,0,4,4", "can overflow and wrap round"},
    {"corners", "both-ways", "0,2,6,1,2,0,1,6", "they form a cross"},
    {"centres", "corners", "8,6,14,8,13,7,2,2", "top left corners for centres"},
    {"mistakes", "margins", "0,0,4,4,5,0,4,4,-2,-2,-2,-2",
     "There is a gap between the boxes. The margins have the wrong sign"},
    {"mistakes", "margins", "0,0,4,4,5,0,4,4,2,2,-2,-2", "The margins move the black box"},
    {"mistakes", "margins", "0,0,4,4,-3,0,4,4,2,2,0,0", "but not on the side opposite"},
    {"mistakes", "margins", "0,0,4,4,-4,0,4,4,-1,0,0,0", "the same as <= for <"},
    {"mistakes", "margins", "0,0,9,9,8,0,4,4,2,2,2,2", "That is meant"},
    {"mistakes", "margins", "0,0,2,2,1,1,1,1,2,2,2,2", "leave nothing of a"},
    {"mistakes", "ends", "0,0,1,1,0,0,1,1", "they start at the same x or y"},
};

TEST_EACH(a_learners_own_case_says_what_is_wrong_and_names_the_exercise, own_cases)
{
    Visit *visit = visit_open_test(own_cases[_i].lesson, own_cases[_i].test, own_cases[_i].numbers);
    char advice[64];
    snprintf(advice, sizeof advice, "solve %s", visit->lab->lesson->exercise);
    ck_assert_msg(visit_says(visit, own_cases[_i].reason), "%.3000s", visit->text);
    ASSERT_HAS(visit->text, advice);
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
