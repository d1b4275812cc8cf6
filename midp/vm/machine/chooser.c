/* The phone's list of the MIDlets in a suite. */
#include "base/resource.h"
#include "phone/state.h"
#include "vm/machine/machine.h"

#include <midp/midp.h>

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
    const MidpResource *file = midp_resource_resolve(vm->core_midlet, NULL, icon);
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

MidpStatus vm_choose_midlet(Vm *vm, int32_t *index)
{
    const VmSuite *suite = vm->settings.suite;
    MidpList *list;
    MidpMonitor *chosen;
    MIDP_TRY(midp_list_new(vm->phone, suite->name, MIDP_CHOICE_IMPLICIT, &list));
    for (int32_t row = 0; row < suite->midlet_count; row++)
        MIDP_TRY(add_row(vm, list, &suite->midlets[row]));
    MIDP_TRY(midp_monitor_new(vm->phone, &chosen));
    MIDP_TRY(midp_displayable_set_command_listener(midp_list_as_displayable(list), wake, chosen));
    midp_display_set_current(&vm->phone->display, midp_list_as_displayable(list));

    midp_monitor_enter(chosen);
    MIDP_TRY(midp_monitor_wait(chosen));
    MIDP_TRY(midp_monitor_exit(chosen));
    *index = midp_list_get_selected_index(list);
    midp_display_start_afresh(&vm->phone->display);
    midp_release(chosen);
    midp_release(list);
    return MIDP_OK;
}
