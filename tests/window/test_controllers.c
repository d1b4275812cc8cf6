/* The window's controls on a session of their own, worked through SDL's virtual joysticks. */
#include "host/window/controls.h"
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <SDL.h>
#include <midp/inspect.h>

enum { FULL = SDL_JOYSTICK_AXIS_MAX };

static MidpConfig config;
static MidpControls controls;
static int actions[MIDP_ACTION_COUNT];
static uint16_t rumble_strength;

static MidpPhone *phone(void)
{
    return midp_session_phone(controls.session);
}

/* A turn of the window's loop, with time for a tap to end. */
static void turn(void)
{
    midp_controls_wait(&controls, 0);
    for (SDL_Event event; SDL_PollEvent(&event);)
        actions[midp_controls_handle(&controls, &(MidpLayout){0}, &event)]++;
    ck_assert(midp_session_advance(controls.session, midp_phone_time(phone()) + 200, MIDP_NEVER));
}

static void open_session(void)
{
    static const MidpMidletDescriptor midlet = {.name = "Idle"};
    static const MidpProgram own;
    static MidpOptions options;
    static char name[] = "test", limit[] = "--time=1000000000";
    char *arguments[] = {name, limit, NULL};
    ck_assert_int_eq(midp_options_parse(2, arguments, &own, &options), MIDP_OPTIONS_RUN);
    controls.session = midp_session_open(&options, &midlet);
    ck_assert_ptr_nonnull(controls.session);
}

static void start(void)
{
    enter_scratch_folder();
    ck_assert_ptr_nonnull(freopen("errors", "w", stderr));
    /* Keeps SDL away from the controllers of whoever runs the tests. */
    setenv("SDL_JOYSTICK_HIDAPI", "0", 1);
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    ck_assert(SDL_Init(SDL_INIT_EVENTS) == 0 && midp_config_load("test", &config));
    controls = (MidpControls){.config = &config};
    open_session();
    turn();
    ck_assert_msg(!SDL_WasInit(SDL_INIT_JOYSTICK), "started before there was anything to show");
    WAIT_UNTIL((turn(), SDL_WasInit(SDL_INIT_JOYSTICK)));
}

static void finish(void)
{
    midp_session_close(controls.session);
    SDL_Quit();
}

static int take_rumble(void *context, Uint16 low, Uint16 high)
{
    (void)context, (void)high;
    rumble_strength = low;
    /* Success is 0, but sdl2-compat, whose patch numbers start at 50, takes that for false. */
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

static SDL_Joystick *plug_in(void)
{
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .Rumble = take_rumble};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    ck_assert_msg(pad, "%s", SDL_GetError());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -FULL);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -FULL);
    turn();
    return pad;
}

static void unplug(SDL_Joystick *pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    turn();
}

static void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool is_down)
{
    ck_assert_int_eq(SDL_JoystickSetVirtualButton(pad, button, is_down), 0);
    turn();
}

static void set_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int percent)
{
    ck_assert_int_eq(SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(FULL * percent / 100)), 0);
    turn();
}

static void set_focus(SDL_WindowEventID change)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
    turn();
}

/* The names of the phone's keys that are down, each with a space after it. */
static const char *keys_down(void)
{
    static char names[128];
    names[0] = '\0';
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        if (midp_inspect_key_is_down(phone(), key))
            snprintf(names + strlen(names), sizeof names - strlen(names), "%s ",
                     midp_key_name(key));
    return names;
}

TEST(buttons_press_the_phones_keys)
{
    static const struct {
        SDL_GameControllerButton button;
        const char *keys;
    } rows[] = {{SDL_CONTROLLER_BUTTON_A, "FIRE "},
                {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "LEFT "},
                {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "SOFT1 "},
                {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "SOFT2 "},
                {SDL_CONTROLLER_BUTTON_START, ""}};
    start();
    SDL_Joystick *pad = plug_in();
    for (int index = 0; index < COUNT(rows); index++) {
        set_button(pad, rows[index].button, true);
        ck_assert_str_eq(keys_down(), rows[index].keys);
        set_button(pad, rows[index].button, false);
        ck_assert_str_eq(keys_down(), "");
    }
    ck_assert_int_eq(actions[MIDP_ACTION_PAUSE], 1);
    finish();
}

