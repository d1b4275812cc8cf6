/* java.lang.String and StringBuffer. */
#include "base/base.h"
#include "cldc/cldc.h"
#include "vm/library/binding.h"

#include <string.h>

typedef struct {
    VmObject object;
    VmReference chars; /* as long as the capacity, and never shared */
    int32_t length;
} StringBuffer;

static VmObject *chars_of(VmThread *thread, const StringBuffer *self)
{
    return vm_load(thread, self->chars);
}

/* The text is valid until the buffer changes. */
static MidpText buffer_text(VmThread *thread, const void *buffer)
{
    const StringBuffer *self = buffer;
    return midp_text_from_units(vm_elements(chars_of(thread, self)), self->length);
}

static MidpText own_text(VmCall *call)
{
    return vm_string_text(call->thread, call->self);
}

/* The text of the arguments (char[], offset, length). A bad range fails with `status`. */
static MidpStatus text_of_chars(VmCall *call, MidpStatus status, MidpText *text)
{
    VmSpan span;
    MIDP_TRY(vm_span_of_arguments(call, status, &span));
    *text = midp_text_from_units(vm_span_chars(span), span.length);
    return MIDP_OK;
}

static MidpStatus new_chars(VmThread *thread, MidpText text, VmObject **chars)
{
    MIDP_TRY(vm_new_array(thread, "[C", text.length, chars));
    memcpy(vm_elements(*chars), text.units, (size_t)text.length * sizeof *text.units);
    return MIDP_OK;
}

/* charAt and getChars, for a String or a StringBuffer that holds the text. */
static MidpStatus return_char(VmCall *call, MidpText text)
{
    int32_t index = INT(0);
    MIDP_TRY(midp_units_check_index(call->phone, index, text.length));
    call->result.int32 = text.units[index];
    return MIDP_OK;
}

static MidpStatus copy_chars(VmCall *call, MidpText text)
{
    VmObject *target = OBJECT(2);
    int32_t offset = INT(3);
    MIDP_TRY(midp_units_slice(call->phone, INT(0), INT(1), &text));
    if (!target)
        return vm_require(call->thread, target);
    MIDP_TRY(midp_check_range(call->phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, target->length,
                              offset, (int32_t)text.length));
    uint16_t *units = vm_elements(target);
    memcpy(units + offset, text.units, (size_t)text.length * sizeof *units);
    return MIDP_OK;
}

/* ---- String: constructors ---- */

/* A string never changes, even if a second constructor is run on it. */
static MidpStatus adopt(VmCall *call, const VmObject *chars)
{
    VmString *self = call->self;
    if (!self->chars)
        self->chars = vm_reference(call->thread, chars);
    return MIDP_OK;
}

static MidpStatus adopt_copy(VmCall *call, MidpText text)
{
    VmObject *chars;
    MIDP_TRY(new_chars(call->thread, text, &chars));
    return adopt(call, chars);
}

TRIES(construct, adopt_copy(call, vm_string_text(call->thread, NULL)))

static MidpStatus construct_from_string(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &text));
    return adopt_copy(call, text);
}

TRIES(copy_buffer, adopt_copy(call, buffer_text(call->thread, OBJECT(0))))
TRIES(construct_from_buffer, vm_synchronized(call, OBJECT(0), copy_buffer))

static MidpStatus construct_from_some_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(text_of_chars(call, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, &text));
    return adopt_copy(call, text);
}

static MidpStatus decode(VmCall *call, MidpEncoding encoding)
{
    VmSpan span;
    VmObject *chars;
    MIDP_TRY(vm_span_of_arguments(call, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, &span));
    int32_t length = midp_decode_all(encoding, vm_span_bytes(span), span.length, NULL);
    MIDP_TRY(vm_new_array(call->thread, "[C", length, &chars));
    midp_decode_all(encoding, vm_span_bytes(span), span.length, vm_elements(chars));
    return adopt(call, chars);
}

TRIES(construct_from_some_bytes, decode(call, MIDP_ENCODING_ISO_8859_1))

static MidpStatus construct_from_some_encoded(VmCall *call)
{
    MidpEncoding encoding;
    MIDP_TRY(vm_encoding_argument(call, 3, &encoding));
    return decode(call, encoding);
}

TRIES(construct_from_chars, construct_from_some_chars(vm_with_whole_array(call)))
TRIES(construct_from_bytes, construct_from_some_bytes(vm_with_whole_array(call)))

static MidpStatus construct_from_encoded(VmCall *call)
{
    call->arguments[3] = call->arguments[1];
    return construct_from_some_encoded(vm_with_whole_array(call));
}

