/* Key codes, game actions, repeats and the pointer. */
#include "support/rig.h"

static MidpCanvas *canvas_of(const MidpDevice *device)
{
    Rig *rig = rig_open((Scenario){.device = device->name});
    rig_run(rig, 1);
    return rig->canvas;
}

static Rig *open_listener(const char *device)
{
    return rig_open((Scenario){.device = device, .shown = true, .notes = NOTE_INPUT});
}

static const int32_t actions[MIDP_KEY_COUNT] = {
    [MIDP_KEY_UP] = 1,   [MIDP_KEY_LEFT] = 2, [MIDP_KEY_RIGHT] = 5, [MIDP_KEY_DOWN] = 6,
    [MIDP_KEY_FIRE] = 8, [MIDP_KEY_2] = 1,    [MIDP_KEY_4] = 2,     [MIDP_KEY_6] = 5,
    [MIDP_KEY_8] = 6,    [MIDP_KEY_5] = 8,    [MIDP_KEY_1] = 9,     [MIDP_KEY_3] = 10,
    [MIDP_KEY_7] = 11,   [MIDP_KEY_9] = 12};

TEST(every_key_of_every_device_has_its_action_and_a_name)
{
    for (size_t index = 0; midp_device_at(index); index++) {
        MidpCanvas *canvas = canvas_of(midp_device_at(index));
        for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++) {
            int32_t code = midp_device_key_code(midp_device_at(index), key), action;
            const char *name;
            if (code == 0)
                continue;
            ASSERT_OK(midp_canvas_get_game_action(canvas, code, &action));
            ck_assert_int_eq(action, actions[key]);
            ASSERT_OK(midp_canvas_get_key_name(canvas, code, &name));
            ck_assert_str_ne(name, "");
        }
    }
}

TEST(action_to_key_to_action_is_the_identity_and_other_actions_throw)
{
    for (size_t index = 0; midp_device_at(index); index++) {
        MidpCanvas *canvas = canvas_of(midp_device_at(index));
        for (int32_t action = -1; action <= 13; action++) {
            int32_t code, again;
            if (action < 1 || action == 3 || action == 4 || action == 7 || action > 12) {
                ASSERT_THROWS(midp_canvas_get_key_code(canvas, action, &code), ILLEGAL_ARGUMENT);
                continue;
            }
            ASSERT_OK(midp_canvas_get_key_code(canvas, action, &code));
            ASSERT_OK(midp_canvas_get_game_action(canvas, code, &again));
            ck_assert_int_eq(again, action);
        }
    }
}

static const int32_t invalid_codes[] = {0, -6, -99, INT32_MIN, INT32_MAX};

TEST_EACH(a_code_that_the_device_lacks_throws, invalid_codes)
{
    MidpCanvas *canvas = canvas_of(midp_device_find("sony-ericsson-t610"));
    int32_t action;
    const char *name;
    ASSERT_THROWS(midp_canvas_get_game_action(canvas, invalid_codes[_i], &action),
                  ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_canvas_get_key_name(canvas, invalid_codes[_i], &name), ILLEGAL_ARGUMENT);
}

TEST(a_canvas_tells_the_truth_about_its_device)
{
    for (size_t index = 0; midp_device_at(index); index++) {
        const MidpDevice *device = midp_device_at(index);
        MidpCanvas *canvas = canvas_of(device);
        ck_assert_int_eq(midp_canvas_get_width(canvas), device->canvas.width);
        ck_assert_int_eq(midp_canvas_get_height(canvas), device->canvas.height);
        ck_assert_int_eq(midp_canvas_has_pointer_events(canvas), device->has_pointer);
        ck_assert_int_eq(midp_canvas_has_pointer_motion_events(canvas), device->has_pointer);
        ck_assert(midp_canvas_has_repeat_events(canvas) && midp_canvas_is_double_buffered(canvas));
    }
}

static const struct {
    const char *device;
    MidpKey key;
    const char *log;
} presses[] = {
    {"generic", MIDP_KEY_0, "5 press 48, 15 release 48"},
    {"generic", MIDP_KEY_STAR, "5 press 42, 15 release 42"},
    {"generic", MIDP_KEY_POUND, "5 press 35, 15 release 35"},
    {"generic", MIDP_KEY_SOFT2, "5 press -7, 15 release -7"},
    {"siemens-s55", MIDP_KEY_UP, "5 press -59, 15 release -59"},
    {"motorola-t720", MIDP_KEY_SOFT1, "5 press -20, 15 release -20"},
    {"sony-ericsson-t610", MIDP_KEY_SOFT1, ""},
};

TEST_EACH(callbacks_get_the_devices_codes, presses)
{
    Rig *rig = open_listener(presses[_i].device);
    rig_tap(rig, 5, presses[_i].key);
    ASSERT_LOG(rig, 1000, presses[_i].log);
}

