/* The launcher's picture. The painter has only a small tile, so all is painted once for each tile
 * that it touches. */
#include "launcher.h"
#include "layout.h"

#include "phone/phone.h"
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

enum {
    BACKDROP = 0x1B1F27,
    PANEL = 0x12151B,
    RULE = 0x2A303C,
    RAISED = 0x2C3442,
    LIT = 0x3C4A63,
    HOVERED = 0x232934,
    SELECTED = 0x2B4A80,
    TEXT = 0xE8ECF4,
    QUIET_TEXT = 0x9CA6B8,
    ACCENT = 0xFFC850,
    LIT_ACCENT = 0xFFDC8C,
    ICON_PAPER = 0xF2F4F8, /* the icons were drawn for a phone's pale menu */
    CORNER = 12,
};

/* ---- Parts ---- */

static void fill(const Launcher *launcher, SDL_Rect area, int32_t corner, int32_t color)
{
    midp_painter_fill(&launcher->painter, area, corner, color);
}

static bool is_in_tile(const Launcher *launcher, SDL_Rect area)
{
    SDL_Rect tile = launcher->painter.tile;
    return area.y < tile.y + tile.h && tile.y < area.y + area.h;
}

/* One line, which ends in dots if it is too long. The text may come from a JAR or a file's name. */
static void label(const Launcher *launcher, SDL_Rect area, MidpTextStyle style, const char *text)
{
    MidpGraphics *g = launcher->painter.g;
    if (!is_in_tile(launcher, area))
        return;
    midp_graphics_set_font(g, launcher->painter.fonts[style.font]);
    midp_graphics_set_color(g, style.color);
    midp_theme_draw_label(g, midp_make_visible(text).text,
                          (MidpArea){area.x, area.y, area.x + area.w, area.y + area.h},
                          style.alignment);
}

static MidpTextStyle left(MidpUiFont font, int32_t color)
{
    return (MidpTextStyle){font, color, MIDP_GRAPHICS_LEFT};
}

static MidpTextStyle right(int32_t color)
{
    return (MidpTextStyle){MIDP_UI_FONT_PLAIN, color, MIDP_GRAPHICS_RIGHT};
}

static MidpTextStyle centred(MidpUiFont font, int32_t color)
{
    return (MidpTextStyle){font, color, MIDP_GRAPHICS_HCENTER};
}

static int32_t width_of(const Launcher *launcher, MidpUiFont font, const char *text)
{
    return midp_painter_text_width(&launcher->painter, font, text);
}

/* The area without so much of its left and its right. */
static SDL_Rect narrowed(SDL_Rect area, int32_t on_the_left, int32_t on_the_right)
{
    return (SDL_Rect){area.x + on_the_left, area.y, area.w - on_the_left - on_the_right, area.h};
}

static bool is_hovered(const Launcher *launcher, SDL_Rect area)
{
    return launcher->pointer.is_in_use && area_has(area, launcher->pointer.point);
}

static void paint_button(const Launcher *launcher, Button button)
{
    bool is_lit = is_hovered(launcher, button.area);
    SDL_Rect words = narrowed(button.area, BUTTON_PADDING, BUTTON_PADDING);
    fill(launcher, button.area, CORNER,
         button.is_main ? (is_lit ? LIT_ACCENT : ACCENT) : (is_lit ? LIT : RAISED));
    label(launcher, words, left(MIDP_UI_FONT_BOLD, button.is_main ? PANEL : TEXT), button.label);
    label(launcher, words, right(button.is_main ? 0x60480C : QUIET_TEXT), button.hint);
}

static void paint_buttons(const Launcher *launcher, const Buttons *buttons)
{
    for (int32_t index = 0; index < buttons->count; index++)
        paint_button(launcher, buttons->buttons[index]);
}

/* A phone of 10 by 18 units. */
static void paint_phone(const Launcher *launcher, SDL_Point at, int32_t unit, int32_t color)
{
    fill(launcher, (SDL_Rect){at.x + 7 * unit, at.y, 2 * unit, 4 * unit}, unit, color);
    fill(launcher, (SDL_Rect){at.x, at.y + 2 * unit, 10 * unit, 16 * unit}, 4 * unit, color);
    fill(launcher, (SDL_Rect){at.x + unit, at.y + 4 * unit, 8 * unit, 6 * unit}, 0, 0xC3D9A0);
    for (int32_t key = 0; key < 9; key++)
        fill(launcher,
             (SDL_Rect){at.x + (1 + key % 3 * 3) * unit, at.y + (11 + key / 3 * 2) * unit, 2 * unit,
                        unit},
             0, TEXT);
}

