/* Enumerations whose filter and comparator behave. */
#include "rms/fixture.h"

static MidpRecordEnumeration *small_letters(MidpRecordStore *store, bool keep_updated)
{
    MidpRecordEnumeration *letters = NULL;
    ASSERT_OK(midp_record_store_enumerate_records(store, is_small_letter, NULL, by_letter, NULL,
                                                  keep_updated, &letters));
    return letters;
}

/* These give 0 for running off an end. */
static int32_t next(MidpRecordEnumeration *enumeration)
{
    int32_t id = 0;
    MidpStatus status = midp_record_enumeration_next_record_id(enumeration, &id);
    ck_assert_int_eq(status, id ? MIDP_OK : MIDP_INVALID_RECORD_ID_EXCEPTION);
    return id;
}

static int32_t previous(MidpRecordEnumeration *enumeration)
{
    int32_t id = 0;
    bool has = false;
    ASSERT_OK(midp_record_enumeration_has_previous_element(enumeration, &has));
    ck_assert_int_eq(midp_record_enumeration_previous_record_id(enumeration, &id),
                     has ? MIDP_OK : MIDP_INVALID_RECORD_ID_EXCEPTION);
    return id;
}

TEST(records_are_filtered_and_sorted_with_the_newest_of_equal_ones_first)
{
    MidpRecordStore *store = fixture_open("cXab").store;
    add_text(store, "a2");
    add_text(store, "a1");
    add_text(store, "");
    MidpRecordEnumeration *letters = small_letters(store, false), *all;
    int32_t count;
    ASSERT_OK(midp_record_enumeration_num_records(letters, &count));
    ck_assert_int_eq(count, 5);
    ASSERT_LINE(rest_of(letters), "a1a2abc");
    ASSERT_OK(midp_record_store_enumerate_records(store, NULL, NULL, NULL, NULL, false, &all));
    ASSERT_LINE(rest_of(all), "a1a2baXc");
}

TEST(a_fresh_enumeration_goes_either_way_and_an_end_holds_until_reset)
{
    MidpRecordEnumeration *letters = small_letters(fixture_open("abc").store, false);
    ck_assert_int_eq(previous(letters), 3);
    ck_assert_int_eq(next(letters), 0);
    ck_assert_int_eq(previous(letters), 2);
    ck_assert_int_eq(next(letters), 0);
    ASSERT_OK(midp_record_enumeration_reset(letters));
    ck_assert_int_eq(next(letters), 1);
    ck_assert_int_eq(next(letters), 2);
    ck_assert_int_eq(previous(letters), 1);
    ck_assert_int_eq(previous(letters), 0);
    MidpRecordEnumeration *none = small_letters(fixture_open("A").store, false);
    ck_assert_int_eq(previous(none), 0);
    ck_assert_int_eq(next(none), 0);
}

TEST(one_that_is_not_kept_updated_changes_only_when_asked)
{
    MidpRecordStore *store = fixture_open("bcd").store;
    MidpRecordEnumeration *letters = small_letters(store, true);
    bool kept = true;
    ASSERT_OK(midp_record_enumeration_keep_updated(letters, false));
    ASSERT_OK(midp_record_enumeration_is_kept_updated(letters, &kept));
    ck_assert(!kept);
    ASSERT_OK(midp_record_store_delete_record(store, 3));
    ASSERT_OK(set_text(store, 1, "z"));
    ASSERT_THROWS(
        midp_record_enumeration_previous_record(letters, &(const int8_t *){NULL}, &(int32_t){0}),
        INVALID_RECORD_ID);
    ASSERT_OK(midp_record_enumeration_rebuild(letters));
    ck_assert_int_eq(next(letters), 2);
    add_text(store, "a");
    add_text(store, "e");
    ASSERT_OK(midp_record_enumeration_keep_updated(letters, true));
    ASSERT_LINE(rest_of(letters), "ez");
}

/* The enumeration of "bdf" has given b and d. */
static const struct {
    int32_t id;       /* 0 adds */
    const char *text; /* NULL deletes */
    const char *rest, *all;
} changes[] = {
    {0, "a", "f", "abdf"}, {0, "c", "f", "bcdf"}, {0, "e", "ef", "bdef"}, {0, "X", "f", "bdf"},
    {1, NULL, "f", "df"},  {2, NULL, "f", "bf"},  {3, NULL, "", "bd"},    {2, "e", "f", "bef"},
    {2, "X", "f", "bf"},   {2, "a", "f", "abf"},  {1, "g", "fg", "dfg"},  {3, "a", "", "abd"},
};