/* ---- String: getBytes ---- */

static MidpStatus encode(VmCall *call, MidpEncoding encoding)
{
    MidpText text = own_text(call);
    MIDP_TRY(vm_new_array(call->thread, "[B", midp_encode_all(encoding, text, NULL),
                          &call->result.object));
    midp_encode_all(encoding, text, vm_elements(call->result.object));
    return MIDP_OK;
}

TRIES(get_bytes, encode(call, MIDP_ENCODING_ISO_8859_1))

static MidpStatus get_encoded_bytes(VmCall *call)
{
    MidpEncoding encoding;
    MIDP_TRY(vm_encoding_argument(call, 0, &encoding));
    return encode(call, encoding);
}

/* ---- String: valueOf ---- */

static MidpStatus value_of(VmCall *call, VmValueKind kind)
{
    MidpDigits digits;
    MidpText text;
    MIDP_TRY(vm_text_of_value(call->thread, kind, call->arguments[0], &digits, &text));
    return vm_return_text(call, text);
}

TRIES(value_of_char, value_of(call, VM_KIND_CHAR))
TRIES(value_of_int, value_of(call, VM_KIND_INT))
TRIES(value_of_long, value_of(call, VM_KIND_LONG))
TRIES(value_of_chars, value_of(call, VM_KIND_CHARS))

static MidpStatus value_of_some_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(text_of_chars(call, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, &text));
    return vm_return_text(call, text);
}

TRIES(value_of_boolean, vm_literal(call->thread, INT(0) ? "true" : "false", &call->result.object))

static MidpStatus value_of_object(VmCall *call)
{
    void *object = OBJECT(0);
    return object ? vm_call(call->thread, object, "toString", "()" STRING, NULL, &call->result)
                  : vm_literal(call->thread, "null", &call->result.object);
}

/* ---- String: reading ---- */

GETS(get_length, (int32_t)own_text(call).length)
TRIES(char_at, return_char(call, own_text(call)))
TRIES(get_chars, copy_chars(call, own_text(call)))

static MidpStatus to_char_array(VmCall *call)
{
    VmObject *chars;
    MIDP_TRY(new_chars(call->thread, own_text(call), &chars));
    call->result.object = chars;
    return MIDP_OK;
}

/* ---- String: comparing ---- */

GETS(hash_code, midp_text_hash(own_text(call)))

static MidpStatus equals(VmCall *call)
{
    const VmString *self = call->self, *other = OBJECT(0);
    call->result.int32 = other && other->object.class == self->object.class &&
                         midp_units_equal(own_text(call), vm_string_text(call->thread, other));
    return MIDP_OK;
}

static MidpStatus compare_to(VmCall *call)
{
    MidpText other;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &other));
    call->result.int32 = midp_text_compare(own_text(call), other);
    return MIDP_OK;
}

static MidpStatus region_matches(VmCall *call)
{
    MidpText other;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(2), &other));
    call->result.int32 =
        midp_units_regions_match(own_text(call), INT(1), other, INT(3), INT(4), INT(0));
    return MIDP_OK;
}

static MidpStatus starts_with_at(VmCall *call)
{
    MidpText prefix;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &prefix));
    call->result.int32 = midp_units_match(own_text(call), INT(1), prefix);
    return MIDP_OK;
}

/* Adds the second argument that a shorter overload leaves out. */
static VmCall *with_index(VmCall *call, int64_t index)
{
    INT(1) = (int32_t)index;
    return call;
}

TRIES(starts_with, starts_with_at(with_index(call, 0)))

static MidpStatus ends_with(VmCall *call)
{
    MidpText suffix = vm_string_text(call->thread, OBJECT(0));
    return starts_with_at(with_index(call, own_text(call).length - suffix.length));
}

/* ---- String: searching ---- */

GETS(index_of_char_from, midp_units_find_unit(own_text(call), INT(0), INT(1)))
TRIES(index_of_char, index_of_char_from(with_index(call, 0)))
GETS(last_index_of_from, midp_units_find_last_unit(own_text(call), INT(0), INT(1)))
TRIES(last_index_of, last_index_of_from(with_index(call, INT32_MAX)))

static MidpStatus index_of_string_from(VmCall *call)
{
    MidpText part;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &part));
    call->result.int32 = midp_units_find(own_text(call), part, INT(1));
    return MIDP_OK;
}

TRIES(index_of_string, index_of_string_from(with_index(call, 0)))

