/* TextField: its text and constraints, how it is drawn, and how the user types into it. */
#include <midp/text_field.h>

#include "base/base.h"
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 65535, BYTES_PER_UNIT = 2 + 2 + 3 /* as a unit, as shown, and in UTF-8 */ };

typedef enum {
    TYPING_SENTENCES,
    TYPING_LOWER_CASE,
    TYPING_UPPER_CASE,
    TYPING_DIGITS,
    TYPING_MODES,
} TypingMode;

struct MidpTextField {
    MidpItem item;
    int32_t max_size, constraints;
    int32_t length, caret;
    /* The text three ways, in one allocation that begins at `units`. */
    uint16_t *units;
    uint16_t *shown; /* with stars for a password */
    char *string;

    TypingMode mode;
    /* While `taps` is positive, that key again replaces the character before the caret. */
    int32_t taps;
    MidpKey tapped_key;
    MidpArea text_area; /* as of the last layout */
};

/* ---- Changing the text ---- */

typedef enum { SPLICED, TOO_LONG, NOT_ALLOWED, NO_MEMORY } SpliceResult;

static bool meets_constraints(int32_t constraints, const uint16_t *units, int32_t length)
{
    int32_t kind = constraints & MIDP_TEXT_FIELD_CONSTRAINT_MASK;
    for (int32_t index = 0; index < length; index++) {
        uint16_t unit = units[index];
        if ('0' <= unit && unit <= '9')
            continue;
        if (kind == MIDP_TEXT_FIELD_NUMERIC && !(unit == '-' && index == 0))
            return false;
        if (kind == MIDP_TEXT_FIELD_PHONENUMBER && unit != '+' && unit != '*' && unit != '#')
            return false;
    }
    return true;
}

static void adopt_units(MidpTextField *field, uint16_t *units, int32_t length)
{
    free(field->units);
    field->units = units;
    field->shown = units + length;
    field->string = (char *)(field->shown + length);
    field->item.object.extra_size += (size_t)(length - field->length) * BYTES_PER_UNIT;
    field->length = length;
    field->taps = 0;
    midp_text_write(midp_text_from_units(units, length), field->string);
    midp_item_changed(&field->item);
}

/* Replaces `length` units at `offset`, and puts the caret after the new ones. If it cannot, it
 * returns the reason and throws nothing. */
static SpliceResult splice(MidpTextField *field, int32_t offset, int32_t length, MidpText text)
{
    int32_t kept = field->length - length;
    if (text.length > field->max_size - kept)
        return TOO_LONG;
    int32_t end = offset + (int32_t)text.length, size = kept + (int32_t)text.length;
    uint16_t *units = calloc((size_t)size + 1, BYTES_PER_UNIT);
    if (!units)
        return NO_MEMORY;
    for (int32_t index = 0; index < size; index++) {
        if (index < offset)
            units[index] = field->units[index];
        else
            units[index] =
                index < end ? midp_text_next(&text) : field->units[index - end + offset + length];
    }
    if (!meets_constraints(field->constraints, units, size)) {
        free(units);
        return NOT_ALLOWED;
    }
    adopt_units(field, units, size);
    field->caret = end;
    return SPLICED;
}

/* Whether the position lies inside a surrogate pair, where no caret belongs. */
static bool splits_pair(const MidpTextField *field, int32_t position)
{
    return 0 < position && position < field->length &&
           midp_is_high_surrogate(field->units[position - 1]) &&
           midp_is_low_surrogate(field->units[position]);
}

/* The splice for the game's own calls: it throws, and keeps the caret after the same character. */
static MidpStatus replace(MidpTextField *field, int32_t offset, int32_t length, MidpText text)
{
    MidpPhone *phone = field->item.object.phone;
    int32_t caret = field->caret, taps = field->taps;
    SpliceResult result = splice(field, offset, length, text);
    if (result == TOO_LONG)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the text would be longer than %d characters", field->max_size);
    if (result == NOT_ALLOWED)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the text would break the field's constraints");
    if (result == NO_MEMORY)
        return midp_fail_memory(phone);
    if (caret < offset)
        field->caret = caret;
    else if (caret > offset + length)
        field->caret += caret - offset - length;
    /* A listener may rewrite the text after each tap, in capitals say, and the tapping goes on. */
    if (text.length == length && field->caret == caret)
        field->taps = taps;
    return MIDP_OK;
}

