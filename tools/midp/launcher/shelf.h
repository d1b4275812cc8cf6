/* A folder's games as a list on the phone. It is a MIDlet like any other, which ends when the user
 * has chosen a game.
 *
 *     games.c   looks inside a JAR, the first time that its row is shown
 *     midlet.c  the keys, the pointer and the commands
 *     paint.c   the rows */
#ifndef TOOLS_MIDP_LAUNCHER_SHELF_H
#define TOOLS_MIDP_LAUNCHER_SHELF_H

#include "vm/jar/folder.h"

#include <midp/midlet.h>

enum { SHELF_ICON_SIZE = 24 };

typedef enum { SHELF_PLAIN, SHELF_ON_A_DEVICE, SHELF_LACKING, SHELF_UNREADABLE } ShelfVerdict;

typedef struct {
    char name[128], summary[48];
    ShelfVerdict verdict;
    char details[2048];
    bool has_icon;
    uint32_t icon[SHELF_ICON_SIZE][SHELF_ICON_SIZE]; /* 0xFFRRGGBB, or 0 where it is transparent */
} ShelfGame;

typedef struct {
    int32_t selected, top; /* the numbers of games; `top` is in the first row */
} ShelfPlace;

typedef struct {
    VmJarFolder folder;
    int32_t count;
    ShelfGame **games; /* each is NULL until it has been looked at */

    /* The MIDlet starts from this place, and leaves the next one here when a game is chosen. */
    ShelfPlace place;
    bool has_choice;
    int64_t choice_time; /* on the phone's clock */
} Shelf;

/* Opens no JAR. Returns NULL, or the cause of a failure, after which there is nothing to close. */
const char *shelf_open(const char *path, Shelf *shelf);
void shelf_close(Shelf *shelf);

/* NULL if the memory runs out. The phone decodes the icon. */
const ShelfGame *shelf_game(Shelf *shelf, int32_t index, MidpPhone *phone);
const char *shelf_file_name(const Shelf *shelf, int32_t index);

MidpMidletDescriptor shelf_midlet(Shelf *shelf);

#endif
