/* Cases as lists of numbers, and what the tests and the truth make of them. */
#include "visit.h"

#include "lab/case.h"
#include "lab/run.h"
#include "lab/verdict.h"

#include <actor/collision.h>

static const struct {
    Form form;
    const char *numbers, *error;
} refusals[] = {
    {FORM_POINT, "", "item 1, \"\", is not a whole number"},
    {FORM_POINT, "1,2,3,4,5,6,", "item 7, \"\", is not a whole number"},
    {FORM_POINT, "1,2.5,3,4,5,6", "item 2, \"2.5\", is not a whole number"},
    {FORM_POINT, "1,%s%n", "item 2, \"%s%n\", is not a whole number"},
    {FORM_POINT, "2147483648,2,3,4,5,6", "2147483648 does not fit in 32 bits"},
    {FORM_POINT, "-99999999999999999999", "-99999999999999999999 does not fit in 32 bits"},
    {FORM_BOXES, "1,2,3,4,5,6", "6 is the wrong count of numbers"},
    {FORM_FIGURES, "0,0,4,0,0,1", "a scale is 4, but must be from 1 to 3"},
    {FORM_SWEEP, "0,0,1,1,0,0,1,1,0,10001", "dy is 10001, but must be from -10000 to 10000"},
    {FORM_TILES, "0,0,1,1,5000,0", "dx is 5000, but must be from -4096 to 4096"},
    {FORM_TILES, "0,0,1,1,0,0,0,1,1,1", "the tile size is 0, but must be from 1 to 4096"},
    {FORM_TILES, "0,0,1,1,0,0,8,2,2,1", "the map has 2 rows, but 1 are given"},
    {FORM_TILES, "0,0,1,1,0,0,8,2,1,4", "a row is 4, but must be from 0 to 3"},
    {FORM_MARGINS, "0,0,1,1,0,0,1,1,2,2", "10 is the wrong count of numbers"},
    {FORM_TIME, "0,0,1,1,0,0,1,1,-1", "the time is -1, but must be from 0 to 10000"},
    {FORM_TIME, "0,0,1,1,0,0,1,1,10001", "the time is 10001, but must be from 0 to 10000"},
};

TEST_EACH(a_bad_case_is_refused_with_its_cause, refusals)
{
    Scene scene;
    CaseError error;
    ck_assert(!case_read(refusals[_i].form, refusals[_i].numbers, &scene, &error));
    ck_assert_str_eq(error.text, refusals[_i].error);
}

static void assert_written_as_read(Form form, const char *numbers)
{
    Scene scene, again;
    CaseError error;
    ck_assert(case_read(form, numbers, &scene, &error));
    CaseText text = case_write(form, &scene);
    ck_assert_msg(strncmp(text.text, numbers, strlen(numbers)) == 0, "%s became %s", numbers,
                  text.text);
    ck_assert_msg(case_read(form, text.text, &again, &error), "%s", error.text);
    ck_assert_mem_eq(again.tiles, scene.tiles, sizeof scene.tiles);
    CaseText text_again = case_write(form, &again);
    ck_assert_str_eq(text_again.text, text.text);
}

/* The text may grow, by the numbers that the case had left to their defaults. */
TEST_TIMES(every_case_of_a_lesson_is_written_as_it_was_read, LESSON_COUNT)
{
    const Lesson *lesson = lesson_at(_i);
    assert_written_as_read(lesson->form, lesson->numbers);
    for (int32_t index = 0; index < lesson_trap_count(lesson); index++)
        assert_written_as_read(lesson->form, lesson->traps[index].numbers);
}

TEST(a_row_of_tiles_has_its_leftmost_in_the_lowest_bit)
{
    Scene scene;
    CaseError error;
    ck_assert(case_read(FORM_TILES, "1,2,3,4,5,6,8,3,2,1,6", &scene, &error));
    ck_assert_mem_eq(scene.tiles, "\1\0\0\0\1\1", 6);
    ck_assert_int_eq(scene.tile_size, 8);
    ck_assert_int_eq(scene.dy, 6);
}

TEST(seven_numbers_open_a_circle_and_a_box)
{
    Visit *visit = visit_open("circles", "7,8,6,12,13,8,6");
    ck_assert_str_eq(visit->lab->test->name, "box");
    ASSERT_HAS(visit->text, "b: x=12 y=13 w=8 h=6");
    visit_close(visit);
}

