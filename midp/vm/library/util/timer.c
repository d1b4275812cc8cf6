/* java.util.Timer and TimerTask. */
#include "vm/library/library.h"
#include "vm/library/util/date.h"

#include <midp/timer.h>

#define TASK "Ljava/util/TimerTask;"

/* ---- Timer ---- */

static MidpStatus construct_timer(VmCall *call)
{
    MidpTimer *core;
    MIDP_TRY(midp_timer_new(call->phone, &core));
    return vm_peer_attach(call->thread, call->self, core);
}

static MidpStatus cancel_timer(VmCall *call)
{
    midp_timer_cancel(vm_core(call->self));
    return MIDP_OK;
}

/* Puts the second argument's time in its place. */
static MidpStatus read_date(VmCall *call)
{
    return vm_date_time(call->thread, call->arguments[1].object, &call->arguments[1].int64);
}

static MidpStatus once(VmCall *call, MidpStatus (*plan)(MidpTimer *, MidpTimerTask *, int64_t))
{
    return plan(vm_core(call->self), vm_core(call->arguments[0].object), call->arguments[1].int64);
}

static MidpStatus repeat(VmCall *call,
                         MidpStatus (*plan)(MidpTimer *, MidpTimerTask *, int64_t, int64_t))
{
    return plan(vm_core(call->self), vm_core(call->arguments[0].object), call->arguments[1].int64,
                call->arguments[2].int64);
}

static MidpStatus schedule(VmCall *call)
{
    return once(call, midp_timer_schedule);
}

static MidpStatus schedule_on_date(VmCall *call)
{
    MIDP_TRY(read_date(call));
    return once(call, midp_timer_schedule_on_date);
}

static MidpStatus schedule_repeating(VmCall *call)
{
    return repeat(call, midp_timer_schedule_repeating);
}

static MidpStatus schedule_repeating_on_date(VmCall *call)
{
    MIDP_TRY(read_date(call));
    return repeat(call, midp_timer_schedule_repeating_on_date);
}

static MidpStatus schedule_at_fixed_rate(VmCall *call)
{
    return repeat(call, midp_timer_schedule_at_fixed_rate);
}

static MidpStatus schedule_at_fixed_rate_on_date(VmCall *call)
{
    MIDP_TRY(read_date(call));
    return repeat(call, midp_timer_schedule_at_fixed_rate_on_date);
}

static const VmMember timer_members[] = {
    VM_CONSTRUCTOR("()V", construct_timer),
    VM_METHOD("cancel", "()V", cancel_timer),
    VM_METHOD("schedule", "(" TASK "J)V", schedule),
    VM_METHOD("schedule", "(" TASK VM_DATE_TYPE ")V", schedule_on_date),
    VM_METHOD("schedule", "(" TASK "JJ)V", schedule_repeating),
    VM_METHOD("schedule", "(" TASK VM_DATE_TYPE "J)V", schedule_repeating_on_date),
    VM_METHOD("scheduleAtFixedRate", "(" TASK "JJ)V", schedule_at_fixed_rate),
    VM_METHOD("scheduleAtFixedRate", "(" TASK VM_DATE_TYPE "J)V", schedule_at_fixed_rate_on_date),
    VM_END,
};

/* ---- TimerTask ---- */

static MidpStatus construct_task(VmCall *call)
{
    MidpTimerTask *core;
    MIDP_TRY(midp_timer_task_new(call->phone, vm_run_runnable, call->self, &core));
    return vm_peer_attach(call->thread, call->self, core);
}

static MidpStatus cancel_task(VmCall *call)
{
    call->result.int32 = midp_timer_task_cancel(vm_core(call->self));
    return MIDP_OK;
}

static MidpStatus scheduled_execution_time(VmCall *call)
{
    call->result.int64 = midp_timer_task_scheduled_execution_time(vm_core(call->self));
    return MIDP_OK;
}

static const VmMember task_members[] = {
    VM_PROTECTED_METHOD("<init>", "()V", construct_task),
    VM_METHOD("cancel", "()Z", cancel_task),
    VM_ABSTRACT_METHOD("run", "()V", NULL),
    VM_METHOD("scheduledExecutionTime", "()J", scheduled_execution_time),
    VM_END,
};

const VmDeclaration vm_timer_classes[] = {
    VM_CLASS("java/util/Timer", VM_OBJECT, .members = timer_members, .size = sizeof(VmPeer)),
    VM_ABSTRACT_CLASS("java/util/TimerTask", VM_OBJECT, VM_IMPLEMENTS("java/lang/Runnable"),
                      .members = task_members, .size = sizeof(VmPeer)),
    VM_END,
};
