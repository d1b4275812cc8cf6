/* The menu, the options and the high scores, and what is saved of them. */
#include "brawler/brawler.h"
#include "brawler/fixture.h"
#include "support/rig.h"

#include <string.h>

typedef struct {
    const char *store, *bytes;
    int32_t size;
} Saved;

#define SAVED(store, bytes)                                                                        \
    {                                                                                              \
        store, bytes, sizeof(bytes) - 1                                                            \
    }

/* Records of version 1, which every later version of the game must read. Never change them. */
static const Saved first_options = SAVED("options", "\1\2\3\1");
static const Saved first_scores = SAVED("scores", "\1\3Ann\2"
                                                  "\0\1\x11\x70\0\6Яна"
                                                  "\0\0\1\x2C\2\3Ann");

enum { OPTIONS_ROW = 1, HELP_ROW = 3 };

static MidpStatus host_answer; /* to every change of a store */

static MidpStatus answer_change(void *context, const MidpStoreChange *change)
{
    (void)context, (void)change;
    return host_answer;
}

static void restore(MidpPhone *phone, Saved saved)
{
    MidpStoreChange change = {.kind = MIDP_STORE_CREATE, .name = saved.store, .next_id = 1};
    ASSERT_OK(midp_storage_restore(phone, &change));
    change = (MidpStoreChange){.kind = MIDP_STORE_PUT_RECORD,
                               .name = saved.store,
                               .version = 1,
                               .next_id = 2,
                               .id = 1,
                               .size = saved.size,
                               .data = (const int8_t *)saved.bytes};
    ASSERT_OK(midp_storage_restore(phone, &change));
}

static Fixture switch_on(const MidpDevice *device, const Saved *saved)
{
    MidpPhoneSettings settings = {
        .midlet = &brawler_midlet, .device = device, .host.store_changed = answer_change};
    MidpPhone *phone;
    host_answer = MIDP_OK;
    ASSERT_OK(midp_phone_open(&settings, &phone));
    if (saved)
        restore(phone, *saved);
    return fixture_join(phone);
}

static void assert_saved(Fixture fixture, int32_t id, Saved saved)
{
    MidpRecordStore *store;
    const int8_t *bytes;
    int32_t size;
    ASSERT_OK(midp_record_store_open_record_store(fixture.phone, saved.store, false, &store));
    ASSERT_OK(midp_record_store_get_record(store, id, &bytes, &size));
    ck_assert_int_eq(size, saved.size);
    ck_assert(size == 0 || memcmp(bytes, saved.bytes, (size_t)size) == 0);
    ASSERT_OK(midp_record_store_close_record_store(store));
}

static MidpDisplayable *current(Fixture fixture)
{
    return midp_display_get_current(fixture.game->display);
}

static const char *title(Fixture fixture)
{
    ck_assert_ptr_nonnull(midp_displayable_as_screen(current(fixture)));
    return midp_screen_get_title(midp_displayable_as_screen(current(fixture)));
}

static void dismiss_alert(Fixture fixture, const char *text)
{
    ck_assert_ptr_nonnull(midp_displayable_as_alert(current(fixture)));
    ASSERT_HAS(midp_alert_get_string(midp_displayable_as_alert(current(fixture))), text);
    fixture_tap(fixture, MIDP_KEY_FIRE);
    ck_assert_ptr_null(midp_displayable_as_alert(current(fixture)));
}

static void choose_below(Fixture fixture, int32_t steps)
{
    for (; steps > 0; steps--)
        fixture_tap(fixture, MIDP_KEY_DOWN);
    fixture_tap(fixture, MIDP_KEY_FIRE);
}

static void open_row(Fixture fixture, int32_t row)
{
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    choose_below(fixture, row);
}

static void save(Fixture fixture)
{
    ck_assert_str_eq(midp_inspect_soft_label(fixture.phone, MIDP_KEY_SOFT1), "Save");
    fixture_tap(fixture, MIDP_KEY_SOFT1);
}

static void type(Fixture fixture, const uint16_t *text)
{
    ck_assert(midp_inspect_takes_text(fixture.phone));
    for (; *text; text++)
        midp_phone_send(fixture.phone, (MidpInput){.kind = MIDP_INPUT_TEXT, .character = *text});
    fixture_wait(fixture, 1000);
}

/* From the title to the notice at the end. */
static void lose_with(Fixture fixture, int32_t points)
{
    fixture_tap(fixture, MIDP_KEY_FIRE);
    fixture.world->score = points;
    fixture.hero->health = 1;
    hero_take_blow(fixture.world, &fixture_duel(fixture, GOBLIN, 30, 0)->fighter);
    fixture_wait(fixture, 2500);
    ck_assert_int_eq(fixture.game->mode, MODE_OVER);
}

