/* The best two boxes, exactly.
 *
 * Once one box is chosen, the best second is the bounding box of the pixels that it leaves. And
 * between them the two must reach all four sides of the figure's bounds, so one of them reaches at
 * least two. That leaves two sides to choose, and a branch-and-bound search tries them all. */
#include "cover.h"

#include <stdlib.h>
#include <string.h>

/* A pixel is open if none of the other boxes covers it, and needed if it is also opaque. In these
 * tables, x and y count from the corner of the region that the pair lies in. */
struct Workspace {
    int32_t width, height;   /* of that region */
    uint8_t *open;           /* one row */
    int32_t *open_before;    /* for each x, y, how many open pixels lie above it and to its left */
    MidpArea *above, *below; /* for each y, the bounds of the needed pixels on that side of it */
    MidpArea *leftward, *rightward; /* the same for each x */
};

typedef struct {
    MidpArea first, second;
    int32_t cost; /* the open pixels that they cover */
} Pair;

Workspace *workspace_new(int32_t width, int32_t height)
{
    Workspace *work = calloc(1, sizeof *work);
    if (!work)
        return NULL;
    size_t across = (size_t)width + 1, down = (size_t)height + 1;
    work->open = malloc(across);
    work->open_before = malloc(across * down * sizeof(int32_t));
    work->above = malloc(down * sizeof(MidpArea));
    work->below = malloc(down * sizeof(MidpArea));
    work->leftward = malloc(across * sizeof(MidpArea));
    work->rightward = malloc(across * sizeof(MidpArea));
    if (work->open && work->open_before && work->above && work->below && work->leftward &&
        work->rightward)
        return work;
    workspace_free(work);
    return NULL;
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    free(workspace->open);
    free(workspace->open_before);
    free(workspace->above);
    free(workspace->below);
    free(workspace->leftward);
    free(workspace->rightward);
    free(workspace);
}

/* ---- The tables, which price any pair of boxes in constant time ---- */

static void find_open_pixels(Workspace *work, const Cover *others, MidpArea row)
{
    memset(work->open, 1, (size_t)work->width);
    for (int32_t index = 0; index < others->count; index++) {
        MidpArea taken = area_shared(others->boxes[index], row);
        memset(work->open + (midp_area_is_empty(taken) ? 0 : taken.left - row.left), 0,
               (size_t)area_size(taken));
    }
}

/* Leaves the bounds of the row alone in below[y], and extends each column's in rightward[x]. */
static void survey_row(Workspace *work, const uint8_t *opaque, int32_t y)
{
    const int32_t width = work->width, *previous = work->open_before + y * (width + 1);
    int32_t *sums = work->open_before + (y + 1) * (width + 1);
    int32_t open = 0, left = width, right = 0;
    sums[0] = 0;
    for (int32_t x = 0; x < width; x++) {
        open += work->open[x];
        sums[x + 1] = previous[x + 1] + open;
        if (work->open[x] & opaque[x]) {
            left = least(left, x);
            right = x + 1;
            work->rightward[x].top = least(work->rightward[x].top, y);
            work->rightward[x].bottom = y + 1;
        }
    }
    work->below[y] = (MidpArea){left, y, right, y + 1};
}

/* From the bounds of each line, in `after`, to the bounds of all lines before and from each. */
static void accumulate(MidpArea *before, MidpArea *after, int32_t count)
{
    before[0] = after[count] = (MidpArea){0};
    for (int32_t line = 0; line < count; line++)
        before[line + 1] = area_around(before[line], after[line]);
    for (int32_t line = count - 1; line >= 0; line--)
        after[line] = area_around(after[line], after[line + 1]);
}

static void survey(Workspace *work, Frame frame, const Cover *others, MidpArea region)
{
    work->width = region.right - region.left;
    work->height = region.bottom - region.top;
    memset(work->open_before, 0, ((size_t)work->width + 1) * sizeof(int32_t));
    for (int32_t x = 0; x < work->width; x++)
        work->rightward[x] = (MidpArea){x, work->height, x + 1, 0};
    for (int32_t y = region.top; y < region.bottom; y++) {
        find_open_pixels(work, others, (MidpArea){region.left, y, region.right, y + 1});
        survey_row(work, frame.opaque + y * frame.stride + region.left, y - region.top);
    }
    accumulate(work->above, work->below, work->height);
    accumulate(work->leftward, work->rightward, work->width);
}

