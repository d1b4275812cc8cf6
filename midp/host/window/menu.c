/* Each page has a function that writes its rows from the present state, and one that carries out a
 * choice. The page is written again after every change. */
#include "host/window/menu.h"

#include "host/util/files.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void enter(MidpGameMenu *menu, MidpMenuPlace place);
static void return_to(MidpGameMenu *menu, MidpMenuPlace place);

/* ---- Writing a page ---- */

static const MidpOptions *options_of(const MidpGameMenu *menu)
{
    return midp_session_options(menu->play->session);
}

static const MidpDevice *running_device(const MidpGameMenu *menu)
{
    return midp_phone_device(midp_play_phone(menu->play));
}

static MidpMenuRow *add_row(MidpGameMenu *menu, MidpRowKind kind, const char *label,
                            const char *value)
{
    MidpMenuPage *page = &menu->page;
    MidpMenuRow *row = &page->rows[SDL_min(page->count, MIDP_MENU_MOST_ROWS - 1)];
    page->count = (int32_t)(row - page->rows) + 1;
    *row = (MidpMenuRow){.kind = kind};
    SDL_utf8strlcpy(row->label, label, sizeof row->label);
    SDL_utf8strlcpy(row->value, value, sizeof row->value);
    return row;
}

static void add_option(MidpGameMenu *menu, const char *label, const char *value, bool is_marked)
{
    add_row(menu, MIDP_ROW_OPTION, label, value)->is_marked = is_marked;
}

typedef struct {
    char text[256];
} Words;

__attribute__((format(printf, 1, 2))) static Words words(const char *format, ...)
{
    Words result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

static void set_note(MidpGameMenu *menu, const char *note)
{
    SDL_utf8strlcpy(menu->page.note, note, sizeof menu->page.note);
}

static Words size_name(MidpSize size)
{
    return words("%d x %d", size.width, size.height);
}

/* The menu's sizes are those that the game draws on, as in the names of its files. On Nokia's
 * FullCanvas that is the whole screen, which is so much higher than the Canvas. */
static int32_t extra_height(const MidpGameMenu *menu, const MidpDevice *device)
{
    const bool *uses_full_canvas = options_of(menu)->uses_full_canvas;
    return uses_full_canvas && *uses_full_canvas ? device->screen_height - device->canvas.height
                                                 : 0;
}

static MidpSize running_size(const MidpGameMenu *menu)
{
    const MidpDevice *device = running_device(menu);
    return (MidpSize){device->canvas.width, device->canvas.height + extra_height(menu, device)};
}

/* 0 by 0 for the handset's own. */
static MidpSize chosen_size(const MidpGameMenu *menu, MidpDeviceChoice choice)
{
    int32_t extra = extra_height(menu, choice.device ? choice.device : running_device(menu));
    return (MidpSize){choice.canvas_width, choice.canvas_width ? choice.canvas_height + extra : 0};
}

/* A device that is no real handset has a sentence as its description. */
static const char *device_name(const MidpDevice *device)
{
    return device->maker ? device->description : device->name;
}

static const char *locale_name(const MidpLocale *locale)
{
    return locale->text[0] ? locale->text : "en-US";
}

/* ---- Slots ---- */

static void read_picture(MidpGameMenu *menu, int32_t index)
{
    enum { LARGEST_FILE = 8 << 20 };
    MidpSlot found = midp_rewind_slot(menu->play->rewinder, index + 1);
    MidpMenuSlot *slot = &menu->slots[index];
    size_t size;
    char *bytes = found.picture.text[0] ? midp_file_read(options_of(menu)->program,
                                                         found.picture.text, LARGEST_FILE, &size)
                                        : NULL;
    slot->is_filled = found.is_filled;
    slot->saved_at = found.saved_at;
    if (bytes)
        midp_png_decode((const uint8_t *)bytes, size, &slot->picture);
    free(bytes);
}

static void forget_slots(MidpGameMenu *menu)
{
    for (int32_t index = 0; index < MIDP_REWIND_SLOTS; index++) {
        free(menu->slots[index].picture.rgba);
        menu->slots[index] = (MidpMenuSlot){0};
    }
}

static int32_t begin_slots(MidpGameMenu *menu)
{
    forget_slots(menu);
    for (int32_t index = 0; index < MIDP_REWIND_SLOTS; index++)
        read_picture(menu, index);
    return midp_rewind_chosen_slot(menu->play->rewinder) - 1;
}

static Words date_of(const MidpMenuSlot *slot)
{
    Words date = {""};
    struct tm fields;
    if (localtime_r(&(time_t){(time_t)slot->saved_at}, &fields))
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &fields);
    return date;
}

