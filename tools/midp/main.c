/* The midp command, which hands its arguments to a subcommand, or else opens a game. */
#include "commands.h"

#include "host/util/files.h"

#include <string.h>
#include <unistd.h>

static const struct {
    const char *name, *job;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"run", "play a phone game: a JAR, its JAD, or one from a ZIP or a folder", run_jar_command},
    {"check", "list what JARs use that this phone lacks", check_command},
    {"collisions", "find a game's collision tests, and what they get wrong", collisions_command},
    {"new", "make a project: a game in C or Java, or the start of a port", new_command},
    {"translate", "turn a JAR into a project with the whole game in C", translate_command},
    {"explore", "write key scripts that reach as much of a game as can be found", explore_command},
    {"verify", "run a JAR and its port in C on the same keys, and compare them", verify_command},
    {"diff", "find the first frame and call at which two traces differ", diff_command},
    {"stubs", "write the API as a JAR to compile Java against", stubs_command},
    {"pack", "make a JAR from a manifest, classes and resources", pack_command},
    {"hitbox", "write a sprite sheet's collision boxes or bit masks as C", hitbox_command},
};

enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] };

static void print_help(void)
{
    puts("usage: midp COMMAND [ARGUMENTS]\n"
         "       midp GAME [OPTIONS]      the same as midp run\n"
         "       midp                     open the launcher\n"
         "       midp --help | --version\n\n"
         "Commands:");
    for (size_t index = 0; index < COMMAND_COUNT; index++)
        printf("  %-10s %s\n", commands[index].name, commands[index].job);
    puts("\n`midp COMMAND --help` describes one.");
}

/* A word that names no file, and does not look like a file's name, is a mistyped command. */
static bool is_a_game(const char *word)
{
    return word[0] != '-' && (strpbrk(word, "./") || access(word, F_OK) == 0);
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2)
        return launcher_command();
    const char *word = argv[1];
    for (size_t index = 0; index < COMMAND_COUNT; index++)
        if (strcmp(word, commands[index].name) == 0)
            return commands[index].run(argc - 1, argv + 1);

    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_help();
    } else if (strcmp(word, "--version") == 0) {
        puts("midp " MIDP_VERSION);
    } else if (is_a_game(word)) {
        return open_command(argc, argv);
    } else {
        midp_complain("midp", "%s: no such command; try midp --help", word);
        return MIDP_EXIT_UNUSABLE;
    }
    return 0;
}

int main(int argc, char **argv)
{
    int status = dispatch(argc, argv);
    /* A full disk must not leave half an answer that looks like a whole one. */
    if (status != MIDP_EXIT_UNUSABLE && !midp_file_close("midp", "standard output", stdout))
        return MIDP_EXIT_UNUSABLE;
    return status;
}
