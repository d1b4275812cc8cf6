/* java.lang.Boolean, Character, Byte, Short, Integer and Long. */
#include "base/unicode.h"
#include "cldc/numbers.h"
#include "vm/library/library.h"

/* All six hold their value as a long, and so share most of their methods. */
typedef struct {
    VmObject object;
    int64_t value;
} Wrapper;

static int64_t own_value(const VmCall *call)
{
    return ((const Wrapper *)call->self)->value;
}

static MidpStatus give_int(VmCall *call, int32_t value)
{
    call->result.int32 = value;
    return MIDP_OK;
}

static MidpStatus construct(VmCall *call)
{
    ((Wrapper *)call->self)->value = call->arguments[0].int32;
    return MIDP_OK;
}

static MidpStatus equals(VmCall *call)
{
    const Wrapper *self = call->self;
    const VmObject *other = call->arguments[0].object;
    return give_int(call, other && other->class == self->object.class &&
                              ((const Wrapper *)other)->value == self->value);
}

static MidpStatus int_value(VmCall *call)
{
    return give_int(call, (int32_t)own_value(call));
}

#define STRING VM_STRING_TYPE
#define OBJECT_METHODS(hash_code, to_string)                                                       \
    VM_METHOD("equals", "(" VM_OBJECT_TYPE ")Z", equals), VM_METHOD("hashCode", "()I", hash_code), \
        VM_METHOD("toString", "()" STRING, to_string)

/* ---- Boolean ---- */

static MidpStatus boolean_hash_code(VmCall *call)
{
    return give_int(call, own_value(call) ? 1231 : 1237);
}

static MidpStatus boolean_to_string(VmCall *call)
{
    return vm_literal(call->thread, own_value(call) ? "true" : "false", &call->result.object);
}

static const VmMember boolean_members[] = {
    VM_CONSTRUCTOR("(Z)V", construct),
    VM_METHOD("booleanValue", "()Z", int_value),
    OBJECT_METHODS(boolean_hash_code, boolean_to_string),
    VM_END,
};

/* ---- Character ---- */

static uint16_t char_argument(const VmCall *call)
{
    return (uint16_t)call->arguments[0].int32;
}

static MidpStatus digit(VmCall *call)
{
    return give_int(call, midp_digit(char_argument(call), call->arguments[1].int32));
}

static MidpStatus is_digit(VmCall *call)
{
    return give_int(call, midp_digit(char_argument(call), 10) >= 0);
}

static MidpStatus is_lower_case(VmCall *call)
{
    return give_int(call, midp_is_lower_case(char_argument(call)));
}

static MidpStatus is_upper_case(VmCall *call)
{
    return give_int(call, midp_is_upper_case(char_argument(call)));
}

static MidpStatus to_lower_case(VmCall *call)
{
    return give_int(call, midp_to_lower_case(char_argument(call)));
}

static MidpStatus to_upper_case(VmCall *call)
{
    return give_int(call, midp_to_upper_case(char_argument(call)));
}

static MidpStatus character_to_string(VmCall *call)
{
    uint16_t unit = (uint16_t)own_value(call);
    return vm_new_string(call->thread, midp_text_from_units(&unit, 1), &call->result.object);
}

static const VmMember character_members[] = {
    VM_INT("MIN_RADIX", MIDP_MIN_RADIX),
    VM_INT("MAX_RADIX", MIDP_MAX_RADIX),
    VM_NUMBER("MIN_VALUE", "C", VM_CONSTANT_INT, 0),
    VM_NUMBER("MAX_VALUE", "C", VM_CONSTANT_INT, UINT16_MAX),
    VM_CONSTRUCTOR("(C)V", construct),
    VM_STATIC_METHOD("digit", "(CI)I", digit),
    VM_STATIC_METHOD("isDigit", "(C)Z", is_digit),
    VM_STATIC_METHOD("isLowerCase", "(C)Z", is_lower_case),
    VM_STATIC_METHOD("isUpperCase", "(C)Z", is_upper_case),
    VM_STATIC_METHOD("toLowerCase", "(C)C", to_lower_case),
    VM_STATIC_METHOD("toUpperCase", "(C)C", to_upper_case),
    VM_METHOD("charValue", "()C", int_value),
    OBJECT_METHODS(int_value, character_to_string),
    VM_END,
};