TEST_EACH(one_that_is_kept_updated_follows_a_change_and_keeps_its_place, changes)
{
    MidpRecordStore *store = fixture_open("bdf").store;
    MidpRecordEnumeration *letters = small_letters(store, true);
    next(letters);
    next(letters);
    if (!changes[_i].id)
        add_text(store, changes[_i].text);
    else if (changes[_i].text)
        ASSERT_OK(set_text(store, changes[_i].id, changes[_i].text));
    else
        ASSERT_OK(midp_record_store_delete_record(store, changes[_i].id));
    ASSERT_LINE(rest_of(letters), changes[_i].rest);
    ASSERT_OK(midp_record_enumeration_reset(letters));
    ASSERT_LINE(rest_of(letters), changes[_i].all);
}

TEST(deleting_each_record_on_the_way_skips_none)
{
    MidpRecordStore *store = fixture_open("abcde").store;
    MidpRecordEnumeration *letters = small_letters(store, true);
    ASSERT_OK(midp_record_store_delete_record(store, previous(letters)));
    ck_assert_int_eq(previous(letters), 4);
    ASSERT_OK(midp_record_enumeration_reset(letters));
    for (int32_t id; (id = next(letters));)
        ASSERT_OK(midp_record_store_delete_record(store, id));
    ck_assert_int_eq(value_of(midp_record_store_get_num_records, store), 0);
}

TEST(a_closed_store_gives_no_records_and_a_destroyed_enumeration_nothing)
{
    MidpRecordStore *store = fixture_open("ab").store;
    MidpRecordEnumeration *letters = small_letters(store, true);
    const int8_t *data;
    int32_t number;
    bool flag;
    ASSERT_OK(midp_record_store_close_record_store(store));
    ASSERT_THROWS(midp_record_enumeration_next_record(letters, &data, &number),
                  RECORD_STORE_NOT_OPEN);
    ck_assert_int_eq(next(letters), 1);
    ASSERT_OK(midp_record_enumeration_destroy(letters));
    const MidpStatus statuses[] = {
        midp_record_enumeration_num_records(letters, &number),
        midp_record_enumeration_has_next_element(letters, &flag),
        midp_record_enumeration_has_previous_element(letters, &flag),
        midp_record_enumeration_next_record_id(letters, &number),
        midp_record_enumeration_previous_record_id(letters, &number),
        midp_record_enumeration_next_record(letters, &data, &number),
        midp_record_enumeration_previous_record(letters, &data, &number),
        midp_record_enumeration_reset(letters),
        midp_record_enumeration_rebuild(letters),
        midp_record_enumeration_keep_updated(letters, true),
        midp_record_enumeration_is_kept_updated(letters, &flag),
        midp_record_enumeration_destroy(letters),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        ASSERT_THROWS(statuses[i], ILLEGAL_STATE);
}

TEST(sorting_and_keeping_sorted_take_n_log_n_comparisons)
{
    enum { RECORDS = 10000, LOGARITHM = 14 };
    MidpRecordStore *store = open_store(rig_open((Scenario){.untraced = true})->phone, "big");
    MidpRecordEnumeration *kept, *sorted;
    int kept_calls = 0, sort_calls = 0;
    ASSERT_OK(midp_record_store_enumerate_records(store, NULL, NULL, by_letter, &kept_calls, true,
                                                  &kept));
    for (int i = 0; i < RECORDS; i++)
        add_text(store, (char[]){(char)('a' + i * 7 % 26), '\0'});
    ASSERT_OK(midp_record_store_enumerate_records(store, NULL, NULL, by_letter, &sort_calls, false,
                                                  &sorted));
    for (int i = 0; i <= RECORDS; i++)
        ck_assert_int_eq(next(kept), next(sorted));
    ck_assert_int_le(kept_calls, (intmax_t)RECORDS * LOGARITHM);
    ck_assert_int_le(sort_calls, (intmax_t)RECORDS * LOGARITHM);
}
