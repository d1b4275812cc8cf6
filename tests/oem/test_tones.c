/* Single tones, and the media API's tone sequences. */
#include "oem/audio.h"
#include "oem/oem.h"

#include <midp/lg.h>
#include <midp/media.h>
#include <midp/siemens.h>

enum {
    VERSION = MIDP_TONE_CONTROL_VERSION,
    TEMPO = MIDP_TONE_CONTROL_TEMPO,
    RESOLUTION = MIDP_TONE_CONTROL_RESOLUTION,
    START = MIDP_TONE_CONTROL_BLOCK_START,
    END = MIDP_TONE_CONTROL_BLOCK_END,
    PLAY = MIDP_TONE_CONTROL_PLAY_BLOCK,
    VOLUME = MIDP_TONE_CONTROL_SET_VOLUME,
    REPEAT = MIDP_TONE_CONTROL_REPEAT,
    REST = MIDP_TONE_CONTROL_SILENCE,
};

#define SEQUENCE(...) (const int8_t[]){__VA_ARGS__}, sizeof((const int8_t[]){__VA_ARGS__})

static Rig *rig;
static MidpPlayer *player;

static MidpStatus set_sequence(const int8_t *sequence, size_t length)
{
    rig = rig_open((Scenario){0});
    ASSERT_OK(midp_manager_create_player_from_locator(rig->phone, "device://tone", &player));
    ASSERT_OK(midp_player_realize(player));
    return midp_tone_control_set_sequence(player, sequence, (int32_t)length);
}

TEST(notes_have_the_frequencies_of_equal_temperament)
{
    static const int32_t notes[][2] = {{0, 8},    {21, 28},    {59, 247},   {60, 262},
                                       {69, 440}, {108, 4186}, {127, 12544}};
    for (int index = 0; index < COUNT(notes); index++)
        ck_assert_int_eq(midp_tone_frequency(notes[index][0]), notes[index][1]);
}

TEST(each_api_plays_its_tone)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    ASSERT_OK(midp_manager_play_tone(phone, 57, 100, 1000));
    ASSERT_BEEPS(phone, 500, {0, 100, 220});
    ASSERT_OK(midp_siemens_sound_play_tone(phone, 1234, 200));
    ASSERT_BEEPS(phone, 500, {0, 200, 1234});
    ASSERT_OK(midp_lg_beep_play_beep(phone, MIDP_LG_BEEP_SND_7OCT_A, 300));
    ASSERT_BEEPS(phone, 500, {0, 300, 3520});
    ASSERT_OK(midp_manager_play_tone(phone, 57, 100, -1));
    ASSERT_SILENCE(phone, 500);
    ASSERT_OK(midp_siemens_sound_play_tone(phone, INT32_MAX, 100));
    ASSERT_SILENCE(phone, 500);
}

TEST(a_tone_out_of_range_is_refused)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    ASSERT_THROWS(midp_manager_play_tone(phone, -1, 100, 100), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_manager_play_tone(phone, 128, 100, 100), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_manager_play_tone(phone, 60, 0, 100), ILLEGAL_ARGUMENT);
}

/* At 240 beats a minute and a resolution of 10, a unit is 100 ms. */
TEST(a_sequence_plays_its_blocks_repeats_rests_and_volumes)
{
    ASSERT_OK(set_sequence(SEQUENCE(VERSION, 1, TEMPO, 60, RESOLUTION, 10, START, 7, 69, 2, END, 7,
                                    START, 0, PLAY, 7, REST, 1, 81, 2, END, 0, PLAY, 0, REPEAT, 3,
                                    57, 1, VOLUME, 0, PLAY, 7, VOLUME, 50, PLAY, 7)));
    ASSERT_OK(midp_player_start(player));
    ASSERT_BEEPS(rig->phone, 2000, {0, 190, 440}, {300, 190, 880}, {500, 290, 220},
                 {1000, 190, 440});
    ck_assert_int_eq(sample_at(rig->phone, 1000), sample_at(rig->phone, 0) / 2);
}

TEST(short_notes_do_not_drift)
{
    int8_t sequence[2 + 2 * 64] = {VERSION, 1};
    int64_t duration;
    memset(sequence + 2, 1, sizeof sequence - 2);
    ASSERT_OK(set_sequence(sequence, sizeof sequence)); /* a whole note, in parts of 31.25 ms */
    ASSERT_OK(midp_player_get_duration(player, &duration));
    ck_assert_int_eq(duration, 2000000);
}

static const struct {
    const int8_t *bytes;
    size_t length;
    const char *fault;
} faulty[] = {
    {NULL, 0, "null"},
    {SEQUENCE(VERSION), "no version 1"},
    {SEQUENCE(VERSION, 2, 60, 8), "no version 1"},
    {SEQUENCE(VERSION, 1, TEMPO, 4, 60, 8), "out of range, within its first 4 bytes"},
    {SEQUENCE(VERSION, 1, RESOLUTION, 0, 60, 8), "out of range"},
    {SEQUENCE(VERSION, 1, VOLUME, 101), "out of range"},
    {SEQUENCE(VERSION, 1, REPEAT, 1, 60, 8), "out of range"},
    {SEQUENCE(VERSION, 1, PLAY, -1), "out of range"},
    {SEQUENCE(VERSION, 1, REPEAT, 2), "no note"},
    {SEQUENCE(VERSION, 1, 60, 8, TEMPO, 30), "no note"},
    {SEQUENCE(VERSION, 1, 60, 0), "no length"},
    {SEQUENCE(VERSION, 1, 60, 8, 60), "half of an event"},
    {SEQUENCE(VERSION, 1, START, 0, PLAY, 0, END, 0), "before it is defined"},
    {SEQUENCE(VERSION, 1, START, 0, 60, 8, END, 0, START, 0, PLAY, 0, END, 0), "defined twice"},
    {SEQUENCE(VERSION, 1, START, 0, 60, 8, END, 1), "without its end"},
    {SEQUENCE(VERSION, 1, START, 0, 60, 8), "without its end"},
    {SEQUENCE(VERSION, 1, 60, 8, END, 0), "never began"},
    {SEQUENCE(VERSION, 1, TEMPO, 5, RESOLUTION, 1, REPEAT, 127, 60, 127), "more than a day"},
};

TEST_EACH(a_faulty_sequence_is_refused_with_its_fault, faulty)
{
    ASSERT_THROWS(set_sequence(faulty[_i].bytes, faulty[_i].length), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), faulty[_i].fault);
}

/* Each block plays the last one twice, and not one of the events is a note. */
TEST(blocks_that_unfold_without_end_are_refused)
{
    int8_t sequence[8 * 128 + 2] = {VERSION, 1, START, 0, VOLUME, 0, END, 0};
    for (int8_t last = 0; last < 127; last++) {
        int8_t next = (int8_t)(last + 1);
        memcpy(sequence + 8 * (size_t)next,
               (int8_t[]){START, next, PLAY, last, PLAY, last, END, next}, 8);
    }
    memcpy(sequence + sizeof sequence - 2, (int8_t[]){PLAY, 127}, 2);
    ASSERT_THROWS(set_sequence(sequence, sizeof sequence), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "more than 65536 events");
}
