/* The life cycle and the main loop. */
#include "brawler.h"
#include "game.h"

enum { FRAME_TIME = 40 };

/* Phones differ in speed, so the loop runs as many ticks as the clock says have passed. */
static MidpStatus run(void *context)
{
    Game *game = context;
    int64_t ticked_until = midp_system_current_time_millis(game->phone);
    while (game->running) {
        int64_t now = midp_system_current_time_millis(game->phone);
        for (; ticked_until + TICK <= now; ticked_until += TICK) {
            if (game->mode == MODE_TITLE)
                title_tick(game);
            else if (game->mode != MODE_MENUS)
                MIDP_TRY(play_tick(game));
        }

        MidpCanvas *canvas = midp_displayable_as_canvas(game->screen);
        if (canvas) { /* the standard screens paint themselves */
            midp_canvas_repaint(canvas);
            MIDP_TRY(midp_canvas_service_repaints(canvas));
        }
        MIDP_TRY(midp_thread_sleep(game->phone, FRAME_TIME));
    }
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Game *game = context;
    game->phone = phone;
    game->midlet = midlet;
    game->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(midp_random_new(phone, &game->random));
    MIDP_TRY(play_create(game));
    MIDP_TRY(view_load(&game->view, phone, game->display, game->play.canvas));
    MIDP_TRY(menus_create(game));
    return title_create(game);
}

static MidpStatus load_saves(Game *game)
{
    bool has_options = options_load(game->phone, &game->options);
    bool has_scores = scores_load(game->phone, &game->scores);
    if (has_options && has_scores)
        return MIDP_OK;
    return menus_warn(game, "Not loaded",
                      has_scores    ? "The saved options cannot be read."
                      : has_options ? "The saved scores cannot be read."
                                    : "The saved options and scores cannot be read.");
}

static MidpStatus start_app(void *context)
{
    Game *game = context;
    if (!game->screen) { /* the first start, and not the end of a call */
        title_show(game);
        MIDP_TRY(load_saves(game));
    }
    game->running = true;
    /* After a very short pause the old thread is still asleep, and simply carries on. */
    if (game->thread && midp_thread_is_alive(game->thread))
        return MIDP_OK;
    midp_release(game->thread);
    game->thread = NULL;
    MIDP_TRY(midp_thread_new(game->phone, run, game, &game->thread));
    return midp_thread_start(game->thread);
}

static MidpStatus pause_app(void *context)
{
    Game *game = context;
    game->running = false;
    return play_pause(game);
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    (void)unconditional;
    Game *game = context;
    game->running = false;
    return MIDP_OK;
}

void game_show(Game *game, Mode mode, MidpDisplayable *screen)
{
    game->mode = mode;
    midp_retain(screen);
    midp_release(game->screen);
    game->screen = screen;
    midp_display_set_current(game->display, screen);
}

void game_exit(Game *game)
{
    game->running = false;
    midp_midlet_notify_destroyed(game->midlet);
}

/* The build makes this table from art/. */
extern const MidpResource brawler_resources[];

const MidpMidletDescriptor brawler_midlet = {
    .name = "Goblin Street",
    .resources = brawler_resources,
    .context_size = sizeof(Game),
    .create = create,
    .start_app = start_app,
    .pause_app = pause_app,
    .destroy_app = destroy_app,
};
