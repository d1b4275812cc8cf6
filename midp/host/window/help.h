/* The words of the help, made from the bindings in force. panels.c draws them. */
#ifndef MIDP_HOST_WINDOW_HELP_H
#define MIDP_HOST_WINDOW_HELP_H

#include "host/window/scene.h"

enum { MIDP_HELP_KEYS_WIDTH = 128, MIDP_HELP_MOST_ROWS = 26 };

typedef struct {
    char keys[64], meaning[32];
} MidpHelpLine;

typedef struct {
    const char *heading;
    MidpHelpLine lines[MIDP_HELP_MOST_ROWS];
    int32_t line_count;
    int32_t page_count; /* of the whole help */
} MidpHelpPage;

/* The page that the scene asks for, or the last, if a page has room for `rows` lines. */
MidpHelpPage midp_help_page(const MidpBrush *brush, const MidpLayout *layout,
                            const MidpScene *scene, int32_t rows);

#endif
