#include "screens/choice.h"

#include "base/array.h"
#include "base/failure.h"
#include "screens/screen.h"

#include <stdlib.h>
#include <string.h>

static void visit_choice(const void *object, const MidpVisitor *visitor)
{
    const MidpChoice *choice = object;
    for (int32_t index = 0; index < choice->count; index++) {
        midp_visit_object(visitor, choice->elements[index].image);
        midp_visit_context(visitor, choice->elements[index].context);
    }
}

static void free_choice(void *object)
{
    MidpChoice *choice = object;
    for (int32_t index = 0; index < choice->count; index++)
        free(choice->elements[index].string);
    free(choice->elements);
    midp_item_free(object);
}

static const MidpClass choice_class = {
    .size = sizeof(MidpChoice), .visit = visit_choice, .free = free_choice};

static MidpStatus append_all(MidpChoice *choice, const MidpElements *elements)
{
    MidpPhone *phone = choice->item.object.phone;
    if (!elements->strings)
        return midp_fail_null(phone, "the array of strings");
    if (elements->images && elements->images_length != elements->strings_length)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d strings cannot have %d images",
                         elements->strings_length, elements->images_length);
    for (int32_t index = 0; index < elements->strings_length; index++)
        MIDP_TRY(midp_choice_append(choice, elements->strings[index],
                                    elements->images ? elements->images[index] : NULL, NULL));
    return MIDP_OK;
}

MidpStatus midp_choice_new(MidpPhone *phone, const char *label, int32_t type,
                           const MidpElements *elements, MidpChoice **choice)
{
    if (type < MIDP_CHOICE_EXCLUSIVE || type > MIDP_CHOICE_IMPLICIT)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a type of choice",
                         type);
    MidpChoice *made = midp_item_new(phone, &choice_class, &midp_choice_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    made->type = type;
    MIDP_TRY(midp_object_check(made, elements ? append_all(made, elements) : MIDP_OK));
    *choice = made;
    return MIDP_OK;
}

/* ---- The elements ---- */

static MidpStatus check_index(const MidpChoice *choice, int32_t index)
{
    return midp_check_index(choice->item.object.phone, index, choice->count);
}

int32_t midp_choice_size(const MidpChoice *choice)
{
    return choice->count;
}

/* A List keeps its focus in view when the game moves it, where a Form stays still. */
static bool is_list(const MidpChoice *choice)
{
    MidpScreen *screen = choice->item.owner;
    return screen && midp_screen_cast(&screen->displayable, MIDP_DISPLAYABLE_KIND_LIST);
}

static void move_row(MidpChoice *choice, int32_t row)
{
    choice->item.row = row;
    if (is_list(choice))
        choice->item.owner->must_reveal_focus = true;
}

static MidpStatus fill_element(MidpChoice *choice, MidpElement *element, const char *string,
                               MidpImage *image)
{
    MidpPhone *phone = choice->item.object.phone;
    if (!string)
        return midp_fail_null(phone, "the string");
    MIDP_TRY(midp_item_check_image(phone, image));
    MIDP_TRY(midp_item_set_text(&choice->item, &element->string, string));
    midp_retain(image);
    midp_release(element->image);
    element->image = image;
    return MIDP_OK;
}

MidpStatus midp_choice_insert(MidpChoice *choice, int32_t index, const char *string,
                              MidpImage *image)
{
    MidpPhone *phone = choice->item.object.phone;
    MIDP_TRY(midp_check_index(phone, index, choice->count + 1));
    MidpElement *elements = midp_array_make_room(choice->elements, (size_t)choice->count,
                                                 &choice->capacity, sizeof *elements);
    if (!elements)
        return midp_fail_memory(phone);
    choice->elements = elements;
    MidpElement element = {.string = NULL};
    MIDP_TRY(fill_element(choice, &element, string, image));
    memmove(elements + index + 1, elements + index,
            (size_t)(choice->count - index) * sizeof element);
    elements[index] = element;

    /* The focus and the selection stay with their elements. */
    if (choice->count > 0 && index <= choice->item.row)
        move_row(choice, choice->item.row + 1);
    choice->selected += choice->count > 0 && index <= choice->selected;
    choice->count++;
    return MIDP_OK;
}

