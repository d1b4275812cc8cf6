/* The grid's safety net, for boxes that no one size of cell suits. Read grid.c first.
 *
 * A line sweeps down the world and stops at the top of each box. That box can only overlap the
 * open boxes, which the line is crossing, and a tree picks out those that share a column with it.
 * So each test either finds a pair or closes a box for good, however the boxes lie.
 *
 * The pairs may be too many to hold and sort at once. They are then found in batches, each of
 * which is the pairs whose first index lies in some range. */
#include "grid_search.h"

/* A box's rank is its place in order of left edges. Its reach is how many boxes start to the left
 * of its right edge. Two boxes share a column if each one's rank is less than the other's reach. */
typedef struct {
    ActorBox box;
    uint32_t index, reach;
} Ranked;

/* A tree is an array. Node 1 is the root, the children of n are 2n and 2n + 1, and the leaf of a
 * rank is leaf_count + rank. A node holds the furthest reach of the open boxes under it, or 0. */
typedef struct {
    Search *search;
    uint32_t count, leaf_count;
    Ranked *ranked;
    Item *by_top;         /* the values are ranks */
    uint32_t *batch_tree; /* the open boxes whose index is in the batch */
    uint32_t *later_tree; /* those whose index comes after it */
} Sweep;

/* Shifts int32_t's range to start at 0, and keeps its order. */
static inline uint32_t from_zero(int32_t coordinate)
{
    return (uint32_t)coordinate + 0x80000000u;
}

static uint32_t reach_of(ActorBox box, const Ranked *ranked, uint32_t count)
{
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (ranked[middle].box.x < (int64_t)box.x + box.w)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void sort_boxes(Sweep *sweep)
{
    const Search *search = sweep->search;
    Item *by_left = search->found;
    uint32_t count = 0;
    for (uint32_t i = 0; i < search->count; i++)
        if (has_pixels(search->boxes[i]))
            by_left[count++] = (Item){from_zero(search->boxes[i].x), i};
    actor_grid_sort(by_left, search->spare, count, UINT32_MAX);

    for (uint32_t rank = 0; rank < count; rank++) {
        uint32_t index = by_left[rank].value;
        sweep->ranked[rank] = (Ranked){search->boxes[index], index, 0};
        sweep->by_top[rank] = (Item){from_zero(search->boxes[index].y), rank};
    }
    for (Ranked *each = sweep->ranked; each < sweep->ranked + count; each++)
        each->reach = reach_of(each->box, sweep->ranked, count);
    actor_grid_sort(sweep->by_top, search->spare, count, UINT32_MAX);
    sweep->count = count;
}

static Sweep new_sweep(Search *search)
{
    Sweep sweep = {.search = search, .leaf_count = 1};
    while (sweep.leaf_count < search->count)
        sweep.leaf_count *= 2;
    int32_t *memory = search->memory;
    sweep.ranked = take(&memory, search->count, sizeof *sweep.ranked);
    sweep.by_top = take(&memory, search->count, sizeof *sweep.by_top);
    sweep.batch_tree = take(&memory, 2 * sweep.leaf_count, sizeof *sweep.batch_tree);
    sweep.later_tree = take(&memory, 2 * sweep.leaf_count, sizeof *sweep.later_tree);
    sort_boxes(&sweep);
    return sweep;
}

static void open_box(const Sweep *sweep, uint32_t *tree, uint32_t rank)
{
    uint32_t reach = sweep->ranked[rank].reach;
    for (uint32_t node = sweep->leaf_count + rank; node > 0 && tree[node] < reach; node /= 2)
        tree[node] = reach;
}

/* Tests the box of `rank` against the open boxes under `node`, whose leaves are the `width` ranks
 * from `first`. One that shares a column but does not overlap must have ended above the line. */
static void test_under(const Sweep *sweep, uint32_t *tree, uint32_t rank, uint32_t node,
                       uint32_t first, uint32_t width)
{
    Search *search = sweep->search;
    const Ranked *box = &sweep->ranked[rank];
    if (tree[node] <= rank || first >= box->reach || search->found_count == search->capacity)
        return;
    if (width > 1) {
        uint32_t left = 2 * node, right = left + 1, half = width / 2;
        test_under(sweep, tree, rank, left, first, half);
        test_under(sweep, tree, rank, right, first + half, half);
        tree[node] = tree[left] > tree[right] ? tree[left] : tree[right];
        return;
    }
    const Ranked *other = &sweep->ranked[first];
    search->result.tests++;
    if (actor_box_overlaps(box->box, other->box))
        search->found[search->found_count++] = pair_of(box->index, other->index);
    else
        tree[node] = 0;
}

/* Finds the pairs whose first index is from `first` up to `end`. False if they fill the list. */
static bool find_batch(const Sweep *sweep, uint32_t first, uint32_t end)
{
    Search *search = sweep->search;
    search->found_count = 0;
    for (uint32_t node = 0; node < 2 * sweep->leaf_count; node++)
        sweep->batch_tree[node] = sweep->later_tree[node] = 0;

    for (uint32_t i = 0; i < sweep->count && search->found_count < search->capacity; i++) {
        uint32_t rank = sweep->by_top[i].value, index = sweep->ranked[rank].index;
        if (index < first)
            continue;
        test_under(sweep, sweep->batch_tree, rank, 1, 0, sweep->leaf_count);
        if (index < end)
            test_under(sweep, sweep->later_tree, rank, 1, 0, sweep->leaf_count);
        open_box(sweep, index < end ? sweep->batch_tree : sweep->later_tree, rank);
    }
    return search->found_count < search->capacity;
}

/* A batch of one box always fits, because it has fewer pairs than there are boxes. */
void actor_grid_sweep(Search *search)
{
    Sweep sweep = new_sweep(search);
    for (uint32_t first = 0, size = search->count; first < search->count;) {
        if (!find_batch(&sweep, first, first + size)) {
            size /= 2;
            continue;
        }
        actor_grid_report(search);
        first += size;
        if (search->found_count < search->capacity / 4)
            size *= 2;
    }
}
