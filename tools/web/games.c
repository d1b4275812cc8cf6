/* Listing and playing games, with the desktop's own code and so with its messages. */
#include "commands.h"

#include "brawler/brawler.h"
#include "host/saves/names.h"
#include "midp/common/game_file.h"
#include "midp/run/play.h"

/* midp_make_visible leaves no tab or line break to spoil the table. */
static void print_row(const char *path, const MidpMidletDescriptor *midlet, const char *program,
                      uint64_t jar)
{
    MidpFileName suite = midp_name_of_suite(midlet, program);
    printf("%s\t", midp_make_visible(path).text);
    printf("%s\t%s\t%s\n", midp_make_visible(midlet->name ? midlet->name : path).text, suite.text,
           midp_name_of_build(suite, jar).text);
}

static void list_game(const char *path)
{
    VmJarMessages messages = jar_messages(RUN_PROGRAM, false);
    VmJar *jar = vm_jar_open(path, &messages);
    if (!jar)
        return;
    VmSettings settings = {.suite = vm_jar_suite(jar)};
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    print_row(path, &midlet, RUN_PROGRAM, vm_jar_checksum(jar));
    vm_jar_close(jar);
}

static void list_folder(const char *path)
{
    VmJarFolder folder;
    const char *failure = vm_jar_folder_open(path, &folder);
    if (failure) {
        midp_complain(RUN_PROGRAM, "%s: %s", path, failure);
        return;
    }
    for (size_t index = 0; index < folder.game_count; index++)
        list_game(folder.games[index]);
    vm_jar_folder_close(&folder);
}

int list_command(int argc, char **argv)
{
    for (int index = 1; index < argc; index++) {
        if (argv[index][0])
            (vm_jar_is_folder(argv[index]) ? list_folder : list_game)(argv[index]);
        else
            print_row("", &brawler_midlet, "brawler", 0);
    }
    return MIDP_EXIT_OK;
}

int run_command(int argc, char **argv)
{
    JarGame game;
    MidpOptions options;
    jar_game_set_up(&game);
    if (midp_options_parse(argc, argv, &game.program, &options) != MIDP_OPTIONS_RUN)
        return MIDP_EXIT_UNUSABLE;
    return jar_game_play(&game, &options);
}

int brawler_command(int argc, char **argv)
{
    return midp_main_program(argc, argv,
                             &(MidpProgram){.midlet = &brawler_midlet, .has_no_globals = true});
}
