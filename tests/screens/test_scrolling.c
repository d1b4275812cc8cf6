/* The focus and the scrolling, by keys and by pointer. */
#include "screens/user.h"

#include <stdio.h>

enum { LINES = 24, FOCUS_COLOR = 0xFFCC55 };

typedef struct {
    char text[16];
} Name;

static Name name_of(int line)
{
    Name name;
    snprintf(name.text, sizeof name.text, "No%02d", line);
    return name;
}

static void write_lines(char *text, int count)
{
    for (int line = 0; line < count; line++)
        text += sprintf(text, "%s\n", name_of(line).text);
}

static MidpList *show_list(Rig *rig)
{
    MidpList *list;
    ASSERT_OK(midp_list_new(rig->phone, "List", MIDP_CHOICE_IMPLICIT, &list));
    for (int line = 0; line < LINES; line++)
        ASSERT_OK(midp_list_append(list, name_of(line).text, NULL, NULL));
    note_commands(rig, list);
    show(rig, list);
    return list;
}

/* Each line comes into view, whole and in order, as the key is pressed. */
static void read_lines(Rig *rig, const char *key, int first, int last)
{
    int step = first <= last ? 1 : -1, presses = 0;
    for (int line = first; line != last + step; line += step)
        for (; !look_for(rig, name_of(line).text).is_found; press(rig, key))
            ck_assert_msg(presses++ < 2 * LINES, "line %d was never shown", line);
}

TEST_EACH(the_focus_travels_in_view_and_wraps_unless_the_key_is_held, test_devices)
{
    Rig *rig = open_rig(test_devices[_i]);
    MidpList *list = show_list(rig);
    for (int step = 1; step <= LINES; step++) {
        press(rig, "D");
        ck_assert_int_eq(midp_list_get_selected_index(list), step % LINES);
        ASSERT_SEES(rig, name_of(step % LINES).text);
    }
    press(rig, "2");
    ck_assert_int_eq(midp_list_get_selected_index(list), LINES - 1);
    ASSERT_SEES(rig, "No23");
    hold(rig, MIDP_KEY_UP, 5000);
    ck_assert_int_eq(midp_list_get_selected_index(list), 0);
}

TEST(the_focus_shows_without_colour)
{
    Rig *rig = open_rig("minimum");
    show_list(rig);
    press(rig, "D");
    ck_assert_uint_eq(look_for(rig, "No00").color, 0);
    ck_assert_uint_eq(look_for(rig, "No01").color, 0xFFFFFF);
}

TEST(a_list_shows_the_selection_wherever_the_game_moves_it)
{
    Rig *rig = open_rig("nokia-3410");
    MidpList *list = show_list(rig);
    ASSERT_OK(midp_list_set_selected_index(list, 20, true));
    ASSERT_SEES(rig, "No20");
    while (midp_list_size(list) > 0)
        ASSERT_OK(midp_list_delete(list, 0));
    for (int line = 0; line < LINES; line++)
        ASSERT_OK(midp_list_append(list, name_of(line).text, NULL, NULL));
    ASSERT_SEES(rig, "No00");
    for (int line = 0; line < LINES; line++)
        ASSERT_OK(midp_list_insert(list, 0, "New", NULL));
    ASSERT_SEES(rig, "No00");
}

static MidpItem *field_of(Rig *rig, const char *text)
{
    MidpTextField *field;
    ASSERT_OK(midp_text_field_new(rig->phone, "Field", text, 99, MIDP_TEXT_FIELD_ANY, &field));
    return midp_text_field_as_item(field);
}

/* The lengths put the end of the text at each distance from the edge of the screen. */
TEST_TIMES(no_text_between_two_fields_is_skipped, 12)
{
    Rig *rig = open_rig(test_devices[2 + _i % 3]);
    int count = 9 + _i / 3;
    char text[LINES * 8];
    write_lines(text, count);
    MidpForm *form = show_item(rig, field_of(rig, NULL));
    ASSERT_OK(midp_form_append_string(form, text, NULL));
    ASSERT_OK(midp_form_append(form, field_of(rig, "1\n2\n3\n4\n5\n6"), NULL));
    read_lines(rig, "D", 0, count - 1);
}

