/* The launcher: what it reads from each JAR, how it paints the list, and its keys and pointer. */
#include "launcher.h"
#include "../check/needs.h"

#include "phone/phone.h"
#include "vm/jar/jar.h"

#include <midp/inspect.h>
#include <midp/phone.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *launcher_open(const char *path, Launcher *launcher)
{
    *launcher = (Launcher){0};
    const char *failure = vm_jar_folder_open(path, &launcher->folder);
    if (failure)
        return failure;
    launcher->count = (int32_t)midp_min((int64_t)launcher->folder.game_count, INT32_MAX / 2);
    launcher->games = (LauncherGame **)calloc((size_t)launcher->count, sizeof(LauncherGame *));
    if (launcher->games)
        return NULL;
    vm_jar_folder_close(&launcher->folder);
    return "out of memory";
}

void launcher_close(Launcher *launcher)
{
    for (int32_t index = 0; index < launcher->count; index++)
        free(launcher->games[index]);
    free((void *)launcher->games);
    vm_jar_folder_close(&launcher->folder);
}

const char *launcher_file_name(const Launcher *launcher, int32_t index)
{
    return strrchr(launcher->folder.games[index], '/') + 1;
}

/* ---- The icon ---- */

static const MidpResource *find_resource(const VmSuite *suite, const char *name)
{
    for (const MidpResource *file = suite->resources; name && file->name; file++)
        if (strcmp(file->name + 1, name + (name[0] == '/')) == 0)
            return file;
    return NULL;
}

static const MidpResource *find_icon(const VmSuite *suite)
{
    const MidpResource *icon = NULL;
    for (const MidpProperty *property = suite->properties; property->name; property++)
        if (strcmp(property->name, "MIDlet-Icon") == 0)
            icon = find_resource(suite, property->value);
    return icon ? icon : find_resource(suite, suite->midlets[0].icon);
}

/* A large picture shrinks to fit. A small one grows by a whole factor, which keeps it sharp. */
static void fit_icon(LauncherGame *game, MidpPixels source)
{
    int32_t side = (int32_t)midp_max(source.width, source.height);
    int32_t new_side =
        side > LAUNCHER_ICON_SIZE ? LAUNCHER_ICON_SIZE : LAUNCHER_ICON_SIZE / side * side;
    int32_t width = source.width * new_side / side, left = (LAUNCHER_ICON_SIZE - width) / 2;
    int32_t height = source.height * new_side / side, top = (LAUNCHER_ICON_SIZE - height) / 2;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            game->icon[top + y][left + x] =
                source.pixels[y * side / new_side * source.stride + x * side / new_side];
    game->has_icon = width > 0 && height > 0;
}

static void read_icon(LauncherGame *game, const VmSuite *suite, MidpPhone *phone)
{
    const MidpResource *file = find_icon(suite);
    MidpImage *image;
    if (!file ||
        midp_image_create_image_from_bytes(phone, (const int8_t *)file->bytes, (int32_t)file->size,
                                           0, (int32_t)file->size, &image) != MIDP_OK)
        return;
    fit_icon(game, midp_inspect_image(image));
    midp_release(image);
}

/* ---- What a game needs ---- */

static const char *greatest_need(const Needs *needs)
{
    if (needs_have(needs, "MIDP 2.0"))
        return "Needs MIDP 2.0";
    if (needs_have(needs, "CLDC 1.1"))
        return "Needs CLDC 1.1";
    if (needs_have(needs, HEADING_DAMAGED))
        return "Has damaged files";
    return needs_have(needs, HEADING_REFUSED) ? "Has faulty classes" : "Needs classes we lack";
}

/* `beyond` is what plain MIDP 1.0 lacks, and `lacked` is what the game's own device lacks. */
static void judge(LauncherGame *game, const Needs *beyond, const Needs *lacked,
                  const MidpDevice *device)
{
    if (beyond->findings.count == 0) {
        game->verdict = LAUNCHER_PLAIN;
        snprintf(game->summary, sizeof game->summary, "Runs as it is");
    } else if (lacked->findings.count == 0) {
        game->verdict = LAUNCHER_ON_A_DEVICE;
        snprintf(game->summary, sizeof game->summary, "Runs on a %s",
                 device->maker ? device->maker : "larger phone");
    } else {
        game->verdict = LAUNCHER_LACKING;
        snprintf(game->summary, sizeof game->summary, "%s", greatest_need(lacked));
    }
}

