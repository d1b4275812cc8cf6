/* MIDI files, and the synthesiser that plays them. */
#include "oem/audio.h"
#include "oem/synth.h"

#include <stdlib.h>
#include <string.h>

/* A tick is 5 ms until a tempo is set, so the delay "\x64" is 500 ms. */
#define HEADER(format, tracks) "MThd\0\0\0\6\0" format "\0" tracks "\0\x64"
#define TRACK(length) "MTrk\0\0\0" length
#define ONE_TRACK HEADER("\0", "\1") TRACK("\0")
#define ORGAN "\0\xC0\x10"
#define A4 "\x90\x45\x7F"
#define A4_OFF "\x80\x45\0"
#define C5 "\x90\x48\x7F"
#define END "\xFF\x2F\0"

static const struct {
    const char *bytes;
    size_t size;
    int64_t length;
    Stretch stretches[4];
} files[] = {
    /* a note, a rest and a note */
    {BYTES(ONE_TRACK ORGAN "\0" A4 "\x64" A4_OFF "\x64" C5 "\x64" END),
     1500,
     {{0, 500, 440}, {560, 1000, 0}, {1000, 1500, 523}}},
    /* running status, which outlasts a text and an exclusive message; a velocity of 0 */
    {BYTES(ONE_TRACK ORGAN "\0" A4 "\0\xFF\1\2hi\0\xF0\2\x7E\xF7\x64\x45\0\x64\x48\x7F\x64" END),
     1500,
     {{0, 500, 440}, {560, 1000, 0}, {1000, 1500, 523}}},
    /* the first track doubles the second one's tempo after a beat */
    {BYTES(HEADER("\1", "\2") TRACK("\x0B") "\x64\xFF\x51\3\x03\xD0\x90\0" END TRACK("\x14") ORGAN
           "\0" A4 "\x81\x48" A4_OFF "\0" C5 "\x64" END),
     1000,
     {{500, 750, 440}, {800, 1000, 523}}},
    /* format 2, whose tracks take turns */
    {BYTES(HEADER("\2", "\2") TRACK("\x0B") ORGAN "\0" A4 "\x64" A4_OFF TRACK("\x08") "\0" C5
                                                                                      "\x64" END),
     1000,
     {{0, 500, 440}, {560, 1000, 523}}},
    /* 25 frames of 8 ticks a second, whatever the tempo */
    {BYTES("MThd\0\0\0\6\0\0\0\1\xE7\x08" TRACK("\0") "\0\xFF\x51\3\1\0\0\0" A4 "\x64" END),
     500,
     {{0, 500, 440}}},
    /* in a RIFF file */
    {BYTES("RIFF\0\0\0\0RMIDdata\0\0\0\0" ONE_TRACK "\0" A4 "\x64" END "LIST"),
     500,
     {{0, 500, 440}}},
    /* one length too great, one too small, a track too few, and the last event cut short */
    {BYTES(HEADER("\1", "\3") TRACK("\x7F") ORGAN
           "\0" A4 "\x64" A4_OFF TRACK("\2") "\x64" C5 "\x64\x48\0\x64\x48"),
     1000,
     {{0, 500, 440}, {560, 1000, 523}}},
    /* the pedal holds a note */
    {BYTES(ONE_TRACK ORGAN "\0\xB0\x40\x7F\0" A4 "\1" A4_OFF "\x63\xB0\x40\0\x64" END),
     1000,
     {{200, 500, 440}, {560, 1000, 0}}},
    /* all notes off */
    {BYTES(ONE_TRACK ORGAN "\0" A4 "\x64\xB0\x7B\0\x64" END),
     1000,
     {{0, 500, 440}, {560, 1000, 0}}},
    /* the volume, and then the expression, silences a note that is held */
    {BYTES(ONE_TRACK ORGAN "\0" A4 "\x64\xB0\7\0\x64\7\x7F\x64\x0B\0\x64" END),
     2000,
     {{510, 1000, 0}, {1000, 1500, 440}, {1510, 2000, 0}}},
    /* a bend by two semitones, and then by the twelve that the file asks for */
    {BYTES(ONE_TRACK ORGAN "\0" A4
                           "\x64\xE0\x7F\x7F\x64\xB0\x65\0\0\x64\0\0\6\x0C\0\xE0\0\0\x64" END),
     1500,
     {{0, 500, 440}, {500, 1000, 494}, {1000, 1500, 220}}},
    /* SP-MIDI: its priorities, a note for the vibrator, and a melody on channel 10 */
    {BYTES(ONE_TRACK "\0\xF0\7\x7F\x7F\x0B\1\0\1\xF7\0\xB0\0\x79\0\x20\6\0\xC0\x7C\0" A4
                     "\x64\xB9\0\x79\0\x99\x48\x7F\x64" END),
     1000,
     {{0, 500, 0}, {500, 1000, 523}}},
};

TEST_EACH(a_file_has_its_notes_and_its_length, files)
{
    Rig *rig = rig_open((Scenario){0});
    int32_t length = (int32_t)play_sound_file(rig, files[_i].bytes, files[_i].size);
    ck_assert_int_eq(length, files[_i].length);
    assert_stretches(rig->phone, files[_i].stretches);
    ck_assert_int_eq(peak_between(rig->phone, length, length + 100), 0);
}

