/* `midp hitbox`: from a sprite sheet to collision shapes in C. A function that fails has printed
 * one line that says why. */
#ifndef HITBOX_HITBOX_H
#define HITBOX_HITBOX_H

#include "cover.h"

#include "graphics/png.h"

#define PROGRAM "midp hitbox"

enum { MAX_NAME_LENGTH = 48, MAX_FRAMES = 65536 };

typedef struct {
    const char *path, *preview_path;
    char name[MAX_NAME_LENGTH + 1];    /* a C identifier */
    int32_t frame_width, frame_height; /* 0 for the whole picture */
    int32_t frame_limit;               /* 0 for every frame */
    int32_t box_limit;
    bool wants_masks, wants_help, wants_version;
} Request;

typedef struct {
    MidpPng picture;
    uint8_t *opaque; /* 1 or 0 for each of its pixels */
    int32_t frame_width, frame_height, columns, frame_count;
    Cover *covers; /* one for each frame */
} Sheet;

static inline const char *plural(int32_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

/* Rounded down, so that 100 means exact. */
static inline int percent(int64_t part, int64_t whole)
{
    return whole ? (int)(100 * part / whole) : 100;
}

/* ---- request.c ---- */

bool request_read(int argc, char **argv, Request *request);
void request_print_help(void);

/* ---- sheet.c ---- */

/* Reads the picture, and covers each frame. Free the sheet even after a failure. */
bool sheet_load(const Request *request, Sheet *sheet);
void sheet_free(Sheet *sheet);
Frame sheet_frame(const Sheet *sheet, int32_t index);

/* ---- source.c: to standard output ---- */

void source_print(const Request *request, const Sheet *sheet);

/* ---- summary.c: to standard error ---- */

void summary_print(const Request *request, const Sheet *sheet);

/* ---- preview.c ---- */

bool preview_write(const Request *request, const Sheet *sheet);

#endif
