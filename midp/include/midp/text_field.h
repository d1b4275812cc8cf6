/* javax.microedition.lcdui.TextField: text in a Form, for the user to edit.
 *
 * The text always fits the maximum size and obeys the constraints. A call that would break either
 * is an IllegalArgumentException, and a key that would is ignored. */
#ifndef MIDP_TEXT_FIELD_H
#define MIDP_TEXT_FIELD_H

#include <midp/item.h>

MIDP_BEGIN_DECLARATIONS

enum {
    MIDP_TEXT_FIELD_ANY = 0,
    MIDP_TEXT_FIELD_EMAILADDR = 1,   /* any text; the keypad starts in lower case */
    MIDP_TEXT_FIELD_NUMERIC = 2,     /* digits, perhaps after a minus sign */
    MIDP_TEXT_FIELD_PHONENUMBER = 3, /* digits and + * # */
    MIDP_TEXT_FIELD_URL = 4,         /* as EMAILADDR */
    MIDP_TEXT_FIELD_CONSTRAINT_MASK = 0xFFFF,
    MIDP_TEXT_FIELD_PASSWORD = 0x10000, /* with `|`: shows stars */
};

/* The label and the text may be NULL. IllegalArgumentException for a maximum size of 0 or less, or
 * unknown constraints. */
MidpStatus midp_text_field_new(MidpPhone *phone, const char *label, const char *text,
                               int32_t max_size, int32_t constraints, MidpTextField **field);

MidpItem *midp_text_field_as_item(MidpTextField *field);
MidpTextField *midp_item_as_text_field(MidpItem *item);

/* Never NULL. The user's next key may change it, so copy it before blocking. */
const char *midp_text_field_get_string(const MidpTextField *field);
/* ArrayIndexOutOfBoundsException if the text does not fit. */
MidpStatus midp_text_field_get_chars(const MidpTextField *field, uint16_t *data,
                                     int32_t data_length, int32_t *count);
int32_t midp_text_field_size(const MidpTextField *field);
int32_t midp_text_field_get_caret_position(const MidpTextField *field);

/* NULL empties the field. ArrayIndexOutOfBoundsException for a range outside the array. */
MidpStatus midp_text_field_set_string(MidpTextField *field, const char *text);
MidpStatus midp_text_field_set_chars(MidpTextField *field, const uint16_t *data,
                                     int32_t data_length, int32_t offset, int32_t length);

/* A position outside the text means the nearer end. NullPointerException for NULL. */
MidpStatus midp_text_field_insert(MidpTextField *field, const char *text, int32_t position);
MidpStatus midp_text_field_insert_chars(MidpTextField *field, const uint16_t *data,
                                        int32_t data_length, int32_t offset, int32_t length,
                                        int32_t position);

/* StringIndexOutOfBoundsException for a range outside the text. */
MidpStatus midp_text_field_delete(MidpTextField *field, int32_t offset, int32_t length);

/* Cuts the text to fit. `assigned` gets the new maximum, which is 65,535 at most, and may be NULL.
 */
MidpStatus midp_text_field_set_max_size(MidpTextField *field, int32_t max_size, int32_t *assigned);
int32_t midp_text_field_get_max_size(const MidpTextField *field);

/* Empties the field if its text does not obey them. */
MidpStatus midp_text_field_set_constraints(MidpTextField *field, int32_t constraints);
int32_t midp_text_field_get_constraints(const MidpTextField *field);

MIDP_END_DECLARATIONS

#endif
