/* javax.microedition.lcdui.TextField and TextBox, which share their natives. */
#include "vm/library/midp/item.h"

#include <midp/text_box.h>

#define EITHER(method, ...)                                                                        \
    (vm_is_instance(call->thread, call->self, LCDUI "TextBox")                                     \
         ? midp_text_box_##method(__VA_ARGS__)                                                     \
         : midp_text_field_##method(__VA_ARGS__))

static MidpStatus construct_field(VmCall *call)
{
    MidpTextField *field;
    UTF8(label, 0);
    UTF8(text, 1);
    MIDP_TRY(midp_text_field_new(call->phone, label, text, INT(2), INT(3), &field));
    return vm_attach_labelled(call, field, OBJECT(0), OBJECT(1));
}

static MidpStatus construct_box(VmCall *call)
{
    MidpTextBox *box;
    UTF8(title, 0);
    UTF8(text, 1);
    MIDP_TRY(midp_text_box_new(call->phone, title, text, INT(2), INT(3), &box));
    return vm_attach_labelled(call, box, OBJECT(0), OBJECT(1));
}

GETS_STRING(get_string, text, EITHER(get_string, SELF))
TRIES(get_chars, EITHER(get_chars, SELF, ARRAY(0), RESULT))
GETS(size, EITHER(size, SELF))
GETS(get_caret_position, EITHER(get_caret_position, SELF))
SETS_STRING(set_string, text, EITHER(set_string, SELF, text))
TRIES(set_chars, EITHER(set_chars, SELF, ARRAY(0), INT(1), INT(2)))
TRIES_TEXT(insert, 0, EITHER(insert, SELF, text, INT(1)))
TRIES(insert_chars, EITHER(insert_chars, SELF, ARRAY(0), INT(1), INT(2), INT(3)))
TRIES(delete_range, EITHER(delete, SELF, INT(0), INT(1)))
TRIES(set_max_size, EITHER(set_max_size, SELF, INT(0), RESULT))
GETS(get_max_size, EITHER(get_max_size, SELF))
TRIES(set_constraints, EITHER(set_constraints, SELF, INT(0)))
GETS(get_constraints, EITHER(get_constraints, SELF))

/* clang-format off */
#define TEXT_METHODS                                                                               \
    VM_METHOD("getString", "()" STRING, get_string),                                               \
    VM_METHOD("getChars", "([C)I", get_chars),                                                     \
    VM_METHOD("size", "()I", size),                                                                \
    VM_METHOD("getCaretPosition", "()I", get_caret_position),                                      \
    VM_METHOD("setString", "(" STRING ")V", set_string),                                           \
    VM_METHOD("setChars", "([CII)V", set_chars),                                                   \
    VM_METHOD("insert", "(" STRING "I)V", insert),                                                 \
    VM_METHOD("insert", "([CIII)V", insert_chars),                                                 \
    VM_METHOD("delete", "(II)V", delete_range),                                                    \
    VM_METHOD("setMaxSize", "(I)I", set_max_size),                                                 \
    VM_METHOD("getMaxSize", "()I", get_max_size),                                                  \
    VM_METHOD("setConstraints", "(I)V", set_constraints),                                          \
    VM_METHOD("getConstraints", "()I", get_constraints)
/* clang-format on */

static const VmMember field_members[] = {
    VM_INT("ANY", MIDP_TEXT_FIELD_ANY),
    VM_INT("EMAILADDR", MIDP_TEXT_FIELD_EMAILADDR),
    VM_INT("NUMERIC", MIDP_TEXT_FIELD_NUMERIC),
    VM_INT("PHONENUMBER", MIDP_TEXT_FIELD_PHONENUMBER),
    VM_INT("URL", MIDP_TEXT_FIELD_URL),
    VM_INT("CONSTRAINT_MASK", MIDP_TEXT_FIELD_CONSTRAINT_MASK),
    VM_INT("PASSWORD", MIDP_TEXT_FIELD_PASSWORD),
    VM_CONSTRUCTOR("(" STRING STRING "II)V", construct_field),
    SET_LABEL_METHOD,
    TEXT_METHODS,
    VM_END,
};

static const VmMember box_members[] = {
    VM_CONSTRUCTOR("(" STRING STRING "II)V", construct_box),
    TEXT_METHODS,
    VM_END,
};

const VmDeclaration vm_text_field_classes[] = {
    VM_CLASS(LCDUI "TextField", LCDUI "Item", .members = field_members),
    VM_CLASS(LCDUI "TextBox", LCDUI "Screen", .members = box_members),
    VM_END,
};