/* ---- The rows ---- */

/* MIDP 1.0 can neither scale a picture nor make a transparent one, hence pixel by pixel. */
static void paint_icon(const Launcher *launcher, const Entry *entry, SDL_Rect area)
{
    fill(launcher, midp_inset(area, -1), CORNER / 2, entry->icon ? ICON_PAPER : RAISED);
    if (!entry->icon) {
        paint_phone(launcher, (SDL_Point){area.x + 14, area.y + 6}, 2, 0x5A6C8E);
        return;
    }
    for (int32_t index = 0; index < ICON_SIZE * ICON_SIZE; index++)
        if (entry->icon[index])
            fill(launcher, (SDL_Rect){area.x + index % ICON_SIZE, area.y + index / ICON_SIZE, 1, 1},
                 0, (int32_t)(entry->icon[index] & 0xFFFFFF));
}

/* The file's name tells one game's builds apart, and the list is sorted by it. */
static void paint_game(const Launcher *launcher, const Entry *entry, SDL_Rect row, bool is_selected)
{
    static const int32_t colors[] = {[VERDICT_PLAIN] = 0x86DC96,
                                     [VERDICT_ON_A_DEVICE] = 0x9CCBFF,
                                     [VERDICT_LACKING] = 0xFFB070,
                                     [VERDICT_UNREADABLE] = 0xFF9090};
    paint_icon(launcher, entry,
               (SDL_Rect){row.x + 6, row.y + (row.h - ICON_SIZE) / 2, ICON_SIZE, ICON_SIZE});
    SDL_Rect upper = narrowed((SDL_Rect){row.x, row.y + 9, row.w, 22}, ICON_SIZE + 20, MARGIN);
    SDL_Rect lower = {upper.x, upper.y + upper.h + 2, upper.w, LINE_HEIGHT};
    int32_t quiet = is_selected ? 0xC8D6F0 : QUIET_TEXT;
    int32_t summary = width_of(launcher, MIDP_UI_FONT_PLAIN, entry->summary) + MARGIN;
    int32_t vendor =
        (int32_t)midp_min(width_of(launcher, MIDP_UI_FONT_PLAIN, entry->vendor), lower.w / 3);
    label(launcher, narrowed(upper, 0, summary), left(MIDP_UI_FONT_LARGE, TEXT), entry->title);
    label(launcher, upper, right(colors[entry->verdict]), entry->summary);
    label(launcher, narrowed(lower, 0, vendor + MARGIN), left(MIDP_UI_FONT_PLAIN, quiet),
          entry->file_name);
    label(launcher, narrowed(lower, lower.w - vendor, 0), right(quiet), entry->vendor);
}

static void paint_item(const Launcher *launcher, const Item *item, SDL_Rect row)
{
    static const char *const notes[] = {"with all that is in it", "", "", "ZIP file", "game"};
    SDL_Point at = {row.x + 12, row.y + 10};
    const char *name = item->kind == ITEM_THIS_FOLDER ? "Add this folder"
                       : item->kind == ITEM_PARENT    ? "Go up"
                                                      : item->name;
    if (item->kind == ITEM_GAME) {
        paint_phone(launcher, (SDL_Point){at.x + 5, at.y - 1}, 1, 0x6C8CC4);
    } else if (item->kind >= ITEM_FOLDER) {
        int32_t color = item->kind == ITEM_ZIP ? ACCENT : 0x6C8CC4;
        fill(launcher, (SDL_Rect){at.x, at.y, 9, 6}, 4, color);
        fill(launcher, (SDL_Rect){at.x, at.y + 3, 20, 13}, 4, color);
    } else {
        label(launcher, (SDL_Rect){at.x, row.y, 20, row.h}, centred(MIDP_UI_FONT_LARGE, ACCENT),
              item->kind == ITEM_PARENT ? "<" : "+");
    }
    int32_t note = width_of(launcher, MIDP_UI_FONT_PLAIN, notes[item->kind]);
    label(launcher, narrowed(row, 44, note + 2 * MARGIN),
          left(MIDP_UI_FONT_LARGE, item->kind < ITEM_FOLDER ? ACCENT : TEXT), name);
    label(launcher, narrowed(row, 0, MARGIN), right(QUIET_TEXT), notes[item->kind]);
}

