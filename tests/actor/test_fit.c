/* actor_tiles_fit, against a search through every place and size that looks at single pixels. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/tiles.h>

#include <stdlib.h>
#include <string.h>

enum { SIDE = 3, FAR = 24 };

static bool is_wall(const ActorTileMap *map, int32_t x, int32_t y)
{
    return x >= 0 && x < SIDE * map->tile_width && y >= 0 && y < SIDE * map->tile_height &&
           map->tiles[y / map->tile_height * SIDE + x / map->tile_width];
}

static bool is_clear(const ActorTileMap *map, ActorBox box)
{
    for (int32_t y = box.y; y < box.y + box.h; y++)
        for (int32_t x = box.x; x < box.x + box.w; x++)
            if (is_wall(map, x, y))
                return false;
    return true;
}

static bool is_same(ActorBox a, ActorBox b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* With `is_upright`, x and y change places, so that one search serves both axes. */
static ActorBox turned(ActorBox box, bool is_upright)
{
    return is_upright ? (ActorBox){box.y, box.x, box.h, box.w} : box;
}

static bool can_reach(const ActorTileMap *map, ActorBox box, ActorBox end, bool is_upright)
{
    int32_t left = box.x < end.x ? box.x : end.x;
    int32_t right = box.x + box.w > end.x + end.w ? box.x + box.w : end.x + end.w;
    return is_clear(map, turned((ActorBox){left, box.y, right - left, box.h}, is_upright));
}

/* The longest box that can be reached along one axis, and of those the nearest to `to`. */
static ActorBox search(const ActorTileMap *map, ActorBox box, ActorBox to, bool is_upright)
{
    box = turned(box, is_upright);
    to = turned(to, is_upright);
    for (int32_t size = to.w; size > 0; size--) {
        for (int32_t i = 0; i < 2 * FAR; i++) {
            ActorBox end = {to.x + (i % 2 ? -(i + 1) / 2 : i / 2), box.y, size, box.h};
            if (can_reach(map, box, end, is_upright))
                return turned(end, is_upright);
        }
    }
    ck_abort_msg("a clear box has room for itself");
    return box;
}

/* The columns of `from` that are fewest steps from a column of `to`. */
static ActorBox nearest_columns(ActorBox from, ActorBox to)
{
    ActorBox part = {0, from.y, 0, from.h};
    for (int32_t steps = 0; part.w == 0; steps++)
        for (int32_t x = from.x + from.w - 1; x >= from.x; x--)
            if (x >= to.x - steps && x < to.x + to.w + steps)
                part = (ActorBox){x, from.y, part.w + 1, from.h};
    return part;
}

static ActorBox oracle_seed(const ActorTileMap *map, ActorBox from, ActorBox to)
{
    if (from.w > 0 && from.h > 0 && is_clear(map, from))
        return turned(nearest_columns(turned(nearest_columns(from, to), true), turned(to, true)),
                      true);
    for (int32_t steps = 0; steps < FAR; steps++) {
        for (int32_t i = 0; i < to.w * to.h; i++) {
            int32_t x = i % to.w, y = i / to.w;
            if (abs(x - (to.w - 1) / 2) + abs(y - (to.h - 1) / 2) == steps &&
                !is_wall(map, to.x + x, to.y + y))
                return (ActorBox){to.x + x, to.y + y, 1, 1};
        }
    }
    return (ActorBox){0, 0, 0, 0};
}

static ActorBox oracle_fit(const ActorTileMap *map, ActorBox from, ActorBox to)
{
    ActorBox seed = oracle_seed(map, from, to);
    if (seed.w == 0)
        return to;
    ActorBox first = search(map, search(map, seed, to, false), to, true);
    ActorBox second = search(map, search(map, seed, to, true), to, false);
    bool only_second_fits = first.w * first.h < to.w * to.h && second.w * second.h == to.w * to.h;
    return only_second_fits ? second : first;
}

