/* The device that the player chose for a game counts for later runs too. */
#ifndef MIDP_HOST_PLAY_CHOSEN_DEVICE_H
#define MIDP_HOST_PLAY_CHOSEN_DEVICE_H

#include "host/saves/remembered.h"
#include "host/session/options.h"

/* What the game's choices are remembered under. The program must have been prepared. */
uint64_t midp_game_id(const MidpOptions *options);

/* A run that is headless, scripted or resumed depends on its options and on nothing else. So it
 * neither uses nor changes a remembered device or locale. */
bool midp_run_is_pure(const MidpOptions *options);

/* Without --device, puts the remembered device into the options. With --device auto, forgets it.
 * With another --device, remembers that, if the game is a JAR. */
void midp_take_chosen_device(MidpOptions *options, const MidpMessenger *messenger);

#endif
