/* The window's own words: the status line, a message, and the help. */
#include "host/window/help.h"

#include <stdio.h>
#include <string.h>

enum {
    PANEL = 0x12151B,
    FAILURE_PANEL = 0x701C1C,
    BORDER = 0x6C8CC4,
    TEXT = 0xE8ECF4,
    QUIET_TEXT = 0x8E98AA,
    ACCENT = 0xFFC850,

    PADDING = 8,
    LINE_HEIGHT = 16,
    MOST_MESSAGE_LINES = 24,
    HELP_WIDTH = 312,
    HELP_HEADING_HEIGHT = 26,
    HELP_FRAME_HEIGHT = HELP_HEADING_HEIGHT + 2 * PADDING,
};

static MidpTextStyle left_aligned(MidpType type, int32_t color)
{
    return (MidpTextStyle){type, color, MIDP_GRAPHICS_LEFT};
}

static void paint_quiet_text(const MidpBrush *brush, SDL_Rect line, const char *text)
{
    midp_brush_text(brush, line, (MidpTextStyle){MIDP_TYPE_PLAIN, QUIET_TEXT, MIDP_GRAPHICS_RIGHT},
                    text);
}

/* With no handset to show them on, a lamp and waves take the end of the line. Returns their width.
 */
static int32_t paint_effects(const MidpBrush *brush, SDL_Rect line, const MidpScene *scene)
{
    enum { WIDTH = 32, LAMP = 8 };
    SDL_Rect area = {line.x + line.w - WIDTH, line.y + 2, WIDTH, line.h - 4};
    if (scene->is_vibrating)
        midp_paint_waves(brush, area);
    if (scene->is_backlit)
        midp_brush_fill(
            brush,
            (SDL_Rect){area.x + (WIDTH - LAMP) / 2, area.y + (area.h - LAMP) / 2, LAMP, LAMP}, LAMP,
            MIDP_GLOW);
    return scene->is_vibrating || scene->is_backlit ? WIDTH + PADDING : 0;
}

void midp_paint_status(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    char hint[MIDP_SCENE_LINE_SIZE];
    snprintf(hint, sizeof hint, "%s help",
             midp_bindings_hint(scene->bindings, MIDP_ACTION_HELP).text);
    SDL_Rect line = layout->status;
    midp_brush_fill(brush, line, 0, PANEL);
    line.x += PADDING;
    line.w -= 2 * PADDING;
    if (layout->shape == MIDP_SHAPE_BARE)
        line.w -= paint_effects(brush, line, scene);
    /* The hint gives way to a long status. */
    int32_t spare = line.w - midp_brush_text_width(brush, MIDP_TYPE_PLAIN, scene->status);
    if (spare >= midp_brush_text_width(brush, MIDP_TYPE_PLAIN, hint) + PADDING)
        paint_quiet_text(brush, line, hint);
    midp_brush_text(brush, line, left_aligned(MIDP_TYPE_PLAIN, ACCENT), scene->status);
}

/* ---- The message ---- */

static size_t character_size(const char *text)
{
    size_t size = 1;
    while ((text[size] & 0xC0) == 0x80)
        size++;
    return size;
}

/* Copies as much of a message as fits on a line, in whole words if it can, and returns the rest. */
static const char *take_line(const MidpBrush *brush, const MidpLayout *layout, const char *text,
                             char line[MIDP_SCENE_MESSAGE_SIZE])
{
    size_t length = 0, after_word = 0;
    int32_t room = layout->window.width - 2 * PADDING;
    while (text[length] && text[length] != '\n') {
        size_t size = character_size(text + length);
        memcpy(line + length, text + length, size);
        line[length + size] = '\0';
        if (line[length] == '\t')
            line[length] = ' ';
        room -= midp_brush_text_width(brush, MIDP_TYPE_PLAIN, line + length);
        if (room < 0 && length > 0) {
            length = after_word > 0 ? after_word : length;
            break;
        }
        if (line[length] == ' ' || line[length] == '/')
            after_word = length + size;
        length += size;
    }
    line[length] = '\0';
    return text + length + (text[length] == '\n');
}

