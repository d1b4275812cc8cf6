#include "host/window/launcher_window.h"

#include "host/util/messages.h"
#include "host/window/bindings.h"
#include "host/window/video.h"

#include <SDL.h>
#include <stdlib.h>

enum {
    USUAL_WIDTH = 1000,
    USUAL_HEIGHT = 640,
    /* The picture is zoomed as far as leaves it this much room. */
    ROOMY_WIDTH = 900,
    ROOMY_HEIGHT = 500,
    /* In milliseconds. */
    POLL_INTERVAL = 8,
    REPEAT_DELAY = 350,
    REPEAT_INTERVAL = 60,
};

struct MidpLauncherWindow {
    const char *program;
    SDL_Window *window;
    MidpWindowPlace *place;
    int32_t zoom;
    bool has_tried_controllers;
    int32_t held_button; /* of any controller; -1 for none */
    int64_t repeat_due;
    bool is_pushed[MIDP_BUTTON_COUNT]; /* for the ends of the axes */
};

int64_t midp_launcher_window_time(void)
{
    return (int64_t)(SDL_GetPerformanceCounter() / (SDL_GetPerformanceFrequency() / 1000));
}

/* ---- What the keys and buttons do ---- */

/* No key here makes a character, since characters go to the search. */
static const struct {
    MidpUiAction action;
    SDL_Keycode key;
    int32_t button;
    const char *key_hint, *button_hint;
} bindings[] = {
    {MIDP_UI_CHOOSE, SDLK_RETURN, SDL_CONTROLLER_BUTTON_A, "Enter", "A"},
    {MIDP_UI_CHOOSE, SDLK_KP_ENTER, -1, "", ""},
    {MIDP_UI_BACK, SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_B, "Esc", "B"},
    {MIDP_UI_DETAILS, SDLK_F1, SDL_CONTROLLER_BUTTON_X, "F1", "X"},
    {MIDP_UI_QUIT, SDLK_F2, SDL_CONTROLLER_BUTTON_START, "F2", "Start"},
    {MIDP_UI_ADD, SDLK_F3, SDL_CONTROLLER_BUTTON_Y, "F3", "Y"},
    {MIDP_UI_REMOVE, SDLK_DELETE, SDL_CONTROLLER_BUTTON_BACK, "Del", "Back"},
    {MIDP_UI_REFRESH, SDLK_F5, SDL_CONTROLLER_BUTTON_RIGHTSTICK, "F5", "R3"},
    {MIDP_UI_FULL_SCREEN, SDLK_F11, -1, "", ""},
    {MIDP_UI_NEXT_SECTION, SDLK_TAB, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "Tab", "LB RB"},
    {MIDP_UI_PREVIOUS_SECTION, SDLK_UNKNOWN, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "", ""},
    {MIDP_UI_UP, SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, "", ""},
    {MIDP_UI_DOWN, SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "", ""},
    {MIDP_UI_LEFT, SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Left", "Left"},
    {MIDP_UI_RIGHT, SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "", ""},
    {MIDP_UI_UP, SDLK_UNKNOWN, MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_LEFTY, false), "", ""},
    {MIDP_UI_DOWN, SDLK_UNKNOWN, MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_LEFTY, true), "", ""},
    {MIDP_UI_PREVIOUS_LETTER, SDLK_UNKNOWN, MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true),
     "", ""},
    {MIDP_UI_NEXT_LETTER, SDLK_UNKNOWN, MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true),
     "", ""},
    {MIDP_UI_PAGE_UP, SDLK_PAGEUP, -1, "", ""},
    {MIDP_UI_PAGE_DOWN, SDLK_PAGEDOWN, -1, "", ""},
    {MIDP_UI_FIRST, SDLK_HOME, -1, "", ""},
    {MIDP_UI_LAST, SDLK_END, -1, "", ""},
    {MIDP_UI_ERASE, SDLK_BACKSPACE, -1, "", ""},
};

const char *midp_ui_hint(MidpUiAction action, bool is_for_controller)
{
    for (size_t row = 0; row < SDL_arraysize(bindings); row++)
        if (bindings[row].action == action)
            return is_for_controller ? bindings[row].button_hint : bindings[row].key_hint;
    return "";
}

static MidpUiAction action_of(MidpHostKey key)
{
    for (size_t row = 0; row < SDL_arraysize(bindings); row++)
        if (key.number == (key.is_button ? bindings[row].button : bindings[row].key))
            return bindings[row].action;
    return MIDP_UI_NOTHING;
}

