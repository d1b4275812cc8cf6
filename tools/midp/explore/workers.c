#include "workers.h"
#include "packing.h"

#include "platform/pages.h"
#include "platform/signals.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* ---- In a worker ---- */

/* A job's room has its script, with space for more inputs, and then the saves for a second start.
 * The limits count what a game sees and not bytes of room, which differ from machine to machine. */
enum { MOST_NEW_INPUTS = 1 << 15, MOST_SAVED_BYTES = 64 << 10, MOST_SAVED_RECORDS = 256 };
#define ROOM_FOR_SAVES                                                                             \
    ((size_t)2 * MOST_SAVED_BYTES + MOST_SAVED_RECORDS * sizeof(MidpRecordedChange))

static bool are_small(const MidpRecordedSaves *saves)
{
    int64_t bytes = 0;
    for (size_t index = 0; index < saves->count; index++)
        bytes += saves->changes[index].change.size;
    return saves->count <= MOST_SAVED_RECORDS && bytes <= MOST_SAVED_BYTES;
}

static void keep_saves(const Workers *workers, Job *job, const Playback *playback)
{
    MidpScript restart = job->script;
    restart.count = 0;
    restart.stop_time = 0;
    restart.start_date = midp_phone_date(playback->phone);
    restart.saves = (MidpRecordedSaves){0};
    job->restart = (MidpScript){0};
    if (playback->store_changes > 0 && midp_recorded_copy(&restart.saves, playback->phone) &&
        are_small(&restart.saves))
        job->restart = script_pack(&restart, job->room + workers->room_size);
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

static void measure_room(Workers *workers, const ScriptList *given)
{
    int64_t size = ROOM_FOR_SAVES, count = 0;
    for (size_t index = 0; index < given->count; index++) {
        size = midp_max(size, (int64_t)script_packed_size(&given->at[index].script));
        count = midp_max(count, (int64_t)given->at[index].script.count);
    }
    workers->most_inputs = (size_t)count + MOST_NEW_INPUTS;
    workers->room_size = packed_size((size_t)size + workers->most_inputs * sizeof(MidpInput));
}

static bool share_jobs(Workers *workers)
{
    size_t counters_size = packed_size(workers->game->coverage.counter_count * sizeof(VmCounter));
    size_t job_size = counters_size + workers->room_size + ROOM_FOR_SAVES;
    workers->shared_size = JOBS_AT_ONCE * (sizeof(Job) + job_size);
    workers->jobs = midp_pages_share(workers->shared_size);
    for (size_t index = 0; workers->jobs && index < JOBS_AT_ONCE; index++) {
        char *memory = (char *)(workers->jobs + JOBS_AT_ONCE) + index * job_size;
        workers->jobs[index] = (Job){.counters = (void *)memory, .room = memory + counters_size};
    }
    return workers->jobs;
}

bool workers_start(Workers *workers, Game *game, int count, const ScriptList *given)
{
    *workers = (Workers){.game = game, .job_pipe = {-1, -1}};
    MidpProcessSetup setup = {.function = work, .argument = workers, .piped = STDOUT_FILENO};
    measure_room(workers, given);
    bool good = share_jobs(workers) && pipe(workers->job_pipe) == 0;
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
    job->script = script_pack(script, job->room);
    job->script.capacity = workers->most_inputs;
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
