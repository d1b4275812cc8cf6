/* Calls between a translated game and the class library. Each converts its values by the method's
 * descriptor, and a long jump on the game's side is a status on the library's. */
#include "java/runtime.h"

#include <stdarg.h>
#include <string.h>

_Static_assert(JAVA_MAX_ARGUMENTS == (int)VM_MAX_NATIVE_ARGUMENTS, "a JavaCall mirrors a VmCall");

/* ---- Values ---- */

static bool is_object_array(const char *type)
{
    return type[0] == '[' && vm_type_is_reference(type + 1);
}

/* Vector.copyInto is the one method that fills an array of objects, and it has this type. */
static bool is_filled(const char *type)
{
    static const char objects[] = "[Ljava/lang/Object;";
    return strncmp(type, objects, strlen(objects)) == 0;
}

static VmValue to_library(JavaRuntime *runtime, const char *type, JavaValue value)
{
    if (!vm_type_is_reference(type))
        return *type == 'J' ? (VmValue){.int64 = value.int64} : (VmValue){.int32 = value.int32};
    VmObject *object = java_to_machine(runtime, value.object);
    return (VmValue){.object = object && is_object_array(type)
                                   ? java_array_to_library(runtime, object)
                                   : object};
}

static JavaValue from_library(JavaRuntime *runtime, const char *type, VmValue value)
{
    if (!vm_type_is_reference(type))
        return *type == 'J' ? (JavaValue){.int64 = value.int64} : (JavaValue){.int32 = value.int32};
    VmObject *object = value.object;
    bool is_the_games = object && !object->class->is_library;
    const VmClass *class = is_the_games ? vm_loader_find_type(&runtime->vm.loader, type) : NULL;
    return (JavaValue){.object = java_from_machine_as(runtime, object, class)};
}

/* ---- From the game to the library ---- */

static VmClass *owner_of(JavaRuntime *runtime, const JavaMember *member)
{
    VmThread *thread = java_machine_thread(runtime);
    VmClass *class = NULL;
    size_t mark = vm_roots_mark(thread);
    java_check(runtime->app, vm_require_class(thread, member->class_name, &class));
    java_finish(runtime, mark, vm_initialise(thread, class));
    return class;
}

static VmMethod *find_method(JavaRuntime *runtime, const JavaMember *member)
{
    VmMethod *method = midp_table_get(&runtime->methods, member);
    if (method)
        return method;
    method = vm_class_find_method(owner_of(runtime, member), member->name, member->descriptor);
    if (!method)
        java_missing(runtime->app, "java/lang/NoSuchMethodError", member->name);
    java_remember(runtime, &runtime->methods, member, method);
    return method;
}

static void read_arguments(const char *descriptor, va_list *list, JavaValue *value)
{
    for (const char *type = descriptor + 1; *type != ')'; type = vm_type_end(type), value++) {
        if (vm_type_is_reference(type))
            value->object = va_arg(*list, void *);
        else if (*type == 'J')
            value->int64 = va_arg(*list, int64_t);
        else
            value->int32 = va_arg(*list, int);
    }
}

static JavaValue invoke(JavaRuntime *runtime, const JavaMember *member, VmMethod *method,
                        VmObject *self, const JavaValue *given)
{
    VmValue arguments[JAVA_MAX_ARGUMENTS] = {{0}}, result = {.int64 = 0};
    const char *first = member->descriptor + 1, *type = first;
    for (int index = 0; *type != ')'; type = vm_type_end(type), index++)
        arguments[index] = to_library(runtime, type, given[index]);

    VmThread *thread = java_machine_thread(runtime);
    size_t mark = vm_roots_mark(thread);
    bool is_virtual = self && !member->is_super && member->name[0] != '<';
    MidpStatus status =
        is_virtual ? vm_call(thread, self, member->name, member->descriptor, arguments, &result)
                   : vm_invoke(thread, method, self, arguments, &result);
    if (is_filled(first) && given[0].object)
        java_array_copy_across(runtime, arguments[0].object, (VmObject *)given[0].object - 1);
    /* A library superclass's constructor gives the object its core. */
    if (self && member->name[0] == '<' && !self->class->is_library)
        java_from_machine(runtime, self);
    java_finish(runtime, mark, status);
    return from_library(runtime, type + 1, result);
}

JavaValue java_call(App *app, const JavaMember *method, ...)
{
    JavaRuntime *runtime = java_runtime(app);
    VmMethod *found = find_method(runtime, method);
    bool is_static = found->member->access & VM_STATIC;
    JavaValue arguments[JAVA_MAX_ARGUMENTS] = {{0}};
    va_list list;
    va_start(list, method);
    Object *self = is_static ? NULL : va_arg(list, Object *);
    read_arguments(method->descriptor, &list, arguments);
    va_end(list);
    if (!is_static)
        java_check_pointer(app, self);
    return invoke(runtime, method, found, java_to_machine(runtime, self), arguments);
}

