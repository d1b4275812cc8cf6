/* Ends the turn of a thread that has used up its time slice.
 *
 * A loop such as `while (!flag);` would take real time to use up each slice. But if a
 * thread comes back to the very same state without having written anything, it is in a cycle that
 * nothing can break before it is preempted. So whole cycles are taken off the slice without being
 * run, and the outcome is exactly the same.
 *
 * A loop that polls by calling or storing something cannot be skipped, nor told from real work. So
 * a busy thread (one whose `preemptions` is above 0) gets shrinking slices: the second is a half of
 * the first, the third a third, and so on. A long computation still ends far sooner than on a
 * handset, and polling soon costs little. */
#include "base/base.h"
#include "vm/machine/internal.h"

#include <midp/thread.h>
#include <string.h>

/* A cycle that is longer than this many checkpoints is not looked for. */
enum { LONGEST_CYCLE = 16 };

enum {
    MOST_PREEMPTIONS = 199, /* after which the slices shrink no further */
    FORGET_AFTER = 5000,    /* milliseconds, after which blocking resets the count */
    /* A busy thread's slow work costs extra steps, so any loop gets about the same real time. */
    STEPS_PER_JAVA_CALL = 16,   /* a native of java.lang, java.util or java.io */
    STEPS_PER_PHONE_CALL = 128, /* any other native, which may draw or decode */
    FREE_PHONE_CALLS = 100000,  /* in a first slice: enough to draw each pixel of a screen */
    BYTES_PER_STEP = 12,        /* of a loop's bytecode */
    MOST_STEPS_PER_LOOP = 16,   /* since a long loop seldom runs all of its body */
};

static void begin_slice(VmThread *thread)
{
    thread->ticket = thread->core->node.ticket;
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

void vm_spend(VmThread *thread, size_t steps)
{
    thread->slice = steps < (size_t)thread->slice ? thread->slice - (int32_t)steps : 1;
}

void vm_spend_on_bytes(VmThread *thread, size_t size)
{
    vm_spend(thread, size / VM_BYTES_PER_STEP);
    if (thread->vm->settings.coverage)
        thread->vm->settings.coverage->array_bytes += (int64_t)size;
}

void vm_weigh_call(VmThread *thread, const VmMethod *native)
{
    if (!native->owner->is_library)
        return; /* a translated game's method, whose class may have a shorter name than "java/" */
    bool is_busy = thread->core->preemptions > 0;
    if (memcmp(native->owner->name, "java/", strlen("java/")) == 0) {
        if (is_busy)
            vm_spend(thread, STEPS_PER_JAVA_CALL);
    } else if (thread->vm->phone->model->time_slices_shrink &&
               (is_busy || ++thread->phone_calls > FREE_PHONE_CALLS)) {
        vm_spend(thread, STEPS_PER_PHONE_CALL);
    }
}

/* Charges extra steps for a long loop, assuming that all steps since the last checkpoint were in
 * it. Its length is in bytes of bytecode, so that tuning the compiler cannot change a replay. */
static void weigh_loop(VmThread *thread)
{
    VmLocation location = vm_frame_location(thread->frame);
    VmBytecode branch;
    if (!vm_bytecode_read(location.method->member->code, location.offset, &branch) ||
        branch.target < 0)
        return;
    int32_t steps =
        midp_clamp((branch.offset - branch.target) / BYTES_PER_STEP, 0, MOST_STEPS_PER_LOOP);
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

static void take_snapshot(VmThread *thread)
{
    VmSnapshot *snapshot = &thread->snapshot;
    bool fits = frames_size(thread) + slots_size(thread) <= sizeof snapshot->stack;
    snapshot->slice = fits ? thread->slice : 0;
    snapshot->frame = thread->frame;
    if (!fits)
        return;
    memcpy(snapshot->stack, thread->frames + 1, frames_size(thread));
    memcpy(snapshot->stack + frames_size(thread), thread->slots, slots_size(thread));
}

static bool matches_snapshot(const VmThread *thread)
{
    const VmSnapshot *snapshot = &thread->snapshot;
    return snapshot->frame == thread->frame &&
           memcmp(snapshot->stack, thread->frames + 1, frames_size(thread)) == 0 &&
           memcmp(snapshot->stack + frames_size(thread), thread->slots, slots_size(thread)) == 0;
}

void vm_checkpoint(VmThread *thread, bool has_acted)
{
    if (has_acted && thread->core->preemptions > 0 && thread->slice > 0)
        weigh_loop(thread);
    int32_t steps = thread->snapshot.slice - thread->slice;
    if (has_acted)
        thread->snapshot.slice = 0;
    else if (steps <= 0 || steps > LONGEST_CYCLE * VM_CHECKPOINT_STEPS)
        take_snapshot(thread);
    else if (matches_snapshot(thread))
        thread->slice %= steps;

    if (thread->slice > 0)
        return;
    thread->snapshot.slice = 0;
    preempt(thread);
}

void vm_step(VmThread *thread, int32_t steps)
{
    vm_note_blocking(thread);
    thread->slice -= steps;
    if (thread->slice <= 0)
        preempt(thread);
}
