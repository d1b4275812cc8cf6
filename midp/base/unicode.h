/* Single characters: their case, their marks, their surrogate pairs, and their form in UTF-8. */
#ifndef MIDP_BASE_UNICODE_H
#define MIDP_BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MIDP_REPLACEMENT = 0xFFFD,
    MIDP_FIRST_SUPPLEMENTARY = 0x10000,
    MIDP_LAST_CHARACTER = 0x10FFFF
};

/* ---- Case: one letter for one, in the Latin, Greek and Cyrillic alphabets ---- */

uint16_t midp_to_lower_case(uint16_t unit);
uint16_t midp_to_upper_case(uint16_t unit);
bool midp_is_lower_case(uint16_t unit);
bool midp_is_upper_case(uint16_t unit);

/* ---- Combining marks: accents that follow their letter as characters of their own ---- */

static inline bool midp_is_combining_mark(uint16_t unit)
{
    return unit >= 0x300 && unit < 0x370;
}

/* The Vietnamese vowel that the letter and the mark make, or 0. A vowel's two marks may come in
 * either order. */
uint16_t midp_compose(uint16_t letter, uint16_t mark);

/* ---- A character from MIDP_FIRST_SUPPLEMENTARY on takes two units ---- */

static inline bool midp_is_high_surrogate(uint32_t unit)
{
    return unit >> 10 == 0xD800 >> 10;
}

static inline bool midp_is_low_surrogate(uint32_t unit)
{
    return unit >> 10 == 0xDC00 >> 10;
}

static inline uint16_t midp_high_surrogate(uint32_t character)
{
    return (uint16_t)(0xD800 | (character - MIDP_FIRST_SUPPLEMENTARY) >> 10);
}

static inline uint16_t midp_low_surrogate(uint32_t character)
{
    return (uint16_t)(0xDC00 | (character & 0x3FF));
}

static inline uint32_t midp_join_surrogates(uint32_t first, uint32_t second)
{
    return MIDP_FIRST_SUPPLEMENTARY + ((first & 0x3FF) << 10 | (second & 0x3FF));
}

/* Returns how many units it wrote. */
static inline int32_t midp_utf16_write(uint32_t character, uint16_t *units)
{
    if (character < MIDP_FIRST_SUPPLEMENTARY) {
        units[0] = (uint16_t)character;
        return 1;
    }
    units[0] = midp_high_surrogate(character);
    units[1] = midp_low_surrogate(character);
    return 2;
}

/* ---- UTF-8, in which Java gives zero two bytes ---- */

/* How many bytes follow this one; 0 if it begins no sequence. */
int midp_utf8_continuations(uint8_t lead);

/* Whether the character is in range, and its UTF-8 form has that many continuation bytes. */
bool midp_utf8_is_valid(uint32_t character, int continuations);

/* Returns how many bytes it wrote, from 1 to 4. */
int midp_utf8_write(uint32_t character, uint8_t *bytes);

#endif
