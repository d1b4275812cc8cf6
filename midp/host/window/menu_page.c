#include "host/window/menu_page.h"

#include "host/window/scene.h"
#include "screens/screens.h"

enum {
    MARGIN = 4,
    PADDING = 8,
    WIDEST = 400,
    TITLE_HEIGHT = 34,
    BACK_WIDTH = 72,
    ROW_HEIGHT = 22,
    MOST_ROWS_IN_VIEW = 15,
    HIGHEST_CELL = 128,
    CELL_GUTTER = 14, /* left of a picture, for the slot's number */
    LINE_HEIGHT = 16,
    FEWEST_NOTE_LINES = 2, /* so that the panel keeps its size while the selection moves */
    MOST_NOTE_LINES = 8,
    SCROLL_BAR_WIDTH = 10,
    STEP_WIDTH = 28,
    NUMBER_WIDTH = 48,
    /* The menu is enlarged once more for each time that the window holds this. */
    SCALE_WIDTH = 420,
    SCALE_HEIGHT = 480,
};

enum { SELECTION = 0x2C4470, WELL = 0x07090C, DISABLED_TEXT = 0x586070 };

/* ---- Where things lie ---- */

static MidpText take_line(const MidpPainter *painter, int32_t width, MidpText *text)
{
    return midp_wrap_line(painter->fonts[MIDP_UI_FONT_PLAIN], text, width, true);
}

static int32_t note_height(const MidpPainter *painter, const MidpMenuPage *page, int32_t width)
{
    MidpText rest = midp_text_from_string(page->note);
    int32_t lines = 0;
    for (; rest.length > 0 && lines < MOST_NOTE_LINES; lines++)
        take_line(painter, width, &rest);
    return SDL_max(lines, FEWEST_NOTE_LINES) * LINE_HEIGHT + PADDING;
}

static void size_rows(MidpMenuLayout *layout, const MidpMenuPage *page, int32_t room)
{
    if (page->is_grid) {
        int32_t lines = page->count / MIDP_MENU_COLUMNS;
        layout->rows_in_view = page->count;
        layout->rows.h = SDL_min(room / lines, HIGHEST_CELL) * lines;
        return;
    }
    layout->rows_in_view = midp_clamp(room / ROW_HEIGHT, 1, MOST_ROWS_IN_VIEW);
    layout->rows_in_view = SDL_min(layout->rows_in_view, page->count);
    layout->rows.h = layout->rows_in_view * ROW_HEIGHT;
}

MidpMenuLayout midp_menu_layout(const MidpPainter *painter, const MidpLayout *window,
                                const MidpMenuPage *page)
{
    MidpSize room = {window->window.width, window->status.y};
    int32_t scale = SDL_max(SDL_min(room.width / SCALE_WIDTH, room.height / SCALE_HEIGHT), 1);
    room = (MidpSize){room.width / scale, room.height / scale};
    int32_t width = SDL_min(room.width - 2 * MARGIN, WIDEST), inner = width - 2 * PADDING;
    int32_t note = note_height(painter, page, inner), frame = TITLE_HEIGHT + note + PADDING;

    MidpMenuLayout layout = {.scale = scale};
    size_rows(&layout, page, room.height - 2 * MARGIN - frame);
    int32_t height = frame + layout.rows.h;
    layout.panel = (SDL_Rect){(room.width - width) / 2, (room.height - height) / 2, width, height};
    int32_t x = layout.panel.x + PADDING, y = layout.panel.y + TITLE_HEIGHT;
    layout.title =
        (SDL_Rect){x, layout.panel.y + 2, inner - BACK_WIDTH - PADDING, TITLE_HEIGHT - 4};
    layout.back = (SDL_Rect){x + inner - BACK_WIDTH, layout.panel.y + 7, BACK_WIDTH, 20};
    layout.rows = (SDL_Rect){x, page->is_question ? y + note : y, inner, layout.rows.h};
    layout.note = (SDL_Rect){x, page->is_question ? y : y + layout.rows.h + MARGIN, inner, note};
    if (layout.rows_in_view < page->count) {
        layout.rows.w -= SCROLL_BAR_WIDTH;
        layout.scroll_bar =
            (SDL_Rect){x + layout.rows.w, layout.rows.y, SCROLL_BAR_WIDTH, layout.rows.h};
    }
    return layout;
}

SDL_Rect midp_menu_row_area(const MidpMenuLayout *layout, const MidpMenuPage *page, int32_t index)
{
    SDL_Rect rows = layout->rows;
    if (page->is_grid) {
        int32_t width = rows.w / MIDP_MENU_COLUMNS;
        int32_t height = rows.h / (page->count / MIDP_MENU_COLUMNS);
        return (SDL_Rect){rows.x + index % MIDP_MENU_COLUMNS * width,
                          rows.y + index / MIDP_MENU_COLUMNS * height, width, height};
    }
    if (index < page->top || index >= page->top + layout->rows_in_view)
        return (SDL_Rect){0};
    return (SDL_Rect){rows.x, rows.y + (index - page->top) * ROW_HEIGHT, rows.w, ROW_HEIGHT};
}

