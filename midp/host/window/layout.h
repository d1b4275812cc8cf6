/* Where everything lies in the window. This is arithmetic alone.
 *
 *     portrait     landscape                 bare
 *     .-----.      .-------------------.     +--------+
 *     | [ ] |      |  +   [    ]   123 |     |        |
 *     | -+- |      |      -    -   456 |     +--------+
 *     | 123 |      '-------------------'
 *     '-----'
 */
#ifndef MIDP_HOST_WINDOW_LAYOUT_H
#define MIDP_HOST_WINDOW_LAYOUT_H

#include <SDL_rect.h>
#include <midp/device.h>

typedef struct {
    int32_t width, height;
} MidpSize;

typedef enum { MIDP_SHAPE_PORTRAIT, MIDP_SHAPE_LANDSCAPE, MIDP_SHAPE_BARE } MidpShape;

/* In the window's pixels. A part that the shape or the device lacks is empty. */
typedef struct {
    MidpShape shape;
    int32_t zoom;
    MidpSize window;
    SDL_Rect body, earpiece, bezel, name, screen;
    SDL_Rect soft_labels[2]; /* for a device with no room for them on its screen */
    SDL_Rect dpad;           /* the ring of arrows, with the fire key in its middle */
    SDL_Rect keys[MIDP_KEY_COUNT];
    SDL_Rect status, menu_button; /* the button is at the end of the status line */
} MidpLayout;

/* The layout of a new window, at `scale`, or for 0 at the largest zoom that suits the desktop. */
MidpLayout midp_layout_for_desktop(const MidpDevice *device, MidpSize desktop, int32_t scale);

/* The layout with the largest zoom that a window of this size holds. */
MidpLayout midp_layout_for_window(const MidpDevice *device, MidpSize window);

/* The screen alone, as large as it can be. */
MidpLayout midp_layout_for_full_screen(const MidpDevice *device, MidpSize window);

/* The smallest size that holds the screen and the help. */
MidpSize midp_layout_smallest_window(const MidpDevice *device);

/* The key under a point, or MIDP_KEY_COUNT. */
MidpKey midp_layout_key_at(const MidpLayout *layout, SDL_Point point);

/* The pixel of the phone's screen that is nearest to a point. */
SDL_Point midp_layout_screen_point(const MidpLayout *layout, SDL_Point point);

#endif
