/* Resuming a state that was saved after ten minutes of busy play. */
#include "dev/bench/bench.h"
#include "dev/bench/keys.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { ROUNDS = 5, MILLISECONDS = 600000, FEWEST_FRAMES = 7000 };
#define TIME "600000"
#define KEYS BUILD_FOLDER "/bench/resume.keys"
#define STATE BUILD_FOLDER "/bench/resume.state"

static bool write_keys(void)
{
    FILE *file = fopen(KEYS, "w");
    for (Press press = first_press(); file && press.time < MILLISECONDS; press = next_press(press))
        fprintf(file, "%" PRId64 " press %s\n%" PRId64 " release %s\n", press.time,
                midp_key_name(press.key), press.release_time, midp_key_name(press.key));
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
