#include "framing.h"

#include "monster.h"
#include "outlines.h"

/* The shape's area, with its edges in order even if its size is negative. */
static Area extent_of(Shape shape)
{
    Area area = shape_area(shape);
    return area_union(area, (Area){area.right, area.bottom, area.left, area.top});
}

static Area path_of_a(const Scene *scene)
{
    Area a = extent_of(scene->shapes[0]);
    return area_union(a, area_moved(a, scene->dx, scene->dy));
}

/* Every x, y at which the shape that the map moves could meet the other. */
static Area map_extent(const Lab *lab)
{
    Shape mover = lab->scene.shapes[!lab->lesson->maps_a];
    Area other = lab->lesson->maps_a ? extent_of(lab->scene.shapes[1]) : path_of_a(&lab->scene);
    Area reach = area_moved(extent_of(mover), -(int64_t)mover.box.x, -(int64_t)mover.box.y);
    if (lab_has_part(lab, PART_MARGINS))
        other = area_union(other, scene_hit_box(&lab->scene));
    Area extent = {other.left - reach.right, other.top - reach.bottom, other.right - reach.left + 1,
                   other.bottom - reach.top + 1};
    if (mover.kind != SHAPE_CENTRED)
        return extent;
    /* A test that takes corners for centres finds its hits elsewhere. */
    ActorBox a = lab->scene.shapes[0].box;
    return area_union(extent,
                      area_moved(extent, mover.box.w / 2 - a.w / 2, mover.box.h / 2 - a.h / 2));
}

/* Extends the area to INT32_MAX, where sums overflow, if that is no further off than it is wide. */
static Area with_int32_limit(Area area)
{
    int64_t end = INT32_MAX + INT64_C(1);
    if (area.right < end && end - area.right <= min64(area.right - area.left, STAGE_WIDTH))
        area.right = end;
    return area;
}

/* With the boxes that the test takes the shapes to be. */
static Area with_outlines(const Lab *lab, Area area)
{
    for (int shape = 0; shape < 2; shape++) {
        Area doubled[FIGURE_BOXES];
        for (int32_t index = outlines_of(lab->test, &lab->scene, shape, doubled) - 1; index >= 0;
             index--) {
            Area it = doubled[index];
            area = area_union(area, (Area){it.left / 2, it.top / 2, it.right / 2, it.bottom / 2});
        }
    }
    return area;
}

/* The graphs cover the bottom of the stage, and there must be room to draw the sword back. */
static Area with_room_for_graphs(Area area)
{
    int64_t width = area.right - area.left, height = area.bottom - area.top;
    return (Area){area.left - width / 4, area.top, area.right,
                  area.bottom + max64(height, width) / 2};
}

static Area level_area(const Scene *scene)
{
    return (Area){0, 0, scene->columns * scene->tile_size, scene->rows * scene->tile_size};
}

/* A whole level is too small to show a snag, so the stage shows the tiles round the move. */
static Area with_tiles_around(const Scene *scene, Area area)
{
    int64_t size = scene->tile_size;
    Area around = {area.left - size, area.top - size, area.right + size, area.bottom + size};
    Area tiles = area_intersection(around, level_area(scene));
    return area_union(area, area_is_empty(tiles) ? level_area(scene) : tiles);
}

static Area wanted_area(const Lab *lab)
{
    const Scene *scene = &lab->scene;
    Area area = path_of_a(scene);
    if (scene->tile_size > 0)
        return lab->shows_map ? area_union(area, level_area(scene)) : area;
    area = with_outlines(lab, area_union(area, extent_of(scene->shapes[1])));
    if (scene->has_time)
        return area_union(area, health_bar_over(scene->shapes[1].box));
    /* A pair that is far from the crowd would be too small to see beside it. */
    if (scene->has_crowd &&
        share_a_pixel(area, (Area){-CROWD_WIDTH, -CROWD_HEIGHT, INT64_C(2) * CROWD_WIDTH,
                                   INT64_C(2) * CROWD_HEIGHT}))
        return area_union(area, (Area){0, 0, CROWD_WIDTH, CROWD_HEIGHT});
    if (scene->has_lanes)
        area = area_union(area, scene_lane(scene, area));
    if (lab->answer.has_end) {
        Area end = extent_of(scene->shapes[0]);
        area = area_union(area, area_moved(end, lab->answer.x - end.left, lab->answer.y - end.top));
    }
    return with_int32_limit(lab->shows_map ? area_union(area, map_extent(lab)) : area);
}

void fit_view(Lab *lab)
{
    Area area = wanted_area(lab);
    if (lab->scene.tile_size > 0)
        area = with_tiles_around(&lab->scene, area);
    if (lab->scene.has_time)
        area = with_room_for_graphs(area);
    lab->view = view_framing(area);
}

void keep_in_view(Lab *lab)
{
    Area wanted = wanted_area(lab), seen = view_area(lab->view);
    if (lab->scene.has_time)
        seen.bottom = view_world_y(lab->view, GRAPHS_TOP);
    if (wanted.left < seen.left || wanted.top < seen.top || wanted.right > seen.right ||
        wanted.bottom > seen.bottom)
        fit_view(lab);
}
