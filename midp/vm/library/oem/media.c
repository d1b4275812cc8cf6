/* The media API: javax.microedition.media and its package `control`. */
#include "oem/oem.h"
#include "vm/library/io/io.h"
#include "vm/machine/machine.h"

#include <string.h>

#define MEDIA "javax/microedition/media/"
#define PLAYER "L" MEDIA "Player;"
#define CONTROL "L" MEDIA "Control;"
#define EXCEPTION MEDIA "MediaException"
#define UPDATE "(" PLAYER STRING VM_OBJECT_TYPE ")V"

/* The classes behind the interfaces. */
#define PHONE_PLAYER MEDIA "PhonePlayer"
#define PHONE_VOLUME MEDIA "PhoneVolumeControl"
#define PHONE_TONES MEDIA "PhoneToneControl"

typedef struct {
    VmPeer peer;
    VmReference volume, tones; /* its controls, each made when it is first asked for */
} Player;

typedef struct {
    VmObject object;
    VmReference player;
} Control;

/* ---- MediaException ---- */

static MidpStatus construct_exception_with_message(VmCall *call)
{
    VmClass *super;
    MIDP_TRY(vm_require_class(call->thread, "java/lang/Exception", &super));
    return vm_class_find_method(super, "<init>", "(" STRING ")V")->member->native(call);
}

static MidpStatus construct_exception(VmCall *call)
{
    OBJECT(0) = NULL;
    return construct_exception_with_message(call);
}

static const VmMember exception_members[] = {
    VM_CONSTRUCTOR("()V", construct_exception),
    VM_CONSTRUCTOR("(" STRING ")V", construct_exception_with_message),
    VM_END,
};

/* ---- Manager ---- */

/* `status` is that of making the Player. */
static MidpStatus return_player(VmCall *call, MidpStatus status, MidpPlayer *player)
{
    if (status == MIDP_MEDIA_EXCEPTION)
        return vm_throw(call->thread, EXCEPTION, "%s", midp_status_message(call->phone));
    MIDP_TRY(status);
    MIDP_TRY(vm_return_made(call, player, PHONE_PLAYER));
    return vm_charge_for_sound(call->thread, player);
}

static MidpStatus double_array(VmThread *thread, VmObject **array)
{
    const VmObject *old = *array;
    MIDP_TRY(vm_new_array(thread, "[B", 2 * (int64_t)old->length, array));
    memcpy(vm_elements(*array), vm_elements(old), (size_t)old->length);
    return MIDP_OK;
}

/* Reads to the end, or to one byte past the longest media that the core accepts. */
static MidpStatus read_stream(VmThread *thread, void *stream, VmObject **array, int32_t *size)
{
    MIDP_TRY(vm_new_array(thread, "[B", 1025, array)); /* doubling ends just above the limit */
    for (int32_t byte; *size <= MIDP_MANAGER_MAX_MEDIA_SIZE; ++*size) {
        MIDP_TRY(vm_stream_read(thread, stream, &byte));
        if (byte < 0)
            break;
        if (*size == (*array)->length)
            MIDP_TRY(double_array(thread, array));
        ((uint8_t *)vm_elements(*array))[*size] = (uint8_t)byte;
    }
    return MIDP_OK;
}

static MidpStatus create_from_stream(VmCall *call)
{
    MidpPlayer *player = NULL;
    VmObject *array = NULL;
    int32_t size = 0;
    UTF8(type, 1);
    if (OBJECT(0))
        MIDP_TRY(read_stream(call->thread, OBJECT(0), &array, &size));
    MidpStatus status =
        midp_manager_create_player_from_bytes(call->phone, vm_elements(array), size, type, &player);
    return return_player(call, status, player);
}

static MidpStatus create_from_locator(VmCall *call)
{
    MidpPlayer *player = NULL;
    UTF8(locator, 0);
    MIDP_TRY(vm_check_resource_named(call->thread, midp_locator_resource(locator)));
    MidpStatus status = midp_manager_create_player_from_locator(call->phone, locator, &player);
    return return_player(call, status, player);
}

static MidpStatus return_supported(VmCall *call, const char *(*element)(const char *, int32_t))
{
    enum { MOST = 16 };
    const char *strings[MOST];
    int32_t count = 0;
    UTF8(filter, 0);
    while (count < MOST && (strings[count] = element(filter, count)))
        count++;
    return vm_return_strings(call, strings, count);
}

