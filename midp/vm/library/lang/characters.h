/* What String and StringBuffer have in common. */
#ifndef MIDP_VM_LIBRARY_LANG_CHARACTERS_H
#define MIDP_VM_LIBRARY_LANG_CHARACTERS_H

#include "cldc/numbers.h"
#include "vm/library/library.h"

/* ---- characters.c ---- */

typedef enum {
    VM_SHOW_BOOLEAN,
    VM_SHOW_CHAR,
    VM_SHOW_INT,
    VM_SHOW_LONG,
    VM_SHOW_CHARS,
    VM_SHOW_STRING,
    VM_SHOW_OBJECT, /* calls its toString */
} VmShown;

/* A value as String.valueOf shows it. The text has `units`, which may lie in `digits`. */
MidpStatus vm_show(VmThread *thread, VmShown kind, VmValue value, MidpDigits *digits,
                   MidpText *text);

/* The text of three arguments: a char[], an offset and a length. A bad range fails with `status`.
 */
MidpStatus vm_text_of_chars(VmCall *call, MidpStatus status, MidpText *text);

/* A new char[] with the text's `units`. */
MidpStatus vm_new_chars(VmThread *thread, MidpText text, VmObject **chars);

/* The methods charAt and getChars of something that holds that text. */
MidpStatus vm_char_at(VmCall *call, MidpText text);
MidpStatus vm_get_chars(VmCall *call, MidpText text);

/* ---- string_conversions.c: natives for the table in string.c ---- */

MidpStatus vm_string_construct(VmCall *call);
MidpStatus vm_string_construct_from_string(VmCall *call);
MidpStatus vm_string_construct_from_buffer(VmCall *call);
MidpStatus vm_string_construct_from_some_chars(VmCall *call);
MidpStatus vm_string_construct_from_some_bytes(VmCall *call);
MidpStatus vm_string_construct_from_some_encoded(VmCall *call);
MidpStatus vm_string_construct_from_chars(VmCall *call);
MidpStatus vm_string_construct_from_bytes(VmCall *call);
MidpStatus vm_string_construct_from_encoded(VmCall *call);
MidpStatus vm_string_get_bytes(VmCall *call);
MidpStatus vm_string_get_encoded_bytes(VmCall *call);

/* ---- string_buffer.c ---- */

/* Good until the buffer changes. */
MidpText vm_string_buffer_text(VmThread *thread, const void *buffer);

#endif
