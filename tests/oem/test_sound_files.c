/* Ringtones and WAV files. */
#include "oem/audio.h"
#include "phone/phone.h"

#include <midp/nokia_sound.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int8_t bytes[512];
    int32_t size;
} File;

/* From a copy of just that size, so that a sanitizer sees any reading beyond it. */
static MidpStatus play(Rig *rig, File file, int32_t type, MidpSound **sound)
{
    int8_t *copy = malloc((size_t)file.size + (file.size == 0));
    ck_assert_ptr_nonnull(copy);
    memcpy(copy, file.bytes, (size_t)file.size);
    MidpStatus status = midp_sound_new(rig->phone, copy, file.size, type, sound);
    free(copy);
    return status == MIDP_OK ? midp_sound_play(*sound, 1) : status;
}

/* ---- Ringtones ---- */

static File from_bits(const char *text)
{
    File file = {.size = 0};
    int32_t count = 0;
    for (; *text; text++) {
        if (*text == '1')
            file.bytes[count / 8] = (int8_t)(file.bytes[count / 8] | 0x80 >> count % 8);
        count += *text != ' ';
    }
    file.size = (count + 7) / 8;
    return file;
}

#define COMMANDS "00000010 01001010 0011101"
#define UNTITLED COMMANDS "010"
#define ONE_PATTERN UNTITLED "00000001 000 00 0000"
#define BPM_125 "100 01110"
#define NOTE(pitch, halvings, kind) "001" pitch halvings kind
#define C "0001"
#define A "1010"
#define REST "0000"
#define QUARTER(pitch) NOTE(pitch, "010", "00")

static const struct {
    const char *bits;
    Beep beeps[5];
} ringtones[] = {
    /* 63 beats a minute and the second octave, until it is told otherwise */
    {ONE_PATTERN "00000001" QUARTER(A), {{0, 872, 880}}},
    {ONE_PATTERN "00000100" BPM_125 QUARTER(C) QUARTER(REST) QUARTER(A),
     {{0, 440, 523}, {960, 440, 880}}},
    /* the lowest and highest octaves */
    {ONE_PATTERN "00000101" BPM_125 "010 00" QUARTER(A) "010 11" QUARTER(A),
     {{0, 440, 440}, {480, 440, 3520}}},
    /* eighths: dotted, double dotted, and of a triplet */
    {ONE_PATTERN "00000100" BPM_125 NOTE(A, "011", "01") NOTE(A, "011", "10") NOTE(A, "011", "11"),
     {{0, 330, 880}, {360, 385, 880}, {780, 146, 880}}},
    /* staccato, then continuous */
    {ONE_PATTERN "00000101" BPM_125 "011 10" QUARTER(A) "011 01" QUARTER(A),
     {{0, 240, 880}, {480, 480, 880}}},
    /* the volume off, and on again */
    {ONE_PATTERN "00000101" BPM_125 "101 0000" QUARTER(A) "101 0111" QUARTER(C), {{480, 440, 523}}},
    /* pattern A twice, B, and A again by its letter alone */
    {UNTITLED "00000011 000 00 0001 00000010" BPM_125 QUARTER(A) "000 01 0000 00000001" QUARTER(
         C) "000 00 0000 00000000",
     {{0, 440, 880}, {480, 440, 880}, {960, 440, 523}, {1440, 440, 880}}},
    /* a title in bytes, and one in Unicode */
    {COMMANDS "001 0001 01000001 00000001 000 00 0000 00000001" QUARTER(A), {{0, 872, 880}}},
    {"00000011 01001010 01000100 0011101 001 0001 0000000001000001 00000001 000 00 0000 "
     "00000001" QUARTER(A),
     {{0, 872, 880}}},
    /* cut short in its second note */
    {ONE_PATTERN "00000010" QUARTER(A) "001" C, {{0, 872, 880}}},
};

TEST_EACH(a_ringtone_plays_its_notes, ringtones)
{
    Rig *rig = rig_open((Scenario){0});
    MidpSound *sound;
    ASSERT_OK(play(rig, from_bits(ringtones[_i].bits), MIDP_SOUND_FORMAT_TONE, &sound));
    assert_beeps(rig->phone, 2500, ringtones[_i].beeps);
}

