/* The brawler on a phone, as the tests handle it. */
#ifndef TESTS_BRAWLER_BOUT_H
#define TESTS_BRAWLER_BOUT_H

#include "brawler/game.h"

#include <midp/inspect.h>

typedef struct {
    MidpPhone *phone;
    Game *game;
    World *world;
    Fighter *hero;
} Bout;

int bout_device_count(void);

/* A phone that has not run yet. NULL is the generic device. */
MidpPhone *bout_open_phone(const MidpDevice *device);

/* Runs such a phone until it shows the title. */
Bout bout_join(MidpPhone *phone);

/* A game that has just been started from the title. */
Bout bout_start(const MidpDevice *device);
Bout bout_start_on(MidpPhone *phone);

/* Asserts that nothing has failed. */
void bout_close(Bout bout);

void bout_wait(Bout bout, int64_t milliseconds);
void bout_send(Bout bout, MidpInputKind kind, MidpKey key);
/* Presses the key, and lets it go 100 ms later. */
void bout_tap(Bout bout, MidpKey key);

/* Makes a monster the only one, so far from the hero, facing him and not yet inclined to attack. */
Monster *bout_duel(Bout bout, Role role, int32_t dx, int32_t dy);

/* A hash of the screen as it is now. */
uint64_t bout_screen(Bout bout);

#endif
