/* The constructors of java.lang.String, and the way back to bytes. */
#include "base/failure.h"
#include "cldc/encoding.h"
#include "vm/library/io/encoding_argument.h"
#include "vm/library/io/io.h"
#include "vm/library/lang/characters.h"

/* ---- Constructors ---- */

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
    MIDP_TRY(vm_new_chars(call->thread, text, &chars));
    return adopt(call, chars);
}

MidpStatus vm_string_construct(VmCall *call)
{
    return adopt_copy(call, vm_string_text(call->thread, NULL));
}

MidpStatus vm_string_construct_from_string(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &text));
    return adopt_copy(call, text);
}

MidpStatus vm_string_construct_from_buffer(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, call->arguments[0].object));
    return adopt_copy(call, vm_string_buffer_text(call->thread, call->arguments[0].object));
}

MidpStatus vm_string_construct_from_some_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_text_of_chars(call, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, &text));
    return adopt_copy(call, text);
}

static MidpStatus decode(VmCall *call, MidpEncoding encoding)
{
    VmObject *array = call->arguments[0].object, *chars;
    int32_t offset = call->arguments[1].int32, length = call->arguments[2].int32;
    MIDP_TRY(vm_require(call->thread, array));
    MIDP_TRY(midp_check_range(call->phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                              vm_length(array), offset, length));
    const uint8_t *bytes = (const uint8_t *)vm_elements(array) + offset;
    MIDP_TRY(
        vm_new_array(call->thread, "[C", midp_decode_all(encoding, bytes, length, NULL), &chars));
    midp_decode_all(encoding, bytes, length, vm_elements(chars));
    return adopt(call, chars);
}

MidpStatus vm_string_construct_from_some_bytes(VmCall *call)
{
    return decode(call, MIDP_ENCODING_ISO_8859_1);
}

MidpStatus vm_string_construct_from_some_encoded(VmCall *call)
{
    MidpEncoding encoding;
    MIDP_TRY(vm_encoding_of_argument(call, 3, &encoding));
    return decode(call, encoding);
}

/* Adds the offset and the length that cover the array in the first argument. */
static VmCall *with_whole_array(VmCall *call)
{
    call->arguments[1].int32 = 0;
    call->arguments[2].int32 = vm_length(call->arguments[0].object);
    return call;
}

MidpStatus vm_string_construct_from_chars(VmCall *call)
{
    return vm_string_construct_from_some_chars(with_whole_array(call));
}

MidpStatus vm_string_construct_from_bytes(VmCall *call)
{
    return vm_string_construct_from_some_bytes(with_whole_array(call));
}

MidpStatus vm_string_construct_from_encoded(VmCall *call)
{
    call->arguments[3] = call->arguments[1];
    return vm_string_construct_from_some_encoded(with_whole_array(call));
}

/* ---- getBytes ---- */

static MidpStatus encode(VmCall *call, MidpEncoding encoding)
{
    MidpText text = vm_string_text(call->thread, call->self);
    MIDP_TRY(vm_new_array(call->thread, "[B", midp_encode_all(encoding, text, NULL),
                          &call->result.object));
    midp_encode_all(encoding, text, vm_elements(call->result.object));
    return MIDP_OK;
}

MidpStatus vm_string_get_bytes(VmCall *call)
{
    return encode(call, MIDP_ENCODING_ISO_8859_1);
}

MidpStatus vm_string_get_encoded_bytes(VmCall *call)
{
    MidpEncoding encoding;
    MIDP_TRY(vm_encoding_of_argument(call, 0, &encoding));
    return encode(call, encoding);
}
