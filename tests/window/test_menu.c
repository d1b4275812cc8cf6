/* The game's menu and settings, with no window. test_restart.c has them in a real one. */
#include "host/session/state.h"
#include "host/window/scene.h"
#include "support/process.h"
#include "support/rig.h"
#include "window/player.h"

#include <SDL.h>

#define SETTINGS ".data/midp/settings/[0-9a-f]*[0-9a-f]"
#define DEVICES ".data/midp/devices/[0-9a-f]*[0-9a-f]"
#define FIXTURES SOURCE_FOLDER "/tests/"

static const MidpMenuPage *const page = &player.menu.page;
static MidpPainter painter;
static MidpSize window = {320, 320}; /* the smallest */

static void start(const char *arguments)
{
    if (!painter.phone) {
        prepare_player();
        ASSERT_OK(midp_painter_open(&painter));
    }
    open_player(arguments);
    pass_time(200);
    midp_game_menu_open(&player.menu);
}

static void finish(void)
{
    close_player();
    midp_painter_close(&painter);
}

static void start_again(const char *arguments)
{
    close_player();
    start(arguments);
}

/* ---- Working it, as the window does ---- */

static MidpMenuLayout layout(void)
{
    MidpLayout whole = midp_layout_for_window(midp_device_at(0), window);
    MidpMenuLayout result = midp_menu_layout(&painter, &whole, page);
    midp_game_menu_scroll(&player.menu, &result);
    return result;
}

static void send(SDL_Event event)
{
    MidpMenuLayout now = layout();
    MidpPress press = midp_controls_take_press(&player.controls, &event);
    ck_assert(player.menu.place != MIDP_MENU_CLOSED || !press.is_there);
    if (player.menu.place != MIDP_MENU_CLOSED)
        midp_play_act(&player.play, press.is_there
                                        ? midp_game_menu_press(&player.menu, &now, press)
                                        : midp_game_menu_point(&player.menu, &now, &event));
}

static void key(SDL_Keycode code)
{
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = code}});
}

static int32_t row_called(const char *label)
{
    for (int32_t index = 0; index < page->count; index++)
        if (strcmp(page->rows[index].label, label) == 0)
            return index;
    ck_abort_msg("the page '%s' has no row '%s'", page->title, label);
}

static const char *value_of(const char *label)
{
    return page->rows[row_called(label)].value;
}

static void choose(const char *label)
{
    for (int32_t index = row_called(label); page->selected != index;)
        key(page->is_grid ? SDLK_RIGHT : SDLK_DOWN);
    key(SDLK_RETURN);
}

static void click_in(SDL_Rect area)
{
    MidpMenuLayout now = layout();
    area = midp_menu_in_window(&now, area);
    send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                .button = SDL_BUTTON_LEFT,
                                .x = area.x + area.w / 2,
                                .y = area.y + area.h / 2}});
}

static SDL_Rect area_of(const char *label)
{
    MidpMenuLayout now = layout();
    return midp_menu_row_area(&now, page, row_called(label));
}

static void click(const char *label)
{
    for (int notches = 0; area_of(label).w == 0 && notches < 20; notches++)
        send((SDL_Event){
            .wheel = {.type = SDL_MOUSEWHEEL, .y = row_called(label) < page->top ? 1 : -1}});
    click_in(area_of(label));
}

static const MidpDevice *device(void)
{
    return midp_phone_device(midp_play_phone(&player.play));
}

static const char *locale(void)
{
    const char *value;
    ASSERT_OK(
        midp_system_get_property(midp_play_phone(&player.play), "microedition.locale", &value));
    return value;
}

static int64_t phone_time(void)
{
    return midp_phone_time(midp_play_phone(&player.play));
}

static MidpTarget target_of(bool is_button, int32_t number)
{
    const MidpTarget *target =
        midp_bindings_find(&player.settings.config.bindings, (MidpHostKey){is_button, number});
    return target ? *target : (MidpTarget){0};
}

/* ---- The clock ---- */

TEST(the_menu_stops_the_clock_and_leaves_a_pause_as_it_was)
{
    start("");
    int64_t time = phone_time();
    pass_time(1000);
    key(SDLK_t);
    pass_time(100);
    ck_assert_int_eq(phone_time(), time + 100);

    midp_play_act(&player.play, MIDP_ACTION_PAUSE);
    midp_game_menu_open(&player.menu);
    choose("Go on playing");
    ck_assert(player.menu.place == MIDP_MENU_CLOSED && player.play.is_paused);
    finish();
}

