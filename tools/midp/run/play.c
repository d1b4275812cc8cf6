#include "play.h"

#include "../common/game_file.h"

#include "base/base.h"
#include "host/saves/names.h"
#include "host/saves/saves.h"
#include "host/util/files.h"
#include "host/util/values.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

/* ---- The device that the JAR suggests ---- */

/* For a run whose device the user has not chosen. It says what it chose, and why. */
static const MidpDevice *choose_device(void *context)
{
    const JarGame *game = context;
    const VmHandset *handset = &game->handset;
    if (handset->reason[0])
        midp_complain(RUN_PROGRAM, "playing on %s, since %s; --device chooses another",
                      game->options->canvas_width ? handset->device->name : handset->title,
                      handset->reason);
    return handset->is_resized ? &handset->resized : handset->device;
}

/* ---- What tells this JAR's saves from those of the title's other builds ---- */

/* The first word of the name that the pattern's second group matches. */
static MidpBuildWord find_word(const char *name, const char *pattern)
{
    char word[sizeof(MidpBuildWord)] = "";
    regex_t expression;
    regmatch_t groups[3];
    if (regcomp(&expression, pattern, REG_EXTENDED | REG_ICASE) != 0)
        return midp_build_word(NULL);
    if (regexec(&expression, name, 3, groups, 0) == 0)
        snprintf(word, sizeof word, "%.*s", (int)(groups[2].rm_eo - groups[2].rm_so),
                 name + groups[2].rm_so);
    regfree(&expression);
    return midp_build_word(word);
}

/* Finds a handset that the device table lacks, such as K700 or 6230, in a file's name. A word such
 * as v105 is the game's version and not a handset. */
static MidpBuildWord unknown_model(const char *name, const char *version)
{
    MidpBuildWord model =
        find_word(name, "(^|[^a-z0-9])([a-z]{1,2}[0-9]{3,4}|[3-9][0-9]{3})i?[^a-z0-9]");
    return model.text[0] == 'v' && model.text[1] == version[0] ? midp_build_word(NULL) : model;
}

static MidpBuildWord screen_of(const char *name, VmSize shown)
{
    MidpBuildWord size = find_word(name, "(^|[^0-9])([0-9]{2,4}x[0-9]{2,4})");
    if (!midp_build_knows(&size) && shown.width)
        snprintf(size.text, sizeof size.text, "%dx%d", shown.width, shown.height);
    return size;
}

static uint64_t hash_of_path(const char *path)
{
    char *whole = realpath(path, NULL);
    uint64_t hash = XXH3_64bits(whole ? whole : path, strlen(whole ? whole : path));
    free(whole);
    return hash;
}

static MidpBuild describe_build(const JarGame *game)
{
    const char *path = vm_jar_path(game->jar), *name = midp_path_last_part(path);
    const VmHandset *handset = &game->handset;
    MidpBuild build = midp_build_of(&game->midlet);
    build.is_listed = true;
    build.jar = vm_jar_checksum(game->jar);
    build.path = hash_of_path(path);
    build.has_jad = vm_jar_jad_path(game->jar) != NULL;
    build.device = midp_build_word(handset->device->name);
    build.maker = midp_build_word(handset->maker);
    build.model = handset->model[0]
                      ? midp_build_word(handset->model)
                      : unknown_model(name, midp_property_or(&game->midlet, "MIDlet-Version", ""));
    build.screen = screen_of(name, handset->screen);
    return build;
}

/* ---- Playing one JAR ---- */

static void print_error(void *context, const char *message)
{
    (void)context;
    midp_complain(RUN_PROGRAM, "%s", message);
}

static void warn(void *context, const char *message)
{
    JarGame *game = context;
    if (game->is_replaying)
        return;
    midp_complain(RUN_PROGRAM, "%s", message);
    snprintf(game->warning, sizeof game->warning, "%s", message);
    game->warning_is_new = true;
}

static const char *take_notice(void *context)
{
    JarGame *game = context;
    bool is_new = game->warning_is_new;
    game->warning_is_new = false;
    return is_new ? game->warning : NULL;
}

