/* Converts between the machine's objects and a translated game's pointers (see runtime.h), and does
 * the casts and comparisons that need both. */
#include "java/runtime.h"

#include "vm/library/library.h"

#include <string.h>

/* ---- Strings ---- */

/* The text is kept to compare, since hand-written code may pass a buffer that changes. */
typedef struct {
    const char *text;
    VmObject *string;
} Literal;

static VmObject *string_of_literal(JavaRuntime *runtime, const char *text)
{
    const Literal *known = midp_table_get(&runtime->literals, text);
    if (known && strcmp(known->text, text) == 0)
        return known->string;
    MidpArena *arena = &runtime->vm.loader.arena;
    Literal *literal = midp_arena_allocate(arena, 1, sizeof *literal);
    const char *copy = midp_arena_copy(arena, text, strlen(text));
    if (!literal || !copy)
        java_throw_status(runtime->app, midp_fail_memory(runtime->vm.phone));
    literal->text = copy;
    VmThread *thread = java_machine_thread(runtime);
    size_t mark = vm_roots_mark(thread);
    java_finish(runtime, mark, vm_literal(thread, copy, &literal->string));
    java_remember(runtime, &runtime->literals, text, literal);
    return literal->string;
}

static void pair(const VmHeap *heap, JavaText *text, VmString *string)
{
    text->string = vm_heap_reference(heap, string);
    string->utf8 = vm_heap_reference(heap, text);
}

static VmObject *string_of_text(JavaRuntime *runtime, JavaText *text)
{
    if (!text->string) {
        VmThread *thread = java_machine_thread(runtime);
        size_t mark = vm_roots_mark(thread);
        VmString *string = NULL;
        java_finish(runtime, mark, vm_string_from_utf8(thread, text->bytes, &string));
        pair(&runtime->vm.heap, text, string);
    }
    return vm_heap_object(&runtime->vm.heap, text->string);
}

/* Hand-written code may point into the middle of a text. */
static VmObject *string_in_text(JavaRuntime *runtime, JavaText *text, const char *start)
{
    if (start != text->bytes) {
        text = java_new_text(runtime, strlen(start));
        memcpy(text->bytes, start, strlen(start) + 1);
    }
    return string_of_text(runtime, text);
}

JavaText *java_new_text(JavaRuntime *runtime, size_t size)
{
    return java_allocate(runtime, runtime->text_class, offsetof(JavaText, bytes) + size + 1);
}

static char *text_of_string(JavaRuntime *runtime, VmString *string)
{
    const VmHeap *heap = &runtime->vm.heap;
    JavaText *text = vm_heap_object(heap, string->utf8);
    if (text)
        return text->bytes;
    const VmObject *chars = vm_heap_object(heap, string->chars);
    MidpText units = midp_text_from_units(vm_elements(chars), vm_length(chars));
    text = java_new_text(runtime, midp_text_size(units));
    midp_text_write(units, text->bytes);
    pair(heap, text, string);
    return text->bytes;
}

/* ---- Any object ---- */

VmObject *java_to_machine(JavaRuntime *runtime, Object *pointer)
{
    if (!pointer)
        return NULL;
    /* The byte before is always in the object. The pointer itself is not, in an empty array. */
    VmObject *object = vm_heap_object_around(&runtime->vm.heap, (uintptr_t)pointer - 1);
    if (object)
        return object->class == runtime->text_class
                   ? string_in_text(runtime, (JavaText *)object, pointer)
                   : object;
    object = midp_table_get(&runtime->peers, pointer);
    return object ? object : string_of_literal(runtime, pointer);
}

/* NULL unless the object is the one that its core object stands for. */
static void *expose_core(JavaRuntime *runtime, VmObject *object)
{
    MidpObject *core = object->is_peer ? vm_core(object) : NULL;
    if (!core || core->collector.peer != object)
        return NULL;
    java_remember(runtime, &runtime->peers, core, object);
    return core;
}

/* The library may have made the object, as it does a MIDlet, or have given it a core since. */
static JavaObject *struct_of(JavaRuntime *runtime, VmObject *object)
{
    const JavaLoaded *loaded = midp_table_get(&runtime->loaded_by_class, object->class);
    JavaObject *fields = (void *)((char *)object + loaded->offset);
    object->is_foreign = true;
    fields->type = &loaded->type;
    if (loaded->type.definition->has_core) {
        void *core = expose_core(runtime, object);
        memcpy(fields + 1, (void *)&core, sizeof core);
    }
    return fields;
}

void *java_from_machine(JavaRuntime *runtime, VmObject *object)
{
    if (!object)
        return NULL;
    if (!object->class->is_library)
        return struct_of(runtime, object);
    if (object->class == runtime->vm.loader.string_class)
        return text_of_string(runtime, (VmString *)object);
    if (object->class->element && !object->is_foreign)
        return java_array_from_library(runtime, object) + 1;
    void *core = expose_core(runtime, object);
    return core ? core : object + 1;
}

void *java_from_machine_as(JavaRuntime *runtime, VmObject *object, const VmClass *class)
{
    if (object && !object->class->is_library && class && class->is_library) {
        const JavaLoaded *loaded = midp_table_get(&runtime->loaded_by_class, class);
        if (loaded && loaded->type.definition->has_core)
            return expose_core(runtime, object);
    }
    return java_from_machine(runtime, object);
}

void *java_core(App *app, Object *object)
{
    JavaRuntime *runtime = java_runtime(app);
    return object ? expose_core(runtime, java_to_machine(runtime, object)) : NULL;
}

void *java_adopt(App *app, const void *core, const JavaClass *definition)
{
    JavaRuntime *runtime = java_runtime(app);
    VmThread *thread = java_machine_thread(runtime);
    bool is_graphics = strcmp(definition->name, "javax/microedition/lcdui/Graphics") == 0;
    const char *name = is_graphics ? vm_graphics_class_name(runtime->vm.phone) : definition->name;
    size_t mark = vm_roots_mark(thread);
    VmObject *peer = NULL;
    MidpStatus status = vm_peer_of(thread, core, name, &peer);
    midp_release((void *)core);
    java_finish(runtime, mark, status);
    return peer ? expose_core(runtime, peer) : NULL;
}

/* ---- Casts and comparisons ---- */

void java_throw_wrong_class(JavaRuntime *runtime, const char *exception, const VmObject *object)
{
    VmName name;
    vm_dotted_name(object->class->name, &name);
    java_throw_status(runtime->app,
                      vm_throw(java_machine_thread(runtime), exception, "%s", name.text));
}

void *java_cast(App *app, Object *object, const JavaClass *definition, int32_t dimensions)
{
    if (!object)
        return NULL;
    JavaRuntime *runtime = java_runtime(app);
    const VmClass *class = java_find_class(runtime, definition, dimensions);
    VmObject *instance = java_to_machine(runtime, object);
    if (!class || !vm_class_is_assignable(class, instance->class))
        java_throw_wrong_class(runtime, "java/lang/ClassCastException", instance);
    return java_from_machine_as(runtime, instance, class);
}

bool java_is_instance(App *app, Object *object, const JavaClass *definition, int32_t dimensions)
{
    JavaRuntime *runtime = java_runtime(app);
    const VmClass *class = object ? java_find_class(runtime, definition, dimensions) : NULL;
    return class && vm_class_is_assignable(class, java_to_machine(runtime, object)->class);
}

bool java_same(App *app, Object *first, Object *second)
{
    if (first == second || !first || !second)
        return first == second;
    JavaRuntime *runtime = java_runtime(app);
    return java_to_machine(runtime, first) == java_to_machine(runtime, second);
}
