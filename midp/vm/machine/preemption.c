/* Ends the turn of a thread that has used up its time slice.
 *
 * A loop such as `while (!flag);` would take real time to get there, again and again. But if a
 * thread comes back to the very same state without having written anything, it is going round in a
 * circle that nothing can break before it is preempted. So whole laps are taken off the slice
 * without being run, and the outcome is exactly the same. */
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"

#include <midp/thread.h>
#include <string.h>

/* A lap that is longer than this many checkpoints is not looked for. */
enum { LONGEST_LAP = 16 };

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
    midp_thread_spin(thread->vm->phone);
    vm_note_blocking(thread);
}
