#include "host/window/bindings.h"
#include "support/suite.h"

TEST(no_host_key_has_two_meanings)
{
    const MidpBinding *binding;
    for (size_t index = 0; (binding = midp_binding_at(index)); index++)
        for (int choice = 0; choice < MIDP_BINDING_MAX_HOST_KEYS; choice++)
            if (binding->host_keys[choice] != SDLK_UNKNOWN)
                ck_assert_ptr_eq(midp_binding_find(binding->host_keys[choice]), binding);
}

static bool has_key_that_is_no_letter(MidpAction action, MidpKey key)
{
    const MidpBinding *binding;
    for (size_t index = 0; (binding = midp_binding_at(index)); index++) {
        for (int choice = 0; choice < MIDP_BINDING_MAX_HOST_KEYS; choice++) {
            SDL_Keycode host_key = binding->host_keys[choice];
            if (binding->action == action && binding->key == key && host_key != SDLK_UNKNOWN &&
                (host_key < SDLK_a || host_key > SDLK_z))
                return true;
        }
    }
    return false;
}

TEST(everything_can_be_reached_without_letters)
{
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        ck_assert_msg(has_key_that_is_no_letter(MIDP_ACTION_PHONE_KEY, key), "%s",
                      midp_key_name(key));
    for (MidpAction action = MIDP_ACTION_PAUSE; action <= MIDP_ACTION_DISMISS; action++)
        ck_assert_msg(has_key_that_is_no_letter(action, MIDP_KEY_COUNT), "action %d", action);
}

TEST(digits_are_on_the_top_row_and_the_numeric_pad)
{
    for (int digit = 0; digit <= 9; digit++) {
        SDL_Keycode on_pad = digit == 0 ? SDLK_KP_0 : SDLK_KP_1 + digit - 1;
        ck_assert_int_eq(midp_binding_find(SDLK_0 + digit)->key, MIDP_KEY_0 + digit);
        ck_assert_int_eq(midp_binding_find(on_pad)->key, MIDP_KEY_0 + digit);
    }
}

TEST(other_keys_do_nothing)
{
    ck_assert_ptr_null(midp_binding_find(SDLK_x));
    ck_assert_ptr_null(midp_binding_find(SDLK_UNKNOWN));
}