/* Returns whether a tile was in the way. */
static bool check_fit(ActorTileMap map, int32_t bits, ActorBox from, ActorBox to)
{
    uint8_t tiles[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        tiles[i] = bits >> i & 1;
    map.tiles = tiles;
    ActorBox box = actor_tiles_fit(&map, from, to), expected = oracle_fit(&map, from, to);
    EXPECT(is_same(box, expected),
           BOX_FORMAT " to " BOX_FORMAT " on 0x%X, tiles of %dx%d: " BOX_FORMAT ", not " BOX_FORMAT,
           BOX_FIELDS(from), BOX_FIELDS(to), bits, map.tile_width, map.tile_height, BOX_FIELDS(box),
           BOX_FIELDS(expected));
    return !is_same(box, to);
}

TEST(every_change_of_a_box_in_the_middle_of_every_small_map_agrees_with_the_oracle)
{
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        int32_t bits = take_digit(&rest, 0, (1 << SIDE * SIDE) - 1);
        int32_t x = take_digit(&rest, -1, 4), y = take_digit(&rest, -1, 4);
        int32_t w = take_digit(&rest, 1, 4), h = take_digit(&rest, 1, 4);
        if (rest)
            break;
        check_fit((ActorTileMap){SIDE, SIDE, 2, 2, NULL}, bits, (ActorBox){2, 2, 2, 2},
                  (ActorBox){x, y, w, h});
    }
}

static ActorBox roll_small_box(Dice *dice, int32_t least_size)
{
    int32_t rest = (int32_t)roll(dice, 0, INT32_MAX);
    int32_t x = take_digit(&rest, -3, 8), y = take_digit(&rest, -3, 8);
    int32_t w = take_digit(&rest, least_size, 7), h = take_digit(&rest, least_size, 7);
    return (ActorBox){x, y, w, h};
}

TEST(changes_of_any_small_box_agree_with_the_oracle)
{
    enum { CASES = 100000 };
    Dice dice = {11};
    int32_t pushed = 0;
    for (int32_t i = 0; i < CASES; i++) {
        int32_t bits = (int32_t)roll(&dice, 0, (1 << SIDE * SIDE) - 1);
        ActorBox from = roll_small_box(&dice, 0), to = roll_small_box(&dice, 1);
        pushed +=
            check_fit((ActorTileMap){SIDE, SIDE, 1 + i % 3, 1 + i / 3 % 3, NULL}, bits, from, to);
    }
    assert_mixed(pushed, CASES);
}

TEST(a_clear_box_of_any_size_stays_clear)
{
    enum { CASES = 50000 };
    static const uint8_t tiles[] = {1, 0, 1, 0, 0, 1, 1, 1, 0};
    Dice dice = {12};
    int32_t pushed = 0;
    for (int32_t i = 0; i < CASES; i++) {
        ActorBox tile = roll_box(&dice);
        const ActorTileMap map = {SIDE, SIDE, tile.w, tile.h, tiles};
        ActorBox from = roll_box_beside(&dice, (ActorBox){0, 0, tile.w, tile.h});
        ActorBox to = roll_box_beside(&dice, from), box = actor_tiles_fit(&map, from, to);
        EXPECT(box.w > 0 && box.w <= to.w && box.h > 0 && box.h <= to.h &&
                   (actor_tiles_overlap(&map, from) || !actor_tiles_overlap(&map, box)),
               BOX_FORMAT " to " BOX_FORMAT " on tiles of %dx%d gives " BOX_FORMAT,
               BOX_FIELDS(from), BOX_FIELDS(to), tile.w, tile.h, BOX_FIELDS(box));
        pushed += !is_same(box, to);
    }
    assert_mixed(pushed, CASES);
}

TEST(an_empty_box_or_an_empty_map_changes_nothing)
{
    static const uint8_t solid[] = {1};
    const ActorBox from = {-2, 0, 2, 2}, empty = {1, 1, 0, 3}, to = {1, 1, 3, 3};
    ck_assert(is_same(actor_tiles_fit(&(ActorTileMap){1, 1, 8, 8, solid}, from, empty), empty));
    ck_assert(is_same(actor_tiles_fit(&(ActorTileMap){1, 1, 0, 0, solid}, from, to), to));
}
