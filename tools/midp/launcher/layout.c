#include "layout.h"

#include "screens/screens.h"

enum {
    ITEM_ROW_HEIGHT = 36,
    SECTION_HEIGHT = 34,
    FOLDERS_HEADING_HEIGHT = 36,
    SHORTEST_THUMB = 32,
    BUTTON_HEIGHT = 32,
    BUTTON_GAP = 8,
};

bool area_has(SDL_Rect area, SDL_Point point)
{
    return point.x >= area.x && point.x < area.x + area.w && point.y >= area.y &&
           point.y < area.y + area.h;
}

/* ---- The sidebar ---- */

SDL_Rect layout_sidebar(const Launcher *launcher)
{
    return (SDL_Rect){0, HEADER_HEIGHT, midp_clamp(launcher->size.width / 4 - 20, 160, 280),
                      launcher->size.height - HEADER_HEIGHT - FOOTER_HEIGHT};
}

int32_t layout_section_count(const Launcher *launcher)
{
    return launcher->is_choosing_folder ? launcher->chooser.place_count
                                        : SECTION_FIRST_FOLDER + launcher->catalog.source_count;
}

int32_t layout_section(const Launcher *launcher)
{
    return launcher->is_choosing_folder ? chooser_place(&launcher->chooser) : launcher->section;
}

/* When the folders do not all fit, they scroll to keep the one that is shown in the middle. */
SDL_Rect layout_section_area(const Launcher *launcher, int32_t section)
{
    SDL_Rect bar = layout_sidebar(launcher);
    SDL_Rect area = {MARGIN / 2, bar.y + MARGIN / 2, bar.w - MARGIN, SECTION_HEIGHT};
    if (launcher->is_choosing_folder || section < SECTION_FIRST_FOLDER) {
        area.y += section * SECTION_HEIGHT;
        return area;
    }
    area.y += SECTION_FIRST_FOLDER * SECTION_HEIGHT + FOLDERS_HEADING_HEIGHT;
    int32_t room = (bar.y + bar.h - area.y) / SECTION_HEIGHT;
    int32_t last_first =
        (int32_t)midp_max(layout_section_count(launcher) - room, SECTION_FIRST_FOLDER);
    int32_t place =
        section - midp_clamp(launcher->section - room / 2, SECTION_FIRST_FOLDER, last_first);
    area.y += place * SECTION_HEIGHT;
    area.h = place >= 0 && place < room ? area.h : 0;
    return area;
}

/* ---- The list ---- */

SDL_Rect layout_list(const Launcher *launcher)
{
    SDL_Rect bar = layout_sidebar(launcher);
    return (SDL_Rect){bar.w, bar.y, launcher->size.width - bar.w - SCROLL_BAR_WIDTH, bar.h};
}

int32_t layout_row_height(const Launcher *launcher)
{
    return launcher->is_choosing_folder ? ITEM_ROW_HEIGHT : GAME_ROW_HEIGHT;
}

SDL_Rect layout_row(const Launcher *launcher, int32_t row)
{
    SDL_Rect list = layout_list(launcher);
    int32_t height = layout_row_height(launcher);
    return (SDL_Rect){list.x + MARGIN / 2, list.y + row * height - launcher->rows.scroll,
                      list.w - MARGIN / 2, height};
}

int32_t layout_row_at(const Launcher *launcher, SDL_Point point)
{
    SDL_Rect list = layout_list(launcher);
    if (!area_has(list, point))
        return -1;
    int32_t row = (point.y - list.y + launcher->rows.scroll) / layout_row_height(launcher);
    return row < launcher->rows.count ? row : -1;
}

int32_t layout_furthest_scroll(const Launcher *launcher)
{
    int64_t whole = (int64_t)launcher->rows.count * layout_row_height(launcher);
    return midp_clamp(whole - layout_list(launcher).h, 0, INT32_MAX);
}

SDL_Rect layout_scroll_bar(const Launcher *launcher)
{
    SDL_Rect list = layout_list(launcher);
    return (SDL_Rect){list.x + list.w, list.y, SCROLL_BAR_WIDTH, list.h};
}

SDL_Rect layout_thumb(const Launcher *launcher)
{
    SDL_Rect thumb = layout_scroll_bar(launcher);
    int64_t track = thumb.h, furthest = layout_furthest_scroll(launcher);
    thumb.h = (int32_t)midp_max(track * track / (track + furthest), SHORTEST_THUMB);
    if (furthest > 0)
        thumb.y += (int32_t)((track - thumb.h) * launcher->rows.scroll / furthest);
    return thumb;
}

/* ---- Buttons ---- */

/* Its area has only a size. */
static Button make_button(const Launcher *launcher, MidpUiAction action, const char *label)
{
    const char *hint = midp_ui_hint(action, launcher->uses_controller);
    int32_t width = midp_painter_text_width(&launcher->painter, MIDP_UI_FONT_BOLD, label) +
                    midp_painter_text_width(&launcher->painter, MIDP_UI_FONT_PLAIN, hint);
    return (Button){action, label, hint, .area = {0, 0, width + 3 * BUTTON_PADDING, BUTTON_HEIGHT}};
}

/* Puts it after the others, or at `start` if it is the first, which is the main one. */
static void add_button(Buttons *buttons, SDL_Point start, Button button)
{
    const Button *last = buttons->count > 0 ? &buttons->buttons[buttons->count - 1] : NULL;
    button.area.x = last ? last->area.x + last->area.w + BUTTON_GAP : start.x;
    button.area.y = start.y;
    buttons->buttons[buttons->count++] = button;
}

static Button main_button(const Launcher *launcher, MidpUiAction action, const char *label)
{
    Button button = make_button(launcher, action, label);
    button.is_main = true;
    return button;
}

