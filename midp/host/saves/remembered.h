/* The device that the user chose for a game, kept from one run to the next: a small text file for
 * each game, in the user's data folder. docs/formats.md gives the format. */
#ifndef MIDP_HOST_SAVES_REMEMBERED_H
#define MIDP_HOST_SAVES_REMEMBERED_H

#include <midp/device.h>

typedef struct {
    const MidpDevice *device;            /* NULL if none was chosen */
    int32_t canvas_width, canvas_height; /* 0 for the device's own */
} MidpDeviceChoice;

/* `game` is the JAR's checksum. A file that cannot be understood is reported, and counts as no
 * choice. */
MidpDeviceChoice midp_remembered_read(const char *program, uint64_t game);

/* A choice with no device forgets the earlier one. Returns whether anything changed. A failure is
 * reported, and a file that cannot be understood is left as it is. */
bool midp_remembered_write(const char *program, uint64_t game, MidpDeviceChoice choice);

#endif
