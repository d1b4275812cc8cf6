/* The lesson on what follows a hit. */
#include "visit.h"

#include "lab/monster.h"
#include "lab/stage.h"

#include <stdio.h>

/* A sword that is held in the monster from the start, by the rules in docs/brawler.md. */
static const struct {
    const char *test;
    int32_t time;
    bool hit;
    int32_t health;
    Phase phase;
} moments[] = {
    {"rules", 0, true, 100, PHASE_HURT},       {"rules", 350, false, 100, PHASE_HURT},
    {"rules", 400, true, 90, PHASE_HURT},      {"rules", 3950, false, 10, PHASE_HURT},
    {"rules", 4000, false, 0, PHASE_DYING},    {"rules", 4350, false, 0, PHASE_DYING},
    {"rules", 4400, false, 0, PHASE_HIDDEN},   {"rules", 4650, false, 0, PHASE_SHOWN},
    {"rules", 6900, false, 0, PHASE_HIDDEN},   {"rules", 7350, false, 0, PHASE_SHOWN},
    {"rules", 7400, false, 0, PHASE_REMOVED},  {"every-step", 400, true, 10, PHASE_WELL},
    {"every-step", 450, true, 0, PHASE_DYING}, {"restart", 10000, true, 100, PHASE_HURT},
};

TEST_EACH(a_held_sword_hurts_kills_and_removes_the_monster, moments)
{
    char numbers[64];
    snprintf(numbers, sizeof numbers, "0,5,11,2,9,0,9,10,%d", moments[_i].time);
    Visit *visit = visit_open_test("hurt", moments[_i].test, numbers);
    Answer answer = visit->lab->answer;
    ck_assert_int_eq(answer.hit, moments[_i].hit);
    ck_assert_int_eq(answer.health, moments[_i].health);
    ck_assert_int_eq(answer.phase, moments[_i].phase);
    ASSERT_HAS(visit->text, strcmp(moments[_i].test, "rules") == 0 ? "They agree" : "WRONG");

    ActorBox body = stage_shape_box(visit->lab, PART_B);
    ActorBox above_graphs = {STAGE_PANEL.x, STAGE_PANEL.y, STAGE_WIDTH, GRAPHS_TOP};
    uint32_t foot = visit_color(visit, body.x + body.w / 2 + 2, body.y + body.h - 3);
    ck_assert_int_eq(foot == COLOR_PAPER || foot == COLOR_FAINT,
                     answer.phase == PHASE_HIDDEN || answer.phase == PHASE_REMOVED);
    ck_assert_int_eq(visit_find_color(visit, above_graphs, COLOR_TRUE).w > 0, answer.health > 0);
    visit_close(visit);
}

TEST(time_plays_until_it_is_stopped_or_ends)
{
    Visit *visit = visit_open("hurt", "0,5,11,2,9,0,9,10,9000");
    const Lab *lab = visit->lab;
    visit_click_text(visit, "Play");
    visit_wait(visit, 325);
    ASSERT_HAS(visit->text, "time 9500 ms");
    visit_click_text(visit, "Stop");
    visit_wait(visit, 300);
    ASSERT_HAS(visit->text, "time 9500 ms");
    visit_tap(visit, MIDP_KEY_0);
    visit_wait(visit, 1000);
    ASSERT_HAS(visit->text, "time 10000 ms");
    ck_assert(!lab->is_playing && !lab->clock);
    visit_tap(visit, MIDP_KEY_0);
    visit_wait(visit, 25);
    ASSERT_HAS(visit->text, "time 200 ms");
    visit_tap(visit, MIDP_KEY_SOFT2);
    ck_assert(!lab->is_playing && !lab->clock);
    visit_close(visit);
}

static void seek(Visit *visit, int32_t tick)
{
    int32_t x = tick - graphs_tick_at(0);
    visit_click(visit, (ActorBox){STAGE_PANEL.x + x, STAGE_PANEL.y + GRAPHS_TOP + 20, 0, 0});
}

TEST(a_sword_that_is_pulled_out_has_still_struck)
{
    Visit *visit = visit_open("hurt", "0,5,11,2,9,0,9,10,500");
    View before = visit->lab->view;
    visit_drag(visit, stage_shape_box(visit->lab, PART_A), -3, 0);
    ck_assert(visit->lab->view.left == before.left && visit->lab->view.cell == before.cell);
    seek(visit, 100);
    ASSERT_HAS(visit->text, "Test\nhealth 80\nWELL\nTruth\nhealth 80\nWELL\n");
    ASSERT_HAS(visit->text, "a: x=-3 ");
    seek(visit, 9);
    visit_tap(visit, MIDP_KEY_LEFT);
    ASSERT_HAS(visit->text, "Test\nhealth 90, just hit\nHURT\n");
    ASSERT_HAS(visit->text, "a: x=0 ");
    visit_close(visit);
}
