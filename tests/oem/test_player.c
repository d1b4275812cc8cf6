/* The media API's Manager and Player: states, loops, events and controls. */
#include "oem/audio.h"

#include <midp/media.h>
#include <stdlib.h>

/* One note of 440 Hz that lasts 500 ms, of which the last 10 are a gap. */
static const int8_t half_second[] = {MIDP_TONE_CONTROL_VERSION, 1, 69, 16};

/* 2 ms of 8-bit samples at 8 kHz. */
static const char wav[] =
    "RIFF\x34\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0"
    "data\x10\0\0\0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0\xC0";

static const MidpResource resources[] = {{"/a.wav", (const uint8_t *)wav, sizeof wav - 1}, {0}};

static Rig *rig;

/* The phone is left at 10 ms. */
static MidpPhone *phone(void)
{
    if (!rig) {
        rig = rig_open((Scenario){.resources = resources});
        rig_run(rig, 10);
    }
    return rig->phone;
}

static MidpStatus note_event(void *name, MidpPlayer *player, const char *event, int64_t time)
{
    (void)player;
    return rig_note(rig, "%s%s %d", name ? (const char *)name : "", event,
                    (int)(time < 0 ? time : time / 1000));
}

static MidpPlayer *new_player(void)
{
    MidpPlayer *player;
    ASSERT_OK(midp_manager_create_player_from_bytes(phone(), half_second, sizeof half_second, NULL,
                                                    &player));
    return player;
}

static MidpPlayer *new_heard_player(void)
{
    MidpPlayer *player = new_player();
    ASSERT_OK(midp_player_add_player_listener(player, note_event, NULL));
    return player;
}

static int64_t milliseconds_of(MidpPlayer *player)
{
    int64_t time;
    ASSERT_OK(midp_player_get_media_time(player, &time));
    return time / 1000;
}

/* ---- Every call in every state ---- */

static MidpStatus close_it(MidpPlayer *player)
{
    midp_player_close(player);
    return MIDP_OK;
}

static MidpStatus set_loops(MidpPlayer *player)
{
    return midp_player_set_loop_count(player, 2);
}

static MidpStatus set_time(MidpPlayer *player)
{
    return midp_player_set_media_time(player, 0, &(int64_t){0});
}

static MidpStatus get_time(MidpPlayer *player)
{
    return midp_player_get_media_time(player, &(int64_t){0});
}

static MidpStatus get_duration(MidpPlayer *player)
{
    return midp_player_get_duration(player, &(int64_t){0});
}

static MidpStatus get_type(MidpPlayer *player)
{
    return midp_player_get_content_type(player, &(const char *){NULL});
}

static MidpStatus get_control(MidpPlayer *player)
{
    return midp_controllable_get_control(player, "VolumeControl", &(MidpControlKind){0});
}

static MidpStatus get_controls(MidpPlayer *player)
{
    return midp_controllable_get_controls(player, &(int32_t){0});
}

static MidpStatus add_listener(MidpPlayer *player)
{
    return midp_player_add_player_listener(player, NULL, NULL);
}

static MidpStatus remove_listener(MidpPlayer *player)
{
    return midp_player_remove_player_listener(player, note_event, NULL);
}

static MidpStatus set_sequence(MidpPlayer *player)
{
    return midp_tone_control_set_sequence(player, half_second, sizeof half_second);
}

typedef MidpStatus (*Call)(MidpPlayer *player);

/* The state after the call in each of the states U, R, P, S and C; ! is IllegalStateException. */
static const struct {
    Call call;
    const char *states;
} calls[] = {
    {midp_player_realize, "RRPS!"},
    {midp_player_prefetch, "PPPS!"},
    {midp_player_start, "SSSS!"},
    {midp_player_stop, "URPP!"},
    {midp_player_deallocate, "URRR!"},
    {close_it, "CCCCC"},
    {set_loops, "URP!!"},
    {set_time, "!RPS!"},
    {get_time, "URPS!"},
    {get_duration, "URPS!"},
    {get_type, "!RPS!"},
    {get_control, "!RPS!"},
    {get_controls, "!RPS!"},
    {add_listener, "URPS!"},
    {remove_listener, "URPS!"},
    {set_sequence, "!R!!!"},
};

