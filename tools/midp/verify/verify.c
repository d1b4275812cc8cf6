/* `midp verify`: tries script after script until the two programs differ. If they never do, it says
 * how much of the game the scripts have reached. */
#include "verify.h"
#include "../commands.h"
#include "../common/game_file.h"
#include "../common/outcomes.h"

#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"
#include "host/util/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- The scripts: those of the list, and then the recording or the random ones ---- */

static int64_t count_scripts(const Verification *verification)
{
    int64_t made = midp_max(verification->random_count, verification->recording_file != NULL);
    return (int64_t)verification->scripts.count + made;
}

/* The number among the scripts that are made from the recording; negative for one of the list. */
static int64_t made_number(const Verification *verification, int64_t number)
{
    return number - (int64_t)verification->scripts.count;
}

static bool make_script(const Verification *verification, int64_t number, MidpScript *keys)
{
    int64_t made = made_number(verification, number);
    if (made < 0)
        return keys_begin(keys, &verification->scripts.at[number].script, 0);
    const MidpScript *recording = &verification->recording;
    return keys_begin(keys, recording, verification->duration) &&
           (verification->random_count == 0 ||
            keys_add_random(keys, verification->seed + made, recording->stop_time));
}

static void print_name_of_script(const Verification *verification, int64_t number)
{
    int64_t made = made_number(verification, number);
    if (made < 0 && verification->scripts.at[number].path)
        fputs(midp_make_visible(verification->scripts.at[number].path).text, stdout);
    else if (made < 0)
        printf("explored script %" PRId64, number + 1);
    else if (verification->random_count > 0)
        printf("random script %" PRId64 " (--seed %" PRId64 ")", made + 1,
               verification->seed + made);
    else
        fputs("the recording", stdout);
}

/* With no MIDlet named, the original would show a list of its MIDlets, which no port has. */
static bool names_a_midlet(const Verification *verification, const MidpScript *script)
{
    const Game *game = &verification->game;
    return game_midlet_of(game, script) != 0 || midlet_choose(VERIFY, game->jar, NULL) != 0;
}

static bool read_recording(Verification *verification)
{
    const char *path = verification->recording_file;
    MidpScript *recording = &verification->recording;
    return path ? game_read_script(&verification->game, path, recording)
                : game_complete_header(&verification->game, "", recording);
}

static bool read_folder(Verification *verification)
{
    ScriptList *list = &verification->scripts;
    bool good = scripts_read_folder(list, &verification->game, verification->folder);
    if (good && list->count == 0)
        midp_complain(VERIFY, "%s: has no .keys files; midp explore writes some",
                      verification->folder);
    for (size_t index = 0; good && index < list->count; index++)
        good = names_a_midlet(verification, &list->at[index].script);
    return good && list->count > 0;
}

/* Two programs that both do nothing would agree. */
static bool original_paints(Verification *verification)
{
    MidpScript keys = midp_script_empty();
    Painting painting = PAINTS_NOTHING;
    int64_t count = midp_min(count_scripts(verification), (int64_t)verification->scripts.count + 1);
    for (int64_t number = 0; number < count && painting == PAINTS_NOTHING; number++)
        painting = make_script(verification, number, &keys)
                       ? playback_paints(&verification->game, &keys, number == count - 1)
                       : CANNOT_PLAY;
    free(keys.inputs);
    return painting == PAINTS;
}

/* An unusable port or --watch should not have to wait for the search. */
static bool can_compare(Verification *verification, Trial *trial)
{
    *trial = (Trial){.pixels_only = true};
    MidpScript keys = verification->recording;
    keys.stop_time = 1;
    return trial_run(verification, &keys, trial) != TRACES_UNREADABLE;
}

static bool gather_scripts(Verification *verification, Trial *trial)
{
    if (!read_recording(verification) || (verification->folder && !read_folder(verification)))
        return false;
    bool uses_recording =
        !verification->folder || count_scripts(verification) > (int64_t)verification->scripts.count;
    if (uses_recording && !names_a_midlet(verification, &verification->recording))
        return false;
    if (count_scripts(verification) > 0)
        return original_paints(verification);
    return can_compare(verification, trial) && explore(&verification->game, verification->budget,
                                                       &(ScriptList){0}, &verification->scripts);
}

/* ---- Comparing, and the verdict ---- */

typedef struct {
    int64_t scripts, frames, calls, time;
    int64_t cut_short; /* random scripts, or the recording, in which the game quit */
} Totals;

static void add_to(Totals *totals, const Comparison *comparison)
{
    totals->frames += comparison->frames;
    totals->calls += comparison->calls;
    totals->time += comparison->time;
}

