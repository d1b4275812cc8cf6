/* javax.microedition.lcdui.Canvas. */
#include "vm/library/midp/canvas.h"

#include "vm/library/midp/graphics.h"

#include <midp/canvas.h>

/* ---- From the core to the game ---- */

static MidpStatus call_paint(VmCall *call)
{
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(0), vm_graphics_class_name(call->phone), &OBJECT(0)));
    return vm_call(call->thread, call->self, "paint", "(" GRAPHICS ")V", call->arguments, NULL);
}

static MidpStatus paint(void *canvas, MidpGraphics *g)
{
    return vm_enter(&(VmCall){.self = canvas, .arguments = {{.object = g}}}, call_paint);
}

TRIES(call_named, vm_call(call->thread, call->self, OBJECT(2), OBJECT(3), call->arguments, NULL))

/* Calls a method that takes up to two ints. */
static MidpStatus tell(void *canvas, const char *name, const char *descriptor, int32_t first,
                       int32_t second)
{
    VmCall call = {.self = canvas,
                   .arguments = {{.int32 = first},
                                 {.int32 = second},
                                 {.object = (void *)name},
                                 {.object = (void *)descriptor}}};
    return vm_enter(&call, call_named);
}

static MidpStatus key_pressed(void *canvas, int32_t key_code)
{
    return tell(canvas, "keyPressed", "(I)V", key_code, 0);
}

static MidpStatus key_repeated(void *canvas, int32_t key_code)
{
    return tell(canvas, "keyRepeated", "(I)V", key_code, 0);
}

static MidpStatus key_released(void *canvas, int32_t key_code)
{
    return tell(canvas, "keyReleased", "(I)V", key_code, 0);
}

static MidpStatus pointer_pressed(void *canvas, int32_t x, int32_t y)
{
    return tell(canvas, "pointerPressed", "(II)V", x, y);
}

static MidpStatus pointer_dragged(void *canvas, int32_t x, int32_t y)
{
    return tell(canvas, "pointerDragged", "(II)V", x, y);
}

static MidpStatus pointer_released(void *canvas, int32_t x, int32_t y)
{
    return tell(canvas, "pointerReleased", "(II)V", x, y);
}

static MidpStatus show_notify(void *canvas)
{
    return tell(canvas, "showNotify", "()V", 0, 0);
}

static MidpStatus hide_notify(void *canvas)
{
    return tell(canvas, "hideNotify", "()V", 0, 0);
}

/* ---- From the game to the core ---- */

MidpStatus vm_canvas_construct(VmCall *call)
{
    /* The core stops repeating a key that nobody takes, and must do so here as for a port in C. */
    bool takes_repeats =
        vm_native_of(call->thread, call->self, "keyRepeated", "(I)V") != vm_do_nothing;
    MidpCanvasCallbacks callbacks = {
        .paint = paint,
        .key_pressed = key_pressed,
        .key_repeated = takes_repeats ? key_repeated : NULL,
        .key_released = key_released,
        .pointer_pressed = pointer_pressed,
        .pointer_dragged = pointer_dragged,
        .pointer_released = pointer_released,
        .show_notify = show_notify,
        .hide_notify = hide_notify,
    };
    MidpCanvas *canvas;
    MIDP_TRY(midp_canvas_new(call->phone, &callbacks, call->self, &canvas));
    return vm_peer_attach(call->thread, call->self, canvas);
}

static MidpStatus get_key_name(VmCall *call)
{
    const char *name;
    MIDP_TRY(midp_canvas_get_key_name(SELF, INT(0), &name));
    return vm_return_string(call, name);
}

DOES(repaint, midp_canvas_repaint(SELF))
DOES(repaint_area, midp_canvas_repaint_area(SELF, INT(0), INT(1), INT(2), INT(3)))
TRIES(service_repaints, midp_canvas_service_repaints(SELF))
GETS(get_width, midp_canvas_get_width(SELF))
GETS(get_height, midp_canvas_get_height(SELF))
TRIES(get_game_action, midp_canvas_get_game_action(SELF, INT(0), RESULT))
TRIES(get_key_code, midp_canvas_get_key_code(SELF, INT(0), RESULT))
GETS(has_pointer_events, midp_canvas_has_pointer_events(SELF))
GETS(has_pointer_motion_events, midp_canvas_has_pointer_motion_events(SELF))
GETS(has_repeat_events, midp_canvas_has_repeat_events(SELF))
GETS(is_double_buffered, midp_canvas_is_double_buffered(SELF))

