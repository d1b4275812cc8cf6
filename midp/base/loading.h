/* Tells a loading bar from a game's loop, so that the bar is not held to the speed of a game.
 *
 * Both repaint again and again. But the bar's steps each load something new, while a game that
 * loads pictures as it plays loads the same few. */
#ifndef MIDP_BASE_LOADING_H
#define MIDP_BASE_LOADING_H

#include <midp/types.h>

enum { MIDP_LOADING_BITS = 8192 };

/* A spell of loading, which a pause ends. */
typedef struct {
    uint8_t seen[MIDP_LOADING_BITS / 8]; /* a bit for the hash of each thing */
    int64_t last_load;
    int32_t steps;            /* the instants at which something new was loaded */
    int64_t latest, previous; /* the last two of them */
} MidpLoading;

/* The game has opened a resource, or decoded a picture from these bytes. */
void midp_loading_note_file(MidpPhone *phone, const char *name);
void midp_loading_note_bytes(MidpPhone *phone, const void *bytes, size_t size);

/* When the loading bar's step ends; MIDP_NEVER if the game is not loading. */
int64_t midp_loading_end_of_step(const MidpPhone *phone);

#endif
