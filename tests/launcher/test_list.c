/* The list of a folder's games, on a phone of the test's own. */
#include "host/util/files.h"
#include "launcher/games.h"
#include "midp/run/launcher.h"
#include "phone/phone.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ROWS = 6, MANY = 2000, ICON_LEFT = 3, ICON_TOP = TITLE_HEIGHT + 3 };

static Launcher launcher;
static MidpMidletDescriptor midlet;
static MidpPhone *phone;

static void let_time_pass(int64_t duration)
{
    midp_phone_run(phone, (MidpRunLimits){midp_phone_time(phone) + duration, MIDP_NEVER, false});
    ck_assert(!midp_phone_has_failed(phone));
}

static void open_list(void)
{
    ck_assert_pstr_eq(launcher_open("games", &launcher), NULL);
    midlet = launcher_midlet(&launcher);
    ASSERT_OK(midp_phone_open(&(MidpPhoneSettings){.midlet = &midlet}, &phone));
    let_time_pass(100);
}

static void close_list(void)
{
    midp_phone_close(phone);
    launcher_close(&launcher);
}

static void send(MidpInput input, int64_t duration)
{
    input.time = midp_phone_time(phone);
    ASSERT_OK(midp_phone_send(phone, input));
    let_time_pass(duration);
}

static void hold(MidpKey key, int64_t duration)
{
    send((MidpInput){.kind = MIDP_INPUT_PRESS, .key = key}, duration);
    send((MidpInput){.kind = MIDP_INPUT_RELEASE, .key = key}, 100);
}

static void tap(MidpKey key)
{
    hold(key, 100);
}

static void stroke(int32_t x, int32_t from, int32_t to)
{
    send((MidpInput){.kind = MIDP_INPUT_POINTER_PRESS, .x = x, .y = from}, 50);
    send((MidpInput){.kind = MIDP_INPUT_POINTER_DRAG, .x = x, .y = to}, 50);
    send((MidpInput){.kind = MIDP_INPUT_POINTER_RELEASE, .x = x, .y = to}, 50);
}

static int32_t middle_of_row(int32_t row)
{
    return TITLE_HEIGHT + row * ROW_HEIGHT + ROW_HEIGHT / 2;
}

static uint32_t color_at(int32_t x, int32_t y)
{
    MidpPixels screen = midp_inspect_screen(phone);
    return screen.pixels[y * screen.stride + x] & 0xFFFFFF;
}

static void assert_place(int32_t selected, int32_t top)
{
    const LauncherView *view = midp_inspect_midlet_context(phone);
    ck_assert_int_eq(view->place.selected, selected);
    ck_assert_int_eq(view->place.top, top);
    for (int32_t row = 0; row < ROWS; row++)
        ck_assert_int_eq(color_at(0, middle_of_row(row)) == (uint32_t)midp_theme(phone)->focus,
                         row == selected - top);
}

static int count_looked_at(void)
{
    int count = 0;
    for (int32_t index = 0; index < launcher.count; index++)
        count += launcher.games[index] != NULL;
    return count;
}

/* Their names begin with a, b and c, a hundred at a time, and from then on with c. */
static void open_many(int count)
{
    enter_games_folder();
    make_game("a0000.jar", "Game", "");
    for (int index = 1; index < count; index++) {
        char path[32];
        snprintf(path, sizeof path, "games/%c%04d.jar", index < 200 ? "aB"[index / 100] : 'c',
                 index);
        ck_assert_int_eq(link("games/a0000.jar", path), 0);
    }
    open_list();
}

/* ---- What is listed ---- */

TEST(a_jad_and_its_jar_are_one_game_and_games_are_sorted)
{
    enter_games_folder();
    make_game("b.jar", "Game", "");
    shell("cd games && for name in A.JAR c.jar D.jar ._b.jar notes.txt; do cp b.jar $name; done && "
          "mkdir .inner && cp b.jar .inner && echo 'MIDlet-Name: Other' >a.jad && "
          "echo 'MIDlet-Jar-URL: x/C.jar' >e.jad && echo 'MIDlet-Jar-URL: gone.jar' >f.jad");
    open_list();
    static const char *const expected[] = {"A.JAR", "b.jar", "D.jar", "e.jad", "f.jad"};
    ck_assert_int_eq(launcher.count, COUNT(expected));
    for (int index = 0; index < COUNT(expected); index++)
        ck_assert_str_eq(launcher_file_name(&launcher, index), expected[index]);
    ck_assert_str_eq(launcher.games[0]->name, "Other");
    ck_assert_str_eq(launcher.games[3]->name, "Game");
    ck_assert_str_eq(launcher.games[4]->name, "f.jad");
    ASSERT_HAS(launcher.games[4]->details, "its JAR is not beside it: gone.jar");
    close_list();
}

