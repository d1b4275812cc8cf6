/* Form, its listener, and the items that hold no text of the user's. */
#include "screens/user.h"

static MidpItem *string_item(Rig *rig, const char *label, const char *text)
{
    MidpStringItem *item;
    ASSERT_OK(midp_string_item_new(rig->phone, label, text, &item));
    return midp_string_item_as_item(item);
}

static MidpGauge *slider(Rig *rig, int32_t max_value, int32_t value)
{
    MidpGauge *gauge;
    ASSERT_OK(midp_gauge_new(rig->phone, "Level", true, max_value, value, &gauge));
    return gauge;
}

static void assert_labels(MidpForm *form, const char *expected)
{
    ck_assert_int_eq(midp_form_size(form), (int32_t)strlen(expected));
    for (int32_t index = 0; expected[index]; index++) {
        MidpItem *item;
        ASSERT_OK(midp_form_get(form, index, &item));
        ck_assert_int_eq(midp_item_get_label(item)[0], expected[index]);
    }
}

TEST(items_are_appended_inserted_replaced_and_deleted)
{
    Rig *rig = open_rig(NULL);
    MidpItem *a = string_item(rig, "a", NULL), *c = string_item(rig, "c", NULL);
    MidpForm *form = show_item(rig, a);
    int32_t index;
    ASSERT_OK(midp_form_append(form, c, &index));
    ASSERT_OK(midp_form_insert(form, index, string_item(rig, "b", NULL)));
    ASSERT_OK(midp_form_insert(form, 3, string_item(rig, "d", NULL)));
    assert_labels(form, "abcd");
    ASSERT_OK(midp_form_delete(form, 2));
    ASSERT_OK(midp_form_set(form, 0, c));
    ASSERT_OK(midp_form_append(form, a, NULL));
    assert_labels(form, "cbda");
}

