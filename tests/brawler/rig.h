/* The brawler on a phone, as the tests handle it. */
#ifndef TESTS_BRAWLER_RIG_H
#define TESTS_BRAWLER_RIG_H

#include "brawler/game.h"

#include <midp/inspect.h>

typedef struct {
    MidpPhone *phone;
    Game *game;
    World *world;
    Fighter *hero;
} Rig;

int rig_device_count(void);

/* A phone that has not run yet. NULL is the generic device. */
MidpPhone *rig_open_phone(const MidpDevice *device);

/* A game that has just been started from the title. */
Rig rig_start(const MidpDevice *device);
Rig rig_start_on(MidpPhone *phone);

/* Asserts that nothing has failed. */
void rig_close(Rig rig);

void rig_wait(Rig rig, int64_t milliseconds);
void rig_send(Rig rig, MidpInputKind kind, MidpKey key);
/* Presses the key, and lets it go 100 ms later. */
void rig_tap(Rig rig, MidpKey key);

/* Makes a monster the only one, so far from the hero, facing him and not yet inclined to attack. */
Monster *rig_duel(Rig rig, Role role, int32_t dx, int32_t dy);

/* A hash of the screen as it is now. */
uint64_t rig_screen(Rig rig);

#endif
