#include "learner.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* A loop is timed by the processor's time, so that a busy machine fails nobody. The clock on the
 * wall is only for code that waits. */
enum { USUAL_CASES_PER_SECOND = 100, WAITING_SECONDS = 20, MAX_PRINTED_BYTES = 4096 };

/* The last exercise whose function the library has, because it may use earlier ones as helpers. */
static int find_exercise(void *library)
{
    int index = EXERCISE_COUNT - 1;
    while (index != NO_EXERCISE && !dlsym(library, exercises[index]->function))
        index--;
    return index;
}

/* Returns NULL after it has described the problem. */
static Function load(Learner learner, Run *run)
{
    void *library = dlopen(learner.library, RTLD_NOW);
    if (!library) {
        snprintf(run->problem, sizeof run->problem, "does not link: %s", dlerror());
        return NULL;
    }
    run->exercise = learner.exercise == NO_EXERCISE ? find_exercise(library) : learner.exercise;
    if (run->exercise == NO_EXERCISE) {
        snprintf(run->problem, sizeof run->problem, "has none of the functions of exercise.h");
        return NULL;
    }
    const char *name = exercises[run->exercise]->function;
    union {
        void *address;
        Function function;
    } found = {dlsym(library, name)};
    if (!found.address)
        snprintf(run->problem, sizeof run->problem, "has no function %s", name);
    return found.function;
}

static void restart_timers(void)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {.tv_sec = 1}}, NULL);
    alarm(WAITING_SECONDS);
}

static void confine(const char *printed)
{
    int nowhere = open("/dev/null", O_RDWR);
    int output = printed ? open(printed, O_WRONLY | O_CREAT | O_TRUNC, 0600) : nowhere;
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

static void answer_all(Learner learner, const Round *round, Cases cases, Run *run)
{
    Function function = load(learner, run);
    if (!function)
        return;
    for (; run->count < cases.count; run->count++) {
        int batch = round->cases_per_second ? round->cases_per_second : USUAL_CASES_PER_SECOND;
        if (run->count % batch == 0)
            restart_timers();
        run->answers[run->count] = exercises[run->exercise]->ask(function, &cases.at[run->count]);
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

Run *learner_run(Learner learner, const Round *round, Cases cases, const char *printed)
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