/* ---- Numbers to and from text ---- */

#define BAD_NUMBER "java/lang/NumberFormatException"

static MidpStatus give_digits(VmCall *call, int64_t value, int32_t radix)
{
    MidpDigits digits;
    return vm_new_string(call->thread, midp_format_number(value, radix, &digits),
                         &call->result.object);
}

static MidpStatus number_to_string(VmCall *call)
{
    return give_digits(call, own_value(call), 10);
}

/* The result is a long only if `largest` needs one. */
static MidpStatus parse(VmCall *call, int32_t radix, int64_t largest)
{
    const VmString *string = call->arguments[0].object;
    int64_t value;
    if (midp_parse_number(vm_string_text(call->thread, string), radix, largest, &value)) {
        call->result =
            largest > INT32_MAX ? (VmValue){.int64 = value} : (VmValue){.int32 = (int32_t)value};
        return MIDP_OK;
    }
    const char *utf8;
    MIDP_TRY(vm_string_to_utf8(call->thread, string, &utf8));
    if (!utf8)
        return vm_throw(call->thread, BAD_NUMBER, "the string is null");
    return vm_throw(call->thread, BAD_NUMBER, MIDP_BAD_NUMBER_MESSAGE, utf8, radix);
}

#define PARSERS(type, largest)                                                                     \
    static MidpStatus parse_##type(VmCall *call)                                                   \
    {                                                                                              \
        return parse(call, 10, largest);                                                           \
    }                                                                                              \
    static MidpStatus parse_##type##_in_radix(VmCall *call)                                        \
    {                                                                                              \
        return parse(call, call->arguments[1].int32, largest);                                     \
    }

PARSERS(byte, INT8_MAX)
PARSERS(short, INT16_MAX)
PARSERS(int, INT32_MAX)
PARSERS(long, INT64_MAX)

/* ---- Byte and Short ---- */

static const VmMember byte_members[] = {
    VM_NUMBER("MIN_VALUE", "B", VM_CONSTANT_INT, INT8_MIN),
    VM_NUMBER("MAX_VALUE", "B", VM_CONSTANT_INT, INT8_MAX),
    VM_CONSTRUCTOR("(B)V", construct),
    VM_STATIC_METHOD("parseByte", "(" STRING ")B", parse_byte, .throws = BAD_NUMBER),
    VM_STATIC_METHOD("parseByte", "(" STRING "I)B", parse_byte_in_radix, .throws = BAD_NUMBER),
    VM_METHOD("byteValue", "()B", int_value),
    OBJECT_METHODS(int_value, number_to_string),
    VM_END,
};

static const VmMember short_members[] = {
    VM_NUMBER("MIN_VALUE", "S", VM_CONSTANT_INT, INT16_MIN),
    VM_NUMBER("MAX_VALUE", "S", VM_CONSTANT_INT, INT16_MAX),
    VM_CONSTRUCTOR("(S)V", construct),
    VM_STATIC_METHOD("parseShort", "(" STRING ")S", parse_short, .throws = BAD_NUMBER),
    VM_STATIC_METHOD("parseShort", "(" STRING "I)S", parse_short_in_radix, .throws = BAD_NUMBER),
    VM_METHOD("shortValue", "()S", int_value),
    OBJECT_METHODS(int_value, number_to_string),
    VM_END,
};

/* ---- Integer ---- */

#define INTEGER "java/lang/Integer"

static MidpStatus int_to_string(VmCall *call)
{
    return give_digits(call, call->arguments[0].int32, 10);
}

static MidpStatus int_to_string_in_radix(VmCall *call)
{
    return give_digits(call, call->arguments[0].int32, call->arguments[1].int32);
}

static MidpStatus to_binary_string(VmCall *call)
{
    return give_digits(call, (uint32_t)call->arguments[0].int32, 2);
}

static MidpStatus to_octal_string(VmCall *call)
{
    return give_digits(call, (uint32_t)call->arguments[0].int32, 8);
}

static MidpStatus to_hex_string(VmCall *call)
{
    return give_digits(call, (uint32_t)call->arguments[0].int32, 16);
}

static MidpStatus value_of_in_radix(VmCall *call)
{
    Wrapper *integer;
    MIDP_TRY(parse_int_in_radix(call));
    MIDP_TRY(vm_new(call->thread, INTEGER, &integer));
    integer->value = call->result.int32;
    call->result.object = integer;
    return MIDP_OK;
}

