/* An Actor on tiles, whose box changes with its frame and its facing. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/actor.h>

enum { FRAME = 16, TILE = 4, SIDE = 20, FLOOR = (SIDE - 1) * TILE, RIGHT_WALL = FLOOR };
enum { SMALL, LEGS, TALL, WHOLE, ASIDE, EMPTY, FRAME_COUNT };

static const ActorShape shapes[] = {
    [SMALL] = {.margins = {.left = 6, .top = 6, .right = 6, .bottom = 6}},
    [LEGS] = {.margins = {.left = 6, .top = 6, .right = 6}},
    [TALL] = {.margins = {.left = 6, .right = 6, .bottom = 6}},
    [WHOLE] = {.margins = {0}},
    [ASIDE] = {.margins = {.top = 6, .right = 13, .bottom = 6}},
    [EMPTY] = {.margins = {.left = FRAME, .top = FRAME}},
};
static const ActorSheet sheet = {.frame_width = FRAME,
                                 .frame_height = FRAME,
                                 .frame_count = FRAME_COUNT,
                                 .has_left_frames = true,
                                 .shapes = shapes};

/* Its walls are one tile thick, which is less than a box can grow by. */
typedef struct {
    uint8_t tiles[SIDE * SIDE];
    ActorTileMap map;
    Actor hero;
} Room;

static void show(Room *room, int32_t frame)
{
    ck_assert_int_eq(actor_set_frame(&room->hero, frame), MIDP_OK);
}

static int32_t move(Room *room, int32_t dx, int32_t dy)
{
    return actor_move_on_tiles(&room->hero, &room->map, dx, dy);
}

/* The hero begins in the middle. No call fails, so it needs no phone. */
static void build_room(Room *room, const ActorSheet *frames)
{
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        room->tiles[i] = i % SIDE % (SIDE - 1) == 0 || i / SIDE % (SIDE - 1) == 0;
    room->map = (ActorTileMap){SIDE, SIDE, TILE, TILE, room->tiles};
    ck_assert_int_eq(actor_init(NULL, frames, &room->hero), MIDP_OK);
    actor_set_position(&room->hero, 32, 32);
}

#define ASSERT_BOX_AT(room, left, top)                                                             \
    do {                                                                                           \
        ck_assert_int_eq(actor_get_shrunk_box(&(room).hero).x, left);                              \
        ck_assert_int_eq(actor_get_shrunk_box(&(room).hero).y, top);                               \
    } while (0)

static const int32_t speeds[] = {1, 3, 50, INT32_MAX};

TEST_EACH(legs_that_grow_into_the_floor_stand_on_it_and_walk_over_its_seams, speeds)
{
    Room room;
    build_room(&room, &sheet);
    move(&room, 0, 99);
    show(&room, LEGS);
    ActorBox sunk = actor_get_shrunk_box(&room.hero);
    ck_assert_int_gt(actor_tiles_slide(&room.map, sunk, 0, speeds[_i]).box.y, sunk.y);

    ck_assert_int_eq(move(&room, 9, speeds[_i]), ACTOR_SIDE_TOP);
    ASSERT_BOX_AT(room, sunk.x + 9, FLOOR - 10);
}

TEST(legs_that_grow_as_a_jump_begins_do_not_end_it)
{
    Room room;
    build_room(&room, &sheet);
    move(&room, 0, 99);
    show(&room, LEGS);
    ck_assert_int_eq(move(&room, 0, -5), ACTOR_SIDE_NONE);
    ASSERT_BOX_AT(room, 38, FLOOR - 15);
}

TEST_TIMES(a_box_that_grows_in_a_corner_is_pushed_out_of_both_walls, 4)
{
    int32_t dx = _i % 2 ? 99 : -99, dy = _i / 2 ? 99 : -99;
    Room room;
    build_room(&room, &sheet);
    int32_t sides = move(&room, dx, dy);
    show(&room, WHOLE);
    ck_assert_int_eq(move(&room, dx, dy), sides);
    ASSERT_BOX_AT(room, dx > 0 ? RIGHT_WALL - FRAME : TILE, dy > 0 ? FLOOR - FRAME : TILE);
}

TEST(turning_round_does_not_mirror_the_box_to_the_far_side_of_a_wall)
{
    Room room;
    build_room(&room, &sheet);
    show(&room, ASIDE);
    move(&room, 99, 99);
    actor_set_facing(&room.hero, ACTOR_FACING_LEFT);
    ck_assert_int_ge(actor_get_shrunk_box(&room.hero).x, RIGHT_WALL + TILE);
    ck_assert_int_eq(move(&room, -1, 1), ACTOR_SIDE_TOP);
    ASSERT_BOX_AT(room, RIGHT_WALL - 4, FLOOR - 4);
}

TEST(a_box_that_grows_into_a_step_does_not_climb_it)
{
    Room room;
    build_room(&room, &sheet);
    room.tiles[(SIDE - 2) * SIDE + 14] = 1;
    for (int32_t i = 0; i < 20; i++) {
        show(&room, i % 2 ? WHOLE : LEGS);
        move(&room, 0, 99);
        move(&room, 5, 1);
    }
    ASSERT_BOX_AT(room, 14 * TILE - FRAME, FLOOR - FRAME);
}

