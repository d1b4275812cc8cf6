/* Java's strings, to and from the core's text. */
#include "phone/state.h"
#include "vm/machine/machine.h"

#include <string.h>

MidpText vm_string_text(VmThread *thread, const VmString *string)
{
    static const uint16_t nothing = 0;
    VmObject *chars = string ? vm_load(thread, string->chars) : NULL;
    return midp_text_from_units(chars ? vm_elements(chars) : &nothing, vm_length(chars));
}

MidpStatus vm_require_text(VmThread *thread, const VmString *string, MidpText *text)
{
    *text = vm_string_text(thread, string);
    return vm_require(thread, string);
}

MidpStatus vm_string_of_array(VmThread *thread, VmObject *chars, void *result)
{
    VmString *string = (VmString *)vm_allocate(thread, thread->vm->string_class, sizeof *string);
    if (!string)
        return MIDP_OUT_OF_MEMORY_ERROR;
    string->chars = vm_reference(thread, chars);
    return vm_give(thread, string, result);
}

/* Returns the end. */
static uint16_t *copy_units(uint16_t *units, MidpText text)
{
    if (text.units)
        return (uint16_t *)memcpy(units, text.units, (size_t)text.length * sizeof *units) +
               text.length;
    while (text.length > 0)
        *units++ = midp_text_next(&text);
    return units;
}

MidpStatus vm_new_joined_string(VmThread *thread, MidpText first, MidpText second, void *result)
{
    VmObject *chars;
    MIDP_TRY(vm_new_array(thread, "[C", first.length + second.length, &chars));
    copy_units(copy_units((uint16_t *)(chars + 1), first), second);
    return vm_string_of_array(thread, chars, result);
}

MidpStatus vm_new_string(VmThread *thread, MidpText text, void *result)
{
    return vm_new_joined_string(thread, text, (MidpText){.length = 0}, result);
}

MidpStatus vm_string_from_utf8(VmThread *thread, const char *utf8, void *result)
{
    return utf8 ? vm_new_string(thread, midp_text_from_string(utf8), result)
                : vm_give(thread, NULL, result);
}

/* In a byte[], so that the collector frees it. */
MidpStatus vm_string_to_utf8(VmThread *thread, const VmString *string, const char **utf8)
{
    *utf8 = NULL;
    if (!string)
        return MIDP_OK;
    MidpText text = vm_string_text(thread, string);
    VmObject *bytes;
    MIDP_TRY(vm_new_array(thread, "[B", 3 * text.length + 1, &bytes));
    char *start = vm_elements(bytes), *end = start;
    while (text.length > 0)
        end = midp_text_append_unit(start, end, midp_text_next(&text));
    *utf8 = start;
    return MIDP_OK;
}

MidpStatus vm_intern(VmThread *thread, MidpTable *strings, const char *utf8, void *result)
{
    Vm *vm = thread->vm;
    void *string = midp_table_get(strings, utf8);
    if (!string) {
        MIDP_TRY(vm_string_from_utf8(thread, utf8, &string));
        MIDP_TRY(vm_pin(thread, string));
        if (!midp_table_put(strings, &vm->arena, utf8, string))
            return midp_fail_memory(vm->phone);
    }
    return vm_give(thread, string, result);
}

MidpStatus vm_literal(VmThread *thread, const char *utf8, void *result)
{
    return vm_intern(thread, &thread->vm->literals, utf8, result);
}