static void write_slots(MidpGameMenu *menu)
{
    bool saves = menu->place == MIDP_MENU_SAVE;
    int32_t number = menu->page.selected + 1;
    menu->page.is_grid = true;
    for (int32_t index = 0; index < MIDP_REWIND_SLOTS; index++) {
        const MidpMenuSlot *slot = &menu->slots[index];
        MidpMenuRow *row = add_row(menu, MIDP_ROW_COMMAND, words("%d", index + 1).text,
                                   slot->is_filled ? date_of(slot).text : "");
        row->is_marked = slot->is_filled;
        row->is_disabled = !saves && !slot->is_filled;
        row->picture = slot->picture.rgba ? &slot->picture : NULL;
    }
    const MidpMenuSlot *slot = &menu->slots[number - 1];
    if (!slot->is_filled)
        set_note(menu, words("Slot %d is empty.", number).text);
    else
        set_note(menu,
                 words("Slot %d was saved on %.40s. %s", number, date_of(slot).text,
                       saves ? "What it holds now is kept." : "The run that you leave is kept.")
                     .text);
}

static MidpAction choose_slot(MidpGameMenu *menu, int32_t index)
{
    MidpAction action = menu->place == MIDP_MENU_SAVE ? MIDP_ACTION_SAVE : MIDP_ACTION_LOAD;
    midp_rewind_choose_slot(menu->play->rewinder, index + 1);
    midp_game_menu_close(menu);
    return action;
}

/* ---- Starting again, with another handset, size or locale ---- */

static bool changes_device(const MidpGameMenu *menu)
{
    MidpMenuPlace source = menu->came_from[MIDP_MENU_RESTART];
    return source != MIDP_MENU_MAIN && source != MIDP_MENU_LOCALE;
}

static Words describe_change(const MidpGameMenu *menu)
{
    MidpDeviceChoice choice = menu->device;
    if (!changes_device(menu))
        return words("the locale %s", locale_name(&menu->locale));
    if (!choice.device)
        return words("the handset that midp chooses");
    if (!choice.canvas_width)
        return words("%s", device_name(choice.device));
    return words("%s at %.40s", device_name(choice.device),
                 size_name(chosen_size(menu, choice)).text);
}

static void write_restart(MidpGameMenu *menu)
{
    MidpMenuPage *page = &menu->page;
    bool has_change = menu->came_from[MIDP_MENU_RESTART] != MIDP_MENU_MAIN;
    page->is_question = true;
    snprintf(
        page->note, sizeof page->note, "%s The game's saves stay%s.",
        has_change
            ? words("To use %.150s, the game has to start again.", describe_change(menu).text).text
            : "The game quits, and starts from its beginning.",
        menu->play->is_showing_end ? "" : ", and this run is kept, so you can bring it back");
    add_row(menu, MIDP_ROW_COMMAND, "Start again now", "");
    if (has_change)
        add_row(menu, MIDP_ROW_COMMAND, "Use it from the next start", "");
    add_row(menu, MIDP_ROW_COMMAND, "Cancel", "");
}