TEST_EACH(long_text_is_read_to_either_end_and_a_refilled_form_starts_at_the_top, test_devices)
{
    Rig *rig = open_rig(test_devices[_i]);
    char text[LINES * 8];
    write_lines(text, LINES);
    MidpForm *form = show_item(rig, field_of(rig, "1\n2"));
    ASSERT_OK(midp_form_append_string(form, text, NULL));
    read_lines(rig, "D", 0, LINES - 1);
    read_lines(rig, "U", LINES - 1, 0);
    hold(rig, MIDP_KEY_DOWN, 4000);
    ASSERT_OK(midp_form_delete(form, 0));
    ASSERT_OK(midp_form_delete(form, 0));
    ASSERT_OK(midp_form_append_string(form, text, NULL));
    ASSERT_SEES(rig, "No00");
}

TEST_EACH(a_row_taller_than_the_screen_is_read_before_the_focus_leaves_it, test_devices)
{
    Rig *rig = open_rig(test_devices[_i]);
    char text[LINES * 8];
    write_lines(text, LINES);
    MidpList *list;
    const char *const rows[] = {"Above", text, "Below"};
    ASSERT_OK(
        midp_list_new_with_elements(rig->phone, "", MIDP_CHOICE_IMPLICIT, rows, 3, NULL, 0, &list));
    show(rig, list);
    read_lines(rig, "D", 0, LINES - 1);
    ck_assert_int_eq(midp_list_get_selected_index(list), 1);
    hold(rig, MIDP_KEY_DOWN, 1000);
    ck_assert_int_eq(midp_list_get_selected_index(list), 2);
}

TEST(a_word_too_long_for_a_row_begins_on_its_first_line)
{
    Rig *rig = open_rig(NULL);
    MidpList *list = show_list(rig);
    int32_t top = look_for(rig, "No00").y;
    ASSERT_OK(midp_list_set(list, 0, "Supercalifragilisticexpialidociousness_and_more", NULL));
    ck_assert_int_eq(look_for(rig, "Super").y, top);
    ASSERT_SEES(rig, "ore");
}

TEST(a_click_selects_a_row_but_not_on_the_title)
{
    Rig *rig = open_rig(NULL);
    MidpList *list = show_list(rig);
    press(rig, "U");
    click_on(rig, "List");
    ASSERT_NOTED(rig, "SELECT", 0);
    click_on(rig, "No20");
    ASSERT_NOTED(rig, "SELECT", 1);
    ck_assert_int_eq(midp_list_get_selected_index(list), 20);
}

TEST(a_drag_moves_the_page_or_the_thumb_whichever_it_began_on)
{
    Rig *rig = open_rig(NULL);
    show_list(rig);
    int32_t y = look_for(rig, "No08").y;
    point(rig, MIDP_INPUT_POINTER_PRESS, 50, 150);
    point(rig, MIDP_INPUT_POINTER_DRAG, 175, 100);
    point(rig, MIDP_INPUT_POINTER_RELEASE, 175, 100);
    ck_assert_int_eq(look_for(rig, "No08").y, y - 50);
    ck_assert_int_eq(count_pixels(rig, FOCUS_COLOR), 0);
    point(rig, MIDP_INPUT_POINTER_PRESS, 175, 60);
    point(rig, MIDP_INPUT_POINTER_RELEASE, 50, 200);
    ASSERT_SEES(rig, "No23");
    ASSERT_NOTED(rig, "SELECT", 0);
}

TEST(the_pointer_reaches_the_end_of_a_long_options_menu)
{
    Rig *rig = open_rig(NULL);
    MidpForm *form = show_item(rig, field_of(rig, NULL));
    for (int line = 0; line < LINES; line++)
        add_command(rig, form, name_of(line).text, MIDP_COMMAND_SCREEN);
    click_on(rig, "Options");
    ASSERT_HIDDEN(rig, "No22");
    point(rig, MIDP_INPUT_POINTER_PRESS, 175, 10);
    point(rig, MIDP_INPUT_POINTER_RELEASE, 100, 207);
    ck_assert_str_eq(rig->log.text, "");
    click_on(rig, "No22");
    ASSERT_NOTED(rig, "No22", 1);
}
