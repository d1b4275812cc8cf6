/* LG's MediaPlayer, Beep, BackLight, Vibration and Phone. */
#include <midp/lg.h>

#include "cldc/cldc.h"
#include "oem/oem.h"
#include "phone/phone.h"

#include <midp/media.h>
#include <stdio.h>
#include <string.h>

/* ---- MediaPlayer: a Player of the media API does the work ---- */

enum { MAX_VOLUME = 5 };

struct MidpLgMediaPlayer {
    MidpObject object;
    MidpPlayer *inner; /* NULL until it has a sound that it can read */
    char error[80];    /* why it could not read one, or empty */
    bool loops, is_paused;
    int32_t level;
};

static void visit_player(const void *object, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, ((const MidpLgMediaPlayer *)object)->inner);
}

static const MidpClass player_class = {.size = sizeof(MidpLgMediaPlayer), .visit = visit_player};

MidpStatus midp_lg_media_player_new(MidpPhone *phone, MidpLgMediaPlayer **player)
{
    MidpLgMediaPlayer *made = midp_object_new(phone, &player_class);
    if (!made)
        return midp_fail_memory(phone);
    made->level = MAX_VOLUME;
    *player = made;
    return MIDP_OK;
}

static void apply_level(const MidpLgMediaPlayer *player)
{
    if (player->inner)
        midp_volume_control_set_level(player->inner, 100 * player->level / MAX_VOLUME);
}

MidpStatus midp_lg_media_player_set_media_source_range(MidpLgMediaPlayer *player,
                                                       const int8_t *data, int32_t data_length,
                                                       int32_t offset, int32_t length)
{
    MidpPhone *phone = player->object.phone;
    MIDP_TRY(midp_oem_check_array(phone, data, data_length, offset, length));
    MidpPlayer *inner = NULL;
    MidpStatus status =
        midp_manager_create_player_from_bytes(phone, data + offset, length, NULL, &inner);
    if (status != MIDP_OK && status != MIDP_MEDIA_EXCEPTION)
        return status;
    snprintf(player->error, sizeof player->error, "%s", inner ? "" : midp_status_message(phone));
    midp_lg_media_player_stop(player);
    midp_release(player->inner);
    player->inner = inner;
    apply_level(player);
    return inner ? midp_player_realize(inner) : MIDP_OK;
}

MidpStatus midp_lg_media_player_set_media_source(MidpLgMediaPlayer *player, const int8_t *data,
                                                 int32_t data_length)
{
    return midp_lg_media_player_set_media_source_range(player, data, data_length, 0, data_length);
}

MidpStatus midp_lg_media_player_set_media_location(MidpLgMediaPlayer *player, const char *name)
{
    MidpPhone *phone = player->object.phone;
    if (!name)
        return midp_fail_null(phone, "the name");
    const MidpResource *resource = midp_resource_resolve(phone, NULL, name);
    if (!resource)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "%s: no such resource", name);
    return midp_lg_media_player_set_media_source(player, (const int8_t *)resource->bytes,
                                                 midp_clamp((int64_t)resource->size, 0, INT32_MAX));
}

void midp_lg_media_player_set_play_back_loop(MidpLgMediaPlayer *player, bool loops)
{
    player->loops = loops;
}

bool midp_lg_media_player_is_play_back_loop(const MidpLgMediaPlayer *player)
{
    return player->loops;
}

void midp_lg_media_player_set_volume_level(MidpLgMediaPlayer *player, const char *level)
{
    if (level && level[0] >= '0' && level[0] <= '9')
        player->level = level[1] ? MAX_VOLUME : midp_clamp(level[0] - '0', 0, MAX_VOLUME);
    apply_level(player);
}

const char *midp_lg_media_player_get_volume_level(const MidpLgMediaPlayer *player)
{
    static const char *const levels[MAX_VOLUME + 1] = {"0", "1", "2", "3", "4", "5"};
    return levels[player->level];
}

/* The inner Player is realized and never closed, so none of its calls below can fail. */
static void play(MidpLgMediaPlayer *player)
{
    player->is_paused = false;
    midp_player_set_loop_count(player->inner, player->loops ? -1 : 1);
    midp_player_start(player->inner);
}

