/* What Java cannot show: who owns a string, and which failures are traced. */
#include "cldc/cldc.h"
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

TEST(a_formatted_text_is_whole)
{
    int longest = (int)sizeof((MidpFormatted){""}.text) - 1;
    ck_assert_str_eq(midp_format("Score: %d", -5).text, "Score: -5");
    ck_assert_uint_eq(strlen(midp_format("%900d", 1).text), 900);
    ck_assert_uint_eq(strlen(midp_format("%*d", longest, 1).text), longest);
    ck_assert_uint_eq(strlen(midp_string_format(open_phone(), "%90000d", 1)), 90000);
}

static MidpStatus draw_too_much(Rig *rig)
{
    return midp_graphics_draw_string(rig->g, midp_format("%9000d", 1).text, 0, 0, 0);
}

TEST(drawing_a_text_that_midp_format_could_not_hold_fails_and_says_why)
{
    Rig *rig = rig_open((Scenario){.shown = true, .paint = draw_too_much});
    rig_run(rig, 100);
    ASSERT_HAS(rig->reports.text, "IllegalArgumentException");
    ASSERT_HAS(rig->reports.text, "9000 bytes");
    ASSERT_HAS(rig->reports.text, "midp_string_format");
}

TEST(a_text_that_midp_format_could_not_hold_is_neither_shown_nor_saved)
{
    MidpPhone *phone = open_phone();
    MidpFormatted lost = midp_format("%*d", (int)sizeof lost.text, 1);
    const char *text = midp_string_concat(phone, "joined to ", lost.text);
    MidpForm *form;
    MidpTextBox *box;
    MidpOutputStream *out;
    ASSERT_THROWS(midp_form_new(phone, text, &form), ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_form_new(phone, NULL, &form));
    ASSERT_THROWS(midp_form_append_string(form, text, NULL), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_text_box_new(phone, NULL, text, 9000, 0, &box), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_string_get_bytes(phone, text, NULL, 0, &(int32_t){0}), ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_byte_array_output_stream_new(phone, &out));
    midp_data_output_stream_write_utf(out, text);
    ASSERT_THROWS(midp_output_stream_close(out), ILLEGAL_ARGUMENT);
    ASSERT_HAS(midp_status_message(phone), "midp_format");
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
