/* Declares a translated game's classes to the machine's loader, as the library declares its own:
 * each method that the library may call is a native. The machine then does what it does for a JAR:
 * it initialises classes, tests types, and finds overrides. */
#include "java/runtime.h"

#include <string.h>

const JavaClass bool_class = {.name = "[Z"}, int8_t_class = {.name = "[B"},
                uint16_t_class = {.name = "[C"}, int16_t_class = {.name = "[S"},
                int32_t_class = {.name = "[I"}, int64_t_class = {.name = "[J"},
                Object_class = {.name = "java/lang/Object"},
                String_class = {.name = "java/lang/String"},
                Missing_class = {.name = "midp.Missing"};

_Static_assert(JAVA_PUBLIC == (int)VM_PUBLIC && JAVA_PRIVATE == (int)VM_PRIVATE &&
                   JAVA_STATIC == (int)VM_STATIC && JAVA_INTERFACE == (int)VM_INTERFACE &&
                   JAVA_ABSTRACT == (int)VM_ABSTRACT,
               "both have the class file's flags");

/* ---- Declaring ---- */

static const char *const *interface_names(MidpArena *arena, const JavaClass *definition)
{
    size_t count = 0;
    while (definition->interfaces && definition->interfaces[count])
        count++;
    const char **names = midp_arena_allocate(arena, count + 1, sizeof *names);
    for (size_t index = 0; names && index < count; index++)
        names[index] = definition->interfaces[index]->name;
    return names;
}

/* They are in the order of the callbacks, by which java_call_back finds its own. */
static const VmMember *members_of(MidpArena *arena, const JavaClass *definition)
{
    const JavaCallback *callbacks = definition->callbacks;
    size_t count = 0;
    while (callbacks && callbacks[count].name)
        count++;
    VmMember *members = midp_arena_allocate(arena, count + 1, sizeof *members);
    for (size_t index = 0; members && index < count; index++)
        members[index] = (VmMember){.access = callbacks[index].access,
                                    .name = callbacks[index].name,
                                    .descriptor = callbacks[index].descriptor,
                                    .native = java_call_back};
    return members;
}

/* The size of an instance of the nearest superclass that is the library's. */
static size_t library_size(VmLoader *loader, const JavaClass *definition)
{
    while (definition->super)
        definition = definition->super;
    const VmClass *class = vm_loader_find(loader, definition->name);
    return class ? class->size : 0;
}

static void declare(VmLoader *loader, const JavaClass *definition)
{
    VmDeclaration *declaration = midp_arena_allocate(&loader->arena, 1, sizeof *declaration);
    if (!declaration)
        return;
    *declaration = (VmDeclaration){.name = definition->name,
                                   .super_name = definition->super->name,
                                   .interfaces = interface_names(&loader->arena, definition),
                                   .members = members_of(&loader->arena, definition),
                                   .size = library_size(loader, definition) + definition->size,
                                   .access = definition->access};
    midp_table_put(&loader->translated, &loader->arena, definition->name, declaration);
}

/* NULL if there is no memory. */
static JavaLoaded *add_loaded(JavaRuntime *runtime, const JavaClass *definition)
{
    VmLoader *loader = &runtime->vm.loader;
    JavaLoaded *loaded = midp_arena_allocate(&loader->arena, 1, sizeof *loaded);
    if (!loaded)
        return NULL;
    *loaded = (JavaLoaded){.type = {runtime->app, definition},
                           .class = vm_loader_find(loader, definition->name),
                           .offset = library_size(loader, definition)};
    /* A primitive type has no class of its own, so it is named for its arrays'. */
    loaded->array_class = definition->name[0] == '[' ? loaded->class : NULL;
    midp_table_put(&runtime->loaded_by_definition, &loader->arena, definition, loaded);
    if (loaded->class)
        midp_table_put(&runtime->loaded_by_class, &loader->arena, loaded->class, loaded);
    return loaded;
}