/* ---- String: new strings. A method that would change nothing returns the string itself. ---- */

GETS_OBJECT(return_self, call->self)

static MidpStatus return_part(VmCall *call, MidpText part)
{
    return part.length == own_text(call).length ? return_self(call) : vm_return_text(call, part);
}

static MidpStatus substring(VmCall *call)
{
    MidpText text = own_text(call);
    MIDP_TRY(midp_units_slice(call->phone, INT(0), INT(1), &text));
    return return_part(call, text);
}

TRIES(substring_to_end, substring(with_index(call, own_text(call).length)))
TRIES(trim, return_part(call, midp_units_trim(own_text(call))))

static MidpStatus concat(VmCall *call)
{
    MidpText other;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &other));
    if (other.length == 0)
        return return_self(call);
    return vm_new_joined_string(call->thread, own_text(call), other, &call->result.object);
}

static MidpStatus return_changed(VmCall *call, VmObject *chars)
{
    if (midp_units_equal(own_text(call),
                         midp_text_from_units(vm_elements(chars), vm_length(chars))))
        return return_self(call);
    return vm_string_of_array(call->thread, chars, &call->result.object);
}

static MidpStatus replace(VmCall *call)
{
    VmObject *chars;
    MIDP_TRY(new_chars(call->thread, own_text(call), &chars));
    uint16_t *units = vm_elements(chars);
    for (int32_t index = 0; index < vm_length(chars); index++)
        if (units[index] == INT(0))
            units[index] = (uint16_t)INT(1);
    return return_changed(call, chars);
}

static MidpStatus change_case(VmCall *call, uint16_t (*change)(uint16_t))
{
    VmObject *chars;
    MIDP_TRY(new_chars(call->thread, own_text(call), &chars));
    uint16_t *units = vm_elements(chars);
    for (int32_t index = 0; index < vm_length(chars); index++)
        units[index] = change(units[index]);
    return return_changed(call, chars);
}

TRIES(to_lower_case, change_case(call, midp_to_lower_case))
TRIES(to_upper_case, change_case(call, midp_to_upper_case))

#define UNSUPPORTED "java/io/UnsupportedEncodingException"

static const VmMember string_members[] = {
    VM_HIDDEN_REFERENCE(VmString, chars),
    VM_HIDDEN_REFERENCE(VmString, utf8),
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(" STRING ")V", construct_from_string),
    VM_CONSTRUCTOR("(Ljava/lang/StringBuffer;)V", construct_from_buffer),
    VM_CONSTRUCTOR("([C)V", construct_from_chars),
    VM_CONSTRUCTOR("([CII)V", construct_from_some_chars),
    VM_CONSTRUCTOR("([B)V", construct_from_bytes),
    VM_CONSTRUCTOR("([BII)V", construct_from_some_bytes),
    VM_CONSTRUCTOR("([B" STRING ")V", construct_from_encoded, .throws = UNSUPPORTED),
    VM_CONSTRUCTOR("([BII" STRING ")V", construct_from_some_encoded, .throws = UNSUPPORTED),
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
    VM_METHOD("getBytes", "()[B", get_bytes),
    VM_METHOD("getBytes", "(" STRING ")[B", get_encoded_bytes, .throws = UNSUPPORTED),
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
    VM_METHOD("toString", "()" STRING, return_self),
    VM_METHOD("substring", "(I)" STRING, substring_to_end),
    VM_METHOD("substring", "(II)" STRING, substring),
    VM_METHOD("trim", "()" STRING, trim),
    VM_METHOD("concat", "(" STRING ")" STRING, concat),
    VM_METHOD("replace", "(CC)" STRING, replace),
    VM_METHOD("toLowerCase", "()" STRING, to_lower_case),
    VM_METHOD("toUpperCase", "()" STRING, to_upper_case),
    VM_END,
};

/* ---- StringBuffer: capacity ---- */

static MidpText own_buffer_text(VmCall *call)
{
    return buffer_text(call->thread, call->self);
}

/* Gives the buffer a new array, which begins with that text. */
static MidpStatus reallocate(VmCall *call, int64_t capacity, MidpText text)
{
    StringBuffer *self = call->self;
    VmObject *chars;
    MIDP_TRY(vm_new_array(call->thread, "[C", capacity, &chars));
    memcpy(vm_elements(chars), text.units, (size_t)text.length * sizeof *text.units);
    self->chars = vm_reference(call->thread, chars);
    self->length = (int32_t)text.length;
    return MIDP_OK;
}

