/* The shapes cover every opaque pixel, and a picture does not say which pixels are the weapon. Two
 * cuts make up for that, and nothing else is adjusted:
 *
 * - A reach is only what lies ahead of the feet, or a punch would fell a monster behind the hero.
 * - A body goes only as far to one side of the feet as to the other, or a monster could be punched
 *   on the tip of its club. */
#include "reach.h"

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
