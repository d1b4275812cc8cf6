/* The best score and the number of games played, kept in one record. The body of each `try` is a
 * function, and its caller is the `catch` or the `finally`. */
#include "shooter.h"

static MidpStatus read_scores(Scores *scores, MidpPhone *phone)
{
    MidpRecordStore *store;
    const int8_t *record;
    int32_t length;
    MidpInputStream *in;
    MIDP_TRY(midp_record_store_open_record_store(phone, "scores", false, &store));
    MIDP_TRY(midp_record_store_get_record(store, 1, &record, &length));
    MIDP_TRY(midp_record_store_close_record_store(store));
    MIDP_TRY(midp_byte_array_input_stream_new(phone, record, length, &in));
    scores->best = midp_data_input_stream_read_int(in);
    scores->games = midp_data_input_stream_read_short(in);
    return midp_input_stream_check(in);
}

void scores_load(Scores *scores, MidpPhone *phone)
{
    if (read_scores(scores, phone) != MIDP_OK)
        scores->best = scores->games = 0;
}

static MidpStatus put_record(MidpRecordStore *store, const int8_t *record, int32_t length)
{
    int32_t count;
    MIDP_TRY(midp_record_store_get_num_records(store, &count));
    if (count == 0)
        return midp_record_store_add_record(store, record, length, 0, length, NULL);
    return midp_record_store_set_record(store, 1, record, length, 0, length);
}

static MidpStatus write_record(MidpPhone *phone, const int8_t *record, int32_t length)
{
    MidpRecordStore *store;
    MIDP_TRY(midp_record_store_open_record_store(phone, "scores", true, &store));
    MidpStatus status = put_record(store, record, length);
    MIDP_TRY(midp_record_store_close_record_store(store));
    return status;
}

/* The stream and its bytes are few, and are freed with the phone. */
static MidpStatus write_scores(const Scores *scores, MidpPhone *phone)
{
    MidpOutputStream *out;
    int8_t *record;
    int32_t length;
    MIDP_TRY(midp_byte_array_output_stream_new(phone, &out));
    midp_data_output_stream_write_int(out, scores->best);
    midp_data_output_stream_write_short(out, scores->games);
    MIDP_TRY(midp_byte_array_output_stream_to_byte_array(out, &record, &length));
    return write_record(phone, record, length);
}

void scores_add(Scores *scores, MidpPhone *phone, int32_t score)
{
    scores->best = midp_math_max(scores->best, score);
    scores->games++;
    /* If the phone is full, the score lasts until the game is closed. */
    (void)write_scores(scores, phone);
}