TRIES(get_types, return_supported(call, midp_manager_get_supported_content_types))
TRIES(get_protocols, return_supported(call, midp_manager_get_supported_protocols))
TRIES(play_tone, midp_manager_play_tone(call->phone, INT(0), INT(1), INT(2)))

static const VmMember manager_members[] = {
    VM_TEXT("TONE_DEVICE_LOCATOR", MIDP_MANAGER_TONE_DEVICE_LOCATOR),
    VM_STATIC_METHOD("createPlayer", "(L" VM_INPUT_STREAM ";" STRING ")" PLAYER, create_from_stream,
                     .throws = VM_IO_EXCEPTION " " EXCEPTION),
    VM_STATIC_METHOD("createPlayer", "(" STRING ")" PLAYER, create_from_locator,
                     .throws = VM_IO_EXCEPTION " " EXCEPTION),
    VM_STATIC_METHOD("getSupportedContentTypes", "(" STRING ")[" STRING, get_types),
    VM_STATIC_METHOD("getSupportedProtocols", "(" STRING ")[" STRING, get_protocols),
    VM_STATIC_METHOD("playTone", "(III)V", play_tone, .throws = EXCEPTION),
    VM_END,
};

/* ---- Controls ---- */

static MidpStatus control_of(VmThread *thread, Player *player, MidpControlKind kind, void *result)
{
    VmReference *place = kind == MIDP_VOLUME_CONTROL ? &player->volume : &player->tones;
    if (!*place) {
        Control *made;
        MIDP_TRY(vm_new(thread, kind == MIDP_VOLUME_CONTROL ? PHONE_VOLUME : PHONE_TONES, &made));
        made->player = vm_reference(thread, player);
        *place = vm_reference(thread, made);
    }
    return vm_give(thread, vm_load(thread, *place), result);
}

static MidpStatus get_control(VmCall *call)
{
    MidpControlKind kind;
    UTF8(name, 0);
    MIDP_TRY(midp_controllable_get_control(SELF, name, &kind));
    return kind == MIDP_NO_CONTROL
               ? MIDP_OK
               : control_of(call->thread, call->self, kind, &call->result.object);
}

static MidpStatus get_controls(VmCall *call)
{
    int32_t count;
    MIDP_TRY(midp_controllable_get_controls(SELF, &count));
    MIDP_TRY(vm_new_array(call->thread, "[" CONTROL, count, &call->result.object));
    for (int32_t index = 0; index < count; index++) {
        void *control;
        MIDP_TRY(control_of(call->thread, call->self,
                            index == 0 ? MIDP_VOLUME_CONTROL : MIDP_TONE_CONTROL, &control));
        ((VmReference *)vm_elements(call->result.object))[index] =
            vm_reference(call->thread, control);
    }
    return MIDP_OK;
}

#define CONTROLLABLE_METHODS(METHOD)                                                               \
    METHOD("getControl", "(" STRING ")" CONTROL, get_control, NULL),                               \
        METHOD("getControls", "()[" CONTROL, get_controls, NULL)

static const VmMember controllable_members[] = {CONTROLLABLE_METHODS(VM_DECLARED), VM_END};

#define OWNER vm_core(vm_load(call->thread, ((Control *)call->self)->player))

GETS(set_level, midp_volume_control_set_level(OWNER, INT(0)))
GETS(get_level, midp_volume_control_get_level(OWNER))
DOES(set_mute, midp_volume_control_set_mute(OWNER, INT(0)))
GETS(is_muted, midp_volume_control_is_muted(OWNER))

#define VOLUME_METHODS(METHOD)                                                                     \
    METHOD("setLevel", "(I)I", set_level, NULL), METHOD("getLevel", "()I", get_level, NULL),       \
        METHOD("setMute", "(Z)V", set_mute, NULL), METHOD("isMuted", "()Z", is_muted, NULL)

static const VmMember volume_members[] = {VOLUME_METHODS(VM_DECLARED), VM_END};
static const VmMember phone_volume_members[] = {VM_HIDDEN_REFERENCE(Control, player),
                                                VOLUME_METHODS(VM_DEFINED), VM_END};

