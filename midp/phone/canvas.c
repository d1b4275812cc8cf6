/* Canvas: turns the display's events into the game's callbacks, and its key codes into actions. */
#include "phone/phone.h"

#include <midp/canvas.h>
#include <string.h>

/* ---- The game's callbacks ---- */

struct MidpCanvas {
    MidpDisplayable displayable;
    MidpCanvasCallbacks callbacks;
    void *context;
};

static MidpStatus paint(MidpDisplayable *displayable, MidpArea dirty)
{
    MidpCanvas *canvas = (MidpCanvas *)displayable;
    MidpPhone *phone = displayable->object.phone;
    MidpGraphics *g = &phone->display->canvas_graphics;
    MidpArea area = displayable->area;
    int32_t x = dirty.left - area.left, y = dirty.top - area.top;
    int32_t width = dirty.right - dirty.left, height = dirty.bottom - dirty.top;

    MIDP_TRACE(phone, "paint %d %d %d %d", x, y, width, height);
    g->target.width = area.right - area.left;
    g->target.height = area.bottom - area.top;
    midp_graphics_reset(g, (MidpArea){x, y, x + width, y + height});
    g->is_traced = midp_is_tracing(phone);
    MidpStatus status =
        canvas->callbacks.paint ? canvas->callbacks.paint(canvas->context, g) : MIDP_OK;
    /* The whole Canvas is copied, because set_clip lets paint draw outside the dirty area. */
    midp_display_show_canvas(phone->display, area);
    return status;
}

static MidpStatus set_shown(MidpDisplayable *displayable, bool shown)
{
    MidpCanvas *canvas = (MidpCanvas *)displayable;
    MidpStatus (*callback)(void *) =
        shown ? canvas->callbacks.show_notify : canvas->callbacks.hide_notify;
    MIDP_TRACE(displayable->object.phone, "%s", shown ? "showNotify" : "hideNotify");
    return callback ? callback(canvas->context) : MIDP_OK;
}

static MidpStatus key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey which)
{
    MidpCanvas *canvas = (MidpCanvas *)displayable;
    MidpPhone *phone = displayable->object.phone;
    MidpStatus (*callbacks[])(void *, int32_t) = {canvas->callbacks.key_pressed,
                                                  canvas->callbacks.key_repeated,
                                                  canvas->callbacks.key_released};
    int32_t code = midp_input_key_code(phone, which);
    if (code == 0)
        return MIDP_OK;
    MIDP_TRACE(phone, "%s %d", midp_key_event_name(event), code);
    return callbacks[event] ? callbacks[event](canvas->context, code) : MIDP_OK;
}

static MidpStatus pointer(MidpDisplayable *displayable, MidpInputKind event, int32_t x, int32_t y)
{
    MidpCanvas *canvas = (MidpCanvas *)displayable;
    MidpStatus (*callbacks[])(void *, int32_t, int32_t) = {
        [MIDP_INPUT_POINTER_PRESS] = canvas->callbacks.pointer_pressed,
        [MIDP_INPUT_POINTER_DRAG] = canvas->callbacks.pointer_dragged,
        [MIDP_INPUT_POINTER_RELEASE] = canvas->callbacks.pointer_released,
    };
    MIDP_TRACE(displayable->object.phone, "%s %d %d", midp_pointer_event_name(event), x, y);
    return callbacks[event] ? callbacks[event](canvas->context, x, y) : MIDP_OK;
}

static void visit_canvas(const void *object, const MidpVisitor *visitor)
{
    const MidpCanvas *canvas = object;
    midp_displayable_visit(object, visitor);
    midp_visit_context(visitor, canvas->context);
}

static const MidpClass canvas_class = {
    .size = sizeof(MidpCanvas), .visit = visit_canvas, .free = midp_displayable_free};
static const MidpDisplayableMethods canvas_methods = {.kind = MIDP_DISPLAYABLE_KIND_CANVAS,
                                                      .paint = paint,
                                                      .set_shown = set_shown,
                                                      .key = key,
                                                      .takes_codes = true,
                                                      .pointer = pointer};

/* ---- The calls that a game makes ---- */

MidpStatus midp_canvas_new(MidpPhone *phone, const MidpCanvasCallbacks *callbacks, void *context,
                           MidpCanvas **canvas)
{
    if (!callbacks)
        return midp_fail_null(phone, "the table of callbacks");
    MidpCanvas *made = midp_object_new(phone, &canvas_class);
    if (!made)
        return midp_fail_memory(phone);
    MidpRectangle place = phone->device.canvas;
    made->displayable.methods = &canvas_methods;
    made->displayable.area =
        (MidpArea){place.x, place.y, place.x + place.width, place.y + place.height};
    made->displayable.takes_repeats = callbacks->key_repeated != NULL;
    made->callbacks = *callbacks;
    made->context = context;
    *canvas = made;
    return MIDP_OK;
}

MidpDisplayable *midp_canvas_as_displayable(MidpCanvas *canvas)
{
    return (MidpDisplayable *)canvas;
}

MidpCanvas *midp_displayable_as_canvas(MidpDisplayable *displayable)
{
    return displayable && displayable->methods == &canvas_methods ? (MidpCanvas *)displayable
                                                                  : NULL;
}

void midp_canvas_repaint(MidpCanvas *canvas)
{
    midp_canvas_repaint_area(canvas, 0, 0, midp_canvas_get_width(canvas),
                             midp_canvas_get_height(canvas));
}

