/* The launcher's list, search, folders and mouse, with no window. */
#include "host/util/files.h"
#include "launcher/games.h"
#include "midp/launcher/layout.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ROWS = 6, MANY = 2000 };

static Launcher *launcher;

static void settle(bool reads_ahead)
{
    while (launcher->rows.scroll != launcher->rows.target)
        launcher_glide(launcher, 16);
    while (launcher_read_more(launcher, reads_ahead))
        continue;
    ck_assert_ptr_nonnull(launcher_paint(launcher).pixels);
}

static void reopen(void)
{
    launcher_close(launcher);
    launcher = launcher_open("test", true);
    settle(false);
}

static void open_list(void)
{
    reopen();
    ck_assert_pstr_eq(launcher_add_folder(launcher, "games"), NULL);
    settle(false);
}

static void send(MidpUiEvent event)
{
    launcher_handle(launcher, &event);
    settle(false);
}

static void tap(MidpUiAction action)
{
    send((MidpUiEvent){.action = action});
}

static void send_text(MidpUiAction action, const char *text)
{
    MidpUiEvent event = {.action = action};
    snprintf(event.text, sizeof event.text, "%s", text);
    send(event);
}

static void stroke(SDL_Point from, int32_t distance, bool is_second_click)
{
    SDL_Point to = {from.x, from.y + distance};
    send((MidpUiEvent){MIDP_UI_POINTER_PRESS, is_second_click, .point = from});
    send((MidpUiEvent){MIDP_UI_POINTER_MOVE, .point = to});
    send((MidpUiEvent){MIDP_UI_POINTER_RELEASE, is_second_click, .point = to});
}

static SDL_Point middle(SDL_Rect area)
{
    return (SDL_Point){area.x + area.w / 2, area.y + area.h / 2};
}

static void click(SDL_Rect area)
{
    stroke(middle(area), 0, false);
}

static const Entry *game(int32_t row)
{
    ck_assert_int_lt(row, launcher->rows.count);
    return launcher_entry(launcher, row);
}

static void assert_rows(const char *expected)
{
    char names[512] = "";
    for (int32_t row = 0; row < launcher->rows.count; row++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s ",
                 launcher->is_choosing_folder
                     ? launcher->chooser.items[launcher->rows.indexes[row]].name
                     : game(row)->file_name);
    ck_assert_str_eq(names, expected);
}

static int32_t count_color(SDL_Rect area, uint32_t color)
{
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++)
            count += (launcher->pixels[y * launcher->size.width + x] & 0xFFFFFF) == color;
    return count;
}

static void assert_place(int32_t selected, int32_t top)
{
    ck_assert_int_eq(launcher->rows.selected, selected);
    ck_assert_int_eq(launcher->rows.scroll, top * GAME_ROW_HEIGHT);
}

static int count_looked_at(void)
{
    int count = 0;
    for (int32_t row = 0; row < launcher->rows.count; row++)
        count += game(row)->depth != READ_NOTHING;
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
    ck_assert_int_eq(launcher->rows.count, COUNT(expected));
    for (int index = 0; index < COUNT(expected); index++)
        ck_assert_str_eq(game(index)->file_name, expected[index]);
    ck_assert_str_eq(game(0)->title, "Other");
    ck_assert_str_eq(game(3)->title, "Game");
    ck_assert_str_eq(game(4)->title, "f.jad");
    ASSERT_HAS(game(4)->details, "its JAR is not beside it: gone.jar");
    launcher_close(launcher);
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
    ck_assert_str_eq(game(0)->summary, verdicts[_i].summary);
    ASSERT_HAS(game(0)->details, verdicts[_i].details);
    tap(MIDP_UI_CHOOSE);
    ck_assert(launcher->choice[0]);
    launcher_close(launcher);
}

