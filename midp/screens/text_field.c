#include "screens/text_field.h"

#include "base/failure.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIZE = 65535, MEMORY_A_UNIT = 2 + 2 + 3 /* as a unit, as shown, and in UTF-8 */ };

/* The flags are PASSWORD, UNEDITABLE, SENSITIVE, NON_PREDICTIVE and two for initial capitals. */
enum { MIDP_2_DECIMAL = 5, MIDP_2_FLAGS = 0x3F0000 };

static bool are_midp_2_constraints(int32_t constraints)
{
    return constraints >= 0 && (constraints & ~MIDP_2_FLAGS) <= MIDP_2_DECIMAL;
}

static bool obeys(int32_t constraints, const uint16_t *units, int32_t length)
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

static void take_units(MidpTextField *field, uint16_t *units, int32_t length)
{
    free(field->units);
    field->units = units;
    field->shown = units + length;
    field->string = (char *)(field->shown + length);
    field->item.object.extra_size += (size_t)(length - field->length) * MEMORY_A_UNIT;
    field->length = length;
    field->taps = 0;
    midp_text_write(midp_text_from_units(units, length), field->string);
    midp_item_changed(&field->item);
}

MidpSplice midp_text_field_splice(MidpTextField *field, int32_t offset, int32_t length,
                                  MidpText text)
{
    int32_t kept = field->length - length;
    if (text.length > field->max_size - kept)
        return MIDP_TOO_LONG;
    int32_t end = offset + (int32_t)text.length, size = kept + (int32_t)text.length;
    uint16_t *units = calloc((size_t)size + 1, MEMORY_A_UNIT);
    if (!units)
        return MIDP_NO_MEMORY;
    for (int32_t index = 0; index < size; index++) {
        if (index < offset)
            units[index] = field->units[index];
        else
            units[index] =
                index < end ? midp_text_next(&text) : field->units[index - end + offset + length];
    }
    if (!obeys(field->constraints, units, size)) {
        free(units);
        return MIDP_NOT_ALLOWED;
    }
    take_units(field, units, size);
    field->caret = end;
    return MIDP_SPLICED;
}

bool midp_text_field_splits_pair(const MidpTextField *field, int32_t position)
{
    return 0 < position && position < field->length &&
           (field->units[position - 1] & 0xFC00) == 0xD800 &&
           (field->units[position] & 0xFC00) == 0xDC00;
}

/* For the game's own calls, which leave the caret beside the character that it was after. */
static MidpStatus replace(MidpTextField *field, int32_t offset, int32_t length, MidpText text)
{
    MidpPhone *phone = field->item.object.phone;
    int32_t caret = field->caret, taps = field->taps;
    MidpSplice result = midp_text_field_splice(field, offset, length, text);
    if (result == MIDP_TOO_LONG)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the text would be longer than %d characters", field->max_size);
    if (result == MIDP_NOT_ALLOWED)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the text would break the field's constraints");
    if (result == MIDP_NO_MEMORY)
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

static MidpText nothing(void)
{
    return midp_text_from_string("");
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
    MidpTextField *made = midp_item_new(phone, &text_field_class, &midp_text_field_methods, label);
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
    MidpText text = nothing();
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
    return replace(field, offset, length, nothing());
}

MidpStatus midp_text_field_set_max_size(MidpTextField *field, int32_t max_size, int32_t *assigned)
{
    if (max_size <= 0)
        return midp_fail(field->item.object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a maximum size of %d is not positive", max_size);
    if (field->length > max_size)
        MIDP_TRY(midp_text_field_delete(field, max_size, field->length - max_size));
    field->max_size = midp_clamp(max_size, 1, LARGEST_SIZE);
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
    if (!obeys(constraints, field->units, field->length))
        MIDP_TRY(midp_text_field_set_string(field, NULL));
    field->constraints = constraints;
    field->taps = 0;
    if (kind == MIDP_TEXT_FIELD_NUMERIC || kind == MIDP_TEXT_FIELD_PHONENUMBER)
        field->mode = MIDP_TYPING_DIGITS;
    else
        field->mode =
            constraints == MIDP_TEXT_FIELD_ANY ? MIDP_TYPING_SENTENCES : MIDP_TYPING_LOWER_CASE;
    midp_item_changed(&field->item);
    return MIDP_OK;
}

int32_t midp_text_field_get_constraints(const MidpTextField *field)
{
    return field->constraints;
}
