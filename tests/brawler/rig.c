#include "brawler/rig.h"

#include "brawler/brawler.h"
#include "support/suite.h"

#include <xxhash.h>

int rig_device_count(void)
{
    int count = 0;
    while (midp_device_at(count))
        count++;
    return count;
}

MidpPhone *rig_open_phone(const MidpDevice *device)
{
    MidpPhone *phone;
    MidpPhoneSettings settings = {.midlet = &brawler_midlet, .device = device};
    ck_assert_int_eq(midp_phone_open(&settings, &phone), MIDP_OK);
    return phone;
}

Rig rig_start(const MidpDevice *device)
{
    return rig_start_on(rig_open_phone(device));
}

Rig rig_start_on(MidpPhone *phone)
{
    Rig rig = {.phone = phone};
    rig_wait(rig, 200);
    rig.game = midp_inspect_midlet_context(rig.phone);
    rig.world = &rig.game->world;
    rig.hero = &rig.world->hero.fighter;
    ck_assert_int_eq(rig.game->mode, MODE_TITLE);
    rig_tap(rig, MIDP_KEY_5);
    ck_assert_int_eq(rig.game->mode, MODE_PLAYING);
    return rig;
}

void rig_close(Rig rig)
{
    ck_assert(!midp_phone_has_failed(rig.phone));
    midp_phone_close(rig.phone);
}

void rig_wait(Rig rig, int64_t milliseconds)
{
    int64_t until = midp_phone_time(rig.phone) + milliseconds;
    midp_phone_run(rig.phone, (MidpRunLimits){.time = until, .frames = MIDP_NEVER});
}

void rig_send(Rig rig, MidpInputKind kind, MidpKey key)
{
    MidpInput input = {.time = midp_phone_time(rig.phone), .kind = kind, .key = key};
    ck_assert_int_eq(midp_phone_send(rig.phone, input), MIDP_OK);
}

void rig_tap(Rig rig, MidpKey key)
{
    rig_send(rig, MIDP_INPUT_PRESS, key);
    rig_wait(rig, 100);
    rig_send(rig, MIDP_INPUT_RELEASE, key);
    rig_wait(rig, 1);
}

Monster *rig_duel(Rig rig, Role role, int32_t dx, int32_t dy)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++)
        rig.world->monsters[index].present = false;
    Monster *monster;
    ck_assert_int_eq(
        monster_add(rig.world, role, fighter_x(rig.hero) + dx, fighter_y(rig.hero) + dy, &monster),
        MIDP_OK);
    fighter_face(&monster->fighter, -dx);
    monster->chasing = true;
    monster->rest = INT32_MAX;
    return monster;
}

uint64_t rig_screen(Rig rig)
{
    MidpPixels screen = midp_inspect_screen(rig.phone);
    return XXH3_64bits(screen.pixels, sizeof(uint32_t) * screen.stride * screen.height);
}
