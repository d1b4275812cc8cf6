/* The folder chooser's view of the disk: the usual places, and what one folder holds. */
#ifndef TOOLS_MIDP_LAUNCHER_CHOOSER_H
#define TOOLS_MIDP_LAUNCHER_CHOOSER_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In the order in which they are listed. */
typedef enum { ITEM_THIS_FOLDER, ITEM_PARENT, ITEM_FOLDER, ITEM_ZIP, ITEM_GAME } ItemKind;

typedef struct {
    ItemKind kind;
    char name[NAME_MAX + 1];
} Item;

typedef struct {
    const char *name;
    char path[PATH_MAX];
} Place;

enum { MOST_PLACES = 8 };

typedef struct {
    Place places[MOST_PLACES]; /* those that exist; the first is the home folder, or the root */
    int32_t place_count;
    char folder[PATH_MAX];
    Item *items;
    size_t count, capacity;
} Chooser;

/* Finds the places, and lists no folder yet. */
void chooser_find_places(Chooser *chooser);
void chooser_close(Chooser *chooser);

/* Lists a folder. Returns 0, or the errno of a failure, which leaves the chooser where it was. */
int chooser_enter(Chooser *chooser, const char *path);

/* The place that the folder lies deepest in. */
int32_t chooser_place(const Chooser *chooser);

/* The path of a name in the folder. False if it is too long. */
bool chooser_path(const Chooser *chooser, const char *name, char path[PATH_MAX]);

#endif
