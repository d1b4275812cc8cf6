/* javax.microedition.lcdui.Displayable, Command and CommandListener. */
#include "vm/library/midp/displayable.h"

#include <midp/displayable.h>

#define COMMAND_ACTION "commandAction", "(" COMMAND DISPLAYABLE ")V"

/* ---- Command ---- */

static MidpStatus construct_command(VmCall *call)
{
    MidpCommand *command;
    UTF8(label, 0);
    MIDP_TRY(midp_command_new(call->phone, label, INT(1), INT(2), &command));
    return vm_attach_labelled(call, command, OBJECT(0), NULL);
}

GETS_STRING(get_label, label, midp_command_get_label(SELF))
GETS(get_command_type, midp_command_get_command_type(SELF))
GETS(get_priority, midp_command_get_priority(SELF))

static const VmMember command_members[] = {
    LABELLED_MEMBERS,
    VM_INT("SCREEN", MIDP_COMMAND_SCREEN),
    VM_INT("BACK", MIDP_COMMAND_BACK),
    VM_INT("CANCEL", MIDP_COMMAND_CANCEL),
    VM_INT("OK", MIDP_COMMAND_OK),
    VM_INT("HELP", MIDP_COMMAND_HELP),
    VM_INT("STOP", MIDP_COMMAND_STOP),
    VM_INT("EXIT", MIDP_COMMAND_EXIT),
    VM_INT("ITEM", MIDP_COMMAND_ITEM),
    VM_CONSTRUCTOR("(" STRING "II)V", construct_command),
    VM_METHOD("getLabel", "()" STRING, get_label),
    VM_METHOD("getCommandType", "()I", get_command_type),
    VM_METHOD("getPriority", "()I", get_priority),
    VM_END,
};

/* ---- CommandListener ---- */

static MidpStatus call_listener(VmCall *call)
{
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(1), LCDUI "Displayable", &OBJECT(1)));
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(0), LCDUI "Command", &OBJECT(0)));
    return vm_call(call->thread, call->self, COMMAND_ACTION, call->arguments, NULL);
}

static MidpStatus command_action(void *listener, MidpCommand *command, MidpDisplayable *displayable)
{
    VmCall call = {.self = listener, .arguments = {{.object = command}, {.object = displayable}}};
    return vm_enter(&call, call_listener);
}

static const VmMember listener_members[] = {VM_ABSTRACT_METHOD(COMMAND_ACTION, NULL), VM_END};

/* ---- Displayable ---- */

MidpStatus vm_displayable_add_command(VmCall *call)
{
    return midp_displayable_add_command(SELF, CORE(0));
}

MidpStatus vm_displayable_set_listener(VmCall *call)
{
    return midp_displayable_set_command_listener(SELF, OBJECT(0) ? command_action : NULL,
                                                 OBJECT(0));
}

DOES(remove_command, midp_displayable_remove_command(SELF, CORE(0)))
GETS(is_shown, midp_displayable_is_shown(SELF))

static const VmMember displayable_members[] = {
    COMMAND_METHODS,
    VM_METHOD("removeCommand", "(" COMMAND ")V", remove_command),
    VM_METHOD("isShown", "()Z", is_shown),
    VM_END,
};

const VmDeclaration vm_displayable_classes[] = {
    VM_CLASS(LCDUI "Command", VM_OBJECT, .members = command_members, .size = sizeof(VmLabelled)),
    VM_INTERFACE_CLASS(LCDUI "CommandListener", VM_OBJECT, .members = listener_members),
    VM_ABSTRACT_CLASS(LCDUI "Displayable", VM_OBJECT, .members = displayable_members,
                      .size = sizeof(VmPeer)),
    VM_END,
};
