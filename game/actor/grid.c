/* The grid: pick a size of cell, file the boxes by cell, and test each against its neighbours.
 *
 * The world has far too many cells to store, so they share the slots of a table that wraps around.
 * Cell (column, row) uses slot `column + row * stride`. Distant boxes that meet in a slot cost a
 * test, but never a wrong answer. */
#include "grid_search.h"

enum {
    MOST_LARGE_BOXES = 8,
    FEWEST_SLOTS = 64,  /* enough for a cell and its eight neighbours to have a slot each */
    TESTS_PER_BOX = 64, /* beyond this, the sweep is quicker */
};

/* A box as the first and last pixels that it covers, worked out once for all of its tests. */
typedef struct {
    int32_t left, top, right, bottom;
    uint32_t index, slot;
} Entry;

/* Slot s holds entries[starts[s]] up to, but not including, entries[starts[s + 1]]. After the
 * table come two more slots: one for the large boxes, and one for the empty ones. */
typedef struct {
    int32_t cell_size;
    uint32_t slot_count; /* a power of two, so that `&` wraps a slot around */
    uint32_t stride;
    uint32_t *starts;
    uint32_t *slots; /* of each box, by index */
    Entry *entries;
} Grid;

static int32_t longer_side(ActorBox box)
{
    return box.w > box.h ? box.w : box.h;
}

/* The smallest cell that holds all but a few boxes: one backdrop must not make every cell huge. */
static int32_t choose_cell_size(const ActorBox *boxes, uint32_t count)
{
    uint32_t allowed = count / 16 < MOST_LARGE_BOXES ? count / 16 : MOST_LARGE_BOXES;
    int32_t longest[MOST_LARGE_BOXES + 1] = {0}; /* in falling order */
    for (uint32_t i = 0; i < count; i++) {
        int32_t side = longer_side(boxes[i]);
        if (side <= longest[allowed] || !has_pixels(boxes[i]))
            continue;
        uint32_t place = allowed;
        for (; place > 0 && longest[place - 1] < side; place--)
            longest[place] = longest[place - 1];
        longest[place] = side;
    }
    return longest[allowed] > 0 ? longest[allowed] : 1;
}

static Grid empty_grid(const Search *search)
{
    Grid grid = {.cell_size = choose_cell_size(search->boxes, search->count),
                 .slot_count = FEWEST_SLOTS};
    while (grid.slot_count < 2 * search->count)
        grid.slot_count *= 2;
    /* Steps of 0.618 of the table, the golden ratio, spread the rows of any world evenly. */
    grid.stride = (uint32_t)(grid.slot_count * UINT64_C(618033989) / 1000000000) | 1;

    int32_t *memory = search->memory;
    grid.starts = take(&memory, grid.slot_count + 2, sizeof *grid.starts);
    grid.slots = take(&memory, search->count, sizeof *grid.slots);
    grid.entries = take(&memory, search->count, sizeof *grid.entries);
    for (uint32_t slot = 0; slot < grid.slot_count + 2; slot++)
        grid.starts[slot] = 0;
    return grid;
}

/* `/` alone rounds toward zero, which would make the cell at 0 twice as wide as the rest. */
static uint32_t cell_of(int32_t coordinate, int32_t cell_size)
{
    return (uint32_t)(coordinate / cell_size - (coordinate % cell_size < 0));
}

static uint32_t slot_of(Grid grid, ActorBox box)
{
    if (!has_pixels(box))
        return grid.slot_count + 1;
    if (longer_side(box) > grid.cell_size)
        return grid.slot_count;
    uint32_t column = cell_of(box.x, grid.cell_size), row = cell_of(box.y, grid.cell_size);
    return (column + row * grid.stride) & (grid.slot_count - 1);
}

/* No box starts beyond INT32_MAX, so cutting one off there loses no pair. */
static int32_t last_pixel(int32_t first, int32_t size)
{
    int64_t last = (int64_t)first + size - 1;
    return (int32_t)(last < INT32_MAX ? last : INT32_MAX);
}

static Entry entry_of(ActorBox box, uint32_t index, uint32_t slot)
{
    return (Entry){box.x, box.y, last_pixel(box.x, box.w), last_pixel(box.y, box.h), index, slot};
}

