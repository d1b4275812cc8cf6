/* javax.microedition.lcdui.List: a Screen that is one Choice. Most games' menus are this:
 *
 *     static const char *const rows[] = {"Play", "Help"};
 *
 *     MIDP_TRY(midp_list_new_with_elements(phone, "Menu", MIDP_CHOICE_IMPLICIT, rows, 2, NULL, 0,
 *                                          &menu));
 *     MidpDisplayable *screen = midp_list_as_displayable(menu);
 *     MIDP_TRY(midp_displayable_set_command_listener(screen, chosen, game));
 *
 * The listener then gets MIDP_LIST_SELECT_COMMAND(phone), and asks for the selected index. */
#ifndef MIDP_LIST_H
#define MIDP_LIST_H

#include <midp/choice.h>
#include <midp/screen.h>

MIDP_BEGIN_DECLARATIONS

/* What the listener of an IMPLICIT List is given when the user selects. It is a field in Java, but
 * here each phone has its own. Its label is empty. */
#define MIDP_LIST_SELECT_COMMAND(phone) midp_list_select_command(phone)
MidpCommand *midp_list_select_command(const MidpPhone *phone);

/* IllegalArgumentException for an unknown type. `images` is NULL, or as long as `strings`. */
MidpStatus midp_list_new(MidpPhone *phone, const char *title, int32_t list_type, MidpList **list);
MidpStatus midp_list_new_with_elements(MidpPhone *phone, const char *title, int32_t list_type,
                                       const char *const *strings, int32_t strings_length,
                                       MidpImage *const *images, int32_t images_length,
                                       MidpList **list);

MidpChoice *midp_list_as_choice(MidpList *list);
MidpScreen *midp_list_as_screen(MidpList *list);
MidpDisplayable *midp_list_as_displayable(MidpList *list);
MidpList *midp_displayable_as_list(MidpDisplayable *displayable);

/* As in choice.h. */
int32_t midp_list_size(const MidpList *list);
MidpStatus midp_list_append(MidpList *list, const char *string, MidpImage *image, int32_t *index);
MidpStatus midp_list_insert(MidpList *list, int32_t index, const char *string, MidpImage *image);
MidpStatus midp_list_set(MidpList *list, int32_t index, const char *string, MidpImage *image);
MidpStatus midp_list_delete(MidpList *list, int32_t index);
MidpStatus midp_list_get_string(const MidpList *list, int32_t index, const char **string);
MidpStatus midp_list_get_image(const MidpList *list, int32_t index, MidpImage **image);
int32_t midp_list_get_selected_index(const MidpList *list);
MidpStatus midp_list_is_selected(const MidpList *list, int32_t index, bool *selected);
MidpStatus midp_list_set_selected_index(MidpList *list, int32_t index, bool selected);
MidpStatus midp_list_get_selected_flags(const MidpList *list, bool *flags, int32_t flags_length,
                                        int32_t *count);
MidpStatus midp_list_set_selected_flags(MidpList *list, const bool *flags, int32_t flags_length);

MIDP_END_DECLARATIONS

#endif
