/* java.lang.StringBuffer. */
#include "base/integers.h"
#include "base/units.h"
#include "vm/library/lang/characters.h"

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

MidpText vm_string_buffer_text(VmThread *thread, const void *buffer)
{
    const StringBuffer *self = buffer;
    return midp_text_from_units(vm_elements(chars_of(thread, self)), self->length);
}

static MidpText own_text(VmCall *call)
{
    return vm_string_buffer_text(call->thread, call->self);
}

/* ---- Room ---- */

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
    return reallocate(call, midp_units_grown_capacity(capacity, needed), own_text(call));
}

static MidpStatus construct(VmCall *call)
{
    return reallocate(call, MIDP_SPARE_CAPACITY, vm_string_text(call->thread, NULL));
}

static MidpStatus construct_with_capacity(VmCall *call)
{
    return reallocate(call, call->arguments[0].int32, vm_string_text(call->thread, NULL));
}

static MidpStatus construct_from_string(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &text));
    return reallocate(call, text.length + MIDP_SPARE_CAPACITY, text);
}

static MidpStatus get_capacity(VmCall *call)
{
    call->result.int32 = vm_length(chars_of(call->thread, call->self));
    return MIDP_OK;
}

static MidpStatus ensure_capacity(VmCall *call)
{
    return reserve(call, call->arguments[0].int32);
}

/* ---- Reading ---- */

static MidpStatus get_length(VmCall *call)
{
    call->result.int32 = ((const StringBuffer *)call->self)->length;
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

static MidpStatus to_string(VmCall *call)
{
    return vm_new_string(call->thread, own_text(call), &call->result.object);
}

/* ---- Changing ---- */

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
    MidpText text = own_text(call);
    return midp_units_slice(call->phone, start, end, &text);
}

static MidpStatus append_text(VmCall *call, MidpText text)
{
    const StringBuffer *self = call->self;
    return splice(call, self->length, self->length, text);
}

static MidpStatus append(VmCall *call, VmShown kind)
{
    MidpDigits digits;
    MidpText text;
    MIDP_TRY(vm_show(call->thread, kind, call->arguments[0], &digits, &text));
    return append_text(call, text);
}

/* The offset is checked last, since an object's toString may change the buffer. */
static MidpStatus insert(VmCall *call, VmShown kind)
{
    MidpDigits digits;
    MidpText text;
    int32_t offset = call->arguments[0].int32;
    MIDP_TRY(vm_show(call->thread, kind, call->arguments[1], &digits, &text));
    MIDP_TRY(check_range(call, offset, offset));
    return splice(call, offset, offset, text);
}

#define APPEND_AND_INSERT(type, kind)                                                              \
    static MidpStatus append_##type(VmCall *call)                                                  \
    {                                                                                              \
        return append(call, kind);                                                                 \
    }                                                                                              \
    static MidpStatus insert_##type(VmCall *call)                                                  \
    {                                                                                              \
        return insert(call, kind);                                                                 \
    }

APPEND_AND_INSERT(boolean, VM_SHOW_BOOLEAN)
APPEND_AND_INSERT(char, VM_SHOW_CHAR)
APPEND_AND_INSERT(int, VM_SHOW_INT)
APPEND_AND_INSERT(long, VM_SHOW_LONG)
APPEND_AND_INSERT(chars, VM_SHOW_CHARS)
APPEND_AND_INSERT(string, VM_SHOW_STRING)
APPEND_AND_INSERT(object, VM_SHOW_OBJECT)

static MidpStatus append_some_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_text_of_chars(call, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, &text));
    return append_text(call, text);
}

static MidpStatus delete_range(VmCall *call)
{
    const StringBuffer *self = call->self;
    int32_t start = call->arguments[0].int32;
    int32_t end = (int32_t)midp_smaller(call->arguments[1].int32, self->length);
    MIDP_TRY(check_range(call, start, end));
    return splice(call, start, end, (MidpText){.length = 0});
}

