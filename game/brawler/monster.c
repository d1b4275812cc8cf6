/* A monster's life. Each stage begins in the tick in which the one before it ends:
 *
 *     free --struck--> hurt, 400 ms --loses 10--> free
 *                                   `--at 0-----> dies, 400 ms --> blinks, 3 s --> removed */
#include "world.h"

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

void monster_tick(World *world, Monster *monster)
{
    Fighter *fighter = &monster->fighter;
    fighter_advance(fighter);
    Pose pose = fighter_pose(fighter);
    if (actor_is_finished(&fighter->actor)) {
        finish_pose(world, monster);
    } else if (pose == POSE_STAND || pose == POSE_WALK) {
        monster_think(world, monster);
    } else if (fighter_attack_phase(fighter) == STRIKING) {
        int32_t speed = pose == POSE_SPECIAL ? CHARGE_SPEED : kinds[fighter->role].lunge_speed;
        fighter_move(fighter, fighter_direction(fighter) * speed, 0);
    }
    fighter_keep_between(fighter, -OFF_STAGE, world_gate(world) + OFF_STAGE);
}
