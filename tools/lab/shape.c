#include "shape.h"

#include "figure.h"

bool shape_is_figure(Shape shape)
{
    return shape.kind == SHAPE_KNIGHT || shape.kind == SHAPE_BAT;
}

Area shape_doubled_area(Shape shape)
{
    int64_t x = 2 * (int64_t)shape.box.x, y = 2 * (int64_t)shape.box.y;
    int64_t w = shape.box.w, h = shape.box.h;
    if (shape.kind == SHAPE_CENTRED)
        return (Area){x - w, y - h, x + w, y + h};
    if (shape.kind == SHAPE_CIRCLE)
        return (Area){x - 2 * w, y - 2 * w, x + 2 * w, y + 2 * w};
    if (shape.kind == SHAPE_POINT)
        return (Area){x, y, x + 2, y + 2};
    return (Area){x, y, x + 2 * w, y + 2 * h};
}

static int64_t half_rounded_down(int64_t value)
{
    return (value - (value < 0)) / 2;
}

Area shape_area(Shape shape)
{
    Area doubled = shape_doubled_area(shape);
    return (Area){half_rounded_down(doubled.left), half_rounded_down(doubled.top),
                  half_rounded_down(doubled.right + 1), half_rounded_down(doubled.bottom + 1)};
}

void shape_grow(Shape *shape, int64_t wider, int64_t taller)
{
    ActorBox *box = &shape->box;
    if (shape_is_figure(*shape)) {
        int64_t scale = limited(box->w / FIGURE_SIZE + wider + taller, 1, FIGURE_MAX_SCALE);
        box->w = box->h = (int32_t)scale * FIGURE_SIZE;
    } else if (shape->kind == SHAPE_CIRCLE) {
        box->w = (int32_t)limited(box->w + wider + taller, 0, INT32_MAX);
    } else if (shape->kind != SHAPE_POINT) {
        box->w = (int32_t)limited(box->w + wider, 0, INT32_MAX);
        box->h = (int32_t)limited(box->h + taller, 0, INT32_MAX);
    }
}

void shape_stretch_to(Shape *shape, int64_t x, int64_t y)
{
    ActorBox box = shape->box;
    int64_t across = greater(x - box.x, 1), down = greater(y - box.y, 1);
    if (shape_is_figure(*shape))
        shape_grow(shape,
                   (greater(across, down) + FIGURE_SIZE / 2) / FIGURE_SIZE - box.w / FIGURE_SIZE,
                   0);
    else if (shape->kind == SHAPE_CIRCLE)
        shape_grow(shape, across - box.w, 0);
    else if (shape->kind == SHAPE_CENTRED)
        shape_grow(shape, 2 * across - box.w, 2 * down - box.h);
    else
        shape_grow(shape, across - box.w, down - box.h);
}

void shape_convert(Shape *shape, ShapeKind kind)
{
    ActorBox box = shape->box;
    int64_t w = box.w;
    if (kind == SHAPE_CIRCLE && shape->kind == SHAPE_BOX)
        *shape = (Shape){kind, {narrowed(box.x + w / 2), narrowed(box.y + w / 2), box.w / 2, 0}};
    else if (kind == SHAPE_BOX && shape->kind == SHAPE_CIRCLE)
        *shape = (Shape){
            kind, {narrowed(box.x - w), narrowed(box.y - w), narrowed(2 * w), narrowed(2 * w)}};
}
