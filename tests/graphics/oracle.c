#include "graphics/oracle.h"

#include <stdlib.h>

__extension__ typedef __int128 Wide;

/* How far from a pixel's middle a curve counts as near. */
static const double margin = 1.5;

static int64_t offset_at_step(int64_t delta, int64_t step, int64_t steps)
{
    int64_t distance = (int64_t)(((Wide)2 * step * llabs(delta) + steps) / ((Wide)2 * steps));
    return delta < 0 ? -distance : distance;
}

bool line_has_pixel(int64_t x1, int64_t y1, int64_t x2, int64_t y2, int64_t x, int64_t y)
{
    int64_t dx = x2 - x1, dy = y2 - y1;
    bool is_flat = llabs(dx) >= llabs(dy);
    int64_t steps = llabs(is_flat ? dx : dy), step = llabs(is_flat ? x - x1 : y - y1);
    if (steps == 0)
        return x == x1 && y == y1;
    return step <= steps && x == x1 + offset_at_step(dx, step, steps) &&
           y == y1 + offset_at_step(dy, step, steps);
}

bool fill_has_pixel(MidpRectangle box, int64_t x, int64_t y)
{
    return x >= box.x && x - box.x < box.width && y >= box.y && y - box.y < box.height;
}

bool outline_has_pixel(MidpRectangle box, int64_t x, int64_t y)
{
    x -= box.x;
    y -= box.y;
    return x >= 0 && y >= 0 && x <= box.width && y <= box.height &&
           (x == 0 || y == 0 || x == box.width || y == box.height);
}

static double clamp(double value, double least, double most)
{
    return value < least ? least : value > most ? most : value;
}

static double magnitude(double value)
{
    return value < 0 ? -value : value;
}

/* `across` and `down` are distances from the middle of the box. */
static bool holds(MidpRectangle box, double radius_x, double radius_y, double across, double down)
{
    if (across > box.width / 2.0 || down > box.height / 2.0)
        return false;
    across -= box.width / 2.0 - radius_x;
    down -= box.height / 2.0 - radius_y;
    if (across <= 0 || down <= 0)
        return true;
    return across * across / (radius_x * radius_x) + down * down / (radius_y * radius_y) <= 1;
}

Place place_in_round_rect(MidpRectangle box, int32_t arc_width, int32_t arc_height, int32_t x,
                          int32_t y)
{
    if (box.width < 0 || box.height < 0)
        return WELL_OUTSIDE;
    double radius_x = clamp(arc_width, 0, box.width) / 2;
    double radius_y = clamp(arc_height, 0, box.height) / 2;
    double across = magnitude(x + 0.5 - box.x - box.width / 2.0);
    double down = magnitude(y + 0.5 - box.y - box.height / 2.0);
    if (holds(box, radius_x, radius_y, across + margin, down + margin))
        return WELL_INSIDE;
    bool is_near = holds(box, radius_x, radius_y, across - margin, down - margin);
    return is_near ? NEAR_THE_EDGE : WELL_OUTSIDE;
}

/* How far a pixel lies counter-clockwise of the radius at an angle, in margins. */
static double side_of_radius(MidpRectangle box, int64_t degrees, int32_t x, int32_t y)
{
    const double cosine = 0.99984769515639124, sine = 0.01745240643728351; /* of one degree */
    double right = 1, up = 0;
    for (int64_t turns = (degrees % 360 + 360) % 360; turns > 0; turns--) {
        double turned = right * cosine - up * sine;
        up = right * sine + up * cosine;
        right = turned;
    }
    right *= box.width;
    up *= box.height;
    double cross =
        right * (box.y + box.height / 2.0 - y - 0.5) - up * (x + 0.5 - box.x - box.width / 2.0);
    return cross / ((magnitude(right) + magnitude(up)) * margin);
}

Place place_in_wedge(MidpRectangle box, int32_t start, int32_t sweep, int32_t x, int32_t y)
{
    if (llabs(sweep) >= 360)
        return WELL_INSIDE;
    int64_t from = sweep < 0 ? (int64_t)start + sweep : start;
    double after_start = side_of_radius(box, from, x, y);
    double before_end = -side_of_radius(box, from + llabs(sweep), x, y);
    bool needs_both = llabs(sweep) <= 180;
    double depth = (after_start < before_end) == needs_both ? after_start : before_end;
    return depth > 1 ? WELL_INSIDE : depth < -1 ? WELL_OUTSIDE : NEAR_THE_EDGE;
}