TEST_EACH(each_call_follows_the_specifications_states, calls)
{
    static const Call ways_there[] = {get_time, midp_player_realize, midp_player_prefetch,
                                      midp_player_start, close_it};
    char states[6] = "";
    for (int index = 0; index < COUNT(ways_there); index++) {
        MidpPlayer *player = new_player();
        ASSERT_OK(ways_there[index](player));
        MidpStatus status = calls[_i].call(player);
        ck_assert(status == MIDP_OK || status == MIDP_ILLEGAL_STATE_EXCEPTION);
        states[index] = "CURPS!"[status == MIDP_OK ? midp_player_get_state(player) / 100 : 5];
    }
    ck_assert_str_eq(states, calls[_i].states);
}

/* ---- Playing ---- */

TEST(a_player_ends_on_time_and_starts_again_from_the_beginning)
{
    MidpPlayer *player = new_heard_player();
    ASSERT_OK(midp_player_start(player));
    rig_run(rig, 509);
    ck_assert_int_eq(midp_player_get_state(player), MIDP_PLAYER_STARTED);
    ck_assert_int_eq(milliseconds_of(player), 499);
    rig_run(rig, 600);
    ck_assert_int_eq(midp_player_get_state(player), MIDP_PLAYER_PREFETCHED);
    ck_assert_int_eq(milliseconds_of(player), 500);
    ASSERT_OK(midp_player_start(player));
    ASSERT_LOG(rig, 2000, "10 started 0, 510 endOfMedia 500, 600 started 0, 1100 endOfMedia 500");
    ASSERT_BEEPS(rig->phone, 2000, {10, 490, 440}, {600, 490, 440});
}

TEST(each_pass_of_a_loop_has_its_events_and_a_stop_keeps_the_count)
{
    MidpPlayer *player = new_heard_player();
    ASSERT_OK(midp_player_set_loop_count(player, 3));
    ASSERT_OK(midp_player_start(player));
    rig_run(rig, 710);
    ASSERT_OK(midp_player_stop(player));
    rig_run(rig, 1000);
    ASSERT_OK(midp_player_start(player));
    ASSERT_LOG(
        rig, 5000,
        "10 started 0, 510 endOfMedia 500, 510 started 0, 710 stopped 200, 1000 started 200, "
        "1300 endOfMedia 500, 1300 started 0, 1800 endOfMedia 500");
}

TEST(a_loop_with_no_listener_keeps_its_count_too)
{
    MidpPlayer *player = new_player();
    ASSERT_OK(midp_player_set_loop_count(player, 3));
    ASSERT_OK(midp_player_start(player));
    rig_run(rig, 710);
    ASSERT_OK(midp_player_stop(player));
    ck_assert_int_eq(milliseconds_of(player), 200);
    rig_run(rig, 1000);
    ASSERT_OK(midp_player_start(player));
    rig_run(rig, 5000);
    ASSERT_BEEPS(rig->phone, 5000, {10, 490, 440}, {510, 200, 440}, {1000, 290, 440},
                 {1300, 490, 440});
}

TEST(a_listener_that_joins_an_endless_loop_hears_of_each_pass)
{
    MidpPlayer *player = new_player();
    ASSERT_OK(midp_player_set_loop_count(player, -1));
    ASSERT_OK(midp_player_start(player));
    rig_run(rig, 100200);
    ASSERT_OK(midp_player_add_player_listener(player, note_event, NULL));
    ASSERT_LOG(rig, 100600, "100510 endOfMedia 500, 100510 started 0");
    ASSERT_OK(midp_player_remove_player_listener(player, note_event, NULL));
    rig_run(rig, 200000);
    ck_assert_int_eq(midp_player_get_state(player), MIDP_PLAYER_STARTED);
    ck_assert_int_eq(milliseconds_of(player), 490);
}

static MidpStatus wait_for_the_end(Rig *unused)
{
    MidpPlayer *player = new_heard_player();
    (void)unused;
    MIDP_TRY(midp_player_set_loop_count(player, 2));
    MIDP_TRY(midp_player_start(player));
    while (midp_player_get_state(player) == MIDP_PLAYER_STARTED)
        MIDP_TRY(midp_thread_sleep(rig->phone, 100));
    return rig_note(rig, "over");
}

TEST(a_player_goes_on_while_the_event_thread_waits_for_it)
{
    phone();
    ASSERT_OK(rig_call_serially(rig, wait_for_the_end));
    rig_run(rig, 5000);
    ASSERT_HAS(rig->log.text, "1010 over, 1011 started 0, 1011 endOfMedia 500, 1011 started 0");
}

