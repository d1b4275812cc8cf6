#include "host/window/controls.h"

#include "base/base.h"

#include <SDL.h>
#include <midp/inspect.h>

/* A key of the keyboard has its scancode as its source number. These come after them. */
enum { MOUSE_SOURCE = SDL_NUM_SCANCODES, FIRST_BUTTON_SOURCE };

enum {
    REPEAT_EVENT = SDL_USEREVENT,
    REPEAT_DELAY = 400,            /* real milliseconds before a held action first repeats */
    MENU_REPEAT_INTERVAL = 60,     /* real milliseconds */
    CONTROLLER_POLL_INTERVAL = 8,  /* real milliseconds */
    LATEST_CONTROLLER_START = 500, /* virtual milliseconds, for a MIDlet that paints nothing */
    RUMBLE_STRENGTH = 0xA000,
    RUMBLE_TIME = 1000,
    LONGEST_PASTE = 65535, /* no field holds more */
};

_Static_assert(MIDP_BUTTON_COUNT <= 64, "a button needs a bit");

static const MidpPhone *phone_of(const MidpControls *controls)
{
    return midp_session_phone(controls->session);
}

static MidpTarget phone_key(MidpKey key)
{
    return (MidpTarget){.action = MIDP_ACTION_PHONE_KEY, .key = key};
}

static const MidpTarget *target_of(const MidpControls *controls, bool is_button, int32_t number)
{
    return midp_bindings_find(&controls->config->bindings, (MidpHostKey){is_button, number});
}

/* ---- Held keys ---- */

/* Several sources can hold one key of the phone. It is down from the first press to the last
 * release. This looks among the first `count` held keys. */
static bool is_held(const MidpControls *controls, int32_t count, MidpTarget target)
{
    for (int32_t index = 0; index < count; index++)
        if (midp_targets_are_equal(controls->held[index].target, target))
            return true;
    return false;
}

bool midp_controls_is_held(const MidpControls *controls, MidpKey key)
{
    return is_held(controls, controls->held_count, phone_key(key));
}

static void send_press(MidpControls *controls, int32_t index)
{
    MidpTarget target = controls->held[index].target;
    MidpInputKind kind = target.code ? MIDP_INPUT_CODE_PRESS : MIDP_INPUT_PRESS;
    if (target.action == MIDP_ACTION_PHONE_KEY && !is_held(controls, index, target))
        midp_session_send(controls->session,
                          (MidpInput){.kind = kind, .key = target.key, .code = target.code});
}

static void release(MidpControls *controls, int32_t source)
{
    MidpHeldKey *held = controls->held, *end = held + controls->held_count;
    if (source == controls->menu_source)
        controls->menu_source = 0;
    while (held < end && held->source != source)
        held++;
    if (held == end)
        return;
    MidpTarget target = held->target;
    memmove(held, held + 1, (size_t)(end - held - 1) * sizeof *held);
    controls->held_count--;
    MidpInputKind kind = target.code ? MIDP_INPUT_CODE_RELEASE : MIDP_INPUT_RELEASE;
    if (target.action == MIDP_ACTION_PHONE_KEY && !is_held(controls, controls->held_count, target))
        midp_session_send(controls->session,
                          (MidpInput){.kind = kind, .key = target.key, .code = target.code});
}

/* `bound` is NULL for a key with no binding. */
static MidpAction press(MidpControls *controls, int32_t source, const MidpTarget *bound)
{
    if (!bound)
        return MIDP_ACTION_NONE;
    MidpTarget target = midp_target_on_device(*bound, midp_phone_device(phone_of(controls)));
    release(controls, source);
    if (controls->held_count < MIDP_MAX_HELD_KEYS) {
        controls->held[controls->held_count++] =
            (MidpHeldKey){source, target, .repeat_due = SDL_GetTicks() + REPEAT_DELAY};
        send_press(controls, controls->held_count - 1);
    }
    return target.action;
}

/* The latest held key whose action repeats, or -1. */
static int32_t repeating_index(const MidpControls *controls)
{
    int32_t index = controls->held_count - 1;
    while (index >= 0 && !midp_action_info(controls->held[index].target.action)->repeat_interval)
        index--;
    return index;
}

int32_t midp_controls_time_to_repeat(const MidpControls *controls, uint32_t now)
{
    int32_t index = repeating_index(controls);
    if (index < 0 && !controls->menu_source)
        return INT32_MAX;
    uint32_t due = index < 0 ? controls->menu_repeat_due : controls->held[index].repeat_due;
    return SDL_max((int32_t)(due - now), 0);
}

/* The action that is due, if any. Repeats that were missed are dropped. */
static MidpAction take_repeat(MidpControls *controls, uint32_t now)
{
    if (midp_controls_time_to_repeat(controls, now) > 0)
        return MIDP_ACTION_NONE;
    MidpHeldKey *held = &controls->held[repeating_index(controls)];
    held->repeat_due = now + midp_action_info(held->target.action)->repeat_interval;
    return held->target.action;
}

