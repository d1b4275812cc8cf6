/* What Java cannot show: who owns a string, and which failures are traced. */
#include "lang/string_pool.h"
#include "support/rig.h"

#include <string.h>

static MidpPhone *open_phone(void)
{
    return rig_open((Scenario){0})->phone;
}

TEST(equal_strings_are_kept_once_however_many_others_there_are)
{
    MidpPhone *phone = open_phone();
    const char *first = midp_string_format(phone, "Level %d", 7);
    for (int32_t number = 0; number < 1000; number++)
        midp_integer_to_string(phone, number);
    ck_assert_ptr_eq(midp_string_trim(phone, " Level 7 "), first);
    ck_assert_str_eq(first, "Level 7");
}

TEST(a_string_lasts_until_each_result_is_released)
{
    MidpPhone *phone = open_phone();
    midp_string_release(phone, "before there are any");
    const char *kept = midp_string_new(phone, "kept");
    midp_string_release(phone, midp_string_concat(phone, "ke", "pt"));
    midp_string_release(phone, "kept");
    midp_string_release(phone, NULL);
    ck_assert_str_eq(kept, "kept");
    ck_assert_uint_eq(midp_string_pool_count(phone), 1);
    midp_string_release(phone, kept);
    ck_assert_uint_eq(midp_string_pool_count(phone), 0);
}

TEST(a_passing_text_is_cut_to_fit_and_a_kept_one_is_not)
{
    ck_assert_str_eq(midp_format("Score: %d", -5).text, "Score: -5");
    ck_assert_uint_eq(strlen(midp_format("%900d", 1).text), sizeof(MidpFormatted) - 1);
    ck_assert_uint_eq(strlen(midp_string_format(open_phone(), "%900d", 1)), 900);
}

TEST(a_buffer_can_take_in_its_own_text)
{
    MidpStringBuffer *buffer;
    ASSERT_OK(midp_string_buffer_new(open_phone(), &buffer));
    midp_string_buffer_append(buffer, NULL);
    for (int round = 0; round < 6; round++)
        ASSERT_OK(midp_string_buffer_insert(buffer, 0, midp_string_buffer_text(buffer)));
    ck_assert_int_eq(count_occurrences(midp_string_buffer_text(buffer), "null"), 64);
    midp_release(buffer);
}

TEST(bytes_are_counted_written_and_read_back)
{
    MidpPhone *phone = open_phone();
    int8_t bytes[4];
    int32_t count;
    const char *read;
    ASSERT_OK(midp_string_get_bytes(phone, "héllo", NULL, 0, &count));
    ck_assert_int_eq(count, 5);
    ASSERT_THROWS(midp_string_get_bytes(phone, "héllo", bytes, 4, &count),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_OK(midp_string_get_bytes_encoded(phone, "aЖ", "UTF-8", bytes, 4, &count));
    ASSERT_OK(midp_string_new_from_encoded(phone, bytes, count, 1, 2, "UTF-8", &read));
    ck_assert_str_eq(read, "Ж");
}

TEST(only_the_failures_that_the_java_library_traces_are_traced)
{
    Rig *rig = rig_open((Scenario){0});
    MidpPhone *phone = rig->phone;
    int32_t number;
    const char *text;
    rig_run(rig, 1);
    ASSERT_THROWS(midp_int_divide(phone, 1, 0, &number), ARITHMETIC);
    ASSERT_THROWS(midp_integer_parse_int(phone, NULL, &number), NUMBER_FORMAT);
    ASSERT_THROWS(midp_string_substring(phone, "a", 0, 2, &text), STRING_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_string_substring_from(phone, NULL, 0, &text), NULL_POINTER);
    ASSERT_THROWS(midp_string_new_from_bytes(phone, NULL, 0, 0, 0, &text), NULL_POINTER);
    ASSERT_THROWS(midp_system_arraycopy(phone, "a", 1, 0, &number, 1, 0, 2, 1),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_LACKS(rig->trace.text, "throw");
    ASSERT_THROWS(midp_string_new_from_chars(phone, (uint16_t[]){'a'}, 1, 0, 2, &text),
                  STRING_INDEX_OUT_OF_BOUNDS);
    ASSERT_HAS(rig->trace.text, "throw java.lang.StringIndexOutOfBoundsException");
}
