#include "host/window/video.h"

#include "host/files.h"
#include "host/window/dead_keys.h"

#include <SDL.h>
#include <setjmp.h>
#include <stdlib.h>

static bool shows_nothing(const char *driver)
{
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
           strcmp(driver, "evdev") == 0;
}

/* Left to itself, SDL falls back on a driver that shows nothing, and the program seems to hang. */
static bool is_worth_trying(const char *driver)
{
    /* Without this folder Wayland's library prints an error of its own. */
    if (strcmp(driver, "wayland") == 0)
        return SDL_getenv("XDG_RUNTIME_DIR") || SDL_getenv("WAYLAND_DISPLAY");
    return !shows_nothing(driver);
}

static bool start_driver(const char *program)
{
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (chosen && *chosen) {
        if (SDL_VideoInit(chosen) == 0)
            return true;
        midp_complain(program, "no display for SDL_VIDEODRIVER=%s (%s); --headless needs none",
                      chosen, SDL_GetError());
        return false;
    }
    for (int index = 0; index < SDL_GetNumVideoDrivers(); index++) {
        const char *driver = SDL_GetVideoDriver(index);
        if (is_worth_trying(driver) && SDL_VideoInit(driver) == 0)
            return true;
    }
    midp_complain(program, "no display to open a window on; use --headless to run without one");
    return false;
}

static bool start_driver_with_few_dead_keys(const char *program)
{
    FILE *table = midp_dead_keys_offer();
    bool started = start_driver(program);
    midp_dead_keys_withdraw(table);
    return started;
}

/* ---- Xlib's errors ---- */

/* Xlib ends the process as soon as its handler for a lost connection returns, so the handler has
 * to jump out. It gets no context, hence the globals. */
static jmp_buf *way_out;
static bool is_lost;

static int leave_work(void *display)
{
    (void)display;
    is_lost = true;
    if (way_out)
        longjmp(*way_out, 1);
    return 0;
}

bool midp_video_guard(bool (*work)(void *context), void *context)
{
    jmp_buf here;
    volatile bool has_worked = false;
    way_out = &here;
    if (setjmp(here) == 0 && !is_lost)
        has_worked = work(context);
    way_out = NULL;
    return has_worked;
}

bool midp_video_is_lost(void)
{
    return is_lost;
}

typedef int (*XlibLossHandler)(void *display);
typedef int (*XlibErrorHandler)(void *display, void *error);

static int ignore_error(void *display, void *error)
{
    (void)display, (void)error;
    return 0;
}

/* SDL wakes itself with messages to the window, sent over a second connection. A busy X server
 * may take the last of them after the window has gone, and Xlib's answer to that harmless error
 * is to exit with 1. SDL closes its connections under the handler that it found when it started,
 * so ours goes in first, and the library stays loaded to keep it. */
static void keep_xlib_from_exiting(void)
{
    void *xlib = getenv("DISPLAY") ? SDL_LoadObject("libX11.so.6") : NULL;
    void *address = xlib ? SDL_LoadFunction(xlib, "XSetErrorHandler") : NULL;
    void *loss_address = xlib ? SDL_LoadFunction(xlib, "XSetIOErrorHandler") : NULL;
    if (!address || !loss_address)
        return;
    XlibErrorHandler (*set_handler)(XlibErrorHandler);
    memcpy(&set_handler, &address, sizeof address);
    set_handler(ignore_error);
    XlibLossHandler (*set_loss_handler)(XlibLossHandler);
    memcpy(&set_loss_handler, &loss_address, sizeof loss_address);
    set_loss_handler(leave_work);
}

/* ---- Starting and stopping ---- */

bool midp_video_start(const char *program)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* the session has its own */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    keep_xlib_from_exiting();
    if (!start_driver_with_few_dead_keys(program))
        return false;
    /* These take plain pixels, which saves loading OpenGL. Wayland and macOS do not. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "x11") == 0 || shows_nothing(driver))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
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
