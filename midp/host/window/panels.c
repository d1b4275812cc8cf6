/* The window's own text: the status line, a message, and the help. */
#include "host/window/scene.h"

#include "screens/screens.h"

#include <stdio.h>
#include <string.h>

enum {
    FAILURE_PANEL = 0x701C1C,

    PADDING = 8,
    LINE_HEIGHT = 16,
    MOST_MESSAGE_LINES = 24,
    HELP_WIDTH = 312,
    HELP_HEADING_HEIGHT = 26,
    HELP_FRAME_HEIGHT = HELP_HEADING_HEIGHT + 2 * PADDING,
};

static MidpTextStyle left_aligned(MidpUiFont type, int32_t color)
{
    return (MidpTextStyle){type, color, MIDP_GRAPHICS_LEFT};
}

static void paint_quiet_text(const MidpPainter *painter, SDL_Rect line, const char *text)
{
    midp_painter_text(painter, line,
                      (MidpTextStyle){MIDP_UI_FONT_PLAIN, MIDP_QUIET_TEXT, MIDP_GRAPHICS_RIGHT},
                      text);
}

/* ---- The status line ---- */

/* With no handset, the backlight and the vibration show at the end of the status line. Returns the
 * width that they take. */
static int32_t paint_effects(const MidpPainter *painter, SDL_Rect line, const MidpScene *scene)
{
    enum { WIDTH = 32, LAMP = 8 };
    SDL_Rect area = {line.x + line.w - WIDTH, line.y + 2, WIDTH, line.h - 4};
    if (scene->is_vibrating)
        midp_paint_waves(painter, area);
    if (scene->is_backlit)
        midp_painter_fill(
            painter,
            (SDL_Rect){area.x + (WIDTH - LAMP) / 2, area.y + (area.h - LAMP) / 2, LAMP, LAMP}, LAMP,
            MIDP_GLOW);
    return scene->is_vibrating || scene->is_backlit ? WIDTH + PADDING : 0;
}

/* At the start of the status line. Returns the width that it takes. */
static int32_t paint_recording(const MidpPainter *painter, SDL_Rect line, const MidpScene *scene)
{
    enum { LAMP = 10, WIDTH = 72 };
    char text[32];
    if (!scene->is_recording)
        return 0;
    snprintf(text, sizeof text, "GIF %d:%02d", scene->recorded_seconds / 60,
             scene->recorded_seconds % 60);
    midp_painter_fill(painter, (SDL_Rect){line.x, line.y + (line.h - LAMP) / 2, LAMP, LAMP}, LAMP,
                      MIDP_RECORDING);
    line.x += LAMP + PADDING / 2;
    midp_painter_text(painter, line, left_aligned(MIDP_UI_FONT_BOLD, MIDP_TEXT), text);
    return WIDTH;
}

/* It names its key if that works now, and if there is room. */
static void paint_menu_button(const MidpPainter *painter, SDL_Rect area, const MidpScene *scene)
{
    char label[MIDP_SCENE_LINE_SIZE];
    snprintf(label, sizeof label, "%s menu",
             midp_bindings_hint(scene->bindings, MIDP_ACTION_MENU).text);
    area = midp_inset(area, 2);
    bool names_key =
        !scene->typing && midp_painter_text_width(painter, MIDP_UI_FONT_PLAIN, label) <= area.w;
    midp_painter_fill(painter, area, 6, MIDP_BUTTON);
    midp_painter_text(painter, area,
                      (MidpTextStyle){MIDP_UI_FONT_PLAIN, MIDP_TEXT, MIDP_GRAPHICS_HCENTER},
                      names_key ? label : "Menu");
}

/* It names the menu's button to someone who holds a controller. */
static void write_hint(const MidpScene *scene, char hint[MIDP_SCENE_LINE_SIZE])
{
    const MidpBindings *bindings = scene->bindings;
    char button[64] = "";
    for (size_t index = bindings->count; scene->has_controller && index-- > 0;) {
        MidpBinding row = bindings->rows[index];
        if (row.host_key.is_button && row.target.action == MIDP_ACTION_MENU)
            snprintf(button, sizeof button, ",  %s menu", midp_host_key_name(row.host_key).text);
    }
    snprintf(hint, MIDP_SCENE_LINE_SIZE, "%s help%s",
             midp_bindings_hint(bindings, MIDP_ACTION_HELP).text, button);
}

