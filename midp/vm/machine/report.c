/* What the user is told about a game: exceptions, warnings, and where in Java each thread is. */
#include "vm/machine/internal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 300, MAX_CAUSES = 3 };

/* Text that is cut short when it is full. */
typedef struct {
    char *end;
    size_t room;
} Output;

__attribute__((format(printf, 2, 3))) static void add(Output *output, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(output->end, output->room, format, arguments);
    va_end(arguments);
    output->room -= strlen(output->end);
    output->end += strlen(output->end);
}

/* Text from the JAR, which must neither break a line nor control a terminal. */
static void add_text(Output *output, MidpText text)
{
    for (int32_t count = 0; text.length > 0 && count < LONGEST_QUOTE; count++) {
        char bytes[4] = "";
        uint16_t unit = midp_text_next(&text);
        bool is_plain = (' ' <= unit && unit < 0x7F) || (0xA0 <= unit && unit < 0x2000) ||
                        (0x2070 <= unit && unit < 0xD800);
        midp_text_append_unit(bytes, bytes, unit);
        if (is_plain)
            add(output, "%s", bytes);
        else
            add(output, "\\u%04x", unit);
    }
    add(output, "%s", text.length > 0 ? "..." : "");
}

static void add_class_name(Output *output, const VmClass *class)
{
    VmName name;
    vm_dotted_name(class->name, &name);
    add_text(output, midp_text_from_string(name.text));
}

/* The source line; 0 if the class file does not say. */
static int32_t line_of(VmLocation location)
{
    return vm_code_line(location.method->member->code, location.offset);
}

static void add_location(Output *output, VmLocation location)
{
    const char *file = location.method->owner->declaration->source_file;
    add_class_name(output, location.method->owner);
    add(output, ".");
    add_text(output, midp_text_from_string(location.method->member->name));
    if (!location.method->member->code) {
        add(output, location.method->owner->is_library ? "(Native Method)" : "(in C)");
    } else if (file && line_of(location) > 0) {
        add(output, "(");
        add_text(output, midp_text_from_string(file));
        add(output, ":%d)", line_of(location));
    } else {
        add(output, "(offset %d)", location.offset);
    }
}

/* `where` may be NULL. This calls no override of toString, since the game has failed already. */
static void add_exception(Output *output, const VmThrowable *exception, const char *where)
{
    const VmHeap *heap = &vm_of_class(exception->object.class)->heap;
    for (int32_t causes = 0; exception && causes < MAX_CAUSES; causes++) {
        const VmString *message = vm_heap_object(heap, exception->message);
        const VmObject *chars = message ? vm_heap_object(heap, message->chars) : NULL;
        add(output, "%s", causes > 0 ? "\nCaused by: " : "");
        add_class_name(output, exception->object.class);
        if (where && causes == 0)
            add(output, " in %s", where);
        add(output, "%s", chars ? ": " : "");
        add_text(output, midp_text_from_units(vm_elements(chars), vm_length(chars)));
        add(output, "%s", exception->is_of_relaxed_rule ? MIDP_RELAXED_RULE_NOTE : "");
        for (int32_t index = 0; index < exception->depth && index < VM_TRACE_DEPTH; index++) {
            add(output, "\n    at ");
            add_location(output, exception->trace[index]);
        }
        if (exception->depth > VM_TRACE_DEPTH)
            add(output, "\n    and %d more", exception->depth - VM_TRACE_DEPTH);
        exception = vm_heap_object(heap, exception->cause);
    }
}

void vm_describe(const VmThrowable *exception, char *text, size_t size)
{
    add_exception(&(Output){text, size}, exception, NULL);
}

void vm_warn(Vm *vm, const char *message)
{
    char text[2 * LONGEST_QUOTE] = "";
    if (!vm->settings.warn || vm->warnings.count == VM_MAX_WARNINGS ||
        midp_table_get(&vm->warnings, message))
        return;
    char *copy = midp_arena_copy(&vm->loader.arena, message, strlen(message));
    if (!copy || !midp_table_put(&vm->warnings, &vm->loader.arena, copy, copy))
        return;
    add_text(&(Output){text, sizeof text}, midp_text_from_string(message));
    vm->settings.warn(vm->settings.context, text);
}

/* ---- For the core's reports ---- */

/* Finds the exception that a callback has just left uncaught. If Java called the core, as it does
 * in serviceRepaints, the thread is still in the machine and holds the exception itself. */
static VmThrowable **escaped_exception(Vm *vm)
{
    for (VmThread *thread = vm->threads; thread; thread = thread->next)
        if (thread->core == vm->phone->scheduler->running && thread->exception)
            return &thread->exception;
    return &vm->escaped;
}

