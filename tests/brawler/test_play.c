/* The game as a player meets it, through the keys and the screen. */
#include "bot/bot.h"
#include "brawler/brawler.h"
#include "brawler/rig.h"
#include "support/suite.h"

#include <string.h>

/* Between them they have every size of Canvas but the generic one, which the script wins. */
static const char *const handsets[] = {"minimum",     "nokia-3410",         "nokia-7210",
                                       "siemens-s55", "sony-ericsson-t610", "motorola-t720",
                                       "sun",         "nokia-7650"};

TEST_EACH(the_bot_wins_and_leaves, handsets)
{
    MidpPhone *phone = rig_open_phone(midp_device_find(handsets[_i]));
    ck_assert(bot_play(phone, 120));
    ck_assert_int_eq(midp_inspect_midlet_state(phone), MIDP_MIDLET_DESTROYED);
    ck_assert(!midp_phone_has_failed(phone));
    midp_phone_close(phone);
}

TEST_TIMES(standing_still_loses_and_so_does_mashing_on_the_spot, 2)
{
    Rig rig = rig_start(midp_device_find("nokia-3410"));
    if (_i == 1)
        rig_send(rig, MIDP_INPUT_PRESS, MIDP_KEY_FIRE);
    rig_wait(rig, 90000);
    ck_assert_int_eq(rig.game->mode, MODE_OVER);
    ck_assert_int_eq(rig.world->result, LOST);
    ck_assert_int_eq(rig.hero->health, 0);
    ck_assert_str_eq(midp_inspect_soft_label(rig.phone, MIDP_KEY_SOFT1), "Again");

    rig_tap(rig, MIDP_KEY_SOFT1);
    ck_assert_int_eq(rig.game->mode, MODE_PLAYING);
    ck_assert_int_eq(rig.hero->health, 100);
    ck_assert_int_eq(rig.world->wave, 0);
    ck_assert_int_eq(rig.world->score, 0);
    rig_close(rig);
}

static const struct {
    MidpKey key;
    int32_t x, y;
} steering[] = {
    {MIDP_KEY_LEFT, -1, 0}, {MIDP_KEY_RIGHT, 1, 0}, {MIDP_KEY_UP, 0, -1}, {MIDP_KEY_DOWN, 0, 1},
    {MIDP_KEY_4, -1, 0},    {MIDP_KEY_6, 1, 0},     {MIDP_KEY_2, 0, -1},  {MIDP_KEY_8, 0, 1},
};

TEST_EACH(arrows_and_digits_move_the_hero, steering)
{
    Rig rig = rig_start(midp_device_find("motorola-t720"));
    int32_t x = fighter_x(rig.hero), y = fighter_y(rig.hero);
    rig_tap(rig, steering[_i].key);
    rig_wait(rig, 200);
    ck_assert_int_eq(clamp(fighter_x(rig.hero) - x, -1, 1), steering[_i].x);
    ck_assert_int_eq(clamp(fighter_y(rig.hero) - y, -1, 1), steering[_i].y);
    ck_assert_int_eq(fighter_pose(rig.hero), POSE_STAND);
    rig_close(rig);
}

