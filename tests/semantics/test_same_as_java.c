/* Prints in C what Semantics.java prints on the host's Java, and compares the two. */
#include "support/process.h"
#include "support/rig.h"

#include <inttypes.h>
#include <stdio.h>

static const int64_t edges[] = {0,         1,        -1,    2,         -7,        31,
                                32,        33,       63,    64,        127,       128,
                                255,       32768,    65535, INT32_MAX, INT32_MIN, INT64_C(1) << 32,
                                INT64_MAX, INT64_MIN};

#define ZERO "\xC0\x80"
#define HIGH_SURROGATE "\xED\xA0\xBD"
#define LOW_SURROGATE "\xED\xB8\x80"
static const char *const texts[] = {
    "",      "a",   "ab",  "abab", "AB",           " \t",         " a b\n",      (ZERO "a" ZERO),
    "héllo", "При", "пРи", "a😀b",  HIGH_SURROGATE, LOW_SURROGATE, "\xEF\xBF\xBF"};
static const char *const numerals[] = {"",
                                       "-",
                                       "0",
                                       "-0",
                                       "007",
                                       " 1",
                                       "1x",
                                       "zZ",
                                       "2147483647",
                                       "2147483648",
                                       "-2147483648",
                                       "-2147483649",
                                       "9223372036854775807",
                                       "9223372036854775808",
                                       "-9223372036854775808"};
static const char *const encodings[] = {"ISO-8859-1", "UTF-8", "UTF-16BE", "none"};
static const int32_t indices[] = {INT32_MIN, -1, 0, 1, 2, 3, 4, 5, INT32_MAX};
static const int32_t radixes[] = {1, 2, 10, 16, 36, 37};
static const int32_t fields[] = {
    MIDP_CALENDAR_YEAR,        MIDP_CALENDAR_MONTH,  MIDP_CALENDAR_DATE,
    MIDP_CALENDAR_HOUR_OF_DAY, MIDP_CALENDAR_MINUTE, MIDP_CALENDAR_MILLISECOND,
    MIDP_CALENDAR_HOUR,        MIDP_CALENDAR_AM_PM,  MIDP_CALENDAR_DAY_OF_WEEK};

static MidpPhone *phone;
static MidpRandom *dice;
static FILE *out;

/* ---- Showing ---- */

static void line(const char *title)
{
    fprintf(out, "\n%s", title);
}

static void show_numbers(const int64_t *numbers, size_t count)
{
    for (size_t index = 0; index < count; index++)
        fprintf(out, " %" PRId64, numbers[index]);
}

