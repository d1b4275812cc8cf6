/* The heap and the hash table, each against a plain array that is searched in full. */
#include "base/base.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 200, STEPS = 20000 };

static const MidpHeapNode *earliest(const MidpHeapNode *nodes, const bool *is_queued)
{
    const MidpHeapNode *first = NULL;
    for (const MidpHeapNode *node = nodes; node < nodes + COUNT; node++)
        if (is_queued[node - nodes] && (!first || node->due < first->due ||
                                        (node->due == first->due && node->ticket < first->ticket)))
            first = node;
    return first;
}

TEST(a_heap_keeps_the_earliest_first_and_of_those_the_lowest_ticket)
{
    MidpHeap heap = {0};
    MidpHeapNode nodes[COUNT];
    bool is_queued[COUNT] = {false};
    unsigned seed = 1;
    for (uint64_t step = 0; step < STEPS; step++) {
        int index =
            step % 3 == 0 && heap.count ? (int)(heap.nodes[0] - nodes) : rand_r(&seed) % COUNT;
        if (is_queued[index]) {
            midp_heap_remove(&heap, &nodes[index]);
        } else {
            nodes[index] = (MidpHeapNode){.due = rand_r(&seed) % 10, .ticket = step};
            ck_assert(midp_heap_make_room(&heap, heap.count));
            midp_heap_push(&heap, &nodes[index]);
        }
        is_queued[index] = !is_queued[index];
        ck_assert_ptr_eq(heap.count ? heap.nodes[0] : NULL, earliest(nodes, is_queued));
    }
    free(heap.nodes);
}

static const bool by_address[] = {false, true};

TEST_EACH(a_table_finds_what_was_put_and_not_removed, by_address)
{
    MidpTable table = {.keys_are_addresses = by_address[_i]};
    char keys[COUNT][16];
    void *values[COUNT] = {NULL};
    for (int index = 0; index < COUNT; index++)
        snprintf(keys[index], sizeof keys[index], "key %d", index);
    unsigned seed = 1;
    for (int step = 0; step < STEPS / 10; step++) {
        int changed = rand_r(&seed) % COUNT;
        values[changed] = rand_r(&seed) % 3 ? keys[step % COUNT] : NULL;
        if (values[changed])
            ck_assert(midp_table_put(&table, NULL, keys[changed], values[changed]));
        else
            midp_table_remove(&table, keys[changed]);
        size_t present = 0, wrong = 0;
        for (int index = 0; index < COUNT; index++) {
            present += values[index] != NULL;
            wrong += midp_table_get(&table, keys[index]) != values[index];
        }
        ck_assert(wrong == 0 && table.count == present);
    }
    midp_table_free(&table);
}

TEST_EACH(equal_strings_are_one_key_unless_keys_are_addresses, by_address)
{
    MidpTable table = {.keys_are_addresses = by_address[_i]};
    char first[] = "key", second[] = "key";
    ck_assert(midp_table_put(&table, NULL, first, first));
    ck_assert_ptr_eq(midp_table_get(&table, second), by_address[_i] ? NULL : first);
    midp_table_free(&table);
}
