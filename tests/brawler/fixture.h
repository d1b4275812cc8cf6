/* The brawler on a phone, as the tests handle it. */
#ifndef TESTS_BRAWLER_FIXTURE_H
#define TESTS_BRAWLER_FIXTURE_H

#include "brawler/game.h"

#include <midp/inspect.h>

typedef struct {
    MidpPhone *phone;
    Game *game;
    World *world;
    Fighter *hero;
} Fixture;

int fixture_device_count(void);

/* A phone that has not run yet. NULL is the generic device. */
MidpPhone *fixture_open_phone(const MidpDevice *device);

/* Runs such a phone until it shows the title. */
Fixture fixture_join(MidpPhone *phone);

/* A game that has just been started from the title. */
Fixture fixture_start(const MidpDevice *device);
Fixture fixture_start_on(MidpPhone *phone);

/* Asserts that nothing has failed. */
void fixture_close(Fixture fixture);

void fixture_wait(Fixture fixture, int64_t milliseconds);
void fixture_send(Fixture fixture, MidpInputKind kind, MidpKey key);
/* Presses the key, and lets it go 100 ms later. */
void fixture_tap(Fixture fixture, MidpKey key);

/* Makes a monster the only one, so far from the hero, facing him and not yet inclined to attack. */
Monster *fixture_duel(Fixture fixture, Role role, int32_t dx, int32_t dy);

/* A hash of the screen as it is now. */
uint64_t fixture_screen(Fixture fixture);

#endif
