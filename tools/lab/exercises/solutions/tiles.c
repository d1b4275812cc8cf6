#include "exercise.h"

/* Division rounds towards 0, which is wrong for a pixel left of the level or above it. */
static int32_t tile_of(int32_t pixel, int32_t tile_size)
{
    return pixel < 0 ? -1 : pixel / tile_size;
}

static bool is_solid(TileLevel level, int32_t column, int32_t row)
{
    return column >= 0 && column < level.columns && row >= 0 && row < level.rows &&
           level.tiles[row * level.columns + column] != 0;
}

bool box_is_in_a_wall(Box a, TileLevel level)
{
    int32_t size = level.tile_size;
    for (int32_t row = tile_of(a.y, size); row <= tile_of(a.y + a.h - 1, size); row++)
        for (int32_t column = tile_of(a.x, size); column <= tile_of(a.x + a.w - 1, size); column++)
            if (is_solid(level, column, row))
                return true;
    return false;
}
