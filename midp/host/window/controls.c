#include "host/window/controls.h"

#include <SDL.h>
#include <midp/inspect.h>

/* The keys of the keyboard hold under their scancodes. */
enum { MOUSE_HOLDER = SDL_NUM_SCANCODES, FIRST_BUTTON_HOLDER };

enum {
    PAD_POLL_INTERVAL = 8,  /* real milliseconds */
    LATEST_PAD_START = 500, /* virtual milliseconds, for a MIDlet that paints nothing */
    REPEAT_EVENT = SDL_USEREVENT,
};

static MidpMeaning phone_key(MidpKey key)
{
    return (MidpMeaning){.action = MIDP_ACTION_PHONE_KEY, .key = key};
}

static const MidpDevice *device_of(const MidpControls *controls)
{
    return midp_phone_device(midp_session_phone(controls->session));
}

static MidpAction hold(MidpControls *controls, int32_t holder, const MidpMeaning *meaning)
{
    if (!meaning)
        return MIDP_ACTION_NONE;
    MidpMeaning held = midp_meaning_on_device(*meaning, device_of(controls));
    midp_holds_begin(&controls->holds, controls->session, holder, held);
    return held.action;
}

static void let_go(MidpControls *controls, int32_t holder)
{
    midp_holds_end(&controls->holds, controls->session, holder);
}

static const MidpMeaning *meaning_of(const MidpControls *controls, bool is_button, int32_t number)
{
    return midp_bindings_find(&controls->config->bindings, (MidpHostKey){is_button, number});
}

/* ---- Keyboard ---- */

/* Which keys make '*', '#' and '?' depends on the keyboard's language. The numeric pad's keys have
 * rows of their own, whatever they type. */
static const MidpMeaning *meaning_of_key(const MidpControls *controls, SDL_Keycode key)
{
    SDL_Event next;
    const char *text = midp_typing_peek(&next);
    const MidpMeaning *own = meaning_of(controls, false, key);
    const MidpMeaning *typed = strlen(text) == 1 ? meaning_of(controls, false, text[0]) : NULL;
    return typed && !(own && (key & SDLK_SCANCODE_MASK)) ? typed : own;
}

static MidpAction press_host_key(MidpControls *controls, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    if (event->repeat)
        return MIDP_ACTION_NONE;
    if (key.sym == SDLK_RETURN && (key.mod & KMOD_ALT))
        return MIDP_ACTION_FULL_SCREEN;
    bool is_modifier = key.sym >= SDLK_LCTRL && key.sym <= SDLK_RGUI;
    bool is_desktop_shortcut = !is_modifier && (key.mod & KMOD_GUI);
    /* Someone who has made Alt a game key holds it while pressing others. */
    const MidpMeaning *alt = meaning_of(controls, false, SDLK_LALT);
    if (is_desktop_shortcut || ((key.mod & KMOD_LALT) && !(alt && alt->action)))
        return MIDP_ACTION_NONE;
    return hold(controls, key.scancode, meaning_of_key(controls, key.sym));
}

/* ---- Mouse ---- */

static void send_pointer(MidpControls *controls, MidpInputKind kind, SDL_Point point)
{
    controls->pointer = point;
    controls->pointer_is_down = kind != MIDP_INPUT_POINTER_RELEASE;
    midp_session_send(controls->session, (MidpInput){.kind = kind, .x = point.x, .y = point.y});
}

static MidpAction press_mouse(MidpControls *controls, const MidpLayout *layout, SDL_Point point)
{
    MidpMeaning meaning = phone_key(midp_layout_key_at(layout, point));
    if (meaning.key != MIDP_KEY_COUNT)
        return hold(controls, MOUSE_HOLDER, &meaning);
    if (device_of(controls)->has_pointer && SDL_PointInRect(&point, &layout->screen)) {
        send_pointer(controls, MIDP_INPUT_POINTER_PRESS, midp_layout_screen_point(layout, point));
        return MIDP_ACTION_PHONE_KEY;
    }
    return SDL_PointInRect(&point, &layout->status) ? MIDP_ACTION_HELP : MIDP_ACTION_NONE;
}

static void move_mouse(MidpControls *controls, const MidpLayout *layout, SDL_Point point)
{
    SDL_Point pixel = midp_layout_screen_point(layout, point);
    bool moved = pixel.x != controls->pointer.x || pixel.y != controls->pointer.y;
    if (controls->pointer_is_down && moved)
        send_pointer(controls, MIDP_INPUT_POINTER_DRAG, pixel);
}

