#include "vm/classfile/descriptor.h"

#include <stdio.h>
#include <string.h>

const char *vm_type_end(const char *type)
{
    const char *element = type + strspn(type, "["), *end = element;
    if (*element == 'L')
        end += strcspn(element, ";[.");
    bool is_good = *element == 'L' ? *end == ';' && end > element + 1
                                   : *element && strchr("ZBCSIJFD", *element);
    is_good &= element - type <= VM_MAX_DIMENSIONS && end - type < VM_MAX_NAME_LENGTH;
    return is_good ? end + 1 : NULL;
}

bool vm_is_field_descriptor(const char *descriptor)
{
    const char *end = vm_type_end(descriptor);
    return end && !*end;
}

bool vm_is_method_descriptor(const char *descriptor)
{
    const char *at = *descriptor == '(' ? descriptor + 1 : NULL;
    while (at && *at != ')')
        at = vm_type_end(at);
    return at && (strcmp(at + 1, "V") == 0 || vm_is_field_descriptor(at + 1)) &&
           vm_argument_slots(descriptor) <= VM_MAX_ARGUMENT_SLOTS;
}

bool vm_is_class_name(const char *name)
{
    if (*name == '[')
        return vm_is_field_descriptor(name);
    size_t length = strcspn(name, ";[.");
    return length > 0 && length < VM_MAX_NAME_LENGTH - 2 && !name[length];
}

int32_t vm_argument_slots(const char *descriptor)
{
    int32_t slots = 0;
    for (const char *at = descriptor + 1; *at != ')'; at = vm_type_end(at))
        slots += vm_type_slots(at);
    return slots;
}

/* A class's name may hold a bracket, so there is no looking for it. */
const char *vm_result_type(const char *descriptor)
{
    const char *at = descriptor + 1;
    while (*at != ')')
        at = vm_type_end(at);
    return at + 1;
}

void vm_type_class_name(const char *type, VmName *name)
{
    int trimmed = *type == 'L', length = (int)(vm_type_end(type) - type) - 2 * trimmed;
    memcpy(name->text, type + trimmed, (size_t)length);
    name->text[length] = '\0';
}

static void copy_replacing(const char *text, char old, char new, VmName *name)
{
    snprintf(name->text, sizeof name->text, "%s", text);
    for (char *found = name->text; (found = strchr(found, old));)
        *found = new;
}

void vm_dotted_name(const char *class_name, VmName *name)
{
    copy_replacing(class_name, '/', '.', name);
}

void vm_slashed_name(const char *dotted_name, VmName *name)
{
    copy_replacing(dotted_name, '.', '/', name);
}
