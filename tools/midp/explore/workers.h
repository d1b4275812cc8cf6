/* The processes that play the search's runs, one for each core.
 *
 * The search hands out jobs in order, and takes their results in the same order. It keeps
 * JOBS_AT_ONCE of them under way, however many workers there are. So what it knows when it plans
 * a job never depends on the machine, and neither do the scripts.
 *
 * A job lies in memory that all the processes share, and pipes carry only its number. */
#ifndef TOOLS_MIDP_EXPLORE_WORKERS_H
#define TOOLS_MIDP_EXPLORE_WORKERS_H

#include "explore.h"
#include "player.h"

#include "platform/process.h"

enum { JOBS_AT_ONCE = 32, MOST_WORKERS = JOBS_AT_ONCE };

typedef struct {
    /* The search gives these, and a worker plays on from the script's end. */
    MidpScript script;
    PlayerPlan plan;

    /* The results, beside the longer script. */
    int64_t work;
    bool has_painted;
    bool has_failed; /* the phone could not be opened, and the cause has been printed */
    VmCounter *counters;
    MidpScript restart; /* no inputs, and the saves that the run left; no device if it made none */
    char *room;         /* for what the two scripts point to */
} Job;

typedef struct {
    Game *game;
    Job *jobs;
    size_t most_inputs, room_size, shared_size;
    MidpProcess processes[MOST_WORKERS];
    int count;
    int job_pipe[2];
    bool is_finished[JOBS_AT_ONCE];
    int64_t given, taken;
} Workers;

/* The search begins with the scripts in `given`. The workers see the caller's memory as it is now.
 * Prints the cause of a failure. Stop them either way. */
bool workers_start(Workers *workers, Game *game, int count, const ScriptList *given);
void workers_stop(Workers *workers);

/* Fewer than JOBS_AT_ONCE must be under way. */
void workers_give(Workers *workers, const MidpScript *script, PlayerPlan plan);

/* Waits for the oldest job, which is valid until the next is given. Prints the cause and returns
 * NULL if a worker has failed. */
const Job *workers_take(Workers *workers);

#endif