SDL_Rect midp_menu_step_area(SDL_Rect row, int32_t direction)
{
    int32_t from_right = direction > 0 ? STEP_WIDTH : 2 * STEP_WIDTH + NUMBER_WIDTH;
    return (SDL_Rect){row.x + row.w - from_right, row.y, STEP_WIDTH, row.h};
}

SDL_Rect midp_menu_in_window(const MidpMenuLayout *layout, SDL_Rect area)
{
    int32_t scale = layout->scale;
    return (SDL_Rect){area.x * scale, area.y * scale, area.w * scale, area.h * scale};
}

/* ---- Pictures ---- */

static SDL_Rect well_of(SDL_Rect cell)
{
    return (SDL_Rect){cell.x + CELL_GUTTER, cell.y + MARGIN, cell.w - CELL_GUTTER - MARGIN,
                      cell.h - MARGIN - LINE_HEIGHT};
}

SDL_Rect midp_menu_picture_area(const MidpMenuLayout *layout, const MidpMenuPage *page,
                                int32_t index)
{
    const MidpPng *picture = page->rows[index].picture;
    SDL_Rect well = midp_menu_in_window(layout, well_of(midp_menu_row_area(layout, page, index)));
    MidpSize size = {midp_clamp(picture->width * well.h / picture->height, 1, well.w),
                     midp_clamp(picture->height * well.w / picture->width, 1, well.h)};
    return (SDL_Rect){well.x + (well.w - size.width) / 2, well.y + (well.h - size.height) / 2,
                      size.width, size.height};
}

uint32_t midp_picture_sample(const MidpPng *picture, MidpSize size, SDL_Point point)
{
    int32_t left = point.x * picture->width / size.width;
    int32_t top = point.y * picture->height / size.height;
    int32_t right = SDL_max((point.x + 1) * picture->width / size.width, left + 1);
    int32_t bottom = SDL_max((point.y + 1) * picture->height / size.height, top + 1);
    uint32_t color = 0, count = (uint32_t)((right - left) * (bottom - top));
    for (int32_t channel = 0; channel < 3; channel++) {
        uint32_t sum = 0;
        for (int32_t y = top; y < bottom; y++)
            for (int32_t x = left; x < right; x++)
                sum += picture->rgba[4 * (y * picture->width + x) + channel];
        color = color << 8 | sum / count;
    }
    return color;
}

/* ---- Drawing ---- */

static MidpTextStyle centered(MidpUiFont font, int32_t color)
{
    return (MidpTextStyle){font, color, MIDP_GRAPHICS_HCENTER};
}

static void paint_button(const MidpPainter *painter, SDL_Rect area, const char *label)
{
    midp_painter_fill(painter, area, 6, MIDP_BUTTON);
    midp_painter_text(painter, area, centered(MIDP_UI_FONT_PLAIN, MIDP_TEXT), label);
}

/* A marked cell is a slot that holds a state. */
static void paint_cell(const MidpPainter *painter, SDL_Rect area, const MidpMenuRow *row)
{
    SDL_Rect well = well_of(area);
    SDL_Rect caption = {area.x, well.y + well.h, area.w, LINE_HEIGHT};
    bool is_roomy = midp_painter_text_width(painter, MIDP_UI_FONT_PLAIN, row->value) <= well.w;
    midp_painter_fill(painter, well, 0, WELL);
    midp_painter_text(painter, (SDL_Rect){area.x, well.y, CELL_GUTTER, LINE_HEIGHT},
                      centered(MIDP_UI_FONT_BOLD, MIDP_ACCENT), row->label);
    if (!row->picture)
        midp_painter_text(painter, well, centered(MIDP_UI_FONT_PLAIN, DISABLED_TEXT),
                          row->is_marked ? "No picture" : "Empty");
    midp_painter_text(
        painter, is_roomy ? (SDL_Rect){well.x, caption.y, well.w, caption.h} : caption,
        centered(is_roomy ? MIDP_UI_FONT_PLAIN : MIDP_UI_FONT_SMALL, MIDP_TEXT), row->value);
}

static void paint_mark(const MidpPainter *painter, SDL_Rect line, bool is_marked)
{
    enum { SIZE = 10 };
    SDL_Rect dot = {line.x, line.y + (line.h - SIZE) / 2, SIZE, SIZE};
    midp_painter_fill(painter, dot, SIZE, is_marked ? MIDP_ACCENT : DISABLED_TEXT);
    if (!is_marked)
        midp_painter_fill(painter, midp_inset(dot, 1), SIZE - 2, MIDP_PANEL);
}

