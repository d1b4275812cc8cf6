/* The Canvas on which the fight is played: its keys, its commands and its paint. */
#include "game.h"

#include <stdio.h>

/* The last blows are still being thrown when a game ends. They must not start the next one. */
enum { ENDING_TIME = 2000 };

/* The usual test is named for this long after it is chosen. Any other stays named. */
enum { NAMING_TIME = 2000 };

/* ---- Modes, keys and commands ---- */

static MidpStatus set_mode(Game *game, Mode mode)
{
    Play *play = &game->play;
    MidpDisplayable *screen = midp_canvas_as_displayable(play->canvas);
    game->mode = mode;
    play->pressed = 0;
    midp_displayable_remove_command(screen, play->pause);
    midp_displayable_remove_command(screen, play->resume);
    midp_displayable_remove_command(screen, play->again);
    midp_displayable_remove_command(screen, play->name);
    midp_displayable_remove_command(screen, play->quit);
    if (mode == MODE_PLAYING)
        return midp_displayable_add_command(screen, play->pause);
    MidpCommand *ending = game->new_score ? play->name : play->again;
    MIDP_TRY(midp_displayable_add_command(screen, mode == MODE_PAUSED ? play->resume : ending));
    return midp_displayable_add_command(screen, play->quit);
}

MidpStatus play_begin(Game *game)
{
    MIDP_TRY(view_load_fighters(&game->view, game->phone, ROLE_COUNT - 1));
    MIDP_TRY(world_begin(&game->world, game->phone, game->random));
    game->world.difficulty = game->options.difficulty;
    game->world.blow_test = game->options.blow_test;
    game->play.shows_overlay = game->options.shows_overlay;
    game->play.names_test_until = 0;
    game->new_score = NULL;
    view_follow(&game->view, &game->world, true);
    game_show(game, MODE_PLAYING, midp_canvas_as_displayable(game->play.canvas));
    return set_mode(game, MODE_PLAYING);
}

MidpStatus play_pause(Game *game)
{
    return game->mode == MODE_PLAYING ? set_mode(game, MODE_PAUSED) : MIDP_OK;
}

static uint32_t bit(int32_t action)
{
    return UINT32_C(1) << action;
}

static int32_t axis(uint32_t keys, int32_t back, int32_t forth)
{
    return ((keys & bit(forth)) != 0) - ((keys & bit(back)) != 0);
}

static Controls take_controls(Play *play)
{
    uint32_t keys = play->held | play->pressed;
    Controls controls = {.x = axis(keys, MIDP_CANVAS_LEFT, MIDP_CANVAS_RIGHT),
                         .y = axis(keys, MIDP_CANVAS_UP, MIDP_CANVAS_DOWN),
                         .attack_pressed = play->pressed & bit(MIDP_CANVAS_FIRE),
                         .attack_held = play->held & bit(MIDP_CANVAS_FIRE)};
    play->pressed = 0;
    return controls;
}

static MidpStatus end_game(Game *game)
{
    MIDP_TRY(scores_enter(game));
    return set_mode(game, MODE_OVER);
}

static MidpStatus leave_ending(Game *game)
{
    return game->new_score ? scores_ask_name(game) : play_begin(game);
}

/* A game that is given up counts for nothing, unless it was already decided. */
static MidpStatus quit(Game *game)
{
    bool was_decided = game->mode == MODE_PAUSED && game->world.result != FIGHTING;
    if (was_decided)
        return end_game(game);
    title_show(game);
    return MIDP_OK;
}

MidpStatus play_tick(Game *game)
{
    World *world = &game->world;
    if (game->mode == MODE_PAUSED)
        return MIDP_OK;
    MIDP_TRY(world_tick(world, take_controls(&game->play)));
    view_follow(&game->view, world, false);
    if (game->mode == MODE_PLAYING && world->result != FIGHTING &&
        world->time - world->ended_at >= ENDING_TIME)
        return end_game(game);
    return MIDP_OK;
}

static void choose_next_test(Game *game)
{
    World *world = &game->world;
    world->blow_test = (BlowTest)((world->blow_test + 1) % TEST_COUNT);
    game->play.names_test_until = world->time + NAMING_TIME;
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    Game *game = context;
    Play *play = &game->play;
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(play->canvas, key_code, &action));
    if (key_code == MIDP_CANVAS_KEY_NUM0)
        play->shows_overlay = !play->shows_overlay;
    if (key_code == MIDP_CANVAS_KEY_STAR)
        choose_next_test(game);
    if (action == MIDP_CANVAS_FIRE && game->mode == MODE_PAUSED)
        return set_mode(game, MODE_PLAYING);
    if (action == MIDP_CANVAS_FIRE && game->mode == MODE_OVER)
        return leave_ending(game);
    play->held |= bit(action);
    play->pressed |= bit(action);
    return MIDP_OK;
}

