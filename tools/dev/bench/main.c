/* Runs the topics, and gives them the means to time functions and whole processes. */
#include "dev/bench/bench.h"

#include "host/util/arguments.h"
#include "platform/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* ---- Timing contenders, and holding a figure against its target ---- */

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

/* ---- A whole process as a contender ---- */

/* Keeps what fits, and reads on so that the writer never blocks. */
static void read_all(int descriptor, char *text, size_t capacity)
{
    size_t used = 0;
    char block[1024];
    for (ssize_t got; (got = read(descriptor, block, sizeof block)) > 0;) {
        size_t kept = (size_t)got < capacity - 1 - used ? (size_t)got : capacity - 1 - used;
        memcpy(text + used, block, kept);
        used += kept;
    }
    text[used] = '\0';
}

static void keep_costs(Program *program, MidpProcessEnd end)
{
    double seconds = (double)end.processor_microseconds / 1e6;
    if (program->processor_seconds == 0 || seconds < program->processor_seconds)
        program->processor_seconds = seconds;
    program->peak_mebibytes = fmax(program->peak_mebibytes, (double)end.peak_bytes / MEBIBYTE);
}

bool run_program(void *data)
{
    Program *program = data;
    MidpProcess child;
    MidpProcessSetup setup = {.command = program->arguments,
                              .output = program->is_quiet ? MIDP_NO_FILE : NULL,
                              .piped = STDERR_FILENO};
    if (!midp_process_start(&child, &setup)) {
        perror("bench: cannot start a process");
        return false;
    }
    read_all(child.pipe, program->errors, sizeof program->errors);
    close(child.pipe);
    MidpProcessEnd end = midp_process_wait(&child);
    if (end.status != 0) {
        fprintf(stderr, "bench: %s failed\n%s", program->arguments[0], program->errors);
        return false;
    }
    keep_costs(program, end);
    return true;
}

/* ---- The topics ---- */

typedef struct {
    const char *name;
    bool (*run)(void);
} Topic;

static const Topic topics[] = {{"drawing", bench_drawing},   {"collision", bench_collision},
                               {"bytecode", bench_bytecode}, {"translation", bench_translation},
                               {"start", bench_start},       {"play", bench_play},
                               {"polling", bench_polling},   {"resume", bench_resume},
                               {"growth", bench_growth},     {"long-run", bench_long_run}};

static int call_topic(void *topic)
{
    return !((const Topic *)topic)->run();
}

/* A child starts with its parent's resident size as its peak. In one process, what an earlier topic
 * left behind would hide the memory of the programs that a later one measures. */
static bool run_in_own_process(Topic topic)
{
    MidpProcess child;
    return midp_process_start(&child,
                              &(MidpProcessSetup){.function = call_topic, .argument = &topic}) &&
           midp_process_wait(&child).status == 0;
}

static bool run_topic(const char *name)
{
    for (int i = 0; i < COUNT(topics); i++) {
        if (strcmp(name, topics[i].name) == 0) {
            bool is_right = run_in_own_process(topics[i]);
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
    MidpSyntax syntax = {.program = "bench", .usage = "[TOPIC...]", .takes_more = true};
    int status = midp_arguments_read(&syntax, argc, argv, NULL);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    setenv("MIDP_CONFIG", "", 1); /* the user's might ask for full screen */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    int failures = 0;
    for (int i = 0; argv[1] ? argv[i + 1] != NULL : i < COUNT(topics); i++)
        failures += !run_topic(argv[1] ? argv[i + 1] : topics[i].name);
    return failures > 0;
}
