/* The parts of com.siemens.mp that games use. */
#include "vm/library/midp/binding.h"

#include <midp/siemens.h>

#define GAME "com/siemens/mp/game/"

DOES(light_on, midp_light_set_light_on(call->phone))
DOES(light_off, midp_light_set_light_off(call->phone))

static const VmMember light_members[] = {
    VM_STATIC_METHOD("setLightOn", "()V", light_on),
    VM_STATIC_METHOD("setLightOff", "()V", light_off),
    VM_END,
};

DOES(start_vibrator, midp_vibrator_start_vibrator(call->phone))
DOES(stop_vibrator, midp_vibrator_stop_vibrator(call->phone))
DOES(trigger_vibrator, midp_vibrator_trigger_vibrator(call->phone, INT(0)))

static const VmMember vibrator_members[] = {
    VM_STATIC_METHOD("startVibrator", "()V", start_vibrator),
    VM_STATIC_METHOD("stopVibrator", "()V", stop_vibrator),
    VM_STATIC_METHOD("triggerVibrator", "(I)V", trigger_vibrator),
    VM_END,
};

/* ---- Melodies. A composer is a melody that is not yet handed out. ---- */

typedef struct {
    VmObject object;
    VmReference melody;
} Composer;

static MidpStatus compose(VmCall *call)
{
    MidpMelody *melody;
    MIDP_TRY(midp_melody_new(call->phone, ARRAY(0), INT(1), &melody));
    MIDP_TRY(vm_return_made(call, melody, GAME "Melody"));
    ((Composer *)call->self)->melody = vm_reference(call->thread, call->result.object);
    return MIDP_OK;
}

DOES(get_melody, call->result.object = vm_load(call->thread, ((Composer *)call->self)->melody))
DOES(play, midp_melody_play(SELF))
DOES(stop, midp_melody_stop(call->phone))

static const VmMember composer_members[] = {
    VM_HIDDEN_REFERENCE(Composer, melody),
    VM_CONSTRUCTOR("([II)V", compose),
    VM_METHOD("getMelody", "()L" GAME "Melody;", get_melody),
    VM_END,
};

static const VmMember melody_members[] = {
    VM_METHOD("play", "()V", play),
    VM_STATIC_METHOD("stop", "()V", stop),
    VM_END,
};

/* ---- Images ---- */

static MidpStatus from_bitmap(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(
        midp_siemens_image_create_image_from_bitmap(call->phone, ARRAY(0), INT(1), INT(2), &image));
    return vm_return_made(call, image, LCDUI "Image");
}

static MidpStatus from_transparent_bitmap(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(midp_siemens_image_create_transparent_image_from_bitmap(call->phone, ARRAY(0), INT(1),
                                                                     INT(2), &image));
    return vm_return_made(call, image, LCDUI "Image");
}

TRIES(mirror_horizontally, midp_siemens_image_mirror_image_horizontally(call->phone, CORE(0)))
TRIES(mirror_vertically, midp_siemens_image_mirror_image_vertically(call->phone, CORE(0)))

static const VmMember image_members[] = {
    VM_STATIC_METHOD("createImageFromBitmap", "([BII)" IMAGE, from_bitmap),
    VM_STATIC_METHOD("createTransparentImageFromBitmap", "([BII)" IMAGE, from_transparent_bitmap),
    VM_STATIC_METHOD("mirrorImageHorizontally", "(" IMAGE ")V", mirror_horizontally),
    VM_STATIC_METHOD("mirrorImageVertically", "(" IMAGE ")V", mirror_vertically),
    VM_END,
};

const VmDeclaration vm_siemens_classes[] = {
    VM_CLASS(GAME "Light", VM_OBJECT, .members = light_members),
    VM_CLASS(GAME "Vibrator", VM_OBJECT, .members = vibrator_members),
    VM_CLASS(GAME "MelodyComposer", VM_OBJECT, .members = composer_members,
             .size = sizeof(Composer)),
    VM_CLASS(GAME "Melody", VM_OBJECT, .members = melody_members, .size = sizeof(VmPeer)),
    VM_CLASS("com/siemens/mp/ui/Image", VM_OBJECT, .members = image_members),
    VM_END,
};
