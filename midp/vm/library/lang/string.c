/* java.lang.String. */
#include "vm/library/library.h"

static const VmMember string_members[] = {
    VM_HIDDEN_REFERENCE(VmString, chars),
    VM_END,
};

const VmDeclaration vm_string_classes[] = {
    VM_FINAL_CLASS("java/lang/String", VM_OBJECT, .members = string_members,
                   .size = sizeof(VmString)),
    VM_END,
};
