#include "platform/pages.h"

#include <sys/mman.h>

static void *map(size_t size, int flags)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_ANON | flags, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void *midp_pages_reserve(size_t size)
{
    return map(size, MAP_PRIVATE | MAP_NORESERVE);
}

void *midp_pages_share(size_t size)
{
    return map(size, MAP_SHARED);
}

void midp_pages_free(void *pages, size_t size)
{
    if (pages)
        munmap(pages, size);
}
