/* The user's settings for the window, from the file that docs/playing.md describes. */
#ifndef MIDP_HOST_WINDOW_CONFIG_H
#define MIDP_HOST_WINDOW_CONFIG_H

#include "host/util/lines.h"
#include "host/window/bindings.h"

enum { MIDP_CONFIG_FORMAT = 1 };

typedef struct {
    MidpBindings bindings;
    bool full_screen, rumble;
} MidpConfig;

/* The defaults, changed by these lines. Prints the first bad one, and returns false. */
bool midp_config_parse(MidpLines *lines, MidpConfig *config);

/* The same for the file that MIDP_CONFIG names, or else for the usual one if there is one. An empty
 * MIDP_CONFIG means no file. */
bool midp_config_load(const char *program, MidpConfig *config);

/* ---- One game's settings, which its menu writes in the same syntax ---- */

typedef struct {
    char text[36]; /* empty for the default */
} MidpLocale;

typedef struct {
    MidpBindings bindings; /* only the game's own */
    MidpLocale locale;
    int32_t speed; /* in percent */
} MidpGameConfig;

MidpGameConfig midp_game_config_defaults(void);

/* Changes `config` by these lines. Tells of the first bad one, and returns false. */
bool midp_game_config_parse(MidpLines *lines, MidpGameConfig *config);

/* For the caller to free. NULL if there is no memory. */
char *midp_game_config_text(const MidpGameConfig *config);

/* Whether a line can name that key. */
bool midp_config_can_name(MidpHostKey key);

#endif
