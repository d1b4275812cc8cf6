/* The table of handsets. Its facts come from the J2ME Polish device database; each row says which
 * of its values have no source. No frame interval or repeat time has one. */
#include "base/base.h"

#include <midp/canvas.h>
#include <string.h>

#define SUN_KEYS                                                                                   \
    {                                                                                              \
        .up = -1, .down = -2, .left = -3, .right = -4, .fire = -5, .soft1 = -6, .soft2 = -7        \
    }
#define TIMING(frame) .frame_interval = (frame), .repeat_delay = 500, .repeat_interval = 100

/* clang-format off */
#define SIEMENS_KEYS {-59, -60, -61, -62, -26, -1, -4}
#define NOKIA .maker = "Nokia", .paint_throws_to_caller = true, \
              .send_key_code = -10, .end_key_code = -11
#define SIEMENS .maker = "Siemens", .paint_throws_to_caller = true, .has_short_locale = true

const MidpDevice midp_devices[] = {
    {"generic", "No real handset: pure MIDP 1.0, with a pointer", "midp-generic/1.0",
     176, 224, {0, 0, 176, 208}, MIDP_COLORS_24_BIT, SUN_KEYS, {10, 13, 16},
     .has_pointer = true, TIMING(40), ""},
    {"minimum", "The least that the profile allows", "midp-minimum/1.0",
     96, 54, {0, 0, 96, 54}, MIDP_COLORS_BLACK_AND_WHITE, SUN_KEYS, {7, 9, 10},
     TIMING(50), "key codes, fonts"},
    {"sun", "Sun's default colour phone", "j2me-wtk/1.0.4",
     96, 128, {0, 12, 96, 100}, MIDP_COLORS_256, SUN_KEYS, {9, 10, 13},
     TIMING(40), "sizes, colours, fonts"},
    {"sun-gray", "Sun's default grey phone", "j2me-wtk/1.0.4",
     96, 128, {0, 12, 96, 100}, MIDP_COLORS_256_GRAYS, SUN_KEYS, {9, 10, 13},
     TIMING(40), "sizes, colours, fonts"},
    {"nokia-3410", "Nokia 3410", "Nokia3410/04.26",
     96, 65, {0, 0, 96, 65}, MIDP_COLORS_BLACK_AND_WHITE, SUN_KEYS, {7, 9, 10},
     TIMING(50), "Canvas, fonts",
     NOKIA, .models = "3410"},
    {"nokia-6310i", "Nokia 6310i", "Nokia6310i/05.50",
     96, 65, {0, 0, 96, 65}, MIDP_COLORS_BLACK_AND_WHITE, SUN_KEYS, {7, 9, 10},
     TIMING(50), "Canvas, fonts",
     NOKIA, .models = "6310"},
    {"nokia-3510i", "Nokia 3510i", "Nokia3510i/03.54",
     96, 65, {0, 0, 96, 65}, MIDP_COLORS_4096, SUN_KEYS, {7, 9, 10},
     TIMING(50), "Canvas, fonts",
     NOKIA, .models = "3510 3530"},
    {"nokia-7210", "Nokia 7210 (Series 40)", "Nokia7210/03.09",
     128, 128, {0, 16, 128, 96}, MIDP_COLORS_4096, SUN_KEYS, {9, 12, 16},
     TIMING(50), "",
     NOKIA, .models = "7210 6100 6610 7250 S40", .is_usual = true},
    {"nokia-3300", "Nokia 3300 (Series 40)", "Nokia3300/04.05",
     128, 128, {0, 16, 128, 96}, MIDP_COLORS_4096, SUN_KEYS, {9, 12, 16},
     TIMING(50), "",
     NOKIA, .models = "3300", .has_media_api = true},
    {"nokia-7650", "Nokia 7650 (Series 60)", "Nokia7650/04.39",
     176, 208, {0, 44, 176, 144}, MIDP_COLORS_4096, SUN_KEYS, {14, 15, 19},
     TIMING(40), "",
     NOKIA, .models = "7650 S60"},
    {"nokia-3650", "Nokia 3650 (Series 60)", "Nokia3650/02.50",
     176, 208, {0, 44, 176, 144}, MIDP_COLORS_4096, SUN_KEYS, {14, 15, 19},
     TIMING(40), "",
     NOKIA, .models = "3650", .has_media_api = true},
    {"nokia-3660", "Nokia 3660 (Series 60)", "Nokia3660/04.57",
     176, 208, {0, 44, 176, 144}, MIDP_COLORS_65536, SUN_KEYS, {14, 15, 19},
     TIMING(40), "",
     NOKIA, .models = "3660", .has_media_api = true},
    /* The database gives these a smaller Canvas, but their games draw on the whole screen. */
    {"samsung-x100", "Samsung SGH-X100", "SAMSUNG-SGH-X100/1.0",
     128, 128, {0, 0, 128, 128}, MIDP_COLORS_65536, SUN_KEYS, {9, 12, 16},
     TIMING(50), "Canvas, arrow codes, fonts",
     .maker = "Samsung", .models = "X100 C100 X600", .is_usual = true},
    {"samsung-s300", "Samsung SGH-S300", "SAMSUNG-SGH-S300/1.0",
     128, 128, {0, 0, 128, 128}, MIDP_COLORS_65536, SUN_KEYS, {9, 12, 16},
     TIMING(50), "Canvas, arrow codes, fonts",
     .maker = "Samsung", .models = "S300"},
    {"samsung-e700", "Samsung SGH-E700", "SAMSUNG-SGH-E700/1.0",
     128, 160, {0, 0, 128, 160}, MIDP_COLORS_65536, SUN_KEYS, {8, 12, 16},
     TIMING(50), "Canvas, arrow codes",
     .maker = "Samsung", .models = "E700"},
    {"siemens-m50", "Siemens M50", "Siemens M50/14",
     101, 64, {0, 0, 101, 64}, MIDP_COLORS_BLACK_AND_WHITE, SIEMENS_KEYS, {7, 9, 10},
     TIMING(50), "Canvas, colours, fonts",
     SIEMENS, .models = "M50 MT50 C55"},
    {"siemens-s55", "Siemens S55", "Siemens S55/20",
     101, 80, {0, 0, 101, 80}, MIDP_COLORS_256, SIEMENS_KEYS, {9, 10, 13},
     TIMING(50), "Canvas, fonts",
     SIEMENS, .models = "S55", .is_usual = true},
    {"siemens-m55", "Siemens M55", "Siemens M55/11",
     101, 80, {0, 0, 101, 80}, MIDP_COLORS_4096, SIEMENS_KEYS, {9, 10, 13},
     TIMING(50), "Canvas, fonts",
     SIEMENS, .models = "SL55 M55 C60 MC60"},
    {"siemens-sx1", "Siemens SX1", "Siemens SX1/15",
     176, 220, {0, 0, 176, 220}, MIDP_COLORS_65536, SIEMENS_KEYS, {14, 15, 19},
     TIMING(40), "Canvas, arrow codes, fonts",
     SIEMENS, .models = "SX1", .has_media_api = true},
    {"sony-ericsson-t610", "Sony Ericsson T610", "SonyEricssonT610/R3C002",
     128, 160, {0, 16, 128, 127}, MIDP_COLORS_65536, {-1, -2, -3, -4, -5, 0, 0}, {10, 13, 16},
     TIMING(50), "fonts",
     .maker = "Sony Ericsson", .models = "T610 SE610 T630", .has_media_api = true},
    /* The database lacks this one. Its screen and key codes are those that its games expect. */
    {"lg-g1600", "LG G1600", "LG-G1600/1.0",
     128, 128, {0, 0, 128, 128}, MIDP_COLORS_65536, SUN_KEYS, {9, 12, 16},
     TIMING(50), "colours, fonts",
     .maker = "LG", .models = "G1600", .is_usual = true},
    {"motorola-t720", "Motorola T720 (GSM)", "Motorola T720/05.08",
     120, 160, {0, 0, 120, 160}, MIDP_COLORS_4096, {-1, -6, -2, -5, -22, -20, -21}, {10, 13, 16},
     TIMING(50), "Canvas, arrow codes, fonts",
     .maker = "Motorola", .models = "T720"},
    {"desktop", "As generic, but its fonts are the same at any size", "midp-generic/1.0",
     176, 224, {0, 0, 176, 208}, MIDP_COLORS_24_BIT, SUN_KEYS, {10, 13, 16},
     .has_pointer = true, TIMING(40), "", .keeps_fonts = true},
    {0},
};
/* clang-format on */

