#include "oem/cursor.h"

#include <string.h>

MidpCursor midp_cursor_take(MidpCursor *cursor, size_t size)
{
    MidpCursor part = {cursor->bytes, size < cursor->size ? size : cursor->size, false};
    cursor->has_overrun |= part.size < size;
    if (part.size > 0)
        cursor->bytes += part.size;
    cursor->size -= part.size;
    return part;
}

uint8_t midp_cursor_byte(MidpCursor *cursor)
{
    MidpCursor part = midp_cursor_take(cursor, 1);
    return part.size > 0 ? *part.bytes : 0;
}

uint32_t midp_cursor_number(MidpCursor *cursor, int size)
{
    uint32_t number = 0;
    for (; size > 0; size--)
        number = number << 8 | midp_cursor_byte(cursor);
    return number;
}

int32_t midp_cursor_quantity(MidpCursor *cursor)
{
    int32_t number = 0, byte = 0x80;
    for (int count = 0; count < 4 && byte & 0x80; count++) {
        byte = midp_cursor_byte(cursor);
        number = number << 7 | (byte & 0x7F);
    }
    return number;
}

bool midp_cursor_starts_with(MidpCursor cursor, const char *text)
{
    size_t length = strlen(text);
    return cursor.size >= length && memcmp(cursor.bytes, text, length) == 0;
}
