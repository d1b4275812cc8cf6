#include "screens/user.h"

#define MINUTE INT64_C(60000)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define NONE INT64_MIN

enum { DATE = MIDP_DATE_FIELD_DATE, TIME = MIDP_DATE_FIELD_TIME, BOTH = MIDP_DATE_FIELD_DATE_TIME };

static int64_t value_of(const MidpDateField *field)
{
    const int64_t *date = midp_date_field_get_date(field);
    return date ? *date : NONE;
}

static MidpDateField *show_field(Rig *rig, int32_t mode, int64_t offset, int64_t date)
{
    MidpDateField *field;
    ASSERT_OK(midp_date_field_new_with_time_zone(rig->phone, "", mode, (int32_t)offset, &field));
    show_item(rig, field);
    midp_date_field_set_date(field, date == NONE ? NULL : &date);
    return field;
}

TEST(it_starts_with_no_value_and_refuses_an_unknown_mode)
{
    MidpPhone *phone = open_rig(NULL)->phone;
    MidpDateField *field;
    ASSERT_THROWS(midp_date_field_new(phone, NULL, 0, &field), ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_date_field_new(phone, NULL, TIME, &field));
    ASSERT_THROWS(midp_date_field_set_input_mode(field, 4), ILLEGAL_ARGUMENT);
    ck_assert_int_eq(midp_date_field_get_input_mode(field), TIME);
    ck_assert_ptr_null(midp_date_field_get_date(field));
}

static const struct {
    int32_t mode;
    int64_t offset, given;
    const char *keys;
    int64_t expected;
} cases[] = {
    /* What each mode keeps. */
    {BOTH, 0, DAY + MINUTE + 59999, "", DAY + MINUTE},
    {BOTH, 0, -1, "", -MINUTE},
    {DATE, 0, DAY + HOUR, "", DAY},
    {DATE, 0, -1, "", -DAY},
    {DATE, 2 * HOUR, 23 * HOUR, "", 22 * HOUR},
    {TIME, 0, DAY - 1, "", DAY - MINUTE},
    {TIME, 0, DAY, "", NONE},
    {TIME, 0, -1, "", NONE},
    {TIME, HOUR, -HOUR, "", -HOUR},
    /* Editing. 29 February 2000 is day 11016, and 1 January 1900 day -25567. */
    {DATE, 0, 0, "F20000229", 11016 * DAY},
    {DATE, 0, 0, "F19000229", (-25567 + 58) * DAY},
    {DATE, 0, 11016 * DAY, "FU", (11016 + 365) * DAY},
    {DATE, 0, 0, "FD", -365 * DAY},
    {DATE, 0, 0, "FRD", 334 * DAY},
    {DATE, 0, 30 * DAY, "FRU", 58 * DAY},
    {DATE, 0, 0, "FR9900", 334 * DAY},
    {DATE, 0, 0, "FR2R5F", 35 * DAY},
    {DATE, 0, 0, "F20F", 0},
    {DATE, 0, 0, "UDLR12", 0},
    {DATE, 0, 0, "F*", NONE},
    {TIME, 0, 0, "FDRD", DAY - MINUTE},
    {TIME, -5 * HOUR, NONE, "F", 12 * HOUR},
    {BOTH, HOUR, 0, "F196912312359", -HOUR - MINUTE},
    {BOTH, 0, NONE, "F", MIDP_DEFAULT_START_DATE},
};

TEST_EACH(the_value_follows_the_mode_and_the_keys, cases)
{
    Rig *rig = open_rig(NULL);
    MidpDateField *field = show_field(rig, cases[_i].mode, cases[_i].offset, cases[_i].given);
    int64_t before = value_of(field);
    press(rig, cases[_i].keys);
    ck_assert_int_eq(value_of(field), cases[_i].expected);
    ck_assert_int_eq(rig->log.length > 0, value_of(field) != before);
}

TEST(a_new_mode_drops_what_it_lacks)
{
    Rig *rig = open_rig(NULL);
    MidpDateField *field = show_field(rig, BOTH, 0, -DAY + HOUR);
    ASSERT_OK(midp_date_field_set_input_mode(field, TIME));
    ck_assert_int_eq(value_of(field), HOUR);
    ASSERT_OK(midp_date_field_set_input_mode(field, DATE));
    ck_assert_int_eq(value_of(field), 0);
}

TEST(the_pointer_picks_a_part_and_turns_it)
{
    Rig *rig = open_rig(NULL);
    MidpDateField *field = show_field(rig, DATE, 0, 26 * DAY);
    click_on(rig, "27");
    ck_assert_str_eq(midp_inspect_soft_label(rig->phone, MIDP_KEY_SOFT1), "Done");
    TextMatch buttons = look_for(rig, "- +");
    click(rig, buttons.x, buttons.y + 4);
    ck_assert_int_eq(value_of(field), 25 * DAY);
    click_on(rig, "+");
    click_on(rig, "+");
    ck_assert_int_eq(value_of(field), 27 * DAY);
    click_on(rig, "Done");
    ASSERT_SEES(rig, "Edit");
}

TEST_EACH(every_part_shows_on_every_device, test_devices)
{
    Rig *rig = open_rig(test_devices[_i]);
    MidpDateField *field = show_field(rig, BOTH, 0, NONE);
    ASSERT_SEES(rig, "yyyy");
    midp_date_field_set_date(field, &(int64_t){-MINUTE});
    const char *const parts[] = {"1969", "12", "31", "23", "59"};
    for (int index = 0; index < COUNT(parts); index++)
        ASSERT_SEES(rig, parts[index]);
}
