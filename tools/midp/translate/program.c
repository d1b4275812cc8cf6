/* Loads a game's classes, and makes the translator's own record of each class, type and member. */
#include "../common/reachable.h"
#include "code.h"
#include "library.h"

#include "vm/verifier/verifier.h"
#include "vm/vm.h"

/* ---- Types ---- */

static const char primitive_letters[] = "ZBCSIJVN";

Type *primitive(Program *program, char letter)
{
    letter = (char)(letter == 'F' ? 'I' : letter == 'D' ? 'J' : letter);
    Type *type = &program->primitives[strchr(primitive_letters, letter) - primitive_letters];
    type->letter = letter;
    return type;
}

Type *array_of(Program *program, Type *element)
{
    if (!element->array) {
        element->array = allocate(program, 1, sizeof(Type));
        *element->array = (Type){.letter = '[', .element = element};
    }
    return element->array;
}

Type *type_of(Program *program, const char *descriptor)
{
    if (*descriptor == '[')
        return array_of(program, type_of(program, descriptor + 1));
    if (*descriptor != 'L')
        return primitive(program, *descriptor);
    VmClass *loaded = vm_loader_find_type(&program->loader, descriptor);
    return loaded ? &class_of(program, loaded)->type : program->object_type;
}

Type *type_of_class(Program *program, const VmClass *loaded)
{
    return loaded->element_type ? type_of(program, loaded->name)
                                : &class_of(program, (VmClass *)loaded)->type;
}

bool is_subclass(const Class *class, const Class *ancestor)
{
    return vm_class_is_assignable(ancestor->loaded, class->loaded);
}

bool is_subtype(const Type *type, const Type *supertype)
{
    if (type == supertype || (type->letter == 'N' && is_reference(supertype)))
        return true;
    if (type->element && supertype->element)
        return is_reference(type->element) && is_subtype(type->element, supertype->element);
    if (type->element)
        return supertype->class && !supertype->class->super;
    return type->class && supertype->class && is_subclass(type->class, supertype->class);
}

/* ---- Classes and members ---- */

Class *class_of(Program *program, VmClass *loaded)
{
    Class *class = midp_table_get(&program->by_address, loaded);
    if (class)
        return class;
    class = allocate(program, 1, sizeof *class);
    table_put(program, &program->by_address, loaded, class);
    class->loaded = loaded;
    class->is_library = loaded->is_library;
    class->type = (Type){.letter = 'L', .class = class};
    class->super = loaded->super ? class_of(program, loaded->super) : NULL;
    class->core = class->is_library ? core_type_of(loaded->name) : NULL;
    if (!class->core && class->super)
        class->core = class->super->core;
    for (int32_t index = 0; !class->is_library && index < loaded->interface_count; index++)
        class_of(program, loaded->interfaces[index]);
    if (class->is_library)
        APPEND(program, program->library_classes, class);
    else
        APPEND(program, program->classes, class);
    return class;
}

Class *class_named(Program *program, const char *name)
{
    VmClass *loaded = vm_loader_find(&program->loader, name);
    return loaded && !loaded->element_type ? class_of(program, loaded) : NULL;
}

bool is_concrete(const Class *class)
{
    return !(class->loaded->access & (VM_ABSTRACT | VM_INTERFACE));
}

Field *field_of(Program *program, const VmField *loaded)
{
    Field *field = midp_table_get(&program->by_address, loaded);
    if (field)
        return field;
    field = allocate(program, 1, sizeof *field);
    *field = (Field){.member = loaded->member,
                     .owner = class_of(program, loaded->owner),
                     .type = type_of(program, loaded->member->descriptor),
                     .is_static = loaded->member->access & VM_STATIC,
                     .place = program->field_count++};
    table_put(program, &program->by_address, loaded, field);
    return field;
}

static Method *new_method(Program *program, const void *key, const VmMember *member, VmClass *owner)
{
    Method *method = allocate(program, 1, sizeof *method);
    table_put(program, &program->by_address, key, method);
    method->program = program;
    method->member = member;
    method->owner = class_of(program, owner);
    method->is_static = member->access & VM_STATIC;
    if (!method->is_static)
        APPEND(program, method->parameter_types, &method->owner->type);
    if (owner->is_library)
        APPEND(program, program->library_methods, method);
    return method;
}

Method *method_of(Program *program, VmMethod *loaded)
{
    Method *method = midp_table_get(&program->by_address, loaded);
    if (method)
        return method;
    const char *descriptor = loaded->member->descriptor;
    method = new_method(program, loaded, loaded->member, loaded->owner);
    method->loaded = loaded;
    method->is_constructor = strcmp(loaded->member->name, "<init>") == 0;
    for (const char *type = descriptor + 1; *type != ')'; type = vm_type_end(type))
        APPEND(program, method->parameter_types, type_of(program, type));
    method->result = type_of(program, vm_result_type(descriptor));
    if (method->owner->is_library)
        look_up_library_method(method);
    return method;
}

Method *accessor_of(Program *program, const VmField *loaded, MethodKind kind)
{
    const char *key = (const char *)loaded + kind; /* an address that nothing else has */
    Method *method = midp_table_get(&program->by_address, key);
    if (method)
        return method;
    Type *type = type_of(program, loaded->member->descriptor);
    method = new_method(program, key, loaded->member, loaded->owner);
    method->kind = kind;
    method->behaviour = kind == FIELD_SETTER ? WRITES_STATE
                        : method->is_static  ? PURE
                                             : READS_STATE;
    method->result = kind == FIELD_GETTER ? type : primitive(program, 'V');
    if (kind == FIELD_SETTER)
        APPEND(program, method->parameter_types, type);
    return method;
}

/* ---- Overriding ---- */

