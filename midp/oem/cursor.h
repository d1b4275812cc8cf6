/* Reads the big-endian numbers and the chunks that MIDI and SMAF files are made of. It never reads
 * past its end, so a file that is cut short needs no check at each step. */
#ifndef MIDP_OEM_CURSOR_H
#define MIDP_OEM_CURSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;      /* of what is left */
    bool has_overrun; /* more was asked for than was left */
} MidpCursor;

/* The next `size` bytes, or as many as are left. */
MidpCursor midp_cursor_take(MidpCursor *cursor, size_t size);

/* Past the end, these read zeros. */
uint8_t midp_cursor_byte(MidpCursor *cursor);
uint32_t midp_cursor_number(MidpCursor *cursor, int size);
/* MIDI's variable-length quantity: up to four bytes of seven bits. All but the last have the eighth
 * bit set. */
int32_t midp_cursor_quantity(MidpCursor *cursor);

bool midp_cursor_starts_with(MidpCursor cursor, const char *text);

#endif
