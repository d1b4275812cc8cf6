#include "view.h"

#include "panel.h"

enum { BORDER = 2, SMALLEST_CELL = 3, LARGEST_CELL = 24, FAR_OFF = 1 << 14 };

View view_framing(Area area)
{
    int64_t width = area.right - area.left, height = area.bottom - area.top;
    View view = {.stride = 1};
    for (;; view.stride *= 2) {
        int64_t columns = width / view.stride + 2 * (int64_t)BORDER,
                rows = height / view.stride + 2 * (int64_t)BORDER;
        view.cell = (int32_t)min64(min64(STAGE_WIDTH / columns, STAGE_HEIGHT / rows), LARGEST_CELL);
        if (view.cell >= SMALLEST_CELL)
            break;
    }
    view.left = area.left - (STAGE_WIDTH / view.cell * view.stride - width) / 2;
    view.top = area.top - (STAGE_HEIGHT / view.cell * view.stride - height) / 2;
    return view;
}

Area view_area(View view)
{
    return (Area){view.left, view.top, view_world_x(view, STAGE_WIDTH),
                  view_world_y(view, STAGE_HEIGHT)};
}

static int32_t on_stage(View view, int64_t doubled, int64_t origin)
{
    return (int32_t)clamp64((doubled - 2 * origin) * view.cell / (2 * view.stride), -FAR_OFF,
                            FAR_OFF);
}

ActorBox view_doubled_box(View view, Area doubled)
{
    int32_t x = on_stage(view, doubled.left, view.left), y = on_stage(view, doubled.top, view.top);
    return (ActorBox){x, y, on_stage(view, doubled.right, view.left) - x,
                      on_stage(view, doubled.bottom, view.top) - y};
}

ActorBox view_box(View view, Area area)
{
    return view_doubled_box(view, area_doubled(area));
}

int64_t view_world_x(View view, int32_t x)
{
    return view.left + x / view.cell * view.stride;
}

int64_t view_world_y(View view, int32_t y)
{
    return view.top + y / view.cell * view.stride;
}