TEST(a_failed_call_changes_no_form)
{
    Rig *rig = open_rig(NULL);
    MidpItem *owned = string_item(rig, "a", NULL), *spare = string_item(rig, "b", NULL), *item;
    MidpForm *form = show_item(rig, owned), *other;
    MidpImage *changeable = mutable_image(rig);
    int64_t objects = midp_inspect_object_count(rig->phone);
    ASSERT_THROWS(midp_form_append(form, owned, NULL), ILLEGAL_STATE);
    ASSERT_THROWS(midp_form_set(form, 0, owned), ILLEGAL_STATE);
    ASSERT_THROWS(midp_form_append(form, NULL, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_form_set(form, 0, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_form_append_string(form, NULL, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_form_append_image(form, NULL, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_form_append_image(form, changeable, NULL), ILLEGAL_ARGUMENT);
    for (int32_t index = -1; index <= 1; index += 2) {
        ASSERT_THROWS(midp_form_insert(form, 2 * index, spare), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_form_set(form, index, spare), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_form_delete(form, index), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_form_get(form, index, &item), INDEX_OUT_OF_BOUNDS);
    }
    ASSERT_THROWS(midp_form_new_with_items(rig->phone, "", (MidpItem *[]){spare, owned}, 2, &other),
                  ILLEGAL_STATE);
    ASSERT_THROWS(midp_form_new_with_items(rig->phone, "", (MidpItem *[]){spare, NULL}, 2, &other),
                  NULL_POINTER);
    ck_assert_int_eq(midp_inspect_object_count(rig->phone), objects);
    ASSERT_OK(midp_form_append(form, spare, NULL));
    assert_labels(form, "ab");
}

TEST(the_games_changes_appear_by_themselves)
{
    Rig *rig = open_rig(NULL);
    char text[] = "Before";
    MidpItem *item = string_item(rig, NULL, text);
    text[0] = 'x';
    MidpScreen *screen = midp_form_as_screen(show_item(rig, item));
    ASSERT_SEES(rig, "Before");
    ASSERT_OK(midp_string_item_set_text(midp_item_as_string_item(item), "After"));
    ASSERT_SEES(rig, "After");
    ASSERT_HIDDEN(rig, "Before");
    ASSERT_OK(midp_item_set_label(item, "Label"));
    ASSERT_SEES(rig, "Label");
    ASSERT_OK(midp_screen_set_title(screen, "Heading"));
    ASSERT_SEES(rig, "Heading");
    ASSERT_OK(midp_screen_set_title(screen, NULL));
    ASSERT_HIDDEN(rig, "Heading");
    ck_assert_ptr_null(midp_screen_get_title(screen));
    ASSERT_NOTED(rig, "changed", 0);
}

TEST(a_conversion_to_another_kind_gives_null)
{
    Rig *rig = open_rig(NULL);
    MidpItem *item = string_item(rig, NULL, NULL);
    MidpDisplayable *form = midp_form_as_displayable(show_item(rig, item));
    ck_assert_int_eq(midp_item_get_kind(item), MIDP_ITEM_KIND_STRING_ITEM);
    ck_assert(!midp_item_as_gauge(item) && !midp_item_as_text_field(item) &&
              !midp_item_as_date_field(item) && !midp_item_as_choice_group(item) &&
              !midp_item_as_image_item(item));
    ck_assert(midp_displayable_as_form(form) && midp_displayable_as_screen(form));
    ck_assert(!midp_displayable_as_list(form) && !midp_displayable_as_alert(form) &&
              !midp_displayable_as_text_box(form) && !midp_displayable_as_screen(rig->screen));
}

TEST(strings_run_on_until_a_line_break_or_a_label)
{
    Rig *rig = open_rig(NULL);
    MidpForm *form = show_item(rig, string_item(rig, NULL, "one "));
    ASSERT_OK(midp_form_append_string(form, "two\r\n", NULL));
    ASSERT_OK(midp_form_append_string(form, "three", NULL));
    ASSERT_OK(midp_form_append(form, string_item(rig, "four", "five"), NULL));
    ASSERT_SEES(rig, "one two");
    ck_assert_int_eq(look_for(rig, "three").y, look_for(rig, "one").y + 13);
    ck_assert_int_gt(look_for(rig, "four").y, look_for(rig, "three").y);
    ck_assert_int_eq(look_for(rig, "five").y, look_for(rig, "four").y);
}

TEST(an_image_item_checks_its_image_and_layout)
{
    Rig *rig = open_rig(NULL);
    MidpImage *image = block(rig, 3, 3);
    MidpImageItem *item;
    ASSERT_THROWS(midp_image_item_new(rig->phone, "", mutable_image(rig), 0, "", &item),
                  ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_image_item_new(rig->phone, "", image, 4, "", &item), ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_image_item_new(rig->phone, NULL, image, 0x303, "alt", &item));
    ASSERT_THROWS(midp_image_item_set_image(item, mutable_image(rig)), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_image_item_set_layout(item, -1), ILLEGAL_ARGUMENT);
    ck_assert_ptr_eq(midp_image_item_get_image(item), image);
    ck_assert_int_eq(midp_image_item_get_layout(item), 0x303);
    ck_assert_str_eq(midp_image_item_get_alt_text(item), "alt");
}

TEST_TIMES(an_image_is_placed_by_its_layout_and_is_whole_if_the_screen_can_hold_it, 4)
{
    static const int32_t middles[] = {12, 12, 162, 87};
    Rig *rig = open_rig(NULL);
    MidpImageItem *item;
    ASSERT_OK(midp_image_item_new(rig->phone, NULL, block(rig, 20, 20), _i, "Too wide", &item));
    show_item(rig, item);
    ck_assert_uint_eq(rig_screen_color(rig, middles[_i], 25), BLOCK_COLOR);
    ASSERT_OK(midp_image_item_set_image(item, block(rig, 176, 10)));
    ck_assert_int_eq(count_pixels(rig, BLOCK_COLOR), 1760);
    ASSERT_OK(midp_image_item_set_image(item, block(rig, 177, 10)));
    ASSERT_SEES(rig, "Too wide");
    ASSERT_OK(midp_image_item_set_alt_text(item, NULL));
    ck_assert_int_eq(count_pixels(rig, BLOCK_COLOR), 1760);
    ASSERT_OK(midp_image_item_set_image(item, NULL));
    ck_assert_int_eq(count_pixels(rig, BLOCK_COLOR), 0);
}

TEST(a_gauge_keeps_its_value_in_range)
{
    Rig *rig = open_rig(NULL);
    MidpGauge *gauge = slider(rig, 10, 11);
    ck_assert_int_eq(midp_gauge_get_value(slider(rig, 10, -1)), 0);
    ASSERT_THROWS(midp_gauge_new(rig->phone, "", true, 0, 0, &gauge), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_gauge_set_max_value(gauge, 0), ILLEGAL_ARGUMENT);
    ck_assert(midp_gauge_get_value(gauge) == 10 && midp_gauge_get_max_value(gauge) == 10);
    show_item(rig, gauge);
    ASSERT_OK(midp_gauge_set_max_value(gauge, 4));
    ck_assert_int_eq(midp_gauge_get_value(gauge), 4);
    midp_gauge_set_value(gauge, INT32_MIN);
    ck_assert_int_eq(midp_gauge_get_value(gauge), 0);
    pass_time(rig, 10);
    ASSERT_NOTED(rig, "changed", 0);
}

TEST(the_user_slides_a_gauge_only_if_it_is_interactive)
{
    Rig *rig = open_rig(NULL);
    MidpGauge *gauge = slider(rig, INT32_MAX, 1);
    show_item(rig, gauge);
    press(rig, "LLR6");
    ck_assert_int_eq(midp_gauge_get_value(gauge), 2);
    ASSERT_NOTED(rig, "changed", 3);
    hold(rig, MIDP_KEY_RIGHT, 4000);
    ck_assert_int_eq(midp_gauge_get_value(gauge), INT32_MAX);
    click(rig, 3, 40);
    ck_assert_int_eq(midp_gauge_get_value(gauge), 0);

    ASSERT_OK(midp_gauge_new(rig->phone, "Level", false, 9, 5, &gauge));
    show_item(rig, gauge);
    press(rig, "R");
    click(rig, 3, 38);
    ck_assert(!midp_gauge_is_interactive(gauge) && midp_gauge_get_value(gauge) == 5);
}

TEST(fire_gives_the_ok_command_where_it_means_nothing_else)
{
    Rig *rig = open_rig(NULL);
    MidpForm *form = show_item(rig, slider(rig, 5, 0));
    add_command(rig, form, "Other", MIDP_COMMAND_SCREEN);
    add_command(rig, form, "Accept", MIDP_COMMAND_OK);
    midp_form_set_item_state_listener(form, NULL, NULL);
    press(rig, "RF");
    ASSERT_NOTED(rig, "Accept", 1);
    ASSERT_NOTED(rig, ", ", 0);
}

static MidpStatus throw_all_away(void *context, MidpItem *item)
{
    Rig *rig = context;
    MidpForm *form = rig->kept;
    MIDP_TRY(midp_form_delete(form, 0));
    midp_display_set_current(rig->display, rig->screen);
    midp_release(form);
    rig_note(rig, "%s", midp_item_get_label(item));
    return MIDP_ARITHMETIC_EXCEPTION;
}

TEST_TIMES(a_listener_may_free_the_item_and_the_form_and_then_fail, 2)
{
    Rig *rig = open_rig(NULL);
    int64_t objects = midp_inspect_object_count(rig->phone);
    MidpGauge *gauge = slider(rig, 5, 0);
    rig->kept = show_item(rig, gauge);
    midp_release(gauge);
    midp_form_set_item_state_listener(rig->kept, throw_all_away, rig);
    if (_i == 0)
        hold(rig, MIDP_KEY_RIGHT, 1000);
    else
        click(rig, 100, 40);
    ASSERT_NOTED(rig, "Level", 1);
    ASSERT_HAS(rig->reports.text, "itemStateChanged");
    ck_assert_int_eq(midp_inspect_object_count(rig->phone), objects);
}
