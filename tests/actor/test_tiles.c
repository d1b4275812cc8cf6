/* Tile maps, against the oracle for every tile, and against a walk by single pixels. */
#include "actor/sweep_oracle.h"
#include "support/suite.h"

#include <actor/tiles.h>

#include <stdlib.h>

enum { MOST_TILES = 25, LONGEST_WALK = 12 };
enum { FLOORS = ACTOR_SIDE_TOP | ACTOR_SIDE_BOTTOM };

/* A map, and the same again as a list of its solid tiles. */
typedef struct {
    ActorTileMap map;
    uint32_t bits;
    uint8_t tiles[MOST_TILES];
    WideBox walls[MOST_TILES];
    int32_t wall_count;
} Level;

#define EXPECT_OF(level, move, right)                                                              \
    EXPECT(right, "%s: " MOVE_FORMAT " on %dx%d tiles of %dx%d, solid 0x%X", #right,               \
           MOVE_FIELDS(move), (level)->map.columns, (level)->map.rows, (level)->map.tile_width,    \
           (level)->map.tile_height, (level)->bits)

static void build_level(Level *level, ActorTileMap map, uint32_t bits)
{
    *level = (Level){.map = map, .bits = bits};
    level->map.tiles = level->tiles;
    for (int32_t i = 0; i < map.columns * map.rows; i++) {
        Wide column = i % map.columns, row = i / map.columns, w = map.tile_width,
             h = map.tile_height;
        level->tiles[i] = (uint8_t)(bits >> i & 1 ? 1 << i % 8 : 0);
        if (level->tiles[i])
            level->walls[level->wall_count++] = (WideBox){column * w, row * h, w, h};
    }
}

/* One bit for each wall that the box is in, after a move. */
static uint32_t walls_under(const Level *level, ActorBox box, Wide dx, Wide dy)
{
    uint32_t walls = 0;
    WideBox moved = wide_box(box, dx, dy);
    for (int32_t i = 0; i < level->wall_count; i++)
        walls |= (uint32_t)wide_share_pixel(moved, level->walls[i]) << i;
    return walls;
}

/* The earliest goes first; then a side before a corner; then a floor or ceiling before a wall. */
static Wide rank_of(Observation seen)
{
    return seen.frame * 4 + (seen.is_corner ? 2 : 0) + (seen.side & FLOORS ? 0 : 1);
}

static Observation first_observation(const Level *level, Move move)
{
    Observation first = {.is_hit = false};
    for (int32_t i = 0; i < level->wall_count; i++) {
        Observation seen = oracle_key_frames(move, level->walls[i]);
        if (seen.side != ACTOR_SIDE_NONE && (!first.is_hit || rank_of(seen) < rank_of(first)))
            first = seen;
    }
    return first;
}

/* Up to the first hit, and then on along the axis that was not stopped. */
static ActorSlide oracle_slide(const Level *level, Move move)
{
    ActorSlide slide = {move.box, 0};
    int32_t x = fitted((Wide)move.box.x + move.dx), y = fitted((Wide)move.box.y + move.dy);
    for (;;) {
        Observation seen =
            first_observation(level, (Move){slide.box, x - slide.box.x, y - slide.box.y});
        if (!seen.is_hit)
            return (ActorSlide){{x, y, move.box.w, move.box.h}, slide.sides};
        slide.box.x += seen.dx;
        slide.box.y += seen.dy;
        slide.sides |= (int32_t)seen.side;
        x = seen.side & FLOORS ? x : slide.box.x;
        y = seen.side & FLOORS ? slide.box.y : y;
    }
}

/* Whether steps of one pixel, never diagonal and never backwards, lead there past every wall. */
static bool can_walk(const Level *level, ActorBox box, int32_t dx, int32_t dy)
{
    uint32_t started_in = walls_under(level, box, 0, 0);
    bool reached[LONGEST_WALK + 1] = {true};
    for (int32_t y = 0; y <= abs(dy); y++)
        for (int32_t x = 0; x <= abs(dx); x++)
            reached[x] = (reached[x] || (x > 0 && reached[x - 1])) &&
                         !(walls_under(level, box, dx < 0 ? -x : x, dy < 0 ? -y : y) & ~started_in);
    return reached[abs(dx)];
}

static bool is_part_of(Wide gone, Wide asked)
{
    return gone * asked >= 0 && wide_abs(gone) <= wide_abs(asked);
}

/* What a player relies on, whichever way the slide is worked out. */
static void check_promises(const Level *level, Move move, ActorSlide slide)
{
    Wide dx = (Wide)slide.box.x - move.box.x, dy = (Wide)slide.box.y - move.box.y;
    bool goes_forwards = is_part_of(dx, move.dx) && is_part_of(dy, move.dy);
    EXPECT_OF(level, move, goes_forwards);
    bool enters_no_wall =
        !(walls_under(level, slide.box, 0, 0) & ~walls_under(level, move.box, 0, 0));
    EXPECT_OF(level, move, enters_no_wall);
    if (wide_abs(dx) <= LONGEST_WALK && wide_abs(dy) <= LONGEST_WALK)
        EXPECT_OF(level, move, can_walk(level, move.box, (int32_t)dx, (int32_t)dy));
}

