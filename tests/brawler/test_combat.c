/* The rules of a fight, tick by tick. */
#include "brawler/fixture.h"
#include "support/suite.h"

#include <stdlib.h>

static const Controls no_keys = {.x = 0}, attack = {.attack_pressed = true};

static void pass(Fixture fixture, int32_t milliseconds, Controls controls)
{
    for (; milliseconds > 0; milliseconds -= TICK)
        ck_assert_int_eq(world_tick(fixture.world, controls), MIDP_OK);
}

/* Stops in the tick in which the blow lands. */
static void land_a_blow(Fixture fixture, const Monster *monster)
{
    pass(fixture, TICK, attack);
    for (int32_t time = 0; fighter_pose(&monster->fighter) != POSE_HURT; time += TICK) {
        ck_assert_int_lt(time, 400);
        pass(fixture, TICK, no_keys);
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
    Fixture fixture = fixture_start(NULL);
    const Monster *monster = &fixture.world->monsters[0];
    ck_assert_int_eq(monster->fighter.health, 100);
    int32_t turns = 0;
    for (int32_t time = 0; time < 8000; time += TICK) {
        int32_t direction = fighter_direction(&monster->fighter);
        pass(fixture, TICK, no_keys);
        turns += direction != fighter_direction(&monster->fighter);
        ck_assert_int_le(abs(fighter_x(&monster->fighter) - monster->post), 32);
    }
    ck_assert_int_eq(turns, 2);
    pass(fixture, 8000, no_keys);
    ck_assert_int_lt(fixture.hero->health, 100);
    fixture_close(fixture);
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
    Fixture fixture = fixture_start(NULL);
    for (int32_t direction = LEFTWARD; direction <= RIGHTWARD; direction += 2) {
        Fighter *monster =
            &fixture_duel(fixture, GOBLIN, direction * blows[_i].dx, blows[_i].dy)->fighter;
        fighter_face(fixture.hero, direction);
        if (blows[_i].attacking)
            strike(fixture.hero);
        if (blows[_i].dead)
            monster->health = 0;
        if (blows[_i].hurt)
            fighter_start(monster, POSE_HURT);
        ck_assert_int_eq(combat_judge_blow(fixture.hero, monster, TEST_CENTRE).verdict,
                         blows[_i].verdict);
    }
    fixture_close(fixture);
}

TEST(a_blow_is_tested_on_every_step_of_the_attack)
{
    for (int32_t time = 0; time < 350; time += 5 * TICK) {
        Fixture fixture = fixture_start(NULL);
        pass(fixture, TICK, attack);
        pass(fixture, time, no_keys);
        const Monster *monster = fixture_duel(fixture, GOBLIN, 12, 0);
        pass(fixture, TICK, no_keys);
        ck_assert_int_eq(fighter_pose(&monster->fighter), POSE_HURT);
        fixture_close(fixture);
    }
}

TEST_TIMES(hurt_is_two_frames_of_200_ms_that_ignore_blows_and_then_cost_10, ROLE_COUNT - 1)
{
    Fixture fixture = fixture_start(NULL);
    Role role = GOBLIN + _i;
    Monster *monster = fixture_duel(fixture, role, 20, 0);
    Fighter *fighter = &monster->fighter;
    fighter->health = 30;
    fighter_start(fighter, POSE_ATTACK);
    land_a_blow(fixture, monster);
    for (int32_t time = 0; time < 400; time += TICK) {
        ck_assert_int_eq(actor_get_frame(&fighter->actor), 9 + time / 200);
        ck_assert_int_eq(fighter->health, 30);
        strike(fixture.hero);
        ck_assert_int_eq(combat_judge_blow(fixture.hero, fighter, TEST_CENTRE).verdict,
                         BLOW_ALREADY_HURT);
        pass(fixture, TICK, no_keys);
    }
    ck_assert_int_eq(fighter->health, 20);
    ck_assert_int_eq(fixture.hero->health, 100);
    fixture_close(fixture);
}

TEST_TIMES(the_dead_fall_for_400_ms_blink_6_times_in_3_s_and_are_removed, ROLE_COUNT - 1)
{
    Fixture fixture = fixture_start(NULL);
    Monster *monster = fixture_duel(fixture, GOBLIN + _i, 24, 0);
    monster->fighter.health = 10;
    land_a_blow(fixture, monster);
    pass(fixture, 400, no_keys);
    ck_assert_int_eq(monster->fighter.health, 0);
    for (int32_t time = 0; time < 400; time += TICK) {
        ck_assert(monster_is_visible(monster));
        ck_assert_int_eq(actor_get_frame(&monster->fighter.actor), 11 + time / 200);
        pass(fixture, TICK, no_keys);
    }
    for (int32_t time = 0; time < 3000; time += TICK) {
        ck_assert(monster->present);
        ck_assert_int_eq(actor_get_frame(&monster->fighter.actor), 12);
        ck_assert_int_eq(monster_is_visible(monster), time / 250 % 2);
        pass(fixture, TICK, no_keys);
    }
    ck_assert(!monster->present);
    fixture_close(fixture);
}

TEST_TIMES(a_death_takes_as_long_on_every_phone, fixture_device_count())
{
    const MidpDevice *device = midp_device_at(_i);
    Fixture fixture = fixture_start(device);
    Monster *monster = fixture_duel(fixture, GOBLIN, 24, 0);
    monster->fighter.health = 10;
    land_a_blow(fixture, monster);
    fixture_wait(fixture, 3800 - device->frame_interval);
    ck_assert(monster->present);
    fixture_wait(fixture, 2 * device->frame_interval);
    ck_assert(!monster->present);
    fixture_close(fixture);
}

TEST(a_chain_is_two_punches_and_a_kick_that_all_land)
{
    Fixture fixture = fixture_start(NULL);
    const Fighter *monster = &fixture_duel(fixture, GOBLIN, 28, 0)->fighter;
    pass(fixture, 1000, (Controls){.attack_held = true});
    ck_assert_int_eq(fighter_pose(fixture.hero), POSE_SPECIAL);
    pass(fixture, 300, no_keys);
    ck_assert_int_eq(monster->health, 70);
    ck_assert_int_gt(fighter_x(monster) - fighter_x(fixture.hero), 45);
    fixture_close(fixture);
}

TEST(a_monsters_blow_lands_by_the_edge_test_in_its_lane)
{
    Fixture fixture = fixture_start(NULL);
    Fighter *touching = &fixture_duel(fixture, GOBLIN, 35, LANE_DEPTH - 1)->fighter;
    fighter_start(touching, POSE_ATTACK);
    ck_assert(!combat_monster_hits(touching, fixture.hero));
    strike(touching);
    ck_assert(!zones_meet(reach_of(touching, TEST_BOXES), body_of(fixture.hero, TEST_BOXES),
                          TEST_OVERLAP));
    ck_assert(combat_monster_hits(touching, fixture.hero));

    Fighter further = *touching, aside = *touching;
    fighter_move(&further, FINE, 0);
    fighter_move(&aside, -5 * FINE, FINE);
    ck_assert(!combat_monster_hits(&further, fixture.hero));
    ck_assert(!combat_monster_hits(&aside, fixture.hero));
    fixture_close(fixture);
}

/* Once with the hero standing, and once with him stepping aside 300 ms into the wind-up. */
TEST_TIMES(every_monster_strikes_after_a_wind_up_that_can_be_dodged, 2 * (ROLE_COUNT - 1))
{
    Fixture fixture = fixture_start(NULL);
    Role role = GOBLIN + _i / 2;
    bool dodges = _i % 2;
    Monster *monster = fixture_duel(fixture, role, 58, 12);
    monster->rest = 0;
    for (int32_t time = 0; fighter_attack_phase(&monster->fighter) != WINDING_UP; time += TICK) {
        ck_assert_int_lt(time, 3000);
        pass(fixture, TICK, no_keys);
    }
    pass(fixture, 300, no_keys);
    pass(fixture, 1000, (Controls){.y = dodges ? -1 : 0});
    ck_assert_int_eq(fixture.hero->health, dodges ? 100 : 100 - kinds[role].damage);
    fixture_close(fixture);
}

TEST_TIMES(a_monster_harms_only_ahead_and_only_while_it_strikes, ROLE_COUNT - 1)
{
    Fixture fixture = fixture_start(NULL);
    Fighter *monster = &fixture_duel(fixture, GOBLIN + _i, 16, 0)->fighter;
    fighter_start(monster, POSE_ATTACK);
    int32_t time = 0;
    for (; !combat_monster_hits(monster, fixture.hero) && time < 2000; time += TICK)
        fighter_advance(monster);
    ck_assert_int_ge(time, 600);
    ck_assert_int_eq(fighter_attack_phase(monster), STRIKING);
    fighter_face(monster, RIGHTWARD);
    ck_assert(!combat_monster_hits(monster, fixture.hero));
    fixture_close(fixture);
}

static const int32_t reaches[ROLE_COUNT] = {
    [GOBLIN] = 35, [HOUND] = 41, [SKELETON] = 35, [BOSS] = 42};

TEST_TIMES(a_punch_reaches_every_monster_across_the_lane_but_not_at_its_weapon, ROLE_COUNT - 1)
{
    Fixture fixture = fixture_start(NULL);
    Role role = GOBLIN + _i;
    strike(fixture.hero);
    for (int32_t dy = 1 - LANE_DEPTH; dy < LANE_DEPTH; dy++) {
        for (int32_t dx = -50; dx < 70; dx++) {
            const Fighter *monster = &fixture_duel(fixture, role, dx, dy)->fighter;
            bool lands =
                combat_judge_blow(fixture.hero, monster, TEST_CENTRE).verdict == BLOW_LANDED;
            ck_assert_msg(lands == (dx >= 24 - reaches[role] && dx <= reaches[role]), "at %d, %d",
                          dx, dy);
        }
    }
    fixture_close(fixture);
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
        Fixture fixture = fixture_start(NULL);
        for (int32_t taps = 0; changed && taps < (int32_t)differences[_i].test; taps++)
            fixture_tap(fixture, MIDP_KEY_STAR);
        fighter_start(fixture.hero, POSE_ATTACK);
        actor_advance(&fixture.hero->actor, differences[_i].time);
        const Monster *monster =
            fixture_duel(fixture, differences[_i].role, differences[_i].dx, differences[_i].dy);
        combat_tick(fixture.world);
        bool landed = fighter_pose(&monster->fighter) == POSE_HURT;
        ck_assert_int_eq(landed, changed ? differences[_i].lands : !differences[_i].lands);
        fixture_close(fixture);
    }
}

