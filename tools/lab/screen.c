/* The whole screen, and the panels that are only text. */
#include "source.h"
#include "stage.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { PROSE_COLUMNS = (LAB_WIDTH - 2 * INSET) / LETTER_WIDTH, EXPLANATION_ROWS = 3 };

static void paint_title(Pen pen, const Lab *lab)
{
    pen_open(pen, TITLE_PANEL, COLOR_BAR);
    pen_style(pen, pen.fonts->large, COLOR_PAPER);
    pen_print(pen, INSET, 0, "%d/%d  %s", lab->lesson_index + 1, LESSON_COUNT, lab->lesson->title);
    pen_style(pen, pen.fonts->small, COLOR_PAPER);
    pen_print(pen,
              LAB_WIDTH - INSET -
                  (int32_t)(strlen("--lesson ") + strlen(lab->lesson->name)) * LETTER_WIDTH,
              3, "--lesson %s", lab->lesson->name);
}

static void paint_prose(Pen pen, const Lab *lab)
{
    pen_open(pen, PROSE_PANEL, COLOR_PAPER);
    pen_style(pen, pen.fonts->medium, COLOR_INK);
    int32_t y = 1;
    for (const char *text = lab->lesson->explanation; *text; y += MEDIUM_HEIGHT) {
        int32_t length = fitting_length(pen.fonts->medium, text, PROSE_COLUMNS);
        pen_print(pen, INSET, y, "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
    y = (int32_t)max64(y, 1 + EXPLANATION_ROWS * MEDIUM_HEIGHT) + 1;
    pen_style(pen, pen.fonts->medium, lab->caption ? COLOR_WRONG : COLOR_NUMBERS);
    if (lab->shows_map && !lab->caption)
        pen_print(pen, INSET, y,
                  "Map: each square is the outcome if %c had its x, y there. The ring marks where "
                  "it is now. Click to move it.",
                  lab->lesson->maps_a ? 'a' : 'b');
    else
        pen_print(pen, INSET, y, "%s", lab->caption ? lab->caption : lab->lesson->task);
    pen_fill(pen, COLOR_GRAY, (ActorBox){0, PROSE_PANEL.h - 1, LAB_WIDTH, 1});
}

static void paint_answer(Pen pen, const Lab *lab, int32_t y, const char *who, Answer answer)
{
    char detail[64] = "";
    if (answer.has_end)
        snprintf(detail, sizeof detail, "a ends at %" PRId64 ",%" PRId64, answer.x, answer.y);
    else if (answer.tests > 0)
        snprintf(detail, sizeof detail, "%d pairs in %d tests", answer.pairs, answer.tests);
    else if (lab->scene.has_crowd)
        snprintf(detail, sizeof detail, "%d pairs", answer.pairs);
    enum { DETAIL_X = 89, DETAIL_COLUMNS = (STAGE_WIDTH - DETAIL_X) / LETTER_WIDTH };
    if (strlen(detail) > DETAIL_COLUMNS)
        snprintf(detail, sizeof detail, "%" PRId64 ",%" PRId64, answer.x, answer.y);
    pen_style(pen, pen.fonts->medium, COLOR_INK);
    pen_print(pen, INSET, y + 1, "%s", who);
    pen_print(pen, DETAIL_X, y + 1, "%s", detail);
    pen_style(pen, pen.fonts->large, COLOR_INK);
    pen_print(pen, 40, y, "%s", answer.hit ? "HIT" : "MISS");
}

static void paint_verdict(Pen pen, const Lab *lab)
{
    static const char *const words[OUTCOME_COUNT] = {
        [OUTCOME_HIT] = "They agree",
        [OUTCOME_MISS] = "They agree",
        [OUTCOME_FALSE_HIT] = "WRONG: A FALSE HIT",
        [OUTCOME_MISSED_HIT] = "WRONG: A MISSED HIT",
        [OUTCOME_WRONG_PLACE] = "WRONG PLACE",
    };
    Outcome outcome = outcome_of(lab->answer, lab->truth);
    bool is_wrong = outcome_is_wrong(outcome);
    pen_open(pen, VERDICT_PANEL, COLOR_PAPER);
    paint_answer(pen, lab, 1, "Test", lab->answer);
    paint_answer(pen, lab, 17, "Truth", lab->truth);
    if (is_wrong)
        pen_fill(pen, COLOR_WRONG, (ActorBox){0, 34, STAGE_WIDTH, 19});
    pen_style(pen, pen.fonts->large, is_wrong ? COLOR_PAPER : COLOR_RIGHT);
    pen_print(pen, INSET, 36, "%s", words[outcome]);
    pen_style(pen, pen.fonts->small, COLOR_PAPER);
    if (outcome == OUTCOME_WRONG_PLACE)
        pen_print(pen, 132, 39, "truth in green");
}

static void paint_stage_border(Pen pen, const Lab *lab)
{
    bool is_wrong = outcome_is_wrong(outcome_of(lab->answer, lab->truth));
    for (int32_t inset = 0; inset < (is_wrong ? 3 : 1); inset++)
        pen_outline(pen, is_wrong ? COLOR_WRONG : COLOR_GRAY,
                    (ActorBox){inset, inset, STAGE_WIDTH - 2 * inset, STAGE_HEIGHT - 2 * inset});
    if (lab->view.stride > 1) {
        pen_style(pen, pen.fonts->small, COLOR_GRAY);
        pen_print(pen, INSET, STAGE_HEIGHT - 14, "%" PRId64 " pixels across",
                  view_x(lab->view, STAGE_WIDTH) - lab->view.left);
    }
}

/* If the answer needed every comparison, no single one decided it, and the closest is marked. */
static const char *role_of_mark(const Lab *lab)
{
    const Method *method = lab->method;
    const Step *step = &lab->recording.steps[lab->marked_step];
    if (lab->marked_step != lab->deciding_step)
        return "";
    bool took_all = method->rule != DECIDED_BY_LAST &&
                    step->listing == method->listings[method->decider] &&
                    step->result != (method->rule == DECIDED_BY_FIRST_TRUE);
    return took_all ? "the closest call, " : "the deciding one, ";
}

static void paint_mark_legend(Pen pen, const Lab *lab)
{
    pen_style(pen, pen.fonts->small, COLOR_INK);
    if (lab->marked_step == NO_STEP)
        pen_print(pen, INSET, 1,
                  "Nothing is marked: the test found nothing near enough to compare.");
    else
        pen_print(pen, INSET, 1, "Blue: the live numbers. Yellow: %sstep %d of %d.",
                  role_of_mark(lab), recording_count_steps(&lab->recording, lab->marked_step + 1),
                  recording_count_steps(&lab->recording, lab->recording.count));
}

static void describe_part(const Scene *scene, Part part, char *text, size_t size)
{
    Shape shape = scene->shapes[part == PART_B];
    ActorBox box = shape.box;
    char name = part == PART_A ? 'a' : 'b';
    bool is_long = box.w != (int16_t)box.w || box.h != (int16_t)box.h || box.y != (int16_t)box.y;
    text[0] = '\0';
    if (part == PART_MOVE && scene->has_move)
        snprintf(text, size, "move %d,%d", scene->dx, scene->dy);
    else if (part == PART_LANE && scene->has_lanes)
        snprintf(text, size, "lane %d", scene->lane_depth);
    else if (part > PART_B || shape.kind == SHAPE_NONE)
        return;
    else if (shape.kind == SHAPE_POINT)
        snprintf(text, size, "%c: px=%d py=%d", name, box.x, box.y);
    else if (shape.kind == SHAPE_CIRCLE)
        snprintf(text, size, "%c: x=%d y=%d radius=%d", name, box.x, box.y, box.w);
    else if (is_long)
        snprintf(text, size, "%d,%d,%d,%d", box.x, box.y, box.w, box.h);
    else
        snprintf(text, size, "%c: x=%d y=%d w=%d h=%d", name, box.x, box.y, box.w, box.h);
}

/* The part that the arrows change is inverted. */
static void paint_facts(Pen pen, const Lab *lab)
{
    pen_open(pen, FACTS_PANEL, COLOR_FAINT);
    int32_t x = 2;
    for (Part part = PART_A; part < PART_COUNT; part++) {
        char text[64];
        describe_part(&lab->scene, part, text, sizeof text);
        int32_t width = (int32_t)strlen(text) * LETTER_WIDTH;
        if (width == 0)
            continue;
        if (part == lab->selected)
            pen_fill(pen, COLOR_BAR, (ActorBox){x - 2, 0, width + 4, FACTS_PANEL.h});
        pen_style(pen, pen.fonts->small, part == lab->selected ? COLOR_PAPER : COLOR_INK);
        pen_print(pen, x, 1, "%s", text);
        x += width + LETTER_WIDTH;
    }
}

static void paint_keys(Pen pen)
{
    static const char *const keys[][2] = {
        {"Arrows", "move"},   {"2 4 6 8", "resize"}, {"Enter", "select"},
        {"1", "next test"},   {"3", "wrong case"},   {"0", "map"},
        {"7 9", "step code"}, {"#", "scroll"},       {"*", "reset"}};
    pen_open(pen, KEYS_PANEL, COLOR_BAR);
    int32_t x = INSET;
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        for (int32_t half = 0; half < 2; half++) {
            pen_style(pen, pen.fonts->small, half == 0 ? COLOR_MARK : COLOR_PAPER);
            pen_print(pen, x, 1, "%s", keys[index][half]);
            x += ((int32_t)strlen(keys[index][half]) + 1 + half) * LETTER_WIDTH;
        }
    }
}

MidpStatus lab_paint(void *context, MidpGraphics *g)
{
    const Lab *lab = context;
    Pen pen = {g, &lab->fonts};
    paint_title(pen, lab);
    paint_prose(pen, lab);

    pen_open(pen, STAGE_PANEL, COLOR_PAPER);
    MapCounts counts = lab->shows_map ? map_paint(pen, lab) : (MapCounts){.is_complete = false};
    stage_paint(pen, lab);
    paint_stage_border(pen, lab);
    paint_verdict(pen, lab);

    pen_open(pen, SOURCE_PANEL, COLOR_CODE);
    source_paint(pen, lab);
    pen_open(pen, LEGEND_PANEL, COLOR_FAINT);
    if (lab->shows_map)
        map_paint_legend(pen, counts, lab->truth.has_end);
    else
        paint_mark_legend(pen, lab);

    paint_facts(pen, lab);
    paint_keys(pen);
    return MIDP_OK;
}