static MidpStatus delete_char_at(VmCall *call)
{
    int32_t index = call->arguments[0].int32;
    MIDP_TRY(midp_units_check_index(call->phone, index, own_text(call).length));
    return splice(call, index, index + 1, (MidpText){.length = 0});
}

static MidpStatus set_char_at(VmCall *call)
{
    int32_t index = call->arguments[0].int32;
    MIDP_TRY(midp_units_check_index(call->phone, index, own_text(call).length));
    own_units(call)[index] = (uint16_t)call->arguments[1].int32;
    return MIDP_OK;
}

static MidpStatus set_length(VmCall *call)
{
    StringBuffer *self = call->self;
    int32_t length = call->arguments[0].int32;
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
    midp_units_reverse(own_units(call), (int32_t)own_text(call).length);
    call->result.object = call->self;
    return MIDP_OK;
}

#define BUFFER "Ljava/lang/StringBuffer;"

static const VmMember buffer_members[] = {
    VM_HIDDEN_REFERENCE(StringBuffer, chars),
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(I)V", construct_with_capacity),
    VM_CONSTRUCTOR("(" VM_STRING_TYPE ")V", construct_from_string),
    VM_METHOD("capacity", "()I", get_capacity),
    VM_SYNCHRONIZED_METHOD("ensureCapacity", "(I)V", ensure_capacity),
    VM_METHOD("length", "()I", get_length),
    VM_SYNCHRONIZED_METHOD("charAt", "(I)C", char_at),
    VM_SYNCHRONIZED_METHOD("getChars", "(II[CI)V", get_chars),
    VM_SYNCHRONIZED_METHOD("toString", "()" VM_STRING_TYPE, to_string),
    VM_SYNCHRONIZED_METHOD("append", "(Z)" BUFFER, append_boolean),
    VM_SYNCHRONIZED_METHOD("append", "(C)" BUFFER, append_char),
    VM_SYNCHRONIZED_METHOD("append", "(I)" BUFFER, append_int),
    VM_SYNCHRONIZED_METHOD("append", "(J)" BUFFER, append_long),
    VM_SYNCHRONIZED_METHOD("append", "([C)" BUFFER, append_chars),
    VM_SYNCHRONIZED_METHOD("append", "([CII)" BUFFER, append_some_chars),
    VM_SYNCHRONIZED_METHOD("append", "(" VM_STRING_TYPE ")" BUFFER, append_string),
    VM_SYNCHRONIZED_METHOD("append", "(" VM_OBJECT_TYPE ")" BUFFER, append_object),
    VM_SYNCHRONIZED_METHOD("insert", "(IZ)" BUFFER, insert_boolean),
    VM_SYNCHRONIZED_METHOD("insert", "(IC)" BUFFER, insert_char),
    VM_SYNCHRONIZED_METHOD("insert", "(II)" BUFFER, insert_int),
    VM_SYNCHRONIZED_METHOD("insert", "(IJ)" BUFFER, insert_long),
    VM_SYNCHRONIZED_METHOD("insert", "(I[C)" BUFFER, insert_chars),
    VM_SYNCHRONIZED_METHOD("insert", "(I" VM_STRING_TYPE ")" BUFFER, insert_string),
    VM_SYNCHRONIZED_METHOD("insert", "(I" VM_OBJECT_TYPE ")" BUFFER, insert_object),
    VM_SYNCHRONIZED_METHOD("delete", "(II)" BUFFER, delete_range),
    VM_SYNCHRONIZED_METHOD("deleteCharAt", "(I)" BUFFER, delete_char_at),
    VM_SYNCHRONIZED_METHOD("setCharAt", "(IC)V", set_char_at),
    VM_SYNCHRONIZED_METHOD("setLength", "(I)V", set_length),
    VM_SYNCHRONIZED_METHOD("reverse", "()" BUFFER, reverse),
    VM_END,
};

const VmDeclaration vm_string_buffer_classes[] = {
    VM_FINAL_CLASS("java/lang/StringBuffer", VM_OBJECT, .members = buffer_members,
                   .size = sizeof(StringBuffer)),
    VM_END,
};
