/* Things on the street that are not fighters: loot, and the sparks of blows. */
#include "world.h"

typedef struct {
    int32_t health, points;
} Worth;

static const Worth worths[ITEM_COUNT] = {
    [ITEM_COIN] = {0, 200},
    [ITEM_APPLE] = {20, 50},
    [ITEM_CHICKEN] = {50, 100},
};

bool item_can_be_picked_up(const Actor *item)
{
    int32_t kind = actor_get_animation(item);
    return kind != ACTOR_NO_ANIMATION && kind != ITEM_SPARK;
}

/* A free place or, failing that, that of the item left furthest behind. */
static Actor *find_place(World *world)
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
    Actor *item = find_place(world);
    actor_set_position(item, x - ICON_SIZE / 2, y - ICON_SIZE);
    (void)actor_play(item, (int32_t)kind);
}

void items_tick(World *world)
{
    Fighter *hero = &world->hero.fighter;
    for (int32_t index = 0; index < MAX_ITEMS; index++) {
        Actor *item = &world->items[index];
        actor_advance(item, TICK);
        bool taken =
            world->result == FIGHTING && item_can_be_picked_up(item) && combat_picks_up(hero, item);
        if (taken) {
            Worth worth = worths[actor_get_animation(item)];
            hero->health = clamp(hero->health + worth.health, 0, kinds[HERO].health);
            world->score += worth.points;
        }
        if (taken || actor_is_finished(item))
            (void)actor_set_frame(item, 0);
    }
}