void midp_lg_media_player_start(MidpLgMediaPlayer *player)
{
    midp_lg_media_player_stop(player);
    if (player->inner)
        play(player);
    else if (player->error[0])
        midp_speaker_play_unreadable(player->object.phone, player->error);
}

void midp_lg_media_player_stop(MidpLgMediaPlayer *player)
{
    int64_t time;
    player->is_paused = false;
    if (!player->inner)
        return;
    midp_player_stop(player->inner);
    midp_player_set_media_time(player->inner, 0, &time);
}

void midp_lg_media_player_pause(MidpLgMediaPlayer *player)
{
    if (!player->inner || midp_player_get_state(player->inner) != MIDP_PLAYER_STARTED)
        return;
    midp_player_stop(player->inner);
    player->is_paused = true;
}

void midp_lg_media_player_resume(MidpLgMediaPlayer *player)
{
    if (player->is_paused)
        play(player);
}

/* ---- Beep, BackLight and Vibration ---- */

MidpStatus midp_lg_beep_play_beep(MidpPhone *phone, int32_t tone, int32_t duration)
{
    enum { A4 = 69, TONE_COUNT = MIDP_LG_BEEP_SND_7OCT_A + 1 };
    int32_t note = A4 + (int32_t)((uint32_t)tone % TONE_COUNT);
    return duration > 0
               ? midp_tone_play(phone, midp_tone_frequency(note), duration, MIDP_FULL_VOLUME)
               : MIDP_OK;
}

void midp_lg_back_light_on(MidpPhone *phone, int32_t duration)
{
    midp_effects_light(phone, duration == 0 ? MIDP_NEVER : midp_max(duration, 0));
}

void midp_lg_back_light_off(MidpPhone *phone)
{
    midp_effects_light(phone, 0);
}

void midp_lg_vibration_start(MidpPhone *phone, int32_t level, int32_t duration)
{
    (void)level;
    midp_effects_vibrate(phone, midp_max(duration, 0));
}

void midp_lg_vibration_stop(MidpPhone *phone)
{
    midp_effects_vibrate(phone, 0);
}

/* ---- Phone ---- */

static MidpStatus number_as_string(MidpPhone *phone, int32_t number, const char **value)
{
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    return midp_string_keep(phone, midp_text_from_string(digits), value);
}

MidpStatus midp_lg_phone_get_property(MidpPhone *phone, const char *key, const char **value)
{
    static const int32_t depths[] = {
        [MIDP_COLORS_24_BIT] = 24, [MIDP_COLORS_65536] = 16,    [MIDP_COLORS_4096] = 12,
        [MIDP_COLORS_256] = 8,     [MIDP_COLORS_256_GRAYS] = 8, [MIDP_COLORS_BLACK_AND_WHITE] = 1};
    const struct {
        const char *key;
        int32_t number;
    } numbers[] = {{"phone.LCD.width", phone->device.screen_width},
                   {"phone.LCD.height", phone->device.screen_height},
                   {"phone.LCD.colorDepth", depths[phone->device.colors]},
                   {"phone.batteryLevel", 4},
                   {"phone.RSSILevel", 0}};
    if (!key)
        return midp_fail_null(phone, "the key");
    for (size_t row = 0; row < sizeof numbers / sizeof numbers[0]; row++)
        if (strcmp(key, numbers[row].key) == 0)
            return number_as_string(phone, numbers[row].number, value);
    *value = strcmp(key, "cdma.callStatus") == 0 ? "false" : NULL;
    return MIDP_OK;
}

static MidpStatus report_request(MidpPhone *phone, const char *verb, const char *address)
{
    char message[sizeof(MidpQuoted) + 64];
    if (!address)
        return midp_fail_null(phone, "the address");
    snprintf(message, sizeof message, "the game asked to %s %s, but this phone has no network",
             verb, midp_trace_quote(midp_text_from_string(address)).literal);
    if (phone->host.notice)
        phone->host.notice(phone->host.context, message);
    return MIDP_OK;
}

MidpStatus midp_lg_phone_place_call(MidpPhone *phone, const char *number)
{
    return report_request(phone, "call", number);
}

MidpStatus midp_lg_phone_invoke_wap_browser(MidpPhone *phone, const char *url)
{
    return report_request(phone, "open", url);
}
