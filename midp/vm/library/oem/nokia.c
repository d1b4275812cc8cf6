/* Nokia's API: com.nokia.mid.ui and com.nokia.mid.sound. */
#include "phone/phone.h"
#include "vm/library/midp/lcdui.h"
#include "vm/machine/machine.h"

#include <midp/nokia_sound.h>
#include <midp/nokia_ui.h>
#include <string.h>

#define UI "com/nokia/mid/ui/"

/* ---- FullCanvas ---- */

static MidpStatus construct_full_canvas(VmCall *call)
{
    MIDP_TRY(vm_canvas_construct(call));
    midp_displayable_cover_screen(SELF);
    return MIDP_OK;
}

/* The core refuses both of these for a Canvas that covers the screen. */
TRIES(add_command, midp_displayable_add_command(SELF, CORE(0)))
TRIES(set_command_listener, midp_displayable_set_command_listener(SELF, NULL, NULL))

#define KEY(name) VM_INT(#name, MIDP_FULL_CANVAS_##name)

static const VmMember full_canvas_members[] = {
    KEY(KEY_UP_ARROW),
    KEY(KEY_DOWN_ARROW),
    KEY(KEY_LEFT_ARROW),
    KEY(KEY_RIGHT_ARROW),
    KEY(KEY_SOFTKEY1),
    KEY(KEY_SOFTKEY2),
    KEY(KEY_SOFTKEY3),
    KEY(KEY_SEND),
    KEY(KEY_END),
    VM_PROTECTED_METHOD("<init>", "()V", construct_full_canvas),
    VM_METHOD("addCommand", "(" COMMAND ")V", add_command),
    VM_METHOD("setCommandListener", "(L" LCDUI "CommandListener;)V", set_command_listener),
    VM_END,
};

/* ---- DirectGraphics ---- */

/* On a Nokia every Graphics is a DirectGraphics itself. Timing model 1 uses this wrapper. */
typedef struct {
    VmObject object;
    VmReference graphics;
} Direct;

static MidpDirectGraphics *core_of(const VmCall *call)
{
    if (((const VmObject *)call->self)->is_peer)
        return SELF;
    return vm_core(vm_load(call->thread, ((const Direct *)call->self)->graphics));
}

#define DIRECT core_of(call)
#define SIX_FROM(first)                                                                            \
    INT(first), INT((first) + 1), INT((first) + 2), INT((first) + 3), INT((first) + 4),            \
        INT((first) + 5)
#define POLYGON DIRECT, ARRAY(0), INT(1), ARRAY(2), INT(3), INT(4), INT(5)

DOES(set_argb_color, midp_direct_graphics_set_argb_color(DIRECT, INT(0)))
GETS(get_alpha_component, midp_direct_graphics_get_alpha_component(DIRECT))
GETS(get_native_pixel_format, midp_direct_graphics_get_native_pixel_format(DIRECT))
TRIES(draw_image, midp_direct_graphics_draw_image(DIRECT, CORE(0), INT(1), INT(2), INT(3), INT(4)))
DOES(draw_triangle, midp_direct_graphics_draw_triangle(DIRECT, SIX_FROM(0), INT(6)))
TRIES(fill_triangle, midp_direct_graphics_fill_triangle(DIRECT, SIX_FROM(0), INT(6)))
TRIES(draw_polygon, midp_direct_graphics_draw_polygon(POLYGON))
TRIES(fill_polygon, midp_direct_graphics_fill_polygon(POLYGON))
TRIES(draw_shorts,
      midp_direct_graphics_draw_pixels(DIRECT, ARRAY(0), INT(1), SIX_FROM(2), INT(8), INT(9)))
TRIES(draw_ints,
      midp_direct_graphics_draw_pixels_ints(DIRECT, ARRAY(0), INT(1), SIX_FROM(2), INT(8), INT(9)))
TRIES(draw_bytes, midp_direct_graphics_draw_pixels_bytes(DIRECT, ARRAY(0), ARRAY(1), SIX_FROM(2),
                                                         INT(8), INT(9)))
