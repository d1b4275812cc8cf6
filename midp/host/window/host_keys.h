/* The keys of the computer's keyboard and the buttons of its game controllers, and their names. */
#ifndef MIDP_HOST_WINDOW_HOST_KEYS_H
#define MIDP_HOST_WINDOW_HOST_KEYS_H

#include <SDL_gamecontroller.h>
#include <SDL_keycode.h>
#include <stdbool.h>

/* After SDL's own buttons come the axes, each as two buttons: one for either end. */
#define MIDP_AXIS_BUTTON(axis, is_positive) (SDL_CONTROLLER_BUTTON_MAX + 2 * (axis) + (is_positive))
enum { MIDP_BUTTON_COUNT = MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_MAX, 0) };

typedef struct {
    bool is_button;
    int32_t number; /* a button, or else an SDL_Keycode. A character is its own keycode. */
} MidpHostKey;

typedef struct {
    char text[32];
} MidpHostKeyName;

MidpHostKeyName midp_host_key_name(MidpHostKey key);

/* Sets the number from a name in any letter case. Returns false if there is no such key. */
bool midp_host_key_find(const char *name, MidpHostKey *key);

/* Whether a text field takes the key for itself. */
bool midp_host_key_types(MidpHostKey key);

#endif
