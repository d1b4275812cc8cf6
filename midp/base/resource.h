/* The files that a JAR carries: finding one by its name, and noticing when the game loads them. */
#ifndef MIDP_BASE_RESOURCE_H
#define MIDP_BASE_RESOURCE_H

#include <midp/midlet.h>

enum { MIDP_LONGEST_RESOURCE_PATH = 1023 };

/* Makes the phone's index of a table that ends with a NULL name. False if there is no memory. */
bool midp_resources_set_up(MidpPhone *phone, const MidpResource *resources);

/* Finds a resource as Class.getResourceAsStream does, or returns NULL.
 *
 * A name with no leading slash is looked for beside the class, such as "game/Main", and then at the
 * top, since phones did either. With NULL for the class, it is looked for at the top alone.
 * "." and ".." and doubled slashes are resolved, and nothing lies above the top. */
const MidpResource *midp_resource_resolve(const MidpPhone *phone, const char *class_name,
                                          const char *name);

/* ---- Loading ---- */

/* A loading bar is not held to the speed of a game, so pacing has to tell the two apart. Both
 * repaint again and again. But each step of a bar loads something new, while a game that loads
 * pictures as it plays loads the same few. */

enum { MIDP_LOADING_BITS = 8192 };

/* The loads since the game last went a second without one. */
typedef struct {
    uint8_t seen[MIDP_LOADING_BITS / 8]; /* a bit for the hash of each thing */
    int64_t last_load;
    int32_t steps;            /* how many instants have had a new load */
    int64_t latest, previous; /* the times of the last two steps */
} MidpLoading;

/* The game has opened a resource, or decoded a picture from these bytes. */
void midp_loading_note_file(MidpPhone *phone, const char *name);
void midp_loading_note_bytes(MidpPhone *phone, const void *bytes, size_t size);

/* When the loading bar's step ends; MIDP_NEVER if the game is not loading. */
int64_t midp_loading_end_of_step(const MidpPhone *phone);

#endif
