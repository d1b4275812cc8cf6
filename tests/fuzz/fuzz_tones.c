/* Each input is read as a tone sequence. Its bytes then also choose calls on the Player, which must
 * keep to its states, with its time inside the sound. */
#include "fuzz/host/phone.h"

#include <midp/media.h>

enum { MOST_CALLS = 64 };

static MidpStatus restart_sometimes(void *calls_left, MidpPlayer *player, const char *event,
                                    int64_t media_time)
{
    FUZZ_REQUIRE(event && media_time >= MIDP_PLAYER_TIME_UNKNOWN);
    if (--*(int *)calls_left > 0 && *(int *)calls_left % 3 == 0)
        midp_player_start(player);
    return MIDP_OK;
}

static void make_call(MidpPhone *phone, MidpPlayer *player, uint8_t choice, int *calls_left)
{
    int32_t number = choice / 10;
    switch (choice % 10) {
    case 0:
        midp_player_start(player);
        break;
    case 1:
        (number % 2 ? midp_player_stop : midp_player_deallocate)(player);
        break;
    case 2:
        midp_player_set_loop_count(player, number == 25 ? INT32_MAX : number - 1);
        break;
    case 3:
        midp_player_set_media_time(player, INT64_C(1) << 2 * number, &(int64_t){0});
        break;
    case 4:
        (number % 2 ? midp_player_add_player_listener
                    : midp_player_remove_player_listener)(player, restart_sometimes, calls_left);
        break;
    case 5:
        midp_volume_control_set_level(player, 5 * number);
        break;
    case 6:
        midp_manager_play_tone(phone, 5 * number, number, 100);
        break;
    default:
        run_phone(phone, (int64_t)number * number);
    }
}

static void check(MidpPhone *phone, MidpPlayer *player)
{
    int64_t time, duration;
    int16_t samples[16];
    FUZZ_REQUIRE(midp_player_get_media_time(player, &time) == MIDP_OK);
    FUZZ_REQUIRE(midp_player_get_duration(player, &duration) == MIDP_OK);
    FUZZ_REQUIRE(0 <= time && time <= duration);
    midp_inspect_sound(phone, 8 * midp_phone_time(phone), 8000, samples, 16);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    MidpPhone *phone = open_phone(NULL, NULL);
    MidpPlayer *player;
    int calls_left = MOST_CALLS;
    FUZZ_REQUIRE(midp_manager_create_player_from_locator(phone, MIDP_MANAGER_TONE_DEVICE_LOCATOR,
                                                         &player) == MIDP_OK);
    FUZZ_REQUIRE(midp_player_realize(player) == MIDP_OK);
    MidpStatus status = midp_tone_control_set_sequence(player, (const int8_t *)data, (int32_t)size);
    FUZZ_REQUIRE(status == MIDP_OK || status == MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    for (size_t index = 0; index < size && index < MOST_CALLS; index++) {
        make_call(phone, player, data[index], &calls_left);
        check(phone, player);
    }
    midp_player_close(player);
    midp_release(player);
    run_phone(phone, 1);
    midp_phone_close(phone);
    return 0;
}
