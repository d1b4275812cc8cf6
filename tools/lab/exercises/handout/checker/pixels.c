#include "pixels.h"

int64_t lesser(int64_t first, int64_t second)
{
    return first < second ? first : second;
}

int64_t greater(int64_t first, int64_t second)
{
    return first > second ? first : second;
}

int64_t clamped(int64_t value, int64_t low, int64_t high)
{
    return greater(low, lesser(value, high));
}

Area area_of(Box box)
{
    return (Area){box.x, box.y, (int64_t)box.x + box.w, (int64_t)box.y + box.h};
}

static bool area_covers(const Area *area, int64_t x, int64_t y)
{
    return !(x < area->left || y < area->top || x >= area->right || y >= area->bottom);
}

/* If any pixel is shared, then a first one is. That one lies in the first column of a or of b, and
 * in the first row of a or of b, which leaves four pixels to look at. */
bool areas_meet(Area a, Area b)
{
    for (int pixel = 0; pixel < 4; pixel++) {
        int64_t x = pixel % 2 ? a.left : b.left, y = pixel / 2 ? a.top : b.top;
        if (area_covers(&a, x, y) && area_covers(&b, x, y))
            return true;
    }
    return false;
}

bool covers(Box box, int64_t x, int64_t y)
{
    Area area = area_of(box);
    return area_covers(&area, x, y);
}

bool share_a_pixel(Box a, Box b)
{
    return areas_meet(area_of(a), area_of(b));
}

int corners_covered(Box a, Box b)
{
    int count = 0;
    for (int corner = 0; corner < 4; corner++)
        count += covers(a, b.x + corner % 2 * (b.w - 1), b.y + corner / 2 * (b.h - 1));
    return count;
}

Box box_moved(Box box, Move move)
{
    return (Box){box.x + move.dx, box.y + move.dy, box.w, box.h};
}

Box box_grown(Box box, int32_t margin)
{
    return box_within(box, (Margins){-margin, -margin, -margin, -margin});
}

Box box_within(Box box, Margins margins)
{
    return (Box){box.x + margins.left, box.y + margins.top, box.w - margins.left - margins.right,
                 box.h - margins.top - margins.bottom};
}

int64_t move_length(Move move)
{
    return llabs(move.dx) + llabs(move.dy);
}

int32_t fewest_steps(bool (*is_far_enough)(const void *question, int32_t steps),
                     const void *question)
{
    int32_t too_few = -1, enough = 0;
    while (!is_far_enough(question, enough)) {
        too_few = enough;
        enough = 2 * enough + 1;
    }
    while (enough - too_few > 1) {
        int32_t middle = (too_few + enough) / 2;
        if (is_far_enough(question, middle))
            enough = middle;
        else
            too_few = middle;
    }
    return enough;
}
