/* The media API: the Player, with its listeners and controls, and the Manager that makes Players.
 *
 * A looping sound is played in passes. With no listener, the speaker is given all the passes at
 * once. A listener has to hear of each pass, so then the speaker is given one at a time. */
#include <midp/media.h>

#include "oem/oem.h"
#include "phone/phone.h"

#include <midp/input_stream.h>
#include <stdlib.h>
#include <string.h>

#define TONE_SEQUENCE_TYPE "audio/x-tone-seq"

enum { FOR_EVER = -1, FULL_LEVEL = 100, MICROSECONDS = 1000 };

typedef struct {
    MidpTune *tune;
    const char *content_type;  /* a literal */
    const char *silent_format; /* a literal, or NULL if the tune can be heard */
} Media;

typedef struct {
    MidpPlayerListener call;
    void *context;
} Listener;

typedef struct {
    Listener listener;
    const char *name;
    int64_t media_time;
} Event;

struct MidpPlayer {
    MidpObject object;
    Media media;
    int32_t state, loop_count, level;
    bool is_muted;

    /* The position; while it plays, the position at which it began. Times are in milliseconds. */
    int64_t position, passes_done;
    /* The playback that the speaker was last given. */
    int64_t began, ends;
    int32_t passes;

    Listener *listeners;
    size_t listener_count, listener_capacity;
    MidpQueue events; /* that are yet to be delivered */
};

static void visit_player(const void *object, const MidpVisitor *visitor)
{
    const MidpPlayer *player = object;
    midp_visit_object(visitor, player->media.tune);
    for (size_t index = 0; index < player->listener_count; index++)
        midp_visit_context(visitor, player->listeners[index].context);
}

static void free_player(void *object)
{
    MidpPlayer *player = object;
    free(player->listeners);
    midp_queue_free(&player->events);
}

static const MidpClass player_class = {
    .size = sizeof(MidpPlayer), .visit = visit_player, .free = free_player};

/* Takes over the caller's reference to the tune, even if it fails. */
static MidpStatus new_player(Media media, MidpPlayer **player)
{
    MidpPhone *phone = media.tune->object.phone;
    MidpPlayer *made = midp_object_new(phone, &player_class);
    if (!made)
        return midp_object_check(media.tune, midp_fail_memory(phone));
    made->media = media;
    made->state = MIDP_PLAYER_UNREALIZED;
    made->loop_count = 1;
    made->level = FULL_LEVEL;
    *player = made;
    return MIDP_OK;
}

/* ---- Events ---- */

static void update_state(MidpPlayer *player);

/* Returns the number of listeners if it is not among them. */
static size_t index_of(const MidpPlayer *player, Listener listener)
{
    size_t index = 0;
    while (index < player->listener_count && (player->listeners[index].call != listener.call ||
                                              player->listeners[index].context != listener.context))
        index++;
    return index;
}

static MidpStatus deliver(void *context)
{
    MidpPlayer *player = context;
    MidpStatus status = MIDP_OK;
    update_state(player);
    if (player->events.count > 0) {
        Event event = *(Event *)midp_queue_pop(&player->events);
        if (index_of(player, event.listener) < player->listener_count)
            status =
                event.listener.call(event.listener.context, player, event.name, event.media_time);
    }
    midp_release(player);
    return status;
}

static bool deliver_later(MidpPlayer *player)
{
    if (midp_display_call_serially(player->object.phone->display, deliver, player) != MIDP_OK)
        return false;
    midp_retain(player);
    return true;
}

/* Without memory, a listener misses the event. */
static void post(MidpPlayer *player, const char *name, int64_t media_time)
{
    for (size_t index = 0; index < player->listener_count && deliver_later(player); index++) {
        Event *event = midp_queue_push(&player->events, sizeof *event);
        if (event)
            *event = (Event){player->listeners[index], name, media_time};
    }
}

