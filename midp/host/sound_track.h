/* What the speaker played during a headless run, for --audio: a WAV file of 16 bits and one
 * channel, which is kept in memory and written whole at the end. */
#ifndef MIDP_HOST_SOUND_TRACK_H
#define MIDP_HOST_SOUND_TRACK_H

#include <midp/phone.h>

enum { MIDP_SOUND_TRACK_RATE = 44100, MIDP_SOUND_TRACK_MINUTES = 30 };

/* All zero is an empty one that begins with the phone. */
typedef struct {
    int64_t start; /* in virtual time */
    int16_t *file; /* room for the header, and then the samples */
    size_t count, capacity;
    bool is_too_long, lacks_memory;
} MidpSoundTrack;

/* Adds the time up to the phone's present. The speaker remembers little, so call it often. */
void midp_sound_track_listen(MidpSoundTrack *track, const MidpPhone *phone);

/* For a game that will do nothing more: adds the rest of its last sound, up to the time `limit`.
 * If neither has an end, the tune is heard once more. */
void midp_sound_track_hear_out(MidpSoundTrack *track, const MidpPhone *phone, int64_t limit);

/* False, with the cause printed, if the file cannot be written or lacks the end of the run. */
bool midp_sound_track_write(MidpSoundTrack *track, const char *program, const char *path);

void midp_sound_track_free(MidpSoundTrack *track);

#endif