/* The hint, and then the button, give way to a long status. */
void midp_paint_status(const MidpPainter *painter, const MidpLayout *layout, const MidpScene *scene)
{
    char hint[MIDP_SCENE_LINE_SIZE];
    write_hint(scene, hint);
    SDL_Rect line = layout->status;
    midp_painter_fill(painter, line, 0, MIDP_PANEL);
    line.x += PADDING;
    line.x += paint_recording(painter, line, scene);
    line.w = layout->status.w - PADDING - line.x;
    int32_t needed = midp_painter_text_width(painter, MIDP_UI_FONT_PLAIN, scene->text.status);
    if (line.x + needed <= layout->menu_button.x) {
        paint_menu_button(painter, layout->menu_button, scene);
        line.w = SDL_max(line.w - layout->menu_button.w, needed);
    }
    if (layout->shape == MIDP_SHAPE_BARE)
        line.w -= paint_effects(painter, line, scene);
    if (line.w - needed >= midp_painter_text_width(painter, MIDP_UI_FONT_PLAIN, hint) + PADDING)
        paint_quiet_text(painter, line, hint);
    midp_painter_text(painter, line, left_aligned(MIDP_UI_FONT_PLAIN, MIDP_ACCENT),
                      scene->text.status);
}

/* ---- The message ---- */

static int32_t most_message_lines(const MidpLayout *layout)
{
    return SDL_min((layout->status.y - PADDING) / LINE_HEIGHT, MOST_MESSAGE_LINES);
}

static MidpText take_line(const MidpPainter *painter, const MidpLayout *layout, MidpText *message)
{
    return midp_wrap_line(painter->fonts[MIDP_UI_FONT_PLAIN], message,
                          layout->window.width - 2 * PADDING, true);
}

SDL_Rect midp_message_area(const MidpPainter *painter, const MidpLayout *layout,
                           const MidpScene *scene)
{
    MidpText rest = midp_text_from_string(scene->text.message);
    int32_t lines = 0;
    for (; rest.length > 0 && lines < most_message_lines(layout); lines++)
        take_line(painter, layout, &rest);
    int32_t height = lines > 0 ? lines * LINE_HEIGHT + PADDING : 0;
    return (SDL_Rect){0, scene->text.message_is_low ? layout->status.y - height : 0,
                      layout->window.width, height};
}

void midp_paint_message(const MidpPainter *painter, const MidpLayout *layout,
                        const MidpScene *scene)
{
    midp_painter_fill(painter, painter->tile, 0,
                      scene->text.message_is_failure ? FAILURE_PANEL : MIDP_PANEL);
    const MidpFont *font = painter->fonts[MIDP_UI_FONT_PLAIN];
    midp_graphics_set_font(painter->g, font);
    midp_graphics_set_color(painter->g, MIDP_TEXT);
    int32_t top = midp_message_area(painter, layout, scene).y + PADDING / 2 +
                  (LINE_HEIGHT - midp_font_get_height(font) + 1) / 2;
    MidpText rest = midp_text_from_string(scene->text.message);
    for (int32_t line = 0; rest.length > 0 && line < most_message_lines(layout); line++)
        midp_line_draw(painter->g, take_line(painter, layout, &rest), PADDING,
                       top + line * LINE_HEIGHT);
}

/* ---- The help's text ---- */

typedef struct {
    const MidpPainter *painter;
    const MidpScene *scene;
    MidpBindings defaults;
    bool lists_buttons;
    const char *heading;
    int32_t rows, rows_left;
    MidpHelpPage page;
} HelpWriter;