static MidpStatus value_of(VmCall *call)
{
    call->arguments[1].int32 = 10;
    return value_of_in_radix(call);
}

static MidpStatus byte_value(VmCall *call)
{
    return give_int(call, (int8_t)own_value(call));
}

static MidpStatus short_value(VmCall *call)
{
    return give_int(call, (int16_t)own_value(call));
}

static MidpStatus long_value(VmCall *call)
{
    call->result.int64 = own_value(call);
    return MIDP_OK;
}

static const VmMember integer_members[] = {
    VM_INT("MIN_VALUE", INT32_MIN),
    VM_INT("MAX_VALUE", INT32_MAX),
    VM_CONSTRUCTOR("(I)V", construct),
    VM_STATIC_METHOD("parseInt", "(" STRING ")I", parse_int, .throws = BAD_NUMBER),
    VM_STATIC_METHOD("parseInt", "(" STRING "I)I", parse_int_in_radix, .throws = BAD_NUMBER),
    VM_STATIC_METHOD("valueOf", "(" STRING ")L" INTEGER ";", value_of, .throws = BAD_NUMBER),
    VM_STATIC_METHOD("valueOf", "(" STRING "I)L" INTEGER ";", value_of_in_radix,
                     .throws = BAD_NUMBER),
    VM_STATIC_METHOD("toString", "(I)" STRING, int_to_string),
    VM_STATIC_METHOD("toString", "(II)" STRING, int_to_string_in_radix),
    VM_STATIC_METHOD("toBinaryString", "(I)" STRING, to_binary_string),
    VM_STATIC_METHOD("toOctalString", "(I)" STRING, to_octal_string),
    VM_STATIC_METHOD("toHexString", "(I)" STRING, to_hex_string),
    VM_METHOD("byteValue", "()B", byte_value),
    VM_METHOD("shortValue", "()S", short_value),
    VM_METHOD("intValue", "()I", int_value),
    VM_METHOD("longValue", "()J", long_value),
    OBJECT_METHODS(int_value, number_to_string),
    VM_END,
};

/* ---- Long ---- */

static MidpStatus construct_long(VmCall *call)
{
    ((Wrapper *)call->self)->value = call->arguments[0].int64;
    return MIDP_OK;
}

static MidpStatus long_to_string(VmCall *call)
{
    return give_digits(call, call->arguments[0].int64, 10);
}

static MidpStatus long_to_string_in_radix(VmCall *call)
{
    return give_digits(call, call->arguments[0].int64, call->arguments[1].int32);
}

static MidpStatus long_hash_code(VmCall *call)
{
    uint64_t bits = (uint64_t)own_value(call);
    return give_int(call, (int32_t)(bits ^ bits >> 32));
}

static const VmMember long_members[] = {
    VM_NUMBER("MIN_VALUE", "J", VM_CONSTANT_LONG, INT64_MIN),
    VM_NUMBER("MAX_VALUE", "J", VM_CONSTANT_LONG, INT64_MAX),
    VM_CONSTRUCTOR("(J)V", construct_long),
    VM_STATIC_METHOD("parseLong", "(" STRING ")J", parse_long, .throws = BAD_NUMBER),
    VM_STATIC_METHOD("parseLong", "(" STRING "I)J", parse_long_in_radix, .throws = BAD_NUMBER),
    VM_STATIC_METHOD("toString", "(J)" STRING, long_to_string),
    VM_STATIC_METHOD("toString", "(JI)" STRING, long_to_string_in_radix),
    VM_METHOD("longValue", "()J", long_value),
    OBJECT_METHODS(long_hash_code, number_to_string),
    VM_END,
};

#define WRAPPER(its_name, its_members)                                                             \
    VM_FINAL_CLASS(its_name, VM_OBJECT, .members = (its_members), .size = sizeof(Wrapper))

const VmDeclaration vm_wrappers_classes[] = {
    WRAPPER("java/lang/Boolean", boolean_members),
    WRAPPER("java/lang/Character", character_members),
    WRAPPER("java/lang/Byte", byte_members),
    WRAPPER("java/lang/Short", short_members),
    WRAPPER(INTEGER, integer_members),
    WRAPPER("java/lang/Long", long_members),
    VM_END,
};
