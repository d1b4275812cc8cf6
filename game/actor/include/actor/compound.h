/* A picture is larger than the figure in it. These are the two classic remedies:
 *
 *     ........     ........
 *     ..####..     ..11....
 *     ..####..     ..112222
 *     ..####..     ..11....
 *     a shrunk     several boxes, behind
 *     box          one bounding box */
#ifndef ACTOR_COMPOUND_H
#define ACTOR_COMPOUND_H

#include <actor/box.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int32_t left, top, right, bottom;
} ActorMargins;

/* The box with the margins taken off its sides; a negative margin adds. If nothing is left, the
 * size is 0. A box that would not fit in int32_t is cut to fit. */
ActorBox actor_box_shrunk(ActorBox box, ActorMargins margins);

/* A figure of several boxes, which count from the figure's own position. */
typedef struct {
    const ActorBox *boxes;
    int32_t count;
    int64_t left, top, right, bottom; /* the bounding box, which actor_compound works out */
} ActorCompound;

/* Keeps the pointer, not a copy. Make it once, not for each test. */
ActorCompound actor_compound(const ActorBox *boxes, int32_t count);

/* Whether a box of `a`, placed at ax, ay, shares a pixel with a box of `b`, placed at bx, by. Most
 * pairs of figures are far apart, and for them only the bounding boxes are compared. */
bool actor_compound_overlaps(const ActorCompound *a, int32_t ax, int32_t ay, const ActorCompound *b,
                             int32_t bx, int32_t by);

#ifdef __cplusplus
}
#endif

#endif