TEST(another_sound_stops_a_player_which_can_go_on_afterwards)
{
    MidpPlayer *player = new_heard_player();
    ASSERT_OK(midp_player_start(player));
    rig_run(rig, 110);
    ASSERT_OK(midp_manager_play_tone(rig->phone, 81, 50, 100));
    ck_assert_int_eq(midp_player_get_state(player), MIDP_PLAYER_PREFETCHED);
    rig_run(rig, 200);
    ASSERT_OK(midp_player_start(player));
    ASSERT_LOG(rig, 1000, "10 started 0, 110 stopped 100, 200 started 100, 600 endOfMedia 500");
}

static const int64_t seeks[][3] = {
    /* wanted, given, the end */
    {300999, 300000, 310},
    {INT64_MIN, 0, 610},
    {INT64_MAX, 500000, 111},
};

TEST_EACH(the_media_time_is_kept_inside_the_sound, seeks)
{
    int64_t time;
    MidpPlayer *player = new_player();
    ASSERT_OK(midp_player_start(player));
    rig_run(rig, 110);
    ASSERT_OK(midp_player_set_media_time(player, seeks[_i][0], &time));
    ck_assert_int_eq(time, seeks[_i][1]);
    rig_run(rig, seeks[_i][2] - 1);
    ck_assert_int_eq(midp_player_get_state(player), MIDP_PLAYER_STARTED);
    rig_run(rig, seeks[_i][2]);
    ck_assert_int_eq(midp_player_get_state(player), MIDP_PLAYER_PREFETCHED);
}

TEST(an_empty_sound_does_not_loop)
{
    MidpPlayer *player;
    ASSERT_OK(midp_manager_create_player_from_locator(phone(), "device://tone", &player));
    ASSERT_OK(midp_player_add_player_listener(player, note_event, NULL));
    ASSERT_OK(midp_player_set_loop_count(player, -1));
    ASSERT_OK(midp_player_start(player));
    ASSERT_LOG(rig, 1000, "10 started 0, 11 endOfMedia 0");
}

TEST(a_loop_count_is_positive_or_minus_1)
{
    ASSERT_THROWS(midp_player_set_loop_count(new_player(), 0), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_player_set_loop_count(new_player(), -2), ILLEGAL_ARGUMENT);
}

/* ---- Listeners and controls ---- */

TEST(listeners_hear_once_in_order_and_not_after_their_removal)
{
    static char names[][3] = {"a ", "b ", "c "};
    MidpPlayer *player = new_player();
    for (int index = 0; index < 6; index++)
        ASSERT_OK(midp_player_add_player_listener(player, note_event, names[index % 3]));
    ASSERT_OK(midp_player_start(player));
    ASSERT_OK(midp_player_remove_player_listener(player, note_event, names[1]));
    midp_player_close(player);
    midp_player_close(player);
    midp_release(player);
    ASSERT_LOG(rig, 1000, "10 a started 0, 10 c started 0, 10 a closed -1, 10 c closed -1");
    ASSERT_SILENCE(rig->phone, 1000);
}

TEST(the_listeners_are_limited)
{
    static char contexts[MIDP_PLAYER_MAX_LISTENERS];
    MidpPlayer *player = new_player();
    for (int index = 0; index < MIDP_PLAYER_MAX_LISTENERS; index++)
        ASSERT_OK(midp_player_add_player_listener(player, note_event, &contexts[index]));
    ck_assert_int_eq(midp_player_add_player_listener(player, note_event, NULL),
                     MIDP_OUT_OF_MEMORY_ERROR);
}

TEST(the_volume_changes_what_is_heard_and_not_when_it_ends)
{
    MidpPlayer *player = new_heard_player();
    ASSERT_OK(midp_player_start(player));
    int16_t full = sample_at(rig->phone, 10);
    ck_assert_int_eq(midp_volume_control_set_level(player, 101), 100);
    ck_assert_int_eq(midp_volume_control_set_level(player, 20), 20);
    ck_assert_int_eq(sample_at(rig->phone, 10), full / 5);
    midp_volume_control_set_mute(player, true);
    midp_volume_control_set_mute(player, true);
    ck_assert(midp_volume_control_is_muted(player));
    ck_assert_int_eq(midp_volume_control_get_level(player), 20);
    ASSERT_LOG(rig, 1000,
               "10 started 0, 10 volumeChanged -1, 10 volumeChanged -1, 510 endOfMedia 500");
    ASSERT_SILENCE(rig->phone, 1000);
}

static const struct {
    const char *locator, *name;
    MidpControlKind kind;
} controls[] = {
    {"device://tone", "ToneControl", MIDP_TONE_CONTROL},
    {"device://tone", "javax.microedition.media.control.VolumeControl", MIDP_VOLUME_CONTROL},
    {"resource:/a.wav", "VolumeControl", MIDP_VOLUME_CONTROL},
    {"resource:/a.wav", "ToneControl", MIDP_NO_CONTROL},
    {"resource:/a.wav", "other.VolumeControl", MIDP_NO_CONTROL},
};

