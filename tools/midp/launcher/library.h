/* What the launcher remembers: the player's folders and recent games. docs/formats.md describes the
 * file. Every path is absolute, and nothing here looks whether it is still there. */
#ifndef TOOLS_MIDP_LAUNCHER_LIBRARY_H
#define TOOLS_MIDP_LAUNCHER_LIBRARY_H

#include "host/util/messages.h"

#include <stdbool.h>
#include <stdint.h>

enum { LIBRARY_MAX_FOLDERS = 64, LIBRARY_MAX_RECENT = 20 };

typedef struct {
    char *paths[LIBRARY_MAX_FOLDERS];
    int32_t count;
} PathList;

typedef struct {
    PathList folders; /* and ZIP files, in the order that they were added */
    PathList recent;  /* the latest first */
    /* Without it, changes last only for this run. It turns false when the file fails. */
    bool is_stored;
    MidpMessenger messenger;
} Library;

/* A file that is damaged or of a later version is reported, and never changed. */
void library_open(Library *library, MidpMessenger messenger, bool is_stored);
void library_close(Library *library);

/* Each reads the file again before it writes, so that two launchers keep each other's changes. The
 * path must not be one of the library's own strings. */
void library_add_folder(Library *library, const char *path);
void library_remove_folder(Library *library, const char *path);
void library_add_recent(Library *library, const char *path);

/* -1 if the list lacks it. */
int32_t path_list_find(const PathList *list, const char *path);

#endif
