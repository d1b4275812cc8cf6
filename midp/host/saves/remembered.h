/* What the user chose for a game, kept from one run to the next: small text files in the user's
 * data folder, named after the game. docs/formats.md gives their formats.
 *
 * `game` is a JAR's checksum, or a hash of a C game's name. Every failure is told. */
#ifndef MIDP_HOST_SAVES_REMEMBERED_H
#define MIDP_HOST_SAVES_REMEMBERED_H

#include "host/util/lines.h"

#include <midp/device.h>

/* ---- A file of any kind ---- */

typedef struct {
    const char *noun; /* for messages; its plural names the folder */
    size_t size_limit;
    uint64_t game;
    const MidpMessenger *messenger;
} MidpRememberedFile;

/* Gives the lines to `parse`, unless there is no such file, which is no failure. A file that fails
 * here may be of a later version, so do not replace it. */
bool midp_remembered_file_read(MidpRememberedFile file, bool (*parse)(MidpLines *, void *context),
                               void *context);

/* Whole or not at all. A `text` of NULL removes the file. */
bool midp_remembered_file_write(MidpRememberedFile file, const char *text);

/* ---- The device ---- */

typedef struct {
    const MidpDevice *device;            /* NULL if none was chosen */
    int32_t canvas_width, canvas_height; /* 0 for the device's own */
} MidpDeviceChoice;

/* A file that cannot be understood counts as no choice. */
MidpDeviceChoice midp_remembered_read(const MidpMessenger *messenger, uint64_t game);

/* A choice with no device forgets the earlier one. Returns whether anything changed. A file that
 * cannot be understood is left as it is. */
bool midp_remembered_write(const MidpMessenger *messenger, uint64_t game, MidpDeviceChoice choice);

#endif