static MidpStatus set_sequence(VmCall *call)
{
    MIDP_TRY(midp_tone_control_set_sequence(OWNER, ARRAY(0)));
    return vm_charge_for_sound(call->thread, OWNER);
}

#define TAG(name) VM_NUMBER(#name, "B", VM_CONSTANT_INT, MIDP_TONE_CONTROL_##name)

static const VmMember tone_members[] = {
    TAG(VERSION),
    TAG(TEMPO),
    TAG(RESOLUTION),
    TAG(BLOCK_START),
    TAG(BLOCK_END),
    TAG(PLAY_BLOCK),
    TAG(SET_VOLUME),
    TAG(REPEAT),
    TAG(C4),
    TAG(SILENCE),
    VM_ABSTRACT_METHOD("setSequence", "([B)V", NULL),
    VM_END,
};

static const VmMember phone_tone_members[] = {
    VM_HIDDEN_REFERENCE(Control, player),
    VM_METHOD("setSequence", "([B)V", set_sequence),
    VM_END,
};

/* ---- PlayerListener ---- */

static MidpStatus new_long(VmThread *thread, int64_t value, void **result)
{
    MIDP_TRY(vm_new(thread, "java/lang/Long", result));
    VmMethod *constructor = vm_class_find_method(((VmObject *)*result)->class, "<init>", "(J)V");
    return vm_invoke(thread, constructor, *result, &(VmValue){.int64 = value}, NULL);
}

/* The event is the interface's own String, since games compare it with ==. */
static MidpStatus call_listener(VmCall *call)
{
    const char *event = OBJECT(1);
    int64_t media_time = LONG(2);
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(0), PHONE_PLAYER, &OBJECT(0)));
    MIDP_TRY(vm_literal(call->thread, event, &OBJECT(1)));
    OBJECT(2) = NULL;
    if (media_time != MIDP_PLAYER_TIME_UNKNOWN)
        MIDP_TRY(new_long(call->thread, media_time, &OBJECT(2)));
    else if (strcmp(event, MIDP_PLAYER_LISTENER_VOLUME_CHANGED) == 0)
        MIDP_TRY(control_of(call->thread, OBJECT(0), MIDP_VOLUME_CONTROL, &OBJECT(2)));
    return vm_call(call->thread, call->self, "playerUpdate", UPDATE, call->arguments, NULL);
}

static MidpStatus update(void *context, MidpPlayer *player, const char *event, int64_t media_time)
{
    VmCall call = {
        .self = context,
        .arguments = {{.object = player}, {.object = (void *)event}, {.int64 = media_time}}};
    return vm_enter(&call, call_listener);
}

#define EVENT(name) VM_TEXT(#name, MIDP_PLAYER_LISTENER_##name)

static const VmMember listener_members[] = {
    EVENT(STARTED),
    EVENT(STOPPED),
    EVENT(END_OF_MEDIA),
    EVENT(VOLUME_CHANGED),
    EVENT(CLOSED),
    VM_TEXT("DEVICE_AVAILABLE", "deviceAvailable"),
    VM_TEXT("DEVICE_UNAVAILABLE", "deviceUnavailable"),
    VM_TEXT("DURATION_UPDATED", "durationUpdated"),
    VM_TEXT("ERROR", "error"),
    VM_TEXT("STOPPED_AT_TIME", "stoppedAtTime"),
    VM_TEXT("BUFFERING_STARTED", "bufferingStarted"),
    VM_TEXT("BUFFERING_STOPPED", "bufferingStopped"),
    VM_ABSTRACT_METHOD("playerUpdate", UPDATE, NULL),
    VM_END,
};

/* ---- Player ---- */

static MidpStatus get_content_type(VmCall *call)
{
    const char *type;
    MIDP_TRY(midp_player_get_content_type(SELF, &type));
    return vm_return_string(call, type);
}

#define LISTENER OBJECT(0) ? update : NULL, OBJECT(0)
#define TIME (&call->result.int64)