/* ---- Lines and the caret ---- */

/* A wrapped line: the units from `start` to `end` - 1. The caret may also stand at `end` on the
 * last line. */
typedef struct {
    int32_t number, start, end;
    bool is_last;
} Line;

static const MidpFont *font_of(const MidpTextField *field)
{
    return midp_screen_font(field->item.object.phone);
}

static Line line_from(const MidpTextField *field, int32_t number, int32_t start)
{
    MidpText rest = midp_text_from_units(field->shown + start, field->length - start);
    int32_t room = field->text_area.right - field->text_area.left;
    int32_t end = start + (int32_t)midp_wrap_line(font_of(field), &rest, room, true).length;
    bool ends_in_break = end > start && field->shown[end - 1] == '\n';
    return (Line){number, start, end, end == field->length && !ends_in_break};
}

static Line next_line(const MidpTextField *field, Line line)
{
    return line_from(field, line.number + 1, line.end);
}

/* The first line that has this number or holds this position, or else the last line. */
static Line find_line(const MidpTextField *field, int32_t number, int32_t position)
{
    Line line = line_from(field, 0, 0);
    while (!line.is_last && line.number < number && line.end <= position)
        line = next_line(field, line);
    return line;
}

static int32_t x_of(const MidpTextField *field, Line line, int32_t position)
{
    int32_t x = field->text_area.left;
    for (int32_t index = line.start; index < position; index++)
        x += midp_line_unit_width(font_of(field), field->shown[index]);
    return (int32_t)midp_min(x, field->text_area.right);
}

static void place_caret(MidpTextField *field, Line line, int32_t x)
{
    int32_t left = field->text_area.left;
    field->taps = 0;
    for (field->caret = line.start; field->caret < line.end - !line.is_last; field->caret++) {
        int32_t width = midp_line_unit_width(font_of(field), field->shown[field->caret]);
        if (x <= left + width / 2)
            break;
        left += width;
    }
    field->caret -= splits_pair(field, field->caret);
}

static MidpReaction click(MidpItem *item, int32_t x, int32_t y)
{
    MidpTextField *field = (MidpTextField *)item;
    int32_t number = (y - field->text_area.top) / font_of(field)->height;
    place_caret(field, find_line(field, number, INT32_MAX), x);
    return MIDP_ITEM_MOVED;
}

/* Moves the caret a line up (-1) or down (1). False if there is no such line. */
static bool move_by_line(MidpTextField *field, int32_t direction)
{
    Line line = find_line(field, INT32_MAX, field->caret);
    if (direction < 0 ? line.number == 0 : line.is_last)
        return false;
    place_caret(field, find_line(field, line.number + direction, INT32_MAX),
                x_of(field, line, field->caret));
    return true;
}

/* ---- Drawing ---- */

/* Fills `shown`. A password shows the letter that is being tapped, or nobody could type one. */
static void mask(MidpTextField *field)
{
    bool is_secret = field->constraints & MIDP_TEXT_FIELD_PASSWORD;
    for (int32_t index = 0; index < field->length; index++) {
        bool is_tapped = field->taps > 0 && index == field->caret - 1;
        field->shown[index] = is_secret && !is_tapped ? '*' : field->units[index];
    }
}

/* The caret is a bar, or an underline while the last letter may still change. */
static void draw_caret(const MidpTextField *field, MidpFlow *flow)
{
    Line line = find_line(field, INT32_MAX, field->caret);
    int32_t height = flow->g.font->height, top = field->text_area.top + line.number * height;
    int32_t x = x_of(field, line, field->caret);
    MidpArea caret = {x - 1, top, x, top + height};
    if (field->taps > 0 && field->caret > line.start)
        caret = (MidpArea){x_of(field, line, field->caret - 1), caret.bottom - 1, x, caret.bottom};
    midp_theme_fill(&flow->g, caret, flow->theme->accent);
    flow->screen->caret_top = line.number == 0 ? field->item.top : top;
    flow->screen->caret_bottom = line.is_last ? flow->y : top + height;
    if (flow->screen->caret_bottom - flow->screen->caret_top >
        midp_screen_body_height(flow->screen)) {
        flow->screen->caret_top = top;
        flow->screen->caret_bottom = top + height;
    }
}

