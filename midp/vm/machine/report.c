/* What the user is told when a game goes wrong. */
#include "phone/state.h"
#include "vm/classfile/descriptor.h"
#include "vm/machine/machine.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PIECE = 300, MAX_CAUSES = 3 };

/* Text that is cut short when it is full. */
typedef struct {
    char *end;
    size_t room;
} Page;

__attribute__((format(printf, 2, 3))) static void add(Page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(page->end, page->room, format, arguments);
    va_end(arguments);
    page->room -= strlen(page->end);
    page->end += strlen(page->end);
}

/* Text from the JAR, which must neither break a line nor control a terminal. */
static void add_text(Page *page, MidpText text)
{
    for (int32_t count = 0; text.length > 0 && count < LONGEST_PIECE; count++) {
        char bytes[4] = "";
        uint16_t unit = midp_text_next(&text);
        bool is_plain = (' ' <= unit && unit < 0x7F) || (0xA0 <= unit && unit < 0x2000) ||
                        (0x2070 <= unit && unit < 0xD800);
        midp_text_append_unit(bytes, bytes, unit);
        if (is_plain)
            add(page, "%s", bytes);
        else
            add(page, "\\u%04x", unit);
    }
    add(page, "%s", text.length > 0 ? "..." : "");
}

static void add_class_name(Page *page, const VmClass *class)
{
    VmName name;
    vm_dotted_name(class->name, &name);
    add_text(page, midp_text_from_string(name.text));
}

int32_t vm_place_line(VmPlace place)
{
    const VmCode *code = place.method->member->code;
    VmLine best = {0, 0};
    for (int32_t index = 0; index < code->line_count; index++)
        if (best.offset <= code->lines[index].offset && code->lines[index].offset <= place.offset)
            best = code->lines[index];
    return best.line;
}

static void add_place(Page *page, VmPlace place)
{
    const char *file = place.method->owner->declaration->source_file;
    add_class_name(page, place.method->owner);
    add(page, ".");
    add_text(page, midp_text_from_string(place.method->member->name));
    if (!place.method->member->code) {
        add(page, "(Native Method)");
    } else if (file && vm_place_line(place) > 0) {
        add(page, "(");
        add_text(page, midp_text_from_string(file));
        add(page, ":%d)", vm_place_line(place));
    } else {
        add(page, "(offset %d)", place.offset);
    }
}

/* `where` may be NULL. It calls none of the game's code, which has failed once already. */
static void add_exception(Page *page, const VmThrowable *exception, const char *where)
{
    const VmHeap *heap = &exception->object.class->vm->heap;
    for (int32_t causes = 0; exception && causes < MAX_CAUSES; causes++) {
        const VmString *message = vm_heap_object(heap, exception->message);
        const VmObject *chars = message ? vm_heap_object(heap, message->chars) : NULL;
        add(page, "%s", causes > 0 ? "\nCaused by: " : "");
        add_class_name(page, exception->object.class);
        if (where && causes == 0)
            add(page, " in %s", where);
        add(page, "%s", chars ? ": " : "");
        add_text(page, midp_text_from_units(vm_elements(chars), vm_length(chars)));
        add(page, "%s", exception->is_of_relaxed_rule ? MIDP_RELAXED_RULE_NOTE : "");
        for (int32_t index = 0; index < exception->depth && index < VM_TRACE_DEPTH; index++) {
            add(page, "\n    at ");
            add_place(page, exception->places[index]);
        }
        if (exception->depth > VM_TRACE_DEPTH)
            add(page, "\n    and %d more", exception->depth - VM_TRACE_DEPTH);
        exception = vm_heap_object(heap, exception->cause);
    }
}

void vm_describe(const VmThrowable *exception, char *text, size_t size)
{
    add_exception(&(Page){text, size}, exception, NULL);
}

void vm_warn(Vm *vm, const char *message)
{
    char text[2 * LONGEST_PIECE] = "";
    if (!vm->settings.warn || vm->warnings.count == VM_MAX_WARNINGS ||
        midp_table_get(&vm->warnings, message))
        return;
    char *copy = midp_arena_copy(&vm->arena, message, strlen(message));
    if (!copy || !midp_table_put(&vm->warnings, &vm->arena, copy, copy))
        return;
    add_text(&(Page){text, sizeof text}, midp_text_from_string(message));
    vm->settings.warn(vm->settings.context, text);
}

/* ---- For the core's reports ---- */

/* Where the exception is that has just left a callback. If Java called the core, as it does in
 * serviceRepaints, the thread is still in the machine and holds the exception itself. */
static VmThrowable **escaped_exception(Vm *vm)
{
    for (VmThread *thread = vm->threads; thread; thread = thread->next)
        if (thread->core == vm->phone->scheduler.running && thread->exception)
            return &thread->exception;
    return &vm->escaped;
}

static bool is_error(void *context)
{
    const VmThrowable *exception = *escaped_exception(context);
    return exception && !vm_class_extends(exception->object.class,
                                          vm_class_find(context, "java/lang/Exception"));
}

static bool explain_uncaught(void *context, const char *where, char *text, size_t size)
{
    VmThrowable **escaped = escaped_exception(context);
    const VmThrowable *exception = *escaped;
    *escaped = NULL;
    if (exception)
        add_exception(&(Page){text, size}, exception, where);
    return exception != NULL;
}

static void explain_thread(void *context, const MidpThread *core, char *text, size_t size)
{
    const Vm *vm = context;
    Page *page = &(Page){text, size};
    for (size_t index = 0; index < vm->identity_count; index++) {
        if (vm->identities[index].monitor == core->wants) {
            add(page, " (the lock of a ");
            add_class_name(page, vm->identities[index].object->class);
            add(page, ")");
        }
    }
    for (size_t index = 0; index < vm->class_count; index++) {
        if (vm->classes[index]->lock == core->wants) {
            add(page, " (the initialisation of class ");
            add_class_name(page, vm->classes[index]);
            add(page, ")");
        }
    }
    for (const VmThread *thread = vm->threads; thread; thread = thread->next) {
        for (const VmFrame *frame = thread->frame;
             thread->core == core && frame > thread->frames && frame + 4 > thread->frame; frame--) {
            add(page, "\n    at ");
            add_place(page, vm_frame_place(frame));
        }
    }
}

static void explain_blank(void *context, char *text, size_t size)
{
    const Vm *vm = context;
    Page *page = &(Page){text, size};
    if (vm->missing_resource[0]) {
        add(page, "\nThe last resource that it did not find: ");
        add_text(page, midp_text_from_string(vm->missing_resource));
    }
    if (vm->last_caught) {
        add(page, "\nThe last exception that it caught: ");
        add_exception(page, vm->last_caught, NULL);
    }
}

void vm_explain_to_core(Vm *vm)
{
    vm->phone->failure.explainer = (MidpExplainer){vm,
                                                   explain_uncaught,
                                                   explain_thread,
                                                   explain_blank,
                                                   vm_explain_place,
                                                   vm_is_in_destroy_app,
                                                   is_error};
}
