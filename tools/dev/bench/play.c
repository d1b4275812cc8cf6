/* A whole game of the brawler, headless, with every frame drawn and hashed. */
#include "dev/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 7 };

/* A headless run says "N frames, T ms, hash H". */
static bool read_summary(const char *text, long *frames, long *milliseconds)
{
    static const char between[] = " frames, ";
    char *rest;
    *frames = strtol(text, &rest, 10);
    if (strncmp(rest, between, strlen(between)) != 0)
        return false;
    *milliseconds = strtol(rest + strlen(between), NULL, 10);
    return *frames > 0 && *milliseconds > 0;
}

bool bench_play(void)
{
    const char *brawler = BRAWLER, *keys = SOURCE_FOLDER "/tests/brawler/win.keys";
    Program game = {.arguments = (const char *[]){brawler, "--headless", "--keys", keys, NULL}};
    Contender contender = {run_program, &game, 0};
    if (!race(&contender, 1, ROUNDS))
        return false;
    long frames, milliseconds;
    if (!read_summary(game.errors, &frames, &milliseconds)) {
        fprintf(stderr, "bench: the brawler gave no summary, but: %s\n", game.errors);
        return false;
    }

    double speed = (double)milliseconds / (contender.seconds * 1e3);
    printf("%-36s %9s %9s %9s\n", "Headless play", "frames", "played", "real time");
    printf("%-36s %9ld %9.0f %9ld %8.0fx", "A won game of the brawler, ms", frames,
           contender.seconds * 1e3, milliseconds, speed);
    print_at_least(speed, 1000, "x");
    return true;
}
