/* What the core needs beyond <midp/memory.h>. */
#ifndef MIDP_LANG_MEMORY_H
#define MIDP_LANG_MEMORY_H

#include "lang/object.h"

#include <midp/memory.h>

/* A "" that needs no allocation, and that midp_free ignores. */
const char *midp_memory_empty_string(void);

#endif
