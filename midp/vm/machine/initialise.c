/* A class's first use: all of its code is verified, and then its static initialiser runs.
 *
 * The thread that runs the initialiser may use the class meanwhile. Any other waits, on a monitor
 * so that the core finds a deadlock. Under timing model 1 it goes ahead. */
#include "phone/state.h"
#include "vm/classfile/descriptor.h"
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"
#include "vm/verifier/verifier.h"

#include <midp/monitor.h>
#include <string.h>

MidpStatus vm_throw_lack(VmThread *thread, const char *error_name, const VmProblem *problem)
{
    vm_warn(thread->vm, problem->text);
    return vm_throw(thread, error_name, "%s", problem->text);
}

MidpStatus vm_require_class(VmThread *thread, const char *name, VmClass **class)
{
    VmProblem problem;
    *class = vm_class_find(thread->vm, name);
    if (*class)
        return MIDP_OK;
    vm_throw_lack(thread, vm_class_explain(thread->vm, name, &problem), &problem);
    return MIDP_RUNTIME_EXCEPTION;
}

static void fail(VmClass *class, const char *error_name, const char *reason)
{
    VmName name;
    VmProblem problem;
    vm_dotted_name(class->name, &name);
    vm_problem(&problem, "%.60s: %.190s", name.text, reason);
    class->state = VM_CLASS_FAILED;
    class->error_name = error_name;
    class->problem = midp_arena_copy(&class->vm->arena, problem.text, strlen(problem.text));
}

static void verify(VmClass *class)
{
    VmProblem problem;
    for (int32_t index = 0; index < class->method_count && class->state != VM_CLASS_FAILED;
         index++) {
        VmMethod *method = &class->methods[index];
        if (method->member->code && !vm_verify(method, &problem)) {
            fail(class, "java/lang/VerifyError", problem.text);
            vm_warn(class->vm, class->problem ? class->problem : problem.text);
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
        fail(class, "java/lang/NoClassDefFoundError", "its initialisation failed earlier");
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
        verify(class);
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
