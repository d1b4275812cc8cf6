/* A saucer, which sways, or a rock, which drifts and takes two shots. */
#include "shooter.h"

enum { SWAY_LENGTH = 12 };
static const int8_t sway[SWAY_LENGTH] = {1, 2, 3, 3, 2, 1, -1, -2, -3, -3, -2, -1};

MidpStatus enemy_init(Enemy *enemy, MidpPhone *phone)
{
    MIDP_WATCH(phone, "Enemy.armour", enemy->armour);
    MIDP_WATCH(phone, "Enemy.drift", enemy->drift);
    return actor_init(phone, &figure_sheet, &enemy->actor);
}

MidpStatus enemy_launch(Enemy *enemy, int32_t kind, int32_t x, int32_t drift)
{
    enemy->kind = kind;
    enemy->drift = drift;
    enemy->armour = kind == ROCK ? 2 : 1;
    enemy->age = 0;
    actor_set_position(&enemy->actor, x, -SIZE);
    return actor_set_frame(&enemy->actor, kind);
}

/* What leaves by one side comes back by the other. */
MidpStatus enemy_move(Enemy *enemy, int32_t pace, int32_t sky_width)
{
    Actor *actor = &enemy->actor;
    enemy->age++;
    if (enemy->kind == BLAST) {
        if (enemy->age == 6)
            enemy->kind = GONE;
        return actor_set_frame(actor, BLAST + enemy->age / 3 % 2);
    }
    int32_t dx = enemy->drift, dy = pace + 1;
    if (enemy->kind == SAUCER) {
        MIDP_TRY(actor_set_frame(actor, SAUCER + enemy->age / 4 % 2));
        dx = (int32_t)sway[enemy->age / 2 % SWAY_LENGTH];
        dy = pace;
    }
    /* As in Java, the remainder of a negative number is negative, while no operand is unsigned. */
    int32_t middle = (actor_get_x(actor) + SIZE / 2 + dx) % sky_width;
    if (middle < 0)
        middle += sky_width;
    actor_set_position(actor, middle - SIZE / 2, actor_get_y(actor) + dy);
    return MIDP_OK;
}

MidpStatus enemy_damage(Enemy *enemy, int32_t amount)
{
    enemy->armour -= amount;
    if (enemy->armour > 0)
        return actor_set_frame(&enemy->actor, ROCK + 1);
    enemy->kind = BLAST;
    enemy->armour = enemy->age = 0;
    return actor_set_frame(&enemy->actor, BLAST);
}