static void post_with_time(MidpPlayer *player, const char *name)
{
    post(player, name, player->position * MICROSECONDS);
}

/* ---- The speaker ---- */

static bool has_speaker(const MidpPlayer *player)
{
    return player->object.phone->effects->playback.owner == player;
}

static int64_t duration_of(const MidpPlayer *player)
{
    return player->media.tune->duration;
}

/* From the beginning of the first pass that the speaker was given. */
static int64_t time_played(const MidpPlayer *player)
{
    return player->position + player->object.phone->now - player->began;
}

static int64_t current_position(const MidpPlayer *player)
{
    return has_speaker(player) ? time_played(player) % midp_max(duration_of(player), 1)
                               : player->position;
}

/* The Player stays STARTED if a pass is left. That pass begins later, because this runs while the
 * speaker is changing sounds. */
static void reach_end(MidpPlayer *player)
{
    player->passes_done += player->passes;
    player->position = duration_of(player);
    bool goes_on = duration_of(player) > 0 &&
                   (player->loop_count == FOR_EVER || player->passes_done < player->loop_count);
    post_with_time(player, MIDP_PLAYER_LISTENER_END_OF_MEDIA);
    if (goes_on && deliver_later(player))
        return;
    player->state = MIDP_PLAYER_PREFETCHED;
    player->passes_done = 0;
}

static void speaker_stopped(void *owner, int64_t position)
{
    MidpPlayer *player = owner;
    (void)position; /* ambiguous: it is 0 both at the end and at the very beginning */
    if (player->object.phone->now >= player->ends) {
        reach_end(player);
        return;
    }
    int64_t played = time_played(player), duration = midp_max(duration_of(player), 1);
    player->passes_done += played / duration;
    player->position = played % duration;
    if (player->state == MIDP_PLAYER_STARTED) { /* so another sound has taken the speaker */
        player->state = MIDP_PLAYER_PREFETCHED;
        post_with_time(player, MIDP_PLAYER_LISTENER_STOPPED);
    }
}

static int32_t speaker_volume(const MidpPlayer *player)
{
    return player->is_muted ? 0 : player->level * MIDP_FULL_VOLUME / FULL_LEVEL;
}

/* How many passes the speaker is to play. 0 is for ever. */
static int32_t passes_to_give(const MidpPlayer *player)
{
    if (player->listener_count > 0)
        return 1;
    if (player->loop_count == FOR_EVER)
        return 0;
    return midp_clamp(player->loop_count - player->passes_done, 1, INT32_MAX);
}

static void take_speaker(MidpPlayer *player)
{
    MidpPhone *phone = player->object.phone;
    player->state = MIDP_PLAYER_STARTED;
    player->passes = passes_to_give(player);
    if (player->media.silent_format)
        midp_speaker_play_silence(phone, player->media.silent_format);
    midp_speaker_play(phone, (MidpPlayback){.tune = player->media.tune,
                                            .loops = player->passes,
                                            .volume = speaker_volume(player),
                                            .position = player->position,
                                            .owner = player,
                                            .stopped = speaker_stopped});
    player->began = phone->effects->playback.began;
    player->ends = phone->effects->playback.ends;
}

/* Leaves the Player PREFETCHED, with no event. Returns whether it was STARTED. */
static bool release_speaker(MidpPlayer *player)
{
    if (player->state != MIDP_PLAYER_STARTED)
        return false;
    player->state = MIDP_PLAYER_PREFETCHED;
    midp_speaker_stop(player->object.phone);
    return true;
}

static void begin_pass(MidpPlayer *player)
{
    if (player->position >= duration_of(player))
        player->position = 0;
    take_speaker(player);
    post_with_time(player, MIDP_PLAYER_LISTENER_STARTED);
}

/* The event thread may be too busy to see the end of a pass, so every call checks for that first.
 * Afterwards a Player that is STARTED has the speaker. */
