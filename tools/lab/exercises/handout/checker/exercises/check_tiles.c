/* tiles.c. Box b is the whole level, and one or all but one of its tiles are solid. */
#include "../catalogue.h"

#include <stdio.h>
#include <string.h>

/* The case's numbers. The odd tile is the only solid one, or else the only one that is not. */
enum { TILE_SIZE, ODD_TILE, ODD_TILE_IS_A_HOLE };
enum { MAX_TILES_ACROSS = 16, MAX_TILE_SIZE = 4096, MAX_TILES_IN_A_BOX = 5 };

static int32_t columns_in(const Case *it)
{
    return it->b.w / it->numbers[TILE_SIZE];
}

static int32_t tiles_in(const Case *it)
{
    return columns_in(it) * (it->b.h / it->numbers[TILE_SIZE]);
}

static Box tile_box(const Case *it, int32_t tile)
{
    int32_t size = it->numbers[TILE_SIZE];
    return (Box){tile % columns_in(it) * size, tile / columns_in(it) * size, size, size};
}

static bool is_solid(const Case *it, int32_t tile)
{
    return (tile == it->numbers[ODD_TILE]) != it->numbers[ODD_TILE_IS_A_HOLE];
}

/* Solid tiles lie before and after the level in memory, so that a bad index gives a wrong answer
 * on every machine. */
static Answer ask(Function function, const Case *it)
{
    enum { GUARD = 4096 };
    uint8_t memory[2 * GUARD], *tiles = memory + GUARD;
    memset(memory, 1, sizeof memory);
    for (int32_t tile = 0; tile < tiles_in(it); tile++)
        tiles[tile] = is_solid(it, tile) ? (uint8_t)(1 + tile * 37 % 255) : 0;
    TileLevel level = {it->numbers[TILE_SIZE], columns_in(it), tiles_in(it) / columns_in(it),
                       tiles};
    return (Answer){.yes = ((bool (*)(Box, TileLevel))function)(it->a, level)};
}

static bool meets_a_wall(const Case *it, Box box)
{
    for (int32_t tile = 0, count = tiles_in(it); tile < count; tile++)
        if (is_solid(it, tile) && share_a_pixel(box, tile_box(it, tile)))
            return true;
    return false;
}

static Answer truth(const Case *it)
{
    return (Answer){.yes = meets_a_wall(it, it->a)};
}

/* ---- Cases ---- */

/* A level of 4 x 3 tiles of 2 pixels. If `apart` is 0, the box stays within it. */
static Case small_case(Chooser *chooser, const Round *round)
{
    Case it = {.b = {0, 0, 8, 6}, .numbers = {[TILE_SIZE] = 2}};
    it.a.w = (int32_t)choose(chooser, round->smallest, round->largest);
    it.a.h = (int32_t)choose(chooser, round->smallest, round->largest);
    int32_t x = (int32_t)choose(chooser, -round->apart, it.b.w - 1 + round->apart);
    int32_t y = (int32_t)choose(chooser, -round->apart, it.b.h - 1 + round->apart);
    it.a.x = round->apart ? x : (int32_t)lesser(x, it.b.w - it.a.w);
    it.a.y = round->apart ? y : (int32_t)lesser(y, it.b.h - it.a.h);
    it.numbers[ODD_TILE] = (int32_t)choose(chooser, 0, tiles_in(&it) - 1);
    return it;
}

/* Sets the w of the level, and the x and w of the box. Returns the odd tile's column. */
static int32_t large_span(Chooser *chooser, Case *it)
{
    int32_t size = it->numbers[TILE_SIZE], columns = (int32_t)choose(chooser, 1, MAX_TILES_ACROSS);
    int32_t column = (int32_t)choose(chooser, 0, columns - 1);
    it->b.w = columns * size;
    it->a.w = choose_size(chooser, MAX_TILES_IN_A_BOX * size);
    int64_t offsets[] = {-it->a.w, size, 0, size - it->a.w, (size - it->a.w) / 2};
    int64_t x = column * size + offsets[choose(chooser, 0, COUNT_OF(offsets) - 1)];
    x += choose(chooser, 0, 9) ? choose(chooser, -1, 1) : choose_signed(chooser, USUAL_LIMIT);
    it->a.x = (int32_t)clamped(x, -USUAL_LIMIT, USUAL_LIMIT);
    return column;
}

