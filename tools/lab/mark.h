/* What an operand of a comparison stands for, as something that the stage can draw. The listings
 * name these functions, in their comments. */
#ifndef LAB_MARK_H
#define LAB_MARK_H

#include "listings/types.h"
#include "scene.h"

typedef enum {
    MARK_NONE,
    MARK_COLUMN, /* an upright edge */
    MARK_ROW,    /* a level edge */
    MARK_POINT,
    MARK_LINE, /* from the area's left, top to its right, bottom */
    MARK_BOX,
    MARK_CIRCLE,
} MarkKind;

/* What an operand counts, in half pixels. */
typedef enum { HALF_PIXELS = 1, WHOLE_PIXELS = 2 } Unit;

typedef struct {
    MarkKind kind;
    Unit unit;    /* of an edge */
    Area doubled; /* in half pixels */
} Mark;

Mark mark_none(void);

/* An edge is as long as its box. It lies where the operand's value says, which for a faulty test
 * is not where the box ends: mark_placed puts it there. */
Mark mark_column(const Box *box);
Mark mark_row(const Box *box);
Mark mark_centred_column(const Box *box, Unit unit);
Mark mark_centred_row(const Box *box, Unit unit);
Mark mark_placed(Mark mark, int64_t value);

Mark mark_point(int64_t x, int64_t y);
Mark mark_line(int64_t x, int64_t y, int64_t to_x, int64_t to_y);
Mark mark_width(const Box *box);
Mark mark_height(const Box *box);
/* A line from the middle of the box, of so many half pixels. */
Mark mark_from_middle(const Box *box, int64_t dx, int64_t dy);

Mark mark_area(int64_t x, int64_t y, int64_t w, int64_t h);
Mark mark_box(const Box *box);
Mark mark_moved(const Box *box, int64_t dx, int64_t dy);
/* The box at a time of its move, which takes from 0 to `end`. */
Mark mark_on_the_way(const Box *box, int64_t dx, int64_t dy, int64_t time, int64_t end);
Mark mark_health_bar(const Box *monster);

Mark mark_circle(int64_t x, int64_t y, int64_t radius);

#endif
