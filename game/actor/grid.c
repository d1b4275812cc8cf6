/* The grid: pick a size of cell, sort the boxes into cells, and test each against its neighbours.
 *
 * The world has far too many cells to store, so they share the slots of a table that wraps around.
 * Cell (column, row) uses slot `column + row * stride`. Distant boxes that meet in a slot cost a
 * test, but never a wrong answer.
 *
 * The first part, down to actor_grid_pairs, is the whole idea. The second puts the pairs in order,
 * and the third is a fallback for boxes that crowd the cells. */
#include <actor/grid.h>

/* Something to sort. For a pair of boxes, the key is the lower index and the value the higher. */
typedef struct {
    uint32_t key, value;
} Item;

/* The list of pairs and the room to sort it take 32 of each box's 48 words of working memory. That
 * leaves 16 for the cells, or for the sweep. */
enum { PAIRS_PER_BOX = 8 };

/* One call of actor_grid_pairs. */
typedef struct {
    const ActorBox *boxes;
    uint32_t count;
    int32_t *memory;     /* the part that the lists leave free */
    Item *found, *spare; /* `found` is full at `capacity`; `spare` is room to sort it */
    uint32_t found_count, capacity;
    ActorPairHandler handler;
    void *context;
    ActorGridResult result;
} Search;

/* Cuts an array off the front of the caller's working memory. */
static inline void *take_array(int32_t **memory, size_t count, size_t size)
{
    void *array = *memory;
    *memory += count * size / sizeof **memory;
    return array;
}

static inline bool has_pixels(ActorBox box)
{
    return box.w > 0 && box.h > 0;
}

static inline Item pair_of(uint32_t a, uint32_t b)
{
    return (Item){a < b ? a : b, a < b ? b : a};
}

static void report_pairs(Search *search);
static void sweep_pairs(Search *search);

/* ---- The cells ---- */

enum {
    MAX_LARGE_BOXES = 8,
    MIN_SLOTS = 64,     /* enough for a cell and its eight neighbours to have a slot each */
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
    uint32_t allowed = count / 16 < MAX_LARGE_BOXES ? count / 16 : MAX_LARGE_BOXES;
    int32_t longest[MAX_LARGE_BOXES + 1] = {0}; /* in falling order */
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
                 .slot_count = MIN_SLOTS};
    while (grid.slot_count < 2 * search->count)
        grid.slot_count *= 2;
    /* Steps of 0.618 of the table, the golden ratio, spread the rows of any world evenly. */
    grid.stride = (uint32_t)(grid.slot_count * UINT64_C(618033989) / 1000000000) | 1;

    int32_t *memory = search->memory;
    grid.starts = take_array(&memory, grid.slot_count + 2, sizeof *grid.starts);
    grid.slots = take_array(&memory, search->count, sizeof *grid.slots);
    grid.entries = take_array(&memory, search->count, sizeof *grid.entries);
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
static void sort_into_slots(Grid grid, const ActorBox *boxes, uint32_t count)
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
    if ((size_t)(end - first) > search->capacity - found)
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

/* A large box is tested against all the entries before it: every small box, and the earlier large
 * ones. */
static bool test_large_boxes(Search *search, Grid grid)
{
    for (uint32_t i = grid.starts[grid.slot_count]; i < grid.starts[grid.slot_count + 1]; i++)
        if (!test_run(search, &grid.entries[i], grid.entries, &grid.entries[i]))
            return false;
    return true;
}

/* Returns what is wrong with them, or NULL. */
static const char *check_arguments(const ActorBox *boxes, int32_t count, const int32_t *memory,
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
    const char *error = check_arguments(boxes, count, memory, words);
    if (error)
        return (ActorGridResult){.error = error};

    Search search = {
        .boxes = boxes, .count = (uint32_t)count, .handler = handler, .context = context};
    search.capacity = PAIRS_PER_BOX * search.count;
    search.found = take_array(&memory, search.capacity, sizeof *search.found);
    search.spare = take_array(&memory, search.capacity, sizeof *search.spare);
    search.memory = memory;

    Grid grid = empty_grid(&search);
    sort_into_slots(grid, boxes, search.count);
    search.result.cell_size = grid.cell_size;
    search.result.was_crowded =
        !test_small_boxes(&search, grid) || !test_large_boxes(&search, grid);
    if (search.result.was_crowded)
        sweep_pairs(&search);
    else
        report_pairs(&search);
    return search.result;
}

