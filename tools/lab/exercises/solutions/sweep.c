#include "exercise.h"

/* The part of the move, counted in ticks, in which the boxes may still overlap. */
typedef struct {
    int64_t from, until;
} Span;

/* They overlap along this axis while a has gone further than `enter`, and less far than `leave`. */
static Span narrow(Span span, int32_t enter, int32_t leave, int32_t distance, int64_t ticks)
{
    if (distance == 0)
        return enter < 0 && 0 < leave ? span : (Span){0, 0};
    int64_t from = (distance > 0 ? enter : leave) * ticks / distance;
    int64_t until = (distance > 0 ? leave : enter) * ticks / distance;
    return (Span){from > span.from ? from : span.from, until < span.until ? until : span.until};
}

bool hits_on_the_way(Box a, Box b, Move move)
{
    /* Both distances divide this number, so every time is a whole number of ticks. */
    int64_t ticks = llabs((int64_t)(move.dx ? move.dx : 1) * (move.dy ? move.dy : 1));
    Span span = {0, ticks};
    span = narrow(span, b.x - (a.x + a.w), b.x + b.w - a.x, move.dx, ticks);
    span = narrow(span, b.y - (a.y + a.h), b.y + b.h - a.y, move.dy, ticks);
    return span.from < span.until;
}