/* ---- Typing ---- */

static void send_unit(MidpSession *session, uint16_t unit)
{
    midp_session_send(session, (MidpInput){.time = midp_phone_time(midp_session_phone(session)),
                                           .kind = MIDP_INPUT_TEXT,
                                           .character = unit});
}

/* Pasted line breaks and tabs become spaces. Other controls are left out, as '\b' would delete. */
static void send_text(MidpSession *session, const char *string)
{
    MidpText text = midp_text_from_string(string);
    for (int32_t count = 0; text.length > 0 && count < LONGEST_PASTE; count++) {
        uint16_t unit = midp_text_next(&text);
        if (unit == '\n' || unit == '\t')
            unit = ' ';
        if (unit >= ' ')
            send_unit(session, unit);
    }
}

static void paste(MidpSession *session)
{
    char *text = SDL_GetClipboardText();
    if (text)
        send_text(session, text);
    SDL_free(text);
}

/* The text that the key press being handled has typed, or "". SDL queues it straight after the
 * press. `next` holds the text. */
static const char *peek_typed_text(SDL_Event *next)
{
    bool typed = SDL_PeepEvents(next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                 next->type == SDL_TEXTINPUT;
    return typed ? next->text.text : "";
}

/* A keyboard with no Latin letters pastes with the key in V's place. */
static bool is_paste(SDL_Keysym key)
{
    bool is_v = key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
    return is_v && (key.mod & (KMOD_CTRL | KMOD_GUI));
}

/* Both tests are needed: the keycode for a dead key (an accent), which has typed nothing yet, and
 * the typed text for the numeric pad, which types only under Num Lock. */
static bool is_character_key(SDL_Keysym key)
{
    SDL_Event next;
    return (key.sym >= SDLK_SPACE && !(key.sym & SDLK_SCANCODE_MASK)) || *peek_typed_text(&next);
}

static bool type_key(MidpSession *session, SDL_Keysym key)
{
    if (key.sym == SDLK_BACKSPACE)
        send_unit(session, '\b');
    else if (is_paste(key))
        paste(session);
    else
        return is_character_key(key) && !(key.mod & (KMOD_LALT | KMOD_GUI));
    return true;
}

/* While a text field has the focus, characters type. Returns whether that used up the event. */
static bool handle_typing(MidpControls *controls, const SDL_Event *event)
{
    MidpSession *session = controls->session;
    bool has_field = midp_inspect_takes_text(phone_of(controls));
    if (event->type == SDL_TEXTINPUT && has_field &&
        controls->shortcut_key == SDL_SCANCODE_UNKNOWN) {
        send_text(session, event->text.text);
        return true;
    }
    if (event->type == SDL_KEYUP && event->key.keysym.scancode == controls->shortcut_key)
        controls->shortcut_key = SDL_SCANCODE_UNKNOWN;
    if (event->type != SDL_KEYDOWN)
        return false;

    SDL_Keysym key = event->key.keysym;
    bool is_shortcut = event->key.repeat && key.scancode == controls->shortcut_key;
    bool taken = has_field && !is_shortcut && type_key(session, key);
    if (taken || is_character_key(key))
        controls->shortcut_key = taken ? SDL_SCANCODE_UNKNOWN : key.scancode;
    return taken;
}

/* ---- Keyboard shortcuts ---- */

/* Which keys make '*', '#' and '?' depends on the keyboard's layout, so the character that a key
 * types is looked up first. The numeric pad's keys keep their own bindings, whatever they type. */
static SDL_Keycode keycode_in_force(const MidpControls *controls, SDL_Keycode key)
{
    SDL_Event next;
    const char *text = peek_typed_text(&next);
    bool has_own = target_of(controls, false, key) && (key & SDLK_SCANCODE_MASK);
    return strlen(text) == 1 && target_of(controls, false, text[0]) && !has_own ? text[0] : key;
}

static bool is_alt_enter(SDL_Keysym key)
{
    return key.sym == SDLK_RETURN && (key.mod & KMOD_ALT);
}

static bool is_for_the_desktop(const MidpControls *controls, SDL_Keysym key)
{
    bool is_modifier = key.sym >= SDLK_LCTRL && key.sym <= SDLK_RGUI;
    /* Someone who has made Alt a game key holds it while pressing others. */
    const MidpTarget *alt = target_of(controls, false, SDLK_LALT);
    return (!is_modifier && (key.mod & KMOD_GUI)) ||
           (key.sym != SDLK_LALT && (key.mod & KMOD_LALT) && !(alt && alt->action));
}

static MidpAction press_host_key(MidpControls *controls, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    if (event->repeat)
        return MIDP_ACTION_NONE;
    if (is_alt_enter(key))
        return MIDP_ACTION_FULL_SCREEN;
    if (is_for_the_desktop(controls, key))
        return MIDP_ACTION_NONE;
    return press(controls, key.scancode,
                 target_of(controls, false, keycode_in_force(controls, key.sym)));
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
    MidpTarget target = phone_key(midp_layout_key_at(layout, point));
    if (target.key != MIDP_KEY_COUNT)
        return press(controls, MOUSE_SOURCE, &target);
    if (midp_phone_device(phone_of(controls))->has_pointer &&
        SDL_PointInRect(&point, &layout->screen)) {
        send_pointer(controls, MIDP_INPUT_POINTER_PRESS, midp_layout_screen_point(layout, point));
        return MIDP_ACTION_PHONE_KEY;
    }
    if (SDL_PointInRect(&point, &layout->menu_button))
        return MIDP_ACTION_MENU;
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
    release(controls, MOUSE_SOURCE);
    if (controls->pointer_is_down)
        send_pointer(controls, MIDP_INPUT_POINTER_RELEASE, controls->pointer);
}

/* ---- Controllers ---- */

/* Has SDL look for controllers and read them, which queues their events. The first look is slow,
 * so it waits until the first frame has been shown. */
static void poll_controllers(MidpControls *controls)
{
    const MidpPhone *phone = phone_of(controls);
    if (!controls->has_tried_controllers &&
        (midp_inspect_frame_count(phone) > 0 || midp_phone_time(phone) > LATEST_CONTROLLER_START)) {
        /* Otherwise SDL wakes every millisecond for as long as any joystick is plugged in. */
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        controls->can_use_controllers = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        controls->has_tried_controllers = true;
    }
    if (controls->can_use_controllers)
        SDL_GameControllerUpdate();
}

/* A NULL handle finds a free slot. Returns NULL if there is no such slot. */
static MidpController *find_controller(MidpControls *controls, const SDL_GameController *handle)
{
    for (int32_t slot = 0; slot < MIDP_MAX_CONTROLLERS; slot++)
        if (controls->controllers[slot].handle == handle)
            return &controls->controllers[slot];
    return NULL;
}

/* SDL may announce one controller twice. */
static void plug_in(MidpControls *controls, int device)
{
    MidpController *slot = find_controller(controls, NULL);
    SDL_GameController *handle = slot ? SDL_GameControllerOpen(device) : NULL;
    if (handle && find_controller(controls, handle)) {
        SDL_GameControllerClose(handle);
    } else if (handle) {
        slot->handle = handle;
        controls->controller_count++;
    }
}

static uint64_t with_button(uint64_t down, int32_t button, bool is_down)
{
    uint64_t bit = UINT64_C(1) << button;
    return is_down ? down | bit : down & ~bit;
}

static uint64_t with_axis(uint64_t down, const SDL_ControllerAxisEvent *event)
{
    for (int32_t is_positive = 0; is_positive < 2; is_positive++) {
        int32_t button = MIDP_AXIS_BUTTON(event->axis, is_positive);
        down =
            with_button(down, button, midp_axis_is_pushed(event, is_positive, down >> button & 1));
    }
    return down;
}

/* A button that has gone down. Its source is 0 if there is none. */
typedef struct {
    int32_t source, number;
} Button;

/* Releases the buttons that have come up. One event presses one button at most. */
static Button set_buttons(MidpControls *controls, MidpController *controller, uint64_t down)
{
    uint64_t pressed = down & ~controller->down, released = controller->down & ~down;
    int32_t first_source =
        FIRST_BUTTON_SOURCE + (int32_t)(controller - controls->controllers) * MIDP_BUTTON_COUNT;
    controller->down = down;
    for (int32_t button = 0; button < MIDP_BUTTON_COUNT; button++)
        if (released >> button & 1)
            release(controls, first_source + button);
    for (int32_t button = 0; button < MIDP_BUTTON_COUNT; button++)
        if ((pressed >> button & 1) && !controls->lacks_focus)
            return (Button){first_source + button, button};
    return (Button){0};
}

/* A button, an axis or an unplugging. All three events have `which` in the same place. */
static Button follow_controller(MidpControls *controls, const SDL_Event *event)
{
    SDL_GameController *handle = SDL_GameControllerFromInstanceID(event->cdevice.which);
    MidpController *controller = handle ? find_controller(controls, handle) : NULL;
    if (!controller)
        return (Button){0};
    uint64_t down = controller->down;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(handle);
        controller->handle = NULL;
        controls->controller_count--;
        down = 0;
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        down = with_axis(down, &event->caxis);
    } else if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) { /* a later SDL has more */
        down = with_button(down, event->cbutton.button, event->cbutton.state);
    }
    return set_buttons(controls, controller, down);
}

