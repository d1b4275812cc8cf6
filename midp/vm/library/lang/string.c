/* java.lang.String. A method that would change nothing returns the string itself. */
#include "base/unicode.h"
#include "base/units.h"
#include "vm/library/lang/characters.h"

static MidpText own_text(VmCall *call)
{
    return vm_string_text(call->thread, call->self);
}

/* ---- valueOf ---- */

static MidpStatus value_of(VmCall *call, VmShown kind)
{
    MidpDigits digits;
    MidpText text;
    MIDP_TRY(vm_show(call->thread, kind, call->arguments[0], &digits, &text));
    return vm_new_string(call->thread, text, &call->result.object);
}

static MidpStatus value_of_char(VmCall *call)
{
    return value_of(call, VM_SHOW_CHAR);
}

static MidpStatus value_of_int(VmCall *call)
{
    return value_of(call, VM_SHOW_INT);
}

static MidpStatus value_of_long(VmCall *call)
{
    return value_of(call, VM_SHOW_LONG);
}

static MidpStatus value_of_chars(VmCall *call)
{
    return value_of(call, VM_SHOW_CHARS);
}

static MidpStatus value_of_some_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_text_of_chars(call, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, &text));
    return vm_new_string(call->thread, text, &call->result.object);
}

static MidpStatus value_of_boolean(VmCall *call)
{
    return vm_literal(call->thread, call->arguments[0].int32 ? "true" : "false",
                      &call->result.object);
}

static MidpStatus value_of_object(VmCall *call)
{
    void *object = call->arguments[0].object;
    return object
               ? vm_call(call->thread, object, "toString", "()" VM_STRING_TYPE, NULL, &call->result)
               : vm_literal(call->thread, "null", &call->result.object);
}

/* ---- Reading ---- */

static MidpStatus get_length(VmCall *call)
{
    call->result.int32 = (int32_t)own_text(call).length;
    return MIDP_OK;
}

static MidpStatus char_at(VmCall *call)
{
    return vm_char_at(call, own_text(call));
}

static MidpStatus get_chars(VmCall *call)
{
    return vm_get_chars(call, own_text(call));
}

static MidpStatus to_char_array(VmCall *call)
{
    VmObject *chars;
    MIDP_TRY(vm_new_chars(call->thread, own_text(call), &chars));
    call->result.object = chars;
    return MIDP_OK;
}

/* ---- Comparing ---- */

static MidpStatus hash_code(VmCall *call)
{
    call->result.int32 = midp_units_hash(own_text(call));
    return MIDP_OK;
}

static MidpStatus equals(VmCall *call)
{
    const VmString *self = call->self, *other = call->arguments[0].object;
    call->result.int32 = other && other->object.class == self->object.class &&
                         midp_units_equal(own_text(call), vm_string_text(call->thread, other));
    return MIDP_OK;
}

static MidpStatus compare_to(VmCall *call)
{
    MidpText other;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &other));
    call->result.int32 = midp_units_compare(own_text(call), other);
    return MIDP_OK;
}

static MidpStatus region_matches(VmCall *call)
{
    const VmValue *arguments = call->arguments;
    MidpText other;
    MIDP_TRY(vm_require_text(call->thread, arguments[2].object, &other));
    call->result.int32 =
        midp_units_regions_match(own_text(call), arguments[1].int32, other, arguments[3].int32,
                                 arguments[4].int32, arguments[0].int32);
    return MIDP_OK;
}

static MidpStatus starts_with_at(VmCall *call)
{
    MidpText prefix;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &prefix));
    call->result.int32 = midp_units_match(own_text(call), call->arguments[1].int32, prefix);
    return MIDP_OK;
}

/* Adds the second argument that a shorter overload leaves out. */
static VmCall *with_index(VmCall *call, int64_t index)
{
    call->arguments[1].int32 = (int32_t)index;
    return call;
}

static MidpStatus starts_with(VmCall *call)
{
    return starts_with_at(with_index(call, 0));
}