TEST(a_speed_changes_only_the_pace_and_is_remembered)
{
    start("");
    choose("Speed");
    choose("150%");
    ck_assert_str_eq(value_of("Speed"), "150%");
    key(SDLK_ESCAPE);
    int64_t time = phone_time();
    pass_time(1000);
    ck_assert_int_eq(phone_time(), time + 1500);
    MidpCheck fast = midp_check_of(midp_play_phone(&player.play));

    start_again("");
    ck_assert_int_eq(phone_time(), 1 + 300);
    ck_assert(midp_session_advance(player.play.session, fast.time, MIDP_NEVER));
    ck_assert_uint_eq(midp_check_of(midp_play_phone(&player.play)).hash, fast.hash);
    finish();
}

/* ---- The handset, the size and the locale ---- */

TEST(nothing_changes_until_the_player_agrees_to_start_again)
{
    start("");
    choose("Handset");
    choose("Nokia 3410");
    ASSERT_HAS(page->note, "To use Nokia 3410, the game has to start again.");
    choose("Cancel");
    ck_assert(page->rows[0].is_marked);
    start_again("");
    ck_assert_str_eq(device()->name, "generic");

    choose("Handset");
    choose("Nokia 3410");
    choose("Start again now");
    ck_assert_int_eq(player.menu.wish, MIDP_WISH_TO_RESTART);
    int64_t time = phone_time();
    start_again("");
    ck_assert_str_eq(device()->name, "nokia-3410");
    choose("Bring back a run");
    ck_assert(phone_time() == time && strcmp(device()->name, "generic") == 0);
    finish();
}

static void choose_for_later(const char *setting, const char *value)
{
    choose(setting);
    choose(value);
    choose("Use it from the next start");
    ck_assert_int_eq(player.menu.wish, MIDP_WISH_TO_PLAY);
}

TEST(the_command_line_wins_and_a_pure_run_knows_no_choice)
{
    start("");
    choose_for_later("Handset", "Samsung SGH-X100");
    choose_for_later("Screen size", "240 x 320");
    choose_for_later("Locale", "German");
    start_again("");
    ck_assert(strcmp(device()->name, "samsung-x100") == 0 && device()->canvas.height == 320);
    ck_assert_str_eq(locale(), "de-DE");

    start_again("--screen 50x60 --locale fi");
    ck_assert(strcmp(device()->name, "samsung-x100") == 0 && device()->canvas.height == 60);
    ck_assert_str_eq(locale(), "fi");
    choose("Speed");
    choose("50%"); /* writes the file, which must not get the command line's locale */
    start_again("--device sun");
    ck_assert(strcmp(device()->name, "sun") == 0 && device()->canvas.height == 100);
    ck_assert_str_eq(locale(), "de-DE");

    start_again("--keys /dev/null");
    ck_assert(strcmp(device()->name, "generic") == 0 && strcmp(locale(), "en-US") == 0);
    choose("Handset");
    ASSERT_HAS(page->note, "depends on its options alone");

    start_again("");
    ck_assert_str_eq(device()->name, "samsung-x100");
    choose_for_later("Handset", "Automatic");
    start_again("");
    ck_assert(strcmp(device()->name, "generic") == 0 && device()->canvas.height == 208);
    finish();
}

TEST(each_game_has_its_own_settings)
{
    start("");
    choose_for_later("Handset", "Nokia 3410");
    choose_for_later("Locale", "German");
    player.midlet.name = "Another";
    start_again("");
    ck_assert(strcmp(device()->name, "generic") == 0 && strcmp(locale(), "en-US") == 0);
    finish();
}

TEST(any_size_can_be_typed_stepped_or_clicked)
{
    start("--device nokia-7210");
    choose("Screen size");
    choose("Another size...");
    static const SDL_Keycode keys[] = {SDLK_0,    SDLK_9, SDLK_9, SDLK_9,
                                       SDLK_KP_1, SDLK_0, SDLK_0, SDLK_RIGHT};
    for (int index = 0; index < COUNT(keys); index++)
        key(keys[index]);
    click_in(midp_menu_step_area(area_of("Height"), -1));
    choose("Use this size");
    choose("Use it from the next start");
    ck_assert_str_eq(run_command("cat " DEVICES).output,
                     "midp-device 1\ndevice nokia-7210\nscreen 101x95\n");
    finish();
}

