/* `midp run`: plays a JAR, or lets the user choose among the games in a folder. */
#include "../commands.h"
#include "../common/game_file.h"
#include "launcher.h"
#include "play.h"

#include "base/base.h"
#include "host/session/watchdog.h"
#include "host/util/files.h"

#include <stdio.h>

/* ---- A folder: the launcher and the chosen game alternate, each on a phone of its own ---- */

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

/* The launcher's clock restarts from 0 at each showing, so the script's times must too. */
static void skip_past(MidpScript *script, int64_t time)
{
    size_t kept = 0;
    for (size_t index = 0; index < script->count; index++) {
        MidpInput input = script->inputs[index];
        input.time -= time;
        if (input.time > 0)
            script->inputs[kept++] = input;
    }
    script->count = kept;
    if (script->stop_time != MIDP_NEVER)
        script->stop_time = midp_max(script->stop_time - time, 0);
}

static int show_launcher(Launcher *launcher, const MidpOptions *given, MidpScript *script)
{
    MidpMidletDescriptor midlet = launcher_midlet(launcher);
    MidpProgram program = {.midlet = &midlet,
                           .inputs = (const char *const *)launcher->folder.files,
                           .has_no_globals = true};
    MidpOptions options = *given;
    options.own = &program;
    options.script = script;
    launcher->has_choice = false;
    return midp_main_run(&options);
}

static int play_choice(JarGame *game, const Launcher *launcher, const MidpOptions *given)
{
    MidpScript no_keys = midp_script_empty();
    MidpOptions options = *given;
    options.script = &no_keys;
    options.screenshot = NULL;
    game->path = launcher->folder.games[launcher->place.selected];
    midp_complain(RUN_PROGRAM, "starting %s", game->path);
    return jar_game_play(game, &options);
}

/* Many games have no way to quit, so closing a game's window leads back to the list too. */
static int alternate(JarGame *game, Launcher *launcher, const MidpOptions *options,
                     MidpScript *script)
{
    int64_t worst = MIDP_EXIT_OK;
    do {
        int status = show_launcher(launcher, options, script);
        worst = midp_max(worst, status);
        if (status != MIDP_EXIT_OK || !launcher->has_choice || midp_watchdog_saw_signal())
            break;
        skip_past(script, launcher->choice_time);
        worst = midp_max(worst, play_choice(game, launcher, options));
    } while (!midp_watchdog_saw_signal());
    return (int)worst;
}

static int open_and_play(JarGame *game, const MidpOptions *options, MidpScript *script)
{
    Launcher launcher;
    const char *failure = launcher_open(game->path, &launcher);
    if (failure) {
        midp_complain(RUN_PROGRAM, "%s: %s", game->path, failure);
        return MIDP_EXIT_UNUSABLE;
    }
    int status = alternate(game, &launcher, options, script);
    launcher_close(&launcher);
    return status;
}

static int play_folder(JarGame *game, const MidpOptions *options)
{
    const char *option = option_for_one_game(game, options);
    if (option) {
        midp_complain(RUN_PROGRAM, "%s is for one game, and %s is a folder; name a JAR in it",
                      option, game->path);
        return MIDP_EXIT_UNUSABLE;
    }
    MidpScript script = midp_script_empty();
    if (!heap_size_read(RUN_PROGRAM, game->heap, &game->settings.heap_limit) ||
        (options->keys && !read_script(options->keys, &script)))
        return MIDP_EXIT_UNUSABLE;
    int status = open_and_play(game, options, &script);
    midp_script_free(&script);
    return status;
}

int run_jar_command(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a log has the lines in order, and at once */
    JarGame game;
    jar_game_set_up(&game);
    MidpOptions options;
    MidpOptionsResult result = midp_options_parse(argc, argv, &game.program, &options);
    if (result != MIDP_OPTIONS_RUN)
        return result == MIDP_OPTIONS_ANSWERED ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
    return (vm_jar_is_folder(game.path) ? play_folder : jar_game_play)(&game, &options);
}
