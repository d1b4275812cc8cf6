/* Graphics, for what hands one to the game. */
#ifndef MIDP_VM_LIBRARY_MIDP_GRAPHICS_H
#define MIDP_VM_LIBRARY_MIDP_GRAPHICS_H

#include "vm/library/midp/binding.h"

/* A hidden subclass that is a DirectGraphics too, in oem/nokia_ui.c. */
#define NOKIA_GRAPHICS "com/nokia/mid/ui/NokiaGraphics"

/* The class that every Graphics has on this phone. */
const char *vm_graphics_class_name(const MidpPhone *phone);

#endif
