/* The menu, the help, and what all of the standard screens here have in common. */
#include "game.h"

MidpStatus menus_show(Game *game, MidpDisplayable *screen, MidpCommandListener listener)
{
    MIDP_TRY(midp_displayable_add_command(screen, game->menus.back));
    MIDP_TRY(midp_displayable_set_command_listener(screen, listener, game));
    game_show(game, MODE_MENUS, screen);
    return MIDP_OK;
}

MidpStatus menus_warn(Game *game, const char *title, const char *text)
{
    MidpAlert *alert;
    MIDP_TRY(midp_alert_new_with_content(game->phone, title, text, NULL, MIDP_ALERT_TYPE_WARNING,
                                         &alert));
    MIDP_TRY(midp_alert_set_timeout(alert, MIDP_ALERT_FOREVER));
    MIDP_TRY(midp_display_set_current_alert(game->display, alert, game->screen));
    midp_release(alert);
    return MIDP_OK;
}

MidpStatus menus_warn_unless_saved(Game *game, MidpStatus saving)
{
    if (saving == MIDP_OK)
        return MIDP_OK;
    return menus_warn(game, "Not saved",
                      saving == MIDP_RECORD_STORE_FULL_EXCEPTION
                          ? "No room. The change will be lost when you exit."
                          : "Saving failed. The change will be lost when you exit.");
}

MidpStatus menus_add_text(Game *game, MidpForm *form, const char *label, const char *text)
{
    MidpStringItem *item;
    MIDP_TRY(midp_string_item_new(game->phone, label, text, &item));
    MIDP_TRY(midp_form_append(form, midp_string_item_as_item(item), NULL));
    midp_release(item);
    return MIDP_OK;
}

MidpStatus menus_go_back(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    (void)command, (void)screen;
    return menu_show(context);
}

/* ---- The help ---- */

static const struct {
    const char *label, *text;
} topics[] = {
    {"Goal:", "Clear the street of nine waves of monsters."},
    {"Move:", "Arrows, or 2 4 6 8."},
    {"Hit:", "FIRE or 5. Keep it up for two punches and a kick."},
    {"Danger:", "A monster with a ! is about to strike. Hit it first, or step out of its lane."},
    {"Food:", "Walk over an apple or a chicken to heal."},
    {"Hit boxes:", "0 shows them, and why a blow missed."},
    {"Hit test:", "* changes the test that decides your blows."},
};

static MidpStatus help_show(Game *game)
{
    MidpForm *form;
    MIDP_TRY(midp_form_new(game->phone, "Help", &form));
    for (size_t index = 0; index < sizeof topics / sizeof topics[0]; index++)
        MIDP_TRY(menus_add_text(game, form, topics[index].label, topics[index].text));
    MIDP_TRY(menus_show(game, midp_form_as_displayable(form), menus_go_back));
    midp_release(form);
    return MIDP_OK;
}

/* ---- The menu ---- */

static const struct {
    const char *label;
    MidpStatus (*choose)(Game *game);
} rows[] = {
    {"Play", play_begin},
    {"Options", options_show},
    {"High scores", scores_show},
    {"Help", help_show},
};

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    (void)screen;
    Game *game = context;
    if (command == MIDP_LIST_SELECT_COMMAND(game->phone))
        return rows[midp_list_get_selected_index(game->menus.list)].choose(game);
    title_show(game);
    return MIDP_OK;
}

MidpStatus menu_show(Game *game)
{
    return menus_show(game, midp_list_as_displayable(game->menus.list), command_action);
}

/* Only the List is kept, for its selection. The other screens are made each time they are shown. */
MidpStatus menus_create(Game *game)
{
    Menus *menus = &game->menus;
    MIDP_TRY(midp_command_new(game->phone, "Back", MIDP_COMMAND_BACK, 1, &menus->back));
    MIDP_TRY(midp_command_new(game->phone, "Save", MIDP_COMMAND_OK, 1, &menus->save));
    MIDP_TRY(midp_list_new(game->phone, "Goblin Street", MIDP_CHOICE_IMPLICIT, &menus->list));
    for (size_t index = 0; index < sizeof rows / sizeof rows[0]; index++)
        MIDP_TRY(midp_list_append(menus->list, rows[index].label, NULL, NULL));
    return MIDP_OK;
}
