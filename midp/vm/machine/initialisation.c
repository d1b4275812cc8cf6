/* Initialising a class, which happens at its first use.
 *
 * The first use verifies all of the class's code, and then runs its static initialiser. The thread
 * that runs the initialiser may use the class meanwhile. Other threads wait on a monitor, so that
 * the core can detect a deadlock. Under timing model 1 (see docs/behaviour.md) they do not wait. */
#include "phone/phone.h"
#include "vm/machine/internal.h"

#include <midp/monitor.h>
#include <string.h>

void vm_undo_provisional_links(Vm *vm)
{
    while (vm->provisional_count > 0)
        vm->provisional_links[--vm->provisional_count]->operation = VM_LINK;
}

MidpStatus vm_require_class(VmThread *thread, const char *name, VmClass **class)
{
    VmProblem problem;
    *class = vm_loader_find(&thread->vm->loader, name);
    if (*class)
        return MIDP_OK;
    vm_throw_and_warn(thread, vm_loader_explain(&thread->vm->loader, name, &problem), &problem);
    return MIDP_RUNTIME_EXCEPTION;
}

static void mark_failed(VmClass *class, const char *error_name, const char *reason)
{
    class->state = VM_CLASS_FAILED;
    vm_class_refuse(class, error_name, reason);
}

static void verify_methods(VmClass *class)
{
    VmProblem problem;
    for (int32_t index = 0; index < class->method_count && class->state != VM_CLASS_FAILED;
         index++) {
        VmMethod *method = &class->methods[index];
        if (method->member->code && !vm_of_class(class)->engine->verify(method, &problem)) {
            mark_failed(class, "java/lang/VerifyError", problem.text);
            vm_warn(vm_of_class(class), class->problem ? class->problem : problem.text);
        }
    }
}

static MidpStatus set_constants(VmThread *thread, VmClass *class)
{
    for (int32_t index = 0; index < class->field_count; index++) {
        VmField *field = &class->fields[index];
        int64_t value = field->member->constant.number;
        if (field->member->constant.kind == VM_CONSTANT_STRING) {
            void *string;
            MIDP_TRY(vm_literal(thread, field->member->constant.text, &string));
            value = vm_reference(thread, string);
        }
        memcpy(field->value, &value, sizeof value);
    }
    return MIDP_OK;
}

static MidpStatus run_initialiser(VmThread *thread, VmClass *class)
{
    VmMethod *initialiser = vm_class_own_method(class, "<clinit>", "()V");
    MidpStatus status = initialiser ? vm_invoke(thread, initialiser, NULL, NULL, NULL) : MIDP_OK;
    if (status == MIDP_OK)
        return MIDP_OK;
    VmThrowable *cause = vm_root(thread, vm_take_exception(thread, status));
    if (vm_is_instance(thread, cause, "java/lang/Error"))
        return vm_throw_object(thread, cause);
    VmName name;
    vm_dotted_name(class->name, &name);
    status = vm_throw(thread, "java/lang/ExceptionInInitializerError", "%s", name.text);
    if (thread->exception != thread->vm->out_of_memory)
        thread->exception->cause = vm_reference(thread, cause);
    return status;
}

/* It counts as nesting, since each superclass takes some of C's stack. */
static MidpStatus initialise_super(VmThread *thread, const VmClass *class)
{
    thread->nesting++;
    MidpStatus status = vm_initialise(thread, class->super);
    thread->nesting--;
    return status;
}

static MidpStatus initialise(VmThread *thread, VmClass *class)
{
    size_t mark = vm_roots_mark(thread);
    MidpStatus status = set_constants(thread, class);
    if (status == MIDP_OK && class->super)
        status = initialise_super(thread, class);
    if (status == MIDP_OK)
        status = run_initialiser(thread, class);
    vm_roots_release(thread, mark);
    class->state = VM_CLASS_READY;
    if (status != MIDP_OK)
        mark_failed(class, "java/lang/NoClassDefFoundError", "its initialisation failed earlier");
    return status;
}

static MidpStatus initialise_with_lock(VmThread *thread, VmClass *class)
{
    MIDP_TRY(midp_monitor_new(thread->vm->phone, &class->lock));
    midp_monitor_enter(class->lock);
    class->state = VM_CLASS_INITIALISING;
    MidpStatus status = initialise(thread, class);
    if (status != MIDP_OK)
        vm_undo_provisional_links(thread->vm);
    midp_monitor_exit(class->lock);
    midp_release(class->lock);
    class->lock = NULL;
    return status;
}

/* The initialising thread owns the lock already, and so passes straight through. */
static void wait_for_initialiser(VmThread *thread, MidpMonitor *lock)
{
    midp_monitor_enter(lock);
    midp_monitor_exit(lock);
    vm_note_blocking(thread);
}

MidpStatus vm_initialise(VmThread *thread, VmClass *class)
{
    if (class->state == VM_CLASS_LOADED)
        verify_methods(class);
    if (class->state == VM_CLASS_INITIALISING)
        wait_for_initialiser(thread, class->lock);
    if (class->state == VM_CLASS_FAILED)
        return vm_throw(thread, class->error_name, "%s", class->problem ? class->problem : "");
    if (class->state != VM_CLASS_LOADED)
        return MIDP_OK;
    if (thread->vm->phone->model->threads_wait_for_classes)
        return initialise_with_lock(thread, class);
    class->state = VM_CLASS_READY;
    return initialise(thread, class);
}
