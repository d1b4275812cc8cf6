/* Explores one game, verifies each of its mutants against it, and says why any was missed. */
#include "midp/common/reachable.h"
#include "mutants.h"
#include "verdict.h"

#include "host/saves/names.h"
#include "host/util/files.h"
#include "platform/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { MEMORY_LIMIT = 256 << 20 };

typedef struct {
    Experiment *experiment;
    const char *name;
    Path jar, scripts, scratch;
    Game game; /* its coverage is that of the scripts */
    MidpArena arena;
    MidpTable reachable;
} Trial;

/* ---- The scripts, and what they reach ---- */

/* Of a suite with several MIDlets, the first is explored. */
static bool explore(const Trial *trial)
{
    const Experiment *experiment = trial->experiment;
    const char *command[] = {experiment->midp,    "explore",  trial->jar.text,
                             trial->scripts.text, "--effort", experiment->effort,
                             "--midlet",          "1",        NULL};
    MidpProcess explorer;
    return midp_process_start(&explorer,
                              &(MidpProcessSetup){.command = command, .output = MIDP_NO_FILE}) &&
           midp_process_wait(&explorer).status == 0;
}

/* Scripts that are there already are used as they are. */
static bool find_scripts(const Trial *trial, FileList *scripts)
{
    return file_list_read(PROGRAM, trial->scripts.text, ".keys", scripts) &&
           (scripts->count > 0 ||
            (explore(trial) && file_list_read(PROGRAM, trial->scripts.text, ".keys", scripts)));
}

static bool measure_scripts(Trial *trial)
{
    FileList scripts;
    Playback playback = {0};
    bool good = find_scripts(trial, &scripts);
    for (size_t index = 0; good && index < scripts.count; index++)
        good = play_script(&trial->game, path_in(trial->scripts.text, scripts.names[index]).text,
                           &playback);
    file_list_free(&scripts);
    return good && reachable_find(vm_jar_suite(trial->game.jar), trial->game.handset.device,
                                  playback.settings.midlet, &trial->arena, &trial->reachable);
}

static Result explain_miss(const Trial *trial, const Mutation *mutation)
{
    const VmCounter *counters = trial->game.coverage.counters;
    const VmCounter *ranges = &counters[mutation->branch->first_counter];
    VmKey key;
    vm_key(mutation->method->class->name, mutation->method->member, &key);
    if (counters[mutation->method->first_counter].hits == 0)
        return midp_table_get(&trial->reachable, key.text) ? METHOD_NEVER_RAN : UNCALLABLE;
    uint64_t hits = 0;
    for (int range = 0; range < VM_RANGE_COUNT; range++)
        hits += ranges[range].hits;
    if (hits == 0)
        return COMPARISON_NEVER_RAN;
    bool needs_equality = trial->experiment->change == MOVE_BOUNDARY;
    return needs_equality && ranges[VM_EQUAL].hits == 0 ? NEVER_EQUAL : NO_EFFECT;
}

/* ---- A mutant as a port: a script that runs it, in a folder with the game's JAD ---- */

/* The paths come from the environment, so that none needs quoting. */
static const char port_text[] = "#!/bin/sh\nexec \"$MUTANTS_MIDP\" run \"$MUTANTS_JAR\" \"$@\"\n";

static Path in_scratch(const Trial *trial, const char *path)
{
    return path_in(trial->scratch.text, midp_path_last_part(path));
}

static bool copy_jad(const Trial *trial)
{
    const char *path = vm_jar_jad_path(trial->game.jar);
    size_t size;
    char *bytes = path ? midp_file_read(PROGRAM, path, VM_JAR_MAX_DESCRIPTOR_SIZE, &size) : NULL;
    bool good = !path || (bytes && midp_whole_file_write(PROGRAM, in_scratch(trial, path).text,
                                                         bytes, size));
    free(bytes);
    return good;
}

static bool port_make(const Trial *trial)
{
    Path port = in_scratch(trial, "port");
    return copy_jad(trial) &&
           midp_whole_file_write(PROGRAM, port.text, port_text, strlen(port_text)) &&
           (chmod(port.text, 0700) == 0 || midp_file_cannot_write(PROGRAM, port.text)) &&
           setenv("MUTANTS_MIDP", trial->experiment->midp, 1) == 0 &&
           setenv("MUTANTS_JAR", in_scratch(trial, trial->name).text, 1) == 0;
}

static void scratch_remove(const Trial *trial)
{
    FileList files;
    if (file_list_read(PROGRAM, trial->scratch.text, "", &files))
        for (size_t index = 0; index < files.count; index++)
            unlink(in_scratch(trial, files.names[index]).text);
    file_list_free(&files);
    rmdir(trial->scratch.text);
}

/* ---- Verifying ---- */

/* `mutation` is NULL for an unchanged copy. */
static Verdict verify(const Trial *trial, const Mutation *mutation)
{
    Path port = in_scratch(trial, "port");
    const char *command[] = {
        trial->experiment->midp, "verify", trial->jar.text,     port.text, "--scripts",
        trial->scripts.text,     "--out",  trial->scratch.text, NULL};
    return mutant_write(vm_jar_suite(trial->game.jar), mutation,
                        in_scratch(trial, trial->name).text)
               ? verdict_of(command)
               : VERDICT_NONE;
}

/* Without this control, a fault in the set-up would look as if every mutant were caught. */
static bool copy_verifies(const Trial *trial)
{
    bool is_same = verify(trial, NULL) == VERDICT_SAME;
    if (!is_same)
        midp_complain(PROGRAM, "%s: an unchanged copy does not verify", trial->jar.text);
    return is_same;
}

/* The seed takes in the JAR's name, so a game has the same mutants whatever else is in its folder.
 */
static bool try_mutants(const Trial *trial)
{
    Experiment *experiment = trial->experiment;
    uint64_t seed =
        XXH3_64bits_withSeed(trial->name, strlen(trial->name), (uint64_t)experiment->seed);
    size_t count = (size_t)experiment->count;
    Mutation *mutations = mutations_choose(&trial->game.coverage, experiment->change, seed, &count);
    for (size_t index = 0; index < count; index++) {
        Verdict verdict = verify(trial, &mutations[index]);
        table_add(experiment, trial->name, &mutations[index],
                  verdict == VERDICT_DIFFERENT ? CAUGHT
                  : verdict == VERDICT_SAME    ? explain_miss(trial, &mutations[index])
                                               : NO_VERDICT);
    }
    if (count == 0)
        midp_complain(PROGRAM, "%s: %s", trial->jar.text,
                      mutations ? "has no such comparison" : "out of memory");
    free(mutations);
    return count > 0;
}

bool try_game(Experiment *experiment, const char *name)
{
    Trial trial = {.experiment = experiment,
                   .name = name,
                   .jar = path_in(experiment->jars, name),
                   .scripts = path_of_scripts(experiment->output, name),
                   .scratch = path_in(experiment->output, "port-XXXXXX"),
                   .game.program = PROGRAM,
                   .arena.limit = MEMORY_LIMIT};
    bool good =
        game_open(&trial.game, trial.jar.text) && measure_scripts(&trial) &&
        (mkdtemp(trial.scratch.text) || midp_file_cannot_write(PROGRAM, trial.scratch.text));
    if (good) {
        good = port_make(&trial) && copy_verifies(&trial) && try_mutants(&trial);
        scratch_remove(&trial);
    }
    midp_arena_free(&trial.arena);
    game_close(&trial.game);
    return good;
}
