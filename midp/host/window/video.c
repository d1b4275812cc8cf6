#include "host/window/video.h"

#include "host/files.h"

#include <SDL.h>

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

bool midp_video_start(const char *program)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* the session has its own */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!start_driver(program))
        return false;
    /* These take plain pixels, which saves loading OpenGL. Wayland and macOS do not. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "x11") == 0 || shows_nothing(driver))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

void midp_video_stop(void)
{
    SDL_VideoQuit();
    SDL_Quit();
}
