/* Resuming a state that was saved after ten minutes of busy play. */
#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { ROUNDS = 5, MILLISECONDS = 600000, PRESSES_A_GAME = 150, FEWEST_FRAMES = 7000 };
#define TIME "600000"
#define KEYS BUILD_FOLDER "/bench/resume.keys"
#define STATE BUILD_FOLDER "/bench/resume.state"

/* Five presses a second. Before the hero can die, the soft keys give up the game, and FIRE starts
 * another. */
static bool write_keys(void)
{
    static const char *const keys[] = {"LEFT", "RIGHT", "RIGHT", "FIRE", "FIRE"};
    static const char *const endings[] = {"SOFT1", "SOFT2", "FIRE"};
    unsigned seed = 1;
    int presses = COUNT(endings);
    FILE *file = fopen(KEYS, "w");
    for (int time = 500; file && time < MILLISECONDS; time += 150 + rand_r(&seed) % 100) {
        int place = presses++ % PRESSES_A_GAME;
        const char *key =
            place < COUNT(endings) ? endings[place] : keys[rand_r(&seed) % COUNT(keys)];
        fprintf(file, "%d press %s\n%d release %s\n", time, key, time + 40 + rand_r(&seed) % 100,
                key);
    }
    return file && fclose(file) == 0;
}

/* `command` ends with NULL, and has room for four more words. */
static bool measure(const char *name, const char **command)
{
    const char **more = command;
    while (*more)
        more++;
    more[0] = "--save-state";
    more[1] = STATE;
    more[2] = "--keys";
    more[3] = KEYS;
    Program program = {.arguments = command};
    if (!run_program(&program))
        return false;
    more[0] = "--resume";
    more[2] = NULL;
    Contender contender = {run_program, &program, 0};
    struct stat state;
    if (!race(&contender, 1, ROUNDS) || stat(STATE, &state) != 0)
        return false;

    long frames = strtol(program.errors, NULL, 10);
    double speed = MILLISECONDS / (contender.seconds * 1e3), size = (double)state.st_size / 1000;
    printf("%-36s %9ld %9.0f %8.0fx", name, frames, contender.seconds * 1e3, speed);
    print_at_least(speed, 1000, "x");
    printf("%-36s %9s %9s %9.1f", "  its state, KB", "", "", size);
    print_at_most(size, 100, "");
    return frames >= FEWEST_FRAMES; /* or else it was idle, and easy to resume */
}

bool bench_resume(void)
{
    enum { MOST_WORDS = 12 };
    const char *brawler[MOST_WORDS] = {BRAWLER, "--headless", "--time", TIME};
    const char *shooter[MOST_WORDS] = {MIDP_COMMAND, "run",    BUILD_FOLDER "/shooter.jar",
                                       "--headless", "--time", TIME};
    printf("%-36s %9s %9s\n", "Resuming after ten minutes", "frames", "ms");
    return write_keys() && measure("The brawler", brawler) && measure("The shooter's JAR", shooter);
}