/* ---- Reporting the pairs in order ---- */

/* Counts the items for each value of one byte, which tells where each item belongs. */
static void sort_by_byte(const Item *from, Item *to, uint32_t count, uint32_t shift)
{
    uint32_t places[256] = {0};
    for (uint32_t i = 0; i < count; i++)
        places[from[i].key >> shift & 255]++;
    for (uint32_t byte = 0, place = 0; byte < 256; byte++) {
        uint32_t items = places[byte];
        places[byte] = place;
        place += items;
    }
    for (uint32_t i = 0; i < count; i++)
        to[places[from[i].key >> shift & 255]++] = from[i];
}

/* A stable radix sort by key, lowest byte first. qsort is slower, and may allocate. */
static void radix_sort(Item *items, Item *spare, uint32_t count, uint32_t largest_key)
{
    Item *from = items, *to = spare;
    for (uint32_t shift = 0; shift < 32 && largest_key >> shift != 0; shift += 8) {
        sort_by_byte(from, to, count, shift);
        Item *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items)
        for (uint32_t i = 0; i < count; i++)
            items[i] = from[i];
}

static void swap_keys_and_values(Item *items, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        items[i] = (Item){items[i].value, items[i].key};
}

/* Hands the pairs in `found` to the handler. They were found by position, but are reported by
 * index, so that a game plays the same with the grid as with brute force. */
static void report_pairs(Search *search)
{
    Item *pairs = search->found;
    uint32_t count = search->found_count;
    search->result.pairs += count;
    if (!search->handler || count == 0)
        return;

    /* By the second index, then by the first, which leaves equal firsts in order of second. */
    for (int pass = 0; pass < 2; pass++) {
        swap_keys_and_values(pairs, count);
        radix_sort(pairs, search->spare, count, search->count - 1);
    }
    for (uint32_t i = 0; i < count; i++)
        search->handler(search->context, (int32_t)pairs[i].key, (int32_t)pairs[i].value);
}

/* ---- The sweep, for boxes that no one size of cell suits ----
 *
 * A line sweeps down the world and stops at the top of each box. That box can only overlap the
 * open boxes, which the line is crossing, and a tree picks out those that share a column with it.
 * So each test either finds a pair or closes a box for good, however the boxes lie.
 *
 * The pairs may be too many to hold and sort at once. They are then found in batches, each of
 * which is the pairs whose first index lies in some range. */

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
static inline uint32_t as_sort_key(int32_t coordinate)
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
            by_left[count++] = (Item){as_sort_key(search->boxes[i].x), i};
    radix_sort(by_left, search->spare, count, UINT32_MAX);

    for (uint32_t rank = 0; rank < count; rank++) {
        uint32_t index = by_left[rank].value;
        sweep->ranked[rank] = (Ranked){search->boxes[index], index, 0};
        sweep->by_top[rank] = (Item){as_sort_key(search->boxes[index].y), rank};
    }
    for (Ranked *each = sweep->ranked; each < sweep->ranked + count; each++)
        each->reach = reach_of(each->box, sweep->ranked, count);
    radix_sort(sweep->by_top, search->spare, count, UINT32_MAX);
    sweep->count = count;
}

static Sweep new_sweep(Search *search)
{
    Sweep sweep = {.search = search, .leaf_count = 1};
    while (sweep.leaf_count < search->count)
        sweep.leaf_count *= 2;
    int32_t *memory = search->memory;
    sweep.ranked = take_array(&memory, search->count, sizeof *sweep.ranked);
    sweep.by_top = take_array(&memory, search->count, sizeof *sweep.by_top);
    sweep.batch_tree = take_array(&memory, 2 * sweep.leaf_count, sizeof *sweep.batch_tree);
    sweep.later_tree = take_array(&memory, 2 * sweep.leaf_count, sizeof *sweep.later_tree);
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

/* Finds and reports every pair. A batch that overflows is halved. A batch of one box always fits,
 * because it has fewer pairs than there are boxes. */
static void sweep_pairs(Search *search)
{
    Sweep sweep = new_sweep(search);
    for (uint32_t first = 0, size = search->count; first < search->count;) {
        if (!find_batch(&sweep, first, first + size)) {
            size /= 2;
            continue;
        }
        report_pairs(search);
        first += size;
        if (search->found_count < search->capacity / 4)
            size *= 2;
    }
}
