#include "game.h"

#include "../midlet_choice.h"
#include "host/files.h"
#include "host/setup.h"
#include "host/values.h"

#include <string.h>
#include <unistd.h>

static void print_error(void *context, const char *message)
{
    (void)context;
    midp_complain(RUN_PROGRAM, "%s", message);
}

static void warn(void *context, const char *message)
{
    Game *game = context;
    if (game->is_replaying)
        return;
    midp_complain(RUN_PROGRAM, "%s", message);
    snprintf(game->warning, sizeof game->warning, "%s", message);
    game->warning_is_new = true;
}

static const char *take_notice(void *context)
{
    Game *game = context;
    bool is_new = game->warning_is_new;
    game->warning_is_new = false;
    return is_new ? game->warning : NULL;
}

static void print(void *context, bool is_error, const char *bytes, size_t size)
{
    const Game *game = context;
    FILE *file = is_error ? stderr : stdout;
    if (game->is_replaying)
        return;
    if (game->is_terminal[is_error])
        midp_file_write_harmless(file, bytes, size);
    else
        fwrite(bytes, 1, size, file);
}

/* Bytes, or a number that ends in K or M. */
static bool read_heap_size(const char *text, size_t *size)
{
    char digits[16];
    size_t length = strspn(text, "0123456789");
    const char *unit = text + length;
    if (length >= sizeof digits || strlen(unit) > 1 || !strchr("kKmM", *unit))
        return false;
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    int shift = !*unit ? 0 : strchr("kK", *unit) ? 10 : 20;
    int64_t number;
    if (!midp_value_number(digits, 0, VM_LARGEST_HEAP >> shift, &number))
        return false;
    *size = (size_t)number << shift;
    return *size >= VM_SMALLEST_HEAP;
}

bool game_take_heap(Game *game)
{
    if (!game->heap || read_heap_size(game->heap, &game->settings.heap_limit))
        return true;
    midp_complain(RUN_PROGRAM, "--heap: '%s' is not a size from %dK to %dM", game->heap,
                  VM_SMALLEST_HEAP >> 10, VM_LARGEST_HEAP >> 20);
    return false;
}

/* Without --midlet, the phone shows a list. */
static bool choose_midlet(Game *game)
{
    if (game->midlet_number)
        game->settings.midlet = midlet_choose(RUN_PROGRAM, game->jar, game->midlet_number);
    return !game->midlet_number || game->settings.midlet != 0;
}

static int prepare(void *context)
{
    Game *game = context;
    if (!game_take_heap(game))
        return MIDP_EXIT_UNUSABLE;
    game->jar = vm_jar_open(game->path, &(VmJarMessages){game, print_error, warn});
    if (!game->jar)
        return MIDP_EXIT_UNUSABLE;
    game->inputs[0] = vm_jar_path(game->jar);
    game->inputs[1] = vm_jar_jad_path(game->jar);
    game->settings.suite = vm_jar_suite(game->jar);
    game->settings.collects_always = game->collect_always != NULL;
    if (!choose_midlet(game))
        return MIDP_EXIT_UNUSABLE;
    VmProblem problem;
    if (game->watch && !vm_can_watch(game->settings.suite, game->watch, &problem)) {
        midp_complain(RUN_PROGRAM, "--watch: %s", problem.text);
        return MIDP_EXIT_UNUSABLE;
    }
    game_remember_device(game);
    game->midlet = vm_midlet(&game->settings);
    game->handset = vm_jar_handset(game->jar);
    game->build = game_describe_build(game);
    return MIDP_PROGRAM_RUN;
}

static const MidpDevice *choose_device(void *context)
{
    return game_choose_device(context);
}

void game_set_up(Game *game)
{
    *game = (Game){
        .program = {.midlet = &game->midlet,
                    .name = RUN_PROGRAM,
                    .operand_name = "GAME.jar|GAME.jad|FOLDER",
                    .operand = &game->path,
                    .recorded_options = game->recorded_options,
                    .inputs = game->inputs,
                    .prepare = prepare,
                    .take_notice = take_notice,
                    .choose_device = choose_device,
                    .is_replaying = &game->is_replaying,
                    .has_no_globals = true,
                    .context = game,
                    .watch = &game->watch},
        .recorded_options = {{"--midlet", "N", "start this MIDlet of the suite, counting from 1",
                              &game->midlet_number},
                             {"--heap", "SIZE", "the Java heap, such as 512K; 32M by default",
                              &game->heap},
                             {"--collect-always", NULL,
                              "collect garbage at every allocation, for tests",
                              &game->collect_always}},
        .settings = {.context = game, .print = print, .warn = warn},
        .is_terminal = {isatty(STDOUT_FILENO), isatty(STDERR_FILENO)}};
}

int game_play(Game *game, const MidpOptions *options)
{
    MidpOptions with_build = *options;
    with_build.build = &game->build;
    game->options = options;
    game->program.canvas_width = game->program.canvas_height = 0;
    game->warning_is_new = false;
    int status = midp_main_run(&with_build);
    vm_jar_close(game->jar);
    game->jar = NULL;
    game->options = NULL;
    return status;
}
