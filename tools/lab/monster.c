#include "monster.h"

#include "run.h"

static const int32_t phase_colors[PHASE_COUNT] = {
    [PHASE_WELL] = 0xFFC078,      [PHASE_HURT] = 0xFF6A55,  [PHASE_DYING] = 0x9A9A9A,
    [PHASE_HIDDEN] = COLOR_PAPER, [PHASE_SHOWN] = 0x9A9A9A, [PHASE_REMOVED] = COLOR_PAPER};

/* ---- The monster ---- */

static void paint_eye(Pen pen, Phase phase, ActorBox eye)
{
    midp_graphics_set_color(pen.g, COLOR_INK);
    if (phase == PHASE_WELL) {
        pen_fill(pen, COLOR_INK, eye);
    } else if (phase == PHASE_HURT) {
        pen_fill(pen, COLOR_INK, (ActorBox){eye.x - 1, eye.y + eye.h / 2, eye.w + 2, 2});
    } else {
        midp_graphics_draw_line(pen.g, eye.x, eye.y, eye.x + eye.w, eye.y + eye.h);
        midp_graphics_draw_line(pen.g, eye.x, eye.y + eye.h, eye.x + eye.w, eye.y);
    }
}

static void paint_health_bar(Pen pen, const Lab *lab)
{
    ActorBox bar = view_box(lab->view, health_bar_over(lab->scene.shapes[1].box));
    pen_fill(pen, COLOR_PAPER, bar);
    pen_fill(pen, COLOR_TRUE,
             (ActorBox){bar.x, bar.y, bar.w * lab->answer.health / FULL_HEALTH, bar.h});
    pen_outline(pen, COLOR_INK, bar);
}

void monster_paint(Pen pen, const Lab *lab)
{
    Phase phase = lab->answer.phase;
    if (phase == PHASE_REMOVED)
        return;
    paint_health_bar(pen, lab);
    if (phase == PHASE_HIDDEN)
        return;
    ActorBox body = view_box(lab->view, area_of(lab->scene.shapes[1].box));
    int32_t eye = (int32_t)min64(body.w, body.h) / 8;
    int32_t fallen = phase == PHASE_DYING ? body.h / 3 : phase == PHASE_SHOWN ? 2 * body.h / 3 : 0;
    body = (ActorBox){body.x, body.y + fallen, body.w, body.h - fallen};
    pen_fill(pen, phase_colors[phase], body);
    for (int32_t third = 1; third <= 2; third++)
        paint_eye(pen, phase,
                  (ActorBox){body.x + body.w * third / 3 - eye / 2, body.y + body.h / 4, eye, eye});
}

/* ---- The graphs: a pixel for each tick ---- */

enum { GRAPH_LEFT = (STAGE_WIDTH - LAST_TICK) / 2, GRAPH_HEIGHT = 20, CORPSE_HEIGHT = 6 };
enum { TEST_TOP = GRAPHS_TOP + 5, TRUTH_TOP = TEST_TOP + GRAPH_HEIGHT + 3 };

int32_t graphs_tick_at(int32_t x)
{
    return x - GRAPH_LEFT;
}

/* As tall as the monster is healthy, in the colour that it has then. */
static void paint_tick(Pen pen, int32_t top, int32_t tick, Answer answer)
{
    int32_t height = answer.health > 0 ? answer.health * GRAPH_HEIGHT / FULL_HEALTH : CORPSE_HEIGHT;
    pen_fill(pen, answer.hit ? COLOR_WRONG : phase_colors[answer.phase],
             (ActorBox){GRAPH_LEFT + tick, top + GRAPH_HEIGHT - height, 1, height});
}

static void paint_axes(Pen pen)
{
    enum { BOTTOM = TRUTH_TOP + GRAPH_HEIGHT + 1 };
    pen_fill(pen, COLOR_GRAY, (ActorBox){GRAPH_LEFT, TEST_TOP + GRAPH_HEIGHT, LAST_TICK + 1, 1});
    pen_fill(pen, COLOR_GRAY, (ActorBox){GRAPH_LEFT, BOTTOM - 1, LAST_TICK + 1, 1});
    pen_style(pen, pen.fonts->small, COLOR_GRAY);
    for (int32_t second = 0; second * 1000 < LAST_TICK * TICK_MS; second += 2)
        pen_print(pen, GRAPH_LEFT + second * 1000 / TICK_MS, BOTTOM, "%d s", second);
}

static void label_graph(Pen pen, int32_t top, const char *name)
{
    ActorBox tag = {GRAPH_LEFT + LAST_TICK - text_width(name), top, text_width(name), SMALL_HEIGHT};
    pen_fill(pen, COLOR_PAPER, tag);
    pen_style(pen, pen.fonts->small, COLOR_INK);
    pen_print(pen, tag.x, tag.y, "%s", name);
}

void graphs_paint(Pen pen, const Lab *lab)
{
    pen_fill(pen, COLOR_PAPER, (ActorBox){0, GRAPHS_TOP, STAGE_WIDTH, GRAPHS_HEIGHT});
    pen_fill(pen, COLOR_GRAY, (ActorBox){0, GRAPHS_TOP, STAGE_WIDTH, 1});
    Scene scene = lab->scene;
    for (int32_t tick = 0; tick <= LAST_TICK; tick++) {
        scene_seek(&scene, tick);
        paint_tick(pen, TEST_TOP, tick, run_test(lab->lesson, lab->test, &scene, NULL));
        paint_tick(pen, TRUTH_TOP, tick, lab->lesson->truth(&scene));
    }
    paint_axes(pen);
    label_graph(pen, TEST_TOP, "Test");
    label_graph(pen, TRUTH_TOP, "Truth");
    int32_t now = GRAPH_LEFT + lab->scene.tick;
    pen_fill(pen, COLOR_NUMBERS,
             (ActorBox){now, GRAPHS_TOP + 1, 1, TRUTH_TOP + GRAPH_HEIGHT - GRAPHS_TOP});
    pen_fill(pen, COLOR_NUMBERS, (ActorBox){now - 2, GRAPHS_TOP, 5, 5});
}