static MidpStatus reserve(VmCall *call, int64_t needed)
{
    int32_t capacity = vm_length(chars_of(call->thread, call->self));
    if (needed <= capacity)
        return MIDP_OK;
    return reallocate(call, midp_units_grown_capacity(capacity, needed), own_buffer_text(call));
}

TRIES(construct_buffer, reallocate(call, MIDP_SPARE_CAPACITY, vm_string_text(call->thread, NULL)))
TRIES(construct_with_capacity, reallocate(call, INT(0), vm_string_text(call->thread, NULL)))

static MidpStatus construct_buffer_from_string(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &text));
    return reallocate(call, text.length + MIDP_SPARE_CAPACITY, text);
}

GETS(get_capacity, vm_length(chars_of(call->thread, call->self)))
TRIES(ensure_capacity, reserve(call, INT(0)))

/* ---- StringBuffer: reading ---- */

GETS(buffer_length, ((const StringBuffer *)call->self)->length)
TRIES(buffer_char_at, return_char(call, own_buffer_text(call)))
TRIES(buffer_get_chars, copy_chars(call, own_buffer_text(call)))
TRIES(to_string, vm_return_text(call, own_buffer_text(call)))

/* ---- StringBuffer: changing ---- */

static uint16_t *own_units(VmCall *call)
{
    return vm_elements(chars_of(call->thread, call->self));
}

/* Puts `text` in place of the units from `start` to `end`, which lie inside the buffer. */
static MidpStatus splice(VmCall *call, int32_t start, int32_t end, MidpText text)
{
    StringBuffer *self = call->self;
    int32_t tail = self->length - end;
    MIDP_TRY(reserve(call, start + text.length + tail));
    uint16_t *units = own_units(call);
    if (tail > 0)
        memmove(units + start + text.length, units + end, (size_t)tail * sizeof *units);
    if (text.length > 0)
        memcpy(units + start, text.units, (size_t)text.length * sizeof *units);
    self->length = (int32_t)(start + text.length + tail);
    call->result.object = self;
    return MIDP_OK;
}

static MidpStatus check_range(VmCall *call, int32_t start, int32_t end)
{
    MidpText text = own_buffer_text(call);
    return midp_units_slice(call->phone, start, end, &text);
}

static MidpStatus append_text(VmCall *call, MidpText text)
{
    const StringBuffer *self = call->self;
    return splice(call, self->length, self->length, text);
}

static MidpStatus append(VmCall *call, VmValueKind kind)
{
    MidpDigits digits;
    MidpText text;
    MIDP_TRY(vm_text_of_value(call->thread, kind, call->arguments[0], &digits, &text));
    return append_text(call, text);
}

/* The offset is checked last, since an object's toString may change the buffer. */
static MidpStatus insert(VmCall *call, VmValueKind kind)
{
    MidpDigits digits;
    MidpText text;
    int32_t offset = INT(0);
    MIDP_TRY(vm_text_of_value(call->thread, kind, call->arguments[1], &digits, &text));
    MIDP_TRY(check_range(call, offset, offset));
    return splice(call, offset, offset, text);
}

TRIES(append_boolean, append(call, VM_KIND_BOOLEAN))
TRIES(append_char, append(call, VM_KIND_CHAR))
TRIES(append_int, append(call, VM_KIND_INT))
TRIES(append_long, append(call, VM_KIND_LONG))
TRIES(append_chars, append(call, VM_KIND_CHARS))
TRIES(append_string, append(call, VM_KIND_STRING))
TRIES(append_object, append(call, VM_KIND_OBJECT))
TRIES(insert_boolean, insert(call, VM_KIND_BOOLEAN))
TRIES(insert_char, insert(call, VM_KIND_CHAR))
TRIES(insert_int, insert(call, VM_KIND_INT))
TRIES(insert_long, insert(call, VM_KIND_LONG))
TRIES(insert_chars, insert(call, VM_KIND_CHARS))
TRIES(insert_string, insert(call, VM_KIND_STRING))
TRIES(insert_object, insert(call, VM_KIND_OBJECT))

static MidpStatus append_some_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(text_of_chars(call, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, &text));
    return append_text(call, text);
}

static MidpStatus delete_range(VmCall *call)
{
    const StringBuffer *self = call->self;
    int32_t start = INT(0);
    int32_t end = (int32_t)midp_min(INT(1), self->length);
    MIDP_TRY(check_range(call, start, end));
    return splice(call, start, end, (MidpText){.length = 0});
}

