#include "world.h"

#include <midp/midp.h>

enum { SEED = 2003, START_X = 48 };

MidpStatus world_begin(World *world, MidpPhone *phone, MidpRandom *random)
{
    *world = (World){.phone = phone, .random = random};
    midp_random_set_seed(random, SEED);
    for (int32_t index = 0; index < MAX_ITEMS; index++)
        MIDP_TRY(actor_init(phone, &item_sheet, &world->items[index]));
    return fighter_init(&world->hero.fighter, phone, HERO, START_X, STREET_DEPTH / 2);
}

/* Everyone moves, and then the blows are judged where they stand. */
MidpStatus world_tick(World *world, Controls controls)
{
    world->time += TICK;
    if (world->shake > 0)
        world->shake -= TICK;
    hero_tick(world, controls);
    for (int32_t index = 0; index < MAX_MONSTERS; index++)
        if (world->monsters[index].present)
            monster_tick(world, &world->monsters[index]);
    items_tick(world);
    if (world->result != FIGHTING)
        return MIDP_OK;
    world->ended_at = world->time;
    combat_tick(world);
    return waves_tick(world);
}

int32_t world_roll(World *world, int32_t limit)
{
    return midp_random_next(world->random, 31) % limit;
}

int32_t world_gate(const World *world)
{
    return (world->wave + 1) * STRETCH;
}

const Monster *world_boss(const World *world)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Monster *monster = &world->monsters[index];
        if (monster->present && monster->chasing && monster->fighter.role == BOSS)
            return monster;
    }
    return NULL;
}
