/* What a Canvas can say about key codes and game actions. */
#include <midp/canvas.h>

#include "phone/state.h"

static const int32_t actions[MIDP_KEY_COUNT] = {
    [MIDP_KEY_1] = MIDP_CANVAS_GAME_A,    [MIDP_KEY_2] = MIDP_CANVAS_UP,
    [MIDP_KEY_3] = MIDP_CANVAS_GAME_B,    [MIDP_KEY_4] = MIDP_CANVAS_LEFT,
    [MIDP_KEY_5] = MIDP_CANVAS_FIRE,      [MIDP_KEY_6] = MIDP_CANVAS_RIGHT,
    [MIDP_KEY_7] = MIDP_CANVAS_GAME_C,    [MIDP_KEY_8] = MIDP_CANVAS_DOWN,
    [MIDP_KEY_9] = MIDP_CANVAS_GAME_D,    [MIDP_KEY_UP] = MIDP_CANVAS_UP,
    [MIDP_KEY_DOWN] = MIDP_CANVAS_DOWN,   [MIDP_KEY_LEFT] = MIDP_CANVAS_LEFT,
    [MIDP_KEY_RIGHT] = MIDP_CANVAS_RIGHT, [MIDP_KEY_FIRE] = MIDP_CANVAS_FIRE,
};

static MidpPhone *phone_of(const MidpCanvas *canvas)
{
    return ((const MidpObject *)canvas)->phone;
}

/* NULL for any key but the device's send and end keys. */
static const char *call_key_name(const MidpDevice *device, int32_t key_code)
{
    if (key_code == device->send_key_code)
        return "SEND";
    return key_code == device->end_key_code ? "END" : NULL;
}

/* `key` is MIDP_KEY_COUNT for a key that has only a code. A phone that has been sent one has more
 * keys than its table, so from then on any code may be a key. */
static MidpStatus find_key(MidpPhone *phone, int32_t key_code, MidpKey *key)
{
    for (*key = 0; *key < MIDP_KEY_COUNT; ++*key)
        if (key_code != 0 && midp_device_key_code(&phone->device, *key) == key_code)
            return MIDP_OK;
    if (key_code != 0 && (phone->input.has_had_code || call_key_name(&phone->device, key_code)))
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%s has no key with the code %d",
                     phone->device.name, key_code);
}

MidpStatus midp_canvas_get_game_action(const MidpCanvas *canvas, int32_t key_code,
                                       int32_t *game_action)
{
    MidpKey key;
    MIDP_TRY(find_key(phone_of(canvas), key_code, &key));
    *game_action = key < MIDP_KEY_COUNT ? actions[key] : 0;
    return MIDP_OK;
}

MidpStatus midp_canvas_get_key_code(const MidpCanvas *canvas, int32_t game_action,
                                    int32_t *key_code)
{
    MidpPhone *phone = phone_of(canvas);
    /* From the end, to prefer the arrows to the digits. */
    for (int key = MIDP_KEY_COUNT - 1; key >= 0; key--) {
        int32_t code = midp_device_key_code(&phone->device, (MidpKey)key);
        if (game_action != 0 && actions[key] == game_action && code != 0) {
            *key_code = code;
            return MIDP_OK;
        }
    }
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a game action",
                     game_action);
}

MidpStatus midp_canvas_get_key_name(const MidpCanvas *canvas, int32_t key_code, const char **name)
{
    MidpKey key;
    MIDP_TRY(find_key(phone_of(canvas), key_code, &key));
    const char *call_key = call_key_name(&phone_of(canvas)->device, key_code);
    if (key == MIDP_KEY_COUNT)
        *name = call_key ? call_key : "OTHER";
    else
        *name = key == MIDP_KEY_STAR ? "*" : key == MIDP_KEY_POUND ? "#" : midp_key_name(key);
    return MIDP_OK;
}