TEST(a_size_is_the_whole_screen_for_a_game_on_a_full_canvas)
{
    start("--device nokia-3650");
    player.play.session->options.uses_full_canvas = &(bool){true};
    choose_for_later("Screen size", "240 x 320");
    ck_assert_str_eq(value_of("Screen size"), "240 x 320");
    choose("Screen size");
    ck_assert_str_eq(page->rows[page->selected].label, "240 x 320");
    start_again("");
    ck_assert(device()->screen_width == 240 && device()->screen_height == 320);
    finish();
}

static const struct {
    const char *arguments, *setup, *cause;
} obstacles[] = {
    {"--record a.keys", ":", "would overwrite the file of --record"},
    {"--saves s", "touch s/x && rm -r s && touch s", "This run would be lost"},
};

TEST_EACH(a_restart_that_would_lose_something_waits_for_the_next_start, obstacles)
{
    start(obstacles[_i].arguments);
    run_command("mkdir s; %s", obstacles[_i].setup);
    choose("Locale");
    choose("Polish");
    choose("Start again now");
    ck_assert_int_eq(player.menu.wish, MIDP_WISH_TO_PLAY);
    ASSERT_HAS(page->note, obstacles[_i].cause);
    start_again("");
    ck_assert_str_eq(locale(), "pl-PL");
    finish();
}

/* ---- The keys ---- */

static void bind(const char *phone_key, SDL_Keycode code)
{
    choose(phone_key);
    key(code);
    ck_assert_int_eq(player.menu.place, MIDP_MENU_KEYS);
}

TEST(a_games_keys_go_over_the_config_file_until_they_are_reset)
{
    setenv("MIDP_CONFIG", FIXTURES "window/format-1.config", 1);
    start("");
    choose("Keys");
    ck_assert_str_eq(value_of("Up"), "W, Up");
    bind("Down", SDLK_w);
    ck_assert_str_eq(page->note, "W is now \"Down\". In this game it is no longer \"Up\".");
    bind("Star", SDLK_j);
    bind("Star", SDLK_LALT);

    start_again("");
    ck_assert_int_eq(target_of(false, SDLK_w).key, MIDP_KEY_DOWN);
    ck_assert_int_eq(target_of(false, SDLK_LALT).key, MIDP_KEY_STAR);
    ck_assert_int_eq(target_of(false, SDLK_j).action, MIDP_ACTION_NONE);
    ck_assert_int_eq(target_of(false, SDLK_LSHIFT).key, MIDP_KEY_FIRE);
    choose("Keys");
    choose("Back to the usual keys");
    ck_assert_int_eq(target_of(false, SDLK_w).key, MIDP_KEY_UP);
    start_again("");
    ck_assert_int_eq(target_of(false, SDLK_w).key, MIDP_KEY_UP);
    finish();
}

static const struct {
    SDL_Keycode code;
    bool is_taken;
} odd_keys[] = {{SDLK_HASH, true},    {SDLK_EQUALS, true},    {SDLK_SPACE, true},
                {0x436, true},        {SDLK_KP_EQUALS, true}, {SDLK_RETURN, true},
                {SDLK_UP, true},      {0xDF, true},           {SDLK_KP_HASH, false},
                {SDLK_ESCAPE, false}, {SDLK_t, false},        {SDLK_UNKNOWN, false}};

TEST_EACH(a_key_is_either_remembered_or_refused_with_a_reason, odd_keys)
{
    start("");
    choose("Keys");
    bind("7", odd_keys[_i].code);
    ck_assert(page->note_is_news);
    start_again("");
    ck_assert_int_eq(target_of(false, odd_keys[_i].code).key == MIDP_KEY_7, odd_keys[_i].is_taken);
    ck_assert(!page->note_is_news);
    finish();
}

/* ---- The file of settings ---- */

static void plant_settings(const char *command)
{
    start("");
    choose("Speed");
    choose("50%");
    ck_assert_int_eq(run_command("%s >$(ls " SETTINGS ")", command).status, 0);
    start_again("");
}

static const char *const copies[] = {
    "cat '" FIXTURES "window/game-1.settings'",
    "{ printf '\\357\\273\\277'; awk '{ print $0 \"\\r\" }' '" FIXTURES
    "window/game-1.settings'; }"};