void midp_controls_rumble(const MidpControls *controls, bool is_on)
{
    uint16_t strength = is_on && controls->config->rumble ? RUMBLE_STRENGTH : 0;
    for (int32_t slot = 0; slot < MIDP_MAX_CONTROLLERS; slot++)
        if (controls->controllers[slot].handle)
            SDL_GameControllerRumble(controls->controllers[slot].handle, strength, strength,
                                     RUMBLE_TIME);
}

/* ---- Events ---- */

void midp_controls_wait(MidpControls *controls, int32_t duration)
{
    uint32_t start = SDL_GetTicks();
    duration = SDL_min(duration, midp_controls_time_to_repeat(controls, start));
    /* A controller does not wake SDL's wait, so it is polled. */
    bool needs_polling = controls->controller_count > 0 && !controls->lacks_focus;
    int32_t longest = needs_polling ? CONTROLLER_POLL_INTERVAL : duration;
    for (int32_t left = duration; left > 0; left = duration - (int32_t)(SDL_GetTicks() - start)) {
        poll_controllers(controls);
        if (SDL_WaitEventTimeout(NULL, SDL_min(left, longest)))
            break;
    }
    poll_controllers(controls);
    if (midp_controls_time_to_repeat(controls, SDL_GetTicks()) == 0)
        SDL_PushEvent(&(SDL_Event){.type = REPEAT_EVENT});
}

