/* Where a class's fields lie in its objects, and its methods in its table. */
#include "vm/classfile/descriptor.h"
#include "vm/machine/state.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TABLE_SIZE = 4096, MAX_INSTANCE_SIZE = 1 << 16 };

/* An array that begins with the superclass's elements. */
static void *inherit(VmClass *class, const void *inherited, int32_t count, int32_t more,
                     size_t size)
{
    void *array = midp_arena_allocate(&class->vm->arena, (size_t)count + (size_t)more, size);
    return array && count > 0 ? memcpy(array, inherited, (size_t)count * size) : array;
}

static void add_field(VmClass *class, const VmMember *member)
{
    VmField *field = &class->fields[class->field_count++];
    *field = (VmField){.member = member, .owner = class};
    if (member->access & VM_STATIC) {
        field->is_static_reference = vm_type_is_reference(member->descriptor);
        return;
    }
    field->offset = class->is_library ? (uint32_t)member->offset : class->size;
    if (!class->is_library)
        class->size += sizeof(VmSlot) * (uint32_t)vm_type_slots(member->descriptor);
    if (vm_type_is_reference(member->descriptor))
        class->references[class->reference_count++] = field->offset;
}

static bool overrides(const VmMethod *method, const VmMethod *inherited)
{
    return vm_member_is(inherited->member, method->member->name, method->member->descriptor) &&
           (inherited->member->access & (VM_PUBLIC | VM_PROTECTED) ||
            vm_classes_share_package(method->owner, inherited->owner));
}

static bool add_method(VmClass *class, const VmMember *member, VmProblem *problem)
{
    VmMethod *method = &class->methods[class->method_count++];
    *method = (VmMethod){.member = member, .owner = class, .table_index = -1};
    if (member->access & (VM_STATIC | VM_PRIVATE) || member->name[0] == '<' ||
        class->access & VM_INTERFACE)
        return true;
    bool may_override =
        class->super && vm_class_find_method(class->super, member->name, member->descriptor);
    for (int32_t index = 0; may_override && index < class->super->table_size; index++) {
        if (!overrides(method, class->super->table[index]))
            continue;
        if (class->super->table[index]->member->access & VM_FINAL)
            return vm_problem(problem, "it overrides the final method %s", member->name);
        class->table[method->table_index = index] = method;
    }
    if (method->table_index < 0)
        class->table[method->table_index = class->table_size++] = method;
    return true;
}

static bool make_room(VmClass *class, const VmClass *super)
{
    int32_t fields = 0, methods = 0;
    for (const VmMember *member = class->declaration->members; member && member->name; member++)
        ++*(vm_member_is_method(member) ? &methods : &fields);
    class->fields = inherit(class, NULL, 0, fields, sizeof(VmField));
    class->methods = inherit(class, NULL, 0, methods, sizeof(VmMethod));
    class->index = inherit(class, NULL, 0, fields + methods, sizeof(VmIndexEntry));
    class->table = inherit(class, super->table, super->table_size, methods, sizeof(VmMethod *));
    class->references =
        inherit(class, super->references, super->reference_count, fields, sizeof(uint32_t));
    class->table_size = super->table_size;
    class->reference_count = super->reference_count;
    class->size = class->declaration->size ? (uint32_t) class->declaration->size : super->size;
    return !class->vm->arena.is_exhausted;
}

static int compare_entries(const void *first, const void *second)
{
    const VmMember *a = ((const VmIndexEntry *)first)->member;
    const VmMember *b = ((const VmIndexEntry *)second)->member;
    int order = vm_member_compare(a, b->name, b->descriptor);
    return order != 0 ? order : (a > b) - (a < b);
}

static void fill_index(VmClass *class)
{
    for (int32_t at = 0; at < class->field_count; at++)
        class->index[class->index_size++] =
            (VmIndexEntry){class->fields[at].member, &class->fields[at]};
    for (int32_t at = 0; at < class->method_count; at++)
        class->index[class->index_size++] =
            (VmIndexEntry){class->methods[at].member, &class->methods[at]};
    if (class->index_size > 0)
        qsort(class->index, (size_t) class->index_size, sizeof *class->index, compare_entries);
}

bool vm_class_lay_out(VmClass *class, VmProblem *problem)
{
    static const VmClass above_object = {.size = sizeof(VmObject)};
    if (!make_room(class, class->super ? class->super : &above_object))
        return vm_problem(problem, "there is no memory left for classes");
    for (const VmMember *member = class->declaration->members; member && member->name; member++) {
        if (!vm_member_is_method(member))
            add_field(class, member);
        else if (!add_method(class, member, problem))
            return false;
    }
    fill_index(class);
    if (class->table_size > MAX_TABLE_SIZE)
        return vm_problem(problem, "it has more than %d virtual methods", MAX_TABLE_SIZE);
    if (class->size > MAX_INSTANCE_SIZE)
        return vm_problem(problem, "its fields take more than %d bytes", MAX_INSTANCE_SIZE);
    return true;
}
