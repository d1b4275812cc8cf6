#include "host/window/controls.h"

static void send_input(const MidpControls *controls, MidpInput input)
{
    input.time = midp_phone_time(midp_session_phone(controls->session));
    midp_session_send(controls->session, input);
}

static void let_go(MidpControls *controls, int32_t holder)
{
    if (!controls->holders[holder].holding)
        return;
    controls->holders[holder].holding = false;
    MidpKey key = controls->holders[holder].key;
    if (--controls->holder_counts[key] == 0)
        send_input(controls, (MidpInput){.kind = MIDP_INPUT_RELEASE, .key = key});
}

static void hold(MidpControls *controls, int32_t holder, MidpKey key)
{
    let_go(controls, holder);
    controls->holders[holder].holding = true;
    controls->holders[holder].key = key;
    if (controls->holder_counts[key]++ == 0)
        send_input(controls, (MidpInput){.kind = MIDP_INPUT_PRESS, .key = key});
}

/* ---- Keyboard ---- */

/* Which keys make '*', '#' and '?' depends on the keyboard's language. */
static SDL_Keycode character_just_typed(void)
{
    SDL_Event next;
    const char *text = midp_typing_peek(&next);
    return strlen(text) == 1 ? text[0] : SDLK_UNKNOWN;
}

static MidpAction press_host_key(MidpControls *controls, const SDL_KeyboardEvent *event)
{
    bool is_desktop_shortcut = event->keysym.mod & (KMOD_LALT | KMOD_GUI);
    if (event->repeat || is_desktop_shortcut)
        return MIDP_ACTION_NONE;
    const MidpBinding *binding = midp_binding_find(character_just_typed());
    if (!binding)
        binding = midp_binding_find(event->keysym.sym);
    if (!binding)
        return MIDP_ACTION_NONE;
    if (binding->action == MIDP_ACTION_PHONE_KEY)
        hold(controls, event->keysym.scancode, binding->key);
    return binding->action;
}

/* ---- Mouse ---- */

static void send_pointer(MidpControls *controls, MidpInputKind kind, SDL_Point point)
{
    controls->pointer = point;
    controls->pointer_is_down = kind != MIDP_INPUT_POINTER_RELEASE;
    send_input(controls, (MidpInput){.kind = kind, .x = point.x, .y = point.y});
}

static MidpAction press_mouse(MidpControls *controls, const MidpLayout *layout, SDL_Point point)
{
    MidpKey key = midp_layout_key_at(layout, point);
    if (key != MIDP_KEY_COUNT) {
        hold(controls, MIDP_HOLDER_MOUSE, key);
        return MIDP_ACTION_PHONE_KEY;
    }
    const MidpDevice *device = midp_phone_device(midp_session_phone(controls->session));
    if (device->has_pointer && SDL_PointInRect(&point, &layout->screen))
        send_pointer(controls, MIDP_INPUT_POINTER_PRESS, midp_layout_screen_point(layout, point));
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
    let_go(controls, MIDP_HOLDER_MOUSE);
    if (controls->pointer_is_down)
        send_pointer(controls, MIDP_INPUT_POINTER_RELEASE, controls->pointer);
}

/* ---- Events ---- */

static void release_everything(MidpControls *controls)
{
    release_mouse(controls);
    for (int32_t holder = 0; holder < MIDP_HOLDER_COUNT; holder++)
        let_go(controls, holder);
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
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            release_everything(controls);
        break;
    default:
        break;
    }
    return MIDP_ACTION_NONE;
}

bool midp_controls_holds(const MidpControls *controls, MidpKey key)
{
    return controls->holder_counts[key] > 0;
}
