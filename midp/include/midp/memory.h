/* Java's `new`, for a game's own structs and arrays: zeroed memory that the phone frees at the end.
 *
 *     Shot *shot;
 *     int8_t *tiles;
 *     MIDP_TRY(MIDP_NEW(phone, &shot));                        // shot = new Shot()
 *     MIDP_TRY(MIDP_NEW_ARRAY(phone, width * height, &tiles)); // tiles = new byte[width * height]
 *
 * This memory is not counted: it never goes to midp_retain or midp_release. */
#ifndef MIDP_MEMORY_H
#define MIDP_MEMORY_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

#define MIDP_NEW(phone, result) MIDP_NEW_ARRAY(phone, 1, result)
#define MIDP_NEW_ARRAY(phone, length, result)                                                      \
    midp_allocate(phone, length, sizeof **(result), result)

/* `result` is the address of a pointer of any type. NegativeArraySizeException. */
MidpStatus midp_allocate(MidpPhone *phone, int32_t length, size_t element_size, void *result);

/* Frees it early, for a game that allocates without end. Ignores NULL. It is not for the strings
 * that the phone keeps. */
void midp_free(const void *memory);

/* `new Integer(value)` and `intValue()`, for a Vector or a Hashtable. The number is in the pointer
 * itself, so there is nothing to free, and equal numbers are equal pointers. Every number unboxes,
 * compares and serves as a key on every machine. A box is not NULL, with one exception that 32-bit
 * pointers force: there the box of -1496074865 is, so putting it as a Hashtable's value throws. */
void *midp_box(int32_t value);
int32_t midp_unbox(const void *box);

MIDP_END_DECLARATIONS

#endif
