/* The rules of a fight, tick by tick. */
#include "brawler/bout.h"
#include "support/suite.h"

#include <stdlib.h>

static const Controls no_keys = {.x = 0}, attack = {.attack_pressed = true};

static void pass(Bout bout, int32_t milliseconds, Controls controls)
{
    for (; milliseconds > 0; milliseconds -= TICK)
        ck_assert_int_eq(world_tick(bout.world, controls), MIDP_OK);
}

/* Stops in the tick in which the blow lands. */
static void land_a_blow(Bout bout, const Monster *monster)
{
    pass(bout, TICK, attack);
    for (int32_t time = 0; fighter_pose(&monster->fighter) != POSE_HURT; time += TICK) {
        ck_assert_int_lt(time, 400);
        pass(bout, TICK, no_keys);
    }
}

static void strike(Fighter *fighter)
{
    fighter_start(fighter, POSE_ATTACK);
    while (fighter_attack_phase(fighter) != STRIKING)
        fighter_advance(fighter);
}

TEST(the_first_monster_has_100_health_and_patrols_until_it_hears_the_hero)
{
    Bout bout = bout_start(NULL);
    const Monster *monster = &bout.world->monsters[0];
    ck_assert_int_eq(monster->fighter.health, 100);
    int32_t turns = 0;
    for (int32_t time = 0; time < 8000; time += TICK) {
        int32_t direction = fighter_direction(&monster->fighter);
        pass(bout, TICK, no_keys);
        turns += direction != fighter_direction(&monster->fighter);
        ck_assert_int_le(abs(fighter_x(&monster->fighter) - monster->post), 32);
    }
    ck_assert_int_eq(turns, 2);
    pass(bout, 8000, no_keys);
    ck_assert_int_lt(bout.hero->health, 100);
    bout_close(bout);
}

/* The fist reaches 24 pixels from the hero, not at all behind him, and a goblin's body 11 each way.
 * Each failing row also fails the later conditions, which shows the order. */
static const struct {
    bool attacking, dead, hurt;
    int32_t dx, dy;
    Verdict verdict;
} blows[] = {
    {false, true, true, 90, 20, BLOW_NOT_ATTACKING},
    {false, false, false, 20, 0, BLOW_NOT_ATTACKING},
    {true, true, true, 90, 20, BLOW_MONSTER_DEAD},
    {true, false, true, 90, 10, BLOW_OTHER_LANE},
    {true, false, false, 20, -10, BLOW_OTHER_LANE},
    {true, false, true, 42, 0, BLOW_BOXES_APART},
    {true, false, false, 36, 0, BLOW_BOXES_APART},
    {true, false, false, -12, 0, BLOW_BOXES_APART},
    {true, false, true, 35, 0, BLOW_ALREADY_HURT},
    {true, false, false, 35, 9, BLOW_LANDED},
    {true, false, false, -11, -9, BLOW_LANDED},
};

TEST_EACH(a_blow_is_judged_in_order_and_alike_in_both_directions, blows)
{
    Bout bout = bout_start(NULL);
    for (int32_t direction = LEFTWARD; direction <= RIGHTWARD; direction += 2) {
        Fighter *monster =
            &bout_duel(bout, GOBLIN, direction * blows[_i].dx, blows[_i].dy)->fighter;
        fighter_face(bout.hero, direction);
        if (blows[_i].attacking)
            strike(bout.hero);
        if (blows[_i].dead)
            monster->health = 0;
        if (blows[_i].hurt)
            fighter_start(monster, POSE_HURT);
        ck_assert_int_eq(combat_judge_blow(bout.hero, monster, TEST_CENTRE).verdict,
                         blows[_i].verdict);
    }
    bout_close(bout);
}

TEST(a_blow_is_tested_on_every_step_of_the_attack)
{
    for (int32_t time = 0; time < 350; time += 5 * TICK) {
        Bout bout = bout_start(NULL);
        pass(bout, TICK, attack);
        pass(bout, time, no_keys);
        const Monster *monster = bout_duel(bout, GOBLIN, 12, 0);
        pass(bout, TICK, no_keys);
        ck_assert_int_eq(fighter_pose(&monster->fighter), POSE_HURT);
        bout_close(bout);
    }
}

