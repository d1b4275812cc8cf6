/* javax.microedition.lcdui.Canvas, Display, Command and Displayable. */
#include "vm/library/midp/lcdui.h"

#include <midp/canvas.h>
#include <midp/display.h>
#include <midp/displayable.h>

/* ---- Canvas: the core calls the game ---- */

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
static MidpStatus call_canvas(void *canvas, const char *name, const char *descriptor, int32_t first,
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
    return call_canvas(canvas, "keyPressed", "(I)V", key_code, 0);
}

static MidpStatus key_repeated(void *canvas, int32_t key_code)
{
    return call_canvas(canvas, "keyRepeated", "(I)V", key_code, 0);
}

static MidpStatus key_released(void *canvas, int32_t key_code)
{
    return call_canvas(canvas, "keyReleased", "(I)V", key_code, 0);
}

static MidpStatus pointer_pressed(void *canvas, int32_t x, int32_t y)
{
    return call_canvas(canvas, "pointerPressed", "(II)V", x, y);
}

static MidpStatus pointer_dragged(void *canvas, int32_t x, int32_t y)
{
    return call_canvas(canvas, "pointerDragged", "(II)V", x, y);
}

static MidpStatus pointer_released(void *canvas, int32_t x, int32_t y)
{
    return call_canvas(canvas, "pointerReleased", "(II)V", x, y);
}

static MidpStatus show_notify(void *canvas)
{
    return call_canvas(canvas, "showNotify", "()V", 0, 0);
}

static MidpStatus hide_notify(void *canvas)
{
    return call_canvas(canvas, "hideNotify", "()V", 0, 0);
}

/* ---- Canvas: the game calls the core ---- */

MidpStatus vm_canvas_construct(VmCall *call)
{
    /* The core stops repeating keys if there is no callback for them. Leaving it out when the game
     * does not override keyRepeated keeps a JAR in step with its port in C. */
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

/* ---- Display ---- */

static MidpStatus get_display(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    MidpDisplay *display = midp_display_get_display(call->phone, call->thread->vm->core_midlet);
    return vm_return_lent(call, display, LCDUI "Display");
}

DOES(set_current, midp_display_set_current(SELF, CORE(0)))
TRIES(set_current_alert, midp_display_set_current_alert(SELF, CORE(0), CORE(1)))
TRIES(get_current, vm_return_lent(call, midp_display_get_current(SELF), LCDUI "Displayable"))
TRIES(call_serially,
      midp_display_call_serially(SELF, OBJECT(0) ? vm_run_runnable : NULL, OBJECT(0)))
GETS(is_color, midp_display_is_color(SELF))
GETS(num_colors, midp_display_num_colors(SELF))

static const VmMember display_members[] = {
    VM_STATIC_METHOD("getDisplay", "(Ljavax/microedition/midlet/MIDlet;)L" LCDUI "Display;",
                     get_display),
    VM_METHOD("setCurrent", "(" DISPLAYABLE ")V", set_current),
    VM_METHOD("setCurrent", "(L" LCDUI "Alert;" DISPLAYABLE ")V", set_current_alert),
    VM_METHOD("getCurrent", "()" DISPLAYABLE, get_current),
    VM_METHOD("callSerially", "(Ljava/lang/Runnable;)V", call_serially),
    VM_METHOD("isColor", "()Z", is_color),
    VM_METHOD("numColors", "()I", num_colors),
    VM_END,
};

#define COMMAND_ACTION "commandAction", "(" COMMAND DISPLAYABLE ")V"

/* ---- Command ---- */

CONSTRUCTS_LABELLED(construct_command, MidpCommand *,
                    midp_command_new(call->phone, label, INT(1), INT(2), &made))
GETS_STRING(get_label, label, midp_command_get_label(SELF))
GETS(get_command_type, midp_command_get_command_type(SELF))
GETS(get_priority, midp_command_get_priority(SELF))

static const VmMember command_members[] = {
    LABELLED_MEMBERS,
    VM_INT("SCREEN", MIDP_COMMAND_SCREEN),
    VM_INT("BACK", MIDP_COMMAND_BACK),
    VM_INT("CANCEL", MIDP_COMMAND_CANCEL),
    VM_INT("OK", MIDP_COMMAND_OK),
    VM_INT("HELP", MIDP_COMMAND_HELP),
    VM_INT("STOP", MIDP_COMMAND_STOP),
    VM_INT("EXIT", MIDP_COMMAND_EXIT),
    VM_INT("ITEM", MIDP_COMMAND_ITEM),
    VM_CONSTRUCTOR("(" STRING "II)V", construct_command),
    VM_METHOD("getLabel", "()" STRING, get_label),
    VM_METHOD("getCommandType", "()I", get_command_type),
    VM_METHOD("getPriority", "()I", get_priority),
    VM_END,
};

/* ---- CommandListener ---- */

static MidpStatus call_listener(VmCall *call)
{
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(1), LCDUI "Displayable", &OBJECT(1)));
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(0), LCDUI "Command", &OBJECT(0)));
    return vm_call(call->thread, call->self, COMMAND_ACTION, call->arguments, NULL);
}

static MidpStatus command_action(void *listener, MidpCommand *command, MidpDisplayable *displayable)
{
    VmCall call = {.self = listener, .arguments = {{.object = command}, {.object = displayable}}};
    return vm_enter(&call, call_listener);
}

static const VmMember listener_members[] = {VM_ABSTRACT_METHOD(COMMAND_ACTION, NULL), VM_END};

/* ---- Displayable ---- */

MidpStatus vm_displayable_add_command(VmCall *call)
{
    return midp_displayable_add_command(SELF, CORE(0));
}

MidpStatus vm_displayable_set_listener(VmCall *call)
{
    return midp_displayable_set_command_listener(SELF, OBJECT(0) ? command_action : NULL,
                                                 OBJECT(0));
}

DOES(remove_command, midp_displayable_remove_command(SELF, CORE(0)))
GETS(is_shown, midp_displayable_is_shown(SELF))

static const VmMember displayable_members[] = {
    COMMAND_METHODS,
    VM_METHOD("removeCommand", "(" COMMAND ")V", remove_command),
    VM_METHOD("isShown", "()Z", is_shown),
    VM_END,
};

const VmDeclaration vm_display_classes[] = {
    VM_ABSTRACT_CLASS(LCDUI "Canvas", LCDUI "Displayable", .members = canvas_members),
    VM_CLASS(LCDUI "Display", VM_OBJECT, .members = display_members, .size = sizeof(VmPeer)),
    VM_CLASS(LCDUI "Command", VM_OBJECT, .members = command_members, .size = sizeof(VmLabelled)),
    VM_INTERFACE_CLASS(LCDUI "CommandListener", VM_OBJECT, .members = listener_members),
    VM_ABSTRACT_CLASS(LCDUI "Displayable", VM_OBJECT, .members = displayable_members,
                      .size = sizeof(VmPeer)),
    VM_END,
};
