/* The collision tests under their public names. Each gives the answer of the plain test in the
 * folder above, and while the overlay is on it tells that of the boxes too. So a game needs no code
 * for the overlay, and the tests' own sources have none either. */
#include "listener.h"

#include <actor/collision.h>

/* Declares the plain test, and defines the public one to call it or else `shown_NAME`. Being weak,
 * that gives way to a game's own copy of box.c. */
#define SHOW(Result, name, parameters, arguments)                                                  \
    Result actor_plain_##name parameters;                                                          \
    __attribute__((noinline)) static Result shown_##name parameters;                               \
    __attribute__((weak)) Result actor_##name parameters                                           \
    {                                                                                              \
        return overlay_is_on() ? shown_##name arguments : actor_plain_##name arguments;            \
    }

/* clang-format off */
SHOW(bool, box_has_point, (ActorBox a, int32_t px, int32_t py), (a, px, py))
SHOW(bool, box_hits_corners, (ActorBox a, ActorBox b), (a, b))
SHOW(bool, box_hits_edges, (ActorBox a, ActorBox b), (a, b))
SHOW(bool, box_hits_centres, (ActorBox a, ActorBox b), (a, b))
SHOW(bool, box_overlaps, (ActorBox a, ActorBox b), (a, b))
SHOW(bool, circle_has_point, (ActorCircle circle, int32_t px, int32_t py), (circle, px, py))
SHOW(bool, circle_overlaps, (ActorCircle a, ActorCircle b), (a, b))
SHOW(bool, circle_overlaps_box, (ActorCircle circle, ActorBox box), (circle, box))
SHOW(bool, compound_overlaps, (const ActorCompound *a, int32_t ax, int32_t ay,
                               const ActorCompound *b, int32_t bx, int32_t by),
     (a, ax, ay, b, bx, by))
SHOW(bool, mask_overlaps, (const ActorMask *a, int32_t ax, int32_t ay,
                           const ActorMask *b, int32_t bx, int32_t by),
     (a, ax, ay, b, bx, by))
SHOW(bool, mask_overlaps_box, (const ActorMask *mask, int32_t x, int32_t y, ActorBox box),
     (mask, x, y, box))
SHOW(ActorPush, box_push_out, (ActorBox a, ActorBox b), (a, b))
SHOW(bool, box_sweep, (ActorBox a, int32_t dx, int32_t dy, ActorBox b, ActorContact *contact),
     (a, dx, dy, b, contact))
SHOW(bool, tiles_overlap, (const ActorTileMap *map, ActorBox box), (map, box))
SHOW(bool, tiles_sweep, (const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy,
                         ActorContact *contact),
     (map, box, dx, dy, contact))
SHOW(ActorSlide, tiles_slide, (const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy),
     (map, box, dx, dy))
SHOW(ActorGridResult, grid_pairs, (const ActorBox *boxes, int32_t count, int32_t *memory,
                                   size_t words, ActorPairHandler handler, void *context),
     (boxes, count, memory, words, handler, context))
/* clang-format on */

/* ---- Telling ---- */

/* Returns the answer. */
static bool tell(MidpCollision test)
{
    midp_overlay_listener->tested(midp_overlay_listener, &test);
    return test.is_hit;
}

static MidpCollision of_two(const char *name, ActorBox a, ActorBox b, bool is_hit)
{
    return (MidpCollision){name, {for_overlay(a), for_overlay(b)}, 2, .is_hit = is_hit};
}

static MidpCollision of_one(const char *name, ActorBox box, bool is_hit)
{
    return (MidpCollision){name, {for_overlay(box)}, 1, .is_hit = is_hit};
}

/* Sums wrap, which can only misplace a box that is far off the screen. */
static ActorBox moved(ActorBox box, int64_t dx, int64_t dy)
{
    return (ActorBox){(int32_t)(box.x + dx), (int32_t)(box.y + dy), box.w, box.h};
}

/* ---- The classic tests, which can be wrong ---- */

static bool tell_of_classic(const char *name, MidpLabTest lab_test, ActorBox a, ActorBox b,
                            bool is_hit)
{
    MidpCollision test = of_two(name, a, b, is_hit);
    test.is_wrong = is_hit != actor_plain_box_overlaps(a, b);
    test.lab_test = lab_test;
    return tell(test);
}

static bool shown_box_has_point(ActorBox a, int32_t px, int32_t py)
{
    return tell_of_classic("actor_box_has_point", MIDP_LAB_POINT, a, (ActorBox){px, py, 1, 1},
                           actor_plain_box_has_point(a, px, py));
}

static bool shown_box_hits_corners(ActorBox a, ActorBox b)
{
    return tell_of_classic("actor_box_hits_corners", MIDP_LAB_CORNERS, a, b,
                           actor_plain_box_hits_corners(a, b));
}

static bool shown_box_hits_edges(ActorBox a, ActorBox b)
{
    return tell_of_classic("actor_box_hits_edges", MIDP_LAB_EDGES, a, b,
                           actor_plain_box_hits_edges(a, b));
}

/* ---- The exact tests ---- */

/* It undoes actor_box_centred. */
static ActorBox by_its_corner(ActorBox centred)
{
    return moved(centred, -(centred.w / 2), -(centred.h / 2));
}

