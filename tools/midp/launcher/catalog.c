#include "catalog.h"

#include "vm/jar/jar.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MEMORY_LIMIT = 1 << 30 };

Catalog catalog_empty(void)
{
    return (Catalog){.arena.limit = MEMORY_LIMIT};
}

void catalog_close(Catalog *catalog)
{
    const char *path;
    for (size_t position = 0; midp_table_next(&catalog->known_entries, &position, &path);)
        entry_free(midp_table_get(&catalog->known_entries, path));
    midp_arena_free(&catalog->arena);
    free((void *)catalog->all.entries);
    free((void *)catalog->recent.entries);
}

/* Adds `size` zero bytes to the table, under a copy of the path. NULL if memory runs out. */
static void *add_by_path(Catalog *catalog, MidpTable *table, const char **path, size_t size)
{
    *path = midp_arena_copy(&catalog->arena, *path, strlen(*path));
    void *value = *path ? midp_arena_allocate(&catalog->arena, 1, size) : NULL;
    return value && midp_table_put(table, &catalog->arena, *path, value) ? value : NULL;
}

static Entry *entry_at(Catalog *catalog, const char *path)
{
    Entry *entry = midp_table_get(&catalog->known_entries, path);
    if (!entry && (entry = add_by_path(catalog, &catalog->known_entries, &path, sizeof *entry)))
        *entry = entry_of(path);
    return entry;
}

static int by_file_name(const void *first, const void *second)
{
    const Entry *one = *(Entry *const *)first, *other = *(Entry *const *)second;
    int order = strcasecmp(one->file_name, other->file_name);
    return order != 0 ? order : strcmp(one->path, other->path);
}

static void sort(EntryList *list)
{
    qsort((void *)list->entries, (size_t)list->count, sizeof(Entry *), by_file_name);
}

/* ---- One folder ---- */

static void take_games(Catalog *catalog, Source *source, const VmJarFolder *folder)
{
    EntryList *games = &source->games;
    games->entries =
        (Entry **)midp_arena_allocate(&catalog->arena, folder->game_count, sizeof(Entry *));
    if (!games->entries)
        return;
    for (const char *const *path = folder->games; *path; path++)
        if ((games->entries[games->count] = entry_at(catalog, *path)))
            games->count++;
    sort(games);
    source->is_cut_short = folder->is_cut_short;
}

Source *catalog_search(Catalog *catalog, const char *path)
{
    Source *source = midp_table_get(&catalog->known_sources, path);
    if (!source && (source = add_by_path(catalog, &catalog->known_sources, &path, sizeof *source)))
        source->path = path;
    if (!source || source->games.count > 0)
        return source;
    VmJarFolder folder;
    const char *failure = vm_jar_folder_open(path, &folder);
    snprintf(source->failure, sizeof source->failure, "%s", failure ? failure : "");
    source->is_missing = failure && access(path, F_OK) != 0;
    if (!failure) {
        take_games(catalog, source, &folder);
        vm_jar_folder_close(&folder);
    }
    return source;
}

/* ---- The lists ---- */

static bool make_room(EntryList *list, size_t count)
{
    free((void *)list->entries);
    *list = (EntryList){(Entry **)calloc(count + 1, sizeof(Entry *)), 0};
    return list->entries != NULL;
}

/* One folder may lie inside another. */
static void list_once(Catalog *catalog, Entry *entry)
{
    if (entry->listing != catalog->listing)
        catalog->all.entries[catalog->all.count++] = entry;
    entry->listing = catalog->listing;
}

/* A game from outside the folders may be gone, and only opening it can tell. */
static void list_recent(Catalog *catalog, Entry *entry)
{
    if (entry->listing != catalog->listing) {
        entry_read(entry, READ_TITLE);
        if (entry->verdict == VERDICT_UNREADABLE)
            return;
    }
    list_once(catalog, entry);
    catalog->recent.entries[catalog->recent.count++] = entry;
}

bool catalog_list(Catalog *catalog, const Library *library)
{
    size_t most = (size_t)library->recent.count;
    catalog->listing++;
    catalog->source_count = 0;
    for (int32_t index = 0; index < library->folders.count; index++) {
        Source *source = catalog_search(catalog, library->folders.paths[index]);
        if (source) {
            catalog->sources[catalog->source_count++] = source;
            most += (size_t)source->games.count;
        }
    }
    if (!make_room(&catalog->recent, (size_t)library->recent.count) ||
        !make_room(&catalog->all, most))
        return false;
    for (int32_t index = 0; index < catalog->source_count; index++)
        for (int32_t game = 0; game < catalog->sources[index]->games.count; game++)
            list_once(catalog, catalog->sources[index]->games.entries[game]);
    for (int32_t index = 0; index < library->recent.count; index++) {
        Entry *entry = entry_at(catalog, library->recent.paths[index]);
        if (entry)
            list_recent(catalog, entry);
    }
    sort(&catalog->all);
    return !catalog->arena.is_exhausted;
}
