/* TextField and TextBox: the game's calls, and the user's typing. */
#include "screens/user.h"

enum {
    ANY = MIDP_TEXT_FIELD_ANY,
    NUMERIC = MIDP_TEXT_FIELD_NUMERIC,
    PHONE = MIDP_TEXT_FIELD_PHONENUMBER,
    PASSWORD = MIDP_TEXT_FIELD_PASSWORD,
};

static MidpTextBox *show_box(Rig *rig, const char *text, int32_t max_size, int32_t constraints)
{
    MidpTextBox *box;
    ASSERT_OK(midp_text_box_new(rig->phone, NULL, text, max_size, constraints, &box));
    show(rig, box);
    return box;
}

#define ASSERT_TEXT(box, text) ck_assert_str_eq(midp_text_box_get_string(box), text)

static const struct {
    const char *text;
    int32_t max_size, constraints;
} refused[] = {{"", 0, ANY},       {"", -1, ANY},      {"abc", 2, ANY},
               {"", 9, 5},         {"", 9, -1},        {"", 9, 0x20000},
               {"1a", 9, NUMERIC}, {"1-", 9, NUMERIC}, {"x", 9, NUMERIC | PASSWORD},
               {"1 2", 9, PHONE}};

TEST_EACH(a_constructor_refuses_what_breaks_the_rules, refused)
{
    MidpPhone *phone = open_rig(NULL)->phone;
    int64_t objects = midp_inspect_object_count(phone);
    MidpTextBox *box;
    ASSERT_THROWS(midp_text_box_new(phone, "", refused[_i].text, refused[_i].max_size,
                                    refused[_i].constraints, &box),
                  ILLEGAL_ARGUMENT);
    ck_assert_int_eq(midp_inspect_object_count(phone), objects);
}

TEST(a_failed_call_changes_no_text)
{
    MidpTextBox *box = show_box(open_rig(NULL), "-12", 4, NUMERIC);
    uint16_t data[] = {'7', 'x'};
    int32_t count;
    ASSERT_THROWS(midp_text_box_set_string(box, "12345"), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_text_box_set_chars(box, data, 2, 0, 2), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_text_box_set_chars(box, data, 2, 1, 2), ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_text_box_insert(box, "34", 9), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_text_box_insert(box, "3", 0), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_text_box_insert(box, NULL, 0), NULL_POINTER);
    ASSERT_THROWS(midp_text_box_insert_chars(box, NULL, 0, 0, 0, 0), NULL_POINTER);
    ASSERT_THROWS(midp_text_box_insert_chars(box, data, 2, -1, 1, 1), ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_text_box_delete(box, 1, INT32_MAX), STRING_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_text_box_delete(box, -1, 1), STRING_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_text_box_get_chars(box, data, 2, &count), ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_text_box_get_chars(box, NULL, 9, &count), NULL_POINTER);
    ASSERT_THROWS(midp_text_box_set_max_size(box, 0, NULL), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_text_box_set_constraints(box, 5), ILLEGAL_ARGUMENT);
    ASSERT_TEXT(box, "-12");
    ck_assert(data[0] == '7' && midp_text_box_get_caret_position(box) == 3);
    ck_assert(midp_text_box_get_max_size(box) == 4 &&
              midp_text_box_get_constraints(box) == NUMERIC);
}

TEST(the_game_edits_by_utf_16_units)
{
    MidpTextBox *box = show_box(open_rig(NULL), "é😀", 20, ANY);
    uint16_t data[] = {'x', 'y', 'z', 'w'};
    int32_t count;
    ck_assert_int_eq(midp_text_box_size(box), 3);
    ASSERT_OK(midp_text_box_insert(box, "<", -5));
    ASSERT_OK(midp_text_box_insert(box, ">", 99));
    ASSERT_OK(midp_text_box_insert_chars(box, data, 4, 1, 2, 2));
    ASSERT_OK(midp_text_box_delete(box, 1, 1));
    ASSERT_OK(midp_text_box_insert(box, midp_text_box_get_string(box), 0));
    ASSERT_TEXT(box, "<yz😀><yz😀>");
    ASSERT_OK(midp_text_box_set_chars(box, data, 4, 2, 2));
    ASSERT_OK(midp_text_box_get_chars(box, data, 4, &count));
    ck_assert(count == 2 && data[0] == 'z' && data[1] == 'w' && data[2] == 'z');
    ASSERT_OK(midp_text_box_set_chars(box, NULL, 0, -7, 7));
    ASSERT_TEXT(box, "");
}

TEST(new_limits_cut_or_empty_the_text)
{
    MidpTextBox *box = show_box(open_rig(NULL), "12ab", INT32_MAX, ANY);
    int32_t assigned;
    ck_assert_int_eq(midp_text_box_get_max_size(box), 65535);
    ASSERT_OK(midp_text_box_set_max_size(box, 2, &assigned));
    ASSERT_OK(midp_text_box_set_constraints(box, NUMERIC));
    ASSERT_TEXT(box, "12");
    ck_assert(assigned == 2 && midp_text_box_get_caret_position(box) == 2);
    ASSERT_OK(midp_text_box_set_string(box, "-1"));
    ASSERT_OK(midp_text_box_set_constraints(box, PHONE));
    ASSERT_TEXT(box, "");
}

