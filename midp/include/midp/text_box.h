/* javax.microedition.lcdui.TextBox: a Screen that is one TextField. text_field.h describes the
 * constraints and each function. */
#ifndef MIDP_TEXT_BOX_H
#define MIDP_TEXT_BOX_H

#include <midp/screen.h>
#include <midp/text_field.h>

MIDP_BEGIN_DECLARATIONS

MidpStatus midp_text_box_new(MidpPhone *phone, const char *title, const char *text,
                             int32_t max_size, int32_t constraints, MidpTextBox **box);

MidpScreen *midp_text_box_as_screen(MidpTextBox *box);
MidpDisplayable *midp_text_box_as_displayable(MidpTextBox *box);
MidpTextBox *midp_displayable_as_text_box(MidpDisplayable *displayable);

const char *midp_text_box_get_string(const MidpTextBox *box);
MidpStatus midp_text_box_get_chars(const MidpTextBox *box, uint16_t *data, int32_t data_length,
                                   int32_t *count);
int32_t midp_text_box_size(const MidpTextBox *box);
int32_t midp_text_box_get_caret_position(const MidpTextBox *box);
MidpStatus midp_text_box_set_string(MidpTextBox *box, const char *text);
MidpStatus midp_text_box_set_chars(MidpTextBox *box, const uint16_t *data, int32_t data_length,
                                   int32_t offset, int32_t length);
MidpStatus midp_text_box_insert(MidpTextBox *box, const char *text, int32_t position);
MidpStatus midp_text_box_insert_chars(MidpTextBox *box, const uint16_t *data, int32_t data_length,
                                      int32_t offset, int32_t length, int32_t position);
MidpStatus midp_text_box_delete(MidpTextBox *box, int32_t offset, int32_t length);
MidpStatus midp_text_box_set_max_size(MidpTextBox *box, int32_t max_size, int32_t *assigned);
int32_t midp_text_box_get_max_size(const MidpTextBox *box);
MidpStatus midp_text_box_set_constraints(MidpTextBox *box, int32_t constraints);
int32_t midp_text_box_get_constraints(const MidpTextBox *box);

MIDP_END_DECLARATIONS

#endif
