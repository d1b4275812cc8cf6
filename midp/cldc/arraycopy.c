/* System.arraycopy. */
#include <midp/system.h>

#include "base/base.h"

#include <string.h>

static bool is_inside(int32_t array_length, int32_t offset, int32_t length)
{
    return offset >= 0 && length >= 0 && (int64_t)offset + length <= array_length;
}

MidpStatus midp_system_arraycopy(MidpPhone *phone, const void *source, int32_t source_length,
                                 int32_t source_offset, void *target, int32_t target_length,
                                 int32_t target_offset, int32_t length, size_t element_size)
{
    if (!source || !target)
        return midp_throw_null(phone);
    if (!is_inside(source_length, source_offset, length) ||
        !is_inside(target_length, target_offset, length))
        return midp_throw(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "cannot copy %d elements from %d of %d to %d of %d", length,
                          source_offset, source_length, target_offset, target_length);
    memmove((char *)target + (size_t)target_offset * element_size,
            (const char *)source + (size_t)source_offset * element_size,
            (size_t)length * element_size);
    return MIDP_OK;
}
