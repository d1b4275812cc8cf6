/* javax.microedition.lcdui.Display. */
#include "vm/library/midp/binding.h"

#include <midp/display.h>

static MidpStatus get_display(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    MidpDisplay *display = midp_display_get_display(call->phone, call->thread->vm->core_midlet);
    return vm_return_lent(call, display, LCDUI "Display");
}

DOES(set_current, midp_display_set_current(SELF, CORE(0)))
TRIES(set_current_alert, midp_display_set_current_alert(SELF, CORE(0), CORE(1)))
GETS_LENT(get_current, "Displayable", midp_display_get_current(SELF))
TRIES(call_serially,
      midp_display_call_serially(SELF, OBJECT(0) ? vm_run_runnable : NULL, OBJECT(0)))
GETS(is_color, midp_display_is_color(SELF))
GETS(num_colors, midp_display_num_colors(SELF))

static const VmMember display_members[] = {
    VM_STATIC_METHOD("getDisplay", "(Ljavax/microedition/midlet/MIDlet;)L" LCDUI "Display;",
                     get_display),
    VM_METHOD("setCurrent", "(" DISPLAYABLE ")V", set_current),
    VM_METHOD("setCurrent", "(L" LCDUI "Alert;" DISPLAYABLE ")V", set_current_alert),
    VM_METHOD("getCurrent", "()" DISPLAYABLE, get_current),
    VM_METHOD("callSerially", "(Ljava/lang/Runnable;)V", call_serially),
    VM_METHOD("isColor", "()Z", is_color),
    VM_METHOD("numColors", "()I", num_colors),
    VM_END,
};

const VmDeclaration vm_display_classes[] = {
    VM_CLASS(LCDUI "Display", VM_OBJECT, .members = display_members, .size = sizeof(VmPeer)),
    VM_END,
};
