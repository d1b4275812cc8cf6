/* Nokia's Sound: its beeps, states and listener; and the sounds of alerts. */
#include "oem/audio.h"

#include <midp/nokia_sound.h>

static Rig *rig;

static MidpStatus note_state(void *context, MidpSound *sound, int32_t state)
{
    static const char *const names[] = {"playing", "stopped", "?", "released"};
    (void)sound;
    return rig_note(rig, "%s %s", (const char *)context, names[state]);
}

/* The phone is left at 10 ms. */
static MidpSound *new_tone(const char *name, int32_t frequency, int64_t duration)
{
    if (!rig)
        rig = rig_open((Scenario){0});
    rig_run(rig, 10);
    MidpSound *sound;
    ASSERT_OK(midp_sound_new_tone(rig->phone, frequency, duration, &sound));
    midp_sound_set_sound_listener(sound, note_state, (void *)name);
    return sound;
}

static const int32_t frequencies[] = {220, 440, 3951, 13288};

TEST_EACH(a_tone_has_its_frequency_and_length_and_is_heard_after_it_has_ended, frequencies)
{
    MidpSound *sound = new_tone("a", frequencies[_i], 100);
    ck_assert_int_eq(midp_sound_get_state(sound), MIDP_SOUND_SOUND_STOPPED);
    ASSERT_OK(midp_sound_play(sound, 1));
    rig_run(rig, 109);
    ck_assert_int_eq(midp_sound_get_state(sound), MIDP_SOUND_SOUND_PLAYING);
    ASSERT_LOG(rig, 500, "10 a playing, 110 a stopped");
    ck_assert_int_eq(midp_sound_get_state(sound), MIDP_SOUND_SOUND_STOPPED);
    ASSERT_BEEPS(rig->phone, 500, {10, 100, frequencies[_i]});
}

TEST(a_tone_of_0_hz_is_a_rest)
{
    ASSERT_OK(midp_sound_play(new_tone("a", 0, 100), 1));
    ASSERT_LOG(rig, 500, "10 a playing, 110 a stopped");
    ASSERT_SILENCE(rig->phone, 500);
}

TEST(a_tone_plays_as_many_times_as_it_is_told)
{
    ASSERT_OK(midp_sound_play(new_tone("a", 500, 100), 3));
    ASSERT_LOG(rig, 500, "10 a playing, 310 a stopped");
    ASSERT_BEEPS(rig->phone, 500, {10, 300, 500});
}

TEST(a_loop_of_0_goes_on_until_it_is_stopped)
{
    MidpSound *sound = new_tone("a", 500, 100);
    ASSERT_OK(midp_sound_play(sound, 0));
    rig_run(rig, 750);
    midp_sound_stop(sound);
    midp_sound_stop(sound);
    ASSERT_LOG(rig, 1000, "10 a playing, 750 a stopped");
    ASSERT_BEEPS(rig->phone, 1000, {10, 740, 500});
}

TEST(the_longest_tone_may_be_played_the_most_times)
{
    MidpSound *sound = new_tone("a", 500, INT64_MAX);
    ASSERT_OK(midp_sound_play(sound, INT32_MAX));
    ASSERT_LOG(rig, INT32_MAX, "10 a playing");
    ck_assert_int_ne(sample_at(rig->phone, INT32_MAX - 1), 0);
}

TEST(a_tone_resumes_from_its_beginning_but_only_if_it_was_played)
{
    MidpSound *sound = new_tone("a", 500, 100);
    midp_sound_resume(sound);
    ASSERT_OK(midp_sound_play(sound, 1));
    rig_run(rig, 70);
    midp_sound_resume(sound);
    midp_sound_stop(sound);
    rig_run(rig, 200);
    midp_sound_resume(sound);
    ASSERT_LOG(rig, 500, "10 a playing, 70 a stopped, 200 a playing, 300 a stopped");
    ASSERT_BEEPS(rig->phone, 500, {10, 60, 500}, {200, 100, 500});
}

TEST(a_sound_gives_way_to_the_next_or_to_itself)
{
    MidpSound *first = new_tone("a", 500, 100), *second = new_tone("b", 1000, 100);
    ASSERT_OK(midp_sound_play(first, 1));
    rig_run(rig, 20);
    ASSERT_OK(midp_sound_play(second, 1));
    midp_sound_stop(first);
    rig_run(rig, 30);
    ASSERT_OK(midp_sound_play(second, 1));
    ASSERT_LOG(
        rig, 500,
        "10 a playing, 20 a stopped, 20 b playing, 30 b stopped, 30 b playing, 130 b stopped");
    ASSERT_BEEPS(rig->phone, 500, {20, 110, 1000});
}