TEST_TIMES(an_endless_pattern_repeats_but_not_under_model_1, 2)
{
    Rig *rig = rig_open((Scenario){.timing_model = _i});
    MidpSound *sound;
    /* C, then A for ever, each time with a change of octave after it; the last C never comes */
    File file = from_bits(UNTITLED "00000011 000 00 0000 00000010" BPM_125 QUARTER(
        C) "000 01 1111 00000010" QUARTER(A) "010 00"
                                             "000 10 0000 00000001" QUARTER(C));
    ASSERT_OK(play(rig, file, MIDP_SOUND_FORMAT_TONE, &sound));
    if (_i == 1)
        ASSERT_BEEPS(rig->phone, 2400, {0, 440, 523}, {480, 440, 880}, {960, 440, 262});
    else
        ASSERT_BEEPS(rig->phone, 2400, {0, 440, 523}, {480, 440, 880}, {960, 440, 440},
                     {1440, 440, 440}, {1920, 440, 440});
    rig_run(rig, 1000000);
    ck_assert_int_eq(midp_sound_get_state(sound),
                     _i == 1 ? MIDP_SOUND_SOUND_STOPPED : MIDP_SOUND_SOUND_PLAYING);
}

TEST(a_ringtone_that_unfolds_without_measure_is_refused)
{
    char bits[8192] = UNTITLED "11111111 000 00 1110 00100000", *end = bits + strlen(bits);
    for (int note = 0; note < 32; note++)
        end = stpcpy(end, QUARTER(A));
    for (int pattern = 0; pattern < 200; pattern++)
        end = stpcpy(end, "000 00 1110 00000000");
    MidpSound *sound;
    Rig *rig = rig_open((Scenario){0});
    ASSERT_THROWS(play(rig, from_bits(bits), MIDP_SOUND_FORMAT_TONE, &sound), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "more than 65536 notes");
}

/* ---- WAV ---- */

enum { A_LAW = 6, MU_LAW = 7, IMA_ADPCM = 0x11, GSM = 0x31 };

static void put(File *file, int size, uint32_t number)
{
    for (; size > 0; size--, number >>= 8)
        file->bytes[file->size++] = (int8_t)number;
}

static void put_bytes(File *file, const char *bytes, uint32_t size)
{
    memcpy(file->bytes + file->size, bytes, size);
    file->size += (int32_t)size;
}

typedef struct {
    uint32_t coding, channels, rate, bits;
    const char *data;
    uint32_t size;
    int16_t samples[5]; /* at 1,000 a second */
} Wav;

/* With a chunk of odd size before the ones that matter. */
static File write_wav(Wav wav)
{
    File file = {.size = 0};
    put_bytes(&file, "RIFF....WAVELIST\1\0\0\0x\0fmt \x10\0\0\0", 30);
    put(&file, 2, wav.coding);
    put(&file, 2, wav.channels);
    put(&file, 4, wav.rate);
    put(&file, 4, wav.rate * wav.channels * wav.bits / 8);
    put(&file, 2, wav.coding == IMA_ADPCM ? 8 * wav.channels : wav.channels * wav.bits / 8);
    put(&file, 2, wav.bits);
    put_bytes(&file, "data", 4);
    put(&file, 4, wav.size);
    put_bytes(&file, wav.data, wav.size);
    return file;
}