void midp_canvas_repaint_area(MidpCanvas *canvas, int32_t x, int32_t y, int32_t width,
                              int32_t height)
{
    MidpDisplayable *displayable = &canvas->displayable;
    MidpPhone *phone = displayable->object.phone;
    MidpArea whole = displayable->area;
    MidpArea area =
        midp_area_intersect(whole, (int64_t)x + whole.left, (int64_t)y + whole.top, width, height);
    if (midp_area_is_empty(area))
        return;
    /* A hidden Canvas is paced too, or its game would race behind a menu. */
    bool merges =
        !midp_displayable_is_shown(displayable) || !midp_area_is_empty(phone->display->dirty);
    midp_retain(canvas); /* pacing may block, and another thread may release the Canvas */
    midp_pacing_before_repaint(phone, merges, memcmp(&area, &whole, sizeof area) == 0);
    midp_display_repaint(displayable, area);
    midp_release(canvas);
}

MidpStatus midp_canvas_service_repaints(MidpCanvas *canvas)
{
    return midp_events_paint_now(&canvas->displayable);
}

int32_t midp_canvas_get_width(const MidpCanvas *canvas)
{
    return canvas->displayable.area.right - canvas->displayable.area.left;
}

int32_t midp_canvas_get_height(const MidpCanvas *canvas)
{
    return canvas->displayable.area.bottom - canvas->displayable.area.top;
}

bool midp_canvas_has_pointer_events(const MidpCanvas *canvas)
{
    return canvas->displayable.object.phone->device.has_pointer;
}

bool midp_canvas_has_pointer_motion_events(const MidpCanvas *canvas)
{
    return midp_canvas_has_pointer_events(canvas);
}

bool midp_canvas_has_repeat_events(const MidpCanvas *canvas)
{
    (void)canvas;
    return true;
}

bool midp_canvas_is_double_buffered(const MidpCanvas *canvas)
{
    (void)canvas;
    return true;
}

/* ---- Key codes and game actions ---- */

static const int32_t actions[MIDP_KEY_COUNT] = {
    [MIDP_KEY_1] = MIDP_CANVAS_GAME_A,    [MIDP_KEY_2] = MIDP_CANVAS_UP,
    [MIDP_KEY_3] = MIDP_CANVAS_GAME_B,    [MIDP_KEY_4] = MIDP_CANVAS_LEFT,
    [MIDP_KEY_5] = MIDP_CANVAS_FIRE,      [MIDP_KEY_6] = MIDP_CANVAS_RIGHT,
    [MIDP_KEY_7] = MIDP_CANVAS_GAME_C,    [MIDP_KEY_8] = MIDP_CANVAS_DOWN,
    [MIDP_KEY_9] = MIDP_CANVAS_GAME_D,    [MIDP_KEY_UP] = MIDP_CANVAS_UP,
    [MIDP_KEY_DOWN] = MIDP_CANVAS_DOWN,   [MIDP_KEY_LEFT] = MIDP_CANVAS_LEFT,
    [MIDP_KEY_RIGHT] = MIDP_CANVAS_RIGHT, [MIDP_KEY_FIRE] = MIDP_CANVAS_FIRE,
};

/* NULL for any key but the device's send and end keys. */
static const char *call_key_name(const MidpDevice *device, int32_t key_code)
{
    if (key_code == device->send_key_code)
        return "SEND";
    return key_code == device->end_key_code ? "END" : NULL;
}

/* Gives MIDP_KEY_COUNT for a valid code that has no MidpKey. Once the host has sent a key by its
 * code alone, every code but 0 is valid. */
static MidpStatus find_key(MidpPhone *phone, int32_t key_code, MidpKey *key)
{
    for (*key = 0; *key < MIDP_KEY_COUNT; ++*key)
        if (key_code != 0 && midp_device_key_code(&phone->device, *key) == key_code)
            return MIDP_OK;
    if (key_code != 0 && (phone->input->has_had_code || call_key_name(&phone->device, key_code)))
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%s has no key with the code %d",
                     phone->device.name, key_code);
}

MidpStatus midp_canvas_get_game_action(const MidpCanvas *canvas, int32_t key_code,
                                       int32_t *game_action)
{
    MidpKey key;
    MIDP_TRY(find_key(canvas->displayable.object.phone, key_code, &key));
    *game_action = key < MIDP_KEY_COUNT ? actions[key] : 0;
    return MIDP_OK;
}

MidpStatus midp_canvas_get_key_code(const MidpCanvas *canvas, int32_t game_action,
                                    int32_t *key_code)
{
    MidpPhone *phone = canvas->displayable.object.phone;
    /* From the end, to prefer the arrows to the digits. */
    for (int key = MIDP_KEY_COUNT - 1; key >= 0; key--) {
        int32_t code = midp_device_key_code(&phone->device, (MidpKey)key);
        if (game_action != 0 && actions[key] == game_action && code != 0) {
            *key_code = code;
            return MIDP_OK;
        }
    }
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a game action",
                     game_action);
}

MidpStatus midp_canvas_get_key_name(const MidpCanvas *canvas, int32_t key_code, const char **name)
{
    MidpKey key;
    MIDP_TRY(find_key(canvas->displayable.object.phone, key_code, &key));
    const char *call_key = call_key_name(&canvas->displayable.object.phone->device, key_code);
    if (key == MIDP_KEY_COUNT)
        *name = call_key ? call_key : "OTHER";
    else
        *name = key == MIDP_KEY_STAR ? "*" : key == MIDP_KEY_POUND ? "#" : midp_key_name(key);
    return MIDP_OK;
}
