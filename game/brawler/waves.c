/* The level: one wave to each stretch of street, and three stretches to a district. */
#include "world.h"

enum { MAX_WAVE_SIZE = 5, FIRST_POST = 130, POST_SPACING = 44, HEALTH_POINTS = 20 };

typedef struct {
    Role role; /* HERO, which is 0, ends the list */
    ItemKind loot;
} Entrant;

/* The first `crowd` monsters patrol the stretch. The others come running as those fall. */
typedef struct {
    int32_t crowd;
    Entrant entrants[MAX_WAVE_SIZE + 1];
} Wave;

/* clang-format off */
static const Wave waves[WAVE_COUNT] = {
    {1, {{GOBLIN, ITEM_COIN}}},
    {2, {{GOBLIN, ITEM_COIN}, {GOBLIN, ITEM_APPLE}}},
    {2, {{HOUND, ITEM_COIN}, {GOBLIN, ITEM_NONE}, {GOBLIN, ITEM_CHICKEN}}},

    {2, {{HOUND, ITEM_COIN}, {HOUND, ITEM_NONE}, {HOUND, ITEM_APPLE}}},
    {2, {{SKELETON, ITEM_APPLE}, {GOBLIN, ITEM_COIN}, {GOBLIN, ITEM_APPLE}}},
    {2, {{GOBLIN, ITEM_COIN}, {SKELETON, ITEM_APPLE}, {HOUND, ITEM_NONE}, {GOBLIN, ITEM_CHICKEN}}},

    {2, {{SKELETON, ITEM_COIN}, {SKELETON, ITEM_APPLE}, {HOUND, ITEM_NONE}, {GOBLIN, ITEM_APPLE}}},
    {3, {{GOBLIN, ITEM_APPLE}, {HOUND, ITEM_COIN}, {GOBLIN, ITEM_COIN}, {HOUND, ITEM_NONE},
         {SKELETON, ITEM_CHICKEN}}},
    {2, {{BOSS, ITEM_NONE}, {GOBLIN, ITEM_CHICKEN}, {HOUND, ITEM_APPLE}}},
};
/* clang-format on */

static int32_t count_living(const World *world)
{
    int32_t count = 0;
    for (int32_t index = 0; index < MAX_MONSTERS; index++)
        count += monster_is_alive(&world->monsters[index]);
    return count;
}

/* The screen never shows what lies past the gate, and a wave's posts lay past the previous one.
 * So no monster is seen to appear. */
static MidpStatus bring_on(World *world, const Wave *wave)
{
    Entrant entrant = wave->entrants[world->entered];
    bool patrols = world->entered < wave->crowd;
    int32_t x = world_gate(world) + (patrols ? world->entered * POST_SPACING - FIRST_POST : 32);
    Monster *monster;
    MIDP_TRY(
        monster_add(world, entrant.role, x, 8 + world_roll(world, STREET_DEPTH - 16), &monster));
    if (monster) {
        monster->loot = entrant.loot;
        monster->chasing = !patrols;
        world->entered++;
    }
    return MIDP_OK;
}

/* The boss's followers fall with him. */
static void win(World *world)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++)
        if (monster_is_alive(&world->monsters[index]))
            monster_die(world, &world->monsters[index]);
    world->score += world->hero.fighter.health * HEALTH_POINTS;
    world->result = WON;
}

MidpStatus waves_tick(World *world)
{
    const Wave *wave = &waves[world->wave];
    const Monster *boss = world_boss(world);
    bool more_to_come = wave->entrants[world->entered].role != HERO;
    int32_t living = count_living(world);

    if (world->result != FIGHTING)
        return MIDP_OK;
    if (boss && !monster_is_alive(boss)) {
        win(world);
    } else if (more_to_come && living < wave->crowd) {
        return bring_on(world, wave);
    } else if (living == 0 && world->wave + 1 < WAVE_COUNT) {
        world->wave++;
        world->entered = 0;
    }
    return MIDP_OK;
}
