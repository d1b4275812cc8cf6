#include "workers.h"

#include "platform/pages.h"
#include "platform/signals.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* ---- Scripts in one piece of memory ---- */

static size_t aligned(size_t size)
{
    return (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
}

/* A store's name, or a record's data. */
static size_t size_of_contents(const MidpStoreChange *change)
{
    return change->kind == MIDP_STORE_CREATE ? strlen(change->name) + 1 : (size_t)change->size;
}

size_t script_size(const MidpScript *script)
{
    size_t size = aligned(script->saves.count * sizeof(MidpRecordedChange));
    for (size_t index = 0; index < script->saves.count; index++)
        size += aligned(size_of_contents(&script->saves.changes[index].change));
    return size + aligned(script->count * sizeof(MidpInput));
}

static void *put(char **room, const void *bytes, size_t size)
{
    void *place = *room;
    *room += aligned(size);
    return size > 0 ? memcpy(place, bytes, size) : place;
}

MidpScript script_copy(const MidpScript *script, void *room, size_t size)
{
    char *next = room;
    MidpScript copy = *script;
    copy.saves.changes =
        put(&next, script->saves.changes, script->saves.count * sizeof(MidpRecordedChange));
    const char *store = NULL;
    for (size_t index = 0; index < copy.saves.count; index++) {
        MidpStoreChange *change = &copy.saves.changes[index].change;
        if (change->kind == MIDP_STORE_CREATE)
            store = put(&next, change->name, size_of_contents(change));
        else
            change->data = put(&next, change->data, size_of_contents(change));
        change->name = store;
    }
    copy.capacity = (size - (size_t)(next - (char *)room)) / sizeof(MidpInput);
    copy.inputs = put(&next, script->inputs, script->count * sizeof(MidpInput));
    return copy;
}

/* ---- In a worker ---- */

/* A job's room has its script, with space to grow, and then the saves for a second start. */
enum { ROOM_TO_GROW = 1 << 20, ROOM_FOR_SAVES = 1 << 17 };

static void keep_saves(const Workers *workers, Job *job, const Playback *playback)
{
    MidpScript restart = job->script;
    restart.count = 0;
    restart.stop_time = 0;
    restart.start_date = midp_phone_date(playback->phone);
    restart.saves = (MidpRecordedSaves){0};
    job->restart = (MidpScript){0};
    if (playback->store_changes > 0 && midp_recorded_copy(&restart.saves, playback->phone) &&
        script_size(&restart) <= ROOM_FOR_SAVES)
        job->restart = script_copy(&restart, job->room + workers->room_size, ROOM_FOR_SAVES);
    midp_recorded_free(&restart.saves);
}

static void do_job(const Workers *workers, Job *job)
{
    VmCoverage *coverage = &workers->game->coverage;
    coverage->counters = memset(job->counters, 0, coverage->counter_count * sizeof(VmCounter));
    Playback playback;
    job->has_failed = !playback_begin(&playback, workers->game, &job->script);
    if (job->has_failed)
        return;
    player_play(&playback, &job->script, job->plan);
    playback_destroy(&playback);
    keep_saves(workers, job, &playback);
    job->has_painted = playback.has_painted;
    job->work = playback_work(&playback);
    playback_end(&playback);
}

/* The pipe of jobs ends when the search does, however that happens, and so the worker ends too. */
static int work(void *context)
{
    const Workers *workers = context;
    VmCounter *own_counters = workers->game->coverage.counters;
    close(workers->job_pipe[1]);
    for (uint8_t number; read(workers->job_pipe[0], &number, 1) == 1;) {
        do_job(workers, &workers->jobs[number]);
        if (write(STDOUT_FILENO, &number, 1) != 1)
            break;
    }
    workers->game->coverage.counters = own_counters;
    return MIDP_EXIT_OK;
}

/* ---- In the search ---- */

static bool share_jobs(Workers *workers, size_t largest_script)
{
    size_t counters_size = aligned(workers->game->coverage.counter_count * sizeof(VmCounter));
    workers->room_size = largest_script + ROOM_FOR_SAVES + ROOM_TO_GROW;
    size_t job_size = counters_size + workers->room_size + ROOM_FOR_SAVES;
    workers->shared_size = JOBS_AT_ONCE * (sizeof(Job) + job_size);
    workers->jobs = midp_pages_share(workers->shared_size);
    for (size_t index = 0; workers->jobs && index < JOBS_AT_ONCE; index++) {
        char *memory = (char *)(workers->jobs + JOBS_AT_ONCE) + index * job_size;
        workers->jobs[index] = (Job){.counters = (void *)memory, .room = memory + counters_size};
    }
    return workers->jobs;
}

bool workers_start(Workers *workers, Game *game, int count, size_t largest_script)
{
    *workers = (Workers){.game = game, .job_pipe = {-1, -1}};
    MidpProcessSetup setup = {.function = work, .argument = workers, .piped = STDOUT_FILENO};
    bool good = share_jobs(workers, largest_script) && pipe(workers->job_pipe) == 0;
    while (good && workers->count < count)
        workers->count += good = midp_process_start(&workers->processes[workers->count], &setup);
    if (!good)
        midp_complain(game->program, "cannot start a process: %s", strerror(errno));
    return good;
}

void workers_stop(Workers *workers)
{
    for (int index = 0; index < workers->count; index++) {
        midp_process_kill(&workers->processes[index], SIGKILL);
        midp_process_wait(&workers->processes[index]);
        close(workers->processes[index].pipe);
    }
    close(workers->job_pipe[0]);
    close(workers->job_pipe[1]);
    midp_pages_free(workers->jobs, workers->shared_size);
}

/* The write cannot fail or block: the pipe is all but empty, and this process holds both ends. */
void workers_give(Workers *workers, const MidpScript *script, PlayerPlan plan)
{
    uint8_t number = (uint8_t)(workers->given++ % JOBS_AT_ONCE);
    Job *job = &workers->jobs[number];
    job->script = script_copy(script, job->room, workers->room_size);
    job->plan = plan;
    workers->is_finished[number] = false;
    while (write(workers->job_pipe[1], &number, 1) < 0 && errno == EINTR)
        continue;
}

static bool hear_from(Workers *workers, MidpProcess *worker)
{
    uint8_t numbers[JOBS_AT_ONCE];
    ssize_t count = read(worker->pipe, numbers, sizeof numbers);
    for (ssize_t index = 0; index < count; index++)
        workers->is_finished[numbers[index]] = true;
    if (count != 0)
        return true;
    MidpProcessEnd end = midp_process_wait(worker);
    midp_complain(workers->game->program, "a process that played the game has ended: %s",
                  end.signal ? strsignal(end.signal) : "it failed");
    return false;
}

const Job *workers_take(Workers *workers)
{
    int64_t number = workers->taken++ % JOBS_AT_ONCE;
    while (!workers->is_finished[number]) {
        struct pollfd pipes[MOST_WORKERS];
        for (int index = 0; index < workers->count; index++)
            pipes[index] = (struct pollfd){workers->processes[index].pipe, POLLIN, 0};
        poll(pipes, (nfds_t)workers->count, -1);
        for (int index = 0; index < workers->count; index++)
            if (pipes[index].revents && !hear_from(workers, &workers->processes[index]))
                return NULL;
    }
    return workers->jobs[number].has_failed ? NULL : &workers->jobs[number];
}
