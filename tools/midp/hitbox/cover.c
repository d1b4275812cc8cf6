/* Any number of boxes, by way of the exact answer for two: split the box that gains most, then
 * refit pairs for as long as that helps. */
#include "cover.h"

#include <stdlib.h>

static Cover one_box(Frame frame)
{
    Cover cover = {.count = 0};
    for (int32_t y = 0; y < frame.height; y++) {
        const uint8_t *row = frame.opaque + y * frame.stride;
        int32_t left = frame.width, right = 0;
        for (int32_t x = 0; x < frame.width; x++) {
            if (row[x]) {
                cover.opaque++;
                left = least(left, x);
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
                if ((due & both) && cover_refit_pair(work, frame, cover, first, second))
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
        cover_refit_pair(work, frame, &trial, index, cover.count);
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

/* Pairs alone cannot move a box to another part of the figure. Borrowing one, and then giving
 * back whichever is missed least, can. */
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