/* Keeps the run, or returns why the game cannot start again. */
static const char *prepare_restart(MidpGameMenu *menu)
{
    MidpPlay *play = menu->play;
    if (options_of(menu)->record || options_of(menu)->trace)
        return "That would overwrite the file of --record or --trace.";
    if (!midp_rewind_can_start_again(play->rewinder))
        return "It may keep state in global variables.";
    if (!play->is_showing_end && !midp_rewind_keep_run(play->rewinder))
        return "This run would be lost, since it cannot be kept.";
    return NULL;
}

static MidpAction choose_restart(MidpGameMenu *menu, int32_t index)
{
    if (index == menu->page.count - 1) {
        midp_game_menu_go_back(menu);
        return MIDP_ACTION_NONE;
    }
    if (changes_device(menu))
        midp_settings_set_device(menu->settings, menu->device);
    else if (menu->came_from[MIDP_MENU_RESTART] == MIDP_MENU_LOCALE)
        midp_settings_set_locale(menu->settings, menu->locale);
    const char *obstacle = index == 0 ? prepare_restart(menu) : NULL;
    if (index == 0 && !obstacle) {
        menu->wish = MIDP_WISH_TO_RESTART;
        midp_game_menu_close(menu);
        return MIDP_ACTION_NONE;
    }
    if (obstacle)
        midp_tell(
            &menu->settings->messenger,
            "The game cannot start again from here. %s Any change counts from its next start.",
            obstacle);
    else if (!menu->news->text[0])
        midp_notice_add(menu->news, "It counts from the game's next start.");
    return_to(menu, MIDP_MENU_MAIN);
    return MIDP_ACTION_NONE;
}

static MidpAction propose_device(MidpGameMenu *menu, MidpDeviceChoice choice)
{
    menu->device = choice;
    enter(menu, MIDP_MENU_RESTART);
    return MIDP_ACTION_NONE;
}

/* ---- The handset ---- */

static const MidpDevice *device_in_row(int32_t index)
{
    return index > 0 ? midp_device_at((size_t)index - 1) : NULL;
}

static void write_handsets(MidpGameMenu *menu)
{
    const MidpDevice *chosen = menu->settings->device.device, *device;
    add_option(menu, "Automatic", "", !chosen);
    for (int32_t index = 1; (device = device_in_row(index)); index++)
        add_option(menu, device_name(device),
                   size_name((MidpSize){device->screen_width, device->screen_height}).text,
                   device == chosen);
    device = device_in_row(menu->page.selected);
    if (device)
        set_note(menu,
                 words("%s.%s", device->description,
                       device->colors == MIDP_COLORS_BLACK_AND_WHITE ? " Black and white." : "")
                     .text);
    else
        set_note(menu, "midp chooses the handset that the game seems to be made for.");
}

static MidpAction choose_handset(MidpGameMenu *menu, int32_t index)
{
    return propose_device(menu, (MidpDeviceChoice){device_in_row(index), 0, 0});
}

/* ---- The screen's size ---- */

/* The first stands for the handset's own. */
static const MidpSize sizes[] = {{0, 0},     {96, 65},   {101, 64},  {101, 80},  {128, 128},
                                 {128, 160}, {132, 176}, {176, 208}, {176, 220}, {208, 208},
                                 {240, 320}, {320, 240}, {352, 416}, {360, 640}};

enum { SIZE_COUNT = SDL_arraysize(sizes) };

static void write_sizes(MidpGameMenu *menu)
{
    MidpSize chosen = chosen_size(menu, menu->settings->device);
    bool is_listed = false;
    for (const MidpSize *size = sizes; size < sizes + SIZE_COUNT; size++) {
        bool is_chosen = size->width == chosen.width && size->height == chosen.height;
        add_option(menu, size->width ? size_name(*size).text : "Automatic", "", is_chosen);
        is_listed |= is_chosen;
    }
    add_option(menu, "Another size...", is_listed ? "" : size_name(chosen).text, !is_listed);
    set_note(menu, "The room that the game draws in. Try a larger one if its picture is cropped.");
}