static const Wav wavs[] = {
    {1, 1, 1000, 8, "\x00\x80\xFF\x81", 4, {-32768, 0, 32512, 256, 0}},
    {1, 1, 1000, 16, "\x34\x12\xFE\xFF\x00\x80", 6, {0x1234, -2, -32768, 0, 0}},
    {1, 2, 1000, 16, "\x0A\x00\x14\x00\xFF\x7F\xFF\x7F", 8, {15, 32767, 0, 0, 0}},
    {1, 1, 500, 8, "\x81\x82", 2, {256, 256, 512, 512, 0}},
    {1, 1, 2000, 8, "\x81\x82\x83\x84", 4, {256, 768, 0, 0, 0}},
    {1, 1, 1000, 24, "\xFF\x34\x12\x00\xFE\xFF", 6, {0x1234, -2, 0, 0, 0}},
    {1, 1, 1000, 32, "\xFF\xFF\x34\x12", 4, {0x1234, 0, 0, 0, 0}},
    /* The samples of these codings are those that Python's audioop gives. */
    {MU_LAW, 1, 1000, 8, "\x00\x80\xFF\x6A", 4, {-32124, 32124, 0, -212, 0}},
    {A_LAW, 1, 1000, 8, "\x2A\xAA\xD5\x41", 4, {-32256, 32256, 8, -328, 0}},
    {IMA_ADPCM, 1, 1000, 4, "\xE8\x03\x14\0\xF7\x28\x11\x11", 8, {1000, 1093, 894, 866, 996}},
    {IMA_ADPCM,
     1,
     1000,
     4,
     "\x00\x7D\x58\0\x77\x0F\x11\x11",
     8,
     {32000, 32767, 32767, -28669, -24574}},
    /* the first of those in the left channel, and -200, -190, -178, -174, -167 in the right */
    {IMA_ADPCM,
     2,
     1000,
     4,
     "\xE8\x03\x14\0\x38\xFF\x05\0\xF7\x28\x11\x11\x43\x21\x11\x11",
     16,
     {400, 451, 358, 346, 415}},
};

TEST_EACH(a_wav_file_gives_its_samples, wavs)
{
    Rig *rig = rig_open((Scenario){0});
    MidpSound *sound;
    ASSERT_OK(play(rig, write_wav(wavs[_i]), MIDP_SOUND_FORMAT_WAV, &sound));
    for (int32_t time = 0; time < COUNT(wavs[_i].samples); time++)
        ck_assert_int_eq(sample_at(rig->phone, time), wavs[_i].samples[time]);
}

TEST(each_adpcm_block_starts_afresh_and_the_last_may_be_short)
{
    Rig *rig = rig_open((Scenario){0});
    MidpSound *sound;
    Wav wav = {IMA_ADPCM, 1, 1000, 4, "\xE8\x03\x14\0\xF7\x28\x11\x11\x38\xFF\x05\0\x43", 13, {0}};
    ASSERT_OK(play(rig, write_wav(wav), MIDP_SOUND_FORMAT_WAV, &sound));
    ck_assert_int_eq(sample_at(rig->phone, 8), 1240);
    ck_assert_int_eq(sample_at(rig->phone, 9), -200);
    ck_assert_int_eq(sample_at(rig->phone, 10), 0);
}

TEST(a_wav_file_above_192_khz_is_refused)
{
    Rig *rig = rig_open((Scenario){0});
    MidpSound *sound;
    Wav wav = wavs[0];
    wav.rate = 192000;
    ASSERT_OK(play(rig, write_wav(wav), MIDP_SOUND_FORMAT_WAV, &sound));
    wav.rate++;
    ASSERT_THROWS(play(rig, write_wav(wav), MIDP_SOUND_FORMAT_WAV, &sound), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "192001 Hz");
}

