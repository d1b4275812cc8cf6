/* Conversions of arguments and results that natives of several packages need. */
#include "vm/library/binding.h"

#include "base/base.h"
#include "vm/machine/machine.h"

#include <midp/object.h>

/* ---- Text in the arguments ---- */

MidpStatus vm_text_argument(const VmCall *call, int index, MidpText *text)
{
    if (!OBJECT(index))
        return midp_text_of_string(call->phone, NULL, text); /* throws as it does for a game in C */
    *text = vm_string_text(call->thread, OBJECT(index));
    return MIDP_OK;
}

MidpStatus vm_narrow_text(const VmCall *call, MidpText *text)
{
    MIDP_TRY(midp_check_range(call->phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, text->length,
                              INT(1), INT(2)));
    *text = midp_text_from_units(text->units + INT(1), INT(2));
    return MIDP_OK;
}

MidpStatus vm_encoding_argument(const VmCall *call, int index, MidpEncoding *encoding)
{
    MidpText name;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(index), &name));
    return midp_encoding_named(call->phone, name, encoding);
}

MidpStatus vm_span_of_arguments(const VmCall *call, MidpStatus status, VmSpan *span)
{
    *span = (VmSpan){OBJECT(0), INT(1), INT(2)};
    MIDP_TRY(vm_require(call->thread, span->array));
    return midp_check_range(call->phone, status, vm_length(span->array), span->offset,
                            span->length);
}

VmCall *vm_with_whole_array(VmCall *call)
{
    INT(1) = 0;
    INT(2) = vm_length(OBJECT(0));
    return call;
}

static MidpText ascii_text(const char *ascii, MidpDigits *digits)
{
    int32_t length = 0;
    for (; ascii[length]; length++)
        digits->units[length] = (uint8_t)ascii[length];
    return midp_text_from_units(digits->units, length);
}

static MidpText plain_text(VmThread *thread, VmValueKind kind, VmValue value, MidpDigits *digits)
{
    switch (kind) {
    case VM_KIND_BOOLEAN:
        return ascii_text(value.int32 ? "true" : "false", digits);
    case VM_KIND_CHAR:
        digits->units[0] = (uint16_t)value.int32;
        return midp_text_from_units(digits->units, 1);
    case VM_KIND_INT:
        return midp_format_number(value.int32, 10, digits);
    case VM_KIND_LONG:
        return midp_format_number(value.int64, 10, digits);
    case VM_KIND_CHARS:
        return midp_text_from_units(vm_elements(value.object), vm_length(value.object));
    default:
        return value.object ? vm_string_text(thread, value.object) : ascii_text("null", digits);
    }
}

MidpStatus vm_text_of_value(VmThread *thread, VmValueKind kind, VmValue value, MidpDigits *digits,
                            MidpText *text)
{
    if (kind == VM_KIND_CHARS)
        MIDP_TRY(vm_require(thread, value.object));
    if (kind == VM_KIND_OBJECT && value.object)
        MIDP_TRY(vm_call(thread, value.object, "toString", "()" STRING, NULL, &value));
    *text = plain_text(thread, kind, value, digits);
    return MIDP_OK;
}

/* ---- Results ---- */

MidpStatus vm_do_nothing(VmCall *call)
{
    (void)call;
    return MIDP_OK;
}

MidpStatus vm_return_text(VmCall *call, MidpText text)
{
    return vm_new_string(call->thread, text, &call->result.object);
}

MidpStatus vm_return_string(VmCall *call, const char *utf8)
{
    return vm_string_from_utf8(call->thread, utf8, &call->result.object);
}

MidpStatus vm_return_strings(VmCall *call, const char *const *strings, int32_t count)
{
    MIDP_TRY(vm_new_array(call->thread, "[" STRING, count, &call->result.object));
    VmReference *elements = vm_elements(call->result.object);
    for (int32_t index = 0; index < count; index++) {
        void *string;
        MIDP_TRY(vm_string_from_utf8(call->thread, strings[index], &string));
        elements[index] = vm_reference(call->thread, string);
    }
    return MIDP_OK;
}

MidpStatus vm_return_lent(VmCall *call, const void *core, const char *class_name)
{
    return vm_peer_of(call->thread, core, class_name, &call->result.object);
}

MidpStatus vm_return_made(VmCall *call, void *core, const char *class_name)
{
    MidpStatus status = vm_return_lent(call, core, class_name);
    midp_release(core);
    return status;
}

/* ---- Resources and sounds ---- */

MidpStatus vm_check_resource(VmThread *thread, const MidpResource *resource)
{
    const char *damage = vm_suite_damage(thread->vm->settings.suite, resource);
    if (!damage)
        return MIDP_OK;
    VmProblem problem;
    vm_problem(&problem, "%s", damage);
    return vm_throw_and_warn(thread, VM_IO_EXCEPTION, &problem);
}

MidpStatus vm_check_resource_named(VmThread *thread, const char *name)
{
    if (!name)
        return MIDP_OK;
    return vm_check_resource(thread, midp_resource_resolve(thread->vm->phone, NULL, name));
}

static void add_size(void *total, void *object)
{
    *(size_t *)total += midp_object_size(object);
    midp_inspect_references(object, &(MidpVisitor){.data = total, .object = add_size});
}

MidpStatus vm_charge_for_sound(VmThread *thread, const void *core)
{
    size_t total = 0;
    midp_inspect_references(core, &(MidpVisitor){.data = &total, .object = add_size});
    return vm_charge(thread, total);
}
