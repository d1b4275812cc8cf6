/* The names in a class file: descriptors, the names of classes, and the keys made from them. */
#include "vm/classfile/classfile.h"

#include <stdio.h>
#include <string.h>
#include <xxhash.h>

/* ---- Descriptors and class names ---- */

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

/* A class's name may hold a ')', so strchr cannot find the end of the arguments. */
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

/* ---- Keys ---- */

/* Each of the three parts has this much room, before its hash. */
enum { PART_SIZE = 140 };

static char *append_escaped(char *end, const char *text, const char *reserved)
{
    const char *start = end, *whole = text;
    for (; *text && end - start < PART_SIZE; text++) {
        if (*text > ' ' && *text <= '~' && !strchr(reserved, *text))
            *end++ = *text;
        else
            end += snprintf(end, sizeof "\\xNN", "\\x%02x", (unsigned char)*text);
    }
    *end = '\0';
    return *text ? end + snprintf(end, sizeof "~12345678", "~%08x",
                                  (unsigned)XXH3_64bits(whole, strlen(whole)))
                 : end;
}

void vm_key(const char *class_name, const VmMember *member, VmKey *key)
{
    char *end = append_escaped(key->text, class_name, "\\#,=.:(");
    if (!member)
        return;
    *end++ = '.';
    end = append_escaped(end, member->name, "\\#,=.:(");
    if (!vm_member_is_method(member))
        *end++ = ':';
    append_escaped(end, member->descriptor, "\\#,=");
}

void vm_key_text(const char *text, VmKey *key)
{
    append_escaped(key->text, text, "\\");
}
