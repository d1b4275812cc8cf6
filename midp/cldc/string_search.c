/* The part of <midp/string.h> that only reads. */
#include "base/units.h"

#include <midp/string.h>

int32_t midp_string_length(const char *string)
{
    return (int32_t)midp_text_from_string(string).length;
}

int32_t midp_string_hash_code(const char *string)
{
    return midp_units_hash(midp_text_from_string(string));
}

bool midp_string_equals(const char *string, const char *other)
{
    return other && midp_string_compare_to(string, other) == 0;
}

int32_t midp_string_compare_to(const char *string, const char *other)
{
    return midp_units_compare(midp_text_from_string(string), midp_text_from_string(other));
}

bool midp_string_region_matches(const char *string, bool ignore_case, int32_t offset,
                                const char *other, int32_t other_offset, int32_t length)
{
    return midp_units_regions_match(midp_text_from_string(string), offset,
                                    midp_text_from_string(other), other_offset, length,
                                    ignore_case);
}

bool midp_string_starts_with(const char *string, const char *prefix)
{
    return midp_string_starts_with_at(string, prefix, 0);
}

bool midp_string_starts_with_at(const char *string, const char *prefix, int32_t offset)
{
    return midp_units_match(midp_text_from_string(string), offset, midp_text_from_string(prefix));
}

bool midp_string_ends_with(const char *string, const char *suffix)
{
    return midp_string_starts_with_at(string, suffix,
                                      midp_string_length(string) - midp_string_length(suffix));
}

int32_t midp_string_index_of(const char *string, const char *part)
{
    return midp_string_index_of_from(string, part, 0);
}

int32_t midp_string_index_of_from(const char *string, const char *part, int32_t start)
{
    return midp_units_find(midp_text_from_string(string), midp_text_from_string(part), start);
}

int32_t midp_string_index_of_char(const char *string, int32_t character)
{
    return midp_string_index_of_char_from(string, character, 0);
}

int32_t midp_string_index_of_char_from(const char *string, int32_t character, int32_t start)
{
    return midp_units_find_unit(midp_text_from_string(string), character, start);
}

int32_t midp_string_last_index_of(const char *string, int32_t character)
{
    return midp_string_last_index_of_from(string, character, INT32_MAX);
}

int32_t midp_string_last_index_of_from(const char *string, int32_t character, int32_t start)
{
    return midp_units_find_last_unit(midp_text_from_string(string), character, start);
}