Method *implementation_in(const Class *class, const Method *method)
{
    const VmMember *member = method->member;
    int32_t index = method->loaded->table_index;
    VmMethod *found =
        index >= 0 ? class->loaded->table[index]
                   : vm_class_virtual_method(class->loaded, member->name, member->descriptor);
    return found && (found->member->code || found->member->native)
               ? method_of(method->program, found)
               : NULL;
}

static bool overrides_library(const Method *method)
{
    const VmClass *class = method->owner->loaded;
    const char *name = method->member->name, *descriptor = method->member->descriptor;
    if (method->loaded->table_index < 0)
        return false;
    const VmClass *library = vm_class_in_library(class);
    if (method->loaded->table_index < library->table_size)
        return true;
    /* A subclass may be the one that names the interface. */
    spend(method->program, method->program->classes.count);
    FOR_EACH (Class, heir, method->program->classes) {
        bool inherits = vm_class_extends(heir->loaded, class);
        for (int32_t index = 0; inherits && index < heir->loaded->interface_count; index++) {
            const VmClass *interface = heir->loaded->interfaces[index];
            if (interface->is_library && vm_class_own_method(interface, name, descriptor))
                return true;
        }
    }
    return false;
}

bool game_overrides(Program *program, const char *class_name, const char *name)
{
    const VmClass *base = vm_loader_find(&program->loader, class_name);
    FOR_EACH (Method, method, program->methods)
        if (method->is_callback && strcmp(method->member->name, name) == 0 &&
            vm_class_extends(method->owner->loaded, base))
            return true;
    return false;
}

/* ---- Loading ---- */

static bool names_method(const VmDeclaration *class, const char *owner, const char *name)
{
    for (int32_t index = 0; index < class->constant_count; index++) {
        const VmConstant *constant = &class->constants[index];
        if (constant->kind == VM_CONSTANT_METHOD && strcmp(constant->name, name) == 0 &&
            strcmp(constant->text, owner) == 0)
            return true;
    }
    return false;
}

static void add_method(Program *program, Class *class, VmMethod *loaded)
{
    VmProblem problem;
    const VmMember *member = loaded->member;
    Method *method = method_of(program, loaded);
    if (member->access & VM_NATIVE)
        fail_in(method, "it is a native method, whose code is not in the JAR");
    if (vm_class_own_method(class->loaded, member->name, member->descriptor) != loaded)
        fail_in(method, "the class is damaged: it has this method twice");
    APPEND(program, class->methods, method);
    if (!member->code)
        return;
    if (!vm_verify(loaded, &problem))
        fail(program, "the class %.40s is damaged: %s", class->loaded->name, problem.text);
    APPEND(program, program->methods, method);
    if (method->is_static && vm_member_is(member, "<clinit>", "()V"))
        class->initialiser = method;
}

static void add_members(Program *program, Class *class)
{
    VmClass *loaded = class->loaded;
    for (int32_t index = 0; index < loaded->field_count; index++)
        APPEND(program, class->fields, field_of(program, &loaded->fields[index]));
    for (int32_t index = 0; index < loaded->method_count; index++)
        add_method(program, class, &loaded->methods[index]);
    program->probes_classes |= names_method(loaded->declaration, "java/lang/Class", "forName");
    program->makes_instances_by_name |=
        names_method(loaded->declaration, "java/lang/Class", "newInstance");
    program->makes_interruptions |=
        names_method(loaded->declaration, "java/lang/InterruptedException", "<init>");
}

/* A Mac leaves files such as ._Game.class in an archive. No class can have such a name. */
static bool is_class_file(const MidpResource *file)
{
    return !strchr(file->name, '.');
}

/* A class whose superclass is missing is left out. Code that uses it lacks that superclass. */
static void load_class(Program *program, const MidpResource *file)
{
    VmProblem problem;
    if (is_class_file(file) && !class_named(program, file->name) &&
        strcmp(vm_loader_explain(&program->loader, file->name, &problem), VM_CLASS_NOT_FOUND) != 0)
        fail(program, "a class is damaged: %s", problem.text);
}

static Class *load_midlet(Program *program)
{
    const char *name = program->job->suite->midlets[program->job->midlet - 1].class_name;
    Class *class = class_named(program, name);
    VmProblem problem;
    if (!class) {
        vm_loader_explain(&program->loader, name, &problem);
        fail(program, "its MIDlet cannot be loaded: %s", problem.text);
    }
    if (!is_subclass(class, class_named(program, "javax/microedition/midlet/MIDlet")) ||
        !is_concrete(class) || !vm_class_own_method(class->loaded, "<init>", "()V"))
        fail(program, "%.100s is not a MIDlet that can be made with no arguments", name);
    return class;
}

void load_program(Program *program)
{
    const TranslatorJob *job = program->job;
    program->by_address.keys_are_addresses = true;
    if (!vm_open_classes(&program->loader, job->suite, job->device) ||
        !reachable_find(job->suite, job->device, job->midlet, &program->arena, &program->reachable))
        fail(program, "out of memory");
    program->object_type = &class_of(program, program->loader.object_class)->type;
    program->string_type = &class_of(program, program->loader.string_class)->type;
    for (const MidpResource *file = job->suite->classes; file->name; file++)
        load_class(program, file);
    program->midlet = load_midlet(program);
    FOR_EACH (Class, class, program->classes)
        add_members(program, class);
    FOR_EACH (Method, method, program->methods)
        method->is_callback = overrides_library(method) ||
                              (vm_member_is(method->member, "<init>", "()V") &&
                               (method->owner == program->midlet ||
                                (program->makes_instances_by_name && is_concrete(method->owner))));
    program->figures.classes = program->classes.count;
    program->figures.methods = program->methods.count;
}