/* The library is exact for any numbers, and shares no code with the truth or the listings. */
static Answer answer_of_library(const char *name, const Scene *scene)
{
    ActorBox a = scene->shapes[0].box, b = scene->shapes[1].box;
    ActorCircle circle = {a.x, a.y, a.w};
    ActorContact contact = {.dx = scene->dx, .dy = scene->dy};
    ActorPush push = actor_box_push_out(a, b);
    if (strcmp(name, "shortest") == 0)
        return (Answer){push.side != ACTOR_SIDE_NONE, true, .x = a.x + push.dx, .y = a.y + push.dy};
    if (strcmp(name, "sweep") == 0) {
        bool hit = actor_box_sweep(a, scene->dx, scene->dy, b, &contact);
        return (Answer){hit, true, .x = (int64_t)a.x + contact.dx, .y = (int64_t)a.y + contact.dy};
    }
    if (strcmp(name, "circles") == 0)
        return (Answer){.hit = actor_circle_overlaps(circle, (ActorCircle){b.x, b.y, b.w})};
    if (strcmp(name, "box") == 0)
        return (Answer){.hit = actor_circle_overlaps_box(circle, b)};
    return (Answer){.hit = strcmp(name, "doubled") == 0 ? actor_box_hits_centres(a, b)
                                                        : actor_box_overlaps(a, b)};
}

static const Test *test_named(const Lesson *lesson, const char *name)
{
    int32_t index = lesson_find_test(lesson, name);
    ck_assert_int_ge(index, 0);
    return &lesson->tests[index];
}

static const struct {
    const char *lesson, *test;
    Spread widest; /* at which the listing is exact */
    bool is_in_library;
} exact[] = {{"touching", "overlaps", SPREAD_WITH_EMPTY, true},
             {"centres", "doubled", SPREAD_SMALL, true},
             {"masks", "masks", SPREAD_WITH_EMPTY, false},
             {"lanes", "lane", SPREAD_WITH_EMPTY, false},
             {"circles", "circles", SPREAD_SMALL, true},
             {"circles", "box", SPREAD_SMALL, true},
             {"tiles", "slide", SPREAD_SMALL, false},
             {"sweep", "sweep", SPREAD_SMALL, true},
             {"response", "shortest", SPREAD_WITH_EMPTY, true},
             {"overflow", "long", SPREAD_EXTREME, true},
             {"many", "grid", SPREAD_WITH_EMPTY, false},
             {"many", "every-pair", SPREAD_WITH_EMPTY, false},
             {"hurt", "rules", SPREAD_WITH_EMPTY, false},
             {"mistakes", "wall", SPREAD_SMALL, false}};

TEST_EACH(the_truth_agrees_with_each_test_that_is_exact_and_with_the_library, exact)
{
    const Lesson *lesson = lesson_at(lesson_find(exact[_i].lesson));
    const Test *test = test_named(lesson, exact[_i].test);
    uint64_t seed = 2;
    int hits = 0;
    enum { ROUNDS = 6000 };
    for (int round = 0; round < ROUNDS; round++) {
        Scene scene;
        Spread spread = round % SPREAD_COUNT;
        Numbers numbers = random_case(lesson, test, &seed, spread, &scene);
        Answer answer = run_test(lesson, test, &scene, NULL), truth = lesson->truth(&scene);
        bool is_exact = spread <= exact[_i].widest;
        if (is_exact &&
            (outcome_is_wrong(outcome_of(answer, truth)) || answer.pairs != truth.pairs))
            ck_abort_msg("%s: %s", test->title, numbers.text);
        hits += is_exact && (truth.hit || truth.phase == PHASE_HURT);
        if (!exact[_i].is_in_library || (lesson->form == FORM_CENTRES && !is_exact))
            continue;
        Answer library = answer_of_library(test->name, &scene);
        if (outcome_is_wrong(outcome_of(library, truth)) ||
            (is_exact && outcome_is_wrong(outcome_of(library, answer))))
            ck_abort_msg("the library, %s: %s", test->title, numbers.text);
    }
    ck_assert_int_gt(hits, ROUNDS / 50);
    ck_assert_int_lt(hits, ROUNDS - ROUNDS / 50);
}

