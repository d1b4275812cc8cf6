/* The table of handsets, and devices that a host makes up. */
#include "base/base.h"
#include "support/rig.h"

TEST(every_device_is_found_by_name_and_has_a_screen_of_its_size)
{
    ck_assert_ptr_eq(midp_device_find("GeNeRiC"), midp_device_at(0));
    ck_assert_ptr_null(midp_device_find("nokia"));
    for (size_t index = 0; midp_device_at(index); index++) {
        const MidpDevice *device = midp_device_at(index);
        ck_assert_ptr_eq(midp_device_find(device->name), device);
        ck_assert_uint_ge(strlen(device->platform), 8);
        MidpPixels screen =
            midp_inspect_screen(rig_open((Scenario){.device = device->name})->phone);
        ck_assert(screen.width == device->screen_width && screen.height == device->screen_height);
    }
}

TEST(no_two_keys_of_a_device_have_one_code)
{
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++)
        for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
            for (MidpKey other = 0; other < key; other++) {
                int32_t code = midp_device_key_code(device, key);
                ck_assert(code == 0 || code != midp_device_key_code(device, other));
            }
}

static const int32_t sizes[][2] = {{1, 1}, {1024, 1}, {1, 1024}, {1024, 1024}};

TEST_EACH(a_resized_device_is_copied_and_can_show_its_menu, sizes)
{
    MidpDevice device = midp_device_resized(midp_device_find("sun"), sizes[_i][0], sizes[_i][1]);
    Rig *rig = rig_open((Scenario){.settings.device = &device, .shown = true});
    device = (MidpDevice){0};
    rig_run(rig, 1);
    ck_assert_int_eq(midp_canvas_get_width(rig->canvas), sizes[_i][0]);
    ck_assert_int_eq(midp_phone_device(rig->phone)->screen_height, sizes[_i][1] + 28);
    for (int count = 0; count < 3; count++)
        rig_add_command(rig, "Go", MIDP_COMMAND_SCREEN, 1);
    rig_tap(rig, 10, MIDP_KEY_SOFT1);
    rig_tap(rig, 30, MIDP_KEY_FIRE);
    ASSERT_LOG(rig, 100, "30 command Go");
}

static const MidpRectangle bad_canvases[] = {
    {0, 0, 0, 10},   {0, 0, 10, -1},    {0, 0, 1025, 10},       {-1, 0, 10, 10},
    {0, 220, 10, 5}, {1095, 0, 10, 10}, {INT32_MAX, 0, 10, 10},
};

TEST_EACH(a_canvas_that_is_empty_too_large_or_off_its_screen_is_refused, bad_canvases)
{
    MidpDevice device = *midp_device_at(0);
    device.screen_width = 1100;
    device.canvas = bad_canvases[_i];
    MidpPhoneSettings settings = {.midlet = &(MidpMidletDescriptor){0}, .device = &device};
    MidpPhone *phone;
    ASSERT_THROWS(midp_phone_open(&settings, &phone), ILLEGAL_ARGUMENT);
}

static const struct {
    const char *device;
    int32_t model, width, height, heights[3];
} fonts[] = {
    {"generic", 2, 240, 320, {15, 20, 24}},    {"generic", 2, 208, 208, {13, 18, 22}},
    {"generic", 2, 176, 220, {10, 13, 16}},    {"generic", 2, 128, 128, {9, 12, 16}},
    {"nokia-7650", 2, 176, 156, {14, 15, 19}}, {"nokia-7210", 2, 176, 176, {12, 16, 18}},
    {"nokia-7210", 2, 96, 33, {7, 9, 10}},     {"generic", 2, 680, 340, {10, 13, 16}},
    {"desktop", 2, 240, 320, {10, 13, 16}},    {"generic", 1, 240, 320, {10, 13, 16}},
};

TEST_EACH(fonts_follow_the_screen_of_a_handset_but_not_in_model_1, fonts)
{
    const MidpDevice *row = midp_model_device(midp_model(fonts[_i].model), fonts[_i].device);
    MidpDevice device = midp_device_resized(row, fonts[_i].width, fonts[_i].height);
    ck_assert_mem_eq(device.font_heights, fonts[_i].heights, sizeof device.font_heights);
}

TEST(every_device_of_model_1_still_has_a_row)
{
    for (const MidpDevice *device = midp_model(1)->devices; device->name; device++)
        ck_assert_msg(midp_device_find(device->name), "%s", device->name);
}

TEST(handsets_with_more_colours_have_rows_of_their_own)
{
    ck_assert_int_eq(midp_device_find("siemens-s55")->colors, MIDP_COLORS_256);
    ck_assert_int_eq(midp_device_find("siemens-m55")->colors, MIDP_COLORS_4096);
    ck_assert_int_eq(midp_device_find("nokia-3650")->colors, MIDP_COLORS_4096);
    ck_assert_int_eq(midp_device_find("nokia-3660")->colors, MIDP_COLORS_65536);
}

TEST(a_nokia_knows_its_send_and_end_keys_but_not_in_model_1)
{
    const char *name;
    int32_t action = -1;
    Rig *rig = rig_open((Scenario){.device = "nokia-7210"});
    rig_run(rig, 1);
    ASSERT_OK(midp_canvas_get_key_name(rig->canvas, -10, &name));
    ck_assert_str_eq(name, "SEND");
    ASSERT_OK(midp_canvas_get_key_name(rig->canvas, -11, &name));
    ck_assert_str_eq(name, "END");
    ASSERT_OK(midp_canvas_get_game_action(rig->canvas, -11, &action));
    ck_assert_int_eq(action, 0);
    ASSERT_THROWS(midp_canvas_get_key_name(rig->canvas, -12, &name), ILLEGAL_ARGUMENT);

    rig = rig_open((Scenario){.device = "nokia-7210", .timing_model = 1});
    rig_run(rig, 1);
    ASSERT_THROWS(midp_canvas_get_game_action(rig->canvas, -10, &action), ILLEGAL_ARGUMENT);
}