const MidpDevice *midp_device_at(size_t index)
{
    return index < sizeof midp_devices / sizeof midp_devices[0] - 1 ? &midp_devices[index] : NULL;
}

const MidpDevice *midp_device_find(const char *name)
{
    return midp_model_device(midp_model(0), name);
}

/* The font heights that handsets had, by the shorter side of their screens. */
static const int32_t *usual_font_heights(const MidpDevice *device)
{
    static const struct {
        int32_t shorter_side, heights[3];
    } rows[] = {{240, {15, 20, 24}}, {200, {13, 18, 22}}, {160, {12, 16, 18}},
                {112, {9, 12, 16}},  {72, {9, 10, 13}},   {INT32_MIN, {7, 9, 10}}};
    size_t index = 0;
    while (midp_min(device->screen_width, device->screen_height) < rows[index].shorter_side)
        index++;
    return rows[index].heights;
}

/* A screen of much the same size keeps the device's own fonts. So does one that is wider than any
 * handset's, since it is a desktop program's window. */
static bool needs_other_fonts(const MidpDevice *device, const MidpDevice *resized)
{
    enum { WIDEST_HANDSET = 640 };
    const MidpModel *model = midp_model(device->timing_model);
    return model && model->fonts_follow_screen && !device->keeps_fonts &&
           resized->screen_width <= WIDEST_HANDSET &&
           usual_font_heights(resized) != usual_font_heights(device);
}