TEST(a_wav_file_with_no_rate_or_no_channel_is_refused)
{
    Rig *rig = rig_open((Scenario){0});
    MidpSound *sound;
    File no_rate = write_wav((Wav){1, 1, 0, 8, "a", 1, {0}});
    File no_channel = write_wav((Wav){1, 0, 8000, 8, "a", 1, {0}});
    ASSERT_THROWS(play(rig, no_rate, MIDP_SOUND_FORMAT_WAV, &sound), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(play(rig, no_channel, MIDP_SOUND_FORMAT_WAV, &sound), ILLEGAL_ARGUMENT);
}

TEST(a_wav_file_resumes_where_it_was_stopped)
{
    Rig *rig = rig_open((Scenario){0});
    MidpSound *sound;
    ASSERT_OK(play(rig, write_wav(wavs[0]), MIDP_SOUND_FORMAT_WAV, &sound));
    rig_run(rig, 2);
    midp_sound_stop(sound);
    rig_run(rig, 10);
    midp_sound_resume(sound);
    ck_assert_int_eq(sample_at(rig->phone, 8), 0);
    ck_assert_int_eq(sample_at(rig->phone, 10), wavs[0].samples[2]);
    rig_run(rig, 12);
    ck_assert_int_eq(midp_sound_get_state(sound), MIDP_SOUND_SOUND_STOPPED);
}

static void note_notice(void *rig, const char *message)
{
    rig_note(rig, "%s", message);
}

static MidpStatus note_state(void *rig, MidpSound *sound, int32_t state)
{
    (void)sound;
    return rig_note(rig, "state %d", state);
}

TEST(a_wav_file_in_an_unknown_coding_is_silent_for_its_length_and_says_so_once)
{
    Rig *rig = rig_open((Scenario){0});
    rig->phone->host.notice = note_notice;
    MidpSound *sound;
    ASSERT_OK(
        play(rig, write_wav((Wav){GSM, 1, 200, 4, "abcd", 4, {0}}), MIDP_SOUND_FORMAT_WAV, &sound));
    midp_sound_set_sound_listener(sound, note_state, rig);
    rig_run(rig, 100);
    ASSERT_OK(midp_sound_play(sound, 2));
    ASSERT_LOG(rig, 500,
               "0 the game's compressed WAV sound is silent: this phone does not play that format, "
               "40 state 1, 100 state 0, 180 state 1");
    ASSERT_SILENCE(rig->phone, 500);
}

/* ---- Any file ---- */

static const struct {
    const char *bytes;
    size_t size;
    const char *format;
    int64_t length;
} unplayed[] = {
    {BYTES("#!AMR\n\x04twelve bytes\x7C\x04twelve bytes"), "AMR", 60},
    {BYTES("#!AMR-WB\n\x04seventeen bytes.."), "AMR", 20},
    {BYTES("\xFF\xF3\x10\0eight kilobits.."), "MP3", 20},
    {BYTES("ID3\3\0\0\0\0\0\3tag\xFF\xFB\x10\0"
           "32 kilobits."),
     "MP3", 4},
};

TEST_EACH(a_known_coding_that_is_not_played_has_its_name_and_length, unplayed)
{
    Rig *rig = rig_open((Scenario){0});
    MidpTune *tune;
    const char *format;
    ASSERT_OK(read_sound_file(rig, unplayed[_i].bytes, unplayed[_i].size, &tune, &format));
    ck_assert_pstr_eq(format, unplayed[_i].format);
    ck_assert_int_eq(tune->duration, unplayed[_i].length);
}

TEST(a_wav_file_is_known_by_its_start_and_a_picture_is_no_sound)
{
    Rig *rig = rig_open((Scenario){0});
    File file = write_wav(wavs[0]);
    MidpTune *tune;
    const char *format;
    ck_assert_int_eq(play_sound_file(rig, file.bytes, (size_t)file.size), 4);
    ASSERT_THROWS(read_sound_file(rig, BYTES("\xFF\xD8\xFF\xE0"), &tune, &format),
                  ILLEGAL_ARGUMENT);
    ASSERT_THROWS(read_sound_file(rig, BYTES(""), &tune, &format), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "not a WAV, MIDI, SMAF");
}

/* ---- Damage ---- */

/* Returns whether it was taken. */
static bool try_to_play(Rig *rig, File file, int32_t type)
{
    MidpSound *sound;
    int16_t samples[64];
    MidpStatus status = play(rig, file, type, &sound);
    if (status != MIDP_OK) {
        ASSERT_THROWS(status, ILLEGAL_ARGUMENT);
        return false;
    }
    midp_inspect_sound(rig->phone, 0, 8000, samples, COUNT(samples));
    midp_release(sound);
    return true;
}

TEST_TIMES(a_damaged_file_is_played_or_refused, 3)
{
    Rig *rig = rig_open((Scenario){.untraced = true});
    int32_t type = _i ? MIDP_SOUND_FORMAT_WAV : MIDP_SOUND_FORMAT_TONE, taken = 0, tried = 0;
    File whole = _i ? write_wav(wavs[_i == 1 ? 2 : COUNT(wavs) - 1]) : from_bits(ringtones[6].bits);
    ck_assert(!try_to_play(rig, whole, _i ? MIDP_SOUND_FORMAT_TONE : MIDP_SOUND_FORMAT_WAV));
    for (int32_t index = 0; index < whole.size; index++) {
        for (int value = 0; value < 256; value += 15, tried++) {
            File file = whole;
            file.bytes[index] = (int8_t)value;
            taken += try_to_play(rig, file, type);
            file.size = index;
            try_to_play(rig, file, type);
        }
    }
    ck_assert(0 < taken && taken < tried);
}