/* A TextBox's field fills the screen. */
static int32_t min_height(const MidpFlow *flow)
{
    if (!midp_screen_cast(&flow->screen->displayable, MIDP_DISPLAYABLE_KIND_TEXT_BOX))
        return 0;
    int32_t frame = flow->right - flow->left - midp_flow_frame_room(flow);
    return midp_screen_body_height(flow->screen) - 2 * flow->y - frame;
}

static void flow_text_field(MidpItem *item, MidpFlow *flow)
{
    MidpTextField *field = (MidpTextField *)item;
    int32_t line_height = flow->g.font->height;
    mask(field);
    midp_item_flow_heading(item, flow);
    midp_flow_end_line(flow);

    int32_t top = flow->y;
    field->text_area = (MidpArea){.right = midp_flow_frame_room(flow)};
    int32_t height = (find_line(field, INT32_MAX, INT32_MAX).number + 1) * line_height;
    field->text_area = midp_flow_frame(flow, (int32_t)midp_max(height, min_height(flow)),
                                       midp_item_has_focus(item));
    for (Line line = line_from(field, 0, 0); line.start < field->length;
         line = next_line(field, line))
        midp_line_draw(&flow->g,
                       midp_text_from_units(field->shown + line.start, line.end - line.start),
                       field->text_area.left, field->text_area.top + line.number * line_height);
    if (midp_item_has_focus(item))
        draw_caret(field, flow);
    midp_screen_add_stop(flow, item, 0, top);
}

/* ---- Typing: by multi-tap on the keypad, or from a keyboard ---- */

/* The characters on each digit's key, in the order of the taps. */
static const char *const letters[] = {" 0\n", ".,?!'-@/:_1", "abc2",  "def3", "ghi4",
                                      "jkl5", "mno6",        "pqrs7", "tuv8", "wxyz9"};

/* Replaces the `replaced` units before the caret by the character, or by nothing if that is 0. */
static MidpReaction put(MidpTextField *field, int32_t replaced, uint16_t character)
{
    MidpText text = midp_text_from_units(&character, character != 0);
    SpliceResult result = splice(field, field->caret - replaced, replaced, text);
    return result == SPLICED ? MIDP_ITEM_CHANGED : MIDP_ITEM_MOVED;
}

/* The position one character back (-1) or on (1) from the caret. */
static int32_t beside_caret(const MidpTextField *field, int32_t direction)
{
    int32_t position = midp_clamp(field->caret + direction, 0, field->length);
    return splits_pair(field, position) ? position + direction : position;
}

static MidpReaction erase(MidpTextField *field)
{
    if (field->caret == 0)
        return MIDP_ITEM_MOVED;
    return put(field, field->caret - beside_caret(field, -1), 0);
}

static bool begins_sentence(const MidpTextField *field, int32_t position)
{
    int32_t index = position;
    while (index > 0 && (field->units[index - 1] == ' ' || field->units[index - 1] == '\n'))
        index--;
    uint16_t last = index > 0 ? field->units[index - 1] : 0;
    return index == 0 || (index < position && (last == '.' || last == '?' || last == '!'));
}

