#include "rms/fixture.h"

#include <string.h>

Fixture fixture_open(const char *letters)
{
    Rig *rig = rig_open((Scenario){0});
    Fixture fixture = {rig, rig->phone, open_store(rig->phone, "store")};
    for (; *letters; letters++)
        add_text(fixture.store, (char[]){*letters, '\0'});
    return fixture;
}

MidpRecordStore *open_store(MidpPhone *phone, const char *name)
{
    MidpRecordStore *store = NULL;
    ASSERT_OK(midp_record_store_open_record_store(phone, name, true, &store));
    return store;
}

int32_t add_text(MidpRecordStore *store, const char *text)
{
    int32_t id = 0, length = (int32_t)strlen(text);
    ASSERT_OK(midp_record_store_add_record(store, (const int8_t *)text, length, 0, length, &id));
    return id;
}

MidpStatus set_text(MidpRecordStore *store, int32_t id, const char *text)
{
    int32_t length = (int32_t)strlen(text);
    return midp_record_store_set_record(store, id, (const int8_t *)text, length, 0, length);
}

static void join(Line *line, const int8_t *data, int32_t length)
{
    size_t used = strlen(line->text);
    ck_assert_uint_lt(used + (size_t)length, sizeof line->text);
    if (length > 0)
        memcpy(line->text + used, data, (size_t)length);
}

Line text_of(MidpRecordStore *store, int32_t id)
{
    Line line = {0};
    const int8_t *data = NULL;
    int32_t length = 0;
    ASSERT_OK(midp_record_store_get_record(store, id, &data, &length));
    join(&line, data, length);
    return line;
}

Line rest_of(MidpRecordEnumeration *enumeration)
{
    for (Line line = {0};;) {
        bool has_next = false;
        ASSERT_OK(midp_record_enumeration_has_next_element(enumeration, &has_next));
        if (!has_next)
            return line;
        const int8_t *data = NULL;
        int32_t length = 0;
        ASSERT_OK(midp_record_enumeration_next_record(enumeration, &data, &length));
        join(&line, data, length);
    }
}

int32_t value_of(MidpStatus (*get)(MidpRecordStore *, int32_t *), MidpRecordStore *store)
{
    int32_t value = -1;
    ASSERT_OK(get(store, &value));
    return value;
}

MidpStatus is_small_letter(void *calls, const int8_t *data, int32_t length, bool *matches)
{
    if (calls)
        ++*(int *)calls;
    *matches = length > 0 && data[0] >= 'a';
    return MIDP_OK;
}

MidpStatus by_letter(void *calls, const int8_t *first, int32_t first_length, const int8_t *second,
                     int32_t second_length, int32_t *order)
{
    if (calls)
        ++*(int *)calls;
    *order = (first_length ? first[0] : 0) - (second_length ? second[0] : 0);
    return MIDP_OK;
}
