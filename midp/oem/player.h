/* What the Manager, the Player and their binding share. */
#ifndef MIDP_OEM_PLAYER_H
#define MIDP_OEM_PLAYER_H

#include "phone/tune.h"

#include <midp/media.h>

#define MIDP_TONE_SEQUENCE_TYPE "audio/x-tone-seq"

typedef struct {
    MidpTune *tune;
    const char *content_type;  /* a literal */
    const char *silent_format; /* a literal, or NULL if the tune can be heard */
} MidpMedia;

/* It takes over the caller's reference to the tune, even if it fails. */
MidpStatus midp_player_new(MidpMedia media, MidpPlayer **player);

/* The name in a locator such as "resource:/theme.mid"; NULL for any other locator, and for NULL. */
const char *midp_locator_resource(const char *locator);

#endif
