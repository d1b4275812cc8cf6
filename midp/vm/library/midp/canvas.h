/* Canvas, for the library's subclasses of it. */
#ifndef MIDP_VM_LIBRARY_MIDP_CANVAS_H
#define MIDP_VM_LIBRARY_MIDP_CANVAS_H

#include "vm/native.h"

/* Canvas(). Afterwards vm_core(call->self) is a MidpCanvas that calls the object's methods. */
MidpStatus vm_canvas_construct(VmCall *call);

#endif