static MidpStatus delete_char_at(VmCall *call)
{
    int32_t index = INT(0);
    MIDP_TRY(midp_units_check_index(call->phone, index, own_buffer_text(call).length));
    return splice(call, index, index + 1, (MidpText){.length = 0});
}

static MidpStatus set_char_at(VmCall *call)
{
    int32_t index = INT(0);
    MIDP_TRY(midp_units_check_index(call->phone, index, own_buffer_text(call).length));
    own_units(call)[index] = (uint16_t)INT(1);
    return MIDP_OK;
}

static MidpStatus set_length(VmCall *call)
{
    StringBuffer *self = call->self;
    int32_t length = INT(0);
    MIDP_TRY(midp_units_check_length(call->phone, length));
    MIDP_TRY(reserve(call, length));
    if (length > self->length)
        memset(own_units(call) + self->length, 0,
               (size_t)(length - self->length) * sizeof(uint16_t));
    self->length = length;
    return MIDP_OK;
}

static MidpStatus reverse(VmCall *call)
{
    midp_units_reverse(own_units(call), (int32_t)own_buffer_text(call).length);
    call->result.object = call->self;
    return MIDP_OK;
}

#define BUFFER "Ljava/lang/StringBuffer;"

static const VmMember buffer_members[] = {
    VM_HIDDEN_REFERENCE(StringBuffer, chars),
    VM_CONSTRUCTOR("()V", construct_buffer),
    VM_CONSTRUCTOR("(I)V", construct_with_capacity),
    VM_CONSTRUCTOR("(" STRING ")V", construct_buffer_from_string),
    VM_METHOD("capacity", "()I", get_capacity),
    VM_SYNCHRONIZED_METHOD("ensureCapacity", "(I)V", ensure_capacity),
    VM_METHOD("length", "()I", buffer_length),
    VM_SYNCHRONIZED_METHOD("charAt", "(I)C", buffer_char_at),
    VM_SYNCHRONIZED_METHOD("getChars", "(II[CI)V", buffer_get_chars),
    VM_SYNCHRONIZED_METHOD("toString", "()" STRING, to_string),
    VM_SYNCHRONIZED_METHOD("append", "(Z)" BUFFER, append_boolean),
    VM_SYNCHRONIZED_METHOD("append", "(C)" BUFFER, append_char),
    VM_SYNCHRONIZED_METHOD("append", "(I)" BUFFER, append_int),
    VM_SYNCHRONIZED_METHOD("append", "(J)" BUFFER, append_long),
    VM_SYNCHRONIZED_METHOD("append", "([C)" BUFFER, append_chars),
    VM_SYNCHRONIZED_METHOD("append", "([CII)" BUFFER, append_some_chars),
    VM_SYNCHRONIZED_METHOD("append", "(" STRING ")" BUFFER, append_string),
    VM_SYNCHRONIZED_METHOD("append", "(" VM_OBJECT_TYPE ")" BUFFER, append_object),
    VM_SYNCHRONIZED_METHOD("insert", "(IZ)" BUFFER, insert_boolean),
    VM_SYNCHRONIZED_METHOD("insert", "(IC)" BUFFER, insert_char),
    VM_SYNCHRONIZED_METHOD("insert", "(II)" BUFFER, insert_int),
    VM_SYNCHRONIZED_METHOD("insert", "(IJ)" BUFFER, insert_long),
    VM_SYNCHRONIZED_METHOD("insert", "(I[C)" BUFFER, insert_chars),
    VM_SYNCHRONIZED_METHOD("insert", "(I" STRING ")" BUFFER, insert_string),
    VM_SYNCHRONIZED_METHOD("insert", "(I" VM_OBJECT_TYPE ")" BUFFER, insert_object),
    VM_SYNCHRONIZED_METHOD("delete", "(II)" BUFFER, delete_range),
    VM_SYNCHRONIZED_METHOD("deleteCharAt", "(I)" BUFFER, delete_char_at),
    VM_SYNCHRONIZED_METHOD("setCharAt", "(IC)V", set_char_at),
    VM_SYNCHRONIZED_METHOD("setLength", "(I)V", set_length),
    VM_SYNCHRONIZED_METHOD("reverse", "()" BUFFER, reverse),
    VM_END,
};

const VmDeclaration vm_string_classes[] = {
    VM_FINAL_CLASS("java/lang/String", VM_OBJECT, .members = string_members,
                   .size = sizeof(VmString)),
    VM_FINAL_CLASS("java/lang/StringBuffer", VM_OBJECT, .members = buffer_members,
                   .size = sizeof(StringBuffer)),
    VM_END,
};