#define SHOW(...)                                                                                  \
    show_numbers((int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void show_text(const char *string)
{
    fputs(" '", out);
    uint16_t unit;
    for (int32_t index = 0; index < midp_string_length(string); index++)
        if (midp_string_char_at(phone, string, index, &unit) == MIDP_OK)
            fprintf(out, "%x.", unit);
}

/* Shows the exception if there was one. */
static bool succeeds(MidpStatus status)
{
    if (status != MIDP_OK)
        fprintf(out, " %s", midp_status_name(status));
    return status == MIDP_OK;
}

/* ---- Numbers ---- */

static void arithmetic(int64_t x, int64_t y)
{
    int32_t a = midp_to_int(x), b = midp_to_int(y), narrow;
    int64_t wide;
    line("int");
    SHOW(a, b, midp_int_add(a, b), midp_int_subtract(a, b), midp_int_multiply(a, b),
         midp_int_negate(a), midp_int_shift_left(a, b), midp_int_shift_right(a, b),
         midp_int_shift_right_unsigned(a, b), midp_math_abs(a), midp_math_min(a, b),
         midp_math_max(a, b));
    if (succeeds(midp_int_divide(phone, a, b, &narrow)))
        SHOW(narrow);
    if (succeeds(midp_int_remainder(phone, a, b, &narrow)))
        SHOW(narrow);
    line("long");
    SHOW(x, y, midp_long_add(x, y), midp_long_subtract(x, y), midp_long_multiply(x, y),
         midp_long_negate(x), midp_long_shift_left(x, b), midp_long_shift_right(x, b),
         midp_long_shift_right_unsigned(x, b), midp_math_abs_long(x), midp_math_min_long(x, y),
         midp_math_max_long(x, y));
    if (succeeds(midp_long_divide(phone, x, y, &wide)))
        SHOW(wide);
    if (succeeds(midp_long_remainder(phone, x, y, &wide)))
        SHOW(wide);
    line("casts and fixed point");
    SHOW(midp_to_byte(x), midp_to_short(x), midp_to_char(x), midp_fixed_from_int(a, 8),
         midp_fixed_to_int(a, 8), midp_fixed_multiply(a, b, 16));
    if (succeeds(midp_fixed_divide(phone, a, b, 16, &narrow)))
        SHOW(narrow);
}

static void to_string(int64_t x)
{
    int32_t a = midp_to_int(x);
    line("toString");
    show_text(midp_integer_to_string(phone, a));
    show_text(midp_long_to_string(phone, x));
    show_text(midp_integer_to_hex_string(phone, a));
    show_text(midp_integer_to_octal_string(phone, a));
    show_text(midp_integer_to_binary_string(phone, a));
    for (int i = 0; i < COUNT(radixes); i++) {
        show_text(midp_integer_to_string_radix(phone, a, radixes[i]));
        show_text(midp_long_to_string_radix(phone, x, radixes[i]));
    }
}

static void parse(const char *numeral)
{
    int32_t narrow;
    int64_t wide;
    line("parse");
    if (succeeds(midp_integer_parse_int(phone, numeral, &narrow)))
        SHOW(narrow);
    if (succeeds(midp_long_parse_long(phone, numeral, &wide)))
        SHOW(wide);
    for (int i = 0; i < COUNT(radixes); i++) {
        if (succeeds(midp_integer_parse_int_radix(phone, numeral, radixes[i], &narrow)))
            SHOW(narrow);
        if (succeeds(midp_long_parse_long_radix(phone, numeral, radixes[i], &wide)))
            SHOW(wide);
    }
}

/* ---- Strings ---- */

static void at_index(const char *s, int32_t index)
{
    uint16_t unit, chars[8];
    const char *part;
    int32_t length = midp_string_length(s);
    ASSERT_OK(midp_string_get_chars(phone, s, 0, length, chars, COUNT(chars), 0));
    line("index");
    show_text(s);
    SHOW(index, midp_string_index_of_char_from(s, 'b', index),
         midp_string_last_index_of_from(s, 'a', index));
    if (succeeds(midp_string_char_at(phone, s, index, &unit)))
        SHOW(unit);
    if (succeeds(midp_string_substring_from(phone, s, index, &part)))
        show_text(part);
    for (int i = 0; i < COUNT(indices); i++) {
        if (succeeds(midp_string_substring(phone, s, index, indices[i], &part)))
            show_text(part);
        if (succeeds(midp_string_new_from_chars(phone, chars, length, index, indices[i], &part)))
            show_text(part);
    }
}

static void one_string(const char *s)
{
    line("string");
    show_text(s);
    SHOW(midp_string_length(s), midp_string_hash_code(s));
    show_text(midp_string_trim(phone, s));
    show_text(midp_string_to_lower_case(phone, s));
    show_text(midp_string_to_upper_case(phone, s));
    show_text(midp_string_replace(phone, s, 'a', 0x416));
    SHOW(midp_string_index_of_char(s, 'b'), midp_string_last_index_of(s, 'a'));
    bool is_half = midp_string_equals(s, HIGH_SURROGATE) || midp_string_equals(s, LOW_SURROGATE);
    for (int i = 0; i < COUNT(encodings) && !is_half; i++) {
        int8_t bytes[32];
        int32_t count;
        const char *read;
        if (succeeds(midp_string_get_bytes_encoded(phone, s, encodings[i], bytes, COUNT(bytes),
                                                   &count)) &&
            succeeds(midp_string_new_from_bytes(phone, bytes, count, 0, count, &read)))
            show_text(read);
    }
    for (int i = 0; i < COUNT(indices); i++)
        at_index(s, indices[i]);
}

static void two_strings(const char *s, const char *t)
{
    line("strings");
    show_text(s);
    show_text(t);
    SHOW(midp_string_equals(s, t), midp_string_compare_to(s, t), midp_string_starts_with(s, t),
         midp_string_ends_with(s, t), midp_string_index_of(s, t));
    show_text(midp_string_concat(phone, s, t));
    SHOW(midp_string_hash_code(midp_string_concat(phone, s, t)));
    for (int i = 0; i < COUNT(indices); i++)
        SHOW(midp_string_index_of_from(s, t, indices[i]),
             midp_string_starts_with_at(s, t, indices[i]),
             midp_string_region_matches(s, true, indices[i], t, 0, 2),
             midp_string_region_matches(s, false, 0, t, 1, midp_math_max(indices[i], -1)));
}

static int32_t below(int32_t limit)
{
    return midp_int_shift_right_unsigned(midp_random_next_int(dice), 1) % limit;
}

static MidpStatus edit(MidpStringBuffer *buffer)
{
    int32_t kind = below(11);
    int32_t i = below(midp_string_buffer_length(buffer) + 3) - 1;
    int32_t j = below(40) - 1;
    const char *text = texts[below(11)];
    uint16_t unit;
    switch (kind) {
    case 0:
        midp_string_buffer_append(buffer, text);
        midp_string_buffer_append_boolean(buffer, j > 9);
        return MIDP_OK;
    case 1:
        midp_string_buffer_append_char(buffer, midp_to_char(midp_int_multiply(j, 50)));
        midp_string_buffer_append_number(buffer, -j);
        return MIDP_OK;
    case 2:
        return midp_string_buffer_insert(buffer, i, text);
    case 3:
        return midp_string_buffer_insert_char(buffer, i, 'x');
    case 4:
        return midp_string_buffer_insert_number(buffer, i, -j);
    case 5:
        return midp_string_buffer_delete(buffer, i, j);
    case 6:
        return midp_string_buffer_delete_char_at(buffer, i);
    case 7:
        return midp_string_buffer_set_char_at(buffer, i, 'y');
    case 8:
        return midp_string_buffer_set_length(buffer, j);
    case 9:
        MIDP_TRY(midp_string_buffer_char_at(buffer, i, &unit));
        midp_string_buffer_append_char(buffer, unit);
        return MIDP_OK;
    default:
        midp_string_buffer_reverse(buffer);
        return MIDP_OK;
    }
}

/* ---- The rest ---- */

static void calendar(void)
{
    MidpCalendar *made;
    int32_t value;
    ASSERT_OK(midp_calendar_get_instance(phone, &made));
    midp_calendar_set_time(made, (int64_t)midp_random_next_int(dice) * 999);
    int32_t field = fields[1 + below(5)];
    ASSERT_OK(midp_calendar_set(made, field, below(90) - 20));
    line("calendar");
    for (int i = 0; i < COUNT(fields); i++)
        if (succeeds(midp_calendar_get(made, fields[i], &value)))
            SHOW(value);
    SHOW(midp_calendar_get_time(made));
}

static void arraycopy(int32_t from, int32_t to)
{
    line("arraycopy");
    for (int i = 0; i < COUNT(indices); i++) {
        int32_t array[] = {1, 2, 3, 4};
        if (succeeds(midp_system_arraycopy(phone, array, 4, from, array, 4, to, indices[i],
                                           sizeof *array)))
            SHOW(array[0] * 1000 + array[1] * 100 + array[2] * 10 + array[3]);
    }
}

static void show_all_numbers(void)
{
    for (int i = 0; i < COUNT(edges); i++)
        for (int j = 0; j < COUNT(edges); j++)
            arithmetic(edges[i], edges[j]);
    for (int round = 0; round < 500; round++) {
        int64_t x = midp_random_next_long(dice);
        arithmetic(x, midp_long_shift_right(midp_random_next_long(dice), round));
    }
    for (int i = 0; i < COUNT(edges); i++)
        to_string(edges[i]);
    for (int i = 0; i < COUNT(numerals); i++)
        parse(numerals[i]);
}

static void show_all_text(void)
{
    for (int i = 0; i < COUNT(texts); i++) {
        one_string(texts[i]);
        for (int j = 0; j < COUNT(texts); j++)
            two_strings(texts[i], texts[j]);
    }
    MidpStringBuffer *buffer;
    ASSERT_OK(midp_string_buffer_new_from_string(phone, "start", &buffer));
    for (int round = 0; round < 1000; round++) {
        line("buffer");
        if (succeeds(edit(buffer)))
            show_text(round % 2 ? midp_string_buffer_text(buffer)
                                : midp_string_buffer_to_string(buffer));
    }
}

TEST(numbers_text_dates_and_copies_are_as_in_java)
{
    enter_scratch_folder();
    out = fopen("c.txt", "w");
    ck_assert_ptr_nonnull(out);
    phone = rig_open((Scenario){.untraced = true})->phone;
    ASSERT_OK(midp_random_new_with_seed(phone, 1, &dice));
    show_all_numbers();
    show_all_text();
    for (int round = 0; round < 200; round++)
        calendar();
    for (int i = 0; i < COUNT(indices); i++)
        for (int j = 0; j < COUNT(indices); j++)
            arraycopy(indices[i], indices[j]);
    fclose(out);
    Outcome outcome =
        run_command("diff '%s' c.txt >differences || { head -c 3000 differences; exit 1; }",
                    BUILD_FOLDER "/tests/semantics/java.txt");
    ck_assert_msg(outcome.status == 0, "they differ:\n%.3000s", outcome.output);
}
