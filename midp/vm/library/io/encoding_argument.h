/* The String by which a constructor or a method is told its encoding. */
#ifndef MIDP_VM_LIBRARY_IO_ENCODING_ARGUMENT_H
#define MIDP_VM_LIBRARY_IO_ENCODING_ARGUMENT_H

#include "vm/library/io/io.h"

static inline MidpStatus vm_encoding_of_argument(VmCall *call, int index, MidpEncoding *encoding)
{
    MidpText name;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[index].object, &name));
    return midp_encoding_named(call->phone, name, encoding);
}

#endif
