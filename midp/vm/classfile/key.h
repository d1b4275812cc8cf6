/* One word that stands for a class or a member, in traces and in a porter's file of names:
 *
 *     game/Main        game/Main.score:I        game/Main.move(II)V
 *
 * Obfuscators reuse names, so a member's has its type. A byte that could split the word, or is not
 * printable ASCII, is written as \xNN. */
#ifndef MIDP_VM_CLASSFILE_KEY_H
#define MIDP_VM_CLASSFILE_KEY_H

#include "vm/classfile/declaration.h"

/* One that would be longer ends in a hash of the whole. */
typedef struct {
    char text[480];
} VmKey;

/* `member` is NULL for the class's own. */
void vm_key(const char *class_name, const VmMember *member, VmKey *key);

/* Any other text from a class file, as one word in the same way. */
void vm_key_text(const char *text, VmKey *key);

#endif