static void assert_row(Fixture fixture, int32_t place, const char *label, const char *text)
{
    MidpItem *item;
    ck_assert_str_eq(title(fixture), "High scores");
    ASSERT_OK(midp_form_get(midp_displayable_as_form(current(fixture)), place, &item));
    ck_assert_str_eq(midp_item_get_label(item), label);
    ck_assert_str_eq(midp_string_item_get_text(midp_item_as_string_item(item)), text);
}

TEST_TIMES(the_menu_leads_to_every_screen_and_back_and_keeps_nothing, fixture_device_count())
{
    static const char *const titles[] = {"Options", "High scores", "Help"};
    Fixture fixture = switch_on(midp_device_at(_i), NULL);
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    int64_t objects = midp_inspect_object_count(fixture.phone);
    for (int index = 0; index < COUNT(titles); index++) {
        choose_below(fixture, 1);
        ck_assert_str_eq(title(fixture), titles[index]);
        fixture_tap(fixture, MIDP_KEY_SOFT2);
        ck_assert_str_eq(title(fixture), "Goblin Street");
    }
    ck_assert_int_eq(midp_inspect_object_count(fixture.phone), objects);
    fixture_tap(fixture, MIDP_KEY_SOFT2);
    ck_assert_ptr_eq(midp_displayable_as_canvas(current(fixture)), fixture.game->title.canvas);
    fixture_close(fixture);
}

TEST(a_call_leaves_the_menus_where_they_were)
{
    Fixture fixture = switch_on(NULL, NULL);
    open_row(fixture, HELP_ROW);
    fixture_send(fixture, MIDP_INPUT_PAUSE, 0);
    fixture_wait(fixture, 500);
    fixture_send(fixture, MIDP_INPUT_RESUME, 0);
    fixture_wait(fixture, 500);
    ck_assert_str_eq(title(fixture), "Help");
    fixture_close(fixture);
}

TEST(options_are_saved_by_save_alone_and_start_the_next_game)
{
    Fixture fixture = switch_on(NULL, NULL);
    open_row(fixture, OPTIONS_ROW);
    choose_below(fixture, 1);
    fixture_tap(fixture, MIDP_KEY_SOFT2);
    ck_assert_int_eq(fixture.game->options.difficulty, NORMAL);

    fixture_tap(fixture, MIDP_KEY_FIRE);
    choose_below(fixture, 2); /* hard */
    choose_below(fixture, 2); /* shown */
    choose_below(fixture, 4); /* overlap */
    save(fixture);
    assert_saved(fixture, 1, first_options);
    fixture_tap(fixture, MIDP_KEY_UP);
    fixture_tap(fixture, MIDP_KEY_FIRE);
    ck_assert_int_eq(fixture.game->mode, MODE_PLAYING);
    ck_assert_int_eq(fixture.world->difficulty, HARD);
    fixture_close(fixture);
}

TEST(the_first_versions_options_are_read)
{
    Fixture fixture = switch_on(NULL, &first_options);
    fixture_tap(fixture, MIDP_KEY_FIRE);
    ck_assert_int_eq(fixture.world->difficulty, HARD);
    ck_assert_int_eq(fixture.world->blow_test, TEST_OVERLAP);
    ck_assert(fixture.game->play.shows_overlay);
    fixture_close(fixture);
}

TEST_TIMES(difficulty_scales_the_damage_to_the_hero, DIFFICULTY_COUNT)
{
    static const int32_t health[] = {[NORMAL] = 80, [EASY] = 90, [HARD] = 60};
    Fixture fixture = fixture_start(NULL);
    fixture.world->difficulty = (Difficulty)_i;
    hero_take_blow(fixture.world, &fixture_duel(fixture, BOSS, 30, 0)->fighter);
    ck_assert_int_eq(fixture.hero->health, health[_i]);
    fixture_close(fixture);
}

TEST(the_first_versions_scores_are_read_and_a_new_one_is_saved_before_and_after_its_naming)
{
    Fixture fixture = switch_on(NULL, &first_scores);
    lose_with(fixture, 512);
    assert_saved(fixture, 1,
                 (Saved)SAVED("scores", "\1\3Ann\3"
                                        "\0\1\x11\x70\0\6Яна"
                                        "\0\0\2\0\0\3Ann"
                                        "\0\0\1\x2C\2\3Ann"));
    fixture_tap(fixture, MIDP_KEY_FIRE);
    ck_assert_str_eq(midp_text_box_get_string(midp_displayable_as_text_box(current(fixture))),
                     "Ann");
    type(fixture, u"\b\b\bZoë %s");
    fixture_tap(fixture, MIDP_KEY_FIRE);
    assert_row(fixture, 0, "1. 70000", "Яна");
    assert_row(fixture, 1, "2. 00512", "Zoë %s");
    assert_row(fixture, 2, "3. 00300", "Ann (hard)");

    Scores scores;
    ck_assert(scores_load(fixture.phone, &scores));
    ck_assert_str_eq(scores.last_name, "Zoë %s");
    ck_assert_str_eq(scores.best[1].name, "Zoë %s");
    fixture_close(fixture);
}

