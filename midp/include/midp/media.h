/* The audio part of the optional media API (JSR 135): Manager, Player and its two controls.
 *
 *     MidpInputStream *in;
 *     MidpPlayer *player;
 *     MIDP_TRY(midp_class_get_resource_as_stream(phone, "/theme.mid", &in));
 *     MIDP_TRY(midp_manager_create_player(phone, in, "audio/midi", &player));
 *     MIDP_TRY(midp_player_set_loop_count(player, -1));
 *     MIDP_TRY(midp_player_start(player));
 *
 * This is not MIDP 1.0, so <midp/midp.h> leaves it out. A JAR finds it only on a device that had
 * it; a C game may call it on any.
 *
 * The phone plays one sound at a time, so a Player stops when another sound starts. States and
 * events follow the virtual clock, and are the same whether or not anybody can hear. */
#ifndef MIDP_MEDIA_H
#define MIDP_MEDIA_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

typedef struct MidpPlayer MidpPlayer;

/* MediaException is a direct subclass of Exception, and has no status of its own. Catch it with ==,
 * since midp_status_is would take every exception for one. */
#define MIDP_MEDIA_EXCEPTION MIDP_EXCEPTION

/* ---- Manager ---- */

#define MIDP_MANAGER_TONE_DEVICE_LOCATOR "device://tone"

enum { MIDP_MANAGER_MAX_MEDIA_SIZE = 4 << 20 };

/* A Player of what is left in the stream, or of the bytes. The first bytes tell the format, so
 * `type` may be wrong or NULL. A format that the phone knows and cannot play, such as AMR, gives a
 * silent Player. IllegalArgumentException for no stream or array; MediaException for any other
 * format, for damage, and beyond the size above. */
MidpStatus midp_manager_create_player(MidpPhone *phone, MidpInputStream *stream, const char *type,
                                      MidpPlayer **player);
MidpStatus midp_manager_create_player_from_bytes(MidpPhone *phone, const int8_t *data,
                                                 int32_t data_length, const char *type,
                                                 MidpPlayer **player);

/* For the tone device, or for "resource:/name". IllegalArgumentException for NULL; IOException for
 * a missing resource and for "http:"; MediaException for any other locator. */
MidpStatus midp_manager_create_player_from_locator(MidpPhone *phone, const char *locator,
                                                   MidpPlayer **player);

/* The element of Java's array at `index`, or NULL past its end. A NULL filter lets all through. */
const char *midp_manager_get_supported_content_types(const char *protocol, int32_t index);
const char *midp_manager_get_supported_protocols(const char *content_type, int32_t index);

/* Starts a MIDI note, of which 69 is 440 Hz, and returns at once. The volume is brought into 0 to
 * 100. IllegalArgumentException unless the note is from 0 to 127 and the milliseconds are
 * positive. */
MidpStatus midp_manager_play_tone(MidpPhone *phone, int32_t note, int32_t duration, int32_t volume);

/* ---- Player ----
 *
 *                realize           prefetch             start
 *     UNREALIZED ------> REALIZED ---------> PREFETCHED ------> STARTED
 *                                 <---------            <------
 *                                 deallocate            stop, or the end
 *
 * A call takes any earlier steps that it needs, and does nothing if its own step is taken already.
 * Once a Player is CLOSED, every function that returns a status gives IllegalStateException. */

enum {
    MIDP_PLAYER_CLOSED = 0,
    MIDP_PLAYER_UNREALIZED = 100,
    MIDP_PLAYER_REALIZED = 200,
    MIDP_PLAYER_PREFETCHED = 300,
    MIDP_PLAYER_STARTED = 400,
    MIDP_PLAYER_TIME_UNKNOWN = -1,
};

MidpStatus midp_player_realize(MidpPlayer *player);
MidpStatus midp_player_prefetch(MidpPlayer *player);
/* From where it was stopped, or from the beginning if that was the end. */
MidpStatus midp_player_start(MidpPlayer *player);
MidpStatus midp_player_stop(MidpPlayer *player);
MidpStatus midp_player_deallocate(MidpPlayer *player);
/* This does not give up your reference. */
void midp_player_close(MidpPlayer *player);
int32_t midp_player_get_state(MidpPlayer *player);

/* -1 is for ever. IllegalArgumentException for 0 or below -1; IllegalStateException if STARTED. */
MidpStatus midp_player_set_loop_count(MidpPlayer *player, int32_t count);

/* Times are in microseconds, and exact to a millisecond. A time that is set is brought inside the
 * sound; IllegalStateException if the Player is UNREALIZED. */