TEST_TIMES(the_cause_of_an_unreadable_game_is_one_key_away, 2)
{
    enter_games_folder();
    write_text("games/empty.jar", "");
    open_list();
    ck_assert_str_eq(game(0)->summary, "Unreadable");
    tap(_i == 0 ? MIDP_UI_CHOOSE : MIDP_UI_DETAILS);
    ck_assert(launcher->dialog.is_open);
    ASSERT_HAS(launcher->dialog.text, "games/empty.jar: is empty\n");
    tap(MIDP_UI_CHOOSE);
    ck_assert(!launcher->dialog.is_open && !launcher->is_over);
    launcher_close(launcher);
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
    ck_assert_str_eq(game(0)->summary, "Has damaged files");
    ASSERT_HAS(game(0)->details, "cannot unpack Thumbs.db");
    tap(MIDP_UI_CHOOSE);
    ck_assert(launcher->choice[0]);
    launcher_close(launcher);
}

TEST(a_long_strange_name_stays_in_its_row)
{
    char name[1024] = "%s%n\x1B\t";
    for (size_t end = strlen(name); end + 2 < sizeof name; end += 2)
        memcpy(name + end, "\xD0\x96", 3);
    enter_games_folder();
    make_game("game.jar", name, "");
    open_list();
    ck_assert_mem_eq(game(0)->title, name, sizeof game(0)->title - 1);
    const SDL_Rect around[] = {layout_row(launcher, 1), layout_scroll_bar(launcher)};
    uint32_t backdrop = launcher->pixels[around[0].y * launcher->size.width + around[0].x];
    for (int index = 0; index < COUNT(around); index++)
        ck_assert_int_eq(count_color(around[index], backdrop & 0xFFFFFF),
                         around[index].w * around[index].h);
    launcher_close(launcher);
}

static const struct {
    int32_t width, height, shown_width, shown_height;
} icons[] = {{12, 12, 48, 48}, {15, 9, 45, 27}, {96, 48, 48, 24}, {2, 96, 1, 48}, {1, 900, 0, 0}};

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
    int32_t count = count_color(layout_list(launcher), 0xFF00FF);
    ck_assert_int_eq(count, icons[_i].shown_width * icons[_i].shown_height);
    ck_assert_int_eq(game(0)->icon != NULL, count > 0);
    launcher_close(launcher);
}

TEST(a_broken_icon_leaves_the_game_playable)
{
    enter_games_folder();
    write_text("art/icon.png", "\x89PNG\r\n\x1A\nnonsense");
    make_game("game.jar", "Game", "");
    open_list();
    ck_assert(!game(0)->icon);
    ck_assert_int_eq(game(0)->verdict, VERDICT_PLAIN);
    launcher_close(launcher);
}

/* ---- Moving ---- */

TEST(only_the_games_that_are_shown_are_opened)
{
    open_many(MANY);
    ck_assert_int_eq(count_looked_at(), ROWS);
    tap(MIDP_UI_UP);
    assert_place(MANY - 1, MANY - ROWS);
    ck_assert_int_eq(count_looked_at(), ROWS + ROWS);
    launcher_close(launcher);
}

static const struct {
    MidpUiAction action;
    int32_t selected, top;
} moves[] = {
    {MIDP_UI_DOWN, 1, 0},
    {MIDP_UI_RIGHT, 7, 6},
    {MIDP_UI_UP, 6, 6},
    {MIDP_UI_UP, 5, 5},
    {MIDP_UI_LEFT, 0, 0},
    {MIDP_UI_NEXT_LETTER, 100, 100},
    {MIDP_UI_NEXT_LETTER, 200, 200},
    {MIDP_UI_NEXT_LETTER, 209, 204},
    {MIDP_UI_PREVIOUS_LETTER, 200, 200},
    {MIDP_UI_PAGE_DOWN, 206, 204},
    {MIDP_UI_PAGE_DOWN, 209, 204},
    {MIDP_UI_DOWN, 0, 0},
    {MIDP_UI_PREVIOUS_LETTER, 0, 0},
    {MIDP_UI_LAST, 209, 204},
    {MIDP_UI_REFRESH, 209, 204},
    {MIDP_UI_FIRST, 0, 0},
};

