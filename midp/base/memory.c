#include <midp/memory.h>

#include "base/failure.h"
#include "base/identity.h"
#include "base/object.h"

#include <string.h>

/* The game's memory comes straight after this. */
typedef union {
    MidpObject object;
    max_align_t alignment;
} Header;

static const MidpClass memory_class = {.size = sizeof(Header)};

MidpStatus midp_allocate(MidpPhone *phone, int32_t length, size_t element_size, void *result)
{
    if (length < 0)
        return midp_throw(phone, MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION, "%d", length);
    size_t size;
    Header *header = __builtin_mul_overflow((size_t)length, element_size, &size)
                         ? NULL
                         : midp_object_new_with_extra(phone, &memory_class, size);
    if (!header)
        return midp_fail_memory(phone);
    void *memory = header + 1;
    memcpy(result, (const void *)&memory, sizeof memory);
    return MIDP_OK;
}

void midp_free(const void *memory)
{
    if (!memory)
        return;
    Header *header = (Header *)memory - 1;
    midp_identity_forget(header->object.phone, memory);
    midp_release(header);
}

/* These bits are flipped in a box. Bit 32 keeps every box from being NULL. A 32-bit pointer has no
 * such bit, and as many values as an int32_t, so one number has to land on NULL. The low bits
 * choose a number that means nothing: no limit, flag, colour or well-known seed. */
#define BOX_BITS UINT64_C(0x1A6D3B58F)

void *midp_box(int32_t value)
{
    uintptr_t bits = (uintptr_t)((uint32_t)value ^ BOX_BITS);
    void *box;
    memcpy((void *)&box, &bits, sizeof box);
    return box;
}

int32_t midp_unbox(const void *box)
{
    return (int32_t)(uint32_t)((uintptr_t)box ^ BOX_BITS);
}
