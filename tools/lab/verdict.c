#include "verdict.h"

#include "run.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *word, *truth;
} phases[PHASE_COUNT] = {
    [PHASE_WELL] = {"WELL", "By the rules b is well, and the next blow will land."},
    [PHASE_HURT] = {"HURT", "By the rules b is hurt, and safe until that ends."},
    [PHASE_DYING] = {"DYING", "By the rules b is dead and falling, and blows pass it by."},
    [PHASE_HIDDEN] = {"BLINK", "By the rules b is blinking, and hidden just now."},
    [PHASE_SHOWN] = {"BLINK", "By the rules b is blinking, and shown just now."},
    [PHASE_REMOVED] = {"GONE", "By the rules b has been removed, with its health bar."},
};

/* ---- The two answers ---- */

static void paint_answer(Pen pen, const Lab *lab, int32_t y, const char *who, Answer answer)
{
    enum {
        DETAIL_X = 89,
        LONGER_WORD = 10,
        DETAIL_COLUMNS = (STAGE_WIDTH - DETAIL_X) / LETTER_WIDTH
    };
    char detail[64] = "";
    if (answer.has_end)
        snprintf(detail, sizeof detail, "a ends at %" PRId64 ",%" PRId64, answer.x, answer.y);
    else if (lab->scene.has_time)
        snprintf(detail, sizeof detail, "health %d%s", answer.health,
                 answer.hit ? ", just hit" : "");
    else if (answer.tests > 0)
        snprintf(detail, sizeof detail, "%d pairs in %d tests", answer.pairs, answer.tests);
    else if (lab->scene.has_crowd)
        snprintf(detail, sizeof detail, "%d pairs", answer.pairs);
    if (strlen(detail) > DETAIL_COLUMNS)
        snprintf(detail, sizeof detail, "%" PRId64 ",%" PRId64, answer.x, answer.y);
    pen_style(pen, pen.fonts->medium, COLOR_INK);
    pen_print(pen, INSET, y + 1, "%s", who);
    pen_print(pen, DETAIL_X + (lab->scene.has_time ? LONGER_WORD : 0), y + 1, "%s", detail);
    pen_style(pen, pen.fonts->large, COLOR_INK);
    pen_print(pen, 40, y, "%s",
              lab->scene.has_time ? phases[answer.phase].word
              : answer.hit        ? "HIT"
                                  : "MISS");
}

void verdict_paint(Pen pen, const Lab *lab)
{
    static const char *const words[OUTCOME_COUNT] = {
        [OUTCOME_HIT] = "They agree",
        [OUTCOME_MISS] = "They agree",
        [OUTCOME_FALSE_HIT] = "WRONG: A FALSE HIT",
        [OUTCOME_MISSED_HIT] = "WRONG: A MISSED HIT",
        [OUTCOME_WRONG_PLACE] = "WRONG PLACE",
        [OUTCOME_WRONG_STATE] = "WRONG: NOT THE RULES",
    };
    Outcome outcome = lab_outcome(lab);
    bool is_wrong = outcome_is_wrong(outcome);
    paint_answer(pen, lab, 1, "Test", lab->answer);
    paint_answer(pen, lab, 17, "Truth", lab->truth);
    if (is_wrong)
        pen_fill(pen, COLOR_WRONG, (ActorBox){0, 34, STAGE_WIDTH, VERDICT_PANEL.h - 34});
    pen_style(pen, pen.fonts->large, is_wrong ? COLOR_PAPER : COLOR_TRUE);
    pen_print(pen, INSET, 35, "%s", words[outcome]);
    pen_style(pen, pen.fonts->small, COLOR_PAPER);
    if (outcome == OUTCOME_WRONG_PLACE)
        pen_print(pen, 132, 38, "truth in green");
}

/* ---- The reason ---- */

static bool has_an_empty_shape(const Scene *scene)
{
    for (int index = 0; index < 2; index++)
        if (scene->shapes[index].kind != SHAPE_NONE &&
            area_is_empty(shape_doubled_area(scene->shapes[index])))
            return true;
    return false;
}

/* From here on, a sum of two numbers can pass the largest int, or a doubled one. */
static bool has_a_huge_number(const Lab *lab)
{
    const int64_t huge = INT64_C(1) << 29;
    const Scene *scene = &lab->scene;
    Area all = area_union(shape_area(scene->shapes[0]), shape_area(scene->shapes[1]));
    if (lab_has_part(lab, PART_MARGINS))
        all = area_union(all, scene_hit_box(scene));
    return max64(max64(abs64(all.left), abs64(all.right)),
                 max64(abs64(all.top), abs64(all.bottom))) >= huge;
}

static const char *truth_in_words(const Lab *lab)
{
    const Scene *scene = &lab->scene;
    Area both = area_intersection(shape_area(scene->shapes[0]), shape_area(scene->shapes[1]));
    if (scene->has_time)
        return phases[lab->truth.phase].truth;
    if (!lab->truth.hit && has_an_empty_shape(scene) && lab->lesson->form != FORM_CENTRES)
        return "A shape with no size has no pixels to hit.";
    if (lab->lesson->if_hit)
        return lab->truth.hit ? lab->lesson->if_hit : lab->lesson->if_miss;
    if (lab->truth.hit)
        return "The purple pixels are in both boxes.";
    return both.left <= both.right && both.top <= both.bottom
               ? "The boxes touch, but share no pixel."
               : "There is a gap between the boxes.";
}

static const char *fault_in_words(const Lab *lab)
{
    const Test *test = lab->test;
    Outcome outcome = lab_outcome(lab);
    if (has_a_huge_number(lab))
        return "With numbers this large, a sum of ints can overflow and wrap round (lesson 13).";
    if (has_an_empty_shape(&lab->scene))
        return "This test takes for granted that every size is above 0.";
    if (test->find_fault)
        return test->find_fault(&lab->scene);
    if (outcome == OUTCOME_FALSE_HIT && test->false_hit)
        return test->false_hit;
    if (outcome == OUTCOME_MISSED_HIT && test->missed_hit)
        return test->missed_hit;
    return test->fault ? test->fault : "";
}

/* Another test of the lesson that is wrong about these very shapes, or NULL. */
static const Test *wrong_test(const Lab *lab)
{
    for (int32_t index = 0; index < lesson_test_count(lab->lesson); index++) {
        const Test *test = &lab->lesson->tests[index];
        if (test->b_kind == lab->test->b_kind &&
            outcome_is_wrong(run_outcome(lab->lesson, test, &lab->scene)))
            return test;
    }
    return NULL;
}

void verdict_reason(const Lab *lab, char text[REASON_SIZE])
{
    const char *truth = truth_in_words(lab);
    const Test *other = lab->shows_own_case ? wrong_test(lab) : NULL;
    if (lab->caption)
        snprintf(text, REASON_SIZE, "%s", lab->caption);
    else if (outcome_is_wrong(lab_outcome(lab)))
        snprintf(text, REASON_SIZE, "%s %s", truth, fault_in_words(lab));
    else if (other)
        snprintf(text, REASON_SIZE, "%s This test is right, but \"%s\" is wrong here.", truth,
                 other->title);
    else
        snprintf(text, REASON_SIZE, "%s", truth);
}
