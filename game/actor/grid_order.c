/* Pairs are found by where they lie, but reported by index, so that a game plays the same with
 * the grid as with brute force. */
#include "grid_search.h"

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

/* A radix sort, lowest byte first. qsort is slower, and may allocate. */
void actor_grid_sort(Item *items, Item *spare, uint32_t count, uint32_t largest_key)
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

void actor_grid_report(Search *search)
{
    Item *pairs = search->found;
    uint32_t count = search->found_count;
    search->result.pairs += count;
    if (!search->handler || count == 0)
        return;

    /* By the second index, then by the first, which leaves equal firsts in order of second. */
    for (int pass = 0; pass < 2; pass++) {
        swap_keys_and_values(pairs, count);
        actor_grid_sort(pairs, search->spare, count, search->count - 1);
    }
    for (uint32_t i = 0; i < count; i++)
        search->handler(search->context, (int32_t)pairs[i].key, (int32_t)pairs[i].value);
}
