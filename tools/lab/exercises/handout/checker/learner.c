#include "learner.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* A loop is timed by the processor's time, so that a busy machine fails nobody. The clock on the
 * wall is only for code that waits. */
enum { CASES_PER_TIMER = 100, BUSY_SECONDS = 1, WAITING_SECONDS = 20, MAX_PRINTED_BYTES = 4096 };

typedef union {
    void *address;
    bool (*point)(Box a, int32_t px, int32_t py);
    bool (*boxes)(Box a, Box b);
    bool (*circle)(Circle a, Box b);
    Box (*shared)(Box a, Box b);
    int32_t (*gap)(Box a, Box b);
    Move (*push)(Box a, Box b);
    bool (*sweep)(Box a, Box b, Move move);
} Function;

static Answer ask(Function function, Form form, Case it)
{
    switch (form) {
    case FORM_POINT:
        return (Answer){.yes = function.point(it.a, it.b.x, it.b.y)};
    case FORM_CIRCLE:
        return (Answer){.yes = function.circle((Circle){it.a.x, it.a.y, it.a.w}, it.b)};
    case FORM_SHARED:
        return (Answer){.box = function.shared(it.a, it.b)};
    case FORM_GAP:
        return (Answer){.gap = function.gap(it.a, it.b)};
    case FORM_PUSH:
        return (Answer){.move = function.push(it.a, it.b)};
    case FORM_SWEEP:
        return (Answer){.yes = function.sweep(it.a, it.b, it.move)};
    default:
        return (Answer){.yes = function.boxes(it.a, it.b)};
    }
}

/* The file's name decides. A file with another name answers the last exercise whose function it
 * has, because it may use earlier ones as helpers. */
static int find_exercise(const char *path, void *library)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    int found = -1;
    for (int index = 0; index < EXERCISE_COUNT; index++) {
        if (strcmp(name, exercises[index].file) == 0)
            return index;
        if (dlsym(library, exercises[index].function))
            found = index;
    }
    return found;
}

/* Returns a NULL address after it has described the problem. */
static Function load(const Learner *learner, Run *run)
{
    void *library = dlopen(learner->library, RTLD_NOW);
    if (!library) {
        snprintf(run->problem, sizeof run->problem, "does not link: %s", dlerror());
        return (Function){NULL};
    }
    run->exercise = find_exercise(learner->name, library);
    if (run->exercise < 0) {
        snprintf(run->problem, sizeof run->problem, "has none of the functions of exercise.h");
        return (Function){NULL};
    }
    const char *name = exercises[run->exercise].function;
    Function function = {dlsym(library, name)};
    if (!function.address)
        snprintf(run->problem, sizeof run->problem, "has no function %s", name);
    return function;
}

static void restart_timers(void)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {.tv_sec = BUSY_SECONDS}}, NULL);
    alarm(WAITING_SECONDS);
}

static void confine(FILE *printed)
{
    int nowhere = open("/dev/null", O_RDWR), output = printed ? fileno(printed) : nowhere;
    dup2(nowhere, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    /* Unbuffered, so that what is printed just before a crash is seen. */
    setvbuf(stdout, NULL, printed ? _IONBF : _IOFBF, BUFSIZ);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (printed)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){MAX_PRINTED_BYTES, MAX_PRINTED_BYTES});
    restart_timers();
}

static void answer_all(const Learner *learner, const Round *round, Cases cases, Run *run)
{
    Function function = load(learner, run);
    if (!function.address)
        return;
    Form form = exercises[run->exercise].form;
    for (; run->count < cases.count; run->count++) {
        if (run->count % CASES_PER_TIMER == 0)
            restart_timers();
        run->answers[run->count] = ask(function, form, case_scaled(cases.at[run->count], round));
    }
    run->is_finished = true;
}

static Ending ending_of(const Run *run, int status)
{
    if (run->is_finished)
        return RETURNED;
    if (run->problem[0])
        return NOT_LOADED;
    if (WIFEXITED(status))
        return WEXITSTATUS(status) == EXIT_NOT_WRITTEN ? NOT_WRITTEN : EXITED;
    return run->signal == SIGPROF || run->signal == SIGALRM ? TIMED_OUT : CRASHED;
}

static size_t size_of_run(Cases cases)
{
    return sizeof(Run) + (size_t)cases.count * sizeof(Answer);
}

Run *learner_run(const Learner *learner, const Round *round, Cases cases, FILE *printed)
{
    /* Shared memory, so that the child's progress outlives it. */
    Run *run = mmap(NULL, size_of_run(cases), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    require(run != MAP_FAILED, "checker: mmap");
    fflush(stdout);
    pid_t child = fork();
    require(child >= 0, "checker: fork");
    if (child == 0) {
        confine(printed);
        answer_all(learner, round, cases, run);
        _exit(0);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child, "checker: waitpid");
    run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    run->ending = ending_of(run, status);
    return run;
}

void run_free(Run *run, Cases cases)
{
    munmap(run, size_of_run(cases));
}