static MidpStatus ends_with(VmCall *call)
{
    MidpText suffix = vm_string_text(call->thread, call->arguments[0].object);
    return starts_with_at(with_index(call, own_text(call).length - suffix.length));
}

/* ---- Searching ---- */

static MidpStatus index_of_char_from(VmCall *call)
{
    call->result.int32 =
        midp_units_find_unit(own_text(call), call->arguments[0].int32, call->arguments[1].int32);
    return MIDP_OK;
}

static MidpStatus index_of_char(VmCall *call)
{
    return index_of_char_from(with_index(call, 0));
}

static MidpStatus last_index_of_from(VmCall *call)
{
    call->result.int32 = midp_units_find_last_unit(own_text(call), call->arguments[0].int32,
                                                   call->arguments[1].int32);
    return MIDP_OK;
}

static MidpStatus last_index_of(VmCall *call)
{
    return last_index_of_from(with_index(call, INT32_MAX));
}

static MidpStatus index_of_string_from(VmCall *call)
{
    MidpText part;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &part));
    call->result.int32 = midp_units_find(own_text(call), part, call->arguments[1].int32);
    return MIDP_OK;
}

static MidpStatus index_of_string(VmCall *call)
{
    return index_of_string_from(with_index(call, 0));
}

/* ---- Strings from strings ---- */

static MidpStatus give_self(VmCall *call)
{
    call->result.object = call->self;
    return MIDP_OK;
}

static MidpStatus give_part(VmCall *call, MidpText part)
{
    return part.length == own_text(call).length
               ? give_self(call)
               : vm_new_string(call->thread, part, &call->result.object);
}

static MidpStatus substring(VmCall *call)
{
    MidpText text = own_text(call);
    MIDP_TRY(
        midp_units_slice(call->phone, call->arguments[0].int32, call->arguments[1].int32, &text));
    return give_part(call, text);
}

static MidpStatus substring_to_end(VmCall *call)
{
    return substring(with_index(call, own_text(call).length));
}

static MidpStatus trim(VmCall *call)
{
    return give_part(call, midp_units_trim(own_text(call)));
}

static MidpStatus concat(VmCall *call)
{
    MidpText other;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &other));
    if (other.length == 0)
        return give_self(call);
    return vm_new_joined_string(call->thread, own_text(call), other, &call->result.object);
}

static MidpStatus give_changed(VmCall *call, VmObject *chars)
{
    if (midp_units_equal(own_text(call),
                         midp_text_from_units(vm_elements(chars), vm_length(chars))))
        return give_self(call);
    return vm_string_of_array(call->thread, chars, &call->result.object);
}

static MidpStatus replace(VmCall *call)
{
    VmObject *chars;
    MIDP_TRY(vm_new_chars(call->thread, own_text(call), &chars));
    uint16_t *units = vm_elements(chars);
    for (int32_t index = 0; index < vm_length(chars); index++)
        if (units[index] == call->arguments[0].int32)
            units[index] = (uint16_t)call->arguments[1].int32;
    return give_changed(call, chars);
}

static MidpStatus change_case(VmCall *call, uint16_t (*change)(uint16_t))
{
    VmObject *chars;
    MIDP_TRY(vm_new_chars(call->thread, own_text(call), &chars));
    uint16_t *units = vm_elements(chars);
    for (int32_t index = 0; index < vm_length(chars); index++)
        units[index] = change(units[index]);
    return give_changed(call, chars);
}

static MidpStatus to_lower_case(VmCall *call)
{
    return change_case(call, midp_to_lower_case);
}

static MidpStatus to_upper_case(VmCall *call)
{
    return change_case(call, midp_to_upper_case);
}

#define STRING VM_STRING_TYPE
#define UNSUPPORTED "java/io/UnsupportedEncodingException"

static MidpStatus construct_from_locked_buffer(VmCall *call)
{
    return vm_synchronized(call, call->arguments[0].object, vm_string_construct_from_buffer);
}

