/* javax.microedition.midlet.MIDlet. startApp, pauseApp and destroyApp are called by life_cycle.c.
 */
#include "vm/library/midp/lcdui.h"

static MidpMidlet *core_of(const VmCall *call)
{
    return call->thread->vm->core_midlet;
}

static MidpStatus construct(VmCall *call)
{
    if (call->self == call->thread->vm->midlet)
        return MIDP_OK;
    return vm_throw(call->thread, "java/lang/SecurityException",
                    "only the phone may make a MIDlet");
}

static MidpStatus get_app_property(VmCall *call)
{
    const char *value;
    UTF8(key, 0);
    MIDP_TRY(midp_midlet_get_app_property(core_of(call), key, &value));
    if (!value || !vm_keeps_strings(call))
        return vm_return_string(call, value);
    /* A property is the same String on every call, but is never == to a literal. */
    return vm_intern(call->thread, &call->thread->vm->properties, value, &call->result.object);
}

DOES(notify_destroyed, midp_midlet_notify_destroyed(core_of(call)))
DOES(notify_paused, midp_midlet_notify_paused(core_of(call)))
DOES(resume_request, midp_midlet_resume_request(core_of(call)))

#define LIFE_CYCLE(...) VM_METHOD_WITH(VM_PROTECTED | VM_ABSTRACT, __VA_ARGS__)
#define REFUSAL "javax/microedition/midlet/MIDletStateChangeException"

static const VmMember midlet_members[] = {
    VM_PROTECTED_METHOD("<init>", "()V", construct),
    LIFE_CYCLE("startApp", "()V", NULL, .throws = REFUSAL),
    LIFE_CYCLE("pauseApp", "()V", NULL),
    LIFE_CYCLE("destroyApp", "(Z)V", NULL, .throws = REFUSAL),
    VM_METHOD("getAppProperty", "(" STRING ")" STRING, get_app_property),
    VM_METHOD("notifyDestroyed", "()V", notify_destroyed),
    VM_METHOD("notifyPaused", "()V", notify_paused),
    VM_METHOD("resumeRequest", "()V", resume_request),
    VM_END,
};

const VmDeclaration vm_midlet_classes[] = {
    VM_ABSTRACT_CLASS("javax/microedition/midlet/MIDlet", VM_OBJECT, .members = midlet_members),
    VM_END,
};
