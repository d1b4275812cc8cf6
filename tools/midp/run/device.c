/* The device that a game gets: the one that the user chose for it before, or else the one that it
 * seems to be made for. */
#include "game.h"

#include "host/files.h"
#include "host/remembered.h"

/* A run that is headless, scripted or resumed depends on its options and on nothing else. */
static bool has_memory(const Game *game)
{
    return !game->options->headless && !game->options->keys && !game->options->resume;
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

void game_remember_device(const Game *game)
{
    const MidpOptions *options = game->options;
    MidpDeviceChoice choice = {options->device, options->canvas_width, options->canvas_height};
    if (!has_memory(game) || (!choice.device && !options->device_is_auto) ||
        !midp_remembered_write(RUN_PROGRAM, vm_jar_checksum(game->jar), choice))
        return;
    if (choice.device)
        midp_complain(RUN_PROGRAM, "%s is remembered for this game; --device auto forgets it",
                      describe(choice).text);
    else
        midp_complain(RUN_PROGRAM, "the device that you chose for this game is forgotten");
}

static const MidpDevice *recall(Game *game)
{
    MidpDeviceChoice choice = midp_remembered_read(RUN_PROGRAM, vm_jar_checksum(game->jar));
    if (!choice.device)
        return NULL;
    if (game->options->canvas_width) /* --screen wins, for this run */
        choice.canvas_width = choice.canvas_height = 0;
    game->program.canvas_width = choice.canvas_width;
    game->program.canvas_height = choice.canvas_height;
    midp_complain(RUN_PROGRAM, "playing on %s, since you chose it before; --device auto forgets it",
                  describe(choice).text);
    return choice.device;
}

const MidpDevice *game_choose_device(Game *game)
{
    const MidpDevice *chosen =
        has_memory(game) && !game->options->device_is_auto ? recall(game) : NULL;
    if (chosen)
        return chosen;
    const VmHandset *handset = &game->handset;
    if (handset->reason[0])
        midp_complain(RUN_PROGRAM, "playing on %s, since %s; --device chooses another",
                      game->options->canvas_width ? handset->device->name : handset->title,
                      handset->reason);
    return handset->is_resized ? &handset->resized : handset->device;
}
