#include "dev/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *name;
    bool (*run)(void);
} topics[] = {
    {"drawing", bench_drawing}, {"collision", bench_collision}, {"bytecode", bench_bytecode},
    {"start", bench_start},     {"play", bench_play},           {"polling", bench_polling},
    {"resume", bench_resume},   {"growth", bench_growth},       {"long-run", bench_long_run}};

/* A child starts with its parent's resident size as its peak. In one process, what an earlier topic
 * left behind would hide the memory of the programs that a later one measures. */
static bool run_in_own_process(bool (*run)(void))
{
    pid_t child = fork();
    if (child == 0)
        exit(!run());
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static bool run_topic(const char *name)
{
    for (int i = 0; i < COUNT(topics); i++) {
        if (strcmp(name, topics[i].name) == 0) {
            bool is_right = run_in_own_process(topics[i].run);
            puts(is_right ? "" : "FAILED\n");
            return is_right;
        }
    }
    fprintf(stderr, "bench: there is no topic \"%s\". The topics are:", name);
    for (int i = 0; i < COUNT(topics); i++)
        fprintf(stderr, " %s", topics[i].name);
    fputc('\n', stderr);
    return false;
}

int main(int argc, char **argv)
{
    setenv("MIDP_CONFIG", "", 1); /* the user's might ask for full screen */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    int failures = 0;
    for (int i = 0; i < (argc > 1 ? argc - 1 : COUNT(topics)); i++)
        failures += !run_topic(argc > 1 ? argv[i + 1] : topics[i].name);
    return failures > 0;
}
