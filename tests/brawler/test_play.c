/* The game as a player meets it, through the keys and the screen. */
#include "brawler/bout.h"
#include "brawler/brawler.h"
#include "dev/bot/bot.h"
#include "support/suite.h"

#include <string.h>

/* Between them they have every size of Canvas but the generic one, which the script wins. */
static const char *const handsets[] = {"minimum",     "nokia-3410",         "nokia-7210",
                                       "siemens-s55", "sony-ericsson-t610", "motorola-t720",
                                       "sun",         "nokia-7650"};

TEST_EACH(the_bot_wins_and_leaves, handsets)
{
    MidpPhone *phone = bout_open_phone(midp_device_find(handsets[_i]));
    ck_assert(bot_play(phone, 120));
    ck_assert_int_eq(midp_inspect_midlet_state(phone), MIDP_MIDLET_DESTROYED);
    ck_assert(!midp_phone_has_failed(phone));
    midp_phone_close(phone);
}

TEST_TIMES(standing_still_loses_and_so_does_mashing_on_the_spot, 2)
{
    Bout bout = bout_start(midp_device_find("nokia-3410"));
    if (_i == 1)
        bout_send(bout, MIDP_INPUT_PRESS, MIDP_KEY_FIRE);
    bout_wait(bout, 90000);
    ck_assert_int_eq(bout.game->mode, MODE_OVER);
    ck_assert_int_eq(bout.world->result, LOST);
    ck_assert_int_eq(bout.hero->health, 0);
    /* Only the masher has scored. */
    ck_assert_str_eq(midp_inspect_soft_label(bout.phone, MIDP_KEY_SOFT1), _i ? "Name" : "Again");

    if (_i == 1) {
        bout_send(bout, MIDP_INPUT_RELEASE, MIDP_KEY_FIRE);
        bout_tap(bout, MIDP_KEY_SOFT2);
    }
    bout_tap(bout, _i ? MIDP_KEY_FIRE : MIDP_KEY_SOFT1);
    ck_assert_int_eq(bout.game->mode, MODE_PLAYING);
    ck_assert_int_eq(bout.hero->health, 100);
    ck_assert_int_eq(bout.world->wave, 0);
    ck_assert_int_eq(bout.world->score, 0);
    bout_close(bout);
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
    Bout bout = bout_start(midp_device_find("motorola-t720"));
    int32_t x = fighter_x(bout.hero), y = fighter_y(bout.hero);
    bout_tap(bout, steering[_i].key);
    bout_wait(bout, 200);
    ck_assert_int_eq(clamp(fighter_x(bout.hero) - x, -1, 1), steering[_i].x);
    ck_assert_int_eq(clamp(fighter_y(bout.hero) - y, -1, 1), steering[_i].y);
    ck_assert_int_eq(fighter_pose(bout.hero), POSE_STAND);
    bout_close(bout);
}

