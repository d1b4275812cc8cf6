#include "chooser.h"

#include "base/base.h"
#include "host/saves/folder.h"
#include "vm/jar/jar.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* ---- Places ---- */

static void add_place(Chooser *chooser, const char *name, const char *start, const char *end)
{
    char path[PATH_MAX];
    Place *place = &chooser->places[chooser->place_count];
    if (!start || !end || !start[0])
        return;
    snprintf(path, sizeof path, "%s%s", start, end);
    place->name = name;
    chooser->place_count += is_folder(path) && realpath(path, place->path);
}

void chooser_find_places(Chooser *chooser)
{
    const char *home = getenv("HOME"), *user = getenv("USER");
    chooser->place_count = 0;
    add_place(chooser, "Home", home, "");
    add_place(chooser, "Downloads", home, "/Downloads");
    add_place(chooser, "Desktop", home, "/Desktop");
    add_place(chooser, "Documents", home, "/Documents");
    add_place(chooser, "Drives", "/media/", user);
    add_place(chooser, "Drives", "/run/media/", user);
    add_place(chooser, "Drives", "/Volumes", "");
    add_place(chooser, "Computer", "/", "");
}

int32_t chooser_place(const Chooser *chooser)
{
    int32_t best = chooser->place_count - 1;
    for (int32_t index = 0; index < chooser->place_count; index++) {
        const char *path = chooser->places[index].path;
        size_t length = strlen(path);
        if (strncmp(path, chooser->folder, length) == 0 && strchr("/", chooser->folder[length]) &&
            length > strlen(chooser->places[best].path))
            best = index;
    }
    return best;
}

/* ---- One folder ---- */

bool chooser_path(const Chooser *chooser, const char *name, char path[PATH_MAX])
{
    return snprintf(path, PATH_MAX, "%s/%s", chooser->folder, name) < PATH_MAX;
}

static int add_item(Chooser *chooser, ItemKind kind, const char *name)
{
    Item *items =
        midp_array_make_room(chooser->items, chooser->count, &chooser->capacity, sizeof *items);
    if (!items)
        return ENOMEM;
    chooser->items = items;
    items[chooser->count].kind = kind;
    snprintf(items[chooser->count++].name, sizeof items->name, "%s", name);
    return 0;
}

static int look_at(void *context, const char *name)
{
    Chooser *chooser = context;
    char path[PATH_MAX];
    if (chooser_path(chooser, name, path) && is_folder(path))
        return add_item(chooser, ITEM_FOLDER, name);
    if (vm_jar_has_extension(name, ".zip"))
        return add_item(chooser, ITEM_ZIP, name);
    bool is_game = vm_jar_has_extension(name, ".jar") || vm_jar_has_extension(name, ".jad");
    return is_game ? add_item(chooser, ITEM_GAME, name) : 0;
}

static int by_kind_and_name(const void *first, const void *second)
{
    const Item *one = first, *other = second;
    return one->kind != other->kind ? (int)one->kind - (int)other->kind
                                    : strcasecmp(one->name, other->name);
}

static int list_folder(Chooser *chooser)
{
    int error = add_item(chooser, ITEM_THIS_FOLDER, ".");
    if (!error && strcmp(chooser->folder, "/") != 0)
        error = add_item(chooser, ITEM_PARENT, "..");
    if (!error)
        error = midp_folder_visit(chooser->folder, look_at, chooser);
    if (!error)
        qsort(chooser->items, chooser->count, sizeof *chooser->items, by_kind_and_name);
    return error;
}

int chooser_enter(Chooser *chooser, const char *path)
{
    Chooser next = *chooser;
    next.items = NULL;
    next.count = next.capacity = 0;
    int error = realpath(path, next.folder) ? list_folder(&next) : errno;
    chooser_close(error ? &next : chooser);
    if (!error)
        *chooser = next;
    return error;
}

void chooser_close(Chooser *chooser)
{
    free(chooser->items);
}