static void release_mouse(MidpControls *controls)
{
    let_go(controls, MOUSE_HOLDER);
    if (controls->pointer_is_down)
        send_pointer(controls, MIDP_INPUT_POINTER_RELEASE, controls->pointer);
}

/* ---- Controllers ---- */

/* One event presses one button at most. */
static MidpAction follow_pads(MidpControls *controls, const SDL_Event *event)
{
    MidpPadChange change = midp_pads_handle(&controls->pads, event);
    int32_t first_holder = FIRST_BUTTON_HOLDER + change.place * MIDP_BUTTON_COUNT;
    for (int32_t button = 0; button < MIDP_BUTTON_COUNT; button++)
        if (change.released >> button & 1)
            let_go(controls, first_holder + button);
    for (int32_t button = 0; button < MIDP_BUTTON_COUNT; button++)
        if ((change.pressed >> button & 1) && !controls->lacks_focus)
            return hold(controls, first_holder + button, meaning_of(controls, true, button));
    return MIDP_ACTION_NONE;
}

/* Looking for controllers takes long enough to be kept until the first frame has been shown. */
static void poll_pads(MidpControls *controls)
{
    const MidpPhone *phone = midp_session_phone(controls->session);
    if (controls->pads.has_tried || midp_inspect_frame_count(phone) > 0 ||
        midp_phone_time(phone) > LATEST_PAD_START)
        midp_pads_poll(&controls->pads);
}

void midp_controls_rumble(const MidpControls *controls, bool is_on)
{
    midp_pads_rumble(&controls->pads, is_on && controls->config->rumble);
}

/* ---- Events ---- */

void midp_controls_wait(MidpControls *controls, int32_t duration)
{
    uint32_t start = SDL_GetTicks();
    duration = SDL_min(duration, midp_holds_time_to_repeat(&controls->holds, start));
    /* A controller cannot wake SDL, so it is asked now and then. */
    bool needs_polling = controls->pads.count > 0 && !controls->lacks_focus;
    int32_t longest = needs_polling ? PAD_POLL_INTERVAL : duration;
    for (int32_t left = duration; left > 0; left = duration - (int32_t)(SDL_GetTicks() - start)) {
        poll_pads(controls);
        if (SDL_WaitEventTimeout(NULL, SDL_min(left, longest)))
            break;
    }
    poll_pads(controls);
    if (midp_holds_time_to_repeat(&controls->holds, SDL_GetTicks()) == 0)
        SDL_PushEvent(&(SDL_Event){.type = REPEAT_EVENT});
}

static void follow_focus(MidpControls *controls, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED)
        controls->lacks_focus = false;
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST)
        return;
    controls->lacks_focus = true;
    release_mouse(controls);
    midp_holds_end_all(&controls->holds, controls->session);
}

MidpAction midp_controls_handle(MidpControls *controls, const MidpLayout *layout,
                                const SDL_Event *event)
{
    if (midp_typing_handle(&controls->typing, controls->session, event))
        return MIDP_ACTION_PHONE_KEY;
    switch (event->type) {
    case SDL_KEYDOWN:
        return press_host_key(controls, &event->key);
    case SDL_KEYUP:
        let_go(controls, event->key.keysym.scancode);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT)
            return press_mouse(controls, layout, (SDL_Point){event->button.x, event->button.y});
        break;
    case SDL_MOUSEMOTION:
        move_mouse(controls, layout, (SDL_Point){event->motion.x, event->motion.y});
        break;
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT)
            release_mouse(controls);
        break;
    case SDL_WINDOWEVENT:
        follow_focus(controls, &event->window);
        break;
    case REPEAT_EVENT:
        return midp_holds_take_repeat(&controls->holds, SDL_GetTicks());
    default:
        return follow_pads(controls, event);
    }
    return MIDP_ACTION_NONE;
}

void midp_controls_resend(MidpControls *controls)
{
    midp_holds_resend(&controls->holds, controls->session);
    if (controls->pointer_is_down)
        send_pointer(controls, MIDP_INPUT_POINTER_PRESS, controls->pointer);
}

bool midp_controls_holds(const MidpControls *controls, MidpKey key)
{
    return midp_holds_include(&controls->holds, phone_key(key));
}