/* A size is remembered together with a handset, so choosing one settles the handset too. */
static MidpAction propose_size(MidpGameMenu *menu, MidpSize size)
{
    const MidpDevice *device = menu->settings->device.device;
    if (!device && size.width)
        device = midp_device_find(running_device(menu)->name);
    if (size.width)
        size.height = (int32_t)midp_max(size.height - extra_height(menu, device), 1);
    return propose_device(menu, (MidpDeviceChoice){device, size.width, size.height});
}

static MidpAction choose_size(MidpGameMenu *menu, int32_t index)
{
    if (index < SIZE_COUNT)
        return propose_size(menu, sizes[index]);
    enter(menu, MIDP_MENU_OTHER_SIZE);
    return MIDP_ACTION_NONE;
}

enum { WIDTH_ROW, HEIGHT_ROW };

static int32_t begin_other_size(MidpGameMenu *menu)
{
    menu->size = running_size(menu);
    return WIDTH_ROW;
}

static void write_other_size(MidpGameMenu *menu)
{
    add_row(menu, MIDP_ROW_NUMBER, "Width", words("%d", menu->size.width).text);
    add_row(menu, MIDP_ROW_NUMBER, "Height", words("%d", menu->size.height).text);
    add_row(menu, MIDP_ROW_COMMAND, "Use this size", "");
    set_note(menu,
             words("Type a number up to %d, or press Left and Right.", MIDP_DEVICE_MAX_CANVAS_SIZE)
                 .text);
}

static MidpAction choose_other_size(MidpGameMenu *menu, int32_t index)
{
    if (index > HEIGHT_ROW)
        return propose_size(menu, menu->size);
    midp_game_menu_select(menu, index + 1);
    return MIDP_ACTION_NONE;
}

/* ---- The locale ---- */

/* The first stands for none. Some games know only a language, and some only a whole locale. */
static const struct {
    MidpLocale locale;
    const char *language;
} locales[] = {
    {{""}, "English (USA)"},
    {{"en"}, "English"},
    {{"en-GB"}, "English (Britain)"},
    {{"zh-CN"}, "Chinese (simplified)"},
    {{"zh-TW"}, "Chinese (traditional)"},
    {{"cs-CZ"}, "Czech"},
    {{"da-DK"}, "Danish"},
    {{"nl-NL"}, "Dutch"},
    {{"fi-FI"}, "Finnish"},
    {{"fr-FR"}, "French"},
    {{"fr"}, "French"},
    {{"de-DE"}, "German"},
    {{"de"}, "German"},
    {{"el-GR"}, "Greek"},
    {{"hu-HU"}, "Hungarian"},
    {{"it-IT"}, "Italian"},
    {{"it"}, "Italian"},
    {{"ja-JP"}, "Japanese"},
    {{"ko-KR"}, "Korean"},
    {{"no-NO"}, "Norwegian"},
    {{"pl-PL"}, "Polish"},
    {{"pt-PT"}, "Portuguese"},
    {{"pt-BR"}, "Portuguese (Brazil)"},
    {{"ru-RU"}, "Russian"},
    {{"es-ES"}, "Spanish"},
    {{"es"}, "Spanish"},
    {{"sv-SE"}, "Swedish"},
    {{"tr-TR"}, "Turkish"},
    {{"uk-UA"}, "Ukrainian"},
};

static void write_locales(MidpGameMenu *menu)
{
    const char *chosen = locale_name(&menu->settings->locale);
    for (size_t index = 0; index < SDL_arraysize(locales); index++) {
        const char *name = locale_name(&locales[index].locale);
        add_option(menu, locales[index].language, name, strcmp(name, chosen) == 0);
    }
    set_note(menu, "The language that the phone reports. Not every game asks for it.");
}

static MidpAction choose_locale(MidpGameMenu *menu, int32_t index)
{
    menu->locale = locales[index].locale;
    enter(menu, MIDP_MENU_RESTART);
    return MIDP_ACTION_NONE;
}

/* ---- The speed ---- */

static const int32_t speeds[] = {MIDP_LOWEST_PERCENT, 50, 75, 100, 125, 150, 200, 300,
                                 MIDP_HIGHEST_PERCENT};

