/* --audio, which writes a headless run's sound to a file. */
#include "oem/audio.h"
#include "support/process.h"

#include <midp/media.h>
#include <midp/nokia_sound.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A beep of 100 ms in every second, from the middle of the first. */
static MidpStatus beep(void *phone)
{
    MidpSound *sound;
    MIDP_TRY(midp_sound_new_tone(phone, 440, 100, &sound));
    for (int64_t rest = 500;; rest = 1000) {
        MIDP_TRY(midp_thread_sleep(phone, rest));
        MIDP_TRY(midp_sound_play(sound, 1));
    }
}

static MidpStatus change_after_long_rests(void *phone)
{
    MidpSound *low, *high;
    MIDP_TRY(midp_sound_new_tone(phone, 440, 2000, &low));
    MIDP_TRY(midp_sound_new_tone(phone, 880, 2000, &high));
    MIDP_TRY(midp_sound_play(low, 1));
    MIDP_TRY(midp_thread_sleep(phone, 750));
    midp_sound_set_gain(low, 0);
    MIDP_TRY(midp_thread_sleep(phone, 250));
    MIDP_TRY(midp_sound_play(high, 1));
    MIDP_TRY(midp_thread_sleep(phone, 500));
    MIDP_TRY(midp_sound_play(low, 1)); /* two sounds in one instant must not hide the one before */
    return midp_sound_play(low, 1);
}

static MidpStatus play_for_ever_and_end(void *phone)
{
    MidpSound *sound;
    MIDP_TRY(midp_sound_new_tone(phone, 440, 1000, &sound));
    return midp_sound_play(sound, 0);
}

static MidpStatus play_once_and_end(void *phone)
{
    return midp_manager_play_tone(phone, 69, 1000, 100);
}

typedef MidpStatus Game(void *phone);

static Game *running;

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)context, (void)midlet;
    MidpThread *thread;
    MIDP_TRY(midp_thread_new(phone, running, phone, &thread));
    return midp_thread_start(thread);
}

/* The arguments are separated by spaces. */
static Outcome run(Game *game, const char *arguments)
{
    running = game;
    Outcome outcome = {0};
    char line[256], *words[16];
    int count = 0;
    snprintf(line, sizeof line, "beeper %s", arguments);
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    words[count] = NULL;
    ck_assert_ptr_nonnull(freopen("errors.txt", "w", stderr));
    outcome.status =
        midp_main(count, words, &(MidpMidletDescriptor){.name = "Beeper", .create = create});
    fflush(stderr);
    char *errors = read_file("errors.txt", NULL);
    snprintf(outcome.errors, sizeof outcome.errors, "%s", errors);
    free(errors);
    return outcome;
}

static MidpPhone *play_back(int64_t length)
{
    size_t size;
    char *file = read_file("run.wav", &size);
    Rig *rig = rig_open((Scenario){0});
    ck_assert_int_eq(play_sound_file(rig, file, size), length);
    free(file);
    return rig->phone;
}

TEST(the_file_has_the_whole_run_and_the_run_is_the_same_without_it)
{
    enter_scratch_folder();
    Outcome heard = run(beep, "--headless --time 3000 --audio run.wav");
    ck_assert_int_eq(heard.status, 0);
    ASSERT_BEEPS(play_back(3000), 3000, {500, 100, 440}, {1500, 100, 440}, {2500, 100, 440});
    Outcome unheard = run(beep, "--headless --time 3000");
    ck_assert_str_eq(heard.errors, unheard.errors);
}

TEST(a_change_is_heard_from_its_own_instant)
{
    enter_scratch_folder();
    ck_assert_int_eq(run(change_after_long_rests, "--headless --time 2000 --audio run.wav").status,
                     0);
    ASSERT_BEEPS(play_back(2000), 2000, {0, 750, 440}, {1000, 500, 880});
}

static const struct {
    Game *game;
    const char *arguments;
    int32_t length;
} last_sounds[] = {
    {play_once_and_end, "--headless --audio run.wav", 1000},
    {play_once_and_end, "--headless --audio run.wav --time 400", 400},
    {play_for_ever_and_end, "--headless --audio run.wav", 1000},
    {play_for_ever_and_end, "--headless --audio run.wav --time 3000", 3000},
};

TEST_EACH(the_last_sound_is_heard_after_the_game_has_nothing_more_to_do, last_sounds)
{
    enter_scratch_folder();
    int32_t length = last_sounds[_i].length;
    ck_assert_int_eq(run(last_sounds[_i].game, last_sounds[_i].arguments).status, 0);
    ASSERT_BEEPS(play_back(length), length + 100, {0, length, 440});
}

TEST(a_resumed_run_is_heard_from_there_and_replaces_the_last_file)
{
    enter_scratch_folder();
    ck_assert_int_eq(run(beep, "--headless --time 550 --audio run.wav --save-state state").status,
                     0);
    ck_assert_int_eq(run(beep, "--headless --time 2000 --audio run.wav --resume state").status, 0);
    ASSERT_BEEPS(play_back(1450), 2000, {0, 50, 440}, {950, 100, 440});
}

TEST(it_needs_a_headless_run_and_spares_a_wav_file_from_elsewhere)
{
    enter_scratch_folder();
    Outcome outcome = run(beep, "--audio run.wav");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, "--audio needs --headless");
    write_text("shot.wav", "RIFF....WAVEfmt ");
    outcome = run(beep, "--headless --time 10 --audio shot.wav");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, "shot.wav: is not a WAV file that midp wrote");
}
