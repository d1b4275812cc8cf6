#include "host/window/host_keys.h"

#include <SDL.h>

#define AXIS(name, is_positive) MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_##name, is_positive)

/* Names that are shorter or plainer than SDL's. For keys and true buttons, those work too. */
static const struct {
    MidpHostKey key;
    const char *name;
} names[] = {
    {{false, SDLK_RETURN}, "Enter"},
    {{false, SDLK_ESCAPE}, "Esc"},
    {{false, SDLK_PAGEUP}, "PgUp"},
    {{false, SDLK_PAGEDOWN}, "PgDn"},
    {{false, SDLK_INSERT}, "Ins"},
    {{true, SDL_CONTROLLER_BUTTON_A}, "A"},
    {{true, SDL_CONTROLLER_BUTTON_B}, "B"},
    {{true, SDL_CONTROLLER_BUTTON_X}, "X"},
    {{true, SDL_CONTROLLER_BUTTON_Y}, "Y"},
    {{true, SDL_CONTROLLER_BUTTON_BACK}, "Back"},
    {{true, SDL_CONTROLLER_BUTTON_START}, "Start"},
    {{true, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, "Left shoulder"},
    {{true, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, "Right shoulder"},
    {{true, SDL_CONTROLLER_BUTTON_LEFTSTICK}, "Left stick click"},
    {{true, SDL_CONTROLLER_BUTTON_RIGHTSTICK}, "Right stick click"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_UP}, "D-pad up"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, "D-pad down"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, "D-pad left"},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, "D-pad right"},
    {{true, AXIS(LEFTY, 0)}, "Left stick up"},
    {{true, AXIS(LEFTY, 1)}, "Left stick down"},
    {{true, AXIS(LEFTX, 0)}, "Left stick left"},
    {{true, AXIS(LEFTX, 1)}, "Left stick right"},
    {{true, AXIS(RIGHTY, 0)}, "Right stick up"},
    {{true, AXIS(RIGHTY, 1)}, "Right stick down"},
    {{true, AXIS(RIGHTX, 0)}, "Right stick left"},
    {{true, AXIS(RIGHTX, 1)}, "Right stick right"},
    {{true, AXIS(TRIGGERLEFT, 1)}, "Left trigger"},
    {{true, AXIS(TRIGGERRIGHT, 1)}, "Right trigger"},
};

MidpHostKeyName midp_host_key_name(MidpHostKey key)
{
    const char *text = key.is_button ? SDL_GameControllerGetStringForButton(key.number)
                                     : SDL_GetKeyName(key.number);
    for (size_t index = 0; index < SDL_arraysize(names); index++)
        if (names[index].key.is_button == key.is_button && names[index].key.number == key.number)
            text = names[index].name;
    MidpHostKeyName name;
    SDL_utf8strlcpy(name.text, text ? text : "", sizeof name.text);
    return name;
}

/* A key's code is its small letter, and SDL knows the capitals of ASCII only. */
static SDL_Keycode small_letter(SDL_Keycode key)
{
    bool is_latin = key >= 0xC0 && key <= 0xDE && key != 0xD7;
    bool is_greek = key >= 0x391 && key <= 0x3A9, is_cyrillic = key >= 0x410 && key <= 0x42F;
    if (key >= 0x400 && key <= 0x40F)
        return key + 0x50;
    return is_latin || is_greek || is_cyrillic ? key + 0x20 : key;
}

static SDL_Keycode find_keycode(const char *name)
{
    /* The # itself starts a comment, and SDL has no space in the others. */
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
    return small_letter(SDL_GetKeyFromName(name));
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

bool midp_host_key_types(MidpHostKey key)
{
    SDL_Keycode code = key.number;
    bool is_on_numeric_pad =
        code >= SDLK_KP_DIVIDE && code <= SDLK_KP_PERIOD && code != SDLK_KP_ENTER;
    return !key.is_button && (code == SDLK_BACKSPACE || is_on_numeric_pad ||
                              (code >= SDLK_SPACE && !(code & SDLK_SCANCODE_MASK)));
}
