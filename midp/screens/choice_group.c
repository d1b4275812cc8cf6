/* ChoiceGroup is a Choice under the names that Java gives it. */
#include <midp/choice_group.h>

#include "base/failure.h"
#include "screens/choice.h"

enum { MIDP_2_POPUP = 4 };

struct MidpChoiceGroup {
    MidpChoice choice;
};

static MidpStatus new_group(MidpPhone *phone, const char *label, int32_t type,
                            const MidpElements *elements, MidpChoiceGroup **group)
{
    MidpChoice *choice;
    if (type == MIDP_CHOICE_IMPLICIT)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "only a List can be IMPLICIT");
    MidpStatus status = midp_choice_new(phone, label, type, elements, &choice);
    MIDP_TRY(type == MIDP_2_POPUP ? midp_note_if_relaxed(phone, true, status) : status);
    *group = (MidpChoiceGroup *)choice;
    return MIDP_OK;
}

MidpStatus midp_choice_group_new(MidpPhone *phone, const char *label, int32_t choice_type,
                                 MidpChoiceGroup **group)
{
    return new_group(phone, label, choice_type, NULL, group);
}

MidpStatus midp_choice_group_new_with_elements(MidpPhone *phone, const char *label,
                                               int32_t choice_type, const char *const *strings,
                                               int32_t strings_length, MidpImage *const *images,
                                               int32_t images_length, MidpChoiceGroup **group)
{
    MidpElements elements = {strings, strings_length, images, images_length};
    return new_group(phone, label, choice_type, &elements, group);
}

MidpChoice *midp_choice_group_as_choice(MidpChoiceGroup *group)
{
    return (MidpChoice *)group;
}

MidpItem *midp_choice_group_as_item(MidpChoiceGroup *group)
{
    return (MidpItem *)group;
}

MidpChoiceGroup *midp_item_as_choice_group(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_CHOICE_GROUP);
}

int32_t midp_choice_group_size(const MidpChoiceGroup *group)
{
    return midp_choice_size(&group->choice);
}

MidpStatus midp_choice_group_append(MidpChoiceGroup *group, const char *string, MidpImage *image,
                                    int32_t *index)
{
    return midp_choice_append(&group->choice, string, image, index);
}

MidpStatus midp_choice_group_insert(MidpChoiceGroup *group, int32_t index, const char *string,
                                    MidpImage *image)
{
    return midp_choice_insert(&group->choice, index, string, image);
}

MidpStatus midp_choice_group_set(MidpChoiceGroup *group, int32_t index, const char *string,
                                 MidpImage *image)
{
    return midp_choice_set(&group->choice, index, string, image);
}

MidpStatus midp_choice_group_delete(MidpChoiceGroup *group, int32_t index)
{
    return midp_choice_delete(&group->choice, index);
}

MidpStatus midp_choice_group_get_string(const MidpChoiceGroup *group, int32_t index,
                                        const char **string)
{
    return midp_choice_get_string(&group->choice, index, string);
}

MidpStatus midp_choice_group_get_image(const MidpChoiceGroup *group, int32_t index,
                                       MidpImage **image)
{
    return midp_choice_get_image(&group->choice, index, image);
}

int32_t midp_choice_group_get_selected_index(const MidpChoiceGroup *group)
{
    return midp_choice_get_selected_index(&group->choice);
}

MidpStatus midp_choice_group_is_selected(const MidpChoiceGroup *group, int32_t index,
                                         bool *selected)
{
    return midp_choice_is_selected(&group->choice, index, selected);
}

MidpStatus midp_choice_group_set_selected_index(MidpChoiceGroup *group, int32_t index,
                                                bool selected)
{
    return midp_choice_set_selected_index(&group->choice, index, selected);
}

MidpStatus midp_choice_group_get_selected_flags(const MidpChoiceGroup *group, bool *flags,
                                                int32_t flags_length, int32_t *count)
{
    return midp_choice_get_selected_flags(&group->choice, flags, flags_length, count);
}

MidpStatus midp_choice_group_set_selected_flags(MidpChoiceGroup *group, const bool *flags,
                                                int32_t flags_length)
{
    return midp_choice_set_selected_flags(&group->choice, flags, flags_length);
}