/* For half a second of a tune that lasts five. */
static MidpPhone *play_note(int32_t channel, int32_t program, int32_t key, int32_t velocity)
{
    uint8_t file[] = ONE_TRACK "\0CP\0NKV\x64K\0\x87\x04" END,
            *events = file + sizeof ONE_TRACK - 1;
    events[1] = (uint8_t)(0xC0 + channel);
    events[2] = (uint8_t)program;
    events[4] = (uint8_t)(0x90 + channel);
    events[5] = events[8] = (uint8_t)key;
    events[6] = (uint8_t)velocity;
    Rig *rig = rig_open((Scenario){0});
    play_sound_file(rig, file, sizeof file - 1);
    return rig->phone;
}

TEST(every_musical_program_is_in_tune_and_neither_clicks_nor_hangs)
{
    for (int32_t program = 0; program < 112; program++) {
        MidpPhone *phone = play_note(0, program, 69, 127);
        ck_assert_msg(has_pitch(phone, 50, 450, 440), "program %d", program);
        ck_assert_int_lt(steepest_between(phone, 0, 1000), peak_between(phone, 0, 1000) / 3);
        ck_assert_int_eq(peak_between(phone, 800, 1000), 0);
    }
}

TEST(every_octave_is_in_tune)
{
    for (int32_t octave = 0; octave < 7; octave++)
        ck_assert(has_pitch(play_note(0, 16, 45 + 12 * octave, 127), 0, 500, 110 << octave));
}

TEST(half_the_velocity_is_a_quarter_of_the_level)
{
    int32_t loud = peak_between(play_note(0, 16, 69, 126), 0, 500);
    ck_assert_int_gt(loud, 8000);
    ck_assert_int_le(abs(peak_between(play_note(0, 16, 69, 63), 0, 500) - loud / 4), 5);
}

TEST(channel_10_has_drums_that_die_away)
{
    for (int32_t key = 0; key < 128; key++) {
        MidpPhone *phone = play_note(MIDP_DRUM_CHANNEL, 16, key, 127);
        ck_assert_int_gt(peak_between(phone, 0, 50), 2000);
        ck_assert_int_lt(peak_between(phone, 400, 500), peak_between(phone, 0, 50) / 3);
        ck_assert_int_eq(peak_between(phone, 1700, 1800), 0);
    }
}

/* That many notes at once, on one key so that their waves add up. */
static MidpStatus read_crowd(Rig *rig, size_t count, bool plays)
{
    static const char start[] = ONE_TRACK ORGAN "\0" A4, end[] = "\x64" END;
    size_t size = sizeof start - 1 + 3 * count + sizeof end - 1;
    char *file = malloc(size), *at = file + sizeof start - 1;
    ck_assert_ptr_nonnull(file);
    memcpy(file, BYTES(start));
    for (size_t index = 0; index < count; index++, at += 3)
        memcpy(at, BYTES("\0\x45\x7F"));
    memcpy(at, BYTES(end));
    MidpTune *tune;
    const char *format;
    MidpStatus status = read_sound_file(rig, file, size, &tune, &format);
    if (plays)
        play_sound_file(rig, file, size);
    free(file);
    return status;
}

TEST(a_crowd_of_notes_shares_the_voices_and_does_not_clip)
{
    Rig *rig = rig_open((Scenario){0});
    ASSERT_OK(read_crowd(rig, 20000, true));
    ck_assert(has_pitch(rig->phone, 0, 500, 440));
    int32_t peak = peak_between(rig->phone, 0, 500);
    ck_assert_msg(20000 < peak && peak < INT16_MAX, "the peak is %d", peak);
}

TEST(a_file_past_a_limit_or_without_a_header_is_refused)
{
    Rig *rig = rig_open((Scenario){0});
    MidpTune *tune;
    const char *format;
    ASSERT_THROWS(read_crowd(rig, MIDP_MAX_EVENTS, false), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "more than 262144 events");
    ASSERT_THROWS(read_sound_file(rig, BYTES(ONE_TRACK "\xFF\xFF\xFF\x7F" END), &tune, &format),
                  ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "more than a day");
    ASSERT_THROWS(read_sound_file(rig, BYTES("MThd\0\0\0\6\0\0\0\1\0\0"), &tune, &format),
                  ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "division of time is 0");
    ASSERT_THROWS(read_sound_file(rig, BYTES("MThd\0\0"), &tune, &format), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "cut short");
}

TEST(the_samples_do_not_depend_on_how_the_host_asks_for_them)
{
    enum { RATE = 44100, PIECE = 63 };
    Rig *rig = rig_open((Scenario){0});
    play_sound_file(
        rig, BYTES(ONE_TRACK "\0" A4 "\x10\x99\x26\x7F\x10\xE0\0\x50\x10\xB0\7\x20\x64" END));
    int16_t *whole = calloc(RATE, sizeof *whole), piece[PIECE];
    ck_assert(whole && midp_inspect_sound(rig->phone, 0, RATE, whole, RATE));
    for (int32_t first = RATE - PIECE; first >= 0; first -= PIECE) {
        midp_inspect_sound(rig->phone, first, RATE, piece, PIECE);
        ck_assert(memcmp(piece, whole + first, sizeof piece) == 0);
    }
    free(whole);
}