TRIES(realize, midp_player_realize(SELF))
TRIES(prefetch, midp_player_prefetch(SELF))
TRIES(start, midp_player_start(SELF))
TRIES(stop, midp_player_stop(SELF))
TRIES(deallocate, midp_player_deallocate(SELF))
DOES(close_player, midp_player_close(SELF))
GETS(get_state, midp_player_get_state(SELF))
TRIES(set_loop_count, midp_player_set_loop_count(SELF, INT(0)))
TRIES(get_duration, midp_player_get_duration(SELF, TIME))
TRIES(get_media_time, midp_player_get_media_time(SELF, TIME))
TRIES(set_media_time, midp_player_set_media_time(SELF, LONG(0), TIME))
TRIES(add_listener, midp_player_add_player_listener(SELF, LISTENER))
TRIES(remove_listener, midp_player_remove_player_listener(SELF, LISTENER))

/* clang-format off */
#define PLAYER_METHODS(METHOD) \
    METHOD("realize", "()V", realize, EXCEPTION), \
    METHOD("prefetch", "()V", prefetch, EXCEPTION), \
    METHOD("start", "()V", start, EXCEPTION), \
    METHOD("stop", "()V", stop, EXCEPTION), \
    METHOD("deallocate", "()V", deallocate, NULL), \
    METHOD("close", "()V", close_player, NULL), \
    METHOD("getState", "()I", get_state, NULL), \
    METHOD("setLoopCount", "(I)V", set_loop_count, NULL), \
    METHOD("getDuration", "()J", get_duration, NULL), \
    METHOD("getMediaTime", "()J", get_media_time, NULL), \
    METHOD("setMediaTime", "(J)J", set_media_time, EXCEPTION), \
    METHOD("getContentType", "()" STRING, get_content_type, NULL), \
    METHOD("addPlayerListener", "(L" MEDIA "PlayerListener;)V", add_listener, NULL), \
    METHOD("removePlayerListener", "(L" MEDIA "PlayerListener;)V", remove_listener, NULL)
/* clang-format on */

#define STATE(name) VM_INT(#name, MIDP_PLAYER_##name)

static const VmMember player_members[] = {
    STATE(CLOSED),
    STATE(UNREALIZED),
    STATE(REALIZED),
    STATE(PREFETCHED),
    STATE(STARTED),
    VM_NUMBER("TIME_UNKNOWN", "J", VM_CONSTANT_LONG, MIDP_PLAYER_TIME_UNKNOWN),
    PLAYER_METHODS(VM_DECLARED),
    VM_END,
};

static const VmMember phone_player_members[] = {
    VM_HIDDEN_REFERENCE(Player, volume),
    VM_HIDDEN_REFERENCE(Player, tones),
    CONTROLLABLE_METHODS(VM_DEFINED),
    PLAYER_METHODS(VM_DEFINED),
    VM_END,
};

const VmDeclaration vm_media_classes[] = {
    VM_FINAL_CLASS(MEDIA "Manager", VM_OBJECT, .members = manager_members),
    VM_CLASS(EXCEPTION, "java/lang/Exception", .members = exception_members),
    VM_INTERFACE_CLASS(MEDIA "Control", VM_OBJECT),
    VM_INTERFACE_CLASS(MEDIA "Controllable", VM_OBJECT, .members = controllable_members),
    VM_INTERFACE_CLASS(MEDIA "Player", VM_OBJECT, VM_IMPLEMENTS(MEDIA "Controllable"),
                       .members = player_members),
    VM_INTERFACE_CLASS(MEDIA "PlayerListener", VM_OBJECT, .members = listener_members),
    VM_INTERFACE_CLASS(MEDIA "control/VolumeControl", VM_OBJECT, VM_IMPLEMENTS(MEDIA "Control"),
                       .members = volume_members),
    VM_INTERFACE_CLASS(MEDIA "control/ToneControl", VM_OBJECT, VM_IMPLEMENTS(MEDIA "Control"),
                       .members = tone_members),
    VM_HIDDEN_CLASS(PHONE_PLAYER, VM_OBJECT, VM_IMPLEMENTS(MEDIA "Player"),
                    .members = phone_player_members, .size = sizeof(Player)),
    VM_HIDDEN_CLASS(PHONE_VOLUME, VM_OBJECT, VM_IMPLEMENTS(MEDIA "control/VolumeControl"),
                    .members = phone_volume_members, .size = sizeof(Control)),
    VM_HIDDEN_CLASS(PHONE_TONES, VM_OBJECT, VM_IMPLEMENTS(MEDIA "control/ToneControl"),
                    .members = phone_tone_members, .size = sizeof(Control)),
    VM_END,
};