void midp_controls_release_all(MidpControls *controls)
{
    release_mouse(controls);
    while (controls->held_count > 0)
        release(controls, controls->held[0].source);
}

static void handle_focus(MidpControls *controls, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED)
        controls->lacks_focus = false;
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST)
        return;
    controls->lacks_focus = true;
    midp_controls_release_all(controls);
}

/* Keeps track of the focus and the controllers. */
static Button follow_devices(MidpControls *controls, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_WINDOWEVENT:
        handle_focus(controls, &event->window);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(controls, event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERDEVICEREMOVED:
        return follow_controller(controls, event);
    default:
        break;
    }
    return (Button){0};
}

MidpAction midp_controls_handle(MidpControls *controls, const MidpLayout *layout,
                                const SDL_Event *event)
{
    controls->menu_source = 0;
    if (handle_typing(controls, event))
        return MIDP_ACTION_PHONE_KEY;
    Button button = follow_devices(controls, event);
    if (button.source)
        return press(controls, button.source, target_of(controls, true, button.number));
    switch (event->type) {
    case SDL_KEYDOWN:
        return press_host_key(controls, &event->key);
    case SDL_KEYUP:
        release(controls, event->key.keysym.scancode);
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
    case REPEAT_EVENT:
        return take_repeat(controls, SDL_GetTicks());
    default:
        break;
    }
    return MIDP_ACTION_NONE;
}

/* ---- Events that are not for the phone ---- */

static MidpPress press_of(const MidpControls *controls, MidpHostKey key, bool is_repeat)
{
    const MidpTarget *target = target_of(controls, key.is_button, key.number);
    return (MidpPress){true, is_repeat, key, target ? *target : (MidpTarget){0}};
}

static MidpPress take_key(MidpControls *controls, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    controls->shortcut_key = key.scancode; /* it may close the menu over a text field */
    if (is_alt_enter(key))
        return (MidpPress){true, event->repeat, .target.action = MIDP_ACTION_FULL_SCREEN};
    if (is_for_the_desktop(controls, key))
        return (MidpPress){0};
    return press_of(controls, (MidpHostKey){false, keycode_in_force(controls, key.sym)},
                    event->repeat);
}

MidpPress midp_controls_take_press(MidpControls *controls, const SDL_Event *event)
{
    Button button = follow_devices(controls, event);
    uint32_t now = SDL_GetTicks();
    bool repeats = event->type == REPEAT_EVENT && midp_controls_time_to_repeat(controls, now) == 0;
    if (event->type == SDL_KEYDOWN)
        return take_key(controls, &event->key);
    if (event->type == SDL_KEYUP && event->key.keysym.scancode == controls->shortcut_key)
        controls->shortcut_key = SDL_SCANCODE_UNKNOWN;
    if (button.source) {
        controls->menu_source = button.source;
        controls->menu_button = button.number;
    } else if (!repeats) {
        return (MidpPress){0};
    }
    controls->menu_repeat_due = now + (repeats ? MENU_REPEAT_INTERVAL : REPEAT_DELAY);
    return press_of(controls, (MidpHostKey){true, controls->menu_button}, repeats);
}

void midp_controls_resend(MidpControls *controls)
{
    for (int32_t index = 0; index < controls->held_count; index++)
        send_press(controls, index);
    if (controls->pointer_is_down)
        send_pointer(controls, MIDP_INPUT_POINTER_PRESS, controls->pointer);
}
