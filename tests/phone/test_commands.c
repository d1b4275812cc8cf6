/* Commands on the soft keys and in the menu. */
#include "support/rig.h"

static Rig *open_canvas(const char *device, int notes)
{
    Rig *rig = rig_open((Scenario){.device = device, .shown = true, .notes = notes});
    rig_run(rig, 1);
    return rig;
}

static void assert_labels(Rig *rig, const char *left, const char *right)
{
    rig_run(rig, midp_phone_time(rig->phone) + 1);
    ck_assert_pstr_eq(midp_inspect_soft_label(rig->phone, MIDP_KEY_SOFT1), left);
    ck_assert_pstr_eq(midp_inspect_soft_label(rig->phone, MIDP_KEY_SOFT2), right);
}

TEST(a_command_keeps_a_copy_of_its_label_and_takes_eight_types)
{
    MidpPhone *phone = open_canvas(NULL, 0)->phone;
    MidpCommand *command;
    for (int32_t type = 1; type <= 8; type++) {
        char label[] = "Zurück";
        ASSERT_OK(midp_command_new(phone, label, type, -type, &command));
        label[0] = '?';
        ck_assert_str_eq(midp_command_get_label(command), "Zurück");
        ck_assert_int_eq(midp_command_get_command_type(command), type);
        ck_assert_int_eq(midp_command_get_priority(command), -type);
    }
    ASSERT_THROWS(midp_command_new(phone, "", 0, 1, &command), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_command_new(phone, "", 9, 1, &command), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_command_new(phone, NULL, 1, 1, &command), NULL_POINTER);
}

TEST_TIMES(ways_out_take_the_right_key_and_the_rest_the_left, 8)
{
    int32_t type = _i + 1;
    bool is_way_out = type == MIDP_COMMAND_BACK || type == MIDP_COMMAND_CANCEL ||
                      type == MIDP_COMMAND_STOP || type == MIDP_COMMAND_EXIT;
    Rig *rig = open_canvas(NULL, NOTE_INPUT);
    rig_add_command(rig, "It", type, 1);
    assert_labels(rig, is_way_out ? NULL : "It", is_way_out ? "It" : NULL);
    rig_tap(rig, 10, is_way_out ? MIDP_KEY_SOFT2 : MIDP_KEY_SOFT1);
    ASSERT_LOG(rig, 1000, "10 command It");
    ck_assert_int_eq(midp_inspect_midlet_state(rig->phone), MIDP_MIDLET_ACTIVE);
}

TEST(the_lowest_priority_number_wins_the_right_key)
{
    Rig *rig = open_canvas(NULL, 0);
    rig_add_command(rig, "Exit", MIDP_COMMAND_EXIT, INT32_MAX);
    rig_add_command(rig, "Back", MIDP_COMMAND_BACK, INT32_MIN);
    assert_labels(rig, "Exit", "Back");
}

TEST(commands_compare_by_identity)
{
    Rig *rig = open_canvas(NULL, 0);
    MidpCommand *added = rig_add_command(rig, "Go", MIDP_COMMAND_OK, 1), *twin;
    ASSERT_OK(midp_command_new(rig->phone, "Go", MIDP_COMMAND_OK, 1, &twin));
    ASSERT_OK(midp_displayable_add_command(rig->screen, added));
    ASSERT_THROWS(midp_displayable_add_command(rig->screen, NULL), NULL_POINTER);
    midp_displayable_remove_command(rig->screen, twin);
    midp_displayable_remove_command(rig->screen, NULL);
    assert_labels(rig, "Go", NULL);
    midp_displayable_remove_command(rig->screen, added);
    assert_labels(rig, NULL, NULL);
}

TEST(a_null_listener_hears_nothing)
{
    Rig *rig = open_canvas(NULL, NOTE_INPUT);
    rig_add_command(rig, "Go", MIDP_COMMAND_OK, 1);
    ASSERT_OK(midp_displayable_set_command_listener(rig->screen, NULL, NULL));
    rig_tap(rig, 10, MIDP_KEY_SOFT1);
    ASSERT_LOG(rig, 1000, "");
}

TEST(a_held_soft_key_gives_its_command_once_even_where_it_has_no_code)
{
    Rig *rig = open_canvas("sony-ericsson-t610", NOTE_INPUT);
    rig_add_command(rig, "Go", MIDP_COMMAND_OK, 1);
    rig_send(rig, 10, MIDP_INPUT_PRESS, MIDP_KEY_SOFT1);
    ASSERT_LOG(rig, 2000, "10 command Go");
}

static int count_colors_unlike_the_middle(Rig *rig, int32_t left, int32_t right)
{
    int count = 0;
    for (int32_t y = 208; y < 224; y++)
        for (int32_t x = left; x < right; x++)
            count += rig_screen_color(rig, x, y) != rig_screen_color(rig, 88, y);
    return count;
}

TEST(a_label_appears_below_the_canvas_without_a_repaint)
{
    Rig *rig = open_canvas(NULL, 0);
    rig_add_command(rig, "Exit", MIDP_COMMAND_EXIT, 1);
    rig_run(rig, 100);
    ck_assert_int_eq(count_colors_unlike_the_middle(rig, 0, 88), 0);
    ck_assert_int_gt(count_colors_unlike_the_middle(rig, 88, 176), 0);
}