static bool read_needs(LauncherGame *game, const VmJar *jar, FILE *details)
{
    Needs *beyond = needs_find(jar, NULL);
    const MidpDevice *device =
        beyond && beyond->findings.count > 0 ? vm_jar_handset(jar).device : NULL;
    Needs *on_device = device ? needs_find(jar, device) : NULL;
    bool is_whole = beyond && (on_device || !device) && needs_print(details, jar, beyond);
    if (is_whole)
        judge(game, beyond, on_device ? on_device : beyond, device);
    needs_free(on_device);
    needs_free(beyond);
    return is_whole;
}

/* ---- The whole game ---- */

static void note(void *details, const char *message)
{
    fprintf(details, "%s\n", message);
}

static void read_game(LauncherGame *game, const char *path, MidpPhone *phone, FILE *details)
{
    game->verdict = LAUNCHER_UNREADABLE;
    snprintf(game->summary, sizeof game->summary, "Unreadable");
    VmJar *jar = vm_jar_open(path, &(VmJarMessages){details, note, note});
    if (!jar)
        return;
    const VmSuite *suite = vm_jar_suite(jar);
    if (suite->name[0])
        snprintf(game->name, sizeof game->name, "%s", suite->name);
    read_icon(game, suite, phone);
    if (!read_needs(game, jar, details))
        note(details, "There is no memory left for its classes.");
    vm_jar_close(jar);
}

static void keep_details(LauncherGame *game, const char *text, size_t size)
{
    static const char more[] = "...\nmidp check lists the rest.";
    int room = (int)(sizeof game->details - sizeof more);
    snprintf(game->details, sizeof game->details, "%.*s%s", room, text,
             size > (size_t)room ? more : "");
}

static LauncherGame *load_game(const Launcher *launcher, int32_t index, MidpPhone *phone)
{
    char *text = NULL;
    size_t size = 0;
    LauncherGame *game = calloc(1, sizeof *game);
    FILE *details = game ? open_memstream(&text, &size) : NULL;
    if (!details) {
        free(game);
        return NULL;
    }
    snprintf(game->name, sizeof game->name, "%s", launcher_file_name(launcher, index));
    read_game(game, launcher->folder.games[index], phone, details);
    if (fclose(details) == 0 && text)
        keep_details(game, text, size);
    free(text);
    return game;
}

/* A JAR is read the first time that its row is shown. Returns NULL if memory runs out. The phone
 * is needed to decode the icon. */
static const LauncherGame *game_at(Launcher *launcher, int32_t index, MidpPhone *phone)
{
    if (!launcher->games[index])
        launcher->games[index] = load_game(launcher, index, phone);
    return launcher->games[index];
}

/* ---- Painting ---- */

enum { MARGIN = 3, NAME_HEIGHT = 16, SHORTEST_THUMB = 8, GREY = 0x555555, PALE = 0xE8E8E8 };

static const int32_t verdict_colors[] = {[LAUNCHER_PLAIN] = 0x006622,
                                         [LAUNCHER_ON_A_DEVICE] = 0x224488,
                                         [LAUNCHER_LACKING] = 0xAA2200,
                                         [LAUNCHER_UNREADABLE] = GREY};

static void set_pen(const LauncherView *view, MidpGraphics *g, int32_t size, int32_t color)
{
    const MidpFont *font = NULL;
    int32_t style = size == MIDP_FONT_SIZE_SMALL ? MIDP_FONT_STYLE_PLAIN : MIDP_FONT_STYLE_BOLD;
    if (midp_font_get_font(view->phone, MIDP_FONT_FACE_SYSTEM, style, size, &font) == MIDP_OK)
        midp_graphics_set_font(g, font);
    midp_graphics_set_color(g, color);
}

/* A game with no icon gets a little phone. */
static void paint_default_icon(MidpGraphics *g, int32_t left, int32_t top, int32_t color)
{
    midp_graphics_set_color(g, color);
    midp_graphics_draw_round_rect(g, left + 5, top + 1, 13, 21, 5, 5);
    midp_graphics_fill_rect(g, left + 8, top + 4, 8, 8);
    for (int32_t key = 0; key < 9; key++)
        midp_graphics_fill_rect(g, left + 8 + key % 3 * 3, top + 14 + key / 3 * 2, 2, 1);
}

