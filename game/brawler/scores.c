/* The table of high scores, and the box in which a new one gets its name. */
#include "game.h"

#include <stdio.h>
#include <string.h>

/* Returns its row, or NULL if it is too low. Of two equal scores the older stays ahead. */
static Score *insert(Scores *scores, Score score)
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
    game->new_score = insert(&game->scores, score);
    if (!game->new_score)
        return MIDP_OK;
    return menus_warn_unless_saved(game, scores_save(game->phone, &game->scores));
}

static MidpStatus add_row(Game *game, MidpForm *form, int32_t place)
{
    const Score *score = &game->scores.best[place];
    char label[32], text[NAME_SIZE + 16];
    snprintf(label, sizeof label, "%d. %05d", place + 1, score->points);
    const char *name = score->name[0] ? score->name : "Hero";
    if (score->difficulty == NORMAL)
        snprintf(text, sizeof text, "%s", name);
    else
        snprintf(text, sizeof text, "%s (%s)", name, difficulty_name(score->difficulty));
    return menus_add_text(game, form, label, text);
}

MidpStatus scores_show(Game *game)
{
    MidpForm *form;
    MIDP_TRY(midp_form_new(game->phone, "High scores", &form));
    if (game->scores.count == 0)
        MIDP_TRY(midp_form_append_string(form, "None yet.", NULL));
    for (int32_t place = 0; place < game->scores.count; place++)
        MIDP_TRY(add_row(game, form, place));
    MIDP_TRY(menus_show(game, midp_form_as_displayable(form), menus_go_back));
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
    return menus_warn_unless_saved(game, scores_save(game->phone, &game->scores));
}

MidpStatus scores_ask_name(Game *game)
{
    MidpTextBox *box;
    MIDP_TRY(
        midp_text_box_new(game->phone, "Your name", NULL, NAME_LENGTH, MIDP_TEXT_FIELD_ANY, &box));
    /* A damaged name may be too long for the box, which then stays empty. */
    (void)midp_text_box_set_string(box, game->scores.last_name);
    MIDP_TRY(midp_displayable_add_command(midp_text_box_as_displayable(box), game->menus.save));
    MIDP_TRY(menus_show(game, midp_text_box_as_displayable(box), name_entered));
    midp_release(box);
    return MIDP_OK;
}
