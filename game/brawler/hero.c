/* How the hero answers the keys. */
#include "world.h"

enum {
    END_MARGIN = 32,    /* how far he stays from the ends of the street, so foes can be seen */
    BUFFER_TIME = 300,  /* a press that comes a little early is kept this long */
    SAFETY_TIME = 1200, /* from a blow, so that a crowd cannot hold him down */
    CHAIN_TIME = 500,   /* standing for longer breaks a chain */
    PUNCHES_PER_KICK = 2,
    FOLLOW_UP_SPEED = 36, /* in a chain, he steps after the monster that he drives back */
    RECOIL = 60,
    SHAKE_TIME = 160,
};

static const struct {
    const char *name;
    int32_t damage_percent;
} difficulties[DIFFICULTY_COUNT] = {
    [NORMAL] = {"normal", 100},
    [EASY] = {"easy", 50},
    [HARD] = {"hard", 200},
};

const char *difficulty_name(Difficulty difficulty)
{
    return difficulties[difficulty].name;
}

static void start_attack(World *world)
{
    Hero *hero = &world->hero;
    bool chain_goes_on =
        world->last_blow.verdict == BLOW_LANDED && hero->chain < PUNCHES_PER_KICK + 1;
    hero->chain = chain_goes_on ? hero->chain + 1 : 1;
    hero->attack_buffer = 0;
    fighter_start(&hero->fighter, hero->chain > PUNCHES_PER_KICK ? POSE_SPECIAL : POSE_ATTACK);
    world->last_blow = (Blow){.verdict = BLOW_NOT_ATTACKING};
}

static bool wants_to_attack(const Hero *hero, Controls controls)
{
    return hero->attack_buffer > 0 || controls.attack_held;
}

static void act_freely(World *world, Controls controls)
{
    Hero *hero = &world->hero;
    Fighter *fighter = &hero->fighter;
    fighter_face(fighter, controls.x);
    if (wants_to_attack(hero, controls)) {
        start_attack(world);
        return;
    }
    int32_t speed = kinds[HERO].speed;
    fighter_walk(fighter, controls.x * speed, controls.y * speed * 2 / 3);
    if (actor_get_time(&fighter->actor) > CHAIN_TIME)
        hero->chain = 0;
}

/* He may walk out of a recovery, but not cut it short to attack sooner. */
static void go_on_attacking(World *world, Controls controls)
{
    Hero *hero = &world->hero;
    Fighter *fighter = &hero->fighter;
    AttackPhase phase = fighter_attack_phase(fighter);
    bool walks_away = (controls.x != 0 || controls.y != 0) && !wants_to_attack(hero, controls);
    if (phase == WINDING_UP && hero->chain > 1)
        fighter_move(fighter, fighter_direction(fighter) * FOLLOW_UP_SPEED, 0);
    if (actor_is_finished(&fighter->actor) || (phase == RECOVERING && walks_away))
        act_freely(world, controls);
}

void hero_tick(World *world, Controls controls)
{
    Hero *hero = &world->hero;
    Fighter *fighter = &hero->fighter;
    hero->safety = clamp(hero->safety - TICK, 0, SAFETY_TIME);
    hero->attack_buffer =
        controls.attack_pressed ? BUFFER_TIME : clamp(hero->attack_buffer - TICK, 0, BUFFER_TIME);
    fighter_advance(fighter);

    Pose pose = fighter_pose(fighter);
    bool has_recovered = pose == POSE_HURT && actor_is_finished(&fighter->actor);
    if (world->result == WON && pose != POSE_CHEER)
        fighter_start(fighter, POSE_CHEER);
    else if (pose == POSE_STAND || pose == POSE_WALK || has_recovered)
        act_freely(world, controls);
    else if (pose == POSE_ATTACK || pose == POSE_SPECIAL)
        go_on_attacking(world, controls);
    else if (pose == POSE_HURT && controls.attack_pressed)
        world->last_blow = (Blow){.verdict = BLOW_NOT_ATTACKING};
    fighter_keep_between(fighter, END_MARGIN, world_gate(world) - END_MARGIN);
}

void hero_take_blow(World *world, const Fighter *attacker)
{
    Hero *hero = &world->hero;
    Fighter *fighter = &hero->fighter;
    int32_t percent = difficulties[world->difficulty].damage_percent;
    fighter->health =
        clamp(fighter->health - kinds[attacker->role].damage * percent / 100, 0, INT32_MAX);
    fighter_hurt(fighter, fighter_direction(attacker) * RECOIL);
    hero->safety = SAFETY_TIME;
    hero->chain = 0;
    world->shake = SHAKE_TIME;
    item_add(world, ITEM_SPARK, fighter_x(fighter), fighter_y(fighter) - kinds[HERO].height / 2);
    if (fighter->health == 0) {
        fighter_start(fighter, POSE_DIE);
        world->result = LOST;
    }
}
