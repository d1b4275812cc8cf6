/* A folder of games: the list and the chosen game take turns, each on a phone of its own. */
#include "../launcher/shelf.h"
#include "game.h"

#include "base/integers.h"
#include "host/files.h"
#include "host/setup.h"
#include "host/watchdog.h"

static const char *option_for_one_game(const Game *game, const MidpOptions *options)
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

/* ---- The key script, which is the list's ---- */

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

/* The list's clock starts from 0 each time that it is shown, so the script's has to as well. */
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
        script->stop_time = midp_larger(script->stop_time - time, 0);
}

/* ---- Taking turns ---- */

static int show_list(Shelf *shelf, const MidpOptions *given, MidpScript *script)
{
    MidpMidletDescriptor midlet = shelf_midlet(shelf);
    MidpProgram program = {.midlet = &midlet,
                           .inputs = (const char *const *)shelf->folder.files,
                           .has_no_globals = true};
    MidpOptions options = *given;
    options.own = &program;
    options.script = script;
    shelf->has_choice = false;
    return midp_main_run(&options);
}

static int play_choice(Game *game, const Shelf *shelf, const MidpOptions *given)
{
    MidpScript no_keys = {.stop_time = MIDP_NEVER, .stop_frame = MIDP_NEVER};
    MidpOptions options = *given;
    options.script = &no_keys;
    options.screenshot = NULL;
    game->path = shelf->folder.games[shelf->place.selected];
    midp_complain(RUN_PROGRAM, "starting %s", game->path);
    return game_play(game, &options);
}

/* Many games have no way to quit, so closing a game's window leads back to the list too. */
static int take_turns(Game *game, Shelf *shelf, const MidpOptions *options, MidpScript *script)
{
    int64_t worst = MIDP_EXIT_OK;
    do {
        int status = show_list(shelf, options, script);
        worst = midp_larger(worst, status);
        if (status != MIDP_EXIT_OK || !shelf->has_choice || midp_watchdog_saw_signal())
            break;
        skip_past(script, shelf->choice_time);
        worst = midp_larger(worst, play_choice(game, shelf, options));
    } while (!midp_watchdog_saw_signal());
    return (int)worst;
}

static int open_and_play(Game *game, const MidpOptions *options, MidpScript *script)
{
    Shelf shelf;
    const char *failure = shelf_open(game->path, &shelf);
    if (failure) {
        midp_complain(RUN_PROGRAM, "%s: %s", game->path, failure);
        return MIDP_EXIT_UNUSABLE;
    }
    int status = take_turns(game, &shelf, options, script);
    shelf_close(&shelf);
    return status;
}

int game_play_folder(Game *game, const MidpOptions *options)
{
    const char *option = option_for_one_game(game, options);
    if (option) {
        midp_complain(RUN_PROGRAM, "%s is for one game, and %s is a folder; name a JAR in it",
                      option, game->path);
        return MIDP_EXIT_UNUSABLE;
    }
    MidpScript script = {.stop_time = MIDP_NEVER, .stop_frame = MIDP_NEVER};
    if (!game_take_heap(game) || (options->keys && !read_script(options->keys, &script)))
        return MIDP_EXIT_UNUSABLE;
    int status = open_and_play(game, options, &script);
    midp_script_free(&script);
    return status;
}
