/* java.lang.String, for strings of UTF-8. A failure is traced only where the Java library's is, so
 * that a port's trace equals its original's. */
#include "base/base.h"
#include "cldc/cldc.h"

#include <inttypes.h>
#include <midp/string.h>
#include <stdarg.h>
#include <stdlib.h>

/* ---- The strings that the phone keeps ---- */

typedef struct {
    int64_t references;
    char string[];
} Entry;

struct MidpStringPool {
    MidpObject object;
    MidpTable entries; /* by their strings */
};

static void free_pool(void *object)
{
    MidpStringPool *pool = object;
    size_t position = 0;
    for (const char *string; midp_table_next(&pool->entries, &position, &string);)
        free((char *)string - offsetof(Entry, string));
    midp_table_free(&pool->entries);
}

static const MidpClass pool_class = {.size = sizeof(MidpStringPool), .free = free_pool};

static const char *keep(MidpPhone *phone, MidpText text)
{
    if (!phone->strings)
        phone->strings = midp_object_new(phone, &pool_class);
    Entry *made = phone->strings ? calloc(1, sizeof *made + midp_text_size(text)) : NULL;
    if (!made)
        return NULL;
    midp_text_write(text, made->string);
    Entry *entry = midp_table_get(&phone->strings->entries, made->string);
    if (!entry && midp_table_put(&phone->strings->entries, NULL, made->string, made))
        entry = made;
    else
        free(made);
    if (!entry)
        return NULL;
    entry->references++;
    return entry->string;
}

MidpStatus midp_string_keep(MidpPhone *phone, MidpText text, const char **string)
{
    const char *kept = keep(phone, text);
    if (!kept)
        return midp_fail_memory(phone);
    *string = kept;
    return MIDP_OK;
}

const char *midp_string_kept(MidpPhone *phone, MidpText text)
{
    const char *kept = keep(phone, text);
    return kept ? kept : midp_string_lost(phone);
}

const char *midp_string_lost(MidpPhone *phone)
{
    midp_report_uncaught(phone, midp_fail_memory(phone), "a string operation");
    return "";
}

size_t midp_string_pool_count(const MidpPhone *phone)
{
    return phone->strings ? phone->strings->entries.count : 0;
}

void midp_string_release(MidpPhone *phone, const char *string)
{
    MidpStringPool *pool = phone->strings;
    Entry *entry = string && pool ? midp_table_get(&pool->entries, string) : NULL;
    if (!entry || entry->string != string || --entry->references > 0)
        return;
    midp_table_remove(&pool->entries, string);
    free(entry);
}

static MidpStatus require_text(MidpPhone *phone, const char *string, MidpText *text)
{
    *text = midp_text_from_string(string ? string : "");
    return string ? midp_check_formatted(phone, string) : midp_throw_null(phone);
}

/* ---- Comparing and searching ---- */

int32_t midp_string_length(const char *string)
{
    return (int32_t)midp_text_from_string(string).length;
}

int32_t midp_string_hash_code(const char *string)
{
    return midp_text_hash(midp_text_from_string(string));
}

bool midp_string_equals(const char *string, const char *other)
{
    return other && midp_string_compare_to(string, other) == 0;
}

