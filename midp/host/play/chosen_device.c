#include "host/play/chosen_device.h"

#include <string.h>
#include <xxhash.h>

uint64_t midp_game_id(const MidpOptions *options)
{
    if (options->build)
        return options->build->jar;
    MidpFileName suite = midp_name_of_suite(options->own->midlet, options->program);
    return XXH3_64bits(suite.text, strlen(suite.text));
}

bool midp_run_is_pure(const MidpOptions *options)
{
    return options->headless || options->keys || options->resume;
}

typedef struct {
    char text[96];
} Description;

static Description describe(MidpDeviceChoice choice)
{
    Description description;
    if (choice.canvas_width)
        snprintf(description.text, sizeof description.text, "%s at %dx%d", choice.device->name,
                 choice.canvas_width, choice.canvas_height);
    else
        snprintf(description.text, sizeof description.text, "%s", choice.device->name);
    return description;
}

static void remember(const MidpOptions *options, const MidpMessenger *messenger)
{
    MidpDeviceChoice choice = {options->device, options->canvas_width, options->canvas_height};
    if (!midp_remembered_write(messenger, midp_game_id(options), choice))
        return;
    if (choice.device)
        midp_complain(options->program, "%s is remembered for this game; --device auto forgets it",
                      describe(choice).text);
    else
        midp_complain(options->program, "the device that you chose for this game is forgotten");
}

static void recall(MidpOptions *options, const MidpMessenger *messenger)
{
    MidpDeviceChoice choice = midp_remembered_read(messenger, midp_game_id(options));
    if (!choice.device)
        return;
    options->device = choice.device;
    if (options->canvas_width) { /* --screen wins, for this run */
        choice.canvas_width = choice.canvas_height = 0;
    } else {
        options->canvas_width = choice.canvas_width;
        options->canvas_height = choice.canvas_height;
    }
    midp_complain(options->program,
                  "playing on %s, since you chose it before; --device auto forgets it",
                  describe(choice).text);
}

/* Whoever writes a game in C tries it on one device after another, and means none of them to last.
 */
void midp_take_chosen_device(MidpOptions *options, const MidpMessenger *messenger)
{
    if (midp_run_is_pure(options))
        return;
    if (options->device_is_auto || (options->device && options->build))
        remember(options, messenger);
    else if (!options->device)
        recall(options, messenger);
}
