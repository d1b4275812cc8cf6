#include "window/player.h"

#include "support/process.h"

#include <SDL.h>
#include <check.h>
#include <midp/midp.h>
#include <unistd.h>

enum { STEP = 40 };

Player player;
static uint32_t real_time;

/* ---- The game ---- */

typedef struct {
    MidpPhone *phone;
    MidpCanvas *canvas;
    int32_t color;
} Game;

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Game *game = context;
    midp_graphics_set_color(g, game->color += 0x010203);
    midp_graphics_fill_rect(g, 0, 0, 8, 8);
    return MIDP_OK;
}

static MidpStatus run(void *context)
{
    const Game *game = context;
    for (;;) {
        MIDP_TRY(midp_thread_sleep(game->phone, STEP));
        midp_canvas_repaint(game->canvas);
    }
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Game *game = context;
    MidpThread *thread;
    game->phone = phone;
    MIDP_TRY(midp_canvas_new(phone, &(MidpCanvasCallbacks){.paint = paint}, game, &game->canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(game->canvas));
    MIDP_TRY(midp_thread_new(phone, run, game, &thread));
    return midp_thread_start(thread);
}

/* ---- The front end ---- */

static uint32_t now(void)
{
    return real_time;
}

static MidpHostKeyName name_key(void *context, MidpTarget target)
{
    (void)context;
    return midp_bindings_target_hint(&player.settings.config.bindings, target);
}

static void resend_input(void *context)
{
    (void)context;
    midp_controls_resend(&player.controls);
}

static void play_sound(void *context, int64_t start)
{
    (void)context, (void)start;
}

void prepare_player(void)
{
    char home[PATH_MAX];
    enter_scratch_folder();
    ck_assert(getcwd(home, sizeof home) && freopen("errors", "w", stderr));
    setenv("HOME", home, 1);
    unsetenv("XDG_CONFIG_HOME");
    player.midlet =
        (MidpMidletDescriptor){.name = "Demo", .context_size = sizeof(Game), .create = create};
    player.program = (MidpProgram){.midlet = &player.midlet, .has_no_globals = true};
}

static void read_options(const char *arguments)
{
    static char words[256];
    char *argv[16];
    int argc = 0;
    snprintf(words, sizeof words, "demo %s", arguments);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    ck_assert_int_eq(midp_options_parse(argc, argv, &player.program, &player.options),
                     MIDP_OPTIONS_RUN);
}

void open_player(const char *arguments)
{
    MidpMessenger messenger = {"demo", midp_notice_add, &player.news};
    player.news.text[0] = '\0';
    read_options(arguments);
    midp_take_chosen_device(&player.options, &messenger);
    ck_assert(midp_settings_load(&player.settings, &player.options, messenger));
    MidpOptions options = midp_settings_apply(&player.settings, &player.options);
    MidpSession *session = midp_rewind_open_session(&options, &player.midlet);
    ck_assert_ptr_nonnull(session);
    player.controls = (MidpControls){.session = session, .config = &player.settings.config};
    ck_assert(midp_play_open(&player.play, session,
                             (MidpFrontEnd){NULL, now, name_key, resend_input, play_sound}));
    player.play.pace.percent = player.settings.own.speed;
    player.menu = (MidpGameMenu){.play = &player.play,
                                 .settings = &player.settings,
                                 .controls = &player.controls,
                                 .recorder = &player.recorder,
                                 .news = &player.news};
    midp_play_begin(&player.play);
}

void close_player(void)
{
    midp_game_menu_close(&player.menu);
    midp_play_close(&player.play);
    ck_assert_int_eq(midp_session_close(player.play.session), 0);
}

void pass_time(int32_t duration)
{
    for (uint32_t end = real_time + (uint32_t)duration; real_time < end;) {
        real_time +=
            (uint32_t)SDL_min(midp_play_plan_sleep(&player.play), (int32_t)(end - real_time));
        midp_play_catch_up(&player.play);
        midp_gif_recorder_watch(&player.recorder, &player.play);
    }
}