TEST(keys_move_by_a_row_a_page_or_a_letter)
{
    open_many(210);
    for (int index = 0; index < COUNT(moves); index++) {
        tap(moves[index].action);
        assert_place(moves[index].selected, moves[index].top);
    }
    send((MidpUiEvent){MIDP_UI_UP, .is_repeat = true});
    assert_place(0, 0);
    launcher_close(launcher);
}

TEST(the_mouse_scrolls_selects_and_plays)
{
    open_many(100);
    send((MidpUiEvent){MIDP_UI_WHEEL, .notches = 2});
    assert_place(0, 3);
    stroke(middle(layout_row(launcher, 7)), -3 * GAME_ROW_HEIGHT, false);
    assert_place(0, 6);
    stroke(middle(layout_thumb(launcher)), 1000, false);
    assert_place(0, 94);
    stroke(middle(layout_row(launcher, 96)), 2, false);
    assert_place(96, 94);
    ck_assert(!launcher->is_over);
    stroke(middle(layout_row(launcher, 96)), 0, true);
    ASSERT_HAS(launcher->choice, "/games/a0096.jar");
    launcher_close(launcher);
}

TEST(a_click_beside_the_games_does_nothing)
{
    open_many(2);
    click(layout_row(launcher, 3));
    click((SDL_Rect){400, 5, 0, 0});
    stroke(middle(layout_scroll_bar(launcher)), 100, false);
    assert_place(0, 0);
    ck_assert(!launcher->is_over && !launcher->dialog.is_open);
    launcher_close(launcher);
}

/* ---- Searching ---- */

TEST(the_search_finds_words_of_titles_and_file_names_in_any_case)
{
    enter_games_folder();
    make_game("z.jar", "\xD0\x97\xD0\x9C\xD0\x95\xD0\xAF Deluxe", ""); /* "SNAKE" in Russian */
    make_game("deluxe.jar", "Chess", "");
    shell("cd games && for name in 1 2 3 4 5 6 7; do echo >$name.jar; done");
    open_list();
    send_text(MIDP_UI_TEXT, "LUX");
    assert_rows("deluxe.jar ");
    settle(true); /* reads the title that was out of sight */
    assert_rows("deluxe.jar z.jar ");
    send_text(MIDP_UI_TEXT, " \xD0\xB7\xD0\xBC\xD0\xB6");
    assert_rows("");
    tap(MIDP_UI_ERASE);
    assert_rows("z.jar ");
    tap(MIDP_UI_BACK);
    ck_assert_int_eq(launcher->rows.count, 9);
    ck_assert_str_eq(game(launcher->rows.selected)->file_name, "z.jar");
    reopen();
    send_text(MIDP_UI_TEXT, "\xD0\xB7\xD0\xBC");
    assert_rows("");
    tap(MIDP_UI_CHOOSE); /* does not wait for the search to get there */
    ASSERT_HAS(launcher->choice, "/z.jar");
    launcher_close(launcher);
}

/* ---- Folders and recent games ---- */

static void make_two_folders(void)
{
    enter_games_folder();
    make_game("a.jar", "Game", "");
    shell("mkdir games/inner stick && cp games/a.jar games/inner/b.jar && cp games/a.jar "
          "stick/c.jar");
}

TEST(dropped_folders_are_remembered_and_a_game_is_listed_once)
{
    make_two_folders();
    reopen();
    ck_assert_str_eq(layout_advice(launcher).title, "Drop your games on this window");
    send_text(MIDP_UI_DROP, "stick/");
    send_text(MIDP_UI_DROP, "games/inner");
    send_text(MIDP_UI_DROP, "games");
    send_text(MIDP_UI_DROP, "./games");
    assert_rows("a.jar b.jar ");
    send_text(MIDP_UI_DROP, "art");
    ASSERT_HAS(launcher->dialog.text, "holds no .jar or .jad file");
    send_text(MIDP_UI_DROP, "game.mf");
    ASSERT_HAS(launcher->dialog.text, "game.mf: is not a JAR");
    ck_assert(!launcher->is_over);
    reopen();
    ck_assert_int_eq(launcher->catalog.source_count, 3);
    assert_rows("a.jar b.jar c.jar ");
    send_text(MIDP_UI_DROP, "stick/c.jar");
    ck_assert_str_eq(launcher->choice, "stick/c.jar");
    launcher_close(launcher);
}

