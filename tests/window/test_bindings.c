#include "host/window/bindings.h"
#include "support/suite.h"

static const MidpBindings *defaults(void)
{
    static MidpBindings bindings;
    midp_bindings_set_defaults(&bindings);
    return &bindings;
}

static const MidpTarget *target_of(SDL_Keycode key)
{
    return midp_bindings_find(defaults(), (MidpHostKey){.number = key});
}

TEST(no_host_key_has_two_meanings)
{
    const MidpBindings *bindings = defaults();
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++)
        ck_assert_ptr_eq(midp_bindings_find(bindings, row->host_key), &row->target);
}

static bool has_key_that_is_no_letter(MidpTarget target)
{
    const MidpBindings *bindings = defaults();
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++)
        if (midp_targets_are_equal(row->target, target) && !row->host_key.is_button &&
            (row->host_key.number < SDLK_a || row->host_key.number > SDLK_z))
            return true;
    return false;
}

TEST(everything_can_be_reached_without_letters)
{
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        ck_assert_msg(has_key_that_is_no_letter((MidpTarget){MIDP_ACTION_PHONE_KEY, key, 0}), "%s",
                      midp_key_name(key));
    for (MidpAction action = MIDP_ACTION_PAUSE; action < MIDP_ACTION_COUNT; action++)
        ck_assert_msg(has_key_that_is_no_letter((MidpTarget){.action = action}), "%s",
                      midp_action_info(action)->name);
}

TEST(digits_are_on_the_top_row_and_the_numeric_pad)
{
    for (int digit = 0; digit <= 9; digit++) {
        SDL_Keycode on_pad = digit == 0 ? SDLK_KP_0 : SDLK_KP_1 + digit - 1;
        ck_assert_int_eq(target_of(SDLK_0 + digit)->key, MIDP_KEY_0 + digit);
        ck_assert_int_eq(target_of(on_pad)->key, MIDP_KEY_0 + digit);
    }
}

TEST(other_keys_do_nothing)
{
    ck_assert_ptr_null(target_of(SDLK_y));
    ck_assert_ptr_null(target_of(SDLK_UNKNOWN));
}

TEST(a_name_that_the_help_shows_works_in_the_config_file)
{
    const MidpBindings *bindings = defaults();
    for (const MidpBinding *row = bindings->rows; row < bindings->rows + bindings->count; row++) {
        MidpHostKey found = {.is_button = row->host_key.is_button};
        ck_assert(midp_host_key_find(midp_host_key_name(row->host_key).text, &found));
        ck_assert_int_eq(found.number, row->host_key.number);
    }
}

TEST(a_hint_names_a_key_in_force_and_prefers_one_that_never_types)
{
    MidpBindings bindings = *defaults();
    static const struct {
        SDL_Keycode taken_away;
        const char *hint;
    } steps[] = {{SDLK_x, "F5"}, {SDLK_F5, "Pause"}, {SDLK_PAUSE, "P"}, {SDLK_p, "Start"}};
    for (int index = 0; index < COUNT(steps); index++) {
        midp_bindings_set(&bindings, (MidpBinding){.host_key.number = steps[index].taken_away});
        MidpHostKeyName hint = midp_bindings_hint(&bindings, MIDP_ACTION_PAUSE);
        ck_assert_str_eq(hint.text, steps[index].hint);
    }
}
