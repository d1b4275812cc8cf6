/* TextBox, a Screen around one TextField. */
#include <midp/text_box.h>

#include "base/base.h"
#include "screens/screens.h"

struct MidpTextBox {
    MidpScreen screen;
    MidpTextField *field; /* the screen's one item */
};

static const MidpClass text_box_class = {sizeof(MidpTextBox), midp_screen_visit, midp_screen_free,
                                         midp_screen_let_go};
static const MidpDisplayableMethods text_box_methods =
    MIDP_SCREEN_METHODS(MIDP_DISPLAYABLE_KIND_TEXT_BOX);

MidpStatus midp_text_box_new(MidpPhone *phone, const char *title, const char *text,
                             int32_t max_size, int32_t constraints, MidpTextBox **box)
{
    MidpTextBox *made = midp_screen_new(phone, &text_box_class, &text_box_methods, title);
    if (!made)
        return midp_latest_failure(phone);
    MIDP_TRY(midp_object_check(
        made, midp_text_field_new(phone, NULL, text, max_size, constraints, &made->field)));
    made->screen.focus = midp_text_field_as_item(made->field);
    made->screen.must_reveal_focus = true;
    MIDP_TRY(midp_object_check(made, midp_screen_adopt(&made->screen, made->screen.focus)));
    *box = made;
    return MIDP_OK;
}

MidpScreen *midp_text_box_as_screen(MidpTextBox *box)
{
    return (MidpScreen *)box;
}

MidpDisplayable *midp_text_box_as_displayable(MidpTextBox *box)
{
    return (MidpDisplayable *)box;
}

MidpTextBox *midp_displayable_as_text_box(MidpDisplayable *displayable)
{
    return midp_screen_cast(displayable, MIDP_DISPLAYABLE_KIND_TEXT_BOX);
}

const char *midp_text_box_get_string(const MidpTextBox *box)
{
    return midp_text_field_get_string(box->field);
}

MidpStatus midp_text_box_get_chars(const MidpTextBox *box, uint16_t *data, int32_t data_length,
                                   int32_t *count)
{
    return midp_text_field_get_chars(box->field, data, data_length, count);
}

int32_t midp_text_box_size(const MidpTextBox *box)
{
    return midp_text_field_size(box->field);
}

int32_t midp_text_box_get_caret_position(const MidpTextBox *box)
{
    return midp_text_field_get_caret_position(box->field);
}

MidpStatus midp_text_box_set_string(MidpTextBox *box, const char *text)
{
    return midp_text_field_set_string(box->field, text);
}

MidpStatus midp_text_box_set_chars(MidpTextBox *box, const uint16_t *data, int32_t data_length,
                                   int32_t offset, int32_t length)
{
    return midp_text_field_set_chars(box->field, data, data_length, offset, length);
}

MidpStatus midp_text_box_insert(MidpTextBox *box, const char *text, int32_t position)
{
    return midp_text_field_insert(box->field, text, position);
}

MidpStatus midp_text_box_insert_chars(MidpTextBox *box, const uint16_t *data, int32_t data_length,
                                      int32_t offset, int32_t length, int32_t position)
{
    return midp_text_field_insert_chars(box->field, data, data_length, offset, length, position);
}

MidpStatus midp_text_box_delete(MidpTextBox *box, int32_t offset, int32_t length)
{
    return midp_text_field_delete(box->field, offset, length);
}

MidpStatus midp_text_box_set_max_size(MidpTextBox *box, int32_t max_size, int32_t *assigned)
{
    return midp_text_field_set_max_size(box->field, max_size, assigned);
}

int32_t midp_text_box_get_max_size(const MidpTextBox *box)
{
    return midp_text_field_get_max_size(box->field);
}

MidpStatus midp_text_box_set_constraints(MidpTextBox *box, int32_t constraints)
{
    return midp_text_field_set_constraints(box->field, constraints);
}

int32_t midp_text_box_get_constraints(const MidpTextBox *box)
{
    return midp_text_field_get_constraints(box->field);
}
