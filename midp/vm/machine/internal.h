/* What the files of this folder need of one another. Nothing outside it includes this. */
#ifndef MIDP_VM_MACHINE_INTERNAL_H
#define MIDP_VM_MACHINE_INTERNAL_H

#include "phone/phone.h"
#include "vm/machine/cache.h"
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"

/* ---- heap.c ---- */

/* Reserves addresses. Memory is taken only as it is used. `heap` is all zero, or else was open in
 * an earlier run, and is then emptied. */
bool vm_heap_open(VmHeap *heap, size_t limit);
void vm_heap_close(VmHeap *heap);

/* ---- objects.c ---- */

/* These arrays are not rooted either. */
MidpStatus vm_allocate_array(VmThread *thread, VmClass *class, int64_t length, VmObject **array);
MidpStatus vm_allocate_dimensions(VmThread *thread, VmClass *class, const VmSlot *lengths,
                                  int32_t count, VmObject **array);

/* ---- exceptions.c ---- */

VmLocation vm_frame_location(const VmFrame *frame);

/* ---- compiler.c ---- */

/* Gives a verified method its instructions. `coverage` and `breakpoints` are as in VmSettings, and
 * may be NULL. Returns false if there is no memory. */
bool vm_compile(VmMethod *method, const VmCoverage *coverage, const MidpTable *breakpoints);

/* ---- cache.c ---- */

/* For a machine whose loader is set up, but which has opened neither that nor its heap. */
void vm_cache_attach(Vm *vm);
/* For a machine that is closing. Its cache, if it has one, may take over its heap. */
void vm_cache_detach(Vm *vm);

/* vm_verify and vm_compile, which take the result from the cache if the machine has one. */
bool vm_cache_verify(VmMethod *method, VmProblem *problem);
bool vm_cache_compile(VmMethod *method);

/* ---- initialisation.c ---- */

/* Makes the links to classes that were being initialised link again: see linker.c. */
void vm_undo_provisional_links(Vm *vm);

/* ---- linker.c ---- */

/* Replaces the LINK at which the innermost frame stands. */
MidpStatus vm_link(VmThread *thread, VmInstruction *instruction);
MidpStatus vm_link_interface_call(VmThread *thread, VmInterfaceCall *call, const VmClass *class);

/* The slow path of a call: compiles the method on its first call, and checks for stack overflow. */
MidpStatus vm_prepare_call(VmThread *thread, VmMethod *method, const VmSlot *arguments);

/* ---- interpreter.c ---- */

/* Runs a method to its end. The result takes the place of the arguments. */
MidpStatus vm_interpret(VmThread *thread, VmMethod *method, VmSlot *arguments);

/* ---- short_circuit.c ---- */

/* For an IF at which the innermost frame stands: false if the rest of its condition would lead to
 * the same place whichever way it went. */
bool vm_comparison_decides(const VmThread *thread, const VmInstruction *comparison);

/* ---- calls.c ---- */

/* vm_interpret for a method that has no bytecode. */
MidpStatus vm_invoke_native(VmThread *thread, VmMethod *method, VmSlot *arguments);

/* The first slot that no frame uses. */
VmSlot *vm_stack_top(const VmThread *thread);

/* For the innermost frame, whose method is synchronized. */
MidpStatus vm_lock_method(VmThread *thread);
MidpStatus vm_unlock_method(VmThread *thread);

/* ---- unwinding.c ---- */

/* Leaves frames until one catches the failure, or `floor` is the innermost. Returns MIDP_OK if the
 * innermost frame then stands at its handler. */
MidpStatus vm_unwind(VmThread *thread, MidpStatus status, const VmFrame *floor);

/* ---- preemption.c ---- */

/* Starts a time slice for a thread that enters the machine, or that blocked without preemption. */
void vm_begin_slice(VmThread *thread);

/* Begins a new time slice if the thread has blocked since this was last called. Whatever may block
 * must call it before the thread runs more bytecode, since it also undoes provisional links. */
static inline void vm_note_blocking(VmThread *thread)
{
    if (thread->ticket != thread->core->node.ticket)
        vm_begin_slice(thread);
}

/* Counts a call of the library towards the slice. */
void vm_weigh_call(VmThread *thread, const VmMethod *native);

/* Called whenever the slice is a multiple of VM_CHECKPOINT_STEPS. `has_acted` says whether the
 * thread has changed anything but its own stack since the last time. */
void vm_checkpoint(VmThread *thread, bool has_acted);

/* ---- report.c ---- */

/* Installs the hooks through which the core's reports get Java's exceptions and stack traces. */
void vm_explain_to_core(Vm *vm);

/* ---- catches.c ---- */

/* The innermost frame is about to catch the thread's exception, which came from `thrower`. */
void vm_trace_catch(const VmThread *thread, const VmFrame *thrower, const VmInstruction *handler);

/* ---- watches.c ---- */

void vm_watches_begin(Vm *vm);
/* These two are called only if the machine's `watched` is not NULL. */
void vm_watch_object(Vm *vm, VmObject *object);
void vm_watches_drop_unmarked(Vm *vm);

#endif