/* MIDP 1.0 can neither scale a picture nor make a transparent one, hence pixel by pixel. */
static void paint_icon(MidpGraphics *g, const LauncherGame *game, int32_t left, int32_t top)
{
    for (int32_t y = 0; y < LAUNCHER_ICON_SIZE; y++) {
        for (int32_t x = 0; x < LAUNCHER_ICON_SIZE; x++) {
            if (!game->icon[y][x])
                continue;
            midp_graphics_set_color(g, (int32_t)(game->icon[y][x] & 0xFFFFFF));
            midp_graphics_fill_rect(g, left + x, top + y, 1, 1);
        }
    }
}

static MidpStatus paint_row(const LauncherView *view, MidpGraphics *g, int32_t index)
{
    const LauncherGame *game = game_at(view->launcher, index, view->phone);
    if (!game)
        return MIDP_OUT_OF_MEMORY_ERROR;
    const MidpTheme *theme = midp_theme(view->phone);
    int32_t top = TITLE_HEIGHT + (index - view->place.top) * ROW_HEIGHT;
    int32_t left = LAUNCHER_ICON_SIZE + 2 * MARGIN + 1, right = view->width - SCROLL_BAR_WIDTH;
    if (index == view->place.selected)
        midp_theme_fill(g, (MidpArea){0, top, right, top + ROW_HEIGHT}, theme->focus);
    if (game->has_icon)
        paint_icon(g, game, MARGIN, top + MARGIN);
    else
        paint_default_icon(g, MARGIN, top + MARGIN, theme->faint);

    set_pen(view, g, MIDP_FONT_SIZE_MEDIUM, theme->ink);
    midp_theme_draw_label(g, game->name, (MidpArea){left, top + 1, right, top + NAME_HEIGHT},
                          MIDP_GRAPHICS_LEFT);
    set_pen(view, g, MIDP_FONT_SIZE_SMALL, verdict_colors[game->verdict]);
    midp_theme_draw_label(g, game->summary,
                          (MidpArea){left, top + NAME_HEIGHT, right, top + ROW_HEIGHT - 2},
                          MIDP_GRAPHICS_LEFT);
    return MIDP_OK;
}

static void paint_scroll_bar(const LauncherView *view, MidpGraphics *g)
{
    int64_t count = view->launcher->count, hidden = count - view->row_count;
    int32_t track = view->row_count * ROW_HEIGHT, left = view->width - SCROLL_BAR_WIDTH;
    if (hidden <= 0)
        return;
    int64_t thumb = midp_max((int64_t)track * view->row_count / count, SHORTEST_THUMB);
    int32_t top = TITLE_HEIGHT + (int32_t)((track - thumb) * view->place.top / hidden);
    midp_theme_fill(g, (MidpArea){left, TITLE_HEIGHT, view->width, TITLE_HEIGHT + track}, PALE);
    midp_theme_fill(g, (MidpArea){left + 1, top, view->width - 1, top + (int32_t)thumb},
                    midp_theme(view->phone)->accent);
}

static void paint_title(const LauncherView *view, MidpGraphics *g)
{
    const MidpTheme *theme = midp_theme(view->phone);
    MidpArea text = {MARGIN, 0, view->width - MARGIN, TITLE_HEIGHT};
    char position[32];
    snprintf(position, sizeof position, "%d/%d", view->place.selected + 1, view->launcher->count);
    midp_theme_fill(g, (MidpArea){0, 0, view->width, TITLE_HEIGHT}, theme->bar);
    set_pen(view, g, MIDP_FONT_SIZE_MEDIUM, theme->bar_ink);
    midp_theme_draw_label(g, "Games", text, MIDP_GRAPHICS_LEFT);
    midp_theme_draw_label(g, position, text, MIDP_GRAPHICS_RIGHT);
}

/* The list is sorted by file name, and file names tell one game's builds apart. */
static void paint_file_name(const LauncherView *view, MidpGraphics *g)
{
    int32_t top = view->height - FOOT_HEIGHT;
    midp_theme_fill(g, (MidpArea){0, top, view->width, view->height}, PALE);
    set_pen(view, g, MIDP_FONT_SIZE_SMALL, GREY);
    midp_theme_draw_label(g, launcher_file_name(view->launcher, view->place.selected),
                          (MidpArea){MARGIN, top, view->width - MARGIN, view->height},
                          MIDP_GRAPHICS_LEFT);
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    const LauncherView *view = context;
    midp_theme_fill(g, (MidpArea){0, 0, view->width, view->height}, midp_theme(view->phone)->paper);
    paint_title(view, g);
    int64_t end = midp_min(view->place.top + view->row_count, view->launcher->count);
    for (int32_t index = view->place.top; index < end; index++)
        MIDP_TRY(paint_row(view, g, index));
    paint_scroll_bar(view, g);
    paint_file_name(view, g);
    return MIDP_OK;
}

