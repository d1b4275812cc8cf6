/* java.util.Timer and TimerTask. */
#include "vm/library/util/util.h"

#include <midp/timer.h>

#define TASK "Ljava/util/TimerTask;"

/* ---- Timer ---- */

CONSTRUCTS(construct_timer, MidpTimer *, midp_timer_new(call->phone, &made))
DOES(cancel_timer, midp_timer_cancel(SELF))
TRIES(schedule, midp_timer_schedule(SELF, CORE(0), LONG(1)))
TRIES(schedule_repeating, midp_timer_schedule_repeating(SELF, CORE(0), LONG(1), LONG(2)))
TRIES(schedule_at_fixed_rate, midp_timer_schedule_at_fixed_rate(SELF, CORE(0), LONG(1), LONG(2)))

static MidpStatus schedule_on_date(VmCall *call)
{
    int64_t time;
    MIDP_TRY(vm_date_time(call->thread, OBJECT(1), &time));
    return midp_timer_schedule_on_date(SELF, CORE(0), time);
}

static MidpStatus schedule_repeating_on_date(VmCall *call)
{
    int64_t time;
    MIDP_TRY(vm_date_time(call->thread, OBJECT(1), &time));
    return midp_timer_schedule_repeating_on_date(SELF, CORE(0), time, LONG(2));
}

static MidpStatus schedule_at_fixed_rate_on_date(VmCall *call)
{
    int64_t time;
    MIDP_TRY(vm_date_time(call->thread, OBJECT(1), &time));
    return midp_timer_schedule_at_fixed_rate_on_date(SELF, CORE(0), time, LONG(2));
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

CONSTRUCTS(construct_task, MidpTimerTask *,
           midp_timer_task_new(call->phone, vm_run_runnable, call->self, &made))
GETS(cancel_task, midp_timer_task_cancel(SELF))
GETS_LONG(scheduled_execution_time, midp_timer_task_scheduled_execution_time(SELF))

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
