/* Choice, the list of elements behind both ChoiceGroup and List; and ChoiceGroup itself. */
#include "screens/screens.h"

#include "base/base.h"

#include <midp/choice_group.h>
#include <stdlib.h>
#include <string.h>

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

static bool has_selected(const MidpChoice *choice, int32_t index)
{
    return choice->elements[index].is_checked || index == midp_choice_get_selected_index(choice);
}

MidpStatus midp_choice_is_selected(const MidpChoice *choice, int32_t index, bool *selected)
{
    MIDP_TRY(check_index(choice, index));
    *selected = has_selected(choice, index);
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
        flags[index] = index < choice->count && has_selected(choice, index);
        *count += flags[index];
    }
    return MIDP_OK;
}

/* Goes from the last flag to the first, so that the first wins where only one can be selected. */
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

/* ---- Drawing ---- */

/* A radio button or a check box, a little smaller than a line of text. */
static void flow_mark(MidpFlow *flow, bool is_round, bool is_selected)
{
    MidpGraphics *g = &flow->g;
    int32_t size = (g->font->height - 2) & ~1, x = flow->x;
    size = (int32_t)midp_max(size, 6);
    int32_t y = flow->y + (g->font->height - size - 1) / 2, dot = size - 3;
    int32_t corner = is_round && dot > 3 ? dot : 0; /* three pixels make no circle */
    midp_graphics_draw_round_rect(g, x, y, size, size, is_round ? size : 0, is_round ? size : 0);
    if (is_selected)
        midp_graphics_fill_round_rect(g, x + 2, y + 2, dot, dot, corner, corner);
    flow->x += size + 2 + flow->padding;
}

/* A long string's later lines are indented, to show that they belong to one element. */
static void flow_element(const MidpChoice *choice, int32_t index, MidpFlow *flow)
{
    const MidpElement *element = &choice->elements[index];
    int32_t margin = flow->left, text_height = flow->g.font->height;
    midp_flow_skip(flow, flow->padding);
    flow->x += flow->padding;
    if (choice->type != MIDP_CHOICE_IMPLICIT)
        flow_mark(flow, choice->type == MIDP_CHOICE_EXCLUSIVE, has_selected(choice, index));
    if (element->image) {
        flow->left = flow->x;
        midp_flow_image(flow, element->image);
        flow->x += 2 * flow->padding;
    }

    /* The text goes beside the middle of the image, or below it if that leaves too little room. */
    flow->left = margin;
    if (flow->x > flow->right - 3 * text_height && element->string[0])
        midp_flow_end_line(flow);
    int32_t bottom = flow->y + (int32_t)midp_max(flow->line_height, text_height);
    flow->y = (flow->y + bottom - text_height) / 2;
    flow->line_height = 0;
    flow->left =
        flow->x + (choice->type == MIDP_CHOICE_IMPLICIT && !element->image ? text_height / 2 : 0);
    midp_flow_text(flow, element->string);
    flow->left = margin;
    midp_flow_end_line(flow);
    midp_flow_skip(flow, (int32_t)midp_max(0, bottom - flow->y) + flow->padding - 1);
}

static void highlight(const MidpChoice *choice, int32_t index, MidpFlow *flow)
{
    MidpFlow copy = midp_flow_measuring(flow);
    flow_element(choice, index, &copy);
    midp_theme_fill(&flow->g, (MidpArea){flow->left, flow->y, flow->right, copy.y},
                    flow->theme->focus);
    midp_graphics_set_color(&flow->g, flow->theme->focus_ink);
}

static void flow_choice(MidpItem *item, MidpFlow *flow)
{
    const MidpChoice *choice = (MidpChoice *)item;
    midp_item_flow_heading(item, flow);
    midp_flow_end_line(flow);
    for (int32_t index = 0; index < choice->count; index++) {
        int32_t top = flow->y;
        midp_graphics_set_color(&flow->g, flow->theme->ink);
        if (midp_item_has_focus(item) && index == item->row)
            highlight(choice, index, flow);
        flow_element(choice, index, flow);
        midp_screen_add_stop(flow, item, index, top);
    }
}

/* ---- Input ---- */

static MidpReaction choose(MidpChoice *choice)
{
    int32_t index = choice->item.row;
    if (choice->type == MIDP_CHOICE_EXCLUSIVE && choice->selected == index)
        return MIDP_ITEM_MOVED;
    if (choice->type == MIDP_CHOICE_MULTIPLE)
        choice->elements[index].is_checked ^= true;
    choice->selected = index;
    return MIDP_ITEM_CHANGED;
}

static MidpReaction key(MidpItem *item, MidpKey which, bool is_repeat)
{
    bool chooses = midp_key_as_arrow(which) == MIDP_KEY_FIRE && !is_repeat;
    return chooses ? choose((MidpChoice *)item) : MIDP_ITEM_IGNORED;
}

static MidpReaction click(MidpItem *item, int32_t x, int32_t y)
{
    (void)x;
    (void)y;
    return choose((MidpChoice *)item);
}

static const char *fire_label(const MidpItem *item)
{
    const MidpChoice *choice = (const MidpChoice *)item;
    if (choice->count == 0)
        return NULL;
    if (choice->type != MIDP_CHOICE_MULTIPLE)
        return "Select";
    return choice->elements[item->row].is_checked ? "Unmark" : "Mark";
}

static const MidpItemMethods choice_methods = {.kind = MIDP_ITEM_KIND_CHOICE_GROUP,
                                               .flow = flow_choice,
                                               .key = key,
                                               .click = click,
                                               .fire_label = fire_label};

/* ---- The class ---- */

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
    MidpChoice *made = midp_item_new(phone, &choice_class, &choice_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    made->type = type;
    MIDP_TRY(midp_object_check(made, elements ? append_all(made, elements) : MIDP_OK));
    *choice = made;
    return MIDP_OK;
}

/* ---- ChoiceGroup: a Choice under the names that Java gives it ---- */

enum { MIDP_2_POPUP = 4 };

struct MidpChoiceGroup {
    MidpChoice choice;
};

static MidpStatus new_group(MidpPhone *phone, const char *label, int32_t type,
                            const MidpElements *elements, MidpChoiceGroup **group)
{
    MidpChoice *choice = NULL;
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