TEST(the_table_keeps_the_five_best_under_the_longest_names)
{
    static const int32_t points[] = {30, 50, 10, 40, 20, 10, 60}, best[] = {60, 50, 40, 30, 20};
    static const Saved long_name = SAVED("scores", "\1\36€€€€€€€€€€\0");
    Fixture fixture = switch_on(NULL, &long_name);
    for (int index = 0; index < COUNT(points); index++) {
        lose_with(fixture, points[index]);
        ck_assert_str_eq(midp_inspect_soft_label(fixture.phone, MIDP_KEY_SOFT1),
                         index == 5 ? "Again" : "Name");
        fixture_tap(fixture, MIDP_KEY_SOFT2);
    }
    Scores scores;
    ck_assert(scores_load(fixture.phone, &scores));
    ck_assert_int_eq(scores.count, COUNT(best));
    for (int index = 0; index < COUNT(best); index++) {
        ck_assert_int_eq(scores.best[index].points, best[index]);
        ck_assert_str_eq(scores.best[index].name, "€€€€€€€€€€");
    }
    fixture_close(fixture);
}

TEST_TIMES(quitting_from_a_pause_scores_only_a_game_that_is_decided, 2)
{
    Fixture fixture = fixture_start(NULL);
    fixture.world->score = 100;
    fixture.world->result = _i ? WON : FIGHTING;
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    fixture_tap(fixture, MIDP_KEY_SOFT2);
    ck_assert_int_eq(fixture.game->mode, _i ? MODE_OVER : MODE_TITLE);
    ck_assert_int_eq(fixture.game->scores.count, _i);
    fixture_close(fixture);
}

static void assert_is_reported_and_ignored(Saved saved)
{
    Fixture fixture = switch_on(NULL, &saved);
    dismiss_alert(fixture, saved.store);
    ck_assert_int_eq(fixture.game->scores.count, 0);
    ck_assert_int_eq(fixture.game->options.difficulty, NORMAL);
    assert_saved(fixture, 1, saved);
    fixture_tap(fixture, MIDP_KEY_FIRE);
    ck_assert_int_eq(fixture.game->mode, MODE_PLAYING);
    fixture_close(fixture);
}

static const char too_long[1000] = {1};

static const Saved damaged[] = {
    SAVED("options", "\1\3\0\0"),
    SAVED("options", "\1\1\6\0"),
    SAVED("options", "\1\1\0\2"),
    SAVED("options", "\1\1\0"),
    SAVED("options", "\1\1\0\0\0"),
    SAVED("scores", "\1\0\6"),
    SAVED("scores", "\1\377x"),
    SAVED("scores", "\1\0\1\377\0\0\0\0\0"),
    SAVED("scores", "\1\0\1\0\0\0\1\3\0"),
    SAVED("scores", too_long),
};

TEST_EACH(a_damaged_record_is_reported_and_the_game_goes_on, damaged)
{
    assert_is_reported_and_ignored(damaged[_i]);
}

TEST(so_is_one_that_is_cut_short_anywhere)
{
    for (Saved cut = first_scores; cut.size-- > 0;)
        assert_is_reported_and_ignored(cut);
}

TEST(a_record_of_another_version_is_kept_beside_ours)
{
    static const Saved later = SAVED("scores", "\2of a later version");
    Fixture fixture = switch_on(NULL, &later);
    dismiss_alert(fixture, "scores");
    lose_with(fixture, 7);
    assert_saved(fixture, 1, later);
    assert_saved(fixture, 2, (Saved)SAVED("scores", "\1\0\1\0\0\0\7\0\0"));
    fixture_close(fixture);
}

TEST_TIMES(a_refused_save_is_reported_and_lasts_for_this_run, 2)
{
    const char *reason = _i ? "No room" : "Saving failed";
    Fixture fixture = switch_on(NULL, &first_scores);
    host_answer = _i ? MIDP_RECORD_STORE_FULL_EXCEPTION : MIDP_RECORD_STORE_EXCEPTION;
    lose_with(fixture, 5);
    dismiss_alert(fixture, reason);
    fixture_tap(fixture, MIDP_KEY_SOFT1);
    type(fixture, u"a");
    save(fixture);
    dismiss_alert(fixture, reason);
    assert_row(fixture, 2, "3. 00005", "Anna");
    assert_saved(fixture, 1, first_scores);

    fixture_tap(fixture, MIDP_KEY_SOFT2);
    choose_below(fixture, OPTIONS_ROW);
    choose_below(fixture, 1);
    save(fixture);
    dismiss_alert(fixture, reason);
    ck_assert_str_eq(title(fixture), "Goblin Street");
    ck_assert_int_eq(fixture.game->options.difficulty, EASY);
    fixture_close(fixture);
}
