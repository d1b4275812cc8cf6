#include "exercise.h"

/* The empty columns, or rows, between two spans. */
static int32_t gap_along(int32_t a_start, int32_t a_size, int32_t b_start, int32_t b_size)
{
    int32_t gap = a_start < b_start ? b_start - (a_start + a_size) : a_start - (b_start + b_size);
    return gap > 0 ? gap : 0;
}

/* A diagonal step crosses a column and a row at once, so only the wider gap counts. */
int32_t gap_between(Box a, Box b)
{
    int32_t columns = gap_along(a.x, a.w, b.x, b.w), rows = gap_along(a.y, a.h, b.y, b.h);
    return columns > rows ? columns : rows;
}
