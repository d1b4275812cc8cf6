/* Cases as lists of numbers, and what the tests and the truth make of them. */
#include "visit.h"

#include "lab/case.h"

#include <stdio.h>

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
    {FORM_SWEEP, "0,0,1,1,0,0,1,1,0,5000", "dy is 5000, but must be from -4096 to 4096"},
    {FORM_TILES, "0,0,1,1,0,0,0,1,1,1", "the tile size is 0, but must be from 1 to 4096"},
    {FORM_TILES, "0,0,1,1,0,0,8,2,2,1", "the map has 2 rows, but 1 are given"},
    {FORM_TILES, "0,0,1,1,0,0,8,2,1,4", "a row is 4, but must be from 0 to 3"},
};

TEST_EACH(a_bad_case_is_refused_with_its_cause, refusals)
{
    Scene scene;
    CaseError error;
    ck_assert(!case_read(refusals[_i].form, refusals[_i].numbers, &scene, &error));
    ck_assert_str_eq(error.text, refusals[_i].error);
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
    ASSERT_HAS(visit->text, "A circle and a box");
    ASSERT_HAS(visit->text, "b: x=12 y=13 w=8 h=6");
    visit_close(visit);
}

typedef struct {
    char text[160];
} Numbers;

static int32_t random_number(uint64_t *seed, bool is_extreme)
{
    static const int32_t extremes[] = {INT32_MIN, INT32_MIN + 1, -1,       0, 1,
                                       3,         INT32_MAX - 1, INT32_MAX};
    return is_extreme ? extremes[random_below(seed, COUNT(extremes))] : 1 + random_below(seed, 12);
}

/* As many numbers as the lesson's own case has, drawn until the lesson takes them. */
static Numbers random_case(const Lesson *lesson, uint64_t *seed, bool is_extreme, Scene *scene)
{
    Numbers numbers;
    CaseError error;
    do {
        int length = 0;
        for (int count = count_occurrences(lesson->numbers, ","); count >= 0; count--)
            length += snprintf(numbers.text + length, sizeof numbers.text - (size_t)length, "%d%s",
                               random_number(seed, is_extreme), count > 0 ? "," : "");
    } while (!case_read(lesson->form, numbers.text, scene, &error));
    return numbers;
}

TEST_TIMES(the_recording_copies_give_the_answers_of_the_functions, LESSON_COUNT)
{
    static Recording recording;
    const Lesson *lesson = lesson_at(_i);
    uint64_t seed = 1;
    for (int round = 0; round < 600; round++) {
        Scene scene;
        Numbers numbers = random_case(lesson, &seed, round % 2, &scene);
        for (int32_t index = 0; index < lesson_method_count(lesson); index++) {
            const Method *method = &lesson->methods[index];
            shape_convert(&scene.shapes[1], method->b_kind);
            recording.count = recording.calls = 0;
            Answer copy = method->run(&scene, &recording);
            if (outcome_is_wrong(outcome_of(copy, method->run(&scene, NULL))) ||
                recording.calls == 0)
                ck_abort_msg("%s: %s", method->title, numbers.text);
        }
    }
}

static const struct {
    const char *lesson;
    int32_t method;
} exact[] = {{"touching", 0}, {"masks", 0}, {"lanes", 0},    {"circles", 0}, {"circles", 2},
             {"tiles", 0},    {"sweep", 0}, {"response", 0}, {"many", 0},    {"many", 1}};

TEST_EACH(the_truth_agrees_with_each_test_that_is_exact, exact)
{
    const Lesson *lesson = lesson_at(lesson_find(exact[_i].lesson));
    const Method *method = &lesson->methods[exact[_i].method];
    uint64_t seed = 2;
    int hits = 0;
    enum { ROUNDS = 2000 };
    for (int round = 0; round < ROUNDS; round++) {
        Scene scene;
        Numbers numbers = random_case(lesson, &seed, round % 2, &scene);
        shape_convert(&scene.shapes[1], method->b_kind);
        Answer answer = method->run(&scene, NULL), truth = lesson->truth(&scene);
        if (outcome_is_wrong(outcome_of(answer, truth)) || answer.pairs != truth.pairs)
            ck_abort_msg("%s: %s", method->title, numbers.text);
        hits += truth.hit;
    }
    ck_assert_int_gt(hits, ROUNDS / 50);
    ck_assert_int_lt(hits, ROUNDS - ROUNDS / 50);
}

TEST_TIMES(extreme_cases_can_be_shown_and_changed, LESSON_COUNT)
{
    static const MidpKey keys[] = {MIDP_KEY_RIGHT, MIDP_KEY_8, MIDP_KEY_1, MIDP_KEY_0};
    const Lesson *lesson = lesson_at(_i);
    uint64_t seed = 3 + (uint64_t)_i;
    for (int round = 0; round < 4; round++) {
        Scene scene;
        Numbers numbers = random_case(lesson, &seed, true, &scene);
        Visit *visit = visit_open(lesson->name, numbers.text);
        for (int index = 0; index < COUNT(keys); index++) {
            visit_tap(visit, keys[index]);
            ASSERT_HAS(visit->text,
                       outcome_is_wrong(visit_outcome(visit)) ? "WRONG" : "They agree");
        }
        visit_close(visit);
    }
}

TEST(the_longest_numbers_fit_on_the_screen)
{
#define LEAST_BOX "-2147483648,-2147483648,-2147483648,-2147483648"
    Visit *visit = visit_open("sweep", LEAST_BOX "," LEAST_BOX ",-4096,-4096");
    ASSERT_HAS(visit->text, LEAST_BOX "\nmove -4096,-4096");
    ASSERT_HAS(visit->text, "-2147487744,-2147487744");
    visit_close(visit);
}