static void paint_number(const MidpPainter *painter, SDL_Rect area, const char *number)
{
    SDL_Rect lower = midp_menu_step_area(area, -1);
    paint_button(painter, midp_inset(lower, 2), "-");
    paint_button(painter, midp_inset(midp_menu_step_area(area, 1), 2), "+");
    midp_painter_text(painter, (SDL_Rect){lower.x + lower.w, area.y, NUMBER_WIDTH, area.h},
                      centered(MIDP_UI_FONT_BOLD, MIDP_ACCENT), number);
}

static void cut_left(SDL_Rect *area, int32_t width)
{
    area->x += width;
    area->w -= width;
}

static void paint_row(const MidpPainter *painter, SDL_Rect area, const MidpMenuRow *row)
{
    enum { MARK_WIDTH = 18, ARROW_WIDTH = 14 };
    SDL_Rect line = {area.x + PADDING, area.y, area.w - 2 * PADDING, area.h};
    MidpTextStyle label = {MIDP_UI_FONT_BOLD, row->is_disabled ? DISABLED_TEXT : MIDP_TEXT,
                           MIDP_GRAPHICS_LEFT};
    MidpTextStyle value = {MIDP_UI_FONT_PLAIN, row->is_disabled ? DISABLED_TEXT : MIDP_QUIET_TEXT,
                           MIDP_GRAPHICS_RIGHT};
    if (row->kind == MIDP_ROW_OPTION) {
        paint_mark(painter, line, row->is_marked);
        cut_left(&line, MARK_WIDTH);
    } else if (row->kind == MIDP_ROW_LINK) {
        midp_painter_text(painter, line, value, ">");
        line.w -= ARROW_WIDTH;
        value.color = row->is_disabled ? DISABLED_TEXT : MIDP_ACCENT;
    }
    midp_painter_text(painter, line, label, row->label);
    cut_left(&line, midp_painter_text_width(painter, label.font, row->label) + PADDING);
    if (row->kind == MIDP_ROW_NUMBER)
        paint_number(painter, area, row->value);
    else
        midp_painter_text(painter, line, value, row->value);
}

static void paint_scroll_bar(const MidpPainter *painter, const MidpMenuLayout *layout,
                             const MidpMenuPage *page)
{
    SDL_Rect track = layout->scroll_bar;
    cut_left(&track, MARGIN);
    SDL_Rect thumb = {track.x, track.y + track.h * page->top / page->count, track.w,
                      track.h * layout->rows_in_view / page->count + 1};
    midp_painter_fill(painter, track, 0, MIDP_BUTTON);
    midp_painter_fill(painter, thumb, 0, MIDP_BORDER);
}

static void paint_note(const MidpPainter *painter, SDL_Rect area, const MidpMenuPage *page)
{
    if (!page->is_question)
        midp_painter_fill(painter, (SDL_Rect){area.x, area.y, area.w, 1}, 0, MIDP_BUTTON);
    midp_graphics_set_font(painter->g, painter->fonts[MIDP_UI_FONT_PLAIN]);
    midp_graphics_set_color(painter->g, page->note_is_news  ? MIDP_ACCENT
                                        : page->is_question ? MIDP_TEXT
                                                            : MIDP_QUIET_TEXT);
    MidpText rest = midp_text_from_string(page->note);
    for (int32_t y = MARGIN; rest.length > 0 && y + LINE_HEIGHT <= area.h; y += LINE_HEIGHT)
        midp_line_draw(painter->g, take_line(painter, area.w, &rest), area.x, area.y + y + 1);
}

void midp_paint_menu(const MidpPainter *painter, const MidpMenuLayout *layout,
                     const MidpMenuPage *page)
{
    midp_painter_fill(painter, layout->panel, 0, MIDP_BORDER);
    midp_painter_fill(painter, midp_inset(layout->panel, 2), 0, MIDP_PANEL);
    midp_painter_text(painter, layout->title,
                      (MidpTextStyle){MIDP_UI_FONT_LARGE, MIDP_TEXT, MIDP_GRAPHICS_LEFT},
                      page->title);
    paint_button(painter, layout->back, page->back_label);
    for (int32_t index = 0; index < page->count; index++) {
        SDL_Rect area = midp_menu_row_area(layout, page, index);
        if (!SDL_HasIntersection(&area, &painter->tile))
            continue;
        if (index == page->selected)
            midp_painter_fill(painter, area, 6, SELECTION);
        (page->is_grid ? paint_cell : paint_row)(painter, area, &page->rows[index]);
    }
    if (layout->scroll_bar.w > 0)
        paint_scroll_bar(painter, layout, page);
    paint_note(painter, layout->note, page);
}
