/* Which command goes on which soft key. */
#ifndef MIDP_PHONE_SOFT_KEYS_H
#define MIDP_PHONE_SOFT_KEYS_H

#include "phone/displayable.h"

typedef struct {
    const char *label;    /* NULL if the key is unused */
    MidpCommand *command; /* NULL, with a label, if the key opens the menu or is FIRE */
    bool is_fire;
} MidpSoftKey;

/* Any key but the two soft keys is unused. */
MidpSoftKey midp_soft_key(const MidpDisplayable *displayable, MidpKey key);

/* The commands of the left key, which are all that the right key has not taken. NULL past the last.
 */
MidpCommand *midp_soft_key_option(const MidpDisplayable *displayable, size_t index);

#endif
