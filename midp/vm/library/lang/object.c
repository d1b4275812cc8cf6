/* java.lang.Object and Class. */
#include "phone/phone.h"
#include "vm/classfile/classfile.h"
#include "vm/library/io/io.h"
#include "vm/machine/machine.h"

#include <midp/monitor.h>
#include <stdio.h>
#include <string.h>

/* ---- Object ---- */

static VmClass *class_of(const void *object)
{
    return ((const VmObject *)object)->class;
}

GETS(equals, call->self == OBJECT(0))
TRIES(get_class, vm_mirror(call->thread, class_of(call->self), &call->result.object))
TRIES(hash_code, vm_identity_hash(call->thread, call->self, RESULT))

/* Returns the class's dotted name, with a prefix and a suffix. */
static MidpStatus return_name(VmCall *call, const char *before, const VmClass *class,
                              const char *after)
{
    VmName name;
    char text[sizeof name + 32];
    vm_dotted_name(class->name, &name);
    snprintf(text, sizeof text, "%s%s%s", before, name.text, after);
    return vm_return_string(call, text);
}

static MidpStatus to_string(VmCall *call)
{
    VmValue hash;
    char after[16];
    MIDP_TRY(vm_call(call->thread, call->self, "hashCode", "()I", NULL, &hash));
    snprintf(after, sizeof after, "@%x", (unsigned)hash.int32);
    return return_name(call, "", class_of(call->self), after);
}

static MidpStatus with_monitor(VmCall *call, MidpStatus (*act)(MidpMonitor *))
{
    MidpMonitor *monitor;
    MIDP_TRY(vm_monitor(call->thread, call->self, &monitor));
    return act(monitor);
}

TRIES(notify, with_monitor(call, midp_monitor_notify))
TRIES(notify_all, with_monitor(call, midp_monitor_notify_all))
TRIES(wait_for_ever, with_monitor(call, midp_monitor_wait))

static MidpStatus wait_nanos(VmCall *call)
{
    MidpMonitor *monitor;
    MIDP_TRY(vm_monitor(call->thread, call->self, &monitor));
    return midp_monitor_wait_nanos(monitor, LONG(0), INT(1));
}

static MidpStatus wait_millis(VmCall *call)
{
    INT(1) = 0;
    return wait_nanos(call);
}

#define INTERRUPTED "java/lang/InterruptedException"

static const VmMember object_members[] = {
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_METHOD("equals", "(" VM_OBJECT_TYPE ")Z", equals),
    VM_METHOD("hashCode", "()I", hash_code),
    VM_METHOD("toString", "()" STRING, to_string),
    VM_FINAL_METHOD("getClass", "()Ljava/lang/Class;", get_class),
    VM_FINAL_METHOD("notify", "()V", notify),
    VM_FINAL_METHOD("notifyAll", "()V", notify_all),
    VM_FINAL_METHOD("wait", "()V", wait_for_ever, .throws = INTERRUPTED),
    VM_FINAL_METHOD("wait", "(J)V", wait_millis, .throws = INTERRUPTED),
    VM_FINAL_METHOD("wait", "(JI)V", wait_nanos, .throws = INTERRUPTED),
    VM_END,
};

/* ---- Class ---- */

static VmClass *mirrored(const void *mirror)
{
    return ((const VmMirror *)mirror)->mirrored;
}

/* Games use Class.forName to probe for what a phone has, so a missing class gives no warning. */
static MidpStatus for_name(VmCall *call)
{
    VmName name;
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    UTF8(dotted, 0);
    bool is_name = strlen(dotted) < sizeof name.text && !strchr(dotted, '/');
    vm_slashed_name(dotted, &name);
    VmClass *class = is_name ? vm_loader_find(&call->thread->vm->loader, name.text) : NULL;
    if (!class || class->access & VM_HIDDEN)
        return vm_throw(call->thread, "java/lang/ClassNotFoundException", "%s", dotted);
    MIDP_TRY(vm_initialise(call->thread, class));
    return vm_mirror(call->thread, class, &call->result.object);
}

static MidpStatus new_instance(VmCall *call)
{
    VmClass *class = mirrored(call->self);
    VmMethod *constructor = vm_class_find_method(class, "<init>", "()V");
    const VmClass *caller = call->thread->frame[-1].method->owner;
    VmName name;
    vm_dotted_name(class->name, &name);
    if (!constructor || class->access & (VM_ABSTRACT | VM_INTERFACE))
        return vm_throw(call->thread, "java/lang/InstantiationException", "%s", name.text);
    uint32_t access = constructor->member->access;
    bool is_open = access & class->access & VM_PUBLIC || caller == class ||
                   (!(access & VM_PRIVATE) && vm_classes_share_package(caller, class));
    if (!is_open)
        return vm_throw(call->thread, "java/lang/IllegalAccessException", "%s", name.text);
    MIDP_TRY(vm_new(call->thread, class->name, &call->result.object));
    return vm_invoke(call->thread, constructor, call->result.object, NULL, NULL);
}

TRIES(get_name, return_name(call, "", mirrored(call->self), ""))

static MidpStatus class_to_string(VmCall *call)
{
    const VmClass *class = mirrored(call->self);
    return return_name(call, class->access & VM_INTERFACE ? "interface " : "class ", class, "");
}

GETS(is_array, mirrored(call->self)->element_type != 0)
GETS(is_interface, (mirrored(call->self)->access & VM_INTERFACE) != 0)

static MidpStatus is_assignable_from(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    call->result.int32 = vm_class_is_assignable(mirrored(call->self), mirrored(OBJECT(0)));
    return MIDP_OK;
}

static MidpStatus is_instance(VmCall *call)
{
    const void *object = OBJECT(0);
    call->result.int32 = object && vm_class_is_assignable(mirrored(call->self), class_of(object));
    return MIDP_OK;
}

TRIES(get_resource_as_stream,
      vm_open_resource(call->thread, mirrored(call->self), OBJECT(0), &call->result.object))

static const VmMember class_members[] = {
    VM_STATIC_METHOD("forName", "(" STRING ")Ljava/lang/Class;", for_name,
                     .throws = "java/lang/ClassNotFoundException"),
    VM_METHOD("newInstance", "()" VM_OBJECT_TYPE, new_instance,
              .throws = "java/lang/InstantiationException java/lang/IllegalAccessException"),
    VM_METHOD("getName", "()" STRING, get_name),
    VM_METHOD("toString", "()" STRING, class_to_string),
    VM_METHOD("getResourceAsStream", "(" STRING ")L" VM_INPUT_STREAM ";", get_resource_as_stream),
    VM_METHOD("isArray", "()Z", is_array),
    VM_METHOD("isInterface", "()Z", is_interface),
    VM_METHOD("isAssignableFrom", "(Ljava/lang/Class;)Z", is_assignable_from),
    VM_METHOD("isInstance", "(" VM_OBJECT_TYPE ")Z", is_instance),
    VM_END,
};

const VmDeclaration vm_object_classes[] = {
    VM_CLASS(VM_OBJECT, NULL, .members = object_members),
    VM_FINAL_CLASS("java/lang/Class", VM_OBJECT, .members = class_members,
                   .size = sizeof(VmMirror)),
    VM_END,
};
