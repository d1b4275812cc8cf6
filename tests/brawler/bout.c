#include "brawler/bout.h"

#include "brawler/brawler.h"
#include "support/suite.h"

#include <xxhash.h>

int bout_device_count(void)
{
    int count = 0;
    while (midp_device_at(count))
        count++;
    return count;
}

MidpPhone *bout_open_phone(const MidpDevice *device)
{
    MidpPhone *phone;
    MidpPhoneSettings settings = {.midlet = &brawler_midlet, .device = device};
    ck_assert_int_eq(midp_phone_open(&settings, &phone), MIDP_OK);
    return phone;
}

Bout bout_start(const MidpDevice *device)
{
    return bout_start_on(bout_open_phone(device));
}

Bout bout_join(MidpPhone *phone)
{
    Bout bout = {.phone = phone};
    bout_wait(bout, 200);
    bout.game = midp_inspect_midlet_context(bout.phone);
    bout.world = &bout.game->world;
    bout.hero = &bout.world->hero.fighter;
    ck_assert_int_eq(bout.game->mode, MODE_TITLE);
    return bout;
}

Bout bout_start_on(MidpPhone *phone)
{
    Bout bout = bout_join(phone);
    bout_tap(bout, MIDP_KEY_5);
    ck_assert_int_eq(bout.game->mode, MODE_PLAYING);
    return bout;
}

void bout_close(Bout bout)
{
    ck_assert(!midp_phone_has_failed(bout.phone));
    midp_phone_close(bout.phone);
}

void bout_wait(Bout bout, int64_t milliseconds)
{
    int64_t until = midp_phone_time(bout.phone) + milliseconds;
    midp_phone_run(bout.phone, (MidpRunLimits){.time = until, .frames = MIDP_NEVER});
}

void bout_send(Bout bout, MidpInputKind kind, MidpKey key)
{
    MidpInput input = {.time = midp_phone_time(bout.phone), .kind = kind, .key = key};
    ck_assert_int_eq(midp_phone_send(bout.phone, input), MIDP_OK);
}

void bout_tap(Bout bout, MidpKey key)
{
    bout_send(bout, MIDP_INPUT_PRESS, key);
    bout_wait(bout, 100);
    bout_send(bout, MIDP_INPUT_RELEASE, key);
    bout_wait(bout, 1);
}

Monster *bout_duel(Bout bout, Role role, int32_t dx, int32_t dy)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++)
        bout.world->monsters[index].present = false;
    Monster *monster;
    ck_assert_int_eq(monster_add(bout.world, role, fighter_x(bout.hero) + dx,
                                 fighter_y(bout.hero) + dy, &monster),
                     MIDP_OK);
    fighter_face(&monster->fighter, -dx);
    monster->chasing = true;
    monster->rest = INT32_MAX;
    return monster;
}

uint64_t bout_screen(Bout bout)
{
    MidpPixels screen = midp_inspect_screen(bout.phone);
    return XXH3_64bits(screen.pixels, sizeof(uint32_t) * screen.stride * screen.height);
}