TEST_TIMES(hurt_is_two_frames_of_200_ms_that_ignore_blows_and_then_cost_10, ROLE_COUNT - 1)
{
    Bout bout = bout_start(NULL);
    Role role = GOBLIN + _i;
    Monster *monster = bout_duel(bout, role, 20, 0);
    Fighter *fighter = &monster->fighter;
    fighter->health = 30;
    fighter_start(fighter, POSE_ATTACK);
    land_a_blow(bout, monster);
    for (int32_t time = 0; time < 400; time += TICK) {
        ck_assert_int_eq(actor_get_frame(&fighter->actor), 9 + time / 200);
        ck_assert_int_eq(fighter->health, 30);
        strike(bout.hero);
        ck_assert_int_eq(combat_judge_blow(bout.hero, fighter, TEST_CENTRE).verdict,
                         BLOW_ALREADY_HURT);
        pass(bout, TICK, no_keys);
    }
    ck_assert_int_eq(fighter->health, 20);
    ck_assert_int_eq(bout.hero->health, 100);
    bout_close(bout);
}

TEST_TIMES(the_dead_fall_for_400_ms_blink_6_times_in_3_s_and_are_removed, ROLE_COUNT - 1)
{
    Bout bout = bout_start(NULL);
    Monster *monster = bout_duel(bout, GOBLIN + _i, 24, 0);
    monster->fighter.health = 10;
    land_a_blow(bout, monster);
    pass(bout, 400, no_keys);
    ck_assert_int_eq(monster->fighter.health, 0);
    for (int32_t time = 0; time < 400; time += TICK) {
        ck_assert(monster_is_visible(monster));
        ck_assert_int_eq(actor_get_frame(&monster->fighter.actor), 11 + time / 200);
        pass(bout, TICK, no_keys);
    }
    for (int32_t time = 0; time < 3000; time += TICK) {
        ck_assert(monster->present);
        ck_assert_int_eq(actor_get_frame(&monster->fighter.actor), 12);
        ck_assert_int_eq(monster_is_visible(monster), time / 250 % 2);
        pass(bout, TICK, no_keys);
    }
    ck_assert(!monster->present);
    bout_close(bout);
}

TEST_TIMES(a_death_takes_as_long_on_every_phone, bout_device_count())
{
    const MidpDevice *device = midp_device_at(_i);
    Bout bout = bout_start(device);
    Monster *monster = bout_duel(bout, GOBLIN, 24, 0);
    monster->fighter.health = 10;
    land_a_blow(bout, monster);
    bout_wait(bout, 3800 - device->frame_interval);
    ck_assert(monster->present);
    bout_wait(bout, 2 * device->frame_interval);
    ck_assert(!monster->present);
    bout_close(bout);
}

TEST(a_chain_is_two_punches_and_a_kick_that_all_land)
{
    Bout bout = bout_start(NULL);
    const Fighter *monster = &bout_duel(bout, GOBLIN, 28, 0)->fighter;
    pass(bout, 1000, (Controls){.attack_held = true});
    ck_assert_int_eq(fighter_pose(bout.hero), POSE_SPECIAL);
    pass(bout, 300, no_keys);
    ck_assert_int_eq(monster->health, 70);
    ck_assert_int_gt(fighter_x(monster) - fighter_x(bout.hero), 45);
    bout_close(bout);
}

