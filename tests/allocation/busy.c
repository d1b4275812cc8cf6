#include "allocation/busy.h"

enum { ENOUGH_TO_GROW = 20 };

typedef struct {
    MidpPhone *phone;
    MidpForm *form;
    int32_t records_added;
} Busy;

static MidpStatus show_number(const Busy *busy, int64_t number)
{
    return midp_form_append_string(busy->form, midp_format("%lld", (long long)number).text, NULL);
}

static MidpStatus fill_collections(const Busy *busy)
{
    MidpVector *vector;
    MidpHashtable *table;
    MidpStringBuffer *buffer;
    MidpEnumeration *keys;
    MIDP_TRY(midp_vector_new(busy->phone, &vector));
    MIDP_TRY(midp_hashtable_new(busy->phone, MIDP_STRING_KEYS, &table));
    MIDP_TRY(midp_string_buffer_new_from_string(busy->phone, "keys", &buffer));
    for (int32_t index = 0; index < ENOUGH_TO_GROW; index++) {
        const char *key = midp_string_format(busy->phone, "key %d", index);
        MIDP_TRY(midp_vector_add_element(vector, key));
        MIDP_TRY(midp_hashtable_put(table, key, key));
        midp_string_buffer_append(buffer, midp_string_to_upper_case(busy->phone, key));
    }
    MIDP_TRY(midp_hashtable_keys(table, &keys));
    MIDP_TRY(show_number(busy, midp_vector_size(vector) + midp_hashtable_size(table)));
    return show_number(busy, midp_string_hash_code(midp_string_buffer_to_string(buffer)));
}

static MidpStatus count_record(void *context, MidpRecordStore *store, int32_t id)
{
    (void)store, (void)id;
    ((Busy *)context)->records_added++;
    return MIDP_OK;
}

static MidpStatus make_record(const Busy *busy, int8_t **bytes, int32_t *length)
{
    MidpRandom *random;
    MidpOutputStream *stream;
    MIDP_TRY(midp_random_new_with_seed(busy->phone, 1, &random));
    MIDP_TRY(midp_byte_array_output_stream_new_with_capacity(busy->phone, 4, &stream));
    for (int32_t index = 0; index < ENOUGH_TO_GROW; index++)
        midp_data_output_stream_write_int(stream, midp_random_next_int(random));
    return midp_byte_array_output_stream_to_byte_array(stream, bytes, length);
}

static MidpStatus save_records(Busy *busy)
{
    static const MidpRecordListener listener = {.record_added = count_record};
    MidpRecordStore *store;
    MidpRecordEnumeration *records;
    MidpInputStream *stream;
    int8_t *bytes;
    int32_t length, id;
    MIDP_TRY(make_record(busy, &bytes, &length));
    MIDP_TRY(midp_record_store_open_record_store(busy->phone, "saves", true, &store));
    MIDP_TRY(midp_record_store_add_record_listener(store, &listener, busy));
    MIDP_TRY(midp_record_store_enumerate_records(store, NULL, NULL, NULL, NULL, true, &records));
    for (int32_t index = 0; index < ENOUGH_TO_GROW; index++)
        MIDP_TRY(midp_record_store_add_record(store, bytes, length, index, length - index, NULL));
    MIDP_TRY(midp_record_enumeration_next_record_id(records, &id));
    MIDP_TRY(midp_record_store_set_record(store, id, bytes, length, 0, 1));
    MIDP_TRY(midp_record_store_delete_record(store, id));
    MIDP_TRY(midp_record_store_close_record_store(store));
    MIDP_TRY(midp_byte_array_input_stream_new(busy->phone, bytes, length, &stream));
    return show_number(busy,
                       (int64_t)busy->records_added + midp_data_input_stream_read_int(stream));
}

static MidpStatus draw_picture(void *context)
{
    const Busy *busy = context;
    MidpImage *image, *copy;
    MidpGraphics *g;
    MIDP_TRY(midp_image_create_image_with_size(busy->phone, 8, 8, &image));
    MIDP_TRY(midp_image_get_graphics(image, &g));
    midp_graphics_draw_line(g, 0, 0, 7, 7);
    MIDP_TRY(midp_graphics_draw_string(g, "山α", 0, 0, 0));
    MIDP_TRY(midp_image_create_image_from_image(busy->phone, image, &copy));
    return midp_form_append_image(busy->form, copy, NULL);
}

static MidpStatus work(void *context)
{
    Busy *busy = context;
    MidpCalendar *calendar;
    MidpTimer *timer;
    MidpTimerTask *task;
    MIDP_TRY(fill_collections(busy));
    MIDP_TRY(save_records(busy));
    MIDP_TRY(midp_calendar_get_instance(busy->phone, &calendar));
    MIDP_TRY(show_number(busy, midp_calendar_get_time(calendar)));
    MIDP_TRY(midp_timer_new(busy->phone, &timer));
    MIDP_TRY(midp_timer_task_new(busy->phone, draw_picture, busy, &task));
    return midp_timer_schedule(timer, task, 100);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Busy *busy = context;
    MidpThread *thread;
    busy->phone = phone;
    MIDP_TRY(midp_form_new(phone, "Busy", &busy->form));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_form_as_displayable(busy->form));
    MIDP_TRY(midp_thread_new(phone, work, busy, &thread));
    return midp_thread_start(thread);
}

const MidpMidletDescriptor busy_midlet = {
    .name = "Busy", .context_size = sizeof(Busy), .create = create};
