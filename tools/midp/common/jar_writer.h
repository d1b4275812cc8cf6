/* Makes a JAR whose bytes depend only on its entries and their order. A function that fails prints
 * the cause. */
#ifndef TOOLS_MIDP_COMMON_JAR_WRITER_H
#define TOOLS_MIDP_COMMON_JAR_WRITER_H

#include "host/util/overwrite.h"

#include <stdbool.h>
#include <zip.h>

typedef struct {
    const char *program, *path;
    zip_source_t *memory;
    zip_t *zip;
} Archive;

/* Makes the JAR in memory, by a function that calls archive_add. Returns its bytes for the caller
 * to free, or NULL. `path` is where they are meant to go. */
char *archive_make(const char *program, const char *path,
                   bool (*fill)(Archive *archive, void *context), void *context, size_t *size);

/* Whether a file is a JAR that archive_make made, with that entry first. */
bool archive_starts_with(const MidpFileStart *start, const char *first_entry);

/* Takes over `bytes`, which are from malloc, even if it fails. NULL stands for a lack of memory. */
bool archive_add(Archive *archive, const char *name, char *bytes, size_t size);

#endif
