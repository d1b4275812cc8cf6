#include "saves.h"

#include "record.h"

enum { POINTS_SIZE = 4 };

_Static_assert(NAME_SIZE + 1 + SCORE_COUNT * (POINTS_SIZE + 1 + NAME_SIZE) <= RECORD_CAPACITY,
               "a full table of scores fits in a record");

bool options_load(MidpPhone *phone, Options *options)
{
    *options = (Options){.difficulty = NORMAL, .blow_test = TEST_CENTRE};
    Record record = {0};
    MidpStatus status = record_load(phone, "options", &record);
    if (status != MIDP_OK)
        return status == MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION;

    Options saved;
    saved.difficulty = (Difficulty)record_read_number(&record, 1, DIFFICULTY_COUNT - 1);
    saved.blow_test = (BlowTest)record_read_number(&record, 1, TEST_COUNT - 1);
    saved.shows_overlay = record_read_number(&record, 1, 1);
    if (record_was_sound(&record))
        *options = saved;
    return record_was_sound(&record);
}

MidpStatus options_save(MidpPhone *phone, const Options *options)
{
    Record record = {0};
    record_write_number(&record, 1, options->difficulty);
    record_write_number(&record, 1, options->blow_test);
    record_write_number(&record, 1, options->shows_overlay);
    return record_save(phone, "options", &record);
}

bool scores_load(MidpPhone *phone, Scores *scores)
{
    *scores = (Scores){0};
    Record record = {0};
    MidpStatus status = record_load(phone, "scores", &record);
    if (status != MIDP_OK)
        return status == MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION;

    Scores saved = {0};
    record_read_text(&record, saved.last_name, NAME_SIZE);
    saved.count = record_read_number(&record, 1, SCORE_COUNT);
    for (Score *score = saved.best; score < saved.best + saved.count; score++) {
        score->points = record_read_number(&record, POINTS_SIZE, INT32_MAX);
        score->difficulty = (Difficulty)record_read_number(&record, 1, DIFFICULTY_COUNT - 1);
        record_read_text(&record, score->name, NAME_SIZE);
    }
    if (record_was_sound(&record))
        *scores = saved;
    return record_was_sound(&record);
}

MidpStatus scores_save(MidpPhone *phone, const Scores *scores)
{
    Record record = {0};
    record_write_text(&record, scores->last_name);
    record_write_number(&record, 1, scores->count);
    for (const Score *score = scores->best; score < scores->best + scores->count; score++) {
        record_write_number(&record, POINTS_SIZE, score->points);
        record_write_number(&record, 1, score->difficulty);
        record_write_text(&record, score->name);
    }
    return record_save(phone, "scores", &record);
}