void *java_construct(App *app, const JavaMember *constructor, ...)
{
    JavaRuntime *runtime = java_runtime(app);
    VmMethod *found = find_method(runtime, constructor);
    JavaValue arguments[JAVA_MAX_ARGUMENTS] = {{0}};
    va_list list;
    va_start(list, constructor);
    read_arguments(constructor->descriptor, &list, arguments);
    va_end(list);
    VmObject *self = java_allocate(runtime, found->owner, found->owner->size);
    invoke(runtime, constructor, found, self, arguments);
    return java_from_machine(runtime, self);
}

typedef struct {
    Object *type;
    void *made;
} Making;

static void make_instance(App *app, void *context)
{
    static const JavaMember new_instance = {"java/lang/Class", "newInstance",
                                            "()Ljava/lang/Object;", false};
    Making *making = context;
    making->made = java_call(app, &new_instance, making->type).object;
}

/* The library looks at the frame below its own to see who is calling. */
void *java_new_instance(App *app, const JavaClass *caller, Object *type)
{
    static const VmMember unknown = {.name = "(a method)", .descriptor = "()V"};
    JavaRuntime *runtime = java_runtime(app);
    JavaLoaded *loaded = java_load(runtime, caller);
    VmThread *thread = java_machine_thread(runtime);
    const VmMethod *entered = thread->frame->method;
    Making making = {type, NULL};
    loaded->any_method = (VmMethod){.member = &unknown, .owner = loaded->class};
    thread->frame->method = &loaded->any_method;
    MidpStatus status = java_protect(thread, make_instance, &making);
    thread->frame->method = entered;
    java_check(app, status);
    return making.made;
}

/* ---- The library's fields, each of which is a slot ---- */

static VmSlot *find_field(JavaRuntime *runtime, const JavaMember *member, Object *self)
{
    VmField *field =
        vm_class_find_field(owner_of(runtime, member), member->name, member->descriptor);
    if (!field)
        java_missing(runtime->app, "java/lang/NoSuchFieldError", member->name);
    if (field->member->access & VM_STATIC)
        return field->value;
    java_check_pointer(runtime->app, self);
    return (void *)((char *)java_to_machine(runtime, self) + field->offset);
}

JavaValue java_get_field(App *app, const JavaMember *field, Object *self)
{
    JavaRuntime *runtime = java_runtime(app);
    VmSlot slot = *find_field(runtime, field, self);
    VmValue value = {.int32 = (int32_t)slot};
    if (vm_type_is_reference(field->descriptor))
        value.object = vm_heap_object(&runtime->vm.heap, slot);
    return from_library(runtime, field->descriptor, value);
}

void java_set_field(App *app, const JavaMember *field, Object *self, JavaValue value)
{
    JavaRuntime *runtime = java_runtime(app);
    VmSlot *slot = find_field(runtime, field, self);
    VmValue converted = to_library(runtime, field->descriptor, value);
    *slot = vm_type_is_reference(field->descriptor)
                ? vm_heap_reference(&runtime->vm.heap, converted.object)
                : (VmSlot)converted.int32;
}

/* ---- From the library to the game ---- */

static void call_game(App *app, void *context)
{
    VmCall *call = context;
    JavaRuntime *runtime = java_runtime(app);
    const VmMethod *method = call->thread->frame->method;
    if (strcmp(method->member->name, "read") == 0)
        vm_step(call->thread, 1); /* a loop of the library's, such as readFully, may be waiting */
    const JavaLoaded *loaded = midp_table_get(&runtime->loaded_by_class, method->owner);
    JavaCall game = {.app = app, .self = java_from_machine(runtime, call->self)};
    const char *first = method->member->descriptor + 1, *type = first;
    for (int index = 0; *type != ')'; type = vm_type_end(type), index++)
        game.arguments[index] = from_library(runtime, type, call->arguments[index]);

    loaded->type.definition->callbacks[method - method->owner->methods].function(&game);
    call->result = to_library(runtime, type + 1, game.result);
}

MidpStatus java_call_back(VmCall *call)
{
    return java_protect(call->thread, call_game, call);
}

typedef struct {
    void (*function)(App *app, void *context);
    void *context;
} Task;

static MidpStatus run_task(VmCall *call)
{
    const Task *task = call->arguments[0].object;
    return java_protect(call->thread, task->function, task->context);
}

MidpStatus java_run(App *app, void (*function)(App *app, void *context), void *context)
{
    Task task = {function, context};
    return vm_enter_machine(&java_runtime(app)->vm, &(VmCall){.arguments[0].object = &task},
                            run_task);
}
