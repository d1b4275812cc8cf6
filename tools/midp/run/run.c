/* `midp run`, `midp GAME` and plain `midp`: plays a game, or lets the player choose one. The
 * launcher and the chosen game take turns, each in a window of its own. */
#include "../commands.h"
#include "../common/game_file.h"
#include "../launcher/launcher.h"
#include "play.h"

#include "base/base.h"
#include "host/session/outputs.h"
#include "host/session/watchdog.h"
#include "host/window/config.h"
#include "host/window/video.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    JarGame game;
    MidpOptions options;
    const char *heap, *collect_always; /* as given, since a recording changes the game's own */
    MidpScript script;                 /* drives the launcher */
    Launcher *launcher;                /* NULL until it is needed */
    bool lacks_terminal;
    char dropped[PATH_MAX]; /* on a game's window, and not yet opened */
    int status;             /* the highest so far */
} Run;

/* Any other run depends on its options alone, and leaves the player's library as it is. */
static bool is_attended(const MidpOptions *options)
{
    return !options->headless && !options->keys && options->time == MIDP_NEVER &&
           options->frames == MIDP_NEVER && !options->extract_saves && !options->restore_saves;
}

/* Returns whether it is MIDP_EXIT_OK. */
static bool note_status(Run *run, int status)
{
    run->status = (int)midp_max(run->status, status);
    return status == MIDP_EXIT_OK;
}

/* ---- The launcher's window ---- */

static bool open_launcher(Run *run)
{
    if (!run->launcher)
        run->launcher = launcher_open(RUN_PROGRAM, is_attended(&run->options));
    return run->launcher || note_status(run, MIDP_EXIT_UNUSABLE);
}

/* Notes a failure whose cause has just been printed. Where the player may not see that, the
 * launcher shows it too. */
static void fail(Run *run, const char *title)
{
    MidpVisibleText cause = midp_latest_message();
    note_status(run, MIDP_EXIT_UNUSABLE);
    if (is_attended(&run->options) && (run->launcher || run->lacks_terminal) && open_launcher(run))
        launcher_tell(run->launcher, title, cause.text);
}

/* The config file says whether the launcher begins in full screen. */
static bool read_config(Run *run)
{
    MidpConfig config;
    if (run->options.headless)
        return true;
    if (midp_config_load(RUN_PROGRAM, &config)) {
        run->launcher->place.is_full_screen = config.full_screen;
        return true;
    }
    fail(run, "The config file has a mistake");
    return run->lacks_terminal && midp_video_is_visible();
}

static bool start_video(Run *run)
{
    if (run->options.headless || midp_video_start(RUN_PROGRAM))
        return true;
    midp_video_stop();
    return note_status(run, MIDP_EXIT_UNUSABLE);
}

/* ---- Playing ---- */

static void tell_of_error(void *messenger, const char *message)
{
    midp_tell(messenger, "%s", message);
}

/* The game that is being played ends only for a file that can be opened. */
static bool take_drop(void *context, const char *path, MidpMessenger messenger)
{
    Run *run = context;
    bool can_open;
    if (vm_jar_is_folder(path)) {
        VmJarFolder folder;
        const char *failure = vm_jar_folder_open(path, &folder);
        can_open = !failure;
        if (failure)
            midp_tell(&messenger, "%s: %s", path, failure);
        else
            vm_jar_folder_close(&folder);
    } else {
        VmJar *jar = vm_jar_open(path, &(VmJarMessages){&messenger, tell_of_error, NULL});
        can_open = jar != NULL;
        vm_jar_close(jar);
    }
    if (can_open)
        snprintf(run->dropped, sizeof run->dropped, "%s", path);
    return can_open;
}

static void remember(Run *run, const char *path)
{
    if (run->launcher) {
        launcher_remember(run->launcher, path);
        return;
    }
    Library library;
    library_open(&library, (MidpMessenger){.program = RUN_PROGRAM}, true);
    remember_game(&library, path);
    library_close(&library);
}

static void play(Run *run, MidpOptions options)
{
    bool has_player = is_attended(&run->options);
    options.take_drop = has_player ? take_drop : NULL;
    options.drop_context = run;
    options.holds_unasked_end = run->launcher || run->lacks_terminal;
    int status = jar_game_play(&run->game, &options);
    note_status(run, status);
    if (status == MIDP_EXIT_UNUSABLE)
        fail(run, "This game cannot be played");
    else if (has_player)
        remember(run, run->game.path);
}

/* A game that the command line does not name gets only the options that suit any game. */
static void play_another(Run *run, const char *path)
{
    const MidpOptions *given = &run->options;
    MidpScript no_keys = midp_script_empty();
    jar_game_set_up(&run->game);
    run->game.path = path;
    run->game.heap = run->heap;
    run->game.collect_always = run->collect_always;
    midp_complain(RUN_PROGRAM, "starting %s", path);
    play(run, (MidpOptions){.program = given->program,
                            .own = &run->game.program,
                            .scale = given->scale,
                            .headless = given->headless,
                            .time = given->time,
                            .frames = given->frames,
                            .keys = given->keys,
                            .script = &no_keys,
                            .locale = given->locale,
                            .saves = given->saves});
}

/* Returns false if the folder has no games. */
static bool add_folder(Run *run, const char *path)
{
    const char *failure = launcher_add_folder(run->launcher, path);
    if (failure) {
        midp_complain(RUN_PROGRAM, "%s: %s", path, failure);
        fail(run, "No games were added");
    }
    return !failure;
}

