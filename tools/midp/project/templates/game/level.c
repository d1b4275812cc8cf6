/* The level is written as text, with a letter for each tile. */
#include "level.h"

#include <string.h>

/* The tiles of res/tiles.png, from left to right: grass, earth and brick. All are solid. */
static const char tile_letters[] = "=#B";

/* The hero is two tiles tall, and jumps three high. Rows may be added, or made longer. */
/* clang-format off */
static const char *const rows[] = {
    "B                            B",
    "B                            B",
    "B              *             B",
    "B                            B",
    "B            BBBBB           B",
    "B                         *  B",
    "B                            B",
    "B      BBBB         BBBBBBBBBB",
    "B *                          B",
    "B                            B",
    "BBBBB        BBBBB           B",
    "B        *                   B",
    "B                         *  B",
    "B       BBB                  B",
    "B                 *     =====B",
    "B  @                  ==#####B",
    "======================########",
    "##############################",
};
/* clang-format on */

enum { ROW_COUNT = sizeof rows / sizeof rows[0] };

char level_letter_at(int32_t column, int32_t row)
{
    return (char)(column < (int32_t)strlen(rows[row]) ? rows[row][column] : ' ');
}

/* On the map, 0 is open, and the tiles of the picture count from 1. */
static MidpStatus read_tile(MidpPhone *phone, int32_t column, int32_t row, uint8_t *tile)
{
    char letter = level_letter_at(column, row);
    const char *found = strchr(tile_letters, letter);
    if (!found && letter != ' ' && letter != HERO_LETTER && letter != STAR_LETTER)
        return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                          "letter %d of the level's row %d is not in tile_letters", column + 1,
                          row + 1);
    *tile = (uint8_t)(found ? found - tile_letters + 1 : 0);
    return MIDP_OK;
}

MidpStatus level_load(MidpPhone *phone, Level *level)
{
    MIDP_TRY(midp_image_create_image(phone, "/tiles.png", &level->image));
    if (midp_image_get_width(level->image) < (int32_t)strlen(tile_letters) * TILE_SIZE)
        return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                          "tiles.png has fewer tiles than tile_letters");

    int32_t columns = 0;
    for (int32_t row = 0; row < ROW_COUNT; row++)
        columns = midp_math_max(columns, (int32_t)strlen(rows[row]));
    uint8_t *tiles;
    MIDP_TRY(MIDP_NEW_ARRAY(phone, columns * ROW_COUNT, &tiles));
    for (int32_t i = 0; i < columns * ROW_COUNT; i++)
        MIDP_TRY(read_tile(phone, i % columns, i / columns, &tiles[i]));
    level->map = (ActorTileMap){columns, ROW_COUNT, TILE_SIZE, TILE_SIZE, tiles};
    return MIDP_OK;
}

MidpStatus level_draw(const Level *level, MidpGraphics *g)
{
    const ActorTileMap *map = &level->map;
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t column = 0; column < map->columns; column++) {
            int32_t tile = map->tiles[row * map->columns + column];
            ActorBox part = {(tile - 1) * TILE_SIZE, 0, TILE_SIZE, TILE_SIZE};
            if (tile != 0)
                MIDP_TRY(
                    actor_draw_part(g, level->image, part, column * TILE_SIZE, row * TILE_SIZE));
        }
    }
    return MIDP_OK;
}
