/* Who hits whom. Three of the classic tests share the work: the centre test for the hero's blows
 * (until the player chooses another), the edge test for the monsters', and the corner test for
 * picking things up. */
#include "world.h"

#include <stdlib.h>

/* ---- Which boxes a blow is judged on ----
 *
 * The shapes cover every opaque pixel, and a picture does not say which pixels are the weapon. Two
 * cuts make up for that, and nothing else is adjusted:
 *
 * - A reach is only what lies ahead of the feet, or a punch would fell a monster behind the hero.
 * - A body goes only as far to one side of the feet as to the other, or a monster could be punched
 *   on the tip of its club. */

static bool hits_centres(ActorBox a, ActorBox b)
{
    return actor_box_hits_centres(actor_box_centred(a), actor_box_centred(b));
}

static const struct {
    const char *name;
    ActorBoxTest hits;
} tests[TEST_COUNT] = {
    [TEST_CENTRE] = {"centre", hits_centres},
    [TEST_EDGE] = {"edge", actor_box_hits_edges},
    [TEST_CORNER] = {"corner", actor_box_hits_corners},
    [TEST_OVERLAP] = {"overlap", actor_box_overlaps},
    [TEST_FRAMES] = {"whole frames", actor_box_hits_edges},
    [TEST_BOXES] = {"several boxes", actor_box_hits_edges},
};

const char *blow_test_name(BlowTest test)
{
    return tests[test].name;
}

/* What the test sees of an Actor between two x. Whole frames are not cut: their fault is to be too
 * large. */
static Zone zone_between(const Actor *actor, BlowTest test, int32_t left, int32_t right)
{
    if (test == TEST_FRAMES)
        return (Zone){.boxes = {actor_get_frame_box(actor)}, .count = 1};

    Zone zone = {.count = 0};
    int32_t count = test == TEST_BOXES ? actor_get_hit_box_count(actor) : 1;
    for (int32_t index = 0; index < count && zone.count < MAX_SHAPE_BOXES; index++) {
        ActorBox box =
            test == TEST_BOXES ? actor_get_hit_box(actor, index) : actor_get_shrunk_box(actor);
        int32_t from = clamp(box.x, left, right), to = clamp(box.x + box.w, left, right);
        if (from < to)
            zone.boxes[zone.count++] = (ActorBox){from, box.y, to - from, box.h};
    }
    return zone;
}

Zone reach_of(const Fighter *fighter, BlowTest test)
{
    int32_t feet = fighter_x(fighter);
    if (fighter_direction(fighter) == RIGHTWARD)
        return zone_between(&fighter->actor, test, feet, INT32_MAX);
    return zone_between(&fighter->actor, test, INT32_MIN, feet);
}

Zone body_of(const Fighter *fighter, BlowTest test)
{
    ActorBox figure = actor_get_shrunk_box(&fighter->actor);
    int32_t feet = fighter_x(fighter);
    int32_t leftward = feet - figure.x, rightward = figure.x + figure.w - feet;
    int32_t half = leftward < rightward ? leftward : rightward;
    return zone_between(&fighter->actor, test, feet - half, feet + half);
}

bool zones_meet(Zone reach, Zone body, BlowTest test)
{
    for (int32_t first = 0; first < reach.count; first++)
        for (int32_t second = 0; second < body.count; second++)
            if (tests[test].hits(reach.boxes[first], body.boxes[second]))
                return true;
    return false;
}

/* ---- Judging blows ---- */

/* The street has depth, which flat boxes know nothing of: a fighter further back is drawn higher
 * up, and his box may overlap one that he could never touch. */
static int32_t lane_gap(const Fighter *a, const Fighter *b)
{
    return abs(fighter_y(a) - fighter_y(b));
}

Blow combat_judge_blow(const Fighter *hero, const Fighter *monster, BlowTest test)
{
    Blow blow = {.lane_gap = lane_gap(hero, monster),
                 .test = test,
                 .reach = reach_of(hero, test),
                 .body = body_of(monster, test)};

    if (fighter_attack_phase(hero) == NOT_ATTACKING)
        blow.verdict = BLOW_NOT_ATTACKING;
    else if (monster->health <= 0)
        blow.verdict = BLOW_MONSTER_DEAD;
    else if (blow.lane_gap >= LANE_DEPTH)
        blow.verdict = BLOW_OTHER_LANE;
    else if (!zones_meet(blow.reach, blow.body, test))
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
           zones_meet(reach_of(monster, TEST_BOXES), body_of(hero, TEST_BOXES), TEST_BOXES);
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

Blow combat_judge_nearest(const World *world)
{
    const Fighter *hero = &world->hero.fighter;
    Blow blow = {.verdict = BLOW_NO_MONSTER, .test = world->blow_test};
    int32_t nearest = INT32_MAX;
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Fighter *monster = &world->monsters[index].fighter;
        int32_t distance = abs(fighter_x(hero) - fighter_x(monster)) + lane_gap(hero, monster);
        if (world->monsters[index].present && distance < nearest) {
            nearest = distance;
            blow = combat_judge_blow(hero, monster, world->blow_test);
        }
    }
    return blow;
}

/* An attack is judged on every tick, against every monster. The overlay wants one answer for it:
 * a blow that landed or, failing that, the best try at the nearest monster. */
static void judge_heros_attack(World *world)
{
    const Fighter *hero = &world->hero.fighter;
    Blow shown = combat_judge_nearest(world);
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        Monster *monster = &world->monsters[index];
        if (!monster->present)
            continue;
        Blow blow = combat_judge_blow(hero, &monster->fighter, world->blow_test);
        if (blow.verdict == BLOW_LANDED) {
            monster_take_blow(world, monster);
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
