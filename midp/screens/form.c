/* Form, a Screen whose items the game chooses. */
#include <midp/form.h>

#include "phone/phone.h"
#include "screens/screens.h"

#include <midp/image_item.h>
#include <midp/string_item.h>

struct MidpForm {
    MidpScreen screen;
    MidpItemStateListener listener;
    void *context;
};

static MidpPhone *phone_of(const MidpForm *form)
{
    return form->screen.displayable.object.phone;
}

static void edited(MidpScreen *screen, MidpItem *item)
{
    MidpForm *form = (MidpForm *)screen;
    if (!form->listener)
        return;
    MIDP_TRACE(phone_of(form), "itemStateChanged");
    midp_report_uncaught(phone_of(form), form->listener(form->context, item), "itemStateChanged");
}

static void visit_form(const void *object, const MidpVisitor *visitor)
{
    const MidpForm *form = object;
    midp_screen_visit(object, visitor);
    midp_visit_context(visitor, form->context);
}

static const MidpClass form_class = {sizeof(MidpForm), visit_form, midp_screen_free,
                                     midp_screen_let_go};
static const MidpDisplayableMethods form_methods = MIDP_SCREEN_METHODS(MIDP_DISPLAYABLE_KIND_FORM);

MidpStatus midp_form_new(MidpPhone *phone, const char *title, MidpForm **form)
{
    return midp_form_new_with_items(phone, title, NULL, 0, form);
}

MidpStatus midp_form_new_with_items(MidpPhone *phone, const char *title, MidpItem *const *items,
                                    int32_t items_length, MidpForm **form)
{
    MidpForm *made = midp_screen_new(phone, &form_class, &form_methods, title);
    if (!made)
        return midp_latest_failure(phone);
    made->screen.edited = edited;
    for (int32_t index = 0; items && index < items_length; index++)
        MIDP_TRY(midp_object_check(made, midp_form_append(made, items[index], NULL)));
    *form = made;
    return MIDP_OK;
}

MidpScreen *midp_form_as_screen(MidpForm *form)
{
    return (MidpScreen *)form;
}

MidpDisplayable *midp_form_as_displayable(MidpForm *form)
{
    return (MidpDisplayable *)form;
}

MidpForm *midp_displayable_as_form(MidpDisplayable *displayable)
{
    return midp_screen_cast(displayable, MIDP_DISPLAYABLE_KIND_FORM);
}

int32_t midp_form_size(const MidpForm *form)
{
    return (int32_t)form->screen.item_count;
}

MidpStatus midp_form_insert(MidpForm *form, int32_t index, MidpItem *item)
{
    if (!item)
        return midp_fail_null(phone_of(form), "the item");
    if (item->owner)
        return midp_fail(phone_of(form), MIDP_ILLEGAL_STATE_EXCEPTION,
                         "the item is in a Form already");
    MIDP_TRY(midp_check_index(phone_of(form), index, midp_form_size(form) + 1));
    return midp_screen_insert(&form->screen, (size_t)index, item);
}

MidpStatus midp_form_append(MidpForm *form, MidpItem *item, int32_t *index)
{
    MIDP_TRY(midp_form_insert(form, midp_form_size(form), item));
    if (index)
        *index = midp_form_size(form) - 1;
    return MIDP_OK;
}

static MidpStatus append_and_release(MidpForm *form, MidpItem *item, int32_t *index)
{
    MidpStatus status = midp_form_append(form, item, index);
    midp_release(item);
    return status;
}

MidpStatus midp_form_append_string(MidpForm *form, const char *string, int32_t *index)
{
    MidpStringItem *item;
    if (!string)
        return midp_fail_null(phone_of(form), "the string");
    MIDP_TRY(midp_string_item_new(phone_of(form), NULL, string, &item));
    return append_and_release(form, midp_string_item_as_item(item), index);
}

MidpStatus midp_form_append_image(MidpForm *form, MidpImage *image, int32_t *index)
{
    MidpImageItem *item;
    if (!image)
        return midp_fail_null(phone_of(form), "the image");
    MIDP_TRY(midp_image_item_new(phone_of(form), NULL, image, MIDP_IMAGE_ITEM_LAYOUT_DEFAULT, NULL,
                                 &item));
    return append_and_release(form, midp_image_item_as_item(item), index);
}

MidpStatus midp_form_set(MidpForm *form, int32_t index, MidpItem *item)
{
    MIDP_TRY(midp_check_index(phone_of(form), index, midp_form_size(form)));
    MIDP_TRY(midp_form_insert(form, index, item));
    return midp_form_delete(form, index + 1);
}

MidpStatus midp_form_delete(MidpForm *form, int32_t index)
{
    MIDP_TRY(midp_check_index(phone_of(form), index, midp_form_size(form)));
    midp_screen_remove(&form->screen, (size_t)index);
    return MIDP_OK;
}

MidpStatus midp_form_get(const MidpForm *form, int32_t index, MidpItem **item)
{
    MIDP_TRY(midp_check_index(phone_of(form), index, midp_form_size(form)));
    *item = form->screen.items[index];
    return MIDP_OK;
}

void midp_form_set_item_state_listener(MidpForm *form, MidpItemStateListener listener,
                                       void *context)
{
    form->listener = listener;
    form->context = listener ? context : NULL;
}