static void write_speeds(MidpGameMenu *menu)
{
    for (const int32_t *speed = speeds; speed < speeds + SDL_arraysize(speeds); speed++)
        add_option(menu, words("%d%%", *speed).text, *speed == 100 ? "as on the handset" : "",
                   *speed == menu->settings->own.speed);
    set_note(menu, "How fast the phone's clock runs. The game cannot tell the difference.");
}

static MidpAction choose_speed(MidpGameMenu *menu, int32_t index)
{
    midp_settings_set_speed(menu->settings, speeds[index]);
    menu->play->pace.percent = speeds[index];
    midp_game_menu_go_back(menu);
    return MIDP_ACTION_NONE;
}

/* ---- The keys ---- */

/* The first row resets them. The navigation pad comes next, and then the number keys. */
static MidpKey key_in_row(int32_t index)
{
    return (MidpKey)((MIDP_KEY_UP + index - 1) % MIDP_KEY_COUNT);
}

static Words list_host_keys(const MidpGameMenu *menu, MidpKey key)
{
    enum { LONGEST = 30 };
    const MidpBindings *bindings = &menu->settings->config.bindings;
    MidpTarget target = {.action = MIDP_ACTION_PHONE_KEY, .key = key};
    Words list = {""};
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++) {
        if (!midp_targets_are_equal(row->target, target) ||
            (row->host_key.is_button && menu->controls->controller_count == 0))
            continue;
        bool needs_word = row->host_key.is_button && !midp_host_key_name(row->host_key).text[1];
        Words longer = words("%.100s%s%s%s", list.text, list.text[0] ? ", " : "",
                             needs_word ? "Button " : "", midp_host_key_name(row->host_key).text);
        if (list.text[0] && strlen(longer.text) > LONGEST)
            return words("%.100s, ...", list.text);
        list = longer;
    }
    return list.text[0] ? list : words("No key");
}

static int32_t begin_keys(MidpGameMenu *menu)
{
    (void)menu;
    return 1;
}

static void write_keys(MidpGameMenu *menu)
{
    add_row(menu, MIDP_ROW_COMMAND, "Back to the usual keys", "")->is_disabled =
        menu->settings->own.bindings.count == 0;
    for (int32_t index = 1; index <= MIDP_KEY_COUNT; index++)
        add_row(menu, MIDP_ROW_LINK, midp_phone_key_title(key_in_row(index)),
                list_host_keys(menu, key_in_row(index)).text);
    set_note(menu, menu->page.selected == 0
                       ? "Forgets the keys that you chose for this game."
                       : "Choose a key of the phone, and then press what you want for it.");
}

static MidpAction choose_key(MidpGameMenu *menu, int32_t index)
{
    if (index > 0) {
        enter(menu, MIDP_MENU_NEW_KEY);
    } else {
        midp_settings_reset_keys(menu->settings);
        midp_notice_add(menu->news, "This game has the usual keys again.");
        return_to(menu, MIDP_MENU_KEYS);
    }
    return MIDP_ACTION_NONE;
}

static MidpKey key_in_question(const MidpGameMenu *menu)
{
    return key_in_row(menu->selected[MIDP_MENU_KEYS]);
}

static void write_new_key(MidpGameMenu *menu)
{
    menu->page.is_question = true;
    set_note(menu, words("Press the key or the controller's button that you want for \"%s\". Esc "
                         "or the menu's button cancels.",
                         midp_phone_key_title(key_in_question(menu)))
                       .text);
}

static const char *meaning_of(MidpTarget target)
{
    if (target.action != MIDP_ACTION_PHONE_KEY)
        return midp_action_info(target.action)->help;
    return target.code ? "A key code" : midp_phone_key_title(target.key);
}

