/* The methods of Displayable that Alert declares again. */
#ifndef MIDP_VM_LIBRARY_MIDP_DISPLAYABLE_H
#define MIDP_VM_LIBRARY_MIDP_DISPLAYABLE_H

#include "vm/library/midp/strings.h"

MidpStatus vm_displayable_add_command(VmCall *call);
MidpStatus vm_displayable_set_listener(VmCall *call);

#define COMMAND_METHODS                                                                            \
    VM_METHOD("addCommand", "(" COMMAND ")V", vm_displayable_add_command),                         \
        VM_METHOD("setCommandListener", "(L" LCDUI "CommandListener;)V",                           \
                  vm_displayable_set_listener)

#endif
