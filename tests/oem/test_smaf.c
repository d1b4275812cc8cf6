/* SMAF files, and Samsung's clips. */
#include "oem/audio.h"
#include "oem/oem.h"
#include "phone/phone.h"

#include <midp/samsung.h>
#include <stdlib.h>
#include <string.h>

/* The last chunk of its parent may have too great a length, so only the others need theirs. */
#define REST "\x7F\0\0\0"
#define FILE_START "MMMD" REST "CNTI\0\0\0\5\0\0\0\0\0"
/* A unit of time is 5 ms, so "\x64" is 500 ms. */
#define HANDY(number, length) "MTR" number length "\0\0\3\3\0\0Mtsq" REST
#define MOBILE(standard) "MTR\5" REST standard "\0\3\3................"
#define AUDIO(format)                                                                              \
    "ATR\0" REST "\0\0" format "\3\3Atsq\0\0\0\3\0\1\x64"                                          \
    "Awa\1" REST
#define ORGAN "\0\0\x30\x10"
#define HANDY_END "\0\0\0\0"
/* A for 500 ms, a rest, and C, which is the last note of the same octave. */
#define TWO_NOTES FILE_START HANDY("\1", REST) ORGAN "\0\x29\x64\x80\x48\x2C\x64" HANDY_END "junk"

static const struct {
    const char *bytes;
    size_t size;
    int64_t length;
    Stretch stretches[4];
} scores[] = {
    {BYTES(TWO_NOTES), 1500, {{0, 500, 440}, {560, 1000, 0}, {1000, 1500, 523}}},
    /* an octave down, an exclusive message, an octave up, and a rest at the end */
    {BYTES(FILE_START HANDY("\1", REST) ORGAN "\0\0\x32\x81\0\x29\x64\0\xFF\xF0\2\x43\xF7"
                                              "\x64\0\x32\1\0\x29\x64\x80\x48\xFF\0"),
     1500,
     {{0, 500, 220}, {560, 1000, 880}, {1060, 1500, 0}}},
    /* short forms: no expression, full expression, and a bend down by a semitone */
    {BYTES(FILE_START HANDY("\1", REST) ORGAN "\0\0\1\0\x29\x81\x2C\x64\0\x0E\x64\0\x14"),
     1500,
     {{0, 500, 0}, {500, 1000, 440}, {1000, 1500, 415}}},
    /* two tracks for the MA-2 play together, in place of the one for the MA-1 */
    {BYTES(FILE_START HANDY("\0", "\0\0\0\x12") "\0\x21\x81\x7F" HANDY(
         "\1", "\0\0\0\x11") "\0\x29\x64" HANDY("\2", REST) "\x64\x2C\x64"),
     1000,
     {{0, 500, 440}, {620, 1000, 523}}},
    /* the Mobile Standard, whose second note has no velocity of its own */
    {BYTES(FILE_START MOBILE("\2") "Mtsq" REST "\0\xC0\x10\0\xF0\2\x43\xF7\0\x90\x45\x64\x64"
                                   "\x81\x48\x80\x48\x64\x64\xFF\x2F\0\0\x80\x48\x64"),
     1500,
     {{0, 500, 440}, {560, 1000, 0}, {1000, 1500, 523}}},
    /* compressed from 00 90 45 64 64 64 FF 2F 00 */
    {BYTES(FILE_START MOBILE("\1") "Mtsq" REST
                                   "\x00\x00\x00\x09\xC0\x14\x81\x17\x7F\x8B\xCC\x82\x7F\xCA\x00"),
     500,
     {{0, 500, 440}}},
};

TEST_EACH(a_score_has_its_notes_and_its_length, scores)
{
    Rig *rig = rig_open((Scenario){0});
    ck_assert_int_eq(play_sound_file(rig, scores[_i].bytes, scores[_i].size), scores[_i].length);
    assert_stretches(rig->phone, scores[_i].stretches);
}

TEST(in_a_bank_of_drums_the_program_is_the_drum)
{
    Rig *rig = rig_open((Scenario){0});
    /* a cowbell */
    play_sound_file(rig, BYTES(FILE_START HANDY("\1", REST) "\0\0\x31\x80\0\0\x30\x38\0\x29\x64"));
    ck_assert(has_pitch(rig->phone, 0, 150, 554));
    ck_assert_int_eq(peak_between(rig->phone, 400, 500), 0);
}

/* ---- Recordings ---- */