static int32_t most_message_lines(const MidpLayout *layout)
{
    return SDL_min((layout->status.y - PADDING) / LINE_HEIGHT, MOST_MESSAGE_LINES);
}

SDL_Rect midp_message_area(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    char line[MIDP_SCENE_MESSAGE_SIZE];
    int32_t lines = 0;
    for (const char *message = scene->message; *message && lines < most_message_lines(layout);
         lines++)
        message = take_line(brush, layout, message, line);
    int32_t height = lines > 0 ? lines * LINE_HEIGHT + PADDING : 0;
    return (SDL_Rect){0, scene->message_is_low ? layout->status.y - height : 0,
                      layout->window.width, height};
}

void midp_paint_message(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    midp_brush_fill(brush, brush->tile, 0, scene->message_is_failure ? FAILURE_PANEL : PANEL);
    char line[MIDP_SCENE_MESSAGE_SIZE];
    int32_t top = midp_message_area(brush, layout, scene).y;
    SDL_Rect row = {PADDING, top + PADDING / 2, layout->window.width - 2 * PADDING, LINE_HEIGHT};
    const char *rest = scene->message;
    for (int32_t lines = 0; *rest && lines < most_message_lines(layout);
         lines++, row.y += LINE_HEIGHT) {
        rest = take_line(brush, layout, rest, line);
        midp_brush_text(brush, row, left_aligned(MIDP_TYPE_PLAIN, TEXT), line);
    }
}

/* ---- The help ---- */

static int32_t help_rows(const MidpLayout *layout)
{
    return SDL_min((layout->status.y - HELP_FRAME_HEIGHT) / LINE_HEIGHT, MIDP_HELP_MOST_ROWS);
}

SDL_Rect midp_help_area(const MidpLayout *layout)
{
    int32_t height = HELP_FRAME_HEIGHT + help_rows(layout) * LINE_HEIGHT;
    int32_t y = layout->screen.y + (layout->screen.h - height) / 2;
    return (SDL_Rect){(layout->window.width - HELP_WIDTH) / 2,
                      SDL_max(SDL_min(y, layout->status.y - height), 0), HELP_WIDTH, height};
}

int32_t midp_help_page_count(const MidpBrush *brush, const MidpLayout *layout,
                             const MidpScene *scene)
{
    return midp_help_page(brush, layout, scene, help_rows(layout)).page_count;
}

static void paint_help_heading(const MidpBrush *brush, SDL_Rect row, const MidpScene *scene,
                               const MidpHelpPage *page)
{
    midp_brush_text(brush, row, left_aligned(MIDP_TYPE_LARGE, TEXT), page->heading);
    if (page->page_count == 1)
        return;
    char text[MIDP_SCENE_LINE_SIZE];
    snprintf(text, sizeof text, "%d/%d, %s %s", SDL_min(scene->help_page, page->page_count),
             page->page_count, midp_bindings_hint(scene->bindings, MIDP_ACTION_HELP).text,
             scene->help_page < page->page_count ? "for more" : "closes");
    paint_quiet_text(brush, row, text);
}

void midp_paint_help(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    MidpHelpPage page = midp_help_page(brush, layout, scene, help_rows(layout));
    SDL_Rect area = midp_help_area(layout);
    midp_brush_fill(brush, area, 0, BORDER);
    midp_brush_fill(brush, midp_inset(area, 2), 0, PANEL);
    SDL_Rect heading = midp_inset(area, PADDING);
    heading.h = HELP_HEADING_HEIGHT;
    paint_help_heading(brush, heading, scene, &page);

    SDL_Rect keys = {heading.x, heading.y + heading.h, MIDP_HELP_KEYS_WIDTH, LINE_HEIGHT};
    for (int32_t index = 0; index < page.line_count; index++, keys.y += LINE_HEIGHT) {
        SDL_Rect meaning = {keys.x + keys.w + PADDING, keys.y, heading.w - keys.w - PADDING,
                            keys.h};
        midp_brush_text(brush, keys, left_aligned(MIDP_TYPE_BOLD, ACCENT), page.lines[index].keys);
        midp_brush_text(brush, meaning, left_aligned(MIDP_TYPE_PLAIN, TEXT),
                        page.lines[index].meaning);
    }
}