/* The centre test is meant to count touching. */
static bool shown_box_hits_centres(ActorBox a, ActorBox b)
{
    return tell(of_two("actor_box_hits_centres", by_its_corner(a), by_its_corner(b),
                       actor_plain_box_hits_centres(a, b)));
}

static bool shown_box_overlaps(ActorBox a, ActorBox b)
{
    return tell(of_two("actor_box_overlaps", a, b, actor_plain_box_overlaps(a, b)));
}

static ActorPush shown_box_push_out(ActorBox a, ActorBox b)
{
    shown_box_overlaps(a, b);
    return actor_plain_box_push_out(a, b);
}

static bool tell_of_circle(ActorCircle circle, ActorBox other, bool is_round, bool is_hit)
{
    int32_t size = (int32_t)(2 * (int64_t)circle.radius);
    MidpCollision test = of_two(
        "a circle test", by_its_corner((ActorBox){circle.x, circle.y, size, size}), other, is_hit);
    test.is_round[0] = true;
    test.is_round[1] = is_round;
    return tell(test);
}

static bool shown_circle_has_point(ActorCircle circle, int32_t px, int32_t py)
{
    return tell_of_circle(circle, (ActorBox){px, py, 1, 1}, false,
                          actor_plain_circle_has_point(circle, px, py));
}

static bool shown_circle_overlaps(ActorCircle a, ActorCircle b)
{
    int32_t size = (int32_t)(2 * (int64_t)b.radius);
    return tell_of_circle(a, by_its_corner((ActorBox){b.x, b.y, size, size}), true,
                          actor_plain_circle_overlaps(a, b));
}

static bool shown_circle_overlaps_box(ActorCircle circle, ActorBox box)
{
    return tell_of_circle(circle, box, false, actor_plain_circle_overlaps_box(circle, box));
}

static bool shown_compound_overlaps(const ActorCompound *a, int32_t ax, int32_t ay,
                                    const ActorCompound *b, int32_t bx, int32_t by)
{
    for (int32_t in_a = 0; in_a < a->count; in_a++)
        for (int32_t in_b = 0; in_b < b->count; in_b++)
            shown_box_overlaps(moved(a->boxes[in_a], ax, ay), moved(b->boxes[in_b], bx, by));
    return actor_plain_compound_overlaps(a, ax, ay, b, bx, by);
}

/* A mask is shown as the box around it. */
static bool shown_mask_overlaps(const ActorMask *a, int32_t ax, int32_t ay, const ActorMask *b,
                                int32_t bx, int32_t by)
{
    return tell(of_two("actor_mask_overlaps", (ActorBox){ax, ay, a->width, a->height},
                       (ActorBox){bx, by, b->width, b->height},
                       actor_plain_mask_overlaps(a, ax, ay, b, bx, by)));
}

static bool shown_mask_overlaps_box(const ActorMask *mask, int32_t x, int32_t y, ActorBox box)
{
    return tell(of_two("actor_mask_overlaps_box", (ActorBox){x, y, mask->width, mask->height}, box,
                       actor_plain_mask_overlaps_box(mask, x, y, box)));
}

/* ---- Moves. A box is shown where its move ends. ---- */

static ActorBox after_move(ActorBox box, int32_t dx, int32_t dy, bool is_hit,
                           const ActorContact *contact)
{
    return is_hit ? moved(box, contact->dx, contact->dy) : moved(box, dx, dy);
}

static bool shown_box_sweep(ActorBox a, int32_t dx, int32_t dy, ActorBox b, ActorContact *contact)
{
    ActorContact own, *used = contact ? contact : &own;
    bool is_hit = actor_plain_box_sweep(a, dx, dy, b, used);
    return tell(of_two("actor_box_sweep", after_move(a, dx, dy, is_hit, used), b, is_hit));
}

static bool shown_tiles_overlap(const ActorTileMap *map, ActorBox box)
{
    return tell(of_one("actor_tiles_overlap", box, actor_plain_tiles_overlap(map, box)));
}

static bool shown_tiles_sweep(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy,
                              ActorContact *contact)
{
    ActorContact own, *used = contact ? contact : &own;
    bool is_hit = actor_plain_tiles_sweep(map, box, dx, dy, used);
    return tell(of_one("actor_tiles_sweep", after_move(box, dx, dy, is_hit, used), is_hit));
}

static ActorSlide shown_tiles_slide(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy)
{
    ActorSlide slide = actor_plain_tiles_slide(map, box, dx, dy);
    tell(of_one("actor_tiles_slide", slide.box, slide.sides != ACTOR_SIDE_NONE));
    return slide;
}

/* ---- Many boxes ---- */

static void tell_of_pair(void *boxes, int32_t first, int32_t second)
{
    const ActorBox *all = boxes;
    tell(of_two("actor_grid_pairs", all[first], all[second], true));
}

/* The game's handler may move the boxes, so the pairs are found once before it sees any. */
static ActorGridResult shown_grid_pairs(const ActorBox *boxes, int32_t count, int32_t *memory,
                                        size_t words, ActorPairHandler handler, void *context)
{
    if (!actor_plain_grid_pairs(boxes, count, memory, words, tell_of_pair, (void *)boxes).error)
        for (int32_t index = 0; index < count; index++)
            tell(of_one("actor_grid_pairs", boxes[index], false));
    return actor_plain_grid_pairs(boxes, count, memory, words, handler, context);
}
