/* The rules of Choice, and its two classes. */
#include "screens/user.h"

static const char *const abc[] = {"a", "b", "c"};
static const int32_t types[] = {MIDP_CHOICE_EXCLUSIVE, MIDP_CHOICE_IMPLICIT, MIDP_CHOICE_MULTIPLE};

static MidpList *list_of(Rig *rig, int32_t list_type)
{
    MidpList *list;
    ASSERT_OK(midp_list_new_with_elements(rig->phone, NULL, list_type, abc, 3, NULL, 0, &list));
    return list;
}

/* `expected` has each element's letter, as a capital if it is selected. */
static void assert_elements(MidpList *list, const char *expected)
{
    char found[16] = "";
    for (int32_t index = 0; index < midp_list_size(list); index++) {
        const char *string;
        bool selected;
        ASSERT_OK(midp_list_get_string(list, index, &string));
        ASSERT_OK(midp_list_is_selected(list, index, &selected));
        found[index] = (char)(selected ? string[0] - 'a' + 'A' : string[0]);
    }
    ck_assert_str_eq(found, expected);
}

TEST(a_failed_constructor_leaves_nothing)
{
    Rig *rig = open_rig(NULL);
    MidpPhone *phone = rig->phone;
    MidpImage *images[] = {NULL, block(rig, 2, 2), mutable_image(rig)};
    const char *const with_null[] = {"a", NULL};
    MidpList *list = NULL;
    MidpChoiceGroup *group = NULL;
    int64_t objects = midp_inspect_object_count(phone);
    ASSERT_THROWS(midp_list_new(phone, "", 0, &list), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_list_new(phone, "", 4, &list), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_list_new_with_elements(phone, "", 1, NULL, 0, NULL, 0, &list), NULL_POINTER);
    ASSERT_THROWS(midp_list_new_with_elements(phone, "", 1, with_null, 2, NULL, 0, &list),
                  NULL_POINTER);
    ASSERT_THROWS(midp_list_new_with_elements(phone, "", 1, abc, 3, images, 2, &list),
                  ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_list_new_with_elements(phone, "", 1, abc, 3, images, 3, &list),
                  ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_choice_group_new(phone, "", MIDP_CHOICE_IMPLICIT, &group), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_choice_group_new(phone, "", 0, &group), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_choice_group_new_with_elements(phone, "", 2, abc, 3, images, 3, &group),
                  ILLEGAL_ARGUMENT);
    ck_assert(!list && !group);
    ck_assert_int_eq(midp_inspect_object_count(phone), objects);
}

