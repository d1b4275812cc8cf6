/* The topics that time bytecode, interpreted or translated. */
#include "dev/bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- The kernels of java/Kernels.java ---- */

enum { ROUNDS = 7, OURS = 0, RIVALS = 1 };

static const struct {
    const char *number, *label;
    double target_beside_host;
} kernels[] = {
    {"1", "Loops over tiles", 2}, {"2", "Virtual calls and fields", 1}, {"3", "Allocation", 1}};

/* A kernel's result is the line that holds only a number. midp may print warnings before it, as a
 * kernel shows no screen for many virtual seconds. */
static bool read_result(const Program *program, long *result)
{
    for (const char *line = program->errors, *end; (end = strchr(line, '\n')); line = end + 1) {
        char *rest;
        *result = strtol(line, &rest, 10);
        if (rest > line && rest == end)
            return true;
    }
    return false;
}

/* Gives the best times of two whole processes, midp's interpreter and its rival, if their results
 * agree. */
static bool race_kernel(const char *number, const char *const *rival, double *seconds)
{
    const char *midp = MIDP_COMMAND, *jar = KERNELS;
    Program programs[] = {
        {.arguments = (const char *[]){midp, "run", jar, "--headless", "--locale", number, NULL}},
        {.arguments = rival},
    };
    Contender contenders[] = {{run_program, &programs[OURS], 0},
                              {run_program, &programs[RIVALS], 0}};
    if (!race(contenders, COUNT(contenders), ROUNDS))
        return false;
    long ours, rivals;
    if (!read_result(&programs[OURS], &ours) || !read_result(&programs[RIVALS], &rivals) ||
        ours != rivals) {
        fprintf(stderr, "bench: the results differ:\n%s%s", programs[OURS].errors,
                programs[RIVALS].errors);
        return false;
    }
    seconds[OURS] = contenders[OURS].seconds;
    seconds[RIVALS] = contenders[RIVALS].seconds;
    return true;
}

/* ---- Beside the host's Java interpreter ---- */

static bool race_host(const char *number, double *seconds)
{
    const char *jar = KERNELS;
    return race_kernel(
        number, (const char *[]){"java", "-Xint", "-cp", jar, "Kernels", number, NULL}, seconds);
}

bool bench_bytecode(void)
{
    double starting[2], seconds[2], product = 1;
    if (!race_host("0", starting))
        return false;
    printf("%-36s %9s %9s\n", "Bytecode, ms less start-up", "midp", "java -Xint");
    for (int index = 0; index < COUNT(kernels); index++) {
        if (!race_host(kernels[index].number, seconds))
            return false;
        double ours = seconds[OURS] - starting[OURS], hosts = seconds[RIVALS] - starting[RIVALS];
        printf("%-36s %9.0f %9.0f %8.2fx", kernels[index].label, ours * 1e3, hosts * 1e3,
               hosts / ours);
        print_at_least(hosts / ours, kernels[index].target_beside_host, "x");
        product *= hosts / ours;
    }
    printf("%-56s %8.2fx", "The geometric mean", cbrt(product));
    print_at_least(cbrt(product), 1.5, "x");
    return true;
}

/* ---- Beside the C that `midp translate` makes of them ---- */

static bool race_translation(const char *number, double *seconds)
{
    const char *port = BUILD_FOLDER "/bench/kernels/game";
    return race_kernel(number, (const char *[]){port, "--headless", "--locale", number, NULL},
                       seconds);
}

/* The whole command, with the writing of a new project. Removing the last one is not timed. */
static bool time_translating(const char *label, const char *jar)
{
    const char *midp = MIDP_COMMAND, *folder = BUILD_FOLDER "/bench/translated";
    Program remover = {.arguments = (const char *[]){"rm", "-rf", folder, NULL}};
    Program translator = {.arguments = (const char *[]){midp, "translate", jar, folder, NULL},
                          .is_quiet = true};
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        Contender contender = {run_program, &translator, 0};
        if (!run_program(&remover) || !race(&contender, 1, 1))
            return false;
        best = fmin(best, contender.seconds);
    }
    printf("%-56s %6.0f ms", label, best * 1e3);
    print_at_most(best * 1e3, 1000, " ms");
    return true;
}

bool bench_translation(void)
{
    double starting[2], seconds[2];
    if (!race_translation("0", starting))
        return false;
    printf("%-34s %11s %9s\n", "Translation, ms less start-up", "interpreted", "in C");
    for (int index = 0; index < COUNT(kernels); index++) {
        if (!race_translation(kernels[index].number, seconds))
            return false;
        double ours = seconds[OURS] - starting[OURS], in_c = seconds[RIVALS] - starting[RIVALS];
        printf("%-36s %9.0f %9.0f %8.2fx", kernels[index].label, ours * 1e3, in_c * 1e3,
               ours / in_c);
        print_at_least(ours / in_c, 3, "x");
    }
    return time_translating("Translating the shooter", BUILD_FOLDER "/shooter.jar") &&
           time_translating("Translating the tests' largest JAR",
                            BUILD_FOLDER "/tests/java/same.jar");
}

/* ---- On games that wait in a busy loop: those of polling/Poller.java ---- */

enum { POLLING_ROUNDS = 3, VIRTUAL_SECONDS = 20 };

bool bench_polling(void)
{
    static const char *const loops[] = {"Reads a flag",
                                        "Calls isShown",
                                        "Stores in a field and an array",
                                        "Locks a Vector, and asks its size",
                                        "Makes a String",
                                        "Reads the clock",
                                        "Yields",
                                        "Calls itself serially",
                                        "Waits for each paint, and counts",
                                        "Draws off screen"};
    const char *midp = MIDP_COMMAND, *jar = BUILD_FOLDER "/bench/poller.jar";
    char time[16], number[16];
    snprintf(time, sizeof time, "%d", VIRTUAL_SECONDS * 1000);
    printf("%-36s %9s %9s\n", "A loop that polls for 20 s", "ms", "real time");
    for (int index = 0; index < COUNT(loops); index++) {
        snprintf(number, sizeof number, "%d", index);
        Program program = {.arguments = (const char *[]){midp, "run", jar, "--headless", "--time",
                                                         time, "--locale", number, NULL}};
        if (!race(&(Contender){run_program, &program, 0}, 1, POLLING_ROUNDS))
            return false;
        double ratio = VIRTUAL_SECONDS / program.processor_seconds;
        printf("%-36s %9.0f %8.0fx", loops[index], program.processor_seconds * 1e3, ratio);
        print_at_least(ratio, 20, "x");
    }
    return true;
}
