/* javax.microedition.lcdui.Canvas: a screen that the game paints itself, and that gets the keys.
 *
 *     static const MidpCanvasCallbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
 *
 *     MIDP_TRY(midp_canvas_new(phone, &callbacks, game, &game->canvas));
 *     midp_display_set_current(display, midp_canvas_as_displayable(game->canvas));
 *
 * Key codes other than the twelve below differ between devices. Ask midp_canvas_get_game_action
 * what a key means. */
#ifndef MIDP_CANVAS_H
#define MIDP_CANVAS_H

#include <midp/displayable.h>

MIDP_BEGIN_DECLARATIONS

/* Game actions. LEFT and RIGHT are not the Graphics constants of those names. */
enum {
    MIDP_CANVAS_UP = 1,
    MIDP_CANVAS_LEFT = 2,
    MIDP_CANVAS_RIGHT = 5,
    MIDP_CANVAS_DOWN = 6,
    MIDP_CANVAS_FIRE = 8,
    MIDP_CANVAS_GAME_A = 9,
    MIDP_CANVAS_GAME_B = 10,
    MIDP_CANVAS_GAME_C = 11,
    MIDP_CANVAS_GAME_D = 12,
};

/* Key codes. */
enum {
    MIDP_CANVAS_KEY_POUND = 35,
    MIDP_CANVAS_KEY_STAR = 42,
    MIDP_CANVAS_KEY_NUM0 = 48,
    MIDP_CANVAS_KEY_NUM1 = 49,
    MIDP_CANVAS_KEY_NUM2 = 50,
    MIDP_CANVAS_KEY_NUM3 = 51,
    MIDP_CANVAS_KEY_NUM4 = 52,
    MIDP_CANVAS_KEY_NUM5 = 53,
    MIDP_CANVAS_KEY_NUM6 = 54,
    MIDP_CANVAS_KEY_NUM7 = 55,
    MIDP_CANVAS_KEY_NUM8 = 56,
    MIDP_CANVAS_KEY_NUM9 = 57,
};

/* The methods that a Java subclass overrides. Any may be NULL. All arrive between show_notify and
 * hide_notify, and one at a time. */
typedef struct {
    /* `g` starts black, solid, with the default font, origin 0,0, and clipped to the area that
     * needs repair. The pixels of the previous paint are still there. */
    MidpStatus (*paint)(void *context, MidpGraphics *g);
    MidpStatus (*key_pressed)(void *context, int32_t key_code);
    MidpStatus (*key_repeated)(void *context, int32_t key_code);
    MidpStatus (*key_released)(void *context, int32_t key_code);
    MidpStatus (*pointer_pressed)(void *context, int32_t x, int32_t y);
    MidpStatus (*pointer_dragged)(void *context, int32_t x, int32_t y);
    MidpStatus (*pointer_released)(void *context, int32_t x, int32_t y);
    MidpStatus (*show_notify)(void *context);
    MidpStatus (*hide_notify)(void *context);
} MidpCanvasCallbacks;

/* The callbacks are copied. */
MidpStatus midp_canvas_new(MidpPhone *phone, const MidpCanvasCallbacks *callbacks, void *context,
                           MidpCanvas **canvas);

MidpDisplayable *midp_canvas_as_displayable(MidpCanvas *canvas);
/* NULL if it is something else. */
MidpCanvas *midp_displayable_as_canvas(MidpDisplayable *displayable);

/* Asks for a later paint. Requests merge into the box around them, and one for a hidden Canvas is
 * ignored. A loop that repaints and never sleeps is held here to the device's speed. */
void midp_canvas_repaint(MidpCanvas *canvas);
void midp_canvas_repaint_area(MidpCanvas *canvas, int32_t x, int32_t y, int32_t width,
                              int32_t height);

/* Paints now, on the caller's thread, if a repaint is pending. It first waits for another thread's
 * event to end. Inside paint it does nothing. If paint fails, a Nokia or a Siemens returns that
 * status; other devices report it as an uncaught exception, and return MIDP_OK. */
MidpStatus midp_canvas_service_repaints(MidpCanvas *canvas);

/* They never change, and are the same for every Canvas but Nokia's FullCanvas. */
int32_t midp_canvas_get_width(const MidpCanvas *canvas);
int32_t midp_canvas_get_height(const MidpCanvas *canvas);

/* The arrows and 2, 4, 6, 8 steer; the middle key and 5 fire; 1, 3, 7, 9 are GAME_A to GAME_D.
 * Other keys give 0. IllegalArgumentException for a code or action that the device lacks; but once
 * the user has sent a key by its code, such a code gives 0. */
MidpStatus midp_canvas_get_game_action(const MidpCanvas *canvas, int32_t key_code,
                                       int32_t *game_action);
MidpStatus midp_canvas_get_key_code(const MidpCanvas *canvas, int32_t game_action,
                                    int32_t *key_code);
MidpStatus midp_canvas_get_key_name(const MidpCanvas *canvas, int32_t key_code, const char **name);

bool midp_canvas_has_pointer_events(const MidpCanvas *canvas);
bool midp_canvas_has_pointer_motion_events(const MidpCanvas *canvas);
bool midp_canvas_has_repeat_events(const MidpCanvas *canvas);
bool midp_canvas_is_double_buffered(const MidpCanvas *canvas);

MIDP_END_DECLARATIONS

#endif
