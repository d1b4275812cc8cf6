/* The street as a whole: its items, its waves of monsters, and one tick of everything. */
#include "world.h"

#include <midp/midp.h>

/* ---- Items: loot, and the sparks of blows ---- */

typedef struct {
    int32_t health, points;
} Reward;

static const Reward rewards[ITEM_COUNT] = {
    [ITEM_COIN] = {0, 200},
    [ITEM_APPLE] = {20, 50},
    [ITEM_CHICKEN] = {50, 100},
};

bool item_can_be_picked_up(const Actor *item)
{
    int32_t kind = actor_get_animation(item);
    return kind != ACTOR_NO_ANIMATION && kind != ITEM_SPARK;
}

/* A free slot or, failing that, the slot of the item left furthest behind. */
static Actor *find_slot(World *world)
{
    Actor *place = &world->items[0];
    for (int32_t index = 0; index < MAX_ITEMS; index++) {
        Actor *item = &world->items[index];
        if (actor_get_animation(item) == ACTOR_NO_ANIMATION)
            return item;
        if (actor_get_x(item) < actor_get_x(place))
            place = item;
    }
    return place;
}

void item_add(World *world, ItemKind kind, int32_t x, int32_t y)
{
    Actor *item = find_slot(world);
    actor_set_position(item, x - ICON_SIZE / 2, y - ICON_SIZE);
    (void)actor_play(item, (int32_t)kind);
}

static void items_tick(World *world)
{
    Fighter *hero = &world->hero.fighter;
    for (int32_t index = 0; index < MAX_ITEMS; index++) {
        Actor *item = &world->items[index];
        actor_advance(item, TICK);
        bool taken =
            world->result == FIGHTING && item_can_be_picked_up(item) && combat_picks_up(hero, item);
        if (taken) {
            Reward reward = rewards[actor_get_animation(item)];
            hero->health = clamp(hero->health + reward.health, 0, kinds[HERO].health);
            world->score += reward.points;
        }
        if (taken || actor_is_finished(item))
            (void)actor_set_frame(item, 0);
    }
}

/* ---- Waves: one to each stretch of street, and three stretches to a district ---- */

enum { MAX_WAVE_SIZE = 5, FIRST_POST = 130, POST_SPACING = 44, HEALTH_POINTS = 20 };

typedef struct {
    Role role; /* HERO, which is 0, ends the list */
    ItemKind loot;
} Spawn;

/* The first `crowd` monsters patrol the stretch. The others come running as those fall. */
typedef struct {
    int32_t crowd;
    Spawn spawns[MAX_WAVE_SIZE + 1];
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
static MidpStatus spawn_next(World *world, const Wave *wave)
{
    Spawn spawn = wave->spawns[world->entered];
    bool patrols = world->entered < wave->crowd;
    int32_t x = world_gate(world) + (patrols ? world->entered * POST_SPACING - FIRST_POST : 32);
    Monster *monster;
    MIDP_TRY(monster_add(world, spawn.role, x, 8 + world_roll(world, STREET_DEPTH - 16), &monster));
    if (monster) {
        monster->loot = spawn.loot;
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

/* Spawns monsters, opens the gate, and ends the game when the boss falls. */
static MidpStatus waves_tick(World *world)
{
    const Wave *wave = &waves[world->wave];
    const Monster *boss = world_boss(world);
    bool more_to_come = wave->spawns[world->entered].role != HERO;
    int32_t living = count_living(world);

    if (world->result != FIGHTING)
        return MIDP_OK;
    if (boss && !monster_is_alive(boss)) {
        win(world);
    } else if (more_to_come && living < wave->crowd) {
        return spawn_next(world, wave);
    } else if (living == 0 && world->wave + 1 < WAVE_COUNT) {
        world->wave++;
        world->entered = 0;
    }
    return MIDP_OK;
}

/* ---- The world ---- */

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
