/* A monster's life. Each stage begins in the tick in which the one before it ends:
 *
 *     free --struck--> hurt, 400 ms --loses 10--> free
 *                                   `--at 0-----> dies, 400 ms --> blinks, 3 s --> removed */
#include "world.h"

#include <stdlib.h>

enum {
    PATIENCE = 9000,
    BLINK_TIME = 500,
    OFF_STAGE = 32, /* how far past the ends of the street it may stray */
    LOOT_MARGIN = 32,
    PUNCH_RECOIL = 15,
    KICK_RECOIL = 110,
    BOSS_RECOIL = 220,
    BOSS_BREAKS_EVERY = 30, /* points of health: he leaps clear, so he cannot be held forever */
    CHARGE_SPEED = 150,
    REST_TIME = 700,
    BLOW_POINTS = 10,
    SHAKE_TIME = 80,
};

MidpStatus monster_add(World *world, Role role, int32_t x, int32_t y, Monster **monster)
{
    *monster = NULL;
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        Monster *place = &world->monsters[index];
        if (place->present)
            continue;
        *place = (Monster){.present = true, .post = x, .patience = PATIENCE, .side = RIGHTWARD};
        MIDP_TRY(fighter_init(&place->fighter, world->phone, role, x, y));
        fighter_face(&place->fighter, LEFTWARD);
        *monster = place;
        break;
    }
    return MIDP_OK;
}

bool monster_is_alive(const Monster *monster)
{
    return monster->present && monster->fighter.health > 0;
}

bool monster_is_visible(const Monster *monster)
{
    const Fighter *fighter = &monster->fighter;
    return fighter_pose(fighter) != POSE_LIE ||
           actor_get_time(&fighter->actor) % BLINK_TIME >= BLINK_TIME / 2;
}

static int32_t recoil_of(const Fighter *fighter, bool kicked)
{
    if (fighter->role != BOSS)
        return kicked ? KICK_RECOIL : PUNCH_RECOIL;
    int32_t health_left = fighter->health - kinds[HERO].damage;
    bool breaks_away = health_left > 0 && health_left % BOSS_BREAKS_EVERY == 0;
    return breaks_away ? BOSS_RECOIL : PUNCH_RECOIL;
}

void monster_take_blow(World *world, Monster *monster)
{
    const Fighter *hero = &world->hero.fighter;
    Fighter *fighter = &monster->fighter;
    int32_t direction = fighter_direction(hero);
    bool kicked = fighter_pose(hero) == POSE_SPECIAL;

    fighter_hurt(fighter, direction * recoil_of(fighter, kicked));
    fighter_face(fighter, -direction);
    monster->chasing = true;
    monster->circling = false;
    world->score += BLOW_POINTS;
    if (kicked)
        world->shake = SHAKE_TIME;
    int32_t spark_height = clamp(kinds[fighter->role].height / 2, 0, kinds[HERO].height / 2);
    item_add(world, ITEM_SPARK, fighter_x(fighter) - direction * 6,
             fighter_y(fighter) - spark_height);
}

void monster_die(World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    fighter->health = 0;
    fighter->recoil = -fighter_direction(fighter) * KICK_RECOIL / 2;
    fighter_start(fighter, POSE_DIE);
    world->score += kinds[fighter->role].points;
    if (monster->loot != ITEM_NONE)
        item_add(world, monster->loot,
                 clamp(fighter_x(fighter), LOOT_MARGIN, world_gate(world) - LOOT_MARGIN),
                 fighter_y(fighter));
}

static void finish_pose(World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    switch (fighter_pose(fighter)) {
    case POSE_HURT:
        fighter->health -= kinds[HERO].damage;
        if (fighter->health <= 0)
            monster_die(world, monster);
        else
            fighter_start(fighter, POSE_STAND);
        break;
    case POSE_DIE:
        fighter_start(fighter, POSE_LIE);
        break;
    case POSE_LIE:
        monster->present = false;
        break;
    default: /* an attack */
        monster->rest = REST_TIME + world_roll(world, REST_TIME);
        fighter_start(fighter, POSE_STAND);
    }
}

/* ---- What a monster chooses to do ----
 *
 * Two habits make a crowd dangerous but fair: monsters spread to both sides of the hero, and they
 * attack one at a time. */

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

/* The monster's x, counted from the hero. */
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

/* A monster must not attack from where it cannot be seen. */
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

/* Returns whether the monster began an attack. */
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

/* Patrols, chases or starts an attack: one tick of a monster that is free to choose. */
static void think(World *world, Monster *monster)
{
    if (world->result != FIGHTING)
        fighter_walk(&monster->fighter, 0, 0);
    else if (monster->chasing)
        chase(world, monster);
    else
        patrol(world, monster);
}

void monster_tick(World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    fighter_advance(fighter);
    Pose pose = fighter_pose(fighter);
    if (actor_is_finished(&fighter->actor)) {
        finish_pose(world, monster);
    } else if (pose == POSE_STAND || pose == POSE_WALK) {
        think(world, monster);
    } else if (fighter_attack_phase(fighter) == STRIKING) {
        int32_t speed = pose == POSE_SPECIAL ? CHARGE_SPEED : kinds[fighter->role].lunge_speed;
        fighter_move(fighter, fighter_direction(fighter) * speed, 0);
    }
    fighter_keep_between(fighter, -OFF_STAGE, world_gate(world) + OFF_STAGE);
}
