#include "launcher.h"
#include "layout.h"

#include "vm/jar/jar.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- Messages ---- */

static void open_dialog(Launcher *launcher, const char *title)
{
    launcher->dialog = (Dialog){.is_open = true};
    snprintf(launcher->dialog.title, sizeof launcher->dialog.title, "%s", title);
    launcher->needs_painting = true;
}

static void add_paragraph(Dialog *dialog, const char *text)
{
    size_t used = strlen(dialog->text);
    snprintf(dialog->text + used, sizeof dialog->text - used, "%s%s", used ? "\n\n" : "", text);
}

/* A message that comes while another is shown goes under it. */
void launcher_tell(Launcher *launcher, const char *title, const char *message)
{
    if (!launcher->dialog.is_open || launcher->dialog.asks_to_remove)
        open_dialog(launcher, title);
    add_paragraph(&launcher->dialog, message);
}

static void tell_of_library(void *launcher, const char *message)
{
    launcher_tell(launcher, "Your list of folders", message);
}

static void tell_of_path(Launcher *launcher, const char *title, const char *path, const char *cause)
{
    launcher_tell(launcher, title, midp_make_visible(path).text);
    add_paragraph(&launcher->dialog, cause);
}

/* ---- The rows ---- */

const Source *launcher_source(const Launcher *launcher)
{
    int32_t index = launcher->section - SECTION_FIRST_FOLDER;
    return index >= 0 && !launcher->is_choosing_folder ? launcher->catalog.sources[index] : NULL;
}

static const EntryList *games_of_section(const Launcher *launcher)
{
    if (launcher_source(launcher))
        return &launcher_source(launcher)->games;
    return launcher->section == SECTION_RECENT ? &launcher->catalog.recent : &launcher->catalog.all;
}

Entry *launcher_entry(const Launcher *launcher, int32_t row)
{
    if (launcher->is_choosing_folder || row < 0 || row >= launcher->rows.count)
        return NULL;
    return games_of_section(launcher)->entries[launcher->rows.indexes[row]];
}

void launcher_scroll_to(Launcher *launcher, int64_t pixels)
{
    launcher->rows.target = midp_clamp(pixels, 0, layout_furthest_scroll(launcher));
    launcher->needs_painting = true;
}

void launcher_select(Launcher *launcher, int64_t row)
{
    Rows *rows = &launcher->rows;
    rows->selected = midp_clamp(row, 0, (int32_t)midp_max(rows->count - 1, 0));
    int32_t height = layout_row_height(launcher), top = rows->selected * height;
    launcher_scroll_to(launcher,
                       midp_clamp(rows->target, top + height - layout_list(launcher).h, top));
}

/* Selects without gliding there. */
static void jump_to(Launcher *launcher, int32_t row)
{
    launcher_select(launcher, row);
    launcher->rows.scroll = launcher->rows.target;
}

void launcher_glide(Launcher *launcher, int64_t elapsed)
{
    enum { SLOWNESS = 40 }; /* the milliseconds in which half of the way is gone */
    Rows *rows = &launcher->rows;
    int32_t left = rows->target - rows->scroll;
    if (left == 0)
        return;
    int32_t step = (int32_t)(left * elapsed / (elapsed + SLOWNESS));
    rows->scroll += step != 0 ? step : left > 0 ? 1 : -1;
    launcher->needs_painting = true;
}

static bool matches(const Launcher *launcher, const char *search, int32_t index)
{
    if (!search[0])
        return true;
    if (!launcher->is_choosing_folder)
        return search_matches(search, games_of_section(launcher)->entries[index]->search_key);
    const Item *item = &launcher->chooser.items[index];
    char key[sizeof item->name];
    search_fold(item->name, key, sizeof key);
    return item->kind >= ITEM_FOLDER && search_matches(search, key);
}

