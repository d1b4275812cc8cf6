/* The game as a player meets it, through the keys and the screen. */
#include "brawler/brawler.h"
#include "brawler/fixture.h"
#include "dev/bot/bot.h"
#include "support/suite.h"

#include <string.h>

/* Between them they have every size of Canvas but the generic one, which the script wins. */
static const char *const handsets[] = {"minimum",     "nokia-3410",         "nokia-7210",
                                       "siemens-s55", "sony-ericsson-t610", "motorola-t720",
                                       "sun",         "nokia-7650"};

TEST_EACH(the_bot_wins_and_leaves, handsets)
{
    MidpPhone *phone = fixture_open_phone(midp_device_find(handsets[_i]));
    ck_assert(bot_play(phone, 120));
    ck_assert_int_eq(midp_inspect_midlet_state(phone), MIDP_MIDLET_DESTROYED);
    ck_assert(!midp_phone_has_failed(phone));
    midp_phone_close(phone);
}

TEST_TIMES(standing_still_loses_and_so_does_mashing_on_the_spot, 2)
{
    Fixture fixture = fixture_start(midp_device_find("nokia-3410"));
    if (_i == 1)
        fixture_send(fixture, MIDP_INPUT_PRESS, MIDP_KEY_FIRE);
    fixture_wait(fixture, 90000);
    ck_assert_int_eq(fixture.game->mode, MODE_OVER);
    ck_assert_int_eq(fixture.world->result, LOST);
    ck_assert_int_eq(fixture.hero->health, 0);
    /* Only the masher has scored. */
    ck_assert_str_eq(midp_inspect_soft_label(fixture.phone, MIDP_KEY_SOFT1), _i ? "Name" : "Again");

    if (_i == 1) {
        fixture_send(fixture, MIDP_INPUT_RELEASE, MIDP_KEY_FIRE);
        fixture_tap(fixture, MIDP_KEY_SOFT2);
    }
    fixture_tap(fixture, _i ? MIDP_KEY_FIRE : MIDP_KEY_SOFT1);
    ck_assert_int_eq(fixture.game->mode, MODE_PLAYING);
    ck_assert_int_eq(fixture.hero->health, 100);
    ck_assert_int_eq(fixture.world->wave, 0);
    ck_assert_int_eq(fixture.world->score, 0);
    fixture_close(fixture);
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
    Fixture fixture = fixture_start(midp_device_find("motorola-t720"));
    int32_t x = fighter_x(fixture.hero), y = fighter_y(fixture.hero);
    fixture_tap(fixture, steering[_i].key);
    fixture_wait(fixture, 200);
    ck_assert_int_eq(clamp(fighter_x(fixture.hero) - x, -1, 1), steering[_i].x);
    ck_assert_int_eq(clamp(fighter_y(fixture.hero) - y, -1, 1), steering[_i].y);
    ck_assert_int_eq(fighter_pose(fixture.hero), POSE_STAND);
    fixture_close(fixture);
}