/* The start of a file, and then a wave over and over. */
static char *repeat_wave(const char *start, size_t start_size, const char *wave, size_t wave_size,
                         size_t size)
{
    char *file = malloc(size);
    ck_assert_ptr_nonnull(file);
    memcpy(file, start, start_size);
    for (size_t index = start_size; index < size; index++)
        file[index] = wave[(index - start_size) % wave_size];
    return file;
}

#define STREAM(key, number, format)                                                                \
    MOBILE("\2") "Mtsq\0\0\0\x09\0\xB0\0\x7D\0\x90" key "\x7F\x64Mtsp" REST "Mwa" number REST format

/* Each has eight samples to a wave. */
static const struct {
    const char *start;
    size_t start_size;
    const char *wave;
    size_t wave_size;
    int32_t frequency;
} recordings[] = {
    {BYTES(FILE_START AUDIO("\x11\0")), BYTES("\x43\x33\xCB\xBB"), 1000},
    {BYTES(FILE_START AUDIO("\x10\0")), BYTES("\x43\x33\xCB\xBB"), 500},
    {BYTES(FILE_START AUDIO("\x01\x10")), BYTES("\x40\x40\x40\x40\xC0\xC0\xC0\xC0"), 1000},
    {BYTES(FILE_START AUDIO("\x81\x10")), BYTES("\x40\0\x40\0\x40\0\x40\0\xC0\0\xC0\0\xC0\0\xC0\0"),
     1000},
    {BYTES(FILE_START STREAM("\0", "\1", "\x20\x17\x70")), BYTES("\x43\x33\xCB\xBB"), 750},
    {BYTES(FILE_START STREAM("\x5C", "\x0E", "\x11\x17\x70")),
     BYTES("\x40\x40\x40\x40\xC0\xC0\xC0\xC0"), 750},
    {BYTES(FILE_START STREAM("\0", "\1", "\x03\x17\x70")),
     BYTES("\x40\0\x40\0\x40\0\x40\0\xC0\0\xC0\0\xC0\0\xC0\0"), 750},
};

TEST_EACH(a_recording_plays_at_its_rate_for_as_long_as_its_event, recordings)
{
    enum { SIZE = 16000 };
    Rig *rig = rig_open((Scenario){0});
    char *file = repeat_wave(recordings[_i].start, recordings[_i].start_size, recordings[_i].wave,
                             recordings[_i].wave_size, SIZE);
    ck_assert_int_eq(play_sound_file(rig, file, SIZE), 500);
    free(file);
    ck_assert(has_pitch(rig->phone, 300, 500, recordings[_i].frequency));
}

TEST(yamahas_adpcm_adapts_its_step)
{
    static const int32_t codes[] = {7, 7, 15, 0, 12}, samples[] = {238, 808, -558, -340, -2106};
    MidpYamahaAdpcm state = {0};
    for (int index = 0; index < COUNT(codes); index++)
        ck_assert_int_eq(midp_yamaha_adpcm_decode(&state, codes[index]), samples[index]);
}

TEST(a_recording_that_drifts_comes_back_to_zero)
{
    Rig *rig = rig_open((Scenario){0});
    char *file = repeat_wave(BYTES(FILE_START AUDIO("\x11\0") "\x77\x77\x77"), BYTES("\x80"), 3000);
    play_sound_file(rig, file, 3000);
    free(file);
    ck_assert_int_gt(peak_between(rig->phone, 0, 10), 5000);
    ck_assert_int_lt(peak_between(rig->phone, 100, 500), 50);
}

TEST(a_file_past_a_limit_is_refused_and_an_unknown_coding_is_named)
{
    enum { SIZE = 3 << 20 };
    Rig *rig = rig_open((Scenario){0});
    MidpTune *tune;
    const char *format;
    char *file = repeat_wave(BYTES(FILE_START AUDIO("\x11\0")), BYTES("\x80"), SIZE);
    ASSERT_THROWS(read_sound_file(rig, file, SIZE, &tune, &format), ILLEGAL_ARGUMENT);
    free(file);
    ASSERT_HAS(midp_status_message(rig->phone), "4194304 samples");
    ASSERT_THROWS(
        read_sound_file(rig, BYTES(FILE_START MOBILE("\1") "Mtsq" REST "\1\0\0\0"), &tune, &format),
        ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(rig->phone), "unpacks to more than");
    ASSERT_OK(read_sound_file(rig, BYTES(FILE_START AUDIO("\x31\0") "MP3"), &tune, &format));
    ck_assert_pstr_eq(format, "extended SMAF");
    ck_assert_int_eq(tune->duration, 500);
}

/* ---- AudioClip ---- */