MidpStatus midp_player_get_duration(MidpPlayer *player, int64_t *duration);
MidpStatus midp_player_get_media_time(MidpPlayer *player, int64_t *time);
MidpStatus midp_player_set_media_time(MidpPlayer *player, int64_t wanted, int64_t *time);

/* IllegalStateException if it is UNREALIZED. */
MidpStatus midp_player_get_content_type(MidpPlayer *player, const char **type);

/* ---- PlayerListener ---- */

/* The events that this phone sends; compare them with strcmp. Each pass of a loop has its STARTED
 * and its END_OF_MEDIA. */
#define MIDP_PLAYER_LISTENER_STARTED "started"
#define MIDP_PLAYER_LISTENER_STOPPED "stopped"
#define MIDP_PLAYER_LISTENER_END_OF_MEDIA "endOfMedia"
#define MIDP_PLAYER_LISTENER_VOLUME_CHANGED "volumeChanged"
#define MIDP_PLAYER_LISTENER_CLOSED "closed"

/* playerUpdate. It is called later, as an event. The first three events have a media time, and the
 * others MIDP_PLAYER_TIME_UNKNOWN. */
typedef MidpStatus (*MidpPlayerListener)(void *context, MidpPlayer *player, const char *event,
                                         int64_t media_time);

enum { MIDP_PLAYER_MAX_LISTENERS = 1024 };

/* Both ignore NULL, and a listener is added only once. OutOfMemoryError beyond the limit. */
MidpStatus midp_player_add_player_listener(MidpPlayer *player, MidpPlayerListener listener,
                                           void *context);
MidpStatus midp_player_remove_player_listener(MidpPlayer *player, MidpPlayerListener listener,
                                              void *context);

/* ---- Controls: in C each is the Player itself ---- */

/* Every Player has the first, and a Player of tones has both. */
typedef enum { MIDP_NO_CONTROL, MIDP_VOLUME_CONTROL, MIDP_TONE_CONTROL } MidpControlKind;

/* Which control the Player has of that name, with or without its package; and how many it has.
 * IllegalStateException if it is UNREALIZED; IllegalArgumentException for NULL. */
MidpStatus midp_controllable_get_control(MidpPlayer *player, const char *name,
                                         MidpControlKind *kind);
MidpStatus midp_controllable_get_controls(MidpPlayer *player, int32_t *count);

/* The level is brought into 0 to 100, and returned. It starts at 100. */
int32_t midp_volume_control_set_level(MidpPlayer *player, int32_t level);
int32_t midp_volume_control_get_level(const MidpPlayer *player);
void midp_volume_control_set_mute(MidpPlayer *player, bool mute);
bool midp_volume_control_is_muted(const MidpPlayer *player);

/* A tone sequence is pairs of bytes, in this order:
 *
 *     VERSION, 1
 *     TEMPO, 5 to 127          optional: beats a minute, divided by 4; 30 by default
 *     RESOLUTION, 1 to 127     optional: units in a whole note; 64 by default
 *     BLOCK_START, N, events, BLOCK_END, N        any number of these
 *     events
 *
 * An event is a MIDI note or SILENCE with its length in units; REPEAT, 2 to 127 before a note,
 * which multiplies its length; SET_VOLUME, 0 to 100; or PLAY_BLOCK, N. */
enum {
    MIDP_TONE_CONTROL_SILENCE = -1,
    MIDP_TONE_CONTROL_VERSION = -2,
    MIDP_TONE_CONTROL_TEMPO = -3,
    MIDP_TONE_CONTROL_RESOLUTION = -4,
    MIDP_TONE_CONTROL_BLOCK_START = -5,
    MIDP_TONE_CONTROL_BLOCK_END = -6,
    MIDP_TONE_CONTROL_PLAY_BLOCK = -7,
    MIDP_TONE_CONTROL_SET_VOLUME = -8,
    MIDP_TONE_CONTROL_REPEAT = -9,
    MIDP_TONE_CONTROL_C4 = 60,
    MIDP_TONE_CONTROL_MAX_EVENTS = 65536, /* with those of a block counted each time it plays */
};

/* IllegalArgumentException for NULL, a faulty sequence or too many events; IllegalStateException
 * unless the Player is REALIZED and has this control. */
MidpStatus midp_tone_control_set_sequence(MidpPlayer *player, const int8_t *sequence,
                                          int32_t sequence_length);

MIDP_END_DECLARATIONS

#endif
