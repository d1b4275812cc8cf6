/* All the pairs in a moving crowd: the grid, beside Chipmunk in each of several tunings. */
#include "dev/bench/bench.h"
#include "dev/bench/collision/crowd.h"

#include <actor/grid.h>

#include <stdio.h>
#include <stdlib.h>

/* The tree's work comes in bursts, so a round is many frames. */
enum { FRAMES = 16, TARGET_COUNT = 10000 };

static const Tuning tunings[] = {
    {32, 4, 0}, {48, 2, 0}, {48, 4, 0}, {64, 4, 0}, {0, 0, 8}, {0, 0, 12}, {0, 0, 16}, {0, 0, 24},
};

/* The runners are one for each tuning, and then the grid. */
enum { GRID = COUNT(tunings), RUNNERS };

typedef struct {
    Crowd crowd;
    Chipmunk *chipmunk;
    int32_t *grid_memory;
} Runner;

static bool run_frames(void *data)
{
    Runner *runner = data;
    Crowd *crowd = &runner->crowd;
    for (int frame = 0; frame < FRAMES; frame++) {
        crowd_move(crowd);
        if (runner->chipmunk)
            chipmunk_find_pairs(runner->chipmunk);
        else
            actor_grid_pairs(crowd->boxes, crowd->count, runner->grid_memory,
                             ACTOR_GRID_WORDS(crowd->count), crowd_note_pair, crowd);
    }
    return true;
}

static bool create_runners(Runner *runners, int32_t count)
{
    bool is_ready = true;
    for (int i = 0; i < RUNNERS && is_ready; i++)
        is_ready = crowd_create(&runners[i].crowd, count);
    for (int i = 0; i < GRID && is_ready; i++) {
        runners[i].chipmunk = chipmunk_create(&runners[i].crowd, tunings[i]);
        is_ready = runners[i].chipmunk != NULL;
    }
    runners[GRID].grid_memory = calloc(ACTOR_GRID_WORDS(count), sizeof(int32_t));
    if (is_ready && runners[GRID].grid_memory)
        return true;
    fprintf(stderr, "bench: no memory for %d boxes\n", count);
    return false;
}

static void free_runners(Runner *runners)
{
    for (int i = 0; i < RUNNERS; i++) {
        chipmunk_free(runners[i].chipmunk);
        free(runners[i].grid_memory);
        crowd_free(&runners[i].crowd);
    }
}

static bool found_the_same_pairs(const Runner *runners)
{
    const Crowd *ours = &runners[GRID].crowd;
    for (int i = 0; i < GRID; i++) {
        const Crowd *theirs = &runners[i].crowd;
        if (theirs->pairs != ours->pairs || theirs->checksum != ours->checksum) {
            fprintf(stderr, "bench: of %d boxes, the grid's %llu pairs are not Chipmunk's %llu\n",
                    ours->count, (unsigned long long)ours->pairs,
                    (unsigned long long)theirs->pairs);
            return false;
        }
    }
    return true;
}

static double microseconds_a_frame(const Contender *contender)
{
    return contender->seconds * 1e6 / FRAMES;
}

static double best_tuning(const Contender *contenders, bool of_hash)
{
    double best = 0;
    for (int i = 0; i < GRID; i++) {
        double time = microseconds_a_frame(&contenders[i]);
        if ((tunings[i].cell_size != 0) == of_hash && (best == 0 || time < best))
            best = time;
    }
    return best;
}

static void print_row(const Contender *contenders, int32_t count)
{
    double grid = microseconds_a_frame(&contenders[GRID]);
    double hash = best_tuning(contenders, true), tree = best_tuning(contenders, false);
    double ratio = (hash < tree ? hash : tree) / grid;
    printf("%-36d %9.1f %9.1f %9.1f %8.1fx", count, grid, hash, tree, ratio);
    if (count == TARGET_COUNT)
        print_at_least(ratio, 2, "x");
    else
        putchar('\n');
}

/* Prints a row, and gives the grid's time for each box. */
static bool race_crowd(int32_t count, int rounds, double *nanoseconds)
{
    Runner runners[RUNNERS] = {0};
    Contender contenders[RUNNERS];
    for (int i = 0; i < RUNNERS; i++)
        contenders[i] = (Contender){run_frames, &runners[i], 0};
    bool is_right = create_runners(runners, count) && race(contenders, RUNNERS, rounds) &&
                    found_the_same_pairs(runners);
    free_runners(runners);
    if (is_right)
        print_row(contenders, count);
    *nanoseconds = microseconds_a_frame(&contenders[GRID]) * 1e3 / count;
    return is_right;
}

bool bench_all_pairs(void)
{
    static const struct {
        int32_t count;
        int rounds;
    } crowds[] = {{100, 101}, {1000, 41}, {TARGET_COUNT, 15}, {100000, 2}};
    double nanoseconds[COUNT(crowds)];

    printf("%-36s %9s %9s %9s\n", "All pairs of N boxes, us a frame", "grid", "cp hash", "cp tree");
    for (int i = 0; i < COUNT(crowds); i++)
        if (!race_crowd(crowds[i].count, crowds[i].rounds, &nanoseconds[i]))
            return false;
    printf("%-36s", "The grid at each N, ns a box");
    for (int i = 0; i < COUNT(crowds); i++)
        printf(" %9.1f", nanoseconds[i]);
    double growth = nanoseconds[COUNT(crowds) - 1] / nanoseconds[0];
    printf("\n%-66s %8.1fx", "Growth of that, from first to last", growth);
    print_at_most(growth, 2, "x");
    return true;
}
