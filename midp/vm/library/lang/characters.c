#include "vm/library/lang/characters.h"

#include "base/failure.h"
#include "base/units.h"

#include <string.h>

static MidpText word(const char *ascii, MidpDigits *digits)
{
    int32_t length = 0;
    for (; ascii[length]; length++)
        digits->units[length] = (uint8_t)ascii[length];
    return midp_text_from_units(digits->units, length);
}

static MidpText show_plain(VmThread *thread, VmShown kind, VmValue value, MidpDigits *digits)
{
    switch (kind) {
    case VM_SHOW_BOOLEAN:
        return word(value.int32 ? "true" : "false", digits);
    case VM_SHOW_CHAR:
        digits->units[0] = (uint16_t)value.int32;
        return midp_text_from_units(digits->units, 1);
    case VM_SHOW_INT:
        return midp_format_number(value.int32, 10, digits);
    case VM_SHOW_LONG:
        return midp_format_number(value.int64, 10, digits);
    case VM_SHOW_CHARS:
        return midp_text_from_units(vm_elements(value.object), vm_length(value.object));
    default:
        return value.object ? vm_string_text(thread, value.object) : word("null", digits);
    }
}

MidpStatus vm_show(VmThread *thread, VmShown kind, VmValue value, MidpDigits *digits,
                   MidpText *text)
{
    if (kind == VM_SHOW_CHARS)
        MIDP_TRY(vm_require(thread, value.object));
    if (kind == VM_SHOW_OBJECT && value.object)
        MIDP_TRY(vm_call(thread, value.object, "toString", "()" VM_STRING_TYPE, NULL, &value));
    *text = show_plain(thread, kind, value, digits);
    return MIDP_OK;
}

MidpStatus vm_text_of_chars(VmCall *call, MidpStatus status, MidpText *text)
{
    const VmObject *chars = call->arguments[0].object;
    int32_t offset = call->arguments[1].int32, length = call->arguments[2].int32;
    MIDP_TRY(vm_require(call->thread, chars));
    MIDP_TRY(midp_check_range(call->phone, status, vm_length(chars), offset, length));
    *text = midp_text_from_units((const uint16_t *)vm_elements(chars) + offset, length);
    return MIDP_OK;
}

MidpStatus vm_new_chars(VmThread *thread, MidpText text, VmObject **chars)
{
    MIDP_TRY(vm_new_array(thread, "[C", text.length, chars));
    memcpy(vm_elements(*chars), text.units, (size_t)text.length * sizeof *text.units);
    return MIDP_OK;
}

MidpStatus vm_char_at(VmCall *call, MidpText text)
{
    int32_t index = call->arguments[0].int32;
    MIDP_TRY(midp_units_check_index(call->phone, index, text.length));
    call->result.int32 = text.units[index];
    return MIDP_OK;
}

MidpStatus vm_get_chars(VmCall *call, MidpText text)
{
    VmObject *target = call->arguments[2].object;
    int32_t offset = call->arguments[3].int32;
    MIDP_TRY(
        midp_units_slice(call->phone, call->arguments[0].int32, call->arguments[1].int32, &text));
    if (!target)
        return vm_require(call->thread, target);
    MIDP_TRY(midp_check_range(call->phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, target->length,
                              offset, (int32_t)text.length));
    uint16_t *units = vm_elements(target);
    memcpy(units + offset, text.units, (size_t)text.length * sizeof *units);
    return MIDP_OK;
}
