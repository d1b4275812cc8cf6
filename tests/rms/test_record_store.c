/* Stores and their records, as a game sees them. */
#include "rms/fixture.h"

#include <stdlib.h>

TEST(a_store_is_the_same_object_until_it_is_closed_as_often_as_opened)
{
    Fixture fixture = fixture_open("a");
    MidpRecordStore *store = midp_retain(fixture.store), *again;
    ck_assert_ptr_eq(open_store(fixture.phone, "store"), store);
    ASSERT_OK(midp_record_store_close_record_store(store));
    ASSERT_LINE(text_of(store, 1), "a");
    ASSERT_OK(midp_record_store_close_record_store(store));
    ASSERT_OK(midp_record_store_open_record_store(fixture.phone, "store", false, &again));
    ASSERT_LINE(text_of(again, 1), "a");
    ASSERT_THROWS(midp_record_store_close_record_store(store), RECORD_STORE_NOT_OPEN);
}

TEST(every_call_on_a_closed_store_fails)
{
    MidpRecordStore *store = midp_retain(fixture_open("a").store);
    ASSERT_OK(midp_record_store_close_record_store(store));
    int32_t number;
    const MidpStatus statuses[] = {
        midp_record_store_add_record(store, NULL, 0, 0, 0, NULL),
        set_text(store, 1, "b"),
        midp_record_store_delete_record(store, 1),
        midp_record_store_get_record(store, 1, &(const int8_t *){NULL}, &number),
        midp_record_store_get_record_into(store, 1, (int8_t[1]){0}, 1, 0, &number),
        midp_record_store_get_record_size(store, 1, &number),
        midp_record_store_get_name(store, &(const char *){NULL}),
        midp_record_store_get_version(store, &number),
        midp_record_store_get_last_modified(store, &(int64_t){0}),
        midp_record_store_get_num_records(store, &number),
        midp_record_store_get_next_record_id(store, &number),
        midp_record_store_get_size(store, &number),
        midp_record_store_get_size_available(store, &number),
        midp_record_store_enumerate_records(store, NULL, NULL, NULL, NULL, false,
                                            &(MidpRecordEnumeration *){NULL}),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        ASSERT_THROWS(statuses[i], RECORD_STORE_NOT_OPEN);
}

#define SMILE "\xF0\x9F\x98\x80"
#define JAVA_SMILE "\xED\xA0\xBD\xED\xB8\x80"
#define TIMES_16(text)                                                                             \
    text text text text text text text text text text text text text text text text

TEST(a_name_is_up_to_32_units_of_any_java_string)
{
    Fixture fixture = fixture_open("");
    MidpRecordStore *store;
    ck_assert_ptr_eq(open_store(fixture.phone, TIMES_16(SMILE)),
                     open_store(fixture.phone, TIMES_16(JAVA_SMILE)));
    ASSERT_THROWS(
        midp_record_store_open_record_store(fixture.phone, TIMES_16(SMILE) "x", true, &store),
        RECORD_STORE);
    ASSERT_THROWS(midp_record_store_open_record_store(fixture.phone, "Fixture", false, &store),
                  RECORD_STORE_NOT_FOUND);
    ASSERT_THROWS(midp_record_store_open_record_store(fixture.phone, NULL, true, &store),
                  NULL_POINTER);
    const char *names[] = {"", "../a\n", "a\xC0\x80z", TIMES_16("\xE2\x82\xAC\xE2\x82\xAC")}, *name;
    for (int i = 0; i < COUNT(names); i++) {
        ASSERT_OK(midp_record_store_get_name(open_store(fixture.phone, names[i]), &name));
        ck_assert_str_eq(name, names[i]);
    }
}

TEST(stores_are_listed_in_javas_order_and_deleted_only_when_closed)
{
    Fixture fixture = fixture_open("ab");
    const char *sorted[] = {"Z", "store", SMILE, "\xEF\xBC\xA1"}, *const * names;
    int32_t count;
    for (int i = COUNT(sorted) - 1; i >= 0; i--)
        ASSERT_OK(midp_record_store_close_record_store(open_store(fixture.phone, sorted[i])));
    ASSERT_THROWS(midp_record_store_delete_record_store(fixture.phone, "store"), RECORD_STORE);
    ASSERT_OK(midp_record_store_close_record_store(fixture.store));
    for (int i = 0; i < COUNT(sorted); i++) {
        ASSERT_OK(midp_record_store_list_record_stores(fixture.phone, &names, &count));
        ck_assert_int_eq(count, COUNT(sorted) - i);
        ck_assert_str_eq(names[0], sorted[i]);
        ASSERT_OK(midp_record_store_delete_record_store(fixture.phone, names[0]));
    }
    ASSERT_OK(midp_record_store_list_record_stores(fixture.phone, &names, &count));
    ck_assert(!names && count == 0);
    ASSERT_THROWS(midp_record_store_delete_record_store(fixture.phone, "Z"),
                  RECORD_STORE_NOT_FOUND);
    ck_assert_int_eq(add_text(open_store(fixture.phone, "store"), "new"), 1);
}

TEST(ids_rise_from_1_and_are_never_used_again)
{
    Fixture fixture = fixture_open("abc");
    ASSERT_OK(midp_record_store_delete_record(fixture.store, 3));
    ASSERT_OK(midp_record_store_delete_record(fixture.store, 1));
    ASSERT_OK(midp_record_store_close_record_store(fixture.store));
    MidpRecordStore *store = open_store(fixture.phone, "store");
    ck_assert_int_eq(value_of(midp_record_store_get_next_record_id, store), 4);
    ck_assert_int_eq(add_text(store, "d"), 4);
    ck_assert_int_eq(value_of(midp_record_store_get_num_records, store), 2);
    const int32_t unknown[] = {INT32_MIN, 0, 1, 3, 5};
    for (int i = 0; i < COUNT(unknown); i++) {
        ASSERT_THROWS(set_text(store, unknown[i], "x"), INVALID_RECORD_ID);
        ASSERT_THROWS(midp_record_store_delete_record(store, unknown[i]), INVALID_RECORD_ID);
        ASSERT_THROWS(midp_record_store_get_record_size(store, unknown[i], &(int32_t){0}),
                      INVALID_RECORD_ID);
    }
}

TEST(an_empty_record_reads_as_null)
{
    MidpRecordStore *store = fixture_open("a").store;
    ASSERT_OK(midp_record_store_add_record(store, NULL, 0, 0, 0, NULL));
    ASSERT_OK(set_text(store, 1, ""));
    for (int32_t id = 1; id <= 2; id++) {
        const int8_t *data = (const int8_t *)"";
        int32_t length = -1;
        ASSERT_OK(midp_record_store_get_record(store, id, &data, &length));
        ck_assert(!data && length == 0);
    }
    ASSERT_THROWS(midp_record_store_add_record(store, NULL, 0, 0, 1, NULL), NULL_POINTER);
}

TEST(data_is_copied_both_ways_within_its_range)
{
    MidpRecordStore *store = fixture_open("").store;
    int8_t bytes[] = "hello";
    int32_t length;
    ASSERT_OK(midp_record_store_add_record(store, bytes, 5, 1, 3, NULL));
    ASSERT_THROWS(midp_record_store_add_record(store, bytes, 5, 3, 3, NULL),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_record_store_get_record_into(store, 1, bytes, 5, 3, &length),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_OK(midp_record_store_get_record_into(store, 1, bytes, 5, 2, &length));
    ck_assert_str_eq((char *)bytes, "heell");
    ASSERT_LINE(text_of(store, 1), "ell");

    const int8_t *lent;
    ASSERT_OK(midp_record_store_get_record(store, 1, &lent, &length));
    ASSERT_OK(midp_record_store_set_record(store, 1, lent, length, 1, 2));
    ASSERT_LINE(text_of(store, 1), "ll");
}

TEST(each_change_raises_the_version_sets_the_date_and_is_traced)
{
    Fixture fixture = fixture_open("");
    for (int32_t change = 1; change <= 3; change++) {
        rig_run(fixture.rig, 100LL * change);
        if (change == 1)
            add_text(fixture.store, "abc");
        else
            ASSERT_OK(change == 2 ? set_text(fixture.store, 1, "")
                                  : midp_record_store_delete_record(fixture.store, 1));
        int64_t date;
        ASSERT_OK(midp_record_store_get_last_modified(fixture.store, &date));
        ck_assert_int_eq(date, MIDP_DEFAULT_START_DATE + 100LL * change);
        ck_assert_int_eq(value_of(midp_record_store_get_version, fixture.store), change);
    }
    ASSERT_HAS(fixture.rig->trace.text, "0 openRecordStore \"store\"\n");
    /* The published XXH3 hashes of "abc" and of nothing. */
    ASSERT_HAS(fixture.rig->trace.text, "100 addRecord \"store\" 1 3:78af5f94892f3950\n"
                                        "200 setRecord \"store\" 1 0:2d06800538d394c2\n"
                                        "300 deleteRecord \"store\" 1\n");
}

TEST(the_suites_stores_fill_to_the_last_byte_and_no_further)
{
    Fixture fixture = fixture_open("a");
    int32_t size = MIDP_STORAGE_STORE_OVERHEAD + MIDP_STORAGE_RECORD_OVERHEAD + 1;
    ck_assert_int_eq(value_of(midp_record_store_get_size, fixture.store), size);
    MidpRecordStore *other = open_store(fixture.phone, "other"), *third;
    int32_t room = value_of(midp_record_store_get_size_available, other);
    ck_assert_int_eq(room, MIDP_STORAGE_CAPACITY - size - MIDP_STORAGE_STORE_OVERHEAD);
    int8_t *bytes = calloc(1, MIDP_STORAGE_CAPACITY);
    ASSERT_OK(midp_record_store_add_record(other, bytes, room, 0,
                                           room - MIDP_STORAGE_RECORD_OVERHEAD, NULL));
    free(bytes);

    ASSERT_OK(set_text(fixture.store, 1, "b"));
    ASSERT_THROWS(set_text(fixture.store, 1, "cc"), RECORD_STORE_FULL);
    ASSERT_THROWS(midp_record_store_add_record(other, NULL, 0, 0, 0, NULL), RECORD_STORE_FULL);
    ASSERT_THROWS(midp_record_store_open_record_store(fixture.phone, "3", true, &third),
                  RECORD_STORE_FULL);
    ASSERT_LINE(text_of(fixture.store, 1), "b");
    ASSERT_OK(midp_record_store_close_record_store(other));
    ASSERT_OK(midp_record_store_delete_record_store(fixture.phone, "other"));
    ck_assert_int_eq(value_of(midp_record_store_get_size_available, fixture.store),
                     MIDP_STORAGE_CAPACITY - size);
}