static void open_dropped_files(Run *run)
{
    while (run->dropped[0] && !midp_watchdog_saw_signal()) {
        char path[PATH_MAX];
        memcpy(path, run->dropped, sizeof path);
        run->dropped[0] = '\0';
        if (!vm_jar_is_folder(path))
            play_another(run, path);
        else if (open_launcher(run))
            add_folder(run, path);
    }
}

/* The video has been started. Many games have no way to quit, so closing a game's window leads back
 * to the launcher too. */
static void take_turns(Run *run)
{
    Launcher *launcher = run->launcher;
    do {
        if (!note_status(run, launcher_show(launcher, &run->options, &run->script)) ||
            !launcher->choice[0] || midp_watchdog_saw_signal())
            return;
        play_another(run, launcher->choice);
        open_dropped_files(run);
    } while (!midp_watchdog_saw_signal() && start_video(run));
}

/* ---- What the command line names ---- */

static void open_game(Run *run)
{
    play(run, run->options);
    open_dropped_files(run);
    run->options.screenshot = NULL; /* it was of the game */
    if (!run->launcher || midp_watchdog_saw_signal())
        return;
    if (midp_video_start_if_visible())
        take_turns(run);
}

static const char *option_for_one_game(const JarGame *game, const MidpOptions *options)
{
    const struct {
        const char *name;
        bool is_given;
    } candidates[] = {
        {"--device", options->device || options->device_is_auto},
        {"--screen", options->canvas_width != 0},
        {"--midlet", game->midlet_number != NULL},
        {"--record", options->record != NULL},
        {options->trace_is_brief ? "--brief-trace" : "--trace", options->trace != NULL},
        {"--watch", options->watch != NULL},
        {"--audio", options->audio != NULL},
        {"--extract-saves", options->extract_saves != NULL},
        {"--restore-saves", options->restore_saves != NULL},
        {"--resume", options->resume != NULL},
        {"--save-state", options->save_state != NULL},
    };
    for (size_t index = 0; index < sizeof candidates / sizeof candidates[0]; index++)
        if (candidates[index].is_given)
            return candidates[index].name;
    return NULL;
}

/* With a folder, --keys drives the launcher and not the games. */
static bool read_script(const char *path, MidpScript *script)
{
    if (!midp_script_read(RUN_PROGRAM, path, script))
        return false;
    if (!script->device && !script->canvas_width && !script->option_count &&
        !script->saves.are_included)
        return true;
    midp_complain(RUN_PROGRAM, "%s: is for one game, since it names a device, an option or saves",
                  path);
    midp_script_free(script);
    return false;
}

static bool may_write_screenshot(const Run *run)
{
    VmJarFolder folder;
    if (!run->options.screenshot || vm_jar_folder_open(run->game.path, &folder))
        return true;
    MidpOptions options = run->options;
    options.own = &(MidpProgram){.inputs = (const char *const *)folder.files};
    bool may_write = midp_outputs_check(&options);
    vm_jar_folder_close(&folder);
    return may_write;
}

static bool suits_a_folder(Run *run)
{
    JarGame *game = &run->game;
    const char *option = option_for_one_game(game, &run->options);
    if (option)
        midp_complain(RUN_PROGRAM, "%s is for one game, and %s is a folder; name a JAR in it",
                      option, game->path);
    return !option && heap_size_read(RUN_PROGRAM, game->heap, &game->settings.heap_limit) &&
           (!run->options.keys || read_script(run->options.keys, &run->script)) &&
           may_write_screenshot(run);
}

static void open_folder(Run *run)
{
    if (!suits_a_folder(run)) {
        note_status(run, MIDP_EXIT_UNUSABLE);
        return;
    }
    if (!start_video(run))
        return;
    if (open_launcher(run) && read_config(run) &&
        (add_folder(run, run->game.path) || (run->lacks_terminal && midp_video_is_visible())))
        take_turns(run);
    else
        midp_video_stop();
}

/* ---- The commands ---- */

static void begin(Run *run, bool lacks_terminal)
{
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a log has the lines in order, and at once */
    *run = (Run){.options = {.program = RUN_PROGRAM, .time = MIDP_NEVER, .frames = MIDP_NEVER},
                 .script = midp_script_empty(),
                 .lacks_terminal = lacks_terminal};
    jar_game_set_up(&run->game);
}

static int end(Run *run)
{
    launcher_close(run->launcher);
    midp_script_free(&run->script);
    return run->status;
}

static int run_with(int argc, char **argv, bool lacks_terminal)
{
    Run run;
    begin(&run, lacks_terminal);
    MidpOptionsResult result = midp_options_parse(argc, argv, &run.game.program, &run.options);
    if (result != MIDP_OPTIONS_RUN)
        return result == MIDP_OPTIONS_ANSWERED ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
    run.heap = run.game.heap;
    run.collect_always = run.game.collect_always;
    (vm_jar_is_folder(run.game.path) ? open_folder : open_game)(&run);
    return end(&run);
}

int run_jar_command(int argc, char **argv)
{
    return run_with(argc, argv, false);
}

/* A file manager gives the file alone. A script that gives no more, and wants no window for an
 * error, says `midp run`. */
int open_command(int argc, char **argv)
{
    return run_with(argc, argv, argc == 2 && !isatty(STDERR_FILENO));
}

int launcher_command(void)
{
    Run run;
    begin(&run, true);
    if (!midp_video_start_if_visible()) {
        midp_complain("midp", "name a command; try midp --help");
        return MIDP_EXIT_UNUSABLE;
    }
    if (open_launcher(&run) && read_config(&run))
        take_turns(&run);
    else
        midp_video_stop();
    return end(&run);
}