Buttons layout_footer_buttons(const Launcher *launcher)
{
    Buttons all = {0};
    SDL_Point start = {MARGIN, launcher->size.height - (FOOTER_HEIGHT + BUTTON_HEIGHT) / 2};
    if (launcher->is_choosing_folder) {
        add_button(&all, start, main_button(launcher, MIDP_UI_ADD, "Add this folder"));
        add_button(&all, start, make_button(launcher, MIDP_UI_CHOOSE, "Open"));
        add_button(&all, start, make_button(launcher, MIDP_UI_LEFT, "Go up"));
        add_button(&all, start,
                   make_button(launcher, MIDP_UI_BACK, launcher->search[0] ? "Clear" : "Cancel"));
    } else {
        if (launcher->rows.count > 0) {
            add_button(&all, start, main_button(launcher, MIDP_UI_CHOOSE, "Play"));
            add_button(&all, start, make_button(launcher, MIDP_UI_DETAILS, "Details"));
        }
        add_button(&all, start, make_button(launcher, MIDP_UI_ADD, "Add folder"));
        if (launcher_source(launcher))
            add_button(&all, start, make_button(launcher, MIDP_UI_REMOVE, "Remove folder"));
        add_button(&all, start, make_button(launcher, MIDP_UI_QUIT, "Quit"));
        add_button(&all, start, make_button(launcher, MIDP_UI_REFRESH, "Refresh"));
    }
    while (all.buttons[all.count - 1].area.x + all.buttons[all.count - 1].area.w >
           launcher->size.width)
        all.count--;
    return all;
}

/* ---- Advice ---- */

static Advice choose_advice(const Launcher *launcher)
{
    const Source *source = launcher_source(launcher);
    bool is_reading = launcher->next_to_read < launcher->catalog.all.count;
    if (launcher->search[0])
        return (Advice){.title = is_reading && !launcher->is_choosing_folder ? "Searching..."
                                                                             : "Nothing matches",
                        .lines = {"The search looks for each word in titles and file names.", ""},
                        .button = main_button(launcher, MIDP_UI_BACK, "Clear the search")};
    if (source && source->is_missing)
        return (Advice){.title = "This folder is not here now",
                        .lines = {"If it is on a stick or a card, plug that in.", source->path},
                        .button = main_button(launcher, MIDP_UI_REFRESH, "Look again")};
    if (source)
        return (Advice){.title = "No games were found here",
                        .lines = {source->failure, source->path},
                        .button = main_button(launcher, MIDP_UI_REFRESH, "Look again")};
    if (launcher->section == SECTION_RECENT && launcher->catalog.all.count > 0)
        return (Advice){.title = "Nothing played yet",
                        .lines = {"The games that you play will be listed here.", ""}};
    return (Advice){.title = "Drop your games on this window",
                    .lines = {"midp plays Java phone games (MIDP 1.0). Drop a .jar or .jad file",
                              "to play it, or a folder or a .zip file to list the games in it."},
                    .button = main_button(launcher, MIDP_UI_ADD, "Choose a folder")};
}

Advice layout_advice(const Launcher *launcher)
{
    enum { HEIGHT = 84 };
    Advice advice = choose_advice(launcher);
    SDL_Rect list = layout_list(launcher);
    list.w += SCROLL_BAR_WIDTH;
    advice.area =
        (SDL_Rect){list.x + 2 * MARGIN, list.y + list.h / 2 - MARGIN, list.w - 4 * MARGIN, HEIGHT};
    advice.button.area.x = list.x + (list.w - advice.button.area.w) / 2;
    advice.button.area.y = advice.area.y + HEIGHT;
    return advice;
}

/* ---- The dialog ---- */

static int32_t dialog_width(const Launcher *launcher)
{
    return (int32_t)midp_min(launcher->size.width - 4 * MARGIN, 620);
}

MidpText layout_dialog_line(const Launcher *launcher, MidpText *rest)
{
    return midp_wrap_line(launcher->painter.fonts[MIDP_UI_FONT_PLAIN], rest,
                          dialog_width(launcher) - 3 * MARGIN, true);
}

DialogLayout layout_dialog(const Launcher *launcher)
{
    enum { PADDING = MARGIN * 3 / 2, TOP = 56, BOTTOM = BUTTON_HEIGHT + 2 * PADDING };
    int32_t lines = 0;
    for (MidpText rest = midp_text_from_string(launcher->dialog.text); rest.length > 0; lines++)
        layout_dialog_line(launcher, &rest);
    int32_t room = (launcher->size.height - 4 * MARGIN - TOP - BOTTOM) / LINE_HEIGHT;
    int32_t shown = (int32_t)midp_min(lines, room);
    int32_t width = dialog_width(launcher), height = TOP + shown * LINE_HEIGHT + BOTTOM;
    SDL_Rect area = {(launcher->size.width - width) / 2, (launcher->size.height - height) / 2,
                     width, height};
    DialogLayout dialog = {
        .area = area,
        .title = {area.x + PADDING, area.y + 4, width - 2 * PADDING, TOP - 4},
        .text = {area.x + PADDING, area.y + TOP, width - 2 * PADDING, shown * LINE_HEIGHT},
        .line_count = shown,
        .hidden_lines = lines - shown};
    SDL_Point start = {dialog.text.x, area.y + height - PADDING - BUTTON_HEIGHT};
    bool asks = launcher->dialog.asks_to_remove;
    add_button(&dialog.buttons, start,
               main_button(launcher, MIDP_UI_CHOOSE, asks ? "Remove" : "OK"));
    if (asks)
        add_button(&dialog.buttons, start, make_button(launcher, MIDP_UI_BACK, "Keep"));
    return dialog;
}
