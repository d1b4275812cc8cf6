/* The window's own words: the status line, a message, and the help. */
#include "host/window/bindings.h"
#include "host/window/scene.h"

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
    MOST_MESSAGE_LINES = 10,
    HELP_WIDTH = 304,
    HELP_KEYS_WIDTH = 104,
    HELP_HEADING_HEIGHT = 28,
};

static MidpTextStyle left_aligned(MidpType type, int32_t color)
{
    return (MidpTextStyle){type, color, MIDP_GRAPHICS_LEFT};
}

void midp_paint_status(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    static const char hint[] = "F10 help";
    SDL_Rect line = layout->status;
    midp_brush_fill(brush, line, 0, PANEL);
    line.x += PADDING;
    line.w -= 2 * PADDING;
    midp_brush_text(brush, line, (MidpTextStyle){MIDP_TYPE_PLAIN, QUIET_TEXT, MIDP_GRAPHICS_RIGHT},
                    hint);
    line.w -= midp_brush_text_width(brush, MIDP_TYPE_PLAIN, hint) + PADDING;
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

SDL_Rect midp_message_area(const MidpBrush *brush, const MidpLayout *layout, const char *message)
{
    char line[MIDP_SCENE_MESSAGE_SIZE];
    int32_t lines = 0;
    for (; *message && lines < MOST_MESSAGE_LINES; lines++)
        message = take_line(brush, layout, message, line);
    return (SDL_Rect){0, 0, layout->window.width, lines > 0 ? lines * LINE_HEIGHT + PADDING : 0};
}

void midp_paint_message(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    midp_brush_fill(brush, brush->tile, 0, scene->message_is_failure ? FAILURE_PANEL : PANEL);
    char line[MIDP_SCENE_MESSAGE_SIZE];
    SDL_Rect row = {PADDING, PADDING / 2, layout->window.width - 2 * PADDING, LINE_HEIGHT};
    const char *rest = scene->message;
    for (int32_t lines = 0; *rest && lines < MOST_MESSAGE_LINES; lines++, row.y += LINE_HEIGHT) {
        rest = take_line(brush, layout, rest, line);
        midp_brush_text(brush, row, left_aligned(MIDP_TYPE_PLAIN, TEXT), line);
    }
}

/* ---- The help ---- */

SDL_Rect midp_help_area(const MidpLayout *layout)
{
    int32_t height = HELP_HEADING_HEIGHT + 2 * LINE_HEIGHT + 3 * PADDING;
    const MidpBinding *binding;
    for (size_t index = 0; (binding = midp_binding_at(index)); index++)
        height += binding->help_keys ? LINE_HEIGHT : 0;
    int32_t y = layout->screen.y + (layout->screen.h - height) / 2;
    return (SDL_Rect){(layout->window.width - HELP_WIDTH) / 2,
                      SDL_max(SDL_min(y, layout->status.y - height), 0), HELP_WIDTH, height};
}

static void paint_help_line(const MidpBrush *brush, SDL_Rect *row, const char *keys,
                            const char *meaning)
{
    SDL_Rect right = {row->x + HELP_KEYS_WIDTH, row->y, row->w - HELP_KEYS_WIDTH, row->h};
    midp_brush_text(brush, *row, left_aligned(MIDP_TYPE_BOLD, ACCENT), keys);
    midp_brush_text(brush, right, left_aligned(MIDP_TYPE_PLAIN, TEXT), meaning);
    row->y += row->h;
}

void midp_paint_help(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    SDL_Rect area = midp_help_area(layout);
    midp_brush_fill(brush, area, 0, BORDER);
    midp_brush_fill(brush, midp_inset(area, 2), 0, PANEL);
    SDL_Rect row = {area.x + 2 * PADDING, area.y + PADDING, area.w - 3 * PADDING,
                    HELP_HEADING_HEIGHT};
    midp_brush_text(brush, row, left_aligned(MIDP_TYPE_LARGE, TEXT),
                    scene->typing ? "Keys while typing" : "Keys");
    row.y += row.h;
    row.h = LINE_HEIGHT;

    if (scene->typing) { /* in place of the three lines for the keypad */
        paint_help_line(brush, &row, "Characters", "Type");
        paint_help_line(brush, &row, "Backspace", "Delete");
        paint_help_line(brush, &row, "Ctrl+V", "Paste");
    }
    const MidpBinding *binding;
    for (size_t index = 0; (binding = midp_binding_at(index)); index++) {
        const char *keys = scene->typing ? binding->help_keys_while_typing : binding->help_keys;
        if (keys)
            paint_help_line(brush, &row, keys, binding->help_meaning);
    }
    row.y += PADDING;
    if (layout->shape != MIDP_SHAPE_BARE)
        paint_help_line(brush, &row, "Click a key", "Press it");
    if (scene->device->has_pointer)
        paint_help_line(brush, &row, "Click screen", "Pointer");
}