TRIES(get_shorts, midp_direct_graphics_get_pixels(DIRECT, ARRAY(0), SIX_FROM(1), INT(7)))
TRIES(get_ints, midp_direct_graphics_get_pixels_ints(DIRECT, ARRAY(0), SIX_FROM(1), INT(7)))
TRIES(get_bytes,
      midp_direct_graphics_get_pixels_bytes(DIRECT, ARRAY(0), ARRAY(1), SIX_FROM(2), INT(8)))

/* clang-format off */
#define DIRECT_METHODS(X) \
    X("setARGBColor", "(I)V", set_argb_color, NULL), \
    X("getAlphaComponent", "()I", get_alpha_component, NULL), \
    X("getNativePixelFormat", "()I", get_native_pixel_format, NULL), \
    X("drawImage", "(" IMAGE "IIII)V", draw_image, NULL), \
    X("drawTriangle", "(IIIIIII)V", draw_triangle, NULL), \
    X("fillTriangle", "(IIIIIII)V", fill_triangle, NULL), \
    X("drawPolygon", "([II[IIII)V", draw_polygon, NULL), \
    X("fillPolygon", "([II[IIII)V", fill_polygon, NULL), \
    X("drawPixels", "([SZIIIIIIII)V", draw_shorts, NULL), \
    X("drawPixels", "([IZIIIIIIII)V", draw_ints, NULL), \
    X("drawPixels", "([B[BIIIIIIII)V", draw_bytes, NULL), \
    X("getPixels", "([SIIIIIII)V", get_shorts, NULL), \
    X("getPixels", "([IIIIIIII)V", get_ints, NULL), \
    X("getPixels", "([B[BIIIIIII)V", get_bytes, NULL)
/* clang-format on */

#define CONSTANT(name) VM_INT(#name, MIDP_DIRECT_GRAPHICS_##name)

static const VmMember direct_graphics_members[] = {
    CONSTANT(FLIP_HORIZONTAL),
    CONSTANT(FLIP_VERTICAL),
    CONSTANT(ROTATE_90),
    CONSTANT(ROTATE_180),
    CONSTANT(ROTATE_270),
    CONSTANT(TYPE_BYTE_1_GRAY),
    CONSTANT(TYPE_BYTE_1_GRAY_VERTICAL),
    CONSTANT(TYPE_BYTE_2_GRAY),
    CONSTANT(TYPE_BYTE_4_GRAY),
    CONSTANT(TYPE_BYTE_8_GRAY),
    CONSTANT(TYPE_BYTE_332_RGB),
    CONSTANT(TYPE_USHORT_4444_ARGB),
    CONSTANT(TYPE_USHORT_444_RGB),
    CONSTANT(TYPE_USHORT_555_RGB),
    CONSTANT(TYPE_USHORT_1555_ARGB),
    CONSTANT(TYPE_USHORT_565_RGB),
    CONSTANT(TYPE_INT_888_RGB),
    CONSTANT(TYPE_INT_8888_ARGB),
    DIRECT_METHODS(VM_DECLARED),
    VM_END,
};

static const VmMember graphics_members[] = {DIRECT_METHODS(VM_DEFINED), VM_END};
static const VmMember direct_members[] = {VM_HIDDEN_REFERENCE(Direct, graphics),
                                          DIRECT_METHODS(VM_DEFINED), VM_END};

/* ---- DirectUtils ---- */

static MidpStatus get_direct_graphics(VmCall *call)
{
    MidpDirectGraphics *core;
    Direct *direct;
    MIDP_TRY(midp_direct_utils_get_direct_graphics(call->phone, CORE(0), &core));
    if (vm_is_instance(call->thread, OBJECT(0), NOKIA_GRAPHICS))
        return vm_give(call->thread, OBJECT(0), &call->result.object);
    MIDP_TRY(vm_new(call->thread, UI "Direct", &direct));
    direct->graphics = vm_reference(call->thread, OBJECT(0));
    call->result.object = direct;
    return MIDP_OK;
}

MAKES(create_image, MidpImage *, LCDUI "Image",
      midp_direct_utils_create_image(call->phone, INT(0), INT(1), INT(2), &made))
