/* `midp explore`: reads a folder of scripts, explores from them, and writes the folder anew. */
#include "explore.h"
#include "../commands.h"
#include "../common/outcomes.h"
#include "workers.h"

#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"
#include "host/util/values.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROGRAM "midp explore"

enum { JAR, FOLDER, OPERAND_COUNT };

typedef struct {
    const char *operands[OPERAND_COUNT];
    const char *recording, *lists_all;
    Budget budget;
    Names names;
    Game game;
    ScriptList given, found;
} Exploration;

static int read_options(Exploration *exploration, int argc, char **argv)
{
    const char *effort = NULL, *seed = NULL, *jobs = NULL, *names = NULL;
    Game *game = &exploration->game;
    const MidpProgramOption options[] = {
        {"--keys", "FILE", "go on from this recording too, as from the scripts in DIR",
         &exploration->recording},
        {"--effort", "PERCENT", "how long to search; 100 takes about 30 s on two cores", &effort},
        {"--seed", "N", "the seed of the search; 1 by default", &seed},
        {"--jobs", "N", "how many processes play; one for each core by default", &jobs},
        {"--names", "FILE", "the names that you gave to the game's classes and members", &names},
        {"--all", NULL, "list every method that has something left", &exploration->lists_all},
        {"--device", "NAME", "the handset", &game->device},
        {"--screen", "WxH", "another Canvas size", &game->screen},
        {"--locale", "NAME", "microedition.locale", &game->locale},
        {"--midlet", "N", "explore only this MIDlet of the suite", &game->midlet},
        {"--heap", "SIZE", "the JAR's heap limit", &game->heap},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {
        .program = PROGRAM,
        .usage = "GAME.jar DIR",
        .about =
            "Writes key scripts in DIR that together reach as much of the game as it can find.\n"
            "It goes on from the scripts that DIR has, and replaces only its own.\n"
            "Exit status: 0, or 2 if something is unusable or the game paints nothing.",
        .options = options,
        .operand_count = OPERAND_COUNT};
    int status = midp_arguments_read(&syntax, argc, argv, exploration->operands);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    Budget *budget = &exploration->budget;
    bool good =
        midp_arguments_number(PROGRAM, "--effort", effort, 1, MOST_EFFORT, &budget->effort) &&
        midp_arguments_number(PROGRAM, "--seed", seed, 0, MIDP_MAX_TIME, &budget->seed) &&
        midp_arguments_number(PROGRAM, "--jobs", jobs, 1, MOST_WORKERS, &budget->jobs) &&
        (!names || names_read(PROGRAM, names, &exploration->names));
    return good ? MIDP_PROGRAM_RUN : MIDP_EXIT_UNUSABLE;
}

/* A recording from elsewhere counts as the explorer's, so that the folder gets what it reaches. It
 * is not the explorer's to remove, though, and so it comes last. */
static bool read_recording(Exploration *exploration)
{
    ScriptList *given = &exploration->given;
    for (size_t index = 0; index < given->count; index++)
        given->at[index].is_explored &=
            !midp_file_is_same(given->at[index].path, exploration->recording);
    if (!scripts_read_file(given, &exploration->game, exploration->recording))
        return false;
    given->at[given->count - 1].is_explored = true;
    return true;
}

/* A mistyped folder must not cost another game the scripts of a long search. */
static bool are_for_this_game(const Exploration *exploration)
{
    const ScriptList *given = &exploration->given;
    for (size_t index = 0; index < given->count; index++) {
        if (midp_name_is_of_another_game(given->at[index].script.saves.suite,
                                         exploration->game.suite)) {
            midp_complain(
                PROGRAM,
                "it goes on only from this game's scripts; choose another folder or recording");
            return false;
        }
    }
    return true;
}

static bool read_given(Exploration *exploration)
{
    const char *folder = exploration->operands[FOLDER];
    return midp_overwrite_check_folder(PROGRAM, "", folder) &&
           (access(folder, F_OK) != 0 ||
            scripts_read_folder(&exploration->given, &exploration->game, folder)) &&
           (!exploration->recording || read_recording(exploration)) &&
           are_for_this_game(exploration);
}

static bool write_found(Exploration *exploration)
{
    const char *folder = exploration->operands[FOLDER];
    ScriptList earlier = exploration->given;
    earlier.count -= exploration->recording != NULL;
    mkdir(folder, 0777);
    return scripts_write(&exploration->found, &exploration->game, folder, &earlier);
}

/* The figures come from playing the folder as it now is, and not from the search. */
static bool print_result(Exploration *exploration)
{
    Game *game = &exploration->game;
    ScriptList all = {0};
    bool good = scripts_read_folder(&all, game, exploration->operands[FOLDER]);
    int64_t time = 0;
    for (size_t index = 0; good && index < all.count; index++) {
        good = playback_whole(&(Playback){0}, game, &all.at[index].script);
        time += all.at[index].script.stop_time;
    }
    if (good)
        printf("%s has %zu script%s, of %" PRId64 " s of play in all.\n",
               midp_make_visible(exploration->operands[FOLDER]).text, all.count,
               all.count == 1 ? "" : "s", time / 1000);
    scripts_free(&all);
    return good && outcomes_print(game, &exploration->names, exploration->lists_all);
}

int explore_command(int argc, char **argv)
{
    Exploration exploration = {.budget = {.seed = 1, .effort = DEFAULT_EFFORT},
                               .game.program = PROGRAM};
    int status = read_options(&exploration, argc, argv);
    if (status == MIDP_PROGRAM_RUN) {
        bool good = game_open(&exploration.game, exploration.operands[JAR]) &&
                    read_given(&exploration) &&
                    explore(&exploration.game, exploration.budget, &exploration.given,
                            &exploration.found) &&
                    write_found(&exploration) && print_result(&exploration);
        status = good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
    }
    scripts_free(&exploration.given);
    scripts_free(&exploration.found);
    game_close(&exploration.game);
    names_free(&exploration.names);
    return status;
}
