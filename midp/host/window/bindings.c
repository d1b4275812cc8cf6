#include "host/window/bindings.h"

#include <string.h>

#define PHONE(name) .meaning = {.action = MIDP_ACTION_PHONE_KEY, .key = MIDP_KEY_##name}
#define WINDOW(name) .meaning = {.action = MIDP_ACTION_##name}
#define KEYS(...) .keys = {__VA_ARGS__}
/* A button is kept as its number plus one, so that 0 is none. */
#define BUTTON(name) .buttons[0] = (1 + SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, sign)                                                                           \
    .buttons[1] = (1 + MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_##name, (sign) > 0))

enum { MOST_KEYS = 3, MOST_BUTTONS = 2 };

/* Each row has a key that is not a letter, so that it stays in reach while letters type text.
 * Delete alone does nothing then, since it may be meant for the text. */
/* clang-format off */
static const struct {
    MidpMeaning meaning;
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
    {WINDOW(SAVE),        KEYS(SDLK_INSERT, SDLK_s)},
    {WINDOW(LOAD),        KEYS(SDLK_HOME, SDLK_l)},
    {WINDOW(SLOT),        KEYS(SDLK_END, SDLK_k)},
    {WINDOW(UNDO),        KEYS(SDLK_u, SDLK_DELETE)},
    {WINDOW(CALL),        KEYS(SDLK_F8)},
    {WINDOW(MUTE),        KEYS(SDLK_F9, SDLK_m)},
    {WINDOW(FULL_SCREEN), KEYS(SDLK_F11)},
    {WINDOW(SCREENSHOT),  KEYS(SDLK_F12)},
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
            *row++ = (MidpBinding){{false, keys[choice]}, defaults[index].meaning};
        for (size_t choice = 0; choice < MOST_BUTTONS; choice++)
            if (buttons[choice])
                *row++ = (MidpBinding){{true, buttons[choice] - 1}, defaults[index].meaning};
    }
    bindings->count = (size_t)(row - bindings->rows);
}

/* The count, if the key has no row. */
static size_t index_of(const MidpBindings *bindings, MidpHostKey key)
{
    size_t index = 0;
    while (index < bindings->count && (bindings->rows[index].host_key.number != key.number ||
                                       bindings->rows[index].host_key.is_button != key.is_button))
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

const MidpMeaning *midp_bindings_find(const MidpBindings *bindings, MidpHostKey key)
{
    size_t index = index_of(bindings, key);
    return index < bindings->count ? &bindings->rows[index].meaning : NULL;
}

static int32_t awkwardness(MidpHostKey key)
{
    return key.is_button ? 2 : midp_host_key_types(key);
}

static MidpHostKeyName hint(const MidpBindings *bindings, MidpMeaning meaning)
{
    const MidpHostKey *best = NULL;
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++)
        if (midp_meanings_are_equal(row->meaning, meaning) &&
            (!best || awkwardness(row->host_key) < awkwardness(*best)))
            best = &row->host_key;
    return best ? midp_host_key_name(*best) : (MidpHostKeyName){"No key"};
}

MidpHostKeyName midp_bindings_hint(const MidpBindings *bindings, MidpAction action)
{
    return hint(bindings, (MidpMeaning){.action = action});
}

MidpHostKeyName midp_bindings_phone_hint(const MidpBindings *bindings, MidpKey key)
{
    return hint(bindings, (MidpMeaning){.action = MIDP_ACTION_PHONE_KEY, .key = key});
}