static bool check_move(const Level *level, Move move)
{
    const ActorTileMap *map = &level->map;
    EXPECT_OF(level, move,
              actor_tiles_overlap(map, move.box) == (walls_under(level, move.box, 0, 0) != 0));

    ActorContact contact = {.side = ACTOR_SIDE_NONE};
    bool is_hit = actor_tiles_sweep(map, move.box, move.dx, move.dy, &contact);
    EXPECT_OF(level, move, oracle_agrees(first_observation(level, move), is_hit, contact));
    EXPECT_OF(level, move, actor_tiles_sweep(map, move.box, move.dx, move.dy, NULL) == is_hit);

    ActorSlide slide = actor_tiles_slide(map, move.box, move.dx, move.dy);
    check_promises(level, move, slide);
    ActorSlide expected = oracle_slide(level, move);
    EXPECT_OF(level, move, slide.box.x == expected.box.x && slide.box.y == expected.box.y);
    EXPECT_OF(level, move, slide.box.w == move.box.w && slide.box.h == move.box.h);
    EXPECT_OF(level, move, slide.sides == expected.sides);
    return is_hit;
}

TEST_TIMES(every_short_move_on_every_map_of_four_tiles_agrees_with_the_oracle, 16)
{
    Level level;
    build_level(&level, (ActorTileMap){2, 2, 2, 2, NULL}, (uint32_t)_i);
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        int32_t x = take_digit(&rest, -3, 4), y = take_digit(&rest, -3, 4);
        int32_t dx = take_digit(&rest, -3, 3), dy = take_digit(&rest, -3, 3);
        int32_t w = take_digit(&rest, 1, 3), h = take_digit(&rest, 1, 2);
        if (rest)
            break;
        check_move(&level, (Move){{x, y, w, h}, dx, dy});
    }
}

static void roll_level(Dice *dice, Level *level, int32_t tile_width, int32_t tile_height)
{
    int32_t columns = (int32_t)roll(dice, 2, 5), rows = (int32_t)roll(dice, 2, 5);
    int64_t half = roll(dice, 0, UINT32_MAX), quarter = half & roll(dice, 0, UINT32_MAX);
    build_level(level, (ActorTileMap){columns, rows, tile_width, tile_height, NULL},
                (uint32_t)quarter | 1U << roll(dice, 0, columns * rows - 1));
}

TEST(moves_through_small_mazes_agree_with_the_oracle)
{
    enum { CASES = 40000 };
    Dice dice = {9};
    int32_t hits = 0;
    for (int32_t i = 0; i < CASES; i++) {
        Level level;
        roll_level(&dice, &level, 1 + i % 3, 1 + i / 3 % 3);
        int32_t rest = (int32_t)roll(&dice, 0, INT32_MAX);
        int32_t x = take_digit(&rest, -3, 9), y = take_digit(&rest, -3, 9);
        int32_t w = take_digit(&rest, 0, 4), h = take_digit(&rest, 0, 4);
        int32_t dx = take_digit(&rest, -LONGEST_WALK, LONGEST_WALK);
        int32_t dy = take_digit(&rest, -LONGEST_WALK, LONGEST_WALK);
        hits += check_move(&level, (Move){{x, y, w, h}, dx, dy});
    }
    assert_mixed(hits, CASES);
}

TEST(near_misses_on_tiles_of_any_size_agree_with_the_oracle)
{
    enum { CASES = 60000 };
    Dice dice = {10};
    int32_t hits = 0;
    for (int32_t i = 0; i < CASES; i++) {
        Level level;
        ActorBox tile = roll_box(&dice);
        roll_level(&dice, &level, tile.w, tile.h);
        WideBox wall = level.walls[roll(&dice, 0, level.wall_count - 1)];
        hits += check_move(&level, roll_move_at(&dice, wall));
    }
    assert_mixed(hits, CASES);
}

TEST(outside_the_map_nothing_is_solid)
{
    static const uint8_t tiles[] = {1, 0, 255, 0, 128, 2};
    static const int32_t places[] = {INT32_MIN, -1, 0, 1, 2, 3, INT32_MAX};
    const ActorTileMap map = {3, 2, 8, 8, tiles};
    for (int i = 0; i < COUNT(places) * COUNT(places); i++) {
        int32_t column = places[i % COUNT(places)], row = places[i / COUNT(places)];
        bool is_solid = false;
        for (int32_t tile = 0; tile < COUNT(tiles); tile++)
            is_solid |= tiles[tile] && column == tile % 3 && row == tile / 3;
        ck_assert(actor_tiles_is_solid(&map, column, row) == is_solid);
    }
}

static const uint8_t solid[] = {1};
static const ActorTileMap empty_maps[] = {
    {0, 1, 8, 8, NULL},  {1, 0, 8, 8, NULL},  {INT32_MIN, INT32_MIN, 8, 8, NULL},
    {1, 1, 0, 8, solid}, {1, 1, 8, 0, solid}, {1, 1, -1, INT32_MIN, solid},
};

TEST_EACH(a_map_of_no_size_is_empty, empty_maps)
{
    const ActorTileMap *map = &empty_maps[_i];
    ck_assert(!actor_tiles_is_solid(map, 0, 0));
    ck_assert(!actor_tiles_overlap(map, (ActorBox){-20, -20, 40, 40}));
    ActorSlide slide = actor_tiles_slide(map, (ActorBox){-20, -20, 4, 4}, 40, 40);
    ck_assert(slide.box.x == 20 && slide.box.y == 20 && slide.sides == 0);
}
