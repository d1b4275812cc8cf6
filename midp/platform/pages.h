/* Memory straight from the system. It starts as zeros, and a page takes up room only once it is
 * written, so it is cheap to ask for the most that could ever be needed. */
#ifndef MIDP_PLATFORM_PAGES_H
#define MIDP_PLATFORM_PAGES_H

#include <stddef.h>

/* NULL if there is no room. */
void *midp_pages_reserve(size_t size);

/* The same, but a child process that is started later sees and changes the very same bytes. */
void *midp_pages_share(size_t size);

/* Takes the size that was asked for. Ignores NULL. */
void midp_pages_free(void *pages, size_t size);

#endif
