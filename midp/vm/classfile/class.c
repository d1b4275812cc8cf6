/* Questions about classes that have been loaded. */
#include "vm/classfile/class.h"

#include <string.h>

bool vm_class_extends(const VmClass *class, const VmClass *super)
{
    while (class && class != super)
        class = class->super;
    return class != NULL;
}

bool vm_class_is_assignable(const VmClass *to, const VmClass *from)
{
    while (to->element && from->element) {
        to = to->element;
        from = from->element;
    }
    if (to->access & VM_INTERFACE)
        for (int32_t index = 0; index < from->interface_count; index++)
            if (from->interfaces[index] == to)
                return true;
    return vm_class_extends(from, to);
}

bool vm_member_is(const VmMember *member, const char *name, const char *descriptor)
{
    return member->name[0] == name[0] && strcmp(member->name, name) == 0 &&
           strcmp(member->descriptor, descriptor) == 0;
}

int vm_member_compare(const VmMember *member, const char *name, const char *descriptor)
{
    int order = strcmp(member->name, name);
    return order != 0 ? order : strcmp(member->descriptor, descriptor);
}

/* The first, if the class declares it twice. */
static void *own_member(const VmClass *class, const char *name, const char *descriptor)
{
    int32_t low = 0, high = class->index_size;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (vm_member_compare(class->index[middle].member, name, descriptor) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_there =
        low < class->index_size && vm_member_is(class->index[low].member, name, descriptor);
    return is_there ? class->index[low].made : NULL;
}

static VmField *own_field(const VmClass *class, const char *name, const char *descriptor)
{
    return descriptor[0] == '(' ? NULL : own_member(class, name, descriptor);
}

/* A class's list of interfaces begins with its superclass's, which are to be asked later. */
VmField *vm_class_find_field(const VmClass *class, const char *name, const char *descriptor)
{
    VmField *field = NULL;
    for (; class && !field; class = class->super) {
        field = own_field(class, name, descriptor);
        int32_t index = class->super ? class->super->interface_count : 0;
        for (; !field && index < class->interface_count; index++)
            field = own_field(class->interfaces[index], name, descriptor);
    }
    return field;
}

VmMethod *vm_class_own_method(const VmClass *class, const char *name, const char *descriptor)
{
    return descriptor[0] == '(' ? own_member(class, name, descriptor) : NULL;
}

VmMethod *vm_class_find_method(const VmClass *class, const char *name, const char *descriptor)
{
    VmMethod *method = vm_class_own_method(class, name, descriptor);
    if (name[0] == '<')
        return method; /* a constructor is not inherited */
    for (const VmClass *super = class->super; super && !method; super = super->super)
        method = vm_class_own_method(super, name, descriptor);
    for (int32_t index = 0; !method && index < class->interface_count; index++)
        method = vm_class_own_method(class->interfaces[index], name, descriptor);
    return method;
}

VmMethod *vm_class_virtual_method(const VmClass *class, const char *name, const char *descriptor)
{
    for (int32_t index = class->table_size - 1; index >= 0; index--)
        if (vm_member_is(class->table[index]->member, name, descriptor))
            return class->table[index];
    return NULL;
}

static size_t package_length(const VmClass *class)
{
    const char *slash = strrchr(class->name, '/');
    return slash ? (size_t)(slash - class->name) : 0;
}

bool vm_classes_share_package(const VmClass *a, const VmClass *b)
{
    return a->is_library == b->is_library && package_length(a) == package_length(b) &&
           strncmp(a->name, b->name, package_length(a)) == 0;
}
