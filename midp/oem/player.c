/* The media API's Player, with its listeners and controls.
 *
 * With no listener, the speaker is given all the passes of a loop at once. A listener has to hear
 * of each pass, so then the speaker is given one at a time. */
#include "oem/player.h"

#include "base/array.h"
#include "base/integers.h"
#include "base/queue.h"
#include "oem/tones.h"
#include "phone/state.h"

#include <stdlib.h>
#include <string.h>

enum { FOR_EVER = -1, FULL_LEVEL = 100, MICROSECONDS = 1000 };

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
    MidpMedia media;
    int32_t state, loop_count, level;
    bool is_muted;

    /* Where it is, or was when the speaker was given it. Times here are in milliseconds. */
    int64_t position, passes_done;
    /* What the speaker was last given. */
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

MidpStatus midp_player_new(MidpMedia media, MidpPlayer **player)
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

static void catch_up(MidpPlayer *player);

/* The number of listeners, if it is none of them. */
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
    catch_up(player);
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
    if (midp_display_call_serially(&player->object.phone->display, deliver, player) != MIDP_OK)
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
    return player->object.phone->effects.playback.owner == player;
}

static int64_t duration_of(const MidpPlayer *player)
{
    return player->media.tune->duration;
}

/* From the beginning of the first pass that the speaker was given. */
static int64_t time_played(const MidpPlayer *player)
{
    return player->position + player->object.phone->scheduler.now - player->began;
}

static int64_t current_position(const MidpPlayer *player)
{
    return has_speaker(player) ? time_played(player) % midp_larger(duration_of(player), 1)
                               : player->position;
}

/* It stays STARTED if a pass is left. That pass begins later, since the speaker is in mid-change.
 */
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
    (void)position; /* which cannot tell the end from the very beginning */
    if (player->object.phone->scheduler.now >= player->ends) {
        reach_end(player);
        return;
    }
    int64_t played = time_played(player), duration = midp_larger(duration_of(player), 1);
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

/* As the speaker counts them: 0 is for ever. */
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
    player->began = phone->effects.playback.began;
    player->ends = phone->effects.playback.ends;
}

/* Leaves it PREFETCHED, with no event. Returns whether it was STARTED. */
static bool give_up_speaker(MidpPlayer *player)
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

/* The event thread may be too busy to see the end of a pass, so every call looks for itself.
 * Afterwards a Player that is STARTED has the speaker. */
static void catch_up(MidpPlayer *player)
{
    if (has_speaker(player) && !midp_speaker_is_playing(player->object.phone, player))
        midp_speaker_stop(player->object.phone);
    if (player->state == MIDP_PLAYER_STARTED && !has_speaker(player))
        begin_pass(player);
}

/* ---- States ---- */

int32_t midp_player_get_state(MidpPlayer *player)
{
    catch_up(player);
    return player->state;
}

static MidpStatus require_state(MidpPlayer *player, int32_t least, int32_t greatest)
{
    static const char *const names[] = {"closed", "not realized", "realized", "prefetched",
                                        "started"};
    int32_t state = midp_player_get_state(player);
    if (least <= state && state <= greatest)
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
    if (give_up_speaker(player))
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
    give_up_speaker(player);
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
    bool was_started = give_up_speaker(player);
    player->position = midp_smaller(midp_larger(wanted / MICROSECONDS, 0), duration_of(player));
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
    if (player->passes != 1 && give_up_speaker(player))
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
    return strcmp(player->media.content_type, MIDP_TONE_SEQUENCE_TYPE) == 0;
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
        player->object.phone->effects.playback.volume = speaker_volume(player);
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
        tune, midp_tone_sequence_read(sequence, (size_t)midp_larger(sequence_length, 0), tune)));
    midp_release(player->media.tune);
    player->media.tune = tune;
    player->position = player->passes_done = 0;
    return MIDP_OK;
}
