/* com.nokia.mid.ui. */
#include "phone/displayable.h"
#include "vm/library/midp/canvas.h"
#include "vm/library/midp/graphics.h"

#include <midp/nokia_ui.h>

#define UI "com/nokia/mid/ui/"

/* ---- FullCanvas ---- */

static MidpStatus construct_full_canvas(VmCall *call)
{
    MIDP_TRY(vm_canvas_construct(call));
    midp_displayable_cover_screen(SELF);
    return MIDP_OK;
}

/* The core refuses both. */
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

/* On a Nokia every Graphics is a DirectGraphics itself. Timing model 1 wraps it in this. */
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

#define G core_of(call)
#define SIX_FROM(first)                                                                            \
    INT(first), INT((first) + 1), INT((first) + 2), INT((first) + 3), INT((first) + 4),            \
        INT((first) + 5)
#define POLYGON G, ARRAY(0), INT(1), ARRAY(2), INT(3), INT(4), INT(5)

DOES(set_argb_color, midp_direct_graphics_set_argb_color(G, INT(0)))
GETS(get_alpha_component, midp_direct_graphics_get_alpha_component(G))
GETS(get_native_pixel_format, midp_direct_graphics_get_native_pixel_format(G))
TRIES(draw_image, midp_direct_graphics_draw_image(G, CORE(0), INT(1), INT(2), INT(3), INT(4)))
DOES(draw_triangle, midp_direct_graphics_draw_triangle(G, SIX_FROM(0), INT(6)))
TRIES(fill_triangle, midp_direct_graphics_fill_triangle(G, SIX_FROM(0), INT(6)))
TRIES(draw_polygon, midp_direct_graphics_draw_polygon(POLYGON))
TRIES(fill_polygon, midp_direct_graphics_fill_polygon(POLYGON))
TRIES(draw_shorts,
      midp_direct_graphics_draw_pixels(G, ARRAY(0), INT(1), SIX_FROM(2), INT(8), INT(9)))
TRIES(draw_ints,
      midp_direct_graphics_draw_pixels_ints(G, ARRAY(0), INT(1), SIX_FROM(2), INT(8), INT(9)))
TRIES(draw_bytes,
      midp_direct_graphics_draw_pixels_bytes(G, ARRAY(0), ARRAY(1), SIX_FROM(2), INT(8), INT(9)))
TRIES(get_shorts, midp_direct_graphics_get_pixels(G, ARRAY(0), SIX_FROM(1), INT(7)))
TRIES(get_ints, midp_direct_graphics_get_pixels_ints(G, ARRAY(0), SIX_FROM(1), INT(7)))
TRIES(get_bytes, midp_direct_graphics_get_pixels_bytes(G, ARRAY(0), ARRAY(1), SIX_FROM(2), INT(8)))

/* clang-format off */
#define DIRECT_METHODS(X) \
    X("setARGBColor", "(I)V", set_argb_color), \
    X("getAlphaComponent", "()I", get_alpha_component), \
    X("getNativePixelFormat", "()I", get_native_pixel_format), \
    X("drawImage", "(" IMAGE "IIII)V", draw_image), \
    X("drawTriangle", "(IIIIIII)V", draw_triangle), \
    X("fillTriangle", "(IIIIIII)V", fill_triangle), \
    X("drawPolygon", "([II[IIII)V", draw_polygon), \
    X("fillPolygon", "([II[IIII)V", fill_polygon), \
    X("drawPixels", "([SZIIIIIIII)V", draw_shorts), \
    X("drawPixels", "([IZIIIIIIII)V", draw_ints), \
    X("drawPixels", "([B[BIIIIIIII)V", draw_bytes), \
    X("getPixels", "([SIIIIIII)V", get_shorts), \
    X("getPixels", "([IIIIIIII)V", get_ints), \
    X("getPixels", "([B[BIIIIIII)V", get_bytes)
/* clang-format on */

#define DECLARED(name, descriptor, function) VM_ABSTRACT_METHOD(name, descriptor, NULL)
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
    DIRECT_METHODS(DECLARED),
    VM_END,
};

static const VmMember graphics_members[] = {DIRECT_METHODS(VM_METHOD), VM_END};
static const VmMember direct_members[] = {VM_HIDDEN_REFERENCE(Direct, graphics),
                                          DIRECT_METHODS(VM_METHOD), VM_END};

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

static MidpStatus create_image(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(midp_direct_utils_create_image(call->phone, INT(0), INT(1), INT(2), &image));
    return vm_return_made(call, image, LCDUI "Image");
}

static MidpStatus create_image_from_bytes(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(
        midp_direct_utils_create_image_from_bytes(call->phone, ARRAY(0), INT(1), INT(2), &image));
    return vm_return_made(call, image, LCDUI "Image");
}

static const VmMember direct_utils_members[] = {
    VM_STATIC_METHOD("getDirectGraphics", "(" GRAPHICS ")L" UI "DirectGraphics;",
                     get_direct_graphics),
    VM_STATIC_METHOD("createImage", "(III)" IMAGE, create_image),
    VM_STATIC_METHOD("createImage", "([BII)" IMAGE, create_image_from_bytes),
    VM_END,
};

/* ---- DeviceControl ---- */

TRIES(set_lights, midp_device_control_set_lights(call->phone, INT(0), INT(1)))
TRIES(flash_lights, midp_device_control_flash_lights(call->phone, call->arguments[0].int64))
TRIES(start_vibra, midp_device_control_start_vibra(call->phone, INT(0), call->arguments[1].int64))
DOES(stop_vibra, midp_device_control_stop_vibra(call->phone))

static const VmMember device_control_members[] = {
    VM_STATIC_METHOD("setLights", "(II)V", set_lights),
    VM_STATIC_METHOD("flashLights", "(J)V", flash_lights),
    VM_STATIC_METHOD("startVibra", "(IJ)V", start_vibra),
    VM_STATIC_METHOD("stopVibra", "()V", stop_vibra),
    VM_END,
};

const VmDeclaration vm_nokia_ui_classes[] = {
    VM_ABSTRACT_CLASS(UI "FullCanvas", LCDUI "Canvas", .members = full_canvas_members),
    VM_INTERFACE_CLASS(UI "DirectGraphics", VM_OBJECT, .members = direct_graphics_members),
    VM_HIDDEN_CLASS(NOKIA_GRAPHICS, LCDUI "Graphics", VM_IMPLEMENTS(UI "DirectGraphics"),
                    .members = graphics_members),
    VM_HIDDEN_CLASS(UI "Direct", VM_OBJECT, VM_IMPLEMENTS(UI "DirectGraphics"),
                    .members = direct_members, .size = sizeof(Direct)),
    VM_CLASS(UI "DirectUtils", VM_OBJECT, .members = direct_utils_members),
    VM_CLASS(UI "DeviceControl", VM_OBJECT, .members = device_control_members),
    VM_END,
};
