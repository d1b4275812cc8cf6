/* javax.microedition.lcdui.Choice, with List and ChoiceGroup, which share its natives. */
#include "screens/choice.h"
#include "vm/library/midp/item.h"

#include <midp/choice_group.h>
#include <midp/list.h>

/* ---- Choice ---- */

static MidpChoice *choice_of(const VmCall *call)
{
    return vm_is_instance(call->thread, call->self, LCDUI "List")
               ? midp_list_as_choice(SELF)
               : midp_choice_group_as_choice(SELF);
}

/* Leaves the String with its element, which takes it along as it moves and drops it when it is
 * deleted. Does nothing if `status` is a failure. */
static MidpStatus keep(const VmCall *call, int32_t index, void *string, MidpStatus status)
{
    if (status == MIDP_OK && vm_keeps_strings(call))
        choice_of(call)->elements[index].context = string;
    return status;
}

static MidpStatus append(VmCall *call)
{
    UTF8(text, 0);
    MIDP_TRY(midp_choice_append(choice_of(call), text, CORE(1), RESULT));
    return keep(call, call->result.int32, OBJECT(0), MIDP_OK);
}

GETS(size, midp_choice_size(choice_of(call)))
TRIES_TEXT(insert, 1,
           keep(call, INT(0), OBJECT(1),
                midp_choice_insert(choice_of(call), INT(0), text, CORE(2))))
TRIES_TEXT(set, 1,
           keep(call, INT(0), OBJECT(1), midp_choice_set(choice_of(call), INT(0), text, CORE(2))))
TRIES(delete_element, midp_choice_delete(choice_of(call), INT(0)))
GETS(get_selected_index, midp_choice_get_selected_index(choice_of(call)))
ASKS(is_selected, midp_choice_is_selected(choice_of(call), INT(0), &answer))
TRIES(set_selected_index, midp_choice_set_selected_index(choice_of(call), INT(0), INT(1)))

static MidpStatus get_string(VmCall *call)
{
    const char *string;
    MIDP_TRY(midp_choice_get_string(choice_of(call), INT(0), &string));
    return vm_return_kept_string(call, choice_of(call)->elements[INT(0)].context, string);
}

static MidpStatus get_image(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(midp_choice_get_image(choice_of(call), INT(0), &image));
    return vm_return_lent(call, image, LCDUI "Image");
}

/* A boolean[] may hold any byte, and a bool only 0 or 1. NULL for null. */
static MidpStatus copy_flags(VmThread *thread, const VmObject *array, bool **flags)
{
    VmObject *copy = NULL;
    if (array)
        MIDP_TRY(vm_new_array(thread, "[B", array->length, &copy));
    const int8_t *bytes = vm_elements(array);
    *flags = vm_elements(copy);
    for (int32_t index = 0; index < vm_length(copy); index++)
        (*flags)[index] = bytes[index] != 0;
    return MIDP_OK;
}

static MidpStatus get_selected_flags(VmCall *call)
{
    bool *flags;
    int8_t *bytes = vm_elements(OBJECT(0));
    MIDP_TRY(copy_flags(call->thread, OBJECT(0), &flags));
    MIDP_TRY(midp_choice_get_selected_flags(choice_of(call), flags, vm_length(OBJECT(0)), RESULT));
    for (int32_t index = 0; flags && index < vm_length(OBJECT(0)); index++)
        bytes[index] = (int8_t)flags[index];
    return MIDP_OK;
}

static MidpStatus set_selected_flags(VmCall *call)
{
    bool *flags;
    MIDP_TRY(copy_flags(call->thread, OBJECT(0), &flags));
    return midp_choice_set_selected_flags(choice_of(call), flags, vm_length(OBJECT(0)));
}

/* clang-format off */
#define CHOICE_METHODS(METHOD)                                                                     \
    METHOD("size", "()I", size),                                                                   \
    METHOD("append", "(" STRING IMAGE ")I", append),                                               \
    METHOD("insert", "(I" STRING IMAGE ")V", insert),                                              \
    METHOD("set", "(I" STRING IMAGE ")V", set),                                                    \
    METHOD("delete", "(I)V", delete_element),                                                      \
    METHOD("getString", "(I)" STRING, get_string),                                                 \
    METHOD("getImage", "(I)" IMAGE, get_image),                                                    \
    METHOD("getSelectedIndex", "()I", get_selected_index),                                         \
    METHOD("isSelected", "(I)Z", is_selected),                                                     \
    METHOD("setSelectedIndex", "(IZ)V", set_selected_index),                                       \
    METHOD("getSelectedFlags", "([Z)I", get_selected_flags),                                       \
    METHOD("setSelectedFlags", "([Z)V", set_selected_flags)
/* clang-format on */
#define ABSTRACT(name, descriptor, native) VM_ABSTRACT_METHOD(name, descriptor, NULL)

