/* Tells the trace of the exceptions that a game catches, since its port has to follow those paths.
 *
 * They are comments, because a port has no exceptions to trace. One class of exception from one
 * instruction to one handler is a kind, which is described once and has a number from then on:
 *
 *     # exception 1 java/lang/NullPointerException a.b()V +12 a.run()V +40
 *     # caught 1 5200 1                                  the kind, the time, and how often so far
 *
 * Some games throw for each tile that they draw. So of one kind in one virtual millisecond, only
 * the first, second, fourth, eighth and so on are written. */
#include "vm/machine/internal.h"

#include <inttypes.h>
#include <stdio.h>

struct VmCatchKind {
    const VmClass *class;
    VmLocation thrown, caught;
    int64_t count;
    int64_t time, count_at_time; /* of the latest */
};

/* NULL for a `finally` or the end of a synchronized block, which only passes the exception on. */
static const VmCatch *catch_clause(const VmMethod *method, const VmInstruction *handler)
{
    const VmCode *code = method->member->code;
    for (int32_t index = 0; index < code->catch_count; index++)
        if (method->instructions + method->handlers[index] == handler &&
            code->catches[index].class_name)
            return &code->catches[index];
    return NULL;
}

/* The stack trace still knows the place after a `finally` has thrown the exception again. But one
 * that was made in advance has the stack trace of another time, which lacks the catching frame. */
static VmLocation where_thrown(const VmThread *thread, const VmFrame *thrower)
{
    const VmThrowable *exception = thread->exception;
    int64_t catcher = exception->depth - (thread->frame - thread->frames);
    bool is_fresh = catcher >= VM_TRACE_DEPTH ||
                    (catcher >= 0 && exception->trace[catcher].method == thread->frame->method);
    for (int32_t index = 0; is_fresh && index <= catcher && index < VM_TRACE_DEPTH; index++)
        if (exception->trace[index].method->member->code)
            return exception->trace[index];
    return vm_frame_location(thrower);
}

static bool is_same_location(VmLocation a, VmLocation b)
{
    return a.method == b.method && a.offset == b.offset;
}

static void describe(const Vm *vm, const VmCatchKind *kind)
{
    VmKey class;
    char thrown[VM_PLACE_SIZE], caught[VM_PLACE_SIZE], text[sizeof class + 2 * VM_PLACE_SIZE + 32];
    vm_key(kind->class->name, NULL, &class);
    vm_describe_place(kind->thrown, thrown, sizeof thrown);
    vm_describe_place(kind->caught, caught, sizeof caught);
    snprintf(text, sizeof text, "%d %s %s %s", (int)(kind - vm->catch_kinds) + 1, class.text,
             thrown, caught);
    midp_trace_comment(vm->phone, "exception", text);
}

/* Adds the kind if it is new. Returns NULL if there is no room for it. */
static VmCatchKind *find_kind(Vm *vm, VmCatchKind wanted)
{
    for (size_t index = 0; index < vm->catch_kind_count; index++) {
        VmCatchKind *kind = &vm->catch_kinds[index];
        if (kind->class == wanted.class && is_same_location(kind->thrown, wanted.thrown) &&
            is_same_location(kind->caught, wanted.caught))
            return kind;
    }
    if (!vm->catch_kinds)
        vm->catch_kinds =
            midp_arena_allocate(&vm->loader.arena, MIDP_TRACE_EXCEPTION_KINDS, sizeof wanted);
    if (!vm->catch_kinds || vm->catch_kind_count == MIDP_TRACE_EXCEPTION_KINDS)
        return NULL;
    VmCatchKind *kind = &vm->catch_kinds[vm->catch_kind_count++];
    *kind = wanted;
    describe(vm, kind);
    return kind;
}

static void count(const Vm *vm, VmCatchKind *kind)
{
    kind->count++;
    kind->count_at_time = kind->time == vm->phone->now ? kind->count_at_time + 1 : 1;
    kind->time = vm->phone->now;
    bool is_power_of_two = (kind->count_at_time & (kind->count_at_time - 1)) == 0;
    if (!is_power_of_two)
        return;
    char text[64];
    snprintf(text, sizeof text, "%d %" PRId64 " %" PRId64, (int)(kind - vm->catch_kinds) + 1,
             kind->time, kind->count);
    midp_trace_comment(vm->phone, "caught", text);
}

void vm_trace_catch(const VmThread *thread, const VmFrame *thrower, const VmInstruction *handler)
{
    const VmMethod *method = thread->frame->method;
    const VmCatch *clause = catch_clause(method, handler);
    if (!clause || thread->exception->is_traced)
        return;
    VmCatchKind *kind =
        find_kind(thread->vm, (VmCatchKind){.class = thread->exception->object.class,
                                            .thrown = where_thrown(thread, thrower),
                                            .caught = {method, clause->handler}});
    if (kind)
        count(thread->vm, kind);
}
