/* Finds a class by name: in the library, or else in the JAR. */
#include "base/array.h"
#include "vm/classfile/descriptor.h"
#include "vm/library/library.h"
#include "vm/library/oem/makers.h"
#include "vm/machine/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For classes and their code. The largest real games need a fiftieth of it. */
enum { CLASS_MEMORY = 128 << 20 };

enum { MAX_DEPTH = 64, MAX_INTERFACES = 256 };

#define NOT_FOUND "java/lang/NoClassDefFoundError"
#define MALFORMED "java/lang/ClassFormatError"

static bool refuse(VmClass *class, const char *error_name, const char *reason)
{
    VmName name;
    char text[sizeof(VmProblem)];
    vm_dotted_name(class->name, &name);
    snprintf(text, sizeof text, "%.60s: %.190s", name.text, reason);
    class->error_name = error_name;
    class->problem = midp_arena_copy(&class->vm->arena, text, strlen(text));
    return false;
}

/* A superclass or an interface. */
static VmClass *find_parent(VmClass *class, const char *name, uint32_t kind)
{
    VmProblem problem;
    VmClass *parent = vm_class_find(class->vm, name);
    if (!parent)
        refuse(class, vm_class_explain(class->vm, name, &problem), problem.text);
    else if ((parent->access & (VM_INTERFACE | VM_FINAL)) != kind)
        refuse(class, MALFORMED, "it extends an interface or a final class, or implements a class");
    else if (parent->depth == MAX_DEPTH)
        refuse(class, MALFORMED, "its superclasses are nested too deeply");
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
        midp_arena_allocate(&class->vm->arena, (size_t)all.count, sizeof(VmClass *));
    if (!class->interfaces || all.count > MAX_INTERFACES)
        return refuse(class, MALFORMED, "it has too many interfaces");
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
    /* Any object may stand where an interface is wanted, so one must inherit nothing to misuse. */
    if (class->access & VM_INTERFACE && class->depth != 1)
        return refuse(class, MALFORMED, "it is an interface, but extends a class");
    return gather_interfaces(class) &&
           (vm_class_lay_out(class, &problem) || refuse(class, MALFORMED, problem.text));
}

/* The user is told here, because Class.forName would only say that the class was not found. */
static bool refuse_damaged(VmClass *class, const char *damage)
{
    refuse(class, MALFORMED, damage);
    vm_warn(class->vm, class->problem ? class->problem : damage);
    return false;
}

static bool define_from_file(VmClass *class, const MidpResource *file)
{
    const char *damage = vm_suite_damage(class->vm->settings.suite, file);
    if (damage)
        return refuse_damaged(class, damage);
    VmProblem problem = {"there is no memory left for classes"};
    VmDeclaration *declaration = midp_arena_allocate(&class->vm->arena, 1, sizeof *declaration);
    if (!declaration ||
        !vm_class_file_read(file->bytes, file->size, &class->vm->arena, declaration, &problem))
        return refuse(class, MALFORMED, problem.text);
    if (strcmp(declaration->name, class->name) != 0)
        return refuse(class, NOT_FOUND, "its file holds a class of another name");
    if (class->vm->loading_depth > 2 * MAX_DEPTH)
        return refuse(class, MALFORMED, "its superclasses are nested too deeply");
    return define(class, declaration);
}

static VmClass *new_class(Vm *vm, const char *name)
{
    VmClass *class = midp_arena_allocate(&vm->arena, 1, sizeof *class);
    VmClass **classes =
        midp_array_make_room(vm->classes, vm->class_count, &vm->class_capacity, sizeof(VmClass *));
    vm->classes = classes ? classes : vm->classes;
    vm->arena.is_exhausted |= !classes;
    char *copy = midp_arena_copy(&vm->arena, name, strlen(name));
    if (!class || !copy || !midp_table_put(&vm->classes_by_name, &vm->arena, copy, class))
        return NULL;
    *class = (VmClass){.vm = vm, .name = copy, .number = (uint32_t)vm->class_count};
    return vm->classes[vm->class_count++] = class;
}