static void print(void *context, bool is_error, const char *bytes, size_t size)
{
    const JarGame *game = context;
    FILE *file = is_error ? stderr : stdout;
    if (game->is_replaying)
        return;
    if (game->is_terminal[is_error])
        midp_file_write_harmless(file, bytes, size);
    else
        fwrite(bytes, 1, size, file);
}

/* Without --midlet, the phone shows a list. */
static bool choose_midlet(JarGame *game)
{
    if (game->midlet_number)
        game->settings.midlet = midlet_choose(RUN_PROGRAM, game->jar, game->midlet_number);
    return !game->midlet_number || game->settings.midlet != 0;
}

static void find_collision_tests(JarGame *game)
{
    game->collisions = game->options->headless ? NULL : vm_collisions_find(game->settings.suite);
    game->settings.breakpoints = game->collisions ? &game->collisions->breakpoints : NULL;
    game->lacks_collision_tests = !game->collisions || game->collisions->breakpoints.count == 0;
}

static int prepare(void *context)
{
    JarGame *game = context;
    if (!heap_size_read(RUN_PROGRAM, game->heap, &game->settings.heap_limit))
        return MIDP_EXIT_UNUSABLE;
    game->jar = vm_jar_open(game->path, &(VmJarMessages){game, print_error, warn});
    if (!game->jar)
        return MIDP_EXIT_UNUSABLE;
    game->inputs[0] = vm_jar_path(game->jar);
    game->inputs[1] = vm_jar_jad_path(game->jar);
    game->settings.suite = vm_jar_suite(game->jar);
    game->settings.traces_stacks = game->trace_stacks != NULL;
    game->settings.collects_always = game->collect_always != NULL;
    if (!choose_midlet(game))
        return MIDP_EXIT_UNUSABLE;
    VmProblem problem;
    const char *watch = game->options->watch;
    if (watch && !vm_can_watch(game->settings.suite, watch, &problem)) {
        midp_complain(RUN_PROGRAM, "--watch: %s", problem.text);
        return MIDP_EXIT_UNUSABLE;
    }
    find_collision_tests(game);
    game->midlet = vm_midlet(&game->settings);
    game->handset = vm_jar_handset(game->jar);
    game->build = describe_build(game);
    return MIDP_PROGRAM_RUN;
}

void jar_game_set_up(JarGame *game)
{
    *game = (JarGame){
        .program = {.midlet = &game->midlet,
                    .name = RUN_PROGRAM,
                    .operand_name = "GAME.jar|GAME.jad|GAMES.zip|FOLDER",
                    .operand = &game->path,
                    .options = game->other_options,
                    .recorded_options = game->recorded_options,
                    .inputs = game->inputs,
                    .prepare = prepare,
                    .take_notice = take_notice,
                    .choose_device = choose_device,
                    .is_replaying = &game->is_replaying,
                    .has_no_globals = true,
                    .context = game},
        .recorded_options = {{"--midlet", "N", "start this MIDlet of the suite, counting from 1",
                              &game->midlet_number},
                             {"--heap", "SIZE", "the Java heap, such as 512K; 32M by default",
                              &game->heap},
                             {"--collect-always", NULL,
                              "collect garbage at every allocation, for tests",
                              &game->collect_always}},
        .other_options = {{"--trace-stacks", NULL, "with --trace, add each line's Java callers",
                           &game->trace_stacks}},
        .settings = {.context = game, .print = print, .warn = warn},
        .is_terminal = {isatty(STDOUT_FILENO), isatty(STDERR_FILENO)}};
}

int jar_game_play(JarGame *game, const MidpOptions *options)
{
    MidpOptions with_build = *options;
    with_build.build = &game->build;
    with_build.lacks_collision_tests = &game->lacks_collision_tests;
    with_build.uses_full_canvas = &game->handset.uses_full_canvas;
    game->options = options;
    game->warning_is_new = false;
    int status = midp_main_run(&with_build);
    vm_collisions_free(game->collisions);
    vm_jar_close(game->jar);
    game->collisions = NULL;
    game->jar = NULL;
    game->options = NULL;
    return status;
}