static const struct {
    int32_t constraints;
    const char *keys, *text;
} tappings[] = {
    {ANY, "44R444", "Hi"},
    {ANY, "22222", "A"},
    {ANY, "21023", "A. Ad"},
    {ANY, "#2#2#22#2", "aA22a"},
    {ANY, "234L*5", "Ajg"},
    {ANY, "*2**3", "D"},
    {ANY, "234567", "Adgjm"},
    {ANY, "2345666", "Adgjo"},
    {ANY, "2000", "A\n"},
    {MIDP_TEXT_FIELD_EMAILADDR, "21111111", "a@"},
    {MIDP_TEXT_FIELD_URL, "9R9", "ww"},
    {NUMERIC, "22#3", "-223"},
    {NUMERIC, "#1#", "1"},
    {NUMERIC, "#L1", "-"},
    {PHONE, "#44##", "+44*"},
    {PASSWORD, "23", "ad"},
};

TEST_EACH(the_keypad_types, tappings)
{
    Rig *rig = open_rig(NULL);
    MidpTextBox *box = show_box(rig, NULL, 5, tappings[_i].constraints);
    press(rig, tappings[_i].keys);
    ASSERT_TEXT(box, tappings[_i].text);
}

TEST(a_pause_begins_a_new_letter_and_holding_gives_the_digit)
{
    Rig *rig = open_rig(NULL);
    MidpTextBox *box = show_box(rig, NULL, 9, ANY);
    hold(rig, MIDP_KEY_2, 10);
    pass_time(rig, 780);
    hold(rig, MIDP_KEY_2, 10);
    pass_time(rig, 800);
    press(rig, "2");
    hold(rig, MIDP_KEY_7, 2000);
    ASSERT_TEXT(box, "Ba7");
    hold(rig, MIDP_KEY_STAR, 2000);
    ASSERT_TEXT(box, "");
}

TEST(the_keyboard_types_what_the_field_allows)
{
    Rig *rig = open_rig(NULL);
    ck_assert(!midp_inspect_takes_text(rig->phone));
    MidpTextBox *box = show_box(rig, NULL, 4, NUMERIC);
    ck_assert(midp_inspect_takes_text(rig->phone));
    type(rig, "-a1-2\b3\t456");
    ASSERT_TEXT(box, "-134");
}

TEST(the_caret_never_splits_a_character)
{
    Rig *rig = open_rig(NULL);
    MidpTextBox *box = show_box(rig, "😀", 9, ANY);
    press(rig, "L");
    type(rig, "a");
    press(rig, "R");
    type(rig, "😀\bb");
    ASSERT_TEXT(box, "a😀b");
    for (int32_t x = 0; x < 40; x++) {
        click(rig, x, 28);
        ck_assert_int_ne(midp_text_box_get_caret_position(box), 2);
    }
}

TEST(the_caret_moves_by_line_and_by_click)
{
    Rig *rig = open_rig(NULL);
    MidpTextBox *box = show_box(rig, "123\n456\n789 end", 40, ANY);
    click_on(rig, "89");
    press(rig, "UUUD");
    ck_assert_int_eq(midp_text_box_get_caret_position(box), 5);
    ASSERT_OK(midp_text_box_insert(box, "ab", 0));
    ASSERT_OK(midp_text_box_delete(box, 8, 3));
    type(rig, "!");
    ASSERT_TEXT(box, "ab123\n4!589 end");
}

TEST(a_password_shows_only_the_letter_being_tapped)
{
    Rig *rig = open_rig(NULL);
    MidpTextBox *box = show_box(rig, "secret", 9, PASSWORD);
    ASSERT_HIDDEN(rig, "secre");
    press(rig, "9");
    ASSERT_SEES(rig, "*****w");
    pass_time(rig, 800);
    ASSERT_HIDDEN(rig, "*****w");
    ASSERT_OK(midp_text_box_set_constraints(box, ANY));
    ASSERT_SEES(rig, "secret");
}

static MidpStatus make_capitals(void *context, MidpItem *item)
{
    MidpTextField *field = midp_item_as_text_field(item);
    uint16_t data[9];
    int32_t count;
    MIDP_TRY(midp_text_field_get_chars(field, data, COUNT(data), &count));
    for (int32_t index = 0; index < count; index++)
        data[index] &= ~0x20;
    rig_note(context, "changed");
    return midp_text_field_set_chars(field, data, COUNT(data), 0, count);
}

TEST(tapping_goes_on_when_a_listener_rewrites_the_text)
{
    Rig *rig = open_rig(NULL);
    MidpTextField *field;
    ASSERT_OK(midp_text_field_new(rig->phone, "Name", NULL, 9, ANY, &field));
    midp_form_set_item_state_listener(show_item(rig, field), make_capitals, rig);
    press(rig, "22666R#");
    ck_assert_str_eq(midp_text_field_get_string(field), "BO");
    ASSERT_NOTED(rig, "changed", 5);
}

TEST_EACH(the_end_of_a_long_text_stays_in_view_while_typing, test_devices)
{
    Rig *rig = open_rig(test_devices[_i]);
    show_box(rig, "Top\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n", 99, ANY);
    type(rig, "\nBottom ");
    ASSERT_SEES(rig, "Bottom");
    ASSERT_HIDDEN(rig, "op");
    hold(rig, MIDP_KEY_UP, 3000);
    ASSERT_SEES(rig, "op");
}
