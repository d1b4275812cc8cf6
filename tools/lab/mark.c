#include "mark.h"

static ActorBox plain(const Box *box)
{
    return (ActorBox){box->x, box->y, box->w, box->h};
}

static Mark mark_of(MarkKind kind, Area doubled)
{
    return (Mark){kind, WHOLE_PIXELS, doubled};
}

static Area doubled_box(const Box *box, ShapeKind kind)
{
    return shape_doubled_area((Shape){kind, plain(box)});
}

Mark mark_none(void)
{
    return (Mark){.kind = MARK_NONE};
}

Mark mark_column(const Box *box)
{
    return mark_of(MARK_COLUMN, doubled_box(box, SHAPE_BOX));
}

Mark mark_row(const Box *box)
{
    return mark_of(MARK_ROW, doubled_box(box, SHAPE_BOX));
}

Mark mark_centred_column(const Box *box, Unit unit)
{
    return (Mark){MARK_COLUMN, unit, doubled_box(box, SHAPE_CENTRED)};
}

Mark mark_centred_row(const Box *box, Unit unit)
{
    return (Mark){MARK_ROW, unit, doubled_box(box, SHAPE_CENTRED)};
}

Mark mark_placed(Mark mark, int64_t value)
{
    if (mark.kind == MARK_COLUMN)
        mark.doubled.left = mark.doubled.right = value * mark.unit;
    else if (mark.kind == MARK_ROW)
        mark.doubled.top = mark.doubled.bottom = value * mark.unit;
    return mark;
}

Mark mark_point(int64_t x, int64_t y)
{
    return mark_of(MARK_POINT, area_doubled((Area){x, y, x, y}));
}

Mark mark_line(int64_t x, int64_t y, int64_t to_x, int64_t to_y)
{
    return mark_of(MARK_LINE, area_doubled((Area){x, y, to_x, to_y}));
}

Mark mark_width(const Box *box)
{
    return mark_line(box->x, box->y, (int64_t)box->x + box->w, box->y);
}

Mark mark_height(const Box *box)
{
    return mark_line(box->x, box->y, box->x, (int64_t)box->y + box->h);
}

Mark mark_from_middle(const Box *box, int64_t dx, int64_t dy)
{
    int64_t x = 2 * (int64_t)box->x + box->w, y = 2 * (int64_t)box->y + box->h;
    return mark_of(MARK_LINE, (Area){x, y, x + dx, y + dy});
}

Mark mark_area(int64_t x, int64_t y, int64_t w, int64_t h)
{
    return mark_of(MARK_BOX, area_doubled((Area){x, y, x + w, y + h}));
}

Mark mark_box(const Box *box)
{
    return mark_moved(box, 0, 0);
}

Mark mark_moved(const Box *box, int64_t dx, int64_t dy)
{
    return mark_area(box->x + dx, box->y + dy, box->w, box->h);
}

Mark mark_on_the_way(const Box *box, int64_t dx, int64_t dy, int64_t time, int64_t end)
{
    return mark_of(MARK_BOX, area_moved(doubled_box(box, SHAPE_BOX), 2 * dx * time / end,
                                        2 * dy * time / end));
}

Mark mark_health_bar(const Box *monster)
{
    return mark_of(MARK_BOX, area_doubled(health_bar_over(plain(monster))));
}

Mark mark_circle(int64_t x, int64_t y, int64_t radius)
{
    return mark_of(MARK_CIRCLE,
                   area_doubled((Area){x - radius, y - radius, x + radius, y + radius}));
}
