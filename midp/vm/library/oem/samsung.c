/* Samsung's API: com.samsung.util. */
#include "vm/library/binding.h"

#include <midp/samsung.h>

#define UTIL "com/samsung/util/"

static MidpStatus construct(VmCall *call)
{
    MidpAudioClip *clip;
    MIDP_TRY(midp_audio_clip_new(call->phone, INT(0), ARRAY(1), INT(2), INT(3), &clip));
    MIDP_TRY(vm_peer_attach(call->thread, call->self, clip));
    return vm_charge_for_sound(call->thread, SELF);
}

static MidpStatus construct_from_resource(VmCall *call)
{
    MidpAudioClip *clip;
    UTF8(name, 1);
    MIDP_TRY(vm_check_resource_named(call->thread, name));
    MIDP_TRY(midp_audio_clip_new_from_resource(call->phone, INT(0), name, &clip));
    MIDP_TRY(vm_peer_attach(call->thread, call->self, clip));
    return vm_charge_for_sound(call->thread, SELF);
}

GETS(is_supported, true)
TRIES(play, midp_audio_clip_play(SELF, INT(0), INT(1)))
DOES(stop, midp_audio_clip_stop(SELF))
DOES(pause_clip, midp_audio_clip_pause(SELF))
DOES(resume, midp_audio_clip_resume(SELF))
TRIES(light_on, midp_lcd_light_on(call->phone, INT(0)))
DOES(light_off, midp_lcd_light_off(call->phone))
TRIES(start_vibration, midp_vibration_start(call->phone, INT(0), INT(1)))
DOES(stop_vibration, midp_vibration_stop(call->phone))

#define IS_SUPPORTED VM_STATIC_METHOD("isSupported", "()Z", is_supported)

static const VmMember audio_clip_members[] = {
    VM_INT("TYPE_MMF", MIDP_AUDIO_CLIP_TYPE_MMF),
    VM_INT("TYPE_MP3", MIDP_AUDIO_CLIP_TYPE_MP3),
    VM_INT("TYPE_MIDI", MIDP_AUDIO_CLIP_TYPE_MIDI),
    IS_SUPPORTED,
    VM_CONSTRUCTOR("(I[BII)V", construct),
    VM_CONSTRUCTOR("(I" STRING ")V", construct_from_resource, .throws = VM_IO_EXCEPTION),
    VM_METHOD("play", "(II)V", play),
    VM_METHOD("stop", "()V", stop),
    VM_METHOD("pause", "()V", pause_clip),
    VM_METHOD("resume", "()V", resume),
    VM_END,
};

static const VmMember light_members[] = {
    IS_SUPPORTED,
    VM_STATIC_METHOD("on", "(I)V", light_on),
    VM_STATIC_METHOD("off", "()V", light_off),
    VM_END,
};

static const VmMember vibration_members[] = {
    IS_SUPPORTED,
    VM_STATIC_METHOD("start", "(II)V", start_vibration),
    VM_STATIC_METHOD("stop", "()V", stop_vibration),
    VM_END,
};

const VmDeclaration vm_samsung_classes[] = {
    VM_FINAL_CLASS(UTIL "AudioClip", VM_OBJECT, .members = audio_clip_members,
                   .size = sizeof(VmPeer)),
    VM_FINAL_CLASS(UTIL "LCDLight", VM_OBJECT, .members = light_members),
    VM_FINAL_CLASS(UTIL "Vibration", VM_OBJECT, .members = vibration_members),
    VM_END,
};
