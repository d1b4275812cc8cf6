/* `midp check`: what games need that this phone lacks. */
#include "../commands.h"
#include "../common/game_file.h"
#include "needs.h"

#include "host/util/arguments.h"
#include "host/util/files.h"
#include "vm/jar/jar.h"

#define PROGRAM "midp check"

enum { EXIT_SOMETHING_FOUND = 1 };

static const MidpSyntax syntax = {
    .program = PROGRAM,
    .usage = "GAME.jar|GAME.jad|GAMES.zip|FOLDER...",
    .operand_count = 1,
    .takes_more = true,
    .about = "Lists what each game's code uses beyond MIDP 1.0 and CLDC 1.0, the classes that\n"
             "would be refused, and damaged entries. The game is not run; it may play well\n"
             "without what is listed.\n\n"
             "Exit status: 0 if there is nothing to list, 1 if there is, 2 for an unusable file.\n"
             "With several games it is the highest of theirs.",
};

typedef struct {
    size_t by_status[MIDP_EXIT_UNUSABLE + 1];
} Tally;

static int report(const char *path, const VmJar *jar)
{
    Needs *needs = needs_find(jar, NULL);
    bool is_plain = needs && needs->findings.count == 0;
    bool is_whole = needs && needs_print(stdout, jar, needs);
    needs_free(needs);
    if (is_whole)
        return is_plain ? 0 : EXIT_SOMETHING_FOUND;
    midp_complain(PROGRAM, "%s: there is no memory left for its classes", path);
    return MIDP_EXIT_UNUSABLE;
}

static int check_game(const char *path)
{
    VmJarMessages messages = jar_messages(PROGRAM, true);
    VmJar *jar = vm_jar_open(path, &messages);
    int status = jar ? report(path, jar) : MIDP_EXIT_UNUSABLE;
    vm_jar_close(jar);
    return status;
}

static void check_one_of_many(const char *path, Tally *tally)
{
    printf("== ");
    print_escaped_name(stdout, path);
    printf("\n");
    int status = check_game(path);
    printf("%s\n", status == MIDP_EXIT_UNUSABLE ? "It cannot be read.\n" : "");
    tally->by_status[status]++;
}

static bool check_folder(const char *path, Tally *tally)
{
    VmJarFolder folder;
    const char *failure = vm_jar_folder_open(path, &folder);
    if (failure) {
        fflush(stdout);
        midp_complain(PROGRAM, "%s: %s", path, failure);
        return false;
    }
    for (size_t index = 0; index < folder.game_count; index++)
        check_one_of_many(folder.games[index], tally);
    fflush(stdout);
    if (folder.is_cut_short)
        midp_complain(PROGRAM, "%s: only the first %d files were searched for games", path,
                      VM_JAR_MAX_SEARCHED_NAMES);
    vm_jar_folder_close(&folder);
    return !folder.is_cut_short;
}

static int check_many(char *const *paths)
{
    Tally tally = {{0}};
    bool folders_are_good = true;
    for (size_t index = 0; paths[index]; index++)
        if (vm_jar_is_folder(paths[index]))
            folders_are_good &= check_folder(paths[index], &tally);
        else
            check_one_of_many(paths[index], &tally);

    size_t plain = tally.by_status[0], beyond = tally.by_status[EXIT_SOMETHING_FOUND];
    size_t unusable = tally.by_status[MIDP_EXIT_UNUSABLE], all = plain + beyond + unusable;
    if (all > 0)
        printf("%zu game%s: %zu within MIDP 1.0 and CLDC 1.0, %zu beyond, %zu unreadable\n", all,
               all == 1 ? "" : "s", plain, beyond, unusable);
    return unusable > 0 || !folders_are_good ? MIDP_EXIT_UNUSABLE
           : beyond > 0                      ? EXIT_SOMETHING_FOUND
                                             : 0;
}

int check_command(int argc, char **argv)
{
    int status = midp_arguments_read(&syntax, argc, argv, NULL);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    bool is_one_game = !argv[2] && !vm_jar_is_folder(argv[1]);
    return is_one_game ? check_game(argv[1]) : check_many(argv + 1);
}
