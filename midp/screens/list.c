/* List, a Screen around one Choice. */
#include <midp/list.h>

#include "phone/phone.h"
#include "screens/screens.h"

struct MidpList {
    MidpScreen screen;
    MidpChoice *choice; /* the screen's one item */
};

MidpCommand *midp_list_select_command(const MidpPhone *phone)
{
    return phone->display->select_command;
}

static void send_select_command(MidpScreen *screen, MidpItem *item)
{
    midp_displayable_tell_listener(&screen->displayable,
                                   midp_list_select_command(item->object.phone));
}

static const MidpClass list_class = {sizeof(MidpList), midp_screen_visit, midp_screen_free,
                                     midp_screen_let_go};
static const MidpDisplayableMethods list_methods = MIDP_SCREEN_METHODS(MIDP_DISPLAYABLE_KIND_LIST);

static MidpStatus new_list(MidpPhone *phone, const char *title, int32_t type,
                           const MidpElements *elements, MidpList **list)
{
    MidpList *made = midp_screen_new(phone, &list_class, &list_methods, title);
    if (!made)
        return midp_latest_failure(phone);
    MIDP_TRY(midp_object_check(made, midp_choice_new(phone, NULL, type, elements, &made->choice)));
    MIDP_TRY(midp_object_check(made, midp_screen_adopt(&made->screen, &made->choice->item)));
    made->screen.edited = type == MIDP_CHOICE_IMPLICIT ? send_select_command : NULL;
    *list = made;
    return MIDP_OK;
}

MidpStatus midp_list_new(MidpPhone *phone, const char *title, int32_t list_type, MidpList **list)
{
    return new_list(phone, title, list_type, NULL, list);
}

MidpStatus midp_list_new_with_elements(MidpPhone *phone, const char *title, int32_t list_type,
                                       const char *const *strings, int32_t strings_length,
                                       MidpImage *const *images, int32_t images_length,
                                       MidpList **list)
{
    MidpElements elements = {strings, strings_length, images, images_length};
    return new_list(phone, title, list_type, &elements, list);
}

MidpChoice *midp_list_as_choice(MidpList *list)
{
    return list ? list->choice : NULL;
}

MidpScreen *midp_list_as_screen(MidpList *list)
{
    return (MidpScreen *)list;
}

MidpDisplayable *midp_list_as_displayable(MidpList *list)
{
    return (MidpDisplayable *)list;
}

MidpList *midp_displayable_as_list(MidpDisplayable *displayable)
{
    return midp_screen_cast(displayable, MIDP_DISPLAYABLE_KIND_LIST);
}

int32_t midp_list_size(const MidpList *list)
{
    return midp_choice_size(list->choice);
}

MidpStatus midp_list_append(MidpList *list, const char *string, MidpImage *image, int32_t *index)
{
    return midp_choice_append(list->choice, string, image, index);
}

MidpStatus midp_list_insert(MidpList *list, int32_t index, const char *string, MidpImage *image)
{
    return midp_choice_insert(list->choice, index, string, image);
}

MidpStatus midp_list_set(MidpList *list, int32_t index, const char *string, MidpImage *image)
{
    return midp_choice_set(list->choice, index, string, image);
}

MidpStatus midp_list_delete(MidpList *list, int32_t index)
{
    return midp_choice_delete(list->choice, index);
}

MidpStatus midp_list_get_string(const MidpList *list, int32_t index, const char **string)
{
    return midp_choice_get_string(list->choice, index, string);
}

MidpStatus midp_list_get_image(const MidpList *list, int32_t index, MidpImage **image)
{
    return midp_choice_get_image(list->choice, index, image);
}

int32_t midp_list_get_selected_index(const MidpList *list)
{
    return midp_choice_get_selected_index(list->choice);
}

MidpStatus midp_list_is_selected(const MidpList *list, int32_t index, bool *selected)
{
    return midp_choice_is_selected(list->choice, index, selected);
}

MidpStatus midp_list_set_selected_index(MidpList *list, int32_t index, bool selected)
{
    return midp_choice_set_selected_index(list->choice, index, selected);
}

MidpStatus midp_list_get_selected_flags(const MidpList *list, bool *flags, int32_t flags_length,
                                        int32_t *count)
{
    return midp_choice_get_selected_flags(list->choice, flags, flags_length, count);
}

MidpStatus midp_list_set_selected_flags(MidpList *list, const bool *flags, int32_t flags_length)
{
    return midp_choice_set_selected_flags(list->choice, flags, flags_length);
}
