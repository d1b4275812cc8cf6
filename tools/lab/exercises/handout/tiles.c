/* Does box a share a pixel with a solid tile? exercise.h says what a TileLevel holds. The box may
 * be partly or wholly outside the level, where nothing is solid.
 *
 *     - - - - W W     These tiles are 2 pixels wide, and W is solid. The answer is false:
 *     - a a a W W     the box only touches the wall.
 *
 * A tile is from 1 to 4,096 pixels wide, and a level from 1 to 16 tiles each way. The box is from
 * 1 pixel to 5 tiles each way, and its x and y are not beyond 100,000, either way. Do without float
 * and double.
 *
 * Check it with: sh check.sh tiles.c */
#include "exercise.h"

bool box_is_in_a_wall(Box a, TileLevel level)
{
    not_written_yet(); /* Replace this line with your answer. */
}