/* What opens the menu cannot be taken, or there might be no way back to it. */
void midp_game_menu_take_new_key(MidpGameMenu *menu, MidpPress press)
{
    const char *before = meaning_of(press.target);
    const char *after = midp_phone_key_title(key_in_question(menu));
    MidpHostKeyName name = midp_host_key_name(press.key);
    bool cancels = press.target.action == MIDP_ACTION_MENU ||
                   midp_host_keys_are_equal(press.key, (MidpHostKey){false, SDLK_ESCAPE});
    if (cancels) {
        midp_notice_add(menu->news, words("%s is kept for the menu.", name.text).text);
    } else if (!midp_config_can_name(press.key)) {
        midp_notice_add(menu->news, "That key has no name, so it cannot be remembered.");
    } else {
        Words news = words("%s is now \"%s\".", name.text, after);
        if (before && strcmp(before, after) != 0)
            news = words("%.100s In this game it is no longer \"%s\".", news.text, before);
        midp_notice_add(menu->news, news.text);
        midp_settings_bind(menu->settings, press.key, key_in_question(menu));
    }
    midp_game_menu_go_back(menu);
}

/* ---- The first page ---- */

typedef enum { ANY_RUN, LIVE_RUN, FREE_RUN } Need;

/* A row leads to a page, or else closes the menu with an action. The last one quits. */
static const struct {
    const char *label;
    const char *note; /* NULL to name the running device */
    MidpMenuPlace place;
    MidpAction action;
    Need need;
} entries[] = {
    {"Go on playing", NULL, .need = LIVE_RUN},
    {"Save to a slot", "Keeps this very moment.", MIDP_MENU_SAVE, .need = LIVE_RUN},
    {"Load a slot", "Goes back to a moment that you saved.", MIDP_MENU_LOAD, .need = LIVE_RUN},
    {"Bring back a run", "Undoes a load, a save over a slot, going back or starting again.",
     .action = MIDP_ACTION_UNDO, .need = LIVE_RUN},
    {"Handset", "Try another if the game fails, or its soft keys do nothing.", MIDP_MENU_HANDSET,
     .need = FREE_RUN},
    {"Screen size", "Try another if the picture is cropped.", MIDP_MENU_SIZE, .need = FREE_RUN},
    {"Locale", "Some games take their language from it.", MIDP_MENU_LOCALE, .need = FREE_RUN},
    {"Speed", "Each setting is remembered for this game.", MIDP_MENU_SPEED, .need = ANY_RUN},
    {"Keys", "Choose your own keys and buttons for this game.", MIDP_MENU_KEYS, .need = ANY_RUN},
    {"Record a GIF", "It goes to the folder midp among your pictures.", .action = MIDP_ACTION_GIF,
     .need = LIVE_RUN},
    {"Full screen, or not", NULL, .action = MIDP_ACTION_FULL_SCREEN},
    {"Help", "Lists all the keys.", .action = MIDP_ACTION_HELP, .need = LIVE_RUN},
    {"Start again", "Starts the game from its beginning.", MIDP_MENU_RESTART, .need = FREE_RUN},
    {"Quit the game", "The game's own saves stay. To keep this very moment, save to a slot first.",
     .need = ANY_RUN},
};

enum { ENTRY_COUNT = SDL_arraysize(entries) };

/* Why a row is disabled, or NULL. */
static const char *obstacle_to(const MidpGameMenu *menu, Need need)
{
    if (need == LIVE_RUN && menu->play->is_showing_end)
        return "The game has ended.";
    if (need == FREE_RUN && midp_run_is_pure(options_of(menu)))
        return "A run with --keys or --resume depends on its options alone.";
    return NULL;
}

static Words value_of(const MidpGameMenu *menu, MidpMenuPlace place)
{
    const MidpSettings *settings = menu->settings;
    MidpDeviceChoice chosen = settings->device;
    switch (place) {
    case MIDP_MENU_HANDSET:
        return chosen.device ? words("%s", device_name(chosen.device)) : words("Automatic");
    case MIDP_MENU_SIZE:
        if (chosen.canvas_width)
            return size_name(chosen_size(menu, chosen));
        return words("Automatic");
    case MIDP_MENU_LOCALE:
        return words("%s", locale_name(&settings->locale));
    case MIDP_MENU_SPEED:
        return words("%d%%", settings->own.speed);
    case MIDP_MENU_KEYS:
        return words("%s", settings->own.bindings.count ? "Your own" : "Usual");
    default:
        return (Words){""};
    }
}

