/* A port of java/Exact.java: a call that fails in a JAR fails in the same way in C. */
#include "streams/twin.h"

#include <string.h>

enum { CALL_COUNT = 36, LONG_TEXT_LENGTH = 700 };

static int8_t bytes[] = {0, 1, -1};
static uint16_t chars[] = {'a', 'b'};

static const char *long_text(void)
{
    static char text[LONG_TEXT_LENGTH + 1];
    return memset(text, 'x', LONG_TEXT_LENGTH);
}

static MidpStatus fail_with_text(MidpPhone *phone, int call)
{
    MidpStringBuffer *buffer;
    const char *string;
    int32_t number;
    MUST(midp_string_buffer_new_from_string(phone, "abc", &buffer));
    switch (call) {
    case 0:
        return midp_string_char_at(phone, "abc", 3, chars);
    case 1:
        return midp_string_substring(phone, "abc", 2, 1, &string);
    case 2:
        return midp_string_get_chars(phone, "abc", 0, 3, chars, COUNT(chars), 0);
    case 3:
        return midp_string_get_chars(phone, "abc", 0, 1, NULL, 0, 0);
    case 4:
        return midp_string_get_bytes_encoded(phone, "abc", "none", NULL, 0, &number);
    case 5:
        return midp_string_get_bytes_encoded(phone, "abc", NULL, NULL, 0, &number);
    case 6:
        return midp_string_new_from_chars(phone, chars, COUNT(chars), 1, 2, &string);
    case 7:
        return midp_string_new_from_chars(phone, NULL, 0, 0, 1, &string);
    case 8:
        return midp_string_new_from_bytes(phone, bytes, COUNT(bytes), -1, 1, &string);
    case 9:
        return midp_string_new_from_encoded(phone, bytes, COUNT(bytes), 0, 1, long_text(), &string);
    case 10:
        return midp_string_buffer_new_from_string(phone, NULL, &buffer);
    case 11:
        return midp_string_buffer_set_length(buffer, -1);
    case 12:
        return midp_string_buffer_insert(buffer, 4, "x");
    case 13:
        return midp_string_buffer_delete(buffer, 4, 9);
    case 14:
        return midp_string_buffer_delete_char_at(buffer, 3);
    case 15:
        return midp_string_buffer_set_char_at(buffer, -1, 'x');
    case 16:
        return midp_integer_parse_int(phone, NULL, &number);
    case 17:
        return midp_integer_parse_int(phone, long_text(), &number);
    default:
        return midp_long_parse_long_radix(phone, "1", 37, &(int64_t){0});
    }
}

static MidpStatus fail_with_collections(MidpPhone *phone, int call)
{
    MidpVector *vector;
    MidpHashtable *table;
    MUST(midp_vector_new(phone, &vector));
    MUST(midp_vector_add_element(vector, "element"));
    MUST(midp_hashtable_new(phone, MIDP_STRING_KEYS, &table));
    switch (call) {
    case 19:
        return midp_vector_new_with_capacity(phone, -1, &vector);
    case 20:
        return midp_vector_copy_into(vector, bytes, 0);
    case 21:
        return midp_vector_copy_into(vector, NULL, 0);
    case 22:
        return midp_hashtable_new_with_capacity(phone, MIDP_STRING_KEYS, -1, &table);
    case 23:
        return midp_hashtable_put(table, "key", NULL);
    default:
        return midp_hashtable_put(table, NULL, "value");
    }
}

static MidpInputStream *open_range(MidpPhone *phone, int32_t offset, int32_t length)
{
    MidpInputStream *in;
    MUST(midp_byte_array_input_stream_new_with_range(phone, bytes, COUNT(bytes), offset, length,
                                                     &in));
    return in;
}

static MidpStatus fail_with_the_rest(MidpPhone *phone, int call)
{
    MidpInputStream *in;
    MidpOutputStream *out;
    MidpCalendar *calendar;
    int8_t *array;
    switch (call) {
    case 25:
        return midp_byte_array_output_stream_new_with_capacity(phone, -1, &out);
    case 26:
        return midp_byte_array_input_stream_new_with_range(phone, NULL, 1, 0, 1, &in);
    case 27:
        midp_input_stream_read(in = open_range(phone, -1, 3));
        return midp_input_stream_check(in);
    case 28:
        midp_input_stream_read_range(in = open_range(phone, 0, 3), NULL, 0, 0, 1);
        return midp_input_stream_check(in);
    case 29:
        MUST(midp_byte_array_output_stream_new(phone, &out));
        midp_data_output_stream_write_utf(out, NULL);
        return midp_output_stream_check(out);
    case 30:
        return midp_class_get_resource_as_stream(phone, NULL, &in);
    case 31:
        return midp_system_arraycopy(phone, NULL, 0, 0, bytes, COUNT(bytes), 0, 1, 1);
    case 32:
        return midp_system_arraycopy(phone, bytes, COUNT(bytes), 1, bytes, COUNT(bytes), 0, 3, 1);
    case 33:
        MUST(midp_calendar_get_instance(phone, &calendar));
        return midp_calendar_get(calendar, 3, &(int32_t){0});
    case 34:
        return MIDP_NEW_ARRAY(phone, call - 40, &array);
    default:
        midp_data_input_stream_read_int(in = open_range(phone, -2, 4));
        return midp_input_stream_check(in);
    }
}

static MidpStatus make_call(MidpPhone *phone, int call)
{
    if (call < 19)
        return fail_with_text(phone, call);
    return call < 25 ? fail_with_collections(phone, call) : fail_with_the_rest(phone, call);
}

TEST(calls_fail_as_they_do_in_a_jar)
{
    MidpPhone *phone = twin_begin_exact();
    for (int call = 0; call < CALL_COUNT; call++) {
        say(call);
        MidpStatus status = make_call(phone, call);
        ck_assert_msg(status != MIDP_OK, "call %d did not fail", call);
        say_thrown(status);
    }
    assert_same_as_jar(3);
}