static void paint_row(const Launcher *launcher, int32_t row)
{
    SDL_Rect area = layout_row(launcher, row), lit = {area.x, area.y + 1, area.w, area.h - 2};
    bool is_selected = row == launcher->rows.selected;
    bool is_under_pointer = launcher->pointer.is_in_use && !launcher->dialog.is_open &&
                            layout_row_at(launcher, launcher->pointer.point) == row;
    if (is_selected || is_under_pointer)
        fill(launcher, lit, CORNER, is_selected ? SELECTED : HOVERED);
    if (launcher->is_choosing_folder)
        paint_item(launcher, &launcher->chooser.items[launcher->rows.indexes[row]], area);
    else
        paint_game(launcher, launcher_entry(launcher, row), area, is_selected);
}

static void paint_rows(const Launcher *launcher)
{
    int32_t first = launcher->rows.scroll / layout_row_height(launcher);
    for (int32_t row = first;
         row < launcher->rows.count && layout_row(launcher, row).y < launcher->size.height; row++)
        if (is_in_tile(launcher, layout_row(launcher, row)))
            paint_row(launcher, row);
    bool is_lit = is_hovered(launcher, layout_scroll_bar(launcher)) ||
                  launcher->pointer.gesture == GESTURE_SCROLL_BAR;
    if (layout_furthest_scroll(launcher) > 0)
        fill(launcher, midp_inset(layout_thumb(launcher), 4), 8, is_lit ? QUIET_TEXT : 0x56627A);
}

static void paint_advice(const Launcher *launcher)
{
    Advice advice = layout_advice(launcher);
    SDL_Rect line = {advice.area.x, advice.area.y, advice.area.w, 28};
    paint_phone(launcher, (SDL_Point){line.x + line.w / 2 - 25, line.y - 106}, 5, LIT);
    label(launcher, line, centred(MIDP_UI_FONT_LARGE, TEXT), advice.title);
    for (int32_t index = 0; index < 2; index++)
        label(launcher, (SDL_Rect){line.x, line.y + 32 + index * LINE_HEIGHT, line.w, LINE_HEIGHT},
              centred(MIDP_UI_FONT_PLAIN, QUIET_TEXT), advice.lines[index]);
    if (advice.button.action != MIDP_UI_NOTHING)
        paint_button(launcher, advice.button);
}

/* ---- Around the rows ---- */

static void paint_section(const Launcher *launcher, int32_t section, const char *name,
                          const char *note)
{
    SDL_Rect area = layout_section_area(launcher, section), words = narrowed(area, 10, 10);
    bool is_shown = section == layout_section(launcher);
    if (area.h == 0 || !is_in_tile(launcher, area))
        return;
    if (is_shown || (is_hovered(launcher, area) && !launcher->dialog.is_open))
        fill(launcher, area, CORNER, is_shown ? RAISED : HOVERED);
    label(launcher, narrowed(words, 0, width_of(launcher, MIDP_UI_FONT_PLAIN, note) + 8),
          left(MIDP_UI_FONT_BOLD, is_shown ? ACCENT : TEXT), name);
    label(launcher, words, right(QUIET_TEXT), note);
}

static void paint_counted(const Launcher *launcher, int32_t section, const char *name,
                          int32_t count)
{
    char note[16];
    snprintf(note, sizeof note, "%d", count);
    paint_section(launcher, section, name, note);
}