static const VmMember string_members[] = {
    VM_HIDDEN_REFERENCE(VmString, chars),
    VM_CONSTRUCTOR("()V", vm_string_construct),
    VM_CONSTRUCTOR("(" STRING ")V", vm_string_construct_from_string),
    VM_CONSTRUCTOR("(Ljava/lang/StringBuffer;)V", construct_from_locked_buffer),
    VM_CONSTRUCTOR("([C)V", vm_string_construct_from_chars),
    VM_CONSTRUCTOR("([CII)V", vm_string_construct_from_some_chars),
    VM_CONSTRUCTOR("([B)V", vm_string_construct_from_bytes),
    VM_CONSTRUCTOR("([BII)V", vm_string_construct_from_some_bytes),
    VM_CONSTRUCTOR("([B" STRING ")V", vm_string_construct_from_encoded, .throws = UNSUPPORTED),
    VM_CONSTRUCTOR("([BII" STRING ")V", vm_string_construct_from_some_encoded,
                   .throws = UNSUPPORTED),
    VM_STATIC_METHOD("valueOf", "(Z)" STRING, value_of_boolean),
    VM_STATIC_METHOD("valueOf", "(C)" STRING, value_of_char),
    VM_STATIC_METHOD("valueOf", "(I)" STRING, value_of_int),
    VM_STATIC_METHOD("valueOf", "(J)" STRING, value_of_long),
    VM_STATIC_METHOD("valueOf", "([C)" STRING, value_of_chars),
    VM_STATIC_METHOD("valueOf", "([CII)" STRING, value_of_some_chars),
    VM_STATIC_METHOD("valueOf", "(" VM_OBJECT_TYPE ")" STRING, value_of_object),
    VM_METHOD("length", "()I", get_length),
    VM_METHOD("charAt", "(I)C", char_at),
    VM_METHOD("getChars", "(II[CI)V", get_chars),
    VM_METHOD("toCharArray", "()[C", to_char_array),
    VM_METHOD("getBytes", "()[B", vm_string_get_bytes),
    VM_METHOD("getBytes", "(" STRING ")[B", vm_string_get_encoded_bytes, .throws = UNSUPPORTED),
    VM_METHOD("hashCode", "()I", hash_code),
    VM_METHOD("equals", "(" VM_OBJECT_TYPE ")Z", equals),
    VM_METHOD("compareTo", "(" STRING ")I", compare_to),
    VM_METHOD("regionMatches", "(ZI" STRING "II)Z", region_matches),
    VM_METHOD("startsWith", "(" STRING ")Z", starts_with),
    VM_METHOD("startsWith", "(" STRING "I)Z", starts_with_at),
    VM_METHOD("endsWith", "(" STRING ")Z", ends_with),
    VM_METHOD("indexOf", "(I)I", index_of_char),
    VM_METHOD("indexOf", "(II)I", index_of_char_from),
    VM_METHOD("indexOf", "(" STRING ")I", index_of_string),
    VM_METHOD("indexOf", "(" STRING "I)I", index_of_string_from),
    VM_METHOD("lastIndexOf", "(I)I", last_index_of),
    VM_METHOD("lastIndexOf", "(II)I", last_index_of_from),
    VM_METHOD("toString", "()" STRING, give_self),
    VM_METHOD("substring", "(I)" STRING, substring_to_end),
    VM_METHOD("substring", "(II)" STRING, substring),
    VM_METHOD("trim", "()" STRING, trim),
    VM_METHOD("concat", "(" STRING ")" STRING, concat),
    VM_METHOD("replace", "(CC)" STRING, replace),
    VM_METHOD("toLowerCase", "()" STRING, to_lower_case),
    VM_METHOD("toUpperCase", "()" STRING, to_upper_case),
    VM_END,
};

const VmDeclaration vm_string_classes[] = {
    VM_FINAL_CLASS("java/lang/String", VM_OBJECT, .members = string_members,
                   .size = sizeof(VmString)),
    VM_END,
};