static const VmMember canvas_members[] = {
    VM_INT("UP", MIDP_CANVAS_UP),
    VM_INT("LEFT", MIDP_CANVAS_LEFT),
    VM_INT("RIGHT", MIDP_CANVAS_RIGHT),
    VM_INT("DOWN", MIDP_CANVAS_DOWN),
    VM_INT("FIRE", MIDP_CANVAS_FIRE),
    VM_INT("GAME_A", MIDP_CANVAS_GAME_A),
    VM_INT("GAME_B", MIDP_CANVAS_GAME_B),
    VM_INT("GAME_C", MIDP_CANVAS_GAME_C),
    VM_INT("GAME_D", MIDP_CANVAS_GAME_D),
    VM_INT("KEY_POUND", MIDP_CANVAS_KEY_POUND),
    VM_INT("KEY_STAR", MIDP_CANVAS_KEY_STAR),
    VM_INT("KEY_NUM0", MIDP_CANVAS_KEY_NUM0),
    VM_INT("KEY_NUM1", MIDP_CANVAS_KEY_NUM1),
    VM_INT("KEY_NUM2", MIDP_CANVAS_KEY_NUM2),
    VM_INT("KEY_NUM3", MIDP_CANVAS_KEY_NUM3),
    VM_INT("KEY_NUM4", MIDP_CANVAS_KEY_NUM4),
    VM_INT("KEY_NUM5", MIDP_CANVAS_KEY_NUM5),
    VM_INT("KEY_NUM6", MIDP_CANVAS_KEY_NUM6),
    VM_INT("KEY_NUM7", MIDP_CANVAS_KEY_NUM7),
    VM_INT("KEY_NUM8", MIDP_CANVAS_KEY_NUM8),
    VM_INT("KEY_NUM9", MIDP_CANVAS_KEY_NUM9),
    VM_PROTECTED_METHOD("<init>", "()V", vm_canvas_construct),
    VM_METHOD_WITH(VM_PROTECTED | VM_ABSTRACT, "paint", "(" GRAPHICS ")V", NULL),
    VM_PROTECTED_METHOD("keyPressed", "(I)V", vm_do_nothing),
    VM_PROTECTED_METHOD("keyRepeated", "(I)V", vm_do_nothing),
    VM_PROTECTED_METHOD("keyReleased", "(I)V", vm_do_nothing),
    VM_PROTECTED_METHOD("pointerPressed", "(II)V", vm_do_nothing),
    VM_PROTECTED_METHOD("pointerDragged", "(II)V", vm_do_nothing),
    VM_PROTECTED_METHOD("pointerReleased", "(II)V", vm_do_nothing),
    VM_PROTECTED_METHOD("showNotify", "()V", vm_do_nothing),
    VM_PROTECTED_METHOD("hideNotify", "()V", vm_do_nothing),
    VM_FINAL_METHOD("repaint", "()V", repaint),
    VM_FINAL_METHOD("repaint", "(IIII)V", repaint_area),
    VM_FINAL_METHOD("serviceRepaints", "()V", service_repaints),
    VM_METHOD("getWidth", "()I", get_width),
    VM_METHOD("getHeight", "()I", get_height),
    VM_METHOD("getGameAction", "(I)I", get_game_action),
    VM_METHOD("getKeyCode", "(I)I", get_key_code),
    VM_METHOD("getKeyName", "(I)" STRING, get_key_name),
    VM_METHOD("hasPointerEvents", "()Z", has_pointer_events),
    VM_METHOD("hasPointerMotionEvents", "()Z", has_pointer_motion_events),
    VM_METHOD("hasRepeatEvents", "()Z", has_repeat_events),
    VM_METHOD("isDoubleBuffered", "()Z", is_double_buffered),
    VM_END,
};

const VmDeclaration vm_canvas_classes[] = {
    VM_ABSTRACT_CLASS(LCDUI "Canvas", LCDUI "Displayable", .members = canvas_members),
    VM_END,
};