static uint16_t in_case(const MidpTextField *field, int32_t position, char letter)
{
    bool is_capital = field->mode == TYPING_UPPER_CASE ||
                      (field->mode == TYPING_SENTENCES && begins_sentence(field, position));
    return (uint16_t)(is_capital && 'a' <= letter && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

static MidpReaction tap(MidpTextField *field, MidpKey key, const char *offered)
{
    int32_t taps = field->tapped_key == key ? field->taps : 0, replaced = taps > 0;
    char letter = offered[(size_t)taps % strlen(offered)];
    MidpReaction reaction = put(field, replaced, in_case(field, field->caret - replaced, letter));
    field->tapped_key = key;
    field->taps = reaction == MIDP_ITEM_CHANGED ? taps % (int32_t)strlen(offered) + 1 : 0;
    return reaction;
}

/* Holding a key turns its letter into its digit. */
static MidpReaction digit_key(MidpTextField *field, MidpKey key, bool is_repeat)
{
    uint16_t digit = (uint16_t)('0' + key);
    if (is_repeat)
        return field->taps > 0 ? put(field, 1, digit) : MIDP_ITEM_MOVED;
    return field->mode == TYPING_DIGITS ? put(field, 0, digit) : tap(field, key, letters[key]);
}

static MidpReaction change_sign(MidpTextField *field)
{
    bool is_negative = field->length > 0 && field->units[0] == '-';
    int32_t caret = field->caret;
    if (splice(field, 0, is_negative, midp_text_from_string(is_negative ? "" : "-")) != SPLICED)
        return MIDP_ITEM_MOVED;
    field->caret = midp_clamp(caret + (is_negative ? -1 : 1), 0, field->length);
    return MIDP_ITEM_CHANGED;
}

static MidpReaction pound_key(MidpTextField *field)
{
    int32_t kind = field->constraints & MIDP_TEXT_FIELD_CONSTRAINT_MASK;
    if (kind == MIDP_TEXT_FIELD_NUMERIC)
        return change_sign(field);
    if (kind == MIDP_TEXT_FIELD_PHONENUMBER)
        return tap(field, MIDP_KEY_POUND, "+*#");
    field->mode = (field->mode + 1) % TYPING_MODES;
    field->taps = 0;
    return MIDP_ITEM_MOVED;
}

static MidpReaction key(MidpItem *item, MidpKey which, bool is_repeat)
{
    MidpTextField *field = (MidpTextField *)item;
    if (which <= MIDP_KEY_9)
        return digit_key(field, which, is_repeat);
    if (which == MIDP_KEY_STAR)
        return erase(field);
    if (which == MIDP_KEY_POUND)
        return is_repeat ? MIDP_ITEM_MOVED : pound_key(field);
    if (which == MIDP_KEY_LEFT || which == MIDP_KEY_RIGHT) {
        field->caret = beside_caret(field, which == MIDP_KEY_LEFT ? -1 : 1);
        field->taps = 0;
        return MIDP_ITEM_MOVED;
    }
    bool has_moved = (which == MIDP_KEY_UP || which == MIDP_KEY_DOWN) &&
                     move_by_line(field, which == MIDP_KEY_UP ? -1 : 1);
    return has_moved ? MIDP_ITEM_MOVED : MIDP_ITEM_IGNORED;
}

static MidpReaction type(MidpItem *item, uint16_t character)
{
    MidpTextField *field = (MidpTextField *)item;
    if (character == '\b')
        return erase(field);
    return character < ' ' && character != '\n' ? MIDP_ITEM_IGNORED : put(field, 0, character);
}

static void end_edit(MidpItem *item, bool is_leaving)
{
    (void)is_leaving;
    MidpTextField *field = (MidpTextField *)item;
    if (field->taps > 0)
        midp_item_changed(item);
    field->taps = 0;
}

static const char *mode_label(const MidpItem *item)
{
    static const char *const labels[TYPING_MODES] = {"Abc", "abc", "ABC", "123"};
    return labels[((const MidpTextField *)item)->mode];
}

static const MidpItemMethods text_field_methods = {.kind = MIDP_ITEM_KIND_TEXT_FIELD,
                                                   .flow = flow_text_field,
                                                   .key = key,
                                                   .click = click,
                                                   .type = type,
                                                   .end_edit = end_edit,
                                                   .mode_label = mode_label};

/* ---- The class ---- */

/* The flags are PASSWORD, UNEDITABLE, SENSITIVE, NON_PREDICTIVE and two for initial capitals. */
enum { MIDP_2_DECIMAL = 5, MIDP_2_FLAGS = 0x3F0000 };

static bool are_midp_2_constraints(int32_t constraints)
{
    return constraints >= 0 && (constraints & ~MIDP_2_FLAGS) <= MIDP_2_DECIMAL;
}

static void free_text_field(void *object)
{
    MidpTextField *field = object;
    midp_item_free(object);
    free(field->units);
}

static const MidpClass text_field_class = {.size = sizeof(MidpTextField), .free = free_text_field};

MidpStatus midp_text_field_new(MidpPhone *phone, const char *label, const char *text,
                               int32_t max_size, int32_t constraints, MidpTextField **field)
{
    MidpTextField *made = midp_item_new(phone, &text_field_class, &text_field_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    MIDP_TRY(midp_object_check(made, midp_text_field_set_max_size(made, max_size, NULL)));
    MIDP_TRY(midp_object_check(made, midp_text_field_set_constraints(made, constraints)));
    MIDP_TRY(midp_object_check(made, midp_text_field_set_string(made, text)));
    *field = made;
    return MIDP_OK;
}

MidpItem *midp_text_field_as_item(MidpTextField *field)
{
    return (MidpItem *)field;
}

MidpTextField *midp_item_as_text_field(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_TEXT_FIELD);
}

const char *midp_text_field_get_string(const MidpTextField *field)
{
    return field->string;
}

MidpStatus midp_text_field_get_chars(const MidpTextField *field, uint16_t *data,
                                     int32_t data_length, int32_t *count)
{
    MidpPhone *phone = field->item.object.phone;
    if (!data)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, data_length, 0,
                              field->length));
    memcpy(data, field->units, (size_t)field->length * sizeof *data);
    *count = field->length;
    return MIDP_OK;
}

