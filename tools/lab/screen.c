/* The whole screen, and the panels that are only text. */
#include "buttons.h"
#include "map.h"
#include "source.h"
#include "stage.h"
#include "verdict.h"

#include <stdio.h>

enum {
    EXPLANATION_ROWS = 3,
    COLOR_PALE_RED = 0xFFE9E6,
    COLOR_STRIPE = 0xF1F3F8,
    COLOR_ROW = 0xCFE0FF
};

static void paint_title(Pen pen, const Lab *lab, const Buttons *buttons)
{
    pen_open(pen, TITLE_PANEL, COLOR_BAR);
    pen_style(pen, pen.fonts->large, COLOR_PAPER);
    if (lab->shows_index) {
        pen_print(pen, INSET, 0, "Collision lab");
    } else {
        char exercise[64];
        snprintf(exercise, sizeof exercise, "Exercise: %s", lab->lesson->exercise);
        pen_print(pen, INSET, 0, "%d/%d  %s", lab->opened.lesson + 1, LESSON_COUNT,
                  lab->lesson->title);
        pen_style(pen, pen.fonts->small, COLOR_PAPER);
        pen_print(pen, buttons->at[0].box.x - 2 * INSET - text_width(exercise), 3, "%s", exercise);
    }
    buttons_paint(pen, buttons, TITLE_PANEL);
}

static void paint_index(Pen pen, const Lab *lab)
{
    enum { TITLE_X = 28, SUMMARY_X = 224, NAME_X = 544, EXERCISE_X = 610 };
    pen_open(pen, INDEX_PANEL, COLOR_PAPER);
    pen_wrap(pen, 2, COLOR_NUMBERS,
             "Click a lesson, or choose it with the arrows and Enter. Each builds on the ones "
             "before it.");
    pen_style(pen, pen.fonts->small, COLOR_GRAY);
    pen_print(pen, NAME_X, INDEX_TOP - 12, "--lesson");
    pen_print(pen, EXERCISE_X, INDEX_TOP - 12, "Exercise");
    for (int32_t index = 0; index < LESSON_COUNT; index++) {
        const Lesson *lesson = lesson_at(index);
        int32_t y = INDEX_TOP + index * INDEX_ROW_HEIGHT;
        pen_fill(pen,
                 index == lab->index_row ? COLOR_ROW
                 : index % 2             ? COLOR_PAPER
                                         : COLOR_STRIPE,
                 (ActorBox){0, y, LAB_WIDTH, INDEX_ROW_HEIGHT});
        pen_style(pen, pen.fonts->medium, COLOR_INK);
        pen_print(pen, INSET, y + 2, "%2d", index + 1);
        pen_print(pen, TITLE_X, y + 2, "%s", lesson->title);
        pen_style(pen, pen.fonts->medium, COLOR_GRAY);
        pen_print(pen, SUMMARY_X, y + 2, "%s", lesson->summary);
        pen_print(pen, NAME_X, y + 2, "%s", lesson->name);
        pen_print(pen, EXERCISE_X, y + 2, "%s", lesson->exercise);
    }
    pen_wrap(pen, INDEX_PANEL.h - MEDIUM_HEIGHT - INSET, COLOR_INK,
             "In an exercise you write a lesson's test yourself. \"lab --exercises DIR\" puts them "
             "in a folder.");
}

static void paint_prose(Pen pen, const Lab *lab)
{
    char own_case[160];
    snprintf(own_case, sizeof own_case,
             "This is your case; the answer is below. Then solve %s: \"lab --exercises DIR\" "
             "writes it to a folder.",
             lab->lesson->exercise);
    pen_open(pen, PROSE_PANEL, COLOR_PAPER);
    const char *explanation =
        lab->test->explanation ? lab->test->explanation : lab->lesson->explanation;
    /* The key to the map takes the usual place of a caption. */
    int32_t y = lab->shows_map && lab->caption ? pen_wrap(pen, 1, COLOR_WRONG, lab->caption)
                                               : pen_wrap(pen, 1, COLOR_INK, explanation);
    pen_wrap(pen, (int32_t)max64(y, 1 + EXPLANATION_ROWS * MEDIUM_HEIGHT), COLOR_NUMBERS,
             lab->shows_own_case ? own_case : lab->lesson->task);
    pen_fill(pen, COLOR_GRAY, (ActorBox){0, PROSE_PANEL.h - 1, LAB_WIDTH, 1});
}

static void paint_reason(Pen pen, const Lab *lab)
{
    bool is_wrong = outcome_is_wrong(lab_outcome(lab));
    char text[REASON_SIZE];
    verdict_reason(lab, text);
    pen_open(pen, REASON_PANEL, is_wrong ? COLOR_PALE_RED : COLOR_PAPER);
    pen_wrap(pen, 0, is_wrong ? COLOR_WRONG : COLOR_INK, text);
}

static void paint_map_key(Pen pen, const Lab *lab, MapCounts counts)
{
    pen_open(pen, REASON_PANEL, COLOR_PAPER);
    map_paint_legend(pen, counts, lab->truth.has_end);
    pen_style(pen, pen.fonts->medium, COLOR_INK);
    pen_print(pen, INSET, MEDIUM_HEIGHT,
              "Map: each square is the outcome with the x, y of %c there. Click one.",
              lab->lesson->maps_a ? 'a' : 'b');
}

static void paint_bar(Pen pen, const Buttons *buttons, ActorBox panel)
{
    pen_open(pen, panel, COLOR_FAINT);
    buttons_paint(pen, buttons, panel);
}

static void paint_lesson(Pen pen, const Lab *lab, const Buttons *buttons)
{
    paint_prose(pen, lab);
    pen_open(pen, STAGE_PANEL, COLOR_PAPER);
    MapCounts counts = lab->shows_map ? map_paint(pen, lab) : (MapCounts){.is_complete = false};
    stage_paint(pen, lab);
    pen_open(pen, VERDICT_PANEL, COLOR_PAPER);
    verdict_paint(pen, lab);

    paint_bar(pen, buttons, TABS_PANEL);
    pen_open(pen, SOURCE_PANEL, COLOR_CODE);
    source_paint(pen, lab);
    paint_bar(pen, buttons, STEP_PANEL);
    source_paint_step(pen, lab, STEP_BUTTONS_WIDTH);
    if (lab->shows_map)
        paint_map_key(pen, lab, counts);
    else
        paint_reason(pen, lab);

    paint_bar(pen, buttons, FACTS_PANEL);
    paint_bar(pen, buttons, KEYS_PANEL);
}

MidpStatus lab_paint(void *context, MidpGraphics *g)
{
    const Lab *lab = context;
    Pen pen = {g, &lab->fonts};
    Buttons buttons;
    buttons_list(lab, &buttons);
    paint_title(pen, lab, &buttons);
    if (lab->shows_index)
        paint_index(pen, lab);
    else
        paint_lesson(pen, lab, &buttons);
    return MIDP_OK;
}
