/* What a monster chooses to do. Two habits make a crowd dangerous but fair: monsters spread to
 * both sides of the hero, and they attack one at a time. */
#include "world.h"

#include <stdlib.h>

enum {
    PATROL_REACH = 32,
    SIGHT = 76,
    FIRST_REST = 500,
    TOO_CLOSE = 18,
    QUEUE_SPACING = 26,
    DETOUR = LANE_DEPTH + 6, /* how wide of the hero it passes */
    DETOUR_START = 44,
    AIM = LANE_DEPTH / 2, /* how well it lines up before it attacks */
    CHARGE_NEAREST = 60,
    CHARGE_FURTHEST = 96,
};

static int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* Where it is along the street, counted from the hero. */
static int32_t offset_of(const World *world, const Monster *monster)
{
    return fighter_x(&monster->fighter) - fighter_x(&world->hero.fighter);
}

static void patrol(World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    int32_t from_post = fighter_x(fighter) - monster->post;
    if (abs(from_post) >= PATROL_REACH)
        fighter_face(fighter, -from_post);
    fighter_walk(fighter, fighter_direction(fighter) * kinds[fighter->role].speed / 2, 0);

    monster->patience -= TICK;
    if (offset_of(world, monster) < SIGHT || monster->patience <= 0) {
        monster->chasing = true;
        monster->rest = FIRST_REST;
    }
}

/* How many others on that side of the hero are nearer to him than `limit`. */
static int32_t count_allies(const World *world, const Monster *monster, int32_t side, int32_t limit)
{
    int32_t count = 0;
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Monster *other = &world->monsters[index];
        if (other == monster || !monster_is_alive(other) || !other->chasing || other->side != side)
            continue;
        int32_t distance = abs(offset_of(world, other));
        count += distance < limit || (distance == limit && other < monster);
    }
    return count;
}

static int32_t place_in_queue(const World *world, const Monster *monster)
{
    return count_allies(world, monster, monster->side, abs(offset_of(world, monster)));
}

static void choose_side(const World *world, Monster *monster)
{
    int32_t offset = offset_of(world, monster);
    if (monster->circling) {
        monster->circling = offset * monster->side < TOO_CLOSE;
        return;
    }
    if (offset != 0)
        monster->side = sign(offset);
    bool other_side_is_free = count_allies(world, monster, -monster->side, INT32_MAX) == 0;
    if (other_side_is_free && monster->fighter.role != BOSS && place_in_queue(world, monster) > 0) {
        monster->side = -monster->side;
        monster->circling = true;
    }
}

static void circle(const World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    int32_t hero_y = fighter_y(&world->hero.fighter), y = fighter_y(fighter);
    bool passes_in_front = hero_y < DETOUR || (y > hero_y && hero_y + DETOUR <= STREET_DEPTH);
    int32_t detour_y = passes_in_front ? hero_y + DETOUR : hero_y - DETOUR;
    bool way_is_clear =
        abs(y - hero_y) >= LANE_DEPTH || abs(offset_of(world, monster)) > DETOUR_START;

    int32_t speed = kinds[fighter->role].speed;
    fighter_face(fighter, monster->side);
    fighter_walk(fighter, way_is_clear ? monster->side * speed : 0,
                 sign(detour_y - y) * speed * 2 / 3);
}

/* It must not attack from where it cannot be seen. */
static bool is_on_stage(const World *world, const Fighter *fighter)
{
    return fighter_x(fighter) >= 0 && fighter_x(fighter) <= world_gate(world);
}

static void approach(const World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    const Kind *kind = &kinds[fighter->role];
    int32_t distance = abs(offset_of(world, monster));
    int32_t wanted = kind->range + QUEUE_SPACING * place_in_queue(world, monster);
    bool too_far = distance > wanted || !is_on_stage(world, fighter);
    int32_t step = too_far ? -1 : distance < TOO_CLOSE ? 1 : 0;
    int32_t lane_offset = fighter_y(&world->hero.fighter) - fighter_y(fighter);
    fighter_walk(fighter, step * monster->side * kind->speed, sign(lane_offset) * kind->speed / 2);
}

static bool someone_is_attacking(const World *world)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Monster *monster = &world->monsters[index];
        AttackPhase phase =
            monster->present ? fighter_attack_phase(&monster->fighter) : NOT_ATTACKING;
        if (phase == WINDING_UP || phase == STRIKING)
            return true;
    }
    return false;
}

/* Returns whether it began one. */
static bool try_to_attack(const World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    bool lined_up = abs(fighter_y(&world->hero.fighter) - fighter_y(fighter)) < AIM;
    if (monster->rest > 0 || !lined_up || !is_on_stage(world, fighter) ||
        someone_is_attacking(world))
        return false;

    int32_t distance = abs(offset_of(world, monster));
    if (distance <= kinds[fighter->role].range)
        fighter_start(fighter, POSE_ATTACK);
    else if (fighter->role == BOSS && distance >= CHARGE_NEAREST && distance <= CHARGE_FURTHEST)
        fighter_start(fighter, POSE_SPECIAL);
    return fighter_attack_phase(fighter) != NOT_ATTACKING;
}

static void chase(const World *world, Monster *monster)
{
    if (monster->rest > 0)
        monster->rest -= TICK;
    choose_side(world, monster);
    if (monster->circling) {
        circle(world, monster);
        return;
    }
    fighter_face(&monster->fighter, -monster->side);
    if (!try_to_attack(world, monster))
        approach(world, monster);
}

void monster_think(World *world, Monster *monster)
{
    if (world->result != FIGHTING)
        fighter_walk(&monster->fighter, 0, 0);
    else if (monster->chasing)
        chase(world, monster);
    else
        patrol(world, monster);
}
