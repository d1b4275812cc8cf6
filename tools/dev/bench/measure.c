/* Timing contenders, and holding a figure against its target. */
#include "dev/bench/bench.h"

#include <stdio.h>
#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

bool race(Contender *contenders, int count, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        for (Contender *contender = contenders; contender < contenders + count; contender++) {
            double start = now();
            if (!contender->run(contender->data))
                return false;
            double seconds = now() - start;
            if (round == 0 || seconds < contender->seconds)
                contender->seconds = seconds;
        }
    }
    return true;
}

void print_at_least(double value, double target, const char *unit)
{
    printf("   at least %g%s: %s\n", target, unit, value >= target ? "met" : "MISSED");
}

void print_at_most(double value, double target, const char *unit)
{
    printf("   at most %g%s: %s\n", target, unit, value <= target ? "met" : "MISSED");
}
