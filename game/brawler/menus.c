/* The standard screens: the menu, the options, the high scores, the help and the warnings. */
#include "game.h"

#include <stdio.h>
#include <string.h>

/* ---- What the screens have in common ---- */

/* Gives a standard screen the Back command and its listener, and shows it. */
static MidpStatus show_screen(Game *game, MidpDisplayable *screen, MidpCommandListener listener)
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

static MidpStatus warn_unless_saved(Game *game, MidpStatus saving)
{
    if (saving == MIDP_OK)
        return MIDP_OK;
    return menus_warn(game, "Not saved",
                      saving == MIDP_RECORD_STORE_FULL_EXCEPTION
                          ? "No room. The change will be lost when you exit."
                          : "Saving failed. The change will be lost when you exit.");
}

static MidpStatus add_text(Game *game, MidpForm *form, const char *label, const char *text)
{
    MidpStringItem *item;
    MIDP_TRY(midp_string_item_new(game->phone, label, text, &item));
    MIDP_TRY(midp_form_append(form, midp_string_item_as_item(item), NULL));
    midp_release(item);
    return MIDP_OK;
}

/* The listener for a screen that has no other command. */
static MidpStatus go_back(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    (void)command, (void)screen;
    return menu_show(context);
}

/* ---- The options, which every new game starts with ---- */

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

static MidpStatus options_command(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    Game *game = context;
    if (command == game->menus.back)
        return menu_show(game);
    MIDP_TRY(read_form(midp_displayable_as_form(screen), &game->options));
    MIDP_TRY(menu_show(game));
    return warn_unless_saved(game, options_save(game->phone, &game->options));
}

static MidpStatus options_show(Game *game)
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
    MIDP_TRY(show_screen(game, midp_form_as_displayable(form), options_command));
    midp_release(form);
    return MIDP_OK;
}

/* ---- The high scores, and the box in which a new one gets its name ---- */

/* Returns its row, or NULL if it is too low. Of two equal scores the older stays ahead. */
static Score *insert_score(Scores *scores, Score score)
{
    int32_t place = 0;
    while (place < scores->count && scores->best[place].points >= score.points)
        place++;
    if (place == SCORE_COUNT || score.points == 0)
        return NULL;
    scores->count = clamp(scores->count + 1, 0, SCORE_COUNT);
    for (int32_t index = scores->count - 1; index > place; index--)
        scores->best[index] = scores->best[index - 1];
    scores->best[place] = score;
    return &scores->best[place];
}

/* It is saved at once, under the last name, so that a player who walks away loses nothing. */
MidpStatus scores_enter(Game *game)
{
    Score score = {.points = game->world.score, .difficulty = game->world.difficulty};
    memcpy(score.name, game->scores.last_name, NAME_SIZE);
    game->new_score = insert_score(&game->scores, score);
    if (!game->new_score)
        return MIDP_OK;
    return warn_unless_saved(game, scores_save(game->phone, &game->scores));
}

static MidpStatus add_score_row(Game *game, MidpForm *form, int32_t place)
{
    const Score *score = &game->scores.best[place];
    char label[32], text[NAME_SIZE + 16];
    snprintf(label, sizeof label, "%d. %05d", place + 1, score->points);
    const char *name = score->name[0] ? score->name : "Hero";
    if (score->difficulty == NORMAL)
        snprintf(text, sizeof text, "%s", name);
    else
        snprintf(text, sizeof text, "%s (%s)", name, difficulty_name(score->difficulty));
    return add_text(game, form, label, text);
}

static MidpStatus scores_show(Game *game)
{
    MidpForm *form;
    MIDP_TRY(midp_form_new(game->phone, "High scores", &form));
    if (game->scores.count == 0)
        MIDP_TRY(midp_form_append_string(form, "None yet.", NULL));
    for (int32_t place = 0; place < game->scores.count; place++)
        MIDP_TRY(add_score_row(game, form, place));
    MIDP_TRY(show_screen(game, midp_form_as_displayable(form), go_back));
    midp_release(form);
    return MIDP_OK;
}

static MidpStatus name_entered(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    Game *game = context;
    if (command == game->menus.back)
        return scores_show(game);
    const char *name = midp_text_box_get_string(midp_displayable_as_text_box(screen));
    snprintf(game->scores.last_name, NAME_SIZE, "%s", name);
    snprintf(game->new_score->name, NAME_SIZE, "%s", name);
    MIDP_TRY(scores_show(game));
    return warn_unless_saved(game, scores_save(game->phone, &game->scores));
}

MidpStatus scores_ask_name(Game *game)
{
    MidpTextBox *box;
    MIDP_TRY(
        midp_text_box_new(game->phone, "Your name", NULL, NAME_LENGTH, MIDP_TEXT_FIELD_ANY, &box));
    /* A damaged name may be too long for the box, which then stays empty. */
    (void)midp_text_box_set_string(box, game->scores.last_name);
    MIDP_TRY(midp_displayable_add_command(midp_text_box_as_displayable(box), game->menus.save));
    MIDP_TRY(show_screen(game, midp_text_box_as_displayable(box), name_entered));
    midp_release(box);
    return MIDP_OK;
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
        MIDP_TRY(add_text(game, form, topics[index].label, topics[index].text));
    MIDP_TRY(show_screen(game, midp_form_as_displayable(form), go_back));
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

static MidpStatus menu_command(void *context, MidpCommand *command, MidpDisplayable *screen)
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
    return show_screen(game, midp_list_as_displayable(game->menus.list), menu_command);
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