static void paint_sections(const Launcher *launcher)
{
    const Catalog *catalog = &launcher->catalog;
    paint_counted(launcher, SECTION_ALL, "All games", catalog->all.count);
    paint_counted(launcher, SECTION_RECENT, "Recent", catalog->recent.count);
    SDL_Rect heading = narrowed(layout_section_area(launcher, SECTION_RECENT), 10, 10);
    heading.y += heading.h + 6;
    if (catalog->source_count > 0) {
        label(launcher, heading, left(MIDP_UI_FONT_PLAIN, QUIET_TEXT), "FOLDERS");
        label(launcher, heading, right(QUIET_TEXT),
              midp_ui_hint(MIDP_UI_NEXT_SECTION, launcher->uses_controller));
    }
    for (int32_t index = 0; index < catalog->source_count; index++) {
        const Source *source = catalog->sources[index];
        const char *name = midp_path_last_part(source->path);
        name = name[0] ? name : source->path;
        if (source->is_missing)
            paint_section(launcher, SECTION_FIRST_FOLDER + index, name, "missing");
        else
            paint_counted(launcher, SECTION_FIRST_FOLDER + index, name, source->games.count);
    }
}

static void paint_sidebar(const Launcher *launcher)
{
    fill(launcher, layout_sidebar(launcher), 0, PANEL);
    if (!launcher->is_choosing_folder) {
        paint_sections(launcher);
        return;
    }
    for (int32_t index = 0; index < launcher->chooser.place_count; index++)
        paint_section(launcher, index, launcher->chooser.places[index].name, "");
}

/* The end of a text, as much of it as fits. */
static const char *end_of(const Launcher *launcher, MidpUiFont font, const char *text, int32_t room)
{
    while (text[0] && ((text[0] & 0xC0) == 0x80 || width_of(launcher, font, text) > room))
        text++;
    return text;
}

static void paint_search(const Launcher *launcher, SDL_Rect field)
{
    bool is_empty = !launcher->search[0];
    SDL_Rect words = narrowed(field, 12, 12);
    char count[32] = "";
    if (!is_empty)
        snprintf(count, sizeof count, "%d found", launcher->rows.count);
    fill(launcher, field, CORNER, is_empty ? RULE : ACCENT);
    fill(launcher, midp_inset(field, 1), CORNER - 2, BACKDROP);
    label(launcher, words, right(QUIET_TEXT), count);
    words.w -= width_of(launcher, MIDP_UI_FONT_PLAIN, count) + 8;
    const char *text = end_of(launcher, MIDP_UI_FONT_LARGE, launcher->search, words.w);
    int32_t caret = words.x + width_of(launcher, MIDP_UI_FONT_LARGE, text);
    fill(launcher, (SDL_Rect){caret, field.y + 8, 2, field.h - 16}, 0, ACCENT);
    if (is_empty)
        label(launcher, narrowed(words, 8, 0), left(MIDP_UI_FONT_PLAIN, QUIET_TEXT),
              "Type to search");
    else
        label(launcher, words, left(MIDP_UI_FONT_LARGE, TEXT), text);
}

static void paint_header(const Launcher *launcher)
{
    SDL_Rect header = {0, 0, launcher->size.width, HEADER_HEIGHT};
    int32_t side = layout_sidebar(launcher).w;
    fill(launcher, header, 0, PANEL);
    fill(launcher, (SDL_Rect){0, HEADER_HEIGHT - 1, header.w, 1}, 0, RULE);
    paint_phone(launcher, (SDL_Point){MARGIN + 2, 11}, 2, 0x4A76C0);
    label(launcher, (SDL_Rect){MARGIN + 34, 0, side, HEADER_HEIGHT}, left(MIDP_UI_FONT_LARGE, TEXT),
          "midp");
    SDL_Rect field = {side + MARGIN / 2, 12, header.w - side - MARGIN * 3 / 2, HEADER_HEIGHT - 24};
    if (launcher->is_choosing_folder) {
        SDL_Rect path = narrowed(field, 12, field.w * 2 / 5 + MARGIN);
        label(launcher, path, left(MIDP_UI_FONT_BOLD, TEXT),
              end_of(launcher, MIDP_UI_FONT_BOLD, launcher->chooser.folder, path.w));
        field = narrowed(field, field.w * 3 / 5, 0);
    }
    paint_search(launcher, field);
}