bool java_declare_classes(JavaRuntime *runtime)
{
    /* No class file can have this name. */
    static const VmMember string[] = {{.name = "string", .descriptor = "Ljava/lang/String;"}, {0}};
    static const VmDeclaration text = {
        .name = "midp.Text", .super_name = "java/lang/Object", .members = string};
    VmLoader *loader = &runtime->vm.loader;
    runtime->loaded_by_definition.keys_are_addresses = true;
    runtime->loaded_by_class.keys_are_addresses = true;
    midp_table_put(&loader->translated, &loader->arena, text.name, (void *)&text);
    runtime->text_class = vm_loader_find(loader, text.name);

    for (const JavaClass *const *class = runtime->program->classes; *class; class ++)
        declare(loader, *class);
    for (const JavaClass *const *class = runtime->program->library_classes; *class; class ++)
        add_loaded(runtime, *class);
    for (const JavaClass *const *class = runtime->program->classes; *class; class ++)
        add_loaded(runtime, *class);
    return !loader->arena.is_exhausted;
}

/* ---- Finding ---- */

static JavaLoaded *find_loaded(JavaRuntime *runtime, const JavaClass *definition)
{
    JavaLoaded *loaded = midp_table_get(&runtime->loaded_by_definition, definition);
    loaded = loaded ? loaded : add_loaded(runtime, definition);
    if (!loaded)
        java_throw_status(runtime->app, midp_fail_memory(runtime->vm.phone));
    return loaded;
}

JavaLoaded *java_load_slowly(JavaRuntime *runtime, const JavaClass *definition)
{
    JavaLoaded *loaded = find_loaded(runtime, definition);
    if (!loaded->class)
        java_check(runtime->app, vm_require_class(java_machine_thread(runtime), definition->name,
                                                  &loaded->class));
    return *java_recent(runtime, definition) = loaded;
}

static VmClass *array_of(JavaRuntime *runtime, VmClass *element)
{
    VmClass *class = vm_class_array_of(element);
    if (!class)
        java_throw_status(runtime->app, midp_fail_memory(runtime->vm.phone));
    return class;
}

VmClass *java_require_class(JavaRuntime *runtime, const JavaClass *definition, int32_t dimensions)
{
    JavaLoaded *loaded = java_load(runtime, definition);
    if (dimensions == 0)
        return loaded->class;
    if (!loaded->array_class)
        loaded->array_class = array_of(runtime, loaded->class);
    VmClass *class = loaded->array_class;
    while (--dimensions > 0)
        class = array_of(runtime, class);
    return class;
}

VmClass *java_find_class(JavaRuntime *runtime, const JavaClass *definition, int32_t dimensions)
{
    return find_loaded(runtime, definition)->class ? java_require_class(runtime, definition,
                                                                        dimensions)
                                                   : NULL;
}

/* ---- Using ---- */

void java_initialise(App *app, const JavaClass *definition, bool *is_ready)
{
    JavaRuntime *runtime = java_runtime(app);
    VmClass *class = java_load(runtime, definition)->class;
    VmThread *thread = java_machine_thread(runtime);
    size_t mark = vm_roots_mark(thread);
    MidpStatus status = vm_initialise(thread, class);
    *is_ready = class->state == VM_CLASS_READY;
    java_finish(runtime, mark, status);
}

void *java_new(App *app, const JavaClass *definition)
{
    JavaRuntime *runtime = java_runtime(app);
    const JavaLoaded *loaded = java_load(runtime, definition);
    VmObject *object = java_allocate(runtime, loaded->class, loaded->class->size);
    JavaObject *fields = (void *)((char *)object + loaded->offset);
    *object = (VmObject){.class = loaded->class, .is_foreign = true};
    fields->type = &loaded->type;
    return fields;
}

void *java_class_object(App *app, const JavaClass *definition, int32_t dimensions)
{
    JavaRuntime *runtime = java_runtime(app);
    VmClass *class = java_require_class(runtime, definition, dimensions);
    VmThread *thread = java_machine_thread(runtime);
    size_t mark = vm_roots_mark(thread);
    VmObject *mirror = NULL;
    java_finish(runtime, mark, vm_mirror(thread, class, &mirror));
    return java_from_machine(runtime, mirror);
}