static Case large_case(Chooser *chooser, const Round *round)
{
    Case it = {.numbers = {[TILE_SIZE] = choose_size(chooser, round->largest)}};
    int32_t row = large_span(chooser, &it);
    it = case_transposed(it);
    int32_t column = large_span(chooser, &it);
    it.numbers[ODD_TILE] = row * columns_in(&it) + column;
    it.numbers[ODD_TILE_IS_A_HOLE] = choose(chooser, 0, 3) == 0;
    return it;
}

static const Round inside = {small_case, .smallest = 1, .largest = 5};
static const Round outside = {small_case, .apart = 3, .smallest = 1, .largest = 3,
                              .hint = "The box reaches outside the level, where there are no "
                                      "tiles to read. And in C, -1 / tile_size is 0, not -1: keep "
                                      "to the level before you divide."};
static const Round large = {large_case, 4000, .largest = MAX_TILE_SIZE,
                            .hint = "One small level passes. Tiles may be of any size, not only a "
                                    "power of two, and a box may be far outside the level. Does a "
                                    "number overflow its type?"};

/* ---- Hints ---- */

static bool hits_a_touched_wall(const Failure *failure)
{
    Box a = failure->it.a;
    return failure->given.yes && meets_a_wall(&failure->it, (Box){a.x, a.y, a.w + 1, a.h + 1});
}

static bool probes_the_corners(const Failure *failure)
{
    Box wall = tile_box(&failure->it, failure->it.numbers[ODD_TILE]);
    return !failure->given.yes && corners_covered(wall, failure->it.a) == 0;
}

static bool stops_short(const Failure *failure)
{
    Box a = failure->it.a;
    return !failure->given.yes && !meets_a_wall(&failure->it, (Box){a.x, a.y, 1, 1});
}

static const Hint hints[] = {
    {hits_a_touched_wall, "The box only touches the wall. Its last pixel is x + w - 1, so that is "
                          "the number to divide."},
    {probes_the_corners, "The wall lies between the corners of the box. A box can be larger than a "
                         "tile, so look at every tile under it."},
    {stops_short, "The wall is under the right or the bottom of the box. Go on to the tile of its "
                  "last pixel, and include that tile."},
    {NULL, "A tile is tiles[row * columns + column], and any number but 0 is solid. The column "
           "comes from x, and the row from y."},
};

/* ---- Showing a case ---- */

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    bool is_wall = meets_a_wall(it, (Box){(int32_t)x, (int32_t)y, 1, 1});
    if (is_wall && !covers(it->a, x, y))
        return 'W';
    return mark_of(covers(it->a, x, y), is_wall, covers(it->b, x, y) ? '-' : '.');
}

static void show_case(const Case *it)
{
    int32_t columns = columns_in(it), odd = it->numbers[ODD_TILE];
    show_box("a", it->a);
    printf("    level = {tile_size = %d, columns = %d, rows = %d}\n", it->numbers[TILE_SIZE],
           columns, tiles_in(it) / columns);
    printf("    %s in column %d of row %d is solid.\n",
           it->numbers[ODD_TILE_IS_A_HOLE] ? "Every tile but that" : "Only the tile", odd % columns,
           odd / columns);
    show_picture(it, mark_at, (Box[]){it->a, it->b, tile_box(it, odd)}, 3,
                 "Each mark is 1 pixel wide. W is a solid tile, - is an empty one, and # is in "
                 "both a and a solid tile.");
}

/* The lab takes a move, which is none here, and then each row as a number with a bit for a tile. */
static void show_in_lab(const char *lesson, const Case *it)
{
    enum { FIRST_ROW = 9 };
    int32_t columns = columns_in(it), rows = tiles_in(it) / columns;
    int32_t numbers[FIRST_ROW + MAX_TILES_ACROSS] = {
        it->a.x, it->a.y, it->a.w, it->a.h, 0, 0, it->numbers[TILE_SIZE], columns, rows};
    for (int32_t tile = 0; tile < tiles_in(it); tile++)
        numbers[FIRST_ROW + tile / columns] |= is_solid(it, tile) << tile % columns;
    show_lab_command(lesson, numbers, FIRST_ROW + rows);
}

const Exercise exercise_tiles = {
    .file = "tiles.c",
    .function = "box_is_in_a_wall",
    .lesson = "tiles",
    .ask = ask,
    .truth = truth,
    .rounds = {&inside, &outside, &large},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
    .forbids_floating_point = true,
};