static void write_main(MidpGameMenu *menu)
{
    MidpMenuPage *page = &menu->page;
    for (int32_t index = 0; index < ENTRY_COUNT; index++) {
        MidpMenuPlace place = entries[index].place;
        MidpAction action = entries[index].action;
        bool stops_gif = action == MIDP_ACTION_GIF && menu->recorder->gif;
        MidpMenuRow *row = add_row(menu, place ? MIDP_ROW_LINK : MIDP_ROW_COMMAND,
                                   stops_gif ? "Stop the GIF" : entries[index].label,
                                   action ? midp_play_key_for(menu->play, action).text
                                          : value_of(menu, place).text);
        row->is_disabled = obstacle_to(menu, entries[index].need) != NULL;
    }
    const char *obstacle = obstacle_to(menu, entries[page->selected].need);
    const char *note = obstacle ? obstacle : entries[page->selected].note;
    set_note(menu, note ? note
                        : words("Playing on %s, at %.40s.", device_name(running_device(menu)),
                                size_name(running_size(menu)).text)
                              .text);
    SDL_utf8strlcpy(page->title, midp_make_visible(midp_session_title(menu->play->session)).text,
                    sizeof page->title);
    page->back_label = "Esc close";
}

static int32_t begin_main(MidpGameMenu *menu)
{
    int32_t index = 0;
    while (obstacle_to(menu, entries[index].need))
        index++;
    return index;
}

static MidpAction choose_entry(MidpGameMenu *menu, int32_t index)
{
    if (entries[index].place) {
        enter(menu, entries[index].place);
        return MIDP_ACTION_NONE;
    }
    if (index == ENTRY_COUNT - 1)
        menu->wish = MIDP_WISH_TO_QUIT;
    midp_game_menu_close(menu);
    return entries[index].action;
}

/* ---- Going from page to page ---- */

static const struct {
    const char *title;
    void (*write)(MidpGameMenu *menu);
    MidpAction (*choose)(MidpGameMenu *menu, int32_t index);
    /* Returns the row to select. Without it, that is the marked row, or the first. */
    int32_t (*begin)(MidpGameMenu *menu);
} pages[MIDP_MENU_PAGE_COUNT] = {
    [MIDP_MENU_MAIN] = {"", write_main, choose_entry, begin_main},
    [MIDP_MENU_SAVE] = {"Save to a slot", write_slots, choose_slot, begin_slots},
    [MIDP_MENU_LOAD] = {"Load a slot", write_slots, choose_slot, begin_slots},
    [MIDP_MENU_HANDSET] = {"Handset", write_handsets, choose_handset, NULL},
    [MIDP_MENU_SIZE] = {"Screen size", write_sizes, choose_size, NULL},
    [MIDP_MENU_OTHER_SIZE] = {"Another size", write_other_size, choose_other_size,
                              begin_other_size},
    [MIDP_MENU_LOCALE] = {"Locale", write_locales, choose_locale, NULL},
    [MIDP_MENU_SPEED] = {"Speed", write_speeds, choose_speed, NULL},
    [MIDP_MENU_KEYS] = {"Keys", write_keys, choose_key, begin_keys},
    [MIDP_MENU_NEW_KEY] = {"Press a key", write_new_key, NULL, NULL},
    [MIDP_MENU_RESTART] = {"Start again?", write_restart, choose_restart, NULL},
};

/* The news stay on the page until the player moves on. */
static void write_page(MidpGameMenu *menu)
{
    MidpMenuPage *page = &menu->page;
    *page = (MidpMenuPage){.back_label = "Esc back",
                           .selected = page->selected,
                           .top = page->top,
                           .revision = page->revision + 1};
    SDL_strlcpy(page->title, pages[menu->place].title, sizeof page->title);
    pages[menu->place].write(menu);
    page->note_is_news = menu->news->text[0] != '\0';
    if (page->note_is_news)
        set_note(menu, menu->news->text);
    menu->news->text[0] = '\0';
}

