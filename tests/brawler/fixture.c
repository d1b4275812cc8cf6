#include "brawler/fixture.h"

#include "brawler/brawler.h"
#include "support/suite.h"

#include <xxhash.h>

int fixture_device_count(void)
{
    int count = 0;
    while (midp_device_at(count))
        count++;
    return count;
}

MidpPhone *fixture_open_phone(const MidpDevice *device)
{
    MidpPhone *phone;
    MidpPhoneSettings settings = {.midlet = &brawler_midlet, .device = device};
    ck_assert_int_eq(midp_phone_open(&settings, &phone), MIDP_OK);
    return phone;
}

Fixture fixture_start(const MidpDevice *device)
{
    return fixture_start_on(fixture_open_phone(device));
}

Fixture fixture_join(MidpPhone *phone)
{
    Fixture fixture = {.phone = phone};
    fixture_wait(fixture, 200);
    fixture.game = midp_inspect_midlet_context(fixture.phone);
    fixture.world = &fixture.game->world;
    fixture.hero = &fixture.world->hero.fighter;
    ck_assert_int_eq(fixture.game->mode, MODE_TITLE);
    return fixture;
}

Fixture fixture_start_on(MidpPhone *phone)
{
    Fixture fixture = fixture_join(phone);
    fixture_tap(fixture, MIDP_KEY_5);
    ck_assert_int_eq(fixture.game->mode, MODE_PLAYING);
    return fixture;
}

void fixture_close(Fixture fixture)
{
    ck_assert(!midp_phone_has_failed(fixture.phone));
    midp_phone_close(fixture.phone);
}

void fixture_wait(Fixture fixture, int64_t milliseconds)
{
    int64_t until = midp_phone_time(fixture.phone) + milliseconds;
    midp_phone_run(fixture.phone, (MidpRunLimits){.time = until, .frames = MIDP_NEVER});
}

void fixture_send(Fixture fixture, MidpInputKind kind, MidpKey key)
{
    MidpInput input = {.time = midp_phone_time(fixture.phone), .kind = kind, .key = key};
    ck_assert_int_eq(midp_phone_send(fixture.phone, input), MIDP_OK);
}

void fixture_tap(Fixture fixture, MidpKey key)
{
    fixture_send(fixture, MIDP_INPUT_PRESS, key);
    fixture_wait(fixture, 100);
    fixture_send(fixture, MIDP_INPUT_RELEASE, key);
    fixture_wait(fixture, 1);
}

Monster *fixture_duel(Fixture fixture, Role role, int32_t dx, int32_t dy)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++)
        fixture.world->monsters[index].present = false;
    Monster *monster;
    ck_assert_int_eq(monster_add(fixture.world, role, fighter_x(fixture.hero) + dx,
                                 fighter_y(fixture.hero) + dy, &monster),
                     MIDP_OK);
    fighter_face(&monster->fighter, -dx);
    monster->chasing = true;
    monster->rest = INT32_MAX;
    return monster;
}

uint64_t fixture_screen(Fixture fixture)
{
    MidpPixels screen = midp_inspect_screen(fixture.phone);
    return XXH3_64bits(screen.pixels, sizeof(uint32_t) * screen.stride * screen.height);
}
