/* Move-and-slide in the places where games get stuck. test_tiles.c has the oracles. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/tiles.h>

enum { SIDE = 8, TILE = 4, INSIDE = (SIDE - 2) * TILE };

static void assert_slide(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy, int32_t x,
                         int32_t y, int32_t sides)
{
    ActorSlide slide = actor_tiles_slide(map, box, dx, dy);
    EXPECT(slide.box.x == x && slide.box.y == y && slide.sides == sides,
           BOX_FORMAT " by %d, %d ends at %d, %d with sides %d, not at %d, %d with %d",
           BOX_FIELDS(box), dx, dy, slide.box.x, slide.box.y, slide.sides, x, y, sides);
}

static int32_t kept_inside(int32_t start, int32_t size)
{
    int32_t last = TILE + INSIDE - size;
    return start < TILE ? TILE : start > last ? last : start;
}

static int32_t side_for(int32_t excess, ActorSide forwards, ActorSide backwards)
{
    return (int32_t)(excess > 0 ? forwards : excess < 0 ? backwards : ACTOR_SIDE_NONE);
}

static const int32_t sizes[] = {1, TILE, TILE + 1};
static const int32_t speeds[] = {-1000, -8, -4, -3, -1, 0, 1, 3, 4, 8, 1000};

/* In an empty room, each axis simply stops at the wall. Anything less is a snag. */
TEST_EACH(a_box_never_snags_on_a_seam_of_a_floor_ceiling_or_wall, sizes)
{
    uint8_t tiles[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        tiles[i] = i % SIDE % (SIDE - 1) == 0 || i / SIDE % (SIDE - 1) == 0;
    const ActorTileMap room = {SIDE, SIDE, TILE, TILE, tiles};
    int32_t size = sizes[_i];
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        int32_t x = take_digit(&rest, TILE, TILE + INSIDE - size);
        int32_t y = take_digit(&rest, TILE, TILE + INSIDE - size);
        int32_t dx = speeds[take_digit(&rest, 0, COUNT(speeds) - 1)];
        int32_t dy = speeds[take_digit(&rest, 0, COUNT(speeds) - 1)];
        if (rest)
            break;
        int32_t end_x = kept_inside(x + dx, size), end_y = kept_inside(y + dy, size);
        assert_slide(&room, (ActorBox){x, y, size, size}, dx, dy, end_x, end_y,
                     side_for(x + dx - end_x, ACTOR_SIDE_LEFT, ACTOR_SIDE_RIGHT) |
                         side_for(y + dy - end_y, ACTOR_SIDE_TOP, ACTOR_SIDE_BOTTOM));
    }
}

TEST(a_box_does_not_slip_through_a_diagonal_gap)
{
    static const uint8_t rising[] = {0, 1, 1, 0}, falling[] = {1, 0, 0, 1};
    const ActorTileMap one = {2, 2, 4, 4, rising}, other = {2, 2, 4, 4, falling};
    assert_slide(&one, (ActorBox){0, 0, 1, 1}, 7, 7, 3, 3, ACTOR_SIDE_TOP | ACTOR_SIDE_LEFT);
    assert_slide(&one, (ActorBox){4, 4, 4, 4}, -4, -4, 4, 4, ACTOR_SIDE_BOTTOM | ACTOR_SIDE_RIGHT);
    assert_slide(&other, (ActorBox){4, 3, 1, 1}, -1, 1, 4, 3, ACTOR_SIDE_TOP | ACTOR_SIDE_RIGHT);
    assert_slide(&other, (ActorBox){0, 6, 2, 2}, 900, -900, 2, 4,
                 ACTOR_SIDE_BOTTOM | ACTOR_SIDE_LEFT);
}

TEST(a_box_fits_a_corridor_of_its_own_height)
{
    static const uint8_t tiles[] = {1, 1, 1, 0, 0, 0, 1, 1, 1};
    const ActorTileMap map = {3, 3, 4, 4, tiles};
    assert_slide(&map, (ActorBox){-4, 4, 4, 4}, 16, 0, 12, 4, 0);
    assert_slide(&map, (ActorBox){-4, 4, 4, 4}, 16, 1, 12, 4, ACTOR_SIDE_TOP);
}

static const uint8_t two_walls[] = {1, 0, 0, 1};
static const ActorTileMap street = {4, 1, 4, 4, two_walls};

TEST(a_box_that_starts_in_a_wall_walks_out_and_does_not_jump_backwards)
{
    assert_slide(&street, (ActorBox){-1, 0, 2, 2}, 1, 0, 0, 0, 0);
    assert_slide(&street, (ActorBox){-1, 0, 2, 2}, 99, 0, 10, 0, ACTOR_SIDE_LEFT);
}

TEST(a_box_that_starts_in_a_wall_is_stopped_by_the_next_tile_of_it)
{
    static const uint8_t tiles[] = {1, 1};
    const ActorTileMap thick_wall = {2, 1, 4, 4, tiles};
    assert_slide(&thick_wall, (ActorBox){-1, 0, 2, 2}, 99, 0, 2, 0, ACTOR_SIDE_LEFT);
}

TEST(the_fastest_box_is_stopped_by_one_tile)
{
    assert_slide(&street, (ActorBox){-9, 0, 1, 1}, INT32_MAX, 0, -1, 0, ACTOR_SIDE_LEFT);
    assert_slide(&street, (ActorBox){INT32_MAX, 0, 1, 1}, INT32_MIN, 0, 16, 0, ACTOR_SIDE_RIGHT);
}

TEST(a_move_beyond_int32_is_shortened)
{
    assert_slide(&street, (ActorBox){99, -99, 1, 1}, INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN, 0);
}

TEST(a_box_that_slides_off_a_ledge_was_still_stopped_by_its_top)
{
    assert_slide(&street, (ActorBox){2, -2, 2, 2}, 4, 1, 6, -2, ACTOR_SIDE_TOP);
}