TEST(a_missing_folder_stays_until_the_player_removes_it)
{
    make_two_folders();
    open_list();
    send_text(MIDP_UI_DROP, "stick");
    launcher_remember(launcher, "stick/c.jar");
    shell("mv stick unplugged");
    reopen();
    assert_rows("a.jar b.jar ");
    launcher_remember(launcher, "games/a.jar");
    tap(MIDP_UI_PREVIOUS_SECTION);
    ck_assert_str_eq(layout_advice(launcher).title, "This folder is not here now");
    shell("mv unplugged stick");
    click(layout_advice(launcher).button.area);
    assert_rows("c.jar ");
    ck_assert_int_eq(launcher->catalog.recent.count, 2);
    tap(MIDP_UI_REMOVE);
    tap(MIDP_UI_BACK);
    ck_assert_int_eq(launcher->catalog.source_count, 2);
    tap(MIDP_UI_REMOVE);
    click(layout_dialog(launcher).buttons.buttons[0].area);
    reopen();
    ck_assert_int_eq(launcher->catalog.source_count, 1);
    shell("test -f stick/c.jar");
    launcher_close(launcher);
}

TEST(recent_games_come_latest_first_under_any_of_their_names)
{
    make_two_folders();
    shell("touch games/a.jad && ln -s ../stick games/link");
    open_list();
    launcher_remember(launcher, "games/a.jad");
    launcher_remember(launcher, game(2)->path);
    launcher_remember(launcher, "games/inner/b.jar");
    launcher_remember(launcher, "games/inner/../a.jar");
    reopen();
    assert_rows("a.jar b.jar c.jar ");
    click(layout_section_area(launcher, SECTION_RECENT));
    assert_rows("a.jar b.jar c.jar ");
    launcher_remember(launcher, game(2)->path);
    assert_rows("c.jar a.jar b.jar ");
    launcher_close(launcher);
}

TEST(the_chooser_walks_the_disk_and_adds_a_folder)
{
    make_two_folders();
    setenv("HOME", "games", 1);
    reopen();
    tap(MIDP_UI_CHOOSE);
    assert_rows(". .. inner a.jar ");
    tap(MIDP_UI_LEFT);
    send_text(MIDP_UI_TEXT, "STI");
    assert_rows("stick ");
    click(layout_row(launcher, 0));
    stroke(middle(layout_row(launcher, 0)), 0, true); /* the rest of a double click */
    assert_rows(". .. c.jar ");
    click(layout_footer_buttons(launcher).buttons[0].area);
    assert_rows("c.jar ");
    tap(MIDP_UI_ADD);
    tap(MIDP_UI_NEXT_SECTION);
    assert_rows(". .. inner a.jar ");
    tap(MIDP_UI_LAST);
    tap(MIDP_UI_CHOOSE);
    ASSERT_HAS(launcher->choice, "/games/a.jar");
    assert_rows("c.jar ");
    launcher_close(launcher);
}

TEST(every_folder_can_be_reached_in_the_smallest_window)
{
    make_two_folders();
    shell("mkdir -p .data/midp/launcher && { echo midp-library 1; seq -f 'folder /gone/%g' 20; } "
          ">.data/midp/launcher/library");
    reopen();
    launcher_resize(launcher, (MidpSize){MIDP_UI_SMALLEST_WIDTH, MIDP_UI_SMALLEST_HEIGHT});
    for (int32_t section = 0; section < SECTION_FIRST_FOLDER + 20; section++) {
        click(layout_section_area(launcher, section));
        ck_assert_int_eq(launcher->section, section);
    }
    launcher_close(launcher);
}
