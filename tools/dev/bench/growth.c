/* Whether time and memory grow in proportion to the input. growth/prepare.sh makes each input. */
#include "dev/bench/bench.h"

#include <math.h>
#include <stdio.h>

enum { ROUNDS = 5, FACTOR = 10, MOST_GROWTH = 20 }; /* what is quadratic grows 100 times */
enum { EMPTY, SMALL, LARGE, SIZE_COUNT };

/* A smaller cost is lost in the noise, and counts as this much. */
static const double least_milliseconds = 2, least_mebibytes = 0.5;

/* Each is far above what real games have, so that there is something to measure. */
static const struct {
    const char *name, *kind;
    int count;
} inputs[] = {
    {"Key script lines", "keys", 30000},
    {"  in reverse order", "reversed", 30000},
    {"  at one instant", "instant", 30000},
    {"Seconds in a saved state", "state", 200},
    {"Config lines", "config", 5000},
    {"Games in a folder", "folder", 500},
    {"JAR entries, each read", "entries", 900},
    {"Manifest lines, each read", "properties", 2000},
    {"Classes", "classes", 500},
    {"Methods in each of 10 classes", "methods", 400},
    {"Branches in each of 20 methods", "branches", 200},
    {"Living objects", "objects", 100000},
    {"Threads", "threads", 25},
    {"Timers", "timers", 25},
    {"Tasks of one Timer", "tasks", 10000},
    {"Records, added and sorted", "records", 10000},
    {"Records, loaded from disk", "saved", 10000},
    {"Stores", "stores", 80},
    {"List elements", "list", 3000},
    {"Form items", "form", 3000},
    {"Trace lines, written", "trace", 30000},
    {"Trace lines, compared", "diff", 30000},
};

typedef struct {
    char script[sizeof BUILD_FOLDER + 32];
    const char *arguments[3];
    Program program;
} Run;

static bool prepare(Run *run, int size, const char *kind, int count)
{
    char folder[sizeof BUILD_FOLDER + 24], number[16];
    snprintf(folder, sizeof folder, BUILD_FOLDER "/bench/growth-%d", size);
    snprintf(number, sizeof number, "%d", count);
    *run = (Run){.arguments = {"/bin/sh", run->script}, .program.arguments = run->arguments};
    snprintf(run->script, sizeof run->script, "%s/run", folder);
    const char *script = SOURCE_FOLDER "/tools/dev/bench/growth/prepare.sh";
    const char *command[] = {"/bin/sh", script, BUILD_FOLDER, folder, kind, number, NULL};
    return run_program(&(Program){.arguments = command});
}

/* Prints the two costs, less that of an input that is all but empty. Returns their ratio. */
static double print_costs(const double *costs, double least)
{
    double small = fmax(costs[SMALL] - costs[EMPTY], 0),
           large = fmax(costs[LARGE] - costs[EMPTY], 0);
    double ratio = fmax(large, least) / fmax(small, least);
    printf(" %7.1f %7.1f %5.1fx", small, large, ratio);
    return ratio;
}

static bool measure(const char *name, const char *kind, int count)
{
    const int counts[SIZE_COUNT] = {1, count, FACTOR * count};
    Run runs[SIZE_COUNT];
    Contender contenders[SIZE_COUNT];
    for (int size = 0; size < SIZE_COUNT; size++) {
        if (!prepare(&runs[size], size, kind, counts[size]))
            return false;
        contenders[size] = (Contender){run_program, &runs[size].program, 0};
    }
    if (!race(contenders, SIZE_COUNT, ROUNDS))
        return false;

    double milliseconds[SIZE_COUNT], mebibytes[SIZE_COUNT];
    for (int size = 0; size < SIZE_COUNT; size++) {
        milliseconds[size] = runs[size].program.processor_seconds * 1e3;
        mebibytes[size] = runs[size].program.peak_mebibytes;
    }
    printf("%-31s %6d", name, count);
    double time_ratio = print_costs(milliseconds, least_milliseconds);
    print_at_most(fmax(time_ratio, print_costs(mebibytes, least_mebibytes)), MOST_GROWTH, "x");
    return true;
}

bool bench_growth(void)
{
    printf("%-31s %6s %7s %7s %6s %7s %7s\n", "Ten times the input", "N", "ms, N", "10 N", "",
           "MiB, N", "10 N");
    bool is_right = true;
    for (int index = 0; index < COUNT(inputs); index++)
        is_right &= measure(inputs[index].name, inputs[index].kind, inputs[index].count);
    return is_right;
}