/* ---- Moving ---- */

static void select_game(LauncherView *view, int64_t index)
{
    LauncherPlace *place = &view->place;
    place->selected = midp_clamp(index, 0, view->launcher->count - 1);
    place->top = midp_clamp(place->top, place->selected - view->row_count + 1, place->selected);
    midp_canvas_repaint(view->canvas);
}

/* Moves the selection too, if it would scroll out of sight. */
static void scroll_to(LauncherView *view, int64_t top)
{
    LauncherPlace *place = &view->place;
    place->top = midp_clamp(top, 0, view->launcher->count - view->row_count);
    select_game(view, midp_clamp(place->selected, place->top, place->top + view->row_count - 1));
}

static void turn_page(LauncherView *view, int32_t direction)
{
    int32_t step = direction * view->row_count, selected = view->place.selected;
    scroll_to(view, view->place.top + step);
    select_game(view, selected + step);
}

/* A repeating key stops at either end of the list, and a new press wraps around. */
static void step(LauncherView *view, int32_t direction, bool wraps)
{
    int32_t count = view->launcher->count, index = view->place.selected + direction;
    select_game(view, wraps ? (index + count) % count : index);
}

static bool begins_a_letter(const Launcher *launcher, int32_t index)
{
    return index <= 0 || index >= launcher->count ||
           strncasecmp(launcher_file_name(launcher, index), launcher_file_name(launcher, index - 1),
                       1) != 0;
}

static void skip_to_letter(LauncherView *view, int32_t direction)
{
    int32_t index = view->place.selected + direction;
    while (!begins_a_letter(view->launcher, index))
        index += direction;
    scroll_to(view, index);
    select_game(view, index);
}

/* ---- Choosing ---- */

static MidpStatus show_details(LauncherView *view)
{
    const LauncherGame *game = game_at(view->launcher, view->place.selected, view->phone);
    if (!game)
        return MIDP_OUT_OF_MEMORY_ERROR;
    char text[sizeof game->details + 512];
    snprintf(text, sizeof text, "%.300s\n\n%s",
             launcher_file_name(view->launcher, view->place.selected), game->details);
    MidpAlert *alert;
    MIDP_TRY(midp_alert_new(view->phone, game->name, &alert));
    MIDP_TRY(midp_alert_set_string(alert, text));
    MIDP_TRY(midp_alert_set_timeout(alert, MIDP_ALERT_FOREVER));
    midp_display_set_current(midp_display_get_display(view->phone, view->midlet),
                             midp_alert_as_displayable(alert));
    midp_release(alert);
    return MIDP_OK;
}

/* A game that needs more than this phone has may still play well, so it can be chosen. */
static MidpStatus choose(LauncherView *view)
{
    Launcher *launcher = view->launcher;
    const LauncherGame *game = game_at(launcher, view->place.selected, view->phone);
    if (!game || game->verdict == LAUNCHER_UNREADABLE)
        return show_details(view);
    launcher->place = view->place;
    launcher->has_choice = true;
    launcher->choice_time = midp_phone_time(view->phone);
    midp_midlet_notify_destroyed(view->midlet);
    return MIDP_OK;
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    LauncherView *view = context;
    (void)displayable;
    if (command != view->exit)
        return show_details(view);
    midp_midlet_notify_destroyed(view->midlet);
    return MIDP_OK;
}

/* ---- Keys ---- */

static MidpStatus take_key(LauncherView *view, int32_t key_code, bool is_new_press)
{
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(view->canvas, key_code, &action));
    if (action == MIDP_CANVAS_UP || action == MIDP_CANVAS_DOWN)
        step(view, action == MIDP_CANVAS_UP ? -1 : 1, is_new_press);
    else if (action == MIDP_CANVAS_LEFT || action == MIDP_CANVAS_RIGHT)
        turn_page(view, action == MIDP_CANVAS_LEFT ? -1 : 1);
    else if (action == MIDP_CANVAS_GAME_A || action == MIDP_CANVAS_GAME_B)
        skip_to_letter(view, action == MIDP_CANVAS_GAME_A ? -1 : 1);
    return action == MIDP_CANVAS_FIRE && is_new_press ? choose(view) : MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    return take_key(context, key_code, true);
}