static void show_page(MidpGameMenu *menu, MidpMenuPlace place, int32_t selected)
{
    menu->selected[menu->place] = menu->page.selected;
    if (place != menu->place)
        menu->page.top = 0;
    menu->place = place;
    menu->page.selected = selected;
    menu->is_typing_size = false;
    write_page(menu);
}

static void enter(MidpGameMenu *menu, MidpMenuPlace place)
{
    menu->came_from[place] = menu->place;
    show_page(menu, place, pages[place].begin ? pages[place].begin(menu) : 0);
    for (int32_t index = 0; index < menu->page.count; index++)
        if (menu->page.rows[index].kind == MIDP_ROW_OPTION && menu->page.rows[index].is_marked)
            midp_game_menu_select(menu, index);
}

static void return_to(MidpGameMenu *menu, MidpMenuPlace place)
{
    show_page(menu, place, place == menu->place ? menu->page.selected : menu->selected[place]);
}

void midp_game_menu_open(MidpGameMenu *menu)
{
    menu->play->is_covered = true;
    enter(menu, MIDP_MENU_MAIN);
}

void midp_game_menu_close(MidpGameMenu *menu)
{
    if (menu->place == MIDP_MENU_CLOSED)
        return;
    forget_slots(menu);
    menu->place = MIDP_MENU_CLOSED;
    menu->play->is_covered = false;
}

void midp_game_menu_go_back(MidpGameMenu *menu)
{
    if (menu->place == MIDP_MENU_MAIN)
        midp_game_menu_close(menu);
    else
        return_to(menu, menu->came_from[menu->place]);
}

void midp_game_menu_select(MidpGameMenu *menu, int32_t index)
{
    if (index != menu->page.selected)
        show_page(menu, menu->place, index);
}

MidpAction midp_game_menu_choose(MidpGameMenu *menu)
{
    int32_t index = menu->page.selected;
    return menu->page.rows[index].is_disabled ? MIDP_ACTION_NONE
                                              : pages[menu->place].choose(menu, index);
}

/* ---- Changing a page in place ---- */

static int32_t *selected_number(MidpGameMenu *menu)
{
    return menu->page.selected == WIDTH_ROW ? &menu->size.width : &menu->size.height;
}

static void set_number(MidpGameMenu *menu, int32_t value, bool is_typed)
{
    *selected_number(menu) = midp_clamp(value, 1, MIDP_DEVICE_MAX_CANVAS_SIZE);
    menu->is_typing_size = is_typed;
    write_page(menu);
}

void midp_game_menu_step_number(MidpGameMenu *menu, int32_t step)
{
    set_number(menu, *selected_number(menu) + step, false);
}

/* A digit that would make the number too large begins another. */
void midp_game_menu_type_digit(MidpGameMenu *menu, int32_t digit)
{
    int32_t longer = menu->is_typing_size ? 10 * *selected_number(menu) + digit : digit;
    int32_t value = longer <= MIDP_DEVICE_MAX_CANVAS_SIZE ? longer : digit;
    set_number(menu, value, value > 0);
}

bool midp_game_menu_make_a_picture(MidpGameMenu *menu)
{
    bool shows_slots = menu->place == MIDP_MENU_SAVE || menu->place == MIDP_MENU_LOAD;
    for (int32_t index = 0; shows_slots && index < MIDP_REWIND_SLOTS; index++) {
        MidpMenuSlot *slot = &menu->slots[index];
        if (!slot->is_filled || slot->picture.rgba || slot->is_sought)
            continue;
        slot->is_sought = true;
        if (midp_rewind_make_slot_picture(menu->play->rewinder, index + 1))
            read_picture(menu, index);
        write_page(menu);
        return true;
    }
    return false;
}
