#include "host/window/bindings.h"

#include <SDL.h>
#include <string.h>

/* ---- Host keys ---- */

#define AXIS_END(name, is_positive) MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_##name, is_positive)

/* Names that are shorter or plainer than SDL's. A config file may also use SDL's names, except for
 * axes. */
static const struct {
    MidpHostKey key;
    const char *name;
} names[] = {
    {{false, SDLK_RETURN}, "Enter"},
    {{false, SDLK_ESCAPE}, "Esc"},
    {{false, SDLK_PAGEUP}, "PgUp"},
    {{false, SDLK_PAGEDOWN}, "PgDn"},
    {{false, SDLK_INSERT}, "Ins"},
    {{false, SDLK_APPLICATION}, "Menu key"},
    {{true, SDL_CONTROLLER_BUTTON_A}, "A"},
    {{true, SDL_CONTROLLER_BUTTON_B}, "B"},
    {{true, SDL_CONTROLLER_BUTTON_X}, "X"},
    {{true, SDL_CONTROLLER_BUTTON_Y}, "Y"},
    {{true, SDL_CONTROLLER_BUTTON_BACK}, "Back"},
    {{true, SDL_CONTROLLER_BUTTON_GUIDE}, "Guide"},
    {{true, SDL_CONTROLLER_BUTTON_START}, "Start"},
    {{true, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, "Left shoulder"},
    {{true, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, "Right shoulder"},
    {{true, SDL_CONTROLLER_BUTTON_LEFTSTICK}, "Left stick click"},
    {{true, SDL_CONTROLLER_BUTTON_RIGHTSTICK}, "Right stick click"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_UP}, "D-pad up"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, "D-pad down"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, "D-pad left"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, "D-pad right"},
    {{true, AXIS_END(LEFTY, 0)}, "Left stick up"},
    {{true, AXIS_END(LEFTY, 1)}, "Left stick down"},
    {{true, AXIS_END(LEFTX, 0)}, "Left stick left"},
    {{true, AXIS_END(LEFTX, 1)}, "Left stick right"},
    {{true, AXIS_END(RIGHTY, 0)}, "Right stick up"},
    {{true, AXIS_END(RIGHTY, 1)}, "Right stick down"},
    {{true, AXIS_END(RIGHTX, 0)}, "Right stick left"},
    {{true, AXIS_END(RIGHTX, 1)}, "Right stick right"},
    {{true, AXIS_END(TRIGGERLEFT, 1)}, "Left trigger"},
    {{true, AXIS_END(TRIGGERRIGHT, 1)}, "Right trigger"},
};

bool midp_host_keys_are_equal(MidpHostKey one, MidpHostKey other)
{
    return one.is_button == other.is_button && one.number == other.number;
}

/* A stick presses at half of its travel. It releases nearer the middle, so that a thumb that
 * trembles at the threshold does not press the key again and again. */
bool midp_axis_is_pushed(const SDL_ControllerAxisEvent *event, bool is_positive, bool was_pushed)
{
    enum {
        PRESS_DISTANCE = SDL_JOYSTICK_AXIS_MAX / 2,
        RELEASE_DISTANCE = SDL_JOYSTICK_AXIS_MAX / 3
    };
    return (is_positive ? event->value : -event->value) >
           (was_pushed ? RELEASE_DISTANCE : PRESS_DISTANCE);
}

MidpHostKeyName midp_host_key_name(MidpHostKey key)
{
    const char *text = key.is_button ? SDL_GameControllerGetStringForButton(key.number)
                                     : SDL_GetKeyName(key.number);
    for (size_t index = 0; index < SDL_arraysize(names); index++)
        if (midp_host_keys_are_equal(names[index].key, key))
            text = names[index].name;
    MidpHostKeyName name;
    SDL_utf8strlcpy(name.text, text ? text : "", sizeof name.text);
    return name;
}

/* A letter's keycode is its lower case, and SDL_GetKeyFromName lowers ASCII only. */
static SDL_Keycode to_lower_case(SDL_Keycode key)
{
    bool is_latin = key >= 0xC0 && key <= 0xDE && key != 0xD7;
    bool is_greek = key >= 0x391 && key <= 0x3A9, is_cyrillic = key >= 0x410 && key <= 0x42F;
    if (key >= 0x400 && key <= 0x40F)
        return key + 0x50;
    return is_latin || is_greek || is_cyrillic ? key + 0x20 : key;
}

static SDL_Keycode find_keycode(const char *name)
{
    /* '#' starts a comment in the config file, and SDL writes the others without a space. */
    static const struct {
        const char *name;
        SDL_Keycode code;
    } spellings[] = {{"Hash", SDLK_HASH},
                     {"Page Up", SDLK_PAGEUP},
                     {"Page Down", SDLK_PAGEDOWN},
                     {"Caps Lock", SDLK_CAPSLOCK},
                     {"Num Lock", SDLK_NUMLOCKCLEAR},
                     {"Scroll Lock", SDLK_SCROLLLOCK},
                     {"Print Screen", SDLK_PRINTSCREEN}};
    for (size_t index = 0; index < SDL_arraysize(spellings); index++)
        if (SDL_strcasecmp(name, spellings[index].name) == 0)
            return spellings[index].code;
    return to_lower_case(SDL_GetKeyFromName(name));
}

bool midp_host_key_find(const char *name, MidpHostKey *key)
{
    for (size_t index = 0; index < SDL_arraysize(names); index++) {
        if (names[index].key.is_button == key->is_button &&
            SDL_strcasecmp(name, names[index].name) == 0) {
            *key = names[index].key;
            return true;
        }
    }
    key->number = key->is_button ? SDL_GameControllerGetButtonFromString(name) : find_keycode(name);
    return key->number != (key->is_button ? SDL_CONTROLLER_BUTTON_INVALID : SDLK_UNKNOWN);
}

bool midp_host_key_edits_text(MidpHostKey key)
{
    SDL_Keycode code = key.number;
    bool is_on_numeric_pad =
        code >= SDLK_KP_DIVIDE && code <= SDLK_KP_PERIOD && code != SDLK_KP_ENTER;
    return !key.is_button && (code == SDLK_BACKSPACE || is_on_numeric_pad ||
                              (code >= SDLK_SPACE && !(code & SDLK_SCANCODE_MASK)));
}

const char *midp_phone_key_title(MidpKey key)
{
    static const char *const titles[MIDP_KEY_COUNT] = {[MIDP_KEY_STAR] = "Star",
                                                       [MIDP_KEY_POUND] = "Pound",
                                                       [MIDP_KEY_UP] = "Up",
                                                       [MIDP_KEY_DOWN] = "Down",
                                                       [MIDP_KEY_LEFT] = "Left",
                                                       [MIDP_KEY_RIGHT] = "Right",
                                                       [MIDP_KEY_FIRE] = "Fire",
                                                       [MIDP_KEY_SOFT1] = "Left soft key",
                                                       [MIDP_KEY_SOFT2] = "Right soft key"};
    return titles[key] ? titles[key] : midp_key_name(key);
}

/* ---- Bindings ---- */

#define PHONE(name) .target = {.action = MIDP_ACTION_PHONE_KEY, .key = MIDP_KEY_##name}
#define WINDOW(name) .target = {.action = MIDP_ACTION_##name}
#define KEYS(...) .keys = {__VA_ARGS__}
/* A button is kept as its number plus one, so that 0 is none. */
#define BUTTON(name) .buttons[0] = (1 + SDL_CONTROLLER_BUTTON_##name)
#define SECOND_BUTTON(name) .buttons[1] = (1 + SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, sign)                                                                           \
    .buttons[1] = (1 + MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_##name, (sign) > 0))

enum { MOST_KEYS = 3, MOST_BUTTONS = 2 };

/* Each row has a key that is not a letter, so that it stays in reach while letters type text.
 * Undo is the exception: Delete does nothing then, since it may be meant for the text. The
 * overlay's other keys type too, but no text screen has boxes. */
/* clang-format off */
static const struct {
    MidpTarget target;
    SDL_Keycode keys[MOST_KEYS];
    int32_t buttons[MOST_BUTTONS];
} defaults[] = {
    {PHONE(UP),    KEYS(SDLK_UP),    BUTTON(DPAD_UP),    AXIS(LEFTY, -1)},
    {PHONE(DOWN),  KEYS(SDLK_DOWN),  BUTTON(DPAD_DOWN),  AXIS(LEFTY, +1)},
    {PHONE(LEFT),  KEYS(SDLK_LEFT),  BUTTON(DPAD_LEFT),  AXIS(LEFTX, -1)},
    {PHONE(RIGHT), KEYS(SDLK_RIGHT), BUTTON(DPAD_RIGHT), AXIS(LEFTX, +1)},
    {PHONE(FIRE),  KEYS(SDLK_RETURN, SDLK_SPACE, SDLK_KP_ENTER), BUTTON(A)},
    {PHONE(0),     KEYS(SDLK_0, SDLK_KP_0), BUTTON(RIGHTSTICK)},
    {PHONE(1),     KEYS(SDLK_1, SDLK_KP_1)},
    {PHONE(2),     KEYS(SDLK_2, SDLK_KP_2), AXIS(RIGHTY, -1)},
    {PHONE(3),     KEYS(SDLK_3, SDLK_KP_3)},
    {PHONE(4),     KEYS(SDLK_4, SDLK_KP_4), AXIS(RIGHTX, -1)},
    {PHONE(5),     KEYS(SDLK_5, SDLK_KP_5), BUTTON(B)},
    {PHONE(6),     KEYS(SDLK_6, SDLK_KP_6), AXIS(RIGHTX, +1)},
    {PHONE(7),     KEYS(SDLK_7, SDLK_KP_7)},
    {PHONE(8),     KEYS(SDLK_8, SDLK_KP_8), AXIS(RIGHTY, +1)},
    {PHONE(9),     KEYS(SDLK_9, SDLK_KP_9)},
    {PHONE(STAR),  KEYS(SDLK_ASTERISK, SDLK_LEFTBRACKET, SDLK_KP_MULTIPLY), BUTTON(X)},
    {PHONE(POUND), KEYS(SDLK_HASH, SDLK_RIGHTBRACKET, SDLK_KP_DIVIDE),      BUTTON(Y)},
    {PHONE(SOFT1), KEYS(SDLK_F1, SDLK_q), BUTTON(LEFTSHOULDER)},
    {PHONE(SOFT2), KEYS(SDLK_F2, SDLK_w), BUTTON(RIGHTSHOULDER)},
    {WINDOW(SEND_KEY), KEYS(SDLK_TAB, SDLK_c)},
    {WINDOW(END_KEY),  KEYS(SDLK_BACKSPACE, SDLK_e)},

    {WINDOW(PAUSE),       KEYS(SDLK_F5, SDLK_p, SDLK_PAUSE), BUTTON(START)},
    {WINDOW(STEP),        KEYS(SDLK_F6, SDLK_n)},
    {WINDOW(STEP_BACK),   KEYS(SDLK_F4, SDLK_b)},
    {WINDOW(REWIND),      KEYS(SDLK_F3, SDLK_r),     AXIS(TRIGGERLEFT, +1)},
    {WINDOW(FAST),        KEYS(SDLK_PAGEUP, SDLK_f), AXIS(TRIGGERRIGHT, +1)},
    {WINDOW(SLOW),        KEYS(SDLK_PAGEDOWN, SDLK_z)},
    {WINDOW(STUDY),       KEYS(SDLK_F7, SDLK_d)},
    {WINDOW(OVERLAY),     KEYS(SDLK_o, SDLK_SEMICOLON)},
    {WINDOW(NEXT_HIT),    KEYS(SDLK_g, SDLK_COMMA)},
    {WINDOW(NEXT_WRONG),  KEYS(SDLK_x, SDLK_PERIOD)},
    {WINDOW(SAVE),        KEYS(SDLK_INSERT, SDLK_s)},
    {WINDOW(LOAD),        KEYS(SDLK_HOME, SDLK_l)},
    {WINDOW(SLOT),        KEYS(SDLK_END, SDLK_k)},
    {WINDOW(UNDO),        KEYS(SDLK_u, SDLK_DELETE)},
    {WINDOW(CALL),        KEYS(SDLK_F8)},
    {WINDOW(MUTE),        KEYS(SDLK_F9, SDLK_m)},
    {WINDOW(FULL_SCREEN), KEYS(SDLK_F11)},
    {WINDOW(SCREENSHOT),  KEYS(SDLK_F12)},
    {WINDOW(GIF),         KEYS(SDLK_v, SDLK_SCROLLLOCK)},
    {WINDOW(MENU),        KEYS(SDLK_t, SDLK_APPLICATION), BUTTON(GUIDE), SECOND_BUTTON(LEFTSTICK)},
    {WINDOW(HELP),        KEYS(SDLK_F10, SDLK_h, SDLK_QUESTION), BUTTON(BACK)},
    {WINDOW(DISMISS),     KEYS(SDLK_ESCAPE)},
};
/* clang-format on */

void midp_bindings_set_defaults(MidpBindings *bindings)
{
    MidpBinding *row = bindings->rows;
    for (size_t index = 0; index < SDL_arraysize(defaults); index++) {
        const SDL_Keycode *keys = defaults[index].keys;
        const int32_t *buttons = defaults[index].buttons;
        for (size_t choice = 0; choice < MOST_KEYS && keys[choice]; choice++)
            *row++ = (MidpBinding){{false, keys[choice]}, defaults[index].target};
        for (size_t choice = 0; choice < MOST_BUTTONS; choice++)
            if (buttons[choice])
                *row++ = (MidpBinding){{true, buttons[choice] - 1}, defaults[index].target};
    }
    bindings->count = (size_t)(row - bindings->rows);
}

/* Returns `bindings->count` if the key has no row. */
static size_t index_of(const MidpBindings *bindings, MidpHostKey key)
{
    size_t index = 0;
    while (index < bindings->count &&
           !midp_host_keys_are_equal(bindings->rows[index].host_key, key))
        index++;
    return index;
}

bool midp_bindings_set(MidpBindings *bindings, MidpBinding binding)
{
    size_t index = index_of(bindings, binding.host_key);
    if (index == MIDP_MAX_BINDINGS)
        return false;
    bindings->count += index == bindings->count;
    memmove(bindings->rows + 1, bindings->rows, index * sizeof binding);
    bindings->rows[0] = binding;
    return true;
}

const MidpTarget *midp_bindings_find(const MidpBindings *bindings, MidpHostKey key)
{
    size_t index = index_of(bindings, key);
    return index < bindings->count ? &bindings->rows[index].target : NULL;
}

/* The lowest rank is the best key to name in a hint. */
static int32_t hint_rank(MidpHostKey key)
{
    bool is_on_few_keyboards = key.number == SDLK_APPLICATION || key.number == SDLK_SCROLLLOCK;
    return key.is_button ? 3 : is_on_few_keyboards ? 2 : midp_host_key_edits_text(key);
}

MidpHostKeyName midp_bindings_target_hint(const MidpBindings *bindings, MidpTarget target)
{
    const MidpHostKey *best = NULL;
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++)
        if (midp_targets_are_equal(row->target, target) &&
            (!best || hint_rank(row->host_key) < hint_rank(*best)))
            best = &row->host_key;
    return best ? midp_host_key_name(*best) : (MidpHostKeyName){"No key"};
}

MidpHostKeyName midp_bindings_hint(const MidpBindings *bindings, MidpAction action)
{
    return midp_bindings_target_hint(bindings, (MidpTarget){.action = action});
}

MidpHostKeyName midp_bindings_phone_hint(const MidpBindings *bindings, MidpKey key)
{
    return midp_bindings_target_hint(bindings,
                                     (MidpTarget){.action = MIDP_ACTION_PHONE_KEY, .key = key});
}