static const VmMember choice_members[] = {
    VM_INT("EXCLUSIVE", MIDP_CHOICE_EXCLUSIVE),
    VM_INT("MULTIPLE", MIDP_CHOICE_MULTIPLE),
    VM_INT("IMPLICIT", MIDP_CHOICE_IMPLICIT),
    CHOICE_METHODS(ABSTRACT),
    VM_END,
};

/* ---- The constructors ---- */

#define WITH_ELEMENTS "(" STRING "I[" STRING "[" IMAGE ")V"

typedef struct {
    const char *label;
    void *strings, *images;
} Elements;

static MidpStatus read_elements(const VmCall *call, Elements *elements)
{
    const VmReference *strings = vm_elements(OBJECT(2));
    MIDP_TRY(vm_string_to_utf8(call->thread, OBJECT(0), &elements->label));
    MIDP_TRY(vm_new_pointers(call->thread, OBJECT(2), &elements->strings));
    const char **texts = elements->strings;
    for (int32_t index = 0; index < vm_length(OBJECT(2)); index++)
        MIDP_TRY(
            vm_string_to_utf8(call->thread, vm_load(call->thread, strings[index]), &texts[index]));
    return vm_cores_argument(call, 3, &elements->images);
}

static MidpStatus attach_with_elements(const VmCall *call, void *core)
{
    const VmReference *strings = vm_elements(OBJECT(2));
    MIDP_TRY(vm_attach_labelled(call, core, OBJECT(0), NULL));
    for (int32_t index = 0; index < vm_length(OBJECT(2)); index++)
        keep(call, index, vm_load(call->thread, strings[index]), MIDP_OK);
    return MIDP_OK;
}

static MidpStatus construct_list(VmCall *call)
{
    MidpList *list;
    UTF8(title, 0);
    MIDP_TRY(midp_list_new(call->phone, title, INT(1), &list));
    return vm_attach_labelled(call, list, OBJECT(0), NULL);
}

static MidpStatus construct_full_list(VmCall *call)
{
    MidpList *list;
    Elements given;
    MIDP_TRY(read_elements(call, &given));
    MIDP_TRY(midp_list_new_with_elements(call->phone, given.label, INT(1), given.strings,
                                         vm_length(OBJECT(2)), given.images, vm_length(OBJECT(3)),
                                         &list));
    return attach_with_elements(call, list);
}

static MidpStatus construct_group(VmCall *call)
{
    MidpChoiceGroup *group;
    UTF8(label, 0);
    MIDP_TRY(midp_choice_group_new(call->phone, label, INT(1), &group));
    return vm_attach_labelled(call, group, OBJECT(0), NULL);
}

static MidpStatus construct_full_group(VmCall *call)
{
    MidpChoiceGroup *group;
    Elements given;
    MIDP_TRY(read_elements(call, &given));
    MIDP_TRY(midp_choice_group_new_with_elements(call->phone, given.label, INT(1), given.strings,
                                                 vm_length(OBJECT(2)), given.images,
                                                 vm_length(OBJECT(3)), &group));
    return attach_with_elements(call, group);
}

static MidpStatus set_up_select_command(VmCall *call)
{
    VmReference *field;
    VmLabelled *command;
    void *label;
    MIDP_TRY(
        vm_peer_of(call->thread, midp_list_select_command(call->phone), LCDUI "Command", &command));
    MIDP_TRY(vm_static_field(call->thread, LCDUI "List", "SELECT_COMMAND", &field));
    *field = vm_reference(call->thread, command);
    MIDP_TRY(vm_literal(call->thread, midp_command_get_label(vm_core(command)), &label));
    return vm_keep_string(call, &command->label, label, MIDP_OK);
}

static const VmMember list_members[] = {
    VM_STATIC_FIELD(VM_PUBLIC, "SELECT_COMMAND", COMMAND),
    VM_INITIALISER(set_up_select_command),
    VM_CONSTRUCTOR("(" STRING "I)V", construct_list),
    VM_CONSTRUCTOR(WITH_ELEMENTS, construct_full_list),
    CHOICE_METHODS(VM_METHOD),
    VM_END,
};

static const VmMember group_members[] = {
    VM_CONSTRUCTOR("(" STRING "I)V", construct_group),
    VM_CONSTRUCTOR(WITH_ELEMENTS, construct_full_group),
    SET_LABEL_METHOD,
    CHOICE_METHODS(VM_METHOD),
    VM_END,
};

const VmDeclaration vm_choice_classes[] = {
    VM_INTERFACE_CLASS(LCDUI "Choice", VM_OBJECT, .members = choice_members),
    VM_CLASS(LCDUI "List", LCDUI "Screen", VM_IMPLEMENTS(LCDUI "Choice"), .members = list_members),
    VM_CLASS(LCDUI "ChoiceGroup", LCDUI "Item", VM_IMPLEMENTS(LCDUI "Choice"),
             .members = group_members),
    VM_END,
};