TEST_EACH(a_control_is_found_by_its_name, controls)
{
    MidpPlayer *player;
    MidpControlKind kind;
    ASSERT_OK(midp_manager_create_player_from_locator(phone(), controls[_i].locator, &player));
    ASSERT_OK(midp_player_realize(player));
    ASSERT_OK(midp_controllable_get_control(player, controls[_i].name, &kind));
    ck_assert_int_eq(kind, controls[_i].kind);
    ASSERT_THROWS(midp_controllable_get_control(player, NULL, &kind), ILLEGAL_ARGUMENT);
}

/* ---- Manager ---- */

TEST(a_streams_format_is_told_by_its_bytes_and_not_by_its_type)
{
    MidpInputStream *stream;
    MidpPlayer *player;
    const char *type;
    int64_t duration;
    ASSERT_OK(midp_class_get_resource_as_stream(phone(), "/a.wav", &stream));
    ASSERT_OK(midp_manager_create_player(rig->phone, stream, "audio/midi", &player));
    ASSERT_OK(midp_player_start(player));
    ASSERT_OK(midp_player_get_content_type(player, &type));
    ASSERT_OK(midp_player_get_duration(player, &duration));
    ck_assert_str_eq(type, "audio/x-wav");
    ck_assert_int_eq(duration, 2000);
    ck_assert_int_eq(sample_at(rig->phone, 11), 0x4000);
}

TEST(a_known_format_that_cannot_be_played_is_silent)
{
    MidpPlayer *player;
    ASSERT_OK(midp_manager_create_player_from_bytes(phone(), (const int8_t *)"BEGIN:IMELODY", 13,
                                                    NULL, &player));
    ASSERT_OK(midp_player_start(player));
    ASSERT_HAS(rig->trace.text, "playSound iMelody");
}

TEST(what_cannot_be_played_is_refused)
{
    MidpPlayer *player;
    int8_t *zeros = calloc(1, MIDP_MANAGER_MAX_MEDIA_SIZE + 1);
    ASSERT_THROWS(midp_manager_create_player(phone(), NULL, NULL, &player), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_manager_create_player_from_bytes(phone(), zeros, 0, NULL, &player), MEDIA);
    ASSERT_THROWS(midp_manager_create_player_from_bytes(phone(), half_second, 3, NULL, &player),
                  MEDIA);
    ASSERT_HAS(midp_status_message(phone()), "the tone sequence has");
    ASSERT_THROWS(midp_manager_create_player_from_bytes(
                      phone(), zeros, MIDP_MANAGER_MAX_MEDIA_SIZE + 1, NULL, &player),
                  MEDIA);
    ASSERT_HAS(midp_status_message(phone()), "more than 4194304 bytes");
    free(zeros);
}

static const struct {
    const char *locator;
    MidpStatus status;
} locators[] = {
    {NULL, MIDP_ILLEGAL_ARGUMENT_EXCEPTION},  {"resource:/b.wav", MIDP_IO_EXCEPTION},
    {"http://host/a.wav", MIDP_IO_EXCEPTION}, {"capture://audio", MIDP_MEDIA_EXCEPTION},
    {"device://midi", MIDP_MEDIA_EXCEPTION},
};

TEST_EACH(a_locator_that_leads_nowhere_is_refused, locators)
{
    MidpPlayer *player;
    ck_assert_int_eq(
        midp_manager_create_player_from_locator(phone(), locators[_i].locator, &player),
        locators[_i].status);
}

TEST(types_and_protocols_agree)
{
    ck_assert_str_eq(midp_manager_get_supported_content_types(NULL, 1), "audio/midi");
    ck_assert_ptr_null(midp_manager_get_supported_content_types(NULL, 4));
    ck_assert_str_eq(midp_manager_get_supported_content_types("device", 0), "audio/x-tone-seq");
    ck_assert_ptr_null(midp_manager_get_supported_content_types("device", 1));
    ck_assert_ptr_null(midp_manager_get_supported_content_types("http", 0));
    ck_assert_str_eq(midp_manager_get_supported_protocols("audio/x-tone-seq", 1), "device");
    ck_assert_str_eq(midp_manager_get_supported_protocols("audio/midi", 0), "resource");
    ck_assert_ptr_null(midp_manager_get_supported_protocols("audio/midi", 1));
    ck_assert_ptr_null(midp_manager_get_supported_protocols("video/mpeg", 0));
}
