/* Tells a sound file's format by its first bytes. */
#include "base/failure.h"
#include "oem/cursor.h"
#include "oem/formats.h"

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

/* Of the frame of MPEG audio, layer III, that begins here. 0 if none does. */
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
