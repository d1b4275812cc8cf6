/* Tells the host where in the Java the game is, and which methods have run. */
#include "base/trace.h"
#include "vm/classfile/key.h"
#include "vm/machine/machine.h"

#include <stdio.h>
#include <string.h>

void vm_trace_first_call(const VmMethod *method)
{
    VmKey key;
    vm_key(method->owner->name, method->member, &key);
    midp_trace_comment(method->owner->vm->phone, "ran", key.text);
}

void vm_explain_place(void *context, char *text, size_t size)
{
    const Vm *vm = context;
    const VmThread *thread = vm->threads;
    while (thread && (!thread->core || thread->core != vm->phone->scheduler.running))
        thread = thread->next;
    const VmFrame *frame = thread ? thread->frame : NULL;
    while (frame && frame->method && !frame->method->member->code)
        frame--;
    if (!frame || !frame->method)
        return;
    VmKey key, file;
    VmPlace place = vm_frame_place(frame);
    const char *source = place.method->owner->declaration->source_file;
    vm_key(place.method->owner->name, place.method->member, &key);
    if (source && vm_place_line(place) > 0) {
        vm_key_text(source, &file);
        snprintf(text, size, "%s %s:%d", key.text, file.text, vm_place_line(place));
    } else {
        snprintf(text, size, "%s +%d", key.text, place.offset);
    }
}

bool vm_is_in_destroy_app(const void *context)
{
    const Vm *vm = context;
    for (const VmThread *thread = vm->threads; thread && vm->midlet; thread = thread->next)
        for (const VmFrame *frame = thread->frame; thread->core && frame > thread->frames; frame--)
            if (strcmp(frame->method->member->name, "destroyApp") == 0 &&
                vm_class_extends(vm->midlet->class, frame->method->owner))
                return true;
    return false;
}