static const struct {
    const char *classes, *summary, *details;
} verdicts[] = {
    {"", "Runs as it is", "nothing beyond MIDP 1.0"},
    {"Full", "Runs on a Nokia", "midp has Nokia's API on nokia-"},
    {"Dice", "Needs CLDC 1.1", "Random.nextInt(int), in Dice"},
    {"Dice Board Caller", "Needs MIDP 2.0", "Displayable.setTitle, in Caller"},
    {"Full Dice", "Needs CLDC 1.1", "FullCanvas, in Full"},
    {"Casting", "Needs classes we lack", "Absent, in Casting"},
};

TEST_EACH(a_row_says_what_its_game_needs, verdicts)
{
    enter_games_folder();
    make_game("game.jar", "Game", verdicts[_i].classes);
    open_list();
    ck_assert_str_eq(launcher.games[0]->summary, verdicts[_i].summary);
    ASSERT_HAS(launcher.games[0]->details, verdicts[_i].details);
    tap(MIDP_KEY_FIRE);
    ck_assert(launcher.has_choice);
    close_list();
}

static const char *shown_alert(void)
{
    const LauncherView *view = midp_inspect_midlet_context(phone);
    const MidpAlert *alert = midp_displayable_as_alert(
        midp_display_get_current(midp_display_get_display(phone, view->midlet)));
    return alert ? midp_alert_get_string(alert) : NULL;
}

TEST_TIMES(the_cause_of_an_unreadable_game_is_one_key_away, 2)
{
    enter_games_folder();
    write_text("games/empty.jar", "");
    open_list();
    ck_assert_str_eq(launcher.games[0]->summary, "Unreadable");
    tap(_i == 0 ? MIDP_KEY_FIRE : MIDP_KEY_SOFT1);
    ck_assert_pstr_eq(shown_alert(), "empty.jar\n\ngames/empty.jar: is empty\n");
    tap(MIDP_KEY_FIRE);
    ck_assert_pstr_eq(shown_alert(), NULL);
    ck_assert(!launcher.has_choice);
    close_list();
}

TEST(a_game_with_a_damaged_entry_can_be_chosen_and_its_details_name_the_entry)
{
    enter_games_folder();
    write_text("art/Thumbs.db", "x");
    make_game("game.jar", "Game", "");
    size_t size;
    char *bytes = read_file("games/game.jar", &size), *name = bytes + size - 9;
    while (memcmp(name, "Thumbs.db", 9) != 0)
        name--;
    name[-30] ^= 1; /* its checksum in the central directory */
    write_bytes("games/game.jar", bytes, size);
    free(bytes);
    open_list();
    ck_assert_str_eq(launcher.games[0]->summary, "Has damaged files");
    ASSERT_HAS(launcher.games[0]->details, "cannot unpack Thumbs.db");
    tap(MIDP_KEY_FIRE);
    ck_assert(launcher.has_choice);
    close_list();
}

TEST(a_long_strange_name_stays_in_its_row)
{
    char name[1024] = "%s%n\x1B\t";
    for (size_t end = strlen(name); end + 2 < sizeof name; end += 2)
        memcpy(name + end, "\xD0\x96", 3);
    enter_games_folder();
    make_game("game.jar", name, "");
    open_list();
    ck_assert_mem_eq(launcher.games[0]->name, name, sizeof launcher.games[0]->name - 1);
    for (int32_t y = TITLE_HEIGHT; y < TITLE_HEIGHT + ROWS * ROW_HEIGHT; y++)
        for (int32_t x = y < TITLE_HEIGHT + ROW_HEIGHT ? 176 - SCROLL_BAR_WIDTH : 0; x < 176; x++)
            ck_assert_uint_eq(color_at(x, y), 0xFFFFFF);
    close_list();
}