static void print_totals(const char *start, Totals totals)
{
    printf("%s %" PRId64 " frames and %" PRId64 " calls, in %" PRId64 ".%" PRId64 " s of play.\n",
           start, totals.frames, totals.calls, totals.time / 1000, totals.time % 1000 / 100);
}

static void print_disagreement(const Verification *verification, Totals before,
                               const Comparison *comparison)
{
    Totals here = {0};
    add_to(&here, comparison);
    fputs("They differ on ", stdout);
    print_name_of_script(verification, before.scripts);
    print_totals(", after agreeing on", here);
    if (before.scripts > 0)
        print_totals("On the scripts before it they agree:", before);
}

static Verdict print_agreement(const Verification *verification, Totals totals)
{
    printf("The port agrees with the original on %" PRId64 " script%s", totals.scripts,
           totals.scripts == 1 ? "" : "s");
    print_totals(":", totals);
    if (totals.cut_short > 0)
        printf("The game quit early in %" PRId64 " of them, so those show less.\n",
               totals.cut_short);
    if (!outcomes_print(&verification->game, &verification->names, verification->lists_all))
        return TRACES_UNREADABLE;
    fflush(stdout);
    for (const VmDamage *damage = vm_jar_suite(verification->game.jar)->damage; damage->name;
         damage++)
        midp_complain(VERIFY, "%s: %s; that file is left out of the comparison",
                      verification->files[ORIGINAL], damage->message);
    return TRACES_AGREE;
}

/* The original plays an agreed script once more, in this process, to count what it reaches. */
static Verdict try_script(Verification *verification, MidpScript *keys, Trial *trial,
                          Totals *totals)
{
    *trial = (Trial){.pixels_only = verification->pixels != NULL};
    if (!make_script(verification, totals->scripts, keys))
        return TRACES_UNREADABLE;
    Verdict verdict = trial_run(verification, keys, trial);
    if (verdict != TRACES_AGREE)
        return verdict;
    add_to(totals, &trial->comparison);
    totals->cut_short += made_number(verification, totals->scripts) >= 0 && !trial->pixels_only &&
                         trial->comparison.time < keys->stop_time;
    totals->scripts++;
    return playback_whole(&(Playback){0}, &verification->game, keys) ? TRACES_AGREE
                                                                     : TRACES_UNREADABLE;
}

static Verdict try_all(Verification *verification, Trial *trial)
{
    MidpScript keys = midp_script_empty();
    Totals totals = {0};
    Verdict verdict = TRACES_AGREE;
    while (verdict == TRACES_AGREE && totals.scripts < count_scripts(verification))
        verdict = try_script(verification, &keys, trial, &totals);
    if (verdict == TRACES_AGREE) {
        verdict = print_agreement(verification, totals);
    } else if (verdict == TRACES_DIFFER) {
        /* A brief trace is buffered, so a hang or crash loses its end. A full trace is not. */
        if (!trial->comparison.lines[PORT])
            difference_run_again(verification, &keys, trial);
        if (!verification->original_has_failed)
            print_disagreement(verification, totals, &trial->comparison);
        verdict = difference_investigate(verification, &keys, trial);
    }
    free(keys.inputs);
    return verdict;
}

/* ---- The command line ---- */

enum { DEFAULT_SCRIPTS = 20, DEFAULT_DURATION = 60000, LONGEST_DURATION = 24 * 60 * 60 * 1000 };

/* The options that choose the scripts, as they were given. */
typedef struct {
    const char *random, *seed, *time, *effort;
} ScriptOptions;

static bool read_script_options(Verification *verification, ScriptOptions given)
{
    bool has_recording = verification->recording_file != NULL;
    bool is_random = given.random || (!has_recording && (given.seed || given.time));
    verification->random_count = is_random ? DEFAULT_SCRIPTS : 0;
    verification->duration = is_random ? DEFAULT_DURATION : 0;
    verification->seed = 1;
    verification->budget = (Budget){.seed = 1, .effort = DEFAULT_EFFORT};
    if (given.effort && (is_random || has_recording || verification->folder)) {
        midp_complain(VERIFY, "--effort is for exploring, which verify does only if it is given no "
                              "--scripts, --keys, --random, --seed or --time");
        return false;
    }
    return midp_arguments_number(VERIFY, "--random", given.random, 1, 1000000,
                                 &verification->random_count) &&
           midp_arguments_number(VERIFY, "--seed", given.seed, 0, MIDP_MAX_TIME,
                                 &verification->seed) &&
           midp_arguments_number(VERIFY, "--time", given.time, 1, LONGEST_DURATION,
                                 &verification->duration) &&
           midp_arguments_number(VERIFY, "--effort", given.effort, 1, MOST_EFFORT,
                                 &verification->budget.effort);
}