/* The fixture is never made again. */
TEST_EACH(settings_of_format_1_open_and_are_written_back_alike, copies)
{
    plant_settings(copies[_i]);
    ck_assert_str_eq(locale(), "de-DE");
    ck_assert_int_eq(target_of(false, SDLK_HASH).key, MIDP_KEY_FIRE);
    ck_assert_int_eq(target_of(true, MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1)).key,
                     MIDP_KEY_5);
    choose("Speed");
    ck_assert_str_eq(page->rows[page->selected].label, "150%");
    key(SDLK_RETURN);
    expect_status(0, "cmp " SETTINGS " '" FIXTURES "window/game-1.settings'");
    finish();
}

static const struct {
    const char *command, *cause;
} unusable[] = {
    {"printf 'format 2\\nspeed = 200\\n'", ":1: unknown format '2'"},
    {"printf 'speed = 200\\nspeed = 0\\n'", ":2: expected a key, a button, a locale"},
    {"head -c 70000 /dev/zero", "larger than the limit"},
};

TEST_EACH(settings_that_are_not_understood_are_reported_ignored_and_kept, unusable)
{
    plant_settings(unusable[_i].command);
    ASSERT_HAS(page->note, unusable[_i].cause);
    ck_assert_str_eq(value_of("Speed"), "100%");
    choose("Speed");
    choose("75%");
    ASSERT_HAS(page->note, "until you delete that file");
    ck_assert_int_eq(player.play.pace.percent, 75);
    ck_assert_int_eq(run_command("%s | cmp - " SETTINGS, unusable[_i].command).status, 0);
    finish();
}

TEST(a_device_that_release_159c8bb_remembered_is_the_menus_choice)
{
    start("");
    choose_for_later("Handset", "Nokia 3410");
    expect_status(0, "cp '" FIXTURES "launcher/fixtures/device-1' " DEVICES);
    start_again("");
    ck_assert_int_eq(device()->canvas.width, 100);
    ck_assert_str_eq(value_of("Handset"), "Nokia 7210 (Series 40)");
    ck_assert_str_eq(value_of("Screen size"), "100 x 90");
    choose_for_later("Locale", "Dutch");
    expect_status(0, "cmp '" FIXTURES "launcher/fixtures/device-1' " DEVICES);
    finish();
}

/* ---- Slots ---- */

static bool shows_screen(const MidpPng *picture)
{
    MidpPixels screen = midp_inspect_screen(midp_play_phone(&player.play));
    MidpSize size = {screen.width, screen.height};
    return picture && picture->width == size.width &&
           midp_picture_sample(picture, size, (SDL_Point){1, 1}) == (screen.pixels[0] & 0xFFFFFF);
}

TEST(a_slot_shows_its_picture_and_date_and_gets_a_missing_picture_back)
{
    setenv("TZ", "UTC", 1);
    start("");
    int64_t time = phone_time();
    choose("Save to a slot");
    choose("5");
    expect_status(0, "touch -d @1000000000 .data/midp/saves/*/slot-5.state");
    midp_game_menu_open(&player.menu);
    choose("Load a slot");
    ck_assert(page->selected == 4 && shows_screen(page->rows[4].picture));
    ck_assert_str_eq(value_of("5"), "2001-09-09 01:46");
    ck_assert(!midp_game_menu_make_a_picture(&player.menu));

    expect_status(0,
                  "rm .data/midp/saves/*/*.png && cd .data/midp/saves/* && echo x >slot-9.state");
    start_again("");
    key(SDLK_ESCAPE);
    pass_time(500);
    midp_game_menu_open(&player.menu);
    choose("Load a slot");
    choose("1"); /* which is empty */
    ck_assert(player.menu.place == MIDP_MENU_LOAD && !page->rows[4].picture);
    ck_assert(midp_game_menu_make_a_picture(&player.menu));
    ck_assert(midp_game_menu_make_a_picture(&player.menu));
    ck_assert(!midp_game_menu_make_a_picture(&player.menu) && !page->rows[8].picture);
    key(SDLK_5);
    key(SDLK_RETURN);
    ck_assert_int_eq(phone_time(), time);
    midp_game_menu_open(&player.menu);
    choose("Load a slot");
    ck_assert(shows_screen(page->rows[4].picture));
    finish();
}

/* ---- The mouse, and a controller ---- */