TEST(a_tap_between_two_frames_still_attacks)
{
    Rig rig = rig_start(midp_device_find("nokia-3410"));
    rig_send(rig, MIDP_INPUT_PRESS, MIDP_KEY_5);
    rig_send(rig, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    rig_wait(rig, 100);
    ck_assert_int_eq(fighter_pose(rig.hero), POSE_ATTACK);
    rig_close(rig);
}

TEST_TIMES(the_soft_key_pauses_and_resumes, rig_device_count())
{
    Rig rig = rig_start(midp_device_at(_i));
    rig_tap(rig, MIDP_KEY_SOFT1);
    int64_t paused_at = rig.world->time;
    rig_wait(rig, 2000);
    ck_assert_int_eq(rig.world->time, paused_at);
    rig_tap(rig, MIDP_KEY_SOFT1);
    ck_assert_int_gt(rig.world->time, paused_at);
    ck_assert_int_le(rig.world->time, paused_at + 200);
    rig_close(rig);
}

static const int32_t call_lengths[] = {1, 5000};

TEST_EACH(a_call_pauses_the_game_and_lets_go_of_the_keys, call_lengths)
{
    Rig rig = rig_start(NULL);
    int32_t threads = midp_thread_active_count(rig.phone);
    rig_send(rig, MIDP_INPUT_PRESS, MIDP_KEY_RIGHT);
    rig_wait(rig, 200);
    int32_t x = fighter_x(rig.hero);
    rig_send(rig, MIDP_INPUT_PAUSE, 0);
    rig_wait(rig, call_lengths[_i]);
    rig_send(rig, MIDP_INPUT_RELEASE, MIDP_KEY_RIGHT);
    rig_send(rig, MIDP_INPUT_RESUME, 0);
    rig_wait(rig, 500);
    ck_assert_int_eq(rig.game->mode, MODE_PAUSED);
    ck_assert_int_eq(midp_thread_active_count(rig.phone), threads);

    rig_tap(rig, MIDP_KEY_FIRE);
    rig_wait(rig, 500);
    ck_assert_int_eq(rig.game->mode, MODE_PLAYING);
    ck_assert_int_eq(fighter_x(rig.hero), x);
    rig_close(rig);
}

TEST(the_title_has_an_exit)
{
    Rig rig = {.phone = rig_open_phone(NULL)};
    rig_wait(rig, 200);
    rig_tap(rig, MIDP_KEY_SOFT2);
    ck_assert_int_eq(midp_inspect_midlet_state(rig.phone), MIDP_MIDLET_DESTROYED);
    rig_close(rig);
}

static const int32_t odd_sizes[][2] = {{1, 1}, {20, 300}, {300, 20}, {119, 121}, {1024, 1024}};

TEST_EACH(any_canvas_will_do, odd_sizes)
{
    MidpDevice device = midp_device_resized(midp_device_at(0), odd_sizes[_i][0], odd_sizes[_i][1]);
    Rig rig = rig_start(&device);
    rig_tap(rig, MIDP_KEY_0);
    rig_tap(rig, MIDP_KEY_RIGHT);
    rig_tap(rig, MIDP_KEY_SOFT1);
    rig_tap(rig, MIDP_KEY_0);
    ck_assert_int_eq(rig.game->mode, MODE_PAUSED);
    rig_close(rig);
}

/* ---- The overlay ---- */

typedef struct {
    const char *wanted;
    bool seen;
} Watch;

static void watch_trace(void *context, const char *line)
{
    Watch *watch = context;
    watch->seen = watch->seen || strstr(line, watch->wanted);
}

static const struct {
    Pose pose;
    int32_t dx, dy;
    const char *text;
} reasons[] = {
    {POSE_STAND, 26, 0, "Hit: landed"},
    {POSE_LIE, 26, 0, "Miss: monster dead"},
    {POSE_ATTACK, 26, 14, "Miss: lane 14 >= 10"},
    {POSE_ATTACK, 60, 0, "Miss: boxes apart"},
    {POSE_HURT, 26, 0, "Miss: already hurt"},
    {POSE_COUNT, 0, 0, "Miss: not attacking"}, /* here it is the hero who is hurt */
};

TEST_EACH(the_overlay_says_what_became_of_the_last_blow, reasons)
{
    Watch watch = {.wanted = reasons[_i].text};
    MidpPhoneSettings settings = {.midlet = &brawler_midlet,
                                  .host = {.context = &watch, .trace = watch_trace}};
    MidpPhone *phone;
    ck_assert_int_eq(midp_phone_open(&settings, &phone), MIDP_OK);
    Rig rig = rig_start_on(phone);
    Monster *monster = rig_duel(rig, GOBLIN, reasons[_i].dx, reasons[_i].dy);
    if (reasons[_i].pose == POSE_COUNT) {
        rig.world->last_blow.verdict = BLOW_LANDED;
        hero_take_blow(rig.world, &monster->fighter);
    } else {
        fighter_start(&monster->fighter, reasons[_i].pose);
        monster->fighter.health = reasons[_i].pose == POSE_LIE ? 0 : 100;
    }
    rig_tap(rig, MIDP_KEY_FIRE);
    rig_wait(rig, 500);
    ck_assert(!watch.seen);
    rig_tap(rig, MIDP_KEY_0);
    ck_assert_msg(watch.seen, "the screen never said \"%s\"", watch.wanted);
    rig_close(rig);
}

TEST(key_0_turns_the_overlay_on_and_off)
{
    Rig rig = rig_start(NULL);
    rig_tap(rig, MIDP_KEY_SOFT1);
    uint64_t plain = rig_screen(rig);
    rig_tap(rig, MIDP_KEY_0);
    ck_assert_uint_ne(rig_screen(rig), plain);
    rig_tap(rig, MIDP_KEY_0);
    ck_assert_uint_eq(rig_screen(rig), plain);
    rig_close(rig);
}