static int32_t count_open(const Workspace *work, MidpArea box)
{
    if (midp_area_is_empty(box))
        return 0;
    const int32_t *top = work->open_before + box.top * (work->width + 1);
    const int32_t *bottom = work->open_before + box.bottom * (work->width + 1);
    return bottom[box.right] - bottom[box.left] - top[box.right] + top[box.left];
}

static int32_t cost_of(const Workspace *work, MidpArea a, MidpArea b)
{
    return count_open(work, a) + count_open(work, b) - count_open(work, area_shared(a, b));
}

static MidpArea needed_outside(const Workspace *work, MidpArea box)
{
    return area_around(area_around(work->above[box.top], work->below[box.bottom]),
                       area_around(work->leftward[box.left], work->rightward[box.right]));
}

/* ---- The search ---- */

enum { LEFT, TOP, RIGHT, BOTTOM, SIDES };

/* All the boxes of which each side lies between its low and its high, inclusive. */
typedef struct {
    int32_t low[SIDES], high[SIDES];
} Range;

static int32_t loosest_side(const Range *range)
{
    int32_t loosest = LEFT;
    for (int32_t side = TOP; side < SIDES; side++)
        if (range->high[side] - range->low[side] > range->high[loosest] - range->low[loosest])
            loosest = side;
    return loosest;
}

/* No first box in the range is less than the smallest, and none leaves less than the largest does.
 * If even those two together cost too much, the whole range is passed over. */
static void search(const Workspace *work, Range range, Pair *best)
{
    MidpArea smallest = {range.high[LEFT], range.high[TOP], range.low[RIGHT], range.low[BOTTOM]};
    MidpArea largest = {range.low[LEFT], range.low[TOP], range.high[RIGHT], range.high[BOTTOM]};
    MidpArea rest = needed_outside(work, largest);
    int32_t cost = cost_of(work, smallest, rest);
    if (cost >= best->cost)
        return;

    int32_t side = loosest_side(&range);
    if (range.low[side] == range.high[side]) {
        *best = (Pair){smallest, rest, cost};
        return;
    }
    Range lower = range, upper = range;
    lower.high[side] = (range.low[side] + range.high[side]) / 2;
    upper.low[side] = lower.high[side] + 1;
    search(work, lower, best);
    search(work, upper, best);
}

static void search_all(const Workspace *work, Pair *best)
{
    MidpArea bounds = work->below[0];
    /* One box is tried first, so that two are used only when they are better. */
    if (count_open(work, bounds) < best->cost)
        *best = (Pair){bounds, {0}, count_open(work, bounds)};
    if (midp_area_is_empty(bounds))
        return;

    const int32_t sides[SIDES] = {bounds.left, bounds.top, bounds.right, bounds.bottom};
    for (int32_t one = LEFT; one < SIDES; one++) {
        for (int32_t other = one + 1; other < SIDES; other++) {
            Range range = {{bounds.left, bounds.top, bounds.left, bounds.top},
                           {bounds.right, bounds.bottom, bounds.right, bounds.bottom}};
            range.low[one] = range.high[one] = sides[one];
            range.low[other] = range.high[other] = sides[other];
            search(work, range, best);
        }
    }
}

static MidpArea moved(MidpArea area, int32_t dx, int32_t dy)
{
    if (midp_area_is_empty(area))
        return (MidpArea){0};
    return (MidpArea){area.left + dx, area.top + dy, area.right + dx, area.bottom + dy};
}

bool cover_refit_pair(Workspace *workspace, Frame frame, Cover *cover, int32_t first,
                      int32_t second)
{
    MidpArea region = area_around(cover->boxes[first], cover->boxes[second]);
    if (midp_area_is_empty(region))
        return false;
    Cover others = *cover;
    others.boxes[first] = others.boxes[second] = (MidpArea){0};
    survey(workspace, frame, &others, region);

    Pair best = {moved(cover->boxes[first], -region.left, -region.top),
                 moved(cover->boxes[second], -region.left, -region.top), 0};
    int32_t old_cost = best.cost = cost_of(workspace, best.first, best.second);
    search_all(workspace, &best);
    cover->boxes[first] = moved(best.first, region.left, region.top);
    cover->boxes[second] = moved(best.second, region.left, region.top);
    cover->covered -= old_cost - best.cost;
    return best.cost < old_cost;
}