TEST(the_boss_charges_from_afar)
{
    Fixture fixture = fixture_start(NULL);
    Monster *boss = fixture_duel(fixture, BOSS, 90, 0);
    boss->rest = 0;
    pass(fixture, TICK, no_keys);
    ck_assert_int_eq(fighter_pose(&boss->fighter), POSE_SPECIAL);
    pass(fixture, 1700, no_keys);
    ck_assert_int_eq(fixture.hero->health, 100 - kinds[BOSS].damage);
    fixture_close(fixture);
}

TEST(a_second_monster_goes_round_behind_the_hero)
{
    Fixture fixture = fixture_start(NULL);
    const Monster *first = fixture_duel(fixture, GOBLIN, 30, 0);
    Monster *second;
    monster_add(fixture.world, GOBLIN, fighter_x(fixture.hero) + 60, fighter_y(fixture.hero),
                &second);
    pass(fixture, 4000, no_keys);
    ck_assert_int_gt(fighter_x(&first->fighter), fighter_x(fixture.hero));
    ck_assert_int_lt(fighter_x(&second->fighter), fighter_x(fixture.hero));
    fixture_close(fixture);
}

TEST(things_are_picked_up_by_the_corner_test)
{
    static const ActorSheet plank = {.frame_width = 60, .frame_height = 2, .frame_count = 1};
    Fixture fixture = fixture_start(NULL);
    int32_t x = fighter_x(fixture.hero), y = fighter_y(fixture.hero);
    Actor across;
    actor_init(fixture.phone, &plank, &across);
    actor_set_position(&across, x - 30, y - 4);
    ck_assert(actor_box_overlaps(combat_pick_up_box(fixture.hero), actor_get_frame_box(&across)));
    ck_assert(!combat_picks_up(fixture.hero, &across));

    fixture.hero->health = 60;
    item_add(fixture.world, ITEM_APPLE, x + 15, y);
    item_add(fixture.world, ITEM_CHICKEN, x + 16, y);
    pass(fixture, 500, no_keys);
    ck_assert_int_eq(fixture.hero->health, 80);
    pass(fixture, 500, (Controls){.x = 1});
    ck_assert_int_eq(fixture.hero->health, 100);
    ck_assert_int_eq(fixture.world->score, 150);
    fixture_close(fixture);
}

TEST(the_gate_holds_until_the_wave_is_beaten)
{
    Fixture fixture = fixture_start(NULL);
    Monster *monster = fixture_duel(fixture, GOBLIN, -30, 0);
    pass(fixture, 6000, (Controls){.x = 1});
    ck_assert_int_lt(fighter_x(fixture.hero), STRETCH);
    monster_die(fixture.world, monster);
    pass(fixture, 1000, (Controls){.x = 1});
    ck_assert_int_gt(fighter_x(fixture.hero), STRETCH);
    fixture_close(fixture);
}

TEST_TIMES(a_monster_beyond_the_gate_comes_in_and_attacks, ROLE_COUNT - 1)
{
    Fixture fixture = fixture_start(NULL);
    fighter_keep_between(fixture.hero, STRETCH - 32, STRETCH);
    fixture_duel(fixture, GOBLIN + _i, 55, 0)->rest = 0;
    pass(fixture, 3000, no_keys);
    ck_assert_int_lt(fixture.hero->health, 100);
    fixture_close(fixture);
}