static int read_options(Verification *verification, int argc, char **argv)
{
    ScriptOptions given = {NULL, NULL, NULL, NULL};
    const char *context = NULL;
    Game *game = &verification->game;
    const MidpProgramOption options[] = {
        {"--scripts", "DIR", "play each .keys file in this folder, as from midp explore",
         &verification->folder},
        {"--keys", "FILE", "play this recording; with --random, each script begins with it",
         &verification->recording_file},
        {"--random", "N", "play N random scripts; 20 with only --seed or --time", &given.random},
        {"--seed", "N", "the seed of the first random script; 1 by default", &given.seed},
        {"--time", "MS", "how long to go on after any recording; a minute for random keys",
         &given.time},
        {"--effort", "PERCENT", "how long to explore, as for midp explore", &given.effort},
        {"--watch", "Class.field,...",
         "compare these fields too; the port names them in MIDP_WATCH", &verification->watch},
        {"--pixels", NULL, "compare the frames only, and not how or when they were drawn",
         &verification->pixels},
        {"--names", "FILE", "the names that you gave to the game's classes and members",
         &verification->names_file},
        {"--context", "N", CONTEXT_HELP, &context},
        {"--out", "DIR", "where to save a difference; the working directory by default",
         &verification->out},
        {"--all", NULL, "list every method that has something left", &verification->lists_all},
        {"--device", "NAME", "the handset, for both", &game->device},
        {"--screen", "WxH", "another Canvas size, for both", &game->screen},
        {"--locale", "NAME", "microedition.locale, for both", &game->locale},
        {"--midlet", "N", "which of the JAR's MIDlets was ported, if it has several",
         &game->midlet},
        {"--heap", "SIZE", "the JAR's heap limit", &game->heap},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {
        .program = VERIFY,
        .usage = "GAME.jar PORT",
        .about =
            "Runs a JAR and its port in C on the same keys, compares all that they do, and says\n"
            "how much of the game the keys reached. With no keys given, it explores first.\n"
            "Exit status: 0 if they agree, 1 if they differ, 2 if one is unusable or the JAR\n"
            "paints nothing.",
        .options = options,
        .operand_count = 2};
    int status = midp_arguments_read(&syntax, argc, argv, verification->files);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    bool is_good =
        read_script_options(verification, given) &&
        report_open(&verification->report, VERIFY, context, &verification->names) &&
        (!verification->names_file ||
         names_read(VERIFY, verification->names_file, &verification->names)) &&
        (!verification->out || midp_overwrite_check_folder(VERIFY, "--out: ", verification->out));
    return is_good ? MIDP_PROGRAM_RUN : MIDP_EXIT_UNUSABLE;
}

/* The port knows a field by the porter's name. The original is told its key too, as NAME=KEY. */
static bool translate_watches(Verification *verification)
{
    size_t size;
    char *list = verification->watch_options[PORT] = strdup(verification->watch);
    FILE *option = list ? open_memstream(&verification->watch_options[ORIGINAL], &size) : NULL;
    Name name;
    for (const char *rest = list, *comma = ""; option && names_take_next(&rest, &name);
         comma = ",") {
        const char *key = midp_table_get(&verification->names.keys_by_name, name.text);
        fprintf(option, "%s%s%s%s", comma, name.text, key ? "=" : "", key ? key : "");
    }
    return option && midp_file_close(VERIFY, "--watch", option);
}

static Verdict verify(Verification *verification)
{
    if (!game_open(&verification->game, verification->files[ORIGINAL]) ||
        (verification->watch && !translate_watches(verification)) || !scratch_make())
        return TRACES_UNREADABLE;
    verification->report.suite = vm_jar_suite(verification->game.jar);
    Trial *trial = malloc(sizeof *trial);
    Verdict verdict = trial && gather_scripts(verification, trial) ? try_all(verification, trial)
                                                                   : TRACES_UNREADABLE;
    free(trial);
    scratch_remove();
    return verdict;
}

int verify_command(int argc, char **argv)
{
    Verification verification = {.game.program = VERIFY, .recording.stop_frame = MIDP_NEVER};
    int status = read_options(&verification, argc, argv);
    if (status == MIDP_PROGRAM_RUN)
        status = (int)verify(&verification);
    report_close(&verification.report);
    names_free(&verification.names);
    free(verification.watch_options[ORIGINAL]);
    free(verification.watch_options[PORT]);
    midp_script_free(&verification.recording);
    scripts_free(&verification.scripts);
    game_close(&verification.game);
    return status;
}