static bool is_error(void *context)
{
    const VmThrowable *exception = *escaped_exception(context);
    return exception && !vm_class_extends(
                            exception->object.class,
                            vm_loader_find(exception->object.class->loader, "java/lang/Exception"));
}

static bool explain_uncaught(void *context, const char *where, char *text, size_t size)
{
    VmThrowable **escaped = escaped_exception(context);
    const VmThrowable *exception = *escaped;
    *escaped = NULL;
    if (exception)
        add_exception(&(Output){text, size}, exception, where);
    return exception != NULL;
}

static void explain_thread(void *context, const MidpThread *core, char *text, size_t size)
{
    const Vm *vm = context;
    Output *output = &(Output){text, size};
    for (size_t index = 0; index < vm->identity_count; index++) {
        if (vm->identities[index].monitor == core->wants) {
            add(output, " (the lock of a ");
            add_class_name(output, vm->identities[index].object->class);
            add(output, ")");
        }
    }
    for (size_t index = 0; index < vm->loader.class_count; index++) {
        if (vm->loader.classes[index]->lock == core->wants) {
            add(output, " (the initialisation of class ");
            add_class_name(output, vm->loader.classes[index]);
            add(output, ")");
        }
    }
    for (const VmThread *thread = vm->threads; thread; thread = thread->next) {
        for (const VmFrame *frame = thread->frame;
             thread->core == core && frame > thread->frames && frame + 4 > thread->frame; frame--) {
            add(output, "\n    at ");
            add_location(output, vm_frame_location(frame));
        }
    }
}

static void explain_blank_screen(void *context, char *text, size_t size)
{
    const Vm *vm = context;
    Output *output = &(Output){text, size};
    if (vm->missing_resource[0]) {
        add(output, "\nThe last resource that it did not find: ");
        add_text(output, midp_text_from_string(vm->missing_resource));
    }
    if (vm->last_caught) {
        add(output, "\nThe last exception that it caught: ");
        add_exception(output, vm->last_caught, NULL);
    }
}

/* ---- For the trace ---- */

enum { TRACED_STACK_DEPTH = 6 };

void vm_describe_place(VmLocation location, char *text, size_t size)
{
    VmKey key, file;
    const char *source = location.method->owner->declaration->source_file;
    vm_key(location.method->owner->name, location.method->member, &key);
    if (source && line_of(location) > 0) {
        vm_key_text(source, &file);
        snprintf(text, size, "%s %s:%d", key.text, file.text, line_of(location));
    } else {
        snprintf(text, size, "%s +%d", key.text, location.offset);
    }
}

/* The running thread's innermost frame of bytecode; NULL if it has none. */
static const VmFrame *running_frame(const Vm *vm)
{
    const VmThread *thread = vm->threads;
    while (thread && (!thread->core || thread->core != vm->phone->scheduler->running))
        thread = thread->next;
    const VmFrame *frame = thread ? thread->frame : NULL;
    while (frame && frame->method && !frame->method->member->code)
        frame--;
    return frame && frame->method ? frame : NULL;
}

static void explain_location(void *context, char *text, size_t size)
{
    const VmFrame *frame = running_frame(context);
    if (frame)
        vm_describe_place(vm_frame_location(frame), text, size);
}

/* The stack ends where the library called the game. */
static void explain_stack(void *context, char *text, size_t size)
{
    const VmFrame *frame = running_frame(context);
    Output *output = &(Output){text, size};
    for (int depth = 0;
         frame && frame->method && frame->method->member->code && depth < TRACED_STACK_DEPTH &&
         output->room > sizeof(VmKey) + sizeof " +65535";
         depth++, frame--) {
        VmKey key;
        vm_key(frame->method->owner->name, frame->method->member, &key);
        add(output, " %s +%d", key.text, vm_frame_location(frame).offset);
    }
}

/* ---- The core's hooks ---- */

static bool is_in_destroy_app(const void *context)
{
    const Vm *vm = context;
    for (const VmThread *thread = vm->threads; thread && vm->midlet; thread = thread->next)
        for (const VmFrame *frame = thread->frame; thread->core && frame > thread->frames; frame--)
            if (strcmp(frame->method->member->name, "destroyApp") == 0 &&
                vm_class_extends(vm->midlet->class, frame->method->owner))
                return true;
    return false;
}

void vm_explain_to_core(Vm *vm)
{
    vm->phone->failure.vm_hooks = (MidpVmHooks){vm,
                                                explain_uncaught,
                                                explain_thread,
                                                explain_blank_screen,
                                                explain_location,
                                                vm->settings.traces_stacks ? explain_stack : NULL,
                                                is_in_destroy_app,
                                                is_error};
}