MAKES(create_image_from_bytes, MidpImage *, LCDUI "Image",
      midp_direct_utils_create_image_from_bytes(call->phone, ARRAY(0), INT(1), INT(2), &made))

static const VmMember direct_utils_members[] = {
    VM_STATIC_METHOD("getDirectGraphics", "(" GRAPHICS ")L" UI "DirectGraphics;",
                     get_direct_graphics),
    VM_STATIC_METHOD("createImage", "(III)" IMAGE, create_image),
    VM_STATIC_METHOD("createImage", "([BII)" IMAGE, create_image_from_bytes),
    VM_END,
};

/* ---- DeviceControl ---- */

TRIES(set_lights, midp_device_control_set_lights(call->phone, INT(0), INT(1)))
TRIES(flash_lights, midp_device_control_flash_lights(call->phone, LONG(0)))
TRIES(start_vibra, midp_device_control_start_vibra(call->phone, INT(0), LONG(1)))
DOES(stop_vibra, midp_device_control_stop_vibra(call->phone))

static const VmMember device_control_members[] = {
    VM_STATIC_METHOD("setLights", "(II)V", set_lights),
    VM_STATIC_METHOD("flashLights", "(J)V", flash_lights),
    VM_STATIC_METHOD("startVibra", "(IJ)V", start_vibra),
    VM_STATIC_METHOD("stopVibra", "()V", stop_vibra),
    VM_END,
};

/* ---- Sound ---- */

#define SOUND "com/nokia/mid/sound/Sound"
#define STATE_CHANGED "(L" SOUND ";I)V"

static MidpStatus construct_sound(VmCall *call)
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

CONSTRUCTS(construct_tone, MidpSound *, midp_sound_new_tone(call->phone, INT(0), LONG(1), &made))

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

TRIES(init_tone, midp_sound_init_tone(SELF, INT(0), LONG(1)))
TRIES(play, midp_sound_play(SELF, INT(0)))
DOES(stop, midp_sound_stop(SELF))
DOES(resume, midp_sound_resume(SELF))
DOES(release, midp_sound_release(SELF))
GETS(get_state, midp_sound_get_state(SELF))
DOES(set_gain, midp_sound_set_gain(SELF, INT(0)))
GETS(get_gain, midp_sound_get_gain(SELF))
DOES(set_listener, midp_sound_set_sound_listener(SELF, OBJECT(0) ? state_changed : NULL, OBJECT(0)))
TRIES(get_concurrent_count, midp_sound_get_concurrent_sound_count(call->phone, INT(0), RESULT))

#define SOUND_CONSTANT(name) VM_INT(#name, MIDP_SOUND_##name)

static const VmMember sound_members[] = {
    SOUND_CONSTANT(FORMAT_TONE),
    SOUND_CONSTANT(FORMAT_WAV),
    SOUND_CONSTANT(SOUND_PLAYING),
    SOUND_CONSTANT(SOUND_STOPPED),
    SOUND_CONSTANT(SOUND_UNINITIALIZED),
    VM_CONSTRUCTOR("([BI)V", construct_sound),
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

const VmDeclaration vm_nokia_classes[] = {
    VM_ABSTRACT_CLASS(UI "FullCanvas", LCDUI "Canvas", .members = full_canvas_members),
    VM_INTERFACE_CLASS(UI "DirectGraphics", VM_OBJECT, .members = direct_graphics_members),
    VM_HIDDEN_CLASS(NOKIA_GRAPHICS, LCDUI "Graphics", VM_IMPLEMENTS(UI "DirectGraphics"),
                    .members = graphics_members),
    VM_HIDDEN_CLASS(UI "Direct", VM_OBJECT, VM_IMPLEMENTS(UI "DirectGraphics"),
                    .members = direct_members, .size = sizeof(Direct)),
    VM_CLASS(UI "DirectUtils", VM_OBJECT, .members = direct_utils_members),
    VM_CLASS(UI "DeviceControl", VM_OBJECT, .members = device_control_members),
    VM_CLASS(SOUND, VM_OBJECT, .members = sound_members, .size = sizeof(VmPeer)),
    VM_INTERFACE_CLASS(SOUND "Listener", VM_OBJECT, .members = listener_members),
    VM_END,
};
