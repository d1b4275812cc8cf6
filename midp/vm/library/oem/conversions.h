/* Conversions that several of the makers' bindings need. */
#ifndef MIDP_VM_LIBRARY_OEM_CONVERSIONS_H
#define MIDP_VM_LIBRARY_OEM_CONVERSIONS_H

#include "vm/library/midp/binding.h"

/* clang-format off */
#define VM_TEXT(field_name, value) {.access = VM_PUBLIC | VM_STATIC | VM_FINAL, .name = (field_name), .descriptor = VM_STRING_TYPE, .constant = {.kind = VM_CONSTANT_STRING, .text = (value)}}
/* clang-format on */

/* A short file can unfold into many notes, so all that a sound holds counts towards the heap's
 * limit. Nothing that it holds may lead back to it. */
MidpStatus vm_charge_for_sound(VmThread *thread, const void *core);

MidpStatus vm_return_strings(VmCall *call, const char *const *strings, int32_t count);

#endif
