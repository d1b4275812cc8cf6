/* The benchmark. A topic is one function, and a row of the table in main.c.
 *
 * A machine's speed drifts, so contenders take turns for many rounds, each keeps its best time,
 * and targets are ratios within one run. */
#ifndef TOOLS_DEV_BENCH_BENCH_H
#define TOOLS_DEV_BENCH_BENCH_H

#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define BRAWLER BUILD_FOLDER "/bin/brawler"
#define MIDP_COMMAND BUILD_FOLDER "/bin/midp"
#define KERNELS BUILD_FOLDER "/bench/kernels.jar"

enum { MEBIBYTE = 1 << 20 };

/* A topic prints its table. It returns false for a wrong result, but not for a missed target. */
bool bench_drawing(void);
bool bench_collision(void);
bool bench_bytecode(void);
bool bench_translation(void);
bool bench_start(void);
bool bench_play(void);
bool bench_polling(void);
bool bench_resume(void);
bool bench_growth(void);
bool bench_long_run(void);

typedef struct {
    bool (*run)(void *data); /* false ends the race */
    void *data;
    double seconds; /* the best run, once the race is over */
} Contender;

bool race(Contender *contenders, int count, int rounds);

/* These end a row with its target, and whether `value` meets it. */
void print_at_least(double value, double target, const char *unit);
void print_at_most(double value, double target, const char *unit);

/* A whole process as a contender, with run_program. */
typedef struct {
    const char *const *arguments; /* ends with NULL */
    bool is_quiet;                /* its standard output is thrown away */
    char errors[4096];            /* the latest run's standard error */
    double peak_mebibytes;        /* the largest resident size of any run */
    double processor_seconds;     /* the least of any run */
} Program;

bool run_program(void *program);

#endif