TEST(a_tap_between_two_frames_still_attacks)
{
    Fixture fixture = fixture_start(midp_device_find("nokia-3410"));
    fixture_send(fixture, MIDP_INPUT_PRESS, MIDP_KEY_5);
    fixture_send(fixture, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    fixture_wait(fixture, 100);
    ck_assert_int_eq(fighter_pose(fixture.hero), POSE_ATTACK);
    fixture_close(fixture);
}

TEST_TIMES(the_soft_key_pauses_and_resumes, fixture_device_count())
{
    Fixture fixture = fixture_start(midp_device_at(_i));
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    int64_t paused_at = fixture.world->time;
    fixture_wait(fixture, 2000);
    ck_assert_int_eq(fixture.world->time, paused_at);
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    ck_assert_int_gt(fixture.world->time, paused_at);
    ck_assert_int_le(fixture.world->time, paused_at + 200);
    fixture_close(fixture);
}

static const int32_t call_lengths[] = {1, 5000};

TEST_EACH(a_call_pauses_the_game_and_lets_go_of_the_keys, call_lengths)
{
    Fixture fixture = fixture_start(NULL);
    int32_t threads = midp_thread_active_count(fixture.phone);
    fixture_send(fixture, MIDP_INPUT_PRESS, MIDP_KEY_RIGHT);
    fixture_wait(fixture, 200);
    int32_t x = fighter_x(fixture.hero);
    fixture_send(fixture, MIDP_INPUT_PAUSE, 0);
    fixture_wait(fixture, call_lengths[_i]);
    fixture_send(fixture, MIDP_INPUT_RELEASE, MIDP_KEY_RIGHT);
    fixture_send(fixture, MIDP_INPUT_RESUME, 0);
    fixture_wait(fixture, 500);
    ck_assert_int_eq(fixture.game->mode, MODE_PAUSED);
    ck_assert_int_eq(midp_thread_active_count(fixture.phone), threads);

    fixture_tap(fixture, MIDP_KEY_FIRE);
    fixture_wait(fixture, 500);
    ck_assert_int_eq(fixture.game->mode, MODE_PLAYING);
    ck_assert_int_eq(fighter_x(fixture.hero), x);
    fixture_close(fixture);
}

TEST(the_title_has_an_exit)
{
    Fixture fixture = {.phone = fixture_open_phone(NULL)};
    fixture_wait(fixture, 200);
    fixture_tap(fixture, MIDP_KEY_SOFT2);
    ck_assert_int_eq(midp_inspect_midlet_state(fixture.phone), MIDP_MIDLET_DESTROYED);
    fixture_close(fixture);
}

static const int32_t odd_sizes[][2] = {{1, 1}, {20, 300}, {300, 20}, {119, 121}, {1024, 1024}};

TEST_EACH(any_canvas_will_do, odd_sizes)
{
    MidpDevice device = midp_device_resized(midp_device_at(0), odd_sizes[_i][0], odd_sizes[_i][1]);
    Fixture fixture = fixture_start(&device);
    fixture_tap(fixture, MIDP_KEY_0);
    fixture_tap(fixture, MIDP_KEY_RIGHT);
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    fixture_tap(fixture, MIDP_KEY_0);
    ck_assert_int_eq(fixture.game->mode, MODE_PAUSED);
    fixture_close(fixture);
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

static Fixture start_watched(Watch *watch)
{
    MidpPhoneSettings settings = {.midlet = &brawler_midlet,
                                  .host = {.context = watch, .trace = watch_trace}};
    MidpPhone *phone;
    ck_assert_int_eq(midp_phone_open(&settings, &phone), MIDP_OK);
    return fixture_start_on(phone);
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
    Fixture fixture = start_watched(&watch);
    Monster *monster = fixture_duel(fixture, GOBLIN, reasons[_i].dx, reasons[_i].dy);
    if (reasons[_i].pose == POSE_COUNT) {
        fixture.world->last_blow.verdict = BLOW_LANDED;
        hero_take_blow(fixture.world, &monster->fighter);
    } else {
        fighter_start(&monster->fighter, reasons[_i].pose);
        monster->fighter.health = reasons[_i].pose == POSE_LIE ? 0 : 100;
    }
    fixture_tap(fixture, MIDP_KEY_FIRE);
    fixture_wait(fixture, 500);
    ck_assert(!watch.seen);
    fixture_tap(fixture, MIDP_KEY_0);
    ck_assert_msg(watch.seen, "the screen never said \"%s\"", watch.wanted);
    fixture_close(fixture);
}

TEST(key_0_turns_the_overlay_on_and_off)
{
    Fixture fixture = fixture_start(NULL);
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    uint64_t plain = fixture_screen(fixture);
    fixture_tap(fixture, MIDP_KEY_0);
    ck_assert_uint_ne(fixture_screen(fixture), plain);
    fixture_tap(fixture, MIDP_KEY_0);
    ck_assert_uint_eq(fixture_screen(fixture), plain);
    fixture_close(fixture);
}

static bool shows_after(Fixture fixture, MidpKey key, Watch *watch, const char *text)
{
    fixture_tap(fixture, key);
    *watch = (Watch){.wanted = text};
    fixture_wait(fixture, 200);
    return watch->seen;
}

TEST_TIMES(the_star_key_goes_round_the_tests_and_names_each_paused_or_not, 2)
{
    static const char *const names[] = {"Test: edge",          "Test: corner",
                                        "Test: overlap",       "Test: whole frames",
                                        "Test: several boxes", "Test: centre"};
    Watch watch = {.wanted = "*: change the hit test"};
    Fixture fixture = start_watched(&watch);
    ck_assert(watch.seen);
    if (_i == 1)
        fixture_tap(fixture, MIDP_KEY_SOFT1);
    for (int index = 0; index < COUNT(names); index++)
        ck_assert_msg(shows_after(fixture, MIDP_KEY_STAR, &watch, names[index]), "%s",
                      names[index]);
    ck_assert_int_eq(fixture.game->mode, _i == 1 ? MODE_PAUSED : MODE_PLAYING);

    fixture_tap(fixture, MIDP_KEY_FIRE);
    fixture_wait(fixture, 2000);
    ck_assert(!shows_after(fixture, MIDP_KEY_UP, &watch, "Test:"));
    ck_assert(shows_after(fixture, MIDP_KEY_0, &watch, "Test: centre"));
    fixture_close(fixture);
}

TEST(a_paused_blow_is_judged_again_by_each_test)
{
    Watch watch = {.wanted = ""};
    Fixture fixture = start_watched(&watch);
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    fixture_tap(fixture, MIDP_KEY_0);
    const Monster *boss = fixture_duel(fixture, BOSS, 20, 3);
    fighter_start(fixture.hero, POSE_ATTACK);
    ck_assert(shows_after(fixture, MIDP_KEY_STAR, &watch, "Hit: landed"));
    ck_assert(shows_after(fixture, MIDP_KEY_STAR, &watch, "Miss: boxes apart"));
    ck_assert_int_eq(fighter_pose(&boss->fighter), POSE_STAND);
    fixture_close(fixture);
}
