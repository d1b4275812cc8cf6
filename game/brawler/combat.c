/* Who hits whom. Three of the classic tests share the work: the centre test for the hero's blows,
 * the edge test for the monsters', and the corner test for picking things up. */
#include "world.h"

#include <stdlib.h>

/* The street has depth, which flat boxes know nothing of: a fighter further back is drawn higher
 * up, and his box may overlap one that he could never touch. */
static int32_t lane_gap(const Fighter *a, const Fighter *b)
{
    return abs(fighter_y(a) - fighter_y(b));
}

static bool blow_reaches(ActorBox hero, ActorBox monster)
{
    return actor_box_hits_centres(actor_box_centred(hero), actor_box_centred(monster));
}

Blow combat_judge_blow(const Fighter *hero, const Fighter *monster)
{
    Blow blow = {.lane_gap = lane_gap(hero, monster),
                 .hero_box = actor_get_shrunk_box(&hero->actor),
                 .monster_box = actor_get_shrunk_box(&monster->actor)};

    if (fighter_attack_phase(hero) == NOT_ATTACKING)
        blow.verdict = BLOW_NOT_ATTACKING;
    else if (monster->health <= 0)
        blow.verdict = BLOW_MONSTER_DEAD;
    else if (blow.lane_gap >= LANE_DEPTH)
        blow.verdict = BLOW_OTHER_LANE;
    else if (!blow_reaches(blow.hero_box, blow.monster_box))
        blow.verdict = BLOW_BOXES_APART;
    else if (fighter_pose(monster) == POSE_HURT)
        blow.verdict = BLOW_ALREADY_HURT;
    else
        blow.verdict = BLOW_LANDED;
    return blow;
}

bool combat_monster_hits(const Fighter *monster, const Fighter *hero)
{
    return fighter_attack_phase(monster) == STRIKING && lane_gap(monster, hero) < LANE_DEPTH &&
           actor_hits(&monster->actor, &hero->actor, actor_box_hits_edges);
}

/* It is wider and taller than an item's box, so the corner test has no blind spot here. */
ActorBox combat_pick_up_box(const Fighter *hero)
{
    return (ActorBox){fighter_x(hero) - 9, fighter_y(hero) - 9, 18, 12};
}

bool combat_picks_up(const Fighter *hero, const Actor *item)
{
    return actor_box_hits_corners(combat_pick_up_box(hero), actor_get_shrunk_box(item));
}

/* An attack is judged on every tick, against every monster. The overlay wants one answer for it:
 * a blow that landed or, failing that, the best try at the nearest monster. */
static void judge_heros_attack(World *world)
{
    const Fighter *hero = &world->hero.fighter;
    Blow shown = {.verdict = BLOW_NO_MONSTER};
    int32_t nearest = INT32_MAX;
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        Monster *monster = &world->monsters[index];
        if (!monster->present)
            continue;
        Blow blow = combat_judge_blow(hero, &monster->fighter);
        int32_t distance = abs(fighter_x(hero) - fighter_x(&monster->fighter)) + blow.lane_gap;
        if (blow.verdict == BLOW_LANDED) {
            monster_take_blow(world, monster);
            distance = -1;
        }
        if (distance < nearest) {
            nearest = distance;
            shown = blow;
        }
    }

    Verdict so_far = world->last_blow.verdict;
    bool is_best_moment = fighter_attack_phase(hero) == STRIKING && so_far != BLOW_LANDED;
    if (shown.verdict > so_far || (shown.verdict == so_far && is_best_moment))
        world->last_blow = shown;
}

/* The hero goes first, so when both would land in one tick, his blow does. */
void combat_tick(World *world)
{
    Hero *hero = &world->hero;
    if (fighter_attack_phase(&hero->fighter) != NOT_ATTACKING)
        judge_heros_attack(world);
    for (int32_t index = 0; index < MAX_MONSTERS && hero->safety == 0; index++) {
        const Monster *monster = &world->monsters[index];
        if (monster->present && combat_monster_hits(&monster->fighter, &hero->fighter))
            hero_take_blow(world, &monster->fighter);
    }
}