static void update_state(MidpPlayer *player)
{
    if (has_speaker(player) && !midp_speaker_is_playing(player->object.phone, player))
        midp_speaker_stop(player->object.phone);
    if (player->state == MIDP_PLAYER_STARTED && !has_speaker(player))
        begin_pass(player);
}

/* ---- States ---- */

int32_t midp_player_get_state(MidpPlayer *player)
{
    update_state(player);
    return player->state;
}

static MidpStatus require_state(MidpPlayer *player, int32_t min, int32_t max)
{
    static const char *const names[] = {"closed", "not realized", "realized", "prefetched",
                                        "started"};
    int32_t state = midp_player_get_state(player);
    if (min <= state && state <= max)
        return MIDP_OK;
    return midp_fail(player->object.phone, MIDP_ILLEGAL_STATE_EXCEPTION, "the player is %s",
                     names[state / MIDP_PLAYER_UNREALIZED]);
}

static MidpStatus require_open(MidpPlayer *player)
{
    return require_state(player, MIDP_PLAYER_UNREALIZED, MIDP_PLAYER_STARTED);
}

static MidpStatus require_realized(MidpPlayer *player)
{
    return require_state(player, MIDP_PLAYER_REALIZED, MIDP_PLAYER_STARTED);
}

/* The sound was read when the Player was made, so these steps have nothing more to do. */
static MidpStatus advance_to(MidpPlayer *player, int32_t state)
{
    MIDP_TRY(require_open(player));
    player->state = midp_clamp(player->state, state, MIDP_PLAYER_STARTED);
    return MIDP_OK;
}

MidpStatus midp_player_realize(MidpPlayer *player)
{
    return advance_to(player, MIDP_PLAYER_REALIZED);
}

MidpStatus midp_player_prefetch(MidpPlayer *player)
{
    return advance_to(player, MIDP_PLAYER_PREFETCHED);
}

MidpStatus midp_player_start(MidpPlayer *player)
{
    MIDP_TRY(require_open(player));
    if (player->state != MIDP_PLAYER_STARTED)
        begin_pass(player);
    return MIDP_OK;
}

MidpStatus midp_player_stop(MidpPlayer *player)
{
    MIDP_TRY(require_open(player));
    if (release_speaker(player))
        post_with_time(player, MIDP_PLAYER_LISTENER_STOPPED);
    return MIDP_OK;
}

MidpStatus midp_player_deallocate(MidpPlayer *player)
{
    MIDP_TRY(midp_player_stop(player));
    if (player->state == MIDP_PLAYER_PREFETCHED)
        player->state = MIDP_PLAYER_REALIZED;
    return MIDP_OK;
}

void midp_player_close(MidpPlayer *player)
{
    if (midp_player_get_state(player) == MIDP_PLAYER_CLOSED)
        return;
    release_speaker(player);
    player->state = MIDP_PLAYER_CLOSED;
    midp_release(player->media.tune);
    player->media.tune = NULL;
    post(player, MIDP_PLAYER_LISTENER_CLOSED, MIDP_PLAYER_TIME_UNKNOWN);
}

/* ---- What it plays, and where it is ---- */