TEST(a_monsters_blow_lands_by_the_edge_test_in_its_lane)
{
    Bout bout = bout_start(NULL);
    Fighter *touching = &bout_duel(bout, GOBLIN, 35, LANE_DEPTH - 1)->fighter;
    fighter_start(touching, POSE_ATTACK);
    ck_assert(!combat_monster_hits(touching, bout.hero));
    strike(touching);
    ck_assert(
        !zones_meet(reach_of(touching, TEST_BOXES), body_of(bout.hero, TEST_BOXES), TEST_OVERLAP));
    ck_assert(combat_monster_hits(touching, bout.hero));

    Fighter further = *touching, aside = *touching;
    fighter_move(&further, FINE, 0);
    fighter_move(&aside, -5 * FINE, FINE);
    ck_assert(!combat_monster_hits(&further, bout.hero));
    ck_assert(!combat_monster_hits(&aside, bout.hero));
    bout_close(bout);
}

/* Once with the hero standing, and once with him stepping aside 300 ms into the wind-up. */
TEST_TIMES(every_monster_strikes_after_a_wind_up_that_can_be_dodged, 2 * (ROLE_COUNT - 1))
{
    Bout bout = bout_start(NULL);
    Role role = GOBLIN + _i / 2;
    bool dodges = _i % 2;
    Monster *monster = bout_duel(bout, role, 58, 12);
    monster->rest = 0;
    for (int32_t time = 0; fighter_attack_phase(&monster->fighter) != WINDING_UP; time += TICK) {
        ck_assert_int_lt(time, 3000);
        pass(bout, TICK, no_keys);
    }
    pass(bout, 300, no_keys);
    pass(bout, 1000, (Controls){.y = dodges ? -1 : 0});
    ck_assert_int_eq(bout.hero->health, dodges ? 100 : 100 - kinds[role].damage);
    bout_close(bout);
}

TEST_TIMES(a_monster_harms_only_ahead_and_only_while_it_strikes, ROLE_COUNT - 1)
{
    Bout bout = bout_start(NULL);
    Fighter *monster = &bout_duel(bout, GOBLIN + _i, 16, 0)->fighter;
    fighter_start(monster, POSE_ATTACK);
    int32_t time = 0;
    for (; !combat_monster_hits(monster, bout.hero) && time < 2000; time += TICK)
        fighter_advance(monster);
    ck_assert_int_ge(time, 600);
    ck_assert_int_eq(fighter_attack_phase(monster), STRIKING);
    fighter_face(monster, RIGHTWARD);
    ck_assert(!combat_monster_hits(monster, bout.hero));
    bout_close(bout);
}

static const int32_t reaches[ROLE_COUNT] = {
    [GOBLIN] = 35, [HOUND] = 41, [SKELETON] = 35, [BOSS] = 42};

TEST_TIMES(a_punch_reaches_every_monster_across_the_lane_but_not_at_its_weapon, ROLE_COUNT - 1)
{
    Bout bout = bout_start(NULL);
    Role role = GOBLIN + _i;
    strike(bout.hero);
    for (int32_t dy = 1 - LANE_DEPTH; dy < LANE_DEPTH; dy++) {
        for (int32_t dx = -50; dx < 70; dx++) {
            const Fighter *monster = &bout_duel(bout, role, dx, dy)->fighter;
            bool lands = combat_judge_blow(bout.hero, monster, TEST_CENTRE).verdict == BLOW_LANDED;
            ck_assert_msg(lands == (dx >= 24 - reaches[role] && dx <= reaches[role]), "at %d, %d",
                          dx, dy);
        }
    }
    bout_close(bout);
}

/* Positions at which a test and the centre test disagree. `time` is how far on the punch is. */
static const struct {
    BlowTest test;
    Role role;
    int32_t dx, dy, time;
    bool lands;
} differences[] = {
    {TEST_EDGE, GOBLIN, 28, 0, 250, true},     /* an odd width loses half a pixel at its centre */
    {TEST_CORNER, BOSS, 30, 3, 100, false},    /* the fist pokes in between his corners */
    {TEST_OVERLAP, GOBLIN, 35, 0, 100, false}, /* they only touch */
    {TEST_FRAMES, GOBLIN, -48, 0, 100, true},  /* far behind the hero's back */
    {TEST_BOXES, HOUND, 40, 6, 100, false},    /* the fist goes over its head */
};