TEST(a_tap_between_two_frames_still_attacks)
{
    Bout bout = bout_start(midp_device_find("nokia-3410"));
    bout_send(bout, MIDP_INPUT_PRESS, MIDP_KEY_5);
    bout_send(bout, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    bout_wait(bout, 100);
    ck_assert_int_eq(fighter_pose(bout.hero), POSE_ATTACK);
    bout_close(bout);
}

TEST_TIMES(the_soft_key_pauses_and_resumes, bout_device_count())
{
    Bout bout = bout_start(midp_device_at(_i));
    bout_tap(bout, MIDP_KEY_SOFT1);
    int64_t paused_at = bout.world->time;
    bout_wait(bout, 2000);
    ck_assert_int_eq(bout.world->time, paused_at);
    bout_tap(bout, MIDP_KEY_SOFT1);
    ck_assert_int_gt(bout.world->time, paused_at);
    ck_assert_int_le(bout.world->time, paused_at + 200);
    bout_close(bout);
}

static const int32_t call_lengths[] = {1, 5000};

TEST_EACH(a_call_pauses_the_game_and_lets_go_of_the_keys, call_lengths)
{
    Bout bout = bout_start(NULL);
    int32_t threads = midp_thread_active_count(bout.phone);
    bout_send(bout, MIDP_INPUT_PRESS, MIDP_KEY_RIGHT);
    bout_wait(bout, 200);
    int32_t x = fighter_x(bout.hero);
    bout_send(bout, MIDP_INPUT_PAUSE, 0);
    bout_wait(bout, call_lengths[_i]);
    bout_send(bout, MIDP_INPUT_RELEASE, MIDP_KEY_RIGHT);
    bout_send(bout, MIDP_INPUT_RESUME, 0);
    bout_wait(bout, 500);
    ck_assert_int_eq(bout.game->mode, MODE_PAUSED);
    ck_assert_int_eq(midp_thread_active_count(bout.phone), threads);

    bout_tap(bout, MIDP_KEY_FIRE);
    bout_wait(bout, 500);
    ck_assert_int_eq(bout.game->mode, MODE_PLAYING);
    ck_assert_int_eq(fighter_x(bout.hero), x);
    bout_close(bout);
}

TEST(the_title_has_an_exit)
{
    Bout bout = {.phone = bout_open_phone(NULL)};
    bout_wait(bout, 200);
    bout_tap(bout, MIDP_KEY_SOFT2);
    ck_assert_int_eq(midp_inspect_midlet_state(bout.phone), MIDP_MIDLET_DESTROYED);
    bout_close(bout);
}

static const int32_t odd_sizes[][2] = {{1, 1}, {20, 300}, {300, 20}, {119, 121}, {1024, 1024}};

TEST_EACH(any_canvas_will_do, odd_sizes)
{
    MidpDevice device = midp_device_resized(midp_device_at(0), odd_sizes[_i][0], odd_sizes[_i][1]);
    Bout bout = bout_start(&device);
    bout_tap(bout, MIDP_KEY_0);
    bout_tap(bout, MIDP_KEY_RIGHT);
    bout_tap(bout, MIDP_KEY_SOFT1);
    bout_tap(bout, MIDP_KEY_0);
    ck_assert_int_eq(bout.game->mode, MODE_PAUSED);
    bout_close(bout);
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

static Bout start_watched(Watch *watch)
{
    MidpPhoneSettings settings = {.midlet = &brawler_midlet,
                                  .host = {.context = watch, .trace = watch_trace}};
    MidpPhone *phone;
    ck_assert_int_eq(midp_phone_open(&settings, &phone), MIDP_OK);
    return bout_start_on(phone);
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
    Bout bout = start_watched(&watch);
    Monster *monster = bout_duel(bout, GOBLIN, reasons[_i].dx, reasons[_i].dy);
    if (reasons[_i].pose == POSE_COUNT) {
        bout.world->last_blow.verdict = BLOW_LANDED;
        hero_take_blow(bout.world, &monster->fighter);
    } else {
        fighter_start(&monster->fighter, reasons[_i].pose);
        monster->fighter.health = reasons[_i].pose == POSE_LIE ? 0 : 100;
    }
    bout_tap(bout, MIDP_KEY_FIRE);
    bout_wait(bout, 500);
    ck_assert(!watch.seen);
    bout_tap(bout, MIDP_KEY_0);
    ck_assert_msg(watch.seen, "the screen never said \"%s\"", watch.wanted);
    bout_close(bout);
}

TEST(key_0_turns_the_overlay_on_and_off)
{
    Bout bout = bout_start(NULL);
    bout_tap(bout, MIDP_KEY_SOFT1);
    uint64_t plain = bout_screen(bout);
    bout_tap(bout, MIDP_KEY_0);
    ck_assert_uint_ne(bout_screen(bout), plain);
    bout_tap(bout, MIDP_KEY_0);
    ck_assert_uint_eq(bout_screen(bout), plain);
    bout_close(bout);
}

static bool shows_after(Bout bout, MidpKey key, Watch *watch, const char *text)
{
    bout_tap(bout, key);
    *watch = (Watch){.wanted = text};
    bout_wait(bout, 200);
    return watch->seen;
}

TEST_TIMES(the_star_key_goes_round_the_tests_and_names_each_paused_or_not, 2)
{
    static const char *const names[] = {"Test: edge",          "Test: corner",
                                        "Test: overlap",       "Test: whole frames",
                                        "Test: several boxes", "Test: centre"};
    Watch watch = {.wanted = "*: change the hit test"};
    Bout bout = start_watched(&watch);
    ck_assert(watch.seen);
    if (_i == 1)
        bout_tap(bout, MIDP_KEY_SOFT1);
    for (int index = 0; index < COUNT(names); index++)
        ck_assert_msg(shows_after(bout, MIDP_KEY_STAR, &watch, names[index]), "%s", names[index]);
    ck_assert_int_eq(bout.game->mode, _i == 1 ? MODE_PAUSED : MODE_PLAYING);

    bout_tap(bout, MIDP_KEY_FIRE);
    bout_wait(bout, 2000);
    ck_assert(!shows_after(bout, MIDP_KEY_UP, &watch, "Test:"));
    ck_assert(shows_after(bout, MIDP_KEY_0, &watch, "Test: centre"));
    bout_close(bout);
}

TEST(a_paused_blow_is_judged_again_by_each_test)
{
    Watch watch = {.wanted = ""};
    Bout bout = start_watched(&watch);
    bout_tap(bout, MIDP_KEY_SOFT1);
    bout_tap(bout, MIDP_KEY_0);
    const Monster *boss = bout_duel(bout, BOSS, 20, 3);
    fighter_start(bout.hero, POSE_ATTACK);
    ck_assert(shows_after(bout, MIDP_KEY_STAR, &watch, "Hit: landed"));
    ck_assert(shows_after(bout, MIDP_KEY_STAR, &watch, "Miss: boxes apart"));
    ck_assert_int_eq(fighter_pose(&boss->fighter), POSE_STAND);
    bout_close(bout);
}
