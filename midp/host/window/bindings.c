#include "host/window/bindings.h"

#define PHONE(name) .action = MIDP_ACTION_PHONE_KEY, .key = MIDP_KEY_##name
#define WINDOW(name) .action = MIDP_ACTION_##name, .key = MIDP_KEY_COUNT
#define KEYS(...) .host_keys = {__VA_ARGS__}
#define HELP(keys, while_typing, meaning)                                                          \
    .help_keys = (keys), .help_keys_while_typing = (while_typing), .help_meaning = (meaning)

/* Each row has a key that is not a letter, so that it stays in reach while letters type text. */
/* clang-format off */
static const MidpBinding bindings[] = {
    {PHONE(UP),    KEYS(SDLK_UP), HELP("Arrows", "Arrows", "Navigation pad")},
    {PHONE(DOWN),  KEYS(SDLK_DOWN)},
    {PHONE(LEFT),  KEYS(SDLK_LEFT)},
    {PHONE(RIGHT), KEYS(SDLK_RIGHT)},
    {PHONE(FIRE),  KEYS(SDLK_RETURN, SDLK_SPACE, SDLK_KP_ENTER),
                   HELP("Enter, Space", "Enter", "Fire")},
    {PHONE(0),     KEYS(SDLK_0, SDLK_KP_0), HELP("0 to 9", NULL, "Number keys")},
    {PHONE(1),     KEYS(SDLK_1, SDLK_KP_1)},
    {PHONE(2),     KEYS(SDLK_2, SDLK_KP_2)},
    {PHONE(3),     KEYS(SDLK_3, SDLK_KP_3)},
    {PHONE(4),     KEYS(SDLK_4, SDLK_KP_4)},
    {PHONE(5),     KEYS(SDLK_5, SDLK_KP_5)},
    {PHONE(6),     KEYS(SDLK_6, SDLK_KP_6)},
    {PHONE(7),     KEYS(SDLK_7, SDLK_KP_7)},
    {PHONE(8),     KEYS(SDLK_8, SDLK_KP_8)},
    {PHONE(9),     KEYS(SDLK_9, SDLK_KP_9)},
    {PHONE(STAR),  KEYS(SDLK_ASTERISK, SDLK_LEFTBRACKET, SDLK_KP_MULTIPLY),
                   HELP("* or [", NULL, "Star")},
    {PHONE(POUND), KEYS(SDLK_HASH, SDLK_RIGHTBRACKET, SDLK_KP_DIVIDE),
                   HELP("# or ]", NULL, "Pound")},
    {PHONE(SOFT1), KEYS(SDLK_F1, SDLK_q), HELP("F1, Q", "F1", "Left soft key")},
    {PHONE(SOFT2), KEYS(SDLK_F2, SDLK_w), HELP("F2, W", "F2", "Right soft key")},

    {WINDOW(PAUSE),      KEYS(SDLK_F5, SDLK_p, SDLK_PAUSE), HELP("F5, P", "F5", "Pause, or go on")},
    {WINDOW(STEP),       KEYS(SDLK_F6, SDLK_n), HELP("F6, N", "F6", "Step one frame")},
    {WINDOW(STEP_BACK),  KEYS(SDLK_F4, SDLK_b), HELP("F4, B", "F4", "Step one frame back")},
    {WINDOW(REWIND),     KEYS(SDLK_F3, SDLK_r), HELP("F3, R", "F3", "Go back 5 seconds")},
    {WINDOW(FAST),       KEYS(SDLK_PAGEUP, SDLK_f), HELP("PgUp, F", "PgUp", "Fast, or not")},
    {WINDOW(SLOW),       KEYS(SDLK_PAGEDOWN, SDLK_z), HELP("PgDn, Z", "PgDn", "Slow, or not")},
    {WINDOW(STUDY),      KEYS(SDLK_F7, SDLK_d), HELP("F7, D", "F7", "Study the drawing")},
    {WINDOW(SAVE),       KEYS(SDLK_INSERT, SDLK_s), HELP("Ins, S", "Ins", "Save to the slot")},
    {WINDOW(LOAD),       KEYS(SDLK_HOME, SDLK_l), HELP("Home, L", "Home", "Load the slot")},
    {WINDOW(SLOT),       KEYS(SDLK_END, SDLK_k), HELP("End, K", "End", "Next slot")},
    {WINDOW(CALL),       KEYS(SDLK_F8), HELP("F8", "F8", "Incoming call, or end it")},
    {WINDOW(MUTE),       KEYS(SDLK_F9, SDLK_m), HELP("F9, M", "F9", "Sound off, or on")},
    {WINDOW(SCREENSHOT), KEYS(SDLK_F12), HELP("F12", "F12", "Save a screenshot")},
    {WINDOW(HELP),       KEYS(SDLK_F10, SDLK_h, SDLK_QUESTION),
                   HELP("F10, H, ?", "F10", "This help")},
    {WINDOW(DISMISS),    KEYS(SDLK_ESCAPE), HELP("Esc", "Esc", "Close help or a message")},
};
/* clang-format on */

const MidpBinding *midp_binding_at(size_t index)
{
    return index < sizeof bindings / sizeof bindings[0] ? &bindings[index] : NULL;
}

const MidpBinding *midp_binding_find(SDL_Keycode host_key)
{
    if (host_key == SDLK_UNKNOWN)
        return NULL;
    const MidpBinding *binding;
    for (size_t index = 0; (binding = midp_binding_at(index)); index++)
        for (size_t choice = 0; choice < MIDP_BINDING_MAX_HOST_KEYS; choice++)
            if (binding->host_keys[choice] == host_key)
                return binding;
    return NULL;
}