TEST(a_stick_has_a_dead_zone_and_lets_go_later_than_it_presses)
{
    static const struct {
        int percent;
        const char *keys;
    } moves[] = {{10, ""}, {45, ""},        {55, "RIGHT "},  {40, "RIGHT "}, {30, ""},
                 {45, ""}, {100, "RIGHT "}, {-100, "LEFT "}, {-40, "LEFT "}};
    start();
    SDL_Joystick *pad = plug_in();
    for (int index = 0; index < COUNT(moves); index++) {
        set_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, moves[index].percent);
        ck_assert_str_eq(keys_down(), moves[index].keys);
    }
    set_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, -70);
    ck_assert_str_eq(keys_down(), "UP LEFT ");
    finish();
}

TEST(unplugging_releases_what_no_other_controller_holds)
{
    start();
    SDL_Joystick *first = plug_in(), *second = plug_in();
    set_button(first, SDL_CONTROLLER_BUTTON_A, true);
    set_axis(first, SDL_CONTROLLER_AXIS_LEFTY, 100);
    set_button(second, SDL_CONTROLLER_BUTTON_A, true);
    ck_assert_str_eq(keys_down(), "DOWN FIRE ");
    unplug(first);
    ck_assert_str_eq(keys_down(), "FIRE ");
    unplug(second);
    ck_assert_str_eq(keys_down(), "");
    ck_assert_int_eq(controls.controller_count, 0);
    set_button(plug_in(), SDL_CONTROLLER_BUTTON_A, true);
    ck_assert_str_eq(keys_down(), "FIRE ");
    finish();
}

TEST(a_controller_does_nothing_without_the_focus)
{
    start();
    SDL_Joystick *pad = plug_in();
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    set_focus(SDL_WINDOWEVENT_FOCUS_LOST);
    set_button(pad, SDL_CONTROLLER_BUTTON_X, true);
    ck_assert_str_eq(keys_down(), "");
    set_focus(SDL_WINDOWEVENT_FOCUS_GAINED);
    set_button(pad, SDL_CONTROLLER_BUTTON_Y, true);
    ck_assert_str_eq(keys_down(), "POUND ");
    finish();
}

TEST(a_held_trigger_goes_on_rewinding_but_other_actions_happen_once)
{
    start();
    SDL_Joystick *pad = plug_in();
    set_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    set_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 100);
    WAIT_UNTIL((turn(), actions[MIDP_ACTION_REWIND] >= 2));
    ck_assert_int_eq(actions[MIDP_ACTION_FAST], 1);
    set_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -100);
    ck_assert_int_eq(midp_controls_time_to_repeat(&controls, SDL_GetTicks()), INT32_MAX);
    finish();
}

TEST(a_controller_rumbles_unless_the_config_says_no)
{
    start();
    plug_in();
    midp_controls_rumble(&controls, true);
    ck_assert_uint_gt(rumble_strength, 0);
    midp_controls_rumble(&controls, false);
    ck_assert_uint_eq(rumble_strength, 0);
    config.rumble = false;
    midp_controls_rumble(&controls, true);
    ck_assert_uint_eq(rumble_strength, 0);
    finish();
}

TEST(a_new_phone_is_sent_what_is_held)
{
    start();
    midp_bindings_set(&config.bindings, (MidpBinding){{true, SDL_CONTROLLER_BUTTON_B},
                                                      {MIDP_ACTION_PHONE_KEY, .code = -11}});
    SDL_Joystick *pad = plug_in();
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    set_button(pad, SDL_CONTROLLER_BUTTON_B, true);
    midp_session_close(controls.session);
    open_session();
    midp_controls_resend(&controls);
    turn();
    int32_t codes[MIDP_MAX_CODES_DOWN];
    ck_assert_str_eq(keys_down(), "FIRE ");
    ck_assert(midp_phone_codes_down(phone(), codes) == 1 && codes[0] == -11);
    set_button(pad, SDL_CONTROLLER_BUTTON_B, false);
    ck_assert_int_eq(midp_phone_codes_down(phone(), codes), 0);
    finish();
}
