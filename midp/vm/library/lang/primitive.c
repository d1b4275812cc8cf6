/* The classes for primitive values: java.lang.Boolean, Character, Byte, Short, Integer, Long and
 * Math. */
#include "base/base.h"
#include "vm/library/binding.h"

#include <midp/math.h>

/* All six wrappers hold their value as a long, and so share most of their methods. */
typedef struct {
    VmObject object;
    int64_t value;
} Wrapper;

static int64_t own_value(const VmCall *call)
{
    return ((const Wrapper *)call->self)->value;
}

DOES(construct, ((Wrapper *)call->self)->value = INT(0))

static MidpStatus equals(VmCall *call)
{
    const Wrapper *self = call->self;
    const VmObject *other = OBJECT(0);
    call->result.int32 = other && other->class == self->object.class &&
                         ((const Wrapper *)other)->value == self->value;
    return MIDP_OK;
}

GETS(int_value, (int32_t)own_value(call))

#define OBJECT_METHODS(hash_code, to_string)                                                       \
    VM_METHOD("equals", "(" VM_OBJECT_TYPE ")Z", equals), VM_METHOD("hashCode", "()I", hash_code), \
        VM_METHOD("toString", "()" STRING, to_string)

/* ---- Boolean ---- */

GETS(boolean_hash_code, own_value(call) ? 1231 : 1237)
TRIES(boolean_to_string,
      vm_literal(call->thread, own_value(call) ? "true" : "false", &call->result.object))

static const VmMember boolean_members[] = {
    VM_CONSTRUCTOR("(Z)V", construct),
    VM_METHOD("booleanValue", "()Z", int_value),
    OBJECT_METHODS(boolean_hash_code, boolean_to_string),
    VM_END,
};

/* ---- Character ---- */

static uint16_t char_argument(const VmCall *call)
{
    return (uint16_t)INT(0);
}

GETS(digit, midp_digit(char_argument(call), INT(1)))
GETS(is_digit, midp_digit(char_argument(call), 10) >= 0)
GETS(is_lower_case, midp_is_lower_case(char_argument(call)))
GETS(is_upper_case, midp_is_upper_case(char_argument(call)))
GETS(to_lower_case, midp_to_lower_case(char_argument(call)))
GETS(to_upper_case, midp_to_upper_case(char_argument(call)))

static MidpStatus character_to_string(VmCall *call)
{
    uint16_t unit = (uint16_t)own_value(call);
    return vm_return_text(call, midp_text_from_units(&unit, 1));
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

static MidpStatus return_digits(VmCall *call, int64_t value, int32_t radix)
{
    MidpDigits digits;
    return vm_return_text(call, midp_format_number(value, radix, &digits));
}

TRIES(number_to_string, return_digits(call, own_value(call), 10))

/* The result is a long only if `largest` needs one. */
static MidpStatus parse(VmCall *call, int32_t radix, int64_t largest)
{
    int64_t value;
    if (midp_parse_number(vm_string_text(call->thread, OBJECT(0)), radix, largest, &value)) {
        call->result =
            largest > INT32_MAX ? (VmValue){.int64 = value} : (VmValue){.int32 = (int32_t)value};
        return MIDP_OK;
    }
    UTF8(utf8, 0);
    if (!utf8)
        return vm_throw(call->thread, BAD_NUMBER, "the string is null");
    return vm_throw(call->thread, BAD_NUMBER, MIDP_BAD_NUMBER_MESSAGE, utf8, radix);
}

TRIES(parse_byte, parse(call, 10, INT8_MAX))
TRIES(parse_byte_in_radix, parse(call, INT(1), INT8_MAX))
TRIES(parse_short, parse(call, 10, INT16_MAX))
TRIES(parse_short_in_radix, parse(call, INT(1), INT16_MAX))
TRIES(parse_int, parse(call, 10, INT32_MAX))
TRIES(parse_int_in_radix, parse(call, INT(1), INT32_MAX))
TRIES(parse_long, parse(call, 10, INT64_MAX))
TRIES(parse_long_in_radix, parse(call, INT(1), INT64_MAX))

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

TRIES(int_to_string, return_digits(call, INT(0), 10))
TRIES(int_to_string_in_radix, return_digits(call, INT(0), INT(1)))
TRIES(to_binary_string, return_digits(call, (uint32_t)INT(0), 2))
TRIES(to_octal_string, return_digits(call, (uint32_t)INT(0), 8))
TRIES(to_hex_string, return_digits(call, (uint32_t)INT(0), 16))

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
    INT(1) = 10;
    return value_of_in_radix(call);
}

GETS(byte_value, (int32_t)(int8_t)own_value(call))
GETS(short_value, (int16_t)own_value(call))
GETS_LONG(long_value, own_value(call))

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

DOES(construct_long, ((Wrapper *)call->self)->value = LONG(0))
TRIES(long_to_string, return_digits(call, LONG(0), 10))
TRIES(long_to_string_in_radix, return_digits(call, LONG(0), INT(1)))
GETS(long_hash_code, (int32_t)((uint64_t)own_value(call) ^ (uint64_t)own_value(call) >> 32))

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

/* ---- Math ---- */

GETS(abs_int, midp_math_abs(INT(0)))
GETS_LONG(abs_long, midp_math_abs_long(LONG(0)))
GETS(max_int, midp_math_max(INT(0), INT(1)))
GETS_LONG(max_long, midp_math_max_long(LONG(0), LONG(1)))
GETS(min_int, midp_math_min(INT(0), INT(1)))
GETS_LONG(min_long, midp_math_min_long(LONG(0), LONG(1)))

static const VmMember math_members[] = {
    VM_STATIC_METHOD("abs", "(I)I", abs_int),
    VM_STATIC_METHOD("abs", "(J)J", abs_long),
    VM_STATIC_METHOD("max", "(II)I", max_int),
    VM_STATIC_METHOD("max", "(JJ)J", max_long),
    VM_STATIC_METHOD("min", "(II)I", min_int),
    VM_STATIC_METHOD("min", "(JJ)J", min_long),
    VM_END,
};

#define WRAPPER(its_name, its_members)                                                             \
    VM_FINAL_CLASS(its_name, VM_OBJECT, .members = (its_members), .size = sizeof(Wrapper))

const VmDeclaration vm_primitive_classes[] = {
    WRAPPER("java/lang/Boolean", boolean_members),
    WRAPPER("java/lang/Character", character_members),
    WRAPPER("java/lang/Byte", byte_members),
    WRAPPER("java/lang/Short", short_members),
    WRAPPER(INTEGER, integer_members),
    WRAPPER("java/lang/Long", long_members),
    VM_FINAL_CLASS("java/lang/Math", VM_OBJECT, .members = math_members),
    VM_END,
};