static VmClass *new_array_class(Vm *vm, const char *name, VmClass *element)
{
    static const VmDeclaration any_array = {.super_name = "java/lang/Object",
                                            .access = VM_PUBLIC | VM_FINAL | VM_ABSTRACT};
    char type = name[1];
    VmClass *class = new_class(vm, name);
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
static VmClass *load_array(Vm *vm, const char *name)
{
    const char *type = name + strspn(name, "[");
    VmClass *class = *type == 'L' ? vm_class_of_type(vm, type) : NULL;
    bool is_well = class || *type != 'L';
    while (is_well && type > name) {
        VmClass *known = midp_table_get(&vm->classes_by_name, --type);
        class = known ? known : new_array_class(vm, type, class);
        is_well = class && class->state != VM_CLASS_UNUSABLE;
    }
    return is_well ? class : NULL;
}

static VmClass *load(Vm *vm, const char *name)
{
    if (name[0] == '[')
        return vm_is_class_name(name) ? load_array(vm, name) : NULL;
    const VmDeclaration *declaration = vm_library_find(name);
    if (!declaration)
        declaration = vm_find_on_device(vm->device, name);
    const MidpResource *file = midp_table_get(&vm->class_files, name);
    VmClass *class = declaration || file ? new_class(vm, name) : NULL;
    if (!class)
        return NULL;
    class->is_library = declaration != NULL;
    vm->loading_depth++;
    bool is_usable = declaration ? define(class, declaration) : define_from_file(class, file);
    vm->loading_depth--;
    class->state = is_usable ? VM_CLASS_LOADED : VM_CLASS_UNUSABLE;
    return class;
}

VmClass *vm_class_find(Vm *vm, const char *name)
{
    VmClass *class = midp_table_get(&vm->classes_by_name, name);
    if (!class)
        class = load(vm, name);
    return class && class->state >= VM_CLASS_LOADED ? class : NULL;
}

VmClass *vm_class_of_type(Vm *vm, const char *type)
{
    VmName name;
    vm_type_class_name(type, &name);
    return vm_class_find(vm, name.text);
}

VmClass *vm_class_array_of(VmClass *element)
{
    char name[VM_MAX_NAME_LENGTH + 4];
    bool is_array = element->element_type;
    snprintf(name, sizeof name, "[%s%s%s", is_array ? "" : "L", element->name, is_array ? "" : ";");
    return vm_class_find(element->vm, name);
}

const char *vm_class_explain(Vm *vm, const char *name, VmProblem *problem)
{
    VmName element, dotted;
    const char *type = name + strspn(name, "[");
    if (type > name && *type == 'L' && vm_is_field_descriptor(type)) {
        vm_type_class_name(type, &element);
        name = element.text;
    }
    const VmClass *class = midp_table_get(&vm->classes_by_name, name);
    if (class && class->problem) {
        vm_problem(problem, "%s", class->problem);
        return class->error_name;
    }
    vm_dotted_name(name, &dotted);
    if (vm->arena.is_exhausted)
        vm_problem(problem, "%.100s: there is no memory left for classes", dotted.text);
    else if (class && class->state == VM_CLASS_LOADING)
        vm_problem(problem, "%.100s is its own superclass", dotted.text);
    else
        vm_explain_missing_class(vm->device, name, problem);
    return NOT_FOUND;
}

bool vm_classes_open(Vm *vm)
{
    vm->arena.limit = CLASS_MEMORY;
    for (const MidpResource *file = vm->settings.suite->classes; file->name; file++)
        midp_table_put(&vm->class_files, &vm->arena, file->name, (void *)file);
    vm->object_class = vm_class_find(vm, "java/lang/Object");
    vm->string_class = vm_class_find(vm, "java/lang/String");
    vm->throwable_class = vm_class_find(vm, "java/lang/Throwable");
    vm->char_array_class = vm_class_find(vm, "[C");
    vm->byte_array_class = vm_class_find(vm, "[B");
    return !vm->arena.is_exhausted;
}

void vm_classes_close(Vm *vm)
{
    midp_arena_free(&vm->arena);
    free(vm->classes);
}
