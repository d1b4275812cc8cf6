/* The handsets as timing model 1 had them. Recordings that name that model replay on these rows, so
 * no value here may change. They hold only what a game can see. */
#include "phone/devices.h"

/* clang-format off */
#define SUN_KEYS {.up = -1, .down = -2, .left = -3, .right = -4, .fire = -5, .soft1 = -6, .soft2 = -7}
#define KEYS(u, d, l, r, f, s1, s2) \
    {.up = (u), .down = (d), .left = (l), .right = (r), .fire = (f), .soft1 = (s1), .soft2 = (s2)}
#define MODEL_1(frame) .frame_interval = (frame), .repeat_delay = 500, .repeat_interval = 100, \
    .unconfirmed = "", .paint_throws_to_caller = true, .timing_model = 1

const MidpDevice midp_devices_of_model_1[] = {
    {"generic", "No real handset: pure MIDP 1.0, with a pointer", "midp-generic/1.0", 176, 224, {0, 0, 176, 208},
     MIDP_COLORS_24_BIT, SUN_KEYS, {10, 13, 16}, .has_pointer = true, MODEL_1(40)},
    {"minimum", "The least that the profile allows", "midp-minimum/1.0", 96, 54, {0, 0, 96, 54},
     MIDP_COLORS_BLACK_AND_WHITE, SUN_KEYS, {7, 9, 10}, MODEL_1(50)},
    {"sun", "Sun's default colour phone", "j2me-wtk/1.0.4", 96, 128, {0, 12, 96, 100},
     MIDP_COLORS_256, SUN_KEYS, {9, 10, 13}, MODEL_1(40)},
    {"sun-gray", "Sun's default grey phone", "j2me-wtk/1.0.4", 96, 128, {0, 12, 96, 100},
     MIDP_COLORS_256_GRAYS, SUN_KEYS, {9, 10, 13}, MODEL_1(40)},
    {"nokia-3410", "Nokia 3410", "Nokia3410/04.26", 96, 65, {0, 0, 96, 65},
     MIDP_COLORS_BLACK_AND_WHITE, SUN_KEYS, {7, 9, 10}, MODEL_1(80), .maker = "Nokia"},
    {"nokia-6310i", "Nokia 6310i", "Nokia6310i/05.50", 96, 65, {0, 0, 96, 65},
     MIDP_COLORS_BLACK_AND_WHITE, SUN_KEYS, {7, 9, 10}, MODEL_1(80), .maker = "Nokia"},
    {"nokia-3510i", "Nokia 3510i", "Nokia3510i/03.54", 96, 65, {0, 0, 96, 65},
     MIDP_COLORS_4096, SUN_KEYS, {7, 9, 10}, MODEL_1(60), .maker = "Nokia"},
    {"nokia-7210", "Nokia 7210 (Series 40)", "Nokia7210/03.09", 128, 128, {0, 16, 128, 96},
     MIDP_COLORS_4096, SUN_KEYS, {9, 12, 16}, MODEL_1(60), .maker = "Nokia"},
    {"nokia-7650", "Nokia 7650 (Series 60)", "Nokia7650/04.39", 176, 208, {0, 44, 176, 144},
     MIDP_COLORS_4096, SUN_KEYS, {14, 15, 19}, MODEL_1(40), .maker = "Nokia"},
    {"nokia-3650", "Nokia 3650 (Series 60)", "Nokia3650/02.50", 176, 208, {0, 44, 176, 144},
     MIDP_COLORS_4096, SUN_KEYS, {14, 15, 19}, MODEL_1(40), .maker = "Nokia"},
    {"samsung-x100", "Samsung SGH-X100", "SAMSUNG-SGH-X100/1.0", 128, 128, {0, 0, 128, 128},
     MIDP_COLORS_65536, SUN_KEYS, {9, 12, 16}, MODEL_1(60), .maker = "Samsung"},
    {"samsung-s300", "Samsung SGH-S300", "SAMSUNG-SGH-S300/1.0", 128, 128, {0, 0, 128, 128},
     MIDP_COLORS_65536, SUN_KEYS, {9, 12, 16}, MODEL_1(60), .maker = "Samsung"},
    {"samsung-e700", "Samsung SGH-E700", "SAMSUNG-SGH-E700/1.0", 128, 160, {0, 0, 128, 160},
     MIDP_COLORS_65536, SUN_KEYS, {8, 12, 16}, MODEL_1(50), .maker = "Samsung"},
    {"siemens-m50", "Siemens M50", "Siemens M50/14", 101, 64, {0, 0, 101, 64},
     MIDP_COLORS_BLACK_AND_WHITE, KEYS(-59, -60, -61, -62, -26, -1, -4), {7, 9, 10},
     MODEL_1(80), .maker = "Siemens"},
    {"siemens-s55", "Siemens S55", "Siemens S55/20", 101, 80, {0, 0, 101, 80},
     MIDP_COLORS_256, KEYS(-59, -60, -61, -62, -26, -1, -4), {9, 10, 13},
     MODEL_1(80), .maker = "Siemens"},
    {"sony-ericsson-t610", "Sony Ericsson T610", "SonyEricssonT610/R3C002", 128, 160, {0, 16, 128, 127},
     MIDP_COLORS_65536, KEYS(-1, -2, -3, -4, -5, 0, 0), {10, 13, 16},
     MODEL_1(80), .maker = "Sony Ericsson"},
    {"motorola-t720", "Motorola T720 (GSM)", "Motorola T720/05.08", 120, 160, {0, 0, 120, 160},
     MIDP_COLORS_4096, KEYS(-1, -6, -2, -5, -22, -20, -21), {10, 13, 16},
     MODEL_1(80), .maker = "Motorola"},
    {0},
};
/* clang-format on */