static const struct {
    int32_t width, height, shown_width, shown_height;
} icons[] = {{12, 12, 24, 24}, {15, 9, 15, 9}, {96, 48, 24, 12}, {2, 48, 1, 24}, {1, 900, 0, 0}};

TEST_EACH(an_icon_is_fitted_to_its_square, icons)
{
    static uint32_t pixels[96 * 48];
    for (int index = 0; index < COUNT(pixels); index++)
        pixels[index] = 0xFFFF00FF;
    enter_games_folder();
    MidpPixels icon = {pixels, icons[_i].width, icons[_i].height, icons[_i].width};
    ck_assert(midp_file_write_png("test", "icon", fopen("art/icon.png", "wb"), icon));
    make_game("game.jar", "Game", "");
    open_list();
    int32_t count = 0;
    for (int32_t y = 0; y < LAUNCHER_ICON_SIZE; y++)
        for (int32_t x = 0; x < LAUNCHER_ICON_SIZE; x++)
            count += color_at(ICON_LEFT + x, ICON_TOP + y) == 0xFF00FF;
    ck_assert_int_eq(count, icons[_i].shown_width * icons[_i].shown_height);
    ck_assert_int_eq(launcher.games[0]->has_icon, count > 0);
    close_list();
}

TEST(a_broken_icon_leaves_the_game_playable)
{
    enter_games_folder();
    write_text("art/icon.png", "\x89PNG\r\n\x1A\nnonsense");
    make_game("game.jar", "Game", "");
    open_list();
    ck_assert(!launcher.games[0]->has_icon);
    ck_assert_int_eq(launcher.games[0]->verdict, LAUNCHER_PLAIN);
    close_list();
}

/* ---- Moving ---- */

TEST(only_the_games_that_are_shown_are_opened)
{
    open_many(MANY);
    ck_assert_int_eq(count_looked_at(), ROWS);
    tap(MIDP_KEY_UP);
    assert_place(MANY - 1, MANY - ROWS);
    ck_assert_int_eq(count_looked_at(), ROWS + ROWS);
    close_list();
}

static const struct {
    MidpKey key;
    int32_t selected, top;
} moves[] = {
    {MIDP_KEY_DOWN, 1, 0},  {MIDP_KEY_RIGHT, 7, 6}, {MIDP_KEY_2, 6, 6},     {MIDP_KEY_UP, 5, 5},
    {MIDP_KEY_LEFT, 0, 0},  {MIDP_KEY_3, 100, 100}, {MIDP_KEY_3, 200, 200}, {MIDP_KEY_3, 209, 204},
    {MIDP_KEY_1, 200, 200}, {MIDP_KEY_6, 206, 204}, {MIDP_KEY_6, 209, 204}, {MIDP_KEY_8, 0, 0},
    {MIDP_KEY_1, 0, 0},     {MIDP_KEY_STAR, 0, 0},
};

TEST(keys_move_by_a_row_a_page_or_a_letter)
{
    open_many(210);
    for (int index = 0; index < COUNT(moves); index++) {
        tap(moves[index].key);
        assert_place(moves[index].selected, moves[index].top);
    }
    close_list();
}

TEST(a_held_key_stops_at_the_end)
{
    open_many(10);
    hold(MIDP_KEY_DOWN, 5000);
    assert_place(9, 4);
    close_list();
}

TEST(the_pointer_scrolls_selects_and_plays)
{
    open_many(100);
    stroke(50, middle_of_row(4), middle_of_row(1));
    assert_place(3, 3);
    stroke(172, middle_of_row(1), 207);
    assert_place(94, 94);
    stroke(50, middle_of_row(2), middle_of_row(2) + 2);
    assert_place(96, 94);
    ck_assert(!launcher.has_choice);
    stroke(50, middle_of_row(2), middle_of_row(2));
    ck_assert(launcher.has_choice);
    ck_assert_int_eq(launcher.place.selected, 96);
    close_list();
}

TEST(a_tap_beside_the_games_does_nothing)
{
    open_many(2);
    stroke(50, middle_of_row(3), middle_of_row(3));
    stroke(50, 5, 5);
    stroke(172, middle_of_row(0), middle_of_row(5));
    assert_place(0, 0);
    ck_assert(!launcher.has_choice);
    close_list();
}
