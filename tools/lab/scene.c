#include "scene.h"

Area scene_lane(const Scene *scene, Area across)
{
    int64_t feet = shape_area(scene->shapes[0]).bottom, depth = greater(scene->lane_depth, 0);
    return (Area){across.left, feet - depth, across.right, feet + depth};
}

ActorTileMap scene_tile_map(const Scene *scene)
{
    return (ActorTileMap){scene->columns, scene->rows, scene->tile_size, scene->tile_size,
                          scene->tiles};
}

Area scene_tile_area(const Scene *scene, int32_t column, int32_t row)
{
    int32_t size = scene->tile_size;
    return area_of((ActorBox){column * size, row * size, size, size});
}

void scene_crowd(const Scene *scene, ActorBox boxes[CROWD])
{
    /* Multiples of numbers that share no factor with the field scatter well enough. */
    for (int32_t index = 0; index < CROWD; index++)
        boxes[index] = index < 2 ? scene->shapes[index].box
                                 : (ActorBox){index * index * 7 % (CROWD_WIDTH - 5),
                                              index * 19 % (CROWD_HEIGHT - 5), 3 + index % 3,
                                              3 + index / 2 % 3};
}
