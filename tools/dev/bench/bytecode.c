/* The topics that time the bytecode interpreter. */
#include "dev/bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Beside the host's Java interpreter, on the kernels of java/Kernels.java ---- */

enum { ROUNDS = 7, OURS = 0, HOSTS = 1 };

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

/* Gives the best times of the two whole processes, if their results agree. */
static bool race_kernel(const char *number, double *seconds)
{
    const char *midp = MIDP_COMMAND, *jar = KERNELS;
    Program programs[] = {
        {.arguments = (const char *[]){midp, "run", jar, "--headless", "--locale", number, NULL}},
        {.arguments = (const char *[]){"java", "-Xint", "-cp", jar, "Kernels", number, NULL}},
    };
    Contender contenders[] = {{run_program, &programs[OURS], 0},
                              {run_program, &programs[HOSTS], 0}};
    if (!race(contenders, COUNT(contenders), ROUNDS))
        return false;
    long ours, hosts;
    if (!read_result(&programs[OURS], &ours) || !read_result(&programs[HOSTS], &hosts) ||
        ours != hosts) {
        fprintf(stderr, "bench: the results differ:\n%s%s", programs[OURS].errors,
                programs[HOSTS].errors);
        return false;
    }
    seconds[OURS] = contenders[OURS].seconds;
    seconds[HOSTS] = contenders[HOSTS].seconds;
    return true;
}

bool bench_bytecode(void)
{
    static const struct {
        const char *number, *label;
        double target;
    } kernels[] = {
        {"1", "Loops over tiles", 2}, {"2", "Virtual calls and fields", 1}, {"3", "Allocation", 1}};
    double starting[2], seconds[2], product = 1;
    if (!race_kernel("0", starting))
        return false;
    printf("%-36s %9s %9s\n", "Bytecode, ms less start-up", "midp", "java -Xint");
    for (int index = 0; index < COUNT(kernels); index++) {
        if (!race_kernel(kernels[index].number, seconds))
            return false;
        double ours = seconds[OURS] - starting[OURS], hosts = seconds[HOSTS] - starting[HOSTS];
        printf("%-36s %9.0f %9.0f %8.2fx", kernels[index].label, ours * 1e3, hosts * 1e3,
               hosts / ours);
        print_at_least(hosts / ours, kernels[index].target, "x");
        product *= hosts / ours;
    }
    printf("%-56s %8.2fx", "The geometric mean", cbrt(product));
    print_at_least(cbrt(product), 1.5, "x");
    return true;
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