static MidpStatus key_repeated(void *context, int32_t key_code)
{
    return take_key(context, key_code, false);
}

/* ---- The pointer ---- */

/* How far the pointer may move during a tap. */
enum { TAP_SLOP = 6 };

static MidpStatus pointer_dragged(void *context, int32_t x, int32_t y)
{
    LauncherView *view = context;
    int64_t hidden = view->launcher->count - view->row_count, moved = (int64_t)y - view->press_y;
    (void)x;
    if (view->gesture == GESTURE_TAP && llabs(moved) > TAP_SLOP)
        view->gesture = GESTURE_ROWS;
    if (view->gesture == GESTURE_ROWS)
        scroll_to(view, view->press_top - moved / ROW_HEIGHT);
    else if (view->gesture == GESTURE_SCROLL_BAR && hidden > 0)
        scroll_to(view, hidden * ((int64_t)y - TITLE_HEIGHT) / (view->row_count * ROW_HEIGHT - 1));
    return MIDP_OK;
}

static MidpStatus pointer_pressed(void *context, int32_t x, int32_t y)
{
    LauncherView *view = context;
    if (y < TITLE_HEIGHT || y >= TITLE_HEIGHT + view->row_count * ROW_HEIGHT)
        view->gesture = GESTURE_NONE;
    else
        view->gesture = x < view->width - SCROLL_BAR_WIDTH ? GESTURE_TAP : GESTURE_SCROLL_BAR;
    view->press_y = y;
    view->press_top = view->place.top;
    return pointer_dragged(view, x, y);
}

/* The first tap selects a game, and the second plays it. */
static MidpStatus pointer_released(void *context, int32_t x, int32_t y)
{
    LauncherView *view = context;
    MIDP_TRY(pointer_dragged(view, x, y));
    int32_t index = view->place.top + (view->press_y - TITLE_HEIGHT) / ROW_HEIGHT;
    bool taps_a_game = view->gesture == GESTURE_TAP && index < view->launcher->count;
    view->gesture = GESTURE_NONE;
    if (taps_a_game && index == view->place.selected)
        return choose(view);
    if (taps_a_game)
        select_game(view, index);
    return MIDP_OK;
}

/* ---- The MIDlet ---- */

static MidpStatus add_commands(LauncherView *view, MidpDisplayable *list)
{
    MidpCommand *details;
    MIDP_TRY(midp_command_new(view->phone, "Details", MIDP_COMMAND_ITEM, 1, &details));
    MIDP_TRY(midp_command_new(view->phone, "Exit", MIDP_COMMAND_EXIT, 1, &view->exit));
    MIDP_TRY(midp_displayable_add_command(list, details));
    MIDP_TRY(midp_displayable_add_command(list, view->exit));
    return midp_displayable_set_command_listener(list, command_action, view);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint,
                                                  .key_pressed = key_pressed,
                                                  .key_repeated = key_repeated,
                                                  .pointer_pressed = pointer_pressed,
                                                  .pointer_dragged = pointer_dragged,
                                                  .pointer_released = pointer_released};
    LauncherView *view = context;
    Launcher *launcher = midp_midlet_get_descriptor(midlet)->data;
    *view = (LauncherView){
        .launcher = launcher, .phone = phone, .midlet = midlet, .place = launcher->place};
    MIDP_TRY(midp_canvas_new(phone, &callbacks, view, &view->canvas));
    view->width = midp_canvas_get_width(view->canvas);
    view->height = midp_canvas_get_height(view->canvas);
    view->row_count = (view->height - TITLE_HEIGHT - FOOT_HEIGHT) / ROW_HEIGHT;

    MidpDisplayable *list = midp_canvas_as_displayable(view->canvas);
    MIDP_TRY(add_commands(view, list));
    midp_display_set_current(midp_display_get_display(phone, midlet), list);
    return MIDP_OK;
}

MidpMidletDescriptor launcher_midlet(Launcher *launcher)
{
    return (MidpMidletDescriptor){
        .name = "Games", .data = launcher, .context_size = sizeof(LauncherView), .create = create};
}