/* Makes the rows anew. The selection goes to `kept` if it is among them, or else to the first. */
static void list_rows(Launcher *launcher, const Entry *kept)
{
    Rows *rows = &launcher->rows;
    int32_t count = launcher->is_choosing_folder ? (int32_t)launcher->chooser.count
                                                 : games_of_section(launcher)->count;
    char search[sizeof launcher->search + 8];
    search_fold(launcher->search, search, sizeof search);
    free(rows->indexes);
    rows->indexes = calloc((size_t)count + 1, sizeof *rows->indexes);
    rows->count = 0;
    int32_t selected = 0;
    for (int32_t index = 0; rows->indexes && index < count; index++) {
        if (!matches(launcher, search, index))
            continue;
        rows->indexes[rows->count++] = index;
        if (kept && launcher_entry(launcher, rows->count - 1) == kept)
            selected = rows->count - 1;
    }
    jump_to(launcher, selected);
}

static Entry *selected_entry(const Launcher *launcher)
{
    return launcher_entry(launcher, launcher->rows.selected);
}

void launcher_resize(Launcher *launcher, MidpSize size)
{
    if (size.width == launcher->size.width && size.height == launcher->size.height)
        return;
    launcher->size = size;
    free(launcher->pixels);
    launcher->pixels = NULL;
    jump_to(launcher, launcher->rows.selected);
}

/* ---- Reading the JARs ---- */

static void read_entry(Launcher *launcher, Entry *entry, ReadDepth depth)
{
    char search[sizeof launcher->search + 8];
    search_fold(launcher->search, search, sizeof search);
    bool has_matched = search_matches(search, entry->search_key);
    entry_read(entry, depth);
    /* Until the player moves it, the selection stays on the first match. */
    if (!has_matched && search_matches(search, entry->search_key) && !launcher->is_choosing_folder)
        list_rows(launcher, launcher->rows.selected > 0 ? selected_entry(launcher) : NULL);
}

static bool read_one_in_sight(Launcher *launcher, ReadDepth depth)
{
    int32_t height = layout_row_height(launcher), top = launcher->rows.target;
    for (int32_t row = top / height; row * height < top + layout_list(launcher).h; row++) {
        Entry *entry = launcher_entry(launcher, row);
        if (entry && entry->depth < depth) {
            read_entry(launcher, entry, depth);
            launcher->needs_painting = true;
            return true;
        }
    }
    return false;
}

bool launcher_read_more(Launcher *launcher, bool reads_ahead)
{
    if (read_one_in_sight(launcher, READ_TITLE))
        return true;
    if (launcher->rows.scroll != launcher->rows.target) /* the rest could make the rows stutter */
        return false;
    if (read_one_in_sight(launcher, READ_VERDICT))
        return true;
    const EntryList *all = &launcher->catalog.all;
    if (!reads_ahead || launcher->next_to_read >= all->count)
        return false;
    read_entry(launcher, all->entries[launcher->next_to_read++], READ_TITLE);
    launcher->needs_painting |= launcher->search[0] && launcher->next_to_read == all->count;
    return true;
}

/* ---- The library ---- */

/* The section stays with its folder, wherever that now is in the list. */
static void list_games(Launcher *launcher, const char *folder, const Entry *kept)
{
    Catalog *catalog = &launcher->catalog;
    if (!catalog_list(catalog, &launcher->library))
        launcher_tell(launcher, "Too many games", "There is not enough memory to list them all.");
    if (folder || launcher->section >= SECTION_FIRST_FOLDER)
        launcher->section = SECTION_ALL;
    for (int32_t index = 0; folder && index < catalog->source_count; index++)
        if (strcmp(catalog->sources[index]->path, folder) == 0)
            launcher->section = SECTION_FIRST_FOLDER + index;
    launcher->next_to_read = 0;
    list_rows(launcher, kept);
}

