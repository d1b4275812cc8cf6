#include "host/window/settings.h"

#include <stdlib.h>

enum { LARGEST_FILE = 1 << 16 };

static MidpRememberedFile file_of(const MidpSettings *settings)
{
    return (MidpRememberedFile){"setting", LARGEST_FILE, settings->game, &settings->messenger};
}

static bool parse(MidpLines *lines, void *own)
{
    return midp_game_config_parse(lines, own);
}

static bool read_own(const MidpSettings *settings, MidpGameConfig *own)
{
    *own = midp_game_config_defaults();
    if (midp_remembered_file_read(file_of(settings), parse, own))
        return true;
    *own = midp_game_config_defaults();
    return false;
}

/* The file is read again, since one that cannot be understood must stay as it is. */
static void write_own(const MidpSettings *settings)
{
    MidpGameConfig stored;
    if (!read_own(settings, &stored))
        return;
    char *text = midp_game_config_text(&settings->own);
    if (text)
        midp_remembered_file_write(file_of(settings), text);
    else
        midp_tell(&settings->messenger, "there is no memory to remember the setting");
    free(text);
}

static void merge_keys(MidpSettings *settings)
{
    settings->config = settings->user;
    for (size_t index = settings->own.bindings.count; index-- > 0;)
        midp_bindings_set(&settings->config.bindings, settings->own.bindings.rows[index]);
}

bool midp_settings_load(MidpSettings *settings, const MidpOptions *options, MidpMessenger messenger)
{
    *settings =
        (MidpSettings){.messenger = messenger,
                       .game = midp_game_id(options),
                       .device = {options->device, options->canvas_width, options->canvas_height}};
    if (!midp_config_load(options->program, &settings->user))
        return false;
    read_own(settings, &settings->own);
    merge_keys(settings);
    if (options->locale)
        snprintf(settings->locale.text, sizeof settings->locale.text, "%s", options->locale);
    else if (!midp_run_is_pure(options))
        settings->locale = settings->own.locale;
    return true;
}

MidpOptions midp_settings_apply(const MidpSettings *settings, const MidpOptions *options)
{
    MidpOptions applied = *options;
    applied.device = settings->device.device;
    applied.canvas_width = settings->device.canvas_width;
    applied.canvas_height = settings->device.canvas_height;
    applied.locale = settings->locale.text[0] ? settings->locale.text : NULL;
    return applied;
}

void midp_settings_set_device(MidpSettings *settings, MidpDeviceChoice device)
{
    settings->device = device;
    midp_remembered_write(&settings->messenger, settings->game, device);
}

void midp_settings_set_locale(MidpSettings *settings, MidpLocale locale)
{
    settings->locale = settings->own.locale = locale;
    write_own(settings);
}

void midp_settings_set_speed(MidpSettings *settings, int32_t percent)
{
    settings->own.speed = percent;
    write_own(settings);
}

void midp_settings_bind(MidpSettings *settings, MidpHostKey host_key, MidpKey key)
{
    MidpBinding binding = {host_key, {.action = MIDP_ACTION_PHONE_KEY, .key = key}};
    MidpBindings *own = &settings->own.bindings;
    size_t kept = 0;
    for (const MidpBinding *row = own->rows; row < own->rows + own->count; row++)
        if (row->host_key.is_button != host_key.is_button ||
            !midp_targets_are_equal(row->target, binding.target))
            own->rows[kept++] = *row;
    own->count = kept;
    midp_bindings_set(own, binding);
    merge_keys(settings);
    write_own(settings);
}

void midp_settings_reset_keys(MidpSettings *settings)
{
    settings->own.bindings.count = 0;
    merge_keys(settings);
    write_own(settings);
}