int32_t midp_text_field_size(const MidpTextField *field)
{
    return field->length;
}

int32_t midp_text_field_get_caret_position(const MidpTextField *field)
{
    return field->caret;
}

MidpStatus midp_text_field_set_string(MidpTextField *field, const char *text)
{
    MidpText whole;
    MIDP_TRY(midp_text_of_string(field->item.object.phone, text ? text : "", &whole));
    return replace(field, 0, field->length, whole);
}

MidpStatus midp_text_field_set_chars(MidpTextField *field, const uint16_t *data,
                                     int32_t data_length, int32_t offset, int32_t length)
{
    MidpText text = midp_text_from_string("");
    if (data)
        MIDP_TRY(
            midp_text_of_chars(field->item.object.phone, data, data_length, offset, length, &text));
    return replace(field, 0, field->length, text);
}

MidpStatus midp_text_field_insert(MidpTextField *field, const char *text, int32_t position)
{
    MidpText inserted;
    MIDP_TRY(midp_text_of_string(field->item.object.phone, text, &inserted));
    return replace(field, midp_clamp(position, 0, field->length), 0, inserted);
}

MidpStatus midp_text_field_insert_chars(MidpTextField *field, const uint16_t *data,
                                        int32_t data_length, int32_t offset, int32_t length,
                                        int32_t position)
{
    MidpText inserted;
    MIDP_TRY(
        midp_text_of_chars(field->item.object.phone, data, data_length, offset, length, &inserted));
    return replace(field, midp_clamp(position, 0, field->length), 0, inserted);
}

MidpStatus midp_text_field_delete(MidpTextField *field, int32_t offset, int32_t length)
{
    MIDP_TRY(midp_check_range(field->item.object.phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                              field->length, offset, length));
    return replace(field, offset, length, midp_text_from_string(""));
}

MidpStatus midp_text_field_set_max_size(MidpTextField *field, int32_t max_size, int32_t *assigned)
{
    if (max_size <= 0)
        return midp_fail(field->item.object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a maximum size of %d is not positive", max_size);
    if (field->length > max_size)
        MIDP_TRY(midp_text_field_delete(field, max_size, field->length - max_size));
    field->max_size = midp_clamp(max_size, 1, MAX_SIZE);
    if (assigned)
        *assigned = field->max_size;
    return MIDP_OK;
}

int32_t midp_text_field_get_max_size(const MidpTextField *field)
{
    return field->max_size;
}

MidpStatus midp_text_field_set_constraints(MidpTextField *field, int32_t constraints)
{
    MidpPhone *phone = field->item.object.phone;
    int32_t kind = constraints & ~MIDP_TEXT_FIELD_PASSWORD;
    if (kind < MIDP_TEXT_FIELD_ANY || kind > MIDP_TEXT_FIELD_URL)
        return midp_note_if_relaxed(phone, are_midp_2_constraints(constraints),
                                    midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                                              "%d is not a set of constraints", constraints));
    if (!meets_constraints(constraints, field->units, field->length))
        MIDP_TRY(midp_text_field_set_string(field, NULL));
    field->constraints = constraints;
    field->taps = 0;
    if (kind == MIDP_TEXT_FIELD_NUMERIC || kind == MIDP_TEXT_FIELD_PHONENUMBER)
        field->mode = TYPING_DIGITS;
    else
        field->mode = constraints == MIDP_TEXT_FIELD_ANY ? TYPING_SENTENCES : TYPING_LOWER_CASE;
    midp_item_changed(&field->item);
    return MIDP_OK;
}

int32_t midp_text_field_get_constraints(const MidpTextField *field)
{
    return field->constraints;
}
