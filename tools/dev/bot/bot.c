#include "dev/bot/bot.h"

#include "brawler/game.h"

#include <midp/inspect.h>

#include <stdlib.h>

enum {
    GIVE_UP_TIME = 20 * 60 * 1000,
    SCREEN_TIME = 1000, /* how long it looks at the title and at the ending */
    REACH = 30,
    BOSS_REACH = 36,
    AIM = LANE_DEPTH - 3,
    DANGER_ZONE = 110,
};

typedef struct {
    int32_t x, y;
    bool attack;
} Move;

static int32_t toward(int32_t offset, int32_t near_enough)
{
    return (offset > near_enough) - (offset < -near_enough);
}

static int32_t reach_for(const Fighter *monster)
{
    return monster->role == BOSS ? BOSS_REACH : REACH;
}

/* The nearest monster, though one that is about to strike counts as much nearer. */
static const Fighter *choose_target(const World *world)
{
    const Fighter *hero = &world->hero.fighter, *target = NULL;
    int32_t best = INT32_MAX;
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Fighter *monster = &world->monsters[index].fighter;
        if (!monster_is_alive(&world->monsters[index]))
            continue;
        int32_t dx = fighter_x(monster) - fighter_x(hero);
        int32_t gap = abs(fighter_y(monster) - fighter_y(hero));
        AttackPhase phase = fighter_attack_phase(monster);
        bool threatens = (phase == WINDING_UP || phase == STRIKING) && gap < LANE_DEPTH + 2 &&
                         dx * fighter_direction(monster) < 0;
        int32_t distance = abs(dx) + 2 * gap - (threatens ? DANGER_ZONE : 0);
        if (distance < best) {
            best = distance;
            target = monster;
        }
    }
    return target;
}

static Move fight(const Fighter *hero, const Fighter *monster)
{
    int32_t dx = fighter_x(monster) - fighter_x(hero), dy = fighter_y(monster) - fighter_y(hero);
    bool in_reach = abs(dx) <= reach_for(monster);
    AttackPhase phase = fighter_attack_phase(monster);
    if (!in_reach && (phase == WINDING_UP || phase == STRIKING)) {
        int32_t away = fighter_y(monster) < STREET_DEPTH / 2 ? 1 : -1;
        return (Move){.y = dy * away > -(LANE_DEPTH + 2) ? away : 0};
    }
    bool faces_it = dx * fighter_direction(hero) >= 0;
    return (Move){.x = in_reach && faces_it ? 0 : toward(dx, 0),
                  .y = toward(dy, AIM),
                  .attack = in_reach && abs(dy) <= AIM};
}

static const Actor *find_loot(const World *world)
{
    for (int32_t index = 0; index < MAX_ITEMS; index++)
        if (item_can_be_picked_up(&world->items[index]))
            return &world->items[index];
    return NULL;
}

static Move decide(const World *world)
{
    const Fighter *hero = &world->hero.fighter, *target = choose_target(world);
    const Actor *loot = find_loot(world);
    if (loot && (!target || abs(fighter_x(target) - fighter_x(hero)) > 2 * REACH))
        return (Move){.x = toward(actor_get_x(loot) + ICON_SIZE / 2 - fighter_x(hero), 10),
                      .y = toward(actor_get_y(loot) + ICON_SIZE - fighter_y(hero), 6)};
    return target ? fight(hero, target) : (Move){.x = 0};
}

static void set_key(MidpPhone *phone, MidpKey key, bool down)
{
    if (midp_inspect_key_is_down(phone, key) != down)
        midp_phone_send(phone, (MidpInput){.time = midp_phone_time(phone),
                                           .kind = down ? MIDP_INPUT_PRESS : MIDP_INPUT_RELEASE,
                                           .key = key});
}

static void set_keys(MidpPhone *phone, Move move)
{
    set_key(phone, MIDP_KEY_LEFT, move.x < 0);
    set_key(phone, MIDP_KEY_RIGHT, move.x > 0);
    set_key(phone, MIDP_KEY_UP, move.y < 0);
    set_key(phone, MIDP_KEY_DOWN, move.y > 0);
    set_key(phone, MIDP_KEY_FIRE, move.attack);
}

/* Returns whether the MIDlet is still there. */
static bool pass_time(MidpPhone *phone, int32_t milliseconds)
{
    MidpRunLimits limits = {.time = midp_phone_time(phone) + milliseconds, .frames = MIDP_NEVER};
    return midp_phone_run(phone, limits) != MIDP_RUN_MIDLET_ENDED;
}

bool bot_play(MidpPhone *phone, int32_t reaction_time)
{
    if (!pass_time(phone, SCREEN_TIME))
        return false;
    const Game *game = midp_inspect_midlet_context(phone);
    set_key(phone, MIDP_KEY_FIRE, true);
    while (pass_time(phone, reaction_time) && game->mode == MODE_PLAYING &&
           midp_phone_time(phone) < GIVE_UP_TIME)
        set_keys(phone, game->world.result == FIGHTING ? decide(&game->world) : (Move){.x = 0});

    pass_time(phone, SCREEN_TIME);
    /* Quit, then Exit. It sees no standard screen, so its hash does not depend on their look. */
    for (int32_t change = 0; change < 3; change++) {
        set_key(phone, MIDP_KEY_SOFT2, change % 2 == 0);
        pass_time(phone, SCREEN_TIME);
    }
    return game->world.result == WON;
}
