/* Standard MIDI files: a header, and tracks that play together. A track is a list of events, each
 * after a delay in ticks.
 *
 * Games' files were often trimmed by hand to save bytes, so a file that is cut short is played as
 * far as it goes. */
#include "oem/oem.h"

#include "base/base.h"
#include "oem/synth.h"

enum { CHANNEL_PRESSURE = 0xD, SYSTEM = 0xF0, ESCAPE = 0xF7, META = 0xFF };
enum { END_OF_TRACK = 0x2F, SET_TEMPO = 0x51 };
enum { TRACKS_IN_TURN = 2 }; /* MIDI's format 2 */

typedef struct {
    MidpSequence sequence;
    bool counts_frames; /* SMPTE time, in which a tempo means nothing */
} Reader;

typedef struct {
    MidpCursor data;
    int64_t tick;
    uint8_t running_status; /* an event may leave its status out, if it is that of the last */
    bool has_ended;
} Track;

/* ---- Events ---- */

static MidpEvent read_message(Track *track)
{
    MidpEvent event = {.kind = track->running_status >> 4, .channel = track->running_status & 15};
    event.first = midp_cursor_byte(&track->data) & 0x7F;
    if (event.kind != MIDP_EVENT_PROGRAM && event.kind != CHANNEL_PRESSURE)
        event.second = midp_cursor_byte(&track->data) & 0x7F;
    return event;
}

static MidpEvent read_system_event(const Reader *reader, Track *track, uint8_t status)
{
    uint8_t type = status == META ? midp_cursor_byte(&track->data) : 0;
    track->has_ended = type == END_OF_TRACK;
    if (track->has_ended || (status != META && status != SYSTEM && status != ESCAPE))
        return (MidpEvent){.kind = MIDP_EVENT_NOTHING};
    MidpCursor data = midp_cursor_take(&track->data, (size_t)midp_cursor_quantity(&track->data));
    if (type != SET_TEMPO || data.size < 3 || reader->counts_frames)
        return (MidpEvent){.kind = MIDP_EVENT_NOTHING};
    return (MidpEvent){.kind = MIDP_EVENT_TEMPO, .length = midp_cursor_number(&data, 3)};
}

static MidpEvent read_event(const Reader *reader, Track *track)
{
    if (track->data.size > 0 && *track->data.bytes & 0x80) {
        uint8_t status = midp_cursor_byte(&track->data);
        if (status >= SYSTEM)
            return read_system_event(reader, track, status);
        track->running_status = status;
    }
    return read_message(track);
}

static MidpStatus read_track(Reader *reader, Track *track)
{
    while (!track->has_ended && track->data.size > 0) {
        int32_t delay = midp_cursor_quantity(&track->data);
        MidpEvent event = read_event(reader, track);
        if (track->data.has_overrun)
            break;
        event.tick = track->tick += delay;
        MIDP_TRY(midp_sequence_add(&reader->sequence, event));
    }
    return MIDP_OK;
}

/* ---- Chunks ---- */

/* Moves on to the next chunk of that name, or to the end. Returns what it passed. */
static MidpCursor seek(MidpCursor *file, const char *name)
{
    MidpCursor rest = *file;
    while (rest.size > 0 && !midp_cursor_starts_with(rest, name))
        midp_cursor_byte(&rest);
    return midp_cursor_take(file, file->size - rest.size);
}

/* A length is believed only if another track or the file's end follows. Otherwise the track runs up
 * to the next one. */
static MidpCursor take_track(MidpCursor *file)
{
    midp_cursor_take(file, 4);
    uint32_t length = midp_cursor_number(file, 4);
    MidpCursor after = *file;
    midp_cursor_take(&after, length);
    bool is_right = length == file->size || midp_cursor_starts_with(after, "MTrk");
    return is_right ? midp_cursor_take(file, length) : seek(file, "MTrk");
}

static MidpStatus read_tracks(Reader *reader, MidpCursor file, uint32_t format, uint32_t count)
{
    Track track = {.tick = 0};
    for (seek(&file, "MTrk"); count > 0 && file.size > 0; count--) {
        track = (Track){take_track(&file), .tick = format == TRACKS_IN_TURN ? track.tick : 0};
        MIDP_TRY(read_track(reader, &track));
    }
    return MIDP_OK;
}

/* The division is either ticks for each beat, or frames for each second (negated) and ticks for
 * each frame. */
static void set_division(Reader *reader, int32_t division)
{
    enum { DROP_FRAME = 29 }; /* 30 frames in 1.001 seconds */
    int32_t frames = 256 - (division >> 8);
    reader->counts_frames = division & 0x8000;
    if (reader->counts_frames) {
        reader->sequence.ticks_per_beat = (frames == DROP_FRAME ? 30 : frames) * (division & 0xFF);
        reader->sequence.microseconds_per_beat = frames == DROP_FRAME ? 1001000 : 1000000;
    } else {
        reader->sequence.ticks_per_beat = division;
        reader->sequence.microseconds_per_beat = 500000;
    }
}

MidpStatus midp_midi_read(const uint8_t *bytes, size_t size, MidpTune *tune)
{
    MidpCursor file = {bytes, size, false};
    Reader reader = {.sequence.tune = tune};
    seek(&file, "MThd"); /* past any RIFF wrapper */
    midp_cursor_take(&file, 8);
    uint32_t format = midp_cursor_number(&file, 2), count = midp_cursor_number(&file, 2);
    set_division(&reader, (int32_t)midp_cursor_number(&file, 2));
    if (file.has_overrun || reader.sequence.ticks_per_beat == 0)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the MIDI file's %s",
                         file.has_overrun ? "header is cut short" : "division of time is 0");
    MIDP_TRY(midp_score_new(tune));
    return midp_sequence_finish(&reader.sequence,
                                read_tracks(&reader, file, format, count > 0 ? count : UINT16_MAX));
}
