/* The class loader: it finds a class by name, in the library or else in the suite, loads its
 * superclass and interfaces, and lays out its fields and its table of virtual methods. */
#include "vm/classfile/classfile.h"

#include "base/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The memory limit for classes and their code. The largest real games need a fiftieth of it. */
enum { CLASS_MEMORY = 128 << 20 };

enum { MAX_DEPTH = 64, MAX_INTERFACES = 256, MAX_TABLE_SIZE = 4096, MAX_INSTANCE_SIZE = 1 << 16 };

#define MALFORMED "java/lang/ClassFormatError"

const char *vm_suite_damage(const VmSuite *suite, const MidpResource *file)
{
    if (!file || file->size > 0)
        return NULL;
    for (const VmDamage *damage = suite->damage; damage && damage->name; damage++)
        if (strcmp(damage->name, file->name) == 0)
            return damage->message;
    return NULL;
}

/* ---- Questions about loaded classes ---- */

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

/* As strcmp, by name and then descriptor. */
static int compare_member(const VmMember *member, const char *name, const char *descriptor)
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
        if (compare_member(class->index[middle].member, name, descriptor) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_there =
        low < class->index_size && vm_member_is(class->index[low].member, name, descriptor);
    return is_there ? class->index[low].field_or_method : NULL;
}

static VmField *own_field(const VmClass *class, const char *name, const char *descriptor)
{
    return descriptor[0] == '(' ? NULL : own_member(class, name, descriptor);
}

/* A class's list of interfaces begins with its superclass's, which are searched with that class. */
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

/* ---- Layout ---- */

/* An array that begins with the superclass's elements. */
static void *inherit(VmClass *class, const void *inherited, int32_t count, int32_t more,
                     size_t size)
{
    void *array = midp_arena_allocate(&class->loader->arena, (size_t)count + (size_t)more, size);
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

static bool allocate_members(VmClass *class, const VmClass *super)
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
    return !class->loader->arena.is_exhausted;
}

