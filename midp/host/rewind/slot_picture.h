/* The picture of a slot: a PNG of the state's last frame, beside the state in the saves folder.
 *
 * Its name holds a hash of the state's bytes. So it cannot be taken for the picture of another
 * state, even after a crash between the two writes, or when the user copies a state over the slot.
 * A picture is only a convenience: a replay makes it again. */
#ifndef MIDP_HOST_REWIND_SLOT_PICTURE_H
#define MIDP_HOST_REWIND_SLOT_PICTURE_H

#include "host/rewind/replay.h"
#include "host/saves/saves.h"

/* Where the picture of that state belongs, whether or not it is there. */
MidpSavesPath midp_slot_picture_path(const MidpSaves *saves, int32_t number, const void *state,
                                     size_t size);

/* Writes it, in place of the slot's other pictures. Prints the cause of a failure. */
bool midp_slot_picture_write(const char *program, const MidpSavesPath *path, MidpPixels screen);

/* The same, with the last frame of a trial of that replay. False also if the replay fails. */
bool midp_slot_picture_replay(const MidpSavesPath *path, MidpReplay replay);

#endif
