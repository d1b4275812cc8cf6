/* The launcher's window. It shows the pictures that it is given, and turns the keyboard, the mouse,
 * controllers and dropped files into events that know nothing of SDL. The launcher itself is in
 * tools/midp/launcher.
 *
 * Video has to be started first (video.h), and every call but `close` belongs in its guard. */
#ifndef MIDP_HOST_WINDOW_LAUNCHER_WINDOW_H
#define MIDP_HOST_WINDOW_LAUNCHER_WINDOW_H

#include "host/window/layout.h"

#include <limits.h>
#include <midp/inspect.h>

typedef enum {
    MIDP_UI_NOTHING,
    /* These repeat while their key is held. */
    MIDP_UI_UP,
    MIDP_UI_DOWN,
    MIDP_UI_LEFT,
    MIDP_UI_RIGHT,
    MIDP_UI_PAGE_UP,
    MIDP_UI_PAGE_DOWN,
    MIDP_UI_PREVIOUS_LETTER,
    MIDP_UI_NEXT_LETTER,
    MIDP_UI_ERASE,
    /* These do not. */
    MIDP_UI_FIRST,
    MIDP_UI_LAST,
    MIDP_UI_PREVIOUS_SECTION,
    MIDP_UI_NEXT_SECTION,
    MIDP_UI_CHOOSE,
    MIDP_UI_BACK,
    MIDP_UI_DETAILS,
    MIDP_UI_ADD,
    MIDP_UI_REMOVE,
    MIDP_UI_REFRESH,
    MIDP_UI_QUIT,
    MIDP_UI_FULL_SCREEN,
    MIDP_UI_CLOSE, /* the window's close button */
    MIDP_UI_TEXT,
    MIDP_UI_DROP,
    MIDP_UI_WHEEL,
    MIDP_UI_POINTER_PRESS,
    MIDP_UI_POINTER_MOVE,
    MIDP_UI_POINTER_RELEASE,
    MIDP_UI_EXPOSED, /* the picture has to be shown again, perhaps at another size */
} MidpUiAction;

typedef struct {
    MidpUiAction action;
    bool is_repeat; /* of a held key, or the second click of a double click */
    bool is_from_controller;
    SDL_Point point;     /* of the pointer, in the picture */
    int32_t notches;     /* of the wheel; positive is down */
    char text[PATH_MAX]; /* what was typed, or the path that was dropped */
} MidpUiEvent;

static inline bool midp_ui_repeats(MidpUiAction action)
{
    return action >= MIDP_UI_UP && action <= MIDP_UI_ERASE;
}

/* The key or the button for an action, to show as a hint. */
const char *midp_ui_hint(MidpUiAction action, bool is_for_controller);

enum { MIDP_UI_SMALLEST_WIDTH = 640, MIDP_UI_SMALLEST_HEIGHT = 400 };

/* How the window stood when it closed, so that it comes back the same. All zero at first. */
typedef struct {
    MidpSize size;
    int32_t display; /* it opens in the middle of this one */
    bool is_maximized, is_full_screen;
} MidpWindowPlace;

typedef struct MidpLauncherWindow MidpLauncherWindow;

/* Each of these two prints the cause of a failure. */
MidpLauncherWindow *midp_launcher_window_open(const char *program, MidpWindowPlace *place);
bool midp_launcher_window_show(MidpLauncherWindow *window, MidpPixels picture);

/* Stops the video too, even if the window is NULL. */
void midp_launcher_window_close(MidpLauncherWindow *window);

/* The size that the next picture should have. A large window zooms it by a whole number. */
MidpSize midp_launcher_window_size(MidpLauncherWindow *window);

/* Waits for up to `timeout` milliseconds, and returns whether an event came. */
bool midp_launcher_window_wait(MidpLauncherWindow *window, int32_t timeout, MidpUiEvent *event);

/* Real milliseconds, from some moment in the past. */
int64_t midp_launcher_window_time(void);

#endif
