/* The rules. */
#include "shooter.h"

const ActorSheet figure_sheet = {.frame_width = SIZE, .frame_height = SIZE, .frame_count = 8};
static const ActorSheet shot_sheet = {.frame_width = 2, .frame_height = 6, .frame_count = 1};

MidpStatus world_init(World *world, MidpPhone *phone, int32_t width, int32_t height)
{
    MIDP_WATCH(phone, "World.score", world->score);
    MIDP_WATCH(phone, "World.lives", world->lives);
    MIDP_TRY(actor_init(phone, &figure_sheet, &world->ship));
    MIDP_TRY(midp_random_new(phone, &world->random));
    world->width = width;
    world->height = height;
    for (int32_t i = 0; i < ENEMIES; i++)
        MIDP_TRY(enemy_init(&world->enemies[i], phone));
    for (int32_t i = 0; i < SHOTS; i++)
        MIDP_TRY(actor_init(phone, &shot_sheet, &world->shots[i]));
    world_reset(world);
    return MIDP_OK;
}

void world_reset(World *world)
{
    world->score = world->steps = world->reload = world->speed = 0;
    world->lives = 3;
    actor_set_position(&world->ship, (world->width - SIZE) / 2, world->height - SIZE - 2);
    for (int32_t i = 0; i < ENEMIES; i++)
        world->enemies[i].kind = GONE;
    for (int32_t i = 0; i < SHOTS; i++)
        actor_set_position(&world->shots[i], 0, -SIZE);
}

bool world_is_flying(const Actor *shot)
{
    return actor_get_y(shot) > -actor_get_actor_height(shot);
}

/* From 0 to count - 1. */
static int32_t pick(World *world, int32_t count)
{
    return midp_int_shift_right_unsigned(midp_random_next_int(world->random), 1) % count;
}

static MidpStatus steer(World *world, int32_t direction)
{
    Actor *ship = &world->ship;
    world->speed = (world->speed + direction * 10) * 3 / 4;
    int32_t x = actor_get_x(ship) + midp_int_shift_right(world->speed, 2);
    actor_set_position(ship, midp_math_max(0, midp_math_min(x, world->width - SIZE)),
                       actor_get_y(ship));
    return actor_set_frame(ship, world->steps / 2 % 2);
}

static void shoot(World *world, bool firing)
{
    ActorBox ship = actor_get_frame_box(&world->ship);
    world->reload--;
    for (int32_t i = 0; i < SHOTS; i++) {
        if (world_is_flying(&world->shots[i])) {
            actor_move(&world->shots[i], 0, -10);
        } else if (firing && world->reload <= 0) {
            actor_set_position(&world->shots[i], ship.x + SIZE / 2 - 1, ship.y);
            world->reload = 4;
        }
    }
}

static MidpStatus launch(World *world, Enemy *enemy)
{
    int32_t kind = pick(world, 5) < 3 ? SAUCER : ROCK;
    /* Java works out arguments from left to right, and C in any order. */
    int32_t x = pick(world, world->width - SIZE);
    int32_t drift = midp_random_next_int(world->random) % 3;
    return enemy_launch(enemy, kind, x, drift);
}

static MidpStatus collide(World *world, Enemy *enemy)
{
    for (int32_t i = 0; i < SHOTS; i++) {
        Actor *shot = &world->shots[i];
        if (world_is_flying(shot) && actor_is_colliding_with(&enemy->actor, shot)) {
            actor_set_position(shot, 0, -SIZE);
            world->score += 10;
            return enemy_damage(enemy, 1);
        }
    }
    ActorBox ship = actor_get_frame_box(&world->ship), box = actor_get_frame_box(&enemy->actor);
    /* The ship's wing tips do not count. */
    bool rammed = actor_is_intersecting_rect(ship.x + 4, ship.y + 4, SIZE - 8, SIZE - 8, box.x,
                                             box.y, SIZE, SIZE);
    if (rammed || (enemy->kind == SAUCER && box.y > world->height - SIZE)) {
        MIDP_TRY(enemy_damage(enemy, enemy->armour));
        world->lives--;
    } else if (box.y > world->height) {
        enemy->kind = GONE;
    }
    return MIDP_OK;
}

MidpStatus world_step(World *world, int32_t direction, bool firing)
{
    world->steps++;
    MIDP_TRY(steer(world, direction));
    shoot(world, firing);
    for (int32_t i = 0; i < ENEMIES && world->lives > 0; i++) {
        Enemy *enemy = &world->enemies[i];
        if (enemy->kind == GONE) {
            if (world->steps % (ENEMIES * 12) == i * 12)
                MIDP_TRY(launch(world, enemy));
        } else {
            MIDP_TRY(enemy_move(enemy, 2 + world->score / 300, world->width));
            if (enemy->armour > 0)
                MIDP_TRY(collide(world, enemy));
        }
    }
    return MIDP_OK;
}