MidpDevice midp_device_resized(const MidpDevice *device, int32_t canvas_width,
                               int32_t canvas_height)
{
    MidpDevice resized = *device;
    resized.screen_width += canvas_width - device->canvas.width;
    resized.screen_height += canvas_height - device->canvas.height;
    resized.canvas.width = canvas_width;
    resized.canvas.height = canvas_height;
    if (needs_other_fonts(device, &resized))
        memcpy(resized.font_heights, usual_font_heights(&resized), sizeof resized.font_heights);
    return resized;
}

int32_t midp_device_key_code(const MidpDevice *device, MidpKey key)
{
    if (key <= MIDP_KEY_9)
        return MIDP_CANVAS_KEY_NUM0 + (int32_t)key;
    const MidpKeyCodes *own = &device->key_codes;
    const int32_t codes[MIDP_KEY_COUNT] = {
        [MIDP_KEY_STAR] = MIDP_CANVAS_KEY_STAR,
        [MIDP_KEY_POUND] = MIDP_CANVAS_KEY_POUND,
        [MIDP_KEY_UP] = own->up,
        [MIDP_KEY_DOWN] = own->down,
        [MIDP_KEY_LEFT] = own->left,
        [MIDP_KEY_RIGHT] = own->right,
        [MIDP_KEY_FIRE] = own->fire,
        [MIDP_KEY_SOFT1] = own->soft1,
        [MIDP_KEY_SOFT2] = own->soft2,
    };
    return codes[key];
}

const char *midp_key_name(MidpKey key)
{
    static const char *const names[MIDP_KEY_COUNT] = {
        "0",    "1",     "2",  "3",    "4",    "5",     "6",    "7",     "8",    "9",
        "STAR", "POUND", "UP", "DOWN", "LEFT", "RIGHT", "FIRE", "SOFT1", "SOFT2"};
    return names[key];
}

const MidpDevice *midp_phone_device(const MidpPhone *phone)
{
    return &phone->device;
}
