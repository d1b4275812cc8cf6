/* Chooses and constructs a suite's MIDlet, and passes the phone's calls on to it. */
#include "vm/life_cycle.h"

#include "phone/phone.h"

#include <midp/midp.h>

/* ---- The menu of a suite's MIDlets ---- */

static MidpStatus wake(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    (void)command;
    midp_displayable_set_command_listener(displayable, NULL, NULL);
    midp_monitor_enter(context);
    MIDP_TRY(midp_monitor_notify(context));
    return midp_monitor_exit(context);
}

static void warn_if_damaged(Vm *vm, const char *icon)
{
    const MidpResource *file = midp_resource_resolve(vm->phone, NULL, icon);
    const char *damage = vm_suite_damage(vm->settings.suite, file);
    if (damage)
        vm_warn(vm, damage);
}

static MidpStatus add_row(Vm *vm, MidpList *list, const VmMidletEntry *entry)
{
    MidpImage *icon = NULL;
    if (entry->icon && midp_image_create_image(vm->phone, entry->icon, &icon) != MIDP_OK) {
        warn_if_damaged(vm, entry->icon);
        icon = NULL;
    }
    MidpStatus status = midp_list_append(list, entry->name, icon, NULL);
    midp_release(icon);
    return status;
}

/* Shows the suite's MIDlets, and blocks until the user has picked one. */
static MidpStatus ask_which_midlet(Vm *vm, int32_t *index)
{
    const VmSuite *suite = vm->settings.suite;
    MidpList *list;
    MidpMonitor *chosen;
    MIDP_TRY(midp_list_new(vm->phone, suite->name, MIDP_CHOICE_IMPLICIT, &list));
    for (int32_t row = 0; row < suite->midlet_count; row++)
        MIDP_TRY(add_row(vm, list, &suite->midlets[row]));
    MIDP_TRY(midp_monitor_new(vm->phone, &chosen));
    MIDP_TRY(midp_displayable_set_command_listener(midp_list_as_displayable(list), wake, chosen));
    midp_display_set_current(vm->phone->display, midp_list_as_displayable(list));

    midp_monitor_enter(chosen);
    MIDP_TRY(midp_monitor_wait(chosen));
    MIDP_TRY(midp_monitor_exit(chosen));
    *index = midp_list_get_selected_index(list);
    midp_display_clear_current(vm->phone->display);
    midp_release(chosen);
    midp_release(list);
    return MIDP_OK;
}

/* ---- The MIDlet's life ---- */

static MidpStatus make_out_of_memory_error(VmThread *thread)
{
    Vm *vm = thread->vm;
    MidpStatus status = vm_throw(thread, "java/lang/OutOfMemoryError",
                                 "the heap of %zu KiB is full", vm->settings.heap_limit >> 10);
    vm->out_of_memory = thread->exception;
    thread->exception = NULL;
    return vm->out_of_memory ? vm_pin(thread, vm->out_of_memory) : status;
}

static MidpStatus construct_midlet(VmCall *call)
{
    VmThread *thread = call->thread;
    const VmMidletEntry *entry = call->arguments[0].object;
    VmClass *class, *base;
    MIDP_TRY(make_out_of_memory_error(thread));
    MIDP_TRY(vm_require_class(thread, "javax/microedition/midlet/MIDlet", &base));
    MIDP_TRY(vm_require_class(thread, entry->class_name, &class));
    VmMethod *constructor = vm_class_find_method(class, "<init>", "()V");
    if (!vm_class_extends(class, base) || !constructor || class->access & VM_ABSTRACT) {
        VmName name;
        vm_dotted_name(class->name, &name);
        return vm_throw(thread, "java/lang/InstantiationException",
                        "%s is not a MIDlet that can be made with no arguments", name.text);
    }
    MIDP_TRY(vm_new(thread, class->name, &thread->vm->midlet));
    MIDP_TRY(vm_pin(thread, thread->vm->midlet));
    return vm_invoke(thread, constructor, thread->vm->midlet, NULL, NULL);
}

MidpStatus vm_construct_midlet(Vm *vm)
{
    const VmSuite *suite = vm->settings.suite;
    int32_t index = vm->settings.midlet > 0 ? vm->settings.midlet - 1 : 0;
    if (vm->settings.midlet == 0 && suite->midlet_count > 1)
        MIDP_TRY(ask_which_midlet(vm, &index));
    MIDP_TRY(midp_check_index(vm->phone, index, suite->midlet_count));
    return vm_enter_machine(vm, &(VmCall){.arguments[0].object = (void *)&suite->midlets[index]},
                            construct_midlet);
}

static MidpStatus call_start_app(VmCall *call)
{
    return vm_call(call->thread, call->self, "startApp", "()V", NULL, NULL);
}

static MidpStatus start_app(void *context)
{
    return vm_enter(&(VmCall){.self = ((Vm *)context)->midlet}, call_start_app);
}

static MidpStatus call_pause_app(VmCall *call)
{
    return vm_call(call->thread, call->self, "pauseApp", "()V", NULL, NULL);
}

static MidpStatus pause_app(void *context)
{
    return vm_enter(&(VmCall){.self = ((Vm *)context)->midlet}, call_pause_app);
}

static MidpStatus call_destroy_app(VmCall *call)
{
    return vm_call(call->thread, call->self, "destroyApp", "(Z)V", call->arguments, NULL);
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    return vm_enter(&(VmCall){.self = ((Vm *)context)->midlet, .arguments[0].int32 = unconditional},
                    call_destroy_app);
}

static void free_machine(void *context)
{
    vm_close(context);
}

MidpMidletDescriptor vm_describe_midlet(const VmSuite *suite)
{
    return (MidpMidletDescriptor){.name = suite->name,
                                  .resources = suite->resources,
                                  .properties = suite->properties,
                                  .start_app = start_app,
                                  .pause_app = pause_app,
                                  .destroy_app = destroy_app,
                                  .free = free_machine};
}