/* Count each slot's boxes, add up the counts to find where each slot ends, and fill it backward. */
static void file_boxes(Grid grid, const ActorBox *boxes, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        grid.slots[i] = slot_of(grid, boxes[i]);
        grid.starts[grid.slots[i]]++;
    }
    for (uint32_t slot = 0, end = 0; slot < grid.slot_count + 2; slot++) {
        end += grid.starts[slot];
        grid.starts[slot] = end;
    }
    for (uint32_t i = 0; i < count; i++)
        grid.entries[--grid.starts[grid.slots[i]]] = entry_of(boxes[i], i, grid.slots[i]);
}

/* actor_box_overlaps, for boxes that are known to have pixels. */
static bool overlap(Entry a, Entry b)
{
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

/* Tests one entry against those from `first` up to `end`. False if the grid is too crowded. */
static inline bool test_run(Search *search, const Entry *entry, const Entry *first,
                            const Entry *end)
{
    uint32_t found = search->found_count;
    if (end - first > search->capacity - found)
        return false;
    for (const Entry *other = first; other < end; other++) {
        /* Write every pair and keep only the hits, which leaves no branch to guess. */
        search->found[found] = pair_of(entry->index, other->index);
        found += overlap(*entry, *other);
    }
    search->found_count = found;
    search->result.tests += end - first;
    return search->result.tests <= (int64_t)TESTS_PER_BOX * search->count;
}

/* Cells side by side have slots side by side, so their entries are one run, from `first` to the
 * start of `end_slot`. Where that passes the end of the table, they are two. */
static inline bool test_row(Search *search, Grid grid, const Entry *entry, uint32_t first,
                            uint32_t end_slot)
{
    const Entry *entries = grid.entries;
    if (end_slot <= grid.slot_count)
        return test_run(search, entry, entries + first, entries + grid.starts[end_slot]);
    return test_run(search, entry, entries + first, entries + grid.starts[grid.slot_count]) &&
           test_run(search, entry, entries, entries + grid.starts[end_slot - grid.slot_count]);
}

static bool test_small_boxes(Search *search, Grid grid)
{
    for (uint32_t i = 0; i < grid.starts[grid.slot_count]; i++) {
        const Entry *entry = &grid.entries[i];
        uint32_t below_left = (entry->slot + grid.stride - 1) & (grid.slot_count - 1);
        /* The rest of this cell and the cell to its right; then the three cells below. */
        if (!test_row(search, grid, entry, i + 1, entry->slot + 2) ||
            !test_row(search, grid, entry, grid.starts[below_left], below_left + 3))
            return false;
    }
    return true;
}

/* Each meets all the entries before it: every small box, and the earlier large ones. */
static bool test_large_boxes(Search *search, Grid grid)
{
    for (uint32_t i = grid.starts[grid.slot_count]; i < grid.starts[grid.slot_count + 1]; i++)
        if (!test_run(search, &grid.entries[i], grid.entries, &grid.entries[i]))
            return false;
    return true;
}

static const char *mistake_in(const ActorBox *boxes, int32_t count, const int32_t *memory,
                              size_t words)
{
    if (count < 0 || count > ACTOR_GRID_MAX_COUNT)
        return "count is not from 0 to ACTOR_GRID_MAX_COUNT";
    if (!boxes && count > 0)
        return "boxes is NULL";
    if (!memory)
        return "memory is NULL";
    if (words < ACTOR_GRID_WORDS(count))
        return "memory has fewer than ACTOR_GRID_WORDS(count) words";
    return NULL;
}

ActorGridResult actor_grid_pairs(const ActorBox *boxes, int32_t count, int32_t *memory,
                                 size_t words, ActorPairHandler handler, void *context)
{
    const char *error = mistake_in(boxes, count, memory, words);
    if (error)
        return (ActorGridResult){.error = error};

    Search search = {
        .boxes = boxes, .count = (uint32_t)count, .handler = handler, .context = context};
    search.capacity = PAIRS_PER_BOX * search.count;
    search.found = take(&memory, search.capacity, sizeof *search.found);
    search.spare = take(&memory, search.capacity, sizeof *search.spare);
    search.memory = memory;

    Grid grid = empty_grid(&search);
    file_boxes(grid, boxes, search.count);
    search.result.cell_size = grid.cell_size;
    search.result.was_crowded =
        !test_small_boxes(&search, grid) || !test_large_boxes(&search, grid);
    if (search.result.was_crowded)
        actor_grid_sweep(&search);
    else
        actor_grid_report(&search);
    return search.result;
}
