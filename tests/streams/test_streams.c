/* The streams: a port of java/Streams.java, and what Java has no counterpart of. */
#include "streams/twin.h"

#include <string.h>

enum { BUFFER_SIZE = 5 };

static const int8_t sample[] = {0, 2, -61, 40, -1, 5};

static void write_one(MidpOutputStream *out)
{
    int32_t value = number();
    switch (pick(10)) {
    case 0:
        midp_output_stream_write(out, value);
        break;
    case 1:
        midp_data_output_stream_write_boolean(out, value < 0);
        break;
    case 2:
        midp_data_output_stream_write_byte(out, value);
        break;
    case 3:
        midp_data_output_stream_write_short(out, value);
        break;
    case 4:
        midp_data_output_stream_write_char(out, value);
        break;
    case 5:
        midp_data_output_stream_write_int(out, value);
        break;
    case 6:
        midp_data_output_stream_write_long(out, (int64_t)value * number());
        break;
    case 7:
        midp_data_output_stream_write_chars(out, word(pick(WORD_COUNT)));
        break;
    case 8:
        midp_output_stream_write_array(out, sample, COUNT(sample));
        break;
    default:
        midp_output_stream_write_range(out, sample, COUNT(sample), pick(8) - 1, 2);
        break;
    }
}

static int64_t read_one(MidpInputStream *in, int8_t *buffer)
{
    int32_t offset = pick(6) - 1, length = pick(5);
    switch (pick(18)) {
    case 0:
        return midp_input_stream_read(in);
    case 1:
        return midp_data_input_stream_read_boolean(in);
    case 2:
        return midp_data_input_stream_read_byte(in);
    case 3:
        return midp_data_input_stream_read_unsigned_byte(in);
    case 4:
        return midp_data_input_stream_read_short(in);
    case 5:
        return midp_data_input_stream_read_unsigned_short(in);
    case 6:
        return midp_data_input_stream_read_char(in);
    case 7:
        return midp_data_input_stream_read_int(in);
    case 8:
        return midp_data_input_stream_read_long(in);
    case 9:
        return midp_string_hash_code(midp_data_input_stream_read_utf(in));
    case 10:
        return midp_input_stream_read_array(in, buffer, BUFFER_SIZE);
    case 11:
        return midp_input_stream_read_range(in, buffer, BUFFER_SIZE, offset, length);
    case 12:
        return midp_input_stream_skip(in, offset);
    case 13:
        return midp_data_input_stream_skip_bytes(in, offset);
    case 14:
        midp_data_input_stream_read_fully(in, buffer, BUFFER_SIZE);
        return 0;
    case 15:
        midp_data_input_stream_read_fully_range(in, buffer, BUFFER_SIZE, offset, length + 1);
        return 0;
    case 16:
        midp_input_stream_mark(in, 0);
        return 0;
    default:
        midp_input_stream_reset(in);
        return 0;
    }
}

static void write_some(MidpPhone *phone, int8_t **data, int32_t *size)
{
    MidpOutputStream *out;
    MUST(midp_byte_array_output_stream_new(phone, &out));
    midp_data_output_stream_write_utf(out, word(pick(WORD_COUNT)));
    for (int count = pick(8); count > 0; count--) {
        write_one(out);
        say_thrown(midp_output_stream_catch(out));
    }
    say(midp_byte_array_output_stream_size(out));
    MUST(midp_byte_array_output_stream_to_byte_array(out, data, size));
    midp_release(out);
}

static void say_bytes(const int8_t *data, int32_t size)
{
    for (int32_t index = 0; index < size; index++)
        say(data[index]);
}

static void read_some(MidpPhone *phone, const int8_t *data, int32_t size)
{
    MidpInputStream *in;
    MUST(midp_byte_array_input_stream_new(phone, data, size, &in));
    say_string(midp_data_input_stream_read_utf(in));
    int32_t offset = pick(3), length = pick(30);
    MUST(midp_byte_array_input_stream_new_with_range(phone, data, size, offset, length, &in));
    int8_t buffer[BUFFER_SIZE] = {0};
    for (int count = 0; count < 8; count++) {
        int64_t value = read_one(in, buffer);
        say_outcome(midp_input_stream_catch(in), value);
        say(midp_input_stream_available(in));
    }
    say_bytes(buffer, BUFFER_SIZE);
}

static void use_streams(MidpPhone *phone)
{
    for (int round = 0; round < 1500; round++) {
        int8_t *data;
        int32_t size;
        write_some(phone, &data, &size);
        say_bytes(data, size);
        read_some(phone, data, size);
        midp_free(data);
    }
}