static bool hits(const char *lesson_name, const char *test, const Scene *scene)
{
    const Lesson *lesson = lesson_at(lesson_find(lesson_name));
    return run_test(lesson, &lesson->tests[lesson_find_test(lesson, test)], scene, NULL).hit;
}

TEST(the_classic_listings_give_the_answers_of_the_library)
{
    uint64_t seed = 4;
    for (int round = 0; round < 4000; round++) {
        Scene scene;
        Numbers numbers =
            random_case(&lesson_edges, lesson_edges.tests, &seed, round % SPREAD_EXTREME, &scene);
        ActorBox a = scene.shapes[0].box, b = scene.shapes[1].box;
        if (hits("point", "classic", &scene) != actor_box_has_point(a, b.x, b.y) ||
            hits("corners", "classic", &scene) != actor_box_hits_corners(a, b) ||
            hits("edges", "classic", &scene) != actor_box_hits_edges(a, b) ||
            hits("centres", "doubled", &scene) != actor_box_hits_centres(a, b))
            ck_abort_msg("%s", numbers.text);
    }
}

/* Whatever case a learner brings, a wrong answer has a cause, and the two lines have room for it.
 */
TEST_TIMES(every_wrong_answer_is_explained, LESSON_COUNT)
{
    static Lab lab;
    const Lesson *lesson = lesson_at(_i);
    uint64_t seed = 5;
    char longest[REASON_SIZE] = "", text[REASON_SIZE];
    Numbers its_numbers = {""};
    const char *its_test = NULL;
    for (int round = 0; round < 1500; round++) {
        const Test *test = &lesson->tests[random_below(&seed, lesson_test_count(lesson))];
        Numbers numbers = random_case(lesson, test, &seed, round % SPREAD_COUNT, &lab.scene);
        lab_open(&lab, (LabStart){_i, numbers.text, test->name});
        verdict_reason(&lab, text);
        if (text[strlen(text) - 1] != '.')
            ck_abort_msg("--test %s --case %s: \"%s\"", test->name, numbers.text, text);
        if (strlen(text) > strlen(longest)) {
            memcpy(longest, text, sizeof text);
            its_numbers = numbers;
            its_test = test->name;
        }
    }
    Visit *visit = visit_open_test(lesson->name, its_test, its_numbers.text);
    ck_assert(visit_says(visit, longest));
    visit_close(visit);
}

TEST_TIMES(extreme_cases_can_be_shown_and_changed, LESSON_COUNT)
{
    static const MidpKey keys[] = {MIDP_KEY_RIGHT, MIDP_KEY_8, MIDP_KEY_1, MIDP_KEY_9, MIDP_KEY_0};
    const Lesson *lesson = lesson_at(_i);
    uint64_t seed = 3 + (uint64_t)_i;
    for (int round = 0; round < 4; round++) {
        Scene scene;
        Numbers numbers = random_case(lesson, lesson->tests, &seed, SPREAD_EXTREME, &scene);
        Visit *visit = visit_open(lesson->name, numbers.text);
        for (int index = 0; index < COUNT(keys); index++) {
            visit_tap(visit, keys[index]);
            ASSERT_HAS(visit->text,
                       outcome_is_wrong(lab_outcome(visit->lab)) ? "WRONG" : "They agree");
        }
        visit_close(visit);
    }
}

TEST(the_longest_numbers_fit_on_the_screen)
{
#define LEAST_BOX "-2147483648,-2147483648,-2147483648,-2147483648"
    Visit *visit = visit_open("sweep", LEAST_BOX "," LEAST_BOX ",-4096,-4096");
    ASSERT_HAS(visit->text, LEAST_BOX "\nmove -4096,-4096");
    visit_close(visit);
    visit = visit_open_test("response", NULL, LEAST_BOX "," LEAST_BOX);
    ASSERT_HAS(visit->text, "\n-2147483648,-2147483648\n");
    visit_close(visit);
    visit = visit_open("mistakes", LEAST_BOX "," LEAST_BOX "," LEAST_BOX);
    ASSERT_HAS(visit->text, LEAST_BOX "\nm\n");
    visit_close(visit);
}
