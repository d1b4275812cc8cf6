#include "host/window/help.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const MidpBrush *brush;
    const MidpScene *scene;
    MidpBindings defaults;
    bool lists_buttons;
    const char *heading;
    int32_t rows, rows_left;
    MidpHelpPage page;
} Writer;

/* Every line passes through here, and those of the wanted page are kept. */
static void add_line(Writer *writer, const char *keys, const char *meaning)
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
    SDL_utf8strlcpy(line->meaning, meaning, sizeof line->meaning);
}

static void begin_part(Writer *writer, const char *heading)
{
    writer->heading = heading;
    writer->rows_left = 0;
}

static bool is_listed(const Writer *writer, MidpHostKey key)
{
    return key.is_button == writer->lists_buttons &&
           !(writer->scene->typing && midp_host_key_types(key));
}

/* All keys that have the meaning, on as many lines as they need. */
static void add_meaning(Writer *writer, MidpMeaning meaning, const char *words)
{
    const MidpBindings *bindings = writer->scene->bindings;
    char keys[sizeof(MidpHelpLine){0}.keys] = "", longer[2 * sizeof keys];
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++) {
        if (!midp_meanings_are_equal(row->meaning, meaning) || !is_listed(writer, row->host_key))
            continue;
        MidpHostKeyName name = midp_host_key_name(row->host_key);
        snprintf(longer, sizeof longer, "%s%s%s", keys, keys[0] ? ", " : "", name.text);
        bool fits =
            strlen(longer) < sizeof keys &&
            midp_brush_text_width(writer->brush, MIDP_TYPE_BOLD, longer) <= MIDP_HELP_KEYS_WIDTH;
        if (keys[0] && !fits) {
            add_line(writer, keys, words);
            words = "";
        }
        SDL_strlcpy(keys, fits ? longer : name.text, sizeof keys);
    }
    if (keys[0])
        add_line(writer, keys, words);
}

/* ---- The phone's keys ---- */

static void add_phone_keys(Writer *writer, MidpKey first, MidpKey last)
{
    static const char *const words[MIDP_KEY_COUNT] = {[MIDP_KEY_STAR] = "Star",
                                                      [MIDP_KEY_POUND] = "Pound",
                                                      [MIDP_KEY_UP] = "Up",
                                                      [MIDP_KEY_DOWN] = "Down",
                                                      [MIDP_KEY_LEFT] = "Left",
                                                      [MIDP_KEY_RIGHT] = "Right",
                                                      [MIDP_KEY_FIRE] = "Fire",
                                                      [MIDP_KEY_SOFT1] = "Left soft key",
                                                      [MIDP_KEY_SOFT2] = "Right soft key"};
    for (MidpKey key = first; key <= last; key++)
        add_meaning(writer, (MidpMeaning){.action = MIDP_ACTION_PHONE_KEY, .key = key},
                    words[key] ? words[key] : midp_key_name(key));
}

/* Whether all that one table binds to these phone keys is bound alike in the other. */
static bool agrees(const Writer *writer, const MidpBindings *one, const MidpBindings *other,
                   MidpKey first, MidpKey last)
{
    for (const MidpBinding *row = one->rows; row < one->rows + one->count; row++) {
        MidpMeaning meaning = row->meaning;
        if (row->host_key.is_button != writer->lists_buttons || meaning.code ||
            meaning.action != MIDP_ACTION_PHONE_KEY || meaning.key < first || meaning.key > last)
            continue;
        const MidpMeaning *others = midp_bindings_find(other, row->host_key);
        if (!others || !midp_meanings_are_equal(*others, meaning))
            return false;
    }
    return true;
}

/* One line does for a group of keys, unless the user has changed any. */
static void add_group(Writer *writer, MidpKey first, MidpKey last, const char *keys,
                      const char *words)
{
    const MidpBindings *bindings = writer->scene->bindings;
    if (keys && agrees(writer, bindings, &writer->defaults, first, last) &&
        agrees(writer, &writer->defaults, bindings, first, last))
        add_line(writer, keys, words);
    else
        add_phone_keys(writer, first, last);
}

static void add_codes(Writer *writer)
{
    const MidpBindings *bindings = writer->scene->bindings;
    for (size_t index = bindings->count; index-- > 0;) {
        const MidpBinding *row = &bindings->rows[index];
        char words[32];
        snprintf(words, sizeof words, "Key code %d", row->meaning.code);
        if (row->meaning.code && is_listed(writer, row->host_key))
            add_line(writer, midp_host_key_name(row->host_key).text, words);
    }
}

static void add_bindings(Writer *writer)
{
    bool has_digits = !writer->lists_buttons && !writer->scene->typing;
    add_group(writer, MIDP_KEY_UP, MIDP_KEY_RIGHT,
              writer->lists_buttons ? "D-pad, left stick" : "Arrows", "Navigation pad");
    add_phone_keys(writer, MIDP_KEY_FIRE, MIDP_KEY_SOFT2);
    add_group(writer, MIDP_KEY_0, MIDP_KEY_9, has_digits ? "0 to 9" : NULL, "Number keys");
    add_phone_keys(writer, MIDP_KEY_STAR, MIDP_KEY_POUND);
    add_codes(writer);
    for (MidpAction action = MIDP_ACTION_SEND_KEY; action < MIDP_ACTION_COUNT; action++) {
        MidpMeaning meaning = {.action = action};
        if (midp_meaning_on_device(meaning, writer->scene->device).action != MIDP_ACTION_NONE)
            add_meaning(writer, meaning, midp_action_facts(action)->help);
    }
}

MidpHelpPage midp_help_page(const MidpBrush *brush, const MidpLayout *layout,
                            const MidpScene *scene, int32_t rows)
{
    Writer writer = {.brush = brush, .scene = scene, .rows = rows};
    midp_bindings_set_defaults(&writer.defaults);
    begin_part(&writer, scene->typing ? "Keys while typing" : "Keys");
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
        begin_part(&writer, "Controller");
        add_bindings(&writer);
    }
    return writer.page;
}
