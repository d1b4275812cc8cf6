/* Tells a sound file's format by its first bytes, and hands it to that format's reader. */
#include "oem/oem.h"

#include "base/base.h"

#include <string.h>

/* ---- The cursor ---- */

MidpCursor midp_cursor_take(MidpCursor *cursor, size_t size)
{
    MidpCursor part = {cursor->bytes, size < cursor->size ? size : cursor->size, false};
    cursor->has_overrun |= part.size < size;
    if (part.size > 0)
        cursor->bytes += part.size;
    cursor->size -= part.size;
    return part;
}

uint8_t midp_cursor_byte(MidpCursor *cursor)
{
    MidpCursor part = midp_cursor_take(cursor, 1);
    return part.size > 0 ? *part.bytes : 0;
}

uint32_t midp_cursor_number(MidpCursor *cursor, int size)
{
    uint32_t number = 0;
    for (; size > 0; size--)
        number = number << 8 | midp_cursor_byte(cursor);
    return number;
}

int32_t midp_cursor_quantity(MidpCursor *cursor)
{
    int32_t number = 0, byte = 0x80;
    for (int count = 0; count < 4 && byte & 0x80; count++) {
        byte = midp_cursor_byte(cursor);
        number = number << 7 | (byte & 0x7F);
    }
    return number;
}

bool midp_cursor_starts_with(MidpCursor cursor, const char *text)
{
    size_t length = strlen(text);
    return cursor.size >= length && memcmp(cursor.bytes, text, length) == 0;
}

/* ---- Codings that are not played. A game can still see how long they last. ---- */

/* A frame lasts 20 ms, and its first byte gives its size. */
static int64_t length_of_amr(MidpCursor file)
{
    static const uint8_t narrow[16] = {12, 13, 15, 17, 19, 20, 26, 31, 5};
    static const uint8_t wide[16] = {17, 23, 32, 36, 40, 46, 50, 58, 60, 5};
    bool is_wide = midp_cursor_starts_with(file, "#!AMR-WB\n");
    int64_t length = 0;
    for (midp_cursor_take(&file, is_wide ? 9 : 6); file.size > 0; length += 20)
        midp_cursor_take(&file, (is_wide ? wide : narrow)[midp_cursor_byte(&file) >> 3 & 15]);
    return length;
}

/* The bit rate of the frame of MPEG audio, layer III, that begins here. 0 if none does. */
static int32_t kilobits_per_second(MidpCursor file)
{
    static const int16_t rates[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},      /* MPEG-2 */
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}}; /* MPEG-1 */
    uint32_t header = midp_cursor_number(&file, 3);
    return (header & 0xFFE600) == 0xFFE200 ? rates[header >> 11 & 1][header >> 4 & 15] : 0;
}

/* As if every frame had the first one's bit rate. */
static int64_t length_of_mp3(MidpCursor file)
{
    if (midp_cursor_starts_with(file, "ID3")) {
        size_t tag_size = 0;
        midp_cursor_take(&file, 6);
        for (int byte = 0; byte < 4; byte++)
            tag_size = tag_size << 7 | (midp_cursor_byte(&file) & 0x7F);
        midp_cursor_take(&file, tag_size);
    }
    int32_t rate = kilobits_per_second(file);
    return rate > 0 ? (int64_t)file.size * 8 / rate : 0;
}

/* ---- The file ---- */

static bool is_riff(MidpCursor file, const char *form)
{
    return midp_cursor_starts_with(midp_cursor_take(&file, 8), "RIFF") &&
           midp_cursor_starts_with(file, form);
}

MidpStatus midp_sound_file_read(const uint8_t *bytes, size_t size, MidpTune *tune,
                                const char **silent_format)
{
    MidpCursor file = {bytes, size, false};
    bool is_silent = false;
    *silent_format = NULL;
    if (midp_cursor_starts_with(file, "MThd") || is_riff(file, "RMID")) {
        MIDP_TRY(midp_midi_read(bytes, size, tune));
    } else if (midp_cursor_starts_with(file, "MMMD")) {
        MIDP_TRY(midp_smaf_read(bytes, size, tune, &is_silent));
        *silent_format = is_silent ? "extended SMAF" : NULL;
    } else if (is_riff(file, "WAVE")) {
        MIDP_TRY(midp_wav_read(bytes, size, tune, &is_silent));
        *silent_format = is_silent ? "compressed WAV" : NULL;
    } else if (midp_cursor_starts_with(file, "#!AMR")) {
        tune->duration = length_of_amr(file);
        *silent_format = "AMR";
    } else if (midp_cursor_starts_with(file, "ID3") || kilobits_per_second(file) > 0) {
        tune->duration = length_of_mp3(file);
        *silent_format = "MP3";
    } else {
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the data is not a WAV, MIDI, SMAF, AMR or MP3 file");
    }
    return MIDP_OK;
}
