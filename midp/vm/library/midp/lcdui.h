/* What the classes of lcdui and rms share, and what the makers' classes need of them. */
#ifndef MIDP_VM_LIBRARY_MIDP_LCDUI_H
#define MIDP_VM_LIBRARY_MIDP_LCDUI_H

#include "vm/library/binding.h"

#define LCDUI "javax/microedition/lcdui/"

#define COMMAND "L" LCDUI "Command;"
#define DISPLAYABLE "L" LCDUI "Displayable;"
#define FONT "L" LCDUI "Font;"
#define GRAPHICS "L" LCDUI "Graphics;"
#define IMAGE "L" LCDUI "Image;"
#define ITEM "L" LCDUI "Item;"

/* ---- graphics.c ---- */

/* A hidden subclass of Graphics that is a DirectGraphics too, in oem/nokia.c. */
#define NOKIA_GRAPHICS "com/nokia/mid/ui/NokiaGraphics"

/* ---- display.c ---- */

/* Canvas(). Afterwards vm_core(call->self) is a MidpCanvas that calls the object's methods. */
MidpStatus vm_canvas_construct(VmCall *call);

/* Displayable's methods that a subclass declares again. */
MidpStatus vm_displayable_add_command(VmCall *call);
MidpStatus vm_displayable_set_listener(VmCall *call);

#define COMMAND_METHODS                                                                            \
    VM_METHOD("addCommand", "(" COMMAND ")V", vm_displayable_add_command),                         \
        VM_METHOD("setCommandListener", "(L" LCDUI "CommandListener;)V",                           \
                  vm_displayable_set_listener)

/* ---- kept_strings.c ----
 *
 * The core keeps its own copy of a label or a text. A phone's getter gave back the very String that
 * the game had set, and games compare it with ==, so the peer keeps that String too. */

typedef struct {
    VmPeer peer;
    VmReference label; /* or the title, or the name */
    VmReference text;  /* the content, or an ImageItem's alternative text */
} VmLabelled;

#define LABELLED_MEMBERS                                                                           \
    VM_HIDDEN_REFERENCE(VmLabelled, label), VM_HIDDEN_REFERENCE(VmLabelled, text)
#define LABELLED ((VmLabelled *)call->self)

/* False under timing model 1, whose getters make a copy. */
bool vm_keeps_strings(const VmCall *call);

/* Stores the String at `place`, unless `status` is a failure. Returns the status. */
MidpStatus vm_keep_string(const VmCall *call, VmReference *place, const void *string,
                          MidpStatus status);

/* vm_peer_attach for `self`, which then keeps the two Strings. Either may be NULL. */
MidpStatus vm_attach_labelled(const VmCall *call, void *core, const void *label, const void *text);

/* Returns `kept` if its text still equals `utf8`, the core's copy; otherwise a new String. */
MidpStatus vm_return_kept_string(VmCall *call, void *kept, const char *utf8);

/* A setter whose call is given its String as `text`, and a getter. `field` is of VmLabelled. */
#define SETS_STRING(name, field, status)                                                           \
    TRIES_TEXT(name, 0, vm_keep_string(call, &LABELLED->field, OBJECT(0), status))
#define GETS_STRING(name, field, utf8)                                                             \
    TRIES(name, vm_return_kept_string(call, vm_load(call->thread, LABELLED->field), utf8))

/* CONSTRUCTS for a call that reads `label`, which is the first argument. The peer keeps it. */
#define CONSTRUCTS_LABELLED(name, Type, status)                                                    \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        Type made;                                                                                 \
        UTF8(label, 0);                                                                            \
        MIDP_TRY(status);                                                                          \
        return vm_attach_labelled(call, made, OBJECT(0), NULL);                                    \
    }

#endif