TEST(a_held_key_repeats_after_the_delay_and_then_at_the_interval)
{
    Rig *rig = open_listener(NULL);
    rig_send(rig, 10, MIDP_INPUT_PRESS, MIDP_KEY_5);
    rig_send(rig, 710, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    rig_run(rig, 700);
    ck_assert(midp_inspect_key_is_down(rig->phone, MIDP_KEY_5));
    ASSERT_LOG(rig, 2000, "10 press 53, 510 repeat 53, 610 repeat 53, 710 release 53");
    ck_assert(!midp_inspect_key_is_down(rig->phone, MIDP_KEY_5));
}

TEST(only_the_key_pressed_last_repeats)
{
    Rig *rig = open_listener(NULL);
    rig_send(rig, 10, MIDP_INPUT_PRESS, MIDP_KEY_1);
    rig_send(rig, 200, MIDP_INPUT_PRESS, MIDP_KEY_2);
    rig_send(rig, 600, MIDP_INPUT_RELEASE, MIDP_KEY_1);
    ASSERT_LOG(rig, 750, "10 press 49, 200 press 50, 600 release 49, 700 repeat 50");
}

TEST(presses_and_releases_of_a_key_always_alternate)
{
    Rig *rig = open_listener(NULL);
    rig_send(rig, 5, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    rig_tap(rig, 10, MIDP_KEY_5);
    rig_tap(rig, 15, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "10 press 53, 15 release 53, 15 press 53, 20 release 53");
}

static MidpStatus dawdle(Rig *rig)
{
    return midp_thread_sleep(rig->phone, 950);
}

TEST(repeats_do_not_pile_up_behind_a_slow_event)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_INPUT, .press = dawdle});
    rig_send(rig, 5, MIDP_INPUT_PRESS, MIDP_KEY_5);
    ASSERT_LOG(rig, 1100, "5 press 53, 955 repeat 53, 1055 repeat 53");
}

TEST(a_key_that_went_down_elsewhere_neither_repeats_nor_comes_up_here)
{
    Rig *rig = open_listener(NULL);
    rig_send(rig, 10, MIDP_INPUT_PRESS, MIDP_KEY_5);
    rig_send(rig, 20, MIDP_INPUT_PAUSE, 0);
    rig_send(rig, 30, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    rig_send(rig, 40, MIDP_INPUT_PRESS, MIDP_KEY_5);
    rig_send(rig, 50, MIDP_INPUT_RESUME, 0);
    rig_send(rig, 600, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    rig_run(rig, 45);
    size_t before_the_return = rig->log.length;
    rig_run(rig, 1000);
    ASSERT_HAS(rig->log.text, "10 press 53");
    ck_assert_str_eq(rig->log.text + before_the_return, "");
}

TEST(keys_with_no_screen_go_nowhere)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_EVENTS});
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        rig_send(rig, 5, MIDP_INPUT_PRESS, key);
    rig_point(rig, 5, MIDP_INPUT_POINTER_PRESS, 1, 220);
    ASSERT_LOG(rig, 1000, "");
}

static void send_a_stroke(Rig *rig)
{
    rig_point(rig, 5, MIDP_INPUT_POINTER_PRESS, 3, 20);
    rig_point(rig, 6, MIDP_INPUT_POINTER_DRAG, 4, 30);
    rig_point(rig, 7, MIDP_INPUT_POINTER_RELEASE, 5, 40);
}

TEST(the_pointer_arrives_in_the_canvas_coordinates)
{
    MidpDevice device = *midp_device_find("nokia-7210");
    device.has_pointer = true;
    Rig *rig = rig_open((Scenario){.settings.device = &device, .shown = true, .notes = NOTE_INPUT});
    send_a_stroke(rig);
    ASSERT_LOG(rig, 1000, "5 down 3 4, 6 drag 4 14, 7 up 5 24");
}

TEST(a_device_without_a_pointer_has_no_pointer_events)
{
    Rig *rig = open_listener("nokia-7210");
    send_a_stroke(rig);
    ASSERT_LOG(rig, 1000, "");
}

TEST(a_stroke_that_leaves_the_screen_is_still_released)
{
    Rig *rig = open_listener(NULL);
    rig_point(rig, 5, MIDP_INPUT_POINTER_PRESS, 3, 20);
    rig_point(rig, 6, MIDP_INPUT_POINTER_DRAG, INT32_MAX, INT32_MIN);
    rig_point(rig, 7, MIDP_INPUT_POINTER_RELEASE, INT32_MIN, INT32_MAX);
    rig_run(rig, 1000);
    ASSERT_HAS(rig->log.text, "7 up");
}