/* Forgets all that was found and read, since the files may have changed. */
static void refresh(Launcher *launcher)
{
    const Source *source = launcher_source(launcher);
    const Entry *selected = selected_entry(launcher);
    Catalog old = launcher->catalog;
    launcher->catalog = catalog_empty();
    list_games(launcher, source ? source->path : NULL, NULL);
    if (selected)
        list_rows(launcher, midp_table_get(&launcher->catalog.known_entries, selected->path));
    catalog_close(&old);
}

/* As realpath, for a path that may lead through a ZIP file. The game's own name stays as it is,
 * since its JAD is beside that name even if it is a link. */
static bool make_absolute(const char *path, char absolute[PATH_MAX])
{
    char folder[PATH_MAX], real[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s", path[0] == '/' ? "/" : "./", path);
    for (char *slash; (slash = strrchr(folder, '/')) > folder;) {
        const char *rest = path + (slash - folder) - (path[0] == '/' ? 0 : 1);
        *slash = '\0';
        if (realpath(folder, real))
            return snprintf(absolute, PATH_MAX, "%s/%s", real[1] ? real : "", rest) < PATH_MAX;
    }
    return false;
}

/* A game has several names: its JAR, its JAD, and perhaps a ZIP file. This takes the one that a
 * folder lists, so that the game has one row. */
void remember_game(Library *library, const char *path)
{
    VmJar *jar = vm_jar_open(path, &(VmJarMessages){0});
    if (!jar)
        return;
    const char *name = vm_jar_path(jar), *jad = vm_jar_jad_path(jar);
    if (jad && strncasecmp(jad, name, strlen(jad) - 1) != 0)
        name = jad;
    char absolute[PATH_MAX];
    if (make_absolute(name, absolute))
        library_add_recent(library, absolute);
    vm_jar_close(jar);
}

void launcher_remember(Launcher *launcher, const char *path)
{
    const Source *source = launcher_source(launcher);
    if (midp_table_get(&launcher->catalog.known_entries, path))
        library_add_recent(&launcher->library, path);
    else
        remember_game(&launcher->library, path);
    list_games(launcher, source ? source->path : NULL, selected_entry(launcher));
}

const char *launcher_add_folder(Launcher *launcher, const char *path)
{
    char real[PATH_MAX];
    bool is_real = launcher->remembers && realpath(path, real);
    const Source *source = catalog_search(&launcher->catalog, is_real ? real : path);
    if (!source || source->failure[0])
        return source ? source->failure : "out of memory";
    library_add_folder(&launcher->library, source->path);
    launcher->is_choosing_folder = false;
    launcher->search[0] = '\0';
    list_games(launcher, source->path, NULL);
    if (source->is_cut_short)
        tell_of_path(launcher, "Only a part was searched", source->path,
                     "This folder holds very many files, so games deep inside it may be missing. "
                     "Add the folder that they are in.");
    return NULL;
}

static void ask_to_remove(Launcher *launcher)
{
    const Source *source = launcher_source(launcher);
    if (!source)
        return;
    tell_of_path(launcher, "Remove this folder from the list?", source->path,
                 "Its files and your saved games stay where they are.");
    launcher->dialog.asks_to_remove = true;
}

static void remove_folder(Launcher *launcher)
{
    library_remove_folder(&launcher->library, launcher_source(launcher)->path);
    list_games(launcher, NULL, NULL);
}

/* ---- Playing ---- */

static void show_details(Launcher *launcher, Entry *entry)
{
    entry_read(entry, READ_VERDICT);
    open_dialog(launcher, entry->title);
    if (entry->verdict != VERDICT_UNREADABLE) /* the cause names the file */
        add_paragraph(&launcher->dialog, midp_make_visible(entry->path).text);
    add_paragraph(&launcher->dialog, entry->details ? entry->details : "");
}

/* The file may have come or gone since it was read. A game that needs more than this phone has may
 * still play well, so only an unreadable one is refused. */
static void play(Launcher *launcher, Entry *entry)
{
    entry->depth = READ_NOTHING;
    entry_read(entry, READ_TITLE);
    if (entry->verdict == VERDICT_UNREADABLE) {
        show_details(launcher, entry);
        return;
    }
    snprintf(launcher->choice, sizeof launcher->choice, "%s", entry->path);
    launcher->is_over = true;
}

static void open_path(Launcher *launcher, const char *path)
{
    if (vm_jar_is_folder(path)) {
        const char *failure = launcher_add_folder(launcher, path);
        if (failure)
            tell_of_path(launcher, "No games were added", path, failure);
        return;
    }
    Entry entry = entry_of(path);
    play(launcher, &entry);
    entry_free(&entry);
    if (launcher->is_over && launcher->is_choosing_folder)
        launcher_act(launcher, MIDP_UI_QUIT); /* leaves the chooser */
}

/* ---- The folder chooser ---- */

static void enter_folder(Launcher *launcher, const char *path)
{
    int error = chooser_enter(&launcher->chooser, path);
    if (error) {
        tell_of_path(launcher, "This folder cannot be opened", path, strerror(error));
        return;
    }
    launcher->is_choosing_folder = true;
    launcher->search[0] = '\0';
    list_rows(launcher, NULL);
}

/* It opens where it was left. Failing that it opens at home, or at any other place. */
static void open_chooser(Launcher *launcher)
{
    Chooser *chooser = &launcher->chooser;
    chooser_find_places(chooser);
    for (int32_t index = -1; index < chooser->place_count && !launcher->is_choosing_folder;
         index++) {
        enter_folder(launcher, index < 0 ? chooser->folder : chooser->places[index].path);
        launcher->dialog.is_open = false;
    }
}

static void open_item(Launcher *launcher, ItemKind kind, const char *name)
{
    char path[PATH_MAX];
    if (kind == ITEM_THIS_FOLDER)
        open_path(launcher, launcher->chooser.folder);
    else if (chooser_path(&launcher->chooser, name, path))
        (kind <= ITEM_FOLDER ? enter_folder : open_path)(launcher, path);
}

/* Returns false for an action that means the same as in the list of games. */
static bool act_in_chooser(Launcher *launcher, MidpUiAction action)
{
    const Rows *rows = &launcher->rows;
    const Item *item = rows->count ? &launcher->chooser.items[rows->indexes[rows->selected]] : NULL;
    bool is_searching = launcher->search[0];
    if (action == MIDP_UI_QUIT || (action == MIDP_UI_BACK && !is_searching)) {
        launcher->is_choosing_folder = false;
        launcher_show_section(launcher, launcher->section);
    } else if (action == MIDP_UI_LEFT) {
        open_item(launcher, ITEM_PARENT, "..");
    } else if (action == MIDP_UI_ADD) {
        open_item(launcher, ITEM_THIS_FOLDER, ".");
    } else if (action == MIDP_UI_REFRESH) {
        open_chooser(launcher);
        open_item(launcher, ITEM_FOLDER, ".");
    } else if (item && (action == MIDP_UI_CHOOSE ||
                        (action == MIDP_UI_RIGHT && item->kind == ITEM_FOLDER))) {
        open_item(launcher, item->kind, item->name);
    } else {
        return action == MIDP_UI_RIGHT;
    }
    return true;
}

/* ---- Moving ---- */

void launcher_show_section(Launcher *launcher, int32_t section)
{
    if (launcher->is_choosing_folder) {
        enter_folder(launcher, launcher->chooser.places[section].path);
        return;
    }
    launcher->section = section;
    launcher->search[0] = '\0';
    const Source *source = launcher_source(launcher);
    if (source && source->is_missing) /* it may have been plugged in since */
        list_games(launcher, source->path, NULL);
    else
        list_rows(launcher, NULL);
}

static void step_section(Launcher *launcher, int32_t direction)
{
    int32_t count = layout_section_count(launcher);
    launcher_show_section(launcher, (layout_section(launcher) + direction + count) % count);
}

static void turn_page(Launcher *launcher, int32_t direction)
{
    int32_t height = layout_row_height(launcher);
    int32_t step = direction * (layout_list(launcher).h / height);
    launcher_scroll_to(launcher, launcher->rows.target + (int64_t)step * height);
    launcher_select(launcher, launcher->rows.selected + step);
}

static bool begins_a_letter(const Launcher *launcher, int32_t row)
{
    const Entry *entry = launcher_entry(launcher, row), *above = launcher_entry(launcher, row - 1);
    return !entry || !above || strncasecmp(entry->file_name, above->file_name, 1) != 0;
}

static void skip_to_letter(Launcher *launcher, int32_t direction)
{
    int32_t row = launcher->rows.selected + direction;
    while (!begins_a_letter(launcher, row))
        row += direction;
    launcher_scroll_to(launcher, (int64_t)row * layout_row_height(launcher));
    launcher_select(launcher, row);
}

/* A repeating key stops at either end of the list, and a new press wraps around. */
static void step(Launcher *launcher, int32_t direction, bool wraps)
{
    int32_t count = launcher->rows.count, row = launcher->rows.selected + direction;
    launcher_select(launcher, wraps && count > 0 ? (row + count) % count : row);
}

/* ---- The search ---- */

static void type(Launcher *launcher, const char *text)
{
    size_t used = strlen(launcher->search), length = strlen(text);
    if (used + length >= sizeof launcher->search || (used == 0 && text[0] == ' '))
        return;
    memcpy(launcher->search + used, text, length + 1);
    if (!launcher->is_choosing_folder) /* the game may be in any folder */
        launcher->section = SECTION_ALL;
    list_rows(launcher, NULL);
}

/* Erases the last character, with the bytes that continue it in UTF-8, or else all. */
static void erase(Launcher *launcher, bool erases_all)
{
    size_t end = strlen(launcher->search);
    if (end == 0)
        return;
    while (--end > 0 && (erases_all || (launcher->search[end] & 0xC0) == 0x80))
        continue;
    launcher->search[end] = '\0';
    list_rows(launcher, selected_entry(launcher));
}

/* ---- Actions ---- */

static void act_in_dialog(Launcher *launcher, MidpUiAction action)
{
    Dialog *dialog = &launcher->dialog;
    int32_t page = layout_dialog(launcher).line_count;
    if (action == MIDP_UI_UP || action == MIDP_UI_DOWN)
        dialog->first_line += action == MIDP_UI_UP ? -1 : 1;
    else if (action == MIDP_UI_PAGE_UP || action == MIDP_UI_PAGE_DOWN)
        dialog->first_line += action == MIDP_UI_PAGE_UP ? -page : page;
    dialog->first_line = midp_clamp(dialog->first_line, 0, layout_dialog(launcher).hidden_lines);
    dialog->is_open = action != MIDP_UI_CHOOSE && action != MIDP_UI_BACK &&
                      action != MIDP_UI_DETAILS && action != MIDP_UI_QUIT;
    if (dialog->asks_to_remove && action == MIDP_UI_CHOOSE)
        remove_folder(launcher);
}

/* A quick typist may be ahead of the titles that have been read, so the search catches up first. */
static void choose(Launcher *launcher)
{
    while (launcher->rows.count == 0 && !launcher->is_choosing_folder &&
           launcher_read_more(launcher, true))
        continue;
    if (selected_entry(launcher))
        play(launcher, selected_entry(launcher));
    else
        launcher_act(launcher, layout_advice(launcher).button.action);
}

static void act_in_list(Launcher *launcher, MidpUiAction action)
{
    switch (action) {
    case MIDP_UI_UP:
    case MIDP_UI_DOWN:
        step(launcher, action == MIDP_UI_UP ? -1 : 1, !launcher->key_is_repeating);
        break;
    case MIDP_UI_LEFT:
    case MIDP_UI_PAGE_UP:
        turn_page(launcher, -1);
        break;
    case MIDP_UI_RIGHT:
    case MIDP_UI_PAGE_DOWN:
        turn_page(launcher, 1);
        break;
    case MIDP_UI_FIRST:
    case MIDP_UI_LAST:
        launcher_select(launcher, action == MIDP_UI_FIRST ? 0 : INT32_MAX);
        break;
    case MIDP_UI_PREVIOUS_LETTER:
    case MIDP_UI_NEXT_LETTER:
        skip_to_letter(launcher, action == MIDP_UI_NEXT_LETTER ? 1 : -1);
        break;
    case MIDP_UI_PREVIOUS_SECTION:
    case MIDP_UI_NEXT_SECTION:
        step_section(launcher, action == MIDP_UI_NEXT_SECTION ? 1 : -1);
        break;
    case MIDP_UI_ERASE:
    case MIDP_UI_BACK:
        erase(launcher, action == MIDP_UI_BACK);
        break;
    case MIDP_UI_CHOOSE:
        choose(launcher);
        break;
    case MIDP_UI_DETAILS:
        if (selected_entry(launcher))
            show_details(launcher, selected_entry(launcher));
        break;
    case MIDP_UI_ADD:
        open_chooser(launcher);
        break;
    case MIDP_UI_REMOVE:
        ask_to_remove(launcher);
        break;
    case MIDP_UI_REFRESH:
        refresh(launcher);
        break;
    default:
        launcher->is_over |= action == MIDP_UI_QUIT;
        break;
    }
}

void launcher_act(Launcher *launcher, MidpUiAction action)
{
    launcher->needs_painting = true;
    if (launcher->dialog.is_open)
        act_in_dialog(launcher, action);
    else if (!launcher->is_choosing_folder || !act_in_chooser(launcher, action))
        act_in_list(launcher, action);
}

void launcher_handle(Launcher *launcher, const MidpUiEvent *event)
{
    MidpUiAction action = event->action;
    if (action == MIDP_UI_NOTHING)
        return;
    launcher->needs_painting = true;
    launcher->key_is_repeating = event->is_repeat;
    if (action == MIDP_UI_EXPOSED)
        return;
    launcher->uses_controller = event->is_from_controller;
    launcher->pointer.is_in_use = action >= MIDP_UI_WHEEL;
    if (launcher->pointer.is_in_use) {
        launcher_point(launcher, event);
    } else if (action == MIDP_UI_CLOSE) {
        launcher->is_over = true;
    } else if (action == MIDP_UI_DROP) {
        launcher->dialog.is_open = false;
        open_path(launcher, event->text);
    } else if (action != MIDP_UI_TEXT) {
        launcher_act(launcher, action);
    } else if (!launcher->dialog.is_open) {
        type(launcher, event->text);
    }
}

/* ---- Opening ---- */

Launcher *launcher_open(const char *program, bool remembers)
{
    Launcher *launcher = calloc(1, sizeof *launcher);
    if (!launcher || midp_painter_open(&launcher->painter) != MIDP_OK) {
        midp_complain(program, "out of memory");
        launcher_close(launcher);
        return NULL;
    }
    launcher->remembers = remembers;
    launcher->size = (MidpSize){HEADLESS_WIDTH, HEADLESS_HEIGHT};
    launcher->catalog = catalog_empty();
    library_open(&launcher->library, (MidpMessenger){program, tell_of_library, launcher},
                 remembers);
    list_games(launcher, NULL, NULL);
    return launcher;
}

void launcher_close(Launcher *launcher)
{
    if (!launcher)
        return;
    library_close(&launcher->library);
    catalog_close(&launcher->catalog);
    chooser_close(&launcher->chooser);
    midp_painter_close(&launcher->painter);
    free(launcher->rows.indexes);
    free(launcher->pixels);
    free(launcher);
}
