/* The order of records that no comparator tells apart, under each timing model. */
#include "rms/fixture.h"

static const struct {
    int32_t model;
    MidpRecordFilter filter;
    MidpRecordComparator comparator;
    const char *first, *later;
} orders[] = {
    {2, NULL, NULL, "b2aXb1", "b4b2axb3"},
    {2, is_small_letter, NULL, "b2ab1", "b4b2axb3"},
    {2, is_small_letter, by_letter, "ab2b1", "ab4b2b3x"},
    {1, NULL, NULL, "b1Xab2", "b3xab2b4"},
    {1, is_small_letter, NULL, "b1ab2", "b3xab2b4"},
    {1, is_small_letter, by_letter, "ab1b2", "ab3b2b4x"},
};

TEST_EACH(following_changes_and_rebuilding_keep_the_order, orders)
{
    MidpRecordStore *store =
        open_store(rig_open((Scenario){.timing_model = orders[_i].model})->phone, "saves");
    static const char *const texts[] = {"b1", "X", "a", "b2"};
    for (int index = 0; index < COUNT(texts); index++)
        add_text(store, texts[index]);
    MidpRecordEnumeration *records;
    ASSERT_OK(midp_record_store_enumerate_records(store, orders[_i].filter, NULL,
                                                  orders[_i].comparator, NULL, true, &records));
    ASSERT_LINE(rest_of(records), orders[_i].first);

    ASSERT_OK(set_text(store, 1, "b3")); /* a change does not make a record newer */
    ASSERT_OK(set_text(store, 2, "x"));
    add_text(store, "b4");
    ASSERT_OK(midp_record_enumeration_reset(records));
    ASSERT_LINE(rest_of(records), orders[_i].later);
    ASSERT_OK(midp_record_enumeration_rebuild(records));
    ASSERT_LINE(rest_of(records), orders[_i].later);
}