static MidpAudioClip *new_clip(Rig *rig, const char *bytes, int32_t size)
{
    MidpAudioClip *clip;
    ASSERT_OK(midp_audio_clip_new(rig->phone, MIDP_AUDIO_CLIP_TYPE_MMF, (const int8_t *)bytes, size,
                                  2, size - 2, &clip));
    return clip;
}

TEST(a_clip_loops_at_its_volume)
{
    static const MidpResource resources[] = {{"/a.mmf", (const uint8_t *)BYTES(TWO_NOTES)}, {0}};
    Rig *rig = rig_open((Scenario){.resources = resources});
    MidpAudioClip *clip;
    ASSERT_OK(midp_audio_clip_new_from_resource(rig->phone, 1, "/a.mmf", &clip));
    ASSERT_OK(midp_audio_clip_play(clip, 2, 5));
    ASSERT_HAS(rig->trace.text, "playSound 1500 2");
    ck_assert(has_pitch(rig->phone, 1500, 2000, 440));
    ck_assert_int_eq(peak_between(rig->phone, 3000, 3500), 0);
    int32_t loudest = peak_between(rig->phone, 0, 500);
    ASSERT_OK(midp_audio_clip_play(clip, 0, 1));
    ck_assert_int_eq(peak_between(rig->phone, 0, 500), loudest / 5);
    ck_assert_int_eq(peak_between(rig->phone, 1500, 2000), 0);
}

TEST(a_clip_pauses_and_resumes_without_a_click)
{
    Rig *rig = rig_open((Scenario){0});
    MidpAudioClip *clip = new_clip(rig, BYTES(".." TWO_NOTES));
    ASSERT_OK(midp_audio_clip_play(clip, 1, 5));
    int32_t steepest = steepest_between(rig->phone, 0, 1500);
    rig_run(rig, 1201);
    midp_audio_clip_pause(clip);
    midp_audio_clip_pause(clip);
    rig_run(rig, 5000);
    midp_audio_clip_resume(clip);
    ck_assert_int_eq(peak_between(rig->phone, 1210, 5000), 0);
    ck_assert(has_pitch(rig->phone, 5000, 5299, 523));
    ck_assert_int_eq(peak_between(rig->phone, 5299, 6000), 0);
    ck_assert_int_le(steepest_between(rig->phone, 1100, 6000), steepest + steepest / 10);
}

TEST(only_a_paused_clip_resumes_and_a_clip_stops_only_itself)
{
    Rig *rig = rig_open((Scenario){0});
    MidpAudioClip *first = new_clip(rig, BYTES(".." TWO_NOTES));
    MidpAudioClip *second = new_clip(rig, BYTES(".." TWO_NOTES));
    ASSERT_OK(midp_audio_clip_play(first, 1, 5));
    ASSERT_OK(midp_audio_clip_play(second, 1, 5));
    midp_audio_clip_pause(first);
    midp_audio_clip_resume(first);
    midp_audio_clip_stop(first);
    ck_assert(midp_speaker_is_playing(rig->phone, second));
    rig_run(rig, 2000);
    midp_audio_clip_pause(second);
    midp_audio_clip_resume(second);
    ck_assert_int_eq(count_occurrences(rig->trace.text, "playSound"), 2);
}

static void note_notice(void *rig, const char *message)
{
    rig_note(rig, "%s", message);
}

TEST(a_clip_that_cannot_be_read_is_silent_and_says_why)
{
    Rig *rig = rig_open((Scenario){0});
    rig->phone->host.notice = note_notice;
    ASSERT_OK(midp_audio_clip_play(new_clip(rig, BYTES("..MMMD")), 1, 5));
    ASSERT_OK(midp_audio_clip_play(new_clip(rig, BYTES("..ID3")), 1, 5));
    ASSERT_LOG(rig, 100,
               "0 one of the game's sounds is silent: the SMAF file's header is cut short");
    ASSERT_HAS(rig->trace.text, "playSound unreadable");
    ASSERT_HAS(rig->trace.text, "playSound MP3");
    ASSERT_SILENCE(rig->phone, 100);
}

TEST(under_model_1_even_a_good_clip_is_silent)
{
    Rig *rig = rig_open((Scenario){.timing_model = 1});
    MidpAudioClip *clip = new_clip(rig, BYTES(".." TWO_NOTES));
    ASSERT_OK(midp_audio_clip_play(clip, 1, 5));
    midp_audio_clip_stop(clip);
    ASSERT_HAS(rig->trace.text, "playSound SMAF");
    ASSERT_LACKS(rig->trace.text, "stopSound");
    ASSERT_SILENCE(rig->phone, 1500);
}
