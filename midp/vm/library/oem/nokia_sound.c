/* com.nokia.mid.sound. */
#include "vm/library/oem/conversions.h"
#include "vm/machine/machine.h"

#include <midp/nokia_sound.h>
#include <string.h>

#define SOUND "com/nokia/mid/sound/Sound"
#define STATE_CHANGED "(L" SOUND ";I)V"

static MidpStatus construct(VmCall *call)
{
    MidpSound *sound;
    MIDP_TRY(midp_sound_new(call->phone, ARRAY(0), INT(1), &sound));
    MIDP_TRY(vm_peer_attach(call->thread, call->self, sound));
    return vm_charge_for_sound(call->thread, SELF);
}

static MidpStatus init(VmCall *call)
{
    MIDP_TRY(midp_sound_init(SELF, ARRAY(0), INT(1)));
    return vm_charge_for_sound(call->thread, SELF);
}

static MidpStatus construct_tone(VmCall *call)
{
    MidpSound *sound;
    MIDP_TRY(midp_sound_new_tone(call->phone, INT(0), call->arguments[1].int64, &sound));
    return vm_peer_attach(call->thread, call->self, sound);
}

static MidpStatus call_listener(VmCall *call)
{
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(0), SOUND, &OBJECT(0)));
    return vm_call(call->thread, call->self, "soundStateChanged", STATE_CHANGED, call->arguments,
                   NULL);
}

static MidpStatus state_changed(void *context, MidpSound *sound, int32_t state)
{
    return vm_enter(&(VmCall){.self = context, .arguments = {{.object = sound}, {.int32 = state}}},
                    call_listener);
}

static MidpStatus get_supported_formats(VmCall *call)
{
    int32_t count;
    const int32_t *formats;
    MIDP_TRY(midp_sound_get_supported_formats(call->phone, &formats, &count));
    MIDP_TRY(vm_new_array(call->thread, "[I", count, &call->result.object));
    memcpy(vm_elements(call->result.object), formats, (size_t)count * sizeof *formats);
    return MIDP_OK;
}

TRIES(init_tone, midp_sound_init_tone(SELF, INT(0), call->arguments[1].int64))
TRIES(play, midp_sound_play(SELF, INT(0)))
DOES(stop, midp_sound_stop(SELF))
DOES(resume, midp_sound_resume(SELF))
DOES(release, midp_sound_release(SELF))
GETS(get_state, midp_sound_get_state(SELF))
DOES(set_gain, midp_sound_set_gain(SELF, INT(0)))
GETS(get_gain, midp_sound_get_gain(SELF))
DOES(set_listener, midp_sound_set_sound_listener(SELF, OBJECT(0) ? state_changed : NULL, OBJECT(0)))
TRIES(get_concurrent_count, midp_sound_get_concurrent_sound_count(call->phone, INT(0), RESULT))

#define CONSTANT(name) VM_INT(#name, MIDP_SOUND_##name)

static const VmMember sound_members[] = {
    CONSTANT(FORMAT_TONE),
    CONSTANT(FORMAT_WAV),
    CONSTANT(SOUND_PLAYING),
    CONSTANT(SOUND_STOPPED),
    CONSTANT(SOUND_UNINITIALIZED),
    VM_CONSTRUCTOR("([BI)V", construct),
    VM_CONSTRUCTOR("(IJ)V", construct_tone),
    VM_STATIC_METHOD("getConcurrentSoundCount", "(I)I", get_concurrent_count),
    VM_STATIC_METHOD("getSupportedFormats", "()[I", get_supported_formats),
    VM_METHOD("init", "([BI)V", init),
    VM_METHOD("init", "(IJ)V", init_tone),
    VM_METHOD("play", "(I)V", play),
    VM_METHOD("stop", "()V", stop),
    VM_METHOD("resume", "()V", resume),
    VM_METHOD("release", "()V", release),
    VM_METHOD("getState", "()I", get_state),
    VM_METHOD("setGain", "(I)V", set_gain),
    VM_METHOD("getGain", "()I", get_gain),
    VM_METHOD("setSoundListener", "(L" SOUND "Listener;)V", set_listener),
    VM_END,
};

static const VmMember listener_members[] = {
    VM_ABSTRACT_METHOD("soundStateChanged", STATE_CHANGED, NULL), VM_END};

const VmDeclaration vm_nokia_sound_classes[] = {
    VM_CLASS(SOUND, VM_OBJECT, .members = sound_members, .size = sizeof(VmPeer)),
    VM_INTERFACE_CLASS(SOUND "Listener", VM_OBJECT, .members = listener_members),
    VM_END,
};
