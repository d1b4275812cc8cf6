/* Ends the turn of a thread that has used up its time slice.
 *
 * A loop such as `while (!flag);` would take real time to get there, again and again. But if a
 * thread comes back to the very same state without having written anything, it is going round in a
 * circle that nothing can break before it is preempted. So whole laps are taken off the slice
 * without being run, and the outcome is exactly the same.
 *
 * A loop that polls by calling or storing something cannot be skipped, nor told from real work. So
 * the second slice of a busy thread is a half of the first, the third a third, and so on. A long
 * computation still ends far sooner than on a handset, and polling soon costs little. */
#include "base/integers.h"
#include "phone/state.h"
#include "vm/classfile/bytecode.h"
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"

#include <midp/thread.h>
#include <string.h>

/* A lap that is longer than this many checkpoints is not looked for. */
enum { LONGEST_LAP = 16 };

enum {
    MOST_PREEMPTIONS = 199, /* after which the slices shrink no further */
    FORGET_AFTER = 5000,    /* milliseconds, if the thread blocks by itself */
    /* A busy thread's steps are weighed, so that any loop gets about the same real time. */
    STEPS_PER_JAVA_CALL = 16,   /* of the library in java.lang, java.util and java.io */
    STEPS_PER_PHONE_CALL = 128, /* of the rest, which draws and decodes */
    FREE_PHONE_CALLS = 100000,  /* in a first slice: enough to draw each pixel of a screen */
    BYTES_PER_STEP = 12,        /* of a loop's bytecode */
    MOST_STEPS_PER_LAP = 16,    /* since a long loop seldom runs all of its body */
};

static void begin_slice(VmThread *thread)
{
    thread->ticket = thread->core->ticket;
    thread->phone_calls = 0;
    vm_undo_provisional_links(thread->vm);
    thread->slice =
        midp_clamp(thread->vm->settings.time_slice / (thread->core->preemptions + 1), 1, INT32_MAX);
}

void vm_begin_slice(VmThread *thread)
{
    MidpThread *core = thread->core;
    if (midp_phone_time(thread->vm->phone) - core->first_preempted > FORGET_AFTER)
        core->preemptions = 0;
    begin_slice(thread);
}

void vm_weigh_call(VmThread *thread, const VmMethod *native)
{
    bool is_busy = thread->core->preemptions > 0;
    if (memcmp(native->owner->name, "java/", strlen("java/")) == 0) {
        if (is_busy)
            vm_spend(thread, STEPS_PER_JAVA_CALL);
    } else if (thread->vm->phone->model->time_slices_shrink &&
               (is_busy || ++thread->phone_calls > FREE_PHONE_CALLS)) {
        vm_spend(thread, STEPS_PER_PHONE_CALL);
    }
}

/* The loop that a checkpoint finds stands for all the steps since the last one. It is measured in
 * the class file's bytes, so that tuning the interpreter changes no run. */
static void weigh_loop(VmThread *thread)
{
    VmPlace place = vm_frame_place(thread->frame);
    VmBytecode branch;
    if (!vm_bytecode_read(place.method->member->code, place.offset, &branch) || branch.target < 0)
        return;
    int32_t steps =
        midp_clamp((branch.offset - branch.target) / BYTES_PER_STEP, 0, MOST_STEPS_PER_LAP);
    vm_spend(thread, (size_t)steps * VM_CHECKPOINT_STEPS);
}

static void preempt(VmThread *thread)
{
    MidpPhone *phone = thread->vm->phone;
    MidpThread *core = thread->core;
    if (core->preemptions == 0)
        core->first_preempted = midp_phone_time(phone);
    if (phone->model->time_slices_shrink && core->preemptions < MOST_PREEMPTIONS)
        core->preemptions++;
    midp_thread_spin(phone);
    begin_slice(thread);
}

static size_t frames_size(const VmThread *thread)
{
    return (size_t)(thread->frame - thread->frames) * sizeof(VmFrame);
}

static size_t slots_size(const VmThread *thread)
{
    return (size_t)(vm_stack_top(thread) - thread->slots) * sizeof(VmSlot);
}

static void begin_lap(VmThread *thread)
{
    VmLap *lap = &thread->lap;
    bool fits = frames_size(thread) + slots_size(thread) <= sizeof lap->stack;
    lap->slice = fits ? thread->slice : 0;
    lap->frame = thread->frame;
    if (!fits)
        return;
    memcpy(lap->stack, thread->frames + 1, frames_size(thread));
    memcpy(lap->stack + frames_size(thread), thread->slots, slots_size(thread));
}

static bool is_back_at_start(const VmThread *thread)
{
    const VmLap *lap = &thread->lap;
    return lap->frame == thread->frame &&
           memcmp(lap->stack, thread->frames + 1, frames_size(thread)) == 0 &&
           memcmp(lap->stack + frames_size(thread), thread->slots, slots_size(thread)) == 0;
}

void vm_checkpoint(VmThread *thread, bool has_acted)
{
    if (has_acted && thread->core->preemptions > 0 && thread->slice > 0)
        weigh_loop(thread);
    int32_t steps = thread->lap.slice - thread->slice;
    if (has_acted)
        thread->lap.slice = 0;
    else if (steps <= 0 || steps > LONGEST_LAP * VM_CHECKPOINT_STEPS)
        begin_lap(thread);
    else if (is_back_at_start(thread))
        thread->slice %= steps;

    if (thread->slice > 0)
        return;
    thread->lap.slice = 0;
    preempt(thread);
}
