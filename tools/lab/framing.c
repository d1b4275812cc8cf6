/* Choosing the part of the world that the stage shows. */
#include "lab.h"

/* Also for a shape whose size is negative. */
static Area extent_of(Shape shape)
{
    Area area = shape_area(shape);
    return area_around(area, (Area){area.right, area.bottom, area.left, area.top});
}

static Area path_of_a(const Scene *scene)
{
    Area a = extent_of(scene->shapes[0]);
    return area_around(a, area_moved(a, scene->dx, scene->dy));
}

/* Every x, y at which the shape that the map moves could meet the other. */
static Area map_extent(const Lab *lab)
{
    Shape mover = lab->scene.shapes[!lab->lesson->maps_a];
    Area other = lab->lesson->maps_a ? extent_of(lab->scene.shapes[1]) : path_of_a(&lab->scene);
    Area reach = area_moved(extent_of(mover), -(int64_t)mover.box.x, -(int64_t)mover.box.y);
    Area extent = {other.left - reach.right, other.top - reach.bottom, other.right - reach.left + 1,
                   other.bottom - reach.top + 1};
    if (mover.kind != SHAPE_CENTRED)
        return extent;
    /* A test that takes corners for centres finds its hits elsewhere. */
    ActorBox a = lab->scene.shapes[0].box;
    return area_around(extent,
                       area_moved(extent, mover.box.w / 2 - a.w / 2, mover.box.h / 2 - a.h / 2));
}

/* The end of the integers is worth seeing, if it is no further off than the area is wide. */
static Area with_end_of_integers(Area area)
{
    int64_t end = INT32_MAX + INT64_C(1);
    if (area.right < end && end - area.right <= lesser(area.right - area.left, STAGE_WIDTH))
        area.right = end;
    return area;
}

static Area wanted_area(const Lab *lab)
{
    const Scene *scene = &lab->scene;
    Area area = path_of_a(scene);
    if (scene->tile_size > 0)
        return area_around(
            area, (Area){0, 0, scene->columns * scene->tile_size, scene->rows * scene->tile_size});
    area = area_around(area, extent_of(scene->shapes[1]));
    if (scene->has_crowd)
        return area_around(area, (Area){0, 0, CROWD_WIDTH, CROWD_HEIGHT});
    if (scene->has_lanes)
        area = area_around(area, scene_lane(scene, area));
    if (lab->answer.has_end) {
        Area end = extent_of(scene->shapes[0]);
        area =
            area_around(area, area_moved(end, lab->answer.x - end.left, lab->answer.y - end.top));
    }
    return with_end_of_integers(lab->shows_map ? area_around(area, map_extent(lab)) : area);
}

void lab_frame(Lab *lab)
{
    lab->view = view_framing(wanted_area(lab));
}

void lab_keep_in_view(Lab *lab)
{
    Area wanted = wanted_area(lab), seen = view_area(lab->view);
    if (wanted.left < seen.left || wanted.top < seen.top || wanted.right > seen.right ||
        wanted.bottom > seen.bottom)
        lab_frame(lab);
}