static MidpStatus key_released(void *context, int32_t key_code)
{
    Game *game = context;
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(game->play.canvas, key_code, &action));
    game->play.held &= ~bit(action);
    return MIDP_OK;
}

/* A hidden Canvas hears of no releases, so let go of every key now. */
static MidpStatus hide_notify(void *context)
{
    Game *game = context;
    game->play.held = 0;
    return play_pause(game);
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    (void)screen;
    Game *game = context;
    if (command == game->play.pause)
        return play_pause(game);
    if (command == game->play.resume)
        return set_mode(game, MODE_PLAYING);
    return command == game->play.quit ? quit(game) : leave_ending(game);
}

/* ---- Painting ---- */

/* The band across a fight that is paused, won or lost. */
static MidpStatus draw_notice(const Game *game, MidpGraphics *g)
{
    const View *view = &game->view;
    bool paused = game->mode == MODE_PAUSED, won = game->world.result == WON;
    int32_t heading = midp_font_get_height(view->bold_font);
    int32_t line = midp_font_get_height(view->font), padding = view->scale == 1 ? 4 : 2;
    int32_t height = heading + 2 * line + 2 * padding;
    int32_t room = view_y(view, -kinds[HERO].height) - hud_height(view) - height;
    int32_t top = hud_height(view) + clamp(room / 2, 0, INT32_MAX);

    view_fill(g, view->palette->highlight, (ActorBox){0, top, view->width, height});
    view_fill(g, view->palette->panel, (ActorBox){0, top + 1, view->width, height - 2});
    midp_graphics_set_font(g, view->bold_font);
    midp_graphics_set_color(g, view->palette->highlight);
    const char *brief = paused ? "PAUSED" : won ? "YOU WIN!" : "GAME OVER";
    MIDP_TRY(view_draw_line(view, g, !paused && won ? "THE STREET IS SAFE!" : brief, brief,
                            top + padding));

    char score[24], long_score[32];
    snprintf(score, sizeof score, "Score %d", game->world.score);
    snprintf(long_score, sizeof long_score, "High score: %d", game->world.score);
    int32_t y = top + padding + heading;
    midp_graphics_set_font(g, view->font);
    midp_graphics_set_color(g, view->palette->text);
    MIDP_TRY(view_draw_line(view, g, game->new_score ? long_score : score, score, y));
    if (paused)
        return view_draw_line(view, g, "FIRE or 5: resume", "5: resume", y + line);
    if (game->new_score)
        return view_draw_line(view, g, "FIRE or 5: enter your name", "5: enter name", y + line);
    return view_draw_line(view, g, "FIRE or 5: play again", "5: play again", y + line);
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    const Game *game = context;
    const World *world = &game->world;
    View view = game->view;
    if (world->shake > 0)
        view.camera += world->shake > 80 ? -2 : 2;

    MIDP_TRY(scene_draw(&view, g, world));
    if (game->play.shows_overlay || world->blow_test != TEST_CENTRE ||
        world->time < game->play.names_test_until)
        MIDP_TRY(hud_draw_test(&view, g, world->blow_test));
    if (game->play.shows_overlay)
        MIDP_TRY(overlay_draw(&view, g, world));
    MIDP_TRY(hud_draw(&game->view, g, world));
    /* A pause is the time to study the overlay, so no notice may cover it. */
    bool studying = game->mode == MODE_PAUSED && game->play.shows_overlay;
    return game->mode == MODE_PLAYING || studying ? MIDP_OK : draw_notice(game, g);
}

MidpStatus play_create(Game *game)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint,
                                                  .key_pressed = key_pressed,
                                                  .key_released = key_released,
                                                  .hide_notify = hide_notify};
    Play *play = &game->play;
    MIDP_TRY(midp_canvas_new(game->phone, &callbacks, game, &play->canvas));
    MIDP_TRY(midp_command_new(game->phone, "Pause", MIDP_COMMAND_SCREEN, 1, &play->pause));
    MIDP_TRY(midp_command_new(game->phone, "Resume", MIDP_COMMAND_SCREEN, 1, &play->resume));
    MIDP_TRY(midp_command_new(game->phone, "Again", MIDP_COMMAND_SCREEN, 1, &play->again));
    MIDP_TRY(midp_command_new(game->phone, "Name", MIDP_COMMAND_SCREEN, 1, &play->name));
    MIDP_TRY(midp_command_new(game->phone, "Quit", MIDP_COMMAND_STOP, 1, &play->quit));
    return midp_displayable_set_command_listener(midp_canvas_as_displayable(play->canvas),
                                                 command_action, game);
}
