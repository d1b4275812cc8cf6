#include "base/model.h"

#include "phone/devices.h"

#include <midp/phone.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* What a row leaves out is false or 0. */
static const MidpModel models[MIDP_TIMING_MODEL] = {
    {
        .number = 1,
        .devices = midp_devices_of_model_1,

        .most_interval = INT32_MAX,
        .thirds_made_up = 3,
        .turns_per_millisecond = 1000,
    },
    {
        .number = 2,
        .devices = midp_devices,

        .least_interval = 30, /* so that no step is shorter than 20 ms */
        .most_interval = 50,
        .thirds_made_up = 2,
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
