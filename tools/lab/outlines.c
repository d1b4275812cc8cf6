#include "outlines.h"

static Area within_frame(Shape figure, ActorBox box)
{
    return area_doubled(area_moved(area_of(box), figure.box.x, figure.box.y));
}

int32_t outlines_of(const Test *test, const Scene *scene, int shape, Area doubled[FIGURE_BOXES])
{
    Shape it = scene->shapes[shape];
    ActorBox frame = {0, 0, it.box.w, it.box.h};
    Area area = shape_area(it);
    switch (test->outline) {
    case OUTLINE_NONE:
        break;
    case OUTLINE_FRAME:
        doubled[0] = within_frame(it, frame);
        return 1;
    case OUTLINE_SHRUNK:
        doubled[0] = within_frame(it, actor_box_shrunk(frame, figure_margins(it)));
        return 1;
    case OUTLINE_PARTS:
        for (int32_t index = 0; index < FIGURE_BOXES; index++)
            doubled[index] = within_frame(it, figure_part(it, index));
        return FIGURE_BOXES;
    case OUTLINE_MARGINS:
        doubled[0] = area_doubled(scene_hit_box(scene));
        return shape == 0;
    case OUTLINE_MISTAKEN:
        doubled[0] = area_moved(shape_doubled_area(it), 2 * (area.left - it.box.x),
                                2 * (area.top - it.box.y));
        return 1;
    }
    return 0;
}