TEST_EACH(a_failed_call_changes_nothing, types)
{
    Rig *rig = open_rig(NULL);
    MidpList *list = list_of(rig, types[_i]);
    ASSERT_OK(midp_list_set_selected_index(list, 1, true));
    const char *string;
    MidpImage *image;
    bool flags[3] = {true, false, false};
    int32_t count;
    for (int32_t index = -1; index <= 3; index += 4) {
        ASSERT_THROWS(midp_list_set(list, index, "x", NULL), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_list_insert(list, 2 * index, "x", NULL), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_list_delete(list, index), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_list_get_string(list, index, &string), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_list_get_image(list, index, &image), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_list_is_selected(list, index, flags), INDEX_OUT_OF_BOUNDS);
        ASSERT_THROWS(midp_list_set_selected_index(list, index, false), INDEX_OUT_OF_BOUNDS);
    }
    ASSERT_THROWS(midp_list_insert(list, 4, "x", NULL), INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_list_append(list, NULL, NULL, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_list_set(list, 0, NULL, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_list_insert(list, 0, "x", mutable_image(rig)), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_list_set(list, 0, "x", mutable_image(rig)), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_list_set_selected_flags(list, NULL, 3), NULL_POINTER);
    ASSERT_THROWS(midp_list_get_selected_flags(list, NULL, 3, &count), NULL_POINTER);
    ASSERT_THROWS(midp_list_set_selected_flags(list, flags, 2), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_list_get_selected_flags(list, flags, 2, &count), ILLEGAL_ARGUMENT);
    ck_assert(flags[0]);
    assert_elements(list, "aBc");
}

TEST_EACH(the_selection_stays_with_its_element, types)
{
    MidpList *list = list_of(open_rig(NULL), types[_i]);
    int32_t index;
    ASSERT_OK(midp_list_set_selected_index(list, 1, true));
    ASSERT_OK(midp_list_insert(list, 1, "x", NULL));
    ASSERT_OK(midp_list_append(list, "z", NULL, &index));
    ck_assert_int_eq(index, 4);
    assert_elements(list, "axBcz");
    ASSERT_OK(midp_list_delete(list, 0));
    ASSERT_OK(midp_list_set(list, 1, "y", NULL));
    assert_elements(list, "xYcz");
}

TEST_TIMES(exactly_one_is_selected_unless_it_is_multiple, 2)
{
    MidpList *list = list_of(open_rig(NULL), types[_i]);
    assert_elements(list, "Abc");
    ASSERT_OK(midp_list_set_selected_index(list, 0, false));
    assert_elements(list, "Abc");
    ASSERT_OK(midp_list_set_selected_flags(list, (bool[]){false, true, true}, 3));
    assert_elements(list, "aBc");
    ASSERT_OK(midp_list_set_selected_flags(list, (bool[]){false, false, false, true}, 4));
    assert_elements(list, "Abc");
    ASSERT_OK(midp_list_set_selected_index(list, 1, true));
    ASSERT_OK(midp_list_delete(list, 1));
    assert_elements(list, "aC");
    ASSERT_OK(midp_list_delete(list, 1));
    assert_elements(list, "A");
    ASSERT_OK(midp_list_delete(list, 0));
    ck_assert_int_eq(midp_list_get_selected_index(list), -1);
    ASSERT_OK(midp_list_append(list, "x", NULL, NULL));
    ck_assert_int_eq(midp_list_get_selected_index(list), 0);
}

TEST(a_multiple_choice_has_any_number_selected)
{
    MidpList *list = list_of(open_rig(NULL), MIDP_CHOICE_MULTIPLE);
    assert_elements(list, "abc");
    ASSERT_OK(midp_list_set_selected_flags(list, (bool[]){false, true, true}, 3));
    assert_elements(list, "aBC");
    ASSERT_OK(midp_list_set_selected_index(list, 0, true));
    ASSERT_OK(midp_list_set_selected_index(list, 1, false));
    bool flags[] = {false, true, false, true};
    int32_t count;
    ASSERT_OK(midp_list_get_selected_flags(list, flags, 4, &count));
    ck_assert(count == 2 && flags[0] && !flags[1] && flags[2] && !flags[3]);
    ck_assert_int_eq(midp_list_get_selected_index(list), -1);
}

TEST(a_choice_group_has_the_same_methods)
{
    Rig *rig = open_rig(NULL);
    MidpChoiceGroup *group;
    MidpImage *image = block(rig, 5, 5), *got;
    const char *string;
    bool flags[3] = {false, false, true}, selected;
    int32_t number;
    ASSERT_OK(midp_choice_group_new(rig->phone, NULL, MIDP_CHOICE_EXCLUSIVE, &group));
    ASSERT_OK(midp_choice_group_append(group, "a", NULL, NULL));
    ASSERT_OK(midp_choice_group_append(group, "c", NULL, &number));
    ASSERT_OK(midp_choice_group_insert(group, number, "b", NULL));
    ASSERT_OK(midp_choice_group_set(group, 1, "x", image));
    ASSERT_OK(midp_choice_group_set_selected_flags(group, flags, 3));
    ASSERT_OK(midp_choice_group_delete(group, 0));
    ck_assert_int_eq(midp_choice_group_size(group), 2);
    ck_assert_int_eq(midp_choice_group_get_selected_index(group), 1);
    ASSERT_OK(midp_choice_group_set_selected_index(group, 0, true));
    ASSERT_OK(midp_choice_group_is_selected(group, 0, &selected));
    ASSERT_OK(midp_choice_group_get_selected_flags(group, flags, 3, &number));
    ASSERT_OK(midp_choice_group_get_string(group, 0, &string));
    ASSERT_OK(midp_choice_group_get_image(group, 0, &got));
    ck_assert(selected && flags[0] && number == 1 && got == image);
    ck_assert_str_eq(string, "x");
    show_item(rig, group);
    ck_assert_int_eq(count_pixels(rig, BLOCK_COLOR), 25);
    press(rig, "FDFF");
    ASSERT_NOTED(rig, "changed", 1);
}

TEST_EACH(only_an_implicit_list_sends_the_select_command, types)
{
    static const char *const after[] = {"aBc", "abC", "aBc"};
    Rig *rig = open_rig(NULL);
    MidpList *list = list_of(rig, types[_i]);
    note_commands(rig, list);
    show(rig, list);
    press(rig, "DF5<8");
    assert_elements(list, after[_i]);
    ASSERT_OK(midp_list_set_selected_index(list, 0, true));
    pass_time(rig, 10);
    ASSERT_NOTED(rig, "SELECT", types[_i] == MIDP_CHOICE_IMPLICIT ? 3 : 0);
    ck_assert_str_eq(midp_command_get_label(MIDP_LIST_SELECT_COMMAND(rig->phone)), "");
}

TEST(a_held_key_selects_once_and_an_empty_list_never)
{
    Rig *rig = open_rig(NULL);
    MidpList *list = list_of(rig, MIDP_CHOICE_IMPLICIT);
    note_commands(rig, list);
    show(rig, list);
    hold(rig, MIDP_KEY_FIRE, 2000);
    while (midp_list_size(list) > 0)
        ASSERT_OK(midp_list_delete(list, 0));
    press(rig, "FDF<");
    ASSERT_NOTED(rig, "SELECT", 1);
    ck_assert_ptr_null(midp_inspect_soft_label(rig->phone, MIDP_KEY_SOFT1));
}

TEST(the_options_menu_covers_a_list_and_leaves_its_selection)
{
    Rig *rig = open_rig(NULL);
    MidpList *list = list_of(rig, MIDP_CHOICE_IMPLICIT);
    add_command(rig, list, "Rename", MIDP_COMMAND_ITEM);
    add_command(rig, list, "Erase", MIDP_COMMAND_ITEM);
    add_command(rig, list, "Quit", MIDP_COMMAND_EXIT);
    show(rig, list);
    press(rig, "D<");
    ASSERT_SEES(rig, "Rename");
    ck_assert(!midp_displayable_is_shown(midp_list_as_displayable(list)));
    press(rig, "DF<D>");
    ASSERT_HIDDEN(rig, "Rename");
    click_on(rig, "Options");
    click_on(rig, "Rename");
    ASSERT_NOTED(rig, "Erase", 1);
    ASSERT_NOTED(rig, "Rename", 1);
    ASSERT_NOTED(rig, ", ", 1);
    assert_elements(list, "aBc");
}