static MidpUiAction action_of_key(SDL_Keysym key)
{
    if (key.mod & (KMOD_LALT | KMOD_GUI))
        return key.sym == SDLK_RETURN ? MIDP_UI_FULL_SCREEN : MIDP_UI_NOTHING;
    if (key.sym == SDLK_TAB && (key.mod & KMOD_SHIFT))
        return MIDP_UI_PREVIOUS_SECTION;
    if ((key.mod & KMOD_CTRL) && (key.sym == SDLK_o || key.sym == SDLK_q))
        return key.sym == SDLK_o ? MIDP_UI_ADD : MIDP_UI_CLOSE;
    return key.sym == SDLK_UNKNOWN ? MIDP_UI_NOTHING : action_of((MidpHostKey){false, key.sym});
}

/* ---- Controllers ---- */

/* Looking for controllers is slow, so it waits until the first picture has been shown. SDL closes
 * those that are opened when it stops. */
static void start_controllers(MidpLauncherWindow *window)
{
    if (window->has_tried_controllers)
        return;
    window->has_tried_controllers = true;
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0"); /* or SDL would wake every millisecond */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* A button that is down already may be the one that has just ended a game. */
static void open_controller(int device)
{
    SDL_GameControllerOpen(device);
    SDL_GameControllerUpdate();
    SDL_FlushEvent(SDL_CONTROLLERBUTTONDOWN);
}

static void set_button(MidpLauncherWindow *window, int32_t button, bool is_down, MidpUiEvent *event)
{
    if (!is_down) {
        window->held_button = button == window->held_button ? -1 : window->held_button;
        return;
    }
    event->action = action_of((MidpHostKey){true, button});
    event->is_from_controller = true;
    window->held_button = midp_ui_repeats(event->action) ? button : window->held_button;
    window->repeat_due = midp_launcher_window_time() + REPEAT_DELAY;
}

static void move_axis(MidpLauncherWindow *window, SDL_ControllerAxisEvent axis, MidpUiEvent *event)
{
    for (int32_t side = 0; side < 2 && axis.axis < SDL_CONTROLLER_AXIS_MAX; side++) {
        int32_t button = MIDP_AXIS_BUTTON(axis.axis, side);
        bool was_pushed = window->is_pushed[button];
        window->is_pushed[button] = midp_axis_is_pushed(&axis, side, was_pushed);
        if (window->is_pushed[button] != was_pushed)
            set_button(window, button, !was_pushed, event);
    }
}

static bool take_repeat(MidpLauncherWindow *window, MidpUiEvent *event)
{
    int64_t now = midp_launcher_window_time();
    if (window->held_button < 0 || now < window->repeat_due)
        return false;
    set_button(window, window->held_button, true, event);
    event->is_repeat = true;
    window->repeat_due = now + REPEAT_INTERVAL;
    return true;
}

/* ---- Events ---- */

static void note_place(const MidpLauncherWindow *window)
{
    MidpWindowPlace *place = window->place;
    uint32_t flags = SDL_GetWindowFlags(window->window);
    place->is_maximized = flags & SDL_WINDOW_MAXIMIZED;
    place->display = SDL_max(SDL_GetWindowDisplayIndex(window->window), 0);
    if (!place->is_maximized && !place->is_full_screen)
        SDL_GetWindowSize(window->window, &place->size.width, &place->size.height);
}

static void toggle_full_screen(const MidpLauncherWindow *window)
{
    window->place->is_full_screen = !window->place->is_full_screen;
    SDL_SetWindowFullscreen(window->window,
                            window->place->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void press_key(const MidpLauncherWindow *window, SDL_KeyboardEvent key, MidpUiEvent *event)
{
    MidpUiAction action = action_of_key(key.keysym);
    event->is_repeat = key.repeat;
    event->action = !key.repeat || midp_ui_repeats(action) ? action : MIDP_UI_NOTHING;
    if (event->action == MIDP_UI_FULL_SCREEN)
        toggle_full_screen(window);
}

static void point(const MidpLauncherWindow *window, MidpUiAction action, SDL_Point where,
                  MidpUiEvent *event)
{
    event->action = action;
    event->point = (SDL_Point){where.x / window->zoom, where.y / window->zoom};
}

static void translate(MidpLauncherWindow *window, const SDL_Event *sdl, MidpUiEvent *event)
{
    switch (sdl->type) {
    case SDL_QUIT:
        event->action = MIDP_UI_CLOSE;
        break;
    case SDL_WINDOWEVENT:
        note_place(window);
        event->action = MIDP_UI_EXPOSED;
        break;
    case SDL_KEYDOWN:
        press_key(window, sdl->key, event);
        break;
    case SDL_TEXTINPUT:
        event->action = MIDP_UI_TEXT;
        SDL_strlcpy(event->text, sdl->text.text, sizeof event->text);
        break;
    case SDL_DROPFILE:
        event->action = MIDP_UI_DROP;
        SDL_strlcpy(event->text, sdl->drop.file, sizeof event->text);
        SDL_free(sdl->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(sdl->drop.file);
        break;
    case SDL_MOUSEWHEEL:
        event->action = MIDP_UI_WHEEL;
        event->notches = -sdl->wheel.y;
        break;
    case SDL_MOUSEMOTION:
        point(window, MIDP_UI_POINTER_MOVE, (SDL_Point){sdl->motion.x, sdl->motion.y}, event);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        event->is_repeat = sdl->button.clicks > 1;
        if (sdl->button.button == SDL_BUTTON_LEFT)
            point(window, sdl->button.state ? MIDP_UI_POINTER_PRESS : MIDP_UI_POINTER_RELEASE,
                  (SDL_Point){sdl->button.x, sdl->button.y}, event);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        open_controller(sdl->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        window->held_button = -1;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (sdl->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) /* a later SDL has more */
            set_button(window, sdl->cbutton.button, sdl->cbutton.state, event);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(window, sdl->caxis, event);
        break;
    default:
        break;
    }
}

bool midp_launcher_window_wait(MidpLauncherWindow *window, int32_t timeout, MidpUiEvent *event)
{
    *event = (MidpUiEvent){0};
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        SDL_GameControllerUpdate();
        if (SDL_NumJoysticks() > 0) /* a controller does not wake SDL's wait */
            timeout = SDL_min(timeout, POLL_INTERVAL);
    }
    SDL_Event sdl;
    if (!SDL_WaitEventTimeout(&sdl, timeout))
        return take_repeat(window, event);
    translate(window, &sdl, event);
    return true;
}

/* ---- The picture ---- */

static bool cannot_show(const char *program)
{
    midp_complain(program, "cannot show the window: %s", SDL_GetError());
    return false;
}

static int32_t zoom_for(int32_t width, int32_t height)
{
    return SDL_max(SDL_min(width / ROOMY_WIDTH, height / ROOMY_HEIGHT), 1);
}

MidpSize midp_launcher_window_size(MidpLauncherWindow *window)
{
    MidpSize size;
    SDL_GetWindowSize(window->window, &size.width, &size.height);
    window->zoom = zoom_for(size.width, size.height);
    return (MidpSize){SDL_max(size.width / window->zoom, MIDP_UI_SMALLEST_WIDTH),
                      SDL_max(size.height / window->zoom, MIDP_UI_SMALLEST_HEIGHT)};
}

bool midp_launcher_window_show(MidpLauncherWindow *window, MidpPixels picture)
{
    SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)picture.pixels, picture.width, picture.height, 32,
        picture.stride * (int)sizeof *picture.pixels, SDL_PIXELFORMAT_RGB888);
    SDL_Rect area = {0, 0, picture.width * window->zoom, picture.height * window->zoom};
    if (surface && (surface->w > area.w || surface->h > area.h))
        SDL_FillRect(surface, NULL, 0);
    bool is_copied = surface && source && SDL_BlitScaled(source, NULL, surface, &area) == 0;
    SDL_FreeSurface(source);
    if (!is_copied)
        return cannot_show(window->program);
    SDL_UpdateWindowSurface(
        window->window); /* fails only during a resize, which exposes it again */
    start_controllers(window);
    return true;
}

/* ---- Opening and closing ---- */

/* The usual size, or a multiple of it on a dense screen, but no more than the desktop has. */
static MidpSize first_size(void)
{
    SDL_Rect desktop = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    int32_t zoom = zoom_for(desktop.w * 2 / 3, desktop.h * 2 / 3);
    return (MidpSize){SDL_min(USUAL_WIDTH * zoom, desktop.w * 9 / 10),
                      SDL_min(USUAL_HEIGHT * zoom, desktop.h * 9 / 10)};
}

MidpLauncherWindow *midp_launcher_window_open(const char *program, MidpWindowPlace *place)
{
    MidpSize size = place->size.width ? place->size : first_size();
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)place->display);
    uint32_t flags = SDL_WINDOW_RESIZABLE | (place->is_maximized ? SDL_WINDOW_MAXIMIZED : 0) |
                     (place->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Window *sdl = SDL_CreateWindow("midp", centre, centre, size.width, size.height, flags);
    MidpLauncherWindow *window = sdl ? malloc(sizeof *window) : NULL;
    if (!window) {
        if (sdl)
            SDL_OutOfMemory();
        cannot_show(program);
        return NULL;
    }
    *window = (MidpLauncherWindow){program, sdl, place, .zoom = 1, .held_button = -1};
    SDL_SetWindowMinimumSize(sdl, MIDP_UI_SMALLEST_WIDTH, MIDP_UI_SMALLEST_HEIGHT);
    return window;
}

/* Stopping the video destroys SDL's window, inside a guard. */
void midp_launcher_window_close(MidpLauncherWindow *window)
{
    free(window);
    midp_video_stop();
}
