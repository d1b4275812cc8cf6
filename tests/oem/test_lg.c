/* LG's MediaPlayer, light, vibration and properties. */
#include "oem/audio.h"
#include "phone/phone.h"

#include <midp/lg.h>

/* A tone sequence: 440 Hz for 500 ms, of which the last 10 are a gap. */
static const MidpResource resources[] = {{"/a.jts", (const uint8_t *)"\xFE\1\x45\x10", 4}, {0}};

static Rig *rig;

static MidpLgMediaPlayer *new_player(void)
{
    MidpLgMediaPlayer *player;
    rig = rig_open((Scenario){.device = "lg-g1600", .resources = resources});
    rig_run(rig, 10);
    ASSERT_OK(midp_lg_media_player_new(rig->phone, &player));
    ASSERT_OK(midp_lg_media_player_set_media_location(player, "/a.jts"));
    return player;
}

static const struct {
    void (*halt)(MidpLgMediaPlayer *), (*go)(MidpLgMediaPlayer *);
    Beep afterwards;
} sequels[] = {
    {midp_lg_media_player_pause, midp_lg_media_player_resume, {300, 390, 440}},
    {midp_lg_media_player_pause, midp_lg_media_player_start, {300, 490, 440}},
    {midp_lg_media_player_stop, midp_lg_media_player_start, {300, 490, 440}},
    {midp_lg_media_player_stop, midp_lg_media_player_resume, {0}},
};

TEST_EACH(only_a_paused_sound_goes_on_from_where_it_was, sequels)
{
    MidpLgMediaPlayer *player = new_player();
    midp_lg_media_player_start(player);
    rig_run(rig, 110);
    sequels[_i].halt(player);
    rig_run(rig, 300);
    sequels[_i].go(player);
    ASSERT_BEEPS(rig->phone, 2000, {10, 100, 440}, sequels[_i].afterwards);
}

TEST(a_sound_loops_until_another_is_set)
{
    MidpLgMediaPlayer *player = new_player();
    midp_lg_media_player_set_play_back_loop(player, true);
    midp_lg_media_player_start(player);
    rig_run(rig, 1110);
    ASSERT_OK(midp_lg_media_player_set_media_location(player, "/a.jts"));
    ASSERT_BEEPS(rig->phone, 2000, {10, 490, 440}, {510, 490, 440}, {1010, 100, 440});
}

TEST(the_volume_is_a_digit_and_outlasts_the_sound)
{
    MidpLgMediaPlayer *player = new_player();
    midp_lg_media_player_start(player);
    int16_t full = sample_at(rig->phone, 10);
    midp_lg_media_player_set_volume_level(player, "1");
    midp_lg_media_player_set_volume_level(player, "loud");
    ASSERT_OK(midp_lg_media_player_set_media_location(player, "/a.jts"));
    midp_lg_media_player_start(player);
    ck_assert_int_eq(sample_at(rig->phone, 10), full / 5);
    midp_lg_media_player_set_volume_level(player, "100");
    ck_assert_str_eq(midp_lg_media_player_get_volume_level(player), "5");
}

static void note_notice(void *context, const char *message)
{
    rig_note(context, "%s", message);
}

TEST(an_unreadable_sound_is_silent_and_a_missing_one_is_an_exception)
{
    static const int8_t junk[4] = {0};
    MidpLgMediaPlayer *player = new_player();
    ASSERT_THROWS(midp_lg_media_player_set_media_location(player, "/b"), IO);
    ASSERT_THROWS(midp_lg_media_player_set_media_source(player, NULL, 0), NULL_POINTER);
    ASSERT_THROWS(midp_lg_media_player_set_media_source_range(player, junk, 4, 2, 3),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_OK(midp_lg_media_player_set_media_source(player, junk, 4));
    rig->phone->host.notice = note_notice;
    midp_lg_media_player_start(player);
    ASSERT_HAS(rig->trace.text, "playSound unreadable");
    ASSERT_LOG(rig, 100,
               "10 one of the game's sounds is silent: the data is not a WAV, MIDI, SMAF, AMR or "
               "MP3 file");
    ASSERT_SILENCE(rig->phone, 1000);
}

TEST(light_and_vibration_last_for_milliseconds)
{
    new_player();
    midp_lg_back_light_on(rig->phone, 100);
    midp_lg_vibration_start(rig->phone, 3, 100);
    rig_run(rig, 109);
    ck_assert(midp_inspect_is_lit(rig->phone) && midp_inspect_is_vibrating(rig->phone));
    rig_run(rig, 110);
    ck_assert(!midp_inspect_is_lit(rig->phone) && !midp_inspect_is_vibrating(rig->phone));
    midp_lg_back_light_on(rig->phone, 0);
    rig_run(rig, 1000000);
    ck_assert(midp_inspect_is_lit(rig->phone));
}