MidpStatus midp_choice_append(MidpChoice *choice, const char *string, MidpImage *image,
                              int32_t *index)
{
    MIDP_TRY(midp_choice_insert(choice, choice->count, string, image));
    if (index)
        *index = choice->count - 1;
    return MIDP_OK;
}

MidpStatus midp_choice_set(MidpChoice *choice, int32_t index, const char *string, MidpImage *image)
{
    MIDP_TRY(check_index(choice, index));
    return fill_element(choice, &choice->elements[index], string, image);
}

static int32_t after_deleting(const MidpChoice *choice, int32_t deleted, int32_t index)
{
    return midp_clamp(index - (deleted < index), 0, choice->count - 1);
}

MidpStatus midp_choice_delete(MidpChoice *choice, int32_t index)
{
    MIDP_TRY(check_index(choice, index));
    MidpElement *element = &choice->elements[index];
    midp_text_replace(choice, &element->string, NULL);
    midp_release(element->image);
    memmove(element, element + 1, (size_t)(--choice->count - index) * sizeof *element);
    if (index <= choice->item.row)
        move_row(choice, after_deleting(choice, index, choice->item.row));
    choice->selected = after_deleting(choice, index, choice->selected);
    midp_item_changed(&choice->item);
    return MIDP_OK;
}

MidpStatus midp_choice_get_string(const MidpChoice *choice, int32_t index, const char **string)
{
    MIDP_TRY(check_index(choice, index));
    *string = choice->elements[index].string;
    return MIDP_OK;
}

MidpStatus midp_choice_get_image(const MidpChoice *choice, int32_t index, MidpImage **image)
{
    MIDP_TRY(check_index(choice, index));
    *image = choice->elements[index].image;
    return MIDP_OK;
}

/* ---- The selection ---- */

int32_t midp_choice_get_selected_index(const MidpChoice *choice)
{
    if (choice->count == 0 || choice->type == MIDP_CHOICE_MULTIPLE)
        return -1;
    return choice->type == MIDP_CHOICE_IMPLICIT ? choice->item.row : choice->selected;
}

bool midp_choice_has_selected(const MidpChoice *choice, int32_t index)
{
    return choice->elements[index].is_checked || index == midp_choice_get_selected_index(choice);
}

MidpStatus midp_choice_is_selected(const MidpChoice *choice, int32_t index, bool *selected)
{
    MIDP_TRY(check_index(choice, index));
    *selected = midp_choice_has_selected(choice, index);
    return MIDP_OK;
}

MidpStatus midp_choice_set_selected_index(MidpChoice *choice, int32_t index, bool selected)
{
    MIDP_TRY(check_index(choice, index));
    if (choice->type == MIDP_CHOICE_MULTIPLE) {
        choice->elements[index].is_checked = selected;
    } else if (selected) {
        choice->selected = index;
        if (is_list(choice))
            move_row(choice, index);
    }
    midp_item_changed(&choice->item);
    return MIDP_OK;
}

static MidpStatus check_flags(const MidpChoice *choice, const bool *flags, int32_t flags_length)
{
    MidpPhone *phone = choice->item.object.phone;
    if (!flags)
        return midp_fail_null(phone, "the array");
    if (flags_length < choice->count)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "%d flags are too few for %d elements", flags_length, choice->count);
    return MIDP_OK;
}

MidpStatus midp_choice_get_selected_flags(const MidpChoice *choice, bool *flags,
                                          int32_t flags_length, int32_t *count)
{
    MIDP_TRY(check_flags(choice, flags, flags_length));
    *count = 0;
    for (int32_t index = 0; index < flags_length; index++) {
        flags[index] = index < choice->count && midp_choice_has_selected(choice, index);
        *count += flags[index];
    }
    return MIDP_OK;
}

/* From the last to the first, so that where only one can be selected, the first wins. */
MidpStatus midp_choice_set_selected_flags(MidpChoice *choice, const bool *flags,
                                          int32_t flags_length)
{
    MIDP_TRY(check_flags(choice, flags, flags_length));
    if (choice->count > 0)
        midp_choice_set_selected_index(choice, 0, true);
    for (int32_t index = choice->count - 1; index >= 0; index--)
        midp_choice_set_selected_index(choice, index, flags[index]);
    return MIDP_OK;
}