static int compare_entries(const void *first, const void *second)
{
    const VmMember *a = ((const VmIndexEntry *)first)->member;
    const VmMember *b = ((const VmIndexEntry *)second)->member;
    int order = compare_member(a, b->name, b->descriptor);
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

/* The same as fill_index, without sorting again. */
static void copy_index(VmClass *class, const VmClass *prepared)
{
    class->index_size = prepared->index_size;
    for (int32_t at = 0; at < class->index_size; at++) {
        VmIndexEntry entry = prepared->index[at];
        if (vm_member_is_method(entry.member))
            entry.field_or_method =
                class->methods + ((VmMethod *)entry.field_or_method - prepared->methods);
        else
            entry.field_or_method =
                class->fields + ((VmField *)entry.field_or_method - prepared->fields);
        class->index[at] = entry;
    }
}

/* Gives a class whose superclass is known its fields, its methods and their table. */
static bool lay_out(VmClass *class, VmProblem *problem)
{
    static const VmClass above_object = {.size = VM_OBJECT_HEADER_SIZE};
    if (!allocate_members(class, class->super ? class->super : &above_object))
        return vm_problem(problem, "there is no memory left for classes");
    for (const VmMember *member = class->declaration->members; member && member->name; member++) {
        if (!vm_member_is_method(member))
            add_field(class, member);
        else if (!add_method(class, member, problem))
            return false;
    }
    if (class->prepared)
        copy_index(class, class->prepared);
    else
        fill_index(class);
    if (class->table_size > MAX_TABLE_SIZE)
        return vm_problem(problem, "it has more than %d virtual methods", MAX_TABLE_SIZE);
    if (class->size > MAX_INSTANCE_SIZE)
        return vm_problem(problem, "its fields take more than %d bytes", MAX_INSTANCE_SIZE);
    return true;
}

/* ---- Defining a class ---- */

bool vm_class_refuse(VmClass *class, const char *error_name, const char *reason)
{
    VmName name;
    char text[sizeof(VmProblem)];
    vm_dotted_name(class->name, &name);
    snprintf(text, sizeof text, "%.60s: %.190s", name.text, reason);
    class->error_name = error_name;
    class->problem = midp_arena_copy(&class->loader->arena, text, strlen(text));
    return false;
}

/* A superclass or an interface. */
static VmClass *find_parent(VmClass *class, const char *name, uint32_t kind)
{
    VmProblem problem;
    VmClass *parent = vm_loader_find(class->loader, name);
    if (!parent)
        vm_class_refuse(class, vm_loader_explain(class->loader, name, &problem), problem.text);
    else if ((parent->access & (VM_INTERFACE | VM_FINAL)) != kind)
        vm_class_refuse(class, MALFORMED,
                        "it extends an interface or a final class, or implements a class");
    else if (parent->depth == MAX_DEPTH)
        vm_class_refuse(class, MALFORMED, "its superclasses are nested too deeply");
    return class->error_name ? NULL : parent;
}

typedef struct {
    VmClass *at[MAX_INTERFACES + 1];
    int32_t count;
} Interfaces;

static void add_interface(Interfaces *all, VmClass *interface)
{
    for (int32_t index = 0; index < all->count; index++)
        if (all->at[index] == interface)
            return;
    if (all->count <= MAX_INTERFACES)
        all->at[all->count++] = interface;
}

static void add_interfaces_of(Interfaces *all, const VmClass *class)
{
    for (int32_t index = 0; class && index < class->interface_count; index++)
        add_interface(all, class->interfaces[index]);
}

static bool gather_interfaces(VmClass *class)
{
    Interfaces all = {.count = 0};
    add_interfaces_of(&all, class->super);
    for (const char *const *name = class->declaration->interfaces; name && *name; name++) {
        VmClass *interface = find_parent(class, *name, VM_INTERFACE);
        if (!interface)
            return false;
        add_interface(&all, interface);
        add_interfaces_of(&all, interface);
    }
    class->interfaces =
        midp_arena_allocate(&class->loader->arena, (size_t)all.count, sizeof(VmClass *));
    if (!class->interfaces || all.count > MAX_INTERFACES)
        return vm_class_refuse(class, MALFORMED, "it has too many interfaces");
    memcpy(class->interfaces, all.at, (size_t)all.count * sizeof(VmClass *));
    class->interface_count = all.count;
    return true;
}

static bool define(VmClass *class, const VmDeclaration *declaration)
{
    VmProblem problem;
    class->declaration = declaration;
    class->access = declaration->access;
    if (declaration->super_name) {
        class->super = find_parent(class, declaration->super_name, 0);
        if (!class->super)
            return false;
        class->depth = class->super->depth + 1;
    }
    /* The verifier lets any object pass as an interface, so an interface may extend only Object. */
    if (class->access & VM_INTERFACE && class->depth != 1)
        return vm_class_refuse(class, MALFORMED, "it is an interface, but extends a class");
    return gather_interfaces(class) &&
           (lay_out(class, &problem) || vm_class_refuse(class, MALFORMED, problem.text));
}

/* The user is told here, because Class.forName would only say that the class was not found. */
static bool refuse_damaged(VmClass *class, const char *damage)
{
    vm_class_refuse(class, MALFORMED, damage);
    if (class->loader->warn)
        class->loader->warn(class->loader->context, class->problem ? class->problem : damage);
    return false;
}

static bool define_from_file(VmClass *class, const MidpResource *file)
{
    const char *damage = vm_suite_damage(class->loader->suite, file);
    if (damage)
        return refuse_damaged(class, damage);
    VmProblem problem = {"there is no memory left for classes"};
    VmDeclaration *declaration = midp_arena_allocate(&class->loader->arena, 1, sizeof *declaration);
    if (!declaration ||
        !vm_class_file_read(file->bytes, file->size, &class->loader->arena, declaration, &problem))
        return vm_class_refuse(class, MALFORMED, problem.text);
    if (strcmp(declaration->name, class->name) != 0)
        return vm_class_refuse(class, VM_CLASS_NOT_FOUND, "its file holds a class of another name");
    if (class->loader->loading_depth > 2 * MAX_DEPTH)
        return vm_class_refuse(class, MALFORMED, "its superclasses are nested too deeply");
    return define(class, declaration);
}

/* ---- Finding a class ---- */

static VmClass *new_class(VmLoader *loader, const char *name)
{
    VmClass *class = midp_arena_allocate(&loader->arena, 1, sizeof *class);
    VmClass **classes = midp_array_make_room(loader->classes, loader->class_count,
                                             &loader->class_capacity, sizeof(VmClass *));
    loader->classes = classes ? classes : loader->classes;
    loader->arena.is_exhausted |= !classes;
    char *copy = midp_arena_copy(&loader->arena, name, strlen(name));
    if (!class || !copy || !midp_table_put(&loader->classes_by_name, &loader->arena, copy, class))
        return NULL;
    *class = (VmClass){.loader = loader, .name = copy, .number = (uint32_t)loader->class_count};
    return loader->classes[loader->class_count++] = class;
}

static VmClass *new_array_class(VmLoader *loader, const char *name, VmClass *element)
{
    static const VmDeclaration any_array = {.super_name = "java/lang/Object",
                                            .access = VM_PUBLIC | VM_FINAL | VM_ABSTRACT};
    char type = name[1];
    VmClass *class = new_class(loader, name);
    if (!class)
        return NULL;
    class->is_library = true;
    class->element = element;
    class->element_type = type;
    class->element_size = strchr("ZB", type)   ? 1
                          : strchr("CS", type) ? 2
                                               : 4 * (uint32_t)vm_type_slots(&type);
    class->state = define(class, &any_array) ? VM_CLASS_READY : VM_CLASS_UNUSABLE;
    return class;
}

/* From the inside outwards, since recursion through 255 dimensions would take much of C's stack. */
static VmClass *load_array(VmLoader *loader, const char *name)
{
    const char *type = name + strspn(name, "[");
    VmClass *class = *type == 'L' ? vm_loader_find_type(loader, type) : NULL;
    bool is_usable = class || *type != 'L';
    while (is_usable && type > name) {
        VmClass *known = midp_table_get(&loader->classes_by_name, --type);
        class = known ? known : new_array_class(loader, type, class);
        is_usable = class && class->state != VM_CLASS_UNUSABLE;
    }
    return is_usable ? class : NULL;
}

static const VmClass *find_prepared(const VmLoader *loader, const char *name)
{
    const VmClass *class =
        loader->prepared ? midp_table_get(&loader->prepared->classes_by_name, name) : NULL;
    return class && class->state == VM_CLASS_LOADED ? class : NULL;
}

static VmClass *load(VmLoader *loader, const char *name)
{
    if (name[0] == '[')
        return vm_is_class_name(name) ? load_array(loader, name) : NULL;
    const VmClass *prepared = find_prepared(loader, name);
    const VmDeclaration *declaration =
        prepared ? prepared->declaration : loader->library->find(loader->device, name);
    const MidpResource *file = midp_table_get(&loader->class_files, name);
    bool is_library = prepared ? prepared->is_library : declaration != NULL;
    declaration = declaration ? declaration : midp_table_get(&loader->translated, name);
    VmClass *class = declaration || file ? new_class(loader, name) : NULL;
    if (!class)
        return NULL;
    class->prepared = prepared;
    class->is_library = is_library;
    loader->loading_depth++;
    bool is_usable = declaration ? define(class, declaration) : define_from_file(class, file);
    loader->loading_depth--;
    class->state = is_usable ? VM_CLASS_LOADED : VM_CLASS_UNUSABLE;
    return class;
}

VmClass *vm_loader_find(VmLoader *loader, const char *name)
{
    VmClass *class = midp_table_get(&loader->classes_by_name, name);
    if (!class)
        class = load(loader, name);
    return class && class->state >= VM_CLASS_LOADED ? class : NULL;
}

VmClass *vm_loader_find_type(VmLoader *loader, const char *type)
{
    VmName name;
    vm_type_class_name(type, &name);
    return vm_loader_find(loader, name.text);
}

VmClass *vm_class_array_of(VmClass *element)
{
    char name[VM_MAX_NAME_LENGTH + 4];
    bool is_array = element->element_type;
    snprintf(name, sizeof name, "[%s%s%s", is_array ? "" : "L", element->name, is_array ? "" : ";");
    return vm_loader_find(element->loader, name);
}

const char *vm_loader_explain(VmLoader *loader, const char *name, VmProblem *problem)
{
    VmName element, dotted;
    const char *type = name + strspn(name, "[");
    if (type > name && *type == 'L' && vm_is_field_descriptor(type)) {
        vm_type_class_name(type, &element);
        name = element.text;
    }
    const VmClass *class = midp_table_get(&loader->classes_by_name, name);
    if (class && class->problem) {
        vm_problem(problem, "%s", class->problem);
        return class->error_name;
    }
    vm_dotted_name(name, &dotted);
    if (loader->arena.is_exhausted)
        vm_problem(problem, "%.100s: there is no memory left for classes", dotted.text);
    else if (class && class->state == VM_CLASS_LOADING)
        vm_problem(problem, "%.100s is its own superclass", dotted.text);
    else
        loader->library->explain_missing_class(loader->device, name, problem);
    return VM_CLASS_NOT_FOUND;
}

bool vm_loader_open(VmLoader *loader)
{
    loader->arena.limit = CLASS_MEMORY;
    for (const MidpResource *file = loader->suite->classes; file->name; file++)
        midp_table_put(&loader->class_files, &loader->arena, file->name, (void *)file);
    loader->object_class = vm_loader_find(loader, "java/lang/Object");
    loader->string_class = vm_loader_find(loader, "java/lang/String");
    loader->throwable_class = vm_loader_find(loader, "java/lang/Throwable");
    loader->char_array_class = vm_loader_find(loader, "[C");
    loader->byte_array_class = vm_loader_find(loader, "[B");
    return !loader->arena.is_exhausted;
}

void vm_loader_close(VmLoader *loader)
{
    midp_arena_free(&loader->arena);
    free(loader->classes);
}
