/* A fighter's position, pose and recoil, on top of its Actor. */
#include "fighter.h"

static void place(Fighter *fighter, int32_t fine_x, int32_t fine_y)
{
    fighter->fine_x = fine_x;
    fighter->fine_y = clamp(fine_y, 0, STREET_DEPTH * FINE);
    Actor *actor = &fighter->actor;
    actor_set_position(actor, fighter_x(fighter) - actor_get_actor_width(actor) / 2,
                       fighter_y(fighter) - actor_get_actor_height(actor));
}

MidpStatus fighter_init(Fighter *fighter, MidpPhone *phone, Role role, int32_t x, int32_t y)
{
    *fighter = (Fighter){.role = role, .health = kinds[role].health};
    MIDP_TRY(actor_init(phone, &kinds[role].sheet, &fighter->actor));
    place(fighter, x * FINE, y * FINE);
    return actor_play(&fighter->actor, POSE_STAND);
}

int32_t fighter_x(const Fighter *fighter)
{
    return fighter->fine_x / FINE;
}

int32_t fighter_y(const Fighter *fighter)
{
    return fighter->fine_y / FINE;
}

void fighter_move(Fighter *fighter, int32_t speed_x, int32_t speed_y)
{
    place(fighter, fighter->fine_x + speed_x, fighter->fine_y + speed_y);
}

void fighter_keep_between(Fighter *fighter, int32_t left, int32_t right)
{
    place(fighter, clamp(fighter->fine_x, left * FINE, right * FINE), fighter->fine_y);
}

void fighter_walk(Fighter *fighter, int32_t speed_x, int32_t speed_y)
{
    Pose pose = speed_x != 0 || speed_y != 0 ? POSE_WALK : POSE_STAND;
    if (fighter_pose(fighter) != pose)
        fighter_start(fighter, pose);
    fighter_move(fighter, speed_x, speed_y);
}

int32_t fighter_direction(const Fighter *fighter)
{
    return actor_get_facing(&fighter->actor) == ACTOR_FACING_LEFT ? LEFTWARD : RIGHTWARD;
}

void fighter_face(Fighter *fighter, int32_t direction)
{
    if (direction != 0)
        actor_set_facing(&fighter->actor, direction < 0 ? ACTOR_FACING_LEFT : ACTOR_FACING_RIGHT);
}

Pose fighter_pose(const Fighter *fighter)
{
    return (Pose)actor_get_animation(&fighter->actor);
}

void fighter_start(Fighter *fighter, Pose pose)
{
    /* This fails only for a pose that the sheet lacks, and the rules ask for none. */
    (void)actor_play(&fighter->actor, (int32_t)pose);
}

void fighter_hurt(Fighter *fighter, int32_t recoil)
{
    fighter->recoil = recoil;
    fighter_start(fighter, POSE_HURT);
}

void fighter_advance(Fighter *fighter)
{
    Pose pose = fighter_pose(fighter);
    if ((pose == POSE_HURT || pose == POSE_DIE) && actor_get_step(&fighter->actor) == 0)
        fighter_move(fighter, fighter->recoil, 0);
    actor_advance(&fighter->actor, TICK);
}

AttackPhase fighter_attack_phase(const Fighter *fighter)
{
    Pose pose = fighter_pose(fighter);
    if (pose != POSE_ATTACK && pose != POSE_SPECIAL)
        return NOT_ATTACKING;
    int32_t step = actor_get_step(&fighter->actor);
    int32_t last_step = kinds[fighter->role].sheet.animations[pose].step_count - 1;
    return step == 0 ? WINDING_UP : step < last_step ? STRIKING : RECOVERING;
}
