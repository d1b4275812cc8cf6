/* Screens with fewer colours than a game may ask for. */
#include "graphics/sheet.h"

#include <stdlib.h>

static const struct {
    const char *device;
    bool is_color;
    int32_t colors;
    int levels[3]; /* of red, green and blue */
} depths[] = {
    {"generic", true, 1 << 24, {256, 256, 256}}, {"sony-ericsson-t610", true, 65536, {32, 64, 32}},
    {"nokia-7210", true, 4096, {16, 16, 16}},    {"siemens-s55", true, 256, {8, 8, 4}},
    {"sun-gray", false, 256, {256, 256, 256}},   {"minimum", false, 2, {2, 2, 2}},
};

static uint32_t shown(Sheet sheet, uint32_t color)
{
    midp_graphics_set_color(sheet.g, (int32_t)color);
    midp_graphics_fill_rect(sheet.g, 0, 0, 1, 1);
    return sheet_color(sheet, 0, 0);
}

TEST_EACH(the_display_tells_its_depth, depths)
{
    Rig *rig = rig_open((Scenario){.device = depths[_i].device});
    rig_run(rig, 1);
    ck_assert_int_eq(midp_display_is_color(rig->display), depths[_i].is_color);
    ck_assert_int_eq(midp_display_num_colors(rig->display), depths[_i].colors);
}

TEST_EACH(a_ramp_shows_the_nearest_of_the_levels_that_the_screen_has, depths)
{
    Sheet sheet = sheet_open(depths[_i].device, 1, 1);
    for (int channel = 0; channel < 3; channel++) {
        int levels = 0, previous = -1, expected = depths[_i].levels[channel];
        for (int gray = 0; gray < 256; gray++) {
            int level = (int)(shown(sheet, gray * 0x010101U) >> (16 - 8 * channel) & 0xFF);
            ck_assert_int_le(abs(level - gray), (255 + expected - 2) / (expected - 1) / 2 + 1);
            levels += level != previous;
            previous = level;
        }
        ck_assert_int_eq(levels, expected);
    }
    ck_assert(shown(sheet, 0) == 0 && shown(sheet, WHITE) == WHITE);
}

TEST_EACH(a_shown_color_shows_as_itself_and_the_getter_keeps_the_request, depths)
{
    Sheet sheet = sheet_open(depths[_i].device, 1, 1);
    for (uint32_t color = 0; color <= WHITE; color += 100003) {
        uint32_t once = shown(sheet, color);
        ck_assert_int_eq(midp_graphics_get_color(sheet.g), color);
        ck_assert_uint_eq(shown(sheet, once), once);
        ck_assert(depths[_i].is_color || once == (once & 0xFF) * 0x010101);
    }
}

TEST(one_bit_goes_by_brightness)
{
    Sheet sheet = sheet_open("nokia-3410", 1, 1);
    ck_assert_uint_eq(shown(sheet, 0xFFFF00), WHITE);
    ck_assert_uint_eq(shown(sheet, 0x0000FF), 0);
}

TEST(the_phones_own_drawing_keeps_to_the_screens_colors)
{
    for (size_t index = 0; midp_device_at(index); index++) {
        const MidpDevice *device = midp_device_at(index);
        Rig *rig = rig_open((Scenario){.device = device->name, .shown = true});
        rig_run(rig, 1);
        rig_add_command(rig, "One", MIDP_COMMAND_SCREEN, 1);
        rig_add_command(rig, "Two", MIDP_COMMAND_SCREEN, 1);
        rig_add_command(rig, "Three", MIDP_COMMAND_SCREEN, 1);
        rig_tap(rig, 10, MIDP_KEY_SOFT1);
        rig_run(rig, 100);
        Sheet sheet = sheet_open(device->name, 1, 1);
        for (int32_t y = 0; y < device->screen_height; y++)
            for (int32_t x = 0; x < device->screen_width; x++)
                if (shown(sheet, rig_screen_color(rig, x, y)) != rig_screen_color(rig, x, y))
                    ck_abort_msg("%s cannot show the pixel at %d,%d", device->name, x, y);
    }
}
