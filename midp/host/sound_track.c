#include "host/sound_track.h"

#include "base/integers.h"
#include "host/util/overwrite.h"
#include "host/util/files.h"
#include "phone/state.h"

#include <stdlib.h>
#include <string.h>

enum { RATE = MIDP_SOUND_TRACK_RATE, LONGEST = MIDP_SOUND_TRACK_MINUTES * 60000 };

/* The library builds only on little-endian machines, so this is the file's own layout. */
typedef struct {
    char riff[4];
    uint32_t riff_size;
    char wave[4], format[4];
    uint32_t format_size;
    uint16_t coding, channels;
    uint32_t rate, bytes_per_second;
    uint16_t block_size, bits;
    /* Games have WAV files too, so those that midp may replace bear a mark. */
    char list[4];
    uint32_t list_size;
    char info[4], software[4];
    uint32_t mark_size;
    char mark[sizeof MIDP_WAV_MARK];
    char data[4];
    uint32_t data_size;
} Header;

_Static_assert(sizeof MIDP_WAV_MARK % 4 == 0, "the header must have no padding");
_Static_assert(offsetof(Header, mark) == MIDP_WAV_MARK_OFFSET, "file_kinds.c looks for it there");

enum { HEADER_SAMPLES = sizeof(Header) / sizeof(int16_t) };

static bool make_room(MidpSoundTrack *track, size_t count)
{
    if (track->file && count <= track->capacity)
        return true;
    size_t capacity = count + count / 2;
    int16_t *file = realloc(track->file, (HEADER_SAMPLES + capacity) * sizeof *file);
    track->lacks_memory |= !file;
    if (file) {
        track->file = file;
        track->capacity = capacity;
    }
    return file;
}

static void listen_until(MidpSoundTrack *track, const MidpPhone *phone, int64_t time)
{
    int64_t length = time - track->start;
    size_t count = (size_t)(midp_smaller(length, LONGEST) * RATE / 1000);
    track->is_too_long |= length > LONGEST;
    if (count <= track->count || track->lacks_memory || !make_room(track, count))
        return;
    midp_inspect_sound(phone, track->start * RATE / 1000 + (int64_t)track->count, RATE,
                       track->file + HEADER_SAMPLES + track->count, count - track->count);
    track->count = count;
}

void midp_sound_track_listen(MidpSoundTrack *track, const MidpPhone *phone)
{
    listen_until(track, phone, midp_phone_time(phone));
}

void midp_sound_track_hear_out(MidpSoundTrack *track, const MidpPhone *phone, int64_t limit)
{
    const MidpPlayback *playback = &phone->effects.playback;
    int64_t end = midp_smaller(playback->ends, limit);
    listen_until(track, phone,
                 end < MIDP_NEVER ? end : midp_phone_time(phone) + playback->tune->duration);
}

static Header header_for(uint32_t size)
{
    enum { CHUNK_HEADER_SIZE = 8, PCM = 1 };
    return (Header){.riff = {'R', 'I', 'F', 'F'},
                    .riff_size = (uint32_t)sizeof(Header) - CHUNK_HEADER_SIZE + size,
                    .wave = {'W', 'A', 'V', 'E'},
                    .format = {'f', 'm', 't', ' '},
                    .format_size = offsetof(Header, list) - offsetof(Header, coding),
                    .coding = PCM,
                    .channels = 1,
                    .rate = RATE,
                    .bytes_per_second = RATE * sizeof(int16_t),
                    .block_size = sizeof(int16_t),
                    .bits = 16,
                    .list = {'L', 'I', 'S', 'T'},
                    .list_size = offsetof(Header, data) - offsetof(Header, info),
                    .info = {'I', 'N', 'F', 'O'},
                    .software = {'I', 'S', 'F', 'T'},
                    .mark_size = sizeof MIDP_WAV_MARK,
                    .mark = MIDP_WAV_MARK,
                    .data = {'d', 'a', 't', 'a'},
                    .data_size = size};
}

bool midp_sound_track_write(MidpSoundTrack *track, const char *program, const char *path)
{
    if (!make_room(track, track->count) || track->lacks_memory) {
        midp_complain(program, "%s: out of memory", path);
        return false;
    }
    Header header = header_for((uint32_t)(track->count * sizeof(int16_t)));
    memcpy(track->file, &header, sizeof header);
    if (track->is_too_long)
        midp_complain(program, "%s: has only the first %d minutes of the run, which is the limit",
                      path, MIDP_SOUND_TRACK_MINUTES);
    return midp_whole_file_write(program, path, track->file, sizeof header + header.data_size) &&
           !track->is_too_long;
}

void midp_sound_track_free(MidpSoundTrack *track)
{
    free(track->file);
    *track = (MidpSoundTrack){0};
}