/* Every line of the help is counted, and only those of the wanted page are kept. */
static void add_line(HelpWriter *writer, const char *keys, const char *description)
{
    MidpHelpPage *page = &writer->page;
    bool starts_page = writer->rows_left == 0;
    page->page_count += starts_page;
    writer->rows_left = (starts_page ? writer->rows : writer->rows_left) - 1;
    if (page->page_count > writer->scene->help_page)
        return;
    if (starts_page) {
        page->heading = writer->heading;
        page->line_count = 0;
    }
    MidpHelpLine *line = &page->lines[page->line_count++];
    SDL_utf8strlcpy(line->keys, keys, sizeof line->keys);
    SDL_utf8strlcpy(line->description, description, sizeof line->description);
}

static void begin_section(HelpWriter *writer, const char *heading)
{
    writer->heading = heading;
    writer->rows_left = 0;
}

static bool is_listed(const HelpWriter *writer, MidpHostKey key)
{
    return key.is_button == writer->lists_buttons &&
           !(writer->scene->typing && midp_host_key_edits_text(key));
}

/* All keys that are bound to the target, on as many lines as they need. */
static void add_target(HelpWriter *writer, MidpTarget target, const char *description)
{
    const MidpBindings *bindings = writer->scene->bindings;
    char keys[sizeof(MidpHelpLine){0}.keys] = "", longer[2 * sizeof keys];
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++) {
        if (!midp_targets_are_equal(row->target, target) || !is_listed(writer, row->host_key))
            continue;
        MidpHostKeyName name = midp_host_key_name(row->host_key);
        snprintf(longer, sizeof longer, "%s%s%s", keys, keys[0] ? ", " : "", name.text);
        bool fits = strlen(longer) < sizeof keys &&
                    midp_painter_text_width(writer->painter, MIDP_UI_FONT_BOLD, longer) <=
                        MIDP_HELP_KEYS_WIDTH;
        if (keys[0] && !fits) {
            add_line(writer, keys, description);
            description = "";
        }
        SDL_strlcpy(keys, fits ? longer : name.text, sizeof keys);
    }
    if (keys[0])
        add_line(writer, keys, description);
}

static void add_phone_keys(HelpWriter *writer, MidpKey first, MidpKey last)
{
    for (MidpKey key = first; key <= last; key++)
        add_target(writer, (MidpTarget){.action = MIDP_ACTION_PHONE_KEY, .key = key},
                   midp_phone_key_title(key));
}

/* Whether all that one table binds to these phone keys is bound alike in the other. */
static bool is_subset(const HelpWriter *writer, const MidpBindings *one, const MidpBindings *other,
                      MidpKey first, MidpKey last)
{
    for (const MidpBinding *row = one->rows; row < one->rows + one->count; row++) {
        MidpTarget target = row->target;
        if (row->host_key.is_button != writer->lists_buttons || target.code ||
            target.action != MIDP_ACTION_PHONE_KEY || target.key < first || target.key > last)
            continue;
        const MidpTarget *others = midp_bindings_find(other, row->host_key);
        if (!others || !midp_targets_are_equal(*others, target))
            return false;
    }
    return true;
}

/* A group such as the arrows takes one line, unless the user has rebound any of its keys. */
static void add_group(HelpWriter *writer, MidpKey first, MidpKey last, const char *keys,
                      const char *description)
{
    const MidpBindings *bindings = writer->scene->bindings;
    if (keys && is_subset(writer, bindings, &writer->defaults, first, last) &&
        is_subset(writer, &writer->defaults, bindings, first, last))
        add_line(writer, keys, description);
    else
        add_phone_keys(writer, first, last);
}

static void add_codes(HelpWriter *writer)
{
    const MidpBindings *bindings = writer->scene->bindings;
    for (size_t index = bindings->count; index-- > 0;) {
        const MidpBinding *row = &bindings->rows[index];
        char description[32];
        snprintf(description, sizeof description, "Key code %d", row->target.code);
        if (row->target.code && is_listed(writer, row->host_key))
            add_line(writer, midp_host_key_name(row->host_key).text, description);
    }
}

