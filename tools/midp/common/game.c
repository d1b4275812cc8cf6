/* Opens a game for a tool, and settles the phone on which each of its scripts plays. */
#include "game.h"
#include "game_file.h"

#include "host/util/values.h"

#include <stdlib.h>
#include <string.h>

bool game_fail_for_memory(const Game *game)
{
    midp_complain(game->program, "out of memory");
    return false;
}

/* ---- Headers ---- */

static const MidpDevice *choose_device(void *context)
{
    const VmHandset *handset = context;
    return handset->is_resized ? &handset->resized : handset->device;
}

/* The options go through the parser of `midp run`, and so mean the same and fail in the same words.
 */
static bool parse_options(const Game *game, const MidpProgram *program, MidpOptions *options)
{
    const char *given[][2] = {
        {"--device", game->device}, {"--screen", game->screen}, {"--locale", game->locale}};
    const char *arguments[8] = {game->program};
    int count = 1;
    for (size_t index = 0; index < sizeof given / sizeof given[0]; index++) {
        if (!given[index][1])
            continue;
        arguments[count++] = given[index][0];
        arguments[count++] = given[index][1];
    }
    return midp_options_parse(count, (char **)arguments, program, options) == MIDP_OPTIONS_RUN;
}

static bool add_option(const Game *game, MidpScript *script, const char *name, const char *value)
{
    return !value || midp_script_find_option(script, name) ||
           midp_script_add_option(script, name, value) || game_fail_for_memory(game);
}

bool game_complete_header(const Game *game, const char *path, MidpScript *script)
{
    const char *midlet = game->midlet, *heap = game->heap, *collect_always = NULL;
    const MidpProgramOption recorded[] = {{"--midlet", "N", "", &midlet},
                                          {"--heap", "SIZE", "", &heap},
                                          {"--collect-always", NULL, "", &collect_always},
                                          {NULL, NULL, NULL, NULL}};
    MidpProgram program = {.name = game->program,
                           .recorded_options = recorded,
                           .choose_device = choose_device,
                           .context = (void *)&game->handset};
    MidpOptions options;
    size_t heap_size;
    if (!parse_options(game, &program, &options))
        return false;
    options.keys = path;
    if (!midp_setup_take_options(&options, script) || !midp_setup_take_header(&options, script) ||
        !heap_size_read(game->program, heap, &heap_size) ||
        (midlet && !midlet_choose(game->program, game->jar, midlet)))
        return false;
    script->timing_model = midp_model(options.timing_model)->number;
    script->device = options.device;
    script->canvas_width = options.canvas_width;
    script->canvas_height = options.canvas_height;
    if (!script->locale[0] && options.locale)
        snprintf(script->locale, sizeof script->locale, "%s", options.locale);
    return add_option(game, script, "--midlet", game->midlet) &&
           add_option(game, script, "--heap", game->heap);
}

enum { TIME_AFTER_LAST_INPUT = 1000 };

bool game_read_script(Game *game, const char *path, MidpScript *script)
{
    if (!midp_script_read(game->program, path, script)) {
        *script = midp_script_empty();
        return false;
    }
    int64_t last_input = script->count > 0 ? script->inputs[script->count - 1].time : 0;
    midp_script_cut(script, script->stop_time == MIDP_NEVER
                                ? last_input + TIME_AFTER_LAST_INPUT
                                : script->stop_time + (script->stop_frame != MIDP_NEVER));
    script->check_count = 0;
    if (midp_name_is_of_another_game(script->saves.suite, game->suite))
        midp_complain(game->program, "%s: is for the game %s, and not for %s", path,
                      script->saves.suite.text, game->suite.text);
    return game_complete_header(game, path, script) && playback_can_begin(game, script, path);
}

int32_t game_midlet_of(const Game *game, const MidpScript *script)
{
    const MidpScriptOption *option = midp_script_find_option(script, "--midlet");
    if (option)
        return midlet_choose(game->program, game->jar, option->value);
    return vm_jar_suite(game->jar)->midlet_count == 1;
}

/* ---- Opening ---- */

/* Nokia's getPixels is the only way for a game to see what it has drawn. */
static bool names_get_pixels(const VmDeclaration *class)
{
    for (int32_t index = 0; index < class->constant_count; index++)
        if (class->constants[index].name && strcmp(class->constants[index].name, "getPixels") == 0)
            return true;
    return false;
}

static bool reads_pixels(const VmCoverage *coverage)
{
    for (size_t index = 0; index < coverage->method_count; index++) {
        const VmDeclaration *class = coverage->methods[index].class;
        if ((index == 0 || class != coverage->methods[index - 1].class) && names_get_pixels(class))
            return true;
    }
    return false;
}

bool game_open(Game *game, const char *path)
{
    VmJarMessages messages = jar_messages(game->program, false);
    game->jar = vm_jar_open(path, &messages);
    if (!game->jar)
        return false;
    MidpMidletDescriptor midlet = vm_midlet(&(VmSettings){.suite = vm_jar_suite(game->jar)});
    game->suite =
        midp_name_of_build(midp_name_of_suite(&midlet, game->program), vm_jar_checksum(game->jar));
    game->handset = vm_jar_handset(game->jar);
    VmCoverage *coverage = &game->coverage;
    if (!vm_coverage_open(coverage, vm_jar_suite(game->jar)) ||
        !(coverage->counters = calloc(coverage->counter_count + 1, sizeof(VmCounter))))
        return game_fail_for_memory(game);
    game->reads_pixels = reads_pixels(coverage);
    return true;
}

void game_close(Game *game)
{
    vm_cache_free(&game->cache);
    free(game->coverage.counters);
    vm_coverage_close(&game->coverage);
    vm_jar_close(game->jar);
}
