/* The window's speaker, through the driver with which SDL writes its audio to a file. */
#include "host/window/audio.h"
#include "support/process.h"
#include "support/rig.h"

#include <SDL.h>
#include <midp/nokia_sound.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RATE = 44100, LENGTH = 100, SAMPLES = RATE * LENGTH / 1000, SLICE = 30 };

static Rig *start_tone(const char *driver)
{
    enter_scratch_folder();
    setenv("SDL_AUDIODRIVER", driver, true);
    setenv("SDL_DISKAUDIOFILE", "heard.raw", true);
    ck_assert_ptr_nonnull(freopen("errors.txt", "w", stderr));
    Rig *rig = rig_open((Scenario){0});
    MidpSound *sound;
    ASSERT_OK(midp_sound_new_tone(rig->phone, 440, LENGTH, &sound));
    ASSERT_OK(midp_sound_play(sound, 1));
    return rig;
}

/* As the window does: it runs the phone on, and then plays the time that has passed. */
static void play_slices(MidpAudio *audio, Rig *rig, int32_t percent)
{
    for (int64_t start = 0; start < LENGTH + SLICE; start += SLICE) {
        rig_run(rig, start + SLICE);
        midp_audio_play(audio, "game", rig->phone, start, percent);
    }
}

static const int32_t speeds[] = {100, 150, 200};

TEST_EACH(the_device_gets_every_sample_of_a_tone_in_the_real_time_that_it_takes, speeds)
{
    int32_t rate = RATE * 100 / speeds[_i];
    size_t length = (size_t)rate * LENGTH / 1000;
    Rig *rig = start_tone("disk");
    MidpAudio audio = {0};
    play_slices(&audio, rig, speeds[_i]);
    ck_assert_uint_ne(audio.device, 0);
    while (SDL_GetQueuedAudioSize(audio.device) > 0)
        SDL_Delay(5);
    midp_audio_close(&audio);
    SDL_Quit();

    /* A busy machine may put silence between the slices. */
    size_t size, count = 0;
    int16_t *heard = (int16_t *)(void *)read_file("heard.raw", &size), expected[SAMPLES];
    for (size_t index = 0; index < size / sizeof *heard; index++)
        if (heard[index] != 0)
            heard[count++] = heard[index];
    ck_assert_uint_eq(count, length);
    ck_assert(midp_inspect_sound(rig->phone, 0, rate, expected, length));
    ck_assert(memcmp(heard, expected, length * sizeof *expected) == 0);
    free(heard);
}

TEST(a_muted_phone_opens_no_device)
{
    Rig *rig = start_tone("disk");
    MidpAudio audio = {0};
    midp_audio_set_muted(&audio, true);
    play_slices(&audio, rig, 100);
    ck_assert_int_ne(access("heard.raw", F_OK), 0);
}

TEST(without_a_device_it_says_so_once_and_goes_on)
{
    Rig *rig = start_tone("no-such-driver");
    MidpAudio audio = {0};
    play_slices(&audio, rig, 100);
    midp_audio_set_muted(&audio, true);
    midp_audio_close(&audio);
    SDL_Quit();
    fflush(stderr);
    char *errors = read_file("errors.txt", NULL);
    ck_assert_int_eq(count_occurrences(errors, "game: there is no sound: "), 1);
    free(errors);
}