/* The menu opens at 10 ms, and lists One, Two and Three. */
static Rig *open_menu(const char *device)
{
    Rig *rig = open_canvas(device, 0);
    rig_add_command(rig, "Three", MIDP_COMMAND_SCREEN, 3);
    rig->kept = rig_add_command(rig, "One", MIDP_COMMAND_SCREEN, 1);
    rig_add_command(rig, "Two", MIDP_COMMAND_SCREEN, 1);
    rig_add_command(rig, "Exit", MIDP_COMMAND_EXIT, 1);
    rig_run(rig, 5);
    rig->scenario.notes = NOTE_EVENTS;
    rig_tap(rig, 10, MIDP_KEY_SOFT1);
    ASSERT_LOG(rig, 50, "10 hide");
    return rig;
}

TEST(the_menu_covers_the_canvas_and_keeps_keys_and_paints_from_it)
{
    Rig *rig = open_menu(NULL);
    ck_assert(!midp_displayable_is_shown(rig->screen));
    ck_assert_ptr_eq(midp_display_get_current(rig->display), rig->screen);
    midp_canvas_repaint(rig->canvas);
    rig_tap(rig, 100, MIDP_KEY_STAR);
    ASSERT_LOG(rig, 1000, "10 hide");
}

static const char *const choices[] = {"10 hide, 900 show, 900 command One, 900 paint",
                                      "10 hide, 900 show, 900 command Two, 900 paint",
                                      "10 hide, 900 show, 900 command Three, 900 paint"};

TEST_EACH(the_menu_goes_by_priority_and_its_choice_follows_show_notify, choices)
{
    const char *log = choices[_i];
    for (size_t index = 0; midp_device_at(index); index++) {
        Rig *rig = open_menu(midp_device_at(index)->name);
        for (int step = 1; step <= _i; step++)
            rig_tap(rig, 100 * step, MIDP_KEY_DOWN);
        rig_tap(rig, 900, index % 2 ? MIDP_KEY_FIRE : MIDP_KEY_SOFT1);
        ASSERT_LOG(rig, 2000, log);
    }
}

TEST(the_right_key_leaves_the_menu_and_the_canvas_is_as_it_was)
{
    Rig *rig = open_menu(NULL), *plain = open_canvas(NULL, 0);
    rig_tap(rig, 100, MIDP_KEY_SOFT2);
    ASSERT_LOG(rig, 1000, "10 hide, 100 show, 100 paint");
    ck_assert_pstr_eq(midp_inspect_soft_label(rig->phone, MIDP_KEY_SOFT2), "Exit");
    ck_assert_mem_eq(midp_inspect_screen(rig->phone).pixels,
                     midp_inspect_screen(plain->phone).pixels, sizeof(uint32_t) * 176 * 208);
}

TEST(a_command_removed_while_the_menu_is_open_is_not_delivered)
{
    Rig *rig = open_menu(NULL);
    midp_displayable_remove_command(rig->screen, rig->kept);
    midp_release(rig->kept);
    rig_tap(rig, 100, MIDP_KEY_FIRE);
    rig_run(rig, 1000);
    ASSERT_LACKS(rig->log.text, "One");
    ck_assert(midp_displayable_is_shown(rig->screen));
}

TEST(a_new_screen_closes_the_menu_without_hiding_the_old_one_twice)
{
    Rig *rig = open_menu(NULL);
    MidpCanvas *other;
    ASSERT_OK(midp_canvas_new(rig->phone, &(MidpCanvasCallbacks){0}, NULL, &other));
    midp_display_set_current(rig->display, midp_canvas_as_displayable(other));
    rig_tap(rig, 100, MIDP_KEY_FIRE);
    ASSERT_LOG(rig, 1000, "10 hide");
    ck_assert(midp_displayable_is_shown(midp_canvas_as_displayable(other)));
}

TEST(the_last_of_a_long_menu_can_be_reached_on_the_smallest_screen)
{
    Rig *rig = open_canvas("minimum", 0);
    for (int32_t index = 0; index < 40; index++)
        rig_add_command(rig, index < 39 ? "A label far wider than the screen\n\xFF" : "Last",
                        MIDP_COMMAND_SCREEN, index);
    rig_tap(rig, 10, MIDP_KEY_SOFT1);
    for (int step = 1; step < 40; step++)
        rig_tap(rig, 10 + 20 * step, MIDP_KEY_DOWN);
    rig_tap(rig, 900, MIDP_KEY_FIRE);
    ASSERT_LOG(rig, 1000, "900 command Last");
}

TEST(the_pointer_opens_the_menu_by_its_label_and_chooses_a_row)
{
    Rig *rig = open_canvas(NULL, NOTE_INPUT);
    rig_add_command(rig, "One", MIDP_COMMAND_SCREEN, 1);
    rig_add_command(rig, "Two", MIDP_COMMAND_SCREEN, 2);
    rig_add_command(rig, "Exit", MIDP_COMMAND_EXIT, 1);
    const int32_t points[][2] = {{10, 215}, {50, 25}, {170, 215}};
    for (int index = 0; index < COUNT(points); index++) {
        rig_point(rig, 100 * index + 10, MIDP_INPUT_POINTER_PRESS, points[index][0],
                  points[index][1]);
        rig_point(rig, 100 * index + 20, MIDP_INPUT_POINTER_RELEASE, points[index][0],
                  points[index][1]);
    }
    ASSERT_LOG(rig, 1000, "120 command Two, 210 command Exit");
}