TEST(in_a_gap_too_low_for_its_frame_an_actor_stays_on_the_floor_and_walks_out)
{
    Room room;
    build_room(&room, &sheet);
    move(&room, 0, 99);
    for (int32_t column = 5; column < 13; column++)
        room.tiles[(SIDE - 3) * SIDE + column] = 1;
    show(&room, TALL);
    ck_assert_int_eq(move(&room, 0, -9), ACTOR_SIDE_BOTTOM);
    for (int32_t x = 39; x < 60; x++) {
        ck_assert_int_eq(move(&room, 1, 2), ACTOR_SIDE_TOP);
        ASSERT_BOX_AT(room, x, FLOOR - 10);
    }
    ck_assert_int_eq(move(&room, -20, 0), ACTOR_SIDE_RIGHT);
    ASSERT_BOX_AT(room, 13 * TILE, FLOOR - 10);
}

TEST(a_frame_with_no_box_does_not_fall)
{
    Room room;
    build_room(&room, &sheet);
    show(&room, EMPTY);
    ck_assert_int_eq(move(&room, 0, 99), ACTOR_SIDE_TOP);
    ck_assert_int_eq(actor_get_y(&room.hero), FLOOR - FRAME);
    show(&room, SMALL);
    move(&room, 0, 99);
    show(&room, EMPTY);
    ck_assert_int_eq(move(&room, 0, 99), ACTOR_SIDE_TOP);
    ck_assert_int_eq(actor_get_y(&room.hero), FLOOR - 10);
}

TEST_TIMES(an_actor_that_is_put_into_the_floor_stands_on_it, 2)
{
    Room room;
    build_room(&room, &sheet);
    show(&room, WHOLE);
    if (_i)
        move(&room, 0, 1);
    actor_set_position(&room.hero, 32, FLOOR - FRAME + 7);
    ck_assert_int_eq(move(&room, 2, 1), ACTOR_SIDE_TOP);
    ASSERT_BOX_AT(room, 34, FLOOR - FRAME);
}

/* ---- Random games ---- */

static void roll_shapes(Dice *dice, ActorShape *rolled)
{
    for (int32_t frame = 0; frame < FRAME_COUNT; frame++) {
        ActorMargins *margins = &rolled[frame].margins;
        margins->left = (int32_t)roll(dice, 0, FRAME - 1);
        margins->right = (int32_t)roll(dice, 0, FRAME - 1 - margins->left);
        margins->top = (int32_t)roll(dice, 0, FRAME - 1);
        margins->bottom = (int32_t)roll(dice, 0, FRAME - 1 - margins->top);
    }
}

/* Blocks are put anywhere but where the hero begins. */
static void scatter_blocks(Dice *dice, Room *room, int32_t count)
{
    while (count-- > 0) {
        int32_t i = (int32_t)roll(dice, 0, SIDE * SIDE - 1);
        ActorBox block = {i % SIDE * TILE, i / SIDE * TILE, TILE, TILE};
        room->tiles[i] |= !actor_box_overlaps(block, actor_get_frame_box(&room->hero));
    }
}

/* A squeezed figure overlaps walls, but some of its lowest row is always in the open. */
static bool has_feet_in_room(const Room *room)
{
    ActorBox box = actor_get_shrunk_box(&room->hero);
    int32_t y = box.y + box.h - 1;
    for (int32_t x = box.x; x < box.x + box.w; x++)
        if (x >= 0 && x < RIGHT_WALL && y >= 0 && y < FLOOR &&
            !room->tiles[y / TILE * SIDE + x / TILE])
            return true;
    return false;
}

TEST(a_random_player_with_random_frames_never_leaves_the_room)
{
    enum { GAMES = 300, STEPS = 300 };
    Dice dice = {13};
    int32_t grown_into_tiles = 0;
    for (int32_t game = 0; game < GAMES; game++) {
        ActorShape rolled[FRAME_COUNT] = {0};
        ActorSheet frames = sheet;
        Room room;
        roll_shapes(&dice, rolled);
        frames.shapes = rolled;
        build_room(&room, &frames);
        int32_t blocks = game % 4 * 40, speed = game % 5 ? 6 : 500;
        scatter_blocks(&dice, &room, blocks);
        for (int32_t step = 0; step < STEPS; step++) {
            EXPECT(actor_set_frame(&room.hero, (int32_t)roll(&dice, 0, FRAME_COUNT - 1)) == MIDP_OK,
                   "no such frame");
            actor_set_facing(&room.hero,
                             roll(&dice, 0, 1) ? ACTOR_FACING_LEFT : ACTOR_FACING_RIGHT);
            grown_into_tiles += actor_tiles_overlap(&room.map, actor_get_shrunk_box(&room.hero));
            int32_t dx = (int32_t)roll(&dice, -speed, speed);
            move(&room, dx, (int32_t)roll(&dice, -speed, speed + 3));
            ActorBox box = actor_get_shrunk_box(&room.hero);
            EXPECT(has_feet_in_room(&room) && (blocks || !actor_tiles_overlap(&room.map, box)),
                   "game %d, step %d: " BOX_FORMAT, game, step, BOX_FIELDS(box));
        }
    }
    assert_mixed(grown_into_tiles, GAMES * STEPS);
}