static void paint_footer(const Launcher *launcher)
{
    SDL_Rect footer = {0, launcher->size.height - FOOTER_HEIGHT, launcher->size.width,
                       FOOTER_HEIGHT};
    if (!is_in_tile(launcher, footer))
        return;
    fill(launcher, footer, 0, PANEL);
    fill(launcher, (SDL_Rect){0, footer.y, footer.w, 1}, 0, RULE);
    Buttons buttons = layout_footer_buttons(launcher);
    paint_buttons(launcher, &buttons);
}

static void paint_page(const Launcher *launcher)
{
    fill(launcher, launcher->painter.tile, 0, BACKDROP);
    (launcher->rows.count > 0 ? paint_rows : paint_advice)(launcher);
    paint_sidebar(launcher);
    if (is_in_tile(launcher, (SDL_Rect){.h = HEADER_HEIGHT}))
        paint_header(launcher);
    paint_footer(launcher);
}

/* ---- The dialog ---- */

static void paint_dialog(const Launcher *launcher, const DialogLayout *layout)
{
    const Dialog *dialog = &launcher->dialog;
    if (!is_in_tile(launcher, layout->area))
        return;
    fill(launcher, layout->area, 0, 0x6C8CC4);
    fill(launcher, midp_inset(layout->area, 1), 0, BACKDROP);
    label(launcher, layout->title, left(MIDP_UI_FONT_LARGE, ACCENT), dialog->title);
    paint_buttons(launcher, &layout->buttons);
    int32_t first = (int32_t)midp_min(dialog->first_line, layout->hidden_lines);
    if (layout->hidden_lines > 0)
        label(launcher,
              (SDL_Rect){layout->text.x, layout->buttons.buttons[0].area.y, layout->text.w, 32},
              right(QUIET_TEXT), first < layout->hidden_lines ? "Scroll down for more" : "");
    midp_graphics_set_font(launcher->painter.g, launcher->painter.fonts[MIDP_UI_FONT_PLAIN]);
    midp_graphics_set_color(launcher->painter.g, TEXT);
    MidpText rest = midp_text_from_string(dialog->text);
    for (int32_t line = -first; line < layout->line_count; line++) {
        MidpText text = layout_dialog_line(launcher, &rest);
        if (line >= 0)
            midp_line_draw(launcher->painter.g, text, layout->text.x,
                           layout->text.y + line * LINE_HEIGHT);
    }
}

/* ---- The whole picture ---- */

/* What lies behind a dialog is shown at half its brightness. */
static void copy_tile(Launcher *launcher, const DialogLayout *dialog)
{
    SDL_Rect tile = launcher->painter.tile;
    MidpPixels source = midp_inspect_image(launcher->painter.image);
    for (int32_t y = 0; y < tile.h; y++) {
        uint32_t *row = &launcher->pixels[(tile.y + y) * launcher->size.width + tile.x];
        memcpy(row, &source.pixels[y * source.stride], (size_t)tile.w * sizeof *row);
        for (int32_t x = 0; dialog && x < tile.w; x++)
            if (!area_has(dialog->area, (SDL_Point){tile.x + x, tile.y + y}))
                row[x] = 0xFF000000 | (row[x] >> 1 & 0x7F7F7F);
    }
}

MidpPixels launcher_paint(Launcher *launcher)
{
    MidpSize size = launcher->size;
    if (!launcher->pixels)
        launcher->pixels = calloc((size_t)size.width * (size_t)size.height, sizeof(uint32_t));
    DialogLayout layout = layout_dialog(launcher);
    const DialogLayout *dialog = launcher->dialog.is_open ? &layout : NULL;
    for (int32_t y = 0; launcher->pixels && y < size.height; y += MIDP_TILE_HEIGHT) {
        for (int32_t x = 0; x < size.width; x += MIDP_TILE_WIDTH) {
            midp_painter_set_tile(&launcher->painter,
                                  (SDL_Rect){x, y,
                                             (int32_t)midp_min(size.width - x, MIDP_TILE_WIDTH),
                                             (int32_t)midp_min(size.height - y, MIDP_TILE_HEIGHT)});
            paint_page(launcher);
            if (dialog)
                paint_dialog(launcher, dialog);
            copy_tile(launcher, dialog);
        }
    }
    launcher->needs_painting = false;
    return (MidpPixels){launcher->pixels, size.width, size.height, size.width};
}
