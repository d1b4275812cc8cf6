/* Between Java's exceptions and the core's statuses.
 *
 * A failure is a status. If it began in Java, the thread holds the exception meanwhile; otherwise
 * one is made when the failure reaches Java. */
#include "base/base.h"
#include "vm/machine/internal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

VmLocation vm_frame_location(const VmFrame *frame)
{
    const VmMethod *method = frame->method;
    return (VmLocation){method, frame->at ? method->offsets[frame->at - method->instructions] : 0};
}

/* The trace leaves out the exception's own constructors. */
void vm_fill_in_stack_trace(const VmThread *thread, VmThrowable *exception)
{
    const VmFrame *frame = thread->frame;
    while (frame > thread->frames && frame->method->member->name[0] == '<' &&
           frame->method->member->name[1] == 'i' &&
           vm_class_extends(exception->object.class, frame->method->owner))
        frame--;
    exception->depth = (int32_t)(frame - thread->frames);
    for (int32_t index = 0; index < exception->depth && index < VM_TRACE_DEPTH; index++)
        exception->trace[index] = vm_frame_location(frame - index);
}

static MidpStatus nearest_status(const VmClass *class)
{
    for (; class; class = class->super) {
        VmName name;
        vm_dotted_name(class->name, &name);
        if (midp_status_named(name.text) != MIDP_OK)
            return midp_status_named(name.text);
    }
    return MIDP_RUNTIME_EXCEPTION;
}

MidpStatus vm_throw_object(VmThread *thread, VmThrowable *exception)
{
    VmClass *class = exception->object.class;
    if (class->status == MIDP_OK)
        class->status = nearest_status(class);
    thread->exception = exception;
    return class->status;
}

/* Runs no constructor, so that it works however deep the stack is. */
static MidpStatus throw_new(VmThread *thread, const char *class_name, const char *message)
{
    VmClass *class = vm_loader_find(&thread->vm->loader, class_name);
    VmThrowable *exception =
        class ? (VmThrowable *)vm_allocate(thread, class, class->size) : thread->vm->out_of_memory;
    if (!exception)
        return MIDP_OUT_OF_MEMORY_ERROR;
    size_t mark = vm_roots_mark(thread);
    void *string;
    vm_root(thread, exception);
    if (class && vm_string_from_utf8(thread, message[0] ? message : NULL, &string) == MIDP_OK)
        exception->message = vm_reference(thread, string);
    vm_roots_release(thread, mark);
    vm_fill_in_stack_trace(thread, exception);
    return vm_throw_object(thread, exception);
}

MidpStatus vm_throw(VmThread *thread, const char *class_name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = midp_format_allocated(format, arguments);
    va_end(arguments);
    MidpStatus status = throw_new(thread, class_name, message ? message : "");
    free(message);
    return status;
}

MidpStatus vm_throw_and_warn(VmThread *thread, const char *error_name, const VmProblem *problem)
{
    vm_warn(thread->vm, problem->text);
    return vm_throw(thread, error_name, "%s", problem->text);
}

MidpStatus vm_throw_stack_overflow(VmThread *thread)
{
    return vm_throw(thread, "java/lang/StackOverflowError", "calls are nested too deeply");
}

MidpStatus vm_require(VmThread *thread, const void *object)
{
    return object ? MIDP_OK : midp_throw_null(thread->vm->phone);
}

/* The user is warned at once, since the game may catch the exception and only fail later. */
static void warn_of_relaxed_rule(Vm *vm, const char *message)
{
    VmProblem problem;
    vm_problem(&problem, "%s" MIDP_RELAXED_RULE_NOTE, message);
    vm_warn(vm, problem.text);
}

static void throw_for_status(VmThread *thread, MidpStatus status)
{
    const MidpPhone *phone = thread->vm->phone;
    bool was_thrown = phone->failure.status == status;
    bool is_of_relaxed_rule = was_thrown && phone->failure.is_of_relaxed_rule;
    bool is_traced = was_thrown && phone->failure.is_traced;
    if (is_of_relaxed_rule)
        warn_of_relaxed_rule(thread->vm, midp_status_message(phone));
    VmName name;
    vm_slashed_name(midp_status_name(status), &name);
    throw_new(thread, name.text, was_thrown ? midp_status_message(phone) : "");
    if (thread->exception != thread->vm->out_of_memory) {
        thread->exception->is_of_relaxed_rule = is_of_relaxed_rule;
        thread->exception->is_traced = is_traced;
    }
}

VmThrowable *vm_take_exception(VmThread *thread, MidpStatus status)
{
    if (!thread->exception)
        throw_for_status(thread, status);
    VmThrowable *exception = thread->exception;
    thread->vm->phone->failure.status = MIDP_OK;
    thread->exception = NULL;
    return exception;
}

bool vm_catch(VmThread *thread, MidpStatus status, const char *class_name)
{
    if (status == MIDP_OK)
        return false;
    VmThrowable *exception = vm_take_exception(thread, status);
    bool is_caught = vm_is_instance(thread, exception, class_name);
    thread->exception = is_caught ? NULL : exception;
    return is_caught;
}