static const MidpSize windows[] = {{320, 320}, {420, 700}, {1920, 1080}, {3840, 2160}};

TEST_EACH(the_mouse_alone_reaches_everything, windows)
{
    window = windows[_i];
    start("");
    click("Handset");
    click("desktop");
    click_in(layout().back);
    ck_assert_int_eq(player.menu.place, MIDP_MENU_HANDSET);
    click("Siemens S55");
    click("Use it from the next start");
    ck_assert_str_eq(value_of("Handset"), "Siemens S55");
    click("Save to a slot");
    click("9");
    ASSERT_HAS(player.play.notice, "Saved to slot 9.");
    midp_game_menu_open(&player.menu);
    click_in((SDL_Rect){0, 0, 1, 1});
    ck_assert_int_eq(player.menu.place, MIDP_MENU_CLOSED);
    midp_game_menu_open(&player.menu);
    click("Quit the game");
    ck_assert_int_eq(player.menu.wish, MIDP_WISH_TO_QUIT);
    finish();
}

static void assert_page_fits(void)
{
    for (int32_t index = 0; index < SDL_max(page->count, 1); index++) {
        MidpMenuLayout now = layout();
        SDL_Rect panel = midp_menu_in_window(&now, now.panel),
                 row = midp_menu_row_area(&now, page, page->selected);
        ck_assert(panel.x >= 0 && panel.y >= 0 && panel.y + panel.h <= window.height - 20);
        if (page->count == 0)
            return;
        int32_t needed =
            midp_painter_text_width(&painter, MIDP_UI_FONT_BOLD, page->rows[page->selected].label) +
            midp_painter_text_width(&painter, MIDP_UI_FONT_PLAIN, page->rows[page->selected].value);
        ck_assert_msg(needed + 40 <= row.w, "%s", page->rows[page->selected].label);
        key(page->is_grid ? SDLK_RIGHT : SDLK_DOWN);
    }
}

TEST_EACH(every_row_comes_into_view_and_has_room_for_its_words, windows)
{
    static const char *const links[] = {"Save to a slot", "Handset", "Screen size", "Locale",
                                        "Speed",          "Keys",    "Start again"};
    window = windows[_i];
    start("--device sony-ericsson-t610");
    assert_page_fits();
    for (int index = 0; index < COUNT(links); index++) {
        choose(links[index]);
        assert_page_fits();
        key(SDLK_ESCAPE);
    }
    finish();
}

static void take_events(void)
{
    midp_controls_wait(&player.controls, 0);
    for (SDL_Event event; SDL_PollEvent(&event);)
        send(event);
}

/* Both come before any event is taken, so that a stalled machine cannot make the button repeat. */
static void tap(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int is_down = 1; is_down >= 0; is_down--) {
        ck_assert_int_eq(SDL_JoystickSetVirtualButton(pad, button, (Uint8)is_down), 0);
        SDL_GameControllerUpdate();
    }
    take_events();
}

TEST(a_controller_alone_chooses_its_own_buttons)
{
    /* Keeps SDL away from the controllers of whoever runs the tests. */
    setenv("SDL_JOYSTICK_HIDAPI", "0", 1);
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    start("");
    ck_assert_int_eq(SDL_Init(SDL_INIT_EVENTS), 0);
    take_events();
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0));
    take_events();

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    take_events();
    for (int repeats = 0; repeats < 2 * page->count; repeats++) {
        player.controls.menu_repeat_due = SDL_GetTicks();
        take_events();
    }
    ck_assert_int_eq(page->selected, page->count - 1); /* a held button does not wrap round */
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0);
    take_events();
    while (page->selected != row_called("Keys"))
        tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);

    static const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_GUIDE, /* cancels */
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B};
    for (int index = 0; index < COUNT(buttons); index++)
        tap(pad, buttons[index]);
    ASSERT_HAS(value_of("Up"), "Button B, Up");
    ck_assert_int_eq(target_of(true, SDL_CONTROLLER_BUTTON_GUIDE).action, MIDP_ACTION_MENU);
    tap(pad, SDL_CONTROLLER_BUTTON_B); /* in the menu it still means back */
    ck_assert_int_eq(player.menu.place, MIDP_MENU_MAIN);
    tap(pad, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    ck_assert_int_eq(player.menu.place, MIDP_MENU_CLOSED);
    finish();
    SDL_Quit();
}