MidpStatus midp_player_set_loop_count(MidpPlayer *player, int32_t count)
{
    MIDP_TRY(require_state(player, MIDP_PLAYER_UNREALIZED, MIDP_PLAYER_PREFETCHED));
    if (count < 1 && count != FOR_EVER)
        return midp_fail(player->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a player cannot play %d times", count);
    player->loop_count = count;
    player->passes_done = 0;
    return MIDP_OK;
}

MidpStatus midp_player_get_duration(MidpPlayer *player, int64_t *duration)
{
    MIDP_TRY(require_open(player));
    *duration = duration_of(player) * MICROSECONDS;
    return MIDP_OK;
}

MidpStatus midp_player_get_media_time(MidpPlayer *player, int64_t *time)
{
    MIDP_TRY(require_open(player));
    *time = current_position(player) * MICROSECONDS;
    return MIDP_OK;
}

MidpStatus midp_player_set_media_time(MidpPlayer *player, int64_t wanted, int64_t *time)
{
    MIDP_TRY(require_realized(player));
    bool was_started = release_speaker(player);
    player->position = midp_min(midp_max(wanted / MICROSECONDS, 0), duration_of(player));
    *time = player->position * MICROSECONDS;
    if (was_started)
        take_speaker(player);
    return MIDP_OK;
}

MidpStatus midp_player_get_content_type(MidpPlayer *player, const char **type)
{
    MIDP_TRY(require_realized(player));
    *type = player->media.content_type;
    return MIDP_OK;
}

/* ---- Listeners ---- */

MidpStatus midp_player_add_player_listener(MidpPlayer *player, MidpPlayerListener listener,
                                           void *context)
{
    MidpPhone *phone = player->object.phone;
    MIDP_TRY(require_open(player));
    if (!listener || index_of(player, (Listener){listener, context}) < player->listener_count)
        return MIDP_OK;
    if (player->listener_count == MIDP_PLAYER_MAX_LISTENERS)
        return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR, "the player has %d listeners already",
                         MIDP_PLAYER_MAX_LISTENERS);
    Listener *listeners = midp_array_make_room(player->listeners, player->listener_count,
                                               &player->listener_capacity, sizeof *listeners);
    if (!listeners)
        return midp_fail_memory(phone);
    player->listeners = listeners;
    player->object.extra_size = player->listener_capacity * sizeof *listeners;
    listeners[player->listener_count++] = (Listener){listener, context};
    if (player->passes != 1 && release_speaker(player))
        take_speaker(player); /* one pass at a time from now on */
    return MIDP_OK;
}

MidpStatus midp_player_remove_player_listener(MidpPlayer *player, MidpPlayerListener listener,
                                              void *context)
{
    MIDP_TRY(require_open(player));
    size_t index = index_of(player, (Listener){listener, context});
    if (index < player->listener_count)
        memmove(player->listeners + index, player->listeners + index + 1,
                (--player->listener_count - index) * sizeof(Listener));
    return MIDP_OK;
}

/* ---- Controls ---- */

static bool plays_tones(const MidpPlayer *player)
{
    return strcmp(player->media.content_type, TONE_SEQUENCE_TYPE) == 0;
}