TEST(streams_agree_with_the_hosts_java)
{
    use_streams(twin_begin());
    assert_said("cat '" TWIN_FOLDER "/streams.txt'");
}

TEST(streams_fail_as_they_do_in_a_jar)
{
    use_streams(twin_begin_exact());
    assert_same_as_jar(5);
}

TEST(the_first_error_stops_reading_until_it_is_caught_and_is_not_traced)
{
    Rig *rig = rig_open((Scenario){0});
    MidpInputStream *in;
    ASSERT_OK(midp_byte_array_input_stream_new(rig->phone, sample, COUNT(sample), &in));
    ck_assert_str_eq(midp_data_input_stream_read_utf(in), "");
    ck_assert_int_eq(midp_data_input_stream_read_byte(in), 0);
    ck_assert_int_eq(midp_data_input_stream_read_long(in), 0);
    ck_assert_int_eq(midp_input_stream_read(in), -1);
    midp_throw(rig->phone, MIDP_EXCEPTION, "something else");
    ASSERT_THROWS(midp_input_stream_close(in), UTF_DATA_FORMAT);
    ASSERT_HAS(midp_status_message(rig->phone), "UTF-8");
    ASSERT_THROWS(midp_input_stream_catch(in), UTF_DATA_FORMAT);
    ck_assert_int_eq(midp_input_stream_read(in), 255);
    ASSERT_OK(midp_input_stream_check(in));
    ASSERT_LACKS(rig->trace.text, "throw");
}

TEST(a_stream_that_failed_gives_no_half_of_a_save)
{
    static char text[65537];
    MidpOutputStream *out;
    ASSERT_OK(midp_byte_array_output_stream_new(rig_open((Scenario){0})->phone, &out));
    memset(text, 'x', sizeof text - 1);
    midp_data_output_stream_write_utf(out, text + 1);
    ASSERT_OK(midp_output_stream_flush(out));
    midp_data_output_stream_write_utf(out, text);
    midp_data_output_stream_write_int(out, 1);
    ck_assert_int_eq(midp_byte_array_output_stream_size(out), 2 + 65535);
    int8_t *data;
    int32_t size;
    ASSERT_THROWS(midp_byte_array_output_stream_to_byte_array(out, &data, &size), UTF_DATA_FORMAT);
    ASSERT_THROWS(midp_output_stream_catch(out), UTF_DATA_FORMAT);
    midp_byte_array_output_stream_reset(out);
    ck_assert_int_eq(midp_byte_array_output_stream_size(out), 0);
    midp_data_output_stream_write_utf(out, NULL);
    ASSERT_THROWS(midp_output_stream_close(out), NULL_POINTER);
}

TEST(a_range_that_starts_before_its_array_is_never_read)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpInputStream *in;
    ASSERT_OK(midp_byte_array_input_stream_new_with_range(phone, sample, 6, -1, 4, &in));
    ck_assert_int_eq(midp_input_stream_read(in), -1);
    ASSERT_THROWS(midp_input_stream_check(in), ARRAY_INDEX_OUT_OF_BOUNDS);
}

TEST(a_resource_is_found_as_for_a_jar_and_a_missing_one_is_named)
{
    static const MidpResource resources[] = {
        {"/map", (const uint8_t *)"T", 1}, {"/game/map", (const uint8_t *)"B", 1}, {0}};
    MidpPhone *phone = rig_open((Scenario){.resources = resources})->phone;
    MidpInputStream *in;
    ASSERT_OK(midp_class_get_resource_as_stream(phone, "art/../map", &in));
    ck_assert_int_eq(midp_input_stream_read(in), 'T');
    ck_assert_int_eq(midp_input_stream_read(in), -1);
    ASSERT_OK(midp_class_get_resource_as_stream_beside(phone, "game/Main", "map", &in));
    ck_assert_int_eq(midp_input_stream_read(in), 'B');

    ASSERT_OK(midp_class_get_resource_as_stream(phone, "/lost", &in));
    ck_assert_ptr_null(in);
    int8_t buffer[BUFFER_SIZE];
    midp_data_input_stream_read_fully(in, buffer, BUFFER_SIZE);
    ck_assert_int_eq(midp_data_input_stream_skip_bytes(in, 1), 0);
    ck_assert_str_eq(midp_data_input_stream_read_utf(in), "");
    ASSERT_THROWS(midp_input_stream_close(in), NULL_POINTER);
    ASSERT_HAS(midp_status_message(phone), "/lost");
}
