/* A WebAssembly memory grows by pages of zeros, and never shrinks. So a freed range waits for the
 * next request of its size, as when rewinding makes one heap after another. */
#include "platform/pages.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { WASM_PAGE_SIZE = 65536, SYSTEM_PAGE_SIZE = 4096 };

/* This lies at the start of the range. */
typedef struct FreeRange {
    struct FreeRange *next;
    size_t page_count;
} FreeRange;

/* A global, because the memory belongs to the whole program. */
static FreeRange *free_ranges;

static size_t pages_in(size_t size)
{
    return size / WASM_PAGE_SIZE + (size % WASM_PAGE_SIZE != 0);
}

static bool is_zero(const uint64_t *words)
{
    uint64_t bits = 0;
    for (size_t index = 0; index < SYSTEM_PAGE_SIZE / sizeof *words; index++)
        bits |= words[index];
    return bits == 0;
}

/* Writing to a page that was never used would make it take up room. */
static void *cleared(void *range, size_t size)
{
    for (size_t offset = 0; offset < size; offset += SYSTEM_PAGE_SIZE) {
        void *page = (char *)range + offset;
        if (!is_zero(page))
            memset(page, 0, SYSTEM_PAGE_SIZE);
    }
    return range;
}

void *midp_pages_reserve(size_t size)
{
    for (FreeRange **link = &free_ranges; *link; link = &(*link)->next) {
        FreeRange *range = *link;
        if (range->page_count == pages_in(size)) {
            *link = range->next;
            return cleared(range, size);
        }
    }
    size_t first_page = __builtin_wasm_memory_grow(0, pages_in(size));
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return first_page == SIZE_MAX ? NULL : (void *)(first_page * WASM_PAGE_SIZE);
}

/* There are no child processes to share with. */
void *midp_pages_share(size_t size)
{
    return midp_pages_reserve(size);
}

void midp_pages_free(void *pages, size_t size)
{
    if (!pages)
        return;
    FreeRange *range = pages;
    *range = (FreeRange){free_ranges, pages_in(size)};
    free_ranges = range;
}
