/* A port of java/Saver.java takes turns with it at one saves folder. */
#include "streams/twin.h"

typedef struct {
    const char *name;
    int64_t time;
    int16_t level;
} Progress;

static MidpStatus load(MidpPhone *phone, MidpRecordStore *store, Progress *progress)
{
    const int8_t *data;
    int32_t count, size;
    MidpInputStream *in;
    MIDP_TRY(midp_record_store_get_num_records(store, &count));
    MIDP_TRY(midp_record_store_get_record(store, count, &data, &size));
    MIDP_TRY(midp_byte_array_input_stream_new(phone, data, size, &in));
    progress->name = midp_data_input_stream_read_utf(in);
    progress->time = midp_data_input_stream_read_long(in);
    progress->level = midp_data_input_stream_read_short(in);
    return midp_input_stream_close(in);
}

static MidpStatus save(MidpPhone *phone, MidpRecordStore *store, const Progress *progress)
{
    MidpOutputStream *out;
    MIDP_TRY(midp_byte_array_output_stream_new(phone, &out));
    midp_data_output_stream_write_utf(out, midp_format("%sП", progress->name).text);
    midp_data_output_stream_write_long(out, progress->time * 3);
    midp_data_output_stream_write_short(out, progress->level - 1);
    int8_t *data;
    int32_t size;
    MIDP_TRY(midp_byte_array_output_stream_to_byte_array(out, &data, &size));
    return midp_record_store_add_record(store, data, size, 0, size, NULL);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)context;
    MidpRecordStore *store;
    Progress progress;
    MIDP_TRY(midp_record_store_open_record_store(phone, "progress", false, &store));
    MIDP_TRY(load(phone, store, &progress));
    ck_assert_str_eq(progress.name, "é\xC0\x80\U0001F600П");
    ck_assert_int_eq(progress.time, -15000000000);
    ck_assert_int_eq(progress.level, -3);
    MIDP_TRY(save(phone, store, &progress));
    midp_midlet_notify_destroyed(midlet);
    return MIDP_OK;
}

TEST(a_port_reads_the_saves_of_its_jar_and_the_jar_reads_those_of_the_port)
{
    static const MidpProperty properties[] = {
        {"MIDlet-Name", "Twin"}, {"MIDlet-Vendor", "midp"}, {0}};
    static const MidpMidletDescriptor port = {
        .name = "Port", .properties = properties, .create = create};
    twin_begin();
    ck_assert_int_eq(run_command(RUN_TWIN " --midlet 2 --saves saves").status, 0);
    const char *arguments[] = {"port", "--headless", "--saves", "saves"};
    ck_assert_int_eq(midp_main(COUNT(arguments), (char **)arguments, &port), 0);

    say_string("é\xC0\x80\U0001F600ПП");
    say(-45000000000);
    say(-4);
    assert_said(RUN_TWIN " --midlet 2 --saves saves");
}