MidpStatus midp_controllable_get_control(MidpPlayer *player, const char *name,
                                         MidpControlKind *kind)
{
    static const char package[] = "javax.microedition.media.control.";
    MIDP_TRY(require_realized(player));
    if (!name)
        return midp_fail(player->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the name of the control is null");
    if (strncmp(name, package, strlen(package)) == 0)
        name += strlen(package);
    *kind = strcmp(name, "VolumeControl") == 0                        ? MIDP_VOLUME_CONTROL
            : strcmp(name, "ToneControl") == 0 && plays_tones(player) ? MIDP_TONE_CONTROL
                                                                      : MIDP_NO_CONTROL;
    return MIDP_OK;
}

MidpStatus midp_controllable_get_controls(MidpPlayer *player, int32_t *count)
{
    MIDP_TRY(require_realized(player));
    *count = plays_tones(player) ? 2 : 1;
    return MIDP_OK;
}

static void set_volume(MidpPlayer *player, int32_t level, bool is_muted)
{
    if (level == player->level && is_muted == player->is_muted)
        return;
    player->level = level;
    player->is_muted = is_muted;
    if (midp_player_get_state(player) == MIDP_PLAYER_STARTED)
        player->object.phone->effects->playback.volume = speaker_volume(player);
    if (player->state != MIDP_PLAYER_CLOSED)
        post(player, MIDP_PLAYER_LISTENER_VOLUME_CHANGED, MIDP_PLAYER_TIME_UNKNOWN);
}

int32_t midp_volume_control_set_level(MidpPlayer *player, int32_t level)
{
    set_volume(player, midp_clamp(level, 0, FULL_LEVEL), player->is_muted);
    return player->level;
}

int32_t midp_volume_control_get_level(const MidpPlayer *player)
{
    return player->level;
}

void midp_volume_control_set_mute(MidpPlayer *player, bool mute)
{
    set_volume(player, player->level, mute);
}

bool midp_volume_control_is_muted(const MidpPlayer *player)
{
    return player->is_muted;
}

MidpStatus midp_tone_control_set_sequence(MidpPlayer *player, const int8_t *sequence,
                                          int32_t sequence_length)
{
    MidpPhone *phone = player->object.phone;
    MidpTune *tune;
    MIDP_TRY(require_state(player, MIDP_PLAYER_REALIZED, MIDP_PLAYER_REALIZED));
    if (!plays_tones(player))
        return midp_fail(phone, MIDP_ILLEGAL_STATE_EXCEPTION, "the player has no ToneControl");
    if (!sequence)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the sequence is null");
    MIDP_TRY(midp_tune_new(phone, &tune));
    MIDP_TRY(midp_object_check(
        tune, midp_tone_sequence_read(sequence, (size_t)midp_max(sequence_length, 0), tune)));
    midp_release(player->media.tune);
    player->media.tune = tune;
    player->position = player->passes_done = 0;
    return MIDP_OK;
}

/* ---- The Manager: formats ---- */

#define IMELODY_TYPE "audio/imelody"

/* The first row whose signature fits counts. The first four can be heard, and are the types that
 * the phone says it supports. MP3 has no one signature. */
static const struct {
    const char *signature, *content_type;
} formats[] = {
    {"\xFE\x01", TONE_SEQUENCE_TYPE},
    {"MThd", "audio/midi"},
    {"RIFF", "audio/x-wav"},
    {"MMMD", "application/vnd.smaf"},
    {"#!AMR", "audio/amr"},
    {"BEGIN:IMELODY", IMELODY_TYPE},
    {"", "audio/mpeg"},
};

enum { SUPPORTED_COUNT = 4 };

static const char *content_type_of(const uint8_t *bytes, size_t size)
{
    for (size_t row = 0;; row++) {
        size_t length = strlen(formats[row].signature);
        if (length == 0 || (size >= length && memcmp(bytes, formats[row].signature, length) == 0))
            return formats[row].content_type;
    }
}

static MidpStatus read_media(const uint8_t *bytes, size_t size, Media *media)
{
    if (strcmp(media->content_type, TONE_SEQUENCE_TYPE) == 0)
        return midp_tone_sequence_read((const int8_t *)bytes, size, media->tune);
    if (strcmp(media->content_type, IMELODY_TYPE) != 0)
        return midp_sound_file_read(bytes, size, media->tune, &media->silent_format);
    media->silent_format = "iMelody";
    return MIDP_OK;
}

static bool matches(const char *filter, const char *value)
{
    return !filter || strcmp(filter, value) == 0;
}

const char *midp_manager_get_supported_content_types(const char *protocol, int32_t index)
{
    int32_t count = matches(protocol, "resource") ? SUPPORTED_COUNT : matches(protocol, "device");
    return 0 <= index && index < count ? formats[index].content_type : NULL;
}

const char *midp_manager_get_supported_protocols(const char *content_type, int32_t index)
{
    static const char *const protocols[] = {"resource", "device"};
    int32_t row = 0;
    while (row < SUPPORTED_COUNT && !matches(content_type, formats[row].content_type))
        row++;
    int32_t count = row == 0 ? 2 : row < SUPPORTED_COUNT;
    return 0 <= index && index < count ? protocols[index] : NULL;
}

/* ---- The Manager: making Players ---- */

static MidpStatus check_size(MidpPhone *phone, size_t size)
{
    if (size <= MIDP_MANAGER_MAX_MEDIA_SIZE)
        return MIDP_OK;
    return midp_fail(phone, MIDP_MEDIA_EXCEPTION, "the sound has more than %d bytes",
                     MIDP_MANAGER_MAX_MEDIA_SIZE);
}

static MidpStatus create_player(MidpPhone *phone, const uint8_t *bytes, size_t size,
                                MidpPlayer **player)
{
    MIDP_TRY(check_size(phone, size));
    Media media = {.content_type = content_type_of(bytes, size)};
    MIDP_TRY(midp_tune_new(phone, &media.tune));
    MidpStatus status = read_media(bytes, size, &media);
    if (status == MIDP_ILLEGAL_ARGUMENT_EXCEPTION)
        status = midp_fail(phone, MIDP_MEDIA_EXCEPTION, "%s", midp_status_message(phone));
    MIDP_TRY(midp_object_check(media.tune, status));
    return new_player(media, player);
}

MidpStatus midp_manager_create_player_from_bytes(MidpPhone *phone, const int8_t *data,
                                                 int32_t data_length, const char *type,
                                                 MidpPlayer **player)
{
    (void)type;
    if (!data)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the sound is null");
    return create_player(phone, (const uint8_t *)data, (size_t)midp_max(data_length, 0), player);
}

MidpStatus midp_manager_create_player(MidpPhone *phone, MidpInputStream *stream, const char *type,
                                      MidpPlayer **player)
{
    if (!stream)
        return midp_manager_create_player_from_bytes(phone, NULL, 0, type, player);
    int32_t size = midp_clamp(midp_input_stream_available(stream), 0, INT32_MAX);
    MIDP_TRY(check_size(phone, (size_t)size));
    int8_t *data = malloc((size_t)size + 1);
    if (!data)
        return midp_fail_memory(phone);
    midp_data_input_stream_read_fully(stream, data, size);
    MidpStatus status = midp_input_stream_check(stream);
    if (status == MIDP_OK)
        status = midp_manager_create_player_from_bytes(phone, data, size, type, player);
    free(data);
    return status;
}

const char *midp_locator_resource(const char *locator)
{
    static const char scheme[] = "resource:";
    return locator && strncmp(locator, scheme, strlen(scheme)) == 0 ? locator + strlen(scheme)
                                                                    : NULL;
}

static MidpStatus create_from_resource(MidpPhone *phone, const char *name, MidpPlayer **player)
{
    const MidpResource *resource = midp_resource_resolve(phone, NULL, name);
    if (!resource)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "there is no resource %s",
                         midp_trace_quote_string(name).literal);
    return create_player(phone, resource->bytes, resource->size, player);
}

MidpStatus midp_manager_create_player_from_locator(MidpPhone *phone, const char *locator,
                                                   MidpPlayer **player)
{
    if (!locator)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the locator is null");
    if (midp_locator_resource(locator))
        return create_from_resource(phone, midp_locator_resource(locator), player);
    if (strncmp(locator, "http:", strlen("http:")) == 0)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "this phone has no network");
    if (strcmp(locator, MIDP_MANAGER_TONE_DEVICE_LOCATOR) != 0)
        return midp_fail(phone, MIDP_MEDIA_EXCEPTION, "this phone cannot play %s",
                         midp_trace_quote_string(locator).literal);
    Media media = {.content_type = TONE_SEQUENCE_TYPE};
    MIDP_TRY(midp_tune_new(phone, &media.tune));
    return new_player(media, player);
}

MidpStatus midp_manager_play_tone(MidpPhone *phone, int32_t note, int32_t duration, int32_t volume)
{
    if (note < 0 || note > 127 || duration <= 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no note %d of %d ms",
                         note, duration);
    return midp_tone_play(phone, midp_tone_frequency(note), duration,
                          midp_clamp(volume, 0, 100) * MIDP_FULL_VOLUME / 100);
}
