/* What the parts of the machine need of one another, beyond what natives use. */
#ifndef MIDP_VM_MACHINE_MACHINE_H
#define MIDP_VM_MACHINE_MACHINE_H

#include "vm/native.h"

/* ---- collector.c ---- */

/* Unrooted, so the caller stores it before anything else can collect. NULL after throwing. */
VmObject *vm_allocate(VmThread *thread, VmClass *class, size_t size);
/* Counts memory that the core has taken on the game's behalf. It may collect. */
MidpStatus vm_charge(VmThread *thread, size_t size);

/* ---- objects.c ---- */

/* Unrooted. */
MidpStatus vm_allocate_array(VmThread *thread, VmClass *class, int64_t length, VmObject **array);
MidpStatus vm_allocate_dimensions(VmThread *thread, VmClass *class, const VmSlot *lengths,
                                  int32_t count, VmObject **array);

/* ---- exception.c ---- */

/* The exception that a failure stands for, which is no longer pending afterwards. Unrooted. */
VmThrowable *vm_take_exception(VmThread *thread, MidpStatus status);
void vm_note_places(const VmThread *thread, VmThrowable *exception);
VmPlace vm_frame_place(const VmFrame *frame);

/* ---- initialise.c ---- */

/* These throw what a game gets for a class that is missing, invalid or has failed. */
MidpStatus vm_require_class(VmThread *thread, const char *name, VmClass **class);
MidpStatus vm_initialise(VmThread *thread, VmClass *class);

/* Throws, and tells the user the first time. */
MidpStatus vm_throw_lack(VmThread *thread, const char *error_name, const VmProblem *problem);

/* ---- calls.c ---- */

/* vm_enter, for when there is no object yet. */
MidpStatus vm_enter_machine(Vm *vm, VmCall *call, VmNative body);
MidpStatus vm_invoke(VmThread *thread, VmMethod *method, void *self, const VmValue *arguments,
                     VmValue *result);
/* Calls a method that has no bytecode. The result takes the place of the arguments. */
MidpStatus vm_invoke_native(VmThread *thread, VmMethod *method, VmSlot *arguments);
MidpStatus vm_throw_stack_overflow(VmThread *thread);
/* Begins a new time slice if the thread has blocked since this was last called. Whatever may block
 * must call it before the thread runs more bytecode, since it also undoes provisional links. */
void vm_note_blocking(VmThread *thread);
/* Counts slow work towards the time slice, so that a loop of it is preempted as soon as others. */
void vm_spend(VmThread *thread, size_t steps);
/* The first slot that no frame uses. */
VmSlot *vm_stack_top(const VmThread *thread);
void vm_threads_free(Vm *vm);

/* ---- preemption.c ---- */

/* For a thread that enters the machine, or has blocked by itself. */
void vm_begin_slice(VmThread *thread);
/* Counts a call of the library towards the slice. */
void vm_weigh_call(VmThread *thread, const VmMethod *native);

/* ---- report.c ---- */

/* The class, the message and the stack trace, as lines. Text from the JAR is escaped. */
void vm_describe(const VmThrowable *exception, char *text, size_t size);
void vm_warn(Vm *vm, const char *message);
/* Has the core's reports say where in Java each thing happened. */
void vm_explain_to_core(Vm *vm);

/* 0 if the class file does not say. */
int32_t vm_place_line(VmPlace place);

/* ---- watching.c ---- */

void vm_watches_begin(Vm *vm);
/* These two are for when the machine's `watched` is not NULL. */
void vm_watch_object(Vm *vm, VmObject *object);
void vm_watches_drop_unmarked(Vm *vm);

/* ---- places.c ---- */

void vm_trace_first_call(const VmMethod *method);
void vm_explain_place(void *context, char *text, size_t size);
bool vm_is_in_destroy_app(const void *context);

/* ---- chooser.c ---- */

/* Shows the suite's MIDlets, and blocks until the user has picked one. */
MidpStatus vm_choose_midlet(Vm *vm, int32_t *index);

#endif