int32_t midp_string_compare_to(const char *string, const char *other)
{
    return midp_text_compare(midp_text_from_string(string), midp_text_from_string(other));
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

/* ---- Joining ---- */

const char *midp_string_format(MidpPhone *phone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *formatted = midp_format_allocated(format, arguments);
    va_end(arguments);
    if (!formatted)
        return midp_string_lost(phone);
    const char *string = midp_string_new(phone, formatted);
    free(formatted);
    return string;
}

const char *midp_string_concat(MidpPhone *phone, const char *string, const char *other)
{
    return midp_string_format(phone, "%s%s", string, other);
}

/* ---- Strings from strings ---- */

const char *midp_string_new(MidpPhone *phone, const char *string)
{
    return midp_string_kept(phone, midp_text_from_string(string));
}

const char *midp_string_trim(MidpPhone *phone, const char *string)
{
    return midp_string_kept(phone, midp_units_trim(midp_text_from_string(string)));
}

/* Either a change of case, or one character for another. */
typedef struct {
    uint16_t (*to_case)(uint16_t unit);
    uint16_t from, to;
} Change;

static const char *change_each(MidpPhone *phone, const char *string, Change change)
{
    MidpText text = midp_text_from_string(string);
    int32_t length = (int32_t)text.length;
    uint16_t *units = calloc((size_t)length + 1, sizeof *units);
    if (!units)
        return midp_string_lost(phone);
    midp_units_copy(text, units);
    for (int32_t index = 0; index < length; index++)
        if (change.to_case)
            units[index] = change.to_case(units[index]);
        else if (units[index] == change.from)
            units[index] = change.to;
    const char *changed = midp_string_kept(phone, midp_text_from_units(units, length));
    free(units);
    return changed;
}

const char *midp_string_to_lower_case(MidpPhone *phone, const char *string)
{
    return change_each(phone, string, (Change){.to_case = midp_to_lower_case});
}

const char *midp_string_to_upper_case(MidpPhone *phone, const char *string)
{
    return change_each(phone, string, (Change){.to_case = midp_to_upper_case});
}

const char *midp_string_replace(MidpPhone *phone, const char *string, uint16_t old_character,
                                uint16_t new_character)
{
    return change_each(phone, string, (Change){.from = old_character, .to = new_character});
}

MidpStatus midp_string_substring(MidpPhone *phone, const char *string, int32_t start, int32_t end,
                                 const char **part)
{
    MidpText text;
    MIDP_TRY(require_text(phone, string, &text));
    MIDP_TRY(midp_units_slice(phone, start, end, &text));
    return midp_string_keep(phone, text, part);
}

MidpStatus midp_string_substring_from(MidpPhone *phone, const char *string, int32_t start,
                                      const char **part)
{
    return midp_string_substring(phone, string, start, string ? midp_string_length(string) : 0,
                                 part);
}

/* ---- Characters ---- */

MidpStatus midp_string_char_at(MidpPhone *phone, const char *string, int32_t index,
                               uint16_t *character)
{
    MidpText text;
    MIDP_TRY(require_text(phone, string, &text));
    return midp_units_at(phone, text, index, character);
}

const char *midp_string_value_of_char(MidpPhone *phone, uint16_t character)
{
    return midp_string_kept(phone, midp_text_from_units(&character, 1));
}

static MidpStatus check_source(MidpPhone *phone, const void *array, int32_t array_length,
                               int32_t offset, int32_t length)
{
    if (!array)
        return midp_throw_null(phone);
    return midp_check_range(phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, array_length, offset,
                            length);
}

MidpStatus midp_string_new_from_chars(MidpPhone *phone, const uint16_t *chars, int32_t chars_length,
                                      int32_t offset, int32_t length, const char **string)
{
    MIDP_TRY(check_source(phone, chars, chars_length, offset, length));
    return midp_string_keep(phone, midp_text_from_units(chars + offset, length), string);
}

MidpStatus midp_string_get_chars(MidpPhone *phone, const char *string, int32_t start, int32_t end,
                                 uint16_t *chars, int32_t chars_length, int32_t offset)
{
    MidpText text;
    MIDP_TRY(require_text(phone, string, &text));
    MIDP_TRY(midp_units_slice(phone, start, end, &text));
    if (!chars)
        return midp_throw_null(phone);
    MIDP_TRY(midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars_length, offset,
                              end - start));
    midp_units_copy(text, chars + offset);
    return MIDP_OK;
}

/* ---- Bytes ---- */

#define DEFAULT_ENCODING "ISO-8859-1"

static MidpStatus find_encoding(MidpPhone *phone, const char *name, MidpEncoding *encoding)
{
    MidpText text;
    MIDP_TRY(require_text(phone, name, &text));
    return midp_encoding_named(phone, text, encoding);
}

MidpStatus midp_string_new_from_bytes(MidpPhone *phone, const int8_t *bytes, int32_t bytes_length,
                                      int32_t offset, int32_t length, const char **string)
{
    return midp_string_new_from_encoded(phone, bytes, bytes_length, offset, length,
                                        DEFAULT_ENCODING, string);
}

MidpStatus midp_string_new_from_encoded(MidpPhone *phone, const int8_t *bytes, int32_t bytes_length,
                                        int32_t offset, int32_t length, const char *encoding,
                                        const char **string)
{
    MidpEncoding found;
    MIDP_TRY(find_encoding(phone, encoding, &found));
    MIDP_TRY(check_source(phone, bytes, bytes_length, offset, length));
    const uint8_t *source = (const uint8_t *)bytes + offset;
    int32_t count = midp_decode_all(found, source, length, NULL);
    uint16_t *units = calloc((size_t)count + 1, sizeof *units);
    if (!units)
        return midp_fail_memory(phone);
    midp_decode_all(found, source, length, units);
    MidpStatus status = midp_string_keep(phone, midp_text_from_units(units, count), string);
    free(units);
    return status;
}

MidpStatus midp_string_get_bytes(MidpPhone *phone, const char *string, int8_t *bytes,
                                 int32_t bytes_length, int32_t *count)
{
    return midp_string_get_bytes_encoded(phone, string, DEFAULT_ENCODING, bytes, bytes_length,
                                         count);
}

MidpStatus midp_string_get_bytes_encoded(MidpPhone *phone, const char *string, const char *encoding,
                                         int8_t *bytes, int32_t bytes_length, int32_t *count)
{
    MidpText text;
    MidpEncoding found;
    MIDP_TRY(require_text(phone, string, &text));
    MIDP_TRY(find_encoding(phone, encoding, &found));
    int64_t needed = midp_encode_all(found, text, NULL);
    if (needed > (bytes ? bytes_length : INT32_MAX))
        return midp_throw(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "%" PRId64 " bytes do not fit in the array", needed);
    *count = (int32_t)midp_encode_all(found, text, (uint8_t *)bytes);
    return MIDP_OK;
}
