/* The settings of one game: the config file, and over it what the player has chosen in the game's
 * menu. Each change is in force at once and is remembered, or the messenger is told why not. */
#ifndef MIDP_HOST_WINDOW_SETTINGS_H
#define MIDP_HOST_WINDOW_SETTINGS_H

#include "host/play/chosen_device.h"
#include "host/window/config.h"

typedef struct {
    MidpMessenger messenger;
    uint64_t game;
    MidpConfig user;    /* the config file alone */
    MidpGameConfig own; /* what is remembered for this game, apart from its device */
    MidpConfig config;  /* in force */

    /* What the game's next start gets. At first, the command line wins over what is remembered. */
    MidpDeviceChoice device;
    MidpLocale locale;
} MidpSettings;

/* False, with the cause printed, if the config file is bad. */
bool midp_settings_load(MidpSettings *settings, const MidpOptions *options,
                        MidpMessenger messenger);

/* The options with the settings' device and locale. They point into `settings`. */
MidpOptions midp_settings_apply(const MidpSettings *settings, const MidpOptions *options);

void midp_settings_set_device(MidpSettings *settings, MidpDeviceChoice device);
void midp_settings_set_locale(MidpSettings *settings, MidpLocale locale);
void midp_settings_set_speed(MidpSettings *settings, int32_t percent);

/* It replaces the key, or the button, that was chosen for that key of the phone before. Those of
 * the config file and the defaults go on working. */
void midp_settings_bind(MidpSettings *settings, MidpHostKey host_key, MidpKey key);
void midp_settings_reset_keys(MidpSettings *settings);

#endif
