/* The Form of options, which every new game starts with. */
#include "game.h"

/* The Form's items, in order. */
enum { DIFFICULTY_GROUP, OVERLAY_GROUP, TEST_GROUP, GROUP_COUNT };

static MidpStatus add_group(Game *game, MidpForm *form, const char *label, const char *const *names,
                            int32_t count, int32_t selected)
{
    MidpChoiceGroup *group;
    MIDP_TRY(midp_choice_group_new_with_elements(game->phone, label, MIDP_CHOICE_EXCLUSIVE, names,
                                                 count, NULL, 0, &group));
    MIDP_TRY(midp_choice_group_set_selected_index(group, selected, true));
    MIDP_TRY(midp_form_append(form, midp_choice_group_as_item(group), NULL));
    midp_release(group);
    return MIDP_OK;
}

static MidpStatus read_form(const MidpForm *form, Options *options)
{
    int32_t selected[GROUP_COUNT];
    for (int32_t index = 0; index < GROUP_COUNT; index++) {
        MidpItem *item;
        MIDP_TRY(midp_form_get(form, index, &item));
        selected[index] = midp_choice_group_get_selected_index(midp_item_as_choice_group(item));
    }
    *options = (Options){.difficulty = (Difficulty)selected[DIFFICULTY_GROUP],
                         .blow_test = (BlowTest)selected[TEST_GROUP],
                         .shows_overlay = selected[OVERLAY_GROUP]};
    return MIDP_OK;
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    Game *game = context;
    if (command == game->menus.back)
        return menu_show(game);
    MIDP_TRY(read_form(midp_displayable_as_form(screen), &game->options));
    MIDP_TRY(menu_show(game));
    return menus_warn_unless_saved(game, options_save(game->phone, &game->options));
}

MidpStatus options_show(Game *game)
{
    static const char *const overlays[] = {"hidden", "shown"};
    const char *levels[DIFFICULTY_COUNT], *tests[TEST_COUNT];
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++)
        levels[level] = difficulty_name(level);
    for (BlowTest test = 0; test < TEST_COUNT; test++)
        tests[test] = blow_test_name(test);

    const Options *options = &game->options;
    MidpForm *form;
    MIDP_TRY(midp_form_new(game->phone, "Options", &form));
    MIDP_TRY(add_group(game, form, "Difficulty", levels, DIFFICULTY_COUNT, options->difficulty));
    MIDP_TRY(add_group(game, form, "Hit boxes", overlays, 2, options->shows_overlay));
    MIDP_TRY(add_group(game, form, "Hit test", tests, TEST_COUNT, options->blow_test));
    MIDP_TRY(midp_displayable_add_command(midp_form_as_displayable(form), game->menus.save));
    MIDP_TRY(menus_show(game, midp_form_as_displayable(form), command_action));
    midp_release(form);
    return MIDP_OK;
}
