/* The games that the library's folders hold today, and the recent games that can still be opened.
 */
#ifndef TOOLS_MIDP_LAUNCHER_CATALOG_H
#define TOOLS_MIDP_LAUNCHER_CATALOG_H

#include "entry.h"
#include "library.h"

#include "base/base.h"

typedef struct {
    Entry **entries;
    int32_t count;
} EntryList;

/* One of the library's folders. */
typedef struct {
    const char *path;
    EntryList games;   /* by file name */
    char failure[128]; /* why it has no games; empty if it has some */
    bool is_missing, is_cut_short;
} Source;

typedef struct {
    EntryList all;    /* by file name, each game once */
    EntryList recent; /* the latest first */
    Source *sources[LIBRARY_MAX_FOLDERS];
    int32_t source_count;

    /* Entries and sources by path. They stay when a listing drops them, until the catalog closes.
     */
    MidpArena arena;
    MidpTable known_entries, known_sources;
    int32_t listing;
} Catalog;

Catalog catalog_empty(void);
void catalog_close(Catalog *catalog);

/* Searches a folder, unless that has found games before. NULL if memory runs out. */
Source *catalog_search(Catalog *catalog, const char *path);

/* Makes the lists follow the library. Returns false if some are incomplete for lack of memory. */
bool catalog_list(Catalog *catalog, const Library *library);

#endif
