/* javax.microedition.lcdui.ChoiceGroup: a Choice inside a Form. */
#ifndef MIDP_CHOICE_GROUP_H
#define MIDP_CHOICE_GROUP_H

#include <midp/choice.h>
#include <midp/item.h>

MIDP_BEGIN_DECLARATIONS

/* IllegalArgumentException unless the type is EXCLUSIVE or MULTIPLE. `images` is NULL, or as long
 * as `strings`. */
MidpStatus midp_choice_group_new(MidpPhone *phone, const char *label, int32_t choice_type,
                                 MidpChoiceGroup **group);
MidpStatus midp_choice_group_new_with_elements(MidpPhone *phone, const char *label,
                                               int32_t choice_type, const char *const *strings,
                                               int32_t strings_length, MidpImage *const *images,
                                               int32_t images_length, MidpChoiceGroup **group);

MidpChoice *midp_choice_group_as_choice(MidpChoiceGroup *group);
MidpItem *midp_choice_group_as_item(MidpChoiceGroup *group);
MidpChoiceGroup *midp_item_as_choice_group(MidpItem *item);

/* As in choice.h. */
int32_t midp_choice_group_size(const MidpChoiceGroup *group);
MidpStatus midp_choice_group_append(MidpChoiceGroup *group, const char *string, MidpImage *image,
                                    int32_t *index);
MidpStatus midp_choice_group_insert(MidpChoiceGroup *group, int32_t index, const char *string,
                                    MidpImage *image);
MidpStatus midp_choice_group_set(MidpChoiceGroup *group, int32_t index, const char *string,
                                 MidpImage *image);
MidpStatus midp_choice_group_delete(MidpChoiceGroup *group, int32_t index);
MidpStatus midp_choice_group_get_string(const MidpChoiceGroup *group, int32_t index,
                                        const char **string);
MidpStatus midp_choice_group_get_image(const MidpChoiceGroup *group, int32_t index,
                                       MidpImage **image);
int32_t midp_choice_group_get_selected_index(const MidpChoiceGroup *group);
MidpStatus midp_choice_group_is_selected(const MidpChoiceGroup *group, int32_t index,
                                         bool *selected);
MidpStatus midp_choice_group_set_selected_index(MidpChoiceGroup *group, int32_t index,
                                                bool selected);
MidpStatus midp_choice_group_get_selected_flags(const MidpChoiceGroup *group, bool *flags,
                                                int32_t flags_length, int32_t *count);
MidpStatus midp_choice_group_set_selected_flags(MidpChoiceGroup *group, const bool *flags,
                                                int32_t flags_length);

MIDP_END_DECLARATIONS

#endif
