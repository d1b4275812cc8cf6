#include "host/window/video.h"

#include "host/util/messages.h"

#include <SDL.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

/* ---- Choosing a driver ---- */

static bool shows_nothing(const char *driver)
{
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
           strcmp(driver, "evdev") == 0;
}

/* Left to itself, SDL falls back on a driver that shows nothing, and the program seems to hang. */
static bool is_worth_trying(const char *driver)
{
    /* With neither variable set, Wayland's library prints an error of its own. */
    if (strcmp(driver, "wayland") == 0)
        return SDL_getenv("XDG_RUNTIME_DIR") || SDL_getenv("WAYLAND_DISPLAY");
    return !shows_nothing(driver);
}

/* With no `program`, it prints nothing. */
static bool start_driver(const char *program)
{
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (chosen && *chosen) {
        if (SDL_VideoInit(chosen) == 0)
            return true;
        if (program)
            midp_complain(program, "no display for SDL_VIDEODRIVER=%s (%s); --headless needs none",
                          chosen, SDL_GetError());
        return false;
    }
    for (int index = 0; index < SDL_GetNumVideoDrivers(); index++) {
        const char *driver = SDL_GetVideoDriver(index);
        if (is_worth_trying(driver) && SDL_VideoInit(driver) == 0)
            return true;
    }
    if (program)
        midp_complain(program, "no display to open a window on; use --headless to run without one");
    return false;
}

/* ---- Xlib's errors ---- */

/* Xlib's default handlers exit the process, which would lose the run's saves and recording. Ours
 * note the cause, and the run ends in order. Handlers get no context, hence the globals. */
static jmp_buf *guard;
static char failure[64];

/* Xlib's XErrorEvent and two of the protocol's numbers, so that building needs no X headers. */
typedef struct {
    int type;
    void *display;
    unsigned long resource, serial;
    unsigned char error_code, request_code, minor_code;
} XlibError;

enum { X_BAD_WINDOW = 3, X_SEND_EVENT = 25 };

/* Xlib exits if this handler returns. */
static int handle_lost_connection(void *display)
{
    (void)display;
    if (!failure[0])
        SDL_strlcpy(failure, "the display was lost", sizeof failure);
    if (guard)
        longjmp(*guard, 1);
    return 0;
}

/* One error is harmless. SDL wakes its event loop by sending an event to its own window over a
 * second connection, and a busy server may read that request after the window is destroyed. */
static int handle_error(void *display, XlibError *error)
{
    (void)display;
    if (error->error_code == X_BAD_WINDOW && error->request_code == X_SEND_EVENT)
        return 0;
    if (!failure[0])
        snprintf(failure, sizeof failure, "the X server refused request %d.%d with error %d",
                 error->request_code, error->minor_code, error->error_code);
    return 0;
}

/* SDL closes its connections under the handler that it found when it started, so this comes before
 * SDL starts. Xlib is never unloaded, since it would forget the handlers. */
static void set_xlib_handlers(void)
{
    void *xlib = getenv("DISPLAY") ? SDL_LoadObject("libX11.so.6") : NULL;
    void *error_setter = xlib ? SDL_LoadFunction(xlib, "XSetErrorHandler") : NULL;
    void *io_error_setter = xlib ? SDL_LoadFunction(xlib, "XSetIOErrorHandler") : NULL;
    if (!error_setter || !io_error_setter)
        return;
    typedef int (*ErrorHandler)(void *display, XlibError *error);
    typedef int (*IoErrorHandler)(void *display);
    ErrorHandler (*set_error_handler)(ErrorHandler);
    IoErrorHandler (*set_io_error_handler)(IoErrorHandler);
    memcpy(&set_error_handler, &error_setter, sizeof error_setter);
    memcpy(&set_io_error_handler, &io_error_setter, sizeof io_error_setter);
    set_error_handler(handle_error);
    set_io_error_handler(handle_lost_connection);
}

bool midp_video_guard(bool (*work)(void *context), void *context)
{
    jmp_buf here;
    volatile bool has_worked = false;
    guard = &here;
    if (setjmp(here) == 0 && !failure[0])
        has_worked = work(context);
    guard = NULL;
    return has_worked;
}

const char *midp_video_failure(void)
{
    return failure[0] ? failure : NULL;
}

/* ---- Starting and stopping ---- */

bool midp_video_start(const char *program)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* the session has its own */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    set_xlib_handlers();
    if (!start_driver(program))
        return false;
    /* These drivers show a surface without OpenGL, which is slow to load. Wayland's and macOS's
     * need it. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "x11") == 0 || shows_nothing(driver))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

bool midp_video_is_visible(void)
{
    return !shows_nothing(SDL_GetCurrentVideoDriver());
}

bool midp_video_start_if_visible(void)
{
    if (midp_video_start(NULL) && midp_video_is_visible())
        return true;
    midp_video_stop();
    return false;
}

static bool quit(void *unused)
{
    (void)unused;
    SDL_VideoQuit();
    SDL_Quit();
    return true;
}

void midp_video_stop(void)
{
    midp_video_guard(quit, NULL);
}