TEST(the_gain_scales_the_samples_and_is_kept_in_range)
{
    MidpSound *sound = new_tone("a", 500, 100);
    ASSERT_OK(midp_sound_play(sound, 1));
    int32_t full = sample_at(rig->phone, 10);
    ck_assert_int_ge(full, 255);
    static const int32_t gains[][2] = {{51, 51}, {1, 1}, {-1, 0}, {256, 255}};
    for (int row = 0; row < COUNT(gains); row++) {
        midp_sound_set_gain(sound, gains[row][0]);
        ck_assert_int_eq(midp_sound_get_gain(sound), gains[row][1]);
        ck_assert_int_eq(sample_at(rig->phone, 10), full * gains[row][1] / 255);
    }
}

TEST(a_released_sound_is_silent_until_it_is_initialised_again)
{
    MidpSound *sound = new_tone("a", 500, 100);
    ASSERT_OK(midp_sound_play(sound, 1));
    rig_run(rig, 50);
    midp_sound_release(sound);
    midp_sound_release(sound);
    ASSERT_OK(midp_sound_play(sound, 1));
    midp_sound_resume(sound);
    ck_assert_int_eq(midp_sound_get_state(sound), MIDP_SOUND_SOUND_UNINITIALIZED);
    rig_run(rig, 60);
    ASSERT_OK(midp_sound_init_tone(sound, 440, 10));
    midp_sound_resume(sound);
    ASSERT_LOG(rig, 500, "10 a playing, 50 a stopped, 50 a released, 60 a stopped");
    ASSERT_BEEPS(rig->phone, 500, {10, 40, 500});
}

TEST(bad_arguments_are_refused_and_a_failed_init_leaves_nothing)
{
    MidpSound *sound = new_tone("a", 500, 100), *none;
    int32_t count;
    ASSERT_THROWS(midp_sound_play(sound, -1), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_sound_new_tone(rig->phone, -1, 10, &none), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_sound_new_tone(rig->phone, 13289, 10, &none), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_sound_new(rig->phone, NULL, 0, 1, &none), NULL_POINTER);
    ASSERT_THROWS(midp_sound_new(rig->phone, &(int8_t){0}, 1, 2, &none), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_sound_get_concurrent_sound_count(rig->phone, 2, &count), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_sound_init_tone(sound, 440, 0), ILLEGAL_ARGUMENT);
    ck_assert_int_eq(midp_sound_get_state(sound), MIDP_SOUND_SOUND_UNINITIALIZED);
}

TEST(a_sound_that_is_dropped_plays_to_its_end_and_is_then_freed)
{
    MidpSound *sound = new_tone("a", 500, 100);
    int64_t before = midp_inspect_object_count(rig->phone);
    ASSERT_OK(midp_sound_play(sound, 1));
    midp_release(sound);
    ASSERT_LOG(rig, 500, "10 a playing, 110 a stopped");
    ck_assert_int_eq(midp_inspect_object_count(rig->phone), before - 1);
}

/* ---- Alerts ---- */

static const struct {
    MidpAlertType type;
    Beep beeps[4];
} alerts[] = {
    {MIDP_ALERT_TYPE_ALARM, {{10, 90, 1760}, {130, 90, 1760}, {250, 90, 1760}}},
    {MIDP_ALERT_TYPE_CONFIRMATION, {{10, 90, 880}, {130, 90, 1319}}},
    {MIDP_ALERT_TYPE_ERROR, {{10, 90, 440}, {130, 90, 330}, {250, 90, 220}}},
    {MIDP_ALERT_TYPE_INFO, {{10, 90, 1047}}},
    {MIDP_ALERT_TYPE_WARNING, {{10, 90, 660}, {130, 90, 660}}},
    {MIDP_ALERT_TYPE_NONE, {{0}}},
};

TEST_EACH(each_type_of_alert_has_its_beeps_whether_played_or_shown, alerts)
{
    MidpAlertType type = alerts[_i].type;
    Rig *played = rig_open((Scenario){0}), *shown = rig_open((Scenario){.shown = true});
    rig_run(played, 10);
    ck_assert_int_eq(midp_alert_type_play_sound(type, played->display),
                     type != MIDP_ALERT_TYPE_NONE);
    assert_beeps(played->phone, 500, alerts[_i].beeps);

    MidpAlert *alert;
    rig_run(shown, 10);
    ASSERT_OK(midp_alert_new_with_content(shown->phone, "", "", NULL, type, &alert));
    midp_display_set_current(shown->display, midp_alert_as_displayable(alert));
    rig_run(shown, 500);
    assert_beeps(shown->phone, 500, alerts[_i].beeps);
}
