/* Typing into a TextField: by multi-tap on the keypad, or from a keyboard. */
#include "screens/text_field.h"

#include <string.h>

/* What each digit offers, tap by tap. */
static const char *const letters[] = {" 0\n", ".,?!'-@/:_1", "abc2",  "def3", "ghi4",
                                      "jkl5", "mno6",        "pqrs7", "tuv8", "wxyz9"};

/* Puts the character, unless it is 0, in place of that many before the caret. */
static MidpReaction put(MidpTextField *field, int32_t replaced, uint16_t character)
{
    MidpText text = midp_text_from_units(&character, character != 0);
    MidpSplice result = midp_text_field_splice(field, field->caret - replaced, replaced, text);
    return result == MIDP_SPLICED ? MIDP_ITEM_CHANGED : MIDP_ITEM_MOVED;
}

/* The position one character back (-1) or on (1) from the caret. */
static int32_t beside_caret(const MidpTextField *field, int32_t direction)
{
    int32_t position = midp_clamp(field->caret + direction, 0, field->length);
    return midp_text_field_splits_pair(field, position) ? position + direction : position;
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
    bool is_capital = field->mode == MIDP_TYPING_UPPER_CASE ||
                      (field->mode == MIDP_TYPING_SENTENCES && begins_sentence(field, position));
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
    return field->mode == MIDP_TYPING_DIGITS ? put(field, 0, digit) : tap(field, key, letters[key]);
}

static MidpReaction change_sign(MidpTextField *field)
{
    bool is_negative = field->length > 0 && field->units[0] == '-';
    int32_t caret = field->caret;
    if (midp_text_field_splice(field, 0, is_negative,
                               midp_text_from_string(is_negative ? "" : "-")) != MIDP_SPLICED)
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
    field->mode = (field->mode + 1) % MIDP_TYPING_MODES;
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
                     midp_text_field_move_by_line(field, which == MIDP_KEY_UP ? -1 : 1);
    return has_moved ? MIDP_ITEM_MOVED : MIDP_ITEM_IGNORED;
}

static MidpReaction type(MidpItem *item, uint16_t character)
{
    MidpTextField *field = (MidpTextField *)item;
    if (character == '\b')
        return erase(field);
    return character < ' ' && character != '\n' ? MIDP_ITEM_IGNORED : put(field, 0, character);
}

static void rest(MidpItem *item, bool is_leaving)
{
    (void)is_leaving;
    MidpTextField *field = (MidpTextField *)item;
    if (field->taps > 0)
        midp_item_changed(item);
    field->taps = 0;
}

static const char *mode_label(const MidpItem *item)
{
    static const char *const labels[MIDP_TYPING_MODES] = {"Abc", "abc", "ABC", "123"};
    return labels[((const MidpTextField *)item)->mode];
}

const MidpItemMethods midp_text_field_methods = {.kind = MIDP_ITEM_KIND_TEXT_FIELD,
                                                 .flow = midp_text_field_flow,
                                                 .key = key,
                                                 .click = midp_text_field_click,
                                                 .type = type,
                                                 .rest = rest,
                                                 .mode_label = mode_label};