static void add_bindings(HelpWriter *writer)
{
    bool has_digits = !writer->lists_buttons && !writer->scene->typing;
    add_group(writer, MIDP_KEY_UP, MIDP_KEY_RIGHT,
              writer->lists_buttons ? "D-pad, left stick" : "Arrows", "Navigation pad");
    add_phone_keys(writer, MIDP_KEY_FIRE, MIDP_KEY_SOFT2);
    add_group(writer, MIDP_KEY_0, MIDP_KEY_9, has_digits ? "0 to 9" : NULL, "Number keys");
    add_phone_keys(writer, MIDP_KEY_STAR, MIDP_KEY_POUND);
    add_codes(writer);
    for (MidpAction action = MIDP_ACTION_SEND_KEY; action < MIDP_ACTION_COUNT; action++) {
        MidpTarget target = {.action = action};
        if (midp_target_on_device(target, writer->scene->device).action != MIDP_ACTION_NONE)
            add_target(writer, target, midp_action_info(action)->help);
    }
}

MidpHelpPage midp_help_page(const MidpPainter *painter, const MidpLayout *layout,
                            const MidpScene *scene, int32_t rows)
{
    HelpWriter writer = {.painter = painter, .scene = scene, .rows = rows};
    midp_bindings_set_defaults(&writer.defaults);
    begin_section(&writer, scene->typing ? "Keys while typing" : "Keys");
    if (scene->typing) {
        add_line(&writer, "Characters", "Type");
        add_line(&writer, "Backspace", "Delete");
        add_line(&writer, "Ctrl+V", "Paste");
    }
    add_bindings(&writer);
    if (layout->shape != MIDP_SHAPE_BARE)
        add_line(&writer, "Click a key", "Press it");
    if (scene->device->has_pointer)
        add_line(&writer, "Click the screen", "Pointer");
    if (scene->has_controller) {
        writer.lists_buttons = true;
        begin_section(&writer, "Controller");
        add_bindings(&writer);
    }
    return writer.page;
}

/* ---- Drawing the help ---- */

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

int32_t midp_help_page_count(const MidpPainter *painter, const MidpLayout *layout,
                             const MidpScene *scene)
{
    return midp_help_page(painter, layout, scene, help_rows(layout)).page_count;
}

static void paint_help_heading(const MidpPainter *painter, SDL_Rect row, const MidpScene *scene,
                               const MidpHelpPage *page)
{
    midp_painter_text(painter, row, left_aligned(MIDP_UI_FONT_LARGE, MIDP_TEXT), page->heading);
    if (page->page_count == 1)
        return;
    char text[MIDP_SCENE_LINE_SIZE];
    snprintf(text, sizeof text, "%d/%d, %s %s", SDL_min(scene->help_page, page->page_count),
             page->page_count, midp_bindings_hint(scene->bindings, MIDP_ACTION_HELP).text,
             scene->help_page < page->page_count ? "for more" : "closes");
    paint_quiet_text(painter, row, text);
}

void midp_paint_help(const MidpPainter *painter, const MidpLayout *layout, const MidpScene *scene)
{
    MidpHelpPage page = midp_help_page(painter, layout, scene, help_rows(layout));
    SDL_Rect area = midp_help_area(layout);
    midp_painter_fill(painter, area, 0, MIDP_BORDER);
    midp_painter_fill(painter, midp_inset(area, 2), 0, MIDP_PANEL);
    SDL_Rect heading = midp_inset(area, PADDING);
    heading.h = HELP_HEADING_HEIGHT;
    paint_help_heading(painter, heading, scene, &page);

    SDL_Rect keys = {heading.x, heading.y + heading.h, MIDP_HELP_KEYS_WIDTH, LINE_HEIGHT};
    for (int32_t index = 0; index < page.line_count; index++, keys.y += LINE_HEIGHT) {
        SDL_Rect description = {keys.x + keys.w + PADDING, keys.y, heading.w - keys.w - PADDING,
                                keys.h};
        midp_painter_text(painter, keys, left_aligned(MIDP_UI_FONT_BOLD, MIDP_ACCENT),
                          page.lines[index].keys);
        midp_painter_text(painter, description, left_aligned(MIDP_UI_FONT_PLAIN, MIDP_TEXT),
                          page.lines[index].description);
    }
}
