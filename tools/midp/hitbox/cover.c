/* The search for the boxes that cover a frame.
 *
 * The best two boxes are found exactly. Once one box is chosen, the best second is the bounding box
 * of the pixels that it leaves. Between them the two must reach all four sides of the figure's
 * bounds, so one of them reaches at least two. That leaves two sides to choose, and a
 * branch-and-bound search tries them all.
 *
 * More boxes build on that: split the box that gains most, then refit pairs while that helps. */
#include "cover.h"

#include <stdlib.h>
#include <string.h>

static int32_t min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static MidpArea area_shared(MidpArea a, MidpArea b)
{
    return (MidpArea){max(a.left, b.left), max(a.top, b.top), min(a.right, b.right),
                      min(a.bottom, b.bottom)};
}

/* The smallest area that holds both. */
static MidpArea area_around(MidpArea a, MidpArea b)
{
    if (midp_area_is_empty(a) || midp_area_is_empty(b))
        return midp_area_is_empty(a) ? b : a;
    return (MidpArea){min(a.left, b.left), min(a.top, b.top), max(a.right, b.right),
                      max(a.bottom, b.bottom)};
}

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

/* Sets below[y] to the bounds of this row's needed pixels, and extends those of each column in
 * rightward[x]. */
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
            left = min(left, x);
            right = x + 1;
            work->rightward[x].top = min(work->rightward[x].top, y);
            work->rightward[x].bottom = y + 1;
        }
    }
    work->below[y] = (MidpArea){left, y, right, y + 1};
}

/* On entry, after[i] bounds row or column i alone. On return, before[i] bounds all those before i,
 * and after[i] all those from i on. */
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

/* ---- The best two boxes ---- */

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

/* Every first box in the range contains `smallest`, and leaves at least `rest` to the second box.
 * So the cost of those two is a lower bound, which can rule out the whole range. */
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

/* Replaces two of the boxes with the best two that there are, given the rest, and returns whether
 * fewer pixels are now covered. Either box may be empty, before or after. */
static bool refit_pair(Workspace *workspace, Frame frame, Cover *cover, int32_t first,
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

/* ---- Any number of boxes ---- */

static Cover one_box(Frame frame)
{
    Cover cover = {.count = 0};
    for (int32_t y = 0; y < frame.height; y++) {
        const uint8_t *row = frame.opaque + y * frame.stride;
        int32_t left = frame.width, right = 0;
        for (int32_t x = 0; x < frame.width; x++) {
            if (row[x]) {
                cover.opaque++;
                left = min(left, x);
                right = x + 1;
            }
        }
        if (left < right)
            cover.bounds = area_around(cover.bounds, (MidpArea){left, y, right, y + 1});
    }
    cover.boxes[0] = cover.bounds;
    cover.count = cover.opaque > 0;
    cover.covered = area_size(cover.bounds);
    return cover;
}

static uint32_t bit(int32_t index)
{
    return UINT32_C(1) << index;
}

/* Refits each box that has changed with every other, until none changes. */
static void settle(Workspace *work, Frame frame, Cover *cover, uint32_t changed)
{
    while (changed != 0 && cover->covered > cover->opaque) {
        uint32_t due = changed;
        changed = 0;
        for (int32_t first = 0; first < cover->count; first++) {
            for (int32_t second = first + 1; second < cover->count; second++) {
                uint32_t both = bit(first) | bit(second);
                if ((due & both) && refit_pair(work, frame, cover, first, second))
                    changed |= both;
            }
        }
    }
}

/* Gives the cover back as it was if no box gains by being split. */
static Cover with_one_more(Workspace *work, Frame frame, Cover cover)
{
    Cover best = cover;
    uint32_t changed = 0;
    for (int32_t index = 0; index < cover.count; index++) {
        Cover trial = cover;
        trial.boxes[trial.count++] = (MidpArea){0};
        refit_pair(work, frame, &trial, index, cover.count);
        if (trial.covered < best.covered) {
            best = trial;
            changed = bit(index) | bit(cover.count);
        }
    }
    if (best.count > 2)
        settle(work, frame, &best, changed);
    return best;
}

/* How much of the area lies in none of the boxes: cut the first box out, and ask about the up to
 * four pieces that are left. */
static int32_t count_uncovered(MidpArea area, const MidpArea *boxes, int32_t count)
{
    if (count == 0 || midp_area_is_empty(area))
        return area_size(area);
    MidpArea hole = area_shared(area, boxes[0]);
    if (midp_area_is_empty(hole))
        return count_uncovered(area, boxes + 1, count - 1);
    const MidpArea pieces[] = {{area.left, area.top, area.right, hole.top},
                               {area.left, hole.bottom, area.right, area.bottom},
                               {area.left, hole.top, hole.left, hole.bottom},
                               {hole.right, hole.top, area.right, hole.bottom}};
    int32_t total = 0;
    for (size_t index = 0; index < sizeof pieces / sizeof pieces[0]; index++)
        total += count_uncovered(pieces[index], boxes + 1, count - 1);
    return total;
}

/* Joins the two boxes that lose least by it. */
static Cover with_one_fewer(Workspace *work, Frame frame, Cover cover)
{
    int32_t kept = 0, dropped = 1, least_loss = INT32_MAX;
    for (int32_t first = 0; first < cover.count; first++) {
        for (int32_t second = first + 1; second < cover.count; second++) {
            MidpArea joined = area_around(cover.boxes[first], cover.boxes[second]);
            int32_t loss = count_uncovered(joined, cover.boxes, cover.count);
            if (loss < least_loss) {
                least_loss = loss;
                kept = first;
                dropped = second;
            }
        }
    }
    cover.boxes[kept] = area_around(cover.boxes[kept], cover.boxes[dropped]);
    cover.boxes[dropped] = cover.boxes[--cover.count];
    cover.covered += least_loss;
    settle(work, frame, &cover, bit(kept));
    return cover;
}

/* Refitting pairs cannot move a box to another part of the figure. Adding a box, and then joining
 * the two that lose least, can. */
static Cover rearranged(Workspace *work, Frame frame, Cover cover)
{
    while (cover.count > 2 && cover.covered > cover.opaque) {
        Cover trial = with_one_more(work, frame, cover);
        if (trial.count > cover.count)
            trial = with_one_fewer(work, frame, trial);
        if (trial.covered >= cover.covered)
            break;
        cover = trial;
    }
    return cover;
}

/* Drops each box that covers nothing that the others do not. */
static void drop_idle_boxes(Cover *cover)
{
    for (int32_t index = cover->count - 1; index >= 0; index--) {
        Cover without = *cover;
        without.boxes[index] = without.boxes[--without.count];
        if (count_uncovered(cover->boxes[index], without.boxes, without.count) == 0)
            *cover = without;
    }
}

/* A total order, so that every qsort gives the same one. */
static int compare_boxes(const void *first, const void *second)
{
    const MidpArea *a = first, *b = second;
    if (a->top != b->top)
        return a->top - b->top;
    return a->left != b->left ? a->left - b->left : a->right - b->right;
}

Cover cover_find(Workspace *workspace, Frame frame, int32_t limit)
{
    Cover cover = one_box(frame);
    while (cover.count < limit && cover.covered > cover.opaque) {
        Cover better = rearranged(workspace, frame, with_one_more(workspace, frame, cover));
        if (better.covered == cover.covered)
            break;
        cover = better;
        drop_idle_boxes(&cover);
    }
    qsort(cover.boxes, (size_t)cover.count, sizeof(MidpArea), compare_boxes);
    return cover;
}