TEST_EACH(the_star_key_changes_what_a_blow_does, differences)
{
    for (int32_t changed = 0; changed <= 1; changed++) {
        Bout bout = bout_start(NULL);
        for (int32_t taps = 0; changed && taps < (int32_t)differences[_i].test; taps++)
            bout_tap(bout, MIDP_KEY_STAR);
        fighter_start(bout.hero, POSE_ATTACK);
        actor_advance(&bout.hero->actor, differences[_i].time);
        const Monster *monster =
            bout_duel(bout, differences[_i].role, differences[_i].dx, differences[_i].dy);
        combat_tick(bout.world);
        bool landed = fighter_pose(&monster->fighter) == POSE_HURT;
        ck_assert_int_eq(landed, changed ? differences[_i].lands : !differences[_i].lands);
        bout_close(bout);
    }
}

TEST(the_boss_charges_from_afar)
{
    Bout bout = bout_start(NULL);
    Monster *boss = bout_duel(bout, BOSS, 90, 0);
    boss->rest = 0;
    pass(bout, TICK, no_keys);
    ck_assert_int_eq(fighter_pose(&boss->fighter), POSE_SPECIAL);
    pass(bout, 1700, no_keys);
    ck_assert_int_eq(bout.hero->health, 100 - kinds[BOSS].damage);
    bout_close(bout);
}

TEST(a_second_monster_goes_round_behind_the_hero)
{
    Bout bout = bout_start(NULL);
    const Monster *first = bout_duel(bout, GOBLIN, 30, 0);
    Monster *second;
    monster_add(bout.world, GOBLIN, fighter_x(bout.hero) + 60, fighter_y(bout.hero), &second);
    pass(bout, 4000, no_keys);
    ck_assert_int_gt(fighter_x(&first->fighter), fighter_x(bout.hero));
    ck_assert_int_lt(fighter_x(&second->fighter), fighter_x(bout.hero));
    bout_close(bout);
}

TEST(things_are_picked_up_by_the_corner_test)
{
    static const ActorSheet plank = {.frame_width = 60, .frame_height = 2, .frame_count = 1};
    Bout bout = bout_start(NULL);
    int32_t x = fighter_x(bout.hero), y = fighter_y(bout.hero);
    Actor across;
    actor_init(bout.phone, &plank, &across);
    actor_set_position(&across, x - 30, y - 4);
    ck_assert(actor_box_overlaps(combat_pick_up_box(bout.hero), actor_get_frame_box(&across)));
    ck_assert(!combat_picks_up(bout.hero, &across));

    bout.hero->health = 60;
    item_add(bout.world, ITEM_APPLE, x + 15, y);
    item_add(bout.world, ITEM_CHICKEN, x + 16, y);
    pass(bout, 500, no_keys);
    ck_assert_int_eq(bout.hero->health, 80);
    pass(bout, 500, (Controls){.x = 1});
    ck_assert_int_eq(bout.hero->health, 100);
    ck_assert_int_eq(bout.world->score, 150);
    bout_close(bout);
}

TEST(the_gate_holds_until_the_wave_is_beaten)
{
    Bout bout = bout_start(NULL);
    Monster *monster = bout_duel(bout, GOBLIN, -30, 0);
    pass(bout, 6000, (Controls){.x = 1});
    ck_assert_int_lt(fighter_x(bout.hero), STRETCH);
    monster_die(bout.world, monster);
    pass(bout, 1000, (Controls){.x = 1});
    ck_assert_int_gt(fighter_x(bout.hero), STRETCH);
    bout_close(bout);
}

TEST_TIMES(a_monster_beyond_the_gate_comes_in_and_attacks, ROLE_COUNT - 1)
{
    Bout bout = bout_start(NULL);
    fighter_keep_between(bout.hero, STRETCH - 32, STRETCH);
    bout_duel(bout, GOBLIN + _i, 55, 0)->rest = 0;
    pass(bout, 3000, no_keys);
    ck_assert_int_lt(bout.hero->health, 100);
    bout_close(bout);
}
