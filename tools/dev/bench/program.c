/* A whole process as a contender. */
#include "dev/bench/bench.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { RESIDENT_UNITS_PER_MEBIBYTE = 1024 * 1024 };
#else
enum { RESIDENT_UNITS_PER_MEBIBYTE = 1024 };
#endif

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

double peak_mebibytes_of(const struct rusage *usage)
{
    return (double)usage->ru_maxrss / RESIDENT_UNITS_PER_MEBIBYTE;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void keep_costs(Program *program, const struct rusage *usage)
{
    double seconds = seconds_of(usage->ru_utime) + seconds_of(usage->ru_stime);
    if (program->processor_seconds == 0 || seconds < program->processor_seconds)
        program->processor_seconds = seconds;
    if (peak_mebibytes_of(usage) > program->peak_mebibytes)
        program->peak_mebibytes = peak_mebibytes_of(usage);
}

bool run_program(void *data)
{
    Program *program = data;
    int errors[2];
    if (pipe(errors) != 0) {
        perror("bench: pipe");
        return false;
    }
    /* Not posix_spawn, whose child would inherit this process's peak memory. */
    pid_t child = fork();
    if (child == 0) {
        dup2(errors[1], STDERR_FILENO);
        execv(program->arguments[0], (char *const *)program->arguments);
        perror("cannot start");
        _exit(127);
    }
    close(errors[1]);
    read_all(errors[0], program->errors, sizeof program->errors);
    close(errors[0]);

    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "bench: %s failed\n%s", program->arguments[0], program->errors);
        return false;
    }
    keep_costs(program, &usage);
    return true;
}
