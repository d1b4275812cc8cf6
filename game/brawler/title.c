/* The Canvas of the title: the logo, a chase, and which keys do what. */
#include "game.h"

enum {
    HELP_TURN_TIME = 2400,
    PAVEMENT = 24,    /* how much ground shows above the help */
    SIGN_HEIGHT = 64, /* the shops' signs would muddle a logo any lower than this */
    PROMPT_BLINK_TIME = 960,
    SCROLL_TIME = 20, /* for each pixel */
    STROLL_TIME = WAVE_COUNT * STRETCH * SCROLL_TIME,
    CHASE_GAP = 26,
};

void title_show(Game *game)
{
    game_show(game, MODE_TITLE, midp_canvas_as_displayable(game->title.canvas));
}

void title_tick(Game *game)
{
    Title *title = &game->title;
    title->time = (title->time + TICK) % STROLL_TIME;
    fighter_advance(&title->hero);
    fighter_advance(&title->goblin);
}

/* A small screen has room for three, so there the last two take turns. */
static int32_t help_lines(const View *view)
{
    return view->scale == 1 ? 4 : 3;
}

static MidpStatus draw_help(const Game *game, MidpGraphics *g, int32_t top)
{
    const View *view = &game->view;
    int32_t line = midp_font_get_height(view->font), y = top + 1;
    view_fill(g, view->palette->panel, (ActorBox){0, top, view->width, view->height - top});
    midp_graphics_set_font(g, view->font);
    midp_graphics_set_color(g, view->palette->highlight);
    if (game->title.time % PROMPT_BLINK_TIME < PROMPT_BLINK_TIME * 3 / 4)
        MIDP_TRY(view_draw_line(view, g, "Press FIRE or 5 to start", "Press 5 to start", y));
    midp_graphics_set_color(g, view->palette->text);
    MIDP_TRY(view_draw_line(view, g, "Arrows or 2 4 6 8: move", "2 4 6 8: move", y + line));
    bool has_room = help_lines(view) == 4, is_late = game->title.time / HELP_TURN_TIME % 2;
    if (has_room || !is_late)
        MIDP_TRY(view_draw_line(view, g, "FIRE or 5: hit   0: hit boxes", "5: hit  0: boxes",
                                y + 2 * line));
    if (has_room || is_late)
        MIDP_TRY(view_draw_line(view, g, "*: change the hit test", "*: next hit test",
                                y + (help_lines(view) - 1) * line));
    return MIDP_OK;
}

/* The hero chases a goblin down the street, if there is room under the logo. */
static MidpStatus paint(void *context, MidpGraphics *g)
{
    const Game *game = context;
    View view = game->view;
    int32_t help_top = view.height - help_lines(&view) * midp_font_get_height(view.font) - 2;
    view.horizon = help_top - PAVEMENT / view.scale;
    view.street_top = help_top - 4 / view.scale;
    view.camera = game->title.time / SCROLL_TIME;

    int32_t logo_height = midp_image_get_height(view.logo);
    int32_t room = view_y(&view, -kinds[HERO].height) - logo_height;
    int32_t logo_top = room >= 0 ? room / 4 : (help_top - logo_height) / 2;
    bool logo_clears_signs = logo_top + logo_height <= view.horizon - SIGN_HEIGHT / view.scale;
    MIDP_TRY(scene_draw_street(&view, g, logo_clears_signs));
    if (room >= 0) {
        view.camera = -view.width * view.scale / 2;
        MIDP_TRY(scene_draw_fighter(&view, g, &game->title.goblin));
        MIDP_TRY(scene_draw_fighter(&view, g, &game->title.hero));
    }
    MIDP_TRY(midp_graphics_draw_image(g, view.logo, view.width / 2, logo_top,
                                      MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_HCENTER));
    return draw_help(game, g, help_top);
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    Game *game = context;
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(game->title.canvas, key_code, &action));
    return action == MIDP_CANVAS_FIRE ? play_begin(game) : MIDP_OK;
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    (void)screen;
    Game *game = context;
    if (command == game->title.menu)
        return menu_show(game);
    game_exit(game);
    return MIDP_OK;
}

MidpStatus title_create(Game *game)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    Title *title = &game->title;
    MIDP_TRY(fighter_init(&title->hero, game->phone, HERO, -CHASE_GAP, 0));
    MIDP_TRY(fighter_init(&title->goblin, game->phone, GOBLIN, CHASE_GAP, 0));
    fighter_start(&title->hero, POSE_WALK);
    fighter_start(&title->goblin, POSE_WALK);

    MIDP_TRY(midp_canvas_new(game->phone, &callbacks, game, &title->canvas));
    MIDP_TRY(midp_command_new(game->phone, "Menu", MIDP_COMMAND_SCREEN, 1, &title->menu));
    MIDP_TRY(midp_command_new(game->phone, "Exit", MIDP_COMMAND_EXIT, 1, &title->exit));
    MidpDisplayable *screen = midp_canvas_as_displayable(title->canvas);
    MIDP_TRY(midp_displayable_add_command(screen, title->menu));
    MIDP_TRY(midp_displayable_add_command(screen, title->exit));
    return midp_displayable_set_command_listener(screen, command_action, game);
}
