#include "base/model.h"

#include <midp/phone.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- The handsets of model 1 ---- */

/* Recordings that name model 1 replay on these rows, so no value here may change. The rows hold
 * only what a game can see. */

/* clang-format off */
#define SUN_KEYS {.up = -1, .down = -2, .left = -3, .right = -4, .fire = -5, .soft1 = -6, .soft2 = -7}
#define KEYS(u, d, l, r, f, s1, s2) \
    {.up = (u), .down = (d), .left = (l), .right = (r), .fire = (f), .soft1 = (s1), .soft2 = (s2)}
#define MODEL_1(frame) .frame_interval = (frame), .repeat_delay = 500, .repeat_interval = 100, \
    .unconfirmed = "", .paint_throws_to_caller = true, .timing_model = 1

static const MidpDevice devices_of_model_1[] = {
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

/* ---- The models ---- */

/* What a row leaves out is false or 0. */
static const MidpModel models[MIDP_TIMING_MODEL] = {
    {
        .number = 1,
        .devices = devices_of_model_1,

        .most_interval = INT32_MAX,
        .stretch_thirds = 3,
        .turns_per_millisecond = 1000,
    },
    {
        .number = 2,
        .devices = midp_devices,

        .least_interval = 30, /* so that no step is shorter than 20 ms */
        .most_interval = 50,
        .stretch_thirds = 2,
        .spares_step_after_long_one = true,
        .loading_step = 10,
        .painting_takes_time = true,
        .longest_tap = 1000,
        .turns_per_millisecond = 50,
        .serial_call_delay = 1,
        .time_slices_shrink = true,

        .fonts_follow_screen = true,

        .has_wide_letters = true,
        .has_world_font = true,
        .has_iconv_encodings = true,

        .newest_record_first = true,
        .timer_survives_exceptions = true,
        .threads_wait_for_classes = true,
        .library_takes_locks = true,
        .getters_return_same_string = true,
        .forgives_png_faults = true,
        .paints_with_direct_graphics = true,

        .plays_whole_tunes = true,
        .has_siemens_sound_and_files = true,
    },
};

const MidpModel *midp_model(int32_t number)
{
    if (number < 0 || number > MIDP_TIMING_MODEL)
        return NULL;
    return &models[(number ? number : MIDP_TIMING_MODEL) - 1];
}

const MidpDevice *midp_model_device(const MidpModel *model, const char *name)
{
    for (const MidpDevice *device = model->devices; device->name; device++)
        if (strcasecmp(device->name, name) == 0)
            return device;
    return NULL;
}

static int32_t distance(const MidpDevice *a, const MidpDevice *b)
{
    return abs(a->screen_width - b->screen_width) + abs(a->screen_height - b->screen_height);
}

const MidpDevice *midp_model_nearest_device(const MidpModel *model, const MidpDevice *device)
{
    const MidpDevice *nearest = midp_model_device(model, device->name);
    if (nearest)
        return nearest;
    for (const MidpDevice *row = model->devices; row->name && device->maker; row++)
        if (row->maker && strcmp(row->maker, device->maker) == 0 &&
            (!nearest || distance(row, device) < distance(nearest, device)))
            nearest = row;
    return nearest ? nearest : model->devices;
}
