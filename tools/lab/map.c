#include "map.h"

#include "run.h"

#include <stdio.h>

static const struct {
    const char *name;
    int32_t color;
} outcomes[OUTCOME_COUNT] = {
    [OUTCOME_HIT] = {"hit", 0xA6DDB0},
    [OUTCOME_MISS] = {"miss", COLOR_PAPER},
    [OUTCOME_FALSE_HIT] = {"false hit", 0xFF5A4D},
    [OUTCOME_MISSED_HIT] = {"missed hit", 0xA585F0},
    [OUTCOME_WRONG_PLACE] = {"wrong place", 0xFFC800},
};

/* Each fault has a pattern as well as a colour. */
static void paint_cell(Pen pen, Outcome outcome, ActorBox cell)
{
    pen_fill(pen, outcomes[outcome].color, cell);
    int32_t dot = cell.w / 3, inset = (cell.w - dot) / 2;
    midp_graphics_set_color(pen.g, COLOR_INK);
    if (outcome == OUTCOME_FALSE_HIT)
        midp_graphics_draw_line(pen.g, cell.x, cell.y + cell.h - 1, cell.x + cell.w - 1, cell.y);
    else if (outcome == OUTCOME_MISSED_HIT)
        pen_fill(pen, COLOR_PAPER, (ActorBox){cell.x + inset, cell.y + inset, dot, dot});
    else if (outcome == OUTCOME_WRONG_PLACE)
        pen_fill(pen, COLOR_INK, (ActorBox){cell.x + inset, cell.y + inset, dot, dot});
}

MapCounts map_paint(Pen pen, const Lab *lab)
{
    MapCounts counts = {.is_complete = lab->view.stride == 1};
    Scene scene = lab->scene;
    ActorBox *mover = &scene.shapes[!lab->lesson->maps_a].box;
    int32_t cell = lab->view.cell;
    for (int32_t y = 0; y < STAGE_HEIGHT; y += cell) {
        for (int32_t x = 0; x < STAGE_WIDTH; x += cell) {
            int64_t world_x = view_world_x(lab->view, x), world_y = view_world_y(lab->view, y);
            mover->x = narrowed(world_x);
            mover->y = narrowed(world_y);
            if (mover->x != world_x || mover->y != world_y)
                continue;
            Outcome outcome = run_outcome(lab->lesson, lab->test, &scene);
            counts.of[outcome]++;
            if (outcome != OUTCOME_MISS)
                paint_cell(pen, outcome, (ActorBox){x, y, cell, cell});
        }
    }
    return counts;
}

void map_paint_legend(Pen pen, MapCounts counts, bool has_places)
{
    enum { SWATCH = 9 };
    int32_t x = INSET;
    for (Outcome outcome = 0; outcome < (has_places ? OUTCOME_WRONG_STATE : OUTCOME_WRONG_PLACE);
         outcome++) {
        char text[32];
        /* The misses go on for ever, and a map that skips positions has counted only some. */
        if (outcome == OUTCOME_MISS || !counts.is_complete)
            snprintf(text, sizeof text, "%s", outcomes[outcome].name);
        else
            snprintf(text, sizeof text, "%s %d", outcomes[outcome].name, counts.of[outcome]);
        paint_cell(pen, outcome, (ActorBox){x, 2, SWATCH, SWATCH});
        pen_outline(pen, COLOR_INK, (ActorBox){x, 2, SWATCH, SWATCH});
        pen_style(pen, pen.fonts->small, COLOR_INK);
        pen_print(pen, x + SWATCH + 2, 2, "%s", text);
        x += SWATCH + 2 + text_width(text) + (has_places ? 5 : 14);
    }
}
